import { expect } from "@playwright/test";
import { addWords, button, expectRows, fileOf, link, test } from "./player.ts";

async function savedList(page, file = "otter: it swims\nheron") {
  const { list, ownerKey } = await (
    await page.request.post("/api/v1/lists?language=en&clueLanguage=en", { data: file })
  ).json();
  const send = (method, path, data) =>
    page.request.fetch(`/api/v1/lists/${list.id}${path}`, {
      method,
      data,
      headers: { Authorization: `Bearer ${ownerKey}` },
    });
  const exported = async () => (await send("GET", "/words")).json();
  const address = `/create#edit=${list.id}&key=${ownerKey}`;
  await page.goto(address);
  await expect(page.getByLabel("Word 1")).toBeVisible();
  return {
    address,
    exported,
    replace: (data) => send("PUT", "?language=en&clueLanguage=en", data),
    remove: () => send("DELETE", ""),
    words: async () => (await exported()).words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word)).join(" / "),
  };
}

async function save(page) {
  await button(page, "Save").click();
  await expect(page.getByText("old words for up to two minutes")).toBeVisible();
}

test("two people each add a word, and both are kept", async ({ page, browser }) => {
  const list = await savedList(page);
  const colleague = await (await browser.newContext()).newPage();
  await colleague.goto(list.address);
  await addWords(colleague, "mole");
  await addWords(page, "vole");
  await save(colleague);
  await save(page);
  await expect(page.getByText("their changes are kept")).toBeVisible();
  expect(await list.words()).toBe("otter=it swims / heron / vole / mole");
});

test("where both changed one entry she is asked, and nothing is saved until she answers", async ({ page }) => {
  const list = await savedList(page);
  await page.getByLabel("Clue 1").fill("it dives");
  await page.getByLabel("Clue 2").fill("it wades");
  await list.replace("otter: it plays\nheron\nmole");
  await button(page, "Save").click();
  await expect(page.getByText("Not saved yet")).toBeVisible();
  await page.reload();
  await expect(page.locator(".question")).toHaveCount(1);
  expect(await list.words()).toBe("otter=it plays / heron / mole");
  await button(page, /^Theirs: otter.*it plays/).click();
  await save(page);
  expect(await list.words()).toBe("otter=it plays / heron=it wades / mole");
});

for (const [answer, expected] of [
  [/^Mine: mole/, "otter=it swims / heron / mole=it digs"],
  [/^Theirs: mole/, "otter=it swims / heron / mole=velvet"],
]) {
  test(`both add a word with different clues: ${answer.source}`, async ({ page }) => {
    const list = await savedList(page);
    await addWords(page, "mole: it digs");
    await list.replace("otter: it swims\nheron\nmole: velvet");
    await button(page, "Save").click();
    await button(page, answer).click();
    await save(page);
    expect(await list.words()).toBe(expected);
  });
}

test("both type over one word, and both words can stay", async ({ page }) => {
  const list = await savedList(page);
  await page.getByLabel("Word 2").fill("egret");
  await list.replace("otter: it swims\nstork");
  await button(page, "Save").click();
  await page.getByLabel("Clue 2").fill("white");
  await expect(button(page, /^Mine: egret.*white/)).toBeVisible();
  await button(page, "Keep both").click();
  await save(page);
  expect(await list.words()).toBe("otter=it swims / egret=white / stork");
});

test("a file that replaces the words brings its title, and their new word stays", async ({ page }) => {
  const list = await savedList(page);
  await addWords(page, fileOf("new.csv", "Week 4\nEnglish,German\ncat,Katze"), "Replace my words");
  await list.replace("otter: it swims\nheron\nmole");
  await page.reload();
  await expectRows(page, "cat=Katze / mole");
  await save(page);
  expect(await list.exported()).toMatchObject({ title: "Week 4", language: "en", clueLanguage: "de" });
});

test("where both changed the title she is asked, and nothing is saved until she answers", async ({ page }) => {
  const list = await savedList(page);
  await page.getByLabel("Title").fill("River");
  await list.replace({ ...(await list.exported()), title: "Pond" });
  await button(page, "Save").click();
  await expect(page.getByText("You both changed the title")).toBeVisible();
  expect((await list.exported()).title).toBe("Pond");
  await button(page, /^Mine: .?River/).click();
  await save(page);
  expect((await list.exported()).title).toBe("River");
});

test("a second tab shows what the first has saved", async ({ page, context }) => {
  const list = await savedList(page);
  const other = await context.newPage();
  await other.goto(list.address);
  await expectRows(other, "otter=it swims / heron");
  await addWords(page, "mole");
  await save(page);
  await expect(other.getByLabel("Add more words")).toHaveValue("");
  await expectRows(other, "otter=it swims / heron / mole");
});

test("unsaved edits survive a reload, and a stale draft takes in what was saved meanwhile", async ({ page }) => {
  const list = await savedList(page);
  await page.getByLabel("Word 2").fill("egret");
  await page.reload();
  await expectRows(page, "otter=it swims / egret");
  await list.replace("otter: it swims\nheron\nmole");
  await page.reload();
  await expectRows(page, "otter=it swims / egret / mole");
  await button(page, "Undo my changes").click();
  await button(page, "Undo").press("Enter");
  await expectRows(page, "otter=it swims / heron / mole");
});

test("a save whose reply was lost can be made again", async ({ page }) => {
  const list = await savedList(page);
  await page.route("**/lists/*revision*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await addWords(page, "mole: it digs");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("No connection");
  await addWords(page, "mole: it tunnels");
  await button(page, "Save").press("Enter");
  await expect(page.getByLabel("Link to play")).toBeVisible();
  await expect(page.getByText("Someone else")).toBeHidden();
  expect(await list.words()).toBe("otter=it swims / heron / mole=it tunnels");
});

test("adding a word again keeps its clue, unless a new one comes with it", async ({ page }) => {
  const list = await savedList(page, "otter: it swims\nheron: it wades");
  await addWords(page, "Otter\nheron: a tall bird");
  await save(page);
  expect(await list.words()).toBe("otter=it swims / heron=a tall bird");
});

test("a Spanish file makes an English list Spanish", async ({ page }) => {
  const list = await savedList(page);
  await addWords(page, fileOf("es.txt", "niño\nárbol\ncanción"), "Replace my words");
  await expectRows(page, "niño / árbol / canción");
  await save(page);
  expect((await list.exported()).language).toBe("es");
});

test("a list deleted elsewhere says so, and unsaved words can get a new link", async ({ page }) => {
  const list = await savedList(page);
  await addWords(page, "mole");
  await list.remove();
  await link(page, "For teachers").click();

  await link(page, "Share a link").click();
  await expect(page.getByRole("alert")).toContainText("not on the server");
  await expect(page.getByText("Anyone with the link")).toBeHidden();

  await page.goto(list.address);
  await button(page, "Share as a new list").click();
  await expect(page.getByText("Saved, with 3 words")).toBeVisible();
});

test("a cut or damaged private link says that it is", async ({ page, browser }) => {
  const { address } = await savedList(page);
  const elsewhere = await (await browser.newContext()).newPage();
  const otherKey = address.slice(0, -1) + (address.endsWith("a") ? "b" : "a");
  for (const damaged of [address.slice(0, -5), address.split("&")[0], address.slice(0, 18), `${address}…`, otherKey]) {
    await elsewhere.goto(damaged);
    await expect(elsewhere.getByRole("alert")).toHaveText(/^This private link is (?:cut short or )?damaged/);
  }
});
