import { readdirSync } from "node:fs";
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

export async function visit() {
  const [server, browser] = [await serve(["--port", "0"], { cwd: folder }), await chromium.launch(launchOptions)];
  try {
    for (const locale of readdirSync("site/text/languages").map((name) => name.replace(".ts", ""))) {
      const times = [];
      for (let sample = 0; sample < SAMPLES; sample++) times.push(await timeToBoard(browser, server.url, locale));
      console.log(`${locale}: a board after ${(median(times) / LATENCY).toFixed(2)} round trips`);
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
