import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cloudflareStandIn } from "../../support/cloudflare-stand-in.js";
import { run, scratchFolder } from "../../support/command.js";

// These tests follow one account through its life, and so run in order.
const { account, env, close } = await cloudflareStandIn();
const [cwd, removeFolder] = scratchFolder();
const hangword = (...args) => run(args, { cwd, env });
afterAll(() => {
  close();
  removeFolder();
});

test("a failed upload names its step and goes no further", async () => {
  account.failing = /assets-upload-session$/;
  const { code, stderr } = await hangword("deploy");
  account.failing = undefined;
  expect([code, account.secrets.size, account.kv.size]).toEqual([1, 0, 0]);
  expect(stderr).toContain("Uploading the Worker and the page failed");
});

test("a first deploy makes the namespace, the secret and the lists, and prints the URL", async () => {
  const { code, stdout, stderr } = await hangword("deploy");
  expect(stderr).not.toContain("hangword:");
  expect(code).toBe(0);
  expect(stdout).toMatch(/live at https:\/\/hangword\.example\.workers\.dev\n$/);
  expect(account.bindings.map(({ name }) => name).sort()).toEqual(["LIST_WRITES", "SHARING", "WORDS"]);
  expect(account.secrets.get("TOKEN_SECRET")).toMatch(/^[\w-]{43}$/);
  expect(stdout + stderr).not.toContain(account.secrets.get("TOKEN_SECRET"));
  expect(account.kv.size).toBe(20);
});

test("--remote reaches the deployed lists", async () => {
  writeFileSync(join(cwd, "mine.txt"), "turnip");
  expect((await hangword("words", "push", "food", "mine.txt", "--remote")).code).toBe(0);
  expect(JSON.parse(account.kv.get("catalogue").value).lists).toEqual([
    { id: "food", title: "Food", language: "en", size: 1 },
  ]);
  expect((await hangword("words", "pull", "food", "--remote")).stdout).toContain("turnip");
  account.kv.set("shared:s-bbbbbbbbbbbbbb", { value: "unwanted" });
  expect((await hangword("words", "remove", "s-bbbbbbbbbbbbbb", "--remote")).code).toBe(0);
  expect(account.kv.has("shared:s-bbbbbbbbbbbbbb")).toBe(false);
});

test("a second deploy renews an outdated shipped list, and changes no secret and no one else's list", async () => {
  account.kv.set("list:animals", { value: "axolotl" });
  account.kv.set("shared:s-aaaaaaaaaaaaaa", { value: "a visitor's" });
  account.secrets = new Map([["TOKEN_SECRET_2", "rotated"]]);
  const before = structuredClone([account.kv, account.secrets, account.namespaces]);
  account.kv.set("list:german", { value: "old", metadata: { origin: "shipped", digest: "old" } });

  expect(await hangword("deploy")).toMatchObject({ code: 0, stdout: expect.stringContaining("Stored 1 list.") });
  expect([account.kv, account.secrets, account.namespaces]).toEqual(before);
});

test.each([
  [/versions.*\/secrets$/, "Looking for the secret failed"],
  [/\/keys$/, "Storing the shipped lists failed"],
])("when the call %s fails, nothing is replaced", async (failing, message) => {
  Object.assign(account, { failing, calls: [] });
  const { code, stderr } = await hangword("deploy");
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`${message}.*told to fail`));
  expect(account.calls.filter((call) => /PUT .*(secrets|bulk)/.test(call))).toEqual([]);
});
