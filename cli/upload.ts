import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { scratchFile } from "./clean-up.ts";
import { adviceOn, startWrangler, wranglerJson } from "./wrangler.ts";
import { KV_BINDING, workerName } from "./wrangler-config.ts";

const NAMESPACE_EXISTS = 10014;

/** A line of the log that wrangler keeps for programs. */
interface Report {
  type: string;
  targets?: string[];
  code?: number;
  message?: string;
}

/** Uploads the Worker and the page, and returns their addresses. */
export async function upload(): Promise<string[]> {
  let report = await runDeploy([]);
  // Only now is the title looked up: a Worker that is bound to some other namespace must keep that one.
  if (namespaceExists(report)) report = await runDeploy([], await leftOverNamespace());
  return addressesIn(report).map((target) => target.replace(/^(?:https:\/\/)?(\S+).*/, "https://$1"));
}

export async function tryUpload(args: string[]): Promise<void> {
  const report = await runDeploy(["--dry-run", ...args]);
  if (report?.type !== "deploy") throw failure(report);
}

/** With the terminal attached, since a first deploy may ask the operator to log in or to pick a subdomain. */
async function runDeploy(args: string[], namespaceId?: string): Promise<Report | undefined> {
  const log = scratchFile("deploy.ndjson");
  writeFileSync(log, "");
  const options = { env: { WRANGLER_OUTPUT_FILE_PATH: log }, namespaceId };
  await once(startWrangler(["deploy", ...args], "inherit", options), "exit");
  const reports: Report[] = (readFileSync(log, "utf8").match(/^.+$/gm) ?? []).map((line) => JSON.parse(line));
  return reports.findLast(({ type }) => type === "deploy" || type === "command-failed");
}

/** The exit code would not do: it is also 0 when the operator answers "no". */
function addressesIn(report?: Report): string[] {
  if (!report?.targets) throw failure(report);
  return report.targets;
}

/** Newer wranglers put Cloudflare's code into words of their own. */
function namespaceExists(report?: Report): boolean {
  return report?.code === NAMESPACE_EXISTS || /KV Namespace ".+" already exists/i.test(report?.message ?? "");
}

function failure(report?: Report): Error {
  if (report?.type !== "command-failed") return new Error("Wrangler stopped before it had finished.");
  return new Error(adviceOn(`${report.message} [code: ${report.code}]`) ?? "Wrangler's own message is above.");
}

/** The namespace that wrangler made for a deploy which then failed, or for a Worker that has been deleted. */
async function leftOverNamespace(): Promise<string> {
  const title = `${workerName()}-${KV_BINDING.toLowerCase()}`;
  console.log(`The KV namespace "${title}" is left from an earlier deploy. Uploading again, to use it…`);
  const namespaces = await wranglerJson<{ id: string; title: string }[]>(["kv", "namespace", "list"]);
  const found = namespaces.find((namespace) => namespace.title === title);
  if (!found) throw new Error(`Cloudflare does not list the namespace "${title}" yet. Wait a minute first.`);
  return found.id;
}
