import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { run } from "./command.js";

export const SECRET = "a secret for tests, long enough to be accepted";

/** Bundles the Worker into a folder, exactly as a deploy would upload it. */
export async function bundleWorker(folder) {
  const { code, stderr } = await run(["deploy", "--dry-run", "--outdir", folder]);
  if (code !== 0) throw new Error(stderr);
}

export const OBJECTS = {
  ROOMS: { className: "RoomObject", useSQLite: true },
  LISTS: { className: "ListObject", useSQLite: true },
};

export function optionsFor(folder, entry) {
  const texts = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  return {
    modulesRoot: folder,
    modules: [
      ...[...new Set([entry, "index.js"])].map((name) => ({ type: "ESModule", path: join(folder, name) })),
      ...texts.map((name) => ({ type: "Text", path: join(folder, name) })),
    ],
    compatibilityDate: "2026-04-26",
    kvNamespaces: ["WORDS"],
    durableObjects: OBJECTS,
    bindings: { TOKEN_SECRET: SECRET },
  };
}

/** Runs a bundle in plain workerd, perhaps behind another module in its folder. */
export function runBundle(folder, options = {}, entry = "index.js") {
  return new Miniflare({ ...optionsFor(folder, entry), host: "127.0.0.1", cf: false, ...options });
}
