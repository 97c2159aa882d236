import { resolve } from "node:path";
import { SECRET_NAME } from "../core/base/limits.ts";
import { countOf } from "../core/base/text.ts";
import { parseCommand } from "./arguments.ts";
import { Kv } from "./kv.ts";
import { newSecret } from "./secrets.ts";
import { seedShippedLists } from "./stored-lists.ts";
import { tryUpload, upload } from "./upload.ts";
import { runWrangler, wranglerJson } from "./wrangler.ts";

export async function deploy(args: string[]): Promise<void> {
  const { values } = parseCommand(args, { "dry-run": { type: "boolean" }, outdir: { type: "string" } });
  if (values.outdir && !values["dry-run"]) throw new Error("--outdir goes with --dry-run.");
  if (values["dry-run"]) {
    return step("Trying the upload", () => tryUpload(values.outdir ? ["--outdir", resolve(values.outdir)] : []));
  }

  // The upload comes first. After it the Worker exists, so no failed look-up can be mistaken for "no secret".
  const addresses = await step("Uploading the Worker and the page", upload);
  const secrets = await step("Looking for the secret", () => wranglerJson<{ name: string }[]>(["secret", "list"]));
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
