import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare, Response } from "miniflare";
import { bundleWorker, OBJECTS, optionsFor } from "./built-worker.js";
import { scratchFolder } from "./command.js";

const WRAPPER = "lagging-worker.js";
const CACHE_LIFETIME = 60_000;

/** KV as one place sees it: a write shows only when the place is told to hear of it, even a write of its own. */
function laggingKv(lastWritten) {
  let seen = new Map();
  async function KV(request) {
    const { method, url } = request;
    if (method === "GET") return new Response(seen.get(url), { status: seen.get(url) ? 200 : 404 });
    lastWritten.set(url, method === "PUT" ? Buffer.from(await request.arrayBuffer()) : undefined);
    return new Response();
  }
  function hear() {
    seen = new Map(lastWritten);
  }
  return { KV, hear };
}

/**
 * The built Worker in two parts of the world, with its objects in a third that never hears from KV.
 * Local KV never lags, so theirs is a fake in which the last write wins.
 */
export async function startTwoPlaces() {
  const [folder, removeFolder] = scratchFolder();
  await bundleWorker(folder);
  copyFileSync(new URL(WRAPPER, import.meta.url), join(folder, WRAPPER));
  const lastWritten = new Map();
  const kvs = Object.fromEntries(["objects", "here", "there"].map((name) => [name, laggingKv(lastWritten)]));
  const durableObjects = Object.fromEntries(
    Object.entries(OBJECTS).map(([name, object]) => [name, { ...object, scriptName: "objects" }]),
  );
  const workers = Object.entries(kvs).map(([name, { KV }]) => {
    return { ...optionsFor(folder, WRAPPER), name, durableObjects, serviceBindings: { KV } };
  });
  const server = new Miniflare({ workers, host: "127.0.0.1", cf: false });

  function place(name) {
    let ahead = 0;
    return {
      fetch: (path, init) =>
        server.dispatchFetch(`http://127.0.0.1${path}`, {
          ...init,
          headers: { ...init.headers, "Clock-Ahead": `${ahead}`, "MF-Route-Override": name },
        }),
      hearFromKv: kvs[name].hear,
      outliveCache() {
        ahead += CACHE_LIFETIME;
      },
      catchUp() {
        this.hearFromKv();
        this.outliveCache();
      },
    };
  }
  return { here: place("here"), there: place("there"), stop: () => server.dispose().then(removeFolder) };
}
