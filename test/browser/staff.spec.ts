import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { scratchFolder, serve } from "../support/command.js";
import { setAsHangman } from "./class.ts";
import { addWords, button, expectAccessible, expectRows, finishList, link, test as playerTest } from "./player.ts";

const FIXTURE = JSON.parse(readFileSync("test/fixtures/v1/staff-key.json", "utf8"))["hangword.staff-key"];
const PASSPHRASE = FIXTURE.data;

const test = playerTest.extend({
  staffServer: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const [cwd, removeFolder] = scratchFolder();
      writeFileSync(join(cwd, ".dev.vars"), `STAFF_KEY="${PASSPHRASE}"\n`);
      const server = await serve(["--port", "0"], { cwd });
      await use(server);
      await server.stop();
      removeFolder();
      expect(server.output.stdout).toContain("needs the staff passphrase");
      expect(JSON.stringify(server.output)).not.toMatch(/cole/);
    },
    { scope: "worker" },
  ],
  baseURL: ({ staffServer }, use) => use(staffServer.url),
});

// One server does for them all.
test.describe.configure({ mode: "default" });

const dialog = (page) => page.getByRole("dialog", { name: "Staff passphrase" });
const field = (page) => dialog(page).getByLabel("Passphrase", { exact: true });
const roomCode = (page) => page.locator(".room-code");

async function answer(page, passphrase) {
  await expect(field(page)).toBeFocused();
  await page.keyboard.insertText(passphrase);
  await page.keyboard.press("Enter");
}

async function openWith(page, stored) {
  await page.goto("/teach#list=animals&use=class");
  await page.evaluate((stored) => localStorage.setItem("hangword.staff-key", JSON.stringify(stored)), stored);
  await setAsHangman(page);
}

test("a teacher is asked once, loses no words meanwhile, and then makes lists and rooms", async ({ page }) => {
  await page.goto("/create");
  await addWords(page, "otter\nbeaver");
  await button(page, "Save").click();
  await expect(dialog(page)).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("alert")).toContainText("needs the staff passphrase");
  await expectRows(page, "otter / beaver");

  await button(page, "Save").click();
  await answer(page, "a guess");
  await expect(dialog(page).getByRole("alert")).toHaveText("That is not the staff passphrase.");
  await answer(page, PASSPHRASE);
  await expect(page).toHaveURL(/#list=s-/);
  await expect(dialog(page)).toBeHidden();

  await page.reload();
  await link(page, "Set for a class").click();
  await setAsHangman(page);
  await expect(roomCode(page)).toBeVisible();
  expect(await page.evaluate(() => JSON.parse(localStorage["hangword.staff-key"]))).toMatchObject(FIXTURE);
});

test("words that another tab adds while the question is open are shared too", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await tab.goto("/create");
  await addWords(page, "otter");
  await finishList(page, "Save");
  await page.getByLabel("Show the passphrase").check();
  await expect(field(page)).toHaveAttribute("type", "text");
  await addWords(other, "otter\nbadger");
  await expectRows(page, "otter / badger");
  await field(page).focus();
  await answer(page, PASSPHRASE);
  await expect(page.getByText("Saved, with 2 words")).toBeVisible();
});

test("version 1 of the stored passphrase opens a room unasked", async ({ page }) => {
  await openWith(page, FIXTURE);
  await expect(roomCode(page)).toBeVisible();
});

test("a passphrase that has been changed is asked for again", async ({ page }) => {
  await openWith(page, { ...FIXTURE, data: "last year's" });
  await answer(page, PASSPHRASE);
  await expect(roomCode(page)).toBeVisible();
});
