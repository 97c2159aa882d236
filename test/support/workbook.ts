import { strToU8, zipSync } from "fflate";

export const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** The smallest .xlsx file that holds these rows, from row `firstRow` on. */
export function workbook(rows, firstRow = 1, extraParts = {}) {
  const cell = (value, address) =>
    typeof value === "number"
      ? `<c r="${address}"><v>${value}</v></c>`
      : `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const sheet = rows.map((cells, index) => {
    const row = firstRow + index;
    return `<row r="${row}">${cells.map((value, column) => cell(value, `${"ABCDEFGH"[column]}${row}`)).join("")}</row>`;
  });
  return zipSync({
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="${RELATIONS}"><sheets><sheet name="Words" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="a" Type="${RELATIONS}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    "xl/worksheets/sheet1.xml": strToU8(`<worksheet><sheetData>${sheet.join("")}</sheetData></worksheet>`),
    ...extraParts,
  });
}
