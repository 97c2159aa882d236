import fc from "fast-check";
import { expect, test } from "vitest";
import { client, expectRefusal } from "../../support/api.ts";
import { newPlayerKey, openRoom, storedIn } from "../../support/rooms.ts";

const api = client();
const OTTER = { word: "otter", clue: "It swims" };

test("a room is made from words, a shipped list or a shared one, and outlives the list", async () => {
  const own = await openRoom({ words: ["loutre", "héron"], language: "fr", title: " La  rivière ", maxMisses: 9 });
  expect(own.room).toEqual({
    code: expect.stringMatching(/^[B-Z3-9]{4}-[B-Z3-9]{4}$/),
    ...{ title: "La rivière", language: "fr", size: 2, maxMisses: 9, status: "open" },
    expires: expect.any(String),
  });
  expect((await openRoom({ list: "animals" })).room).toMatchObject({ title: "Animals", size: 20, maxMisses: 7 });
  expect((await openRoom()).room).toMatchObject({ title: "English", size: 20 });

  const list = await api.share("otter\tIt swims\nmole\nheron");
  const shared = await openRoom({ list: list.id, ownerKey: list.ownerKey });
  await api.call("DELETE", list.path, undefined, list.owner);
  expect((await shared.results()).words).toEqual([OTTER, { word: "mole", clue: null }, { word: "heron", clue: null }]);
  expectRefusal(await api.post("/rooms", { list: list.id }), 404, "list_not_found");
  expectRefusal(await api.post("/rooms", { list: "food", words: ["a"] }), 400, "invalid_request", /not both/);
});

test("a pupil plays each word once, and the results follow the teacher's order", async () => {
  const { join, results } = await openRoom({ words: ["ab", "abc", "abcd"] });
  const pupil = await join("Fox");
  expect((await results()).players).toEqual([{ id: 1, name: "Fox", removed: false, plays: [null, null, null] }]);

  const movesFor = { 2: [{ letter: "z" }, { word: "ab" }], 3: [{ hint: "letter" }, { giveUp: true }] };
  for (const position of [1, 2, 3]) {
    const { game } = pupil.seat;
    expect(game).toMatchObject({ deck: { position, size: 3 }, list: null, answer: null });
    expectRefusal(await pupil.move({ next: true }), 409, "wrong_turn");
    for (const move of movesFor[game.slots.length] ?? [{ word: "abcd" }]) await pupil.move(move);
    expectRefusal(await pupil.move({ letter: "q" }), 409, "game_over");
    expect(pupil.seat.results).toHaveLength(position);
    if (position < 3) await pupil.move({ next: true });
  }
  expectRefusal(await pupil.move({ next: true }), 409, "game_over", /last word/);
  expect(pupil.seat.results).toContainEqual({ word: "ABC", spelling: "abc", clue: null, won: false, misses: 1 });
  expect((await results()).players[0].plays).toEqual([
    { status: "won", misses: 1, hints: 0 },
    { status: "lost", misses: 1, hints: 1 },
    { status: "won", misses: 0, hints: 0 },
  ]);
});

test("pupils get the words in orders of their own", async () => {
  const { join } = await openRoom({ list: "animals", size: 100 });
  const pupils = await Promise.all([..."abcdefgh"].map((name) => join(name)));
  expect(new Set(pupils.map(({ seat }) => seat.game.clue)).size).toBeGreaterThan(1);
});

test("a guess has its outcome, and a repeat or a refusal is not counted", async () => {
  const pupil = await (await openRoom({ words: [OTTER] })).join("Fox");
  expect(await pupil.move({ letter: "t" })).toMatchObject({
    ...{ applied: true, seq: 1, game: { mask: "-TT--" } },
    outcome: { kind: "hit", guess: "T", occurrences: 2, message: "Yes, T is there twice." },
  });
  expect(await pupil.move({ letter: "T" })).toMatchObject({ applied: true, seq: 1, outcome: { kind: "repeat" } });
  expectRefusal(await pupil.move({ letter: "7" }), 422, "not_a_letter");
  for (const move of [{}, { letter: "a", next: true }, { giveUp: false }, { letter: "a", seq: "1" }]) {
    expectRefusal(await pupil.move(move), 400, "invalid_request");
  }
  expect((await pupil.look()).seq).toBe(1);
});

