import { Validator } from "@cfworker/json-schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { api as app } from "../../../worker/api/app.ts";
import { client } from "../../support/api.ts";

const api = client();
const document = JSON.parse((await api.call("GET", "/openapi.json")).text);

/** The OpenAPI file allows for new fields; here a field that it does not describe is a fault, but in `params`. */
const closed = JSON.parse(JSON.stringify(document.components), (_, value) =>
  value?.properties && !value.properties.reason?.description ? { ...value, additionalProperties: false } : value,
);
const validators = new Map();
function faultsIn(value, schema) {
  if (!validators.has(schema))
    validators.set(schema, new Validator({ ...schema, components: structuredClone(closed) }, "2020-12"));
  return validators.get(schema).validate(value).errors;
}

/** Calls a route and checks the reply against what the OpenAPI file says of it. */
async function call(method, route, body?, { id = "", code = "", query = "", headers = {} } = {}) {
  const reply = await api.call(method, route.replace("{id}", id).replace("{code}", code) + query, body, headers);
  const { responses, requestBody } = document.paths[route][method.toLowerCase()];
  const { content } = reply.http < 400 ? responses[reply.http] : document.components.responses.Refusal;
  if (content) expect(faultsIn(JSON.parse(reply.text), content[reply.headers.get("Content-Type")].schema)).toEqual([]);
  const request = requestBody?.content["application/json"];
  const isAcceptedJson = request && reply.http < 400 && typeof body !== "string";
  if (isAcceptedJson) expect(faultsIn(JSON.parse(JSON.stringify(body)), request.schema)).toEqual([]);
  return reply;
}

