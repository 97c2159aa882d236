import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ReplacedReply, WordFile } from "../../core/contract/replies.ts";
import { api } from "../api.ts";
import { navigate } from "../navigation.ts";
import { text } from "../text/create.ts";
import { text as playText } from "../text/play.ts";
import { Confirm } from "../ui/Confirm.tsx";
import { type Draft, EMPTY_DRAFT } from "./draft.ts";
import { Editor } from "./Editor.tsx";
import { findMyList, forgetList, rememberList } from "./owned-lists.ts";
import { useRequest } from "./use-request.ts";

/** Unsaved changes, so that they survive a trial game. */
const unsaved = new Map<string, Draft>();

export function EditList({ id, ownerKey }: { id: string; ownerKey: string }): JSX.Element {
  const path = `/lists/${encodeURIComponent(id)}`;
  const [draft, setDraft] = useState(unsaved.get(id));
  const [isConfirming, setConfirming] = useState(false);
  const loading = useRequest();
  const deleting = useRequest();

  async function load(): Promise<void> {
    const file = await api<WordFile>("GET", `${path}/words`, undefined, ownerKey);
    const { title, language, words } = file;
    rememberList({ id, ownerKey, title, size: words.length, savedAt: findMyList(id)?.savedAt ?? 0 });
    unsaved.delete(id);
    const bytes = new TextEncoder().encode(JSON.stringify(file));
    setDraft({ ...EMPTY_DRAFT, title, language, file: { name: text.input.savedWords, bytes, isSavedList: true } });
  }
  useEffect(() => {
    if (!draft) loading.run(load);
  }, []);

  function change(next: Draft): void {
    unsaved.set(id, next);
    setDraft(next);
  }

  async function save(file: WordFile): Promise<void> {
    const { list } = await api<ReplacedReply>("PUT", path, file, ownerKey);
    rememberList({ ...list, ownerKey, savedAt: Date.now() });
    unsaved.delete(id);
    navigate(`/create#share=${id}`);
  }

  function forget(): void {
    forgetList(id);
    unsaved.delete(id);
    navigate("/create", "replaceState");
  }

  return (
    <div class="page">
      <h1>{text.editing.heading}</h1>
      {loading.error && (
        <>
          <p class="problem" role="alert">
            {loading.error}
          </p>
          <div class="row">
            <button type="button" class="button primary" onClick={() => loading.run(load)}>
              {playText.tryAgain}
            </button>
            {findMyList(id) && (
              <button type="button" class="button" onClick={forget}>
                {text.editing.forget}
              </button>
            )}
          </div>
        </>
      )}
      {draft && (
        <>
          <Editor draft={draft} onChange={change} saveLabel={text.editing.save} onSave={save} />
          {unsaved.has(id) && (
            <button type="button" class="link" onClick={() => loading.run(load)}>
              {text.editing.undo}
            </button>
          )}
          <button type="button" class="link" onClick={() => setConfirming(true)}>
            {text.editing.delete}
          </button>
        </>
      )}
      {isConfirming && (
        <Confirm
          title={text.editing.deleteTitle}
          cancelLabel={text.editing.keep}
          confirmLabel={text.editing.confirmDelete}
          onConfirm={() => deleting.run(() => api("DELETE", path, undefined, ownerKey).then(forget))}
          onClose={() => setConfirming(false)}
        >
          <p>{text.editing.deleteWarning}</p>
          {deleting.error && (
            <p class="problem" role="alert">
              {deleting.error}
            </p>
          )}
        </Confirm>
      )}
    </div>
  );
}
