import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ReadOptions } from "../../../../core/reader/options.ts";
import type { Contents } from "../../../../core/reader/read.ts";
import { focusMain } from "../../../platform/navigation.ts";
import { explain, text } from "../../../text/text.ts";
import { Confirm } from "../../../ui/Dialog.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { type Change, SAVED, type Source, THEIRS, TYPED, withoutFile, withSource } from "../draft/draft.ts";
import { isOnlyInMemory } from "../draft/files.ts";
import type { Preview, Sheet } from "../draft/preview.ts";
import { withRowChange } from "../draft/rows.ts";
import { Doubts } from "./Doubts.tsx";
import { ReadingOptions } from "./ReadingOptions.tsx";
import { WordTable } from "./WordTable.tsx";

const MOST_SKIPPED_SHOWN = 50;

interface Props {
  sheet: Sheet;
  notes: Preview["notes"];
  isAlone: boolean;
  onChange(change: Change): void;
}

/** The saved words, a file or the typed text, as it was read. */
export function SourceCard({ sheet, notes, isAlone, onChange }: Props): JSX.Element {
  const { source, result, contents, isReplaced } = sheet;
  const { id } = source;
  const name = source.name === "" ? text.teacher.input.pastedText : source.name;
  const label =
    name ??
    { [SAVED]: text.teacher.input.savedWords, [THEIRS]: text.teacher.input.theirWords }[id] ??
    text.teacher.input.typedText;
  const section = useRef<HTMLElement>(null);
  const [isRemoving, setIsRemoving] = useState(false);
  const edit = (change: (source: Source) => Partial<Source>): void =>
    onChange((draft) => withSource(draft, id, change));
  const override = (more: ReadOptions): void => edit(({ options }) => ({ options: { ...options, ...more } }));
  const link = (words: string, change: (source: Source) => Partial<Source>): JSX.Element => (
    <button
      type="button"
      class="link"
      onClick={() => {
        edit(change);
        section.current?.focus({ preventScroll: true });
      }}
    >
      {words}
    </button>
  );

  function removeFile(): void {
    onChange((draft) => withoutFile(draft, id));
    requestAnimationFrame(focusMain);
  }

  const isEmpty = contents?.candidates.length === 0;
  const hasOverrides = Object.values(source.options).some((value) => value !== undefined);
  return (
    <section class="source" aria-label={label} ref={section} tabIndex={-1}>
      {(name !== undefined || !isAlone) && (
        <div class="row name">
          <b dir="auto">{label}</b>
          {isReplaced && <span class="note">{text.teacher.editor.replaced}</span>}
          {isReplaced && link(text.teacher.editor.keepToo, () => ({ replacedBy: undefined }))}
          {name !== undefined && (
            <button
              type="button"
              class="plain"
              onClick={() => (source.corrections.length > 0 && !isReplaced ? setIsRemoving(true) : removeFile())}
            >
              <Icon name="close" label={text.teacher.editor.remove(name)} />
            </button>
          )}
        </div>
      )}
      {!isReplaced && (
        <>
          {!result && <p class="note">{text.teacher.editor.reading}</p>}
          <div role="status">
            {result && "reason" in result && <p class="problem">{explain(result)}</p>}
            {isEmpty && <p class="problem">{explain({ reason: "empty_file" })}</p>}
            {result && isOnlyInMemory(id) && <p class="problem">{text.teacher.input.fileNotKept}</p>}
          </div>
          {contents && (
            <Doubts
              sheet={sheet}
              onKeep={(code) => edit(({ settled }) => ({ settled: [...settled, code] }))}
              onOverride={override}
            />
          )}
          {contents && sheet.rows.length > 0 && (
            <WordTable
              sheet={sheet}
              contents={contents}
              notes={notes}
              onOverride={override}
              onChangeRow={(row, change) => edit((old) => withRowChange(old, row, change, contents))}
            />
          )}
          {contents && <SkippedLines contents={contents} />}
          <div class="row more">
            {source.corrections.some(({ isRemoved }) => isRemoved) &&
              link(text.teacher.editor.putBack, ({ corrections }) => ({
                corrections: corrections.map((correction) => ({ ...correction, isRemoved: false })),
              }))}
            {hasOverrides && link(text.teacher.options.reset, () => ({ options: {}, settled: [] }))}
          </div>
          {(name !== undefined || id === TYPED) && result && (
            <ReadingOptions options={source.options} hasEncoding={name !== undefined} onChange={override} />
          )}
        </>
      )}
      {isRemoving && (
        <Confirm
          title={text.teacher.editor.removeFileTitle}
          cancelLabel={text.teacher.editing.keep}
          confirmLabel={text.teacher.editor.removeFile}
          onConfirm={removeFile}
          onClose={() => setIsRemoving(false)}
        >
          <p>{text.teacher.editor.removeFileWarning}</p>
        </Confirm>
      )}
    </section>
  );
}

function SkippedLines({ contents }: { contents: Contents }): JSX.Element | null {
  const skipped = contents.skipped.filter(({ text, fault }) => fault !== "heading" || text !== contents.ownTitle);
  if (skipped.length === 0) return null;
  const inOrder = [...skipped].sort((a, b) => a.line - b.line);
  return (
    <ul class="skipped-lines note">
      {inOrder.slice(0, MOST_SKIPPED_SHOWN).map(({ line, text: excerpt, fault }, index) => (
        <li key={index}>{text.teacher.editor.skipped(line, excerpt, fault)}</li>
      ))}
      {skipped.length > MOST_SKIPPED_SHOWN && (
        <li>{text.teacher.editor.moreSkipped(skipped.length - MOST_SKIPPED_SHOWN)}</li>
      )}
    </ul>
  );
}
