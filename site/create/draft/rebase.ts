import type { WordFile } from "../../../core/contract/replies.ts";
import type { Entry } from "../../../core/words/entries.ts";
import { hashText } from "../../../core/words/hash.ts";
import { type Conflict, type Draft, newSource, SAVED, type SavedList, THEIRS, withSource } from "./draft.ts";
import { idOf, isSame, mergeWords } from "./merge.ts";
import type { Outcome, Sheet } from "./outcome.ts";
import { type Row, withRowChange } from "./rows.ts";

export function digestOf({ title, language, words }: WordFile): number {
  return hashText(JSON.stringify([title, language, words]));
}

/** The draft as an edit of their newer list. Only the saved words are merged: files and text stay as they are. */
export function rebased(draft: Draft, { sheets, title }: Outcome, theirs: SavedList): Draft {
  const base = draft.base ?? theirs;
  if (draft.unconfirmed === digestOf(theirs)) {
    return withSource({ ...draft, base: theirs, unconfirmed: undefined }, SAVED, ({ words = base.words }) => ({
      words,
    }));
  }

  const saved = sheets.find(({ source }) => source.id === SAVED);
  const old = new Map(base.words.map((entry) => [idOf(entry), entry]));
  const news = theirs.words.filter((entry) => !isSame(entry, old.get(idOf(entry))));
  const clashes = clashesWith(
    news,
    sheets.filter((sheet) => sheet !== saved),
  );
  const merged =
    saved && !saved.isReplaced ? intoSaved(draft, saved.rows, base, theirs, clashes) : besideFile(draft, news, clashes);
  return {
    ...merged,
    base: theirs,
    title: title === base.title ? theirs.title : title,
    theirTitle: new Set([base.title, title, theirs.title]).size === 3 ? theirs.title : draft.theirTitle,
    unconfirmed: undefined,
  };
}

function entryOf({ word, clue }: Row): Entry {
  return { word: word.trim(), clue: clue.trim() || null };
}

/** The words that I am adding, and that they have given another clue. */
function clashesWith(news: Entry[], added: Sheet[]): Conflict[] {
  const byId = new Map(news.map((entry) => [idOf(entry), entry]));
  return added
    .flatMap(({ source, rows }) => (source.id === THEIRS ? [] : rows.map(entryOf)))
    .map((mine) => ({ mine, theirs: byId.get(idOf(mine)) ?? null }))
    .filter(({ mine, theirs }) => mine.clue && theirs?.clue && mine.clue !== theirs.clue);
}

/** Until it is settled, a disputed entry has my version. */
function withMine(words: Entry[], clashes: Conflict[]): Entry[] {
  return words.map((entry) => clashes.find(({ mine }) => mine && idOf(mine) === idOf(entry))?.mine ?? entry);
}

function intoSaved(draft: Draft, rows: Row[], base: SavedList, theirs: SavedList, clashes: Conflict[]): Draft {
  const typedOver = new Map(
    rows.filter(({ word, read }) => word !== read.word).map(({ word, read }) => [word.trim(), read.word]),
  );
  const { words, conflicts } = mergeWords(base.words, rows.map(entryOf), theirs.words, typedOver);
  const all = [...draft.conflicts, ...conflicts, ...clashes];
  return withSource({ ...draft, conflicts: all }, SAVED, () => newSource(SAVED, { words: withMine(words, clashes) }));
}

/** The saved words stay replaced, but what they have added is not mine to replace. */
function besideFile(draft: Draft, news: Entry[], clashes: Conflict[]): Draft {
  const earlier = draft.sources.find(({ id }) => id === THEIRS) ?? newSource(THEIRS);
  const words = [
    ...(earlier.words ?? []).filter((entry) => !news.some((other) => idOf(other) === idOf(entry))),
    ...withMine(news, clashes),
  ];
  const [saved, ...others] = draft.sources.filter(({ id }) => id !== THEIRS);
  const sources = [
    { ...newSource(SAVED), ...saved, words: undefined },
    ...(words.length > 0 ? [{ ...earlier, words }] : []),
    ...others,
  ];
  return { ...draft, sources, conflicts: [...draft.conflicts, ...clashes] };
}

/** My side of a conflict as it stands now, since it can be typed over while the question is open. */
export function myVersion({ mine }: Conflict, { sheets, words }: Outcome): Entry | null {
  const row = mine && sheets.flatMap(({ rows }) => rows).find(({ read }) => idOf(read) === idOf(mine));
  return row ? (words.find((entry) => idOf(entry) === idOf(row)) ?? entryOf(row)) : null;
}

export function withAnswer(
  draft: Draft,
  { sheets }: Outcome,
  conflict: Conflict,
  keep: "mine" | "theirs" | "both",
): Draft {
  const { mine, theirs } = conflict;
  const isOther = (other: Conflict): boolean => !isSame(other.mine, mine) || !isSame(other.theirs, theirs);
  const settled = { ...draft, conflicts: draft.conflicts.filter(isOther) };
  if (keep === "mine") return settled;

  const isDropped = (entry: { word: string }): boolean =>
    keep === "theirs" && mine !== null && idOf(entry) === idOf(mine);
  const holder =
    sheets.find(({ source, isReplaced }) => [SAVED, THEIRS].includes(source.id) && !isReplaced)?.source.id ?? SAVED;
  let result = withSource(settled, holder, ({ words = draft.base?.words ?? [], corrections }) => {
    const place = words.findIndex((entry) => mine && idOf(entry) === idOf(mine)) + 1 || words.length;
    const all = [
      ...words.slice(0, place).filter((entry) => !isDropped(entry)),
      ...(theirs ? [theirs] : []),
      ...words.slice(place),
    ];
    return { words: all, corrections: corrections.filter(({ read }) => !isDropped(read)) };
  });
  // Or my text or file would put my version back.
  for (const { source, rows, contents } of sheets) {
    for (const row of source.id === holder ? [] : rows.filter(isDropped)) {
      if (contents) result = withSource(result, source.id, (old) => withRowChange(old, row, "remove", contents));
    }
  }
  return result;
}
