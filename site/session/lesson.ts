import type { LessonState } from "../../core/contract/replies.ts";
import type { StartRequest } from "../../core/contract/requests.ts";
import type { LessonResult } from "./client.ts";
import type { Plan } from "./plan.ts";
import { finishedIn, type SavedGame } from "./saved-games.ts";

/** Own words go to the server this many at a time, which fits a request whatever their clues. */
const WORDS_A_REQUEST = 200;

/** A lesson that the page deals. A room deals its own. */
type LessonPlan = Extract<Plan, { kind: "lesson" | "own-words" }>;

export interface Progress {
  position: number;
  size: number;
}

/** A lesson plays each word once, and ends with a summary. */
export function isLesson({ kind }: Plan): boolean {
  return kind === "lesson" || kind === "own-words" || kind === "room";
}

/** Without the word on the board, which `results` may hold too. */
export function earlierResults({ results, view }: Pick<SavedGame, "results" | "view">): LessonResult[] {
  return results.filter(({ word }) => word !== view?.answer);
}

export function resultsOf(plan: Plan, saved: SavedGame): LessonResult[] {
  return !isLesson(plan) || saved.askedFor === "restart" ? [] : finishedIn(saved);
}

/** Those of the results that the list still has, with its spelling and its clue. */
export function stillCounted(results: LessonResult[], { finished }: LessonState): LessonResult[] {
  if (!finished) return results;
  return results.flatMap((result, at) => {
    const entry = finished[at];
    return entry ? { ...result, spelling: entry.word, clue: entry.clue } : [];
  });
}

/** "Word 4 of 20". It counts her own results. */
export function progressOf(plan: Plan, saved: SavedGame): Progress | undefined {
  const deck = saved.view?.deck;
  if (!isLesson(plan) || !deck) return undefined;
  const position = earlierResults(saved).length + 1;
  const ownWords = plan.kind === "own-words" ? plan.own?.words : undefined;
  return { position, size: ownWords?.length ?? position + deck.size - deck.position };
}

/** What an embedded lesson tells the page around it. It has no word and no name. */
interface Report {
  done: number;
  total: number;
  score: number;
}

export function tellProgress(report: Report): void {
  parent.postMessage({ type: "hangword:progress", ...report }, "*");
}

/** `most` words are enough. */
export function reportOf(plan: Plan, saved: SavedGame, most = Infinity): Report {
  const { learning } = saved;
  const results = resultsOf(plan, saved).slice(0, most);
  const total = Math.min(
    most,
    learning?.size ?? (saved.isOutOfWords ? results.length : (progressOf(plan, saved)?.size ?? 0)),
  );
  const earned = learning
    ? (Math.min(total, learning.spelt) + Math.min(total, learning.learnt)) / 2
    : results.filter(({ won }) => won).length;
  return { done: Math.min(total, learning?.done ?? results.length), total, score: Math.round((100 * earned) / total) };
}

/** How to ask for the word that follows these results. */
export function lessonOptions(plan: LessonPlan, results: LessonResult[], lesson = ""): StartRequest {
  const finished = results.map(({ word }) => word);
  if (plan.kind === "lesson")
    return { ...plan.options, finished: [...finished, ...(plan.own?.from?.solved ?? [])], lesson };
  const start = results.length - (results.length % WORDS_A_REQUEST);
  const words = plan.own?.words.slice(start, start + WORDS_A_REQUEST) ?? [];
  return {
    ...plan.options,
    language: plan.own?.language,
    clueLanguage: plan.own?.clueLanguage,
    words,
    finished: finished.slice(start),
  };
}
