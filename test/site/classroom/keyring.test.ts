import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { namesIn } from "../../../core/room/names.ts";
import { accessKeyOf, merged, newSecret, openKeyring, sealKeyring } from "../../../site/classroom/keyring.ts";
import { hashKey } from "../../../worker/crypto.ts";
import FIXTURE from "../../fixtures/v1/home.json";
import { client, expectRefusal } from "../../support/api.ts";

const EMPTY = { version: 1, lists: [], rooms: [], forgotten: [] };
const { call, post } = client();

test("two devices' changes merge to the same, in any order and however often", () => {
  const note = fc.record({ id: fc.constantFrom("a", "b", "c"), title: fc.constantFrom("x", "y"), notedAt: fc.nat(4) });
  const keyring = fc
    .record({ lists: fc.array(note), forgotten: fc.array(note, { maxLength: 2 }) })
    .map((some) => ({ ...EMPTY, ...some }));
  fc.assert(
    fc.property(keyring, keyring, keyring, (a, b, c) => {
      expect(merged(merged(a, b), c)).toEqual(merged(a, merged(c, b)));
      expect(merged(merged(a, b), b)).toEqual(merged(a, b));
    }),
  );
});

test("what one device adds stays, and what the other has deleted does not come back", () => {
  const [old, added] = [
    { id: "old", notedAt: 1 },
    { id: "added", notedAt: 2 },
  ];
  const both = merged({ ...EMPTY, lists: [old, added] }, { ...EMPTY, forgotten: [{ id: "old", notedAt: 3 }] });
  expect(both.lists).toEqual([added]);
});

test("the server holds only what it cannot read, refuses a stale save, and erases a home that is not used", async () => {
  const secret = newSecret();
  const [key, sealed] = [await accessKeyOf(secret), await sealKeyring(FIXTURE.keyring, secret)];
  const headers = { Authorization: `Bearer ${key}` };
  expect((await post("/home", { key, sealed })).revision).toBe(1);

  const object = env.HOMES.getByName(await hashKey(key));
  const held = () => runInDurableObject(object, (_, { storage }) => [...storage.kv.list()]);
  expect(await held()).toEqual([["home", { version: 1, revision: 1, sealed }]]);
  await expect(openKeyring(sealed, key)).rejects.toThrow();

  expect((await call("PUT", "/home", { revision: 1, sealed: "second" }, headers)).revision).toBe(2);
  expectRefusal(await call("PUT", "/home", { revision: 1, sealed: "other" }, headers), 409, "edit_conflict");
  expectRefusal(
    await call("PUT", "/home", { revision: 2, sealed: "x".repeat(262_145) }, headers),
    400,
    "invalid_request",
  );
  expect((await call("PUT", "/home", { revision: 2, sealed: "x".repeat(262_144) }, headers)).http).toBe(200);
  await runDurableObjectAlarm(object);
  expectRefusal(await call("GET", "/home", undefined, headers), 404, "not_found");
  expect(await held()).toEqual([]);
});

test("version 1 of a home opens", async () => {
  expect(await accessKeyOf(FIXTURE.secret)).toBe(FIXTURE.accessKey);
  expect(await openKeyring(FIXTURE.sealed, FIXTURE.secret)).toEqual(FIXTURE.keyring);
});

test.each([
  ["Mia\r\n\r\n2. Li Wei\n- Omar ", "Mia|Li Wei|Omar"],
  ["Mia, Li Wei, Omar", "Mia|Li Wei|Omar"],
  ["No,First name,Surname,Email\n1,Mia,Fox,mia@school.example\n2,Omar,Owl,", "Mia Fox|Omar Owl"],
  ["Mia\t3B\nOmar\t3B", "Mia|Omar"],
])("the register %j has its names", (text, names) => {
  expect(namesIn(text).join("|")).toBe(names);
});
