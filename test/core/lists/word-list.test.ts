import { expect, test } from "vitest";
import { openStoredValue } from "../../../core/lists/stored-value.ts";
import { WordList } from "../../../core/lists/word-list.ts";
import { ListCache } from "../../../worker/store/cache.ts";
import { madeUpWords, vocabularyOf } from "../../support/games.ts";

const words = [...madeUpWords(5000), ...madeUpWords(1000, 4), "naïve"].map((word) => ({ word, clue: `« ${word} »` }));
const list = WordList.of(vocabularyOf(words), { title: "Many", origin: "operator" });
const wordsIn = (selection) => Array.from({ length: selection.size }, (_, index) => selection.at(index).word);

test("a list of many pages keeps every entry and the owner's order", () => {
  expect(list.toWordFile().words).toEqual(words);
  expect(new Set(wordsIn(list.words))).toEqual(new Set(words.map(({ word }) => word)));
});

test("its difficulties are thirds with no word in common", () => {
  const thirds = ["easy", "medium", "hard"].map((difficulty) => wordsIn(list.words.ofDifficulty(difficulty)));
  expect(thirds.map(({ length }) => length)).toEqual([2001, 2000, 2000]);
  expect(new Set(thirds.flat()).size).toBe(6001);
});

test("a sample is all the words of a length, or about 1,000 at most", () => {
  expect(list.words.ofLength(4).sample(7)).toHaveLength(1000);
  const sample = list.words.ofLength(6).sample(7);
  expect(sample.length).toBeGreaterThan(500);
  expect(sample.length).toBeLessThanOrEqual(1200);
});

test("the cache is bounded in bytes, and drops what was used longest ago", () => {
  const cache = new ListCache();
  const ids = Array.from({ length: 2000 }, (_, index) => `list-${index}`);
  for (const id of ids) {
    cache.set(id, { list, source: "kv" }, 0);
    cache.get("list-0", 0);
  }
  const kept = ids.filter((id) => cache.get(id, 0));
  expect(kept.length * list.bytes.length).toBeLessThan(16 * 1024 * 1024);
  expect(kept).toEqual(["list-0", ...ids.slice(1 - kept.length)]);
});

test("a list from before the clues' language was recorded has it found from them", async () => {
  const entries = [
    { word: "dog", clue: "der Hund" },
    { word: "cat", clue: "die Katze" },
  ];
  const stored = new TextDecoder().decode(WordList.of(vocabularyOf(entries), { title: "", origin: "visitor" }).bytes);
  const opened = async (text) => (await openStoredValue("id", new TextEncoder().encode(text))).clueLanguage;
  expect([await opened(stored), await opened(stored.replace('"clueLanguage":null,', ""))]).toEqual([undefined, "de"]);
});
