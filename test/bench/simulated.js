import { readFileSync } from "node:fs";
import { runnerImport } from "vite";
import { connectTo } from "./client.js";
import { startHangword } from "./setup.js";

const { afterKey, commonestFirst, holdersIn, safestOf } = (await runnerImport("./core/games/review/candidates.ts"))
  .module;
const { dictionaryPath, readDictionary } = (await runnerImport("./core/games/review/dictionary.ts")).module;
const { review } = (await runnerImport("./core/games/review/review.ts")).module;
const { subjectOf } = (await runnerImport("./core/games/review/subject.ts")).module;

const GAMES = "/api/v1/games";
const GAMES_EACH = 300;
const FIXED_ORDER = [..."ETAOINSRHLDCUMFPGWYBVKXJQZ"];

const dictionaries = new Map();
function dictionaryOf(length) {
  if (!dictionaries.has(length)) {
    const words = readDictionary(readFileSync(`dist/site/${dictionaryPath("en", length)}`, "utf8"));
    dictionaries.set(length, { words, keys: commonestFirst(words) });
  }
  return dictionaries.get(length);
}

/** The untried keys, and how many of the dictionary's words that fit the board hold each. */
function oddsOn({ mask, guessed }) {
  const { words, keys } = dictionaryOf(mask.length);
  const fitting = guessed.reduce((left, key) => afterKey(left, key, mask), words);
  const untried = [...new Set([...keys, ...FIXED_ORDER])].filter((key) => !guessed.includes(key));
  return { untried, holders: holdersIn(fitting) };
}

const byOrder = ({ guessed }) => FIXED_ORDER.find((key) => !guessed.includes(key));

function safest(game) {
  const { untried, holders } = oddsOn(game);
  return safestOf(untried, holders);
}

/** None of them reads the clue or names a word. */
const PLAYERS = {
  "One order of letters": byOrder,
  "The safest letter half the time": (game) => (Math.random() < 0.5 ? safest(game) : byOrder(game)),
  "The safest letter always": safest,
};

const KINDS = {
  easy: { difficulty: "easy" },
  medium: { difficulty: "medium" },
  hard: { difficulty: "hard" },
  "evil at 7 misses": { mode: "evil", maxMisses: 7 },
  "evil at 10": { mode: "evil", maxMisses: 10 },
};

async function playGames(url, count, options, choose) {
  const client = await connectTo(url);
  const games = [];
  while (games.length < count) {
    let { token, game } = await client.post(GAMES, options);
    while (game.status === "playing")
      ({ token, game } = await client.post(`${GAMES}/guess`, { token, letter: choose(game) }));
    games.push(game);
  }
  client.close();
  return games;
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export async function simulated() {
  const { url, stop } = await startHangword();
  for (const [player, choose] of Object.entries(PLAYERS)) {
    const [rates, reviews] = [[], []];
    for (const [kind, options] of Object.entries(KINDS)) {
      const games = await playGames(url, GAMES_EACH, options, choose);
      rates.push(`${kind} ${Math.round(100 * mean(games.map(({ status }) => status === "won")))}%`);
      const subjects = games.map(subjectOf).filter((subject) => typeof subject !== "string");
      reviews.push(...subjects.flatMap((subject) => review(subject, dictionaryOf(subject.answer.length).words) ?? []));
    }
    const [skill, par] = ["skill", "par"].map((figure) => mean(reviews.map((each) => each[figure])).toFixed(1));
    console.log(`${player}: wins ${rates.join(", ")}. Skill ${skill}, par ${par}`);
  }

  const endings = [];
  for (let round = 0; round < 5; round++) {
    const games = await playGames(url, 40, KINDS["evil at 7 misses"], byOrder);
    endings.push(new Set(games.map(({ answer }) => answer)).size);
  }
  console.log(`Distinct endings in 40 evil games with one order of letters, five times over: ${endings.join(", ")}`);
  await stop();
}
