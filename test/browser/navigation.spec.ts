import { expect } from "@playwright/test";
import { board, button, fromMenu, giveUp, heading, link, open, tally, test } from "./player.ts";

async function choose(page, ...names) {
  await heading(page).getByRole("button").click();
  for (const name of names) await page.getByRole("radio", { name }).check();
  await button(page, "Play").click();
}

test("Back closes a dialog, and one that was closed takes no Back of its own", async ({ page }) => {
  await page.goto("/create");
  await link(page, "Hangword").click();
  await button(page, "Hint").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(board(page)).toBeVisible();

  for (const opener of ["Statistics", "How to play"]) {
    await fromMenu(page, opener);
    await button(page, "Close").click();
  }
  await page.goBack();
  await expect(page).toHaveURL("/create");
});

test("Back after a change of mode returns to the last game, also through a reload", async ({ page }) => {
  await open(page, "/");
  await button(page, "Q").click();
  await choose(page, "Guess the Word", "Evil", "Hard");
  await expect(heading(page)).toHaveText("English Evil, hard");
  await page.goBack();
  await expect(button(page, /^Q, /)).toBeVisible();
  await page.reload();
  await expect(button(page, /^Q, /)).toBeVisible();
  await expect(heading(page)).toHaveText("English Hangman");
});

test("the front page remembers the last choice", async ({ page, context }) => {
  await open(page, "/l/animals?misses=3");
  await choose(page, "Evil");
  const later = await context.newPage();
  await open(later, "/");
  await expect(heading(later)).toHaveText("Animals Evil");
  await expect(tally(later)).toHaveText("Misses: 0 of 7");

  await heading(later).getByRole("button").click();
  await later.getByRole("radio", { name: "Hangman" }).check();
  await link(later, "English").click();
  await link(page, "Hangword").click();
  await expect(heading(page)).toHaveText("English Hangman");
});

test("the chooser stays open when it leads away from the daily word", async ({ page }) => {
  await open(page, "/daily");
  await choose(page, "Evil", "Hard");
  await expect(heading(page)).toHaveText("English Evil, hard");
  await page.goBack();
  await expect(heading(page)).toContainText("Daily word");
});

test("the button after the daily word deals a new game", async ({ page }) => {
  await open(page, "/");
  await giveUp(page);
  await link(page, "Daily").click();
  await giveUp(page);
  await button(page, "Play a random word").click();
  await expect(heading(page)).toHaveText("English Hangman");
  await expect(button(page, "Hint")).toBeVisible();
});

for (const address of ["/?misses=99", "/?mode=chess&difficulty=x", "/l/none", "/play", "/#game=cut"]) {
  test(`the chooser leads away from ${address}`, async ({ page }) => {
    await page.goto(address);
    await button(page, "Choose a game").click();
    await button(page, "Play").click();
    await expect(tally(page)).toHaveText("Misses: 0 of 7");
  });
}

test("Back out of the chooser leaves the front page's game as it was", async ({ page }) => {
  await open(page, "/");
  const title = await heading(page).textContent();
  await heading(page).getByRole("button").click();
  await page.getByRole("dialog").getByText("Evil", { exact: true }).click();
  await expect(page).toHaveURL(/evil/);
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await open(page, "/");
  await expect(heading(page)).toHaveText(title);
});
