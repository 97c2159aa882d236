import { COLOUR_CODES } from "../../base/text.ts";
import { refuseForeignText } from "../decode/foreign.ts";
import type { ReadOptions } from "../options.ts";
import { jsonIn, jsonTable } from "./json.ts";
import { isKvtml, kvtmlTable } from "./kvtml.ts";
import { splitLines } from "./lines.ts";
import type { Table } from "./table.ts";
import { textTable } from "./text.ts";

/** The second stage, for every format that is text. */
export function tabulate(text: string, options: ReadOptions): Table {
  if (isKvtml(text)) return kvtmlTable(text);
  refuseForeignText(text);
  const isPlain = options.split === "lines" || options.split === "spaces" || options.separator;
  const json = isPlain ? undefined : jsonIn(text);
  return json ? jsonTable(json) : textTable(splitLines(text.replace(COLOUR_CODES, "")), options);
}
