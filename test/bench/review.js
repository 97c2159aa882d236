import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/command.js";
import { median } from "./client.js";
import { folder } from "./setup.js";

const FILES = "dist/site/dictionaries";
const RUNS = 5;
/** With no graphics card, drawing the confetti competes with the review for the processor. */
const MOTIONS = { reduce: "with no motion", "no-preference": "under the confetti" };
/** Each has a length at which its language's file is about its largest. */
const WORDS = { en: "umbrella", es: "mariposa", fr: "papillon", de: "geschenk", pt: "borboleta" };

function printSizes(language) {
  const sizes = readdirSync(`${FILES}/${language}`)
    .map((name) => [Number.parseInt(name, 10), gzipSync(readFileSync(`${FILES}/${language}/${name}`)).length / 1000])
    .sort(([a], [b]) => a - b);
  console.log(
    `${language}, kB of gzip by length: ${sizes.map(([length, kB]) => `${length}: ${kB.toFixed(1)}`).join(", ")}`,
  );
}

/** From the moment that the page has the dictionary's text until the figures are in the page: reading it, the review, storing and drawing. */
async function timeReview(browser, server, language, reducedMotion) {
  const { token } = await server.call("/games", { words: [WORDS[language]], language, maxMisses: 26 });
  const page = await browser.newPage({ reducedMotion });
  await page.addInitScript(() => {
    let arrivedAt;
    const { text } = Response.prototype;
    Response.prototype.text = function () {
      return text.call(this).finally(() => (arrivedAt = performance.now()));
    };
    globalThis.reviewTime = new Promise((resolve) => {
      new MutationObserver(() => {
        if (document.querySelector(".afterwards > p")?.textContent) resolve(performance.now() - arrivedAt);
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });
  });
  await page.goto(`${server.url}/#game=${token}`);
  await page.waitForSelector(".board");
  // At a player's pace, or the page would still be starting up.
  await page.keyboard.type(`zqxjw${WORDS[language]}`, { delay: 100 });
  // Not a selector that polls, which would compete with what is being timed.
  const giveUp = sleep(20_000, undefined, { ref: false });
  const time = await Promise.race([page.evaluate(() => globalThis.reviewTime), giveUp]);
  if (time === undefined) throw new Error(`No review came. The page says: ${await page.innerText("main")}`);
  await page.close();
  return time;
}

export async function reviews() {
  for (const language of Object.keys(WORDS)) printSizes(language);
  const server = await serve(["--port", "0"], { cwd: folder });
  const browser = await chromium.launch(launchOptions);
  try {
    for (const language of Object.keys(WORDS)) {
      for (const [motion, name] of Object.entries(MOTIONS)) {
        const times = [];
        for (let run = 0; run < RUNS; run++) times.push(await timeReview(browser, server, language, motion));
        console.log(
          `${language}, in a new page ${name}: median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
        );
      }
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}
