import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { FRONT_PAGE_LISTS } from "../../core/lists/ids.ts";
import { openRoom, test } from "./class.ts";
import { board, button, expectReviewed, fromMenu, heading, link, message, open } from "./player.ts";
import { catalogueOf, expectNoEnglish, expectNoOverflow, expectNoScrolling, SMALL_PHONE, TAGS } from "./speakers.ts";

const html = (page) => page.locator("html");

/** Learns the word on the board by giving up on a copy of its token. */
async function answerOn(page) {
  const token = await page.evaluate(() => JSON.parse(localStorage["hangword.games"]).data[0].cursor);
  return (await (await page.request.post("/api/v1/games/give-up", { data: { token } })).json()).game.answer;
}

for (const tag of TAGS) {
  test.describe(tag, () => {
    test.use({ locale: tag, viewport: SMALL_PHONE });

    test("the first game is at most 40 kB of gzip, in two round trips, with no layout shift", async ({ page }) => {
      const responses = [];
      page.on("response", (response) => responses.push(response));
      // Neither is answered until both were asked for, so neither can be waiting for the other.
      const waiting = [];
      await page.route(/\/api\/|-player\.js/, (route) => {
        if (waiting.push(route) >= 2) for (const held of waiting) held.continue();
      });
      await page.goto("/", { waitUntil: "networkidle" });
      await expect(page.locator(".board")).toBeVisible();

      const wanted = responses.filter((response) => !/manifest|icon/.test(response.url()));
      const paths = wanted.map((response) => new URL(response.url()).pathname.replace(/assets\/\w+\//, ""));
      expect(paths.sort()).toEqual(["/", "/api/v1/games", `/${tag}-player.js`].sort());
      const bodies = await Promise.all(wanted.flatMap((file) => (file.url().includes("/api/") ? [] : file.body())));
      const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
      console.log(`The first game in ${tag}: ${bytes} bytes of gzip`);
      expect(bytes).toBeLessThanOrEqual(40_000);
      expect(bodies.join()).not.toMatch(/\/rooms|WebSocket|scoreboard|dictionaries\//);
      expect(bodies.join().includes("Pick a letter")).toBe(tag === "en");

      const shifts = await page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().map(({ value }) => value);
      });
      expect(shifts).toEqual([]);
    });

    test("a first visit plays a word in the visitor's language, on a small phone", async ({ page }) => {
      const text = await catalogueOf(tag);
      async function check() {
        if (tag !== "en") await expectNoEnglish(page, text);
        await expectNoOverflow(page);
        await expectNoScrolling(page);
      }
      await page.goto("/");
      await expect(message(page)).toContainText(text.player.pickLetter);
      await expect(html(page)).toHaveAttribute("lang", tag);
      await expect(page.locator(".keys")).toHaveAttribute("lang", tag in FRONT_PAGE_LISTS ? tag : "en");
      await check();

      const answer = await answerOn(page);
      await page.locator(".keys button").last().click();
      await expect(page.locator(".keys :is(.hit, .miss)")).toHaveCount(1);
      await button(page, text.player.wholeWord).click();
      await page.getByLabel(text.player.wordField).fill(answer);
      await check();
      await button(page, text.player.guess).click();
      await expect(message(page)).toContainText(text.player.won(answer));
      await expectReviewed(page);
      await check();
    });
  });
}

test("a child with an Arabic tablet joins a room and finishes it, by taps alone", async ({ page, device }) => {
  const text = await catalogueOf("ar");
  const words = { "🐱": "cat", "🐶": "dog" };
  const entries = Object.entries(words).map(([clue, word]) => ({ word, clue }));
  const room = await openRoom(page, { title: "حيوانات", words: entries, letters: "small", keys: "alphabetical" });
  const child = await device({ locale: "ar-EG", viewport: SMALL_PHONE, hasTouch: true });
  await child.goto("/join");
  for (const key of ["B", text.player.erase, ...room.code.replace("-", "")]) await button(child, key).tap();
  await expectNoScrolling(child);
  await button(child, text.pupil.join).tap();
  await child.getByLabel(text.pupil.nameLabel).fill("ليلى");
  await button(child, text.pupil.play).tap();

  for (const wayOn of [text.player.nextWord, text.player.seeSummary]) {
    await expect(button(child, text.player.hint)).toBeVisible();
    const word = words[await child.locator(".picture-clue").textContent()];
    for (const letter of word) await button(child, letter.toUpperCase()).tap();
    await expect(message(child)).toContainText(text.player.won(word));
    await expectNoEnglish(child, text);
    await expectNoScrolling(child);

    // The page runs from the right, and an English word and its keys still from the left.
    const xOf = async (locator) => (await locator.boundingBox()).x;
    expect(await xOf(child.locator(".seat p"))).toBeGreaterThan(await xOf(child.locator(".seat button")));
    for (const parts of [child.locator(".board span span"), child.locator(".keys button")]) {
      expect(await xOf(parts.nth(0))).toBeLessThan(await xOf(parts.nth(1)));
    }
    expect(await child.locator(".keys button").first().innerText()).toBe("a");
    await button(child, wayOn).click({ delay: 400 });
  }
  await expect(child.getByRole("dialog")).toContainText(text.explorer.lesson.score(2, 2));
  const { players } = await room.host("GET", "/results");
  expect(players).toMatchObject([{ name: "ليلى", plays: [{ status: "won" }, { status: "won" }] }]);
});

test("without its sentences the page says so in her language, and recovers", async ({ device }) => {
  const page = await device({ locale: "es" });
  let isDown = true;
  await page.route(/-player\.js|manifest/, (route) => (isDown ? route.abort() : route.continue()));
  await Promise.all([page.goto("/"), page.waitForResponse("**/api/v1/games")]);
  await expect(page.locator("body")).toHaveText((await catalogueOf("es")).notLoaded, { useInnerText: true });
  isDown = false;
  await expect(message(page)).toContainText((await catalogueOf("es")).player.pickLetter);
});

test("the first of the browser's languages that there is, or else English", async ({ device }) => {
  for (const [languages, tag] of [
    [["nl-NL", "PT-br", "de"], "pt"],
    [["ja", "constructor"], "en"],
  ]) {
    const page = await device();
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), languages);
    await page.goto("/?lang=xx");
    await expect(page.locator(".board")).toBeVisible();
    await expect(html(page)).toHaveAttribute("lang", tag);
  }
});

