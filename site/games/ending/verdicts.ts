import type { Game } from "../../../core/contract/replies.ts";
import type { Review, Step } from "../../../core/games/review/review.ts";
import { text } from "../../text/text.ts";

// Which of the catalogue's sentences fit a review.

/** Of the safest letter's odds: from the first a letter is good, and below the second it is a long shot. */
const GOOD = 0.75;
const FAIR = 0.4;
/** A hit at odds below this is lucky, and so is a miss unlucky if the odds of missing were. */
const SURPRISING = 0.3;
/** A letter that gave up less of a chance than this is not worth singling out. */
const WORTH_TELLING = 0.1;

export type LetterGrade = "tossUp" | "safest" | "good" | "risky" | "wild";

export function againstPar({ status, misses, maxMisses }: Game, { par }: Review): string {
  const isTooHard = par >= (maxMisses ?? 0);
  if (status === "lost")
    return isTooHard ? text.explorer.review.verdicts.lostToo : text.explorer.review.verdicts.lost(par);
  if (misses === par) return text.explorer.review.verdicts.level;
  return misses < par
    ? text.explorer.review.verdicts.under(par - misses)
    : text.explorer.review.verdicts.over(misses - par);
}

/** The miss that gave up the best chance while there was still a choice of words, if one stands out. */
export function turningPointOf({ steps }: Review): Step | undefined {
  const chanceLost = ({ odds, fitting }: Step): number =>
    odds ? (odds.safest.holders - odds.played.holders) / fitting : 0;
  const costly = steps.filter((step) => step.kind === "miss" && step.fitting > 1 && chanceLost(step) >= WORTH_TELLING);
  return costly.sort((a, b) => chanceLost(b) - chanceLost(a))[0];
}

export function gradeOf({ played, safest }: NonNullable<Step["odds"]>, fitting: number): LetterGrade {
  if (fitting > 1 && played.holders === 1 && safest.holders === 1) return "tossUp";
  const share = played.holders / safest.holders;
  if (share === 1) return "safest";
  return share >= GOOD ? "good" : share >= FAIR ? "risky" : "wild";
}

export function surpriseIn({ kind, fitting, odds }: Step): "lucky" | "unlucky" | undefined {
  if (!odds || gradeOf(odds, fitting) === "tossUp") return undefined;
  const chance = odds.played.holders / fitting;
  if (kind === "hit") return chance < SURPRISING ? "lucky" : undefined;
  return 1 - chance < SURPRISING ? "unlucky" : undefined;
}
