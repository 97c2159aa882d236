import { isNoise, type Line } from "./lines.ts";

const LIST_MARK =
  /^\s*(?:[-*+–—]\s+(?:\[[ x]\]\s+)?|[•◦▪●○‣·]\s*|o\t|\(?[a-z]\)\s+|\(?\d{1,6}[.)](?:\s+|(?=\p{L})))(?=\S)/u;
const BARE_NUMBER = /^\s*\d{1,6} +(?=\p{L})/u;

/** Drops what only decorates a list: bullets, numbering, Markdown's bold, a semicolon after every line. */
export function dropListMarks(lines: Line[]): boolean {
  const filled = lines.filter(({ text }) => !isNoise(text));
  const mark = areCounting(filled) ? BARE_NUMBER : LIST_MARK;
  const areClosed = filled.length > 1 && filled.slice(0, -1).every(({ text }) => text.endsWith(";"));

  let wereMarked = false;
  for (const line of filled) {
    const unmarked = line.text.replace(mark, "");
    wereMarked ||= unmarked !== line.text;
    line.text = unmarked.includes("**") ? unmarked.replace(/\*\*([^*]+)\*\*/g, "$1") : unmarked;
    if (areClosed) line.text = line.text.replace(/;$/, "");
  }
  return wereMarked;
}

/** A number with no dot is numbering only when the lines count up, unlike `7 up` and `101 dalmatians`. */
function areCounting(lines: Line[]): boolean {
  const numbers = lines.slice(0, 50).map(({ text }) => Number(BARE_NUMBER.exec(text)?.[0]));
  const steps = numbers.filter((number, at) => number === Number(numbers[at - 1]) + 1).length;
  return steps >= 2 && steps * 2 >= numbers.length;
}
