import { graphemes } from "../words/text.ts";
import { type Game, type Mode, type Status, standingOf, type Turn } from "./game.ts";

export interface GameView {
  mode: Mode;
  status: Status;
  turn: Turn | null;
  mask: string;
  slots: (string | null)[];
  guessed: string[];
  wrongLetters: string[];
  wrongWords: string[];
  misses: number;
  maxMisses: number | null;
  guessCount: number;
  alphabet: string[];
  language: string;
  list: { id: string; title: string } | null;
  deck: { position: number; size: number } | null;
  daily: string | null;
  hasClue: boolean;
  clue: string | null;
  hintsUsed: number;
  answer: string | null;
}

/** All that a player may see. Nothing else turns a game into a reply. */
export function viewOf(game: Game): GameView {
  const { status, turn, slotKeys, hiddenKeys, wrongLetters, misses, guessCount } = standingOf(game);
  const slots = graphemes(game.word).map((slot, at) => (hiddenKeys.includes(slotKeys[at] ?? "") ? null : slot));
  const blank = game.mode === "guess-the-word" ? "*" : "-";
  const isOver = status !== "playing";
  return {
    mode: game.mode,
    status,
    turn,
    mask: slots.map((slot) => slot ?? blank).join(""),
    slots,
    guessed: game.letters,
    wrongLetters,
    wrongWords: game.wrongWords,
    misses,
    maxMisses: game.maxMisses,
    guessCount,
    alphabet: [...game.alphabet.keys],
    language: game.alphabet.language,
    list: game.list,
    deck: game.deck && { position: game.deck.position, size: game.deck.size },
    daily: game.daily,
    hasClue: game.clue !== null,
    clue: isOver || game.clueShown ? game.clue : null,
    hintsUsed: game.letterHints + (game.clueShown ? 1 : 0),
    answer: isOver ? game.word : null,
  };
}
