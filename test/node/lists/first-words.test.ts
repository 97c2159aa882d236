import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import blocklists from "naughty-words";
import { describe, expect, test } from "vitest";
import { EXCEPTIONS } from "./first-words-exceptions.ts";

const require = createRequire(import.meta.url);
const EMOJI = require("unicode-emoji-json");

/** What a device from 2020 draws. A newer emoji would be an empty box there, and the word would have no clue. */
const NEWEST_VERSION = 12;

// The annotations are Unicode CLDR's, under the Unicode licence.
function annotationsOf(tag, emoji) {
  const { annotations } = require(`cldr-annotations-full/annotations/${tag}/annotations.json`).annotations;
  // CLDR's keys leave out the selector that asks for a coloured picture.
  const found = annotations[emoji.replaceAll("\uFE0F", "")];
  return [...(found?.default ?? []), ...(found?.tts ?? [])];
}

function plain(word, tag) {
  // Turkish has its own lower case for I and İ.
  const lower = word.normalize().toLocaleLowerCase(tag);
  return tag === "ar" ? lower.replace(/\p{M}/gu, "").replace(/^ال/, "") : lower;
}

const wordsOf = (text) => text.match(/[\p{L}\p{M}]+/gu) ?? [];

describe.each(["en", "es", "fr", "de", "it", "pt", "tr", "uk", "ar"])("%s", (tag) => {
  const text = readFileSync(`core/lists/shipped/first-words/${tag}.txt`, "utf8");
  const entries = text
    .replace(/\n$/, "")
    .split("\n")
    .map((line) => ({ line, word: line.split(": ")[0], emoji: line.split(": ")[1] ?? "" }));
  const failing = (isFaulty) => entries.filter(isFaulty).map(({ line }) => line);

  const excepted = Object.values(EXCEPTIONS[tag]).flat();
  const isAnnotated = ({ word, emoji }) =>
    annotationsOf(tag, emoji)
      .flatMap(wordsOf)
      .some((keyword) => plain(keyword, tag) === plain(word, tag));

  test("has enough words of 2 to 12 letters, each with one emoji", () => {
    expect(entries.length).toBeGreaterThanOrEqual(150);
    expect(failing(({ line }) => !/^[\p{Lu}\p{Ll}\p{Lo}]{2,12}: [^\s\p{L}]+$/u.test(line))).toEqual([]);
    expect(text).toBe(`${text.normalize().trimEnd()}\n`);
  });

  test("has no word or emoji twice", () => {
    const seen = new Set();
    expect(failing(({ word, emoji }) => seen.size + 2 !== seen.add(plain(word, tag)).add(emoji).size)).toEqual([]);
  });

  test("has only emoji that an old device draws", () => {
    expect(failing(({ emoji }) => !EMOJI[emoji] || Number(EMOJI[emoji].emoji_version) > NEWEST_VERSION)).toEqual([]);
  });

  // There is no blocklist for Ukrainian.
  if (tag !== "uk") {
    test("has nothing from the blocklist", () => {
      const blocked = new Set(blocklists[tag].map((word) => plain(word, tag)));
      expect(failing(({ word }) => blocked.has(plain(word, tag)))).toEqual([]);
    });
  }

  test("has words that CLDR gives for their emoji", () => {
    expect(failing((entry) => !isAnnotated(entry) && !excepted.includes(entry.word))).toEqual([]);
  });

  test("has no exception that it does not need", () => {
    const needed = new Set(entries.filter((entry) => !isAnnotated(entry)).map(({ word }) => word));
    // Deleting also catches a word that is excepted twice.
    expect(excepted.filter((word) => !needed.delete(word))).toEqual([]);
  });
});
