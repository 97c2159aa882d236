import { expect } from "@playwright/test";
import { test } from "./class.ts";
import { button, challengeLink, expectAccessible, link } from "./player.ts";
import { catalogueOf, expectNoEnglish, expectNoOverflow, SMALL_PHONE } from "./speakers.ts";

// TOUR=es,zh takes it in other languages, and SCREENSHOTS=FOLDER keeps a picture of each stop.
const { TOUR = "ar,de,fr", SCREENSHOTS } = process.env;

for (const tag of TOUR.split(",")) {
  test.describe(tag, () => {
    test.use({ locale: tag, viewport: SMALL_PHONE });
    let text;
    test.beforeAll(async () => {
      text = await catalogueOf(tag);
    });

    async function stop(page, name, shown) {
      await expect(shown).toBeVisible();
      if (SCREENSHOTS) await page.screenshot({ path: `${SCREENSHOTS}/${tag}-${name}.png`, fullPage: true });
      await expectNoEnglish(page, text);
      await expectNoOverflow(page);
    }

    async function dialog(page, name, opener, shown = page.getByRole("dialog")) {
      await opener.click();
      await stop(page, name, shown);
      await page.keyboard.press("Escape");
    }

    test("a player's screens are all translated, and fit a small phone", async ({ page }) => {
      const { play, dialogs, review } = text;
      await page.goto("/");
      await stop(page, "front", page.locator(".board"));
      await dialog(page, "chooser", page.locator("h1 button"), page.locator(".chips a").first());
      await dialog(page, "hints", button(page, play.hint));
      await dialog(page, "give-up", button(page, play.giveUp));
      await dialog(page, "help", button(page, play.howToPlay));
      await button(page, play.language).click();
      await stop(page, "languages", page.getByRole("dialog"));
      await expectAccessible(page);

      await page.goto(await challengeLink(page, { words: ["gato"], language: "es" }));
      await expect(page.locator(".board")).toBeVisible();
      await page.keyboard.type("eagxto");
      await stop(page, "won", page.locator(".afterwards p", { hasText: /./ }));
      await dialog(page, "review", button(page, review.open));
      await dialog(page, "statistics", button(page, play.statistics));

      await page.goto("/l/first-words-es?mode=guess-the-word");
      await page.locator(".keys button").first().click();
      await stop(page, "rounds", page.locator(".steps li:last-child[aria-current=step]"));
      await page.goto("/l/spanish?mode=evil");
      await stop(page, "evil", page.locator(".fitting"));
      await page.goto("/daily");
      await stop(page, "daily", page.locator(".board"));
      await dialog(page, "calendar", button(page, dialogs.calendar.title));
      await page.goto("/l/none");
      await stop(page, "no-list", page.getByRole("alert"));
      expect((await page.goto("/nothing")).status()).toBe(404);
      await stop(page, "not-found", link(page, dialogs.notFound.play));
    });

    test("a teacher's and a pupil's screens are all translated, and fit a small phone", async ({ page, device }) => {
      const { play, dialogs, create, host, pupil, teams } = text;
      await page.goto("/create#challenge");
      await stop(page, "challenge", button(page, create.challenge.make));
      await link(page, create.listTab).click();
      await stop(page, "create", page.getByLabel(create.input.label));
      await page.getByLabel(create.input.label).fill("Term,A,B\ngato,🐱 قطة,x\nperro,🐶 Hund,y\n123,z,w");
      await page.getByText(create.options.summary).click();
      await stop(page, "editor", page.locator(".question"));
      await button(page, create.share).click();
      await stop(page, "shared", link(page, create.shared.showQr));
      await link(page, create.shared.showQr).click();
      await stop(page, "qr", link(page, create.shared.back));
      await link(page, create.shared.back).click();
      await stop(page, "my-lists", link(page, create.edit));
      await link(page, create.edit).click();
      await stop(page, "editing", button(page, create.editing.save));
      await dialog(page, "delete-list", button(page, create.editing.delete));

      await page.goto("/host#list=first-words-es");
      await stop(page, "setup", button(page, host.setup.open));
      await link(page, teams.count(3)).click();
      await stop(page, "teams", page.locator(".board"));
      await dialog(page, "renaming", button(page, teams.rename));
      await button(page, teams.end).click();
      await stop(page, "standings", button(page, teams.newGame));

      await page.goto("/host#list=first-words-es");
      await page.getByLabel(host.setup.size).selectOption("1");
      await button(page, host.setup.open).click();
      const code = await page.locator(".room-code").textContent();
      const child = await device({ locale: tag, viewport: SMALL_PHONE });
      await child.goto("/join");
      await stop(child, "join", child.getByLabel(pupil.codeLabel));
      await child.getByLabel(pupil.codeLabel).fill(code);
      await button(child, pupil.join).click();
      await stop(child, "naming", button(child, pupil.otherName));
      await dialog(child, "privacy", button(child, pupil.privacy.title));
      await child.locator("form button[type=button].button").click();
      await stop(child, "room", child.locator(".balloon").first());
      await button(child, play.giveUp).click();
      await button(child, dialogs.giveUp.confirm).click();
      await dialog(child, "summary", button(child, play.seeSummary));

      await stop(page, "wall", page.locator(".arrivals .done"));
      await dialog(page, "pupil", page.locator(".arrivals button"));
      await link(page, host.wall.resultsWithWords).click();
      await stop(page, "results", button(page, host.report.download));
      await expectAccessible(page);
    });
  });
}
