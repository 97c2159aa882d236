import { Refusal } from "../base/refusal.ts";
import type { Mode } from "../contract/names.ts";
import type { Game, Outcome } from "../contract/replies.ts";
import { keyLayoutOf } from "../languages/alphabet.ts";
import { directionOf } from "../languages/letters.ts";
import type { WordList } from "../lists/word-list.ts";
import { clueAsShown } from "../words/clue.ts";
import type { DealtEntry } from "../words/entries.ts";
import { evil } from "./evil/rules.ts";
import { guessTheWord } from "./guess-the-word/rules.ts";
import { hangman } from "./hangman/rules.ts";
import type { Action, Played, Rules } from "./rules.ts";
import { scramble } from "./scramble/rules.ts";
import { spellIt } from "./spell/rules.ts";
import { type GameState, guessesIn, hasMove, keysTried, type Setup, stateOf, withMove } from "./state.ts";

export const RULES: Record<Mode, Rules> = { hangman, "guess-the-word": guessTheWord, evil, spell: spellIt, scramble };

export function newGame(entry: DealtEntry, setup: Setup): GameState {
  const game = stateOf(entry, setup, null);
  return { ...game, own: RULES[setup.mode].fresh(game, setup) };
}

/** Plays an action, or throws and changes nothing. */
export function play(game: GameState, action: Action, list?: WordList): Played {
  const rules = RULES[game.mode];
  if (rules.standingOf(game).status !== "playing") throw new Refusal({ reason: "game_over" });
  return "giveUp" in action ? { game: withMove(game, "give-up") } : rules.play(game, action, list);
}

/** A verdict as the API gives it. `after` is what the player sees of the game that it left. */
export function outcomeOf({ verdict }: Played, after: Game): Outcome | undefined {
  return verdict && { ...verdict, message: RULES[after.mode].sentencesFor(verdict, after).join(" ") };
}

/** All that a player may see. Nothing else turns a game into a reply. A room may show the clue unasked. */
export function viewOf(game: GameState, showsClue = false): Game {
  const { moves, clue, alphabet } = game;
  const shown = RULES[game.mode].show(game);
  const isOver = shown.status !== "playing";
  const isClueShown = clue !== null && (showsClue || hasMove(moves, "clue") || shown.prompt || game.manner?.reverse);
  return {
    mode: game.mode,
    status: shown.status,
    turn: shown.turn,
    mask: shown.mask,
    slots: shown.slots,
    spelling: shown.spelling,
    moves: moves.filter((move): move is Game["moves"][number] => move.kind !== "give-up"),
    guessed: keysTried(moves),
    wrongLetters: guessesIn(moves, "miss"),
    wrongWords: guessesIn(moves, "wrong-word"),
    misses: shown.misses,
    maxMisses: game.maxMisses,
    guessCount: shown.guessCount,
    alphabet: [...alphabet.keys],
    keyLayout: keyLayoutOf(alphabet),
    language: alphabet.language,
    direction: directionOf(game.word),
    list: game.list,
    deck: game.deck && { position: game.deck.position, size: game.deck.size },
    daily: game.daily,
    hasClue: clue !== null,
    clue: isOver ? clue : isClueShown ? clueAsShown(clue, game.spelling, alphabet.language, game.clueLanguage) : null,
    clueLanguage: game.clueLanguage ?? null,
    hintsUsed: guessesIn(moves, "letter-hint", "clue").length,
    candidates: shown.candidates ?? null,
    dodged: shown.dodged ?? [],
    prompt: shown.prompt ?? null,
    signs: shown.signs ?? [],
    marks: shown.marks ?? null,
    tiles: shown.tiles ?? null,
    answer: isOver ? game.word : null,
    otherAnswers: (isOver && game.others) || [],
  };
}
