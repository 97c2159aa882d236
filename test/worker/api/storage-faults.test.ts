import { env } from "cloudflare:workers";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { shippedList } from "../../../core/lists/shipped.ts";
import { client as clientWith, expectRefusal, failing, kvWith } from "../../support/api.ts";

// A list's object has a KV binding of its own, which a test cannot replace. shared-lists.test.ts has its faults.
const client = (bindings = {}) => clientWith({ LISTS: undefined, ...bindings });
const { call, start, answer, share } = client();
const down = client({ WORDS: kvWith({ get: failing("KV GET failed: 500") }) });
const letCacheAge = () => vi.setSystemTime(Date.now() + 60_000);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.spyOn(console, "warn").mockImplementation(() => {});
});
afterEach(() => vi.useRealTimers());

test("health says where the words came from", async () => {
  expect((await down.call("GET", "/health")).words).toBe("bundled");
  expect((await call("GET", "/health")).words).toBe("bundled");
  await env.WORDS.put("list:english", shippedList("english").bytes);
  letCacheAge();
  expect((await call("GET", "/health")).words).toBe("kv");
});

test("while reads fail, games go on, shipped lists play, and the others name the cause", async () => {
  const { id, path, owner } = await share("otter");
  const underWay = await start({ list: id });
  letCacheAge();
  expect((await down.guess(underWay, "t")).game.mask).toBe("-TT--");
  expect(await down.answer({ list: id })).toBe("OTTER");
  expect((await down.start({ list: "animals" })).http).toBe(201);
  expect((await down.call("GET", "/lists")).lists).toHaveLength(29);
  expectRefusal(await down.start({ list: "never-seen" }), 503, "no_dictionary", /not answering/);
  expectRefusal(await down.call("PUT", path, "heron", owner), 503, "no_dictionary");
});

test.each([
  ["KV PUT failed: 429 Too Many Requests", /busy/],
  ["KV put() limit exceeded for the day.", /quota/],
  ["KV PUT failed: 500", /not answering/],
])("a write that fails with %j says so and changes nothing", async (message, cause) => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const { id, path, owner } = await share("otter");
  const { call } = client({ WORDS: kvWith({ put: failing(message), delete: failing(message) }) });
  for (const [method, route, body] of [
    ["POST", "/lists", "cat"],
    ["PUT", path, "cat"],
    ["DELETE", path],
  ]) {
    expectRefusal(await call(method, route, body, owner), 503, "storage_unavailable", cause);
    expect(log).toHaveBeenLastCalledWith(expect.stringMatching(`^write_failed \\(\\w+\\) in ${method} `));
  }
  expect(await answer({ list: id })).toBe("OTTER");
  expect((await call("GET", `${path}/words`, undefined, owner)).words).toEqual([{ word: "otter", clue: null }]);
});

test("a failing rate limiter does not stop a write", async () => {
  expect((await client({ LIST_WRITES: { limit: failing("gone") } }).post("/lists", "cat")).http).toBe(201);
});

test("a list plays at once where it was written, though KV is behind", async () => {
  const get = vi.fn(async () => null);
  const behind = client({ WORDS: kvWith({ get }) });
  const { id, path, owner } = await behind.share("otter");
  expect(await behind.answer({ list: id })).toBe("OTTER");
  expect(get).not.toHaveBeenCalled();

  const old = await env.WORDS.get(`shared:${id}`, "arrayBuffer");
  const stale = client({ WORDS: kvWith({ get: async (key) => (key.startsWith("shared:") ? old : null) }) });
  await stale.call("PUT", path, "heron", owner);
  expect(await stale.answer({ list: id })).toBe("HERON");
});

test("a shared list's absence is not remembered", async () => {
  const { id } = await share("otter");
  letCacheAge();
  expectRefusal(await client({ WORDS: kvWith({ get: async () => null }) }).start({ list: id }), 404, "list_not_found");
  expect(await answer({ list: id })).toBe("OTTER");
});

test("a change made elsewhere shows after a minute, and to the owner at once", async () => {
  await env.WORDS.put("list:changing", "otter");
  await start({ list: "changing" });
  await env.WORDS.put("list:changing", "heron");
  expect(await answer({ list: "changing" })).toBe("OTTER");
  letCacheAge();
  expect(await answer({ list: "changing" })).toBe("HERON");

  const { id, path, owner } = await share("otter");
  await env.WORDS.delete(`shared:${id}`);
  expectRefusal(await call("GET", `${path}/words`, undefined, owner), 404, "list_not_found");
});

test.each([
  ["cut short", (value) => value.slice(0, -3), /damaged/, "home"],
  ["with a broken header", (value) => value.replace("{", "{{"), /damaged/, "jobs"],
  ["with no header", () => "#hangword-list 1", /damaged/, "body"],
  ["from a later release", (value) => value.replace("list 1", "list 2"), /newer version/, "arts"],
  ["that is not text", () => "\0\x01\x02\x03\x04\x05\x06", /damaged|cannot be read/, "food"],
])("a value %s is refused by name and left alone, and a shipped list still plays", async (_, spoil, cause, shipped) => {
  const { id, path, owner } = await share("otter");
  const spoiled = spoil(await env.WORDS.get(`shared:${id}`));
  for (const key of [`shared:${id}`, `list:${shipped}`, `list:own-${shipped}`]) await env.WORDS.put(key, spoiled);

  expectRefusal(await start({ list: `own-${shipped}` }), 503, "no_dictionary", cause);
  expectRefusal(await call("PUT", path, "cat", owner), 503, "no_dictionary", cause);
  expect(await env.WORDS.get(`shared:${id}`)).toBe(spoiled);
  expect((await start({ list: shipped })).game.deck.size).toBeGreaterThan(50);
});

test.each(["{", '{"version":2,"lists":[]}'])("the catalogue %j still shows the shipped lists", async (value) => {
  await env.WORDS.put("catalogue", value);
  expect((await call("GET", "/lists")).lists).toHaveLength(29);
});
