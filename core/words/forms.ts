import { tidy } from "../base/text.ts";
import { hasLetter } from "../languages/letters.ts";

// The ways to write an entry that has a slash or brackets.

/** The little words that stand before a noun or a verb in a list. */
export const ARTICLE =
  /^(?:the|an?|to|he|she|el|la|los|las|una?|le|les|une|il|elle|lo|uno|der|die|das|eine?|er|sie|o|os|as|um|uma|de|het|en|ett)$/i;

/** What follows a slash as an ending, and how the word then reads. With no rule, its spelling cannot be known. */
const ENDINGS: [written: RegExp, joined?: string][] = [
  [/^(\p{L}{2,})os?\/-?(as?|os)$/u, "$1$2"],
  [/^(\p{L}{2,}o[rl]|un)\/-?(a)$/u, "$1$2"],
  [/^(\p{L}{2,})és\/-?a$/u, "$1esa"],
  [/^(\p{L}{2,})(?:án|és|ón|or)\/-?(ana|esa|ona|ora)$/u, "$1$2"],
  [/^(\p{Lu}\p{L}+(?:er|nd|nt|ist))\/-?(in|innen)$/u, "$1$2"],
  [/^(\p{L}+(?:[ilrdtéu]|[au]in|un|[ao]is)|un)\/-?(e)$/u, "$1$2"],
  [/^\p{L}{3,}\/(?:-\p{L}+|[aeos]|[aeo]s|[rn]|[nlstv]e|ère|euse|t?rice|essa)$|^\p{Lu}\p{L}+\/in(?:nen)?$/u],
];
/** `simpático(a)` is `simpático/a`. Other brackets hold what is simply added, as in `ami(e)`. */
const BRACKETED_ENDING = /(\p{L}{2}(?:os?|or))\((as?)\)/gu;
/** German lists mark where a verb parts: `ein/laden`. */
const PARTING_VERB =
  /^(ab|an|auf|aus|bei|ein|fern|her|hin|los|mit|nach|statt|teil|um|vor|weg|zu|zurück|zusammen)\/(\p{L}{3,}n)$/u;

/** The readings of one word of an entry, with null for one that cannot be known. Undefined if its slash divides the whole entry. */
function readingsOf(part: string): (string | null)[] | undefined {
  if (!part.includes("/") || PARTING_VERB.test(part)) return [part.replace(PARTING_VERB, "$1$2")];
  const [stem = "", ...endings] = part.split("/");

  const joined = endings.map((ending) => {
    const [written, way] = ENDINGS.find(([pattern]) => pattern.test(`${stem}/${ending}`)) ?? [];
    if (written) return way ? `${stem}/${ending}`.replace(written, way) : null;
    return ARTICLE.test(stem) && ARTICLE.test(ending) ? ending : undefined;
  });
  return joined.every((form) => form !== undefined) ? [stem, ...joined] : undefined;
}

/** `colour/color` is two words, `amigo/a` one with two endings, and `el/la amigo/a` pairs them off. */
export function alternativesIn(word: string): string[] {
  const alternatives = word
    .replace(BRACKETED_ENDING, "$1/$2")
    .split(" / ")
    .flatMap((side) => {
      const parts = side.split(" ").map(readingsOf);
      if (!parts.every((readings) => readings !== undefined)) return side.split("/");
      return Array.from({ length: Math.max(...parts.map(({ length }) => length)) }, (_, at) =>
        parts.map((readings) => readings[at < readings.length ? at : 0]),
      ).flatMap((words) => (words.includes(null) ? [] : words.join(" ")));
    });
  return alternatives.map((one) => one.trim()).filter(hasLetter);
}

/** Each way to write an entry: any alternative, with or without what is in brackets, a half-space as a space. */
export function formsOf(word: string): string[] {
  const forms = [...alternativesIn(word), word.trim()].flatMap((form) => [
    form,
    tidy(form.replace(/\([^()]*\)/g, "")),
    form.replaceAll("\u200c", " "),
  ]);
  return [...new Set(forms.filter(hasLetter))];
}
