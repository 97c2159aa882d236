import { describe, expect, test } from "vitest";
import { Refusal } from "../../core/base/refusal.ts";
import { MODES } from "../../core/contract/names.ts";
import { inlineList } from "../../core/lists/inline.ts";
import { newRoom, newTask } from "../../core/room/hosting.ts";
import { move, sittingOf } from "../../core/room/playing.ts";
import { movedSeatOf, seatOf } from "../../core/room/views.ts";
import { listOfWords, localClient } from "../../site/session/local-client.ts";
import { client } from "../support/api.ts";

// What holds for any game, wherever it is run. A new mode is tested here as soon as it has a name.

const OTTER = { word: "Otter", clue: "An otter swims" };

/** Each gives a table at which one game is played: `game`, and `act`, which answers `{ game, outcome }` or `{ code }`. */
const PLACES = {
  async "its token"(mode) {
    const { post, start, share } = client();
    let last = await start({ mode, list: (await share([OTTER])).id });
    async function act({ hint, giveUp, ...guess }) {
      const [route, body] = hint ? ["hint", { kind: hint }] : giveUp ? ["give-up", {}] : ["guess", guess];
      const reply = await post(`/games/${route}`, { token: last.token, ...body });
      if (reply.game) last = await post("/games/view", { token: reply.token });
      return reply;
    }
    return { act, game: () => last.game };
  },
  async "the page's own client"(mode) {
    const list = listOfWords({ title: "", language: "en", words: [OTTER] });
    const local = localClient(async () => ({ list, revision: "" }));
    let last = await local.start({ mode });
    async function act({ hint, giveUp, letter, word }) {
      const guess = letter === undefined ? { type: "word", guess: word } : { type: "letter", guess: letter };
      const move = hint ? { type: "hint", kind: hint } : giveUp ? { type: "give-up" } : guess;
      const reply = await local.move(last.cursor, move).catch((error) => error);
      if (reply.game) last = await local.view(reply.cursor);
      return reply;
    }
    return { act, game: () => last.game };
  },

  async "a room"(mode) {
    const asked = newTask(inlineList([OTTER]), { clue: "asked", size: 1, utcOffset: 0 }, { now: 0, seed: 0 });
    const task = { ...asked, id: 1, activity: mode };
    let stored;
    const records = { room: newRoom("", {}, 0), work: () => stored && JSON.parse(stored) };
    const sitting = () => sittingOf(records, task, { id: 1, seed: 0 }, 0);
    async function act(action) {
      try {
        const moved = move(sitting(), { seq: sitting().state.seq, ...action });
        if (moved.work) stored = JSON.stringify(moved.work);
        return movedSeatOf(moved);
      } catch (error) {
        if (error instanceof Refusal) return error;
        throw error;
      }
    }
    return { act, game: () => seatOf(sitting()).game };
  },
};

describe.each(MODES.flatMap((mode) => Object.keys(PLACES).map((place) => [mode, place])))("%s in %s", (mode, place) => {
  async function table() {
    const { act, game } = await PLACES[place](mode);
    const letters = [..."tzq"];
    async function name(word) {
      if (game().turn === "letter") await act({ letter: letters.shift() });
      return act({ word });
    }
    return { act, game, name };
  }

  test("keeps its word to itself until the end, even with the clue on show", async () => {
    const { act, game, name } = await table();
    await act({ hint: "clue" });
    await name("heron");
    expect(game()).toMatchObject({ mode, status: "playing", answer: null, clue: "An ____ swims", hintsUsed: 1 });
    expect(JSON.stringify(game())).not.toMatch(/otter/i);
  });

  test("is stored whole between moves", async () => {
    const { act, game, name } = await table();
    for (const word of ["heron", "", "heron"]) {
      const reply = await name(word);
      if (reply.game) expect(game()).toEqual(reply.game);
    }
    expect((await act({ giveUp: true })).game).toEqual(game());
    expect(game().wrongWords.join().toUpperCase()).toBe("HERON");
  });

  test("is won by naming the word, and then takes no move", async () => {
    const { act, game, name } = await table();
    expect((await name("otter")).outcome.kind).toBe("right-word");
    expect(game()).toMatchObject({
      status: "won",
      turn: null,
      answer: "OTTER",
      spelling: [..."Otter"],
      clue: OTTER.clue,
    });
    for (const action of [{ letter: "e" }, { word: "otter" }, { hint: "clue" }, { giveUp: true }]) {
      expect((await act(action)).code).toBe("game_over");
    }
  });

  test("is lost by giving up", async () => {
    const { act } = await table();
    expect((await act({ giveUp: true })).game).toMatchObject({ status: "lost", answer: "OTTER" });
  });

  test("is not changed by a refusal", async () => {
    const { act, game } = await table();
    const before = game();
    for (const action of [{ letter: "7" }, { letter: "" }, { word: "x".repeat(999) }]) {
      expect((await act(action)).code).toEqual(expect.any(String));
    }
    expect(game()).toEqual(before);
  });
});
