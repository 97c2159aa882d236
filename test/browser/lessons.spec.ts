import { expect } from "@playwright/test";
import { setAsHangman } from "./class.ts";
import {
  addWords,
  board,
  button,
  chooseActivity,
  finishList,
  giveUp,
  heading,
  link,
  message,
  open,
  solve,
  startAgain,
  test,
} from "./player.ts";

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

test("a corrected word is played anew, and the summary asks before it starts again", async ({ page }) => {
  const words = ["OTTER", "HERON", "BADGER"];
  const { address, edit } = await teacherShares(page, words);
  await open(page, address);
  const missed = await giveUp(page);
  await button(page, "Next word").click();
  await solve(page);
  await edit(words.map((word) => (word === missed ? `${word}S` : word)));

  for (const progress of ["2 of 3", "3 of 3"]) {
    await button(page, "Next word").click();
    await expectProgress(page, progress);
    await solve(page);
  }
  await button(page, "See your summary").click();
  await expect(page.getByRole("dialog", { name: "3 of 3 solved" })).toContainText(`${missed}S`);
  await button(page, "Start again").click();
  await button(page, "Keep going").click();
  await button(page, "See your summary").click();
  await startAgain(page);
  await expectProgress(page, "1 of 3");
});

test("small letters show a word as it was written, and practice has its mended clue", async ({ page }) => {
  const { address, edit } = await teacherShares(page, [{ word: "March", clue: "March is a mnoth 📅 too" }]);
  await open(page, `${address}?letters=small&clue=shown`);
  await expect(page.locator(".clue")).toMatchAriaSnapshot(`
    - paragraph:
      - img "blank"
      - text: is a mnoth
      - img "a picture"
      - text: too`);
  await expect(message(page)).not.toContainText("📅");
  await page.keyboard.type("mr");
  await expect(board(page)).toHaveText("Mr");
  await edit([{ word: "March", clue: "A spring month" }]);
  expect(await giveUp(page)).toBe("March");
  await expect(message(page)).toContainText("The word was March.");
  await expect(page.locator(".clue")).toHaveText("A spring month");
  await expect(button(page, "See the review")).toBeHidden();
  await button(page, "See your summary").click();
  await expect(page.getByRole("dialog").locator("b")).toHaveText("March");
  await button(page, "Practise the missed words").click();
  await expect(heading(page)).toContainText("Practice");
  await expect(page.locator(".clue")).toHaveText("A spring month");
  expect(await giveUp(page)).toBe("March");
});

test("a link's options outlast an edit, and only the list's owner is offered a room", async ({ page, browser }) => {
  await page.goto("/create");
  await addWords(page, "otter: it swims");
  await expect(page.getByLabel("Word 1")).toHaveValue("otter");
  await button(page, "Save").click();
  await chooseActivity(page, "Hangman");
  const chosen = await page.getByLabel("Link to play").inputValue();
  await page.goto(await page.getByLabel("Edit link for a colleague").inputValue());
  await addWords(page, "heron");
  await button(page, "Save").click();
  await expect(page.getByLabel("Link to play")).toHaveValue(chosen);
  expect(chosen).toContain("clue=shown");

  await link(page, "Set for a class").click();
  const pupil = await (await browser.newContext()).newPage();
  await pupil.goto(page.url());
  await expect(pupil.getByText("Only this list’s owner can set it for a class")).toBeVisible();
  await expect(button(pupil, "Set for a new class")).toBeHidden();
  await pupil.context().close();
  await setAsHangman(page);
  await expect(page.locator(".room-code")).toBeVisible();
});

test("a pupil who returns gets the corrected word, and is told of a deletion at once", async ({ page }) => {
  const { address, edit, remove } = await teacherShares(page, ["recieve"]);
  await open(page, address);
  await edit(["receive", "otter"]);
  await page.reload();
  await expectProgress(page, "1 of 2");
  const first = await giveUp(page);
  expect(["RECEIVE", "OTTER"]).toContain(first);
  await button(page, "Next word").click();
  await expectProgress(page, "2 of 2");

  await remove();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByRole("alert")).toContainText("may have been deleted");
  await expect(board(page)).toBeHidden();
  await button(page, "See your summary").click();
  await expect(page.getByRole("dialog")).toContainText(first);
  await startAgain(page);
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

test("a lesson's chooser offers only the games that suit a lesson, and the balloons follow the pupil", async ({
  page,
}) => {
  await open(page, (await teacherShares(page, ["ant", "bee", "cow", "dog", "eel", "fox"])).address);
  await heading(page).getByRole("button").click();
  await expect(page.locator("dialog label")).toHaveText([
    "Hangman",
    "Guess the Word",
    "Spell it",
    "Unscramble",
    "Gallows",
    "Balloons",
    "Capitals",
    "Small letters",
    "Keyboard",
    "A to Z",
  ]);
  await expect(page.locator("dialog a")).toHaveText(["Learn these words, step by step"]);
  await page.getByRole("radio", { name: "Guess the Word" }).check();
  await button(page, "Play").click();
  await expectProgress(page, "1 of 6");

  await link(page, "Daily").click();
  await expect(heading(page)).toContainText("Daily word");
  await expect(page.locator(".balloon")).toHaveCount(7);
});

test("unsaved words in a second tab leave the first tab's lesson alone", async ({ page, context }) => {
  for (const [tab, words] of [
    [page, "otter\nheron\nstoat"],
    [await context.newPage(), "plum"],
  ]) {
    await tab.goto("/create");
    await addWords(tab, words, /^(?:Add these|Replace my) words$/);
    await expect(tab.getByLabel("Word 1")).toHaveValue(words.split("\n")[0]);
    await finishList(tab, "Play without saving");
    await expect(board(tab)).toBeVisible();
  }
  await giveUp(page);
  await expectProgress(page, "1 of 3");
});

test("practice is of the list as it is now, so a word that was corrected meanwhile is not taught", async ({ page }) => {
  const { address, edit } = await teacherShares(page, ["fone", "otter"]);
  await open(page, address);
  await giveUp(page);
  await button(page, "Next word").click();
  await giveUp(page);
  await button(page, "See your summary").click();
  await expect(page.locator(".results li")).toHaveCount(2);
  await edit(["phone", "otter"]);
  await button(page, "Practise the missed words").click();
  await expect(heading(page)).toContainText("Practice");
  const first = await giveUp(page);
  await button(page, "Next word").click();
  expect([first, await giveUp(page)].sort()).toEqual(["OTTER", "PHONE"]);
});
