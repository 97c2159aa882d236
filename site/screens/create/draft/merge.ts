import leven from "leven";
import type { Entry } from "../../../../core/words/entries.ts";

/** An entry that both sides changed. Null is a removal. */
export interface Conflict {
  mine: Entry | null;
  theirs: Entry | null;
}

/** What one side made of a list. */
interface Changes {
  /** For each entry of the base, what it is now. */
  fates: (Entry | null)[];
  added: Entry[];
}

/** A third of a word's letters may be slips. Beyond that it is another word. */
const MOST_SLIPS = 1 / 3;

/**
 * Three versions of a list to one. Where both sides changed an entry, `words` has mine until that is settled.
 * `typedOver` gives, for a word that I typed over another, that other one.
 */
export function mergeWords(
  base: Entry[],
  mine: Entry[],
  theirs: Entry[],
  typedOver: ReadonlyMap<string, string> = new Map(),
): { words: Entry[]; conflicts: Conflict[] } {
  const replacedByMe = new Set(typedOver.values());
  const my = changesIn(base, mine, (was, is) => typedOver.get(is.word) === was.word || areAlike(was, is));
  // Their new word in the place of one that I typed over is worth a question too.
  const their = changesIn(base, theirs, (was, is) => replacedByMe.has(was.word) || areAlike(was, is));

  const conflicts: Conflict[] = [];
  const theirEdits = new Map<Entry | null, Entry | null>();
  for (const [at, entry] of base.entries()) {
    const [myFate = null, theirFate = null] = [my.fates[at], their.fates[at]];
    if (isSame(theirFate, entry) || isSame(theirFate, myFate)) continue;
    const both = myFate && theirFate && bothEdits(entry, myFate, theirFate);
    if (both || isSame(myFate, entry)) theirEdits.set(myFate, both ?? theirFate);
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
  const merged = [...words.values()];
  return { words: isInOrderOf(base, mine) ? inOrderOf(theirs, merged) : merged, conflicts };
}

/** One may have changed the word, and the other its clue. */
function bothEdits(base: Entry, mine: Entry, theirs: Entry): Entry | undefined {
  const fields = ["word", "clue"] as const;
  if (fields.some((field) => new Set([base[field], mine[field], theirs[field]]).size === 3)) return undefined;
  return { word: (mine.word === base.word ? theirs : mine).word, clue: (mine.clue === base.clue ? theirs : mine).clue };
}

function placesIn(entries: Entry[]): Map<string, number> {
  return new Map(entries.map((entry, at) => [idOf(entry), at]));
}

function isInOrderOf(model: Entry[], entries: Entry[]): boolean {
  const places = placesIn(model);
  const known = entries.flatMap((entry) => places.get(idOf(entry)) ?? []);
  return known.every((place, at) => place >= (known[at - 1] ?? 0));
}

/** An entry that the model lacks stays behind the one before it. */
function inOrderOf(model: Entry[], entries: Entry[]): Entry[] {
  const places = placesIn(model);
  let place = -1;
  const placed = entries.map((entry) => {
    place = places.get(idOf(entry)) ?? place;
    return { entry, place };
  });
  return placed.sort((one, other) => one.place - other.place).map(({ entry }) => entry);
}

/** A new word counts as an old one respelled only if it stands in that one's place. */
function changesIn(base: Entry[], side: Entry[], isRespelling: (was: Entry, is: Entry) => boolean): Changes {
  const places = placesIn(side);
  const known = new Set(base.map(idOf));
  const added = new Set(side.filter((entry) => !known.has(idOf(entry))));

  let place = -1;
  const fates = base.map((entry) => {
    const next = side[place + 1];
    const isRespelled =
      !places.has(idOf(entry)) && next !== undefined && isRespelling(entry, next) && added.delete(next);
    const found = isRespelled ? place + 1 : places.get(idOf(entry));
    place = found ?? place;
    return found === undefined ? null : (side[found] as Entry);
  });
  return { fates, added: [...added] };
}

function areAlike(was: Entry, is: Entry): boolean {
  return (was.clue !== null && was.clue === is.clue) || leven(idOf(was), idOf(is)) <= was.word.length * MOST_SLIPS;
}

export function idOf({ word }: { word: string }): string {
  return word.trim().toLowerCase();
}

export function isSame(one: Entry | null | undefined, other: Entry | null | undefined): boolean {
  return one?.word === other?.word && one?.clue === other?.clue;
}
