import type { WordFile } from "../../../../core/contract/replies.ts";
import type { ReadOptions } from "../../../../core/reader/options.ts";
import type { DoubtCode } from "../../../../core/reader/report/doubts.ts";
import type { Entry } from "../../../../core/words/entries.ts";

/** A list being made or edited. It is plain data, and all of it is stored. */
export interface Draft {
  /** Empty to take the file's. */
  title: string;
  /** Empty to have it detected. */
  language: string;
  text: string;
  /** The last list that was cleared from the box or typed over. If Undo or Paste brings it back, so come its corrections. */
  previous?: { text: string; source: Source };
  /** The saved words, then files, and last the text. */
  sources: Source[];
  /** The saved list that the edit began from. */
  base?: SavedList;
  /** Questions left from merging someone else's save. */
  conflicts: Conflict[];
  theirTitle?: string;
  /** The digest of a save that got no answer, and so may have been stored. */
  unconfirmed?: number;
}

export interface SavedList extends WordFile {
  revision: string;
}

export interface Source {
  /** TYPED, SAVED, THEIRS, or the key of a file's bytes. */
  id: string;
  /** A file's. */
  name?: string;
  /** In place of a file's bytes: text that is too long for the box. Its name is empty. */
  text?: string;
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
  /** The row as it was read. If no row has these cells any more, one with the same word takes its place. */
  read: { word: string; clue: string; cells?: string[]; occurrence: number };
  /** While its line is being edited, `read` follows it, and this is the row that was corrected. */
  origin?: Correction["read"];
  /** By the column's number, so that it stays with its cell in a swap. "word" and "clue" go by role. */
  typed: Record<string, string>;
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
/** What someone else has added to saved words that a file replaces here. */
export const THEIRS = "theirs";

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

/** A chosen file takes the place of earlier files and of the saved words. A paste only adds to them. */
export function withFile(draft: Draft, file: Source, replaces: boolean): Draft {
  const earlier = draft.sources
    .filter(({ id }) => id !== TYPED)
    .map((source) =>
      replaces && source.id !== THEIRS ? { ...source, replacedBy: source.replacedBy ?? file.id } : source,
    );
  return { ...draft, sources: [...earlier, file, ...draft.sources.filter(({ id }) => id === TYPED)] };
}

/** The box's text becomes this file, with all that was done to it. */
export function withTextAsFile(draft: Draft, id: string, name: string): Draft {
  const typed = draft.sources.find((source) => source.id === TYPED);
  const emptied = withSource({ ...draft, text: "" }, TYPED, () => newSource(TYPED));
  return withFile(emptied, newSource(id, { ...typed, id, name }), false);
}

/** A lost file is in use again under a new id. It keeps its place, its corrections and what it replaced. */
export function withFileBack(draft: Draft, oldId: string, id: string): Draft {
  const renamed = withSource(draft, oldId, () => ({ id, replacedBy: undefined }));
  const sources = renamed.sources.map((source) =>
    source.replacedBy === oldId ? { ...source, replacedBy: id } : source,
  );
  return { ...draft, sources };
}

/** What the file had replaced comes back, or passes to the file that replaced it in turn. */
export function withoutFile(draft: Draft, id: string): Draft {
  const heir = draft.sources.find((source) => source.id === id)?.replacedBy;
  const sources = draft.sources
    .filter((source) => source.id !== id)
    .map((source) => (source.replacedBy === id ? { ...source, replacedBy: heir } : source));
  return { ...draft, sources };
}
