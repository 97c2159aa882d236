import { expect } from "@playwright/test";
import { button, expectRows, fileOf, test } from "./player.ts";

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

test("a file that never reached storage is asked for again", async ({ page, context }) => {
  const storage = await withHeldStorage(page);
  await storage.choose("otter\nheron");
  await page.close();
  await context.clock.resume();
  const next = await context.newPage();
  await next.goto("/create");
  await expect(next.getByText("no longer has the file")).toBeVisible();
});
