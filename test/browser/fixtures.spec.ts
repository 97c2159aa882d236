import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { giveName, openRoom, RIVER } from "./class.ts";
import {
  button,
  connectionOf,
  expectRows,
  fromMenu,
  giveUp,
  message,
  open,
  statistics,
  tally,
  test,
} from "./player.ts";

const FIGURES = { played: "3", won: "67%", streak: "1", best: "1" };

test.use({ timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.install({ time: new Date("2026-12-25T12:00Z") }));

async function putInStorage(page, stored) {
  await page.goto("/create");
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, stored);
}

test("version 2 of the saved games opens whole", async ({ page }) => {
  const stored = JSON.parse(readFileSync("test/fixtures/v2/browser.json", "utf8"));
  const [lesson, daily] = stored["hangword.games"].data;
  // Its tokens are from another server, so this one is kept out of it.
  (await connectionOf(page)).isDown = true;
  await putInStorage(page, stored);
  await open(page, lesson.key.split(",")[0]);
  await expect(page.getByText("Word 2 of 3")).toBeVisible();
  await expect(tally(page)).toHaveText(/1 of 7.*ZWaiting:QX$/);
  await open(page, "/daily");
  await expect(message(page)).toContainText(`The word was ${daily.view.answer}`);
});

test("version 3 of the saved games, and version 2 of the matches, open whole", async ({ page }) => {
  const stored = JSON.parse(readFileSync("test/fixtures/v3/browser.json", "utf8"));
  const [path] = stored["hangword.games"].data[0].key.split(",");
  (await connectionOf(page)).isDown = true;
  await putInStorage(page, stored);

  await open(page, path);
  await expect(page.getByText("Word 2 of 2")).toBeVisible();
  await expect(tally(page)).toHaveText(/1 of 7.*ZWaiting:Q$/);
  await open(page, `${path}?teams=2`);
  await expect(page.locator(".scoreboard b")).toHaveText(["2", "1"]);
  await button(page, "Undo").click();
  await expect(page.locator(".scoreboard b")).toHaveText(["2", "0"]);
});

test("version 2 of the drafts opens whole", async ({ page }) => {
  const stored = JSON.parse(readFileSync("test/fixtures/v2/drafts.json", "utf8"));
  const [, id] = Object.keys(stored["hangword.draft"].data);
  (await connectionOf(page)).isDown = true;
  await putInStorage(page, stored);
  await page.reload();
  await expectRows(page, "loutre=an otter / héron=heron");
  await page.goto(`/create#edit=${id}&key=${"k".repeat(32)}`);
  await expectRows(page, "otter=it dives / egret / mole / newt");
  await expect(button(page, /^Theirs: otter.*it plays/)).toBeVisible();
});

for (const isKept of [true, false]) {
  test(`a draft of version 2 ${isKept ? "opens with its files, which then go" : "says which file was lost"}`, async ({
    page,
  }) => {
    const { storage, files } = JSON.parse(readFileSync("test/fixtures/v2/draft-with-files.json", "utf8"));
    await putInStorage(page, storage);
    const storeFiles = (files) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("keyval-store");
        opening.onupgradeneeded = () => opening.result.createObjectStore("keyval");
        opening.onsuccess = () => {
          const store = opening.result.transaction("keyval", "readwrite").objectStore("keyval");
          for (const [id, bytes] of Object.entries(files))
            store.put(
              Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)),
              id,
            );
          const counting = store.count();
          store.transaction.oncomplete = () => resolve(counting.result);
        };
      });
    await page.evaluate(storeFiles, isKept ? files : {});
    for (const step of [() => page.goto("/create"), () => page.reload()]) {
      await step();
      await expectRows(page, isKept ? "Bär=bear / Straße=street / Eule=owl" : "street=Straße / Eule=owl");
    }
    if (!isKept) return expect(page.getByRole("alert")).toContainText("no longer has week.csv");
    await expect(page.getByLabel("Title")).toHaveValue("Week 4");
    await button(page, "Put back the removed words").click();
    await expectRows(page, "mole / vole / Bär=bear / Straße=street / Käse=cheese / Eule=owl");
    expect(await page.evaluate(storeFiles, {})).toBe(0);
  });
}

