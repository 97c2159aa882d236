import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../support/command.js";
import { median, timed } from "./client.js";
import { folder, wordFile } from "./setup.js";

const REPORT_MEMORY =
  "--import=data:text/javascript,process.on(%22exit%22,()=>console.error(process.memoryUsage.rss()))";

async function measure(count) {
  const path = join(folder, "words.txt");
  writeFileSync(path, wordFile(count));
  const [times, megabytes] = [[], []];
  for (let sample = 0; sample < 5; sample++) {
    let result;
    times.push(
      await timed(async () => (result = await run(["words", "check", path], { env: { NODE_OPTIONS: REPORT_MEMORY } }))),
    );
    if (result.code !== 0) throw new Error(result.stderr);
    megabytes.push(Number(result.stderr.trim().split("\n").at(-1)) / 1e6);
  }
  return { time: median(times), memory: median(megabytes) };
}

/** In Node, which is where files this large are read. The cost of reading one word is taken off. */
export async function reader() {
  const idle = await measure(1);
  for (const count of [50_000, 100_000, 250_000, 500_000]) {
    const { time, memory } = await measure(count);
    console.log(`Reading ${count} entries: ${Math.round(time - idle.time)} ms, ${Math.round(memory - idle.memory)} MB`);
  }
}
