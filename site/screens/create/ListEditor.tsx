import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { WordFile } from "../../../core/contract/replies.ts";
import { savedPath } from "../../classroom/addresses.ts";
import { ApiError, api } from "../../platform/api.ts";
import { focusMain } from "../../platform/navigation.ts";
import { pause } from "../../platform/retry.ts";
import type { MyList } from "../../session/my-lists.ts";
import { forgetList, rememberList } from "../../session/my-lists.ts";
import { text } from "../../text/text.ts";
import { Confirm } from "../../ui/Dialog.tsx";
import { Alert } from "../../ui/forms.tsx";
import { useRequest } from "../../ui/requests.ts";
import { Conflicts } from "./Conflicts.tsx";
import type { Change, Draft, SavedList } from "./draft/draft.ts";
import { digestOf, rebased } from "./draft/draft.ts";
import { changeDraft, discardDraft, storedDraft } from "./draft/drafts.ts";
import { Editor, wordFileIn } from "./editor/Editor.tsx";
import { loadList, saveList, shareAsNew } from "./saved-list.ts";

/** Each further try needs yet another save to have come in between. */
const MOST_TRIES = 3;
/** KV takes one write a second to a list, and theirs may have been only a moment ago. */
const AFTER_THEIR_SAVE = 1000;

interface Props {
  list: Pick<MyList, "id" | "ownerKey">;
  draft: Draft;
  /** As it was last fetched. */
  onServer?: SavedList;
  isGone: boolean;
  onLoaded(list: SavedList): void;
  onDeleted(): void;
}

/** Edits a saved list, which others may be saving too. */
export function ListEditor({ list, draft, onServer, isGone, onLoaded, onDeleted }: Props): JSX.Element {
  const saving = useRequest();
  const [hasMerged, setHasMerged] = useState(false);
  const [wasDeleted, setWasDeleted] = useState(false);
  const [isUndoing, setIsUndoing] = useState(false);
  const isMissing = isGone || wasDeleted;
  const change = (how: Change): void => changeDraft(list.id, draft, how);
  const hasQuestions = ({ conflicts, theirTitle }: Draft): boolean => conflicts.length > 0 || theirTitle !== undefined;

  function merge(mine: Draft, theirs: SavedList): Draft {
    const merged = rebased(mine, theirs);
    change(() => merged);
    if (mine.unconfirmed !== digestOf(theirs)) setHasMerged(true);
    return merged;
  }

  // A draft from before someone else's save. Merged once for each fetch, so that two tabs cannot undo each other.

  const [compared, setCompared] = useState<SavedList>();
  useEffect(() => {
    if (!onServer || onServer === compared) return;
    setCompared(onServer);
    if (onServer.revision !== draft.base?.revision) merge(draft, onServer);
  }, [onServer]);

  async function save(): Promise<string | undefined> {
    // She may have named the language a moment ago.
    let [mine, hasTheirs] = [storedDraft(list.id) ?? draft, false];
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const file = wordFileIn(mine);
      if (file.words.length === 0 || hasQuestions(mine)) return undefined;
      const revision = mine.base?.revision ?? "";
      const saved = await saveList(list, file, revision).catch((error) => {
        // If it was stored after all, the next save must not take it for someone else's.
        if (error instanceof ApiError && !error.code) change((old) => ({ ...old, unconfirmed: digestOf(file) }));
        throw error;
      });
      if (saved) {
        rememberList({ ...saved.list, ...list, savedAt: Date.now() });
        discardDraft(list.id, mine);
        return savedPath(list.id, hasTheirs ? "merged" : "edited");
      }
      await pause(AFTER_THEIR_SAVE);
      const theirs = await loadList(list);
      // What was typed since, in another tab, is merged at its own save.
      if (JSON.stringify(storedDraft(list.id) ?? mine) !== JSON.stringify(mine)) break;
      hasTheirs ||= mine.unconfirmed !== digestOf(theirs);
      mine = merge(mine, theirs);
      setCompared(theirs);
      onLoaded(theirs);
    }
    throw new ApiError({ reason: "edit_conflict" });
  }

  async function saveOrShare(file: WordFile): Promise<string | undefined> {
    if (isMissing) {
      const { id } = await shareAsNew(file, list.id);
      forgetList(list.id);
      return savedPath(id, "saved");
    }
    return save().catch((error) => {
      if (!(error instanceof ApiError) || error.code !== "list_not_found") throw error;
      // Even with no edits, these words are now the only copy, so they are stored as a draft.
      change((same) => same);
      setWasDeleted(true);
      return undefined;
    });
  }

  function undo(): void {
    discardDraft(list.id);
    setIsUndoing(false);
    setHasMerged(false);
    requestAnimationFrame(focusMain);
  }

  return (
    <>
      {hasMerged && !hasQuestions(draft) && (
        <p class="notice" role="status">
          {text.teacher.editing.merged}
        </p>
      )}
      {hasQuestions(draft) && <Conflicts draft={draft} onChange={change} />}
      <Editor
        draft={draft}
        onChange={change}
        saving={saving}
        warning={
          isMissing
            ? text.teacher.editing.goneWithDraft
            : hasQuestions(draft)
              ? text.teacher.editing.answerFirst
              : undefined
        }
        saveLabel={isMissing ? text.teacher.editing.shareAsNew : text.teacher.editing.save}
        onSave={(file) => saving.run(() => saveOrShare(file))}
      />
      <div class="row more">
        {storedDraft(list.id) && !isMissing && onServer && (
          <button type="button" class="link" onClick={() => setIsUndoing(true)}>
            {text.teacher.editing.undo}
          </button>
        )}
        <DeleteList list={list} onDeleted={onDeleted} />
      </div>
      {isUndoing && (
        <Confirm
          title={text.teacher.editing.undoTitle}
          cancelLabel={text.teacher.editing.keepChanges}
          confirmLabel={text.teacher.editing.confirmUndo}
          onConfirm={undo}
          onClose={() => setIsUndoing(false)}
        >
          <p>{text.teacher.editing.undoWarning}</p>
        </Confirm>
      )}
    </>
  );
}

function DeleteList({ list, onDeleted }: { list: Pick<MyList, "id" | "ownerKey">; onDeleted(): void }): JSX.Element {
  const [isConfirming, setConfirming] = useState(false);
  const deleting = useRequest();

  async function remove(): Promise<void> {
    await api("DELETE", `/lists/${list.id}`, undefined, list.ownerKey).catch((error) => {
      const isGoneAlready = error instanceof ApiError && error.code === "list_not_found";
      if (!isGoneAlready) throw error;
    });
    onDeleted();
  }

  return (
    <>
      <button type="button" class="link" onClick={() => setConfirming(true)}>
        {text.teacher.editing.delete}
      </button>
      {isConfirming && (
        <Confirm
          title={text.teacher.editing.deleteTitle}
          cancelLabel={text.teacher.editing.keep}
          confirmLabel={text.teacher.editing.confirmDelete}
          onConfirm={() => deleting.run(remove)}
          onClose={() => setConfirming(false)}
        >
          <p>{text.teacher.editing.deleteWarning}</p>
          <Alert>{deleting.error}</Alert>
        </Confirm>
      )}
    </>
  );
}
