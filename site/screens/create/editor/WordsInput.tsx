import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { text } from "../../../text/text.ts";
import { Alert, FileButton } from "../../../ui/forms.tsx";
import type { Chosen } from "./use-import.ts";

const MOST_FILE_BYTES = 32 * 1024 * 1024;
/** A browser lays out all of a text box at every key, which takes seconds with tens of thousands of lines. */
const [MOST_TYPED_LINES, MOST_TYPED_LENGTH] = [1000, 50_000];

interface Props {
  value: string;
  /** Whether the list has no words yet. */
  isFirst: boolean;
  isLocked: boolean;
  takesFocus?: boolean;
  onType(text: string): void;
  onFiles(files: Chosen[]): void;
}

function isTooLongToType(words: string): boolean {
  return words.length > MOST_TYPED_LENGTH || words.split("\n").length > MOST_TYPED_LINES;
}

export function WordsInput({ value, isFirst, isLocked, takesFocus, onType, onFiles }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => void (takesFocus && box.current?.focus()), []);
  const [problem, setProblem] = useState<string>();

  async function opened(file: File): Promise<Chosen[]> {
    const buffer = file.size <= MOST_FILE_BYTES && (await file.arrayBuffer().catch(() => undefined));
    if (buffer) return [{ name: file.name, data: new Uint8Array(buffer) }];
    setProblem((buffer === false ? text.teacher.input.fileTooLarge : text.teacher.input.fileNotOpened)(file.name));
    return [];
  }

  async function take(...files: File[]): Promise<void> {
    setProblem(undefined);
    onFiles((await Promise.all(files.map(opened))).flat());
  }

  function beforeInsert(event: Event, words: string): void {
    if (!event.cancelable || !isTooLongToType(words)) return;
    event.preventDefault();
    onFiles([{ name: text.teacher.input.pastedText, data: words }]);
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
        {isFirst ? text.teacher.input.label : text.teacher.input.moreLabel}
        <textarea
          ref={box}
          class={isFirst ? "roomy" : undefined}
          rows={isFirst || value ? 6 : 2}
          dir="auto"
          placeholder={isFirst ? text.teacher.input.example : text.teacher.input.moreExample}
          value={value}
          autocapitalize="off"
          // A phone's keyboard pastes with no paste event.
          onBeforeInput={(event) => beforeInsert(event, event.data ?? "")}
          onPaste={(event) => beforeInsert(event, event.clipboardData?.getData("text/plain") ?? "")}
          onInput={(event) => onType(event.currentTarget.value)}
        />
      </label>
      <div class="row file">
        <FileButton label={text.teacher.input.chooseFile} onFile={take} />
        <span class="note">{text.teacher.input.dropFile}</span>
      </div>
      <Alert>{problem}</Alert>
    </>
  );
}
