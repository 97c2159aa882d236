import { describe, expect, test } from "vitest";
import { EmptyGuessError, GuessTooLongError, NotALetterError, NotInAlphabetError } from "../../../core/games/guess.ts";
import { RULES, viewOf } from "../../../core/games/play.ts";
import { after, gameOf, giveUp, hint, play } from "../../support/games.ts";

const PASS = { word: "" };
const refusal = (reason) => expect.objectContaining({ params: { reason } });

describe("Hangman", () => {
  const loot = gameOf("loot");

  test.each([
    ["a word starts hidden, with 7 misses to spare", [], { mask: "----", misses: 0, maxMisses: 7, answer: null }],
    ["a right letter shows everywhere and is free", ["o"], { mask: "-OO-", misses: 0, guessCount: 1 }],
    ["a wrong letter is a miss", ["z"], { mask: "----", misses: 1, wrongLetters: ["Z"] }],
    ["case and spaces do not matter", [" O ", "t"], { mask: "-OOT" }],
    ["a repeat costs nothing", ["z", "Z", "o", "o"], { misses: 1, guessCount: 2, guessed: ["Z", "O"] }],
    [
      "a wrong word is one miss, however often",
      [{ word: "boot" }, { word: "BOOT!" }],
      { misses: 1, wrongWords: ["BOOT"] },
    ],
    ["the last letter wins", [..."lot"], { status: "won", answer: "LOOT", turn: null }],
    [
      "the word wins, and the board stays as played",
      ["l", { word: "Loot" }],
      { status: "won", mask: "L---", guessCount: 2 },
    ],
    ["six misses do not lose", [..."abcdef"], { status: "playing", answer: null }],
    ["the seventh does", [..."abcdefg"], { status: "lost", answer: "LOOT", mask: "----" }],
    ["a win with no miss to spare counts", [..."abcdeflot"], { status: "won", misses: 6 }],
  ])("%s", (_, guesses, expected) => {
    expect(viewOf(after(loot, guesses))).toMatchObject(expected);
  });

  test.each([
    [{ letter: "" }, EmptyGuessError],
    [{ letter: " \t" }, EmptyGuessError],
    [{ word: " " }, EmptyGuessError],
    [{ letter: "aa" }, GuessTooLongError],
    [{ word: "a".repeat(81) }, GuessTooLongError],
    [{ letter: "+" }, NotALetterError],
    [{ letter: "7" }, NotALetterError],
    [{ letter: "👩‍🚀" }, NotALetterError],
    [{ letter: "ж" }, NotInAlphabetError],
    [{ letter: "œ" }, NotInAlphabetError],
  ])("%j is thrown as its own error", (guess, error) => {
    expect(() => play(loot, guess)).toThrow(error);
  });

  test("a finished game takes nothing more", () => {
    const over = giveUp(loot);
    expect(viewOf(over)).toMatchObject({ status: "lost", answer: "LOOT", misses: 0 });
    for (const act of [() => play(over, { letter: "" }), () => giveUp(over), () => hint(over, "clue")])
      expect(act).toThrow(refusal("game_over"));
  });
});

