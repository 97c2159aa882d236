import { describe, expect, test } from "vitest";
import { client, expectRefusal } from "../../support/api.ts";
import { madeUpWords } from "../../support/games.ts";

const { call, post, start, guess, giveUp, answer, share } = client();
const refresh = ({ token }, finished?, more = {}) => post("/games/refresh", { token, finished, ...more });

async function lessonOf(words) {
  const { id, path, owner } = await share(words);
  return {
    list: id,
    edit: (words) => call("PUT", path, words, owner),
    remove: () => call("DELETE", path, undefined, owner),
  };
}

describe("dealing by the finished words", () => {
  test("gives each word once, and then refuses", async () => {
    const words = ["otter", "heron", "mole", "vole"];
    const finished = [];
    while (finished.length < words.length) {
      const { game } = await giveUp(await start({ words, finished }));
      expect(game.deck).toEqual({ position: finished.push(game.answer), size: 4 });
    }
    expect(finished.sort()).toEqual(["HERON", "MOLE", "OTTER", "VOLE"]);
    const refusal = await start({ words, finished });
    expectRefusal(refusal, 422, "no_words");
    expect(refusal.params.reason).toBe("all_finished");
  });

  test.each([
    ["a finished word is corrected", ["receive", "otter"], "RECEIVE", { position: 2, size: 2 }],
    ["the last word is corrected", ["recieve", "otter", "herons"], "HERONS", { position: 3, size: 3 }],
    ["a finished word is removed", ["otter", "heron"], "HERON", { position: 2, size: 2 }],
    ["all are replaced", ["badger"], "BADGER", { position: 1, size: 1 }],
  ])("keeps the place when %s", async (_, words, next, deck) => {
    const { list, edit } = await lessonOf(["recieve", "otter", "heron"]);
    await edit(words);
    expect((await giveUp(await start({ list, finished: ["RECIEVE", "otter"] }))).game).toMatchObject({
      answer: next,
      deck,
    });
  });

  test.each([{ mode: "evil" }, { daily: "2026-01-01" }, { previous: "x" }])("does not go with %j", async (other) => {
    expectRefusal(await start({ finished: [], ...other }), 400, "invalid_request", /"finished" does not go/);
  });

  test("takes 5,000 words, and passes over what is no word", async () => {
    expect(await answer({ words: ["otter", "heron"], finished: ["123", "x".repeat(999), "Otter"] })).toBe("HERON");
    expect((await start({ finished: madeUpWords(5000) })).http).toBe(201);
    expectRefusal(await start({ finished: madeUpWords(5001) }), 413, "too_large");
  });
});

describe("a result", () => {
  test("counts while its word is in the list, which says how it has the word now", async () => {
    const { list, edit } = await lessonOf(["water", "february", "fire"]);
    const { tag } = (await start({ list, finished: [] })).lesson;
    expect((await start({ list, finished: ["WATER"], lesson: tag })).lesson).toEqual({ tag });
    await edit(["later", { word: "February", clue: "A month" }, "fire"]);
    const dealt = await start({ list, finished: ["WATER", "FEBRUARY", "fire"], lesson: tag });
    expect(dealt.lesson).toEqual({
      tag: expect.any(String),
      finished: [null, { word: "February", clue: "A month" }, { word: "fire", clue: null }],
    });
    expect((await giveUp(dealt)).game.answer).toBe("LATER");
  });

  test.each([
    ["half of the words are new", [["a", "b", "x", "y"]], 2],
    ["most are", [["a", "x", "y", "z"]], 1],
    [
      "most are, by two saves",
      [
        ["a", "b", "c", "d", "x", "y", "z"],
        ["a", "x", "y", "z"],
      ],
      1,
    ],
    [
      "a wrong save is put back",
      [
        ["x", "y"],
        ["a", "b", "c", "d"],
      ],
      2,
    ],
  ])("when %s, leaves the pupil at the right word", async (_, edits, position) => {
    const { list, edit } = await lessonOf(["a", "b", "c", "d"]);
    const { tag } = (await start({ list, finished: [] })).lesson;
    for (const words of edits) await edit(words);
    const { lesson, game } = await start({ list, finished: ["A"], lesson: tag });
    expect(game.deck.position).toBe(position);
    expect((await start({ list, finished: ["A"], lesson: lesson.tag })).game.deck.position).toBe(2);
  });
});

describe("refreshing a game", () => {
  test("keeps its word while the list is unchanged", async () => {
    const { list } = await lessonOf(madeUpWords(50));
    const started = await start({ list, finished: [], maxMisses: 3 });
    expect((await giveUp(await refresh(started, []))).game).toEqual((await giveUp(started)).game);
  });

  test("takes a mended clue and title, and keeps its moves", async () => {
    const { list, edit } = await lessonOf(["otter", { word: "receive", clue: "gte" }]);
    const started = await start({ list, finished: ["otter"], clue: "shown" });
    await edit({ title: "Mended", words: ["otter", { word: "receive", clue: "get" }, "heron"] });
    const mended = { clue: "get", deck: { position: 2, size: 3 }, list: { title: "Mended" } };
    expect((await refresh(started, ["otter"])).game).toMatchObject(mended);
    expect((await refresh(await guess(started, "z"), ["otter"])).game).toMatchObject({ ...mended, misses: 1 });
  });

  test("replaces a word that has left the list, begun or not", async () => {
    const { list, edit } = await lessonOf(["otter", "fone"]);
    const started = await start({ list, finished: ["otter"] });
    await edit(["otter", "phone"]);
    for (const game of [started, await guess(started, "z"), await giveUp(started)]) {
      expect((await giveUp(await refresh(game, ["otter"]))).game).toMatchObject({ answer: "PHONE", misses: 0 });
    }
    await edit(["otter"]);
    expectRefusal(await refresh(started, ["otter"]), 422, "no_words");
  });

  test("says that its list is gone, in any mode, though the game still plays", async () => {
    const { list, remove } = await lessonOf(["otter", "heron"]);
    const games = [await start({ list }), await start({ list, mode: "evil" })];
    for (const game of games) expect((await refresh(game)).game).toEqual(game.game);
    await remove();
    for (const game of games) {
      expectRefusal(await refresh(game), 404, "list_not_found");
      expect((await guess(game, "z")).http).toBe(200);
    }
  });
});
