import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import { scratchFile } from "./clean-up.ts";
import { portableConfig } from "./wrangler-config.ts";

const QUIET = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  X_LOCAL_EXPLORER: "false",
};

/** Complaints of wrangler's that do not say what to do, and what does. */
const ADVICE: [complaint: RegExp, advice: string][] = [
  [
    /set a CLOUDFLARE_API_TOKEN|Did not login|Not logged in/i,
    'You are not logged in to Cloudflare. Run "npx wrangler login", or set CLOUDFLARE_API_TOKEN, and try again.',
  ],
  [
    /\[code: 10063\]|register a workers\.dev subdomain/,
    "This Cloudflare account has no workers.dev subdomain yet. Choose one at https://dash.cloudflare.com/?to=/:account/workers/onboarding and deploy again.",
  ],
  [
    /\[code: 10007\]|No namespace ID found/,
    'Hangword is not deployed on this Cloudflare account. Run "hangword deploy" first.',
  ],
];

export function adviceOn(complaint: string): string | undefined {
  return ADVICE.find(([pattern]) => pattern.test(complaint))?.[1];
}

interface Options {
  env?: NodeJS.ProcessEnv;
  /** The KV namespace to bind, if wrangler.toml names none. */
  namespaceId?: string;
}

/** What Node must be given in order to run wrangler. */
export function wranglerCommand(args: string[], { env, namespaceId }: Options = {}): [string[], NodeJS.ProcessEnv] {
  // Not through wrangler's launcher, which exits with 0 when wrangler is killed. These are the flags that it would add.
  const program = ["--no-warnings", "--experimental-vm-modules", createRequire(import.meta.url).resolve("wrangler")];
  return [[...program, ...args, "--config", portableConfig(namespaceId)], { ...QUIET, ...process.env, ...env }];
}

export function startWrangler(args: string[], stdio: StdioOptions, options?: Options): ChildProcess {
  const [nodeArgs, env] = wranglerCommand(args, options);
  const child = spawn(process.execPath, nodeArgs, { stdio, env });
  const stop = (): boolean => child.kill();
  process.on("exit", stop);
  return child.on("exit", () => process.off("exit", stop));
}

/** Runs wrangler to its end and returns what it printed, or throws its complaint. */
export async function runWrangler(args: string[], input = ""): Promise<Buffer> {
  // Into a file, because Node may exit before a long output has drained through a pipe.
  const outputPath = scratchFile("output");
  const output = openSync(outputPath, "w");
  // Its output is read as data, so the user's own log level must not add to it or silence it.
  const child = startWrangler(args, ["pipe", output, "pipe"], { env: { WRANGLER_LOG: "log" } });
  closeSync(output);

  let complaints = "";
  child.stderr?.on("data", (chunk) => (complaints += chunk));
  child.stdin?.on("error", () => {}).end(input);
  const [code, signal] = await once(child, "close");
  if (signal) throw new Error(`Wrangler was ended by ${signal} before it had finished.`);
  if (code === 0) return readFileSync(outputPath);

  const [, error = `exit code ${code}`] =
    /\[ERROR\](.*?)(?:If you think this is a bug|There is likely additional logging|🪵|$)/s.exec(
      stripVTControlCharacters(complaints),
    ) ?? [];
  throw new Error(adviceOn(error) ?? `wrangler says: ${error.trim().replace(/\S*wrangler\.json/g, "wrangler.toml")}`);
}

/** Runs a command that prints JSON, perhaps between a notice or two. */
export async function wranglerJson<Answer>(args: string[]): Promise<Answer> {
  const json = /^[[{](?:[\]}]|$.*^[\]}])/ms.exec(String(await runWrangler(args)))?.[0];
  if (!json) throw new Error(`"wrangler ${args.slice(0, 2).join(" ")}" gave no answer.`);
  return JSON.parse(json);
}
