import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { connectTo, median, quantile, timed } from "./client.js";
import { english, folder, packed, startBaselines, startHangword, startWithLists, wordFile } from "./setup.js";

const SAMPLES = 15;
const TURNS = 6;
const GAMES = "/api/v1/games";
const LISTS = "/api/v1/lists";
const ROOMS = "/api/v1/rooms";

/**
 * Times a request as an isolate's very first, and again once its code has run but for a list that it has not seen.
 * `requestFor(turn)` gives the arguments of `client.send`.
 */
async function time(name, requestFor, { list = english, ...options } = {}) {
  const [first, later] = [[], []];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const { url, stop } = await startWithLists(list, options);
    const client = await connectTo(url);
    for (let turn = 0; turn < TURNS; turn++) {
      const request = requestFor(turn, sample);
      await client.send("/ping", request[1]);
      const transport = await timed(() => client.send("/ping", request[1]));
      let reply;
      const spent = (await timed(async () => (reply = await client.send(...request)))) - transport;
      if (reply.includes('"applied":false')) throw new Error("The move was not played, so its time means nothing.");
      if (turn === 0 || turn === TURNS - 1) (turn ? later : first).push(spent);
    }
    client.close();
    await stop();
  }
  const [used, fresh, slow] = [median(later), median(first), quantile(first, 0.75)].map((ms) => ms.toFixed(1));
  console.log(`${name}: ${used} ms in a used isolate, ${fresh} ms in a new one (a quarter over ${slow})`);
}

/** Makes what a request needs, such as a token, in an isolate of its own. */
async function elsewhere(list, work, options) {
  const { url, stop } = await startWithLists(list, options);
  const client = await connectTo(url);
  const made = await work(client);
  client.close();
  await stop();
  return made;
}

const listId = (turn) => `list-${turn}`;
const post = (path, bodyFor) => (turn) => [path, JSON.stringify(bodyFor(turn))];
const newGame = (options) => post(GAMES, (turn) => ({ list: listId(turn), ...options }));

async function timeGuess(name, mode, list = english) {
  const tokens = await elsewhere(list, async (client) => {
    const made = [];
    for (let turn = 0; turn < TURNS; turn++) made.push((await client.post(GAMES, { list: listId(turn), mode })).token);
    return made;
  });
  await time(
    name,
    post(`${GAMES}/guess`, (turn) => ({ token: tokens[turn], letter: "e" })),
    { list },
  );
}

/** The last word is the dearest, since the request names all the others. */
function timeLesson(size, language = "en") {
  const words = wordFile(size).trim().split("\n").map(IN_LETTERS_OF[language]);
  const file = JSON.stringify({
    language,
    words: words.map((word, at) => (size > 200 ? word : { word, clue: `A clue of the usual length, no. ${at}` })),
  });
  const finished = words.slice(1).map((word) => word.toUpperCase());
  const name = `The last word of a lesson of ${size} (${language})`;
  return time(name, newGame({ finished }), { list: packed("lesson", file) });
}

const IN_LETTERS_OF = {
  en: (word) => word,
  fr: (word) => word.replace("e", "é").replace("a", "à"),
  hi: (word) =>
    word
      .replace(/./g, (letter) => (letter === "e" ? "ने" : String.fromCharCode(0x8b4 + letter.charCodeAt(0))))
      .normalize(),
};

function asJson(file) {
  const words = Array.from(file.matchAll(/^(.+)\t(.+)$/gm), ([, word, clue]) => ({ word, clue }));
  return JSON.stringify({ title: "Words", language: "en", words });
}

const timeSaving = (name, file) => time(`Saving ${name}`, () => [LISTS, file]);

