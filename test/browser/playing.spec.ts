import { expect } from "@playwright/test";
import {
  board,
  button,
  challengeLink,
  connectionOf,
  expectBoard,
  giveUp,
  link,
  message,
  open,
  openWord,
  takeHint,
  tally,
  test,
} from "./player.ts";

test("Hangman is won with both keyboards, and the way on shows only then", async ({ page }) => {
  await openWord(page, { word: "loot", clue: "Stolen goods" });
  await button(page, "O").click();
  await page.keyboard.press("z");
  await expect(message(page)).toHaveText("There is no Z. blank, O, O, blank. Misses left: 6.");
  await expect(tally(page)).toHaveText(/1 of 7.*Z/);
  await expect(button(page, "O, hit")).toBeVisible();
  await expect(button(page, "Z, miss")).toBeVisible();
  await expect(button(page, "Play a random word")).toBeHidden();

  await page.keyboard.type("lt");
  await expect(message(page)).toContainText("You won");
  await expect(page.getByText("Stolen goods")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(button(page, "Play a random word")).toBeFocused();
  await expect(message(page)).toContainText("You won");
  await page.keyboard.press("Enter");
  await expect(tally(page)).toHaveText("Misses: 0 of 7");
});

test("Hangman is lost at the last miss, a wrong word among them, and the picture completes", async ({ page }) => {
  await open(page, "/?misses=3");
  const undrawn = () =>
    page
      .locator(".stroke")
      .evaluateAll((strokes) => strokes.filter(({ style }) => style.strokeDashoffset !== "0").length);
  await button(page, "Whole word").click();
  for (const [index, word] of ["qq", "qqq", "qqqq"].entries()) {
    expect(await undrawn()).toBeGreaterThan(0);
    await page.keyboard.type(`${word}\n`);
    await expect(tally(page)).toContainText(`${index + 1} of 3`);
  }
  await expect(message(page)).toContainText(/You lost: the word was [A-Z]+/);
  expect(await undrawn()).toBe(0);
});

test("Guess the Word is finished with a pass, by touch alone", async ({ page }) => {
  await openWord(page, "bag", { mode: "guess-the-word" });
  await button(page, "G").click();
  await expect(page.locator("[aria-current=step]")).toHaveText("Name it or pass");
  await button(page, "Pass").click();
  await expect(message(page)).toContainText("You have chosen to pass.");
  for (const key of ["A", "B", "X", "Erase", "A, hit", "G, hit", "Guess"]) await button(page, key).click();
  await expect(message(page)).toContainText("You achieved the correct answer in 2 guesses!");
  await expect(tally(page)).toHaveText(/Guesses: 2.*GA/);
});

test("the three invalid guesses each have a message and cost nothing, and shortcuts guess nothing", async ({
  page,
}) => {
  await openWord(page, "łódź", { language: "pl" });
  const field = page.getByLabel("Guess a letter");
  await expect(field).not.toBeFocused();
  for (const shortcut of ["Control+b", "Alt+b", "Meta+b"]) await page.keyboard.press(shortcut);
  await page.dispatchEvent("main", "keydown", { key: "ł", ctrlKey: true, altKey: true, modifierAltGraph: true });

  for (const [text, reply] of [
    ["", "Type a letter"],
    ["aa", "one letter at a time"],
    ["+", "not a letter"],
  ]) {
    await field.fill(text);
    await field.press("Enter");
    await expect(message(page)).toContainText(reply);
  }
  await expect(tally(page)).toHaveText("Misses: 0 of 7");
  await expectBoard(page, "Ł___");
});

test("fast typing loses nothing in either game, and keys look pressed at once", async ({ page }) => {
  let gate = Promise.resolve();
  await page.route("**/games/guess", (route) => gate.then(() => route.continue()));
  async function typeAhead(text, check) {
    let release;
    gate = new Promise((resolve) => (release = resolve));
    await page.keyboard.type(text);
    await check?.();
    release();
  }

  await openWord(page, "keyboard");
  await typeAhead("kzeyxbo", () => expect(page.locator(".keys .pressed")).toHaveCount(7));
  await expectBoard(page, "KEYBO___");
  await expect(tally(page)).toHaveText(/2 of 7.*ZX/);

  await openWord(page, "mite", { mode: "guess-the-word" });
  await expectBoard(page, "____");
  await typeAhead("elite\ntkite\nmmite\n");
  await expect(message(page)).toContainText("in 3 guesses!");
});

test("a reload resumes, and each address keeps its own game", async ({ page }) => {
  await open(page, "/");
  await page.keyboard.press("q");
  await expect(button(page, /^Q, /)).toBeVisible();
  await openWord(page, "loot");
  await expectBoard(page, "____");
  await page.keyboard.press("o");
  await expectBoard(page, "_OO_");
  await page.reload();
  await expectBoard(page, "_OO_");
  await link(page, "Hangword").click();
  await expect(button(page, /^Q, /)).toBeVisible();
  await expect(button(page, "O")).toBeVisible();
});

test("guesses wait out a lost network, a 5xx and a reply that is not JSON", async ({ page, context }) => {
  // Before the page loads: a route added to a live page can miss the very next request.
  const faults = [];
  await page.route("**/games/guess", (route) => (faults.length ? route.fulfill(faults.shift()) : route.continue()));
  await openWord(page, "loot");
  await context.setOffline(true);
  await page.keyboard.type("oz");
  await expect(message(page)).toContainText("No connection");
  await expectBoard(page, "____");
  await context.setOffline(false);
  await expect(tally(page)).toContainText("1 of 7");

  faults.push(
    { status: 502, body: "Bad gateway" },
    { status: 429, json: { error: 1027 } },
    { status: 200, body: "<p>Log in</p>" },
  );
  await page.keyboard.press("t");
  await expect(message(page)).toContainText("not answering properly");
  await expectBoard(page, "_OOT");
});

test("a list that cannot be loaded says so, disables guessing and offers a way on", async ({ page }) => {
  await page.goto("/l/no-such-list");
  await expect(page.getByRole("alert")).toContainText("Error: No dictionary.");
  await expect(page.getByLabel("Guess a letter")).toBeDisabled();
  await button(page, "Choose a game").click();
  await link(page, "Animals").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Animals");
  await expect(board(page)).toBeVisible();
});

test("a server with no secret shows the command that sets one", async ({ page }) => {
  const params = { reason: "short_secret", secret: "TOKEN_SECRET_2" };
  const json = { code: "not_configured", detail: "The page does not read this.", params };
  await page.route("**/games", (route) => route.fulfill({ status: 503, json }));
  await page.goto("/");
  await expect(page.locator("code")).toHaveText("npx wrangler secret put TOKEN_SECRET_2");
});

test("a broken challenge link and a wrong option explain themselves", async ({ page }) => {
  await page.goto((await challengeLink(page, { words: ["loot"] })).slice(0, -30));
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
  await page.goto("/?mode=chess");
  await expect(page.getByRole("alert")).toContainText("Its “mode” option");
});

test("hints show the clue for free and a letter for a miss", async ({ page }) => {
  await openWord(page, { word: "otter", clue: "It swims" });
  await expect(page.getByText("It swims")).toBeHidden();
  await takeHint(page, /Show the clue/);
  await takeHint(page, /Show a letter/);
  await expectBoard(page, "O____");
  await expect(page.locator(".clue")).toHaveText("It swims");
  await expect(tally(page)).toContainText("1 of 7");
});

test("the chooser sets the mode, difficulty and list, and remembers the appearance", async ({ page }) => {
  await open(page, "/");
  await button(page, "English Hangman").click();
  for (const name of ["Evil", "Hard", "Balloons"]) await page.getByRole("radio", { name }).check();
  await link(page, "Français").click();
  await expect(page).toHaveURL("/l/french?mode=evil&difficulty=hard");
  await expect(message(page)).toContainText("changes to dodge you");
  await expect(page.locator(".keys div").first()).toHaveText("AZERTYUIOP");

  await button(page, /^Français/).click();
  await page.getByRole("radio", { name: "A to Z" }).check();
  await page.reload();
  await expect(page.locator(".keys div").first()).toHaveText("ABCDEFGHI");
  await expect(page.locator(".balloon")).toHaveCount(7);
});

test("a rematch deals another word", async ({ page }) => {
  await open(page, "/l/food");
  const first = await giveUp(page);
  await button(page, "Play again").click();
  expect(await giveUp(page)).not.toBe(first);
});

test("an Arabic board starts at the right", async ({ page }) => {
  await openWord(page, "كتاب");
  await button(page, "ك").click();
  const [first, next] = [
    await page.locator(".board .found").boundingBox(),
    await page.locator(".board .hidden").first().boundingBox(),
  ];
  expect(first.x).toBeGreaterThan(next.x);
});

test("a double tap acts once", async ({ page }) => {
  await openWord(page, "bag", { mode: "guess-the-word" });
  await page.getByLabel("Guess a letter").fill("g");
  await button(page, "Guess").dblclick();
  await expectBoard(page, "__G");
  await expect(tally(page)).toContainText("Guesses: 0");

  await button(page, "Pass").click();
  await button(page, "B").dblclick();
  await expectBoard(page, "B_G");
  await expect(page.getByLabel("Guess the word")).toHaveValue("");

  // Loaded beforehand, so that the dialog is under the second tap.
  await button(page, "Menu").click();
  await button(page, "Close").click();
  await button(page, "Menu").dblclick();
  await expect(page.getByRole("dialog")).toBeVisible();

  // After a key, a quick click on the same spot is meant: it hits the backdrop.
  await page.keyboard.press("Shift");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("guesses still waiting when a game is left go out all the same", async ({ page, context }) => {
  await openWord(page, "loot");
  await context.setOffline(true);
  await page.keyboard.type("ot");
  await link(page, "Hangword").click();
  await page.goBack();
  await context.setOffline(false);
  await expectBoard(page, "_OOT");
});

test("a letter hint is not offered for the last miss or the last letter", async ({ page }) => {
  for (const [typed, shown, why] of [
    ["abcdfg", "6 of 7", "last miss"],
    ["otez", "1 of 7", "yours to find"],
  ]) {
    await openWord(page, "otter");
    await expect(tally(page)).toHaveText("Misses: 0 of 7");
    await page.keyboard.type(typed);
    await expect(tally(page)).toContainText(shown);
    await button(page, "Hint").click();
    await expect(button(page, /Show a letter/)).toBeDisabled();
    await expect(button(page, /Show a letter/)).toContainText(why);
    await button(page, "Close").click();
  }
});

test("Enter after a typed letter spends no pass", async ({ page }) => {
  await openWord(page, "bag", { mode: "guess-the-word" });
  await page.keyboard.type("g\n");
  await expect(message(page)).toContainText("occurs in 1 position.");
  await page.keyboard.type("\nbag\n");
  await expect(message(page)).toContainText("in 1 guess!");
});

test("Enter after tapped keys sends the word, though Pass was the last button used", async ({ page }) => {
  await openWord(page, "cat", { mode: "guess-the-word" });
  for (const name of ["E", "Pass", "B", "C", "A", "T"]) await button(page, name).click();
  await page.keyboard.press("Enter");
  await expect(message(page)).toContainText("in 2 guesses!");
});

test("Enter after a hint does not open Hint again", async ({ page }) => {
  await openWord(page, "otter");
  await takeHint(page, /Show a letter/);
  await expect(page.locator("main")).toBeFocused();
  await page.keyboard.press("Enter");
  await button(page, "Hint").click();
  await button(page, "Close").click();
  await page.keyboard.type("t\n");
  await expectBoard(page, "OTT__");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("letters typed while the next word is on its way are not charged to it", async ({ page }) => {
  const connection = await connectionOf(page);
  await open(page, "/");
  await giveUp(page);
  connection.isDown = true;
  await button(page, "Play again").click();
  await page.keyboard.type("qzx");
  connection.isDown = false;
  await expect(button(page, "Hint")).toBeVisible();
  await page.keyboard.press("e");
  await expect(page.locator(".keys .hit, .keys .miss")).toHaveText(["E"]);
});
