export interface Separator {
  /** As the `separator` option takes it. */
  id: string;
  /** For the report, in English. */
  name: string;
  pattern: RegExp;
  /** Set for the one-character separators of CSV, whose cells may be quoted. */
  delimiter?: string;
  /** It may as well stand between one word and the next. */
  joinsWords?: true;
  /** It may as well be part of a word, so choosing it is a doubt. */
  isInWords?: true;
}

export interface KnownSeparator extends Separator {
  /** The share of lines that must have it. Marks that are common inside phrases need more. */
  needed: number;
  /** A form of it that phrases seldom have, with the share of lines that is enough then. */
  sign?: [form: RegExp, needed: number];
}

/** A letter that is not Latin, nor one of the three that phonetic spelling takes from Greek. */
const OTHER = String.raw`[^\P{L}\p{sc=Latin}\p{sc=Common}βθχ]`;
const AFTER_LATIN = String.raw`\s(?=\S{0,12}${OTHER})(?<=^\p{sc=Latin}(?:(?!${OTHER}).){1,120})`;
const BEFORE_LATIN = String.raw`\s(?=[(\[]?\p{sc=Latin})(?<=^${OTHER}\P{sc=Latin}{1,120})`;

const NEVER = 2;

/** Every pattern here takes time in step with its line: what looks back or ahead has a bound. */
const SEPARATORS = {
  tab: { name: "tabs", pattern: /\t/, delimiter: "\t", needed: 0 },
  pipe: { name: '"|"', pattern: /\|(?!\|)(?<!\|\|)/, delimiter: "|", needed: 0 },
  equals: { name: '"="', pattern: /(?<![=:<])=(?![=>])/, needed: 0 },
  semicolon: { name: "semicolons", pattern: /;/, delimiter: ";", joinsWords: true, needed: 0.33 },
  "wide-semicolon": { name: "semicolons", pattern: /[；؛]/, joinsWords: true, needed: 0.33 },
  comma: { name: "commas", pattern: /,/, delimiter: ",", joinsWords: true, needed: 0.5, sign: [/,\p{L}/u, 0.2] },
  "wide-comma": { name: "commas", pattern: /[，、،]/, joinsWords: true, needed: 0.5 },
  dash: {
    name: "dashes",
    pattern: /\s[-–—]\s|(?<=\S)[-–]\s|\s–|—/,
    needed: 0.5,
    sign: [/\s[-–—]\s[\p{Ll}\p{Lo}]/u, 0.15],
  },
  colon: { name: "colons", pattern: /(?<!:)[:：](?![:=]|\/\/|$)/, needed: 0.5, sign: [/[:：] ?[\p{Ll}\p{Lo}]/u, 0.15] },
  dots: { name: "dots", pattern: /(?<![.…])(?:\.{3,}|…+)(?![.…]|$)/, needed: 0.7 },
  gap: { name: "wide gaps", pattern: /(?<=\S)(?: {2,}|\u3000+)(?=\S)/, needed: 0.7 },
  script: { name: "a change of script", pattern: new RegExp(`${AFTER_LATIN}|${BEFORE_LATIN}`, "u"), needed: 0.7 },
  brackets: {
    name: "brackets",
    pattern: /(?: \(| ?（)(?=[^()（）]*[)）]\s*$)|[)）]\s*$/,
    needed: NEVER,
    sign: [/(?: \(|（)[^()（）]*[)）]$/, 0.7],
  },
  grammar: { name: "a part of speech", pattern: / (?=\((?:n|v|adj|adv|prep|noun|verb)\.?\) \p{L})/u, needed: 0.7 },
  hyphen: {
    name: "hyphens",
    pattern: /-(?<=^[^-]{1,80}-)/,
    isInWords: true,
    needed: NEVER,
    // Before a phrase, or between two scripts.
    sign: [new RegExp(String.raw`-\p{L}{1,40} \p{L}|[a-z]-${OTHER}|${OTHER}-[a-z]`, "u"), 0.6],
  },
  space: {
    name: "the first space",
    pattern: / (?<=^\S{1,80} )/,
    needed: NEVER,
    // A count, a part of speech or a pronunciation.
    sign: [/^\S+ +(?:\d+(?:$| )|\(?(?:n|v|vt|vi|adj|adv|prep|conj)\.\)? ?\p{L}|[[/]\S+[\]/] )/u, 0.7],
  },
} satisfies Record<string, Omit<KnownSeparator, "id">>;

export const KNOWN_SEPARATORS: KnownSeparator[] = Object.entries(SEPARATORS).map(([id, rest]) => ({ id, ...rest }));

/** By its id, or else as the text itself. */
export function separatorFor(id: string): Separator {
  const known = KNOWN_SEPARATORS.find((separator) => separator.id === id || separator.delimiter === id);
  if (known) return known;
  const pattern = new RegExp(id.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return { id, name: `"${id}"`, pattern, delimiter: id.length === 1 && id !== '"' ? id : undefined };
}
