import { expect } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { madeUpWords } from "../support/games.ts";
import { addWords, button, expectAccessible, expectRead, expectRows, fileOf, link, test } from "./player.ts";

test.beforeEach(({ page }) => page.goto("/create"));

const box = (page) => page.locator("textarea");
const choose = (page, name, contents) => page.locator("input[type=file]").setInputFiles(fileOf(name, contents));

async function saved(page) {
  const [, id, key] = /edit=(.+)&key=(.+)/.exec(await page.getByLabel("Edit link for a colleague").inputValue());
  return (await page.request.get(`/api/v1/lists/${id}/words`, { headers: { Authorization: `Bearer ${key}` } })).json();
}

test("a doubt is a question that one tap answers, either way", async ({ page }) => {
  await box(page).fill("front,back\nup,down\nhot,cold");
  await button(page, "There is a question about these words").click();
  await expect(button(page, "Part of the list")).toBeFocused();
  await expectAccessible(page);
  await button(page, "A heading").click();
  await expectRead(page, "up=down / hot=cold");
  await button(page, "Undo my choices").press("Enter");
  await button(page, "Part of the list").press("Enter");
  await expect(page.locator(".question")).toBeHidden();
  await button(page, "Add these words").click();
  await expectRows(page, "front=back / up=down / hot=cold");
  await expect(box(page)).toHaveValue("");
});

test("each column is the word, the clue or left out", async ({ page }) => {
  await choose(page, "pets.csv", "Pets\nEnglish,German,French\ncat,Katze,chat\ndog,Hund,chien");
  await expectRead(page, "cat=Katze / dog=Hund");
  await expect(page.getByRole("cell", { name: "chien" })).toBeVisible();
  for (const [role, expected] of [
    ["Word", "chat=Katze / chien=Hund"],
    ["Clue", "Katze=chat / Hund=chien"],
    ["Leave out", "Katze / Hund"],
    ["Clue", "Katze=chat / Hund=chien"],
  ]) {
    await page.getByLabel("Column 3").selectOption(role);
    await expectRead(page, expected);
    await expect(page.getByLabel("Column 3")).toBeFocused();
  }
  await button(page, "Add these words").click();
  await button(page, "Swap words and clues").press("Enter");
  await button(page, "Save").click();
  expect(await saved(page)).toMatchObject({
    title: "Pets",
    language: "fr",
    clueLanguage: "de",
    words: { 0: { word: "chat" } },
  });
});

test("a document's rows, her edits and what is still in the box survive a reload", async ({ page }) => {
  await addWords(page, ["test/fixtures/programs/libreoffice-table.odt"]);
  await page.getByLabel("Clue 2").fill("a pond flower");
  await button(page, "Remove héron").click();
  await box(page).fill("mole");
  await page.reload();
  await expectRows(page, "otter=🦦 swims & dives / water lily=a pond flower");
  await expectRead(page, "mole");
  await expect(page.getByLabel("Title")).toHaveValue("River life");
});

test("she picks a workbook's sheet, and the active one comes first", async ({ page }) => {
  const sheet = (name, word) =>
    `<table name="${name}"><table-row><table-cell><p>${word}</p></table-cell></table-row></table>`;
  await choose(
    page,
    "year.ods",
    zipSync({
      "content.xml": strToU8(`<spreadsheet>${sheet("Week 1", "cat")}${sheet("Week 2", "dog")}</spreadsheet>`),
      "settings.xml": strToU8('<item name="ActiveTable">Week 2</item>'),
    }),
  );
  await expectRead(page, "dog");
  for (const [name, expected] of [
    ["Week 1", "cat"],
    ["All the sheets", "cat / dog"],
  ]) {
    await page.getByLabel("This file has 2 sheets").selectOption(name);
    await expectRead(page, expected);
  }
});

