import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../core/contract/refusal.ts";
import { hint } from "../../../core/game/hint.ts";
import { newGame } from "../../../core/game/new-game.ts";
import { play } from "../../../core/game/play.ts";
import { viewOf } from "../../../core/game/view.ts";
import { hashText } from "../../../core/words/hash.ts";
import { vocabularyOf } from "../../support/games.ts";

function evil(words, seed = 1, avoid = null) {
  const { alphabet, entries } = vocabularyOf(
    words.map((word) => ({ word, clue: word.endsWith("b") ? "" : `about ${word}` })),
    "fr",
  );
  const dodging = { seed, listFingerprint: 0, difficulty: null, avoid };
  return { game: newGame(entries[0], { mode: "evil", alphabet, dodging }), rivals: entries };
}

test("it moves to the largest family, with that word's clue", () => {
  const { game, rivals } = evil(["cat", "dog", "hog", "bat", "fog"]);
  const move = play(game, { letter: "a" }, rivals);
  expect(move.kind).toBe("miss");
  expect(move.game.clue).toBe(`about ${move.game.word.toLowerCase()}`);
  expect(play(game, { letter: "g" }, rivals).kind).toBe("hit");
});

test("it dodges a named word until none is left", () => {
  const { game, rivals } = evil(["cat", "dog"]);
  const first = play(game, { word: "cat" }, rivals);
  expect([first.kind, play(first.game, { word: "dog" }, rivals).kind]).toEqual(["wrong-word", "right-word"]);
});

test("ties go by the seed, and never to the last game's word", () => {
  const wordsReached = (avoid) =>
    new Set(
      Array.from({ length: 30 }, (_, seed) => evil(["cat", "cot", "cut"], seed, avoid)).map(
        ({ game, rivals }) => play(game, { letter: "c" }, rivals).game.word,
      ),
    );
  expect(wordsReached(null).size).toBe(3);
  expect(wordsReached(hashText("COT"))).toEqual(new Set(["CAT", "CUT"]));
});

test("a letter hint is about the present word, if that has a letter to spare", () => {
  for (let seed = 0; seed < 10; seed++) {
    const { game, rivals } = evil(["cat", "dog", "hog"], seed);
    expect(hint(game, "letter", rivals).word).toBe("CAT");
  }
});

test("after a hint the word stays put", () => {
  const { game, rivals } = evil(["cat", "dog", "hog"]);
  expect(play(hint(game, "clue"), { letter: "a" }, rivals).kind).toBe("hit");
});

test("the final word would have drawn every reply, wrong words and hints included", () => {
  const word = fc.string({ unit: fc.constantFrom(..."abceé-"), minLength: 2, maxLength: 3 }).map((text) => `a${text}`);
  const step = fc.oneof(
    { weight: 5, arbitrary: fc.record({ letter: fc.constantFrom(..."abcez") }) },
    { weight: 3, arbitrary: fc.record({ word }) },
    { weight: 1, arbitrary: fc.record({ hint: fc.constantFrom("clue", "letter") }) },
  );
  function replay(start, steps, rivals) {
    let game = start;
    const replies = steps.map((step) => {
      try {
        const move = step.hint ? { game: hint(game, step.hint, rivals) } : play(game, step, rivals);
        game = move.game;
        return { ...move, game: viewOf(game) };
      } catch (error) {
        if (error instanceof Refusal) return error.code;
        throw error;
      }
    });
    return { game, replies: [viewOf(start), ...replies] };
  }
  const neverLies = (words, seed, steps) => {
    const { game, rivals } = evil(words, seed);
    const dodged = replay(game, steps, rivals);
    const honest = replay({ ...game, word: dodged.game.word, clue: dodged.game.clue, dodging: null }, steps, []);
    expect(honest.replies).toEqual(dodged.replies);
  };
  const words = fc.array(word, { minLength: 1, maxLength: 40, size: "max" });
  fc.assert(fc.property(words, fc.nat(), fc.array(step, { maxLength: 14 }), neverLies), { numRuns: 500 });
});
