import { readdirSync, readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readAnyWordFile } from "../../../core/reader/read-any.ts";
import { doubtsIn, shown } from "../../support/reading.ts";
import { RELATIONS, workbook } from "../../support/workbook.ts";

const read = readAnyWordFile;
const made = (name) => readFileSync(`test/fixtures/programs/${name}`);
const cell = (address, text) => `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`;
const sheet = (rows) => strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`);
const withSheet = (rows) => workbook([], 1, { "xl/worksheets/sheet1.xml": sheet(rows) });

const paragraph = (runs) => `<w:p><w:r>${runs.startsWith("<") ? runs : `<w:t>${runs}</w:t>`}</w:r></w:p>`;
const table = (...rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((text) => `<w:tc>${paragraph(text)}</w:tc>`).join("")}</w:tr>`).join("")}</w:tbl>`;
const document = (...blocks) =>
  zipSync({ "word/document.xml": strToU8(`<w:document><w:body>${blocks.join("")}</w:body></w:document>`) });

test.each(readdirSync("test/fixtures/programs").filter((name) => /\.(?:docx|odt|md)$/.test(name)))(
  "%s",
  async (name) => {
    const reading = await read(made(name));
    expect(shown(reading)).toBe("otter=🦦 swims & dives / water lily=floats, and flowers / héron=🐦 wades (m.)");
    expect([reading.title, doubtsIn(reading)]).toEqual(["River life", []]);
  },
);

test("LibreOffice's workbook, with numbers of each kind, a truth value and a cell that starts with #", async () => {
  const reading = await read(made("libreoffice-sheet.xlsx"));
  expect(shown(reading)).toBe(
    "otter=swims, and dives / #hashtag=12 / true=0.3 / Christmas=2026-12-25 / half=50% / noon=12:00",
  );
  expect(reading.title).toBe("River life");
});

test("a document's line breaks and tabs count, and its deleted text does not", async () => {
  const runs =
    "<w:t>cat</w:t><w:tab/><w:t>a pet</w:t><w:br/><w:t>dog</w:t><w:delText>s</w:delText><w:tab/><w:t>barks</w:t>";
  expect(shown(await read(document(paragraph(runs))))).toBe("cat=a pet / dog=barks");
});

test("tables that only lay a page out are read as its paragraphs", async () => {
  const columns = `<w:tbl><w:tr><w:tc>${paragraph("cat")}${paragraph("dog")}</w:tc><w:tc>${paragraph("owl")}</w:tc></w:tr></w:tbl>`;
  const reading = await read(document(table(["Name:", "Date:"]), columns));
  expect([shown(reading), reading.title]).toEqual(["cat / dog / owl", "My words"]);
});

test("merged cells keep their columns, and one across the table is a heading", async () => {
  const merged = (text, span) => `<w:tc><w:tcPr><w:gridSpan w:val="${span}"/></w:tcPr>${paragraph(text)}</w:tc>`;
  const rows = [
    ["Word", "Sound", "Clue"].map((text) => merged(text, 1)),
    [merged("Farm", 3)],
    [merged("cow", 2), merged("gives milk", 1)],
  ];
  const xml = `<w:tbl><w:tblGrid>${"<w:gridCol/>".repeat(3)}</w:tblGrid>${rows.map((row) => `<w:tr>${row.join("")}</w:tr>`).join("")}</w:tbl>`;
  expect(shown(await read(document(xml)))).toBe("cow=gives milk");
});

test("a line below the table is a doubt", async () => {
  const reading = await read(
    document(paragraph("Pets"), table(["cat", "purrs"], ["dog", "barks"]), paragraph("Bonus: owl")),
  );
  expect(doubtsIn(reading)).toMatchObject([{ code: "other_parts", example: "Bonus: owl" }]);
});

test("a second table is a doubt, whose answer reads it all", async () => {
  const file = document(table(["cat", "a pet"], ["owl", "a bird"]), paragraph("More:"), table(["dog", "barks"]));
  const reading = await read(file);
  expect(shown(reading)).toBe("cat=a pet / owl=a bird");
  expect(reading.report.skipped.map(({ text }) => text)).toEqual(["More:", "dog, barks"]);
  expect(shown(await read(file, reading.report.doubts[0].options))).toBe("cat=a pet / owl=a bird / dog=barks");
});

test("so is a second sheet. An empty or a hidden one is passed over", async () => {
  const names = [0, 1, 2, 3];
  const file = zipSync({
    "xl/workbook.xml": strToU8(
      `<workbook><sheets>${names.map((id) => `<sheet r:id="${id}" ${id === 1 ? 'state="hidden"' : ""}/>`).join("")}</sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships>${names.map((id) => `<Relationship Id="${id}" Type="${RELATIONS}/worksheet" Target="/xl/${id}.xml"/>`).join("")}</Relationships>`,
    ),
    ...Object.fromEntries(
      ["", "secret", "cat", "dog"].map((word, id) => [`xl/${id}.xml`, sheet(`<row>${cell("A1", word)}</row>`)]),
    ),
  });
  const reading = await read(file);
  expect(shown(reading)).toBe("cat");
  expect(shown(await read(file, reading.report.doubts[0].options))).toBe("cat / dog");
});

test("LibreOffice's own spreadsheet, with its cells as they are shown", async () => {
  expect(shown(await read(made("libreoffice-sheet.ods")))).toMatch(
    /^otter=swims, and dives \/ #hashtag=12 \/ TRUE=0.3 \/ Christmas=/,
  );
});

const odsCell = (text, more = "") => `<table:table-cell ${more}><text:p>${text}</text:p></table:table-cell>`;
const odsSheet = (name, cells, style = "") =>
  `<table:table table:name="${name}" table:style-name="${style}"><table:table-row>${cells}</table:table-row></table:table>`;
const ods = (...sheets) =>
  zipSync({
    "content.xml": strToU8(
      `<d><style:style style:name="off"><style:table-properties table:display="false"/></style:style><office:spreadsheet>${sheets.join("")}</office:spreadsheet></d>`,
    ),
    "settings.xml": strToU8('<d><config:config-item config:name="ActiveTable">Week 2</config:config-item></d>'),
  });
const xlsx = zipSync({
  "xl/workbook.xml": strToU8(
    '<workbook><workbookView activeTab="2"/><sheet name="Key" state="hidden" r:id="0"/><sheet name="Week 1" r:id="1"/><sheet name="Week 2" r:id="2"/></workbook>',
  ),
  "xl/_rels/workbook.xml.rels": strToU8(
    `<r>${[0, 1, 2].map((id) => `<Relationship Id="${id}" Target="${id}.xml"/>`).join("")}</r>`,
  ),
  ...Object.fromEntries(
    ["secret", "cat", "dog"].map((word, id) => [`xl/${id}.xml`, sheet(`<row>${cell("A1", word)}</row>`)]),
  ),
});

test.each([
  ["xlsx", xlsx],
  [
    "ods",
    ods(
      odsSheet("Key", odsCell("secret"), "off"),
      odsSheet("Week 1", odsCell("cat")),
      odsSheet("Week 2", odsCell("dog")),
    ),
  ],
])("the active sheet of an %s is read, or the one that is named or numbered", async (_, file) => {
  const readings = await Promise.all(
    [{}, { sheet: "Week 1" }, { sheet: "1" }, { allParts: true }].map((options) => read(file, options)),
  );
  expect(readings.map(shown)).toEqual(["dog", "cat", "cat", "cat / dog"]);
  expect(readings.map((reading) => doubtsIn(reading).length)).toEqual([1, 0, 0, 0]);
  await expect(read(file, { sheet: "Key" })).rejects.toThrow('The workbook has "Week 1", "Week 2".');
});

test("an OpenDocument cell that repeats costs nothing if empty, and is refused if endless; comments are no words", async () => {
  const many = 'table:number-columns-repeated="900000000"';
  const noted =
    "<table:table-cell><office:annotation><text:p>ask Kim</text:p></office:annotation><text:p>cat</text:p></table:table-cell>";
  expect(shown(await read(ods(odsSheet("S", noted + odsCell("a<text:s/>pet") + odsCell("", many)))))).toBe("cat=a pet");
  await expect(read(ods(odsSheet("S", odsCell("cat", many))))).rejects.toMatchObject({ code: "too_large" });
});

test("tables with the same header are one list, whatever their captions and the order of their columns", async () => {
  const reading = await read(
    document(
      paragraph("Pets"),
      table(["Ord", "Lyd", "Hva"], ["cat", "", "purrs"]),
      paragraph("Farm"),
      table(["Ord", "Hva", "Lyd"], ["cow", "moos", ""], ["hen", "clucks", ""]),
    ),
  );
  expect([shown(reading), doubtsIn(reading)]).toEqual(["cat=purrs / cow=moos / hen=clucks", []]);
});

test("a heading is known by its style's name, whatever language its id is in", async () => {
  const headed = (id, text) => `<w:p><w:pPr><w:pStyle w:val="${id}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const file = zipSync({
    "word/document.xml": strToU8(
      `<d>${[headed("1", "еда"), paragraph("хлеб"), headed("my", "звери"), headed("Kopie", "кот")].join("")}</d>`,
    ),
    "word/styles.xml": strToU8(
      '<s><w:style w:styleId="1"><w:name w:val="heading 1"/></w:style><w:style w:styleId="my"><w:basedOn w:val="1"/></w:style></s>',
    ),
  });
  expect(shown(await read(file))).toBe("хлеб / кот");
});

