export interface Separator {
  name: string;
  pattern: RegExp;
  /** Set for the one-character separators of CSV, whose cells may be quoted. */
  delimiter?: string;
  /** Whether it may as well stand between one word and the next. */
  joinsWords?: true;
}

interface Option extends Separator {
  /** The share of lines that must have it. Marks that are common inside phrases need more. */
  needed: number;
  /** What must be on those lines, where the separator alone would prove too little. */
  sign?: RegExp;
}

const SAMPLE_LINES = 60;
const SAMPLE_LENGTH = 400;

const COMMAS: Separator = { name: "commas", pattern: /,/, delimiter: ",", joinsWords: true };
const DASHES: Separator = { name: "dashes", pattern: /\s[-–—]\s|(?<=\S)-\s|—/ };
const COLONS: Separator = { name: "colons", pattern: /(?<!:)[:：](?![:=]|$)/ };

const OPTIONS: Option[] = [
  { name: "tabs", pattern: /\t/, delimiter: "\t", needed: 0 },
  { name: "semicolons", pattern: /;/, delimiter: ";", joinsWords: true, needed: 0.33 },
  { ...COMMAS, needed: 0.5 },
  { ...COMMAS, needed: 0.2, sign: /,(?=\p{L})/u },
  { name: '"|"', pattern: /\|(?!\|)(?<!\|\|)/, delimiter: "|", needed: 0 },
  { ...DASHES, needed: 0.5 },
  { ...DASHES, needed: 0.2, sign: /\s[-–—]\s\p{Ll}/u },
  { ...COLONS, needed: 0.5 },
  { ...COLONS, needed: 0.2, sign: /: ?\p{Ll}/u },
  { name: '"="', pattern: /(?<![=:<])=(?![=>])/, needed: 0 },
  { name: "wide commas", pattern: /[，、،]/, joinsWords: true, needed: 0.5 },
  { name: "dots", pattern: /(?<![.…])(?:\.{3,}|…+)(?![.…]|$)/, needed: 0.7 },
  { name: "hyphens", pattern: /(?<=^[^-]{1,80})-/, needed: 0.6, sign: /-(?=\p{L}+ \p{L})/u },
  { name: "brackets", pattern: / \((?=[^()]*\)\s*$)|\)\s*$/, needed: 0.7, sign: /(?<=^[^\t,;:=|]*) \([^()]*\)$/ },
  { name: "wide gaps", pattern: /(?<=\S) {2,}(?=\S)/, needed: 0.7 },
];

/** A run of symbols between two pieces of text. Marks that belong inside words and phrases do not start one. */
const OTHER_SYMBOLS = /[\p{L}\p{M}\p{N}.)\]] ?(--+>?|->|[/\\~=>:|*#@%^$§→⇒•·][-/\\~=<>:|*#@%^$§]*) ?[\p{L}\p{N}("[]/u;

export function literalSeparator(text: string): Separator {
  const known = OPTIONS.find(({ delimiter }) => delimiter === text);
  const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return known ?? { name: `"${text}"`, pattern, delimiter: text.length === 1 ? text : undefined };
}

/** The separator that the most lines have. Between near equals, the one that tends to come first: clues hold commas too. */
export function findSeparator(lines: readonly string[]): Separator | undefined {
  const step = Math.ceil(lines.length / SAMPLE_LINES);
  const sample = lines.filter((_, index) => index % step === 0).map(outsideQuotes);

  const other = commonestSymbols(sample);
  const options = other ? [...OPTIONS, { ...literalSeparator(other), needed: 0.51 }] : OPTIONS;
  const found = options
    .map((option) => {
      const places = sample.map((line) => line.search(option.sign ?? option.pattern));
      return { option, places, count: places.filter((place) => place >= 0).length };
    })
    .filter(({ option, count }) => count > 0 && count >= option.needed * sample.length);

  const most = Math.max(...found.map(({ count }) => count));
  // No word holds a tab, so tabs win unless they are strays.
  const tabs = found.find(({ option, count }) => option.delimiter === "\t" && count * 2 >= most);
  if (tabs) return tabs.option;

  const rivals = found.filter(({ count }) => count > most * 0.9 || (count === most - 1 && count > 1));
  const isFirst = (place: number, line: number): boolean =>
    place >= 0 && rivals.every(({ places }) => (places[line] ?? -1) < 0 || (places[line] ?? 0) >= place);
  const ranked = rivals.map(({ option, places }) => ({ option, firsts: places.filter(isFirst).length }));
  return ranked.sort((a, b) => b.firsts - a.firsts)[0]?.option;
}

function outsideQuotes(line: string): string {
  return line
    .slice(0, SAMPLE_LENGTH)
    .trim()
    .replace(/"[^"]*"|<[^<>]*>|&#?\w+;|\[sound:[^\]]*\]/g, "x");
}

function commonestSymbols(lines: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const line of lines) {
    const symbols = OTHER_SYMBOLS.exec(line)?.[1];
    if (symbols) counts.set(symbols, (counts.get(symbols) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