test("?lang= holds on later screens, until she chooses another", async ({ page }) => {
  const [fr, tr] = await Promise.all(["fr", "tr"].map(catalogueOf));
  await page.goto("/?lang=fr-CA");
  await expect(heading(page)).toContainText("Français");
  await page.goto("/join");
  await expect(heading(page)).toHaveText(fr.pupil.joinClass);

  await page.goto("/l/animals?lang=fr");
  await fromMenu(page, fr.player.language);
  await button(page, "Türkçe").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.reload();
  await expect(message(page)).toContainText(tr.player.pickLetter);
  await page.goto("/");
  await expect(heading(page)).toContainText("Français");
});

test("her own choice outlasts a ?lang= link that she opens again, and the front page keeps its list", async ({
  page,
}) => {
  const de = await catalogueOf("de");
  await page.goto("/l/animals?lang=en");
  await open(page, "/");
  await fromMenu(page, "Language");
  await button(page, "Deutsch").click();
  await expect(button(page, de.player.menu)).toBeVisible();
  const title = await heading(page).textContent();
  await page.goto("/l/animals?lang=en");
  await expect(message(page)).toContainText(de.player.pickLetter);
  await page.goto("/");
  await expect(heading(page)).toHaveText(title);
});

test("a change of language keeps what was typed, and the word being played", async ({ page }) => {
  const [ar, es] = await Promise.all(["ar", "es"].map(catalogueOf));
  await open(page, "/");
  await page.keyboard.press("q");
  await expect(button(page, /^Q, /)).toBeVisible();
  await link(page, "For teachers").click();
  await link(page, "Make a list").click();
  await page.getByLabel("Type or paste").fill("gato: 🐱");
  await fromMenu(page, "Language");
  await button(page, "العربية").click();
  await expect(page.getByLabel(ar.teacher.input.label)).toHaveValue("gato: 🐱");
  await expect(html(page)).toHaveAttribute("dir", "rtl");
  await expectNoEnglish(page, ar);

  await fromMenu(page, ar.player.language);
  await button(page, "Español").click();
  await page.locator(".logo").click({ delay: 400 });
  await expect(html(page)).toHaveAttribute("dir", "ltr");
  await expect(heading(page)).toContainText("English");
  await expect(button(page, /^Q, /)).toBeVisible();

  await heading(page).getByRole("button").click();
  await expect(page.locator(".list-groups h4").first()).toHaveText("Español");
  await expect(page.locator(".chips").first().getByRole("link")).toHaveText(["Español", "Primeras palabras"]);
  await expect(page.getByRole("dialog")).toContainText(es.explorer.chooser.difficulty);
});

test("a screen with no header has the language button too", async ({ page }) => {
  const { code } = await openRoom(page);
  for (const address of [`/r/${code}`, "/embed/animals", "/l/animals?teams=2"]) {
    await page.goto(`${address}${address.includes("?") ? "&" : "?"}lang=en`);
    await button(page, "Language").click();
    await button(page, "Deutsch").click();
    await expect(button(page, "Sprache")).toBeVisible();
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await expect(page.locator(".scoreboard")).toContainText("Füchse");
});

test("a language that cannot be fetched says so, and changes nothing", async ({ page }) => {
  await open(page, "/");
  await fromMenu(page, "Language");
  await expect(button(page, "Deutsch")).toBeVisible();
  await page.context().setOffline(true);
  await button(page, "Deutsch").click();
  await expect(page.getByRole("alert")).toHaveText("No connection.");
  await page.keyboard.press("Escape");
  await expect(board(page)).toBeVisible();
});

test("the spreadsheet of results is in the teacher's language", async ({ page }) => {
  const { teacher } = await catalogueOf("es");
  const room = await openRoom(page);
  await page.goto(room.privateLink.replace("#", "?lang=es#"));
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, teacher.report.download).click()]);
  const files = unzipSync(Buffer.concat(await (await file.createReadStream()).toArray()));
  for (const name of teacher.sheet.headings) expect(strFromU8(files["xl/worksheets/sheet1.xml"])).toContain(name);
});

test("other options in a first visit's address, or an untouched English board, do not cost her her words", async ({
  page,
}) => {
  await open(page, "/");
  await page.goto("/?letters=small&lang=es&fbclid=1");
  await expect(heading(page)).toContainText("Español");
  expect(await page.locator(".keys button").first().innerText()).toBe("q");
});

test("an address that lacks a part, or has one too many, plays nothing", async ({ page }) => {
  for (const address of ["/l/", "/embed", "/daily/x", "/l/animals/x", "/nothing?teams=2"]) {
    await page.goto(address);
    await expect(heading(page)).toHaveText("There is no such page");
  }
});
