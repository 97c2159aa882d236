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
    ["a finished word is corrected", ["receive", "otter", "heron"], "HERON", { position: 3, size: 3 }],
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

describe("a correction", () => {
  const entries = (text) => text.split(", ").map((item) => ({ word: item.split(":")[0], clue: item.split(":")[1] }));

  test.each([
    ["is one slip", ["oter, heron", "otter, heron"], "OTER OTTER"],
    ["or two letters swapped", ["form, heron", "from, heron"], "FORM FROM"],
    ["or two slips in a long word", ["acomodate", "accommodate"], "ACOMODATE ACCOMMODATE"],
    ["but not in a short one", ["bear, heron", "deer, heron"], ""],
    ["is an article or accents, even on every word", ["Hund, ete", "der Hund, été"], "HUND DER HUND, ETE ÉTÉ"],
    ["is not a word that was always there", ["tuesday, thursday", "thursday"], ""],
    ["nor confused by one", ["recieve, believe", "receive, believe"], "RECIEVE RECEIVE"],
    ["is not guessed at between two", ["recieve", "receive, relieve"], ""],
    ["unless the clues tell", ["recieve:get", "receive:Gets, relieve:ease"], "RECIEVE RECEIVE"],
    ["is not a like word in a new list", ["cat, dog", "cap, dig"], ""],
    ["lasts through later edits", ["oter", "otter", "otters", "otters, heron"], "OTER OTTERS"],
    ["until it is undone", ["oter", "otter", "oter"], ""],
  ])("%s", async (_, [first, ...edits], expected) => {
    const { list, edit } = await lessonOf(entries(first));
    const finished = entries(first).map(({ word }) => word);
    for (const words of edits) await edit([...entries(words), "unplayed"]);
    const { corrections } = await start({ list, finished });
    expect(corrections.map(({ was, word }) => `${was} ${word}`).sort()).toEqual(
      expected.split(", ").filter(Boolean).sort(),
    );
  });

  test("of the word on the board is told only once the game is over", async () => {
    const { list, edit } = await lessonOf(["recieve"]);
    const begun = await guess(await start({ list, finished: [] }), "z");
    await edit(["receive"]);
    expect((await refresh(begun, [])).text).not.toMatch(/RECEIVE|RECIEVE/);
    expect((await refresh(await giveUp(begun), [])).corrections).toEqual([{ was: "RECIEVE", word: "RECEIVE" }]);
  });
});

describe("refreshing a game", () => {
  test("keeps its word while the list is unchanged", async () => {
    const { list } = await lessonOf(madeUpWords(50));
    const started = await start({ list, finished: [], maxMisses: 3 });
    expect((await giveUp(await refresh(started, []))).game).toEqual((await giveUp(started)).game);
  });

  test("corrects a word that is not begun, with its clue still on show, and leaves one that is", async () => {
    const { list, edit } = await lessonOf(["otter", { word: "recieve", clue: "get" }]);
    const dealt = await start({ list, finished: ["otter"] });
    const started = await post("/games/hint", { token: dealt.token, kind: "clue" });
    await edit({ title: "Mended", words: ["otter", { word: "receive", clue: "get" }, "heron"] });

    const fresh = await refresh(started, ["otter"]);
    const deck = { position: 2, size: 3 };
    expect(fresh.game).toMatchObject({ clue: "get", deck, list: { title: "Mended" } });
    expect((await giveUp(fresh)).game.answer).toBe("RECEIVE");
    expect((await refresh(dealt, ["otter"])).game.clue).toBeNull();
    const begun = await refresh(await guess(started, "z"), ["otter"]);
    expect((await giveUp(begun)).game).toMatchObject({ answer: "RECIEVE", misses: 1, deck });
  });

  test("replaces a removed word that is not begun, and counts one that is", async () => {
    const { list, edit } = await lessonOf(["otter", "heron"]);
    const started = await start({ list, finished: ["otter"] });
    await edit(["otter", "badger"]);
    expect((await giveUp(await refresh(started, ["otter"]))).game.answer).toBe("BADGER");
    expect((await refresh(await guess(started, "z"), ["otter"])).game.deck).toEqual({ position: 2, size: 3 });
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
