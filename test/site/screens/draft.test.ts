import { expect, test } from "vitest";
import { contentsOfText } from "../../../core/reader/read.ts";
import { inherited, withText } from "../../../site/screens/create/draft/carry-over.ts";
import {
  draftOf,
  EMPTY_DRAFT,
  newSource,
  SAVED,
  TYPED,
  withFile,
  withoutFile,
  withSource,
} from "../../../site/screens/create/draft/draft.ts";
import { previewOf } from "../../../site/screens/create/draft/preview.ts";
import { savedContents } from "../../../site/screens/create/draft/reading.ts";
import { rebased, withAnswer } from "../../../site/screens/create/draft/rebase.ts";
import { withRowChange } from "../../../site/screens/create/draft/rows.ts";

const bytesOf = (text) => new TextEncoder().encode(text);
const saved = (text) => ({
  title: "Pets",
  language: "en",
  revision: text,
  words: text.split(" ").map((entry) => ({ word: entry.split("=")[0], clue: entry.split("=")[1] ?? null })),
});

/** What the editor does, without its screen. A file's id is its text. */
function editorOf(list?) {
  let draft = list ? draftOf(saved(list)) : EMPTY_DRAFT;
  function preview() {
    const reads = draft.sources.map(({ id, name, words, options }) => {
      const text = id === TYPED ? draft.text : id;
      const result =
        id === TYPED || name
          ? contentsOfText(bytesOf(text), options)
          : savedContents(words ?? draft.base.words, options);
      return { result, isCurrent: true };
    });
    return previewOf(draft, reads, { defaultTitle: "", hints: [] });
  }
  return {
    words: () =>
      preview()
        .words.map(({ word, clue }) => (clue ? `${word}=${clue}` : word))
        .join(" "),
    hiddenWords: () => preview().sheets.flatMap(({ isReplaced, rows }) => (isReplaced ? rows : [])),
    conflicts: () => draft.conflicts,
    type(...texts) {
      for (const text of texts) draft = withText(draft, text, false);
    },
    typeOverAll(text) {
      draft = withText(draft, text, true);
    },
    change(word, change) {
      const { source, rows, contents } = preview().sheets.findLast(({ rows }) => rows.some((row) => row.word === word));
      draft = withSource(draft, source.id, (old) =>
        withRowChange(
          old,
          rows.find((row) => row.word === word),
          change,
          contents,
        ),
      );
    },
    swap(id) {
      draft = withSource(draft, id, () => ({ options: { column: 2, clueColumn: 1 } }));
    },
    async choose(text) {
      const replaced = preview().sheets.filter(({ source, rows }) => source.id !== TYPED && rows.length > 0);
      draft = withFile(
        draft,
        newSource(text, { ...(await inherited(bytesOf(text), replaced, draft)), name: "file" }),
        true,
      );
    },
    remove(text) {
      draft = withoutFile(draft, text);
    },
    theySave(list) {
      draft = rebased(draft, preview(), saved(list));
    },
    answer(keep) {
      draft = withAnswer(draft, preview(), draft.conflicts[0], keep);
    },
  };
}

const clue = (text) => ({ role: "clue", text });

test("a clue stays with its word when another is typed in front of it", () => {
  const editor = editorOf();
  editor.type("cat\ndog");
  editor.change("cat", clue("purrs"));
  editor.type("ocat\ndog", "oxcat\ndog", "ox\ncat\ndog");
  expect(editor.words()).toBe("ox cat=purrs dog");
});

test("and goes to no other word when its own is deleted or typed over", () => {
  for (const steps of [
    ["dog\nca", "dog\nc", "dog\n", "dog\nc", "dog\nco", "dog\ncow"],
    ["dog\nc", "dog\nco", "dog\ncow"],
  ]) {
    const editor = editorOf();
    editor.type("dog\ncat");
    editor.change("cat", clue("purrs"));
    editor.type(...steps);
    expect(editor.words()).toBe("dog cow");
  }
});

test("Undo after a stray key over everything brings the clues back", () => {
  const editor = editorOf();
  editor.type("cat\ndog");
  editor.change("cat", clue("purrs"));
  editor.typeOverAll("c");
  editor.type("cat\ndog");
  expect(editor.words()).toBe("cat=purrs dog");
});

test("a clue that was typed in its row swaps like the others", () => {
  const editor = editorOf();
  editor.type("cat");
  editor.change("cat", clue("gato"));
  editor.type("cat\ncow: vaca\nowl: búho");
  editor.swap(TYPED);
  expect(editor.words()).toBe("gato=cat vaca=cow búho=owl");
});

test("a file's next version keeps its swap, its corrections and its removals", async () => {
  const [editor, file] = [editorOf(), "cat,gato\ndog,pero\ncow,vaca"];
  await editor.choose(file);
  editor.swap(file);
  editor.change("pero", { role: "word", text: "perro" });
  editor.change("vaca", "remove");
  await editor.choose(`${file}\nowl,búho`);
  expect(editor.words()).toBe("gato=cat perro=dog búho=owl");
});

test("a clue typed before a merge outlasts a file, another merge and the file's removal", async () => {
  const [editor, file] = [editorOf("cat=purrs dog=barks"), "cat,purrs\ndog,barks\ncow,moos"];
  editor.change("dog", clue("woof"));
  editor.theySave("cat=purrs dog=barks owl");
  await editor.choose(file);
  editor.theySave("cat=purrs dog=barks owl hen");
  expect(editor.words()).toBe("hen cat=purrs dog=woof cow=moos");
  editor.remove(file);
  expect(editor.words()).toBe("cat=purrs dog=woof owl hen");
});

test("beside a file, their words follow their later saves", async () => {
  const editor = editorOf("cat");
  await editor.choose("cow\nhen");
  editor.theySave("cat elefant rude");
  editor.theySave("cat elephant");
  expect(editor.words()).toBe("elephant cow hen");
});

test("a second file leaves their words on show, since they will be saved", async () => {
  const editor = editorOf("cat");
  await editor.choose("cow\nhen");
  editor.theySave("cat owl");
  await editor.choose("pig\nram");
  expect([editor.words(), editor.hiddenWords()]).toEqual(["owl pig ram", []]);
});

test("their version can be chosen after a file has replaced the words", async () => {
  const editor = editorOf("cat=purrs dog");
  editor.change("cat", clue("mine"));
  editor.theySave("cat=theirs dog");
  await editor.choose("cat,file\nowl,hoots");
  editor.answer("theirs");
  expect(editor.words()).toBe("cat=theirs owl=hoots");
});

test("their changes follow my swap", () => {
  const editor = editorOf("cat=gato dog=perro");
  editor.swap(SAVED);
  editor.theySave("cat=gato dog=perrito cow=vaca");
  expect([editor.words(), editor.conflicts()]).toEqual(["gato=cat perrito=dog vaca=cow", []]);
});

test("two saves of one entry leave one question, about the later", () => {
  const editor = editorOf("cat=purrs dog");
  editor.change("cat", clue("mine"));
  editor.theySave("cat=first dog");
  editor.theySave("cat=second dog");
  expect(editor.conflicts()).toEqual([
    { mine: { word: "cat", clue: "mine" }, theirs: { word: "cat", clue: "second" } },
  ]);
});
