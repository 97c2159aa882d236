import { graphemes } from "../base/text.ts";
import type { GameView } from "../contract/replies.ts";
import { spell } from "../languages/alphabet.ts";
import { directionOf } from "../languages/direction.ts";
import { languageOf } from "../languages/languages.ts";
import { withoutWord } from "../words/clue.ts";
import { guessesIn, hasMove } from "./moves.ts";
import { RULES } from "./rules.ts";
import { boardOf } from "./slots.ts";
import type { Game } from "./state.ts";

/** All that a player may see. Nothing else turns a game into a reply. A room may show the clue unasked. */
export function viewOf(game: Game, showsClue = false): GameView {
  const { moves } = game;
  const rules = RULES[game.mode];
  const board = boardOf(game);
  const { status, turn, misses, guessCount } = rules.standingOf(game, board);
  const slots = graphemes(game.word).map((slot, at) => (board.isHidden[at] ? null : slot));
  const isOver = status !== "playing";
  const isClueShown = game.clue !== null && (showsClue || hasMove(moves, "clue"));
  return {
    mode: game.mode,
    status,
    turn,
    mask: slots.map((slot) => slot ?? rules.blank).join(""),
    slots,
    spelling: writtenSlots(game, isOver).map((slot, at) => (isOver || !board.isHidden[at] ? slot : null)),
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
    clue: isOver ? game.clue : isClueShown ? withoutWord(game.clue ?? "", game.spelling) : null,
    hintsUsed: guessesIn(moves, "letter-hint", "clue").length,
    candidates: game.candidates,
    dodged: (isOver ? game.slips : []).map(({ word, move }) => {
      return { word: spell(word, game.alphabet), spelling: word, guess: moves[move]?.guess ?? "" };
    }),
    answer: isOver ? game.word : null,
  };
}

/** The author's letters, slot for slot. A letter that is played as its parts, such as œ, is whole only at the end. */
function writtenSlots({ word, spelling, alphabet }: Game, isOver: boolean): string[] {
  const letters = graphemes(spelling);
  if (letters.length === graphemes(word).length) return letters;
  return letters.flatMap((letter) => {
    const parts = graphemes(spell(letter, alphabet));
    if (isOver || parts.length === 1) return parts.map((_, at) => (at === 0 ? letter : ""));
    return letter === letter.toLowerCase() ? parts.map((part) => part.toLowerCase()) : parts;
  });
}
