import { ENTRY_FAULTS } from "../../base/faults.ts";
import { countOf, excerpt } from "../../base/text.ts";
import type { Report as ReportReply } from "../../contract/replies.ts";
import type { Duplicate, Skipped } from "../../words/entries.ts";
import type { LayoutName } from "../interpret/layouts/layout.ts";
import type { Choice } from "../interpret/roles.ts";
import type { CleanUp, Format } from "../tabulate/table.ts";
import { DOUBTS_IN_WORDS, type Doubt, LAYOUTS_IN_WORDS, sentenceAbout } from "./doubts.ts";

/** The fourth stage: how a file was understood, as data. */
export interface Report {
  format: Format;
  /** A workbook and a document have none. */
  encoding?: string;
  separator?: string;
  layout: LayoutName;
  reason: string;
  roles: Choice;
  /** The row that was taken for column names. */
  header?: string;
  cleanUps: CleanUp[];
  duplicates: number;
  skipped: Skipped[];
  doubts: Doubt[];
}

const CLEAN_UPS: Record<CleanUp, string> = { list_marks: "numbers and bullets dropped", html: "HTML dropped" };

const FORMATS: Record<Format, string> = {
  text: "text",
  markdown: "Markdown",
  json: "JSON",
  kvtml: "KVTML",
  workbook: "a workbook",
  document: "a document",
};

/** The report in English, as the API and the command give it. */
export function inWords(report: Report): ReportReply {
  const { format, encoding, header, cleanUps, duplicates, skipped, doubts } = report;
  const source = [encoding ?? [], FORMATS[format]].flat().join(" ");
  const notes = [...(header ? [`"${header}" taken as the header`] : []), ...cleanUps.map((name) => CLEAN_UPS[name])];
  return {
    readAs: `Read as ${source}: ${[layoutInWords(report), ...notes].join("; ")}.`,
    duplicates,
    skipped: skipped.map(({ line, text, fault }) => ({ line, text, reason: ENTRY_FAULTS[fault] })),
    doubts: doubts.map((doubt) => ({
      code: doubt.code,
      detail: sentenceAbout(doubt, DOUBTS_IN_WORDS),
      options: doubt.options,
    })),
  };
}

function layoutInWords({ layout, reason, separator, roles: { word, clue, emoji, unused } }: Report): string {
  const parts = [`${LAYOUTS_IN_WORDS[layout]} (${reason})`];
  if (separator) parts.push(`separated by ${separator}`);
  if (["columns", "pairs", "cards"].includes(layout)) {
    parts.push(
      `with words in column ${word + 1} and ${clue === undefined ? "no clues" : `clues in column ${clue + 1}`}`,
    );
  }
  if (emoji !== undefined) parts.push(`emoji in column ${emoji + 1}`);
  if (unused) parts.push(`leaving out ${countOf(unused, "other column")}`);
  return parts.join(", ");
}

/** Any list has a few page numbers or repeats. When a fifth of it goes so, the reading is more likely at fault. */
const USUAL_LOSS = 0.2;
const UNPLAYABLE_TEXT = ["no_word", "damaged", "word_too_long", "clue_too_long", "not_text"];

/** Text that was dropped on the way to `kept` entries. */
export function lossDoubts(kept: number, skipped: Skipped[], duplicates: Duplicate[]): Doubt[] {
  const isMany = ({ length }: unknown[]): boolean => length > 1 && length > (kept + length) * USUAL_LOSS;
  const withoutLetters = skipped.filter(({ fault }) => fault === "no_letters");
  const unplayable = skipped.filter(({ fault, text }) => text && UNPLAYABLE_TEXT.includes(fault));
  const lost = isMany(withoutLetters) ? [...unplayable, ...withoutLetters] : unplayable;

  const lostClues = duplicates.filter(({ clue, twin }) => clue && !twin.clue?.includes(clue));

  const doubts: Doubt[] = [];
  if (lost[0]) doubts.push({ code: "skipped_entries", example: lost[0].text, count: lost.length, options: {} });
  if (lostClues[0]) {
    doubts.push({ code: "lost_clues", example: excerpt(lostClues[0].word), count: lostClues.length, options: {} });
  }
  return doubts;
}
