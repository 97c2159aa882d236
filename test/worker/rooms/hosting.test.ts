import Papa from "papaparse";
import { expect, test } from "vitest";
import { client, expectRefusal } from "../../support/api.ts";
import { newPlayerKey, openRoom } from "../../support/rooms.ts";

const api = client();
const WORDS = { words: ["otter"] };

test("a code is read in any case, with or without its dash or spaces", async () => {
  const { room } = await openRoom(WORDS);
  const bare = room.code.replace("-", "");
  const wide = bare.replace(/./g, (symbol) => String.fromCharCode(symbol.charCodeAt(0) + 0xfee0));
  for (const typed of [bare.toLowerCase(), [...bare].join(" "), room.code.replace("-", " – "), wide]) {
    expect((await api.call("GET", `/rooms/${encodeURIComponent(typed)}`)).room).toEqual(room);
  }
});

test("the code lets one join, and no more", async () => {
  const { path, join, send, hostKey } = await openRoom(WORDS);
  const { key } = await join("Fox");
  for (const [method, route, body] of [
    ["GET", "/results"],
    ["GET", "/results.csv"],
    ["PATCH", "", { status: "closed" }],
    ["PATCH", "/players/1", { removed: true }],
    ["POST", "/players/1/key"],
    ["DELETE", ""],
  ]) {
    expectRefusal(await api.call(method, path + route, body), 401, "not_owner");
    expectRefusal(await send(key, method, route, body), 403, "not_owner");
  }
  expectRefusal(await api.call("GET", `${path}/players/me`), 401, "not_player");
  expectRefusal(await send(hostKey, "POST", "/moves", { seq: 0, letter: "a" }), 403, "not_player");
  expect((await send(key, "GET", "/players/me")).room.status).toBe("open");
});

test.each([
  ["Blue Fox", " blue  FOX "],
  ["Weiß", "WEISS"],
  ["İpek", "ipek"],
  ["Zoé", "Zoe\u0301"],
  ["Fox", "F\u200dｏx"],
])("%s and %s are one name", async (first, second) => {
  const { join } = await openRoom(WORDS);
  await join(first);
  expectRefusal((await join(second)).seat, 409, "name_taken");
});

test("a late arrival joins a room that is under way, and one that is locked until it opens again", async () => {
  const { join, host } = await openRoom(WORDS);
  const early = await join("Early");
  await early.move({ letter: "t" });
  expect((await join("Late")).seat).toMatchObject({ http: 201, game: { mask: "-----" } });

  await host("PATCH", "", { status: "locked" });
  expectRefusal((await join("Later")).seat, 409, "room_locked");
  expect((await join("Early", early.key)).seat).toMatchObject({ http: 200, game: { mask: "-TT--" } });
  expect((await early.move({ letter: "o" })).applied).toBe(true);
  await host("PATCH", "", { status: "open" });
  expect((await join("Later")).seat.http).toBe(201);
});

test("a closed room takes no move, still confirms the last one, and can open again", async () => {
  const { join, host } = await openRoom(WORDS);
  const pupil = await join("Fox");
  await pupil.move({ letter: "t" });
  await host("PATCH", "", { status: "closed" });
  expectRefusal(await pupil.move({ letter: "o" }), 409, "room_closed");
  expectRefusal((await join("Late")).seat, 409, "room_closed");
  expect(await pupil.move({ letter: "t", seq: 0 })).toMatchObject({ applied: false, game: { mask: "-TT--" } });
  await host("PATCH", "", { status: "open" });
  expect((await pupil.move({ letter: "o" })).game.mask).toBe("OTT--");
});

test("a pupil who is removed by mistake comes back with all that she had", async () => {
  const { join, host } = await openRoom(WORDS);
  const pupil = await join("Fox");
  await pupil.move({ letter: "t" });
  expect((await host("PATCH", "/players/1", { removed: true })).player).toMatchObject({ removed: true });
  for (const reply of [await pupil.look(), await pupil.move({ letter: "o" }), (await join("Owl", pupil.key)).seat]) {
    expectRefusal(reply, 403, "not_player", /removed/);
  }
  expectRefusal((await join("fox")).seat, 409, "name_taken");
  await host("PATCH", "/players/1", { removed: false });
  expect(await pupil.look()).toMatchObject({ seq: 1, game: { mask: "-TT--" } });
});

test("a rude name that is changed stays changed", async () => {
  const { join, host } = await openRoom(WORDS);
  const [pupil] = [await join("Rude"), await join("Owl")];
  expectRefusal(await host("PATCH", "/players/1", { name: "owl" }), 409, "name_taken");
  expectRefusal(await host("PATCH", "/players/1", { name: " " }), 400, "invalid_request");
  expectRefusal(await host("PATCH", "/players/1", {}), 400, "invalid_request");
  expectRefusal(await host("PATCH", "/players/3", { name: "Fox" }), 404, "not_found", /no such pupil/);
  expect((await host("PATCH", "/players/2", { name: "OWL" })).player.name).toBe("OWL");
  await host("PATCH", "/players/1", { approved: true });
  expect((await host("PATCH", "/players/1", { name: "Fox" })).player).toMatchObject({ name: "Fox", approved: true });
  expect((await join("Rude", pupil.key)).seat.player).toMatchObject({ id: 1, name: "Fox" });
});

