import { beforeAll, expect, test, vi } from "vitest";
import v1 from "../../fixtures/v1/room.json";
import { expectRefusal } from "../../support/api.ts";
import { insideRoom, roomAt, storedIn } from "../../support/rooms.ts";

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
  const newer = v1.sql.map((statement) => statement.replace('"version":1', '"version":2'));
  const { host } = await restore("CCCC-CCCC", newer);
  const before = await storedIn("CCCC-CCCC");
  expectRefusal(await host("PATCH", "", { status: "open" }), 503, "storage_unavailable", /newer version/);
  expect(await storedIn("CCCC-CCCC")).toEqual(before);
});
