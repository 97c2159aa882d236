import type { JSX, TargetedEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../../text/text.ts";
import { Alert, FileButton } from "../../../ui/forms.tsx";
import { addingFiles, addingPaste, type Chosen } from "../draft/adding.ts";
import { withText } from "../draft/carry-over.ts";
import { type Change, type Draft, TYPED } from "../draft/draft.ts";
import type { Sheet } from "../draft/preview.ts";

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
  const hasOthers = sheets.some(({ source }) => source.id !== TYPED);

  async function opened(file: File): Promise<Chosen[]> {
    const buffer = file.size <= MOST_FILE_BYTES && (await file.arrayBuffer().catch(() => undefined));
    if (buffer) return [{ name: file.name, bytes: new Uint8Array(buffer) }];
    setProblem((buffer === false ? text.teacher.input.fileTooLarge : text.teacher.input.fileNotOpened)(file.name));
    return [];
  }

  async function take(...files: File[]): Promise<void> {
    setProblem(undefined);
    const chosen = (await Promise.all(files.map(opened))).flat();
    onChange(await addingFiles(chosen, sheets, draft));
  }

  /** A big paste or drop becomes a file. A small one must be read together with the rest of the box. */
  function beforeInsert(event: TargetedEvent<HTMLTextAreaElement>, words: string, replacesSelection: boolean): void {
    if (!event.cancelable || !isTooLongToType(words)) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const rest = replacesSelection ? value.slice(0, selectionStart) + value.slice(selectionEnd) : value;
    onChange(addingPaste(words, text.teacher.input.pastedText, rest, sheets));
  }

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
        {hasOthers ? text.teacher.input.moreLabel : text.teacher.input.label}
        <textarea
          class={hasOthers ? undefined : "roomy"}
          rows={hasOthers && !draft.text ? 2 : 6}
          dir="auto"
          placeholder={hasOthers ? text.teacher.input.moreExample : text.teacher.input.example}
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
        <FileButton label={hasOthers ? text.teacher.input.replaceFile : text.teacher.input.chooseFile} onFile={take} />
        <span class="note">{text.teacher.input.dropFile}</span>
      </div>
      <Alert>{problem}</Alert>
    </>
  );
}