test("a new key moves a pupil's game, and ends the old one", async () => {
  const { join, host } = await openRoom(WORDS);
  const pupil = await join("Fox");
  await pupil.move({ letter: "t" });
  const { playerKey } = await host("POST", "/players/1/key");
  expectRefusal(await pupil.look(), 403, "not_player", /another device/);
  pupil.key = playerKey;
  expect((await pupil.look()).game.mask).toBe("-TT--");
});

test("the export has a row a pupil, and every name and word stays text", async () => {
  const { room, join, host } = await openRoom({ words: ["-ing"], language: "en" });
  const names = ['Zoë, "Z"', "=1+1", "@x", "007", "a;=1+1"];
  const pupils = [];
  for (const name of names) pupils.push(await join(name));
  for (const move of [{ hint: "letter" }, { word: "ing" }]) await pupils[0].move(move);
  await pupils[1].move({ giveUp: true });
  await pupils[2].move({ letter: "z" });
  await host("PATCH", "/players/4", { removed: true });

  const { text, headers } = await host("GET", "/results.csv");
  expect(headers.get("Content-Type")).toBe("text/csv; charset=utf-8");
  expect(headers.get("Content-Disposition")).toContain(`hangword-${room.code}.csv`);
  expect(text).toMatch(/^\ufeff"Name",.*\r\n"'a;=1\+1",/s);
  expect(Papa.parse(text, { skipEmptyLines: true }).data).toEqual([
    ["Name", "Removed", "Finished", "Solved", "Misses", "Hints", "'-ing"],
    ['Zoë, "Z"', "", "1", "1", "1", "1", "solved, misses: 1, hints: 1"],
    ["'=1+1", "", "1", "0", "0", "0", "not solved, misses: 0"],
    ["'@x", "", "0", "0", "0", "0", "playing, misses: 1"],
    ["'007", "yes", "0", "0", "0", "0", ""],
    ["'a;=1+1", "", "0", "0", "0", "0", ""],
  ]);
});

test("no name in the export can be taken for a number, a date or a truth value", async () => {
  const { join, host } = await openRoom(WORDS);
  const names = ["1e5", "May 4", "TRUE", "#N/A", "٣"];
  for (const name of [...names, "May"]) await join(name);
  const [, ...rows] = Papa.parse((await host("GET", "/results.csv")).text, { skipEmptyLines: true }).data;
  expect(rows.map(([name]) => name)).toEqual([...names.map((name) => `'${name}`), "May"]);
});

test("hiding the names is the room's setting, and leaves its status alone", async () => {
  const { host, results } = await openRoom(WORDS);
  await host("PATCH", "", { status: "locked" });
  await host("PATCH", "", { hidesNames: true });
  expect((await results()).room).toMatchObject({ status: "locked", hidesNames: true });
  expectRefusal(await host("PATCH", "", {}), 400, "invalid_request");
});

test("the socket sends the results, then each change, and says when the room is gone", async () => {
  const { room, join, host, watch, results } = await openRoom(WORDS);
  const pupil = await join("Fox");
  const { headers, hear, socket } = await watch();
  expect(headers.get("Sec-WebSocket-Protocol")).toBe("hangword");
  const first = JSON.parse((await results()).text);
  socket.send("anything");
  socket.send("ping");
  await hear(2);

  await pupil.move({ letter: "z" });
  await join("Owl");
  await host("PATCH", "", { status: "locked" });
  await host("DELETE");
  expect(await hear(6)).toEqual([
    first,
    "pong",
    { player: { id: 1, name: "Fox", removed: false, plays: [{ status: "playing", misses: 1, hints: 0 }] } },
    { player: { id: 2, name: "Owl", removed: false, plays: [null] } },
    { room: { ...room, status: "locked" } },
    { closed: 4404, reason: "room_not_found" },
  ]);
});

test("a socket with the wrong key hears nothing but why", async () => {
  const { path, watch, host } = await openRoom(WORDS);
  expect(await (await watch(newPlayerKey())).hear(1)).toEqual([{ closed: 4403, reason: "wrong_host_key" }]);
  expectRefusal(await host("GET", "/live"), 400, "invalid_request", /WebSocket/);
  expect((await api.call("PUT", path)).headers.get("Allow")).toBe("GET, PATCH, DELETE");
  await host("DELETE");
  expect(await (await watch()).hear(1)).toEqual([{ closed: 4404, reason: "room_not_found" }]);
});
