import fc from "fast-check";
import leven from "leven";
import { describe, expect, test } from "vitest";
import { deal } from "../../../core/games/deal.ts";
import { newGame, viewOf } from "../../../core/games/play.ts";
import { scrambled } from "../../../core/games/scramble/rules.ts";
import { inlineList } from "../../../core/lists/inline.ts";
import { turned } from "../../../core/lists/reverse.ts";
import { SHIPPED, shippedList } from "../../../core/lists/shipped.ts";
import { clueAsShown } from "../../../core/words/clue.ts";
import { inSmall, marksFor, spellingKey, withKey } from "../../../core/words/spelling.ts";
import { gameOf, play } from "../../support/games.ts";

const spelling = (word, language = "en", manner = {}) => gameOf(word, { mode: "spell", language, manner });

test.each([
  ["el hospital", "the hospital", "en", "the hospital"],
  ["el hospital", "the hospital", "es", "the ____"],
  ["perro", "dog (perro)", "en", "dog (____)"],
  ["gato", "El ___ gato", "en", "El ___ ____"],
])("%s with the clue %j in %s is asked for by %j", (word, clue, clueLanguage, shown) => {
  expect(clueAsShown(clue, word, "es", clueLanguage)).toBe(shown);
});

describe("Spell it", () => {
  test.each([
    ["February", "february", "en"],
    ["élève", "e\u0301le\u0300ve", "fr"],
    ["don't", " don’t ", "en"],
    ["well-known", "well–known", "en"],
    ["ice cream", "ice   cream", "en"],
    ["colour/color", "color", "en"],
    ["ice cream/gelato", "gelato", "en"],
    ["to run / to jog", "to jog", "en"],
    ["father/dad", "dad", "en"],
    ["amigo/a", "amiga", "es"],
    ["amigo/a", "amigo/a", "es"],
    ["el/la estudiante", "el estudiante", "es"],
    ["el/la profesor/a", "la profesora", "es"],
    ["Lehrer/in", "Lehrerin", "de"],
    ["ein/laden", "einladen", "de"],
    ["petit/e", "petite", "fr"],
    ["un/e ami/e", "une amie", "fr"],
    ["un/une artiste", "une artiste", "fr"],
    ["un/a español/a", "una española", "es"],
    ["inglés/a", "inglesa", "es"],
    ["der/die Student/in", "die Studentin", "de"],
    ["hi/good morning", "hi", "en"],
    ["simpático(a)", "simpática", "es"],
    ["el/la alumno(a)", "la alumna", "es"],
    ["alemán/ana", "alemana", "es"],
    ["me gusta(n)", "me gusta/me gustan", "es"],
    ["el/la profesor/a", "el profesor / la profesora", "es"],
    ["el colegio / el instituto", "el instituto, el colegio", "es"],
    ["to run", "run", "en", { reverse: true }],
    ["dog", "the dog", "en", { reverse: true }],
    ["heureux/se", "heureux", "fr"],
    ["(to) run", "run", "en"],
    ["¿Qué tal?", "qué tal", "es"],
    ["cœur", "coeur", "fr"],
    ["مَدْرَسَة", "مدرسة", "ar"],
    ["ёлка", "елка", "ru"],
    ["می\u200cروم", "میروم", "fa"],
    ["Işık", "ışık", "tr"],
    ["İnci", "inci", "tr"],
  ])("%s may be written %s", (word, typed, language, manner = {}) => {
    expect(play(spelling(word, language, manner), { word: typed }).kind).toBe("right-word");
  });

  test.each([
    ["élève", "eleve", "fr"],
    ["Straße", "Strasse", "de"],
    ["amigo/a", "a", "es"],
    ["their", "their/there", "en"],
    ["a lot", "lot", "en"],
    ["le/la chanteur/euse", "la chanteur", "fr"],
    ["hi/good morning", "hi morning", "en"],
    ["der Hund", "Hund", "de", { reverse: true }],
    ["el/la estudiante", "el", "es"],
    ["el/la profesor/a", "el profesora", "es"],
    ["Lehrer/in", "in", "de"],
    ["ein/laden", "laden", "de"],
    ["heureux/se", "heureuxse", "fr"],
    ["heureux/se", "se", "fr"],
    ["ice cream/gelato", "ice gelato", "en"],
    ["der Hund", "die Hund", "de"],
    ["der Hund", "Hund", "de"],
    ["don't", "dont", "en"],
    ["ice cream", "icecream", "en"],
    ["ışık", "isik", "tr"],
    ["किताब", "कीताब", "hi"],
    ["أسد", "اسد", "ar"],
    ["der Schlüssel", "der schlüssel", "de", { capitals: true }],
  ])("%s may not be written %s", (word, typed, language, manner?) => {
    const { kind, marks } = play(spelling(word, language, manner), { word: typed });
    expect([kind, marks.some(({ mark }) => mark !== "right")]).toEqual(["wrong-word", true]);
  });

  test("marks rebuild what was typed, in the fewest edits", () => {
    const text = fc.string({ unit: fc.constantFrom(..."abcéж"), minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(text, text, (typed, word) => {
        const marks = marksFor(typed, [word], { language: "en" });
        expect(marks.map((mark) => mark.typed).join("")).toBe(typed);
        expect(marks.filter(({ mark }) => mark !== "right")).toHaveLength(leven(typed, word));
        expect(marks.filter(({ mark }) => mark !== "extra")).toHaveLength(word.length);
      }),
      { numRuns: 500 },
    );
  });

  test("shows neither the word nor its length, and a try that is repeated is free", () => {
    const tried = play(spelling({ word: "separate", clue: "Keep them separate" }), { word: "seperate" });
    const again = play(tried.game, { word: "Seperate" });
    expect(again.kind).toBe("repeat");
    expect(viewOf(again.game)).toMatchObject({ misses: 1, slots: [], mask: "", prompt: { text: "Keep them ____" } });
    expect(JSON.stringify(viewOf(again.game))).not.toMatch(/separate/i);
  });

  test.each([[null], ["Taxi"]])("with the clue %s, the word is shown to be covered", (clue) => {
    expect(viewOf(spelling({ word: "taxi", clue })).prompt).toMatchObject({ kind: "look", text: "taxi" });
  });

  const OTHERS = [
    ["ko", "학교 닭 꽃 의사"],
    ["hi", "नमस्ते किताब ज़मीन"],
    ["ja", "がっこう コーヒー 学校"],
    ["th", "น้ำ โรงเรียน"],
    ["vi", "trường người"],
    ["el", "σκύλος Ελλάδα"],
    ["he", "שָׁלוֹם מלך"],
    ["fr", "cœur l’école arc-en-ciel"],
    ["zh", "老师 朋友"],
  ].map(([language, words]) => [language, inlineList(words.split(" "), { language })]);

  test.each([...SHIPPED.map(({ id }) => [id, shippedList(id)]), ...OTHERS])(
    "every entry of %s can be typed with the keys on the screen",
    (_, list) => {
      const { alphabet, signs, language } = viewOf(deal(list, null, { mode: "spell" }, { seed: 0 }).game);
      const keys = [...alphabet.map((key) => inSmall(key, language)), ...signs];
      const parts = (text) => spellingKey(text, { language }).normalize("NFD");
      /** A child finds, at each point, a key that brings her nearer. */
      function typed(word, soFar = "") {
        if (parts(soFar) === parts(word)) return soFar;
        const nearer = keys
          .map((key) => withKey(soFar, key))
          .filter((text) => parts(`${word} x`).startsWith(parts(`${text}x`).slice(0, -1)) && !text.endsWith("  "));
        return nearer.reduce((found, text) => found ?? typed(word, text), undefined);
      }
      const untypable = list.words.all().filter((entry) => {
        const word = typed(entry.word);
        return (
          !word || play(newGame(entry, { mode: "spell", alphabet: list.alphabet }), { word }).kind !== "right-word"
        );
      });
      expect(untypable).toEqual([]);
    },
  );
});

describe("Unscramble", () => {
  test("the tiles are the word's letters, and never in its order unless all are alike", () => {
    const word = fc
      .string({ unit: fc.constantFrom(..."abé -'"), minLength: 1, maxLength: 9 })
      .map((text) => `a${text}`);
    fc.assert(
      fc.property(word, fc.nat(), (text, seed) => {
        const { tiles, slots } = viewOf(gameOf(text, { mode: "scramble", language: "fr", seed }));
        const letters = text.toUpperCase().match(/\p{L}/gu);
        expect([...tiles].sort()).toEqual([...letters].sort());
        expect(tiles.join("") === letters.join("")).toBe(new Set(letters).size === 1);
        expect(slots.filter((slot) => slot === null)).toHaveLength(tiles.length);
      }),
    );
  });

  test("they spell nothing rude", () => {
    for (let seed = 0; seed < 300; seed++)
      expect(
        scrambled([..."THIS"], seed, "en")
          .map((at) => "THIS"[at])
          .join(""),
      ).not.toMatch(/SHIT|TIT/);
  });

  test("another word of the list with the same letters is never laid out, and costs nothing", () => {
    for (let seed = 0; seed < 30; seed++) {
      const { game } = deal(inlineList(["tea", "eat", "ate"]), null, { mode: "scramble" }, { seed });
      expect(viewOf(game).tiles.join("")).not.toMatch(/TEA|EAT|ATE/);
      expect(play(game, { word: game.word === "TEA" ? "eat" : "tea" })).toMatchObject({ kind: "other-word", game });
    }
  });

  test("each accent must be in its place, and a slash's first side is enough", () => {
    expect(play(gameOf("élève", { mode: "scramble", language: "fr" }), { word: "èléve" }).kind).toBe("wrong-word");
    const game = gameOf("colour/color", { mode: "scramble" });
    expect([viewOf(game).tiles.length, play(game, { word: "colour" }).kind]).toEqual([6, "right-word"]);
  });
});

describe("the other way round", () => {
  const list = inlineList(
    [
      { word: "der Hund", clue: "🐶 dog (m.), hound" },
      { word: "ohne", clue: "🚫" },
    ],
    { language: "de", clueLanguage: "en" },
  );

  test.each(["hangman", "spell", "scramble"])("%s shows the word, and takes any part of its clue", (mode) => {
    const { game } = deal(turned(list, true), null, { mode, reverse: true }, { seed: 1 });
    expect(viewOf(game)).toMatchObject({
      clue: "der Hund",
      language: "en",
      clueLanguage: "de",
      deck: { size: 1 },
      otherAnswers: [],
    });
    expect(viewOf(play(game, { word: "hound" }).game)).toMatchObject({
      status: "won",
      answer: "DOG",
      otherAnswers: ["hound"],
    });
  });

  test("a list with no clues says so", () => {
    expect(() => turned(inlineList(["otter"]), true)).toThrow("No clue of this list");
  });
});
