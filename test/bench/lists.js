import { readdirSync, readFileSync } from "node:fs";
import { fetch } from "miniflare";
import { connectTo, median, timed } from "./client.js";
import { packed, startWithLists, wordFile } from "./setup.js";
import { alternate, ratio } from "./throughput.js";

const SAMPLES = 15;
const GAMES = "/api/v1/games";
const THEMES = "core/lists/shipped/english";

const english = packed(
  "english",
  readdirSync(THEMES)
    .map((name) => readFileSync(`${THEMES}/${name}`))
    .join(""),
);
const large = packed("large", wordFile(100_000));

export async function warm() {
  const { url, stop } = await startWithLists(english, large);
  const rates = await alternate({ usual: [url, GAMES, {}], large: [url, GAMES, { list: "large" }] });
  console.log(`A warm new game on 100,000 words, to one on the default list: ${ratio(rates.usual, rates.large)}`);
  await stop();
}

/** Times a request as an isolate's very first, and again once its code has run but for a list that it has not seen. */
async function timeCold(name, list, path, bodyFor) {
  const [first, later] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const { url, stop } = await startWithLists(english, list);
    const client = await connectTo(url);
    for (let turn = 0; turn < 6; turn++) {
      const body = await bodyFor(`list-${turn}`);
      await client.send("/ping", body);
      const transport = await timed(() => client.send("/ping", body));
      const time = (await timed(() => client.send(path, body))) - transport;
      if (turn === 0 || turn === 5) (turn ? later : first).push(time);
    }
    client.close();
    await stop();
  }
  console.log(`${name}: ${median(first).toFixed(1)} ms in a new isolate, ${median(later).toFixed(1)} ms in a used one`);
}

export async function cold() {
  const largest = packed("largest", wordFile(500_000));
  const newGame = (list) => JSON.stringify({ list });
  await timeCold("A new game on the default list", english, GAMES, newGame);

  for (const [size, list] of [
    ["100,000", large],
    ["500,000", largest],
  ]) {
    await timeCold(`A new game on ${size} words`, list, GAMES, newGame);
    const elsewhere = await startWithLists(english, list);
    const client = await connectTo(elsewhere.url);
    const tokens = {};
    for (let turn = 0; turn < 6; turn++)
      tokens[`list-${turn}`] = (await client.post(GAMES, { list: `list-${turn}`, mode: "evil" })).token;
    client.close();
    await elsewhere.stop();
    await timeCold(`An evil guess on ${size} words`, list, `${GAMES}/guess`, (id) =>
      JSON.stringify({ token: tokens[id], letter: "e" }),
    );
  }

  for (const size of [20, 5000]) {
    const file = wordFile(size, true);
    const finished = file.match(/^\w+/gm).slice(0, 10);
    const body = (list) => JSON.stringify({ list, finished });
    await timeCold(`The next word of a lesson of ${size}`, packed("lesson", file), GAMES, body);
  }

  const withClues = wordFile(1000, true);
  const words = withClues
    .trim()
    .split("\n")
    .map((line) => line.split("\t"))
    .map(([word, clue]) => ({ word, clue }));
  const files = {
    "1,000 entries with clues, as text": withClues,
    "1,000 entries with clues, as the page's JSON": JSON.stringify({ title: "Words", language: "en", words }),
    "5,000 entries, as text": wordFile(5000),
  };
  for (const [name, file] of Object.entries(files))
    await timeCold(`Saving ${name}`, english, "/api/v1/lists", () => file);
  const fullBody = wordFile(56_000);
  await timeCold("Previewing 500 kB of words", english, "/api/v1/lists/preview", () => fullBody);
}

export async function memory() {
  const { server, url, stop } = await startWithLists(english, packed("shared", wordFile(3900, true)), {
    inspectorPort: 0,
  });
  const client = await connectTo(url);
  const { webSocket } = await fetch(`http://${(await server.getInspectorURL()).host}/core:user:`, {
    headers: { Upgrade: "websocket" },
  });
  webSocket.accept();
  let onResult;
  webSocket.addEventListener("message", ({ data }) => data.startsWith('{"id"') && onResult(JSON.parse(data).result));
  function inspect(method) {
    webSocket.send(JSON.stringify({ id: 1, method }));
    return new Promise((resolve) => (onResult = resolve));
  }
  async function megabytesUsed() {
    const { usedSize, backingStorageSize, embedderHeapUsedSize } = await inspect("Runtime.getHeapUsage");
    return (usedSize + backingStorageSize + embedderHeapUsedSize) / 1e6;
  }

  const readings = [];
  for (let list = 1; list <= 2000; list++) {
    await client.post(GAMES, {
      list: `s-${list
        .toString(8)
        .padStart(14, "0")
        .replace(/\d/g, (digit) => "abcdefgh"[digit])}`,
    });
    if (list % 20 === 0) readings.push(await megabytesUsed());
  }
  // Taking a snapshot collects the garbage.
  await inspect("HeapProfiler.takeHeapSnapshot");
  const [held, peak] = [await megabytesUsed(), Math.max(...readings)].map(Math.round);
  console.log(`After 2,000 shared lists near the size limit: ${held} MB held; at most ${peak} MB with garbage`);
  client.close();
  webSocket.close();
  await stop();
}