test("a table's earlier grid, which Google Docs keeps, does not widen it", async () => {
  const grid = "<w:gridCol/><w:gridCol/>";
  const across = `<w:tr><w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>${paragraph("birds")}</w:tc></w:tr>`;
  const xml = table(["cat", "purrs"], ["owl", "hoots"])
    .replace(
      "<w:tr>",
      `<w:tblGrid>${grid}<w:tblGridChange><w:tblGrid>${grid}</w:tblGrid></w:tblGridChange></w:tblGrid><w:tr>`,
    )
    .replace("</w:tr>", `</w:tr>${across}`);
  expect(shown(await read(document(xml)))).toBe("cat=purrs / owl=hoots");
});

test("columns for the pupil to fill in make the first row a header", async () => {
  const rows = [
    ["Look", "Say", "Cover", "Write"],
    ["Monday", "", "", ""],
    ["Friday", "", "", ""],
  ];
  for (const file of [document(table(...rows)), workbook(rows), Buffer.from(rows.join("\n"))])
    expect(shown(await read(file))).toBe("Monday / Friday");
});

test("a comment in a workbook is reported", async () => {
  expect((await read(workbook([["# pets"], ["cat"]]))).report.skipped).toMatchObject([{ line: 1, fault: "comment" }]);
});

test("an empty, coloured cell far away costs nothing", async () => {
  const rows = `<row r="1">${cell("A1", "cat")}</row><row r="2">${cell("A2", "dog")}</row><row r="1048576"><c r="E1048576" s="1"/></row>`;
  expect(shown(await read(withSheet(rows)))).toBe("cat / dog");
});

