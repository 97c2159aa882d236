import { Refusal } from "../../base/refusal.ts";
import type { Play } from "../../contract/room-replies.ts";
import { readWriting } from "../../games/guess.ts";
import { keyLayoutOf } from "../../languages/alphabet.ts";
import { directionOf } from "../../languages/letters.ts";
import { idIn } from "../../learning/material.ts";
import { withoutWord } from "../../words/clue.ts";
import { formsOf, isSpelling } from "../../words/spelling.ts";
import { type Activity, asShown, gradeFrom, verdictsFrom } from "./activity.ts";

export interface TestState {
  seq: number;
  answers: (string | null)[];
}

/** One sheet of boxes, in the same order for everyone. She learns nothing of right and wrong until it is closed. */
export const spellingTest: Activity<TestState> = {
  begin: ({ size }) => ({ seq: 0, answers: new Array(size).fill(null) }),

  move({ size }, state, { position, word }) {
    if (!position || position > size || word === undefined) {
      throw new Refusal({ reason: "wrong_move", takes: `a "word", with a "position" from 1 to ${size}` });
    }
    const answer = readWriting(word) || null;
    if (answer === state.answers[position - 1]) return { state };
    return {
      state: { seq: state.seq + 1, answers: state.answers.map((old, at) => (at === position - 1 ? answer : old)) },
    };
  },

  seatOf(task, state) {
    const { words, alphabet, signs, clueLanguage = null } = task.material;
    const hasClues = task.prompt === "clue" || (task.prompt === "hear" && task.clue !== "never");
    const clues = words.map(({ word, clue }) => (hasClues && clue ? withoutWord(clue, word) : null));
    const prompts = task.prompt === "hear" ? words.map(({ word }) => word) : clues;
    const sheet = {
      ...{ prompts, clues, clueLanguage, language: alphabet.language, alphabet: [...alphabet.keys], signs: [...signs] },
      keyLayout: keyLayoutOf(alphabet),
      direction: directionOf(alphabet.keys.join("")),
    };
    const plays = task.status === "closed" ? spellingTest.playsOf(task, state) : [];
    const results = words.slice(0, plays.length).map((entry, at) => {
      const won = plays[at]?.status === "won";
      return {
        word: idIn(task.material, entry),
        spelling: entry.word,
        clue: asShown(task, entry).clue,
        won,
        misses: Number(!won),
      };
    });
    return { game: null, sheet, answers: state.answers, results };
  },

  playsOf: ({ material, language, capitals, status }, { seq, answers }) =>
    material.words.map(({ word, others = [] }, at): Play | null => {
      const answer = answers[at];
      // A box that was left empty is wrong, unless she was absent.
      if (!answer) return status === "closed" && seq > 0 ? { status: "lost", misses: 1, hints: 0 } : null;
      const isRight = isSpelling(answer, [word, ...others].flatMap(formsOf), { language, capitals });
      return isRight
        ? { status: "won", misses: 0, hints: 0 }
        : { status: "lost", misses: 1, hints: 0, typed: [answer] };
    }),

  gradeOf: (task, state) => gradeFrom(spellingTest.playsOf(task, state)),

  verdictsOn: (task, state) =>
    state && task.status === "closed" ? verdictsFrom(task, spellingTest.playsOf(task, state)) : [],
};
