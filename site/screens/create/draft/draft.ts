import { hashText } from "../../../../core/base/chance.ts";
import type { WordFile } from "../../../../core/contract/replies.ts";
import type { Contents } from "../../../../core/reader/read.ts";
import type { Entry } from "../../../../core/words/entries.ts";
import { type Conflict, idOf, isSame, mergeWords } from "./merge.ts";

/** A list being made or edited. It is plain data, and all of it is stored. */
export interface Draft {
  title: string;
  /** Each is empty until she or a file has said. */
  language: string;
  clueLanguage: string;
  rows: Row[];
  /** What is in the box, and not added yet. */
  text: string;
  /** The saved list that the edit began from. */
  base?: SavedList;
  /** Questions left from merging someone else's save. */
  conflicts: Conflict[];
  theirTitle?: string;
  /** The digest of a save that got no answer, and so may have been stored. */
  unconfirmed?: number;
  /** Files that an earlier release's draft named, and that the browser had lost. */
  lostFiles?: string[];
}

export interface Row {
  word: string;
  clue: string;
  /** Its word when it was last saved or merged, so that typing over it is not taken for a removal. */
  was?: string;
  /** It is kept, so that it can be put back. */
  isRemoved?: boolean;
}

export interface SavedList extends WordFile {
  revision: string;
}

export type Change = (draft: Draft) => Draft;

export const EMPTY_DRAFT: Draft = { title: "", language: "", clueLanguage: "", rows: [], text: "", conflicts: [] };

export function draftOf(base: SavedList): Draft {
  const { title, language, clueLanguage = "", words } = base;
  return { ...EMPTY_DRAFT, title, language, clueLanguage, rows: words.map(rowOf), base };
}

function rowOf({ word, clue }: Entry): Row {
  return { word, clue: clue ?? "", was: word };
}

function entryOf({ word, clue }: Row): Entry {
  return { word: word.trim(), clue: clue.trim() || null };
}

export function keptRows({ rows }: Draft): Row[] {
  return rows.filter(({ isRemoved }) => !isRemoved);
}

export function withRow(draft: Draft, at: number, changed: Partial<Row>): Draft {
  return { ...draft, rows: draft.rows.map((row, place) => (place === at ? { ...row, ...changed } : row)) };
}

export function swapped({ rows, language, clueLanguage, ...draft }: Draft): Draft {
  const turned = rows.map((row) => (row.clue.trim() ? { ...row, word: row.clue, clue: row.word } : row));
  return { ...draft, rows: turned, language: clueLanguage, clueLanguage: language };
}

type Found = Pick<Contents, "ownTitle" | "language" | "clueLanguage"> & { candidates: Row[] };

/** A file's words after hers, or in their place. One that she has already keeps its clue, unless it brings a new one. */
export function withImport(draft: Draft, found: Found, replaces: boolean): Draft {
  const old = replaces ? keptRows(draft) : draft.rows;
  const own = new Map(keptRows(draft).map((row) => [idOf(row), row]));
  const changed = new Map<Row, Row>();
  const added = found.candidates.flatMap(({ word, clue }) => {
    const twin = own.get(idOf({ word }));
    if (!twin || changed.has(twin)) return { word, clue };
    changed.set(twin, { ...twin, word: replaces ? word : twin.word, clue: clue || twin.clue });
    return replaces ? (changed.get(twin) as Row) : [];
  });
  const earlier = old.flatMap((row) =>
    replaces ? (changed.has(row) ? [] : { ...row, isRemoved: true }) : (changed.get(row) ?? row),
  );
  const rows = [...earlier, ...added];
  if (own.size > 0 && !replaces) return { ...draft, rows, lostFiles: undefined };
  const { ownTitle, language = "", clueLanguage = "" } = found;
  return { ...draft, rows, title: ownTitle?.trim() || draft.title, language, clueLanguage, lostFiles: undefined };
}

export function digestOf({ title, language, words }: WordFile): number {
  return hashText(JSON.stringify([title, language, words]));
}

/** The draft as an edit of their newer list. */
export function rebased(draft: Draft, theirs: SavedList): Draft {
  const base = draft.base ?? theirs;
  // That list is her own save, whose answer was lost.
  if (draft.unconfirmed === digestOf(theirs)) return { ...draft, base: theirs, unconfirmed: undefined };

  const mine = keptRows(draft);
  const typedOver = new Map(mine.flatMap(({ word, was }) => (was && was !== word ? [[word.trim(), was]] : [])));
  const { words, conflicts } = mergeWords(base.words, mine.map(entryOf), theirs.words, typedOver);
  const newest = (field: "title" | "language" | "clueLanguage"): string =>
    draft[field] === (base[field] ?? "") ? (theirs[field] ?? "") : draft[field];
  const isAskedAgain = (earlier: Conflict): boolean =>
    conflicts.some(({ mine, theirs }) => isOneWord(mine, earlier.mine) || isOneWord(theirs, earlier.theirs));
  return {
    ...draft,
    title: newest("title"),
    language: newest("language"),
    clueLanguage: newest("clueLanguage"),
    rows: [...words.map(rowOf), ...draft.rows.filter(({ isRemoved }) => isRemoved)],
    base: theirs,
    conflicts: [...draft.conflicts.filter((earlier) => !isAskedAgain(earlier)), ...conflicts],
    theirTitle:
      new Set([base.title, draft.title || base.title, theirs.title]).size === 3 ? theirs.title : draft.theirTitle,
    unconfirmed: undefined,
  };
}

export function isOneWord(one: { word: string } | null, other: { word: string } | null): boolean {
  return one !== null && other !== null && idOf(one) === idOf(other);
}

function rowIn(draft: Draft, { mine }: Conflict): Row | undefined {
  return keptRows(draft).find(({ word, was = word }) => isOneWord({ word: was }, mine));
}

/** My side of a conflict as it stands now, since it can be typed over while the question is open. */
export function myVersion(draft: Draft, conflict: Conflict): Entry | null {
  const row = rowIn(draft, conflict);
  return row ? entryOf(row) : null;
}

export function withAnswer(draft: Draft, conflict: Conflict, keep: "mine" | "theirs" | "both"): Draft {
  const { mine, theirs } = conflict;
  const conflicts = draft.conflicts.filter((other) => !isSame(other.mine, mine) || !isSame(other.theirs, theirs));
  const own = rowIn(draft, conflict);
  const added = theirs && keep !== "mine" ? [rowOf(theirs)] : [];
  const rows = draft.rows.flatMap((row) => (row !== own ? row : keep === "theirs" ? added : [row, ...added]));
  return { ...draft, conflicts, rows: own ? rows : [...rows, ...added] };
}
