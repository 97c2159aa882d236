import { shareOf } from "../../base/sample.ts";
import { excerpt } from "../../base/text.ts";
import type { Candidate } from "../../words/entries.ts";
import { wordsIn } from "../interpret/shape.ts";
import { separatorFor } from "../tabulate/separator.ts";
import type { Doubt } from "./doubts.ts";

const USUAL_SEPARATORS = ["tab", "colon", "dash", "equals", "pipe", "semicolon"].map(separatorFor);
/** A list of hyphenated words or of names may look so too, but seldom with hardly an exception. */
const NEARLY_ALL = 0.85;

/** In a list that was read a line at a time: a separator on too few lines to count, or one too faint to trust. */
export function attachedClueDoubt(odd: Candidate[], words: string[]): Doubt | undefined {
  for (const { word } of odd) {
    const separator = USUAL_SEPARATORS.find(({ pattern }) => word.search(pattern) > 0);
    if (separator) return doubtAbout(word, separator.id);
  }

  const hyphenated = words.filter((word) => /^[^-]+-[^-]+$/.test(word));
  if (hyphenated[0] && hyphenated.length >= Math.max(3, words.length * NEARLY_ALL))
    return doubtAbout(hyphenated[0], "hyphen");

  // Phrases often begin with the same little word, and a list of terms never does.
  const spaced = words.filter((word) => word.includes(" "));
  const firsts = words.map((word) => wordsIn(word)[0] ?? "");
  const areTerms =
    new Set(firsts).size >= firsts.length * NEARLY_ALL && shareOf(firsts, ({ length }) => length > 2) >= NEARLY_ALL;
  return spaced[0] && areTerms && spaced.length >= Math.max(4, words.length * NEARLY_ALL)
    ? doubtAbout(spaced[0], "space")
    : undefined;
}

function doubtAbout(line: string, separator: string): Doubt {
  const [word = ""] = line.split(separatorFor(separator).pattern, 1);
  return { code: "separator", example: excerpt(line), other: excerpt(word), options: { separator } };
}
