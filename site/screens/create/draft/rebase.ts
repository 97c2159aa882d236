import { hashText } from "../../../../core/base/chance.ts";
import type { WordFile } from "../../../../core/contract/replies.ts";
import type { Entry } from "../../../../core/words/entries.ts";
import { type Conflict, type Draft, newSource, SAVED, type SavedList, THEIRS, withSource } from "./draft.ts";
import { idOf, isSame, mergeWords } from "./merge.ts";
import type { Preview, Sheet } from "./preview.ts";
import { type Row, rowsOf, withRowChange } from "./rows.ts";

export function digestOf({ title, language, words }: WordFile): number {
  return hashText(JSON.stringify([title, language, words]));
}

/** The draft as an edit of their newer list. Only the saved words are merged: files and text stay as they are. */
export function rebased(draft: Draft, { sheets, title }: Preview, theirs: SavedList): Draft {
  const base = draft.base ?? theirs;
  if (draft.unconfirmed === digestOf(theirs)) {
    return withSource({ ...draft, base: theirs, unconfirmed: undefined }, SAVED, ({ words = base.words }) => ({
      words,
    }));
  }

  const saved = sheets.find(({ source }) => source.id === SAVED) as Sheet;
  const old = new Map(base.words.map((entry) => [idOf(entry), entry]));
  const news = theirs.words.filter((entry) => !isSame(entry, old.get(idOf(entry))));
  const clashes = clashesWith(
    news,
    sheets.filter((sheet) => sheet !== saved),
  );
  const { words, conflicts } = mergeSaved(saved, base, theirs);

  // Nobody is asked about saved words that a file replaces, but what they have added is not mine to replace.
  const asked = saved.isReplaced ? clashes : [...conflicts, ...clashes];
  const merged = withSource(draft, SAVED, () => newSource(SAVED, { words: withMine(words, clashes) }));
  return {
    ...(saved.isReplaced
      ? withTheirWords(merged, (earlier) => [...stillIn(theirs, earlier), ...withMine(news, clashes)])
      : merged),
    base: theirs,
    conflicts: [
      ...draft.conflicts.filter((earlier) => !asked.some((conflict) => areAboutOneEntry(earlier, conflict))),
      ...asked,
    ],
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

function mergeSaved({ source, contents }: Sheet, base: SavedList, theirs: SavedList): ReturnType<typeof mergeWords> {
  const rows = contents ? rowsOf(contents, source.corrections) : [];
  const typedOver = new Map(
    rows.filter(({ word, read }) => word !== read.word).map(({ word, read }) => [word.trim(), read.word]),
  );
  // If I have swapped words and clues, their changes are swapped too.
  const isSwapped = contents?.grid.roles.word === 1;
  const myWayRound = ({ words }: SavedList): Entry[] =>
    words.map(({ word, clue }) => (isSwapped && clue ? { word: clue, clue: word } : { word, clue }));
  return mergeWords(myWayRound(base), rows.map(entryOf), myWayRound(theirs), typedOver);
}

function stillIn({ words }: SavedList, entries: Entry[]): Entry[] {
  return entries.filter((entry) => words.some((other) => isSame(entry, other)));
}

function areAboutOneEntry(one: Conflict, other: Conflict): boolean {
  return (["mine", "theirs"] as const).some(
    (side) => one[side] && other[side] && idOf(one[side]) === idOf(other[side]),
  );
}

function withTheirWords(draft: Draft, change: (words: Entry[]) => Entry[]): Draft {
  const source = draft.sources.find(({ id }) => id === THEIRS) ?? newSource(THEIRS);
  const others = draft.sources.filter((other) => other !== source);
  return {
    ...draft,
    sources: [...others.slice(0, 1), { ...source, words: change(source.words ?? []) }, ...others.slice(1)],
  };
}

/** My side of a conflict as it stands now, since it can be typed over while the question is open. */
export function myVersion({ mine }: Conflict, { sheets, words }: Preview): Entry | null {
  const row = mine && sheets.flatMap(({ rows }) => rows).find(({ read }) => idOf(read) === idOf(mine));
  return row ? (words.find((entry) => idOf(entry) === idOf(row)) ?? entryOf(row)) : null;
}

export function withAnswer(
  draft: Draft,
  { sheets }: Preview,
  conflict: Conflict,
  keep: "mine" | "theirs" | "both",
): Draft {
  const { mine, theirs } = conflict;
  const isOther = (other: Conflict): boolean => !isSame(other.mine, mine) || !isSame(other.theirs, theirs);
  const settled = { ...draft, conflicts: draft.conflicts.filter(isOther) };
  if (keep === "mine") return settled;

  const isDropped = (entry: { word: string }): boolean =>
    keep === "theirs" && mine !== null && idOf(entry) === idOf(mine);
  const isReplaced = sheets.some(({ source, isReplaced }) => source.id === SAVED && isReplaced);
  function withTheirs(words: Entry[]): Entry[] {
    const place = words.findIndex((entry) => mine && idOf(entry) === idOf(mine)) + 1 || words.length;
    return [
      ...words.slice(0, place).filter((entry) => !isDropped(entry)),
      ...(theirs ? [theirs] : []),
      ...words.slice(place),
    ];
  }
  let result = withSource(
    isReplaced ? withTheirWords(settled, withTheirs) : settled,
    SAVED,
    ({ words = [], corrections }) => ({
      words: withTheirs(words),
      corrections: corrections.filter(({ read }) => !isDropped(read)),
    }),
  );
  // Or my text or file would put my version back.
  for (const { source, rows, contents } of sheets.filter(({ source }) => source.id !== SAVED && source.id !== THEIRS)) {
    for (const row of rows.filter(isDropped)) {
      if (contents) result = withSource(result, source.id, (old) => withRowChange(old, row, "remove", contents));
    }
  }
  return result;
}
