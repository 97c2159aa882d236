import { readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/command.js";
import { median } from "./client.js";
import { folder } from "./setup.js";

const SAMPLES = 3;
/** Long, so that the round trips stand out from the browser's own work. */
const LATENCY = 1000;

/** Milliseconds from asking for `/` until a board is in the page, with an empty cache. */
async function timeToBoard(browser, url, locale) {
  const page = await browser.newPage({ locale });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  const slow = { offline: false, latency: LATENCY, downloadThroughput: -1, uploadThroughput: -1 };
  await devtools.send("Network.emulateNetworkConditions", slow);
  await page.goto(url, { waitUntil: "commit" });
  const time = await (
    await page.waitForFunction(() => document.querySelector(".board") && performance.now())
  ).jsonValue();
  await page.close();
  return time;
}

/** A second visit, once the service worker has the files. The server is stopped, so it can wait for nothing. */
async function comeBack(browser, server) {
  const page = await browser.newPage({ locale: "en" });
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const files = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });
  const bodies = await Promise.all(files.map(async (url) => Buffer.from(await (await fetch(url)).arrayBuffer())));
  const kB = (size) => Math.round(bodies.reduce((sum, body) => sum + size(body), 0) / 1000);
  console.log(
    `Stored for English: ${files.length} files, ${kB((body) => body.length)} kB, or ${kB((body) => gzipSync(body).length)} kB as gzip`,
  );
  await page.goto("about:blank");
  await server.stop();
  await page.goto(server.url, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => document.querySelector(".board") && performance.now());
  console.log(`A return visit with no server: the saved board after ${Math.round(await shown.jsonValue())} ms`);
}

export async function visit() {
  const [server, browser] = [await serve(["--port", "0"], { cwd: folder }), await chromium.launch(launchOptions)];
  try {
    for (const locale of readdirSync("site/text/languages").map((name) => name.replace(".ts", ""))) {
      const times = [];
      for (let sample = 0; sample < SAMPLES; sample++) times.push(await timeToBoard(browser, server.url, locale));
      console.log(`${locale}: a board after ${(median(times) / LATENCY).toFixed(2)} round trips`);
    }
    await comeBack(browser, server);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
