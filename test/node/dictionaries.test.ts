import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dictionaryPath, REVIEWED_LANGUAGES, readDictionary } from "../../core/games/review/dictionary.ts";
import { alphabetOf } from "../../core/languages/alphabet.ts";

const LISTS = { en: /^english.+txt$/, es: /^spanish/, fr: /^french/, de: /^german/, pt: /^portuguese/ };

/** As built. Every length from 2 to 20 must have its file. */
function wordsIn(language) {
  return Array.from({ length: 19 }, (_, at) => at + 2).flatMap((length) => {
    const words = readDictionary(readFileSync(`dist/site/${dictionaryPath(language, length)}`, "utf8"));
    expect(words.filter(({ keys }) => keys.length !== length)).toEqual([]);
    return words;
  });
}

function shippedIn(language) {
  const files = readdirSync("core/lists/shipped", { recursive: true }).filter((path) => LISTS[language].test(path));
  files.push(`first-words/${language}.txt`);
  const lines = files.flatMap((path) => readFileSync(`core/lists/shipped/${path}`, "utf8").trim().split("\n"));
  return lines.map((line) => line.split(": ")[0]);
}

test.each(REVIEWED_LANGUAGES)("%s is written in its keys, and its examples are just its shipped words", (language) => {
  const words = wordsIn(language);
  expect(words.length).toBeGreaterThan(15_000);
  expect(new Set(words.map(({ keys }) => keys)).size).toBe(words.length);
  expect(new Set(words.flatMap(({ keys }) => [...keys]))).toEqual(new Set(alphabetOf(language).keys));

  // AVÓ and AVÔ are played with the same keys, and so are one word here.
  const plain = (word) => word.normalize("NFD").replace(/\p{M}/gu, "");
  const examples = words.flatMap(({ example }) => example ?? []);
  const shipped = shippedIn(language).filter((word) => /^\p{L}+$/u.test(word));
  expect(shipped).toEqual(expect.arrayContaining(examples));
  expect(new Set(examples.map(plain))).toEqual(new Set(shipped.map(plain)));
});

test("English has every form that a player may have in mind", () => {
  const words = new Set(wordsIn("en").map(({ keys }) => keys.toLowerCase()));
  const wanted = "cats rats bats hats news interesting walked biggest morning colour color";
  expect(wanted.split(" ").filter((word) => !words.has(word))).toEqual([]);
});

test("the credits ship with them", () => {
  const credits = readFileSync("dist/site/dictionaries/credits.txt", "utf8");
  for (const credit of ["Kevin Atkinson", "OpenSubtitles", "ODC-BY"]) expect(credits).toContain(credit);
});
