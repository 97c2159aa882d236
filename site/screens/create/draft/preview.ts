import type { EntryFault } from "../../../../core/base/faults.ts";
import type { WordFile } from "../../../../core/contract/replies.ts";
import type { Alphabet } from "../../../../core/languages/alphabet.ts";
import { languageAfter } from "../../../../core/reader/language.ts";
import type { Contents } from "../../../../core/reader/read.ts";
import { type Cleaned, cleanEntries, type Entry, numbered } from "../../../../core/words/entries.ts";
import type { Problem } from "../../../platform/api.ts";
import type { Read } from "./contents.ts";
import { type Draft, SAVED, type Source, THEIRS, TYPED } from "./draft.ts";
import { attempt, isFileGone } from "./reading.ts";
import { type Row, rowsOf } from "./rows.ts";

/** Why a row is not simply one more word. */
export type RowNote = EntryFault | "repeat" | "new_clue";

/** A source as it is shown. */
export interface Sheet extends Read {
  source: Source;
  contents?: Contents;
  isReplaced: boolean;
  rows: Row[];
  /** Rows are numbered from 1, through all the sheets. */
  firstNumber: number;
}

/** What a draft comes to. */
export interface Preview {
  sheets: Sheet[];
  /** By a row's number. */
  notes: Map<number, RowNote>;
  title: string;
  alphabet?: Alphabet;
  words: Entry[];
  problem?: Problem;
  /** False while a file is being read or is missing, when `words` is not all of them. */
  isReady: boolean;
}

interface Surroundings {
  defaultTitle: string;
  /** The browser's languages. */
  hints: string[];
}

export function previewOf(draft: Draft, reads: Read[], { defaultTitle, hints }: Surroundings): Preview {
  const sheets = sheetsOf(draft, reads);
  const used = sheets.filter(({ rows }) => rows.length > 0);
  const rows = used.flatMap((sheet) => sheet.rows);
  const first = used[0]?.contents;

  const language = draft.language || first?.language || (draft.base && languageAfter(draft.base, rows));
  const cleaned = attempt(() => cleanEntries(numbered(rows), language, [...hints, ...(first?.hints ?? [])]));
  const title =
    draft.title.trim() ||
    used.map(({ contents }) => contents?.ownTitle?.trim()).find(Boolean) ||
    draft.base?.title ||
    defaultTitle;
  const common = { sheets, title, isReady: sheets.every((sheet) => sheet.isCurrent && !isMissing(sheet)) };
  if ("reason" in cleaned) return { ...common, notes: new Map(), words: [], problem: cleaned };

  const firstTyped = sheets.find(({ source }) => source.id === TYPED)?.firstNumber ?? Infinity;
  return { ...common, ...withTypedClues(cleaned, firstTyped), alphabet: cleaned.alphabet };
}

/** Its file is wanted, and this tab cannot find it. Another tab may still hold it. */
export function isMissing({ result, isReplaced }: Sheet): boolean {
  return !isReplaced && isFileGone(result);
}

function sheetsOf({ sources }: Draft, reads: Read[]): Sheet[] {
  const contentsAt = (at: number): Contents | undefined => {
    const result = reads[at]?.result;
    return result && !("reason" in result) ? result : undefined;
  };
  // A file that turns out to hold no words replaces nothing. One that is lost still does, until she removes it.
  const isReplaced = ({ replacedBy }: Source): boolean => {
    const at = sources.findIndex(({ id }) => id === replacedBy);
    return Boolean(contentsAt(at)?.candidates.length) || isFileGone(reads[at]?.result);
  };

  let firstNumber = 1;
  return sources.map((source, at) => {
    const contents = contentsAt(at);
    const isUsed =
      source.id === THEIRS ? sources.some((other) => other.id === SAVED && isReplaced(other)) : !isReplaced(source);
    const rows = contents && isUsed ? rowsOf(contents, source.corrections) : [];
    firstNumber += rows.length;
    return {
      ...(reads[at] as Read),
      source,
      contents,
      isReplaced: isReplaced(source),
      rows,
      firstNumber: firstNumber - rows.length,
    };
  });
}

/** Typing a word that the list has already changes its clue, but only if a clue is typed with it. */
function withTypedClues(
  { entries, duplicates, skipped }: Cleaned,
  firstTyped: number,
): Pick<Preview, "words" | "notes"> {
  const notes = new Map<number, RowNote>(skipped.map(({ line, fault }) => [line, fault]));
  const newClues = new Map<Entry, string>();
  for (const { line, clue, twin, twinLine } of duplicates) {
    const givesClue = line >= firstTyped && clue !== "" && twinLine < firstTyped;
    if (givesClue) newClues.set(twin, clue);
    notes.set(line, givesClue ? "new_clue" : "repeat");
  }
  return {
    notes,
    words: entries.map((entry) => (newClues.has(entry) ? { ...entry, clue: newClues.get(entry) ?? null } : entry)),
  };
}

/** The list to save or play, if there is one. */
export function wordFileIn({ title, alphabet, words }: Preview): WordFile | undefined {
  return alphabet && words.length > 0 ? { title, language: alphabet.language, words } : undefined;
}