test("version 3 of the drafts opens whole", async ({ page }) => {
  await putInStorage(page, JSON.parse(readFileSync("test/fixtures/v3/drafts.json", "utf8")));
  await page.goto("/create");
  await button(page, "Put back the removed words").click();
  await expectRows(page, "Bär=bear / Käse=cheese");
  await expect(page.locator("textarea")).toHaveValue("Eule: owl");
  await expect(page.getByLabel("Language of the clues")).toHaveValue("en");
});

test("version 1 of the browser's data opens whole", async ({ page }) => {
  const stored = JSON.parse(readFileSync("test/fixtures/v1/browser.json", "utf8"));
  const [practice, lesson] = stored["hangword.games"].data;
  const [missed, solved] = lesson.results;

  // Its tokens are from another server and have their own fixture, so this server's stand in for them.
  const post = async (path, data) => (await (await page.request.post(`/api/v1/games${path}`, { data })).json()).token;
  const words = [missed.word, solved.word];
  let token;
  let game;
  do {
    token = await post("", { words, previous: await post("", { words }) });
    ({ token, game } = await (
      await page.request.post("/api/v1/games/guess", { data: { token, word: solved.word } })
    ).json());
  } while (game.status !== "won");
  lesson.token = token;
  practice.token = "from another server";

  await putInStorage(page, stored);
  await page.goto("/teach");
  await expect(page.locator(".my-lists")).toContainText("Pets 2 words");
  await expect(page.getByRole("link", { name: "Edit" })).toHaveAttribute(
    "href",
    new RegExp(stored["hangword.lists"].data[0].ownerKey),
  );
  await page.goto("/create");
  await expect(page.getByLabel("Title")).toHaveValue("River life");
  await expect(page.getByLabel("Clue 1")).toHaveValue("it floats");
  await expect(page.getByLabel("Clue 2")).toHaveValue("it wades");

  await open(page, "/play");
  expect(await statistics(page)).toEqual(FIGURES);
  await button(page, "See your summary").click();
  await expect(page.locator(".results li")).toHaveText([
    `Missed${missed.word}${missed.clue}`,
    new RegExp(`Solved${solved.word}`),
  ]);

  await open(page, "/practice");
  expect(await giveUp(page)).toBe(missed.word);
  await open(page, "/");
  await expect(page.locator(".balloon")).toHaveCount(7);
  await expect(page.locator(".keys div").first()).toHaveText("ABCDEFGHI");
});

test("version 1 of a class's rooms, seats, games and matches opens whole", async ({ page }) => {
  const stored = JSON.parse(readFileSync("test/fixtures/v1/classroom.json", "utf8"));
  const [{ code, hostKey }] = stored["hangword.rooms"].data;
  const [match] = stored["hangword.matches"].data;
  (await connectionOf(page)).isDown = true;
  await putInStorage(page, stored);

  await page.goto(`/r/${code}`);
  await button(page, "Blue Fox").click();
  await expect(page.locator(".seat bdi")).toHaveText("Blue Fox");
  await expect(page.getByText("Word 2 of 3")).toBeVisible();
  await expect(tally(page)).toHaveText(/1 of 6.*QWaiting:X$/);

  await open(page, `${/\/l\/[^,]+/.exec(match.key)[0]}?teams=2`);
  await expect(page.locator(".scoreboard li")).toHaveText([/Foxes Your turn 3/, /Sharks\s+2/]);
  await button(page, "Undo").click();
  await expect(page.locator(".scoreboard b")).toHaveText(["3", "0"]);

  await page.goto("/teach");
  const asked = page.waitForRequest(`**/rooms/${code}/**`);
  await page.getByRole("listitem").filter({ hasText: "La rivière" }).getByRole("link", { name: "Results" }).click();
  expect((await asked).headers().authorization).toBe(`Bearer ${hostKey}`);
});

