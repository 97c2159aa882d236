import { commonest, sampleOf, shareOf } from "../../base/sample.ts";
import { excerpt } from "../../base/text.ts";
import { hasLetter } from "../../languages/letters.ts";
import type { Candidate } from "../../words/entries.ts";
import { endsInColon } from "../interpret/headings.ts";
import type { Interpretation } from "../interpret/interpret.ts";
import { caseOf, scriptOf, usual, WORDS_IN_A_SENTENCE, wordCount } from "../interpret/shape.ts";
import type { Row } from "../tabulate/table.ts";
import { attachedClueDoubt } from "./attached-clues.ts";
import type { Doubt } from "./doubts.ts";

const SAMPLE_SIZE = 200;
const EXAMPLES = 3;
/** More lines than this are no strays, and would make too long an address. */
const MOST_LINES_OFFERED = 200;
/** With fewer words, nothing is usual. */
const LEAST_WORDS = 4;
/** What two in three entries have is the list's way. */
const MOST = 0.65;
/** Shorter words in capitals are abbreviations. */
const LONGEST_ABBREVIATION = 4;

/** Half the phrases of a list may start with `the` or `to`, but hardly with a word this long. */
const SHORTEST_BANNER = 6;

/** What a word seldom holds: a separator, markup, an address, a blank, a part of speech, or UTF-8 that was read as Western. */
const STRAY_MARK = /[\t|=<>{}\\@_*]|: |:\/\/| [-–—] |^[-#"]|^(?:n|v|adj|adv)\.|Ã[\x80-¿]|Ð[°-¿]|â€/;

/** What a list's entries are like. Each is undefined where they vary. */
interface Norm {
  script?: number;
  letterCase?: ReturnType<typeof caseOf>;
  areShort?: boolean;
  areMarked?: boolean;
  haveClues: boolean;
  /** Most of them start with this, which is then a category or a banner, and no part of the word. */
  banner?: string;
  areMostlySmall: boolean;
  /** Blank lines part it into groups, as opposed to following every entry. */
  hasGroups: boolean;
}

/** Entries that are unlike their neighbours may be notes, headings, or a word that still has its clue attached. */
export function oddEntryDoubts(found: Interpretation): Doubt[] {
  const { candidates, grid, layout } = found;
  const words = sampleOf(candidates, SAMPLE_SIZE)
    .map(({ word }) => word)
    .filter(hasLetter);
  const norm = normOf(found, words);
  const firstWithClue = norm.haveClues ? candidates.findIndex(({ clue }) => clue) : 0;
  const odd = candidates.filter((candidate, at) => {
    const headsGroup = norm.hasGroups && startsGroup(candidates, at) && !startsGroup(candidates, at + 1);
    return (
      (at < firstWithClue || isOdd(candidate, grid.rows[at] as Row, headsGroup, norm)) && hasLetter(candidate.word)
    );
  });

  const attached = layout === "lines" ? attachedClueDoubt(odd.slice(0, SAMPLE_SIZE), words) : undefined;
  if (attached) return [attached];
  if (odd.length === 0) return [];
  const examples = odd.slice(0, EXAMPLES).map(({ word }) => excerpt(word));
  return [
    { code: "odd_entries", examples, count: odd.length, options: norm.banner ? {} : optionsToSkip(odd, candidates) },
  ];
}

function normOf({ candidates, grid, layout }: Interpretation, words: string[]): Norm {
  // In a short list, a single stray is more than a tenth.
  const usually = <Trait>(traitOf: (word: string) => Trait): Trait | undefined =>
    words.length < LEAST_WORDS ? undefined : usual(words, traitOf, words.length < 10 ? 0.75 : 0.9);
  const marked = shareOf(sampleOf(grid.rows, SAMPLE_SIZE), ({ isMarked }) => isMarked);
  const top = candidates.slice(0, SAMPLE_SIZE);
  const groups = top.filter((_, at) => startsGroup(top, at)).length;
  return {
    script: usually(scriptOf),
    letterCase: usually(caseOf),
    areShort: usually((word) => wordCount(word) <= 2),
    areMarked: words.length >= LEAST_WORDS && Math.max(marked, 1 - marked) > MOST ? marked > MOST : undefined,
    banner: bannerIn(words),
    haveClues: shareOf(sampleOf(candidates, SAMPLE_SIZE), ({ clue }) => clue) >= MOST,
    areMostlySmall: shareOf(words, (word) => caseOf(word) === "small") >= MOST,
    hasGroups: layout !== "cards" && groups > 1 && groups < top.length * 0.4,
  };
}

function bannerIn(words: string[]): string | undefined {
  const first = commonest(words.map((word) => word.slice(0, word.indexOf(" ") + 1))) ?? "";
  return words.length > 2 && first.length > SHORTEST_BANNER && shareOf(words, (word) => word.startsWith(first)) >= 0.5
    ? first
    : undefined;
}

function startsGroup(candidates: Candidate[], at: number): boolean {
  return at === 0 || (candidates[at]?.line ?? 0) > (candidates[at - 1]?.line ?? 0) + 1;
}

function isOdd({ word, clue }: Candidate, row: Row, headsGroup: boolean, norm: Norm): boolean {
  if (STRAY_MARK.test(word) || (norm.script !== undefined && scriptOf(word) !== norm.script)) return true;
  if (norm.banner !== undefined && word.startsWith(norm.banner)) return true;
  // Numbered lines among plain ones are headings, and so are plain ones among numbered.
  if (norm.areMarked !== undefined && Boolean(row.isMarked) !== norm.areMarked) return true;
  if (clue) return false;
  // With a clue beside it, `bored; boring` is two forms of one entry.
  if (word.includes(";")) return true;

  if (norm.areShort && wordCount(word) >= WORDS_IN_A_SENTENCE) return true;
  if (norm.areMostlySmall && word.length > LONGEST_ABBREVIATION && /^\p{Lu}{2}\P{Ll}*$/u.test(word)) return true;
  const hasOtherCase = (): boolean => norm.letterCase !== undefined && caseOf(word) !== norm.letterCase;
  if (!norm.haveClues) return headsGroup && hasOtherCase();

  // Among words with clues, one without is a word only if it looks like them.
  const isLonger = norm.areShort ? wordCount(word) > 2 : norm.areShort === false && row.cells.length === 1;
  const isLabel = caseOf(word) !== "small" && endsInColon(row);
  return headsGroup || hasOtherCase() || isLonger || isLabel || word.includes("-");
}

/** None if other entries share their lines. */
function optionsToSkip(odd: Candidate[], all: Candidate[]): Doubt["options"] {
  const lines = new Set(odd.map(({ line }) => line));
  const haveOwnLines = all.filter(({ line }) => lines.has(line)).length === odd.length;
  return haveOwnLines && lines.size <= MOST_LINES_OFFERED && odd.length < all.length
    ? { skipLines: [...lines].join() }
    : {};
}
