import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import { client, expectRefusal } from "../../support/api.ts";
import { insideRoom, NOTHING, openRoom, platformError, roomAt, roomsWith, storedIn } from "../../support/rooms.ts";

const WORDS = { words: ["otter", "utter"] };
const QUOTA = "Exceeded allowed rows written in Durable Objects free tier.";
const DAY = 86_400_000;

afterEach(() => vi.useRealTimers());

test("a restart of the object loses nothing that was answered", async () => {
  const { join, host, results } = await openRoom(WORDS);
  const [fox, owl] = [await join("Fox"), await join("Owl")];
  for (const move of [{ giveUp: true }, { next: true }, { letter: "t" }]) await fox.move(move);
  await host("PATCH", "/players/2", { name: "Mole", removed: true });
  await host("PATCH", "", { status: "locked" });
  const before = [(await results()).text, (await fox.look()).text];

  await abortAllDurableObjects();
  expect([(await results()).text, (await fox.look()).text]).toEqual(before);
  expectRefusal(await owl.look(), 403, "not_player");
  expect(await fox.move({ letter: "e" })).toMatchObject({ applied: true, game: { mask: "-TTE-" } });
});

test("a deploy closes the socket, and a new one has what was played meanwhile", async () => {
  const { join, watch } = await openRoom(WORDS);
  const pupil = await join("Fox");
  const before = await watch();
  await before.hear(1);
  await abortAllDurableObjects();
  expect((await before.hear(2))[1]).toHaveProperty("closed");

  await pupil.move({ letter: "z" });
  const [{ players }] = await (await watch()).hear(1);
  expect(players[0].plays).toContainEqual({ status: "playing", misses: 1, hints: 0 });
});

test("when every first answer is lost on its way to the Worker, each thing still happens once", async () => {
  let calls = 0;
  const lossy = roomsWith(async (call) => {
    const answer = await call();
    if (++calls % 2) throw platformError("Network connection lost.", { retryable: true });
    return answer;
  });
  const { join, host, results } = await openRoom(WORDS, lossy);
  const pupil = await join("Fox");
  expect(await pupil.move({ hint: "letter" })).toMatchObject({ applied: false, seq: 1, game: { misses: 1 } });
  pupil.key = (await host("POST", "/players/1/key")).playerKey;
  expect((await pupil.look()).seq).toBe(1);
  expect((await results()).players).toHaveLength(1);
});

test("a spent quota refuses the move and says so, and the same move counts once the quota is back", async () => {
  const { room, join, host, results } = await openRoom(WORDS);
  const pupil = await join("Fox");
  await pupil.move({ letter: "t" });
  const before = (await results()).text;

  const runSql = (sql) => insideRoom(room.code, (_, { storage }) => void storage.sql.exec(sql));
  for (const table of ["room", "players", "works"]) {
    await runSql(`CREATE TRIGGER full_${table} BEFORE INSERT ON ${table} BEGIN SELECT RAISE(ABORT, '${QUOTA}'); END`);
  }
  const refused = [await pupil.move({ letter: "z" }), (await join("Owl")).seat];
  for (const reply of [...refused, await host("PATCH", "", { status: "closed" })]) {
    expectRefusal(reply, 503, "storage_unavailable", /quota.*00:00 UTC.*kept/);
    expect(reply.params).toEqual({ reason: "rooms_unavailable", cause: "quota" });
  }
  expect((await results()).text).toBe(before);

  await runSql("DROP TRIGGER full_works");
  expect(await pupil.move({ letter: "z" })).toMatchObject({ applied: true, game: { mask: "-TT--", misses: 1 } });
});