test("version 1 of exported statistics imports whole", async ({ page }) => {
  await open(page, "/");
  await fromMenu(page, "Statistics");
  await page.getByLabel("Import").setInputFiles("test/fixtures/v1/statistics.json");
  await expect(page.getByText("Games added: 3")).toBeVisible();
  await button(page, "Close").click();
  expect(await statistics(page)).toEqual(FIGURES);
});

test("exported statistics with times, reviews and late days import whole", async ({ page }) => {
  await open(page, "/");
  await fromMenu(page, "Statistics");
  await page.getByLabel("Import").setInputFiles("test/fixtures/v1/statistics-with-skill.json");
  await expect(page.getByRole("img", { name: /oldest first: \d+, \d+, \d+$/ })).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const jsonAt = (path) => JSON.parse(readFileSync(path, "utf8"));
  expect(jsonAt(await download.path())).toEqual(jsonAt("test/fixtures/v1/statistics-with-skill.json"));
  await button(page, "Close").click();
  expect(await statistics(page)).toEqual({ played: "3", won: "67%", streak: "1", best: "1" });
});

test("settings with a language and small letters open whole", async ({ page }) => {
  await putInStorage(page, JSON.parse(readFileSync("test/fixtures/v1/settings-with-language.json", "utf8")));
  await page.goto("/");
  await expect(button(page, "Primeras palabras Hangman")).toBeVisible();
  await expect(button(page, "Menü")).toBeVisible();
  expect(await page.locator(".keys button").first().innerText()).toBe("a");
});

test("a list that was stored with the revisions that it replaced is still hers", async ({ page }) => {
  await putInStorage(page, JSON.parse(readFileSync("test/fixtures/v1/lists-just-saved.json", "utf8")));
  await page.goto("/teach");
  await expect(page.locator(".my-lists")).toContainText("Pets 3 words");
});

test("version 1 of her private link, of what she gave up, and of a test's unsent answers opens whole", async ({
  page,
}) => {
  const room = await openRoom(page, { words: RIVER, activity: "test" });
  const stored = JSON.parse(
    readFileSync("test/fixtures/v1/home-and-answers.json", "utf8").replace("G93R-4PN3", room.code),
  );
  const givenUp = {
    id: "s-aaaaaaaaaaaaaa",
    ownerKey: "k".repeat(32),
    title: "Given up",
    size: 2,
    savedAt: 1,
    notedAt: 1,
  };
  await putInStorage(page, { ...stored, "hangword.lists": { version: 1, data: [givenUp] } });
  // The first visit makes the home that this server lacks, and the second merges with it.
  await Promise.all([page.waitForResponse((reply) => reply.request().method() === "POST"), page.goto("/teach")]);
  await page.reload();
  await expect(button(page, "Leave this computer")).toBeVisible();
  await expect(page.getByText("Given up")).toBeHidden();

  await page.goto(`/r/${room.code}`);
  await giveName(page, "Fox");
  await expect(page.getByLabel("Word 2")).toHaveValue("heron");
  await expect
    .poll(async () => (await room.host("GET", "/results")).players[0].plays[1])
    .toMatchObject({ status: "won" });
});

test("version 1 of what an LMS keeps resumes a lesson, Learn and a test", async ({ page }) => {
  const kept = JSON.parse(readFileSync("test/fixtures/v1/scorm-resume.json", "utf8"));
  await page.goto(`/embed/animals?mode=spell#resume=${encodeURIComponent(kept.spell)}`);
  await expect(page.getByText("Word 2 of 127")).toBeVisible();
  await page.goto(`/embed/animals?mode=learn#resume=${encodeURIComponent(kept.learn)}`);
  await expect(page.locator(".cue")).toContainText("firefly");
  await page.goto(`/embed/first-words?mode=test#resume=${encodeURIComponent(kept.test)}`);
  await expect(page.getByLabel("Word 1", { exact: true })).toHaveValue("cat");
});
