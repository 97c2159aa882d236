import { expect } from "@playwright/test";
import { board, button, chooseActivity, message, test as playerTest, watchForFaults } from "./player.ts";

/** Each clue tells the test its word. */
export const RIVER = ["otter", "heron", "mole"].map((word, index) => ({ word, clue: `River animal ${index}` }));

/** `device()` is another browser, with storage of its own. */
export const test = playerTest.extend({
  device: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      const page = await context.newPage();
      watchForFaults(page, faults);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export async function openRoom(page, options = { words: RIVER }) {
  const { room, hostKey } = await (await page.request.post("/api/v1/rooms", { data: options })).json();
  async function call(key, method, route, data?) {
    const headers = { Authorization: `Bearer ${key}` };
    const response = await page.request.fetch(`/api/v1/rooms/${room.code}${route}`, { method, data, headers });
    return response.status() === 204 ? {} : response.json();
  }
  return {
    ...room,
    privateLink: `/host#room=${room.code}&key=${hostKey}`,
    host: (method, route, data?) => call(hostKey, method, route, data),
    /** A pupil with no page. */
    add: (name) => call(crypto.randomUUID(), "POST", "/players", { name }),
  };
}

export async function giveName(page, name) {
  await page.getByLabel(/your name/i).fill(name);
  await button(page, "Play").click();
}

export async function join(page, { code }, name) {
  await page.goto(`/r/${code}`);
  await giveName(page, name);
  await expect(board(page)).toBeVisible();
}

export async function wordOn(page) {
  await expect(button(page, "Hint")).toBeVisible();
  const clue = await page.locator(".clue").textContent();
  return RIVER.find((entry) => entry.clue === clue).word;
}

export async function win(page) {
  await page.keyboard.type(await wordOn(page));
  await expect(message(page)).toContainText("You won");
}

export async function setAsHangman(page) {
  await chooseActivity(page, "Hangman");
  await button(page, "Set for a new class").click();
}
