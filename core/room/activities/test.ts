import { Refusal } from "../../base/refusal.ts";
import type { Play } from "../../contract/room-replies.ts";
import { readWriting } from "../../games/guess.ts";
import { keyLayoutOf } from "../../languages/alphabet.ts";
import { directionOf } from "../../languages/letters.ts";
import { idIn } from "../../learning/material.ts";
import { clueAsShown, saysSomething } from "../../words/clue.ts";
import type { DealtEntry } from "../../words/entries.ts";
import { formsOf } from "../../words/forms.ts";
import { isSpelling } from "../../words/spelling.ts";
import type { Task } from "../room.ts";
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
    const clues = words.map(({ word, clue }) => {
      // A word that is spoken needs no cognate to ask for it.
      const translatedTo = task.prompt === "clue" ? task.material.clueLanguage : undefined;
      const shown = hasClues && clue ? clueAsShown(clue, word, alphabet.language, translatedTo) : null;
      return saysSomething(shown) ? shown : null;
    });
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

  playsOf(task, { seq, answers }) {
    const right = rightAmong(task, answers);
    return answers.map((answer, at): Play | null => {
      // A box that was left empty is wrong, unless she was absent.
      if (!answer) return task.status === "closed" && seq > 0 ? { status: "lost", misses: 1, hints: 0 } : null;
      return right[at]
        ? { status: "won", misses: 0, hints: 0 }
        : { status: "lost", misses: 1, hints: 0, typed: [answer] };
    });
  },

  gradeOf: (task, state) => gradeFrom(spellingTest.playsOf(task, state)),

  verdictsOn: (task, state) =>
    state && task.status === "closed" ? verdictsFrom(task, spellingTest.playsOf(task, state)) : [],
};

/** Where `ser` and `estar` are both asked for by "to be", each is right once, in either box. */
function rightAmong(
  { material: { words }, language, capitals, reverse, prompt }: Task,
  answers: TestState["answers"],
): boolean[] {
  const spells = (answer: string | null | undefined, { word, others = [] }: DealtEntry): boolean =>
    Boolean(answer && isSpelling(answer, [word, ...others].flatMap(formsOf), { language, capitals, reverse }));
  const right = words.map((entry, at) => spells(answers[at], entry));
  const unclaimed = new Set(prompt === "clue" ? words.filter(({ clue }, at) => clue && !right[at]) : []);
  return words.map(({ clue }, at) => {
    const twin = !right[at] && [...unclaimed].find((other) => other.clue === clue && spells(answers[at], other));
    return twin ? unclaimed.delete(twin) : Boolean(right[at]);
  });
}
