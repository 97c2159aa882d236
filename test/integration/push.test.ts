import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deployedAccount } from "../support/account.js";

async function operator() {
  const { account, cwd, hangword } = await deployedAccount();
  const words = (...args) => hangword("words", ...args, "--remote");
  function push(id, contents, ...flags) {
    writeFileSync(join(cwd, "file"), contents);
    return words("push", id, "file", ...flags);
  }
  async function expectRefused(id) {
    const before = new Map(account.kv);
    expect(await push(id, "mole")).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(new RegExp(`already a list "${id}".*--replace`)),
    });
    expect(account.kv).toEqual(before);
  }
  return { account, words, push, expectRefused, about: (id) => account.kv.get(`list:${id}`).metadata };
}

test("a list is overwritten only on request, and keeps its title unless given another", async () => {
  const { push, expectRefused, about } = await operator();
  expect(await push("week-3", "otter", "--title", "River life")).toSucceed();
  await expectRefused("week-3");

  expect(await push("week-3", "word;clue\nmole;it digs\nvole;it swims", "--replace")).toSucceed();
  expect(about("week-3")).toMatchObject({ title: "River life", size: 2 });
  expect(await push("week-3", "Moles\nword;clue\nmole;it digs\nvole;it swims", "--replace")).toSucceed();
  expect(about("week-3").title).toBe("Moles");
  expect(await push("week-3", "vole", "--replace", "--title", "Voles")).toSucceed();
  expect(about("week-3").title).toBe("Voles");
});

test.each([
  ["a plain file", { value: "otter" }, "river"],
  ["a plain file with no words", { value: "123" }, "river"],
  [
    "a damaged list",
    {
      value: "#hangword-list 1\n{",
      metadata: { id: "river", title: "River", language: "en", size: 1, origin: "operator" },
    },
    "River",
  ],
])("%s is overwritten only on request", async (_, stored, title) => {
  const { account, push, expectRefused, about } = await operator();
  account.kv.set("list:river", stored);
  await expectRefused("river");
  expect(await push("river", "mole", "--replace")).toSucceed();
  expect(about("river")).toMatchObject({ title, size: 1 });
});

test("a listing that lags neither hides a new list nor keeps a removed one's id", async () => {
  const { account, words, push, expectRefused } = await operator();
  account.staleKv = new Map();
  expect(await push("food", "turnip")).toSucceed();
  await expectRefused("food");

  account.staleKv = new Map(account.kv);
  expect(await words("remove", "food")).toSucceed();
  expect(account.kv.has("deleted:food")).toBe(true);
  expect(await push("food", "swede")).toSucceed();
  expect(account.kv.has("deleted:food")).toBe(false);
});
