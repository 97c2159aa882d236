import { randomUUID } from "node:crypto";
import { connectTo, median, timed } from "./client.js";
import { startCountingRows } from "./setup.js";

const WORDS = 12;
const SAMPLES = 21;
const wordsOf = (week) =>
  Array.from(
    { length: WORDS },
    (_, at) => `week${String.fromCharCode(97 + (week % 26), 97 + Math.floor(week / 26), 97 + at)}x`,
  ).map((word) => ({ word, clue: [...word].reverse().join("") }));

/** A class's year, and one with ten times as many results: what a move and each of the teacher's pages cost. */
export async function year() {
  const { url, stop } = await startCountingRows();
  const client = await connectTo(url);
  const get = (path, key) => client.send(path, "", key, "GET");
  // Taken beside each figure, since it falls as the Worker warms up.
  const idle = async () => median(await samples(() => get("/api/v1/problems/no_words")));

  for (const [pupilCount, weeks] of [
    [35, 40],
    [175, 80],
  ]) {
    const { room, hostKey } = await client.post("/api/v1/rooms", {
      words: wordsOf(0),
      activity: "learn",
      language: "en",
    });
    const path = `/api/v1/rooms/${room.code}`;
    const { players } = await client.post(
      `${path}/register`,
      { names: Array.from({ length: pupilCount }, (_, at) => `Pupil ${at}`) },
      hostKey,
    );
    const keys = players.map(() => randomUUID());
    for (const [at, { card }] of players.entries()) await client.post(`${path}/players`, { pass: card }, keys[at]);

    /** One day of Learn for a pupil who needs every card, and misspells one word in four. Gives each move's time. */
    async function learn(key) {
      const times = [];
      for (
        let seat = JSON.parse(await get(`${path}/players/me`, key));
        seat.learning.step !== "rest" || seat.learning.hasMore;
      ) {
        const { seq, game, learning } = seat;
        const word = [...game.clue].reverse().join("");
        const tried =
          learning.step === "hangman"
            ? { letter: [...word].find((letter) => !game.guessed.includes(letter.toUpperCase())) }
            : { word: learning.step === "spell" && seq % 4 === 0 && !game.misses ? "slip" : word };
        times.push(
          await timed(
            async () =>
              (seat = await client.post(`${path}/moves`, { seq, ...(game.answer ? { next: true } : tried) }, key)),
          ),
        );
      }
      return times;
    }

    const moveTimes = [];
    for (let week = 0; week < weeks; week++) {
      if (week > 0)
        await client.post(`${path}/tasks`, { words: wordsOf(week), activity: "learn", language: "en" }, hostKey);
      const isMeasured = week === 0 || week === weeks - 1;
      const rowsBefore = await client.post("/rows", {});
      const times = [];
      for (const key of keys.slice(0, isMeasured ? 12 : 0)) times.push(...(await learn(key)));
      if (isMeasured)
        moveTimes.push({
          time: median(times) - (await idle()),
          count: times.length / 12,
          rows: ((await client.post("/rows", {})) - rowsBefore) / times.length,
        });
      // The first pupil's row stands for everyone's, which saves a million requests.
      if (!isMeasured) await learn(keys[0]);
      await client.post("/sql", {
        code: room.code,
        sql: `INSERT OR IGNORE INTO works SELECT works.id - 1 + players.id, works.json, state FROM works, players WHERE works.id = ${(week + 1) * 100_000 + 1}`,
      });
    }
    console.log(`${pupilCount} pupils, ${weeks} weeks:`);
    for (const [at, { time, count, rows }] of moveTimes.entries())
      console.log(
        `  A move in the ${at ? "last" : "first"} week: ${time.toFixed(2)} ms, ${rows} row; ${Math.round(count)} moves in a day's Learn`,
      );

    const requests = {
      "A pupil's tasks": () => get(`${path}/tasks`, keys[0]),
      "Her seat": () => get(`${path}/players/me`, keys[0]),
      "A task's results": () => get(`${path}/results`, hostKey),
      "The class's page": () => get(`${path}/overview`, hostKey),
      "A pupil's page": () => get(`${path}/players/1`, hostKey),
    };
    for (const [name, request] of Object.entries(requests)) {
      const times = await samples(request, () => client.post("/sleep", { code: room.code }));
      console.log(`  ${name}, after a sleep: ${(median(times) - (await idle())).toFixed(1)} ms`);
    }
  }
  client.close();
  await stop();
}

async function samples(request, before = () => {}) {
  const times = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await before();
    times.push(await timed(request));
  }
  return times;
}
