import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deployedAccount } from "../support/account.js";

async function accountWith(...ids) {
  const { account, cwd, hangword } = await deployedAccount();
  writeFileSync(join(cwd, "words.txt"), "otter");
  const words = async (...args) => expect(await hangword("words", ...args, "--remote")).toSucceed();
  for (const id of ids) await words("push", id, "words.txt");
  const picker = () => JSON.parse(account.kv.get("catalogue").value).lists.map(({ id }) => id);
  return { account, words, picker };
}

test("a ghost that two removals at once leave is cleared by the next change", async () => {
  const { account, words, picker } = await accountWith("a", "b");
  // The whole of the second removal comes between the first one's reading and its writing.
  account.intercept = async (call) => {
    if (!call.startsWith("PUT")) return;
    account.intercept = undefined;
    await words("remove", "b");
  };
  await words("remove", "a");
  await words("push", "c", "words.txt");
  expect(picker()).toEqual(["c"]);
});

test("a listing that lags neither brings back a removed list nor drops a new one", async () => {
  const { account, words, picker } = await accountWith("old");
  account.staleKv = new Map(account.kv);
  await words("remove", "old");
  await words("push", "new", "words.txt");
  await words("push", "newer", "words.txt");
  expect(picker()).toEqual(["new", "newer"]);
});

test("any change clears a ghost that wrangler left", async () => {
  const { account, words, picker } = await accountWith("ghost");
  account.kv.delete("list:ghost");
  await words("push", "real", "words.txt");
  expect(picker()).toEqual(["real"]);
});
