import { expect } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { join, openRoom, RIVER, test } from "./class.ts";
import { button, expectBoard, heading, link, message, open, openWord, solve, statistics, tally } from "./player.ts";

test.use({
  launchOptions: { ...launchOptions, ignoreDefaultArgs: ["--disable-back-forward-cache"] },
  timezoneId: "UTC",
});

/** Leaves for another document while `meanwhile` runs, and comes back to the very page that was left. */
async function awayWhile(page, meanwhile) {
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => addEventListener("pageshow", ({ persisted }) => (globalThis.wasRestored = persisted)));
  await page.goto("/icon.svg");
  await meanwhile();
  await page.goBack({ waitUntil: "commit" });
  await expect.poll(() => page.evaluate(() => globalThis.wasRestored)).toBe(true);
}

test("a restored game shows the moves of another tab, and goes on from them", async ({ page, context }) => {
  await openWord(page, "loot");
  const address = page.url();
  await page.keyboard.type("o");
  await expectBoard(page, "_OO_");
  await awayWhile(page, async () => {
    const other = await context.newPage();
    await open(other, address);
    await other.keyboard.type("zl");
    await expectBoard(other, "LOO_");
    await other.close();
  });
  await expectBoard(page, "LOO_");
  await expect(tally(page)).toHaveText(/1 of 7.*Z$/);
  await page.keyboard.type("t");
  await expect(message(page)).toContainText("You won");
  expect(await statistics(page)).toMatchObject({ played: "1" });
});

test.describe("a daily word that is restored after midnight", () => {
  const setTime = (page, time) => page.evaluate((time) => localStorage.setItem("now", time), time);
  const passMidnight = (page) => awayWhile(page, () => setTime(page, "2026-03-11T00:02Z"));

  test.beforeEach(async ({ page }) => {
    // Playwright's clock cannot reach a page in the cache, so this one reads the time from storage.
    await page.addInitScript(() => {
      const now = () => Date.parse(localStorage.now ?? "2026-03-10T23:58Z");
      globalThis.Date = new Proxy(Object.assign(Date, { now }), {
        construct: (RealDate, args) => new RealDate(...(args.length > 0 ? args : [now()])),
      });
    });
    await open(page, "/daily");
    await expect(heading(page)).toContainText("10 March");
  });

  test("gives way to the new day's, if it was not begun", async ({ page }) => {
    await passMidnight(page);
    await expect(heading(page)).toContainText("11 March");
    await solve(page);
    expect(await statistics(page)).toMatchObject({ streak: "1" });
  });

  test("stays if it was begun, with the new day's on offer", async ({ page }) => {
    await page.keyboard.press("q");
    await expect(button(page, /^Q, /)).toBeVisible();
    await passMidnight(page);
    await expect(button(page, "Play today’s word")).toBeVisible();
    await expect(heading(page)).toContainText("10 March");
    await expect(button(page, /^Q, /)).toBeVisible();
  });
});

test("a pupil's restored page learns what changed in the room, and plays on", async ({ page }) => {
  const room = await openRoom(page, { words: [RIVER[0]] });
  await join(page, room, "Fox");
  await page.keyboard.type("tz");
  await expect(tally(page)).toContainText("1 of 7");
  await awayWhile(page, () => room.host("PATCH", "/players/1", { name: "Red Fox" }));
  await expect(page.locator(".seat bdi")).toHaveText("Red Fox");
  await expectBoard(page, "_TT__");
  await page.keyboard.type("oer");
  await expect(message(page)).toContainText("You won");
  expect((await room.host("GET", "/results")).players).toMatchObject([{ plays: [{ status: "won", misses: 1 }] }]);
});

test("the teacher's restored screen has those who joined meanwhile, and is live again", async ({ page }) => {
  const room = await openRoom(page);
  const arrivals = page.locator(".arrivals bdi");
  await room.add("Fox");
  await page.goto(room.privateLink);
  await link(page, "Show the code").click();
  await expect(arrivals).toHaveText(["Fox"]);
  await awayWhile(page, () => room.add("Owl"));
  await expect(arrivals).toHaveText(["Fox", "Owl"]);

  // With no answer to a poll, only a socket can bring the next pupil.
  await page.evaluate(() => {
    globalThis.fetch = () => new Promise(() => {});
  });
  await room.add("Mole");
  await expect(arrivals).toHaveText(["Fox", "Owl", "Mole"]);
  await expect(page.getByRole("alert")).toBeHidden();
});
