import { expect, test } from "vitest";
import { contentsOfText } from "../../../core/reader/read.ts";
import {
  digestOf,
  draftOf,
  keptRows,
  rebased,
  swapped,
  withAnswer,
  withImport,
  withRow,
} from "../../../site/screens/create/draft/draft.ts";

const saved = (text, title = "Pets") => ({
  title,
  language: "en",
  revision: text + title,
  words: text.split(" ").map((entry) => ({ word: entry.split("=")[0], clue: entry.split("=")[1] ?? null })),
});
const editing = (text) => draftOf(saved(text));
const shown = (draft) =>
  keptRows(draft)
    .map(({ word, clue }) => (clue ? `${word}=${clue}` : word))
    .join(" ");
const file = (text) => contentsOfText({ text }, {});

test("added words go last, and one that she has keeps its clue unless it brings another", () => {
  const draft = withImport(editing("cat=purrs dog=barks"), file("Week 4\nowl,hoots\nCat,\ndog,woof"), false);
  expect([shown(draft), draft.title, draft.language]).toEqual(["cat=purrs dog=woof owl=hoots", "Pets", "en"]);
});

test("a file in their place brings its title and languages, and the old words can be put back", () => {
  const draft = withImport(editing("cat=purrs dog"), file("Week 4\nGerman,French\nEule,hibou\ncat,"), true);
  expect(shown(draft)).toBe("Eule=hibou cat=purrs");
  expect(draft).toMatchObject({
    title: "Week 4",
    language: "de",
    clueLanguage: "fr",
    rows: { 0: { word: "dog", isRemoved: true } },
  });
  expect(withImport(editing("cat"), file("Montag\nDienstag"), true)).toMatchObject({ title: "Pets", language: "" });
});

test("a swap turns the languages too, and leaves a word with no clue", () => {
  const draft = swapped({ ...editing("cat=gato dog"), clueLanguage: "es" });
  expect([shown(draft), draft.language, draft.clueLanguage]).toEqual(["gato=cat dog", "es", "en"]);
});

test("my new spelling and their new clue are merged without a question", () => {
  const draft = rebased(withRow(editing("cat dog=barks"), 1, { word: "hound" }), saved("cat dog=woof"));
  expect([shown(draft), draft.conflicts]).toEqual(["cat hound=woof", []]);
});

test("two saves of one entry leave one question, about the later", () => {
  const mine = withRow(editing("cat=purrs dog"), 0, { clue: "mine" });
  const draft = rebased(rebased(mine, saved("cat=first dog")), saved("cat=second dog"));
  expect(draft.conflicts).toEqual([{ mine: { word: "cat", clue: "mine" }, theirs: { word: "cat", clue: "second" } }]);
  expect(shown(withAnswer(draft, draft.conflicts[0], "theirs"))).toBe("cat=second dog");
  expect(shown(withAnswer(draft, draft.conflicts[0], "mine"))).toBe("cat=mine dog");
});

test.each([
  ["Mine", "Theirs", { title: "Mine", theirTitle: "Theirs" }],
  ["Mine", "Pets", { title: "Mine", theirTitle: undefined }],
  ["Pets", "Theirs", { title: "Theirs", theirTitle: undefined }],
  ["Same", "Same", { title: "Same", theirTitle: undefined }],
])("my title %s and their %s", (title, theirs, expected) => {
  expect(rebased({ ...editing("cat"), title }, saved("cat dog", theirs))).toMatchObject(expected);
});

test("her own save that got no answer is not merged back into what she has done since", () => {
  const stored = saved("cat mole=digs vole");
  const later = { ...editing("cat"), rows: draftOf(saved("cat mole=tunnels")).rows, unconfirmed: digestOf(stored) };
  const draft = rebased(later, stored);
  expect([shown(draft), draft.conflicts, draft.base]).toEqual(["cat mole=tunnels", [], stored]);
});
