import { readdirSync, readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readAnyWordFile } from "../../../core/reader/read-any.ts";
import { shown } from "../../support/reading.ts";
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

test.each(readdirSync("test/fixtures/programs").filter((name) => /\.(?:docx|md)$/.test(name)))("%s", async (name) => {
  const reading = await read(made(name));
  expect(shown(reading)).toBe("otter=🦦 swims & dives / water lily=floats, and flowers / héron=🐦 wades (m.)");
  expect(reading).toMatchObject({ title: "River life", report: { doubts: [] } });
});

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
  const { report } = await read(
    document(paragraph("Pets"), table(["cat", "purrs"], ["dog", "barks"]), paragraph("Bonus: owl")),
  );
  expect(report.doubts).toMatchObject([{ code: "other_parts", example: "Bonus: owl" }]);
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
