import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { openDeletion } from "../../core/lists/deletion.ts";
import v1 from "../fixtures/v1/server.json";
import { deployedAccount } from "../support/account.js";

const BACKUP = resolve("test/fixtures/v1/backup.txt");
const OWNERS_MARK = { value: readFileSync("test/fixtures/v1/deletion.json") };
const SHARED = v1.list.id;
const sharedList = readFileSync("test/fixtures/v1/list.txt");

async function operator() {
  const { account, cwd, hangword } = await deployedAccount();
  async function words(...args) {
    const result = await hangword("words", ...args, "--remote");
    expect(result).toSucceed();
    return result.stdout;
  }
  const started = Date.now();
  const expectRecent = (time) => expect(Date.parse(time)).toBeGreaterThanOrEqual(started);
  return { account, cwd, hangword, words, expectRecent };
}

test("what the operator removed stays removed, and its marks pass for no list", async () => {
  const { account, cwd, words, expectRecent } = await operator();
  await words("restore", BACKUP);
  const listing = new Map(account.kv);
  for (const id of [SHARED, "river", "food"]) {
    await words("remove", id);
    const { by, at } = openDeletion(String(account.kv.get(`deleted:${id}`)?.value));
    expect(by).toBe("operator");
    expectRecent(at);
  }
  const before = new Map(account.kv);
  expect(await words("restore", BACKUP)).toMatch(
    /^Restored 0 lists. Already there: 1.*were deleted.*food.*river \(River life\), by the operator.*s-nuk/s,
  );
  expect(account.kv).toEqual(before);

  expect((await words("list")).match(/^\S+/gm)).toEqual(["ID", "food", "plain"]);
  expect(await words("list", "--shared")).toContain("No visitor");
  expect(JSON.parse(account.kv.get("catalogue").value).lists).toEqual([]);
  expect(await words("backup", "backup.txt")).toContain("Saved 1 list");
  expect(readFileSync(join(cwd, "backup.txt"), "utf8")).not.toContain("deleted:");

  // Also while the listing still shows the lists, and not their marks.
  account.staleKv = listing;
  expect(await words("restore", BACKUP, "--replace")).toContain("Restored 0 lists");
  expect(account.kv).toEqual(before);
});

test("a list that its owner deleted comes back only when it is named, and then alone", async () => {
  const { account, words, expectRecent } = await operator();
  account.kv.set(`deleted:${SHARED}`, OWNERS_MARK);
  expect(await words("restore", BACKUP, "--replace")).toContain(`${SHARED} (Woche 3), by the owner on 2026-12-26`);
  expect(account.kv.has(`shared:${SHARED}`)).toBe(false);

  await words("remove", "food");
  account.kv.delete("list:river");
  expect(await words("restore", BACKUP, `https://words.example/l/${SHARED}?x`, "food")).toBe("Restored 2 lists.\n");
  expect([...account.kv.keys()].sort()).toEqual(["catalogue", "list:food", "list:plain", `shared:${SHARED}`]);
  expect(account.kv.get("list:food").metadata.origin).toBe("operator");
  expectRecent(account.kv.get(`shared:${SHARED}`).metadata.restored);
});

test("an id that is not in the backup stops the restore before it starts", async () => {
  const { account, hangword } = await operator();
  expect(await hangword("words", "restore", BACKUP, "river", "rivr", "--remote")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('has no list "rivr". Nothing was restored.'),
  });
  expect(account.calls).toEqual([]);
});

test("a mark beside a list that is still there does not count, and naming the list clears it", async () => {
  const { account, words } = await operator();
  account.kv.set(`deleted:${SHARED}`, OWNERS_MARK);
  account.kv.set(`shared:${SHARED}`, { value: Buffer.from("edited") });
  expect(await words("restore", BACKUP, SHARED)).toContain("left as they are");
  expect(await words("restore", BACKUP, "--replace")).toBe("Restored 4 lists.\n");
  await words("restore", BACKUP, SHARED);
  expect(account.kv.has(`deleted:${SHARED}`)).toBe(false);
});

test("a list is not removed without its mark, nor unmarked before it is back", async () => {
  const { account, hangword, words } = await operator();
  account.kv.set(`shared:${SHARED}`, { value: sharedList });
  account.unwritable = (key) => key.startsWith("deleted:");
  expect((await hangword("words", "remove", SHARED, "--remote")).code).toBe(1);
  expect([...account.kv.keys()]).toEqual([`shared:${SHARED}`]);

  account.unwritable = (key) => key.startsWith("shared:");
  await words("remove", SHARED);
  expect((await hangword("words", "restore", BACKUP, SHARED, "--remote")).code).toBe(1);
  expect([...account.kv.keys()]).toEqual([`deleted:${SHARED}`]);
});

test("every visitor's list that is restored says when, whatever metadata the backup had", async () => {
  const { account, words, expectRecent } = await operator();
  const metadata = { ...v1.list, origin: "visitor", restored: "2001-01-01T00:00:00.000Z" };
  account.kv.set(`shared:${SHARED}`, { value: sharedList, metadata });
  account.kv.set("shared:s-aaaaaaaaaaaaaa", { value: Buffer.from("damaged") });
  await words("backup", "backup.txt");
  account.kv.clear();

  await words("restore", "backup.txt");
  expect(account.kv.size).toBe(2);
  for (const { metadata } of account.kv.values()) expectRecent(metadata.restored);
  expect(await words("list", "--shared")).not.toContain("undefined");
});
