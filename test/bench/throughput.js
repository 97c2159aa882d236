import { connectTo, median, quantile, timed } from "./client.js";
import { startBaselines, startHangword } from "./setup.js";

export const ROUNDS = 41;
const GAMES = "/api/v1/games";

/** Keeps `count` connections busy for a time. */
export async function load(url, count, seconds, work) {
  const clients = await Promise.all(Array.from({ length: count }, () => connectTo(url)));
  const end = performance.now() + seconds * 1000;
  await Promise.all(
    clients.map(async (client, index) => {
      while (performance.now() < end) await work(client, index);
      client.close();
    }),
  );
}

/** Requests a second for each case, in alternating rounds after one to warm up. */
export async function alternate(cases, seconds = 0.4) {
  const rates = Object.fromEntries(Object.keys(cases).map((name) => [name, []]));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, [url, path, body]] of Object.entries(cases)) {
      const text = JSON.stringify(body);
      let done = 0;
      await load(url, 16, seconds, (client) => client.send(path, text).then(() => done++));
      if (round > 0) rates[name].push(done / seconds);
    }
  }
  return rates;
}

export function ratio(above, below) {
  const ratios = above.map((rate, round) => rate / below[round]);
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => quantile(ratios, share).toFixed(2));
  return `${middle} (half the rounds from ${low} to ${high})`;
}

export async function guesses() {
  const [ours, theirs] = [await startHangword(), await startBaselines()];
  const [player, other] = [await connectTo(ours.url), await connectTo(theirs.url)];
  let { token } = await player.post(GAMES, {});
  for (const letter of "ato") ({ token } = await player.post(`${GAMES}/guess`, { token, letter }));
  const plain = { ...(await other.post("/start", {})), letter: "e" };
  for (const client of [player, other]) client.close();

  const rates = await alternate({
    "Hono echo": [theirs.url, "/echo", plain],
    "hono/jwt": [theirs.url, "/jwt", plain],
    Hangword: [ours.url, `${GAMES}/guess`, { token, letter: "e" }],
  });
  for (const [name, values] of Object.entries(rates)) console.log(`${name}: ${Math.round(median(values))} a second`);
  console.log(`Hangword to hono/jwt: ${ratio(rates.Hangword, rates["hono/jwt"])}`);
  console.log(`Hangword to the echo: ${ratio(rates.Hangword, rates["Hono echo"])}`);
  await Promise.all([ours.stop(), theirs.stop()]);
}

export async function players() {
  const { url, stop } = await startHangword();
  const times = [];
  let games = 0;
  await load(url, 64, 30, async (client, player) => {
    let reply;
    const post = async (path, body) => times.push(await timed(async () => (reply = await client.post(path, body))));
    await post(GAMES, { mode: player % 8 === 0 ? "evil" : "hangman" });
    for (const letter of "etaoinsrhldcumfpgwybvkxjqz") {
      if (reply.game.status === "playing") await post(`${GAMES}/guess`, { token: reply.token, letter });
    }
    games++;
  });
  const [p50, p99] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(1));
  // Any error would have ended the run.
  console.log(`64 players for 30 s: ${games} games, ${times.length} requests, no error, p50 ${p50} ms, p99 ${p99} ms`);
  await stop();
}
