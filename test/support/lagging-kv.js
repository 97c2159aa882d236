import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { Response } from "miniflare";
import { bundleWorker, runBundle } from "./built-worker.js";
import { scratchFolder } from "./command.js";

const WRAPPER = "lagging-worker.js";
const CACHE_LIFETIME = 60_000;

/** An isolate that sees its own writes at once, and the other's only when it is told to. */
function startPlace(folder, lastWritten) {
  let seen = new Map();
  let ahead = 0;

  async function KV(request) {
    const { method, url } = request;
    if (method === "GET") return new Response(seen.get(url), { status: seen.get(url) ? 200 : 404 });
    const value = method === "PUT" ? Buffer.from(await request.arrayBuffer()) : undefined;
    for (const values of [seen, lastWritten]) values.set(url, value);
    return new Response();
  }
  const worker = runBundle(folder, { serviceBindings: { KV } }, WRAPPER);

  return {
    fetch: (path, init) =>
      worker.dispatchFetch(`http://127.0.0.1${path}`, {
        ...init,
        headers: { ...init.headers, "Clock-Ahead": `${ahead}` },
      }),
    hearFromKv() {
      seen = new Map(lastWritten);
    },
    outliveCache() {
      ahead += CACHE_LIFETIME;
    },
    catchUp() {
      this.hearFromKv();
      this.outliveCache();
    },
    stop: () => worker.dispose(),
  };
}

/** The built Worker in two parts of the world. Local KV never lags, so theirs is a fake in which the last write wins. */
export async function startTwoPlaces() {
  const [folder, removeFolder] = scratchFolder();
  await bundleWorker(folder);
  copyFileSync(new URL(WRAPPER, import.meta.url), join(folder, WRAPPER));
  const lastWritten = new Map();
  const [here, there] = [startPlace(folder, lastWritten), startPlace(folder, lastWritten)];
  return { here, there, stop: () => Promise.all([here.stop(), there.stop()]).then(removeFolder) };
}
