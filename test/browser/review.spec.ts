import { expect } from "@playwright/test";
import {
  button,
  expectAccessible,
  fromMenu,
  giveUp,
  heading,
  link,
  message,
  open,
  openWord,
  solve,
  startWholeWord,
  statistics,
  takeHint,
  tally,
  test,
} from "./player.ts";

test.use({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });

const panel = (page) => page.getByRole("region", { name: "How you did" });
const tile = (scope, name) => scope.locator(".tiles div", { hasText: name }).getByRole("definition");
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function missTimes(page, count) {
  for (let miss = 0; miss < count; miss++) {
    await startWholeWord(page);
    await page
      .getByLabel("Guess the word")
      .fill(`zz${"q".repeat(Number((await tally(page).textContent()).match(/\d/)[0]))}`);
    const before = await tally(page).locator("b").textContent();
    await page.keyboard.press("Enter");
    await expect(tally(page).locator("b")).not.toHaveText(before);
  }
}

for (const colorScheme of ["light", "dark"]) {
  test(`a game ends with par and skill, and its review tells each guess, in ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ colorScheme });
    await openWord(page, "cable");
    await page.keyboard.type("eatlzbc");
    await expect(panel(page)).toContainText("Right on par! B was a better bet than Z.");
    await expect(panel(page).getByRole("definition")).toHaveText(["1", "2", /^\d\d$/]);
    await expect(page.locator(".keys")).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(568);
    await expectAccessible(page);

    await button(page, "See the review").click();
    await expect(page.locator(".turning-point")).toContainText("Z was in none of them.B was safer: it was in 3.");
    const sum = (await page.locator(".account dd").allTextContents()).map(Number);
    expect([sum.pop(), sum[0], sum.reduce((total, part) => total + part)]).toEqual([2, 2, 2]);
    const steps = page.locator(".sheet > .story > li");
    await expect(steps).toHaveCount(7);
    await expect(steps.nth(2)).toContainText(
      /T, miss.*Risky.*\d+ words fitted, like \w+ and \w+\.T was in \d+ of them\.L was safer/,
    );
    await expect(steps.nth(2).getByRole("img")).toHaveAccessibleName(/blank, A, blank, blank, E$/);
    await expectAccessible(page);
    const credits = await page.request.get(await link(page, "Credits").getAttribute("href"));
    expect(await credits.text()).toContain("SCOWL");
  });
}

for (const [language, word, typed] of [
  ["es", "mañana", "amñn"],
  ["fr", "élève", "elv"],
  ["de", "straße", "straße"],
  ["pt", "coração", "cora"],
]) {
  test(`a word in ${language} is reviewed with its own dictionary, and the last steps are folded`, async ({ page }) => {
    await openWord(page, word, { language });
    const file = page.waitForRequest(`**/dictionaries/${language}/${word.length}.txt`);
    for (const key of typed) await button(page, key === "ß" ? key : key.toUpperCase()).click();
    await file;
    await button(page, "See the review").click();
    await expect(page.locator(".story > li").first()).toContainText(/\d,\d{3} words fitted/);

    await expect(page.locator("details li").first()).toBeHidden();
  });
}

test("CATS is reviewed beside RATS and HATS, and a word that the dictionary lacks is not scored", async ({ page }) => {
  await openWord(page, "cats");
  await page.keyboard.type("atsrbhc");
  await button(page, "See the review").click();
  await expect(page.locator(".sheet > .story > li").nth(3)).toContainText(/R, miss.*R was in [1-9]/);
  await openWord(page, "zorb");
  await page.keyboard.type("zorb");
  await expect(panel(page)).toContainText("not in the review’s dictionary");
  await expect(button(page, "See the review")).toBeHidden();
});

test("a dictionary that does not load says so, and can be tried again", async ({ page }) => {
  const failures = [(route) => route.abort(), (route) => route.fulfill({ body: "<h1>Sign in to this Wi-Fi</h1>" })];
  await page.route("**/dictionaries/**", (route) => (failures.shift() ?? ((same) => same.continue()))(route));
  await openWord(page, "otter");
  await page.keyboard.type("oter");
  for (const failuresLeft of [1, 0]) {
    await expect.poll(() => failures.length).toBe(failuresLeft);
    await expect(panel(page).getByRole("status")).toHaveText("The review’s dictionary did not load.");
    await button(page, "Try again").press("Enter");
  }
  await expect(tile(panel(page), "Skill")).toHaveText(/\d+/);
});

test("an ending whose script does not load gets it by a reload, and the game still gets its skill", async ({
  page,
}) => {
  await page.route("**/Afterwards.js", (route) => route.abort(), { times: 1 });
  await openWord(page, "otter");
  await page.keyboard.type("oter");
  await button(page, "Reload").click();
  await expect(tile(panel(page), "Skill")).toHaveText(/\d+/);
});

test("a phrase, another language and another mode say why they have no review", async ({ page }) => {
  for (const [word, options, why] of [
    ["water lily", {}, "one word, of letters only"],
    ["gatto", { language: "it" }, "no review in this language"],
    ["otter", { mode: "guess-the-word" }, "Only Hangman"],
  ]) {
    await openWord(page, word, options);
    await giveUp(page);
    await expect(panel(page)).toContainText(why);
    await expect(button(page, "See the review")).toHaveCount(0);
  }
});

test("wins in a row are counted at the end of each game, and skill is charted", async ({ page }) => {
  await open(page, "/");
  for (const run of ["1", "2", "3"]) {
    await page.keyboard.press("e");
    await expect(button(page, /^E, /)).toBeVisible();
    await solve(page);
    await expect(tile(panel(page), "Win streak")).toHaveText(run);
    await expect(tile(panel(page), "Skill")).toHaveText(/\d/);
    await button(page, "Play again").click();
    await expect(button(page, "Hint")).toBeVisible();
  }
  await page.keyboard.press("e");
  await giveUp(page);
  await expect(tile(panel(page), "Skill")).toHaveText(/\d/);
  await expect(tile(panel(page), "Last win streak")).toHaveText("3");
  await fromMenu(page, "Statistics");
  await expect(tile(page.getByRole("dialog"), "Best win streak")).toHaveText("3");
  await expect(page.getByRole("img", { name: /oldest first: \d+, \d+, \d+$/ })).toBeVisible();
  await expect(page.getByText("3 games so far")).toBeVisible();
  await expectAccessible(page);
});

test("a challenge ends with a result to send that spoils nothing, and a way to challenge back", async ({ page }) => {
  await openWord(page, "cable");
  const challenge = page.url();
  await page.keyboard.type("ezcabl");
  await expect(panel(page)).toContainText("You beat par by 1 miss!");
  await button(page, "Send your result").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect((await clipboard(page)).split("\n")).toEqual(["Hangword challenge", "❤️❤️❤️❤️❤️❤️🖤 6/7", challenge]);
  await link(page, "Challenge back").click();
  await expect(page.getByLabel("Word or phrase")).toBeVisible();
});

test("evil mode has seven misses, counts down the words that fit, and shows what it dropped", async ({ page }) => {
  const words = ["banana", ...[..."bcdfghjklmnpqrstvw"].flatMap((first) => [`${first}oomoo`, `${first}ooloo`])];
  const { list } = await (await page.request.post("/api/v1/lists", { data: { words, language: "en" } })).json();
  await open(page, `/l/${list.id}?mode=evil`);
  await expect(page.locator(".fitting")).toHaveText("37 words still fit");
  await expect(tally(page)).toContainText("0 of 7");
  await button(page, "Whole word").click();
  await page.keyboard.type("banana\n");
  await expect(page.locator(".fitting")).toHaveText("36 words still fit");
  await expect(message(page)).toContainText("36 words still fit");
  await expectAccessible(page);
  await giveUp(page);
  await expect(panel(page).getByRole("listitem")).toContainText(["BANANA, where BANANA would have been right"]);
  await expectAccessible(page);
  await open(page, "/?mode=evil&misses=10");
  await expect(tally(page)).toContainText("0 of 10");
});

test.describe("on 10 March", () => {
  test.beforeEach(({ page }) => page.clock.install({ time: new Date("2026-03-10T12:00Z") }));

  test("the daily clue opens with the fourth miss, and the result says when it was used", async ({ page }) => {
    await open(page, "/daily?clue=shown");
    await missTimes(page, 3);
    await button(page, "Hint").click();
    await expect(button(page, "Show the clue Opens after 4 misses")).toBeDisabled();
    await button(page, "Close").click();
    await expect(page.locator(".clue, .offer")).toHaveCount(0);

    await missTimes(page, 1);
    await expect(button(page, "The clue is open: show it")).toBeVisible();
    await takeHint(page, "Show the clue Free");
    await expect(page.locator(".clue")).toBeVisible();
    await solve(page);
    await expect(panel(page)).toContainText("Clue after 4 misses.");
    await button(page, "Share result").click();
    await expect.poll(() => clipboard(page)).toContain("3/7 📖");
  });

  test("the calendar shows each day, and a day played late does not mend the streak", async ({ page }) => {
    async function playOn(day, play) {
      await page.clock.setSystemTime(new Date(`2026-03-${day}T12:00Z`));
      await open(page, "/daily");
      await play(page);
    }
    await playOn("06", giveUp);
    await playOn("08", solve);
    // Looked at, but not begun.
    await playOn("09", () => {});
    await playOn("10", solve);
    await expect(tile(panel(page), "Daily streak")).toHaveText("1");

    await button(page, "Calendar").click();
    for (const name of ["6 March: lost", "7 March: not played", "8 March: won", "10 March: won"]) {
      await expect(link(page, name)).toBeVisible();
    }
    await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(10);
    await link(page, "9 March: not played").click();
    await expect(page).toHaveURL("/daily?date=2026-03-09");
    await expect(page.getByText("not for your streak")).toBeVisible();
    await missTimes(page, 1);
    await page.reload();
    await solve(page);
    expect(await statistics(page)).toMatchObject({ played: "4", streak: "1", best: "1" });
    await button(page, "Share result").click();
    await expect.poll(() => clipboard(page)).toMatch(/^Hangword #68\n[^🔥]*\/daily\?date=2026-03-09$/u);

    await link(page, "Daily").click();
    await expect(heading(page)).toContainText("10 March");
    await page.setViewportSize({ width: 320, height: 568 });
    await button(page, "Calendar").click();
    await expect(link(page, "9 March: won later")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Earlier month").click();
    await expect(link(page, "28 February: not played")).toBeVisible();
  });

  test("a word begun on its day still counts from the calendar on the next, and not after that", async ({ page }) => {
    for (const day of [10, 11]) {
      await page.clock.setSystemTime(new Date(`2026-03-${day}T12:00Z`));
      await open(page, `/daily?date=2026-03-${day}`);
      await missTimes(page, 1);
    }
    await page.clock.setSystemTime(new Date("2026-03-12T12:00Z"));
    for (const day of [11, 10]) {
      await open(page, `/daily?date=2026-03-${day}`);
      await solve(page);
    }
    expect(await statistics(page)).toMatchObject({ played: "2", streak: "1" });
  });

  test("a tab that is left on show for days does not mend a streak either", async ({ page }) => {
    await open(page, "/daily");
    await page.clock.fastForward(24 * 3_600_000);
    await expect(page.getByText("not for your streak")).toBeVisible();
    await solve(page);
    expect(await statistics(page)).toMatchObject({ played: "1", streak: "0", best: "0" });
  });

  test("tomorrow and nonsense are not played", async ({ page }) => {
    for (const [date, said] of [
      ["2026-03-11", "11 March is not out yet"],
      ["2026-02-30", "not a date"],
      ["", "not a date"],
    ]) {
      await page.goto(`/daily?date=${date}`);
      await expect(heading(page)).toContainText(said);
    }
    await link(page, "Play today’s word").click();
    await expect(heading(page)).toContainText("10 March");
  });
});
