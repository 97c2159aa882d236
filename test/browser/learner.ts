import { expect } from "@playwright/test";
import { button, message } from "./player.ts";

/** Each clue tells the test its word. */
export const TWELVE = "because friend February island enough library separate believe through answer listen people"
  .split(" ")
  .map((word, at) => ({ word, clue: `Clue number ${at}` }));

/** The two ways to play: by taps alone, and by keys alone. */
export const HANDS = {
  touch: {
    press: (page, name) => button(page, name).tap(),
    async type(page, word) {
      const keys = page.locator(".keys, .rack:not(.places)");
      for (const letter of word)
        await keys
          .locator("button:not([aria-disabled=true])", { hasText: new RegExp(`^${letter}$`, "i") })
          .first()
          .tap();
    },
    check: (page) => button(page, "Check").tap(),
    erase: (page) => button(page, "Erase").tap(),
  },
  keyboard: {
    async press(page, name) {
      await expect(button(page, name)).toBeVisible();
      for (
        let tabs = 0;
        tabs < 20 && !(await button(page, name).evaluate((one) => one === document.activeElement));
        tabs++
      ) {
        await page.keyboard.press("Shift+Tab");
      }
      await page.keyboard.press("Enter");
    },
    type: (page, word) => page.keyboard.type(word),
    check: (page) => page.keyboard.press("Enter"),
    erase: (page) => page.keyboard.press("Backspace"),
  },
};

const STEPS = {
  rest: ".garden",
  card: "#new-word",
  spell: ".playing .pen",
  scramble: ".rack.places",
  hangman: ".board.playing",
};

export async function stepOn(page, words = TWELVE) {
  await expect(page.locator(Object.values(STEPS).join()).first()).toBeVisible();
  const { kind, clue } = await page.evaluate(
    (steps) => ({
      kind: steps.find(([, selector]) => document.querySelector(selector))?.[0],
      clue: document.querySelector(".clue")?.textContent,
    }),
    Object.entries(STEPS),
  );
  return kind ? { kind, word: words.find((entry) => entry.clue === clue)?.word } : stepOn(page, words);
}

/** Presses a button that leads on, and waits until its screen has gone. */
export async function goOn(page, hand, name) {
  const leaving = await button(page, name).elementHandle();
  await hand.press(page, name);
  await leaving.waitForElementState("hidden");
}

export async function solveStep(page, hand, { kind, word }) {
  await hand.type(page, kind === "hangman" ? [...new Set(word.toLowerCase())].join("") : word);
  if (kind !== "hangman") await hand.check(page);
  await expect(message(page)).toContainText(word);
  await goOn(page, hand, "Next word");
}

/** Plays all of today's rounds. `onStep` may play a step itself, and then returns true. */
export async function learnToday(
  page,
  hand,
  { words = TWELVE, onCard = "I know it", onStep = async (_step) => false } = {},
) {
  for (;;) {
    const step = await stepOn(page, words);
    if (await onStep(step)) continue;
    if (step.kind === "card") await goOn(page, hand, onCard);
    else if (step.kind !== "rest") await solveStep(page, hand, step);
    else if (await button(page, "Next round").isVisible()) await goOn(page, hand, "Next round");
    else return;
  }
}
