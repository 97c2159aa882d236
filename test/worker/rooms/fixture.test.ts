import { abortAllDurableObjects } from "cloudflare:test";
import { beforeAll, expect, test, vi } from "vitest";
import v1 from "../../fixtures/v1/room.json";
import v2 from "../../fixtures/v2/room.json";
import { expectRefusal } from "../../support/api.ts";
import { insideRoom, newPlayerKey, roomAt, storedIn } from "../../support/rooms.ts";

beforeAll(() => vi.useFakeTimers({ toFake: ["Date"], now: new Date(v1.madeAt) }));

async function restore(code, statements) {
  await insideRoom(code, (_, { storage }) => void storage.sql.exec(statements.join("\n")));
  return roomAt({ code }, v1.hostKey);
}

test("a version 1 room opens whole, and plays on", async () => {
  const { results, send, host } = await restore(v1.code, v1.sql);
  expect(await results()).toMatchObject(v1.results);
  const seat = { ...v1.seat, game: { ...v1.seat.game, clue: "a ____" } };
  expect(await send(v1.playerKey, "GET", "/players/me")).toMatchObject(seat);

  const { game } = await send(v1.playerKey, "POST", "/moves", { seq: v1.seat.seq, giveUp: true });
  const { word } = v1.results.words.find(({ clue }) => clue === v1.seat.game.clue);
  expect(game).toMatchObject({ status: "lost", answer: word.toUpperCase() });
  expect((await host("PATCH", "/players/2", { removed: false })).player.plays).toEqual(v1.results.players[1].plays);
});

test("a room from a newer version is refused, and left as it is", async () => {
  const newer = v1.sql.map((statement) => statement.replace('"version":1', '"version":3'));
  const { host } = await restore("CCCC-CCCC", newer);
  const before = await storedIn("CCCC-CCCC");
  expectRefusal(await host("PATCH", "", { status: "open" }), 503, "storage_unavailable", /newer version/);
  expect(await storedIn("CCCC-CCCC")).toEqual(before);
});

test("it has become a class with one task, whose pupils have passes and keep their date", async () => {
  const { host, send } = await restore("DDDD-DDDD", v1.sql);
  const { tasks, players, room } = await host("GET", "/overview");
  expect(tasks).toMatchObject([
    { id: 1, activity: "hangman", title: "La rivière", size: 3, setOn: v1.madeAt.slice(0, 10) },
  ]);
  expect([room.expires, players[0].grades[0].done]).toEqual([v1.results.room.expires, v1.seat.results.length]);
  await abortAllDurableObjects();
  const [{ pass }] = (await host("GET", "/register")).players;
  expect(await send(newPlayerKey(), "POST", "/players", { pass })).toMatchObject({
    seq: v1.seat.seq,
    player: v1.seat.player,
  });
});

test("a version 2 class opens whole", async () => {
  await insideRoom(v2.code, (_, { storage }) => void storage.sql.exec(v2.sql.join("\n")));
  const { host, send } = roomAt(v2, v2.hostKey);
  expect(await host("GET", "/players/1")).toMatchObject(v2.report);
  for (const seat of v2.seats)
    expect(await send(v2.playerKey, "GET", `/players/me?task=${seat.task.id}`)).toMatchObject(seat);
});
