import { expect } from "@playwright/test";
import { join, openRoom, RIVER } from "./class.ts";
import { test, untilStored } from "./deployment.ts";
import { button, expectBoard, message, openWord, statistics, takeHint, tally } from "./player.ts";

test.slow();

const buildOf = (page) => page.evaluate(() => /assets\/\w+/.exec(document.documentElement.innerHTML)[0]);

test("a game goes on through a deploy, with the guesses made in the gap", async ({ page, deployment }) => {
  await openWord(page, "loot");
  await page.keyboard.type("o");
  await expectBoard(page, "_OO_");
  await untilStored(page);
  const earlier = await buildOf(page);
  await deployment.deploy(async () => {
    await page.keyboard.type("z");
    await expect(message(page)).toContainText("No connection");
    await expect(tally(page)).toContainText("Waiting:Z");
  });
  await expect(tally(page)).toHaveText(/^Misses: 1 of 7.*:Z$/);

  await takeHint(page, /Show a letter/);
  await expectBoard(page, "LOO_");
  await page.keyboard.type("t");
  await expect(page.locator(".afterwards")).toBeVisible();
  await expect(message(page)).toContainText("You won");

  expect(await statistics(page)).toMatchObject({ played: "1", won: "100%" });

  expect(await buildOf(page)).toBe(earlier);
  expect((await page.request.get(`/${earlier}/Menus.js`)).status()).toBe(404);
  await page.reload();
  expect(await buildOf(page)).not.toBe(earlier);
  await expect(message(page)).toContainText("You won");
});

test("a pupil and the teacher's live screen go on through a deploy", async ({ page, device, deployment }) => {
  const room = await openRoom(page, { words: [RIVER[0]] });
  const teacher = await device();
  const fox = teacher.getByRole("row", { name: /^Fox / });

  await teacher.goto(room.privateLink);
  await join(page, room, "Fox");
  await untilStored(page);
  await page.keyboard.type("tz");
  await expect(fox.getByRole("img", { name: "Playing: 1 miss, 0 hints" })).toBeVisible();

  await deployment.deploy(async () => {
    await page.keyboard.type("qe");
    await expect(tally(page)).toContainText("Waiting:QE");
    await expect(teacher.getByRole("alert")).toContainText("No connection");
    await expect(fox).toBeVisible();
  });
  await expectBoard(page, "_TTE_");
  await expect(fox.getByRole("img", { name: "Playing: 2 misses, 0 hints" })).toBeVisible();
  await expect(teacher.getByRole("alert")).toBeHidden();

  await page.keyboard.type("or");
  await button(page, "See your summary").click();
  await expect(page.getByRole("dialog", { name: "1 of 1 solved" })).toBeVisible();

  await expect(fox).toContainText("1 of 1");
  expect((await room.host("GET", "/results")).players).toMatchObject([
    { name: "Fox", plays: [{ status: "won", misses: 2 }] },
  ]);
});
