import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { excerpt } from "../base/text.ts";
import type { PreviewReply, WordFile } from "../contract/replies.ts";
import type { Lexicon } from "../languages/find-language.ts";
import {
  type Candidate,
  cleanEntries,
  cleanTitle,
  DEFAULT_TITLE,
  type Skipped,
  type Vocabulary,
} from "../words/entries.ts";
import { type Decoded, decode } from "./decode/text.ts";
import { ABOUT_THE_LIST } from "./interpret/headings.ts";
import { type Grid, type Interpretation, interpret } from "./interpret/interpret.ts";
import type { Languages } from "./language.ts";
import { clearLanguageOfClues, hintsIn, languageOfWords, statedLanguages } from "./language.ts";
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
  /** The list that the file replaces. */
  replaces?: Omit<WordFile, "words">;
  lexicon?: Lexicon;
  /** How to take a file that has no separator. */
  plainSplit?: "spaces";
}

/** A file taken apart, before its entries are checked. The editor shows this before she adds it. */
export interface Contents extends Interpretation, Languages {
  table: Table;
  encoding?: string;
  /** From a title row, or from the format. */
  ownTitle?: string;
  hints: string[];
  skipped: Skipped[];
}

/** Reads a word file as it was saved: decode, tabulate, interpret, report. */
export async function readWordFile(
  bytes: Uint8Array,
  options: ReadOptions = {},
  context: Context = {},
): Promise<Reading> {
  return readingOf(contentsOfText(await decode(bytes, options.encoding), options, context), options, context);
}

/** The same for text, which needs no decoding. */
export function readText(text: string, options: ReadOptions = {}, context: Context = {}): Reading {
  return readingOf(contentsOfText({ text }, options, context), options, context);
}

export function contentsOfText(decoded: Decoded, options: ReadOptions, { plainSplit }: Context = {}): Contents {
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
    ...statedLanguages(table, kept.grid),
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
  const { replaces, lexicon } = context;
  const stated = options.language ?? contents.language;
  const found = stated
    ? undefined
    : languageOfWords(candidates, { lexicon, hints: contents.hints, earlier: replaces?.language });
  const cleaned = cleanEntries(candidates, stated ?? found?.likely[0] ?? "und");
  const { alphabet, entries, duplicates } = cleaned;
  const skipped = [...contents.skipped, ...cleaned.skipped].sort((a, b) => a.line - b.line);
  if (entries.length === 0) {
    const example = cleaned.skipped[0] ?? skipped[0];
    throw new Refusal(
      example ? { reason: "all_skipped", count: skipped.length, ...example } : { reason: "empty_file" },
    );
  }

  const doubts: Doubt[] = [...contents.doubts, ...lossDoubts(entries.length, skipped, duplicates)];
  const taken = alphabet.language;
  const isChanged = found && replaces && replaces.language !== taken;
  if (isChanged || found?.isClear === false) {
    const other = isChanged ? replaces.language : (found.likely[1] ?? "und");
    doubts.push({ code: "language", taken, other, options: { language: other } });
  }
  const clueLanguage =
    options.clueLanguage ??
    contents.clueLanguage ??
    clearLanguageOfClues(entries, { lexicon, earlier: replaces?.clueLanguage });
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
  const title = cleanTitle(options.title) ?? cleanTitle(contents.ownTitle) ?? replaces?.title ?? context.title;
  return { title: title ?? DEFAULT_TITLE, alphabet, clueLanguage, entries, report };
}

export function wordFileOf({ title, alphabet, clueLanguage, entries }: Reading): WordFile {
  return { title, language: alphabet.language, clueLanguage, words: entries };
}

export function previewOf(reading: Reading): PreviewReply {
  return { ...wordFileOf(reading), report: inWords(reading.report) };
}
