import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../../core/contract/refusal.ts";
import { previewOf, readWordFile } from "../../../core/reader/read.ts";
import { inWords } from "../../../core/reader/report.ts";

const read = (file, options?, defaults?) => readWordFile(Buffer.from(file), options, defaults);
/** Entries as `word=clue`, joined by " / ". */
const entriesIn = (file, options?, defaults?) =>
  read(file, options, defaults)
    .entries.map(({ word, clue }) => (clue ? `${word}=${clue}` : word))
    .join(" / ");

describe("forms", () => {
  test.each([
    ["one entry a line", "cat\nice cream", "cat / ice cream"],
    ["CRLF and no final newline", "cat\r\ndog", "cat / dog"],
    ["CR", "cat\rdog\r", "cat / dog"],
    ["noise", "\ufeff# pets\n\n  cat\u00a0\n,,\n\u200b\nice\u00a0 cream\n", "cat / ice cream"],
    ["marks inside words", "wi-fi\nl'eau\nISO9000\nSt. Louis\nR&B", "wi-fi / l'eau / ISO9000 / St. Louis / R&B"],
    ["spaces on one line", "MIGHTY crimes FLIGHT\n", "MIGHTY / crimes / FLIGHT"],
    [
      "spaces on long lines",
      "ant bee cow dog eel\nfox gnu hen owl pig",
      "ant / bee / cow / dog / eel / fox / gnu / hen / owl / pig",
    ],
    [
      "long sayings",
      "a stitch in time saves nine\nthe early bird gets the worm",
      "a stitch in time saves nine / the early bird gets the worm",
    ],
    [
      "a phrase with a comma",
      "good day\nhello, world\nthank you\nsee you",
      "good day / hello, world / thank you / see you",
    ],
    ["commas on one line", "cat, dog, ice cream", "cat / dog / ice cream"],
    ["two words and a comma", "cat, dog", "cat / dog"],
    ["semicolons on one line", "cat;dog;owl;", "cat / dog / owl"],
    ["tabs on one line", "cat\tdog\towl", "cat / dog / owl"],
    ["wide commas", "猫、犬、鳥", "猫 / 犬 / 鳥"],
    [
      "commas on a few lines",
      "cat, dog, owl,\nfox, hen, pig,\nant, bee, cow\nelk",
      "cat / dog / owl / fox / hen / pig / ant / bee / cow / elk",
    ],
    [
      "a run that holds a column's name",
      "cat, word, owl, term\nfox, hen, pig, elk",
      "cat / word / owl / term / fox / hen / pig / elk",
    ],
    ["a comma after every word", "cat,\ndog,\nowl", "cat / dog / owl"],
    ["quoted words", '"cat"\n"ice cream"', "cat / ice cream"],
    ["one word and its clue", "cat,a pet", "cat=a pet"],
    ["one word and a clue with commas", "cat: small, furry, proud", "cat=small, furry, proud"],
    ["a missing clue", "cat: a pet\ndog\nowl", "cat=a pet / dog / owl"],
    ["a missing first clue", "cat\ndog,it barks\nowl,it hoots", "cat / dog=it barks / owl=it hoots"],
    ["commas in clues", "cat - small, furry\ndog - loud, loyal", "cat=small, furry / dog=loud, loyal"],
    ["the separator in a clue", "noon: 12:00: midday\nowl: a bird", "noon=12:00: midday / owl=a bird"],
    ["an unquoted comma in a clue", "cat,a small, furry pet\ndog,it barks", "cat=a small, furry pet / dog=it barks"],
    [
      "commas in words",
      "go, walk;gehen\nsee;sehen\nsay;sagen\neat;essen",
      "go, walk=gehen / see=sehen / say=sagen / eat=essen",
    ],
    ["numbers as clues", "seven,7\neight,8", "seven=7 / eight=8"],
    ["quotes", 'cat,"a ""pet"", furry"\n"ice, dry",cold', 'cat=a "pet", furry / ice, dry=cold'],
    ["a space before a quote", 'cat, "small, furry"\ndog, "loud"', "cat=small, furry / dog=loud"],
    ["a line end in quotes", 'cat,"a\npet"\ndog,barks', "cat=a pet / dog=barks"],
    ["a stray quote", 'cat,"a pet\ndog,barks\nowl,"hoots"', 'cat="a pet / dog=barks / owl=hoots'],
    ["two stray quotes", 'ruler,12" long\ndog,barks\nnail,2" long', 'ruler=12" long / dog=barks / nail=2" long'],
    ["a quotation as a clue", 'cat\t"meow" it says\ndog\tbarks', 'cat="meow" it says / dog=barks'],
    ["sep=", "sep=;\ncat, tom;a pet\ndog, pup;barks", "cat, tom=a pet / dog, pup=barks"],
    ["a header", "Word,Clue\ncat,a pet", "cat=a pet"],
    ["a reversed header", "HINT;TERM\na pet;cat", "cat=a pet"],
    ["a header in another language", "Définition;Mot\nun animal;chat", "chat=un animal"],
    ["a header of languages", "Deutsch;English;Plural\nHund;dog;Hunde", "Hund=dog"],
    ["a header over one column", "Words\ncat\ndog", "cat / dog"],
    ["a header with no clues", "word,category\ncat,pets\nowl,birds", "cat / owl"],
    ["a list of languages", "English\nFrench\nGerman", "English / French / German"],
    ["an entry that is a column's name", "word,a unit of language\ncat,a pet", "word=a unit of language / cat=a pet"],
    ["a title above a header", "Animals\n\nword,clue\ncat,a pet", "cat=a pet"],
    ["details above a header", "Class:,5b\nDate:,today\nword,clue\ncat,a pet", "cat=a pet"],
    ["a title above pairs", "Farm animals\n\ncow,it moos\nhen,it clucks", "cow=it moos / hen=it clucks"],
    ["a title above a list", "Week 3 spelling words\ncat\ndog", "cat / dog"],
    ["a title apart from single words", "Farm animals\n\ncow\nhen\npig", "cow / hen / pig"],
    ["a title above a run", "Spelling words:\ncat dog owl", "cat / dog / owl"],
    ["an id column", "1,cat,a pet\n2,dog,it barks", "cat=a pet / dog=it barks"],
    ["named id and extra columns", "#,level,word,notes,clue\n1,A1,cat,x,a pet", "cat=a pet"],
    [
      "extra columns",
      "cat,a small pet,noun\ndog,it barks,noun\nowl,a night bird,noun",
      "cat=a small pet / dog=it barks / owl=a night bird",
    ],
    ["a column a category", "Animals,Fruits,Colors\ncat,fig,red\nowl,,sky blue", "cat / fig / red / owl / sky blue"],
    ["categories in capitals", "PETS;FRUIT;COLORS\nCAT;FIG;RED\nDOG;LIME;TAN", "CAT / FIG / RED / DOG / LIME / TAN"],
    [
      "categories under a title",
      "My game\n\nPets,Fruit,Colors\ncat,fig,red\ndog,lime,tan",
      "cat / fig / red / dog / lime / tan",
    ],
    ["numbers and bullets", "1. cat\n2) dog\n- owl\n• fox\n* hen\n6.pig", "cat / dog / owl / fox / hen / pig"],
    ["numbers with clues", "1.\tcat - a pet\n2.\tdog - it barks", "cat=a pet / dog=it barks"],
    ["bare numbers", "1 cat\n2 dog\n3 owl", "cat / dog / owl"],
    ["a number in a name", "7 up\ncola\ntea", "7 up / cola / tea"],
    ["a Markdown table", "| Word | Clue |\n|---|---|\n| cat | a pet |", "cat=a pet"],
    [
      "Anki",
      "#separator:tab\n#html:true\n#deck column:1\nPets\t<b>cat</b>\ta&nbsp;pet<br>caf&eacute;[sound:a.mp3]",
      "cat=a pet café",
    ],
    ["Anki with no directives", "cat\t<div>a pet</div>\ndog\tit barks", "cat=a pet / dog=it barks"],
    [
      "a clue that only looks like HTML",
      "cat\t<img src=x> & <b>so</b>\ndog\t1 < 2",
      "cat=<img src=x> & <b>so</b> / dog=1 < 2",
    ],
    ["JSON strings", '["cat", "ice cream"]', "cat / ice cream"],
    ["JSON objects", '[{"Term":"cat","definition":"a pet","id":1},{"word":"dog","hint":null}]', "cat=a pet / dog"],
    ["JSON groups", '{"pets":["cat"],"birds":[{"word":"owl","hint":"hoots"}]}', "cat / owl=hoots"],
    ["JSON nested groups", '{"sets":[{"name":"pets","words":["cat"]}]}', "cat"],
    ["JSON in a code fence", '```json\n// pets\n["cat"]\n```\n', "cat"],
    ["unknown names in capitals", "Tier,Laut\ncat,meow\ndog,woof", "cat=meow / dog=woof"],
    ["a title with a colon", "Week 3: Animals\ncat\ndog", "cat / dog"],
    ["Quizlet cards on one line", "cat,a pet;dog,it barks;owl,a bird", "cat=a pet / dog=it barks / owl=a bird"],
    ["Quizlet cards with chosen marks", "cat##a pet@@dog##it barks@@", "cat=a pet / dog=it barks"],
    ["a semicolon after every card", "cat\ta pet;\ndog\tit barks", "cat=a pet / dog=it barks"],
    ["a heading above a run", "Animals\ncat, dog, owl, fox", "cat / dog / owl / fox"],
    [
      "labels before runs",
      "Pets: cat, dog, rat, fish\nFruit: fig, lime, pear, star fruit",
      "cat / dog / rat / fish / fig / lime / pear / star fruit",
    ],
    [
      "a repeating first column",
      "pet,cat\npet,dog\nfruit,fig\nfruit,lime",
      "cat=pet / dog=pet / fig=fruit / lime=fruit",
    ],
    [
      "a bare hyphen before clues",
      "cat-a small pet\ndog-it barks\nowl-hoots",
      "cat=a small pet / dog=it barks / owl=hoots",
    ],
    ["hyphenated words", "x-ray\nwi-fi\nmother-in-law", "x-ray / wi-fi / mother-in-law"],
    ["clues in brackets", "cat (a pet)\ndog (it barks)", "cat=a pet / dog=it barks"],
    ["titles with colons", "Up\nCars: The Race\nFrozen", "Up / Cars: The Race / Frozen"],
    ["a few clues", "cat,a pet\ndog\nowl\nfox", "cat=a pet / dog / owl / fox"],
    [
      "a language as a category",
      "Math,English,Science\nsum,noun,atom\nangle,verb,cell",
      "sum / noun / atom / angle / verb / cell",
    ],
    ["a spelling list", "answer\nbecause\ncould", "answer / because / could"],
    ["numbers that do not count up", "3 pigs\n101 dogs\n7 seas", "3 pigs / 101 dogs / 7 seas"],
    ["Markdown", "- [ ] **cat**: a pet\nb) **dog**: barks", "cat=a pet / dog=barks"],
    ["single quotes", "'cat', 'dog', 'owl'", "cat / dog / owl"],
    ["headings between words", "Name: _____\nPets:\ncat\n\n[Fruit]\nfig\nlime\npear", "cat / fig / lime / pear"],
    ["a repeated header", "Word,Clue\ncat,a pet\nWord,Clue\ndog,barks", "cat=a pet / dog=barks"],
    ["database names", "word_id,word_text,hint_text\n1,cat,a pet", "cat=a pet"],
    ["a numbered word column", "Word #,Vocabulary,Meaning\n1,cat,a pet", "cat=a pet"],
    ["language tags", "es,en\ngato,cat\nperro,dog", "gato=cat / perro=dog"],
    ["names above numbers", "Land,Size,Dish\nPeru,4,Ceviche\nItaly,5,Pizza", "Peru=Ceviche / Italy=Pizza"],
    ["JSON keyed by word", '{"cat":{"hint":"a pet","level":1},"dog":{"hint":"barks"}}', "cat=a pet / dog=barks"],
    ["JSON keyed by number", '{"1":"cat","2":"dog","3":"owl"}', "cat / dog / owl"],
    ["JSON with clues apart", '{"words":["cat","dog"],"hints":["a pet","barks"]}', "cat=a pet / dog=barks"],
    ["JSON Lines", '{"word":"cat","hints":["a pet"]}\n{"word":"dog"}\n', "cat=a pet / dog"],
    ["JSON pairs", '[["cat","a pet"],["dog","barks"]]', "cat=a pet / dog=barks"],
    ["a JSON glossary", '{"cat":"a pet","dog":"barks"}', "cat=a pet / dog=barks"],
    ["control characters", "\x1b[31mcat\x1b[0m\ndo\x07g\u202e\0", "cat / dog"],
  ])("%s", (_, file, expected) => {
    expect(entriesIn(file)).toBe(expected);
  });

  test.each(["\t", ",", ";", ": ", " - ", " – ", " = ", "=", " | ", " -> ", " => ", "::", "/////", " / ", "    "])(
    "a clue after %j",
    (separator) => {
      const file = `cat${separator}a pet\nwi-fi${separator}radio for data\nice cream${separator}cold food\nowl`;
      expect(entriesIn(file)).toBe("cat=a pet / wi-fi=radio for data / ice cream=cold food / owl");
    },
  );
});

