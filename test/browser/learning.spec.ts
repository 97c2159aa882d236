import { expect } from "@playwright/test";
import { goOn, HANDS, learnToday, solveStep, stepOn, TWELVE } from "./learner.ts";
import { button, challengeLink, connectionOf, expectAccessible, link, message, test } from "./player.ts";
import { expectNoScrolling, SMALL_PHONE } from "./speakers.ts";

async function share(page, words = TWELVE, more = {}) {
  const data = { title: "Week 3", language: "en", clueLanguage: "en", words, ...more };
  return (await (await page.request.post("/api/v1/lists", { data })).json()).list.id;
}

for (const [name, hand] of Object.entries(HANDS)) {
  test.describe(`by ${name}`, () => {
    test.use({ hasTouch: name === "touch", viewport: SMALL_PHONE });

    test("a pupil learns twelve words over three days, with a reload, an outage and a wrong spelling", async ({
      page,
    }) => {
      test.slow();
      const connection = await connectionOf(page);
      await page.clock.setFixedTime("2027-01-04T16:00");
      await page.goto(`/l/${await share(page)}?mode=learn`);
      const seen = new Set();
      let misspelt;

      async function onStep({ kind, word }) {
        if (seen.has(kind)) return false;
        seen.add(kind);
        await expectAccessible(page);
        if (kind !== "rest") await expectNoScrolling(page);
        if (kind !== "spell") return false;

        misspelt = word;
        await hand.type(page, `${word}x`);
        await hand.check(page);
        await expect(message(page)).toContainText("Take out the crossed-out letter.");
        await page.reload();
        await expect(page.getByRole("img", { name: /x is extra$/ })).toBeVisible();
        await expectAccessible(page);

        connection.isDown = true;
        await hand.type(page, "zz");
        await hand.check(page);
        await expect(message(page)).toContainText("Write it once.");
        await expect(page.locator("main")).not.toContainText(/lost/i);
        await expect(button(page, "Next word")).toBeHidden();
        await hand.type(page, word);
        await hand.check(page);
        await goOn(page, hand, "Next word");
        await stepOn(page);
        connection.isDown = false;
        return true;
      }
      await learnToday(page, hand, { onCard: "Next", onStep });
      await expect(page.getByText("Done for today!")).toBeVisible();
      await expect(page.getByText("Buds: 11. Flowers: 0 of 12.")).toBeVisible();

      for (const [day, learnt] of [
        ["05", 11],
        ["06", 12],
      ]) {
        await page.clock.setFixedTime(`2027-01-${day}T16:00`);
        await page.reload();
        await expect(button(page, "Next round")).toBeVisible();
        const asked = [];
        await learnToday(page, hand, { onStep: async ({ word }) => word && void asked.push(word) });
        await expect(page.getByRole("img", { name: "Learnt" })).toHaveCount(learnt);
        if (learnt === 12) expect(asked).toEqual([misspelt]);
      }
      await expect(page.getByText("You have learnt them all!")).toBeVisible();
    });
  });
}

test("two children at one device each keep their own place, and a newcomer is asked who she is", async ({ page }) => {
  const words = TWELVE.slice(0, 2);
  const address = `/l/${await share(page, words)}?mode=learn`;
  await page.goto(address);
  await learnToday(page, HANDS.keyboard, { words });
  await button(page, "Someone else?").click();
  await page.getByLabel("Your name").fill("Ben");
  await button(page, "I am new here").click();
  await goOn(page, HANDS.keyboard, "I know it");
  await expect(page.getByLabel("Your spelling")).toBeVisible();
  await expect(button(page, /^Not .Ben/)).toBeVisible();

  await page.goto("/");
  await page.goto(address);
  await button(page, "No name yet").click();
  await expect(page.getByText("Buds: 2. Flowers: 0 of 2.")).toBeVisible();
  await link(page, "Unscramble").click();
  await expect(page.getByText("Word 1 of 2")).toBeVisible();
});

test("a screen reader hears each try's marks, and the tiles as they lie", async ({ page }) => {
  await page.goto(await challengeLink(page, { mode: "spell", words: [{ word: "library", clue: "It lends books" }] }));
  await expect(message(page)).toContainText("Write the word. Clue: It lends books");
  await page.getByLabel("Your spelling").fill("libary");
  await page.keyboard.press("Enter");
  await expect(message(page)).toContainText("l, i, b, a letter is missing, a, r, y");

  await page.goto(await challengeLink(page, { mode: "scramble", words: ["cat"] }));
  await expect(message(page)).toContainText(/The letters: [CAT], [CAT], [CAT]\./);
  await button(page, "C").press("Enter");
  await expect(page.locator("p[aria-live]")).toHaveText("C, blank, blank");
  await button(page, "T").dragTo(page.locator("[data-place='2']"));
  await button(page, "A").click();
  await expect(button(page, "Take back T")).toBeVisible();
  await button(page, "Check").click();
  await expect(message(page)).toContainText("That’s it! cat");
});

test("with no voice, a word that was to be heard is shown, and covered as she writes", async ({ page }) => {
  await page.goto(await challengeLink(page, { mode: "spell", prompt: "hear", words: ["island"] }));
  await expect(page.locator(".written")).toHaveText("island");
  await expect(button(page, "Show me")).toBeHidden();
  await page.keyboard.type("i");
  await expect(page.locator("main")).not.toContainText("island");
  await expect(button(page, "Show me")).toBeVisible();
});

test("a word that she missed today is not called right first time", async ({ page }) => {
  const words = TWELVE.slice(0, 1);
  await page.goto(`/l/${await share(page, words)}?mode=learn`);
  await goOn(page, HANDS.keyboard, "I know it");
  await page.getByLabel("Your spelling").fill("becuase");
  await page.keyboard.press("Enter");
  await expect(message(page)).toContainText("Not quite");
  await page.getByLabel("Your spelling").clear();
  await solveStep(page, HANDS.keyboard, await stepOn(page, words));
  await solveStep(page, HANDS.keyboard, await stepOn(page, words));
  await page.getByLabel("Your spelling").fill("because");
  await page.keyboard.press("Enter");
  await expect(message(page)).toContainText("That’s it!");
});

test("the device corrects no spelling, guess, name or code", async ({ page }) => {
  const { room } = await (await page.request.post("/api/v1/rooms", { data: { words: ["otter"] } })).json();
  for (const path of ["/l/animals?mode=spell", "/l/animals", "/join", `/r/${room.code}`]) {
    await page.goto(path);
    await expect(page.getByRole("textbox").first()).toHaveAttribute("autocorrect", "off");
  }
});

test("a missing apostrophe is not called a letter", async ({ page }) => {
  await page.goto(await challengeLink(page, { mode: "spell", words: [{ word: "don't", clue: "Do not" }] }));
  await page.getByLabel("Your spelling").fill("dont");
  await page.keyboard.press("Enter");
  await expect(message(page)).toContainText("Not quite. Something is missing");
});

test("teams spell a list the other way round, inside another site's frame", async ({ page }) => {
  const id = await share(page, [{ word: "der Hund", clue: "dog, hound" }], { language: "de" });
  await page.goto(`/embed/${id}?mode=spell&reverse=true&teams=2`);
  await expect(page.locator(".clue")).toHaveText("der Hund");
  for (const [word, said] of [
    ["cat", "Not quite"],
    ["hound", "Also right"],
  ]) {
    await page.getByLabel("Your spelling").fill(word);
    await page.keyboard.press("Enter");
    await expect(page.locator("main")).toContainText(said);
  }
  await expect(page.locator(".scoreboard b")).toHaveText(["0", "6"]);
});