test("the OpenAPI file describes exactly the app's routes", () => {
  const described = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} /api/v1${path.replace(/{(\w+)}/g, ":$1")}`),
  );
  const served = app.routes.map(({ method, path }) => `${method} ${path}`);
  // "me" is served as one of the ids.
  expect(described.sort()).toEqual([...served, "GET /api/v1/rooms/:code/players/me"].sort());
  expect(faultsIn({ token: 1 }, { $ref: "#/components/schemas/GameReply" })).not.toEqual([]);
});

test("every body has examples, and the server takes each", async () => {
  const { room, hostKey } = await api.post("/rooms", { words: ["otter"] });
  const { id, ownerKey } = await api.share("otter");
  const { token } = await api.start({ finished: [], list: "animals" });
  const keys = { ownerKey, hostKey, playerKey: "k".repeat(22), homeKey: "32-random-characters-of-your-own" };
  await api.post("/home", { key: keys.homeKey, sealed: "ciphertext" });
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) =>
      operation.requestBody ? { path, method, ...operation } : [],
    ),
  );
  expect(operations).toHaveLength(19);
  // Changes come last, since a locked room takes no pupil.
  for (const { path, method, requestBody, security } of operations.sort((a, b) => b.method.localeCompare(a.method))) {
    const { "application/json": json, "application/octet-stream": file } = requestBody.content;
    const headers = { Authorization: `Bearer ${keys[Object.keys(security[0] ?? {})[0]]}` };
    const bodies = Object.values(json.examples).map(({ value }) => (value.token ? { ...value, token } : value));
    expect(bodies, path).not.toEqual([]);
    for (const body of file ? [...bodies, file.example] : bodies) {
      if (path === "/home" && method === "post") body.key += "2";
      const where = {
        id: path.startsWith("/rooms") ? "1" : id,
        code: room.code,
        headers,
        query: path.endsWith("moves") ? "?task=1" : "",
      };
      expect((await call(method.toUpperCase(), path, body, where)).http, path).toBeLessThan(300);
    }
  }
});

test("a refusal's type leads to what its code means", async () => {
  const { type, title } = await call("POST", "/games/view", { token: "damaged" });
  const kind = await call("GET", "/problems/{code}", undefined, { code: type.replace("/api/v1/problems/", "") });
  expect(kind).toMatchObject({ code: "invalid_token", status: 400, title, meaning: expect.stringContaining("token") });
  expect((await api.call("GET", "/problems/constructor")).http).toBe(404);
});

test("the replies about lists fit it", async () => {
  const { list, ownerKey } = await call("POST", "/lists", "cat\ta pet\n12\ndog");
  const owned = { id: list.id, headers: { Authorization: `Bearer ${ownerKey}` } };
  const replies = [
    ...[await call("GET", "/health"), await call("GET", "/lists"), await call("POST", "/lists/preview", "cat\n12")],
    ...[await call("GET", "/lists/{id}", undefined, owned), await call("GET", "/lists/{id}/words", undefined, owned)],
    ...[await call("PUT", "/lists/{id}", "owl", owned), await call("DELETE", "/lists/{id}", undefined, owned)],
    await call("GET", "/lists/{id}", undefined, owned),
  ];
  expect(replies.map(({ http }) => http)).toEqual([200, 200, 200, 200, 200, 200, 204, 404]);
});

test("the replies about rooms fit it", async () => {
  const { room, hostKey } = await call("POST", "/rooms", { words: [{ word: "owl", clue: "It hoots" }, "cat"] });
  const as = (key) => ({ code: room.code, id: "1", headers: { Authorization: `Bearer ${key}` } });
  const [host, pupil] = [as(hostKey), as("k".repeat(22))];
  const calls = [
    ["GET", "", undefined, pupil],
    ["POST", "/players", { name: "Fox" }, pupil],
    ["POST", "/players", { name: "Fox" }, pupil],
    ["POST", "/moves", { seq: 0, letter: "z" }, pupil],
    ["POST", "/moves", { seq: 1, giveUp: true }, pupil],
    ["GET", "/players/me", undefined, pupil],
    ["GET", "/results", undefined, host],
    ["POST", "/register", { names: ["Owl"] }, host],
    ["POST", "/tasks", { activity: "learn", words: ["mole"] }, host],
    ["POST", "/moves", { seq: 0, next: true }, pupil],
    ["POST", "/tasks", { activity: "test", words: ["mole"] }, host],
    ["POST", "/moves", { seq: 0, position: 1, word: "mol" }, pupil],
    ...["/tasks", "/overview", "/register", "/players/{id}", "/results"].map((route) => [
      "GET",
      route,
      undefined,
      host,
    ]),
    ["PATCH", "", { status: "locked" }, host],
    ["PATCH", "/players/{id}", { removed: true }, host],
    ["POST", "/players/{id}/key", undefined, host],
    ["DELETE", "", undefined, host],
    ["GET", "", undefined, host],
  ];
  const statuses = [];
  for (const [method, route, body, who] of calls) {
    statuses.push((await call(method, `/rooms/{code}${route}`, body, who)).http);
  }
  expect(statuses).toEqual([200, 201, 200, 200, 200, 200, 200, 201, 201, 200, 201, ...Array(9).fill(200), 204, 404]);
});

test("in any game, nothing shows early, a repeat never costs, a refusal changes nothing, and every reply fits", async () => {
  const entries = [
    { word: "zyxwv", clue: "first secret" },
    { word: "xyzzy", clue: "second secret" },
    { word: "wy-xz é", clue: null },
  ];
  const { id } = await api.share(entries);
  const step = fc.oneof(
    {
      weight: 12,
      arbitrary: fc.record({ letter: fc.constantFrom(..."abcxyzwvÉ+ж", "", "ab") }).map((body) => ["guess", body]),
    },
    {
      weight: 6,
      arbitrary: fc.record({ word: fc.constantFrom("", "cat", "Cat!", "xyzzy") }).map((body) => ["guess", body]),
    },
    { weight: 2, arbitrary: fc.record({ kind: fc.constantFrom("clue", "letter") }).map((body) => ["hint", body]) },
    { weight: 1, arbitrary: fc.constant(["give-up", {}]) },
  );

  async function holds(mode, steps) {
    let current = await call("POST", "/games", { list: id, mode });
    const early = [current];
    let clueAsked = false;
    for (const [route, body] of steps) {
      const reply = await call("POST", `/games/${route}`, { token: current.token, ...body });
      if (reply.http >= 400) {
        expect(reply.http).toBeLessThan(500);
        expect((await call("POST", "/games/view", { token: current.token })).game).toEqual(current.game);
        continue;
      }
      if (reply.outcome?.kind === "repeat") expect(reply.game).toEqual(current.game);
      clueAsked ||= body.kind === "clue";
      current = reply;
      if (reply.game.status === "playing") early.push(reply);
      if (reply.game.status === "playing" && !clueAsked) expect(reply.text).not.toContain("secret");
    }
    const { answer } = current.game.answer ? current.game : (await api.giveUp(current)).game;
    for (const { game, text } of early) {
      expect(game.answer).toBeNull();
      // Guess the Word goes on even when the player has uncovered every letter.
      if (game.slots.includes(null)) expect(text).not.toContain(answer);
      for (const slot of game.slots)
        expect([null, "-", " ", ...game.guessed]).toContain(slot?.replace("É", "E") ?? null);
    }
  }
  const mode = fc.constantFrom("hangman", "guess-the-word", "evil");
  await fc.assert(fc.asyncProperty(mode, fc.array(step, { maxLength: 25, size: "max" }), holds), { numRuns: 100 });
});
