import type { JSX } from "preact";
import { inWords } from "../../core/reader/report.ts";
import { countOf } from "../../core/words/text.ts";
import type { Source } from "./draft.ts";

const MOST_SKIPPED_SHOWN = 50;

interface Props {
  source: Source;
  isNamed: boolean;
  /** The saved list was read long ago, and needs no report. */
  isQuiet?: boolean;
}

export function Report({ source: { name, result }, isNamed, isQuiet }: Props): JSX.Element | null {
  const label = isNamed && <b>{name}: </b>;
  if (result instanceof Error)
    return (
      <p class="problem">
        {label}
        {result.message}
      </p>
    );
  if (isQuiet) return null;
  const { readAs, duplicates, skipped } = inWords(result.report);
  return (
    <div class="report">
      <p>
        {label}
        {readAs} {duplicates > 0 && `${countOf(duplicates, "duplicate")} left out.`}
      </p>
      {skipped.length > 0 && (
        <ul>
          {skipped.slice(0, MOST_SKIPPED_SHOWN).map(({ line, text, reason }, index) => (
            <li key={index}>
              Skipped line {line}, “<bdi>{text}</bdi>”: {reason}.
            </li>
          ))}
          {skipped.length > MOST_SKIPPED_SHOWN && <li>And {skipped.length - MOST_SKIPPED_SHOWN} more.</li>}
        </ul>
      )}
    </div>
  );
}
