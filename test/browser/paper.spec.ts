import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { openRoom, RIVER, test } from "./class.ts";
import { goOn, HANDS, learnToday, solveStep, stepOn, TWELVE } from "./learner.ts";
import { board, button, chooseActivity, expectAccessible, link } from "./player.ts";

const { keyboard } = HANDS;
const pageCount = async (page, format) =>
  (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
const gridOn = (page) => page.locator(".puzzle").first().innerText();

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return Object.fromEntries(
    Object.entries(unzipSync(readFileSync(await download.path()))).map(([path, bytes]) => [path, strFromU8(bytes)]),
  );
}

test.describe("a sheet", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  for (const [sheet, size] of Object.entries({ study: 12, test: 12, scramble: 12, wordsearch: 24, crossword: 20 })) {
    test(`${sheet} takes one page, and its answers another, on A4 and Letter`, async ({ page }) => {
      for (const list of ["animals", "first-words-ar"]) {
        await page.goto(`/print/${list}?sheet=${sheet}&size=${size}`);
        await expect(page.locator(".paper-page")).toHaveCount(2);
        expect([await pageCount(page, "A4"), await pageCount(page, "Letter")]).toEqual([2, 2]);
      }
      await expectAccessible(page);
    });
  }

  test("fits a week's twenty words on one page, and can leave out its answers", async ({ page }) => {
    for (const sheet of ["study", "test", "scramble"]) {
      await page.goto(`/print/animals?sheet=${sheet}&size=20&clues=none`);
      await page.getByLabel("Print the answers too").uncheck();
      await expect(page.locator(".paper-page")).toHaveCount(1);
      expect([await pageCount(page, "A4"), await pageCount(page, "Letter")]).toEqual([1, 1]);
    }
  });

  test("is the same after a reload, and another for each child of a class set", async ({ page }) => {
    await page.goto("/teach#list=animals&use=print");
    await page.getByRole("link", { name: /^Word search/ }).click();
    await expect(page.getByText(/This sheet has 12 of the \d+ words/)).toBeVisible();
    const first = await gridOn(page);
    await page.reload();
    expect(await gridOn(page)).toBe(first);
    await page.getByLabel("Different copies").selectOption("3");
    await expect(page.locator(".puzzle")).toHaveCount(6);
    expect(new Set(await page.locator(".puzzle").allInnerTexts()).size).toBe(3);
    expect(new Set(await page.locator(".word-bank").allInnerTexts()).size).toBe(1);
    await button(page, "Another").click();
    await expect.poll(() => gridOn(page)).not.toBe(first);
  });

  test("in Arabic runs from the right", async ({ page }) => {
    await page.goto("/print/first-words-ar?sheet=wordsearch");
    const [first, second] = await Promise.all([0, 1].map((at) => page.locator(".puzzle td").nth(at).boundingBox()));
    expect(first.x).toBeGreaterThan(second.x);
  });

  test("says how long each word of a phrase is", async ({ page }) => {
    const room = await openRoom(page, {
      words: [{ word: "el/la profesor/a", clue: "teacher" }, "leer"],
      language: "es",
    });
    await page.goto(room.privateLink);
    await link(page, "Print these words").click();
    await chooseActivity(page, "Crossword");
    await expect(page.locator(".clue-lists")).toContainText("teacher (2, 8)");
  });

  test("of a task names a word that crosses nothing, and says what stands in for missing clues", async ({ page }) => {
    const room = await openRoom(page, { words: ["otter", "heron", "mole", "gym", "fizz"] });
    await page.goto(room.privateLink);
    await link(page, "Print these words").click();
    await chooseActivity(page, "Crossword");
    await expect(page.getByText(/no place for .*fizz/)).toBeVisible();
    await expect(page.getByText("5 words have no clue")).toBeVisible();
  });
});

