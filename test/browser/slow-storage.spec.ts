import { expect } from "@playwright/test";
import { madeUpWords } from "../support/games.ts";
import { button, expectRows, fileOf, link, test } from "./player.ts";

/** Opens the editor in a tab whose IndexedDB answers only when told to, as on a busy disk. Time stands still. */
async function withHeldStorage(page) {
  await page.addInitScript(() => {
    if (sessionStorage.wasHeld) return;
    sessionStorage.wasHeld = true;
    const { promise, resolve } = Promise.withResolvers();
    globalThis.releaseStorage = resolve;
    Object.defineProperty(IDBOpenDBRequest.prototype, "onsuccess", {
      set(handler) {
        this.addEventListener("success", () => promise.then(handler));
      },
    });
  });
  await page.clock.install({ time: new Date("2026-03-09T12:00Z") });
  await page.goto("/create");
  await expect(page.locator("textarea")).toBeVisible();
  return {
    async choose(contents) {
      await page.clock.pauseAt(new Date("2026-03-09T13:00Z"));
      await page.getByLabel("Choose a file").setInputFiles(fileOf("words.txt", contents));
      await expect(button(page, "Remove words.txt")).toBeVisible();
    },
    release: () => page.evaluate(() => globalThis.releaseStorage()),
  };
}

const warning = (page) => page.getByText("cannot keep the file");

/** Whether the browser would ask before a reload. */
const asksBeforeLeaving = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("a file's words are shown only once a reload would keep them", async ({ page }) => {
  const storage = await withHeldStorage(page);
  await storage.choose("otter\nheron");
  expect(await asksBeforeLeaving(page)).toBe(true);
  await expect(page.getByText("Reading…")).toBeVisible();
  await expect(warning(page)).toBeHidden();

  await storage.release();
  await expectRows(page, "otter / heron");
  await page.clock.resume();
  await page.reload();
  await expectRows(page, "otter / heron");
});

test("storage that hangs does not hold up the words, and she is warned until it has them", async ({ page }) => {
  const storage = await withHeldStorage(page);
  await storage.choose("otter\nheron");
  await page.clock.runFor("00:05");
  await expectRows(page, "otter / heron");
  await expect(warning(page)).toBeVisible();
  await link(page, "A one-word challenge").press("Enter");
  await expect(page.getByLabel("Word or phrase")).toBeVisible();
  expect(await asksBeforeLeaving(page)).toBe(true);
  await page.goBack();
  await expect(warning(page)).toBeVisible();

  await storage.release();
  await expect(warning(page)).toBeHidden();
  expect(await asksBeforeLeaving(page)).toBe(false);
});

test("a second tab waits for a file that the first is still storing", async ({ page, context }) => {
  const storage = await withHeldStorage(page);
  const second = await context.newPage();
  await second.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.get = function (key) {
      globalThis.hasLooked = true;
      return get.call(this, key);
    };
  });
  await second.goto("/create");
  await expect(second.locator("textarea")).toBeVisible();
  await storage.choose("otter\nheron");
  await expect.poll(() => second.evaluate(() => globalThis.hasLooked)).toBe(true);

  await storage.release();
  await expectRows(page, "otter / heron");
  await page.clock.resume();
  await expectRows(second, "otter / heron");
});

test("a list is not shared or downloaded without a file that another tab holds", async ({ page, context }) => {
  const storage = await withHeldStorage(page);
  await page.locator("textarea").fill("mole");
  await storage.choose("otter\nheron");
  await page.clock.resume();
  const second = await context.newPage();
  await second.goto("/create");
  await expect(second.getByRole("alert")).toContainText("words.txt is missing");
  for (const name of ["Share", "Download these words"]) await expect(button(second, name)).toBeDisabled();

  await storage.release();
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
  await second.evaluate(() => dispatchEvent(new Event("focus")));
  await expectRows(second, "otter / heron / mole");
  await expect(button(second, "Share")).toBeEnabled();
});

test("a file that never reached storage can be removed, and the rest shared", async ({ page, context }) => {
  const storage = await withHeldStorage(page);
  await page.locator("textarea").fill("mole");
  await storage.choose("otter\nheron");
  await page.close();
  await context.clock.resume();
  const next = await context.newPage();
  await next.goto("/create");
  await expect(next.getByRole("alert")).toContainText("words.txt is missing");
  await button(next, "Remove words.txt").click();
  await expect(button(next, "Share")).toBeEnabled();
});

test("the browser stops asking before a reload once another tab has removed the file", async ({ page, context }) => {
  const storage = await withHeldStorage(page);
  await storage.choose("otter\nheron");
  await context.clock.resume();
  const second = await context.newPage();
  await second.goto("/create");
  expect(await asksBeforeLeaving(page)).toBe(true);
  await button(second, "Remove words.txt").click();
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
});

test("a huge text in a draft of version 1 opens whole, and outside the box", async ({ page }) => {
  const text = madeUpWords(60_000).join("\n");
  await page.goto("/create");
  await page.evaluate(
    (text) => localStorage.setItem("hangword.draft", JSON.stringify({ version: 1, data: { text } })),
    text,
  );
  await page.reload();
  await expect(page.getByRole("heading", { name: "60,000 words found" })).toBeVisible();
  await page.getByLabel("Add more words").fill("otter");
  await page.reload();
  await expect(page.getByRole("heading", { name: "60,001 words found" })).toBeVisible();
});
