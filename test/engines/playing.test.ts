import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { scratchFolder, serve } from "../support/command.js";
import { startFirefox } from "./firefox.js";
import { startWebKit } from "./webkit.js";

const WORDS = { "It swims": "otter", "It wades": "heron" };
/** The page takes a second click within 350 ms for a slip of the finger. */
const BETWEEN_CLICKS = 400;

let server;
beforeAll(async () => {
  const [cwd, removeFolder] = scratchFolder();
  server = await serve(["--port", "0"], { cwd });
  return () => server.stop().then(removeFolder);
});

describe.each([
  ["Firefox", startFirefox],
  ["WebKit", startWebKit],
])("%s", (_, start) => {
  let browser;
  beforeAll(async () => {
    browser = await start();
  });
  afterAll(() => browser?.close());

  const textOf = (selector) => browser.evaluate(`document.querySelector("${selector}")?.textContent`);
  const expectText = (selector, text) => expect.poll(() => textOf(selector)).toContain(text);

  /** `mask` has "_" for a hidden letter. */
  function expectBoard(mask) {
    const label = `document.querySelector("[aria-label^='The word']")?.getAttribute("aria-label")`;
    return expect
      .poll(() => browser.evaluate(label))
      .toBe(`The word: ${[...mask].join(", ").replaceAll("_", "blank")}`);
  }

  async function click(xpath) {
    await expect
      .poll(() => browser.evaluate(`document.evaluate("boolean(${xpath})", document).booleanValue`))
      .toBe(true);
    await browser.click(xpath);
    await setTimeout(BETWEEN_CLICKS);
  }
  const press = (name) => click(`//*[self::button or self::a][normalize-space()='${name}' or @aria-label='${name}']`);

  test("plays a game to a win with the mouse and the keyboard, through a reload", async () => {
    const { token } = await server.call("/games", { words: ["café"], language: "fr" });
    await browser.goto(`${server.url}/#game=${token}`);
    await press("E");
    await expectBoard("___É");
    await browser.type("zc");
    await expectBoard("C__É");

    await browser.goto("about:blank");
    await browser.goto(`${server.url}/#game=${token}`);
    await expectBoard("C__É");
    await expectText(".tally", "Misses: 1 of 7");
    await press("Whole word");
    await browser.type("cafe\n");
    await expectText(".message", "You won");
    // The figure comes from the review, which fetches a dictionary and works in the page.
    await expect.poll(() => textOf(".afterwards")).toMatch(/Skill\d/);
  });

  test("joins a room by its code and finishes it, and the teacher has the results", async () => {
    const words = Object.entries(WORDS).map(([clue, word]) => ({ word, clue }));
    const { room, hostKey } = await server.call("/rooms", { words });
    await browser.goto(server.url);
    await press("Join");
    await click("//label[contains(., 'Type the code')]/input");
    await browser.type(`${room.code.toLowerCase()}\n`);
    await click("//label[contains(., 'name')]/input");
    await browser.type("Fox");
    await press("Play");

    for (const [place, next] of ["Next word", "See your summary"].entries()) {
      await expectText("main", `Word ${place + 1} of 2`);
      const word = WORDS[await textOf(".clue")];
      await browser.type(word === "heron" ? "zheron" : word);
      await expectText(".message", "You won");
      await press(next);
    }
    await expectText("dialog", "2 of 2 solved");

    const headers = { Authorization: `Bearer ${hostKey}` };
    const results = await (await fetch(`${server.url}/api/v1/rooms/${room.code}/results`, { headers })).json();
    const plays = results.words.map(({ word }) => ({ status: "won", misses: /heron/i.test(word) ? 1 : 0 }));
    expect(results.players).toMatchObject([{ name: "Fox", plays }]);
  });
});
