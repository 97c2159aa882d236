import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parse, TomlError } from "smol-toml";
import { scratchFile } from "./clean-up.ts";

/** Seen from the built command, in dist/cli. */
const PACKAGE_ROOT = resolve(dirname(fileURLToPath(import.meta.url)), "../..");

export const KV_BINDING = "WORDS";

interface Config {
  name: string;
  main: string;
  build?: object;
  assets: { directory: string };
  kv_namespaces?: { binding: string }[];
}

function readConfig(): Config {
  const path = join(PACKAGE_ROOT, "wrangler.toml");
  try {
    return parse(readFileSync(path, "utf8")) as unknown as Config;
  } catch (error) {
    throw error instanceof TomlError
      ? new Error(`${path}, line ${error.line}: ${error.message.split("\n")[0]}.`)
      : error;
  }
}

/** Cloudflare's own builds set this variable. Wrangler obeys it only when it uploads, and every step must agree. */
export function workerName(): string {
  return process.env.WRANGLER_CI_OVERRIDE_NAME || readConfig().name;
}

/**
 * The path of a copy of wrangler.toml that works from any folder. Wrangler keeps its working files beside its
 * configuration, and an installed package has a built page but no tools to build one.
 */
export function portableConfig(namespaceId?: string): string {
  const { build: _, main, assets, kv_namespaces: namespaces, ...rest } = readConfig();
  const config = {
    ...rest,
    name: workerName(),
    main: resolve(PACKAGE_ROOT, main),
    assets: { ...assets, directory: resolve(PACKAGE_ROOT, assets.directory) },
    kv_namespaces: namespaces?.map((one) => (one.binding === KV_BINDING ? { id: namespaceId, ...one } : one)),
  };
  const path = scratchFile("wrangler.json");
  writeFileSync(path, JSON.stringify(config));
  return path;
}
