import type { EntryFault } from "../base/faults.ts";
import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { exceedsBytes, excerpt, graphemes, tidy } from "../base/text.ts";
import { type Alphabet, alphabetFor, alphabetOf, spell } from "../languages/alphabet.ts";
import { hasLetter } from "../languages/letters.ts";

export interface Entry {
  word: string;
  clue: string | null;
}

/** An entry on its way into a game. One that was turned round may have further right answers. */
export interface DealtEntry extends Entry {
  others?: string[];
}

/** An entry as it was found, before any check. */
export interface Candidate {
  line: number;
  word: string;
  clue: string;
}

export interface Skipped {
  line: number;
  text: string;
  fault: EntryFault;
}

/** Distinct entries, each of which can be won with the alphabet's keys. */
export interface Vocabulary {
  alphabet: Alphabet;
  /** Unset if it is not known. */
  clueLanguage?: string;
  entries: Entry[];
}

export interface Duplicate extends Candidate {
  /** The entry that was kept in its place. */
  twin: Entry;
}

export interface Cleaned extends Vocabulary {
  duplicates: Duplicate[];
  skipped: Skipped[];
}

export function isTooLongForWord(text: string): boolean {
  if (exceedsBytes(text, LIMITS.wordBytes)) return true;
  return text.length > LIMITS.wordGraphemes && graphemes(text).length > LIMITS.wordGraphemes;
}

/** Entries that come from no file, with their positions for lines. */
export function numbered(entries: readonly { word: string; clue?: string | null }[]): Candidate[] {
  return entries.map(({ word, clue }, index) => ({ line: index + 1, word, clue: clue ?? "" }));
}

/** The one gate that every word passes, from a file or from a request. */
export function cleanEntries(candidates: readonly Candidate[], language: string): Cleaned {
  const skipped: Skipped[] = [];
  const skip = ({ line, word, clue }: Candidate, fault: EntryFault): void => {
    skipped.push({ line, text: excerpt(word.trim() || clue), fault });
  };

  const usable: Candidate[] = [];
  for (const candidate of candidates) {
    const result = tidied(candidate);
    if (typeof result === "string") skip(candidate, result);
    else usable.push(result);
  }

  const usualAlphabet = alphabetOf(language);
  const bySpelling = new Map<string, number>();
  const entries: Entry[] = [];

  const duplicates: Duplicate[] = [];
  for (const candidate of usable) {
    const spelled = spell(candidate.word, usualAlphabet);
    const place = bySpelling.get(spelled);
    const twin = place === undefined ? undefined : entries[place];
    if (isTooLongForWord(spelled)) skip(candidate, "word_too_long");
    else if (twin) {
      twin.clue = bothClues(twin.clue, candidate.clue);
      duplicates.push({ ...candidate, twin });
    } else {
      bySpelling.set(spelled, entries.length);
      entries.push({ word: candidate.word, clue: candidate.clue || null });
    }
  }
  return {
    alphabet: alphabetFor([...bySpelling.keys()], language),
    entries,
    duplicates,
    skipped,
  };
}

/** A word that comes twice may have two senses. A clue that only goes on from the first is not another. */
function bothClues(first: string | null, second: string): string | null {
  const isKnown = first?.split("; ").some((sense) => `${second} `.startsWith(`${sense} `));
  if (!first || !second || isKnown) return first || second || null;
  return exceedsBytes(`${first}; ${second}`, LIMITS.clueBytes) ? first : `${first}; ${second}`;
}

/** The candidate in tidy form, or the reason why it cannot be played. */
function tidied(candidate: Candidate): Candidate | EntryFault {
  if (isTooLongForWord(candidate.word.trim())) return "word_too_long";
  if (exceedsBytes(candidate.clue.trim(), LIMITS.clueBytes)) return "clue_too_long";
  const word = tidy(candidate.word);
  const clue = tidy(candidate.clue);
  // Composing can make text longer.
  if (word !== candidate.word && isTooLongForWord(word)) return "word_too_long";
  if (clue !== candidate.clue && exceedsBytes(clue, LIMITS.clueBytes)) return "clue_too_long";
  if (!word) return "no_word";
  if (word.includes("\ufffd")) return "damaged";
  if (!hasLetter(word)) return "no_letters";
  return word === candidate.word && clue === candidate.clue ? candidate : { line: candidate.line, word, clue };
}

export const DEFAULT_TITLE = "My words";

/** A tidy title, or undefined for a blank one. */
export function cleanTitle(text = ""): string | undefined {
  const fits = (title: string): boolean =>
    title.length <= 2 * LIMITS.titleLength && [...title].length <= LIMITS.titleLength;
  const title = fits(text) ? tidy(text) : text;
  if (!fits(title)) throw new Refusal({ reason: "title_too_long", most: LIMITS.titleLength });
  return title || undefined;
}
