import { env } from "cloudflare:workers";
import { beforeAll, expect, test, vi } from "vitest";
import beforeTables from "../fixtures/v1/before-tables.json";
import catalogue from "../fixtures/v1/catalogue.json?raw";
import storedList from "../fixtures/v1/list.txt?raw";
import v1 from "../fixtures/v1/server.json";
import evil from "../fixtures/v2/evil.json";
import v2 from "../fixtures/v2/server.json";
import v3 from "../fixtures/v3/server.json";
import { client } from "../support/api.ts";

// A released format's fixtures never change. A later format gets a folder of its own.
const { call, start, guess, view, giveUp, answer } = client({ TOKEN_SECRET: v1.secret });

beforeAll(async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(v1.madeAt) });
  await env.WORDS.put(`shared:${v1.list.id}`, storedList);
  await env.WORDS.put("catalogue", catalogue);
});

const tokens = [v1, v2, v3].flatMap(({ games }, at) =>
  Object.entries(games).map(([name, saved]) => [at + 1, name, saved]),
);

test.each(tokens)("a version %i token opens whole: %s", async (_version, _name, saved) => {
  expect((await view(saved)).game).toMatchObject(saved.game);
  expect(saved.game.answer ?? (await giveUp(saved)).game.answer).toBe(saved.answer);
});

test.each(Object.entries(v3.games))("a version 3 token keeps its author's spelling: %s", async (_, saved) => {
  expect((await giveUp(saved)).game).toMatchObject(saved.givenUp);
});

test("a version 1 token plays on", async () => {
  const { game } = await guess(await guess(v1.games.hangman, "s"), { word: "Eis am Stiel" });
  expect(game).toMatchObject({ status: "won", misses: 3, hintsUsed: 1, guessCount: 5 });
  expect(game.moves.map(({ kind }) => kind)).toEqual(["miss", "letter-hint", "wrong-word", "hit", "right-word"]);
});

test.each([v1, v2])(
  "an evil game from before words were counted gets its count at a guess, and keeps to its replies",
  async ({ games }) => {
    const { game: before } = await view(games.evil);
    expect((await guess(games.evil, "u")).game.candidates).toBeGreaterThan(0);
    for (const order of ["eluigs", "gsiule", "uelgis"]) {
      let reply = games.evil;
      for (const letter of order) if (reply.game.status === "playing") reply = await guess(reply, letter);
      const { answer: word, guessed, wrongLetters, slots } = reply.game;
      expect(guessed.slice(0, before.guessed.length)).toEqual(before.guessed);
      expect(wrongLetters).toEqual(guessed.filter((key) => !word.includes(key)));
      expect(slots.join("")).toBe(word);
    }
  },
);

test("a version 2 token with an evil game's count and slips opens whole", async () => {
  expect((await view(evil.underWay)).game).toMatchObject(evil.underWay.game);
  expect((await giveUp(evil.underWay)).game).toMatchObject(evil.givenUp);
});

test("its deck goes on in the same order", async () => {
  let last = v1.games.hangman;
  for (const word of v1.restOfDeck) {
    last = await giveUp(await start({ list: v1.list.id, previous: last.token }));
    expect(last.game.answer).toBe(word);
  }
});

test("a version 1 list opens whole for its owner, and keeps its daily words", async () => {
  const path = `/lists/${v1.list.id}`;
  expect((await call("GET", path)).list).toMatchObject({ ...v1.list, revision: expect.any(String) });
  expect((await call("GET", `${path}/words`, undefined, { Authorization: `Bearer ${v1.ownerKey}` })).words).toEqual(
    v1.words,
  );
  for (const [daily, word] of Object.entries(v1.daily)) expect(await answer({ list: v1.list.id, daily })).toBe(word);
});

test.each(beforeTables.lists)(
  "a $language list and its game from before that had a table are won with their own keys",
  async (old) => {
    await env.WORDS.put(`shared:${old.id}`, old.stored);
    expect((await view(old.underWay)).game).toMatchObject(old.underWay.game);
    for (const begun of [old.underWay, await start({ list: old.id, maxMisses: 26 })]) {
      const { answer: word } = (await giveUp(begun)).game;
      expect((await guess(begun, { word: word.toLowerCase() })).game.status).toBe("won");
      let reply = begun;
      for (const key of old.underWay.game.alphabet) {
        const next = await guess(reply, key);
        if (next.outcome?.kind === "hit") reply = next;
      }
      expect(reply.game).toMatchObject({ status: "won", alphabet: old.underWay.game.alphabet });
    }
  },
);

test("a version 1 catalogue is read", async () => {
  expect((await call("GET", "/lists")).lists.at(-1)).toEqual({
    id: "week-3",
    title: "Woche 3",
    language: "de",
    size: 6,
  });
});
