import { afterAll, describe, expect, test } from "vitest";
import { startTwoPlaces } from "../support/lagging-kv.js";

const { here, there, stop } = await startTwoPlaces();
afterAll(stop);

const NOT_FOUND = { http: 404, code: "list_not_found" };

async function call(place, method, path, body?, key = "") {
  const init = { method, body: JSON.stringify(body), headers: { Authorization: `Bearer ${key}` } };
  const response = await place.fetch(`/api/v1${path}`, init);
  return { ...(response.status !== 204 && (await response.json())), http: response.status };
}
const start = (place, options) => call(place, "POST", "/games", options);
const play = (place, route, { token }, more = {}) => call(place, "POST", `/games/${route}`, { token, ...more });
const answerTo = async (place, dealt) => (await play(place, "give-up", dealt)).game.answer;
const wordDealt = async (place, options) => answerTo(place, await start(place, options));

async function share(words) {
  const { list, ownerKey } = await call(here, "POST", "/lists", words);
  const asOwner = (place, method, route, body?) => call(place, method, `/lists/${list.id}${route}`, body, ownerKey);
  return {
    list: list.id,
    revision: list.revision,
    save: (place, words, revision?) => asOwner(place, "PUT", revision ? `?revision=${revision}` : "", words),
    remove: (place) => asOwner(place, "DELETE", ""),
    wordsAt: async (place) => (await asOwner(place, "GET", "/words")).words.map(({ word }) => word),
  };
}

async function shareEverywhere(words) {
  const shared = await share(words);
  there.hearFromKv();
  return shared;
}

describe("a list that has just been made", () => {
  test("plays in the other place as soon as KV has it, with no wait for a cache", async () => {
    const { list } = await share(["otter"]);
    expect(await start(there, { list })).toMatchObject(NOT_FOUND);
    there.hearFromKv();
    expect(await wordDealt(there, { list })).toBe("OTTER");
  });

  test.each(["hangman", "evil"])("gives a game that can be won where the list is unknown: %s", async (mode) => {
    const { list } = await share(["otter"]);
    const guessed = await play(there, "guess", await start(here, { list, mode }), { letter: "t" });
    expect(guessed.game.mask).toBe("-TT--");
    expect((await play(there, "guess", guessed, { word: "otter" })).game.status).toBe("won");
  });

  test("cannot be saved or deleted where it is unknown, and stays whole", async () => {
    const { revision, save, remove, wordsAt } = await share(["otter"]);
    expect(await save(there, ["heron"], revision)).toMatchObject(NOT_FOUND);
    expect(await remove(there)).toMatchObject(NOT_FOUND);
    there.catchUp();
    expect(await wordsAt(there)).toEqual(["otter"]);
  });
});

describe("after an edit", () => {
  test("the other place deals the old words until both KV and its cache have caught up", async () => {
    const { list, save } = await shareEverywhere(["otter"]);
    await save(here, ["heron"]);
    expect(await wordDealt(here, { list })).toBe("HERON");
    expect(await wordDealt(there, { list })).toBe("OTTER");
    there.hearFromKv();
    expect(await wordDealt(there, { list })).toBe("OTTER");
    there.outliveCache();
    expect(await wordDealt(there, { list })).toBe("HERON");
  });

  test("a game that is begun keeps its word, whichever place answers", async () => {
    const { list, save } = await shareEverywhere(["otter"]);
    let reply = await play(there, "guess", await start(there, { list }), { letter: "t" });
    await save(here, ["heron", "mole"]);
    for (const [place, letter] of [
      [here, "o"],
      [there, "e"],
      [here, "r"],
    ]) {
      reply = await play(place, "guess", await play(place, "refresh", reply, { finished: [] }), { letter });
    }
    expect(reply.game).toMatchObject({ status: "won", answer: "OTTER", misses: 0 });
  });

  test("an evil game stays true to its board, though the two places know other rivals", async () => {
    const { list, save } = await shareEverywhere(["bat", "cat", "hat"]);
    let reply = await play(there, "guess", await start(there, { list, mode: "evil" }), { letter: "a" });
    await save(here, ["dog", "map", "rat"]);
    reply = await play(here, "guess", reply, { letter: "t" });
    const { mask, wrongLetters } = (await play(there, "view", reply)).game;
    // The server chooses whether T is a miss. Either way, it must stand by that.
    expect([mask, wrongLetters, await answerTo(there, reply)]).toEqual(
      mask === "-AT" ? ["-AT", [], expect.stringMatching(/^[BCHR]AT$/)] : ["-A-", ["T"], "MAP"],
    );
  });

  test("a lesson that goes between the places deals no word twice, and ends with the new one", async () => {
    const { list, save } = await shareEverywhere(["recieve", "otter"]);
    const finished = ["RECIEVE"];
    await save(here, ["receive", "otter", "heron"]);
    finished.push(await wordDealt(there, { list, finished }));
    expect((await start(there, { list, finished })).params.reason).toBe("all_finished");

    there.catchUp();
    const last = await start(there, { list, finished });
    expect(last).toMatchObject({
      game: { deck: { position: 3, size: 3 } },
      corrections: [{ was: "RECIEVE", word: "RECEIVE" }],
    });
    expect([...finished, await answerTo(here, last)]).toEqual(["RECIEVE", "OTTER", "HERON"]);
  });

  test("a lesson's word with no guess yet is corrected once the place has caught up", async () => {
    const { list, save } = await shareEverywhere(["recieve"]);
    await save(here, ["receive"]);
    const dealt = await start(there, { list, finished: [] });
    const refreshed = async () => answerTo(there, await play(there, "refresh", dealt, { finished: [] }));
    expect(await refreshed()).toBe("RECIEVE");
    there.catchUp();
    expect(await refreshed()).toBe("RECEIVE");
  });
});

