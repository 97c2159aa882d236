import { existsSync, readdirSync, readFileSync, readlinkSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import v1 from "../fixtures/v1/server.json";
import { deployedAccount } from "../support/account.js";
import { run, scratchFolder, serve } from "../support/command.js";
import { startedBy } from "../support/processes.js";

const FIXTURE = resolve("test/fixtures/v1/backup.txt");
const SHARED_KEY = `shared:${v1.list.id}`;
const sharedList = readFileSync("test/fixtures/v1/list.txt");

test("a version 1 backup restores whole: links, owner keys, metadata and the picker, and backs up the same", async () => {
  const [cwd, removeFolder] = scratchFolder();
  onTestFinished(removeFolder);
  const words = (...args) => run(["words", ...args], { cwd });
  const server = await serve(["--port", "0"], { cwd });
  onTestFinished(server.stop);
  expect((await words("restore", FIXTURE)).stdout).toBe("Restored 4 lists.\n");

  const headers = { Authorization: `Bearer ${v1.ownerKey}` };
  const exported = await (await fetch(`${server.url}/api/v1/lists/${v1.list.id}/words`, { headers })).json();
  expect(exported.words).toEqual(v1.words);
  expect((await words("list", "--shared")).stdout).toMatch(/s-nukuhvbvhh87jm +6 +de +2026-12-25 +Woche 3/);
  const { lists } = await server.call("/lists");
  expect(lists.filter(({ size }) => size < 5).map(({ id }) => id)).toEqual(["food", "river"]);
  const { token } = await server.call("/games", { list: "plain" });
  expect((await server.call("/games/give-up", { token })).game.answer).toBe("CAFÉ");

  expect((await words("backup", "again.txt")).stdout).toBe("Saved 4 lists in again.txt: 3 yours, 1 by visitors.\n");
  const listsIn = (path) => readFileSync(path, "utf8").split("\n").slice(1);
  const unstamped = (line) => line.replace(/,"restored":"[^"]+"/, "");
  expect(listsIn(join(cwd, "again.txt")).map(unstamped)).toEqual(listsIn(FIXTURE));
});

test("many lists move to another account, also when its quota cuts the first try short", async () => {
  const [from, to] = [await deployedAccount(), await deployedAccount()];
  for (let number = 0; number < 120; number++) {
    const id = `s-${[...String(number).padStart(14, "0")].map((digit) => "abcdefghij"[digit]).join("")}`;
    from.account.kv.set(`shared:${id}`, { value: sharedList, metadata: { ...v1.list, id, origin: "visitor" } });
  }
  const file = join(from.cwd, "backup.txt");
  expect((await from.hangword("words", "backup", file, "--remote")).stdout).toContain("Saved 120 lists");

  to.account.unwritable = () => to.account.kv.size >= 50;
  expect(await to.hangword("words", "restore", file, "--remote")).toMatchObject({ code: 1, stdout: "" });
  to.account.unwritable = () => false;
  expect((await to.hangword("words", "restore", file, "--remote")).stdout).toBe(
    "Restored 70 lists. Already there: 50.\n",
  );
  for (const { metadata } of from.account.kv.values()) metadata.restored = expect.any(String);
  expect(to.account.kv).toEqual(from.account.kv);
});

test("a list that has changed since the backup is overwritten only on request", async () => {
  const { account, hangword } = await deployedAccount();
  const edited = { value: Buffer.from("edited"), metadata: { ...v1.list, origin: "visitor" } };
  account.kv.set(SHARED_KEY, edited);
  expect((await hangword("words", "restore", FIXTURE, "--remote")).stdout).toMatch(/3 lists.*left as they are: s-nuk/s);
  expect(account.kv.get(SHARED_KEY)).toEqual(edited);
  expect((await hangword("words", "restore", FIXTURE, "--remote", "--replace")).stdout).toContain("Restored 1 list.");
  expect(account.kv.get(SHARED_KEY).value).toEqual(sharedList);
});

test("a list that has lost its metadata gets it back, and a failed or empty backup leaves the last one", async () => {
  const { account, cwd, hangword } = await deployedAccount();
  account.kv.set(SHARED_KEY, { value: sharedList });
  expect(await hangword("words", "backup", "backup.txt", "--remote")).toSucceed();
  const saved = readFileSync(join(cwd, "backup.txt"), "utf8");
  expect(JSON.parse(saved.split("\n")[1]).metadata).toMatchObject({ ...v1.list, origin: "visitor" });

  account.intercept = (call) => call.endsWith("/values");
  expect((await hangword("words", "backup", "backup.txt", "--remote")).code).toBe(1);
  account.kv.clear();
  expect((await hangword("words", "backup", "backup.txt", "--remote")).stdout).toContain("no backup was written");
  expect(readFileSync(join(cwd, "backup.txt"), "utf8")).toBe(saved);
  expect(readdirSync(cwd).filter((name) => name.startsWith("backup"))).toEqual(["backup.txt"]);
});

test("an earlier backup is kept whenever it may hold the only copy of a list, and never over another", async () => {
  const { account, cwd, hangword } = await deployedAccount();
  const path = join(cwd, "lists.backup");
  const kept = new Map();
  async function backUp() {
    const earlier = existsSync(path) && readFileSync(path, "utf8");
    const result = await hangword("words", "backup", "lists.backup", "--remote");
    expect(result).toSucceed();
    const [, name, reason] = /Kept the earlier backup as (\S+)\. (.*)/.exec(result.stdout) ?? [];
    if (name) kept.set(name, earlier);
    return reason;
  }
  account.kv.set(SHARED_KEY, { value: sharedList });
  account.kv.set("list:river", { value: Buffer.from("otter") });
  expect(await backUp()).toBeUndefined();

  // As many lists as before, but not the same ones.
  account.kv.delete("list:river");
  account.kv.set("list:pond", { value: Buffer.from("newt") });
  expect(await backUp()).toMatch(/gone or damaged: river\.$/);
  expect(readFileSync(path, "utf8")).toContain("list:pond");

  account.kv.set(SHARED_KEY, { value: sharedList.subarray(0, -20) });
  expect(await backUp()).toContain(v1.list.id);
  account.kv.set("list:pond", { value: Buffer.from("frog") });
  expect(await backUp()).toBeUndefined();

  writeFileSync(path, readFileSync(path).subarray(0, -20));
  expect(await backUp()).toContain("cannot be read whole");

  expect([kept.size, readdirSync(cwd).filter((name) => name.startsWith("lists")).length]).toEqual([3, 4]);
  for (const [name, contents] of kept) {
    expect(name).toMatch(/lists\.\d{4}-\d\d-\d\d(-\d)?\.backup$/);
    expect([readFileSync(name, "utf8"), statSync(name).mode & 0o777]).toEqual([contents, 0o600]);
  }
});

test("a list that is deleted during a backup is left out of it", async () => {
  const { account, hangword } = await deployedAccount();
  account.kv.set(SHARED_KEY, { value: sharedList });
  account.kv.set("list:river", { value: Buffer.from("otter") });
  account.intercept = (call) => {
    if (call.endsWith("/values")) account.kv.delete(SHARED_KEY);
  };
  expect((await hangword("words", "backup", "backup.txt", "--remote")).stdout).toContain("1 yours, 0 by visitors");
});

test("a backup goes through a link, and never over a device or from a folder that is not there", async () => {
  const { account, cwd, hangword } = await deployedAccount();
  account.kv.set(SHARED_KEY, { value: sharedList });
  writeFileSync(join(cwd, "real"), "");
  symlinkSync("real", join(cwd, "link"));
  symlinkSync("/dev/null", join(cwd, "device"));
  expect(await hangword("words", "backup", "link", "--remote")).toSucceed();
  expect([readlinkSync(join(cwd, "link")), readFileSync(join(cwd, "real"), "utf8")]).toEqual([
    "real",
    expect.stringContaining(SHARED_KEY),
  ]);
  expect((await hangword("words", "backup", "device", "--remote")).stderr).toContain("not an ordinary file");
  expect(await hangword("words", "backup", "new", "--data", "typo")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no data in"),
  });
});

