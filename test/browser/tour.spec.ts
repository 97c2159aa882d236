import { expect } from "@playwright/test";
import { test } from "./class.ts";
import { button, challengeLink, chooseActivity, expectAccessible, fromMenu, link } from "./player.ts";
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
      const { player, explorer } = text;
      await page.goto("/");
      await stop(page, "front", page.locator(".board"));
      await dialog(page, "chooser", page.locator("h1 button"), page.locator(".chips a").first());
      await dialog(page, "hints", button(page, player.hint));
      await dialog(page, "give-up", button(page, player.giveUp));
      await button(page, player.menu).click();
      await dialog(page, "help", button(page, explorer.menu.howToPlay));
      await fromMenu(page, player.language);
      await stop(page, "languages", page.getByRole("dialog"));
      await expectAccessible(page);

      await page.goto(await challengeLink(page, { words: ["gato"], language: "es" }));
      await expect(page.locator(".board")).toBeVisible();
      await page.keyboard.type("eagxto");
      await stop(page, "won", page.locator(".afterwards p", { hasText: /./ }));
      await dialog(page, "review", button(page, explorer.review.open));
      await button(page, player.menu).click();
      await dialog(page, "statistics", button(page, explorer.menu.statistics));

      await page.goto("/l/first-words-es?mode=guess-the-word");
      await page.locator(".keys button").first().click();
      await stop(page, "rounds", page.locator(".steps li:last-child[aria-current=step]"));
      await page.goto("/l/spanish?mode=evil");
      await stop(page, "evil", page.locator(".fitting"));
      for (const [mode, shown] of [
        ["learn", "#new-word"],
        ["spell", ".pen"],
        ["scramble", ".rack.places"],
      ]) {
        await page.goto(`/l/first-words-es?mode=${mode}`);
        await stop(page, mode, page.locator(shown));
      }
      await page.goto("/teach");
      await stop(page, "teach", page.locator(".how"));
      await page.goto("/daily");
      await stop(page, "daily", page.locator(".board"));
      await dialog(page, "calendar", button(page, explorer.calendar.title));
      await page.goto("/l/none");
      await stop(page, "no-list", page.getByRole("alert"));
      expect((await page.goto("/nothing")).status()).toBe(404);
      await stop(page, "not-found", link(page, explorer.notFound.play));
    });

    test("a teacher's and a pupil's screens are all translated, and fit a small phone", async ({ page, device }) => {
      const { player, explorer, pupil, teacher } = text;
      await page.goto("/create#challenge");
      await stop(page, "challenge", button(page, teacher.challenge.make));
      await link(page, teacher.listTab).click();
      await stop(page, "create", page.getByLabel(teacher.input.label));
      await page.getByLabel(teacher.input.label).fill("Term,A,B\ngato,🐱 قطة,x\nperro,🐶 Hund,y\n123,z,w");
      await page.getByText(teacher.options.summary).click();
      await stop(page, "editor", page.locator(".question"));
      await button(page, teacher.editor.add).click();

      await page.getByLabel(teacher.language.label).first().selectOption("es");
      await stop(page, "rows", button(page, teacher.editing.save));
      await button(page, teacher.editing.save).click();
      await stop(page, "language", page.getByRole("dialog"));
      await page.getByRole("dialog").locator(".primary").click();
      await stop(page, "shared", link(page, teacher.shared.showQr));
      await link(page, teacher.shared.showQr).click();
      await stop(page, "qr", link(page, teacher.shared.back));
      await link(page, teacher.shared.back).click();
      await stop(page, "my-lists", link(page, teacher.edit));
      await link(page, teacher.edit).click();
      await stop(page, "editing", button(page, teacher.editing.save));
      await dialog(page, "delete-list", button(page, teacher.editing.delete));

      await page.goto("/teach#list=first-words-es&use=projector");
      await page.getByText(teacher.setup.more).click();
      await stop(page, "setup", link(page, pupil.teams.count(3)));
      await link(page, pupil.teams.count(3)).click();
      await stop(page, "teams", page.locator(".board"));
      await dialog(page, "renaming", button(page, pupil.teams.rename));
      await button(page, pupil.teams.end).click();
      await stop(page, "standings", button(page, pupil.teams.newGame));

      await page.goto("/teach#list=first-words-es&use=class");
      await chooseActivity(page, teacher.activities.hangman);
      await page.getByText(teacher.setup.more).click();
      await page.getByLabel(teacher.setup.size).selectOption("1");
      await stop(page, "for-class", button(page, teacher.setup.setForNew));
      await button(page, teacher.setup.setForNew).click();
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
      await button(child, player.giveUp).click();
      await button(child, explorer.giveUp.confirm).click();
      await dialog(child, "summary", button(child, player.seeSummary));

      await stop(page, "wall", page.locator(".arrivals .done"));
      await dialog(page, "pupil", page.locator(".arrivals button"));
      await link(page, teacher.wall.resultsWithWords).click();
      await stop(page, "results", button(page, teacher.report.download));
      await expectAccessible(page);
      await link(page, teacher.classTabs.pupils).click();
      await stop(page, "register", link(page, teacher.register.printCards));
      await link(page, teacher.classTabs.weeks).click();
      await stop(page, "weeks", page.locator(".weeks"));
      await page.locator(".weeks tbody a").click();
      await stop(page, "pupil-page", page.locator(".pupil-page"));
      await link(page, teacher.classTabs.task).click();
      await button(page, teacher.report.setTest).click();
      await link(page, teacher.report.readAloud).click();
      await stop(page, "reading", page.locator(".reading"));
      await link(child, pupil.tasks.title).click();
      await stop(child, "tasks", child.locator(".task.first"));
      await child.locator(".task.first").click();
      await stop(child, "test", child.locator(".boxes"));
    });
  });
}