test.each([
  ["a column that no spreadsheet has", `<row>${cell("aaaaaa1", "cat")}</row>`],
  ["many rows that reach the last column", `<row>${cell("XFD1", "cat")}</row>`.repeat(400)],
])("%s is refused", async (_, rows) => {
  await expect(read(withSheet(rows))).rejects.toMatchObject({ code: "too_large" });
});

test("the first sheet reads like a CSV file, with the sheet's row numbers", async () => {
  const { entries, report } = await read(
    workbook([["Week 3"], ["No", "Clue", "Word"], [1, "a pet, furry", "cat"], [2, "a year", 1984]], 2),
  );
  expect(entries).toEqual([{ word: "cat", clue: "a pet, furry" }]);
  expect(report.skipped.map(({ line }) => line)).toEqual([2, 5]);
});

test("one column keeps its phrases", async () => {
  expect((await read(workbook([["ice cream"]]))).entries).toEqual([{ word: "ice cream", clue: null }]);
});

test("a workbook that would unpack too large is refused by its declared size", async () => {
  const bomb = workbook([["cat"]], 1, { "xl/sharedStrings.xml": new Uint8Array(51 * 1024 * 1024) });
  // With its packed data spoiled, unpacking it first would give another refusal.
  await expect(read(bomb.fill(0xff, 2000, 3000))).rejects.toMatchObject({ code: "too_large" });
});

test("so is one with a cell very far away", async () => {
  await expect(read(workbook([["cat"]], 900_000_000))).rejects.toMatchObject({ code: "too_large" });
});

test("other and damaged zip files are refused by name", async () => {
  await expect(read(zipSync({ "slides/1.xml": strToU8("<p/>") }))).rejects.toThrow(/zip archive/);
  await expect(read(workbook([["cat"]]).slice(0, 100))).rejects.toThrow(/damaged workbook/);
});
