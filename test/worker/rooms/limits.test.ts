import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { client, expectRefusal } from "../../support/api.ts";
import { madeUpWords } from "../../support/games.ts";
import { NOTHING, newPlayerKey, openRoom, roomAt, storedIn } from "../../support/rooms.ts";

const api = client();
const WORDS = { words: ["otter"] };

test("a room holds 200 pupils, and up to 200 more that were removed", async () => {
  const { join, host } = await openRoom(WORDS);
  const remove = (id, removed = true) => host("PATCH", `/players/${id}`, { removed });
  for (let id = 1; id <= 200; id++) expect((await join(`Pupil ${id}`)).seat.http).toBe(201);
  expectRefusal((await join("One more")).seat, 409, "room_full", /200/);
  expect((await remove(200, false)).http).toBe(200);

  for (let id = 201; id <= 400; id++) {
    await remove(id - 200);
    expect((await join(`Pupil ${id}`)).seat.http).toBe(201);
  }
  expectRefusal(await remove(1, false), 409, "room_full");
  await remove(400);
  expectRefusal((await join("One more")).seat, 409, "room_full");
  expect((await remove(1, false)).http).toBe(200);
});

test("a room has up to 20 words, or up to 100 if asked, and none twice", async () => {
  const sizeOf = async (count, size?) => {
    const { words } = await (await openRoom({ words: madeUpWords(count), size })).results();
    return new Set(words.map(({ word }) => word)).size;
  };
  const sizes = [await sizeOf(20), await sizeOf(21), await sizeOf(101, 100), await sizeOf(3, 4), await sizeOf(3, 1)];
  expect(sizes).toEqual([20, 20, 100, 3, 1]);
  expect(await sizeOf(1000)).toBe(20);
  expectRefusal(await api.post("/rooms", { words: madeUpWords(1001) }), 413, "too_large");
  expectRefusal(await api.post("/rooms", { words: [] }), 422, "no_words");
});

test.each([
  ["size", [1, 100], [0, 101, 1.5]],
  ["maxMisses", [1, 26], [0, 27]],
  ["title", ["t".repeat(80)], ["t".repeat(81)]],
  ["clue", ["never"], ["always"]],
])("%s has its bounds", async (field, within, beyond) => {
  for (const value of within) expect((await api.post("/rooms", { ...WORDS, [field]: value })).http).toBe(201);
  for (const value of beyond) {
    expectRefusal(await api.post("/rooms", { ...WORDS, [field]: value }), 400, "invalid_request", new RegExp(field));
  }
});

test("a name has 1 to 24 graphemes, in at most 600 bytes, and can be seen", async () => {
  const { join } = await openRoom(WORDS);
  const family = "👨‍👩‍👧‍👦";
  for (const name of ["a", "a".repeat(24), family.repeat(24), "ညှို့"]) {
    expect((await join(name)).seat.player.name).toBe(name);
  }
  expect((await join(`x${"\u0301".repeat(100)}`)).seat.player.name).toBe(`x${"\u0301".repeat(6)}`);
  for (const name of ["a".repeat(25), `${family.repeat(24)}\u0301`, "", " \t", "\u3164", "\u200d\u2800", "\u0301"]) {
    expectRefusal((await join(name)).seat, 400, "invalid_request", /name/);
  }
});

test("a pupil's key has 22 to 200 URL-safe characters", async () => {
  const { join } = await openRoom(WORDS);
  for (const length of [22, 200]) expect((await join(`Fox ${length}`, "k".repeat(length))).seat.http).toBe(201);
  for (const key of ["k".repeat(21), "k".repeat(201), "+".repeat(22)]) {
    expectRefusal((await join("Fox", key)).seat, 403, "not_player", /22 to 200/);
  }
});

test("a room keeps 20 sockets, and the oldest gives way to one more", async () => {
  const { watch, join } = await openRoom(WORDS);
  const sockets = [];
  for (let count = 0; count < 20; count++) {
    sockets.push(await watch());
    await scheduler.wait(2);
  }
  await join("Fox");
  sockets.push(await watch());
  await join("Owl");
  const [oldest, next] = await Promise.all(sockets.slice(0, 2).map(({ hear }) => hear(3)));
  expect(oldest.slice(1)).toMatchObject([{ player: { name: "Fox" } }, { closed: 4429 }]);
  expect(next.slice(1)).toMatchObject([{ player: { name: "Fox" } }, { player: { name: "Owl" } }]);
});

test("a wrong code leaves nothing stored, on any route", async () => {
  for (const code of ["BBBB-BBBB", "nonsense"]) {
    const { host, join, watch } = roomAt({ code }, newPlayerKey());
    const pupil = await join("Fox");
    const replies = [
      ...[pupil.seat, await pupil.look(), await pupil.move({ seq: 0, letter: "a" }), await host("GET")],
      ...[await host("GET", "/results"), await host("GET", "/results.csv"), await host("POST", "/players/1/key")],
      ...[await host("PATCH", "", { status: "open" }), await host("PATCH", "/players/1", { removed: true })],
      await host("DELETE"),
    ];
    for (const reply of replies) expectRefusal(reply, 404, "room_not_found");
    expect(await (await watch()).hear(1)).toMatchObject([{ closed: 4404 }]);
    expect(await storedIn(code)).toEqual(NOTHING);
  }
});

test("making a room counts as a list write, and joining and playing do not", async () => {
  let count = 0;
  const LIST_WRITES = { limit: async () => ({ success: ++count <= 1 }) };
  const limited = client({ LIST_WRITES });
  const { join, host } = await openRoom(WORDS, limited);
  expect((await (await join("Fox")).move({ letter: "t" })).applied).toBe(true);
  expect([(await host("PATCH", "", { status: "locked" })).http, count]).toEqual([200, 1]);
  expectRefusal(await limited.post("/rooms", WORDS), 429, "rate_limited", /rooms/);
});

test("with sharing off no room is made, and those that exist go on", async () => {
  const { room, hostKey } = await openRoom(WORDS);
  const off = client({ SHARING: "off" });
  expectRefusal(await off.post("/rooms", WORDS), 403, "sharing_disabled", /rooms/);
  expect((await roomAt(room, hostKey, off).join("Fox")).seat.http).toBe(201);
});

test("a jurisdiction is asked for only when one is set", async () => {
  // The local runtime has no jurisdictions.
  const asked = [];
  const ROOMS = { jurisdiction: (name) => asked.push(name) && env.ROOMS };
  await openRoom(WORDS, client({ ROOMS, ROOMS_JURISDICTION: "eu" }));
  expect(new Set(asked)).toEqual(new Set(["eu"]));
});
