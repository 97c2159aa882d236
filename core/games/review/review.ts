import { afterKey, type Candidates, commonestFirst, holdersIn, safestOf } from "./candidates.ts";
import type { DictionaryWord } from "./dictionary.ts";
import type { Subject } from "./subject.ts";

const MOST_EXAMPLES = 2;

/** How many of the words that fitted held a key. */
export interface Odds {
  key: string;
  holders: number;
}

/** One move, and how things stood just before it. */
export interface Step {
  kind: Subject["moves"][number]["kind"];
  guess: string;
  /** For each slot, whether it was open. */
  open: boolean[];
  /** How many words fitted, the answer among them. */
  fitting: number;
  /** Shipped words that fitted, other than the answer and this guess. */
  examples: string[];
  /** Only a letter that the player chose is scored. */
  odds?: { played: Odds; safest: Odds };
}

export interface Review {
  steps: Step[];
  /** 0 to 100: how near each letter's odds were to the safest letter's. Null if no letter was played. */
  skill: number | null;
  /** The misses of a player who always takes the safest letter, and the letters that she would play. */
  par: number;
  parKeys: { key: string; isHit: boolean }[];
  account: Account;
}

/** Where the misses came from, in whole numbers that add up to them. */
export interface Account {
  /** Par, or for a word that was not spelled out, the safest letters' misses in getting as far. */
  par: number;
  risk: number;
  /** What is left over. Below zero, chance saved her misses. */
  luck: number;
  wordsAndHints: number;
}

/** Undefined if the dictionary lacks the answer, and so may well lack the words that the player had in mind. */
export function review({ answer, moves }: Subject, words: readonly DictionaryWord[]): Review | undefined {
  if (!words.some(({ keys }) => keys === answer)) return undefined;
  const keys = commonestFirst(words);
  const steps = stepsOf(moves, answer, words, keys);
  const parKeys = safestGame(answer, words, keys);
  const par = parKeys.filter(({ isHit }) => !isHit).length;
  return { steps, skill: skillIn(steps), par, parKeys, account: accountOf(steps, parKeys) };
}

function stepsOf(moves: Subject["moves"], answer: string, words: Candidates, allKeys: string[]): Step[] {
  let candidates = words;
  let untried = allKeys;
  const steps: Step[] = [];
  for (const { kind, guess, keys } of moves) {
    const open = [...answer].map((key) => !untried.includes(key));
    const odds = kind === "hit" || kind === "miss" ? oddsOf(guess, untried, candidates) : undefined;
    steps.push({
      kind,
      guess,
      open,
      fitting: candidates.length,
      examples: examplesIn(candidates, [answer, keys]),
      odds,
    });

    if (kind === "wrong-word") candidates = candidates.filter((word) => word.keys !== keys || word.keys === answer);
    if (odds || kind === "letter-hint") {
      candidates = afterKey(candidates, guess, answer);
      untried = untried.filter((key) => key !== guess);
    }
  }
  return steps;
}

function oddsOf(key: string, untried: string[], candidates: Candidates): Step["odds"] {
  const holders = holdersIn(candidates);
  const oddsFor = (one: string): Odds => ({ key: one, holders: holders.get(one) ?? 0 });
  // Her own letter comes first, so that she is never told of a better one that was only as good.
  return { played: oddsFor(key), safest: oddsFor(safestOf([key, ...untried], holders)) };
}

/** Spread through the dictionary, since the first few would all begin with A. */
function examplesIn(candidates: Candidates, named: (string | undefined)[]): string[] {
  const shipped = candidates.filter(({ keys, example }) => example && !named.includes(keys));
  const count = Math.min(MOST_EXAMPLES, shipped.length);
  return Array.from(
    { length: count },
    (_, at) => shipped[Math.floor(((at + 0.5) * shipped.length) / count)]?.example ?? "",
  );
}

function skillIn(steps: Step[]): number | null {
  const shares = steps.flatMap(({ odds }) => (odds ? odds.played.holders / odds.safest.holders : []));
  return shares.length > 0 ? Math.round((100 * sumOf(shares)) / shares.length) : null;
}

function accountOf(steps: Step[], parKeys: Review["parKeys"]): Account {
  const countOf = (...kinds: Step["kind"][]): number => steps.filter(({ kind }) => kinds.includes(kind)).length;
  // If she ended on a miss, she was looking for one letter more than she had.
  const sought = countOf("hit", "letter-hint") + (steps.at(-1)?.kind === "miss" ? 1 : 0);
  let [found, par] = [0, 0];
  for (const { isHit } of parKeys) {
    if (isHit) found++;
    else if (found < sought) par++;
  }
  const chancesLost = steps.map(({ odds, fitting }) =>
    odds ? (odds.safest.holders - odds.played.holders) / fitting : 0,
  );
  const risk = Math.round(sumOf(chancesLost));
  return { par, risk, luck: countOf("miss") - par - risk, wordsAndHints: countOf("wrong-word", "letter-hint") };
}

function sumOf(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** It plays on past any number of misses, so a word can have a par that loses. */
function safestGame(answer: string, words: Candidates, allKeys: string[]): Review["parKeys"] {
  let candidates = words;
  let untried = allKeys;
  const played: Review["parKeys"] = [];
  while ([...answer].some((key) => untried.includes(key))) {
    const key = safestOf(untried, holdersIn(candidates));
    played.push({ key, isHit: answer.includes(key) });
    candidates = afterKey(candidates, key, answer);
    untried = untried.filter((other) => other !== key);
  }
  return played;
}
