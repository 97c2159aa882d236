import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import {
  board,
  button,
  challengeLink,
  connectionOf,
  expectBoard,
  fromMenu,
  giveUp,
  link,
  message,
  open,
  openWord,
  solve,
  statistics,
  takeHint,
  tally,
  test,
} from "./player.ts";

const SERVER_FAULT = {
  status: 500,
  json: { params: { reason: "internal_error" }, code: "internal_error", detail: "Something went wrong." },
};

test("letters tapped offline count after a reload", async ({ page }) => {
  const connection = await connectionOf(page);
  await openWord(page, "loot");
  connection.isDown = true;
  for (const key of "OZT") await button(page, key).click();
  await page.reload();
  await expect(tally(page)).toHaveText("Misses: 0 of 7Waiting:OZT");
  connection.isDown = false;
  await page.reload();
  await expectBoard(page, "_OOT");
  await expect(tally(page)).toHaveText(/^Misses: 1 of 7.*:Z$/);
});

test("Guess the Word shows its waiting moves offline, and the turn follows them", async ({ page, context }) => {
  await openWord(page, "cat", { mode: "guess-the-word" });
  await expect(page.locator("[aria-current=step]")).toHaveText("Pick a letter");
  await context.setOffline(true);
  const step = page.locator("[aria-current=step]");
  await page.keyboard.type("a");
  await expect(step).toHaveText("Name it or pass");
  await page.keyboard.type("bat\n");
  await expect(step).toHaveText("Pick a letter");
  await page.keyboard.type("tcat\n");
  await expect(page.locator(".unsent")).toHaveText(["A", "BAT", "T", "CAT"]);
  await context.setOffline(false);
  await expect(message(page)).toContainText("in 2 guesses!");
});

test("a route that keeps failing is reported, and blocks no later guess", async ({ page }) => {
  await page.route("**/games/hint", (route) => route.fulfill(SERVER_FAULT));
  await openWord(page, "loot");
  await takeHint(page, /Show a letter/);
  await expect(message(page)).toContainText("Something went wrong on the server");
  await page.keyboard.type("ot");
  await expectBoard(page, "_OOT");
  await expect(message(page)).toContainText("“Hint” did not go through");
  await expect(tally(page)).toHaveText("Misses: 0 of 7");
});

test.describe("two tabs", () => {
  async function twoTabsAt(address, page) {
    await open(page, address);
    const other = await page.context().newPage();
    const connection = await connectionOf(other);
    await open(other, address);
    connection.isDown = true;
    return [other, connection];
  }

  test("count the misses of both", async ({ page }) => {
    const [other, connection] = await twoTabsAt(await challengeLink(page, { words: ["loot"] }), page);
    await other.keyboard.type("z");
    await expect(button(page, /^Z/)).toHaveClass(/pressed|miss/);
    await page.keyboard.type("qx");
    await expect(tally(page)).toHaveText(/3 of 7.*ZQX$/);
    connection.isDown = false;
    await expect(tally(other)).toHaveText(/3 of 7.*ZQX$/);
    await expect(message(other)).toContainText("There is no X");
  });

  // A move may still go twice, if the lock reaches the other tab before the storage does. The reducer ignores that.
  test("take turns, so that only one is sending at a time", async ({ page, context }) => {
    const sending = { isDown: true, now: 0, most: 0 };
    await context.route("**/games/guess", async (route) => {
      if (sending.isDown) return route.abort();
      sending.most = Math.max(sending.most, ++sending.now);
      // Long enough for a second tab that did not wait its turn to be seen.
      const [response] = await Promise.all([route.fetch(), setTimeout(300)]);
      sending.now--;
      await route.fulfill({ response });
    });
    await openWord(page, "loot");
    const other = await context.newPage();
    await open(other, page.url());
    await context.setOffline(true);
    await page.keyboard.type("a");
    await expect(button(other, "A")).toHaveClass("pressed");
    await other.keyboard.type("b");
    await expect(tally(other)).toContainText("Waiting:AB");
    sending.isDown = false;
    await context.setOffline(false);
    for (const tab of [page, other]) await expect(tally(tab)).toHaveText(/2 of 7.*AB$/);
    expect(sending.most).toBe(1);
    await context.unrouteAll({ behavior: "ignoreErrors" });
  });

  test("do not reopen a lost daily word with a late answer", async ({ page, context }) => {
    const other = await context.newPage();
    const held = [];
    await other.route("**/games/guess", (route) => held.push(route));
    await open(page, "/daily");
    await open(other, "/daily");
    await other.keyboard.type("e");
    await expect.poll(() => held.length).toBe(1);
    const answer = await giveUp(page);

    await Promise.all([other.waitForEvent("requestfinished"), held[0].continue()]);
    await other.reload();
    for (const tab of [page, other]) await expect(message(tab)).toContainText(`The word was ${answer}`);
    expect(await statistics(other)).toMatchObject({ played: "1", won: "0%" });
  });
});

