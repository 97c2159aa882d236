import { expect } from "@playwright/test";
import { madeUpWords } from "../support/games.ts";
import { button, expectRows, fileOf, link, test } from "./player.ts";

test.beforeEach(({ page }) => page.goto("/create"));

const box = (page) => page.locator("textarea");
const choose = (page, name, contents) => page.locator("input[type=file]").setInputFiles(fileOf(name, contents));

/** For more text than one paste would leave in the box. */
async function openWithText(page, text) {
  await page.evaluate((text) => {
    localStorage["hangword.draft"] = JSON.stringify({ version: 1, data: { text } });
  }, text);
  await page.reload();
}

test("a doubt is a question that one tap answers, either way", async ({ page }) => {
  await box(page).fill("front,back\nup,down\nhot,cold");
  await button(page, "There is a question about these words").click();
  await expect(button(page, "Part of the list")).toBeFocused();
  await button(page, "A heading").click();
  await expectRows(page, "up=down / hot=cold");

  await button(page, "Read it afresh").press("Enter");
  await button(page, "Part of the list").press("Enter");
  await page.reload();
  await expectRows(page, "front=back / up=down / hot=cold");
  await expect(page.locator(".question")).toBeHidden();
});

test("each column is the word, the clue or left out", async ({ page }) => {
  await choose(page, "pets.csv", "Pets\nEnglish,German,French\ncat,Katze,chat\ndog,Hund,chien");
  await expectRows(page, "cat=Katze / dog=Hund");
  await expect(page.getByLabel("Title")).toHaveAttribute("placeholder", "Pets");
  await expect(page.getByRole("cell", { name: "chien" })).toBeVisible();
  await page.getByLabel("Column 3").selectOption("Word");
  await expectRows(page, "chat=Katze / chien=Hund");
  await expect(page.getByRole("option", { selected: true, name: "French (detected)" })).toHaveCount(1);
  await page.getByLabel("Column 3").selectOption("Clue");
  await expectRows(page, "Katze=chat / Hund=chien");
  await page.getByLabel("Column 3").selectOption("Leave out");
  await expectRows(page, "Katze / Hund");
});

test("what was typed over a cell, or removed, follows a swap", async ({ page }) => {
  await box(page).fill("cat,Kaze\ndgo,Hund\nowl,Eule");
  await page.getByLabel("Clue 1").fill("Katze");
  await page.getByLabel("Word 2").fill("dog");
  await button(page, "Remove owl").click();
  await button(page, "Swap words and clues").press("Enter");
  await expectRows(page, "Katze=cat / Hund=dog");
  await button(page, "Swap words and clues").press("Enter");
  await expectRows(page, "cat=Katze / dog=Hund");
});

test("a Word document and its corrections survive a reload", async ({ page }) => {
  await page.getByLabel("Choose a file").setInputFiles("test/fixtures/programs/libreoffice-table.docx");
  await page.getByLabel("Clue 2").fill("a pond flower");
  await button(page, "Remove héron").click();
  await page.reload();
  await expectRows(page, "otter=🦦 swims & dives / water lily=a pond flower");

  await button(page, "Share").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("River life");
  await link(page, "Make another list").click();
  await expectRows(page, "");
  const storedFiles = () =>
    new Promise((resolve) => {
      indexedDB.open("keyval-store").onsuccess = ({ target }) => {
        target.result.transaction("keyval").objectStore("keyval").count().onsuccess = ({ target }) =>
          resolve(target.result);
      };
    });
  await expect.poll(() => page.evaluate(storedFiles)).toBe(0);
});

test("corrections stay while a list is typed on, and do not follow to the next", async ({ page }) => {
  await box(page).fill("otter\nheron");
  await page.getByLabel("Clue 2").fill("it wades");
  await button(page, "Remove otter").click();
  await box(page).press("Control+End");
  await box(page).pressSequentially("\nmole");
  await expectRows(page, "heron=it wades / mole");
  await box(page).fill("otter\nvole\nnewt\nheron");
  await expectRows(page, "otter / vole / newt / heron");
});

test("a typed clue follows its line through a respelling, a cut and a paste", async ({ page }) => {
  await box(page).fill("heron\nmole\note");
  await page.getByLabel("Clue 3").fill("it swims");
  await box(page).press("Control+End");
  await box(page).press("Backspace");
  await box(page).pressSequentially("ter");
  await expectRows(page, "heron / mole / otter=it swims");
  for (const keys of ["Control+A", "Control+X"]) await box(page).press(keys);
  await expectRows(page, "");
  await box(page).press("Control+V");
  await expectRows(page, "heron / mole / otter=it swims");
});

test("a removed word can be typed again", async ({ page }) => {
  await box(page).fill("heron\nox");
  await button(page, "Remove ox").click();
  for (const keys of ["Control+End", "Backspace", "Backspace", "o", "x"]) await box(page).press(keys);
  await expectRows(page, "heron / ox");
});