describe("a save with a revision", () => {
  test("that is newer than the place knows is refused, and goes through once KV has caught up", async () => {
    const { revision, save, wordsAt } = await shareEverywhere(["otter"]);
    const { list } = await save(here, ["otter", "heron"], revision);
    const saveAgain = () => save(there, ["otter", "heron", "mole"], list.revision);
    expect(await saveAgain()).toMatchObject({ http: 409, code: "edit_conflict" });
    there.hearFromKv();
    expect((await saveAgain()).http).toBe(200);
    here.hearFromKv();
    expect(await wordsAt(here)).toEqual(["otter", "heron", "mole"]);
  });

  test("that is old is refused once KV has caught up, though the place still deals from that revision", async () => {
    const { list, revision, save } = await shareEverywhere(["otter"]);
    await start(there, { list });
    await save(here, ["heron"], revision);
    there.hearFromKv();
    expect(await wordDealt(there, { list })).toBe("OTTER");
    expect(await save(there, ["mole"], revision)).toMatchObject({ http: 409, code: "edit_conflict" });
  });

  // The limit that docs/api.md states: KV cannot check and write in one step.
  test("that is as old as the place's copy replaces the other save, whose author is told at her next", async () => {
    const { revision, save, wordsAt } = await shareEverywhere(["otter"]);
    const first = await save(here, ["otter", "heron"], revision);
    const second = await save(there, ["otter", "mole"], revision);
    expect([first.http, second.http]).toEqual([200, 200]);
    here.hearFromKv();
    expect(await wordsAt(here)).toEqual(["otter", "mole"]);
    expect((await save(here, ["vole"], first.list.revision)).code).toBe("edit_conflict");
  });
});

describe("after a deletion", () => {
  test("the other place plays the list until both KV and its cache have caught up", async () => {
    const { list, remove } = await shareEverywhere(["otter"]);
    await remove(here);
    expect(await start(here, { list })).toMatchObject(NOT_FOUND);
    expect(await wordDealt(there, { list })).toBe("OTTER");
    there.hearFromKv();
    expect(await wordDealt(there, { list })).toBe("OTTER");
    there.outliveCache();
    expect(await start(there, { list })).toMatchObject(NOT_FOUND);
  });

  test.each(["hangman", "evil"])("a game under way can be won, though not refreshed: %s", async (mode) => {
    const { list, remove } = await shareEverywhere(["otter"]);
    const begun = await play(there, "guess", await start(there, { list, mode }), { letter: "t" });
    await remove(here);
    there.catchUp();
    expect(await play(there, "refresh", begun)).toMatchObject(NOT_FOUND);
    const guessed = await play(there, "guess", begun, { letter: "o" });
    expect((await play(there, "guess", guessed, { word: "otter" })).game.status).toBe("won");
  });

  // The same limit as for two saves.
  test("a save in a place that has not heard of it brings the list back, for its owner to delete again", async () => {
    const { list, revision, save, remove } = await shareEverywhere(["otter"]);
    await remove(here);
    await save(there, ["heron"], revision);
    here.catchUp();
    expect(await wordDealt(here, { list })).toBe("HERON");
    expect((await remove(here)).http).toBe(204);
  });
});
