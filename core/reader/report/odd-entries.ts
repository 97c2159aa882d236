import { hasLetter } from "../../languages/letters.ts";
import type { Candidate } from "../../words/entries.ts";
import { sampleOf, shareOf } from "../../words/sample.ts";
import { excerpt } from "../../words/text.ts";
import type { Interpretation } from "../interpret/interpret.ts";
import { caseOf, scriptOf, usual, wordCount, wordsIn } from "../interpret/shape.ts";
import { separatorFor } from "../tabulate/separator.ts";
import type { Doubt } from "./doubts.ts";

const SAMPLE_SIZE = 200;
const EXAMPLES = 3;
/** More lines than this are no strays, and would make too long an address. */
const MOST_LINES_OFFERED = 200;

/** What a word seldom holds: a separator, markup, an address, a blank to fill in, or UTF-8 that was read as Western. */
const STRAY_MARK = /[\t|=;<>{}\\@_]|: |:\/\/| [-–—] |^[-*#"]|Ã[\x80-¿]|Ð[°-¿]|â€/;
const USUAL_SEPARATORS = ["tab", "colon", "dash", "equals", "pipe", "semicolon"].map(separatorFor);

/** Entries that are unlike their neighbours may be notes, headings, or a word that still has its clue attached. */
export function oddEntryDoubts({ candidates, grid, layout }: Interpretation): Doubt[] {
  const sample = sampleOf(candidates, SAMPLE_SIZE);
  const words = sample.map(({ word }) => word).filter(hasLetter);
  // With so few, nothing is usual.
  const usually = <Trait>(traitOf: (word: string) => Trait): Trait | undefined =>
    words.length < 4 ? undefined : usual(words, traitOf, words.length < 10 ? 0.75 : 0.9);
  const [script, letterCase, areShort] = [usually(scriptOf), usually(caseOf), usually((word) => wordCount(word) <= 2)];
  const haveClues = shareOf(sample, ({ clue }) => clue) >= 0.65;
  const marked = shareOf(sampleOf(grid.rows, SAMPLE_SIZE), ({ isMarked }) => isMarked);
  const startsGroup = (at: number): boolean =>
    at === 0 || (candidates[at]?.line ?? 0) > (candidates[at - 1]?.line ?? 0) + 1;
  const groups = candidates.slice(0, SAMPLE_SIZE).filter((_, at) => startsGroup(at)).length;
  const hasFewGroups = layout !== "cards" && groups > 1 && groups < sample.length * 0.4;

  function isOdd({ word, clue }: Candidate, at: number): boolean {
    if (STRAY_MARK.test(word) || (script !== undefined && scriptOf(word) !== script)) return true;
    // Numbered lines among plain ones are headings, and so are plain ones among numbered.
    if (words.length > 3 && (grid.rows[at]?.isMarked ? marked < 0.35 : marked > 0.65)) return true;
    if (clue) return false;
    if (areShort && wordCount(word) >= 5) return true;
    const hasOtherCase = (): boolean => letterCase !== undefined && caseOf(word) !== letterCase;
    const headsGroup = hasFewGroups && startsGroup(at) && !startsGroup(at + 1);
    if (!haveClues) return headsGroup && hasOtherCase();
    // Among words with clues, one without is a word only if it looks like them.
    return (
      headsGroup ||
      hasOtherCase() ||
      (areShort ? wordCount(word) > 2 : (grid.rows[at]?.cells.length ?? 0) === 1 && words.length > 3)
    );
  }

  const odd = candidates.filter((candidate, at) => isOdd(candidate, at) && hasLetter(candidate.word));
  const attached = layout === "lines" ? attachedClueDoubt(odd, words) : undefined;
  if (attached || odd.length === 0) return attached ? [attached] : [];

  const lines = new Set(odd.map(({ line }) => line));
  const canBeSkipped =
    lines.size <= MOST_LINES_OFFERED &&
    odd.length < candidates.length &&
    candidates.filter(({ line }) => lines.has(line)).length === odd.length;
  const examples = odd.slice(0, EXAMPLES).map(({ word }) => excerpt(word));
  return [
    { code: "odd_entries", examples, count: odd.length, options: canBeSkipped ? { skipLines: [...lines].join() } : {} },
  ];
}

/** In a list that was read a line at a time: a separator on too few lines to count, or only a space before each clue. */
function attachedClueDoubt(odd: Candidate[], words: string[]): Doubt | undefined {
  const doubtAbout = (line: string, id: string): Doubt => {
    const [word = ""] = line.split(separatorFor(id).pattern, 1);
    return { code: "separator", example: excerpt(line), other: excerpt(word), options: { separator: id } };
  };
  for (const { word } of odd.slice(0, SAMPLE_SIZE)) {
    const separator = USUAL_SEPARATORS.find(({ pattern }) => word.search(pattern) > 0);
    if (separator) return doubtAbout(word, separator.id);
  }

  const hyphenated = words.filter((word) => /^[^-]+-[^-]+$/.test(word));
  if (hyphenated[0] && hyphenated.length >= Math.max(3, words.length * 0.85))
    return doubtAbout(hyphenated[0], "hyphen");

  // Phrases often begin with the same little word, and a list of terms never does.
  const firsts = words.map((word) => wordsIn(word)[0] ?? "");
  const areTerms = new Set(firsts).size >= firsts.length * 0.85 && shareOf(firsts, ({ length }) => length > 2) >= 0.85;
  const line = words.find((word) => word.includes(" "));
  const isLikely = words.length >= 4 && areTerms && shareOf(words, (word) => word.includes(" ")) >= 0.85;
  return isLikely && line ? doubtAbout(line, "space") : undefined;
}
