import { expect } from "@playwright/test";
import { join, setAsHangman, test } from "./class.ts";
import {
  addWords,
  board,
  button,
  challengeLink,
  chooseActivity,
  finishList,
  giveUp,
  heading,
  link,
  message,
  open,
  tally,
} from "./player.ts";
import { expectNoScrolling, SMALL_PHONE } from "./speakers.ts";

const picture = (page) => page.locator(".picture-clue");
const firstKeys = (page) =>
  page
    .locator(".keys div")
    .first()
    .innerText()
    .then((row) => row.replace(/\s/g, "").slice(0, 3));
const tiles = async (page) => (await board(page).innerText()).replace(/\s/g, "");

async function openWithClue(page, word, clue, { query = "", ...options } = {}) {
  const address = await challengeLink(page, { words: [{ word, clue }], ...options });
  await open(page, address.replace("#", `?clue=shown${query}#`));
}

test("an emoji that starts a clue is drawn large, and a screen reader is not told which", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await openWithClue(page, "cat", "🐱 It purrs");
  await expect(page.locator(".clue")).toHaveText("It purrs");
  expect((await picture(page).locator("text").boundingBox()).height).toBeGreaterThan(70);
  await expectNoScrolling(page);
  await expect(picture(page)).toHaveAccessibleName("Clue: a picture");
  await expect(message(page)).toContainText("Clue: a picture, It purrs");
  const { nodes } = await (await page.context().newCDPSession(page)).send("Accessibility.getFullAXTree");
  expect(JSON.stringify(nodes.filter(({ ignored }) => !ignored))).not.toContain("🐱");
});

test("first words show their picture from the start, word after word", async ({ page }) => {
  await open(page, "/");
  await heading(page).getByRole("button").click();
  await link(page, "First words").click();
  const first = await picture(page).textContent();
  await giveUp(page);
  await button(page, "Play again").click({ delay: 400 });
  await expect(button(page, "Hint")).toBeVisible();
  await expect(picture(page)).not.toHaveText(first);
});

test.describe("a voice", () => {
  /** A machine with no sound has no voices. These arrive late, as Chrome's do, and note what they say. */
  async function installVoices(page, voices) {
    await page.addInitScript((all) => {
      let listed = [];
      globalThis.said = [];
      globalThis.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      speechSynthesis.getVoices = () => listed;
      speechSynthesis.speak = ({ text, voice, rate, onend }) => {
        globalThis.said.push(`${voice.lang}: ${text}${rate < 0.6 ? " (slowly)" : ""}`);
        onend();
      };
      globalThis.listVoices = () => {
        listed = all.map(([lang, localService]) => ({ lang, localService, voiceURI: lang }));
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
      };
    }, voices);
  }
  const said = (page) => page.evaluate(() => globalThis.said);

  test("says the clue and then the word, each in its language, and only when asked", async ({ page }) => {
    await installVoices(page, [
      ["en-GB", true],
      ["es-ES", true],
    ]);
    await openWithClue(page, "gato", "🐱 A pet that purrs 🐈", { language: "es" });
    await page.waitForLoadState("networkidle");
    await expect(button(page, "Hear the clue")).toBeHidden();
    await page.evaluate(() => globalThis.listVoices());
    await expect(button(page, "Hear the clue")).toBeVisible();
    await expect(button(page, "Hear the word")).toBeHidden();
    await page.keyboard.type("gato");
    await expect(button(page, "Hear the word")).toBeVisible();
    expect(await said(page)).toEqual([]);
    await button(page, "Hear the clue").click();
    await button(page, "Hear the word").click();
    expect(await said(page)).toEqual(["en-GB: A pet that purrs ", "es-ES: gato"]);
  });

  test("dictates a word, again more slowly, and pauses at a sentence's gap", async ({ page }) => {
    await installVoices(page, [["en-GB", true]]);
    const words = [{ word: "friend", clue: "My friend is kind" }];
    await page.goto(
      await challengeLink(page, { mode: "spell", prompt: "hear", words, language: "en", clueLanguage: "en" }),
    );
    await expect(button(page, "Check")).toBeVisible();
    await page.waitForLoadState("networkidle");
    await page.evaluate(() => globalThis.listVoices());
    for (const name of ["Hear the word", "Slowly", "Hear the clue"]) await button(page, name).click();
    await expect
      .poll(() => said(page))
      .toEqual(["en-GB: friend", "en-GB: friend (slowly)", "en-GB: My ", "en-GB:  is kind"]);
    await expect(page.locator("main")).not.toContainText("friend");
  });

  test("is not offered for a picture, or where only a remote voice has the language", async ({ page }) => {
    await installVoices(page, [
      ["en-GB", true],
      ["es-ES", false],
    ]);
    for (const [word, clue, language, offered] of [
      ["cat", "🐱", "en", "Hear the word"],
      ["gato", "A pet that purrs", "es", "Hear the clue"],
    ]) {
      await openWithClue(page, word, clue, { language });
      await page.evaluate(() => globalThis.listVoices());
      await giveUp(page);
      await expect(button(page, offered)).toBeVisible();
      await expect(button(page, /^Hear/)).toHaveCount(1);
    }
  });
});