test("corrections outlast a look at another column, and go on to the next version of the file", async ({ page }) => {
  const file = "English,German,French\noter,Otter,loutre\nmole,Maulwurf,taupe\nowl,Eule,hibou";
  await choose(page, "one.csv", file);
  await page.getByLabel("Word 1").fill("otter");
  await page.getByLabel("Clue 2").fill("gräbt");
  await page.getByLabel("Column 3").selectOption("Clue");
  await expectRows(page, "otter=loutre / mole=taupe / owl=hibou");
  await expect(page.getByLabel("Column 3")).toBeFocused();
  await page.getByLabel("Column 2").selectOption("Clue");
  await expectRows(page, "otter=Otter / mole=gräbt / owl=Eule");
  await choose(page, "two.csv", `${file}\ncat,Katze,chat`);
  await button(page, "Remove one.csv").click();
  await expectRows(page, "otter=Otter / mole=gräbt / owl=Eule / cat=Katze");
});

test("files that are dropped together are all read", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (const word of ["otter", "heron"]) transfer.items.add(new File([word], `${word}.txt`));
    return transfer;
  });
  await page.dispatchEvent("textarea", "drop", { dataTransfer });
  await expectRows(page, "otter / heron");
});

test("a file discards nothing: not typed clues, and not the file before it", async ({ page }) => {
  await box(page).fill("mole");
  await page.getByLabel("Clue 1").fill("it digs");
  await choose(page, "first.txt", "otter\nheron");
  await expectRows(page, "otter / heron / mole=it digs");
  await page.getByLabel("Clue 1").fill("it swims");
  await choose(page, "scan.pdf", "%PDF-1.7");
  await expect(page.getByText("This looks like a PDF")).toBeVisible();
  await expectRows(page, "otter=it swims / heron / mole=it digs");
  await choose(page, "second.txt", "otter\nvole");
  await expectRows(page, "otter=it swims / vole / mole=it digs");
  await button(page, "Keep these too").click();
  await expect(page.getByRole("heading", { name: "4 words found" })).toBeVisible();
});

test("a big paste becomes a file, beside what was typed", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), madeUpWords(60_000).join("\n"));
  await box(page).fill("otter\n");
  await box(page).press("Control+V");
  for (const step of [() => {}, () => page.reload()]) {
    await step();
    await expect(page.getByRole("heading", { name: "60,001 words found" })).toBeVisible({ timeout: 30_000 });
    await expect(box(page)).toHaveValue("otter\n");
    await expect(button(page, "Remove Pasted text")).toBeVisible();
  }
});

test("a long text stays in the box, and many lines from a phone's keyboard become a file", async ({ page }) => {
  const text = `${madeUpWords(1500).join("\n")}\n`;
  await openWithText(page, text);
  await box(page).press("Control+End");
  await page.keyboard.type("otter\n");
  await page.keyboard.insertText("mole\nvole");
  await expect(page.getByRole("heading", { name: "1,503 words found" })).toBeVisible();
  await expect(button(page, "Remove Pasted text")).toBeHidden();

  await page.keyboard.insertText(madeUpWords(3000).slice(1500).join("\n"));
  await expect(page.getByRole("heading", { name: "3,003 words found" })).toBeVisible();
  await expect(button(page, "Remove Pasted text")).toBeVisible();
  await expect(box(page)).toHaveValue(`${text}otter\nmole\nvole`);
});

test("a long text that is cut and pasted back becomes a file with its corrections", async ({ page }) => {
  await openWithText(page, madeUpWords(1200).join("\n"));
  await page.getByLabel("Clue 1", { exact: true }).fill("made up");
  for (const keys of ["Control+A", "Control+X", "Control+V"]) await box(page).press(keys);
  await expect(button(page, "Remove Pasted text")).toBeVisible();
  await expect(page.getByRole("heading", { name: "1,200 words found" })).toBeVisible();
  await expect(page.getByLabel("Clue 1", { exact: true })).toHaveValue("made up");
});

test("a row that cannot be played is shown however far down, and can be mended there", async ({ page }) => {
  await choose(page, "long.txt", [...madeUpWords(100), "1984"].join("\n"));
  await page.getByLabel("Word 101").pressSequentially("year ");
  await expect(page.getByLabel("Word 101")).toHaveValue("year 1984");
  await expect(page.getByRole("heading", { name: "101 words found" })).toBeVisible();
});

test("nothing can be typed into a slow Share, and it does not pull her back from elsewhere", async ({ page }) => {
  let answer;
  const mayAnswer = new Promise((resolve) => {
    answer = resolve;
  });
  await page.route("**/api/v1/lists", (route) => mayAnswer.then(() => route.continue()));
  await box(page).fill("otter");
  await button(page, "Share").click();
  await expect(box(page)).toBeDisabled();
  await link(page, "A one-word challenge").click();
  await page.getByLabel("Word or phrase").fill("heron");
  answer();
  await expect(page.locator(".my-lists")).toContainText("1 word");
  await expect(page.getByLabel("Word or phrase")).toHaveValue("heron");
});