describe("encodings", () => {
  const utf16be = (text) => Buffer.from(text, "utf16le").swap16();
  test.each(["cœur\nété", "ёж\nмир", "猫\n犬\n鳥\n", "מים"])("UTF-16 of %j, with and without a mark", (text) => {
    const expected = text.trim().replaceAll("\n", " / ");
    for (const marked of [text, `\ufeff${text}`]) {
      expect(entriesIn(Buffer.from(marked, "utf16le"))).toBe(expected);
      expect(entriesIn(utf16be(marked))).toBe(expected);
    }
  });

  test("Windows-1252", () => {
    expect(entriesIn(Buffer.from("c\x9cur\n\xe9t\xe9\nl\x92eau", "latin1"))).toBe("cœur / été / l’eau");
  });

  test("one damaged byte costs one line of UTF-8", () => {
    const { entries, report } = read(Buffer.concat([Buffer.from("été\nmère\nca"), Buffer.from([0xe9])]));
    expect(entries.map(({ word }) => word)).toEqual(["été", "mère"]);
    expect(report.skipped).toMatchObject([{ line: 3, fault: "damaged" }]);
  });

  test("another code page is refused, and read once it is named", () => {
    const file = Buffer.from([0xea, 0xee, 0xf8, 0xea, 0xe0]);
    expect(() => read(file)).toThrow(/regional encoding.*windows-1251/);
    expect(entriesIn(file, { encoding: "windows-1251" })).toBe("кошка");
    expect(() => read(file, { encoding: "klingon" })).toThrow(/not a known encoding/);
  });
});

