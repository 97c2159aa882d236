import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { FileButton } from "../ui/FileButton.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { Draft } from "./draft.ts";

const MOST_FILE_BYTES = 32 * 1024 * 1024;

export function WordsInput({
  draft,
  onChange,
}: {
  draft: Draft;
  onChange(changed: Partial<Draft>): void;
}): JSX.Element {
  const [problem, setProblem] = useState<string>();

  async function take(file: File): Promise<void> {
    const buffer = file.size <= MOST_FILE_BYTES && (await file.arrayBuffer().catch(() => undefined));
    setProblem(
      buffer ? undefined : `${file.name} ${buffer === false ? "is too large for a word list" : "cannot be opened"}.`,
    );
    if (buffer)
      onChange({ file: { name: file.name, bytes: new Uint8Array(buffer) }, options: {}, corrections: new Map() });
  }

  // On the whole window, because a file dropped beside the box would replace the page.
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) void take(file);
    };
    addEventListener("dragover", onDrag, listening);
    addEventListener("drop", onDrag, listening);
    return () => listening.abort();
  });

  return (
    <>
      <label>
        {draft.file ? "Add more words" : "Type or paste your words, with clues if you like"}
        <textarea
          rows={draft.file ? 2 : 6}
          dir="auto"
          placeholder={
            draft.file
              ? "heron: a tall bird that fishes"
              : "otter: it swims on its back\nheron: a tall bird that fishes\nwater lily"
          }
          value={draft.text}
          autocapitalize="off"
          onInput={(event) => onChange({ text: event.currentTarget.value })}
        />
      </label>
      <div class="row file">
        <FileButton label={draft.file ? "Replace with a file" : "Choose a file"} onFile={take} />
        {draft.file ? (
          <>
            <bdi>{draft.file.name}</bdi>
            <button type="button" class="plain" onClick={() => onChange({ file: undefined, options: {} })}>
              <Icon name="close" label={`Remove ${draft.file.name}`} />
            </button>
          </>
        ) : (
          <span class="note">or drop one here: text, CSV, Excel, Anki, Quizlet or JSON</span>
        )}
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
