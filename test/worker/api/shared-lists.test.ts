import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, expect, test, vi } from "vitest";
import { openDeletion, packDeletion } from "../../../core/lists/deletion.ts";
import storedList from "../../fixtures/v1/list.txt?raw";
import remembered from "../../fixtures/v1/list-object.json";
import v1 from "../../fixtures/v1/server.json";
import { client, expectRefusal, failing, kvWith } from "../../support/api.ts";

const { call, post, share } = client();

afterEach(() => vi.restoreAllMocks());

const inside = (id, work) => runInDurableObject(env.LISTS.getByName(id), work);
const wordsOf = async ({ path, owner }) =>
  (await call("GET", `${path}/words`, undefined, owner)).words?.map(({ word }) => word);
const takeDown = (id) => env.WORDS.put(`deleted:${id}`, packDeletion("operator", new Date().toISOString()));

test("an hour after its last save a list's object is empty, and KV has the list", async () => {
  const list = await share("otter");
  await call("PUT", list.path, "heron", list.owner);
  await runDurableObjectAlarm(env.LISTS.getByName(list.id));
  expect(await inside(list.id, (_, { storage }) => [...storage.kv.list()])).toEqual([]);
  expect(await wordsOf(list)).toEqual(["heron"]);
});

test("an owner's deletion leaves its mark, and the operator's restore outranks it", async () => {
  const list = await share("otter");
  const key = `shared:${list.id}`;
  const backedUp = await env.WORDS.get(key);
  await call("DELETE", list.path, undefined, list.owner);
  expect(openDeletion(await env.WORDS.get(`deleted:${list.id}`)).by).toBe("owner");

  await env.WORDS.put(key, backedUp);
  expectRefusal(await call("PUT", list.path, "heron", list.owner), 404, "list_not_found");
  await env.WORDS.put(key, backedUp, { metadata: { restored: new Date().toISOString() } });
  expect(await wordsOf(list)).toEqual(["otter"]);
  await call("PUT", list.path, "heron", list.owner);
  expect(await wordsOf(list)).toEqual(["heron"]);
});

test("a list that the operator took down cannot be saved back, and a save that crossed with that is undone", async () => {
  const [saved, left] = [await share("otter"), await share("otter")];
  for (const { id } of [saved, left]) await takeDown(id);
  expectRefusal(await call("PUT", saved.path, "heron", saved.owner), 404, "list_not_found");
  await runDurableObjectAlarm(env.LISTS.getByName(left.id));
  for (const { id } of [saved, left]) expect(await env.WORDS.get(`shared:${id}`)).toBeNull();
});

test("a save that KV refuses is not remembered, and is logged", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const list = await share("otter");
  await inside(list.id, (object) => {
    object.env = { WORDS: kvWith({ put: failing("limit exceeded") }) };
  });
  expectRefusal(await call("PUT", list.path, "heron", list.owner), 503, "storage_unavailable", /quota/);
  expect(await wordsOf(list)).toEqual(["otter"]);
  expect(log.mock.calls).toEqual([["write_failed (quota) in PUT /api/v1/lists/:id"]]);
});

test("a version 1 object's last save opens whole", async () => {
  const bytes = new TextEncoder().encode(storedList);
  await inside(remembered.id, (_, { storage }) => storage.kv.put("latest", { ...remembered, bytes }));
  const owner = { Authorization: `Bearer ${v1.ownerKey}` };
  expect(await wordsOf({ path: `/lists/${remembered.id}`, owner })).toEqual(v1.words.map(({ word }) => word));
});

test("a list's link does not open a room on it, and its key does", async () => {
  const { id: list, ownerKey } = await share("otter");
  expectRefusal(await post("/rooms", { list }), 403, "not_owner", /ownerKey/);
  expectRefusal(await post("/rooms", { list, ownerKey: "k".repeat(32) }), 403, "not_owner");
  expect((await post("/rooms", { list, ownerKey })).http).toBe(201);
});