test("a move with an old or a future seq changes nothing, and of ten at once only one counts", async () => {
  const pupil = await (await openRoom({ words: ["badger"] })).join("Fox");
  const replies = await Promise.all([..."zyxwvutsqp"].map((letter) => pupil.move({ letter, seq: 0 })));
  expect(replies.filter(({ applied }) => applied)).toHaveLength(1);
  for (const seq of [-1, 0, 2]) {
    expect(await pupil.move({ giveUp: true, seq })).toMatchObject({ applied: false, seq: 1, game: { misses: 1 } });
  }
});

test.each([
  ["shown", { clue: "It swims", hasClue: true }, { clue: "It swims", hintsUsed: 0 }],
  ["asked", { clue: null, hasClue: true }, { clue: "It swims", hintsUsed: 1 }],
  ["never", { clue: null, hasClue: false }, { clue: null, hintsUsed: 0 }],
])("the clue can be %s", async (clue, atFirst, afterAsking) => {
  const { join, results } = await openRoom({ words: [OTTER], clue });
  const pupil = await join("Fox");
  expect(pupil.seat.game).toMatchObject(atFirst);
  expect((await pupil.move({ hint: "clue" })).http).toBe(clue === "never" ? 409 : 200);
  expect((await pupil.look()).game).toMatchObject(afterAsking);
  expect((await pupil.move({ giveUp: true })).text.includes("swims")).toBe(clue !== "never");
  expect((await results()).words).toEqual([OTTER]);
});

test("no reply to a pupil holds a word that she has not finished, its clue, or another's name", async () => {
  const words = ["zyxwv", "xyzzy", "wyvxz"].map((word, at) => ({ word, clue: `secret ${at}` }));
  const { join, send, host } = await openRoom({ words, clue: "asked", maxMisses: 3 });
  const scout = await join("Scout");
  await scout.move({ giveUp: true });
  const move = fc.oneof(
    { weight: 6, arbitrary: fc.record({ letter: fc.constantFrom(..."abxyzwv7", "") }) },
    { weight: 1, arbitrary: fc.constantFrom({ word: "cat" }, { hint: "letter" }, { giveUp: true }) },
    { weight: 3, arbitrary: fc.constantFrom({ next: true }, { next: true }, { next: true, seq: 0 }) },
  );

  let wordsFinished = 0;
  async function holds(moves) {
    const pupil = await join(newPlayerKey().slice(0, 20));
    for (const body of moves) {
      const replies = [await pupil.move(body), await pupil.look(), await send(pupil.key, "GET", "")];
      const text = replies.map((reply) => reply.text.toLowerCase()).join();
      const { plays } = (await host("GET", "/results")).players.at(-1);
      const unfinished = words.filter((_, at) => (plays[at]?.status ?? "playing") === "playing");
      for (const secret of ["scout", ...unfinished.flatMap(Object.values)]) expect(text).not.toContain(secret);
      wordsFinished = Math.max(wordsFinished, words.length - unfinished.length);
    }
  }
  await fc.assert(fc.asyncProperty(fc.array(move, { minLength: 10, maxLength: 25 }), holds), { numRuns: 12 });
  expect(wordsFinished).toBeGreaterThan(1);
});

test("no key and no address is stored, nor the guesses in earlier words", async () => {
  const { room, hostKey, path } = await openRoom({ words: ["otter", "heron"] });
  const key = newPlayerKey();
  const headers = { Authorization: `Bearer ${key}`, "CF-Connecting-IP": "192.0.2.7" };
  await api.call("POST", `${path}/players`, { name: "Fox" }, headers);
  const moves = [{ word: "walrus" }, { giveUp: true }, { next: true }];
  for (const [seq, move] of moves.entries()) await api.call("POST", `${path}/moves`, { seq, ...move }, headers);

  const stored = JSON.stringify(await storedIn(room.code));
  expect(stored).toContain("Fox");
  for (const secret of [hostKey, key, "192.0.2.7", "WALRUS"]) expect(stored).not.toContain(secret);
});

test("a room keeps its wishes for letters and keys, and has none unless asked", async () => {
  const wishes = { letters: "small", keys: "alphabetical" };
  expect((await openRoom({ list: "animals", ...wishes })).room).toMatchObject(wishes);
  expect((await openRoom({ list: "animals" })).room).not.toHaveProperty("letters");
});
