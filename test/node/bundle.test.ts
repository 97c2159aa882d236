import { afterAll, expect, test } from "vitest";
import { bundleWorker, runBundle } from "../support/built-worker.js";
import { scratchFolder } from "../support/command.js";

const [folder, removeFolder] = scratchFolder();
await bundleWorker(folder);
const worker = runBundle(folder);
afterAll(async () => {
  await worker.dispose();
  removeFolder();
});

async function post(path, body, key = "") {
  const init = { method: "POST", body: JSON.stringify(body), headers: { Authorization: `Bearer ${key}` } };
  return (await worker.dispatchFetch(`http://127.0.0.1/api/v1${path}`, init)).json();
}

// The test pool allows what production forbids: randomness at start-up, and promises shared between requests.
test("the built Worker starts with an empty namespace and no limiter, and serves a crowd at once", async () => {
  const crowd = Array.from({ length: 12 }, async (_, player) => {
    const { token } = await post("/games", { mode: ["hangman", "evil", "guess-the-word"][player % 3] });
    return (await post("/games/guess", { token, letter: "e" })).game.guessed;
  });
  expect(await Promise.all(crowd)).toEqual(Array(12).fill(["E"]));
  const { list } = await post("/lists", ["किताब"]);
  expect((await post("/games", { list: list.id })).game.slots).toHaveLength(3);
});

test("its rooms take a class at once", async () => {
  const { room } = await post("/rooms", { words: ["otter"] });
  const pupils = Array.from({ length: 12 }, async (_, number) => {
    const key = crypto.randomUUID();
    const { seq } = await post(`/rooms/${room.code}/players`, { name: `Pupil ${number}` }, key);
    return (await post(`/rooms/${room.code}/moves`, { seq, letter: "t" }, key)).game.mask;
  });
  expect(await Promise.all(pupils)).toEqual(Array(12).fill("-TT--"));
});
