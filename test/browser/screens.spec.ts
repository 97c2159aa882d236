import { expect } from "@playwright/test";
import {
  addWords,
  board,
  button,
  challengeLink,
  chooseActivity,
  expectAccessible,
  fromMenu,
  giveUp,
  link,
  message,
  open,
  openWord,
  startAgain,
  tally,
  test,
} from "./player.ts";

const pageSize = (page) =>
  page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen or dialog, in ${colorScheme}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    async function check(shown) {
      await expect(shown).toBeVisible();
      // Half way down, the editor's bar of buttons covers part of a row, which axe takes for a small target.
      await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
      await expectAccessible(page);
    }
    async function checkDialog(opener) {
      await button(page, opener).click();
      await check(page.getByRole("dialog"));
      await page.keyboard.press("Escape");
      await expect(button(page, opener)).toBeFocused();
    }
    await page.setViewportSize({ width: 320, height: 568 });

    await open(page, "/daily");
    await page.keyboard.type("eaqz");
    await check(button(page, /^Z, /));
    for (const opener of [/^Daily word/, "Hint", "Give up", "Menu"]) await checkDialog(opener);
    for (const name of ["How to play", "Statistics"]) {
      await fromMenu(page, name);
      await check(page.getByRole("dialog", { name }));
      await page.keyboard.press("Escape");
    }
    await giveUp(page);
    await check(button(page, "Share result"));

    await open(page, "/?mode=guess-the-word");
    await page.keyboard.type("ea");
    await check(message(page).getByText("occurs in"));
    await page.goto("/l/none");
    await check(page.getByRole("alert"));
    await page.goto("/nothing");
    await check(link(page, "Play Hangword"));

    await page.goto("/create#challenge");
    await check(button(page, "Make the link"));
    await link(page, "A list").click();
    await page.getByLabel("Type or paste").fill("Term,One,Two\notter,it swims,furry\n123,a number,odd");
    await expect(page.locator(".question")).toBeVisible();
    await page.getByText("Not read correctly?").click();
    await check(button(page, "Add these words"));
    await button(page, "Add these words").click();
    await check(button(page, "Save"));
    await button(page, "Save").click();
    await check(link(page, "Show QR code"));
    await link(page, "Show QR code").click();
    await check(link(page, "Back to my lists"));
    await link(page, "Back to my lists").click();
    await check(link(page, "Edit"));
    await link(page, "Edit").click();
    await check(button(page, "Save"));
    await checkDialog("Delete this list");

    await page.goBack();
    await link(page, "Share a link").click();
    await chooseActivity(page, "Hangman");
    await link(page, "Play").click();
    await expect(board(page)).toBeVisible();
    await page.keyboard.type("oter");
    await check(button(page, "See your summary"));
    await checkDialog("See your summary");
    await button(page, "See your summary").click();
    await startAgain(page);
    await expect(button(page, "Hint")).toBeVisible();
    await page.keyboard.press("z");
    await checkDialog("Start again");
    await page.context().setOffline(true);
    await page.keyboard.press("y");
    await check(tally(page).getByText("Waiting:"));
  });
}

for (const [word, language, mode] of [
  ["photographer", "en"],
  ["a bird in the hand is worth two in the bush", "en"],
  ["Donaudampfschifffahrt", "de", "guess-the-word"],
  ["źdźbło", "pl"],
  ["ışık", "tr"],
  ["щастя", "uk"],
]) {
  test(`the board and keys for "${word}" fit 320 by 568`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const address = await challengeLink(page, {
      words: [{ word, clue: "A clue that is long enough to take up two lines here" }],
      language,
      mode,
    });
    await open(page, address.replace("#", "?clue=shown#"));
    await expect(page.locator(".clue")).toBeVisible();
    expect(await pageSize(page)).toEqual([320, 568]);
    for (const key of await page.locator(".keys button").all()) await expect(key).toBeInViewport({ ratio: 0.99 });
  });
}

for (const [mode, language, typed] of [
  ["hangman", "de", "qxy"],
  ["guess-the-word", "de", "qkatze\n"],
  ["hangman", "pl", "q"],
]) {
  test(`a phone on its side shows all of ${mode} in ${language}`, async ({ page }) => {
    await page.setViewportSize({ width: 568, height: 320 });
    const words = [{ word: "Schmetterling", clue: "A clue that is long enough to take up two lines here" }];
    await open(page, (await challengeLink(page, { words, language, mode })).replace("#", "?clue=shown#"));
    await page.keyboard.type(typed);
    await expect(message(page)).toContainText(/There is no [QY]|not the correct word/);
    expect(await pageSize(page)).toEqual([568, 320]);
    for (const key of await page.locator(".keys button").all()) await expect(key).toBeInViewport({ ratio: 0.99 });
  });
}

