import { commonest, sampleOf, shareOf } from "../../base/sample.ts";
import { KNOWN_SEPARATORS, type KnownSeparator, type Separator, separatorFor } from "./separator.ts";

export interface Finding {
  separator: Separator;
  /** The share of lines that have it. */
  share: number;
  score: number;
}

const SAMPLE_LINES = 60;
const SAMPLE_LENGTH = 400;

/** A line counts less for a mark that comes after another, since clues hold commas and dashes too. */
const LATER_WEIGHT = 0.8;
/** And for a comma or a semicolon with a space after it, which is how prose has them. */
const PROSE_WEIGHT = 0.75;
/** And for a space, a hyphen or a bracket, which many lines have anyway. */
const FAINT_WEIGHT = 0.72;
const FAINT = ["script", "space", "gap", "hyphen", "brackets", "grammar"];
/** Just enough to beat the commas before it in `be,ber,bad;to ask`, and to leave a doubt. */
const ONCE_WEIGHT = 1.3;
/** No word holds a tab, so tabs win unless they are strays. */
const TAB_WEIGHT = 2;

/** A run of symbols between two pieces of text. Marks that belong inside words and phrases do not start one. */
const OTHER_SYMBOLS =
  /[\p{L}\p{M}\p{N}.)\]](?: ?(--+>?|->|[/\\~=>:|*#@%^$§→⇒•][-/\\~=<>:|*#@%^$§]{0,9}) ?|(_)| ([·+↔⇔≈]|<[-=]?>|<-|<=) )[\p{L}\p{N}("[]/u;

/** The separators that enough of these lines have, the likeliest first. */
export function findSeparators(lines: readonly string[]): Finding[] {
  const sample = sampleOf(lines, SAMPLE_LINES).map(outsideQuotes);
  const shareWith = (pattern: RegExp): number => shareOf(sample, (line) => pattern.test(line));
  const found = [...KNOWN_SEPARATORS, ...commonestSymbols(sample)]
    .map((separator) => ({ separator, share: shareWith(separator.pattern) }))
    .filter(
      ({ separator, separator: { needed, sign }, share }) =>
        share >= needed || isHyphenOnMostLines(separator, share, sample) || (sign && shareWith(sign[0]) >= sign[1]),
    )
    .filter((finding) => finding.share > 0 && !isPunctuation(finding, sample));

  const firstPlaces = sample.map((line) => {
    // A remark in brackets often comes between a word and the real separator.
    const rivals = found.filter(({ separator }) => separator.id !== "brackets");
    return Math.min(...rivals.map(({ separator }) => line.search(separator.pattern)).filter((place) => place >= 0));
  });
  const scoreOf = (separator: Separator): number =>
    (sample.reduce((sum, line, at) => sum + weightOn(line, separator, firstPlaces[at] ?? 0), 0) / sample.length) *
    (dividesEveryLine(separator, sample) ? ONCE_WEIGHT : 1);
  return found.map((finding) => ({ ...finding, score: scoreOf(finding.separator) })).sort((a, b) => b.score - a.score);
}

/** A few words in a row may have a hyphen, but a whole list of them is more likely pairs. */
function isHyphenOnMostLines({ id }: Separator, share: number, lines: string[]): boolean {
  return id === "hyphen" && share >= 0.8 && lines.length >= 10;
}

/** Half the sayings in a list have a comma. Between words and clues, it would be on nearly every line. */
function isPunctuation({ separator, share }: Omit<Finding, "score">, lines: string[]): boolean {
  if (!separator.joinsWords || share >= 0.9) return false;
  const parts = lines.map((line) => line.split(separator.pattern)).filter(({ length }) => length > 1);
  return shareOf(parts, ([first = "", second = ""]) => first.includes(" ") && second.startsWith(" ")) > 0.6;
}

/** As a table's own mark does. A program may write the header one cell longer. */
function dividesEveryLine({ id, pattern, delimiter }: Separator, lines: string[]): boolean {
  if (!["semicolon", "pipe", "dash"].includes(id) || lines.length <= 2) return false;
  const widths = lines.map((line) => line.split(pattern).length);
  const usual = commonest(widths) ?? 0;
  return usual > 2 && delimiter
    ? shareOf(widths, (width) => width === usual) >= 0.9
    : widths.every((width) => width === 2);
}

function weightOn(line: string, separator: Separator, firstPlace: number): number {
  const place = line.search(separator.pattern);
  if (place < 0) return 0;
  if (separator.id === "tab") return TAB_WEIGHT;
  const isProse = separator.joinsWords && line[place + 1] === " " && line[place - 1] !== " ";
  const isFaint = FAINT.includes(separator.id) || separator.isInWords;
  const isLater = place > firstPlace + 1;
  return (isProse ? PROSE_WEIGHT : isFaint ? FAINT_WEIGHT : 1) * (isLater ? LATER_WEIGHT : 1);
}

function outsideQuotes(line: string): string {
  return line
    .slice(0, SAMPLE_LENGTH)
    .trim()
    .replace(/"[^"]*"|<[a-z/][^<>]*>|&#?\w+;|\[sound:[^[\]]*\]|https?:\/\/[^\s,;|]*/g, "x");
}

function commonestSymbols(lines: string[]): KnownSeparator[] {
  const symbols = commonest(lines.flatMap((line) => OTHER_SYMBOLS.exec(line)?.slice(1).join("") ?? []));
  if (!symbols || /^(?::|=|\|+)$/.test(symbols)) return [];
  const isInWords = /^[_/]$/.test(symbols) && !lines.some((line) => line.includes(` ${symbols} `));
  return [{ ...separatorFor(symbols), needed: 0.51, isInWords: isInWords || undefined }];
}
