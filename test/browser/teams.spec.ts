import { expect } from "@playwright/test";
import { RIVER, test, wordOn } from "./class.ts";
import {
  addWords,
  board,
  button,
  connectionOf,
  expectAccessible,
  expectBoard,
  finishList,
  heading,
  link,
  message,
  open,
  startWholeWord,
  statistics,
  tally,
} from "./player.ts";

const scores = (page) => page.locator(".scoreboard b");
const turn = (page) => page.locator(".scoreboard [aria-current=true] bdi");

async function nameWord(page, word) {
  await startWholeWord(page);
  await page.getByLabel("Guess the word").fill(word);
  await page.keyboard.press("Enter");
  await expect(message(page)).toContainText("You won");
}

async function share(page, words) {
  return (await (await page.request.post("/api/v1/lists", { data: { words } })).json()).list.id;
}

test("a team game, from unsaved words to the standings", async ({ page }) => {
  test.slow();
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.goto("/create");
  const [otter, heron] = RIVER;
  await addWords(page, [otter, heron].map(({ word, clue }) => `${word}\t${clue}`).join("\n"));
  await expect(page.getByText("2 words")).toBeVisible();
  await finishList(page, "Play with the class");
  await link(page, "Projector").click();
  await link(page, "3 teams").click();
  const first = await wordOn(page);

  await button(page, "Rename teams").click();
  await page.getByLabel("Team 2").fill("Sharks");
  await expectAccessible(page);
  await button(page, "Done").click();
  await page.keyboard.type("zeeq");
  await expect(tally(page)).toContainText("2 of 7");
  await expect(scores(page)).toHaveText(["0", "1", "0"]);
  await expect(turn(page)).toHaveText("Foxes");
  await button(page, "Undo").click();
  await expect(turn(page)).toHaveText("Frogs");
  await expectAccessible(page);

  await page.reload();
  await expect(tally(page)).toContainText("1 of 7");
  await nameWord(page, first);
  await expect(scores(page)).toHaveText(["0", "1", "7"]);
  await button(page, "Undo").click();
  await page.keyboard.press("r");
  await nameWord(page, first);
  await expect(scores(page)).toHaveText(["6", "1", "1"]);
  await expect(page.locator(".scoreboard [aria-current=true]")).toContainText("Foxes Got it!");
  await button(page, "Next word").click();
  await expect(turn(page)).toHaveText("Sharks");
  await nameWord(page, await wordOn(page));
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);

  await button(page, "See the standings").click();
  await page.reload();
  await expect(heading(page)).toHaveText("The winner: Sharks!");
  await expect(page.locator(".standings p")).toHaveText(["Sharks 9 points", "Foxes 6 points", "Frogs 1 point"]);
  await expectAccessible(page);
  await button(page, "New game").click();
  await expect(page.getByText("Word 1 of 2")).toBeVisible();
  await expect(scores(page)).toHaveText(["0", "0", "0"]);

  await button(page, "End the game").click();
  await link(page, "Leave").click();
  expect((await statistics(page)).played).toBe("0");
});

test("a mis-tap can be undone with no connection, and the game can end and go on", async ({ page }) => {
  const connection = await connectionOf(page);
  await open(page, `/l/${await share(page, ["banana"])}?teams=2`);
  await page.keyboard.press("a");
  await expect(scores(page)).toHaveText(["3", "0"]);
  connection.isDown = true;
  await page.keyboard.type("nz");
  await button(page, "Undo").click();
  connection.isDown = false;
  await expect(scores(page)).toHaveText(["3", "2"]);
  await button(page, "End the game").click();
  await expect(heading(page)).toHaveText("The winner: Foxes!");
  await button(page, "Back to the game").click();
  await expectBoard(page, "_ANANA");
  await expect(tally(page)).toContainText("0 of 7");
});

test("teams go full screen, and a wrong number of them is put right with a tap", async ({ page }) => {
  await page.goto("/l/food?teams=9");
  await expect(heading(page)).toHaveText("A game has 2, 3 or 4 teams.");
  await link(page, "4 teams").click();
  await expect(board(page)).toBeVisible();
  await button(page, "Full screen").click();
  await expect(button(page, "Leave full screen")).toBeVisible();
});

test("the next class gets a new match, after a question if the last one was left half way", async ({ page }) => {
  const setup = `/teach#list=${await share(page, ["banana"])}&use=projector`;
  async function startTeams() {
    await page.goto(setup);
    await link(page, "2 teams").click();
  }
  await startTeams();
  await button(page, "A").click();
  await expect(scores(page)).toHaveText(["3", "0"]);
  await startTeams();
  await button(page, "Back to the game").click();
  await expectBoard(page, "_A_A_A");
  await button(page, "End the game").click();
  await startTeams();
  await expectBoard(page, "______");
  await expect(scores(page)).toHaveText(["0", "0"]);
});

for (const [width, height] of [
  [1920, 1080],
  [1366, 650],
  [1280, 720],
]) {
  test(`a lost phrase with a long clue fits ${width} by ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    const clue =
      "What people say when something small that you have is better than something big that you may never get";
    const id = await share(page, [{ word: "a bird in the hand is worth two", clue }]);
    await open(page, `/l/${id}?teams=4&misses=1&clue=shown`);
    await page.keyboard.press("z");
    await expect(message(page)).toContainText("The word was");
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
  });
}

test("a match on unshared words is still there when the same words are brought to the class again", async ({
  page,
}) => {
  await page.goto("/create");
  await addWords(page, "otter\nutter");
  async function bringToClass() {
    await expect(page.getByText("2 words")).toBeVisible();
    await finishList(page, "Play with the class");
    await link(page, "Projector").click();
    await link(page, "2 teams").click();
  }
  await bringToClass();
  await expect(board(page)).toBeVisible();
  await page.keyboard.type("t");
  await expect(scores(page)).toHaveText(["2", "0"]);
  await page.goto("/create");
  await bringToClass();
  await button(page, "Back to the game").click();
  await expect(scores(page)).toHaveText(["2", "0"]);
});
