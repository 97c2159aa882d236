import { cpSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { scratchFolder, serve } from "../support/command.js";
import { test as classTest } from "./class.ts";

const PACKAGE = ["package.json", "wrangler.toml", "core", "worker", "dist/cli"];

/** The same page as `dist/site`, with other bytes and so in another folder. */
function buildEarlierPage(outDir) {
  return build({ root: "site", build: { outDir, cssMinify: false } });
}

/** Each test has a server of its own, which runs an earlier build until `deploy`. */
export const test = classTest.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  deployment: async ({}, use, { parallelIndex }) => {
    const [cwd, removeFolder] = scratchFolder();
    const site = join(cwd, "dist/site");
    for (const path of PACKAGE) cpSync(path, join(cwd, path), { recursive: true });
    symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));
    await buildEarlierPage(site);

    const start = (port) => serve(["--port", port], { cwd, program: join(cwd, "dist/cli/hangword.js") });
    // Below the ports that the system hands out, or another program could be given it during the gap.
    let server = await start(`${21_400 + parallelIndex}`);
    /** Stops the server, runs `duringGap`, and starts the present build on the same port and data. */
    async function deploy(duringGap) {
      await server.stop();
      await duringGap();
      rmSync(site, { recursive: true });
      cpSync("dist/site", site, { recursive: true });
      server = await start(new URL(server.url).port);
    }
    await use({ url: server.url, deploy });
    await server.stop();
    removeFolder();
  },
  baseURL: ({ deployment }, use) => use(deployment.url),
  serviceWorkers: "allow",
});

export function untilStored(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
}
