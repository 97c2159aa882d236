import { expect, test } from "vitest";
import { partsOf, widthOf } from "../../../site/games/clue-parts.ts";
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

test("a joke voice is never used, Norwegian is nb, and Chinese is Mandarin", () => {
  const voices = [
    voice("en-US", { name: "Bad News" }),
    voice("de-DE", { name: "Eddy (Deutsch)" }),
    voice("nb-NO"),
    voice("zh-HK"),
  ];
  const chosen = (language) => voiceFor(voices, language, ["zh-HK"])?.lang;
  expect(["en", "de", "no", "zh", "zh-HK"].map(chosen)).toEqual([undefined, undefined, "nb-NO", undefined, "zh-HK"]);
});
