import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readAnyWordFile } from "../../../core/reader/read-any.ts";
import { workbook } from "../../support/workbook.ts";

const read = (bytes) => readAnyWordFile(bytes, {}, {});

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
  await expect(read(zipSync({ "word/document.xml": strToU8("<w/>") }))).rejects.toThrow(/Word document/);
  await expect(read(workbook([["cat"]]).slice(0, 100))).rejects.toThrow(/damaged workbook/);
});