/** What a class does, with lists of a class's size. */
export async function classroom() {
  await time("A new game on the default list", newGame());
  const unseeded = ["english", "spanish", "french", "german", "first-words", "first-words-ar"];
  await time(
    "The same with KV empty",
    post(GAMES, (turn) => ({ list: unseeded[turn] })),
    { list: null },
  );
  await time("The daily word", newGame({ daily: "2026-01-01" }));
  await time("A new evil game", newGame({ mode: "evil" }));
  await timeGuess("A guess", "hangman");
  await timeGuess("An evil guess", "evil");
  await timeLesson(20);
  await timeLesson(200);
  for (const size of [30, 200])
    await timeSaving(`${size} entries with clues, as the page does`, asJson(wordFile(size, true)));

  await timeSaving("30 entries as a raw text file", wordFile(30, true));
  const plain = join(folder, "plain.txt");
  writeFileSync(plain, wordFile(30, true));
  await time("A new game on a plain file of 30 entries in KV", newGame(), { list: plain });

  const ownerKey = "k".repeat(32);
  const file = wordFile(31, true);
  const owned = packed("owned", file.replace(/.*\n/, ""), ownerKey);
  await time(
    "Saving an edit of 30 entries",
    (turn) => [`${LISTS}/s-${"abcdef"[turn].repeat(14)}`, asJson(file), ownerKey, "PUT"],
    {
      list: owned,
    },
  );
  await timeRooms();
}

/** Each sample wakes a stored room in which 30 pupils have played 20 words, as after a deploy or a pause. */
async function timeRooms() {
  const stored = { keepsRooms: true };
  const pupilKey = (number) => `pupil-${number}`.padEnd(22, "-");
  const { path, hostKey } = await elsewhere(
    english,
    async (client) => {
      const { room, hostKey } = await client.post(ROOMS, {});
      const path = `${ROOMS}/${room.code}`;
      for (let number = 0; number < 30; number++) {
        let { seq } = await client.post(`${path}/players`, { name: `Pupil ${number}` }, pupilKey(number));
        const word = [{ letter: "e" }, { letter: "a" }, { giveUp: true }, { next: true }];
        for (const move of Array(19).fill(word).flat()) {
          ({ seq } = await client.post(`${path}/moves`, { seq, ...move }, pupilKey(number)));
        }
      }
      return { path, hostKey };
    },
    stored,
  );
  const seq = 19 * 4;
  await time(
    "Opening a room",
    post(ROOMS, (turn) => ({ list: listId(turn) })),
  );
  await time(
    "A move in a room",
    (turn, sample) => [
      `${path}/moves`,
      JSON.stringify({ seq: seq + turn, letter: "qxzjkv"[turn] }),
      pupilKey(sample % 30),
    ],
    stored,
  );
  for (const route of ["results", "results.csv"]) {
    await time(`Its ${route}`, () => [`${path}/${route}`, "", hostKey, "GET"], stored);
  }
  await time(
    "Joining it",
    (turn, sample) => [`${path}/players`, JSON.stringify({ name: `${sample} ${turn}` }), pupilKey(`${sample}-${turn}`)],
    stored,
  );
}

export async function lessons() {
  for (const language of Object.keys(IN_LETTERS_OF)) await timeLesson(5000, language);
}

/** Lists near the limits. */
export async function large() {
  for (const size of [100_000, 500_000]) {
    const list = packed("large", wordFile(size));
    await time(`A new game on ${size} words`, newGame(), { list });
    await timeGuess(`An evil guess on ${size} words`, "evil", list);
  }

  await timeSaving("1,000 entries with clues, as the page does", asJson(wordFile(1000, true)));
  await timeSaving("1,000 entries with clues, as text", wordFile(1000, true));
  await timeSaving("5,000 entries, as text", wordFile(5000));
  const fullBody = wordFile(56_000);
  await time("Previewing 500 kB of words", () => [`${LISTS}/preview`, fullBody]);
}

/** What the Worker does before its first request, which has an allowance of its own. */
export async function startup() {
  const extra = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const times = [];
    for (const start of [startHangword, startBaselines]) {
      let started;
      times.push(await timed(async () => (started = await start())));
      await started.stop();
    }
    extra.push(times[0] - times[1]);
  }
  console.log(`Starting takes ${median(extra).toFixed(0)} ms longer than for a Hono echo`);
}
