export interface Line {
  number: number;
  text: string;
}

/** What a file says about itself in Anki's `#name:value` lines or Excel's `sep=` line. */
export interface Directives {
  separator?: string;
  html?: boolean;
  columnNames?: string;
  /** Columns, from 0, that hold Anki's own bookkeeping. */
  ignoredColumns: number[];
}

const NAMED_SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " }),
);
const NOISE = /^[\s,;\u200b]*$|^\s*(?:#(?![,;\t])|```)/;

export function splitLines(text: string): { lines: Line[]; directives: Directives } {
  const lines = text.split(/\r\n|[\r\n\u0085\u2028\u2029]/).map((text, index) => ({ number: index + 1, text }));
  const directives: Directives = { ignoredColumns: [] };
  for (const line of lines) {
    if (!readDirective(line.text, directives) && !isNoise(line.text)) break;
    line.text = "";
  }
  return { lines, directives };
}

function readDirective(text: string, directives: Directives): boolean {
  const [, name = "", value = ""] = /^#([a-z ]+):(.+)$/i.exec(text) ?? /^"?(sep)=(.)"?[\s,;]*$/i.exec(text) ?? [];
  const key = name.toLowerCase();
  const setting = value.trim().toLowerCase();
  if (key === "sep" || key === "separator") directives.separator = NAMED_SEPARATORS.get(setting) ?? value[0];
  else if (key === "html") directives.html = setting === "true";
  else if (key === "columns") directives.columnNames = value;
  else if (key.endsWith(" column")) directives.ignoredColumns.push(Number(setting) - 1);
  return key !== "";
}

/** Blank rows, comments, and the code fence that comes along when a list is copied from a chat. */
export function isNoise(text: string): boolean {
  return NOISE.test(text);
}
