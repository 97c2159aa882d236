import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeWords } from "../../../site/screens/create/draft/merge.ts";

const list = (text) =>
  text.split(" ").map((entry) => ({ word: entry.split("=")[0], clue: entry.split("=")[1] ?? null }));
const shown = (entry) => (entry ? [entry.word, entry.clue ?? []].flat().join("=") : "-");
const BASE = list("otter=swims heron mole");

test.each([
  [
    "each adds a word",
    "otter=swims heron mole vole",
    "otter=swims heron mole newt",
    "otter=swims heron mole vole newt",
  ],
  ["each changes another entry", "otter=dives heron mole", "otter=swims héron mole", "otter=dives héron mole"],
  [
    "one mends a word, the other its clue",
    "otter=swims heron=wades mole",
    "otter=swims héron mole",
    "otter=swims héron=wades mole",
  ],
  ["one removes, the other adds", "heron mole", "otter=swims heron mole newt", "heron mole newt"],
  ["they remove", "otter=swims heron mole newt", "otter=swims mole", "otter=swims mole newt"],
  ["both make the same change", "otter=dives heron newt", "otter=dives heron newt", "otter=dives heron newt"],
  [
    "both add a word, one with its clue",
    "otter=swims heron mole newt",
    "otter=swims heron mole Newt=wet",
    "otter=swims heron mole newt=wet",
  ],
  [
    "both remove a word, and each adds another",
    "otter=swims heron bear",
    "otter=swims heron wolf",
    "otter=swims heron bear wolf",
  ],
  ["they reorder", "otter=swims newt heron mole", "mole otter=swims heron", "mole otter=swims newt heron"],
  ["I replace them all", "gato perro", "otter=swims heron mole newt", "gato perro newt"],
])("%s", (_, mine, theirs, expected) => {
  expect(mergeWords(BASE, list(mine), list(theirs))).toEqual({ words: list(expected), conflicts: [] });
});

test.each([
  ["a clue", "otter=dives heron mole", "otter=plays heron mole", "otter=dives otter=plays"],
  ["a spelling", "otter=swims egret mole", "otter=swims stork mole", "egret stork"],

  ["a word that I removed beside adding one", "otter=swims heron bear", "otter=swims heron mole=digs", "- mole=digs"],
  ["a clue and a removal", "otter=swims heron=wades mole", "otter=swims mole", "heron=wades -"],
  ["a removal and a clue", "otter=swims mole", "otter=swims heron=wades mole", "- heron=wades"],
  ["a new word's clue", "otter=swims heron mole newt=wet", "otter=swims heron mole newt=slow", "newt=wet newt=slow"],
])("it asks where both changed %s", (_, mine, theirs, expected) => {
  const typedOver = new Map(mine.includes("egret") ? [["egret", "heron"]] : []);
  const { words, conflicts } = mergeWords(BASE, list(mine), list(theirs), typedOver);
  expect(conflicts.map(({ mine, theirs }) => `${shown(mine)} ${shown(theirs)}`)).toEqual([expected]);
  expect(words).toEqual(list(mine));
});

test("nothing that either side wrote is lost without a question, and an untouched side changes nothing", () => {
  const entry = fc.record({ word: fc.constantFrom(..."abcdefg"), clue: fc.constantFrom(null, "x", "y") });
  const words = fc.uniqueArray(entry, { selector: ({ word }) => word });
  const losesNothing = (base, mine, theirs) => {
    const merged = mergeWords(base, mine, theirs);
    const visible = [...merged.words, ...merged.conflicts.flatMap(({ mine, theirs }) => [mine, theirs])];
    for (const written of [...mine, ...theirs].filter((entry) => !base.map(shown).includes(shown(entry)))) {
      // One side's new word may have been joined to the other's new clue.
      if (!base.some(({ word }) => word === written.word))
        expect(visible.map((entry) => entry?.word)).toContain(written.word);
      const isOwnClue =
        base.some(({ word }) => word === written.word) || !base.some(({ clue }) => clue === written.clue);
      if (written.clue && isOwnClue) expect(visible.map((entry) => entry?.clue)).toContain(written.clue);
    }
    expect(mergeWords(base, mine, base)).toEqual({ words: mine, conflicts: [] });
    expect(mergeWords(base, base, theirs).words.map(shown).sort()).toEqual(theirs.map(shown).sort());
  };
  fc.assert(fc.property(words, words, words, losesNothing), { numRuns: 3000 });
});
