import { expect } from "@playwright/test";
import { startTwoPlaces } from "../support/lagging-kv.js";
import { addWords, test as base, button, expectRows } from "./player.ts";

/** A saved list of one word, whose teacher's requests go to `list.place`. Her phone may leave the Wi-Fi, say. */
const test = base.extend({
  list: async ({ page }, use) => {
    const { here, there, stop } = await startTwoPlaces();
    const { list: made, ownerKey } = await (
      await here.fetch("/api/v1/lists", { method: "POST", body: "otter" })
    ).json();
    there.hearFromKv();
    async function words() {
      here.hearFromKv();
      const headers = { Authorization: `Bearer ${ownerKey}` };
      const file = await (await here.fetch(`/api/v1/lists/${made.id}/words`, { headers })).json();
      return file.words.map(({ word }) => word);
    }
    const list = { place: here, there, words, address: `/create#edit=${made.id}&key=${ownerKey}` };

    await page.route("**/api/v1/lists/**", async (route, request) => {
      const { pathname, search } = new URL(request.url());
      const init = { method: request.method(), headers: request.headers(), body: request.postData() };
      const response = await list.place.fetch(pathname + search, init);
      const headers = { ETag: response.headers.get("ETag") ?? "" };
      await route.fulfill({ status: response.status, headers, json: await response.json() });
    });
    await use(list);
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await stop();
  },
});

const saved = (page) => page.getByText("old words for up to two minutes");

async function addAndSave(page, word) {
  await addWords(page, word);
  await button(page, "Save").click();
}

test.beforeEach(async ({ page, list }) => {
  await page.goto(list.address);
  await addAndSave(page, "heron");
  await expect(saved(page)).toBeVisible();
});

test("a second save does not undo the first in a place that has not heard of it", async ({ page, list }) => {
  await page.goto(list.address);
  await expectRows(page, "otter / heron");
  list.place = list.there;
  await addAndSave(page, "mole");

  await expect(saved(page)).toBeVisible();
  expect(await list.words()).toEqual(["otter", "heron", "mole"]);
});

test("the editor does not open on the words from before her own save", async ({ page, list }) => {
  list.place = list.there;
  await page.goto("about:blank");
  await page.goto(list.address);

  await expectRows(page, "otter / heron");
});
