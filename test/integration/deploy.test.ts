import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parse } from "smol-toml";
import { afterAll, expect, test } from "vitest";
import { cloudflareStandIn } from "../support/cloudflare-stand-in.js";
import { run, scratchFolder, WRANGLER } from "../support/command.js";

// These tests follow one account through its life, and so run in order.
const { account, env, close } = await cloudflareStandIn();
const [cwd, removeFolder] = scratchFolder();
const hangword = (...args) => run(args, { cwd, env });
afterAll(() => {
  close();
  removeFolder();
});

const [ROOMS, LISTS, HOMES] = ["RoomObject", "ListObject", "HomeObject"].map((name) => ({
  new_sqlite_classes: [name],
}));
const MIGRATIONS = [{ new_tag: "homes-1", steps: [ROOMS, LISTS, HOMES] }];
const PRIVATE_LOGS_AND_VERSIONS = {
  observability: { enabled: true, logs: { invocation_logs: false } },
  hasPreviews: false,
};

test("a failed upload names its step and goes no further", async () => {
  account.intercept = (call) => call.endsWith("assets-upload-session");
  const { code, stderr } = await hangword("deploy");
  account.intercept = undefined;
  expect([code, account.secrets.size, account.kv.size]).toEqual([1, 0, 0]);
  expect(stderr).toContain("Uploading the Worker and the page failed");
});

test("a first deploy makes the namespace, the secret and the lists, and prints the URL", async () => {
  const { code, stdout, stderr } = await hangword("deploy");
  expect(stderr).not.toContain("hangword:");
  expect(code).toBe(0);
  expect(stdout).toMatch(/live at https:\/\/hangword\.example\.workers\.dev\n$/);
  expect(account.bindings.map(({ name }) => name).sort()).toEqual([
    "HOMES",
    "LISTS",
    "LIST_WRITES",
    "ROOMS",
    "SHARING",
    "WORDS",
  ]);
  expect(account.migrations).toEqual(MIGRATIONS);
  expect(account.secrets.get("TOKEN_SECRET")).toMatch(/^[\w-]{43}$/);
  expect(stdout + stderr).not.toContain(account.secrets.get("TOKEN_SECRET"));
  expect(account.kv.size).toBe(29);
  expect(account).toMatchObject(PRIVATE_LOGS_AND_VERSIONS);
});

test("--remote reaches the deployed lists", async () => {
  writeFileSync(join(cwd, "mine.txt"), "turnip");
  expect(await hangword("words", "push", "food", "mine.txt", "--remote")).toSucceed();
  expect(JSON.parse(account.kv.get("catalogue").value).lists).toEqual([
    { id: "food", title: "Food", language: "en", size: 1 },
  ]);
  expect((await hangword("words", "pull", "food", "--remote")).stdout).toContain("turnip");
  account.kv.set("shared:s-bbbbbbbbbbbbbb", { value: "unwanted" });
  expect(await hangword("words", "remove", "s-bbbbbbbbbbbbbb", "--remote")).toSucceed();
  expect(account.kv.has("shared:s-bbbbbbbbbbbbbb")).toBe(false);
});

test("a second deploy renews an outdated shipped list, and changes no secret and no one else's list", async () => {
  account.kv.set("list:animals", { value: "axolotl" });
  account.kv.set("shared:s-aaaaaaaaaaaaaa", { value: "a visitor's" });
  account.secrets = new Map([["TOKEN_SECRET_2", "rotated"]]);
  const before = [new Map(account.kv), new Map(account.secrets), [...account.namespaces]];
  account.kv.set("list:german", { value: "old", metadata: { origin: "shipped", digest: "old" } });
  Object.assign(account, { observability: undefined, hasPreviews: true });

  expect(await hangword("deploy")).toMatchObject({ code: 0, stdout: expect.stringContaining("Stored 1 list.") });
  expect(account).toMatchObject(PRIVATE_LOGS_AND_VERSIONS);
  expect([account.kv, account.secrets, account.namespaces]).toEqual(before);
  expect(account.migrations).toEqual(MIGRATIONS);
});

test.each([
  ["hangword deploy", () => hangword("deploy")],
  ["plain wrangler deploy", () => run(["deploy", "--config", withoutBuild()], { program: WRANGLER, cwd, env })],
])("%s over a release that had no rooms adds them, and keeps the rest", async (_, deploy) => {
  Object.assign(account, { migrations: [], bindings: account.bindings.filter(({ name }) => name !== "ROOMS") });
  const before = [new Map(account.kv), new Map(account.secrets), [...account.namespaces]];
  expect(await deploy()).toSucceed();
  expect(account.bindings).toContainEqual({
    name: "ROOMS",
    type: "durable_object_namespace",
    class_name: "RoomObject",
  });
  expect(account.migrations).toEqual(MIGRATIONS);
  expect([account.kv, account.secrets, account.namespaces]).toEqual(before);
});

test("a deploy over a release with rooms alone adds the lists' objects, and keeps the rest", async () => {
  const migrations = [{ new_tag: "rooms-1", steps: [ROOMS] }];
  Object.assign(account, {
    migrations,
    bindings: account.bindings.filter(({ name }) => name !== "LISTS" && name !== "HOMES"),
  });
  const before = [new Map(account.kv), new Map(account.secrets)];
  expect(await hangword("deploy")).toSucceed();
  expect(account.migrations.slice(1)).toEqual([{ old_tag: "rooms-1", new_tag: "homes-1", steps: [LISTS, HOMES] }]);
  expect(account.bindings).toContainEqual(expect.objectContaining({ name: "LISTS", class_name: "ListObject" }));
  expect([account.kv, account.secrets]).toEqual(before);
});

/** The project's wrangler.toml, less the step that would rebuild the page under the other tests. */
function withoutBuild() {
  const { build: _, main, assets, ...rest } = parse(readFileSync("wrangler.toml", "utf8"));
  const config = { ...rest, main: resolve(main), assets: { ...assets, directory: resolve(assets.directory) } };
  writeFileSync(join(cwd, "plain.json"), JSON.stringify(config));
  return "plain.json";
}

test.each([
  [/versions.*\/secrets$/, "Looking for the secret failed"],
  [/\/keys$/, "Storing the shipped lists failed"],
])("when the call %s fails, nothing is replaced", async (failing, message) => {
  Object.assign(account, { intercept: () => failing.test(account.calls.join()), calls: [] });
  const { code, stderr } = await hangword("deploy");
  expect(code).toBe(1);
  expect(stderr).toMatch(new RegExp(`${message}.*told to fail`));
  expect(account.calls.filter((call) => /PUT .*(secrets|bulk|values)/.test(call))).toEqual([]);
});
