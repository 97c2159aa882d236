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
    ownerKey,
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

describe("a list that KV has not shown anywhere yet", () => {
  test.each(["hangman", "evil"])("plays in the other place: %s", async (mode) => {
    const { list } = await share(["otter"]);
    expect(await wordDealt(there, { list, mode })).toBe("OTTER");
  });

  test("can be saved and deleted there", async () => {
    const { revision, save, remove, wordsAt } = await share(["otter"]);
    expect((await save(there, ["heron"], revision)).http).toBe(200);
    expect(await wordsAt(here)).toEqual(["heron"]);
    expect((await remove(there)).http).toBe(204);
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

  test("its owner reads the new words anywhere, and a room gets them", async () => {
    const { list, ownerKey, save, wordsAt } = await shareEverywhere(["otter"]);
    await start(there, { list });
    await save(here, ["heron"]);
    const { room, hostKey } = await call(there, "POST", "/rooms", { list, ownerKey });
    const { words } = await call(there, "GET", `/rooms/${room.code}/results`, undefined, hostKey);
    expect([words[0].word, await wordsAt(there)]).toEqual(["heron", ["heron"]]);
  });

  test("a game that is begun keeps its word, whichever place answers", async () => {
    const { list, save } = await shareEverywhere(["otter"]);
    let reply = await play(there, "guess", await start(there, { list }), { letter: "t" });
    await save(here, ["otter", "mole"]);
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
    const { list, save } = await shareEverywhere(["mole", "otter"]);
    const finished = ["MOLE"];
    await save(here, ["mole", "otter", "heron"]);
    finished.push(await wordDealt(there, { list, finished }));
    expect((await start(there, { list, finished })).params.reason).toBe("all_finished");

    there.catchUp();
    const last = await start(there, { list, finished });
    expect(last.game.deck).toEqual({ position: 3, size: 3 });
    expect([...finished, await answerTo(here, last)]).toEqual(["MOLE", "OTTER", "HERON"]);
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
  test("is refused in a place that has not heard of the save before it", async () => {
    const { revision, save, wordsAt } = await shareEverywhere(["otter"]);
    expect((await save(here, ["otter", "heron"], revision)).http).toBe(200);
    expect(await save(there, ["otter", "mole"], revision)).toMatchObject({ http: 409, code: "edit_conflict" });
    expect(await wordsAt(there)).toEqual(["otter", "heron"]);
  });

  test("is never lost once it is acknowledged, though four editors in two places race", async () => {
    const { list, ownerKey, save } = await shareEverywhere(["otter"]);
    let conflicts = 0;
    async function add(place, word) {
      for (;;) {
        const response = await place.fetch(`/api/v1/lists/${list}/words`, {
          headers: { Authorization: `Bearer ${ownerKey}` },
        });
        const { words } = await response.json();
        const { http } = await save(place, [...words, word], JSON.parse(response.headers.get("ETag")));
        if (http === 200) return;
        expect(http).toBe(409);
        conflicts++;
      }
    }
    const added = [..."abcd"].map((first) => [..."vwxyz"].map((second) => first + second));
    await Promise.all(
      added.map(async (words, at) => {
        for (const word of words) await add(at % 2 ? here : there, word);
      }),
    );
    there.catchUp();
    expect([(await start(there, { list })).game.deck.size, conflicts > 0]).toEqual([21, true]);
  });
});

describe("after a deletion", () => {
  test("the other place plays the list until both KV and its cache have caught up", async () => {
    const { list, remove } = await shareEverywhere(["otter"]);
    await remove(here);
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

  test("a save in a place that has not heard of it does not bring the list back", async () => {
    const { list, revision, save, remove } = await shareEverywhere(["otter"]);
    await remove(here);
    for (const known of [revision, undefined]) expect(await save(there, ["heron"], known)).toMatchObject(NOT_FOUND);
    there.catchUp();
    expect(await start(there, { list })).toMatchObject(NOT_FOUND);
  });
});
