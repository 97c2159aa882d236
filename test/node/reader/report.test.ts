import { describe, expect, test } from "vitest";
import { readWordFile } from "../../../core/reader/read.ts";
import { inWords } from "../../../core/reader/report/report.ts";
import { entriesIn, read } from "../../support/reading.ts";

describe("overrides", () => {
  test.each([
    [{ split: "lines" }, "ice cream", "ice cream"],
    [{ split: "lines" }, "yes, sir\nno, sir", "yes, sir / no, sir"],
    [{ split: "spaces" }, "cat dog\nowl", "cat / dog / owl"],
    [{ split: "cells" }, "cat,dog\nowl,fox", "cat / dog / owl / fox"],
    [{ column: 2 }, "cat,Katze\ndog,Hund", "Katze=cat / Hund=dog"],
    [{ column: 2, clueColumn: 0 }, "cat,Katze\ndog,Hund", "Katze / Hund"],
    [{ clueColumn: 3 }, "go,went,gone\nsee,saw,seen", "go=gone / see=seen"],
    [{ column: 2 }, "dog - chien\ncat - chat", "chien=dog / chat=cat"],
    [{ separator: "space" }, "cat a pet\ndog it barks", "cat=a pet / dog=it barks"],
    [{ separator: "+" }, "cat+a, pet\ndog+it, barks", "cat=a, pet / dog=it, barks"],
    [{ split: "cards" }, "cat\nchat\ndog\nchien", "cat=chat / dog=chien"],
    [{ split: "pairs" }, "cat,chat,dog,chien", "cat=chat / dog=chien"],
    [{ titleRow: true }, "pets\ncat\ndog", "cat / dog"],
    [{ titleRow: false }, "Week 3\ncat\ndog", "Week 3 / cat / dog"],
    [{ skipLines: "1,3" }, "cat\ndog\nowl", "dog"],
    [{ emojiColumn: 0 }, "word,clue,emoji\ncat,a pet,🐱", "cat=a pet"],
    [{ header: true }, "Tier,Laut\ncat,meow", "cat=meow"],
    [{ header: false }, "word,clue\ncat,meow", "word=clue / cat=meow"],
    [{ header: false }, "Week 3 words\ncat\ndog", "Week 3 words / cat / dog"],
  ])("%j on %j", (options, file, expected) => {
    expect(entriesIn(file, options)).toBe(expected);
  });

  test("a column that is not there is refused", () => {
    expect(() => read("cat,a pet", { column: 3 })).toThrow("There is no column 3: the file has 2 columns.");
    expect(read("cat,dog\nowl,hen", { split: "cells", column: 2 }).entries).toHaveLength(4);
  });

  test("the terminal game splits plain files at spaces, and keeps clues", () => {
    expect(entriesIn("cat dog\nowl", {}, { plainSplit: "spaces" })).toBe("cat / dog / owl");
    expect(entriesIn("cat\ta pet\nowl", {}, { plainSplit: "spaces" })).toBe("cat=a pet / owl");
  });
});

test("the report says how the file was read, and names every skipped line", () => {
  const file = `Week 3\nword;clue\nLava;\n\nlava;hot rock\n12345;a number\n${"a".repeat(81)};long\n;no word`;
  const { entries, report } = read(file);
  expect(entries).toEqual([{ word: "Lava", clue: "hot rock" }]);
  expect(inWords(report).readAs).toMatch(
    /text.*semicolons.*words in column 1 and clues in column 2.*"word, clue".*header/,
  );
  expect(report.duplicates).toBe(1);
  expect(inWords(report).skipped.map(({ line, reason }) => `${line}: ${reason}`)).toEqual([
    "1: it is a title or a heading",
    "6: it has no letters",
    "7: the word is longer than 80 characters or 240 bytes",
    "8: there is no word",
  ]);
});

test.each([
  ["%PDF-1.7\n1 0 obj", "unreadable_file", /a PDF/],
  ["PK\x03\x04....word/document.xml", "unreadable_file", /Word document/],
  ["PK\x03\x04....xl/workbook.xml", "unreadable_file", /Excel workbook.*CSV/],
  ["\x89PNG\r\n", "unreadable_file", /picture/],
  ['<?xml version="1.0"?><words/>', "unreadable_file", /XML/],
  ["<words>\n<w>cat</w>\n<w>dog</w>\n</words>", "unreadable_file", /XML/],
  ["{\\rtf1 cat}", "unreadable_file", /RTF/],
  ['["cat", "dog"', "unreadable_file", /broken JSON/],
  ["words = ['cat', 'dog']", "unreadable_file", /program code/],
  ["\n\n", "no_words", /empty/],
  ["word,clue\n", "no_words", /header/],
  ["123\n456", "no_words", /line 1 \("123"\): it has no letters/],
  ['[{"size":3}]', "no_words", /no "word" field/],
])("%j is refused as %s", async (file, code, message) => {
  await expect(readWordFile(Buffer.from(file, "latin1"))).rejects.toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test("a header names the language, and the report owns up to unused columns", () => {
  const { alphabet, report } = read("Deutsch;English;Plural\nHund;dog;Hunde\nMaus;mouse;Mäuse");
  expect(alphabet.language).toBe("de");
  expect(inWords(report).readAs).toContain("leaving out 1 other column");
});

test("a comment that may be a word is reported, and others are not", () => {
  expect(read("cat\n# pets\n#hashtag").report.skipped).toEqual([{ line: 3, text: "#hashtag", fault: "comment" }]);
});
