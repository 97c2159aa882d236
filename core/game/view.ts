import type { GameView } from "../contract/replies.ts";
import { directionOf } from "../languages/direction.ts";
import { languageOf } from "../languages/languages.ts";
import { graphemes } from "../words/text.ts";
import { boardOf } from "./board.ts";
import type { Game } from "./game.ts";
import { RULES } from "./modes/rules.ts";
import { guessesIn, hasMove } from "./moves.ts";

/** All that a player may see. Nothing else turns a game into a reply. A room may show the clue unasked. */
export function viewOf(game: Game, showsClue = false): GameView {
  const { moves } = game;
  const rules = RULES[game.mode];
  const board = boardOf(game);
  const { status, turn, misses, guessCount } = rules.standingOf(game, board);
  const isHidden = (at: number): boolean => board.hiddenKeys.includes(board.slotKeys[at] ?? "");
  const slots = graphemes(game.word).map((slot, at) => (isHidden(at) ? null : slot));
  const isOver = status !== "playing";
  return {
    mode: game.mode,
    status,
    turn,
    mask: slots.map((slot) => slot ?? rules.blank).join(""),
    slots,
    moves: moves.filter((move): move is GameView["moves"][number] => move.kind !== "give-up"),
    guessed: board.tried,
    wrongLetters: guessesIn(moves, "miss"),
    wrongWords: guessesIn(moves, "wrong-word"),
    misses,
    maxMisses: game.maxMisses,
    guessCount,
    alphabet: [...game.alphabet.keys],
    keyLayout: languageOf(game.alphabet.language)?.layout?.split(" ") ?? [],
    language: game.alphabet.language,
    direction: directionOf(game.word),
    list: game.list,
    deck: game.deck && { position: game.deck.position, size: game.deck.size },
    daily: game.daily,
    hasClue: game.clue !== null,
    clue: isOver || showsClue || hasMove(moves, "clue") ? game.clue : null,
    hintsUsed: guessesIn(moves, "letter-hint", "clue").length,
    candidates: game.candidates,
    dodged: isOver ? game.slips.map(({ word, move }) => ({ word, guess: moves[move]?.guess ?? "" })) : [],
    answer: isOver ? game.word : null,
  };
}
