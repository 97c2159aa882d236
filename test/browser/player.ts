import { randomBytes } from "node:crypto";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export const heading = (page) => page.getByRole("heading", { level: 1 });

export function watchForFaults(page, faults) {
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("dialog", (dialog) => faults.push(dialog.message()));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
}

/**
 * A test clicks faster than a hand, and the page ignores a quick second click on the same spot. Which controls share
 * a spot depends on the machine's fonts. So the page is told that clicks are a second apart, except in a `dblclick`.
 */
function clickAtAHandsPace() {
  let time = 0;
  function restamp(event) {
    const isSecondOfTwo = event.pointerType === "mouse" && event.detail === 2;
    time += isSecondOfTwo ? 100 : 1000;
    Object.defineProperty(event, "timeStamp", { value: time });
  }
  addEventListener("click", restamp, { capture: true });
}

/** Every test also fails on an uncaught error, a breach of the content security policy or an alert box. */
export const test = base.extend({
  browser: async ({ browser }, use) => {
    const newContext = browser.newContext.bind(browser);
    browser.newContext = async (options) => {
      const context = await newContext(options);
      await context.addInitScript(clickAtAHandsPace);
      return context;
    };
    await use(browser);
  },
  // Or the tests together would spend one address's allowance of list writes.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  extraHTTPHeaders: ({}, use) => use({ "CF-Connecting-IP": `10.${randomBytes(3).join(".")}` }),
  page: async ({ page }, use) => {
    const faults = [];
    watchForFaults(page, faults);
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const board = (page) => page.getByRole("img", { name: /^The word/ });
export const message = (page) => page.locator(".message");
export const tally = (page) => page.locator(".tally");

export async function open(page, address) {
  await page.goto(address);
  await expect(board(page)).toBeVisible();
}

export async function challengeLink(page, options) {
  const { token } = await (await page.request.post("/api/v1/games", { data: options })).json();
  return `/#game=${token}`;
}

/** Opens a game whose word is known. */
export async function openWord(page, word, options = {}) {
  await open(page, await challengeLink(page, { words: [word], ...options }));
}

/** `mask` has "_" for a hidden letter. */
export function expectBoard(page, mask) {
  return expect(board(page)).toHaveAccessibleName(`The word: ${[...mask].join(", ").replaceAll("_", "blank")}`);
}

/** The verdict comes with the review, and only then does a shared result have its par. */
export function expectReviewed(page) {
  return expect(page.locator(".afterwards > p")).not.toBeEmpty();
}

export async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page, "Show the word").click();
  await expect(message(page)).toContainText("The word was");
  return (await board(page).getAttribute("aria-label")).replace("The word: ", "");
}

/** From a lesson's summary. */
export async function startAgain(page) {
  await button(page.getByRole("dialog"), "Start again").click();
  await button(page.getByRole("dialog", { name: "Start again?" }), "Start again").click();
}

/** After a wrong word, the field for one is still there. */
export async function startWholeWord(page) {
  const toggle = button(page, "Whole word");
  await expect(toggle.or(button(page, "Cancel"))).toBeVisible();
  if (await toggle.isVisible()) await toggle.click();
}

/** Wins the game on the page, having learnt its word by giving up on a copy of its token. */
export async function solve(page) {
  await startWholeWord(page);
  const token = await page.evaluate(
    () => JSON.parse(localStorage["hangword.games"]).data.find(({ view }) => !view.answer).cursor,
  );
  const { game } = await (await page.request.post("/api/v1/games/give-up", { data: { token } })).json();

  await page.getByLabel("Guess the word").fill(game.answer);
  await page.keyboard.press("Enter");
  await expect(message(page)).toContainText("You won");
  return game.answer;
}

/** Cuts one tab off from the API. Call it before the page loads: a route added to a live page can miss a request. */
export async function connectionOf(page) {
  const connection = { isDown: false };
  await page.route("**/api/**", (route) => (connection.isDown ? route.abort() : route.continue()));
  return connection;
}

export async function fromMenu(page, name) {
  await page.locator("header button").click();
  await button(page, name).click();
}

export async function statistics(page) {
  await fromMenu(page, "Statistics");
  const figures = page.getByRole("dialog").locator(".tiles dd");
  await expect(figures).toHaveCount(6);
  const [played, won, , , streak, best] = await figures.allTextContents();
  await button(page, "Close").click();
  return { played, won, streak, best };
}

export async function takeHint(page, name) {
  await button(page, "Hint").click();
  await button(page, name).click();
}

export const fileOf = (name, contents) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(contents),
});

/** The editor's rows, as `word=clue` joined by " / ". */
export function expectRows(page, expected) {
  const rowsIn = (rows) =>
    rows
      .map((row) =>
        ["Word", "Clue"]
          .map((label) => row.querySelector(`[aria-label^=${label}]`).value)
          .filter(Boolean)
          .join("="),
      )
      .join(" / ");
  return expect.poll(() => page.locator("tbody tr:has(input)").evaluateAll(rowsIn)).toBe(expected);
}

/** Axe finds nothing, and the page does not scroll sideways. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

/** A file or a paste as it was read, before it is added. */
export function expectRead(page, expected) {
  const rowsIn = (rows) =>
    rows
      .map((row) =>
        ["word", "clue"]
          .map((role) => row.querySelector(`[data-role=${role}]`)?.textContent)
          .filter(Boolean)
          .join("="),
      )
      .join(" / ");
  return expect.poll(() => page.locator(".import tbody tr").evaluateAll(rowsIn)).toBe(expected);
}

/** Puts words into the editor, from its box or from a file. */
export async function addWords(page, words, how = /^Add (?:these|to my) words$/) {
  if (typeof words === "string") await page.locator("textarea").fill(words);
  else await page.locator("input[type=file]").setInputFiles(words);
  await button(page, how).click();
}

/** Leaves the editor by a button, and takes the first language that is offered, if it asks. */
export async function finishList(page, name) {
  await button(page, name).click();
  const offered = page.locator("dialog .languages .primary");
  const isAsked = () => page.evaluate(() => new Promise(requestAnimationFrame)).then(() => offered.isVisible());
  while (await isAsked()) await offered.click();
}

export const chooseActivity = (page, name) => page.getByRole("radio", { name, exact: true }).check();
