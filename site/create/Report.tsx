import type { JSX } from "preact";
import type { Report as ReadingReport } from "../../core/reader/report.ts";
import { explain, text } from "../text/create.ts";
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
  if ("reason" in result)
    return (
      <p class="problem">
        {label}
        {explain(result)}
      </p>
    );
  if (isQuiet) return null;
  const { skipped } = result.report;
  return (
    <div class="report">
      <p>
        {label}
        {sentencesFor(result.report).join(" ")}
      </p>
      {skipped.length > 0 && (
        <ul>
          {skipped.slice(0, MOST_SKIPPED_SHOWN).map(({ line, text: excerpt, fault }, index) => (
            <li key={index}>{text.report.skipped(line, isolated(excerpt), fault)}</li>
          ))}
          {skipped.length > MOST_SKIPPED_SHOWN && (
            <li>{text.report.moreSkipped(skipped.length - MOST_SKIPPED_SHOWN)}</li>
          )}
        </ul>
      )}
    </div>
  );
}

function sentencesFor({ layout, unusedColumns, header, cleanUps, encoding, duplicates }: ReadingReport): string[] {
  return [
    layoutSentence(layout),
    unusedColumns ? text.report.unusedColumns(unusedColumns) : [],
    header ? text.report.header(isolated(header)) : [],
    cleanUps.map((name) => text.report.cleanUps[name]),
    encoding && encoding !== "UTF-8" ? text.report.encoding(encoding) : [],
    duplicates ? text.report.duplicates(duplicates) : [],
  ].flat();
}

function layoutSentence(layout: ReadingReport["layout"]): string {
  if (layout.kind !== "columns") return text.report.layouts[layout.kind];
  const { word, clue } = layout;
  return clue === undefined ? text.report.columnWithoutClues(word + 1) : text.report.columns(word + 1, clue + 1);
}

/** So that quoted Hebrew or Arabic does not reorder the sentence around it. */
function isolated(quoted: string): string {
  return `\u2068${quoted}\u2069`;
}
