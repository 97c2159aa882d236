import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CreatedReply, WordFile } from "../../worker/api/reply-schemas.ts";
import { api } from "../api.ts";
import { navigate } from "../navigation.ts";
import { isObject, store } from "../storage.ts";
import { type Draft, EMPTY_DRAFT } from "./draft.ts";
import { Editor } from "./Editor.tsx";
import { rememberList } from "./owned-lists.ts";

/** What was typed survives a reload. */
const typed = store("draft", (stored) => {
  const { title = "", text = "" } = isObject(stored) ? stored : {};
  return { title: String(title), text: String(text) };
});

/** The whole draft, its file too, survives a trial game. */
let kept: Draft | undefined;

export function NewList(): JSX.Element {
  const [draft, setDraft] = useState(() => kept ?? { ...EMPTY_DRAFT, ...typed.read() });

  function change(next: Draft): void {
    kept = next;
    typed.update(() => ({ title: next.title, text: next.text }));
    setDraft(next);
  }

  async function share(file: WordFile): Promise<void> {
    const { list, ownerKey } = await api<CreatedReply>("POST", "/lists", file);
    rememberList({ ...list, ownerKey, savedAt: Date.now() });
    change(EMPTY_DRAFT);
    navigate(`/create#share=${list.id}`);
  }

  return <Editor draft={draft} onChange={change} saveLabel="Share" onSave={share} />;
}
