import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { excerpt } from "../base/text.ts";
import type { PreviewReply } from "../contract/replies.ts";
import {
  type Candidate,
  cleanEntries,
  cleanTitle,
  DEFAULT_TITLE,
  type Entry,
  type Skipped,
  type Vocabulary,
} from "../words/entries.ts";
import { type Decoded, decode } from "./decode/text.ts";
import { ABOUT_THE_LIST } from "./interpret/headings.ts";
import { type Grid, type Interpretation, interpret } from "./interpret/interpret.ts";
import { type Earlier, hintsIn, languageAfter, statedLanguage } from "./language.ts";
import type { ReadOptions } from "./options.ts";
import type { Doubt } from "./report/doubts.ts";
import { oddEntryDoubts } from "./report/odd-entries.ts";
import { inWords, lossDoubts, type Report } from "./report/report.ts";
import { filledCells, skippedRow, type Table, textOf } from "./tabulate/table.ts";
import { tabulate } from "./tabulate/tabulate.ts";

export interface Reading extends Vocabulary {
  title: string;
  report: Report;
}

/** What is known beside the file and its options. */
export interface Context {
  /** For a list that nothing else names. */
  title?: string;
  replaces?: Earlier;
  /** How to take a file that has no separator. */
  plainSplit?: "spaces";
}

/** A file taken apart, before its entries are checked. The editor shows this, and checks as it is corrected. */
export interface Contents extends Interpretation {
  table: Table;
  encoding?: string;
  /** From a title row, or from the format. */
  ownTitle?: string;
  language?: string;
  hints: string[];
  skipped: Skipped[];
}

/** A list as it is exported, which is itself a word file. */
export interface WordFile {
  title: string;
  language: string;
  words: Entry[];
}

/** Reads a word file as it was saved: decode, tabulate, interpret, report. */
export function readWordFile(bytes: Uint8Array, options: ReadOptions = {}, context: Context = {}): Reading {
  return readingOf(contentsOfText(bytes, options, context), options, context);
}

export function contentsOfText(bytes: Uint8Array, options: ReadOptions, { plainSplit }: Context = {}): Contents {
  const decoded = decode(bytes, options.encoding);
  const table = tabulate(decoded.text, options);
  const isPlain = table.format === "text" && !table.separator;
  return contentsOf(table, isPlain ? { ...options, split: options.split ?? plainSplit } : options, decoded);
}

export function contentsOf(table: Table, options: ReadOptions, decoded?: Decoded): Contents {
  const found = interpret(table, options);
  const { title, headings, doubts } = found;
  const unwanted = new Set(options.skipLines?.split(",").map(Number));
  const asked = found.grid.rows.filter(({ line }) => unwanted.has(line));
  const kept = asked.length > 0 ? { ...found, ...without(unwanted, found.grid, found.candidates) } : found;
  const isAnswered = table.isExact || options.skipLines !== undefined || options.split === "lines";
  return {
    ...kept,
    table,
    encoding: decoded?.encoding,
    ownTitle: table.format === "json" ? table.title : fitting(table.title || (title && textOf(title))),
    language: statedLanguage(table, kept.grid),
    hints: hintsIn(kept.grid),
    skipped: [
      ...table.skipped,
      ...headings.map((row) => skippedRow(row, "heading")),
      ...asked.map((row) => skippedRow(row, "unwanted")),
    ],
    doubts: [decoded?.doubt ?? [], table.doubts, doubts, isAnswered ? [] : oddEntryDoubts(kept)].flat(),
  };
}

function without(lines: Set<number>, grid: Grid, candidates: Candidate[]): Pick<Interpretation, "grid" | "candidates"> {
  const isKept = ({ line }: { line: number }): boolean => !lines.has(line);
  return { grid: { ...grid, rows: grid.rows.filter(isKept) }, candidates: candidates.filter(isKept) };
}

/** A title that was only found in the file is no reason to refuse it. */
function fitting(title = ""): string | undefined {
  return title.length <= LIMITS.titleLength
    ? title.replace(ABOUT_THE_LIST, "").replace(/^[\s[=*-]+|[:：\]=*-]{1,5}\s*$/g, "")
    : undefined;
}

export function readingOf(contents: Contents, options: ReadOptions, context: Context): Reading {
  const { table, candidates, grid } = contents;
  const { replaces } = context;
  const stated = options.language ?? contents.language;
  const cleaned = cleanEntries(candidates, stated ?? (replaces && languageAfter(replaces, candidates)), contents.hints);
  const { alphabet, entries, duplicates } = cleaned;
  const skipped = [...contents.skipped, ...cleaned.skipped].sort((a, b) => a.line - b.line);
  if (entries.length === 0) {
    const example = cleaned.skipped[0] ?? skipped[0];
    throw new Refusal(
      example ? { reason: "all_skipped", count: skipped.length, ...example } : { reason: "empty_file" },
    );
  }

  const doubts: Doubt[] = [...contents.doubts, ...lossDoubts(entries.length, skipped, duplicates)];
  if (replaces && !stated && replaces.language !== alphabet.language) {
    doubts.push({
      code: "language",
      taken: alphabet.language,
      other: replaces.language,
      options: { language: replaces.language },
    });
  }
  const report: Report = {
    format: table.format,
    encoding: contents.encoding,
    separator: table.separator?.name,
    layout: contents.layout,
    reason: contents.layoutReason,
    roles: grid.roles,
    header: contents.header && excerpt(filledCells(contents.header).join(", ")),
    cleanUps: table.cleanUps,
    duplicates: duplicates.length,
    skipped,
    doubts,
  };
  return { title: titleOf(contents, options, context), alphabet, entries, report };
}

/** A list that is replaced keeps its title, unless the options or JSON give another outright. */
function titleOf({ ownTitle, table }: Contents, options: ReadOptions, { title, replaces }: Context): string {
  const own = (): string | undefined => (replaces && table.format !== "json" ? undefined : cleanTitle(ownTitle));
  return cleanTitle(options.title) ?? own() ?? replaces?.title ?? title ?? DEFAULT_TITLE;
}

export function wordFileOf({ title, alphabet, entries }: Reading): WordFile {
  return { title, language: alphabet.language, words: entries };
}

export function previewOf(reading: Reading): PreviewReply {
  return { ...wordFileOf(reading), report: inWords(reading.report) };
}
