import fc from "fast-check";
import { expect, test } from "vitest";
import { viewOf } from "../../../core/games/play.ts";
import { dictionaryText, readDictionary } from "../../../core/games/review/dictionary.ts";
import { review } from "../../../core/games/review/review.ts";
import { subjectOf } from "../../../core/games/review/subject.ts";
import { after, gameOf, giveUp, hint } from "../../support/games.ts";

/** A word in small letters stands for one that is in no shipped list. */
const dictionaryOf = (words) =>
  words.split(" ").map((word) => ({ keys: word.toUpperCase(), example: /^[A-Z]/.test(word) ? word : undefined }));

// T is in five of these, A in four, C in three, and O in two.
const TINY = dictionaryOf("CAT bat HAT COT dot CAB");

const ended = (game) => viewOf(viewOf(game).status === "playing" ? giveUp(game) : game);
const reviewOf = (game, dictionary = TINY) => review(subjectOf(ended(game)), dictionary);
const played = (word, guesses, setup?) => after(gameOf(word, { language: "en", ...setup }), [...guesses]);
const oddsIn = ({ steps }) =>
  steps.map(
    ({ fitting, odds }) => odds && `${odds.played.holders}/${fitting}, ${odds.safest.key} ${odds.safest.holders}`,
  );

test("a worked example: HAT by O, A, T, C and H", () => {
  const result = reviewOf(played("hat", "oatch"));
  expect(oddsIn(result)).toEqual(["2/6, T 5", "4/4, A 4", "3/4, T 3", "1/3, C 1", "1/2, H 1"]);
  // (2/5 + 1 + 1 + 1 + 1) / 5
  expect(result.skill).toBe(88);
  expect(result.account).toEqual({ par: 2, risk: 1, luck: -1, wordsAndHints: 0 });
  expect(result.steps[3]).toMatchObject({ kind: "miss", guess: "C", open: [false, true, true], examples: ["CAT"] });
});

test("par plays the safest letter, and a tie goes to the commoner one", () => {
  const routeTo = (word) => {
    const { par, parKeys } = reviewOf(played(word, ""));
    return `${parKeys.map(({ key, isHit }) => (isHit ? key : key.toLowerCase())).join("")} ${par}`;
  };
  expect(["cat", "bat", "hat", "dot", "cab"].map(routeTo)).toEqual(["TAC 0", "TAcB 1", "TAcbH 2", "TaOcD 2", "tACB 1"]);
});

test("a letter must be in just the right places for a word to fit", () => {
  expect(reviewOf(played("toot", "to"), dictionaryOf("TOOT TOOL TORT TEXT OTTO")).steps[1].fitting).toBe(3);
});

test("an answer that the dictionary lacks is not scored", () => {
  expect(reviewOf(played("zax", "azq"))).toBeUndefined();
});

test("a game that stops early is held to par as far as it got, and is not called lucky for stopping", () => {
  expect(reviewOf(played("hat", "ta"))).toMatchObject({ par: 2, account: { par: 0, risk: 0, luck: 0 } });
});

test("hints and words narrow the candidates, are shown, and are not scored", () => {
  const game = after(hint(after(gameOf("cot", { language: "en" }), [{ word: "cat" }]), "letter"), [
    "t",
    { word: "cot" },
  ]);
  const result = reviewOf(game);
  expect(result.steps.map(({ kind, fitting }) => `${kind} ${fitting}`)).toEqual([
    "wrong-word 6",
    "letter-hint 5",
    "hit 2",
    "right-word 1",
  ]);
  expect(result.steps[0].examples.toSorted()).toEqual(["CAB", "HAT"]);
  expect(result).toMatchObject({ skill: 100, account: { wordsAndHints: 2 } });
  expect(reviewOf(after(gameOf("cot"), [{ word: "cot" }]))).toMatchObject({ skill: null, par: 1 });
});

test("words are compared by their keys, and shown with their accents", () => {
  const dictionary = readDictionary(
    dictionaryText([{ keys: "FETE", example: "FÊTE" }, { keys: "BETE" }, { keys: "TETE" }]),
  );
  const { steps } = reviewOf(after(gameOf("bête", { language: "fr-CA" }), ["e", { word: "tête" }, "t"]), dictionary);
  expect(steps.map(({ fitting, examples }) => [fitting, ...examples])).toEqual([
    [3, "FÊTE"],
    [3, "FÊTE"],
    [2, "FÊTE"],
  ]);
  expect(readDictionary("<html>Sign in to this Wi-Fi")).toBeUndefined();
});

test.each([
  ["water lily", {}, "phrase"],
  ["t-shirt", {}, "phrase"],
  ["a", {}, "length"],
  ["a".repeat(21), {}, "length"],
  ["gatto", { language: "it" }, "language"],
  ["catж", {}, "language"],
])("%s with %j has no review", (word, setup, why) => {
  expect(subjectOf(ended(played(word, "", setup)))).toBe(why);
});

test("in any game, the account of the misses is in whole numbers, and adds up to them", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abcde"), minLength: 4, maxLength: 4 });
  const guess = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(..."abcdexy") },
    { weight: 1, arbitrary: fc.record({ word }) },
  );

  function holds(answer, words, guesses) {
    const dictionary = dictionaryOf(
      [...new Set([answer, ...words])].map((each, at) => (at % 2 ? each : each.toUpperCase())).join(" "),
    );
    let game = gameOf(answer, { language: "en", maxMisses: 26 });
    for (const each of guesses) if (viewOf(game).status === "playing") game = after(game, [each]);
    const { account, skill, steps, parKeys, par } = reviewOf(game, dictionary);
    expect(Object.values(account).every(Number.isInteger)).toBe(true);
    expect(account.par + account.risk + account.luck + account.wordsAndHints).toBe(viewOf(game).misses);
    expect(account.risk).toBeGreaterThanOrEqual(0);
    expect(skill ?? 0).toBeLessThanOrEqual(100);
    const shipped = dictionary.map(({ example }) => example);
    for (const example of steps.flatMap(({ examples }) => examples)) expect(shipped).toContain(example);

    // The player that par is named for has full skill, and makes that many misses.
    const safest = played(
      answer,
      parKeys.map(({ key }) => key),
      { maxMisses: 26 },
    );
    expect(reviewOf(safest, dictionary).account).toEqual({ par, risk: 0, luck: 0, wordsAndHints: 0 });
    expect([viewOf(safest).status, viewOf(safest).misses, reviewOf(safest, dictionary).skill]).toEqual([
      "won",
      par,
      100,
    ]);
  }
  const words = fc.uniqueArray(word, { minLength: 1, maxLength: 60, size: "max" });
  fc.assert(fc.property(word, words, fc.array(guess, { maxLength: 12 }), holds), { numRuns: 300 });
});
