import type { STEP_KINDS } from "../contract/names.ts";

// Which word comes next in Learn, and in which game. docs/learning.md explains it for a parent.

export type StepKind = (typeof STEP_KINDS)[number];

/** What is known of how a pupil does with one word. It is stored data. */
export interface Knowledge {
  /** What it is next shown as. */
  next: "card" | "game" | "spell";
  /** The days on which she spelt it at the first try. */
  days: string[];
  /** The day on which it last needed no more. */
  doneOn?: string;
  /** Her wrong spellings of it on one day. */
  slips?: { on: string; count: number };
}

/** Where a pupil stands with a list. It is stored data. Words are named by their ids. */
export interface Progress {
  /** Pairs, since a word may be called `constructor`. */
  known: [id: string, Knowledge][];
  round: { day: string; words: string[]; newLeft: number };
  /** The words of her latest steps, newest first. */
  recent: string[];
  /** She has said that she knows these, so a new word is asked for with no card, until she gets one wrong. */
  isSure?: boolean;
}

/** A list as the schedule sees it. */
export interface Pool {
  /** Those of its words that are at hand, in order. */
  words: string[];
  /** How many it has in all. */
  size: number;
  /** Words from earlier weeks. */
  carried: string[];
}

export interface Step {
  kind: "card" | "game" | "spell";
  id: string;
}

export const DAYS_TO_LEARN = 2;
const ROUND = 6;
/** So that no round of one or two words is left over. */
const LONGEST_ROUND = 8;
const CARRIED_A_ROUND = 2;
/** Other words between two steps of one word. */
const GAP = 2;
/** After this many a word waits for another day, so that a round always ends. */
const MOST_SLIPS = 3;

export const NO_PROGRESS: Progress = { known: [], round: { day: "", words: [], newLeft: 0 }, recent: [] };

export function isLearnt(knowledge: Knowledge | undefined): boolean {
  return (knowledge?.days.length ?? 0) >= DAYS_TO_LEARN;
}

function isDue(knowledge: Knowledge | undefined, today: string): boolean {
  return knowledge !== undefined && !isLearnt(knowledge) && knowledge.doneOn !== today;
}

/** The next round of the day, with no words if there is none. Words that she has met come before new ones. */
export function nextRound({ known }: Progress, { words, size, carried }: Pool, day: string): Progress["round"] {
  const byId = new Map(known);
  const due = words.filter((id) => isDue(byId.get(id), day));
  const waiting = due.length + size - words.filter((id) => byId.has(id)).length;
  const count = waiting <= LONGEST_ROUND ? waiting : ROUND;
  const old = carried.filter((id) => count > 0 && isDue(byId.get(id), day)).slice(0, CARRIED_A_ROUND);
  return { day, words: [...due.slice(0, count), ...old], newLeft: Math.max(0, count - due.length) };
}

export function isEmpty({ words, newLeft }: Progress["round"]): boolean {
  return words.length + newLeft === 0;
}

/** Undefined when the round is over. "new-word" if it needs one that is not at hand. */
export function nextStep({ known, round, recent, isSure }: Progress, pool: Pool): Step | "new-word" | undefined {
  const byId = new Map(known);
  const met = [...pool.words, ...pool.carried].filter((id) => byId.has(id));
  const waited = (id: string): number => (recent.includes(id) ? recent.indexOf(id) : Infinity);
  const longestWaiting = (ids: string[]): string | undefined =>
    ids.reduce<string | undefined>(
      (best, id) => (best === undefined || waited(id) > waited(best) ? id : best),
      undefined,
    );
  const due = longestWaiting(round.words.filter((id) => met.includes(id) && isDue(byId.get(id), round.day)));
  const stepFor = (id: string): Step => ({ kind: byId.get(id)?.next ?? "card", id });

  if (due !== undefined && waited(due) >= GAP) return stepFor(due);
  if (round.newLeft > 0 && pool.words.filter((id) => byId.has(id)).length < pool.size) {
    const id = pool.words.find((id) => !byId.has(id));
    return id === undefined ? "new-word" : { kind: isSure ? "spell" : "card", id };
  }
  if (due === undefined) return undefined;

  // It is too soon for the one word that is left, so another is played in between.
  const needed = byId.get(due)?.slips?.on === round.day ? GAP : 1;
  const filler = longestWaiting(met.filter((id) => id !== due && waited(id) > waited(due)));
  return waited(due) >= needed || filler === undefined ? stepFor(due) : { kind: "game", id: filler };
}

export function withStep(progress: Progress, { kind, id }: Step): Progress {
  const { known, round, recent } = progress;
  const shown = { ...progress, recent: [id, ...recent.filter((other) => other !== id)].slice(0, 2 * LONGEST_ROUND) };
  if (known.some(([other]) => other === id)) return shown;
  return {
    ...shown,
    known: [...known, [id, { next: kind, days: [] }]],
    round: { ...round, words: [...round.words, id], newLeft: round.newLeft - 1 },
  };
}

/** How a step went. "known" is her answer to a card, and "gave-up" hers to a word that she cannot spell. */
export type Result = "seen" | "known" | "right" | "wrong" | "gave-up";

export function withResult(progress: Progress, { kind, id }: Step, result: Result, today: string): Progress {
  function changed(old: Knowledge): Knowledge {
    // A word that was only played in between stays as it is.
    if (kind !== old.next) return old;
    if (kind !== "spell") return { ...old, next: kind === "card" && result !== "known" ? "game" : "spell" };
    const slips = old.slips?.on === today ? old.slips.count : 0;
    if (result === "right") {
      const days = slips > 0 ? old.days : [...new Set([...old.days, today])];
      return { next: "spell", days, doneOn: today };
    }
    const isNew = progress.isSure && old.days.length === 0 && slips === 0 && !old.doneOn;
    const doneOn = slips + 1 >= MOST_SLIPS ? today : old.doneOn;
    return {
      ...old,
      next: isNew || result === "gave-up" ? "game" : "spell",
      doneOn,
      slips: { on: today, count: slips + 1 },
    };
  }
  const isSure = result === "known" || (progress.isSure && (kind !== "spell" || result === "right"));
  return {
    ...progress,
    known: progress.known.map(([other, old]) => [other, other === id ? changed(old) : old]),
    isSure: isSure || undefined,
  };
}

/** How much of the round is done, from 0 to 1. */
export function shareDone({ known, round }: Progress): number {
  const byId = new Map(known);
  const shares = round.words.map((id) => {
    const knowledge = byId.get(id);
    if (!isDue(knowledge, round.day)) return 1;
    return knowledge?.doneOn ? 0 : { card: 0, game: 1 / 3, spell: 2 / 3 }[knowledge?.next ?? "card"];
  });
  return shares.reduce((sum, share) => sum + share, 0) / (shares.length + round.newLeft || 1);
}
