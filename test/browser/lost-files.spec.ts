import { expect } from "@playwright/test";
import { madeUpWords } from "../support/games.ts";
import { button, expectRows, fileOf, test } from "./player.ts";

test.beforeEach(({ page }) => page.goto("/create"));

const ANIMALS = "otter\nheron";
const MANY = madeUpWords(1200).join("\n");

const found = (page, count) => page.getByRole("heading", { name: `${count} words found` });
const missing = (page, name) => page.getByRole("region", { name }).getByText("no longer has the file");

async function choose(page, name, contents) {
  await page.locator("input[type=file]").setInputFiles(fileOf(name, contents));
}

async function paste(page, words) {
  await page.locator("textarea").focus();
  await page.keyboard.insertText(words);
}

/** As when a browser that is short of space clears IndexedDB. */
async function loseFiles(page) {
  await page.evaluate(() => {
    const opening = indexedDB.open("keyval-store");
    return new Promise((resolve) => {
      opening.onsuccess = () => {
        const transaction = opening.result.transaction("keyval", "readwrite");
        transaction.objectStore("keyval").clear();
        transaction.oncomplete = () => resolve(true);
      };
    });
  });
  await page.reload();
}

test("lost files and pastes come back one by one, each in its place and under any name", async ({ page }) => {
  await choose(page, "animals.txt", ANIMALS);
  await page.getByLabel("Clue 2", { exact: true }).fill("it wades");
  await paste(page, MANY);
  await page.getByLabel("Clue 3", { exact: true }).fill("made up");
  await loseFiles(page);

  await expect(missing(page, "animals.txt")).toBeVisible();
  await choose(page, "animals (1).txt", ANIMALS);
  await expect(missing(page, "Pasted text")).toBeVisible();
  await expect(button(page, "Share")).toBeDisabled();
  await paste(page, MANY);
  await expect(found(page, "1,202")).toBeVisible();
  await expect(page.getByLabel("Clue 2", { exact: true })).toHaveValue("it wades");
  await expect(page.getByLabel("Clue 3", { exact: true })).toHaveValue("made up");
  await expect(button(page, "Share")).toBeEnabled();
});

for (const [isKept, expected] of [
  [true, "otter / heron / plum / pear"],
  [false, "plum / pear"],
]) {
  test(`a lost file that comes back ${isKept ? "leaves what was kept" : "still replaces what it did"}`, async ({
    page,
  }) => {
    const { list, ownerKey } = await (await page.request.post("/api/v1/lists", { data: ANIMALS })).json();
    await page.goto(`/create#edit=${list.id}&key=${ownerKey}`);
    await expectRows(page, "otter / heron");
    await choose(page, "fruit.txt", "plum\npear");
    if (isKept) await button(page, "Keep these too").click();
    await expectRows(page, expected);
    await loseFiles(page);

    await expect(missing(page, "fruit.txt")).toBeVisible();
    await choose(page, "fruit.txt", "plum\npear");
    await expectRows(page, expected);
  });
}

test("a file that had been replaced is not asked for", async ({ page }) => {
  await choose(page, "old.txt", "mole\nvole");
  await expectRows(page, "mole / vole");
  await choose(page, "new.txt", ANIMALS);
  await expectRows(page, "otter / heron");
  await loseFiles(page);

  await expect(missing(page, "new.txt")).toBeVisible();
  await expect(page.getByText("no longer has the file")).toHaveCount(1);
});

test("a changed file is read afresh, and the lost one can still come back", async ({ page }) => {
  await choose(page, "words.csv", "chien,dog\nchat,cat");
  await page.getByLabel("Clue 1").fill("hound");
  await page.getByLabel("Column 2").selectOption("Word");
  await expectRows(page, "hound=chien / cat=chat");
  await loseFiles(page);

  await expect(missing(page, "words.csv")).toBeVisible();
  await choose(page, "words.csv", "chien,dog\nloutre,it swims on its back");
  await expectRows(page, "chien=dog / loutre=it swims on its back");
  await expect(button(page, "Share")).toBeEnabled();

  await choose(page, "words.csv", "chien,dog\nchat,cat");
  await expectRows(page, "hound=chien / cat=chat");
  await button(page, "Keep these too").click();
  await expectRows(page, "chien=dog / loutre=it swims on its back / hound=chien / cat=chat");
});

test("going back to a replaced file that was lost sets the lost newer one aside", async ({ page }) => {
  await choose(page, "old.txt", "mole\nvole");
  await page.getByLabel("Clue 1").fill("it digs");
  await choose(page, "new.txt", ANIMALS);
  await expectRows(page, "otter / heron");
  await loseFiles(page);

  await expect(missing(page, "new.txt")).toBeVisible();
  await choose(page, "old.txt", "mole\nvole");
  await expectRows(page, "mole=it digs / vole");
  await expect(button(page, "Share")).toBeEnabled();
});

test("an outdated copy that was lost does not come back over the one in use", async ({ page }) => {
  const replaced = page.getByText("Replaced by the new file");
  await choose(page, "animals.txt", ANIMALS);
  await page.getByLabel("Clue 1").fill("old clue");
  await choose(page, "animals.txt", ANIMALS);
  await expect(replaced).toBeVisible();
  await page.getByLabel("Clue 1").fill("new clue");
  await loseFiles(page);

  await expect(missing(page, "animals.txt")).toBeVisible();
  await choose(page, "animals.txt", ANIMALS);
  await expectRows(page, "otter=new clue / heron");
  await choose(page, "again.txt", ANIMALS);
  await expect(page.getByRole("region", { name: "again.txt" })).toBeVisible();
  await expectRows(page, "otter=new clue / heron");
});

test("a file that is chosen while the page still looks for it gets its corrections back", async ({ page }) => {
  await page.clock.install({ time: new Date("2026-03-09T12:00Z") });
  await choose(page, "animals.txt", ANIMALS);
  await page.getByLabel("Clue 2").fill("it wades");
  await page.clock.pauseAt(new Date("2026-03-09T13:00Z"));
  await loseFiles(page);

  await expect(page.getByText("Reading…")).toBeVisible();
  await choose(page, "animals.txt", ANIMALS);
  await expectRows(page, "otter / heron=it wades");
});
