import { signal } from "@preact/signals";
import { runnerImport } from "vite";
import { connectTo } from "./client.js";
import { startHangword } from "./setup.js";

const WORDS = "because friend February island enough library separate believe through answer listen people".split(" ");
// The page's storage listens for other tabs as it loads.
globalThis.addEventListener = () => {};
const load = async (path) => (await runnerImport(`./site/${path}.ts`)).module;
const [{ courseRoutes, LEARNING }, { tokenClient }, { Store }] = await Promise.all(
  ["screens/learn/courses", "session/client", "platform/store"].map(load),
);

/** A pupil who does not know a word misspells it once, at her first try, and knows it from then on. */
export async function learning() {
  const { url, stop } = await startHangword();
  const connection = await connectTo(url);
  const { list } = await connection.post("/api/v1/lists", { words: WORDS, language: "en" });
  for (const knownCount of [12, 6, 0]) {
    const known = new Set(WORDS.slice(0, knownCount).map((word) => word.toUpperCase()));
    let [requests, day] = [0, 1];
    const source = tokenClient((path, body) => {
      requests++;
      return connection.post(`/api/v1${path}`, body).catch(({ message }) => {
        throw { problem: JSON.parse(message).params };
      });
    });
    const disk = new Map();
    const host = {
      getItem: (key) => disk.get(key) ?? null,
      setItem: (key, text) => disk.set(key, text),
      tabId: "",
      now: Date.now,
      changes: signal(0),
    };
    const store = new Store(LEARNING, host);
    const routes = courseRoutes("", {
      store,
      source,
      options: { list: list.id },
      manner: {},
      today: () => `2027-01-0${day}`,
    });
    const stepsADay = [];
    for (let place; place?.learning.learnt !== WORDS.length; day++) {
      let steps = 0;
      for (place = await routes.look(); place.learning.step !== "rest" || place.learning.hasMore; ) {
        const { seq, game, learning } = place;
        const word = store.read().courses[0].learner.step.id;
        const isSlip = learning.step === "spell" && !game.answer && !known.has(word);
        if (isSlip) known.add(word);
        if (game.answer && learning.step !== "rest") steps++;
        const onward = learning.step === "card" && known.has(word) ? { known: true } : { next: true };
        place = await routes.move({ seq, ...(game.answer ? onward : { word: isSlip ? `${word}X` : word }) });
      }
      stepsADay.push(steps);
    }
    console.log(`Knows ${knownCount} of 12: steps on each day ${stepsADay.join(", ")}; ${requests} requests in all`);
  }
  connection.close();
  await stop();
}
