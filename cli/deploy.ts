import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { SECRET_NAME } from "../core/contract/secret-name.ts";
import { countOf } from "../core/words/text.ts";
import { parseCommand } from "./arguments.ts";
import { Kv } from "./kv.ts";
import { newSecret } from "./secret.ts";
import { seedShippedLists } from "./stored-lists.ts";
import { runWrangler, scratchFile, startWrangler, wranglerList } from "./wrangler.ts";

export async function deploy(args: string[]): Promise<void> {
  const { values } = parseCommand(args, { "dry-run": { type: "boolean" }, outdir: { type: "string" } });
  if (values.outdir && !values["dry-run"]) throw new Error("--outdir goes with --dry-run.");
  if (values["dry-run"]) {
    const outdir = values.outdir ? ["--outdir", resolve(values.outdir)] : [];
    await step("Trying the upload", () => runVisibly(["deploy", "--dry-run", ...outdir]));
    return;
  }

  // The upload comes first. After it the Worker exists, so no failed look-up can be mistaken for "no secret".
  const addresses = await step("Uploading the Worker and the page", upload);
  const secrets = await step("Looking for the secret", () => wranglerList<{ name: string }>(["secret", "list"]));
  if (secrets.some(({ name }) => SECRET_NAME.test(name))) console.log("It has one, which stays.");
  else await step("Making the secret", () => runWrangler(["secret", "put", "TOKEN_SECRET"], newSecret()));

  const stored = await step("Storing the shipped lists", () => seedShippedLists(new Kv({ remote: true })));
  console.log(stored > 0 ? `Stored ${countOf(stored, "list")}.` : "They are up to date.");
  console.log(addresses.length > 0 ? `\nHangword is live at ${addresses.join(" and ")}` : "\nHangword is deployed.");
}

async function step<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  console.log(`${name}…`);
  try {
    return await work();
  } catch (error) {
    throw new Error(`${name} failed, and it is safe to deploy again. ${(error as Error).message}`);
  }
}

/** With the terminal attached, since a first deploy may ask the operator to log in or to pick a subdomain. */
async function runVisibly(args: string[], env?: NodeJS.ProcessEnv): Promise<void> {
  const [code] = await once(startWrangler(args, "inherit", env), "exit");
  if (code !== 0) throw new Error("Wrangler's own message is above.");
}

async function upload(): Promise<string[]> {
  const log = scratchFile("deploy.ndjson");
  await runVisibly(["deploy"], { WRANGLER_OUTPUT_FILE_PATH: log });

  const lines = existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : [];
  const records: { type: string; targets?: string[] }[] = lines.map((line) => JSON.parse(line));
  // Wrangler also exits with 0 when it is interrupted, or when the operator answers "no".
  const record = records.find(({ type, targets }) => type === "deploy" && targets);
  if (!record?.targets) throw new Error("Wrangler stopped before it had finished.");
  return record.targets.map((target) => target.replace(/^(?:https:\/\/)?(\S+).*/, "https://$1"));
}
