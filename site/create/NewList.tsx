import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CreatedReply, WordFile } from "../../core/contract/replies.ts";
import type { Entry } from "../../core/words/entries.ts";
import { api } from "../api.ts";
import { navigate } from "../navigation.ts";
import { browserStore } from "../storage/browser.ts";
import { isObject, itemsOf } from "../storage/shapes.ts";
import { text } from "../text/create.ts";
import { type Draft, EMPTY_DRAFT } from "./draft.ts";
import { Editor } from "./Editor.tsx";
import { rememberList } from "./owned-lists.ts";

/** All of a draft but its file survives a reload. */
const typed = browserStore({
  name: "draft",
  version: 1,
  open(stored) {
    const { title = "", text = "", language = "", options, corrections } = isObject(stored) ? stored : {};
    return {
      title: String(title),
      text: String(text),
      language: String(language),
      options: (isObject(options) ? options : {}) as Draft["options"],
      corrections: itemsOf<{ original: string; entry: Entry | null }>(
        corrections,
        ({ entry }) => entry === null || (isObject(entry) && typeof entry.word === "string"),
      ),
    };
  },
});

/** The whole draft, its file too, survives a trial game. */
let kept: Draft | undefined;

function restored(): Draft {
  const { corrections, ...rest } = typed.read();
  return { ...rest, corrections: new Map(corrections.map(({ original, entry }) => [original, entry])) };
}

export function NewList(): JSX.Element {
  const [draft, setDraft] = useState(() => kept ?? restored());

  function change(next: Draft): void {
    kept = next;
    const { title, text, language, options, file } = next;
    const corrections = Array.from(next.corrections, ([original, entry]) => ({ original, entry }));
    typed.replace({ title, text, language, options: file ? {} : options, corrections });
    setDraft(next);
  }

  async function share(file: WordFile): Promise<void> {
    const { list, ownerKey } = await api<CreatedReply>("POST", "/lists", file);
    rememberList({ ...list, ownerKey, savedAt: Date.now() });
    change(EMPTY_DRAFT);
    navigate(`/create#share=${list.id}`);
  }

  return <Editor draft={draft} onChange={change} saveLabel={text.share} onSave={share} />;
}