for (const [width, height] of [
  [1920, 1080],
  [1366, 650],
  [1024, 768],
]) {
  for (const query of ["?clue=shown", "?mode=guess-the-word&clue=shown", "?mode=evil", "?teams=4&clue=shown"]) {
    test(`${query} uses the width of ${width} by ${height}, and fits`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await open(page, `/l/animals${query}`);
      await expect(page.locator(".clue")).toHaveCount(query.includes("clue") ? 1 : 0);
      const [picture, word, talk] = await Promise.all(
        [".picture", ".board", ".talk"].map((part) => page.locator(part).boundingBox()),
      );
      expect(picture.x + picture.width).toBeLessThan(word.x);
      expect(talk.x + talk.width - picture.x).toBeGreaterThan(0.9 * width);
      const fontSize = await page
        .locator(".talk")
        .evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
      expect(fontSize).toBeGreaterThan(width / 55);
      expect(await pageSize(page)).toEqual([width, height]);
    });
  }
}

test("a miss pops a balloon and a win throws confetti, unless less motion was asked for", async ({ page }) => {
  // "appear" moves nothing: it only delays the sign that a reply is slow.
  const moving = () => page.evaluate(() => globalThis.started.filter((name) => name !== "appear"));
  await page.addInitScript(() => {
    globalThis.started = [];
    addEventListener("animationstart", ({ animationName }) => globalThis.started.push(animationName));
  });
  for (const reducedMotion of ["no-preference", "reduce"]) {
    await page.emulateMedia({ reducedMotion });
    await page.goto("about:blank");
    await openWord(page, "ox");
    await expect(page.locator(".balloon")).toHaveCount(7);
    const colours = await page.locator(".balloon").evaluateAll((all) => all.map((one) => getComputedStyle(one).color));
    expect(new Set(colours).size).toBe(7);
    await page.keyboard.type("zox");
    await expect(page.locator(".star").first()).toBeVisible();
    await expect(page.locator(".balloon")).toHaveCount(6);
    if (reducedMotion === "reduce") expect(await moving()).toEqual([]);
    else await expect.poll(moving).toEqual(expect.arrayContaining(["burst", "fall", "jump"]));
  }
});

test("on a phone at 200%, making a list does not scroll sideways", async ({ page }) => {
  await page.setViewportSize({ width: 195, height: 422 });
  await page.goto("/create");
  await addWords(page, "otter: it swims");
  await expect(button(page, "Save")).toBeVisible();
  expect((await pageSize(page))[0]).toBe(195);
});

test("on a phone at 200%, every key can be reached and the field can be used", async ({ page }) => {
  await page.setViewportSize({ width: 195, height: 422 });
  await open(page, "/l/german");
  expect((await pageSize(page))[0]).toBe(195);
  expect((await page.getByLabel("Guess a letter").boundingBox()).width).toBeGreaterThan(100);
  await page.locator(".keys").scrollIntoViewIfNeeded();
  for (const key of await page.locator(".keys button").all()) await expect(key).toBeInViewport({ ratio: 0.99 });
});

for (const [word, letter] of [
  ["otter", "W"],
  ["كتاب", "ش"],
]) {
  test(`the end of a long word guess of ${letter} stays in sight`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await openWord(page, word);
    await button(page, "Whole word").click();
    for (let count = 0; count < 15; count++) await button(page, letter).click();
    const [scrolled, beyond] = await page
      .getByLabel("Guess the word")
      .evaluate((field) => [Math.abs(field.scrollLeft), field.scrollWidth - field.clientWidth]);
    expect(beyond).toBeGreaterThan(20);
    expect(scrolled).toBeGreaterThan(beyond - 2);
  });
}

test("on a short screen, every list in the chooser can be tapped", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, "/");
  await button(page, "English Hangman").click();
  await expect(page.locator(".chips a")).toHaveCount(29);
  for (const list of await page.locator(".chips a").all()) await list.click({ trial: true, timeout: 20_000 });
});

test("at 400% zoom the game scrolls one way only, and plays", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await open(page, "/");
  await button(page, "M").click();
  await expect(button(page, /^M, /)).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("the manifest and its icons are there, for the home screen", async ({ page }) => {
  await page.goto("/");
  const manifest = await (await page.request.get(await page.locator("link[rel=manifest]").getAttribute("href"))).json();
  expect(manifest).toMatchObject({ display: "standalone", start_url: "/" });
  for (const { src } of manifest.icons)
    expect((await page.request.get(src)).headers()["content-type"]).toBe("image/png");
});
