import { expect } from "@playwright/test";
import { scriptFeatures } from "../support/old-browsers.js";
import { giveName, openRoom, setAsHangman, test, win } from "./class.ts";
import { board, button, fromMenu, giveUp, link, message, open, openWord, solve, takeHint } from "./player.ts";

/** Runs in the page. Takes away all that any of the oldest browsers lacks, and lookbehind in patterns. */
function makeOld(lacking) {
  for (const { owner, name, isStatic } of lacking) {
    const holder = owner === "Window" ? window : owner.split(".").reduce((object, key) => object?.[key], window);
    delete holder?.[name];
    if (!isStatic) delete holder?.prototype?.[name];
  }
  function checked(pattern) {
    if (/\(\?<[=!]/.test(pattern)) throw new SyntaxError("Invalid regular expression: invalid group specifier name");
  }
  window.RegExp = new Proxy(RegExp, {
    apply: (real, _, args) => checked(args[0]) ?? real(...args),
    construct: (real, args) => checked(args[0]) ?? new real(...args),
  });
}

const LACKING = scriptFeatures.filter(({ isLacking }) => isLacking);

test.beforeEach(({ context }) => context.addInitScript(makeOld, LACKING));

test("a player has every game, dialog and ending", async ({ page }) => {
  await open(page, "/");
  expect(await page.evaluate(() => [AbortSignal.timeout, Intl.Segmenter, [].toSorted].map(String))).toEqual(
    Array(3).fill("undefined"),
  );
  await takeHint(page, /Show a letter/);
  await solve(page);

  await openWord(page, "otter");
  await page.keyboard.type("eazotr");
  await button(page, "See the review").click();
  await expect(page.getByRole("dialog")).toContainText("Skill");
  await page.keyboard.press("Escape");
  await fromMenu(page, "Statistics");
  await expect(page.getByRole("dialog").locator(".tiles dd").first()).toHaveText("2");
  await button(page, "Close").click();

  await page.locator("h1 button").click();
  await expect(page.locator(".segments .chosen").first()).toHaveText("Hangman");
  for (const address of ["/daily", "/l/first-words", "/l/animals?mode=evil", "/l/spanish?mode=guess-the-word"]) {
    await open(page, address);
    await giveUp(page);
  }
  await open(page, "/l/animals?teams=2");
  await button(page, "E").click();
  await expect(button(page, "E")).toHaveCount(0);

  await open(page, "/");
  await fromMenu(page, "Language");
  await button(page, "Deutsch").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
});

test("a lost word with joined letters is laid out as the server cut it", async ({ page }) => {
  await openWord(page, "नमस्ते");
  await expect(board(page).locator("span span")).toHaveCount(3);
  await giveUp(page);
  await expect(board(page).locator("span span")).toHaveText(["न", "म", "स्ते"]);
});

test("a pupil joins by the code and finishes the room, while her teacher watches", async ({ page, context }) => {
  const room = await openRoom(page);
  const teacher = await context.newPage();
  await teacher.goto(room.privateLink);
  await page.bringToFront();
  await page.goto("/join");
  await page.getByLabel(/code/i).fill(room.code);
  await button(page, "Join").click();
  await giveName(page, "Zoë");
  for (const next of ["Next word", "Next word", "See your summary"]) {
    await win(page);
    await button(page, next).click();
  }
  await expect(page.getByRole("dialog")).toContainText("OTTER");
  await expect(teacher.getByRole("row", { name: /Zoë/ })).toBeVisible();
});

test("the editor says that it needs a newer browser, while a challenge and a room still work", async ({ page }) => {
  for (const address of [`/create#edit=s-${"a".repeat(14)}&key=${"k".repeat(32)}`, "/create"]) {
    await page.goto(address);
    await expect(page.getByText(/too old to make or edit a list.*Safari 16\.4/)).toBeVisible();
  }
  await link(page, "A one-word challenge").click();
  await page.getByLabel("Word or phrase").fill("किताब");
  await button(page, "Make the link").click();
  await open(page, await page.getByLabel("Link to send").inputValue());
  await giveUp(page);
  await expect(message(page)).toContainText("किताब");

  await page.goto("/teach#list=animals&use=class");
  await setAsHangman(page);
  await expect(page.locator(".room-code")).toHaveText(/^\w{4}-\w{4}$/);
});
