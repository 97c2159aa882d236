import type { JSX, TargetedClipboardEvent, TargetedInputEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../text/create.ts";
import { Alert } from "../../ui/Alert.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { inherited, withText } from "../draft/carry-over.ts";
import { type Change, type Draft, newSource, type Source, TYPED, withFile, withoutFile } from "../draft/draft.ts";
import { keepFile } from "../draft/files.ts";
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
  const replacesAll = useRef(false);
  const typed = draft.sources.find(({ id }) => id === TYPED);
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

  /** `rest` stays in the box. Text that has only grown too long takes its corrections along, from `typed`. */
  function takeAsFile(words: string, rest: string, typed?: Source): void {
    const id = keepFile(new TextEncoder().encode(words));
    const source = { ...(typed ?? newSource(id)), id, name: text.input.pastedText };
    onChange((old) => withFile(withText(old, rest, false), source, false));
  }

  function onPaste(event: TargetedClipboardEvent<HTMLTextAreaElement>): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!isTooLongToType(pasted)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    takeAsFile(pasted, value.slice(0, selectionStart) + value.slice(selectionEnd));
  }

  function onInput({ currentTarget: box }: TargetedInputEvent<HTMLTextAreaElement>): void {
    const [{ value }, isAll] = [box, replacesAll.current];
    if (isTooLongToType(value)) {
      box.value = "";
      takeAsFile(value, "", isAll ? undefined : typed);
    } else onChange((old) => withText(old, value, isAll));
  }

  // An earlier release kept a big paste as text.
  const isOverfull = isTooLongToType(draft.text);
  useLayoutEffect(() => {
    if (isOverfull) takeAsFile(draft.text, "", typed);
  }, [isOverfull]);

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
          class={hasOthers ? undefined : "roomy"}
          rows={hasOthers && !draft.text ? 2 : 6}
          dir="auto"
          placeholder={hasOthers ? text.input.moreExample : text.input.example}
          value={isOverfull ? "" : draft.text}
          autocapitalize="off"
          onBeforeInput={(event) => {
            replacesAll.current = isAllSelected(event.currentTarget);
          }}
          onPaste={onPaste}
          onInput={onInput}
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
