import type { WordFile } from "../../../core/contract/replies.ts";
import type { ReadOptions } from "../../../core/reader/options.ts";
import type { DoubtCode } from "../../../core/reader/report/doubts.ts";
import type { Entry } from "../../../core/words/entries.ts";

/** A list being made or edited. It is plain data, and all of it is stored. */
export interface Draft {
  /** Empty to take the file's. */
  title: string;
  /** Empty to have it detected. */
  language: string;
  text: string;
  /** The saved words, then files, and last the text. */
  sources: Source[];
  /** The saved list that the edit began from. */
  base?: SavedList;
  /** Questions left from merging someone else's save. */
  conflicts: Conflict[];
  theirTitle?: string;
}

export interface SavedList extends WordFile {
  revision: string;
}

export interface Source {
  /** TYPED, SAVED, or the key of a file's bytes. */
  id: string;
  /** A file's. */
  name?: string;
  /** In place of the base's, once a merge has changed them. */
  words?: Entry[];
  options: ReadOptions;
  /** The doubts whose reading was confirmed. */
  settled: DoubtCode[];
  corrections: Correction[];
  /** The file that was chosen in its place. It is kept, so that it can come back. */
  replacedBy?: string;
}

/** What was changed in one row. */
export interface Correction {
  /** The word as it was read, and how many rows before it had that word too. */
  of: [word: string, occurrence: number];
  word?: string;
  /** It lasts until the source gives the word another clue than the one it had. */
  clue?: { was: string; is: string };
  isRemoved?: boolean;
}

/** An entry that both sides changed. Null is a removal. */
export interface Conflict {
  mine: Entry | null;
  theirs: Entry | null;
}

export type Change = (draft: Draft) => Draft;

export const TYPED = "typed";
export const SAVED = "saved";

export function newSource(id: string, more: Partial<Source> = {}): Source {
  return { id, options: {}, settled: [], corrections: [], ...more };
}

export const EMPTY_DRAFT: Draft = { title: "", language: "", text: "", sources: [newSource(TYPED)], conflicts: [] };

export function draftOf(base: SavedList): Draft {
  return { ...EMPTY_DRAFT, title: base.title, base, sources: [newSource(SAVED), newSource(TYPED)] };
}

export function withSource(draft: Draft, id: string, change: (source: Source) => Partial<Source>): Draft {
  return {
    ...draft,
    sources: draft.sources.map((source) => (source.id === id ? { ...source, ...change(source) } : source)),
  };
}

export function withCorrection(draft: Draft, id: string, correction: Correction): Draft {
  const isOfRow = ({ of }: Correction): boolean => of[0] === correction.of[0] && of[1] === correction.of[1];
  return withSource(draft, id, ({ corrections }) => ({
    corrections: [...corrections.filter((other) => !isOfRow(other)), { ...corrections.find(isOfRow), ...correction }],
  }));
}

/** Text that is cleared, or replaced all at once by mostly other lines, is another list, and starts afresh. */
export function withText(draft: Draft, text: string, replacesAll: boolean): Draft {
  const [before, after] = [draft.text, text].map((all) => all.split("\n").filter((line) => line.trim())) as [
    string[],
    string[],
  ];
  const known = new Set(before);
  const kept = after.filter((line) => known.has(line)).length;
  const isAnother = after.length === 0 || (replacesAll && kept * 2 <= Math.max(before.length, after.length));
  return isAnother ? withSource({ ...draft, text }, TYPED, () => newSource(TYPED)) : { ...draft, text };
}

/** A chosen file takes the place of earlier files and of the saved words. A paste only adds to them. */
export function withFile(draft: Draft, file: Source, replaces: boolean): Draft {
  const earlier = draft.sources
    .filter(({ id }) => id !== TYPED)
    .map((source) => (replaces ? { ...source, replacedBy: source.replacedBy ?? file.id } : source));
  return { ...draft, sources: [...earlier, file, ...draft.sources.filter(({ id }) => id === TYPED)] };
}

/** What the file had replaced comes back, or passes to the file that replaced it in turn. */
export function withoutFile(draft: Draft, id: string): Draft {
  const heir = draft.sources.find((source) => source.id === id)?.replacedBy;
  const sources = draft.sources
    .filter((source) => source.id !== id)
    .map((source) => (source.replacedBy === id ? { ...source, replacedBy: heir } : source));
  return { ...draft, sources };
}