test.each([
  ["wrangler is killed", (command) => startedBy(command)[0].pid, "SIGKILL"],
  ["the command is interrupted", (command) => command, "SIGINT"],
])("a backup fails and leaves no file when %s", async (_, pick, signal) => {
  const { account, cwd, hangword } = await deployedAccount();
  account.kv.set(SHARED_KEY, { value: sharedList });
  account.intercept = (call) => {
    if (call.endsWith("/values")) process.kill(pick(startedBy(process.pid)[0].pid), signal);
  };
  expect((await hangword("words", "backup", "backup.txt", "--remote")).code).toBeGreaterThan(0);
  expect(readdirSync(cwd).filter((name) => name.startsWith("backup"))).toEqual([]);
});

const whole = readFileSync(FIXTURE, "utf8");

test.each([
  ["restore", "otter\nheron\n", /was not made by/],
  ["restore", whole.slice(0, -200), /cut short/],
  ["restore", whole.replace("backup 1", "backup 2"), /newer version/],
  ["restore", whole.replace('"key":"shared:', '"key":"other:'), /Line 5 .* is damaged/],
  ["backup", whole.replace("the Worker", "another Worker"), /is a backup of another Worker .* left alone/],
  ["backup", "otter\nheron\n", /exists, and is not a backup/],
])("%s refuses an unfit file, and touches nothing (%#)", async (action, contents, message) => {
  const { account, cwd, hangword } = await deployedAccount();
  writeFileSync(join(cwd, "file"), contents);
  expect(await hangword("words", action, "file", "--remote")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(message),
  });
  expect([account.calls, readFileSync(join(cwd, "file"), "utf8")]).toEqual([[], contents]);
});
