import { useEffect, useState } from "preact/hooks";
import { dictionaryPath, readDictionary } from "../../core/game/review/dictionary.ts";
import { type Review, review } from "../../core/game/review/review.ts";
import { type NoReview, type Subject, subjectOf } from "../../core/game/review/subject.ts";
import { records } from "../state/browser.ts";
import type { ShownGame } from "../state/steps.ts";
import { timeLimit } from "../time-limit.ts";
import { hasGivenUp } from "./verdicts.ts";

export type Reviewing =
  | { state: "loading" }
  | { state: "none"; why: NoReview }
  | { state: "failed"; retry(): void }
  | { state: "ready"; review: Review };

/** Reviews a finished game, and puts the figures into its record. */
export function useReview({ id, view }: ShownGame): Reviewing {
  const [subject] = useState(() => subjectOf(view));
  const [reviewing, setReviewing] = useState<Reviewing>({ state: "loading" });

  // It goes on if she has started the next game meanwhile, so that this one's skill is still kept.
  async function start(): Promise<void> {
    if (typeof subject === "string") return;
    setReviewing({ state: "loading" });
    const result = await reviewOf(subject).catch(() => undefined);
    // One good letter and then giving up would be a skill of 100.
    if (result) keepFigures(id, result.par, hasGivenUp(view) ? undefined : (result.skill ?? undefined));
    setReviewing(result ? { state: "ready", review: result } : { state: "failed", retry: start });
  }
  useEffect(() => void start(), []);

  return typeof subject === "string" ? { state: "none", why: subject } : reviewing;
}

async function reviewOf(subject: Subject): Promise<Review | undefined> {
  const path = dictionaryPath(subject.language, subject.answer.length);
  const response = await fetch(`/${path}`, { signal: timeLimit() });
  const dictionary = readDictionary(await response.text());
  return dictionary && review(subject, dictionary);
}

function keepFigures(id: string, par: number, skill: number | undefined): void {
  records.update((all) => {
    const record = all.find((known) => known.id === id);
    if (!record || (record.par === par && record.skill === skill)) return all;
    return all.map((known) => (known === record ? { ...record, par, skill } : known));
  });
}