test.each([
  ["quota", 1, platformError("Exceeded allowed volume of requests in Durable Objects free tier.", {})],
  ["busy", 1, platformError("Durable Object is overloaded.", { retryable: true, overloaded: true })],
  ["down", 3, platformError("Durable Object reset because its code was updated.", { retryable: true })],
])("a room that cannot be reached names the cause %s, after %i tries", async (cause, tries, error) => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const fault = vi.fn(() => Promise.reject(error));
  const { host, watch } = roomAt({ code: "BBBB-BBBB" }, "key", roomsWith(fault));
  expect(await host("GET")).toMatchObject({ http: 503, params: { reason: "rooms_unavailable", cause } });
  expect(fault).toHaveBeenCalledTimes(tries);
  expect(log).toHaveBeenLastCalledWith(`rooms_unavailable (${cause}) in GET /api/v1/rooms/:code`);
  expect(await (await watch()).hear(1)).toEqual([{ closed: 4503, reason: "rooms_unavailable" }]);
});

test("a code that is taken is not handed out again", async () => {
  const first = await openRoom(WORDS);
  const asked = [];
  const getByName = (code) => env.ROOMS.getByName(asked.push(code) === 1 ? first.room.code : code);
  const second = await openRoom({ words: ["mole"] }, client({ ROOMS: { getByName } }));
  expect([asked.length, second.room.code]).toEqual([2, asked[1]]);
  expect((await first.results()).words).toHaveLength(2);
});

test("a room lasts 30 days to the millisecond, even if its alarm is late", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { room, join } = await openRoom(WORDS);
  const end = Date.now() + 30 * DAY;
  const pupil = await join("Fox");
  expect([Date.parse(room.expires), (await storedIn(room.code)).alarm]).toEqual([
    end,
    end - (end % DAY) + DAY + 5 * 60_000,
  ]);

  vi.setSystemTime(end - 1);
  expect((await pupil.move({ letter: "t" })).applied).toBe(true);
  vi.setSystemTime(end);
  expectRefusal(await pupil.move({ letter: "e" }), 404, "room_not_found", /ends after 30 days/);
  expect(await storedIn(room.code)).toEqual(NOTHING);
});

test.each([
  ["The alarm", ({ room }) => runDurableObjectAlarm(env.ROOMS.getByName(room.code))],
  ["Deleting", ({ host }) => host("DELETE")],
])("%s erases the room and its names, and tells the host", async (_, erase) => {
  const opened = await openRoom(WORDS);
  const pupil = await opened.join("Fox");
  const { hear } = await opened.watch();
  await erase(opened);
  expect(await storedIn(opened.room.code)).toEqual(NOTHING);
  expect((await hear(2))[1]).toEqual({ closed: 4404, reason: "room_not_found" });
  expectRefusal(await pupil.look(), 404, "room_not_found");
});

test("an alarm that fails sets another, however often", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { room } = await openRoom(WORDS);
  const erase = await insideRoom(room.code, (_, { storage }) => {
    return vi.spyOn(storage, "deleteAll").mockRejectedValue(new Error("down"));
  });
  for (let tries = 0; tries < 8; tries++)
    expect(await runDurableObjectAlarm(env.ROOMS.getByName(room.code))).toBe(true);
  expect(erase).toHaveBeenCalledTimes(8);
  erase.mockRestore();
  await runDurableObjectAlarm(env.ROOMS.getByName(room.code));
  expect(await storedIn(room.code)).toEqual(NOTHING);
});

test("without the binding, rooms say why, every reply says so, and games play", async () => {
  const api = client({ ROOMS: undefined });
  for (const reply of [await api.post("/rooms", WORDS), await api.call("GET", "/rooms/BBBB-BBBB")]) {
    expectRefusal(reply, 503, "not_configured", /ROOMS binding/);
  }
  expect(await (await roomAt({ code: "BBBB-BBBB" }, "key", api).watch()).hear(1)).toMatchObject([{ closed: 4503 }]);
  const started = await api.start();
  expect([started.http, started.headers.get("Hangword-Rooms")]).toEqual([201, "off"]);
  expect((await client().start()).headers.has("Hangword-Rooms")).toBe(false);
});
