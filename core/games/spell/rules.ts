import type { Game } from "../../contract/replies.ts";
import { clueAsShown, saysSomething } from "../../words/clue.ts";
import { formsOf } from "../../words/forms.ts";
import { isSpelling, type Mark, marksFor, type Strictness, signsFor } from "../../words/spelling.ts";
import { shownWith } from "../letters.ts";
import type { Rules } from "../rules.ts";
import { type GameState, guessesIn } from "../state.ts";
import { playWriting, sentencesInWriting, standingInWriting } from "../writing.ts";

interface Own {
  /** The keys for its list's words, beyond the alphabet. */
  signs: string;
}

/** She is prompted, and types the whole word. A wrong try comes back marked. */
export const spellIt: Rules<Own> = {
  fresh: ({ spelling, alphabet }, { company }) => ({ signs: company?.signs ?? signsFor([spelling], alphabet) }),

  play: (game, action) =>
    playWriting(game, action, (guess) => {
      const marks = marksIn(game, guess);
      if (isSpelling(guess, answersTo(game), strictnessOf(game))) return { kind: "right-word", guess, marks };
      const isRepeat = isSpelling(guess, guessesIn(game.moves, "wrong-word"), strictnessOf(game));
      return { kind: isRepeat ? "repeat" : "wrong-word", guess, marks };
    }),

  standingOf: standingInWriting,

  show(game) {
    const standing = standingInWriting(game);
    const latest = guessesIn(game.moves, "wrong-word", "right-word").at(-1);
    // Not even its length is shown until the end.
    const board = standing.turn
      ? { ...standing, mask: "", slots: [], spelling: [] }
      : shownWith(standing, game, { slotKeys: [], isHidden: [] }, "");
    return {
      ...board,
      prompt: promptOf(game),
      signs: [...game.own.signs],
      marks: latest ? marksIn(game, latest) : null,
    };
  },

  sentencesFor: sentencesInWriting,
};

function answersTo({ spelling, others = [] }: GameState): string[] {
  return [spelling, ...others].flatMap(formsOf);
}

function strictnessOf({ alphabet, manner }: GameState): Strictness {
  return { language: alphabet.language, capitals: manner?.capitals, reverse: manner?.reverse };
}

function marksIn(game: GameState, typed: string): Mark[] {
  return marksFor(typed, answersTo(game), strictnessOf(game));
}

function promptOf({ spelling, clue, alphabet, clueLanguage, manner = {} }: GameState): Game["prompt"] {
  const { prompt = "clue", capitals } = manner;
  const text = prompt === "clue" && clue ? clueAsShown(clue, spelling, alphabet.language, clueLanguage) : null;
  if (saysSomething(text)) return { kind: "clue", text, capitals };
  return { kind: prompt === "hear" ? "hear" : "look", text: spelling, capitals };
}