test.describe("with storage full", () => {
  const fill = (page) =>
    page.evaluate(() => {
      let filler = "";
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.filler = filler + "x".repeat(size);
          filler = localStorage.filler;
        } catch {}
      }
    });

  test("the page says so, and erases nothing of another tab's once there is room", async ({ page, context }) => {
    await open(page, "/");
    await fill(page);
    await openWord(page, "ab");
    await expect(page.getByRole("alert")).toContainText("cannot save");
    await page.keyboard.type("ab");
    await expect(message(page)).toContainText("You won");

    const other = await context.newPage();
    await other.goto("/create");
    await other.evaluate(() => localStorage.removeItem("filler"));
    await open(other, "/l/food");
    await solve(other);
    await link(page, "Hangword").click();
    await giveUp(page);
    await expect(page.getByRole("alert")).toBeHidden();
    await page.reload();
    expect(await statistics(page)).toMatchObject({ played: "3", won: "67%" });
  });

  test("an import does not claim to have been kept", async ({ page }) => {
    await open(page, "/");
    await fill(page);
    await fromMenu(page, "Statistics");
    await page.getByLabel("Import").setInputFiles("test/fixtures/v1/statistics.json");
    await expect(page.getByText("those games will be gone")).toBeVisible();
    await expect(page.getByText("Games added")).toBeHidden();
  });
});

test.describe("a dialog", () => {
  test("asked for offline says so, can be closed, and opens once online", async ({ page, context }) => {
    await open(page, "/");
    await context.setOffline(true);
    await button(page, "Menu").click();
    await expect(page.getByRole("alert")).toContainText("did not load");
    await button(page, "Close").click();
    await expect(page.getByRole("alert")).toBeHidden();
    await button(page, "Menu").click();
    await context.setOffline(false);
    await expect(page.getByRole("dialog", { name: "Menu" })).toBeVisible();
  });

  test("opens offline once any other has", async ({ page, context }) => {
    await open(page, "/");
    await statistics(page);
    await context.setOffline(true);
    await fromMenu(page, "How to play");
    await expect(page.getByRole("dialog", { name: "How to play" })).toBeVisible();
  });

  for (const [what, answer] of [
    ["a filter blocks its files", (route) => route.abort()],
    ["a Wi-Fi login page answers", (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in" })],
  ]) {
    test(`leaves the game on show while ${what}, and a reload mends it`, async ({ page }) => {
      let isBlocked = false;
      await page.route("**/assets/**", (route) => (isBlocked ? answer(route) : route.continue()));
      await open(page, "/");
      isBlocked = true;
      await button(page, "Menu").click();
      await expect(page.getByRole("alert")).toContainText("did not load");
      await expect(board(page)).toBeVisible();
      isBlocked = false;
      await button(page, "Reload").click();
      await fromMenu(page, "Statistics");
      await expect(page.getByRole("dialog").locator(".tiles").first()).toHaveCSS("display", "grid");
    });
  }

  test("whose styles alone were a Wi-Fi login page is not shown without them", async ({ page }) => {
    await page.route("**/Menus.css", (route) => route.fulfill({ contentType: "text/html", body: "<p>Sign in" }), {
      times: 1,
    });
    await open(page, "/");
    await button(page, "Menu").click();
    await expect(button(page, "Reload")).toBeVisible();
    await expect(page.getByRole("dialog")).toBeHidden();
  });

  test("whose download stalls can be closed, and in time offers a reload", async ({ page }) => {
    await page.clock.install();
    await page.route("**/Menus.js", () => {});
    await open(page, "/");
    await button(page, "Menu").click();
    await button(page, "Close").click();
    await expect(page.getByText("Loading…")).toBeHidden();
    await button(page, "Menu").click();
    await expect(page.getByText("Loading…")).toBeVisible();
    await page.clock.runFor(60_000);
    await expect(button(page, "Reload")).toBeVisible();
  });
});

test("a screen asked for offline opens once online, and a dialog asked for before it does not", async ({
  page,
  context,
}) => {
  await open(page, "/");
  await context.setOffline(true);
  await button(page, "Menu").click();
  await link(page, "Daily").press("Enter");
  await expect(page.getByRole("alert")).toHaveText(/did not load.*connection\.$/);
  await context.setOffline(false);
  await expect(button(page, /^Daily word/)).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("the chooser's lists are asked for again", async ({ page }) => {
  await page.route("**/lists", (route) => route.abort(), { times: 1 });
  await open(page, "/");
  await button(page, "English Hangman").click();
  await expect(page.getByRole("alert")).toContainText("No connection");
  await expect(link(page, "Animals")).toBeVisible();
});
