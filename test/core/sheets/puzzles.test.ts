import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shippedList } from "../../../core/lists/shipped.ts";
import { crossword, numbersOf } from "../../../core/sheets/crossword.ts";
import { wordSearch } from "../../../core/sheets/word-search.ts";
import { cellsOf, drawWords, placesOf } from "../../../core/sheets/words.ts";
import { rudeRunsIn } from "../../../core/words/rude.ts";
import { vocabularyOf } from "../../support/games.ts";

const whole = (id) => ({ alphabet: shippedList(id).alphabet, entries: shippedList(id).words.all() });
const LISTS = {
  Latin: whole("french"),
  Arabic: whole("first-words-ar"),
  Hindi: vocabularyOf("किताब कमल नमक मकान कलम पानी रानी नमस्ते बादल दल कमरा राजा बाजार".split(" "), "hi"),
};
const cellsIn = (text) =>
  vocabularyOf(text.split(","), "en").entries.map((entry) => cellsOf(entry, shippedList("english").alphabet));
const ENGLISH = { level: 3, alphabet: shippedList("english").alphabet };
const WAYS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].flatMap((across) => (down || across ? { down, across } : [])));
const textAt = (grid, places) => places.map(([row, column]) => grid[row]?.[column] ?? " ");

function expectFairSearch(words, { grid, placements, unplaced }, language) {
  expect([...placements.map(({ word }) => word), ...unplaced].sort((a, b) => a - b)).toEqual(words.map((_, at) => at));
  const laid = placements.map((placement) => placesOf(placement, words[placement.word].length));
  for (const [at, { word }] of placements.entries()) expect(textAt(grid, laid[at])).toEqual(words[word]);
  const isInAWord = (places) => laid.some((own) => places.every((place) => own.map(String).includes(`${place}`)));
  const strays = grid.flatMap((cells, row) =>
    cells.flatMap((_, column) =>
      WAYS.flatMap((way) => {
        const line = placesOf({ row, column, ...way }, grid.length);
        const text = textAt(grid, line);
        const isEdge = !grid[row - way.down]?.[column - way.across];
        const rude = isEdge ? rudeRunsIn(text, language).map(([first, last]) => line.slice(first, last + 1)) : [];
        const again = placements.flatMap(({ word }) =>
          words[word].every((cell, at) => cell === text[at]) ? [line.slice(0, words[word].length)] : [],
        );
        return [...rude, ...again]
          .filter((places) => !isInAWord(places))
          .map((places) => textAt(grid, places).join(""));
      }),
    ),
  );
  expect(strays).toEqual([]);
}

function expectFairCrossword(words, { grid, placements, unplaced }) {
  expect(placements.length + unplaced.length).toBe(words.length);
  const columns = grid[0].map((_, column) => grid.map((row) => row[column]));
  const runs = [...grid, ...columns]
    .flatMap((line) =>
      line
        .map((cell) => cell || " ")
        .join("|")
        .split(/\|? \|?/),
    )
    .filter((run) => run.includes("|"));
  expect(runs.sort()).toEqual(placements.map(({ word }) => words[word].join("|")).sort());

  const laid = placements.map((placement) => placesOf(placement, words[placement.word].length));
  for (const [at, { word }] of placements.entries()) expect(textAt(grid, laid[at])).toEqual(words[word]);
  const reached = new Set(laid[0].map(String));
  for (const _ of laid)
    for (const own of laid)
      if (own.some((place) => reached.has(`${place}`))) for (const place of own) reached.add(`${place}`);
  expect(reached.size).toBe(grid.flat().filter(Boolean).length);
  expect(new Set(numbersOf(placements)).size).toBe(
    new Set(placements.map(({ row, column }) => `${row},${column}`)).size,
  );
}

describe.each(Object.entries(LISTS))("in %s", (_, { alphabet, entries }) => {
  const wordsFor = (size, seed) => drawWords(entries, size, seed).map((entry) => cellsOf(entry, alphabet));

  test("a word search has each word once, in its level's directions, among the language's own letters and nothing rude", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 24 }), fc.nat(), fc.constantFrom(1, 2, 3), (size, seed, level) => {
        const words = wordsFor(size, seed);
        const puzzle = wordSearch(words, { seed, level, alphabet });
        expectFairSearch(words, puzzle, alphabet.language);
        expect(puzzle.unplaced).toEqual([]);
        expect(puzzle.grid.flat().filter((cell) => ![...alphabet.keys, ...words.flat()].includes(cell))).toEqual([]);
        const isAllowed = ({ down, across }) =>
          [down >= 0 && across >= 0 && down !== across, across > 0 || (down > 0 && across === 0), true][level - 1];
        expect(puzzle.placements.every(isAllowed)).toBe(true);
      }),
      { numRuns: 15 },
    );
  });

  test("a crossword is connected, and every run of letters in it is one of its words", () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 20 }), fc.nat(), (size, seed) => {
        const words = wordsFor(size, seed);
        expectFairCrossword(words, crossword(words, seed));
      }),
      { numRuns: 30 },
    );
  });
});

test.each([
  ["a palindrome, and words inside others", "level,cream,icecream,bat"],
  ["words that are each other backwards", "was,saw,a,no,on"],
  ["a beginner's short words", "is,it,in,at,on,no,to,he,we,me,the,and,was,said,you,they,are,of,be,go,up,my,so,do"],
  ["letters that would often spell something rude", "sash,hiss,tithe,asset,stash"],
])("a word search has %s", (_, text) => {
  for (let seed = 0; seed < 8; seed++) {
    const puzzle = wordSearch(cellsIn(text), { ...ENGLISH, seed });
    expectFairSearch(cellsIn(text), puzzle, "en");
    expect(puzzle.unplaced).toEqual([]);
  }
});

test("the check for rude words can see one", () => {
  expect(rudeRunsIn([..."XSHITX"], "en")).toContainEqual([1, 4]);
});

test("a phrase's space takes no cell", () => {
  expect(cellsIn("ice cream")).toEqual([[..."ICECREAM"]]);
});

test("a word that crosses nothing, or is too long, is named", () => {
  expect(crossword(cellsIn("otter,heron,mole,gym,fizz"), 1).unplaced).toContain(4);
  expect(wordSearch(cellsIn("otter,antidisestablishmentarianism"), { ...ENGLISH, seed: 1 }).unplaced).toEqual([1]);
});
