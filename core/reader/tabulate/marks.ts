import type { Line } from "./lines.ts";

const BULLET = String.raw`[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪●○■□☐‣·・►➢➤✓\uf0a7\uf0b7]\s*|o\t`;
const LETTERING = String.raw`\(?[a-z]\)\s+`;
/** In the digits of any script. A digit after the dot would make it a fraction. */
const NUMBERING = String.raw`[(（]?\p{Nd}{1,6}(?:[.)、．）](?:\s+|(?=[\p{L}*]))| ?[-–:] )|[①-⑳]\s*`;
const LIST_MARK = new RegExp(String.raw`^\s*(?:${BULLET}|${LETTERING}|${NUMBERING})(?=\S)`, "u");

/** Marks that may as well be the start of a word, as in `7 up` and `e. coli`, unless the whole list has them. */
const COUNTING_MARKS: [mark: RegExp, countIn: (mark: string) => number][] = [
  [/^\s*\d{1,6}(?: +|-)(?=\p{L})/u, (mark) => Number.parseInt(mark, 10)],
  [/^\s*[a-zA-Z][.)]\s+(?=\p{L})/u, (mark) => mark.trim().charCodeAt(0)],
];
const SAMPLE_LINES = 50;

/** Drops bullets and numbering, and says whether there were any. */
export function dropListMarks(lines: Line[]): boolean {
  const sample = lines.slice(0, SAMPLE_LINES);
  const marks = [COUNTING_MARKS.find(([mark, countIn]) => countsUp(sample, mark, countIn))?.[0] ?? LIST_MARK];
  if (haveUnspacedBullets(sample)) marks.push(/^[-*](?!\*)/);

  for (const line of lines) {
    for (const mark of marks) {
      const [found] = mark.exec(line.text) ?? [];
      if (found) Object.assign(line, { text: line.text.slice(found.length), isMarked: true });
    }
  }
  return lines.some(({ isMarked }) => isMarked);
}

/** Only if every line but a title has one, and some of them are too long for endings such as `-ing` and `-ness`. */
function haveUnspacedBullets([, ...lines]: Line[]): boolean {
  return (
    lines.length > 1 &&
    lines.every(({ text }) => /^[-*]\p{L}/u.test(text)) &&
    lines.some(({ text }) => text.trim().length > 5)
  );
}

function countsUp(lines: Line[], mark: RegExp, countIn: (mark: string) => number): boolean {
  const values = lines.map(({ text }) => countIn(mark.exec(text)?.[0] ?? ""));
  const steps = values.filter((value, at) => value === Number(values[at - 1]) + 1).length;
  // A crossword's numbers come in any order, but are on every line.
  const areOnAll = values.length >= 5 && values.every((value) => value > 0);
  return areOnAll || (steps >= 2 && steps * 2 >= values.length);
}

/** Drops the semicolon that Quizlet can put after every card. */
export function dropClosingMarks(lines: Line[]): void {
  if (lines.length < 2 || !lines.every(({ text }, at) => text.endsWith(";") || at === lines.length - 1)) return;
  for (const line of lines) line.text = line.text.replace(/;$/, "");
}

/** A line that has at least this many indented below it heads a list. With fewer, it may be a word above its meanings. */
const LEAST_INDENTED = 4;

export function markOutdented(lines: Line[]): void {
  const isIndented = (line?: Line): boolean => line?.text.startsWith(" ") ?? false;
  const heads = lines.filter((line, at) => !isIndented(line) && isIndented(lines[at + 1]));
  const indented = heads.length > 0 ? lines.filter(isIndented).length : 0;
  const others = lines.length - indented - heads.length;
  if (others <= 1 && indented >= heads.length * LEAST_INDENTED) for (const line of heads) line.standsOut = true;
}

/** A CSV file that was opened as one column and saved again has each whole line in quotes: `"cat,a pet"`. */
export function dropWholeLineQuotes(lines: Line[]): void {
  const inner = (text: string): string => text.slice(1, -1).replaceAll('""', '"');
  const isWrapped = ({ text }: Line): boolean =>
    text.startsWith('"') &&
    text.endsWith('"') &&
    !text.slice(1, -1).replaceAll('""', "").includes('"') &&
    /[,;]\S/.test(text);
  if (lines.length > 1 && lines.every(isWrapped)) for (const line of lines) line.text = inner(line.text);
}
