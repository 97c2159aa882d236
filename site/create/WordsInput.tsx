import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { text } from "../text/create.ts";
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
    const explain = buffer === false ? text.input.fileTooLarge : text.input.fileNotOpened;
    setProblem(buffer ? undefined : explain(file.name));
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
        {draft.file ? text.input.moreLabel : text.input.label}
        <textarea
          rows={draft.file ? 2 : 6}
          dir="auto"
          placeholder={draft.file ? text.input.moreExample : text.input.example}
          value={draft.text}
          autocapitalize="off"
          onInput={(event) => onChange({ text: event.currentTarget.value })}
        />
      </label>
      <div class="row file">
        <FileButton label={draft.file ? text.input.replaceFile : text.input.chooseFile} onFile={take} />
        {draft.file ? (
          <>
            <bdi>{draft.file.name}</bdi>
            <button type="button" class="plain" onClick={() => onChange({ file: undefined, options: {} })}>
              <Icon name="close" label={text.editor.remove(draft.file.name)} />
            </button>
          </>
        ) : (
          <span class="note">{text.input.dropFile}</span>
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
