import { expect, test } from "vitest";
import { viewOf } from "../../../core/games/play.ts";
import { SHIPPED, shippedList } from "../../../core/lists/shipped.ts";
import { withoutWord } from "../../../core/words/clue.ts";
import { after, gameOf, giveUp } from "../../support/games.ts";

test.each([
  ["der Schlüssel", "de", "s", "--- S----ss--"],
  ["USA", "en", "ua", "U-A"],
  ["İzmir", "tr", "i", "İ--i-"],
  ["οδός", "el", "σ", "---ς"],
  ["cœur", "fr", "o", "-o---"],
])("%s is shown as its author wrote it, a slot at a time and then whole", (word, language, letters, shown) => {
  const game = after(gameOf(word, { language }), [...letters]);
  const [during, atTheEnd] = [viewOf(game), viewOf(giveUp(game))];
  expect(during.spelling.map((slot) => slot ?? "-").join("")).toBe(shown);
  expect([atTheEnd.spelling.join(""), atTheEnd.spelling.length]).toEqual([word, during.slots.length]);
});

test.each([
  ["otter", "The otter swims. OTTERS dive.", "The ____ swims. ____ dive."],
  ["swim", "I like swimming", "I like ____"],
  ["eat", "We are eating", "We are ____"],
  ["go", "He goes, I am going", "He ____, I am ____"],
  ["cry", "She cries", "She ____"],
  ["ev", "Evler güzel", "____ güzel"],
  ["baby", "Babies cry", "____ cry"],
  ["ice cream", "An ice-cream, or icecream", "An ____, or ____"],
  ["élève", "Un ELEVE, l’élève", "Un ____, l’____"],
  ["der Hund", "Ein Hund, zwei Hunde", "Ein ____, zwei ____"],
  ["Straße", "Die STRASSE", "Die ____"],
  ["ılık", "ILIK su", "____ su"],
  ["кошка", "У кошки четыре лапы", "У ____ четыре лапы"],
  ["أَسَد", "الأسد ملك الغابة", "____ ملك الغابة"],
  ["כלב", "הכלב נובח", "____ נובח"],
  ["लड़का", "लड़के खेलते हैं", "____ खेलते हैं"],
  ["학교", "학교에 가요", "____ 가요"],
  ["老师", "我的老师很好", "我的____很好"],
  ["ねこ", "ネコがすき", "____がすき"],
  ["แมว", "ฉันรักแมวมาก", "ฉันรัก____มาก"],
  ["art", "It starts with a brush", "It starts with a brush"],
  ["cat", "A category", "A category"],
  ["a", "An article", "An article"],
  ["atom", "In a tomato", "In a tomato"],
  ["소", "손을 씻어요", "손을 씻어요"],
])("until the end, %s is blanked in %j", (word, clue, blanked) => {
  const game = gameOf({ word, clue });
  expect([viewOf(game, true).clue, viewOf(giveUp(game)).clue]).toEqual([blanked, clue]);
});

test("no shipped clue loses a word to a blank", () => {
  const entries = SHIPPED.flatMap(({ id }) => shippedList(id).words.all());
  expect(entries.filter(({ word, clue }) => withoutWord(clue, word) !== clue)).toEqual([]);
});

test.each([
  ["colour/color", "Red is my favourite colour.", "Red is my favourite ____."],
  ["run (verb)", "I run fast.", "I ____ fast."],
  ["amigo/a", "a good amigo", "a good ____"],
])("a clue hides each form of %s", (word, clue, shown) => {
  expect(withoutWord(clue, word)).toBe(shown);
});
