import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../text/create.ts";
import { Alert } from "../../ui/Alert.tsx";
import { FileButton } from "../../ui/FileButton.tsx";
import { inherited, withText } from "../draft/carry-over.ts";
import { type Change, type Draft, newSource, type Source, TYPED, withFile, withoutFile } from "../draft/draft.ts";
import { fileBytes, forgetFile, keepFile } from "../draft/files.ts";
import { isMissing, type Sheet } from "../draft/outcome.ts";

const MOST_FILE_BYTES = 32 * 1024 * 1024;
/** A browser lays out all of a text box at every key, which takes seconds with tens of thousands of lines. */
const [MOST_TYPED_LINES, MOST_TYPED_LENGTH] = [1000, 50_000];
/** Typing and small pastes may fill the box further, but past this it would hang the page. */
const MOST_SHOWN_LINES = 5000;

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
  const hasOthers = sheets.some(({ source }) => source.id !== TYPED);

  async function sourceOf(file: File): Promise<Source[]> {
    const buffer = file.size <= MOST_FILE_BYTES && (await file.arrayBuffer().catch(() => undefined));
    if (!buffer) {
      setProblem((buffer === false ? text.input.fileTooLarge : text.input.fileNotOpened)(file.name));
      return [];
    }
    const bytes = new Uint8Array(buffer);
    // A file that the browser had lost gets its corrections back.
    const lost = sheets.find((sheet) => isMissing(sheet) && sheet.source.name === file.name);
    if (lost) return [{ ...lost.source, id: keepFile(bytes), replacedBy: undefined }];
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

  /** A big paste or drop becomes a file. A small one must be read together with the rest of the box. */
  function beforeInsert(event: TargetedEvent<HTMLTextAreaElement>, words: string, replacesSelection: boolean): void {
    if (!event.cancelable || !isTooLongToType(words)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const rest = replacesSelection ? value.slice(0, selectionStart) + value.slice(selectionEnd) : value;
    const source = newSource(keepFile(new TextEncoder().encode(words)), { name: text.input.pastedText });
    onChange((old) => withFile(withText(old, rest, false), source, false));
  }

  // An earlier release kept a big paste as text. It is the only copy, so it stays in the draft during the write.
  const isOverfull = draft.text.split("\n").length > MOST_SHOWN_LINES;
  useLayoutEffect(() => {
    if (!isOverfull) return undefined;
    const id = keepFile(new TextEncoder().encode(draft.text));
    const typed = draft.sources.find(({ id }) => id === TYPED);
    const source = newSource(id, { ...typed, id, name: text.input.pastedText });
    let isWanted = true;
    void fileBytes(id).then(() =>
      isWanted ? onChange((old) => withFile(withText(old, "", false), source, false)) : forgetFile(id),
    );
    return () => {
      isWanted = false;
    };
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
          readOnly={isOverfull}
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
