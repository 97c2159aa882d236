import { once } from "node:events";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import {
  addWords,
  board,
  button,
  chooseActivity,
  expectAccessible,
  giveUp,
  message,
  open,
  startAgain,
  test,
} from "./player.ts";

let school;
let html;

test.beforeAll(async () => {
  school = createServer((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html));
  await once(school.listen(0, "127.0.0.1"), "listening");
});
test.afterAll(() => school.close().closeAllConnections());

/** A page on another origin with this in it. */
async function frameIn(page, code) {
  html = code;
  // A frame with no origin would have to ask leave to send the tests' own header.
  await page.context().setExtraHTTPHeaders({});
  await page.goto(`http://127.0.0.1:${school.address().port}`);
  return page.frameLocator("iframe");
}

for (const [where, sandbox] of [
  ["another site", ""],
  ["a frame with no storage", ' sandbox="allow-scripts"'],
]) {
  test(`the share screen's code plays a lesson in ${where}, with no way out`, async ({ page }) => {
    await page.goto("/create");
    await addWords(page, "otter: it swims");
    await page.getByLabel("Title").fill('"River" <life>');
    await button(page, "Save").click();
    await chooseActivity(page, "Hangman");
    const code = await page.getByLabel("Code for your school’s site").inputValue();

    const frame = await frameIn(page, code.replace("<iframe", `<iframe${sandbox}`));
    await expect(page.locator("iframe")).toHaveAttribute("title", '"River" <life>');
    await expect(frame.locator(".clue")).toHaveText("it swims");
    await expect(frame.locator(".balloon")).toHaveCount(7);
    await expect(frame.getByRole("alert")).toHaveCount(sandbox ? 1 : 0);
    await expect(frame.locator("header, a, h1 button")).toHaveCount(0);
    await frame.getByLabel("Guess a letter").fill("t");
    await frame.getByLabel("Guess a letter").press("Enter");
    await expect(message(frame)).toContainText("Yes, T is there twice.");
    await giveUp(frame);
    await button(frame, "See your summary").click();
    await expect(frame.getByRole("dialog").getByRole("button")).toHaveText(["Close", "Copy", "Start again"]);
    await startAgain(frame);
    await expect(board(frame)).toHaveAccessibleName(/blank, blank, blank/);
  });
}

test("an embed takes the usual options, and a missing list offers no other game", async ({ page }) => {
  await open(page, "/embed/food?misses=3#game=anything");
  await expect(page.locator(".balloon")).toHaveCount(3);
  await expectAccessible(page);
  await open(page, "/embed/food?mode=guess-the-word");
  await expect(button(page, "Pass")).toBeVisible();
  await page.goto("/embed/none");
  await expect(page.getByRole("button")).toHaveText(["Language", "Try again"]);
});

test("no other address may be framed", async ({ request }) => {
  const policyOf = async (path) => (await request.get(path)).headers()["content-security-policy"];
  const embeds = await policyOf("/embed/food");
  for (const path of ["/", "/teach", "/print/food", "/create", "/host", "/join", "/r/BBBB-BBBB"]) {
    expect(await policyOf(path)).toBe(`${embeds}; frame-ancestors 'none'`);
  }
});

test("an embed leaves the keyboard with the school's page until it is used", async ({ page, baseURL }) => {
  const frame = await frameIn(page, `<input autofocus><iframe src="${baseURL}/embed/animals" height="600"></iframe>`);
  await expect(board(frame)).toBeVisible();
  await page.keyboard.type("zq");
  await expect(page.locator("input")).toHaveValue("zq");
  await button(frame, "Z").click();
  await page.keyboard.type("q");
  await expect(button(frame, /^Q, /)).toBeVisible();
});
