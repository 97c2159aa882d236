import { excerpt } from "../../base/text.ts";
import type { Skipped } from "../../words/entries.ts";

export interface Line {
  number: number;
  text: string;
  /** Blank, a comment or a rule. It still counts inside a quoted cell. */
  isNoise: boolean;
  isMarked?: boolean;
  standsOut?: boolean;
}

/** What a file says about itself in Anki's `#name:value` lines or Excel's `sep=` line. */
export interface Directives {
  separator?: string;
  html?: boolean;
  columnNames?: string;
  ignoredColumns: number[];
}

/** Blank rows, comments, and the code fence that comes along when a list is copied from a chat. */
const NOISE = /^[\s,;\u200b]*$|^\s*(?:#(?![,;\t])|\/\/ |```)/;
const DIRECTIVE = /^#([a-z ]{1,20}):(.+)$|^"?(sep)=(.)"?[\s,;]*$/i;

export function splitLines(text: string): Line[] {
  const lines = text.split(/\r\n|[\r\n\u0085\u2028\u2029]/).map((text, index): Line => {
    return { number: index + 1, text, isNoise: NOISE.test(text), isMarked: false, standsOut: false };
  });
  for (const line of lines) {
    if (!isRule(line.text)) continue;
    line.isNoise = true;
    const above = lines[line.number - 2];
    if (above) above.standsOut = true;
  }
  return lines;
}

/** A line of dashes or the like, as below a heading or a Markdown table's first row. */
export function isRule(text: string): boolean {
  return !/[^\s|+:=*_-]/.test(text) && /--|==|-:? ?\||\*\*\*|___/.test(text);
}

/** Reads the directives at the top, and blanks their lines. */
export function takeDirectives(lines: Line[]): Directives {
  const directives: Directives = { ignoredColumns: [] };
  for (const line of lines) {
    const [name, value] = (DIRECTIVE.exec(line.text) ?? []).slice(1).filter(Boolean);
    if (name && value) {
      apply(name.toLowerCase(), value, directives);
      Object.assign(line, { text: "", isNoise: true });
    } else if (!line.isNoise) break;
  }
  return directives;
}

function apply(name: string, value: string, directives: Directives): void {
  const setting = value.trim().toLowerCase();
  if (name === "sep" || name === "separator") directives.separator = setting || value.charAt(0);
  else if (name === "html") directives.html = setting === "true";
  else if (name === "columns") directives.columnNames = value;
  else if (name.endsWith(" column")) directives.ignoredColumns.push(Number(setting) - 1);
}

/** Comments pass in silence, but `#hashtag` may have been meant as a word. */
export function wordlikeComments(lines: Line[]): Skipped[] {
  return lines
    .filter(({ text, isNoise }) => isNoise && /^\s*#\p{L}/u.test(text))
    .map(({ number, text }) => ({ line: number, text: excerpt(text), fault: "comment" }));
}
