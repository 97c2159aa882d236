import { expect, test } from "vitest";
import { viewOf } from "../../../core/games/play.ts";
import { canUndo, following, scoreOf, undoing } from "../../../site/screens/teams/match.ts";
import { gamesAfter } from "../../../site/session/reducer.ts";
import { asGuess, gameOf, giveUp, hint, play } from "../../support/games.ts";

const TEACHERS_MOVES = { "!": (game) => hint(game, "letter"), "?": (game) => hint(game, "clue"), ".": giveUp };

const after = (saved, event) => gamesAfter([saved], saved.key, event)[0];
const undone = (match, saved) => after(saved, undoing(match, saved));

/** A match that follows the real rules. Its cursors are the games themselves. */
class Table {
  constructor(teamCount) {
    this.match = { key: "", names: Array(teamCount).fill(""), words: [], boards: [] };
  }

  show(game, id = this.saved.id) {
    this.saved = { id, cursor: JSON.stringify(game), view: viewOf(game), outbox: [] };
    this.match = following(this.match, this.saved);
    return this;
  }

  deal = (word) => this.show({ ...gameOf(word), clue: "A clue" }, word);

  play(...moves) {
    for (const move of moves) {
      const game = JSON.parse(this.saved.cursor);
      this.show(TEACHERS_MOVES[move]?.(game) ?? play(game, asGuess(move)).game);
    }
    return this;
  }

  undo() {
    this.saved = undone(this.match, this.saved);
    this.match = following(this.match, this.saved);
    return this;
  }

  get score() {
    return scoreOf(this.match);
  }
}

test("a hit scores its letters, naming the word what was hidden plus three, and every guess passes the turn", () => {
  const table = new Table(3).deal("banana").play("a", "z", { word: "bandana" });
  expect(table.score).toMatchObject({ points: [3, 0, 0], next: 0 });
  expect(table.play("b", { word: "banana" }).score).toMatchObject({
    points: [4, 5, 0],
    next: 2,
    latest: { team: 1, points: 5 },
  });
  expect(table.deal("élan").score).toEqual({ points: [4, 5, 0], next: 2, latest: undefined });
  expect(table.play("e", "l", "a", "n").score.points).toEqual([5, 6, 2]);
});

test("a repeat, a hint, the clue and giving up are no team's turn", () => {
  const table = new Table(2).deal("banana").play("z", "z", "!", "?");
  expect(table.score).toMatchObject({ points: [0, 0], next: 1 });
  expect(table.play("n", ".").score).toMatchObject({ points: [0, 2], next: 0 });
});

test("undo takes back a move at a time, as far as the start of the word", () => {
  const table = new Table(2).deal("ox").play("o", "x").deal("banana").play("?", "a", "!", { word: "banana" });
  expect(table.score.points).toEqual([4, 6]);
  expect([table.undo().score.points, table.saved.view.status]).toEqual([[4, 1], "playing"]);
  expect(table.play(".").undo().undo().saved.view.mask).toBe("-A-A-A");
  expect(table.undo().score).toMatchObject({ points: [1, 1], next: 0 });
  expect([table.saved.view.clue, canUndo(table.match, table.saved)]).toEqual(["A clue", false]);
  expect(table.play("n").score.points).toEqual([3, 1]);
});

test.each([["z"], [{ word: "banana" }]])("undo of %j holds when its answer comes afterwards", (guess) => {
  const table = new Table(2).deal("banana").play("a");
  const { match, saved } = table;
  const move = { id: "1", type: "letter", guess: "z" };
  const takenBack = undone(match, { ...saved, outbox: [move] });
  expect(takenBack).toMatchObject(saved);

  const { cursor, view } = table.play(guess).saved;
  const answer = { type: "answered", cursor: saved.cursor, gameId: saved.id, move, reply: { cursor, game: view } };
  expect(after(takenBack, answer)).toMatchObject(saved);
});
