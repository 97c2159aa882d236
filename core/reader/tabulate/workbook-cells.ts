import { DAY } from "../../base/time.ts";
import { walkXml } from "../decode/xml.ts";
import type { Parts } from "../decode/zip.ts";

export type CellText = (cell: { type: string; style: number; value: string }) => string;

type Shown = "date" | "time" | "percent" | undefined;

/** Excel's built-in formats that change a number's look, by their ids. */
const BUILT_IN: [ids: number[], shown: Shown][] = [
  [[9, 10], "percent"],
  [[14, 15, 16, 17, 22], "date"],
  [[18, 19, 20, 21], "time"],
];

/** Gives the means to turn what a sheet stores into text. */
export function cellTextIn(parts: Parts): CellText {
  const strings = sharedStrings(parts("xl/sharedStrings.xml"));
  const styles = stylesIn(parts("xl/styles.xml"));
  const countsFrom1904 = /date1904="(?:1|true)"/.test(parts("xl/workbook.xml") ?? "");
  const dayZero = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);

  return ({ type, style, value }) => {
    if (type === "s") return strings[Number(value)] ?? "";
    // A spreadsheet takes the words "true" and "false" for its own.
    if (type === "b") return value === "1" ? "true" : "false";
    if (type !== "n") return unescaped(value);
    const [number, shown] = [Number(value), styles[style]];
    const moment = new Date(dayZero + Math.round(number * DAY)).toJSON();
    if (shown === "date" && moment) return moment.slice(0, 10);
    if (shown === "time" && moment) return moment.slice(11, 19).replace(/:00$/, "");
    // Excel shows 15 digits, and stores 0.3 with more.
    const rounded = (exact: number): number => Number(exact.toPrecision(15));
    return shown === "percent" ? `${rounded(number * 100)}%` : `${rounded(number)}`;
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

/** How each cell style shows a number. */
function stylesIn(xml?: string): Shown[] {
  const formats = new Map(BUILT_IN.flatMap(([ids, shown]) => ids.map((id) => [id, shown])));
  const styles: Shown[] = [];
  if (!xml) return styles;
  walkXml(xml, {
    open(name, attribute, path) {
      if (name === "numFmt") formats.set(Number(attribute("numFmtId")), shownBy(attribute("formatCode")));
      if (name === "xf" && path.at(-2) === "cellXfs") styles.push(formats.get(Number(attribute("numFmtId"))));
    },
  });
  return styles;
}

function shownBy(formatCode = ""): Shown {
  const code = formatCode.replace(/"[^"]*"|\[[^[\]]*\]|\\./g, "");
  if (/[dy]/i.test(code)) return "date";
  if (/h/i.test(code)) return "time";
  return code.includes("%") ? "percent" : undefined;
}

/** Excel writes a control character as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
