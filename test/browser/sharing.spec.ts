import { expect } from "@playwright/test";
import { addWords, button, expectBoard, expectReviewed, open, openWord, solve, test } from "./player.ts";

test.use({ timezoneId: "UTC" });

/** Chromium on Linux has no share sheet. This one notes what it is given, and may end with an error of that name. */
function addShareSheet(page, errorName?) {
  return page.addInitScript((errorName) => {
    globalThis.shared = [];
    navigator.share = async (data) => {
      // A real sheet opens only in answer to a tap.
      if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
      globalThis.shared.push(data);
      if (errorName) throw new DOMException("", errorName);
    };
    // The clipboard is one for all the tests that share a browser.
    globalThis.copied = [];
    navigator.clipboard.writeText = async (text) => void globalThis.copied.push(text);
  }, errorName);
}

const sent = (page) => page.evaluate(() => ({ shared: globalThis.shared, copied: globalThis.copied }));

async function sendChallengeResult(page) {
  await openWord(page, "loot");
  await page.keyboard.type("ozlt");
  await expectReviewed(page);
  await button(page, /^Send/).click();
}

test("the sheet gets the daily result and its link, and nothing is copied", async ({ page, baseURL }) => {
  await addShareSheet(page);
  await page.clock.install({ time: new Date("2026-03-09T12:00Z") });
  await open(page, "/daily");
  await solve(page);
  await expectReviewed(page);
  await button(page, "Share result").click();
  const result = new RegExp(`^Hangword #68\n(?:❤️){7} 7/7\n${baseURL}/daily\\?date=2026-03-09$`);
  expect(await sent(page)).toEqual({ shared: [{ text: expect.stringMatching(result) }], copied: [] });
});

test("a challenge's result keeps the word secret, and its link opens it unplayed", async ({ page, browser }) => {
  await addShareSheet(page);
  await sendChallengeResult(page);
  const lines = (await sent(page)).shared[0].text.split("\n");
  const address = lines.pop();
  expect(lines.join("\n")).toMatch(/^Hangword challenge\n(?:❤️){6}🖤 6\/7$/);

  const friend = await browser.newPage();
  await open(friend, address);
  await expectBoard(friend, "____");
  await friend.keyboard.type("o");
  await expectBoard(friend, "_OO_");
  await friend.close();
});

test("a sheet that is cancelled copies nothing, and can be opened again", async ({ page }) => {
  await addShareSheet(page, "AbortError");
  await sendChallengeResult(page);
  await button(page, /^Send/).click();
  expect(await sent(page)).toMatchObject({ shared: { length: 2 }, copied: [] });
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("when the sheet refuses, the same text is copied", async ({ page }) => {
  await addShareSheet(page, "NotAllowedError");
  await sendChallengeResult(page);
  await expect.poll(async () => (await sent(page)).copied).toHaveLength(1);
  const { shared, copied } = await sent(page);
  expect(copied).toEqual([shared[0].text]);
});

test("when the clipboard refuses too, the text is shown to be copied by hand", async ({ page }) => {
  await addShareSheet(page, "NotAllowedError");
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await sendChallengeResult(page);
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue((await sent(page)).shared[0].text);
});

test("a list's link is copied even where there is a sheet", async ({ page }) => {
  await addShareSheet(page);
  await page.goto("/create");
  await addWords(page, "otter");
  await button(page, "Save").click();
  await button(page, "Copy").first().click();
  expect(await sent(page)).toEqual({ shared: [], copied: [expect.stringContaining("/l/s-")] });
});
