import { expect } from "@playwright/test";
import { board, button, giveUp, heading, link, open, solve, test } from "./player.ts";

async function teacherShares(page, words) {
  const { list, ownerKey } = await (await page.request.post("/api/v1/lists", { data: { words } })).json();
  const [path, headers] = [`/api/v1/lists/${list.id}`, { Authorization: `Bearer ${ownerKey}` }];
  return {
    address: `/l/${list.id}`,
    edit: async (words) => expect(await page.request.put(path, { headers, data: { words } })).toBeOK(),
    remove: async () => expect(await page.request.delete(path, { headers })).toBeOK(),
  };
}

const expectProgress = (page, text) => expect(page.locator(".heading p")).toHaveText(`Word ${text}`);

test("a corrected word keeps a pupil's place and results, and the summary comes before starting again", async ({
  page,
}) => {
  const words = ["OTTER", "HERON", "BADGER"];
  const { address, edit } = await teacherShares(page, words);
  await open(page, address);
  const missed = await giveUp(page);
  await button(page, "Next word").click();
  await solve(page);
  await edit(words.map((word) => (word === missed ? `${word}S` : word)));
  await button(page, "Next word").click();
  await expectProgress(page, "3 of 3");
  await solve(page);

  await expect(page.locator(".game button:enabled")).toHaveText([/Hangman/, "See your summary", "See the review"]);
  await button(page, "See your summary").click();
  await expect(page.getByRole("dialog", { name: "2 of 3 solved" })).toContainText(missed);
  await button(page, "Start again").click();
  await expectProgress(page, "1 of 3");
});

test("a pupil who returns gets the corrected word, and is told of a deletion at once", async ({ page }) => {
  const { address, edit, remove } = await teacherShares(page, ["recieve"]);
  await open(page, address);
  await edit(["receive", "otter"]);
  await page.reload();
  await expectProgress(page, "1 of 2");
  expect(await giveUp(page)).toBe("RECEIVE");
  await button(page, "Next word").click();
  await expectProgress(page, "2 of 2");

  await remove();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByRole("alert")).toContainText("may have been deleted");
  await expect(board(page)).toBeHidden();
  await button(page, "See your summary").click();
  await expect(page.getByRole("dialog")).toContainText("RECEIVE");
  await button(page, "Start again").click();
  await expect(button(page, "Try again")).toBeVisible();
  await expect(button(page, "See your summary")).toBeHidden();
});

test("the next pupil can start again in mid-lesson", async ({ page }) => {
  await open(page, (await teacherShares(page, ["otter", "heron"])).address);
  await giveUp(page);
  await button(page, "Next word").click();
  await expectProgress(page, "2 of 2");
  await button(page, "Start again").click();
  await page.getByRole("dialog").getByRole("button", { name: "Start again" }).click();
  await expectProgress(page, "1 of 2");
});

test("a lesson's chooser offers only its two games, and the balloons follow the pupil", async ({ page }) => {
  await open(page, (await teacherShares(page, ["ant", "bee", "cow", "dog", "eel", "fox"])).address);
  await heading(page).getByRole("button").click();
  await expect(page.locator("dialog label")).toHaveText([
    "Hangman",
    "Guess the Word",
    "Gallows",
    "Balloons",
    "Capitals",
    "Small letters",
    "Keyboard",
    "A to Z",
  ]);
  await expect(page.locator("dialog a")).toHaveCount(0);
  await page.getByRole("radio", { name: "Guess the Word" }).check();
  await button(page, "Play").click();
  await expectProgress(page, "1 of 6");

  await link(page, "Daily word").click();
  await expect(heading(page)).toContainText("Daily word");
  await expect(page.locator(".balloon")).toHaveCount(7);
});

test("unsaved words in a second tab leave the first tab's lesson alone", async ({ page, context }) => {
  for (const [tab, words] of [
    [page, "otter\nheron\nstoat"],
    [await context.newPage(), "plum"],
  ]) {
    await tab.goto("/create");
    await tab.getByLabel("Type or paste").fill(words);
    await expect(tab.getByLabel("Word 1")).toHaveValue(words.split("\n")[0]);
    await button(tab, "Play without saving").click();
    await expect(board(tab)).toBeVisible();
  }
  await giveUp(page);
  await expectProgress(page, "1 of 3");
});
