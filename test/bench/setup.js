import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, runnerImport } from "vite";
import { bundleWorker, OBJECTS, runBundle } from "../support/built-worker.js";
import { scratchFolder } from "../support/command.js";

export const [folder, removeFolder] = scratchFolder();
const [hangword, baselines] = ["hangword", "baselines"].map((name) => join(folder, name));
const DIRECT = { unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }] };

await bundleWorker(hangword);
for (const name of ["memory-kv.js", "counted-rows.js"])
  copyFileSync(`test/bench/workers/${name}`, join(hangword, name));
mkdirSync(baselines);
const lib = { entry: "test/bench/workers/baselines.js", formats: ["es"], fileName: "index" };
await build({
  configFile: false,
  logLevel: "error",
  build: { lib, outDir: baselines, minify: false, rolldownOptions: { external: "cloudflare:workers" } },
});

const { WordList } = (await runnerImport("./core/lists/word-list.ts")).module;
const { readText } = (await runnerImport("./core/reader/read.ts")).module;

/** A word file of distinct made-up words of 5 to 11 letters, with roughly the letters of English. */
export function wordFile(count, withClues) {
  const LETTERS =
    "eeeeeeeeeeeetttttttttaaaaaaaaoooooooiiiiiiinnnnnnnssssssrrrrrrhhhhhllllddddcccuuummwwffggyyppbvkjxqz";
  let state = 1;
  function random(below) {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  }
  const words = new Set();
  while (words.size < count)
    words.add(Array.from({ length: 5 + random(7) }, () => LETTERS[random(LETTERS.length)]).join(""));
  return [...words]
    .map((word, index) => (withClues ? `${word}\tA clue of the usual length, no. ${index}\n` : `${word}\n`))
    .join("");
}

/** Stores a word file as `hangword words push` would, and returns the path of the value. */
export function packed(name, file, ownerKey) {
  const ownerHash = ownerKey && createHash("sha256").update(ownerKey).digest("base64url");
  const path = join(folder, `${name}.list`);
  writeFileSync(path, WordList.of(readText(file), { title: name, origin: "operator", ownerHash }).bytes);
  return path;
}

const THEMES = "core/lists/shipped/english";
export const english = packed(
  "english",
  readdirSync(THEMES)
    .map((name) => readFileSync(`${THEMES}/${name}`))
    .join(""),
);

async function started(server) {
  return { server, url: await server.unsafeGetDirectURL(), stop: () => server.dispose() };
}

export const startBaselines = () =>
  started(runBundle(baselines, { ...DIRECT, durableObjects: { ROOMS: OBJECTS.ROOMS } }));
export const startHangword = () => started(runBundle(hangword, DIRECT));
export const startCountingRows = () => started(runBundle(hangword, DIRECT, "counted-rows.js"));

/** A new isolate, in which "english" is the default list and every other id is this one. With null, KV is empty. */
export function startWithLists(LIST, { keepsRooms, ...options } = {}) {
  const dataBlobBindings = LIST ? { ENGLISH: english, LIST } : {};
  const durableObjectsPersist = keepsRooms && join(folder, "rooms");
  return started(
    runBundle(hangword, { ...DIRECT, ...options, dataBlobBindings, durableObjectsPersist }, "memory-kv.js"),
  );
}