test("a language that is not clear is asked for as she saves, with her last answer first", async ({ page }) => {
  await addWords(page, "Montag: lunedì\nDienstag: martedì");
  await button(page, "Save").click();
  await expectAccessible(page);
  await button(page.getByRole("dialog", { name: "Which language are the words in?" }), "German").click();
  await page
    .getByRole("dialog", { name: "Which language are the clues in?" })
    .getByLabel("Another language")
    .selectOption("Italian");
  await button(page, "Continue").click();
  expect(await saved(page)).toMatchObject({ language: "de", clueLanguage: "it" });

  await page.goto("/create");
  await addWords(page, "Januar\nFebruar");
  await button(page, "Play without saving").click();
  await expect(page.getByRole("dialog").locator(".primary")).toHaveText("German");
  await button(page, "German").click();
  await expect(button(page, "Ä")).toBeVisible();
});

test("clues are suggested only when she asks, and a clue that holds its word says what pupils will see", async ({
  page,
}) => {
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await addWords(page, "Otter\nsloth\nbecause\nfox: a fox is red");
  await expect(page.getByText(/pupils will see .*a ____ is red/)).toBeVisible();
  expect(loaded.join()).not.toMatch(/clues|chardet/);
  await button(page, "Suggest clues").click();
  await expect(page.getByText("Words with no clue: 3. Suggestions: 2.")).toBeVisible();
  await expectRows(page, "Otter / sloth / because / fox=a fox is red");
  await expectAccessible(page);
  await button(page, /^Use .*🦥/).click();
  await expect(page.getByLabel("Clue 2")).toBeFocused();
  await page.getByLabel("Clue 2").fill("slow");
  await button(page, "Use all the suggestions").click();
  await expect(page.getByLabel("Clue 1")).toHaveValue(/^🦦 \w/);
  await expect(page.getByLabel("Clue 2")).toHaveValue("slow");
});

test("files that are dropped together are offered in turn", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (const word of ["otter", "heron"]) transfer.items.add(new File([word], `${word}.txt`));
    return transfer;
  });
  await page.dispatchEvent("textarea", "drop", { dataTransfer });
  await button(page, "Add these words").click();
  await button(page, "Add to my words").click();
  await expectRows(page, "otter / heron");
});

test("a file discards nothing: one that cannot be read changes no row, and replaced words can be put back", async ({
  page,
}) => {
  await addWords(page, "mole: it digs");
  await choose(page, "scan.pdf", "%PDF-1.7");
  await expect(page.getByText("This looks like a PDF")).toBeVisible();
  await addWords(page, fileOf("old.txt", Buffer.from("Bär\nStraße\nKäse", "latin1")), "Replace my words");
  await expectRows(page, "Bär / Straße / Käse");
  await button(page, "Put back the removed words").click();
  await expectRows(page, "mole=it digs / Bär / Straße / Käse");
});

test("a big paste stays out of the box, and its words survive a reload", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), madeUpWords(60_000).join("\n"));
  await box(page).press("Control+V");
  await button(page, "Add these words").click({ timeout: 30_000 });
  await page.reload();
  await expect(page.getByRole("heading", { name: "60,000 words" })).toBeVisible({ timeout: 30_000 });
  await expect(box(page)).toHaveValue("");
});

test("a row that cannot be played is shown however far down, and can be mended there", async ({ page }) => {
  await addWords(page, fileOf("long.txt", [...madeUpWords(100), "1984"].join("\n")));
  await page.getByLabel("Word 101").pressSequentially("year ");
  await expect(page.getByLabel("Word 101")).toHaveValue("year 1984");
  await expect(page.getByRole("heading", { name: "101 words" })).toBeVisible();
});

test("nothing can be typed into a slow Save, and it does not pull her back from elsewhere", async ({ page }) => {
  let resolve;
  const promise = new Promise((done) => {
    resolve = done;
  });
  await page.route("**/api/v1/lists", (route) => promise.then(() => route.continue()));
  await addWords(page, "otter");
  await button(page, "Save").click();
  await expect(box(page)).toBeDisabled();
  await link(page, "A one-word challenge").click();
  await page.getByLabel("Word or phrase").fill("heron");
  resolve();
  await expect.poll(() => page.evaluate(() => localStorage["hangword.lists"])).toContain("ownerKey");
  await expect(page.getByLabel("Word or phrase")).toHaveValue("heron");
});
