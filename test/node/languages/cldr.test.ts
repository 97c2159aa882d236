import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { alphabetOf, keysOf, spell } from "../../../core/languages/alphabet.ts";
import { LANGUAGES } from "../../../core/languages/languages.ts";
import { LATIN } from "../../../core/languages/latin-script.ts";

// The data is Unicode CLDR's, under the Unicode licence.
const require = createRequire(import.meta.url);

function exemplarsOf(tag) {
  const { characters } = require(`cldr-misc-full/main/${tag}/characters.json`).main[tag];
  return [...new Set(characters.exemplarCharacters.normalize().match(/(?!\p{Lm})\p{L}/gu))];
}

/** Signs and the vowels of Sanskrit, which no everyday word has. A list that uses one gets a key for it. */
const RARE = /[ॐऽৠঌৡঽੴૐૠઽౠఌౡಠಌೡಽೠฯๅ]/;
/** Kanji are too many for keys, and Thai ำ is part of the syllable before it. */
const NO_KEY = /[\p{sc=Han}ำ]/u;

describe.each([...LANGUAGES].filter(([tag]) => tag !== "zh"))("%s", (tag, language) => {
  const alphabet = alphabetOf(tag);
  const letters = exemplarsOf(tag).filter((letter) => !RARE.test(letter) && !NO_KEY.test(letter));
  const keysFor = (letter) => keysOf(spell(letter, alphabet), alphabet);

  test("has a key for every letter that CLDR gives it", () => {
    expect(letters.length).toBeGreaterThan(20);
    expect(letters.filter((letter) => !keysFor(letter).every((key) => alphabet.keys.includes(key)))).toEqual([]);
  });

  // German sorts Ä with A, but its players count it as a letter.
  if (tag === "de" || !(language.script === LATIN || language.script.test("ж"))) return;
  test("shares a key where it sorts as one letter", () => {
    const { compare } = new Intl.Collator(tag, { sensitivity: "base" });
    const single = letters.filter((letter) => keysFor(letter).length === 1);
    const pairs = single.flatMap((one) => single.map((other) => [one, other]));
    const disputed = pairs.filter(
      ([one, other]) => (compare(one, other) === 0) !== (keysFor(one)[0] === keysFor(other)[0]),
    );
    expect(disputed).toEqual([]);
  });
});
