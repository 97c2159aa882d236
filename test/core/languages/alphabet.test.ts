import fc from "fast-check";
import { expect, test } from "vitest";
import { newGame } from "../../../core/game/new-game.ts";
import { play } from "../../../core/game/play.ts";
import { viewOf } from "../../../core/game/view.ts";
import { keysOf, spell } from "../../../core/languages/alphabet.ts";
import { detectLanguage } from "../../../core/languages/detect-language.ts";
import { LANGUAGES_WITH_KEYS } from "../../../core/languages/languages.ts";
import { rankByEase } from "../../../core/words/difficulty.ts";
import { after, gameOf, vocabularyOf } from "../../support/games.ts";

test.each([
  ["en", "wi-fi", "", "__-__"],
  ["fr", "l'eau", "", "_'___"],
  ["en", "ice cream", "", "___ _____"],
  ["en", "ISO9000", "", "___9000"],
  ["fr", "péremption", "e", "_É_E______"],
  ["fr", "me\u0300re", "é", "_È_E"],
  ["fr", "cœur", "e", "__E__"],
  ["pt", "ação", "ca", "AÇÃ_"],
  ["es", "año", "n", "___"],
  ["es", "pingüino", "u", "____Ü___"],
  ["de", "Bär", "aä", "_Ä_"],
  ["de", "Straße", "s", "S_____"],
  ["de", "STRAẞE", "ß", "____ß_"],
  ["sv", "åsna", "a", "___A"],
  ["da", "æble", "æ", "Æ___"],
  ["pl", "łoś", "los", "_O_"],
  ["cs", "čáp", "ca", "_Á_"],
  ["tr", "silgi", "i", "_İ__İ"],
  ["tr", "aydın", "i", "_____"],
  ["tr", "aydın", "ı", "___I_"],
  ["el", "εκτός", "σο", "___ΌΣ"],
  ["ru", "ёлка", "е", "Ё___"],
  ["ru", "чай", "и", "___"],
  ["uk", "пʼять", "", "_ʼ___"],
  ["he", "מים", "מ", "מ_ם"],
  ["he", "שָׁלוֹם", "ו", "__וֹ_"],
  ["ar", "أسد", "ا", "أ__"],
  ["hi", "किताब", ["ता"], "_ता_"],
])("%s: %s after %j is %s", (language, word, letters, board) => {
  const { slots } = viewOf(after(gameOf(word, { language }), [...letters]));
  expect(slots.map((slot) => slot ?? "_").join("")).toBe(board);
});

test.each([
  ["en", "ho-oh", " ho oh ", "right-word"],
  ["fr", "cœur", "coeur", "right-word"],
  ["fr", "mère", "MERE", "right-word"],
  ["de", "Straße", "strasse", "right-word"],
  ["de", "Bär", "bar", "wrong-word"],
  ["es", "año", "ano", "wrong-word"],
  ["en", "ISO9000", "iso 9001", "wrong-word"],
])("%s: naming %s as %j is a %s", (language, word, guess, kind) => {
  expect(play(gameOf(word, { language }), { word: guess }).kind).toBe(kind);
});

test.each([
  ["sv", "åäöéü"],
  ["da", "æøåéäö"],
  ["fi", "åäöš"],
  ["pl", "ąćęłńóśźż"],
  ["cs", "áčďéěíňóřšťúůýž"],
  ["es", "áéíóúüñ"],
])("%s keys agree with how the language sorts", (language, letters) => {
  const { compare } = new Intl.Collator(language, { sensitivity: "base" });
  const { keys } = vocabularyOf(["a"], language).alphabet;
  for (const letter of letters) {
    expect(keysOf(spell(letter, language), language)).toEqual(keys.filter((key) => compare(key, letter) === 0));
  }
});

test("the keys are the language's, then the other letters of the whole list", () => {
  expect(vocabularyOf(["cat", "π day"], "en").alphabet.keys.slice(24)).toEqual(["Y", "Z", "Π"]);
  expect(vocabularyOf(["kő"], "hu").alphabet.keys).toHaveLength(27);
  expect(vocabularyOf(["ねこ", "いぬ"]).alphabet).toEqual({ language: "ja", keys: [..."いこぬね"] });
});

test.each([
  ["en", "cat dog owl"],
  ["en", "taco jalapeño salsa"],
  ["en", "café jalapeño über cat dog"],
  ["en", "café jalapeño cat dog"],
  ["de", "Hund Katze Fuß Maus"],
  ["es", "lunes martes miércoles jueves sábado"],
  ["es", "año árbol casa"],
  ["fr", "mère été chat"],
  ["de", "Bär Straße Hund"],
  ["pt", "pão maçã gato"],
  ["sv", "åsna björn"],
  ["tr", "SİLGİ ŞİŞE MASA"],
  ["pl", "żółw koń"],
  ["cs", "kůň řeka"],
  ["ru", "кот дом"],
  ["uk", "кіт дім"],
  ["el", "γάτα"],
  ["he", "מים"],
  ["ar", "كتاب"],
  ["und", "კატა"],
])("%s is detected in %s", (language, words) => {
  expect(detectLanguage(words.split(" "))).toBe(language);
});

test("many common letters make a word easy", () => {
  const ranked = rankByEase(vocabularyOf(["jazz", "stone", "notes", "toasted"]));
  expect(ranked.map(({ spelled }) => spelled)).toEqual(["TOASTED", "NOTES", "STONE", "JAZZ"]);
});

test("any accepted entry can be won with the keys, and by naming it", () => {
  const tricky = fc.constantFrom(..."aiıİßẞœŉǰΐςﬁǅאַםأ가ᄀ्कൎ'- 1ªʼ\u0301\u0345\u200c\u200d\ufe0f\u0600ℹ");
  const word = fc.oneof(
    fc.string({ unit: tricky, maxLength: 8 }),
    fc.string({ unit: "grapheme" }),
    fc.string({ unit: "binary" }),
  );
  const language = fc.constantFrom(undefined, "hi", ...LANGUAGES_WITH_KEYS);
  const isWinnable = (words, language) => {
    const { alphabet, entries } = vocabularyOf(words, language);
    for (const entry of entries) {
      const start = newGame(entry, { mode: "hangman", alphabet, maxMisses: 999 });
      expect(viewOf(start).status).toBe("playing");
      const end = alphabet.keys.reduce(
        (game, key) => (viewOf(game).status === "playing" ? after(game, [key]) : game),
        start,
      );
      expect(viewOf(end).status).toBe("won");
      expect(play(start, { word: entry.word }).kind).toBe("right-word");
    }
  };
  fc.assert(fc.property(fc.array(word, { maxLength: 3 }), language, isWinnable), { numRuns: 2000 });
});
