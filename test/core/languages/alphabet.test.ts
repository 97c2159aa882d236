import fc from "fast-check";
import { expect, test } from "vitest";
import { newGame, viewOf } from "../../../core/games/play.ts";
import { alphabetOf } from "../../../core/languages/alphabet.ts";
import { LANGUAGES } from "../../../core/languages/languages.ts";
import { rankByEase } from "../../../core/words/difficulty.ts";
import { after, gameOf, hint, play, vocabularyOf } from "../../support/games.ts";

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
  ["hi", "किताब", "त", "_ता_"],
  ["hi", "किताब", ["ता"], "_ता_"],
  ["hi", "ज़रा", "ज", "ज़_"],
  ["ta", "பூனை", "ன", "_னை"],
  ["ml", "അവൻ", "ന", "__ൻ"],
  ["th", "น้ำแข็ง", "นแ", "น้ำแ__"],
  ["ko", "학교", "ㅎ", "학_"],
  ["ko", "꽃게", "ㄱ", "_게"],
  ["ja", "がっこう", "かつ", "がっ__"],
  ["ja", "ケーキ", "き", "_ーキ"],
  ["ja", "ﾊﾟﾝ", "ハ", "パ_"],
  ["vi", "hậu", "a", "___"],
  ["vi", "hậu", "â", "_Ậ_"],
  ["vi", "đường", "dơ", "__Ờ__"],
  ["hu", "szőlő", "ö", "__Ő_Ő"],
  ["ro", "şarpe", "ș", "Ş____"],
  ["hr", "ǉeto", "j", "_J___"],
  ["ca", "coŀlegi", "l", "__L·L___"],
  ["nl", "ĳs", "i", "I__"],
  ["is", "ævi", "æ", "Æ__"],
  ["sr", "ђак", "ђ", "Ђ__"],
  ["sr", "čaša", "č", "Č___"],
  ["fa", "كتاب", "ک", "ك___"],
  ["ur", "پاني", "ی", "___ي"],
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
  ["vi", "hòa", "hoà", "right-word"],
  ["nl", "ĳs", "ijs", "right-word"],
  ["ja", "パン", "ぱん", "right-word"],
  ["ja", "パン", "ばん", "wrong-word"],
  ["ko", "학교", "한국", "wrong-word"],
  ["ko", "학교", "ㅎㄱ", "right-word"],
  ["hi", "किताब", "कुतुब", "wrong-word"],
])("%s: naming %s as %j is a %s", (language, word, guess, kind) => {
  expect(play(gameOf(word, { language }), { word: guess }).kind).toBe(kind);
});

test("the keys are the language's, then the other letters of the whole list", () => {
  expect(vocabularyOf(["cat", "π day"], "en").alphabet.keys.slice(24)).toEqual(["Y", "Z", "Π"]);
  expect(vocabularyOf(["rōma"], "la").alphabet.keys.slice(25)).toEqual(["Z", "Ō"]);
});

test.each([
  ["नमस्ते", "किताब"],
  ["학교", "사랑"],
  ["ねこ", "イヌ"],
  ["แมว", "กิน"],
  ["پدر", "گربه"],
  ["phở", "trường"],
  ["பூனை", "நாய்"],
])("the keys do not tell %s from %s", (one, other) => {
  const { alphabet } = vocabularyOf([one]);
  expect(vocabularyOf([other]).alphabet).toEqual(alphabet);
});

test.each(["老师", "猫", "食べる", "կատու", "კატა", "ድመት", "ឆ្មា"])("the keys of %s alone do not spell it", (word) => {
  const game = gameOf(word, { maxMisses: 26 });
  const { keys } = game.alphabet;
  const hits = keys.filter((letter) => play(game, { letter }).kind === "hit");
  const usual = alphabetOf(game.alphabet.language).keys;
  const others = keys.filter((key) => !usual.includes(key));
  expect(others.length).toBeGreaterThanOrEqual(20);
  expect(others).toEqual(others.toSorted());
  expect(viewOf(after(game, hits)).status).toBe("won");
});

test.each([
  ["hi", "नमस्ते", "त", "__स्ते"],
  ["bn", "বন্ধু", "ধ", "_ন্ধু"],
  ["ko", "학생", "ㄱ", "학_"],
  ["ar", "أسد", "ء", "أ__"],
  ["ar", "سؤال", "ء", "_ؤ__"],
  ["ar", "قطة", "ة", "__ة"],
])("%s: in %s, %s can be seen, and so is a hit", (language, word, letter, board) => {
  const { kind, occurrences, game } = play(gameOf(word, { language }), { letter });
  const slots = viewOf(game).slots.map((slot) => slot ?? "_");
  expect([kind, occurrences, slots.join("")]).toEqual(["hit", 1, board]);
});

test("a letter in a slot that is open already is a hit too, and a hint never ends the game by it", () => {
  expect(play(after(gameOf("नमस्ते"), ["स"]), { letter: "त" }).kind).toBe("hit");
  expect(() => hint(gameOf("तस्ते"), "letter")).toThrow("last letter");
});

test("a game that was dealt with no ة key is still won with ت, and its logged misses stand", () => {
  const keys = alphabetOf("ar").keys.filter((key) => key !== "ة");
  expect(viewOf(after(gameOf("قطة", { alphabet: { language: "ar", keys } }), [..."قطت"])).status).toBe("won");
  expect(viewOf({ ...gameOf("أب"), moves: [{ kind: "miss", guess: "ء" }] }).slots).toEqual([null, null]);
});

test("every Hindi syllable fits in one list", () => {
  const words = [..."कखगघचछजझटठडढतथदधनपफबभमयरलवशसह"].flatMap((letter) => [..."ािीुूृेैोौं"].map((sign) => letter + sign));
  expect(vocabularyOf(words).alphabet).toEqual(vocabularyOf(["घर"]).alphabet);
});

test("a word runs the way of its own script, whatever its list does", () => {
  const { alphabet, entries } = vocabularyOf(["سگ", "DNA", "آزمایش DNA"]);
  const directions = entries.map((entry) => viewOf(newGame(entry, { mode: "hangman", alphabet })).direction);
  expect([alphabet.language, ...directions]).toEqual(["fa", "rtl", "ltr", "rtl"]);
});

test("evil mode never swaps a word for one that runs the other way", () => {
  const { alphabet, entries } = vocabularyOf(["DNA", "מים", "ספר", "בית"]);
  const dodging = { seed: 1, listFingerprint: 0, difficulty: null, avoid: null };
  const game = newGame(entries[0], { mode: "evil", alphabet, dodging });
  expect(play(game, { letter: "D" }, entries).kind).toBe("hit");
});

test("many common letters make a word easy", () => {
  const ranked = rankByEase(vocabularyOf(["jazz", "stone", "notes", "toasted"]));
  expect(ranked.map(({ spelled }) => spelled)).toEqual(["TOASTED", "NOTES", "STONE", "JAZZ"]);
});

test("any accepted entry can be won with the keys, and by naming it", () => {
  const tricky = fc.constantFrom(..."aiıİßẞœŉǰΐςﬁǅאַםأ가ᄀ्कൎ'- 1ªʼ\u0301\u0345\u200c\u200d\ufe0f\u0600ℹĳŀǉậパｶっൻ");
  const word = fc.oneof(
    fc.string({ unit: tricky, maxLength: 8 }),
    fc.string({ unit: "grapheme" }),
    fc.string({ unit: "binary" }),
  );
  const language = fc.constantFrom(undefined, "hi", ...LANGUAGES.keys(), "la");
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
