import type { Entry } from "../../core/words/entries.ts";
import type { LessonResult } from "../state/client.ts";
import type { SavedGame } from "../state/saved-games.ts";

/** The words to practise: the missed ones, as the teacher now spells them. */
export function missedWords(results: LessonResult[], { corrections = [] }: SavedGame): Entry[] {
  const corrected = (word: string): string => corrections.find(({ was }) => was === word)?.word ?? word;
  return results.filter(({ won }) => !won).map(({ word, clue }) => ({ word: corrected(word), clue }));
}
