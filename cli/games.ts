import { Refusal } from "../core/base/refusal.ts";
import { play, RULES, viewOf } from "../core/games/play.ts";
import type { Action, Played } from "../core/games/rules.ts";
import type { GameState } from "../core/games/state.ts";
import type { Mark } from "../core/words/spelling.ts";
import type { Ask } from "./prompt.ts";

/** Each digit stands for the stroke that appears at that miss. */
const GALLOWS = ["  +---+", "  |   1", "  |   2", "  |  435", "  |  6 7", "==+====="].join("\n");
const STROKES = "|O|/\\/\\";

function gallows(misses: number): string {
  const drawn = GALLOWS.replace(/\d/g, (digit) => (Number(digit) <= misses ? STROKES.charAt(Number(digit) - 1) : " "));
  return drawn.replace(/ +$/gm, "");
}

async function playGuessTheWord(start: GameState, ask: Ask): Promise<void> {
  for (let game = start; viewOf(game).status === "playing"; ) {
    const { mask, guessed, turn } = viewOf(game);
    console.log(`\nThe word to guess is: ${mask}\nPrevious characters guessed: ${guessed.join(", ")}`);
    if (turn === "letter") {
      const move = await nextMove(game, async () => ({ letter: await ask("Enter a character to guess: ") }));
      if (move.verdict?.kind === "repeat") continue;
      game = move.game;
      console.log(`The word to guess is now: ${viewOf(game).mask}`);
    }
    game = (await nextMove(game, async () => ({ word: await ask("Enter your guess: ") }))).game;
  }
}

async function playHangman(start: GameState, ask: Ask): Promise<void> {
  console.log('Guess a letter, or the whole word after "!", as in !cat.');
  const askGuess = async (): Promise<Action> => {
    const text = (await ask("Your guess: ")).trim();
    return /^!./.test(text) ? { word: text.slice(1) } : { letter: text };
  };

  for (let game = start; ; game = (await nextMove(game, askGuess)).game) {
    const { status, mask, wrongLetters, wrongWords, misses, maxMisses } = viewOf(game);
    const wrong = [...wrongLetters, ...wrongWords].join(", ");
    console.log(`\n${gallows(misses)}\nWord: ${mask}\nWrong guesses (${misses} of ${maxMisses}): ${wrong}`);
    if (status !== "playing") return;
  }
}

/** Below each letter that is not right. */
const MARK_SIGNS: Record<Mark["mark"], string> = { right: " ", wrong: "^", extra: "x", missing: "+" };

async function playSpellIt(start: GameState, ask: Ask): Promise<void> {
  const { prompt } = viewOf(start);
  if (prompt?.kind === "clue") console.log(`\nClue: ${prompt.text}`);
  else {
    await ask(`\nLook: ${prompt?.text}\nPress Enter to cover it. `);
    if (process.stdout.isTTY) console.clear();
  }
  for (let game = start; viewOf(game).status === "playing"; ) {
    const move = await nextMove(game, async () => ({ word: await ask("Spell it: ") }));
    const marks = move.verdict?.kind === "wrong-word" ? (move.verdict.marks ?? []) : [];
    if (marks.length > 0) {
      console.log(`  ${marks.map(({ typed }) => typed || "_").join("")}`);
      console.log(`  ${marks.map(({ mark }) => MARK_SIGNS[mark]).join("")}  (^ wrong, x extra, + missing)`);
    }
    game = move.game;
  }
}

async function playUnscramble(start: GameState, ask: Ask): Promise<void> {
  const { tiles, mask, clue } = viewOf(start, true);
  console.log(`\nLetters: ${tiles?.join(" ")}\nWord: ${mask}${clue ? `\nClue: ${clue}` : ""}`);
  for (let game = start; viewOf(game).status === "playing"; ) {
    game = (await nextMove(game, async () => ({ word: await ask("The word: ") }))).game;
  }
}

/** The games that can be played in a terminal. */
export const TERMINAL_GAMES = {
  hangman: playHangman,
  "guess-the-word": playGuessTheWord,
  spell: playSpellIt,
  scramble: playUnscramble,
};

/** Asks until a guess is accepted, and says what came of each try. */
async function nextMove(game: GameState, askGuess: () => Promise<Action>): Promise<Played> {
  for (;;) {
    try {
      const move = play(game, await askGuess());
      if (move.verdict) console.log(RULES[game.mode].sentencesFor(move.verdict, viewOf(move.game)).join("\n"));
      return move;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      console.log(error.message);
    }
  }
}
