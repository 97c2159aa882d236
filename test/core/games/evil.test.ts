import fc from "fast-check";
import { expect, test } from "vitest";
import { hashText } from "../../../core/base/chance.ts";
import { Refusal } from "../../../core/base/refusal.ts";
import { playAgainst } from "../../../core/games/evil/rules.ts";
import { newGame, viewOf } from "../../../core/games/play.ts";
import { giveUp, play as playPlainly, vocabularyOf } from "../../support/games.ts";

function play(game, action, rivals = []) {
  // For its refusals.
  if (viewOf(game).status !== "playing") return playPlainly(game, action);
  const played = playAgainst(game, action, rivals);
  return { game: played.game, ...played.verdict };
}

const hint = (game, kind, rivals?) => play(game, { hint: kind }, rivals).game;
const withoutDodging = (game) => ({ ...game, own: { ...game.own, dodging: null } });

function evil(words, seed = 1, avoid = null) {
  const { alphabet, entries } = vocabularyOf(
    words.map((word) => ({ word, clue: word.endsWith("b") ? "" : `about ${word}` })),
    "fr",
  );
  const dodging = { seed, listFingerprint: 0, difficulty: null, avoid };
  const game = newGame(entries[0], { mode: "evil", maxMisses: 10, alphabet });
  return { game: { ...game, own: { dodging, candidates: entries.length, slips: [] } }, rivals: entries };
}

test("it draws a family by the cube of its size, and takes that word's clue", () => {
  const moves = Array.from({ length: 3500 }, (_, seed) => {
    const { game, rivals } = evil(["cat", "dog", "hog", "bat", "fog"], seed);
    return play(game, { letter: "a" }, rivals);
  });
  // 8 in 35 is 800. By the square it would be 1,077, and by the fourth power 577.
  const hits = moves.filter(({ kind }) => kind === "hit").length;
  expect(Math.abs(hits - 800)).toBeLessThan(80);
  for (const { kind, game } of moves) {
    expect([game.clue, game.own.candidates]).toEqual([`about ${game.word.toLowerCase()}`, kind === "hit" ? 2 : 3]);
  }
});

test("it counts the words that fit, and tells of those that it let go only at the end", () => {
  const { game, rivals } = evil(["cat", ...[..."bdfhjl"].map((letter) => `${letter}og`)]);
  const start = game;
  const first = play(start, { letter: "a" }, rivals).game;
  const second = play(play(first, { letter: "o" }, rivals).game, { word: "dog" }, rivals).game;
  expect([start, first, second, hint(second, "clue")].map((each) => viewOf(each).candidates)).toEqual([7, 6, 5, 1]);
  expect(viewOf(second).dodged).toEqual([]);
  expect(viewOf(giveUp(second)).dodged).toEqual([
    { word: "CAT", spelling: "cat", guess: "A" },
    { word: "DOG", spelling: "dog", guess: "DOG" },
  ]);
});

test("it remembers seven of the words that it let go", () => {
  const words = [..."bcdfghjklm"].map((letter) => `${letter}og`);
  const { game, rivals } = evil(words);
  const last = words.slice(0, 9).reduce((played, word) => play(played, { word }, rivals).game, game);
  expect(viewOf(giveUp(last)).dodged.map(({ word }) => word.toLowerCase())).toEqual(words.slice(0, 7));
});

test("and fewer, if they are so long that the token would overflow", () => {
  const words = [..."bcdfghjklm"].map((letter) => letter + "é".repeat(79));
  const { game, rivals } = evil(words);
  expect(words.slice(0, 9).reduce((played, word) => play(played, { word }, rivals).game, game).own.slips).toHaveLength(
    3,
  );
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
  const repliedIn = (game) => ({ ...viewOf(game), candidates: undefined, dodged: undefined });
  function replay(start, steps, rivals) {
    let game = start;
    const replies = steps.map((step) => {
      try {
        const move = step.hint ? { game: hint(game, step.hint, rivals) } : play(game, step, rivals);
        game = move.game;
        return { ...move, game: repliedIn(game) };
      } catch (error) {
        if (error instanceof Refusal) return error.code;
        throw error;
      }
    });
    return { game, replies: [repliedIn(start), ...replies] };
  }
  const neverLies = (words, seed, steps) => {
    const { game, rivals } = evil(words, seed);
    const dodged = replay(game, steps, rivals);
    const { word: final, spelling, clue } = dodged.game;
    const honest = replay(withoutDodging({ ...game, word: final, spelling, clue }), steps, []);
    expect(honest.replies).toEqual(dodged.replies);
    // A word that it let go would have drawn every reply before that guess, and made the guess right.
    for (const { word, move } of dodged.game.own.slips) {
      const moves = dodged.game.moves.slice(0, move);
      const { kind, guess } = dodged.game.moves[move];
      const other = withoutDodging({ ...dodged.game, word: word.toUpperCase(), spelling: word, moves });
      expect(viewOf(other).slots).toEqual(viewOf({ ...dodged.game, moves }).slots);
      expect(play(other, kind === "miss" ? { letter: guess } : { word: guess }).kind).toMatch(/^(hit|right-word)$/);
    }
  };
  const words = fc.array(word, { minLength: 1, maxLength: 40, size: "max" });
  fc.assert(fc.property(words, fc.nat(), fc.array(step, { maxLength: 14 }), neverLies), { numRuns: 500 });
});
