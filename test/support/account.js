import { onTestFinished } from "vitest";
import { cloudflareStandIn } from "./cloudflare-stand-in.js";
import { run, scratchFolder } from "./command.js";

/** A new stand-in account and an empty folder, for one test, and the command as it runs against them. */
export async function newAccount({ workerName, env: variables } = {}) {
  const { account, env, close } = await cloudflareStandIn(workerName);
  const [cwd, removeFolder] = scratchFolder();
  onTestFinished(() => {
    close();
    removeFolder();
  });
  return { account, cwd, hangword: (...args) => run(args, { cwd, env: { ...env, ...variables } }) };
}

/** The same with the Worker there already, as a plain `wrangler deploy` leaves it. */
export async function deployedAccount() {
  const made = await newAccount();
  made.account.namespaces.push({ id: "mine", title: "My words" });
  made.account.bindings = [{ name: "WORDS", type: "kv_namespace", namespace_id: "mine" }];
  return made;
}
