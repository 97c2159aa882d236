import type { Entry } from "../../../core/words/entries.ts";
import { type Conflict, type Draft, draftOf, SAVED, type SavedList, withSource } from "./draft.ts";
import type { Outcome } from "./outcome.ts";

/** What one side made of a list. */
interface Changes {
  /** For each entry of the base, what it is now. */
  fates: (Entry | null)[];
  added: Entry[];
}

/** The draft as an edit of their newer list, with their changes and its own. */
export function mergedDraft(
  draft: Draft,
  mine: Pick<Outcome, "title" | "words" | "unplayable">,
  theirs: SavedList,
): Draft {
  const base = draft.base ?? theirs;
  const { words, conflicts } = mergeWords(base.words, mine.words, theirs.words);
  const isTitleDisputed = new Set([base.title, mine.title, theirs.title]).size === 3;
  return {
    ...withSource(draftOf(theirs), SAVED, () => ({ words: [...words, ...mine.unplayable] })),
    title: mine.title === base.title ? theirs.title : mine.title,
    language: draft.language,
    conflicts: [...draft.conflicts, ...conflicts],
    theirTitle: isTitleDisputed ? theirs.title : draft.theirTitle,
  };
}

/** Where both changed one entry, `words` has my version until the conflict is settled. */
export function mergeWords(base: Entry[], mine: Entry[], theirs: Entry[]): { words: Entry[]; conflicts: Conflict[] } {
  const [my, their] = [changesIn(base, mine), changesIn(base, theirs)];
  const conflicts: Conflict[] = [];
  const theirEdits = new Map<Entry | null, Entry | null>();
  for (const [at, entry] of base.entries()) {
    const [myFate = null, theirFate = null] = [my.fates[at], their.fates[at]];
    if (isSame(theirFate, entry) || isSame(theirFate, myFate)) continue;
    if (isSame(myFate, entry)) theirEdits.set(myFate, theirFate);
    else conflicts.push({ mine: myFate, theirs: theirFate });
  }

  const words = new Map<string, Entry>();
  const isMine = new Set(mine);
  const edited = mine.flatMap((entry) => (theirEdits.has(entry) ? (theirEdits.get(entry) ?? []) : entry));
  for (const entry of [...edited, ...their.added]) {
    const twin = words.get(idOf(entry));
    // Both sides may have come to the same word.
    const [kept, other] = twin && !isMine.has(entry) ? [twin, entry] : [entry, twin];
    if (kept.clue && other?.clue && kept.clue !== other.clue) conflicts.push({ mine: kept, theirs: other });
    words.set(idOf(entry), { word: kept.word, clue: kept.clue ?? other?.clue ?? null });
  }
  return { words: [...words.values()], conflicts };
}

function changesIn(base: Entry[], side: Entry[]): Changes {
  const places = new Map(side.map((entry, at) => [idOf(entry), at]));
  const known = new Set(base.map(idOf));
  const added = new Set(side.filter((entry) => !known.has(idOf(entry))));
  // In a list that was mostly replaced, standing in an old word's place means nothing.
  const isEdit = (side.length - added.size) * 2 >= base.length - 1;

  let place = -1;
  const fates = base.map((entry) => {
    const next = side[place + 1];
    const isRespelled = isEdit && !places.has(idOf(entry)) && next !== undefined && added.delete(next);
    const found = isRespelled ? place + 1 : places.get(idOf(entry));
    place = found ?? place;
    return found === undefined ? null : (side[found] as Entry);
  });
  return { fates, added: [...added] };
}

export function withAnswer(draft: Draft, conflict: Conflict, keep: "mine" | "theirs" | "both"): Draft {
  const { mine, theirs } = conflict;
  const isOther = (other: Conflict): boolean => !isSame(other.mine, mine) || !isSame(other.theirs, theirs);
  const settled = { ...draft, conflicts: draft.conflicts.filter(isOther) };
  if (keep === "mine") return settled;

  const kept = [keep === "both" ? mine : null, theirs].filter((entry) => entry !== null);
  return withSource(settled, SAVED, ({ words = [] }) => {
    const at = mine ? words.findIndex((entry) => idOf(entry) === idOf(mine)) : -1;
    return { words: at < 0 ? [...words, ...kept] : [...words.slice(0, at), ...kept, ...words.slice(at + 1)] };
  });
}

export function areTwoWords({ mine, theirs }: Conflict): boolean {
  return mine !== null && theirs !== null && idOf(mine) !== idOf(theirs);
}

function idOf({ word }: Entry): string {
  return word.toLowerCase();
}

function isSame(one: Entry | null, other: Entry | null): boolean {
  return one?.word === other?.word && one?.clue === other?.clue;
}
