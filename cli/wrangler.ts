import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { parse } from "smol-toml";

/** Seen from the built command, in dist/cli. */
const PACKAGE_ROOT = resolve(dirname(fileURLToPath(import.meta.url)), "../..");

const QUIET = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  X_LOCAL_EXPLORER: "false",
};

let scratchFolder: string | undefined;

/** A path in a private folder that is removed when the command ends. */
export function scratchFile(name: string): string {
  if (!scratchFolder) {
    const folder = mkdtempSync(join(tmpdir(), "hangword-"));
    process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    scratchFolder = folder;
  }
  return join(scratchFolder, name);
}

/**
 * wrangler.toml, made to work from any folder. Wrangler keeps its working files beside its configuration,
 * and an installed package has a built page but no tools to build one.
 */
function portableConfig(): string {
  const { build: _, main, assets, ...rest } = parse(readFileSync(join(PACKAGE_ROOT, "wrangler.toml"), "utf8"));
  const { directory, ...assetRules } = assets as { directory: string };
  const located = {
    main: resolve(PACKAGE_ROOT, String(main)),
    assets: { ...assetRules, directory: resolve(PACKAGE_ROOT, directory) },
  };
  const path = scratchFile("wrangler.json");
  writeFileSync(path, JSON.stringify({ ...rest, ...located }));
  return path;
}

export function startWrangler(args: string[], stdio: StdioOptions, env: NodeJS.ProcessEnv = {}): ChildProcess {
  const program = join(dirname(createRequire(import.meta.url).resolve("wrangler/package.json")), "bin/wrangler.js");
  return spawn(process.execPath, [program, ...args, "--config", portableConfig()], {
    stdio,
    env: { ...QUIET, ...process.env, ...env },
  });
}

/** Runs wrangler to its end and returns what it printed, or throws its complaint. */
export async function runWrangler(args: string[], input = ""): Promise<Buffer> {
  // Into a file, because Node may exit before a long output has drained through a pipe.
  const outputPath = scratchFile("output");
  const output = openSync(outputPath, "w");
  // Its output is read as data, so the user's own log level must not add to it or silence it.
  const child = startWrangler(args, ["pipe", output, "pipe"], { WRANGLER_LOG: "log" });
  closeSync(output);

  let complaints = "";
  child.stderr?.on("data", (chunk) => (complaints += chunk));
  child.stdin?.on("error", () => {}).end(input);
  const [code] = await once(child, "close");
  if (code === 0) return readFileSync(outputPath);

  const [, error] =
    /\[ERROR\](.*?)(?:If you think this is a bug|🪵|$)/s.exec(stripVTControlCharacters(complaints)) ?? [];
  throw new Error(`wrangler says: ${error?.trim() ?? `exit code ${code}`}`);
}

/** Runs a command that prints a JSON array, perhaps after a notice or two. */
export async function wranglerList<Item>(args: string[]): Promise<Item[]> {
  const json = /^\[(?:\]|$.*^\])/ms.exec(String(await runWrangler(args)))?.[0];
  if (!json) throw new Error(`"wrangler ${args.slice(0, 2).join(" ")}" gave no answer.`);
  return JSON.parse(json);
}
