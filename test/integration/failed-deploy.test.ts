import { expect, test } from "vitest";
import { deployedAccount, newAccount } from "../support/account.js";
import { scratchFolder } from "../support/command.js";

async function expectWholeDeploy({ account, hangword }, workerName = "hangword") {
  const { code, stdout } = await hangword("deploy");
  expect([code, stdout]).toEqual([0, expect.stringContaining(`live at https://${workerName}.example.workers.dev`)]);
  expect(account.namespaces.map(({ title }) => title)).toEqual([`${workerName}-words`]);
  expect([[...account.secrets.keys()], account.kv.size, account.hasPreviews]).toEqual([["TOKEN_SECRET"], 29, false]);
}

const SCRIPT = "workers/scripts/hangword";
const STEPS = [
  "GET workers/services/hangword",
  `GET ${SCRIPT}/deployments`,
  "GET workers/scripts",
  `POST ${SCRIPT}/assets-upload-session`,
  "GET storage/kv/namespaces",
  "POST storage/kv/namespaces",
  `PUT ${SCRIPT}`,
  "GET workers/subdomain",
  `GET ${SCRIPT}/subdomain`,
  `POST ${SCRIPT}/subdomain`,
  `GET ${SCRIPT}/secrets`,
  `PUT ${SCRIPT}/secrets`,
  `GET ${SCRIPT}/settings`,
  "GET storage/kv/namespaces/namespace1/keys",
  "PUT storage/kv/namespaces/namespace1/bulk",
];

test("the steps below are all the calls of a first deploy", async () => {
  const fresh = await newAccount();
  await expectWholeDeploy(fresh);
  expect([...new Set(fresh.account.calls)].sort()).toEqual(STEPS.toSorted());
});

test.each(STEPS)("a first deploy that fails at %s says so, and the next succeeds", async (step) => {
  const fresh = await newAccount();
  fresh.account.intercept = (call) => call === step;
  const failed = await fresh.hangword("deploy");
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringMatching(/hangword: .* failed, and it is safe/) });
  expect(failed.stdout).not.toMatch(/Stored|live at/);
  fresh.account.intercept = undefined;
  await expectWholeDeploy(fresh);
});

test("an account with no workers.dev subdomain is told where to get one, however often it tries", async () => {
  const fresh = await newAccount();
  fresh.account.subdomain = undefined;
  for (const _ of ["first", "again"]) {
    const { code, stderr } = await fresh.hangword("deploy");
    expect([code, stderr]).toEqual([1, expect.stringMatching(/hangword: .*no workers\.dev subdomain.*onboarding/)]);
  }
  fresh.account.subdomain = "example";
  await expectWholeDeploy(fresh);
});

test("a Worker keeps the namespace that it is bound to, even if another has the usual title", async () => {
  const { account, hangword } = await deployedAccount();
  account.namespaces.push({ id: "leftover", title: "hangword-words" });
  expect(await hangword("deploy")).toSucceed();
  expect(account.bindings).toContainEqual({ name: "WORDS", type: "kv_namespace", namespace_id: "mine" });
});

test("a name that Cloudflare's builds impose gets the secret and the lists too", async () => {
  await expectWholeDeploy(
    await newAccount({ workerName: "year-4", env: { WRANGLER_CI_OVERRIDE_NAME: "year-4" } }),
    "year-4",
  );
});

test("a key that a bulk write left out is written again, and never called stored if that fails", async () => {
  const fresh = await newAccount();
  const refusedOnce = new Set(["list:food"]);
  fresh.account.unwritable = (key) => key === "list:german" || refusedOnce.delete(key);
  const failed = await fresh.hangword("deploy");
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringMatching(/Storing the shipped lists failed.*limit/) });
  expect(failed.stdout).not.toContain("Stored");

  fresh.account.unwritable = (key) => refusedOnce.delete(key);
  refusedOnce.add("list:german");
  await expectWholeDeploy(fresh);
});

test.each([[["words", "list", "--remote"]], [["deploy"]]])("logged out, %j says how to log in", async (args) => {
  const [home, removeHome] = scratchFolder();
  const { hangword } = await newAccount({
    env: { CLOUDFLARE_API_TOKEN: undefined, HOME: home, XDG_CONFIG_HOME: home },
  });
  const { code, stderr } = await hangword(...args);
  removeHome();
  expect([code, stderr]).toEqual([1, expect.stringMatching(/hangword: .*npx wrangler login/)]);
});

test("--remote before any deploy says to deploy", async () => {
  const { stderr } = await (await newAccount()).hangword("words", "list", "--remote");
  expect(stderr).toContain('Run "hangword deploy" first');
});
