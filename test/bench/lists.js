import { fetch } from "miniflare";
import { connectTo } from "./client.js";
import { packed, startWithLists, wordFile } from "./setup.js";
import { alternate, ratio } from "./throughput.js";

const GAMES = "/api/v1/games";

export async function warm() {
  const { url, stop } = await startWithLists(packed("large", wordFile(100_000)));
  const rates = await alternate({ usual: [url, GAMES, {}], large: [url, GAMES, { list: "large" }] });
  console.log(`A warm new game on 100,000 words, to one on the default list: ${ratio(rates.usual, rates.large)}`);
  await stop();
}

export async function memory() {
  const { server, url, stop } = await startWithLists(packed("shared", wordFile(3900, true)), {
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