describe("overrides", () => {
  test.each([
    [{ split: "lines" }, "ice cream", "ice cream"],
    [{ split: "lines" }, "yes, sir\nno, sir", "yes, sir / no, sir"],
    [{ split: "spaces" }, "cat dog\nowl", "cat / dog / owl"],
    [{ split: "cells" }, "cat,dog\nowl,fox", "cat / dog / owl / fox"],
    [{ column: 2 }, "cat,Katze\ndog,Hund", "Katze=cat / Hund=dog"],
    [{ column: 2, clueColumn: 0 }, "cat,Katze\ndog,Hund", "Katze / Hund"],
    [{ clueColumn: 3 }, "go,went,gone\nsee,saw,seen", "go=gone / see=seen"],
    [{ header: true }, "Tier,Laut\ncat,meow", "cat=meow"],
    [{ header: false }, "word,clue\ncat,meow", "word=clue / cat=meow"],
    [{ header: false }, "Week 3 words\ncat\ndog", "Week 3 words / cat / dog"],
  ])("%j on %j", (options, file, expected) => {
    expect(entriesIn(file, options)).toBe(expected);
  });

  test("a column that is not there is refused", () => {
    expect(() => read("cat,a pet", { column: 3 })).toThrow("There is no column 3: the file has 2 columns.");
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
    /UTF-8.*semicolons.*words in column 1 and clues in column 2.*"word, clue".*header/,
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
  ["\xbf\xf3\xb3w\nkot", "unreadable_file", /regional encoding/],
  ["\n\n", "no_words", /empty/],
  ["word,clue\n", "no_words", /header/],
  ["123\n456", "no_words", /line 1 \("123"\): it has no letters/],
  ['[{"size":3}]', "no_words", /no "word" field/],
])("%j is refused as %s", (file, code, message) => {
  expect(() => read(Buffer.from(file, "latin1"))).toThrow(
    expect.objectContaining({ code, message: expect.stringMatching(message) }),
  );
});

test("a header names the language, and the report owns up to unused columns", () => {
  const { alphabet, report } = read("Deutsch;English;Plural\nHund;dog;Hunde\nMaus;mouse;Mäuse");
  expect(alphabet.language).toBe("de");
  expect(inWords(report).readAs).toContain("leaving out 1 other column");
});

describe("properties", () => {
  const pieces = [
    "cat",
    "word",
    "clue",
    "é",
    "ж",
    " ",
    "\n",
    "\r",
    "\t",
    ",",
    ";",
    '"',
    "#",
    "1.",
    " - ",
    ":",
    "[",
    "{",
    "<b>",
    "sep=",
    "#separator:",
    "&#x110000;",
    "\\",
    "|",
  ];
  const messyText = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => Buffer.from(parts.join("")));
  const anyFile = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    messyText,
    fc.json().map((json) => Buffer.from(json)),
  );

  function attempt(bytes) {
    try {
      return readWordFile(bytes);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
      expect(["no_words", "unreadable_file", "too_large"]).toContain(error.code);
    }
  }

  test("any bytes give entries or a coded refusal", () => {
    fc.assert(
      fc.property(anyFile, (bytes) => attempt(bytes)?.entries.length !== 0),
      { numRuns: 3000 },
    );
  });

  test("an export reads back the same", () => {
    const text = fc.string({ unit: "binary", maxLength: 12 });
    const list = fc.array(fc.record({ word: text, clue: text })).map((words) => Buffer.from(JSON.stringify(words)));
    const readsBack = (bytes) => {
      const reading = attempt(bytes);
      fc.pre(reading !== undefined);
      const { report: _, ...exported } = previewOf(reading);
      expect(previewOf(read(JSON.stringify(exported)))).toMatchObject({
        ...exported,
        report: { duplicates: 0, skipped: [] },
      });
    };
    fc.assert(fc.property(fc.oneof(list, messyText), readsBack), { numRuns: 1000 });
  });
});
