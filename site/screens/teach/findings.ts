import type { PlayerView, Results, TaskView } from "../../../core/contract/room-replies.ts";
import { type Totals, totalsOf } from "../../../core/room/totals.ts";
import { type DealtEntry, type Entry, isTooLongForWord } from "../../../core/words/entries.ts";

/** A pupil or a word needs attention when this share of its games were lost, or of its misses were used up. */
const LOST_SHARE = 1 / 4;
const USED_SHARE = 1 / 2;
/** Fewer games than this say too little, unless they are half of all that there can be. */
const ENOUGH_GAMES = 3;
/** Ranked as if this many more games were won, so that "3 of 4" comes before "1 of 1". */
const BENEFIT_OF_THE_DOUBT = 2;

export interface PupilFinding extends Totals {
  player: PlayerView;
}

export interface WordFinding extends Totals {
  entry: DealtEntry;
  /** Its place among the room's words, and so among each pupil's plays. */
  index: number;
  /** The commonest first. */
  misspellings: { typed: string; names: string[] }[];
}

/** The answers to a teacher's questions. Removed pupils count in none of them. */
export interface Findings {
  /** By name. */
  pupils: PupilFinding[];
  /** Hardest first. */
  words: WordFinding[];
  /** Furthest behind first. */
  unfinished: PupilFinding[];
  struggled: PupilFinding[];
  hardWords: WordFinding[];
}

export function findingsOf({ room, words: entries, players }: Results): Findings {
  const present = players.filter(({ removed }) => !removed);

  const pupils = present
    .map((player) => ({ player, ...totalsOf(player.plays) }))
    .sort((a, b) => byName(a.player, b.player));
  const words = entries
    .map((entry, index) => ({
      entry,
      index,
      misspellings: misspellingsOf(present, index),
      ...totalsOf(present.map(({ plays }) => plays[index])),
    }))
    .sort(hardestFirst);

  function needsAttention(totals: Totals, mostGames: number): boolean {
    if (totals.finished < Math.min(ENOUGH_GAMES, mostGames / 2)) return false;
    return totals.missed / totals.finished >= LOST_SHARE || meanMisses(totals) >= room.maxMisses * USED_SHARE;
  }
  return {
    pupils,
    words,
    unfinished: pupils.filter(({ finished }) => finished < room.size).sort((a, b) => a.finished - b.finished),
    struggled: pupils.filter((pupil) => needsAttention(pupil, room.size)).sort(hardestFirst),
    hardWords: words.filter((word) => needsAttention(word, pupils.length)),
  };
}

function misspellingsOf(players: PlayerView[], index: number): WordFinding["misspellings"] {
  const namesBySpelling = new Map<string, string[]>();
  for (const { name, plays } of players) {
    for (const typed of new Set(plays[index]?.typed))
      namesBySpelling.set(typed, [...(namesBySpelling.get(typed) ?? []), name]);
  }
  return Array.from(namesBySpelling, ([typed, names]) => ({ typed, names })).sort(
    (a, b) => b.names.length - a.names.length,
  );
}

export function byName(one: { name: string }, other: { name: string }): number {
  return one.name.localeCompare(other.name, undefined, { numeric: true });
}

export function meanMisses({ misses, finished }: Totals): number {
  return finished > 0 ? misses / finished : 0;
}

function hardestFirst(a: Totals, b: Totals): number {
  const lostShare = ({ missed, finished }: Totals): number => missed / (finished + BENEFIT_OF_THE_DOUBT);
  return lostShare(b) - lostShare(a) || meanMisses(b) - meanMisses(a);
}

/** A task's word as a list would have it, with the right answers that fit. A spelling that a test let pass is none to teach. */
export function asListed({ word, clue, others = [] }: DealtEntry, { activity }: TaskView): Entry {
  const forms = activity === "test" ? [] : others.map((_, at) => [word, ...others.slice(0, at + 1)].join(" / "));
  return { word: forms.findLast((form) => !isTooLongForWord(form)) ?? word, clue };
}
