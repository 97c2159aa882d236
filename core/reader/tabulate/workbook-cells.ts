import { walkXml } from "../decode/xml.ts";
import type { Parts } from "../decode/zip.ts";

export type CellText = (cell: { type: string; style: number; value: string }) => string;

const DAY = 86_400_000;
/** Excel's built-in formats for dates. */
const DATE_FORMATS = ["14", "15", "16", "17", "22"];

/** Gives the means to turn what a sheet stores into what it shows. */
export function cellTextIn(parts: Parts): CellText {
  const strings = sharedStrings(parts("xl/sharedStrings.xml"));
  const isDate = dateStyles(parts("xl/styles.xml"));
  const countsFrom1904 = /date1904="(?:1|true)"/.test(parts("xl/workbook.xml") ?? "");
  const dayZero = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);

  return ({ type, style, value }) => {
    if (type === "s") return strings[Number(value)] ?? "";
    // A spreadsheet takes the words "true" and "false" for its own.
    if (type === "b") return value === "1" ? "true" : "false";
    if (type !== "n") return unescaped(value);
    const date = isDate[style] ? new Date(dayZero + Number(value) * DAY).toJSON() : null;
    // Excel shows 15 digits, and stores 0.3 with more.
    return date?.slice(0, 10) ?? String(Number(Number(value).toPrecision(15)));
  };
}

function sharedStrings(xml?: string): string[] {
  const strings: string[] = [];
  let text = "";
  if (!xml) return strings;
  walkXml(xml, {
    text(part, path) {
      // <rPh> holds the reading that Japanese Excel keeps above a word.
      if (path.at(-1) === "t" && path.at(-2) !== "rPh") text += part;
    },
    close(name) {
      if (name !== "si") return;
      strings.push(unescaped(text));
      text = "";
    },
  });
  return strings;
}

/** For each cell style, whether it shows a number as a date. */
function dateStyles(xml?: string): boolean[] {
  const formats = new Set<string | undefined>(DATE_FORMATS);
  const styles: boolean[] = [];
  if (!xml) return styles;
  walkXml(xml, {
    open(name, attribute, path) {
      if (name === "numFmt" && showsDate(attribute("formatCode"))) formats.add(attribute("numFmtId"));
      if (name === "xf" && path.at(-2) === "cellXfs") styles.push(formats.has(attribute("numFmtId")));
    },
  });
  return styles;
}

function showsDate(formatCode = ""): boolean {
  return /[dy]/i.test(formatCode.replace(/"[^"]*"|\[[^[\]]*\]|\\./g, ""));
}

/** Excel writes a control character as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
