import { useEffect, useState } from "preact/hooks";
import { type DictionaryWord, dictionaryPath, readDictionary } from "../../../core/games/review/dictionary.ts";
import { type Review, review } from "../../../core/games/review/review.ts";
import { type NoReview, type Subject, subjectOf } from "../../../core/games/review/subject.ts";
import { timeLimit } from "../../platform/retry.ts";
import { records } from "../../session/browser.ts";
import { isResultOf } from "../../session/records.ts";
import type { ShownGame } from "../../session/steps.ts";
import { hasGivenUp } from "../../session/turn.ts";

export type Reviewing =
  | { state: "loading" }
  | { state: "none"; why: NoReview | "mode" }
  | { state: "failed"; retry(): void }
  | { state: "ready"; review: Review };

/** Reviews a finished game, and puts the figures into its record. */
export function useReview(saved: ShownGame, hasReview = false): Reviewing {
  const { view } = saved;
  const [subject] = useState<Subject | NoReview | "mode">(() => (hasReview ? subjectOf(view) : "mode"));
  const [reviewing, setReviewing] = useState<Reviewing>({ state: "loading" });

  // It goes on if she has started the next game meanwhile, so that this one's skill is still kept.
  async function start(): Promise<void> {
    if (typeof subject === "string") return;
    setReviewing({ state: "loading" });
    const dictionary = await dictionaryFor(subject).catch(() => undefined);
    if (!dictionary) return setReviewing({ state: "failed", retry: start });
    const result = review(subject, dictionary);
    // One good letter and then giving up would be a skill of 100.
    if (result) keepFigures(saved, result.par, hasGivenUp(view) ? undefined : (result.skill ?? undefined));
    setReviewing(result ? { state: "ready", review: result } : { state: "none", why: "word" });
  }
  useEffect(() => void start(), []);

  return typeof subject === "string" ? { state: "none", why: subject } : reviewing;
}

async function dictionaryFor(subject: Subject): Promise<DictionaryWord[] | undefined> {
  const path = dictionaryPath(subject.language, subject.answer.length);
  const response = await fetch(`/${path}`, { signal: timeLimit() });
  return readDictionary(await response.text());
}

function keepFigures(saved: ShownGame, par: number, skill: number | undefined): void {
  records.update((all) => {
    const record = all.find((known) => isResultOf(known, saved));
    if (!record || (record.par === par && record.skill === skill)) return all;
    return all.map((known) => (known === record ? { ...record, par, skill } : known));
  });
}
