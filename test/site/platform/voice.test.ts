import { expect, test } from "vitest";
import { shippedList } from "../../../core/lists/shipped.ts";
import { partsOf, widthOf } from "../../../site/games/Clue.tsx";
import { languageOfClues } from "../../../site/platform/clue-language.ts";
import { voiceFor } from "../../../site/platform/voices.ts";

test.each([
  ["🐱", "🐱", "", 1],
  ["🐱 a pet", "🐱", "a pet", 1],
  ["❤️love", "❤️", "love", 1],
  ["👩🏽‍🚒 at work", "👩🏽‍🚒", "at work", 1],
  ["👨‍👩‍👧 🏠 home", "👨‍👩‍👧🏠", "home", 2],
  ["🇲🇽 a country", "🇲🇽", "a country", 1],
  ["3️⃣ a number", "3️⃣", "a number", 1],
  ["3 legs", "", "3 legs", 1],
  ["#1 fan", "", "#1 fan", 1],
  ["© means this", "", "© means this", 1],
  ["a pet 🐱", "", "a pet 🐱", 1],
])("the clue %s has its picture apart", (clue, picture, words, count) => {
  expect(partsOf(clue)).toEqual({ picture, words });
  expect(widthOf(picture)).toBe(100 * count);
});

const voice = (lang, more = {}) => ({ lang, voiceURI: lang, localService: true, default: false, ...more });

test("a voice is the device's own, in the right language, and from the likeliest region", () => {
  const voices = [
    voice("en-US", { voiceURI: "com.apple.speech.synthesis.voice.Bubbles" }),
    voice("fr-FR", { localService: false }),
    ...["en-GB", "es_MX", "es-ES", "zh-HK", "zh_CN_#Hans", "iw-IL", "not a tag"].map((lang) => voice(lang)),
  ];
  const chosen = (language, readers = []) => voiceFor(voices, language, readers)?.lang;
  expect(["en", "es", "zh", "he"].map((language) => chosen(language))).toEqual([
    "en-GB",
    "es-ES",
    "zh_CN_#Hans",
    "iw-IL",
  ]);
  expect([chosen("es", ["en-GB", "es-MX"]), chosen("es-ES", ["es-MX"])]).toEqual(["es_MX", "es-ES"]);
  expect(["fr", "uk", "und"].map((language) => chosen(language))).toEqual([undefined, undefined, undefined]);
});

test.each([
  [["قطة"], "en", ["en"], "ar"],
  [["小猫"], "en", ["zh"], "zh"],
  [["кішка"], "de", ["de"], "uk"],
  [["A pet that purrs"], "es", ["es"], "en"],
  [["big building"], "en", ["es"], "en"],
  [["perro"], "en", ["es"], "es"],
  [["a pet that barks"], "en-GB", ["es"], "en-GB"],
  [["un animal que ladra y mueve la cola"], "en", ["en"], "es"],
  [["the king of the jungle"], "ar", ["ar"], "en"],
])("the clues %j of a list in %s, on a device in %j, are in %s", (clues, words, readers, expected) => {
  expect(languageOfClues(clues, words, readers)).toBe(expected);
});

const READERS = ["en", "es", "fr", "de", "it", "pt", "tr", "ar"];
const shareOf = (items, isRight) => items.filter(isRight).length / items.length;

test.each(["english", "spanish", "french", "german"])(
  "a clue of %s is nearly always heard in its language, in a room too",
  (id) => {
    const { words, alphabet } = shippedList(id);
    const isRight = ({ clue }, at) =>
      languageOfClues([clue], alphabet.language, [READERS[at % READERS.length]]) === alphabet.language;
    expect(shareOf(words.all(), isRight)).toBeGreaterThan(0.97);
  },
);

test.each(READERS.slice(1))("a one-word translation into the device's %s is mostly heard in it", (tag) => {
  const isRight = ({ word }) => languageOfClues([word], "en", [tag, "en"]) === tag;
  expect(shareOf(shippedList(`first-words-${tag}`).words.all(), isRight)).toBeGreaterThan(0.9);
});

test("a description in one of the server's own lists is always heard in the list's language", () => {
  const descriptions = shippedList("english").words.all();
  expect(descriptions.filter(({ clue }) => languageOfClues([clue], "en", ["it"], true) !== "en")).toEqual([]);
});

test.each(["es", "fr", "de"])(
  "English clues to %s words are mostly heard in English, on a device in that language",
  (tag) => {
    const isRight = ({ clue }) => languageOfClues([clue], tag, [tag]) === "en";
    expect(shareOf(shippedList("english").words.all(), isRight)).toBeGreaterThan(0.85);
  },
);
