import { expect, test } from "vitest";
import { readReply } from "../../../site/platform/api.ts";
import { Store } from "../../../site/platform/store.ts";
import { courseRoutes, LEARNING } from "../../../site/screens/learn/courses.ts";
import { tokenClient } from "../../../site/session/client.ts";
import FIXTURE from "../../fixtures/v1/learning.json";
import { client } from "../../support/api.ts";
import { Device } from "../../support/device.ts";

const api = client();
const source = tokenClient(async (path, body) => {
  const { text, http } = await api.post(path, body);
  return readReply(new Response(text, { status: http }));
});

function childAt(list, device = new Device()) {
  const store = new Store(LEARNING, device.host());
  const routes = courseRoutes(`,${list},`, { store, source, options: { list }, manner: {}, today: () => device.today });
  /** She knows every word. Gives those that she was asked to spell, and how things stand after. */
  async function playToday() {
    const spelt = [];
    let place = await routes.look();
    while (place.learning.step !== "rest" || place.learning.hasMore) {
      const { seq, game, learning } = place;
      const word = store.read().courses[0].learner.step.id;
      if (learning.step === "spell" && !game.answer) spelt.push(word);
      place = await routes.move({ seq, ...(game.answer ? { known: true } : { word }) });
    }
    return { ...place.learning, spelt: spelt.sort() };
  }
  return { device, routes, playToday };
}

test("progress outlives an edit: a word that stays keeps it, and a corrected word is new", async () => {
  const { id, path, owner } = await api.share(["otter", "heron", "mole", "fone"]);
  const { device, playToday } = childAt(id);
  expect(await playToday()).toMatchObject({ spelt: ["FONE", "HERON", "MOLE", "OTTER"], learnt: 0 });
  await api.call("PUT", path, ["Otter", "heron", "phone", "mole"], owner);
  expect(await playToday()).toMatchObject({ spelt: ["PHONE"], size: 4 });

  // Even when nearly all the list is new.
  await api.call("PUT", path, ["otter", "pike", "carp", "vole"], owner);
  device.today = "2026-03-02";
  const { words } = await playToday();
  expect(words.filter(({ growth }) => growth === "learnt")).toEqual([{ word: "otter", growth: "learnt" }]);
  expect(words).toHaveLength(4);
});

test("a word that leaves the list leaves her screen", async () => {
  const { id, path, owner } = await api.share(["otter"]);
  const { routes } = childAt(id);
  expect((await routes.look()).game.answer).toBe("OTTER");
  await api.call("PUT", path, ["heron"], owner);
  expect((await routes.look()).game.answer).toBe("HERON");
});

test("version 1 of her progress opens, and goes on", async () => {
  const device = new Device();
  device.disk.set("hangword.learning", JSON.stringify(FIXTURE));
  const place = await childAt("animals", device).routes.look();
  expect(place).toMatchObject({
    seq: FIXTURE.data.courses[0].learner.seq,
    game: { mode: "spell", wrongWords: ["oter"] },
  });
});
