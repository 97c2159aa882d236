import { expect } from "@playwright/test";
import {
  addWords,
  board,
  button,
  expectReviewed,
  fromMenu,
  giveUp,
  heading,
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

test.describe("in Berlin, on the night that the clocks go forward", () => {
  test.use({ timezoneId: "Europe/Berlin", permissions: ["clipboard-read", "clipboard-write"] });

  test("the daily word is played once, turns over at midnight and builds a streak", async ({ page }) => {
    await page.clock.install({ time: new Date("2026-03-28T23:50+01:00") });
    await open(page, "/daily");
    const first = await solve(page);
    await page.reload();
    await expect(page.getByText("A new word comes at midnight")).toBeVisible();

    await expectReviewed(page);
    await button(page, "Share result").click();
    await expect(button(page, "Copied")).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
      /^Hangword #87\n(?:❤️){7} 7\/7\nhttp.*\/daily\?date=2026-03-28$/,
    );

    await page.clock.fastForward("15:00");
    await expect(heading(page)).toContainText("29 March");
    expect(await solve(page)).not.toBe(first);

    // That day has 23 hours. The tab sleeps through it, and checks the date on its return.
    await page.clock.setSystemTime(new Date("2026-03-30T00:05+02:00"));
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(heading(page)).toContainText("30 March");
    expect(await statistics(page)).toMatchObject({ streak: "2" });
    await giveUp(page);
    expect(await statistics(page)).toEqual({ played: "3", won: "67%", streak: "0", best: "2" });
  });

  test("midnight does not take away a half-solved word", async ({ page }) => {
    await page.clock.install({ time: new Date("2026-03-28T23:50+01:00") });
    await open(page, "/daily");
    await page.keyboard.press("q");
    await expect(button(page, /^Q, /)).toBeVisible();
    await page.clock.fastForward("15:00");
    await expect(button(page, "Play today’s word")).toBeVisible();
    await solve(page);
    await expect(heading(page)).toContainText("28 March");
    await button(page, "Play today’s word").click();
    await expect(heading(page)).toContainText("29 March");
  });
});

test.describe("at two minutes to midnight, with a streak of one", () => {
  test.use({ timezoneId: "UTC" });
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: new Date("2026-03-09T12:00Z") });
    await open(page, "/daily");
    await solve(page);
    await page.clock.setSystemTime(new Date("2026-03-10T23:58Z"));
    await open(page, "/daily");
  });

  async function reloadAfterMidnight(page) {
    await page.clock.setSystemTime(new Date("2026-03-11T00:02Z"));
    await page.reload();
  }

  test("a word that was begun outlasts a reload, and so does the streak", async ({ page }) => {
    await takeHint(page, /Show a letter/);
    await expect(tally(page)).toContainText("1 of 7");
    await reloadAfterMidnight(page);
    await expect(heading(page)).toContainText("10 March");
    expect(await statistics(page)).toMatchObject({ streak: "1" });

    await button(page, "Play today’s word").click();
    await expect(heading(page)).toContainText("11 March");
    await page.reload();
    await solve(page);
    await button(page, "Finish yesterday’s word").click();
    await solve(page);
    expect(await statistics(page)).toMatchObject({ streak: "3" });
  });

  test("a word just solved can still be shared", async ({ page }) => {
    await solve(page);
    await reloadAfterMidnight(page);
    await expect(button(page, "Share result")).toBeVisible();
    await expect(heading(page)).toContainText("10 March");
    await expect(button(page, "Play today’s word")).toBeVisible();
  });

  test("a word not begun stays while it is on show, and gives way to today's when the tab returns", async ({
    page,
  }) => {
    await button(page, "Whole word").click();
    await page.keyboard.type("ab");
    await page.clock.fastForward("04:00");
    await expect(button(page, "Play today’s word")).toBeVisible();
    await expect(page.getByLabel("Guess the word")).toHaveValue("ab");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(heading(page)).toContainText("11 March");
  });
});

