import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../../core/base/refusal.ts";
import { viewOf } from "../../../core/games/play.ts";
import { unpackVersion1 } from "../../../worker/token/earlier-versions.ts";
import { pack, unpack } from "../../../worker/token/packed-game.ts";
import { after, gameOf, giveUp, hint, play } from "../../support/games.ts";

/** The game as version 1 would have sealed it. */
function asVersion1(game) {
  const { guessed, wrongWords, guessCount } = viewOf(game);
  const count = (kind) => game.moves.filter((move) => move.kind === kind).length;
  const rounds = game.mode === "guess-the-word" ? guessCount : 0;
  const ending = count("right-word") ? "named" : count("give-up") ? "gave-up" : null;
  const { mode, maxMisses, alphabet, word, clue, list, deck, daily } = game;
  const setup = [mode, maxMisses, alphabet.language, alphabet.keys.join(" "), word, clue, list, deck, daily, null];
  return [...setup, guessed, wrongWords, rounds, count("letter-hint"), count("clue") > 0, ending];
}

const movesOf = (game) => viewOf(unpackVersion1(asVersion1(game))).moves.map(({ kind, guess }) => `${kind} ${guess}`);

test("any game keeps its board, counts and turn through version 1, and all of itself through today's", () => {
  const step = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(..."oterxyz").map((letter) => (game) => play(game, { letter }).game) },
    {
      weight: 6,
      arbitrary: fc.constantFrom("", "otter", ..."abcdefghijkl").map((word) => (game) => play(game, { word }).game),
    },
    { weight: 3, arbitrary: fc.constantFrom("clue", "letter").map((kind) => (game) => hint(game, kind)) },
    { weight: 1, arbitrary: fc.constant(giveUp) },
  );
  function holds(mode, steps) {
    let game = gameOf({ word: "otter", clue: "It swims" }, { mode });
    for (const step of steps) {
      try {
        game = step(game);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    const { moves, spelling: _, ...view } = viewOf(game);
    expect(viewOf(unpackVersion1(asVersion1(game)))).toMatchObject({ ...view, moves: { length: moves.length } });
    expect(unpack(pack(game))).toEqual(game);
  }
  const modes = fc.constantFrom("hangman", "guess-the-word");
  fc.assert(fc.property(modes, fc.array(step, { maxLength: 30 }), holds), { numRuns: 500 });
});

test("the order that it lost is guessed from the rules", () => {
  const won = after(hint(after(gameOf("otter"), ["t", { word: "other" }]), "letter"), ["r", "e"]);
  expect(movesOf(won)).toEqual(["hit T", "letter-hint O", "hit R", "wrong-word OTHER", "hit E"]);

  const rounds = after(gameOf("bag", { mode: "guess-the-word" }), ["z", { word: "" }, "g", { word: "big" }, "b"]);
  expect(movesOf(rounds)).toEqual(["miss Z", "hit G", "wrong-word BIG", "hit B"]);
});
