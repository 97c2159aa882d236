import { expect } from "@playwright/test";
import jsQR from "jsqr";
import { madeUpWords } from "../support/games.ts";
import { workbook } from "../support/workbook.ts";
import {
  addWords,
  button,
  chooseActivity,
  expectRead,
  fileOf,
  giveUp,
  link,
  message,
  open,
  solve,
  test,
} from "./player.ts";

const HTML = "<img src=x onerror=alert(1)>";

async function scan(page) {
  const picture = await page.getByRole("img", { name: /QR code/ }).screenshot();
  const { pixels, size } = await page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(300, 300).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 300, 300);
      return { pixels: context.getImageData(0, 0, 300, 300).data.join(), size: 300 };
    },
    [...picture],
  );
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), size, size)?.data;
}

test("a list goes from a file to a lesson, an edit and deletion, and HTML in it stays text", async ({
  page,
  browser,
}) => {
  await page.goto("/create");
  await addWords(
    page,
    fileOf("week.csv", `English;English clue\r\notter;${HTML}\r\nheron;${HTML}\r\n123;a number\r\n`),
  );
  await expect(page.getByText("Left out: it has no letters.")).toBeVisible();
  await expect(page.getByRole("heading", { name: "2 words" })).toBeVisible();
  await page.getByLabel("Title").fill(HTML);
  await button(page, "Save").click();
  await chooseActivity(page, "Hangman");
  const [playLink, editLink] = [
    await page.getByLabel("Link to play").inputValue(),
    await page.getByLabel("Edit link for a colleague").inputValue(),
  ];
  await link(page, "Show QR code").click();
  expect(await scan(page)).toBe(playLink);
  expect(await page.locator("body").innerHTML()).not.toMatch(/otter|heron|key=/i);

  const pupil = await (await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] })).newPage();
  await open(pupil, playLink);
  await expect(pupil.getByRole("heading", { level: 1 })).toContainText(HTML);
  await expect(pupil.locator(".clue")).toHaveText(HTML);
  await expect(pupil.locator(".balloon")).toHaveCount(7);
  await expect(pupil.getByText("Word 1 of 2")).toBeVisible();
  const missed = await giveUp(pupil);
  await button(pupil, "Next word").click();
  await expect(pupil.getByText("Word 2 of 2")).toBeVisible();
  await pupil.reload();
  const solved = await solve(pupil);
  await button(pupil, "See your summary").click();
  await button(pupil, "Copy").click();
  await expect(button(pupil, "Copied")).toBeVisible();
  expect(await pupil.evaluate(() => navigator.clipboard.readText())).toBe(
    `${HTML}: 1 of 2 solved\n✗ ${missed}\n✓ ${solved}`,
  );
  await expect(pupil.locator("img")).toHaveCount(0);
  await button(pupil, "Practise the missed words").click();
  await expect(pupil.getByText("Word 1 of 1")).toBeVisible();
  expect(await solve(pupil)).toBe(missed);

  const laptop = await (await browser.newContext()).newPage();
  await open(laptop, playLink.replace("?clue=shown", ""));
  await laptop.goto(editLink);
  await laptop.getByLabel("Word 1").fill("beaver");
  await button(laptop, "Remove heron").click();
  await button(laptop, "Save").click();
  await chooseActivity(laptop, "Hangman");
  await link(laptop, "Play").click();
  expect(await giveUp(laptop)).toBe("BEAVER");

  await link(page, "Back to my lists").click();
  await expect(page.locator(".my-lists")).toContainText(HTML);
  await link(page, "Edit").click();
  await button(page, "Delete this list").click();
  await button(page, "Delete").click();
  await expect(page.getByText("Teach this week’s words")).toBeVisible();
  await pupil.goto(playLink);
  await expect(pupil.getByRole("alert")).toContainText("Error: No dictionary.");
});

test("a failed save keeps what was typed, and so does a reload", async ({ page }) => {
  await page.route("**/lists", (route) => route.abort());
  await page.goto("/create");
  await addWords(page, "otter\nbadger");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toHaveText("No connection. Your words are still here.");
  await page.getByLabel("Word 2").fill("egret");
  await button(page, "Remove otter").click();
  await page.reload();
  await expect(page.getByLabel("Word 1")).toHaveValue("egret");
  await button(page, "Put back the removed words").click();
  await expect(page.getByLabel("Word 1")).toHaveValue("otter");
  await expect(page.getByLabel("Word 2")).toHaveValue("egret");
});

test("a dropped workbook is read, its library loaded only then, and the reading can be corrected", async ({ page }) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.goto("/create");
  await page.getByLabel("Choose a file").setInputFiles(fileOf("list.pdf", "%PDF-1.7"));
  await expect(page.getByText("This looks like a PDF")).toBeVisible();
  expect(loaded.join()).not.toContain("office");

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "week.xlsx"));
      return transfer;
    },
    [
      ...workbook([
        ["bear", "Bär"],
        ["street", "Straße"],
      ]),
    ],
  );
  await page.dispatchEvent("textarea", "drop", { dataTransfer });
  await expectRead(page, "bear=Bär / street=Straße");
  expect(loaded.join()).toContain("office");
  await button(page, "Swap words and clues").click();
  await expectRead(page, "Bär=bear / Straße=street");
  await button(page, "Add these words").click();
  await expect(page.getByRole("option", { selected: true, name: "German (detected)" })).toHaveCount(1);
});

test("a list too long to share is played without saving, a part at a time", async ({ page }) => {
  await page.goto("/create");
  await addWords(page, fileOf("long.txt", madeUpWords(6000).join("\n")));
  await button(page, "Play without saving").click();
  await button(page, "English").click();
  await expect(page.getByText("Word 1 of 6000")).toBeVisible();

  const secondPart = await page.evaluate(async () => {
    const [{ data: own }, games] = ["words", "games"].map((name) => JSON.parse(localStorage[`hangword.${name}`]));
    const [saved] = games.data;
    const finished = own.words.slice(0, 199).map(({ word }) => word.toUpperCase());
    const body = JSON.stringify({ words: own.words.slice(0, 200), finished });
    const { token, game } = await (await fetch("/api/v1/games", { method: "POST", body })).json();
    Object.assign(saved, { token, view: game, results: finished.map((word) => ({ word, clue: null, won: true })) });
    localStorage["hangword.games"] = JSON.stringify(games);
    return own.words.slice(200, 400).map(({ word }) => word.toUpperCase());
  });
  await page.reload();
  await expect(page.getByText("Word 200 of 6000")).toBeVisible();
  await giveUp(page);
  await button(page, "Next word").click();
  await expect(page.getByText("Word 201 of 6000")).toBeVisible();
  expect(secondPart).toContain(await giveUp(page));
});

test("a challenge link holds a word that cannot be read from it", async ({ page }) => {
  await page.goto("/create#challenge");
  await page.getByLabel("Word or phrase").fill("123");
  await button(page, "Make the link").click();
  await expect(page.getByRole("alert")).toHaveText("This word cannot be played: it has no letters.");

  await page.getByLabel("Word or phrase").fill("año");
  await page.getByLabel("Clue (optional)").fill("Doce meses");
  await page.getByLabel("Show the clue").check();
  await button(page, "Make the link").click();
  await open(page, await page.getByLabel("Link to send").inputValue());
  await expect(page.locator(".clue")).toHaveText("Doce meses");
  for (const key of "AÑO") await button(page, key).click();
  await expect(message(page)).toContainText("You won");
});