test("today's word stays done after sixty other games", async ({ page }) => {
  await open(page, "/daily");
  await solve(page);
  await page.evaluate(() => {
    const games = JSON.parse(localStorage["hangword.games"]);
    games.data.unshift(...Array.from({ length: 60 }, (_, at) => ({ ...games.data[0], key: `/l/${at}`, id: `${at}` })));
    localStorage["hangword.games"] = JSON.stringify(games);
  });
  await open(page, "/");
  await link(page, "Daily").click();
  await expect(page.getByText("You have played this word.")).toBeVisible();
  await expect(board(page)).toBeHidden();
});

test("the daily word goes by each player's own date", async ({ browser }) => {
  async function wordIn(timezoneId, time, date) {
    const page = await (await browser.newContext({ timezoneId })).newPage();
    await page.clock.install({ time: new Date(time) });
    await open(page, "/daily");
    await expect(heading(page)).toContainText(date);
    return giveUp(page);
  }
  const auckland = await wordIn("Pacific/Auckland", "2026-06-10T20:00Z", "11 June");
  expect(await wordIn("America/Los_Angeles", "2026-06-10T20:00Z", "10 June")).not.toBe(auckland);
  expect(await wordIn("America/Los_Angeles", "2026-06-11T20:00Z", "11 June")).toBe(auckland);
});

test("a streak moves to a new phone, and importing twice adds nothing", async ({ page, browser }) => {
  await open(page, "/daily");
  await solve(page);
  await fromMenu(page, "Statistics");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);

  const phone = await (await browser.newContext()).newPage();
  await open(phone, "/daily");
  await fromMenu(phone, "Statistics");
  const junk = { name: "junk.json", mimeType: "application/json", buffer: Buffer.from("[") };
  for (const [file, notice] of [
    [await download.path(), "added: 1"],
    [junk, "Nothing was changed"],
    [await download.path(), "added: 0"],
  ]) {
    await phone.getByLabel("Import").setInputFiles(file);
    await expect(phone.getByText(notice)).toBeVisible();
  }
  await button(phone, "Close").click();
  expect(await statistics(phone)).toEqual({ played: "1", won: "100%", streak: "1", best: "1" });
  await expect(phone.getByText("You solved it.")).toBeVisible();
  await expect(board(phone)).toBeHidden();
});

test("two tabs follow one game, which counts once through reloads", async ({ page, context }) => {
  await openWord(page, "loot");
  const other = await context.newPage();
  await open(other, page.url());
  await page.keyboard.press("z");
  await expect(tally(other)).toContainText("1 of 7");
  await other.keyboard.type("lot");
  await expect(message(page)).toContainText("You won");
  await page.reload();
  await expect(message(page)).toContainText("You won");
  expect(await statistics(page)).toMatchObject({ played: "1" });
});

test("storage that is blocked still gives a game, even of one's own words", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new Error("blocked");
      },
    }),
  );
  await open(page, "/");
  await link(page, "For teachers").click();
  await link(page, "Make a list").click();
  await addWords(page, "otter");
  await button(page, "Play without saving").click();
  expect(await giveUp(page)).toBe("OTTER");
});

test("a saved game with damaged parts still plays", async ({ page }) => {
  await openWord(page, "loot");
  await page.evaluate(() => {
    const games = JSON.parse(localStorage["hangword.games"]);
    Object.assign(games.data[0], { notice: { type: "outcome" }, unplayed: [{}], outbox: [null, {}] }).view.moves = [
      null,
    ];
    localStorage["hangword.games"] = JSON.stringify(games);
  });
  await page.reload();
  expect(await giveUp(page)).toBe("LOOT");
});

test("corrupt storage and a dead token give a new game, and a later version's data is left alone", async ({ page }) => {
  await open(page, "/");
  const later = '{"version":2,"data":"precious"}';
  await page.evaluate((later) => {
    localStorage["hangword.games"] = localStorage["hangword.games"].replace(/"cursor":"[^"]+"/, '"cursor":"dead"');
    Object.assign(localStorage, {
      "hangword.settings": "{",
      "hangword.lists": '{"version":1,"data":[null,3]}',
      "hangword.statistics": later,
    });
  }, later);
  await page.reload();
  await expect(message(page)).toContainText("here is a new one");
  await giveUp(page);
  expect(await page.evaluate(() => localStorage["hangword.statistics"])).toBe(later);
});
