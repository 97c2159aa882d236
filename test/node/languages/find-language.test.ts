import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cardAt } from "../../../core/games/deck.ts";
import { findLanguage } from "../../../core/languages/find-language.ts";
import { entriesOf, SOURCES, shippedLexicon } from "../../../core/lists/shipped-files.ts";
import { read } from "../../support/reading.ts";

const lexicon = shippedLexicon();
const find = (words, earlier?) => findLanguage(words.split(", "), { lexicon, earlier });

test.each([
  ["en", "because, friend, enough, separate, library, island, through, believe"],
  ["en", "otter"],
  ["de", "der Hund, die Katze, das Pferd"],
  ["de", "Fußgänger, Straßenbahn"],
  ["tr", "kedi, inek, tilki, fil"],
  ["pl", "żółw, koń, łąka"],
  ["uk", "їжак, ґанок"],
  ["el", "γάτα"],
  ["ja", "猫, いぬ"],
])("%s is clear in: %s", (tag, words) => {
  expect(find(words)).toMatchObject({ likely: { 0: tag }, isClear: true });
});

test.each([
  ["de", "Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag"],
  ["uk", "мама, тато, брат"],
  ["nl", "fiets, huis, schrijven, ziekenhuis"],
  ["ja", "学校, 先生"],
  ["nb", "blåbær, sjø"],
])("%s is offered, and nothing is clear, for: %s", (tag, words) => {
  expect(find(words)).toMatchObject({ likely: expect.arrayContaining([tag]), isClear: false });
});

test("a list keeps its language and region until its new words are clearly in another", () => {
  expect(find("otter, badger", "en-GB")).toMatchObject({ likely: { 0: "en-GB" }, isClear: true });
  expect(find("Montag, Dienstag", "en-GB")).toMatchObject({ likely: { 0: "en-GB" }, isClear: false });
  expect(find("der Hund, die Katze", "en-GB")).toMatchObject({ likely: { 0: "de" }, isClear: true });
});

// CLDR's keywords for emoji are everyday words, which someone else chose.
test.each([...lexicon.keys()])(
  "no dozen words of %s from outside its lists get another language with no doubt",
  (tag) => {
    const listed = new Set([...SOURCES.values()].flatMap(entriesOf).map(({ word }) => word.toLowerCase()));
    const { annotations } = JSON.parse(
      readFileSync(`node_modules/cldr-annotations-full/annotations/${tag}/annotations.json`, "utf8"),
    ).annotations;
    const keywords = new Set(Object.values(annotations).flatMap((emoji) => emoji.default ?? []));
    const words = [...keywords].filter((word) => /^[\p{L}\p{M}]{3,}$/u.test(word) && !listed.has(word.toLowerCase()));
    const samples = Array.from({ length: 500 }, (_, seed) =>
      Array.from({ length: 12 }, (_, place) => words[cardAt(place, words.length, seed)]),
    );
    const clear = samples
      .map((sample) => ({ sample, ...findLanguage(sample, { lexicon }) }))
      .filter(({ isClear }) => isClear);

    expect(clear.filter(({ likely }) => likely[0] !== tag).map(({ sample }) => `${sample}`)).toEqual([]);
  },
);

test("the clues' language is recorded if a heading names it or it is clear, and never guessed", () => {
  expect(read("English,Dutch\ncat,kat").clueLanguage).toBe("nl");
  expect(read("cat,Katze\ndog,Hund\nowl,Eule").clueLanguage).toBe("de");
  expect(read("cat,kat\ndog,hond\nowl,uil").clueLanguage).toBeUndefined();
  expect(read("cat,kat", { clueLanguage: "nl" }).clueLanguage).toBe("nl");
});
