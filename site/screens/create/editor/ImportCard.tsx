import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Contents } from "../../../../core/reader/read.ts";
import type { DoubtCode } from "../../../../core/reader/report/doubts.ts";
import { sentenceAbout } from "../../../../core/reader/report/doubts.ts";
import { focusMain } from "../../../platform/navigation.ts";
import type { Question as Wording } from "../../../text/catalogue.ts";
import { explain, text } from "../../../text/text.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { type Answer, Question } from "./Question.tsx";
import { ReadingOptions } from "./ReadingOptions.tsx";
import { ReadTable } from "./ReadTable.tsx";
import type { Incoming } from "./use-import.ts";

const MOST_SKIPPED_SHOWN = 50;

/** The rows show the first two, and the language is asked for as she saves. */
const NOT_ASKED = { skipped_entries: () => undefined, lost_clues: () => undefined, language: () => undefined };

/** A file or the box's text as it was read, before she adds it. */
export function ImportCard({ incoming }: { incoming: Incoming }): JSX.Element {
  const { file, contents, problem, doubt, options, override } = incoming;
  const { editor } = text.teacher;
  const section = useRef<HTMLElement>(null);
  const count = contents?.candidates.length;
  const wording =
    doubt && sentenceAbout<DoubtCode, Wording | undefined>(doubt, { ...text.teacher.doubts, ...NOT_ASKED });
  const other: Answer[] =
    wording && Object.keys(doubt.options).length > 0 ? [[wording.change, () => override(doubt.options)]] : [];
  const { names = [], read } = contents?.table.sheets ?? {};

  function pickSheet(at: number): void {
    // Another sheet has other columns and lines.
    const cleared = Object.fromEntries(Object.keys(options).map((name) => [name, undefined]));
    override({ ...cleared, ...(at < names.length ? { sheet: names[at] } : { allParts: true }) });
  }

  function readAfresh(): void {
    incoming.readAfresh();
    section.current?.focus({ preventScroll: true });
  }

  return (
    <section class="source import" aria-label={file?.name ?? text.teacher.input.typedText} ref={section} tabIndex={-1}>
      <div class="row name">
        <div role="status">
          {count ? (
            <h2>{editor.found(count)}</h2>
          ) : (
            <p class={problem || contents ? "problem" : "note"}>
              {problem || contents ? explain(problem ?? { reason: "empty_file" }) : editor.reading}
            </p>
          )}
          {file && <bdi class="note">{file.name}</bdi>}
        </div>
        {file && (
          <button
            type="button"
            class="plain"
            onClick={() => {
              incoming.done();
              focusMain();
            }}
          >
            <Icon name="close" label={editor.remove(file.name)} />
          </button>
        )}
      </div>
      {names.length > 1 && (
        <label class="question">
          {editor.whichSheet(names.length)}
          <select
            value={read === undefined ? names.length : names.indexOf(read)}
            onChange={({ currentTarget }) => pickSheet(currentTarget.selectedIndex)}
          >
            {[...names, editor.allSheets].map((name, at) => (
              <option key={at} value={at}>
                {name}
              </option>
            ))}
          </select>
        </label>
      )}
      {wording && (
        <Question
          question={wording.question}
          answers={[[wording.keep, () => incoming.confirm(doubt.code)], ...other]}
        />
      )}
      {contents && count !== 0 && <ReadTable contents={contents} onOverride={override} />}
      {contents && <SkippedLines contents={contents} />}
      {Object.values(options).some((value) => value !== undefined) && (
        <button type="button" class="link" onClick={readAfresh}>
          {text.teacher.options.reset}
        </button>
      )}
      {(contents || problem) && (
        <ReadingOptions options={options} hasEncoding={file?.data instanceof Uint8Array} onChange={override} />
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