test.describe("small letters", () => {
  test("are a setting, for the board, the keys and the messages", async ({ page }) => {
    await open(page, await challengeLink(page, { words: ["otter"] }));
    await heading(page).getByRole("button").click();
    await page.getByLabel("Small letters").check();
    await page.keyboard.press("Escape");
    await page.reload();
    await expect(board(page)).toBeVisible();
    await page.keyboard.type("zt");
    await expect(message(page)).toContainText("Yes, t is there twice.");
    expect([await tiles(page), await firstKeys(page), await tally(page).locator("bdi").innerText()]).toEqual([
      "tt",
      "qwe",
      "z",
    ]);
  });

  for (const [word, language] of [
    ["ışık", "tr"],
    ["inci", "tr"],
    ["σεισμός", "el"],
    ["fuß", "de"],
  ]) {
    test(`spell ${word} as ${language} does`, async ({ page }) => {
      await openWithClue(page, word, null, { language, query: "&letters=small" });
      await giveUp(page);
      const plain = (text) => text.replace("ό", "ο");
      expect(plain(await tiles(page))).toBe(plain(word));
      expect(plain(await message(page).innerText())).toContain(plain(word));
    });
  }

  test("and A to Z go with a shared link, until the player chooses otherwise", async ({ page }) => {
    await page.goto("/create");
    await addWords(page, "otter: it swims\nheron: it wades");
    await finishList(page, "Save");
    await chooseActivity(page, "Hangman");
    await page.getByText("More settings").click();
    await page.getByLabel("Small letters").check();
    await page.getByLabel("A to Z").check();
    for (const field of ["Link to play", "Code for your"])
      await expect(page.getByLabel(field)).toHaveValue(/letters=small.+keys=alphabetical/);
    await link(page, "Show QR code").click();
    await open(page, await page.locator(".qr p").textContent());
    expect(await firstKeys(page)).toBe("abc");

    await heading(page).getByRole("button").click();
    await page.getByLabel("Guess the Word", { exact: true }).check();
    await page.getByLabel("Capitals").check();
    await expect.poll(() => firstKeys(page)).toBe("ABC");
    await open(page, "/l/animals");
    expect(await firstKeys(page)).toBe("QWE");
  });

  test("and A to Z go with a room or teams", async ({ page, device }) => {
    await page.goto("/teach#list=first-words&use=projector");
    await page.getByText("More settings").click();
    await page.getByLabel("Small letters").check();
    await page.getByLabel("A to Z").check();
    await expect(link(page, "2 teams")).toHaveAttribute("href", /letters=small&keys=alphabetical/);
    await link(page, "Set for a class").click();
    await setAsHangman(page);
    const pupil = await device();
    await join(pupil, { code: await page.locator(".room-code").textContent() }, "Fox");
    await pupil.reload();
    await expect(picture(pupil)).toBeVisible();
    expect(await firstKeys(pupil)).toBe("abc");
  });
});

test("teams can play first words without their pictures", async ({ page }) => {
  await page.goto("/teach#list=first-words&use=projector");
  await page.getByText("More settings").click();
  await page.getByLabel("If asked for").check();
  await link(page, "2 teams").click();
  await expect(button(page, "Hint")).toBeVisible();
  await expect(picture(page)).toBeHidden();
});
