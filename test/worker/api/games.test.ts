import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { client, expectRefusal, failing, kvWith } from "../../support/api.ts";

const { call, post, start, guess, view, giveUp, answer, share } = client();

test("no body starts Hangman from the English list", async () => {
  const { http, game, headers } = await start();
  expect(http).toBe(201);
  expect(game).toMatchObject({
    mode: "hangman",
    maxMisses: 7,
    list: { id: "english" },
    deck: { position: 1 },
    answer: null,
  });
  expect(Object.fromEntries(headers)).toMatchObject({
    "access-control-allow-origin": "*",
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
  });
});

test("a guess answers with the whole game and its outcome, and can be retried", async () => {
  const started = await start({ words: ["loot"] });
  const { game, outcome } = await guess(await guess(started, "z"), "o");
  expect(game).toEqual({
    ...{ mode: "hangman", status: "playing", turn: "any", mask: "-OO-", slots: [null, "O", "O", null] },
    ...{ guessed: ["Z", "O"], wrongLetters: ["Z"], wrongWords: [], misses: 1, maxMisses: 7, guessCount: 2 },
    ...{ alphabet: [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"], language: "en", list: null, deck: { position: 1, size: 1 } },
    ...{ spelling: [null, "o", "o", null], direction: "ltr", keyLayout: ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"] },
    ...{
      daily: null,
      hasClue: false,
      clue: null,
      clueLanguage: null,
      hintsUsed: 0,
      candidates: null,
      dodged: [],
      answer: null,
    },
    ...{ prompt: null, signs: [], marks: null, tiles: null, otherAnswers: [] },
    moves: [
      { kind: "miss", guess: "Z" },
      { kind: "hit", guess: "O" },
    ],
  });
  expect(outcome).toEqual({ kind: "hit", guess: "O", occurrences: 2, message: "Yes, O is there twice." });
  expect((await guess(started, "z")).game).toEqual((await guess(started, "z")).game);
});

test.each(["'", '"', " - ", "…"])("in Guess the Word, %j is no pass", async (word) => {
  const begun = await guess(await start({ mode: "guess-the-word", words: ["loot"] }), "o");
  expectRefusal(await guess(begun, { word }), 422, "empty_guess");
  expect((await guess(begun, { word: " " })).outcome.kind).toBe("pass");
});

test("a guess reads no KV, and a game writes none", async () => {
  const [get, put] = [vi.fn(), vi.fn()];
  const started = await client({ WORDS: kvWith({ put }) }).start({ list: "food" });
  expect((await client({ WORDS: kvWith({ get, put }) }).guess(started, "e")).http).toBe(200);
  expect([get.mock.calls, put.mock.calls]).toEqual([[], []]);
});

test.each([
  ["{", /JSON object/],
  ["[]", /JSON object/],
  [{ maxmisses: 3 }, /"maxmisses" is not a known field/],
  [{ mode: "chess" }, /"mode" must be one of: hangman/],
  [{ words: [{ word: "cat", hint: "x" }] }, /"words.0.hint" is not a known field/],
  [{ words: [3] }, /"words.0" must be a string/],
  [{ words: ["cat"], language: "English language" }, /"language" must be a language tag/],
  [{ daily: "2026-02-30" }, /real date/],
  [{ words: ["cat"], list: "food" }, /not both/],
  [{ language: "fr" }, /only with "words"/],
  [{ mode: "evil", words: ["cat"] }, /Evil mode needs/],
  [{ mode: "guess-the-word", maxMisses: 3 }, /no "maxMisses"/],
  ...[{ mode: "evil" }, { words: ["cat"] }, { difficulty: "easy" }, { previous: "x" }].map((other) => [
    { daily: "2026-01-01", ...other },
    /"daily" does not go/,
  ]),
])("%j is an invalid request", async (body, detail) => {
  expectRefusal(await start(body), 400, "invalid_request", detail);
});

test("checks run in order: shape, token, game over, turn, the guess", async () => {
  const playing = await start({ mode: "guess-the-word", words: ["bag"] });
  expectRefusal(await post("/games/guess", { token: "x", letter: "a", word: "a" }), 400, "invalid_request");
  expectRefusal(await post("/games/guess", { letter: "a" }), 400, "invalid_request", /"token" is missing/);
  expectRefusal(await guess({ token: "x" }, ""), 400, "invalid_token");
  expectRefusal(await guess(await giveUp(playing), { word: "" }), 409, "game_over");
  expectRefusal(await guess(await guess(playing, "a"), ""), 409, "wrong_turn");
  expectRefusal(await guess(playing, ""), 422, "empty_guess");
  expectRefusal(await start({ list: "none", previous: "x" }), 400, "invalid_token");
});

test("an unplayable word is refused by its position", async () => {
  expectRefusal(await start({ words: ["cat", "123"] }), 422, "no_words", /Entry 2.*no letters/);
  expectRefusal(await start({ words: [] }), 422, "no_words");
});

test("a refusal carries the facts that its sentence was made from", async () => {
  const playing = await start({ words: ["cat"] });
  const replies = [await start({ words: ["cat", "123"] }), await guess(playing, "+"), await start({ colour: 1 })];
  expect(replies.map(({ params }) => params)).toEqual([
    { reason: "unplayable_entry", position: 2, fault: "no_letters" },
    { reason: "not_a_letter", guess: "+" },
    { reason: "unknown_field", field: "colour" },
  ]);
});

test("unknown routes and methods are refused, and a preflight is allowed", async () => {
  expectRefusal(await call("GET", "/nothing"), 404, "not_found");
  for (const [method, path, allowed] of [
    ["GET", "/games", "POST"],
    ["GET", "/games/hint", "POST"],
    ["GET", "/lists/preview", "POST"],
    ["PUT", "/lists", "GET, POST"],
    ["PATCH", "/lists/food", "GET, PUT, DELETE"],
    ["POST", "/health", "GET"],
  ]) {
    const reply = await call(method, path);
    expectRefusal(reply, 405, "method_not_allowed");
    expect(reply.headers.get("Allow")).toBe(allowed);
  }
  const asking = { Origin: "https://elsewhere.test", "Access-Control-Request-Headers": "authorization" };
  const { http, headers } = await call("OPTIONS", "/lists/x", undefined, asking);
  expect([http, headers.get("Access-Control-Allow-Origin"), headers.get("Access-Control-Allow-Headers")]).toEqual([
    204,
    "*",
    "authorization",
  ]);
});

test("a rematch keeps its deck through a change of mode, order or clues, but not of difficulty", async () => {
  const words = ["ant", "bee", "cow", "dog", "eel", "fox"];
  const { token: previous } = await start({ words });
  const reworded = words.toReversed().map((word) => ({ word, clue: "a creature" }));
  expect((await start({ words: reworded, mode: "guess-the-word", previous })).game.deck).toEqual({
    position: 2,
    size: 6,
  });
  expect((await start({ words, difficulty: "hard", previous })).game.deck).toEqual({ position: 1, size: 2 });
});

test("the difficulties share out a list, and an empty third means all of it", async () => {
  const words = ["jazz", "stone", "toasted"];
  const answers = (words) => Promise.all(["easy", "medium", "hard"].map((difficulty) => answer({ words, difficulty })));
  expect(await answers(words)).toEqual(["TOASTED", "STONE", "JAZZ"]);
  expect(await answers(["owl"])).toEqual(["OWL", "OWL", "OWL"]);
});

describe("the daily word", () => {
  test("is different on each of 365 dates, and carries no deck", async () => {
    const dates = Array.from({ length: 365 }, (_, day) =>
      new Date(Date.UTC(2025, 5, 1 + day)).toISOString().slice(0, 10),
    );
    const answers = [];
    for (const daily of dates) answers.push(await answer({ daily }));
    expect(new Set(answers).size).toBe(365);
    expect((await start({ daily: dates[0] })).game).toMatchObject({ daily: dates[0], deck: null });
  });

  test("follows the lowest secret", async () => {
    const week = ({ answer }) => Promise.all([1, 2, 3].map((day) => answer({ daily: `2026-01-0${day}` })));
    const other = "another secret, also long enough to use";
    expect(await week(client({ TOKEN_SECRET_2: other }))).toEqual(await week(client()));
    expect(await week(client({ TOKEN_SECRET: other }))).not.toEqual(await week(client()));
  });

  test("is refused for a date that has not begun", async () => {
    expectRefusal(await start({ daily: "2999-01-01" }), 422, "future_date");
  });
});

describe("evil mode", () => {
  test("has seven misses, no deck and a fair length", async () => {
    for (let round = 0; round < 10; round++) {
      const { game } = await start({ mode: "evil" });
      expect(game).toMatchObject({ maxMisses: 7, deck: null, mask: expect.stringMatching(/^-{6,8}$/) });
    }
  });

  test("says how many words fit from the start, and other modes do not", async () => {
    const { id: list } = await share("cat\ndog\nhog");
    const started = await start({ mode: "evil", list });
    const dodged = await guess(started, { word: "dog" });
    expect([started, dodged, await view(dodged), await start({ list })].map(({ game }) => game.candidates)).toEqual([
      3,
      2,
      2,
      null,
    ]);
    expect((await giveUp(dodged)).game.dodged).toEqual([{ word: "DOG", spelling: "dog", guess: "DOG" }]);
  });

  test("never ends on the last game's word", async () => {
    const { id: list } = await share("cat\ncot\ncut");
    for (let round = 0; round < 30; round++) {
      const last = await giveUp(await start({ mode: "evil", list }));
      const next = await guess(await start({ mode: "evil", list, previous: last.token }), "c");
      expect((await giveUp(next)).game.answer).not.toBe(last.game.answer);
    }
  });

  test("dodges only among the words of its difficulty", async () => {
    const { id: list } = await share("jazz\nfuzz\ntree\nrest\nsire\nties");
    expect((await start({ mode: "evil", list, difficulty: "hard" })).game.candidates).toBe(2);
  });

  test("begins with a rival, at another length or difficulty if need be", async () => {
    const { id: few } = await share("badger\nwalrus cub\ncat\ndog");
    for (const list of ["animals", "first-words", few]) {
      for (let deal = 0; deal < 20; deal++) {
        expect((await start({ mode: "evil", list, difficulty: "hard" })).game.candidates).toBeGreaterThan(1);
      }
    }
    expect((await start({ mode: "evil", list: (await share("cat\notter")).id })).game.candidates).toBe(1);
  });

  test("dodges within its list, and stays put once the list is changed or gone", async () => {
    const { id, path, owner } = await share("cat\ndog");
    const started = await start({ mode: "evil", list: id });
    const kinds = () => Promise.all(["cat", "dog"].map(async (word) => (await guess(started, { word })).outcome.kind));
    expect(await kinds()).toEqual(["wrong-word", "wrong-word"]);
    await call("PUT", path, "owl\nfox", owner);
    expect(await kinds()).toContain("right-word");
    await call("DELETE", path, undefined, owner);
    expect(await kinds()).toContain("right-word");
    expect((await client({ WORDS: kvWith({ get: failing("down") }) }).guess(started, "z")).http).toBe(200);
  });
});

test("an unexpected error is logged without what it quotes", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const { token } = await start({ words: ["zeppelin"] });
  const { id, path, owner, ownerKey } = await share("zeppelin");
  const secrets = `${token}\n    at ${ownerKey} ZEPPELIN ${env.TOKEN_SECRET}`;
  vi.spyOn(crypto.subtle, "encrypt").mockRejectedValueOnce(new TypeError(secrets));
  vi.spyOn(crypto.subtle, "digest").mockRejectedValueOnce(new TypeError(secrets));

  const replies = [await guess({ token }, { word: "zeppelin" }), await call("DELETE", path, undefined, owner)];
  for (const reply of replies) expectRefusal(reply, 500, "internal_error");
  const logged = log.mock.calls.join("\n");
  expect(logged).toMatch(/TypeError in POST \/api\/v1\/games\/guess\n\s+at /);
  for (const secret of [token, ownerKey, id, "ZEPPELIN", env.TOKEN_SECRET])
    expect(logged + replies[0].text).not.toContain(secret);
  vi.restoreAllMocks();
});

test('"clue" shows the clue from the start, as one hint', async () => {
  const start = (options) => call("POST", "/games", { clue: "shown", ...options });
  expect((await start({ words: [{ word: "cat", clue: "🐱" }] })).game).toMatchObject({
    clue: "🐱",
    hintsUsed: 1,
    mask: "---",
  });
  expect((await start({ words: ["cat"] })).game).toMatchObject({ clue: null, hintsUsed: 0 });
  expect(await start({ mode: "evil" })).toMatchObject({ code: "invalid_request" });
  expect((await call("POST", "/games", { list: "first-words" })).game).toMatchObject({ hasClue: true, clue: null });
});

test.each([
  ["GET", "/lists/preview", "POST"],
  ["PATCH", "/lists/preview", "POST"],
  ["POST", "/lists/:id", "GET, PUT, DELETE"],
  ["GET", "/*", null],
])("%s %s is refused with Allow: %s", async (method, path, allowed) => {
  const { http, headers } = await client().call(method, path);
  expect([http, headers.get("Allow")]).toEqual([allowed ? 405 : 404, allowed]);
});
