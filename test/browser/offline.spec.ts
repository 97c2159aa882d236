import { expect } from "@playwright/test";
import { test, untilStored } from "./deployment.ts";
import { goOn, HANDS, stepOn } from "./learner.ts";
import { board, button, expectReviewed, giveUp, link, message, open, statistics, takeHint } from "./player.ts";

test.slow();

async function playToTheEnd(page) {
  for (const key of "EARIOTNSLCUDPMHGBFYWKVXZJQ") {
    if (await page.locator(".board.playing").isHidden()) return;
    await page.keyboard.press(key);
    await expect(
      page
        .locator(".board:not(.playing)")
        .or(button(page, new RegExp(`^${key}, `)))
        .first(),
    ).toBeVisible();
  }
}

test("in a tunnel that swallows requests the device deals, and she finds her way back", async ({
  page,
  deployment: _,
}) => {
  await open(page, "/");
  await page.keyboard.press("q");
  await expect(button(page, /^Q, /)).toBeVisible();
  await untilStored(page);
  await page.context().route("**/api/v1/games/*", (route) => route.abort());
  await page.context().route("**/api/v1/games", () => {});
  await page.keyboard.press("x");

  const hung = page.waitForRequest("**/api/v1/games");
  await link(page, "Play another game meanwhile").click();
  await expect(message(page)).toContainText("Pick a letter");
  expect((await hung).failure(), "It did not wait for the request to time out").toBeNull();
  await button(page, "Back to my game").click();
  await expect(button(page, /^Q, /)).toBeVisible();
});

test("with the server stopped, a reload opens the page, and she finishes Hangman and a round of Learn", async ({
  page,
  deployment,
}) => {
  await open(page, "/");
  await page.keyboard.press("q");
  await expect(button(page, /^Q, /)).toBeVisible();
  await untilStored(page);

  await deployment.deploy(async () => {
    await page.reload();
    await expect(button(page, /^Q, /)).toBeVisible();
    await page.keyboard.press("x");
    await expect(message(page)).toContainText("No connection");
    await link(page, "Play another game meanwhile").click();
    await expect(message(page)).toContainText("Pick a letter");
    await takeHint(page, /Show a letter/);
    await expect(message(page)).toContainText("Here is");
    await page.reload();
    await expect(board(page)).toBeVisible();
    await playToTheEnd(page);
    await expectReviewed(page);
    expect(await statistics(page)).toMatchObject({ played: "1" });

    await link(page, "Evil").click();
    await expect(link(page, "Evil")).toBeInViewport({ ratio: 0.99 });
    await expect(board(page)).toBeVisible();

    await page.goto("/l/animals?mode=learn");
    let word;
    for (let step = await stepOn(page); step.kind !== "rest"; step = await stepOn(page)) {
      word = await page.evaluate(() => JSON.parse(localStorage["hangword.learning"]).data.courses[0].learner.step.id);
      if (step.kind === "card") await goOn(page, HANDS.keyboard, "I know it");
      else {
        await page.keyboard.type(`${word.toLowerCase()}\n`);
        await goOn(page, HANDS.keyboard, "Next word");
      }
    }
    await expect(page.locator(".garden")).toContainText(new RegExp(word, "i"));

    await page.goto("/daily");
    await expect(page.getByRole("status")).toContainText("No connection");
  });

  // With the server back, the daily word is dealt, and the game that waited has its guess.
  await giveUp(page);
  await open(page, "/");
  await expect(button(page, /^X, /)).toBeVisible();
  const stored = await page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map(({ url }) => new URL(url).pathname);
  });
  expect(stored).toContain("/offline/animals.list");
  expect(stored.filter((path) => /^\/api\/|de-player|spanish/.test(path))).toEqual([]);
});