describe("Guess the Word", () => {
  const bag = gameOf("bag", { mode: "guess-the-word" });

  test.each([
    ["it starts with stars and a letter", [], { mask: "***", turn: "letter", maxMisses: null }],
    ["a letter is followed by a word", ["g"], { mask: "**G", turn: "word", guessCount: 0 }],
    ["a pass finishes a round", ["g", PASS], { turn: "letter", guessCount: 1 }],
    ["a repeated letter does not", ["g", PASS, "g"], { turn: "letter", guessCount: 1 }],
    [
      "a repeated word does",
      ["g", { word: "big" }, "b", { word: "big" }],
      { guessCount: 2, wrongWords: ["BIG"], misses: 0 },
    ],
    ["a full board does not win", ["g", PASS, "b", PASS, "a"], { status: "playing", mask: "BAG", answer: null }],
    ["naming the word does", ["g", PASS, "b", { word: "bag" }], { status: "won", guessCount: 2 }],
  ])("%s", (_, guesses, expected) => {
    expect(viewOf(after(bag, guesses))).toMatchObject(expected);
  });

  test("turns alternate, and are checked before the guess", () => {
    expect(() => play(bag, { word: "bag" })).toThrow(refusal("letter_due"));
    expect(() => after(bag, ["g", "++"])).toThrow(refusal("word_due"));
  });

  test("with no key left the turn stays on the word, and the latest ten wrong words are kept", () => {
    const rounds = bag.alphabet.keys.flatMap((key) => [key, { word: `no${key}` }]);
    const view = viewOf(after(bag, [...rounds, PASS, PASS]));
    expect(view).toMatchObject({ status: "playing", turn: "word", guessCount: 28, misses: 23 });
    expect(view.wrongWords).toEqual([..."QRSTUVWXYZ"].map((key) => `NO${key}`));
  });

  test.each([
    [[], { letter: "g" }, "The character G occurs in 1 positions."],
    [[], { letter: "z" }, "The character Z occurs in 0 positions."],
    [["g", PASS], { letter: "g" }, "You've already guessed G try another character."],
    [["g"], PASS, "You have chosen to pass. Please guess another letter and try again."],
    [["g"], { word: "big" }, "That is not the correct word. Please guess another letter and try again."],
    [["g"], { word: "bag" }, "Congratulations! BAG is the correct word. You achieved the correct answer in 1 guesses!"],
  ])("after %j, %j is answered in the required words", (before, guess, message) => {
    const played = play(after(bag, before), guess);
    expect(RULES[bag.mode].sentencesFor(played, viewOf(played.game)).join(" ")).toBe(message);
  });
});

describe("the moves", () => {
  const movesOf = (game) => viewOf(game).moves.map(({ kind, guess }) => `${kind} ${guess}`.trim());

  test("keep their order, without repeats or giving up", () => {
    const guessed = after(gameOf({ word: "otter", clue: "It swims" }), [
      "z",
      { word: "other" },
      "t",
      "t",
      { word: "other" },
    ]);
    const game = giveUp(hint(hint(hint(guessed, "clue"), "letter"), "clue"));
    expect(movesOf(game)).toEqual(["miss Z", "wrong-word OTHER", "hit T", "clue", "letter-hint O"]);
  });

  test("of Guess the Word leave out passes, and hold a repeated word at its latest place", () => {
    const rounds = ["z", { word: "big" }, "g", PASS, "b", { word: "big" }, "a", { word: "bag" }];
    const game = after(gameOf("bag", { mode: "guess-the-word" }), rounds);
    expect(movesOf(game)).toEqual(["miss Z", "hit G", "hit B", "wrong-word BIG", "hit A", "right-word BAG"]);
    expect(viewOf(game).guessCount).toBe(4);
  });
});

describe("hints", () => {
  const otter = gameOf({ word: "otter", clue: "It swims" });

  test("the clue is hidden until asked for, free, and counted once", () => {
    expect(viewOf(otter)).toMatchObject({ hasClue: true, clue: null });
    expect(viewOf(hint(hint(otter, "clue"), "clue"))).toMatchObject({ clue: "It swims", hintsUsed: 1, misses: 0 });
  });

  test("a letter is the first hidden one, for a miss", () => {
    expect(viewOf(hint(after(otter, ["o"]), "letter"))).toMatchObject({
      mask: "OTT--",
      misses: 1,
      wrongLetters: [],
      hintsUsed: 1,
    });
  });

  test.each([
    ["no_clue", gameOf("otter"), "clue"],
    ["last_letter", after(otter, [..."ote"]), "letter"],
    ["last_miss", after(otter, [..."abcdfg"]), "letter"],
    ["no_letter_hints", gameOf("otter", { mode: "guess-the-word" }), "letter"],
  ])("a hint is refused for %s", (reason, game, kind) => {
    expect(() => hint(game, kind)).toThrow(refusal(reason));
  });
});
