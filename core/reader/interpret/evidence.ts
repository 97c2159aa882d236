/*
 * A title or a header is known by adding up small signs. One point is a hint, and a word is left out only
 * at three, because losing a teacher's word needs more evidence than keeping it.
 */
const WORTH_ASKING = 2;
export const LIKELY = 3;
export const SURE = 4;

export interface Sign<Subject> {
  points: number;
  holds(subject: Subject): unknown;
}

export function pointsFor<Subject>(subject: Subject, signs: Sign<Subject>[]): number {
  return signs.reduce((sum, { points, holds }) => sum + (holds(subject) ? points : 0), 0);
}

export function isDoubtful(points: number): boolean {
  return points >= WORTH_ASKING && points < SURE;
}
