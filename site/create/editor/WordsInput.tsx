import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../text/create.ts";
import { Alert } from "../../ui/Alert.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { inherited, withText } from "../draft/carry-over.ts";
import {
  type Change,
  type Draft,
  newSource,
  type Source,
  TYPED,
  typedSource,
  withFile,
  withoutFile,
} from "../draft/draft.ts";
import { fileBytes, forgetFile, isOnlyInMemory, keepFile } from "../draft/files.ts";
import type { Sheet } from "../draft/outcome.ts";

const MOST_FILE_BYTES = 32 * 1024 * 1024;
/** A browser lays out all of a text box at every key, which takes seconds with tens of thousands of lines. */
const [MOST_TYPED_LINES, MOST_TYPED_LENGTH] = [1000, 50_000];

interface Props {
  draft: Draft;
  sheets: Sheet[];
  isLocked: boolean;
  onChange(change: Change): void;
}

function isTooLongToType(words: string): boolean {
  return words.length > MOST_TYPED_LENGTH || words.split("\n").length > MOST_TYPED_LINES;
}

function isAllSelected({ value, selectionStart, selectionEnd }: HTMLTextAreaElement): boolean {
  return selectionEnd - selectionStart >= value.trim().length;
}

export function WordsInput({ draft, sheets, isLocked, onChange }: Props): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const box = useRef<HTMLTextAreaElement>(null);
  const replacesAll = useRef(false);
  const hasOthers = sheets.some(({ source }) => source.id !== TYPED);

  async function sourceOf(file: File): Promise<Source[]> {
    const buffer = file.size <= MOST_FILE_BYTES && (await file.arrayBuffer().catch(() => undefined));
    if (!buffer) {
      setProblem((buffer === false ? text.input.fileTooLarge : text.input.fileNotOpened)(file.name));
      return [];
    }
    const bytes = new Uint8Array(buffer);
    const replaced = sheets.filter(({ source, rows }) => source.id !== TYPED && rows.length > 0);
    return [newSource(keepFile(bytes), { ...(await inherited(bytes, replaced, draft)), name: file.name })];
  }

  /** Together they take the place of what was there. */
  async function take(...files: File[]): Promise<void> {
    setProblem(undefined);
    const sources = (await Promise.all(files.map(sourceOf))).flat();
    const unreadable = sheets.filter(({ source, result }) => source.name !== undefined && result && "reason" in result);
    onChange((old) => {
      const tidied = unreadable.reduce((rest, { source }) => withoutFile(rest, source.id), old);
      return sources.reduce((all, source, at) => withFile(all, source, at === 0), tidied);
    });
  }

  /** What is pasted or dropped becomes a file if the box has no room for it. Keystrokes always stay in the box. */
  function beforeInsert(event: TargetedEvent<HTMLTextAreaElement>, words: string, replacesSelection: boolean): void {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const rest = replacesSelection ? value.slice(0, selectionStart) + value.slice(selectionEnd) : value;
    const isSeveralLines = words.trim().includes("\n");
    if (!event.cancelable || !isTooLongToType(isSeveralLines ? rest + words : words)) return;
    event.preventDefault();
    const source = newSource(keepFile(new TextEncoder().encode(words)), { name: text.input.pastedText });
    onChange((old) => withFile(withText(old, rest, false), source, false));
  }

  /** The text is already stored, so it leaves the box only once the file is too. Its corrections go along. */
  async function moveToFile(words: string): Promise<void> {
    const id = keepFile(new TextEncoder().encode(words));
    await fileBytes(id);
    if (isOnlyInMemory(id) || box.current?.value !== words) return forgetFile(id);
    onChange((old) => {
      const source = { ...typedSource(old), id, name: text.input.pastedText };
      return old.text === words ? withFile(withText(old, "", false), source, false) : old;
    });
  }

  // An earlier release kept a big paste as text.
  useLayoutEffect(() => {
    if (isTooLongToType(draft.text)) void moveToFile(draft.text);
  }, []);

  // On the whole window, because a file dropped beside the box would replace the page.
  useLayoutEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop" && !isLocked) void take(...event.dataTransfer.files);
    };
    addEventListener("dragover", onDrag, listening);
    addEventListener("drop", onDrag, listening);
    return () => listening.abort();
  });

  return (
    <>
      <label>
        {hasOthers ? text.input.moreLabel : text.input.label}
        <textarea
          ref={box}
          class={hasOthers ? undefined : "roomy"}
          rows={hasOthers && !draft.text ? 2 : 6}
          dir="auto"
          placeholder={hasOthers ? text.input.moreExample : text.input.example}
          value={draft.text}
          autocapitalize="off"
          onBeforeInput={(event) => {
            replacesAll.current = isAllSelected(event.currentTarget);
            // A phone's keyboard pastes with no paste event.
            beforeInsert(event, event.data ?? "", event.inputType !== "insertFromDrop");
          }}
          onPaste={(event) => beforeInsert(event, event.clipboardData?.getData("text/plain") ?? "", true)}
          onInput={({ currentTarget: { value } }) => {
            const isAll = replacesAll.current;
            onChange((old) => withText(old, value, isAll));
          }}
        />
      </label>
      <div class="row file">
        <FileButton label={hasOthers ? text.input.replaceFile : text.input.chooseFile} onFile={take} />
        <span class="note">{text.input.dropFile}</span>
      </div>
      <Alert>{problem}</Alert>
    </>
  );
}
