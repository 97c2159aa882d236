import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { serve } from "../support/command.js";
import { median } from "./client.js";
import { folder } from "./setup.js";

const FILES = "dist/site/dictionaries";
const RUNS = 7;
/** Each has the length of its language's largest file. */
const WORDS = { en: "umbrella", es: "mariposa", fr: "papillon", de: "geschenk", pt: "borboleta" };

function printSizes(language) {
  const sizes = readdirSync(`${FILES}/${language}`)
    .map((name) => [Number.parseInt(name, 10), gzipSync(readFileSync(`${FILES}/${language}/${name}`)).length / 1000])
    .sort(([a], [b]) => a - b);
  console.log(
    `${language}, kB of gzip by length: ${sizes.map(([length, kB]) => `${length}: ${kB.toFixed(1)}`).join(", ")}`,
  );
}

/** From the dictionary's last byte until the figures are in the page: reading it, the review, storing and drawing. */
async function timeReview(browser, server, language) {
  const { token } = await server.call("/games", { words: [WORDS[language]], language, maxMisses: 26 });
  const page = await browser.newPage();
  await page.addInitScript(() => {
    globalThis.reviewTime = new Promise((resolve) => {
      new MutationObserver(() => {
        if (!document.querySelector(".afterwards > p")?.textContent) return;
        const file = performance.getEntriesByType("resource").find(({ name }) => name.includes("/dictionaries/"));
        resolve(performance.now() - file.responseEnd);
      }).observe(document, { subtree: true, childList: true, characterData: true });
    });
  });
  await page.goto(`${server.url}/#game=${token}`);
  await page.waitForSelector(".board");
  await page.keyboard.type(`zqxjw${WORDS[language]}`);
  return page.evaluate(() => globalThis.reviewTime).finally(() => page.close());
}

export async function reviews() {
  for (const language of Object.keys(WORDS)) printSizes(language);
  const server = await serve(["--port", "0"], { cwd: folder });
  const browser = await chromium.launch(launchOptions);
  try {
    for (const language of Object.keys(WORDS)) {
      const times = [];
      for (let run = 0; run < RUNS; run++) times.push(await timeReview(browser, server, language));
      console.log(
        `${language}, in a new page: median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms`,
      );
    }
  } finally {
    await browser.close();
    await server.stop();
  }
}