test("the class's spreadsheet has names as text, percentages as numbers, and real dates", async ({ page }) => {
  const room = await openRoom(page, { words: ["otter"], title: "Week 1" });
  const headers = { Authorization: `Bearer ${crypto.randomUUID()}` };
  for (const [route, data] of Object.entries({ players: { name: "=Fox" }, moves: { seq: 0, word: "otter" } })) {
    await page.request.post(`/api/v1/rooms/${room.code}/${route}`, { headers, data });
  }
  await page.goto(room.privateLink);
  await link(page, "All weeks").click();
  await expect(page.locator(".weeks")).toBeVisible();
  const { "xl/worksheets/sheet1.xml": sheet } = await downloaded(page, "Download (Excel)");
  const today = Math.floor(Date.now() / 86_400_000) + 25_569;
  expect(sheet).toContain(`<t>=Fox</t></is></c><c r="B2"><v>100</v></c><c r="C2" s="1"><v>${today}</v></c>`);
  await expect(link(page, "Share to Google Classroom")).toHaveAttribute(
    "href",
    new RegExp(`^https://classroom.google.com/share\\?url=http.+%2Fr%2F${room.code}$`),
  );
});

/** An LMS on another origin, which runs scorm-again for the pupil whose saved data it is given. */
const withLms = test.extend({
  lms: async ({ page }, use) => {
    const files = { "lms.js": readFileSync("node_modules/scorm-again/dist/scorm12.js", "utf8") };
    const server = createServer(({ url }, response) => {
      const [name, saved] = url.slice(1).split("?");
      response.setHeader("Content-Type", `text/${name.endsWith(".js") ? "javascript" : "html"}; charset=utf-8`);
      const launcher = `<script src="lms.js"></script><script>API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${decodeURIComponent(saved)})</script>`;
      response.end(files[name] ?? `${launcher}<iframe src="index.html" width="370" height="800"></iframe>`);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const origin = `http://127.0.0.1:${server.address().port}`;
    await use({
      origin,
      async upload(words, activity, name = "Download a SCORM package") {
        const { list } = await (
          await page.request.post("/api/v1/lists", { data: { title: "A & <B>", words, language: "en" } })
        ).json();
        await page.goto(`/teach#list=${list.id}&use=link`);
        await expect(page.getByRole("heading", { name: "A & <B>" })).toBeVisible();
        await chooseActivity(page, activity);
        return Object.assign(files, await downloaded(page, name));
      },
      async launch({ suspend_data = "", core = {} } = {}) {
        await page.goto(`${origin}/course?${encodeURIComponent(JSON.stringify({ suspend_data, core }))}`);
        await expect.poll(() => page.frames().length).toBe(3);
        const game = page.frames()[2];
        await game.locator("main .message, .garden, .paper h1").first().click();
        return Object.assign(game, { keyboard: page.keyboard });
      },
      saved: () =>
        page.evaluate(() => {
          const { suspend_data, core } = API.renderCMIToJSONObject().cmi;
          return { suspend_data, core: { lesson_status: core.lesson_status, score: { raw: core.score.raw } } };
        }),
    });
    server.closeAllConnections();
    server.close();
  },
});

withLms(
  "a SCORM package reports a score and completion, resumes, and keeps two pupils apart",
  async ({ page, lms }) => {
    const files = await lms.upload(RIVER, "Spell it");
    const manifest = await page.evaluate((xml) => {
      const manifest = new DOMParser().parseFromString(xml, "text/xml");
      const resource = manifest.querySelector("resource");
      return [
        manifest.querySelector("item title").textContent,
        manifest.querySelector("schemaversion").textContent,
        resource.getAttribute("adlcp:scormtype"),
        ...[...resource.children].map((file) => file.getAttribute("href")),
      ];
    }, files["imsmanifest.xml"]);
    expect(manifest).toEqual(["A & <B>", "1.2", "sco", "index.html", "player.js"]);

    let game = await lms.launch();
    const first = await stepOn(game, RIVER);
    await solveStep(game, keyboard, first);
    await expect.poll(lms.saved).toMatchObject({ core: { lesson_status: "incomplete", score: { raw: "33" } } });
    const fox = await lms.saved();

    game = await lms.launch();
    await expect(game.getByText("Word 1 of 3")).toBeVisible();

    game = await lms.launch(fox);
    await expect(game.getByText("Word 2 of 3")).toBeVisible();
    await solveStep(game, keyboard, await stepOn(game, RIVER));
    await stepOn(game, RIVER);
    await button(game, "Show me").click();
    await expect.poll(lms.saved).toMatchObject({ core: { lesson_status: "completed", score: { raw: "67" } } });
  },
);

withLms("Learn resumes from the LMS too, and a package with no LMS says so and still plays", async ({ page, lms }) => {
  const words = TWELVE.slice(0, 2);
  await lms.upload(words, "Learn");
  let game = await lms.launch();
  await goOn(game, keyboard, "I know it");
  await solveStep(game, keyboard, await stepOn(game, words));
  game = await lms.launch(await lms.saved());
  const asked = [];
  await learnToday(game, keyboard, { words, onStep: async ({ word }) => word && void asked.push(word) });
  expect(asked).toHaveLength(1);
  await expect.poll(lms.saved).toMatchObject({ core: { lesson_status: "completed", score: { raw: "50" } } });

  await page.goto(`${lms.origin}/index.html`);
  await expect(page.getByRole("alert")).toContainText("will not be recorded");
  await expect(button(page.frameLocator("iframe"), "I know it")).toBeVisible();
});

withLms("a SCORM test keeps her answers, tells nothing until she hands in, and is taken once", async ({ lms }) => {
  await lms.upload(RIVER, "Learn", "Download a SCORM test");
  const boxFor = (game, { clue }) => game.getByRole("listitem").filter({ hasText: clue }).getByRole("textbox");
  let game = await lms.launch();
  await boxFor(game, RIVER[0]).fill(RIVER[0].word);
  await expect.poll(lms.saved).toMatchObject({ suspend_data: expect.stringMatching(/./) });
  const begun = await lms.saved();
  expect(begun.core).toEqual({ lesson_status: "incomplete", score: { raw: "" } });

  game = await lms.launch(begun);
  await expect(boxFor(game, RIVER[0])).toHaveValue(RIVER[0].word);
  await boxFor(game, RIVER[1]).fill("wrong");
  await button(game, "Hand in").click();
  await expect(game.getByText("Words written: 2 of 3")).toBeVisible();
  await button(game.getByRole("dialog"), "Hand in").click();
  await expect.poll(lms.saved).toMatchObject({ core: { lesson_status: "completed", score: { raw: "33" } } });

  game = await lms.launch(await lms.saved());
  await expect(game.getByRole("heading", { name: /1 of 3/ })).toBeVisible();
  await expect(game.getByRole("textbox")).toHaveCount(0);
});

withLms("a SCORM test that needs a voice cannot be handed in without one", async ({ lms }) => {
  await lms.upload([...RIVER, { word: "vole" }], "Learn", "Download a SCORM test");
  const game = await lms.launch();
  await expect(game.getByText("Take the test on another device")).toBeVisible();
  await expect(button(game, "Hand in")).toBeHidden();
});

withLms("a place that is too large for SCORM leaves the last one, and she is told", async ({ page, lms }) => {
  await lms.upload(RIVER, "Spell it");
  const game = await lms.launch();
  const tell = (size) =>
    game.evaluate((data) => parent.postMessage({ type: "hangword:resume", data }, "*"), "x".repeat(size));
  await stepOn(game, RIVER);
  await tell(4096);
  await tell(4097);
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("no room to keep your place");
  expect((await lms.saved()).suspend_data).toHaveLength(4096);
});

withLms("a list's ordinary link plays in a frame, with no way out of it", async ({ page, lms, baseURL }) => {
  await page.goto(`${lms.origin}/lms.js`);
  await page.setContent(`<iframe src="${baseURL}/l/animals" width="370" height="700"></iframe>`);
  await expect(board(page.frameLocator("iframe"))).toBeVisible();
  await expect(page.frameLocator("iframe").getByRole("link")).toHaveCount(0);
});
