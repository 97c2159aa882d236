import fc from "fast-check";
import { expect, test } from "vitest";
import { beginCourse, gameAt, learnerAfter, learningViewOf } from "../../../core/learning/course.ts";
import { addDays } from "../../../site/session/calendar.ts";
import { madeUpWords, vocabularyOf } from "../../support/games.ts";

const MONDAY = "2027-01-04";

function courseOf(size) {
  const { alphabet, entries } = vocabularyOf(madeUpWords(size), "en");
  return { alphabet, signs: "", words: entries, size };
}

/** Plays all that there is for one day. `answer` says how she does at each step. */
function playDay(course, start, day, answer) {
  let learner = JSON.parse(JSON.stringify(start ?? beginCourse(course, day, 1)));
  const steps = [];
  const move = (action) => {
    learner = learnerAfter(course, learner, action, day).learner;
  };
  for (
    let view = learningViewOf(course, learner, day);
    view.step !== "rest" || view.hasMore;
    view = learningViewOf(course, learner, day)
  ) {
    if (steps.length > 40 * course.size) throw new Error("It does not end");
    const [how, word] = [answer(), gameAt(course, learner).spelling];
    steps.push({ kind: view.step, word, how });
    if (view.step === "card" || view.step === "rest") {
      move(how === "right" ? { known: true } : { next: true });
      continue;
    }
    if (how === "wrong") move({ word: "zzz" });
    move(how === "gave-up" ? { giveUp: true } : { word });
    move({ next: true });
  }
  return { learner, steps, view: learningViewOf(course, learner, day) };
}

const answers = fc.infiniteStream(fc.constantFrom("right", "right", "wrong", "gave-up"));

test("whatever she answers, a day ends, no word comes twice running, and none is learnt on one day's evidence", () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 15 }), answers, (size, stream) => {
      const course = courseOf(size);
      const firstTries = new Map(course.words.map(({ word }) => [word, 0]));
      let learner;
      for (const day of [0, 1, 2].map((days) => addDays(MONDAY, days))) {
        const played = playDay(course, learner, day, () => stream.next().value);
        learner = played.learner;
        for (const [at, { kind, word, how }] of played.steps.entries()) {
          const before = played.steps.slice(0, at);
          if (kind !== "rest" && before.at(-1)?.kind !== "rest") expect(before.at(-1)?.word).not.toBe(word);
          const lastTry = before.findLastIndex((step) => step.word === word && step.kind === "spell");
          if (kind !== "spell") continue;
          if (lastTry < 0 && how === "right") firstTries.set(word, firstTries.get(word) + 1);
          if (lastTry >= 0)
            expect(new Set(before.slice(lastTry).map((step) => step.word)).size).toBeGreaterThanOrEqual(
              Math.min(3, size),
            );
        }
        const learnt = played.view.words.filter(({ growth }) => growth === "learnt").map(({ word }) => word);
        expect(learnt).toEqual([...firstTries].flatMap(([word, days]) => (days >= 2 ? word : [])));
      }
    }),
    { numRuns: 60 },
  );
});

test("a new word is met, then played, then spelt, in rounds of six", () => {
  const course = courseOf(12);
  let step = 0;
  // She turns each card without claiming it.
  const { steps } = playDay(course, undefined, MONDAY, () => `turn ${step++}`);
  for (const { word } of course.words) {
    expect(
      steps
        .filter((one) => one.word === word && one.kind !== "rest")
        .map(({ kind }) => kind)
        .join(),
    ).toMatch(/^card,(hangman|scramble),spell$/);
  }
  expect(steps.findIndex(({ kind }) => kind === "rest")).toBe(18);
});

test("one who knows them all has one card, and then spells each word once a day for two days", () => {
  const course = courseOf(12);
  const monday = playDay(course, undefined, MONDAY, () => "right");
  const tuesday = playDay(course, monday.learner, addDays(MONDAY, 1), () => "right");
  const count = ({ steps }) => steps.filter(({ kind }) => kind !== "rest").length;
  expect([count(monday), monday.view.learnt, count(tuesday), tuesday.view.learnt]).toEqual([13, 0, 12, 12]);
  expect(playDay(course, tuesday.learner, addDays(MONDAY, 2), () => "right").steps).toEqual([]);
});

test("a list of one word ends too, though she never gets it right", () => {
  expect(playDay(courseOf(1), undefined, MONDAY, () => "gave-up").view).toMatchObject({ learnt: 0, hasMore: false });
});
