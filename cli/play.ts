import { randomInt } from "node:crypto";
import { excerpt, tidy } from "../core/base/text.ts";
import { draw } from "../core/games/deck.ts";
import { newGame } from "../core/games/play.ts";
import type { GameState } from "../core/games/state.ts";
import { WordList } from "../core/lists/word-list.ts";
import type { ReadOptions } from "../core/reader/options.ts";
import { inWords } from "../core/reader/report/report.ts";
import { parseCommand } from "./arguments.ts";
import { TERMINAL_GAMES } from "./games.ts";
import { type Ask, converse } from "./prompt.ts";
import { READ_FLAGS, readOptionsIn, readWordsAt, UnopenableFileError } from "./word-file.ts";

export async function playInTerminal(args: string[]): Promise<void> {
  const flags = { ...READ_FLAGS, mode: { type: "string", default: "guess-the-word" } } as const;
  const { values, positionals } = parseCommand(args, flags, ["[FILE]"]);
  const modes = Object.keys(TERMINAL_GAMES) as (keyof typeof TERMINAL_GAMES)[];
  const mode = modes.find((known) => known === values.mode);
  if (!mode)
    throw new Error(`--mode is ${modes.join(", ").replace(/, (?=[^,]+$)/, " or ")}, not "${excerpt(values.mode)}".`);
  const options = readOptionsIn(values);

  await converse(async (ask) => {
    const path = positionals[0] ?? (await ask("Enter a filename containing your wordlist: ")).trim();
    const list = await openList(path, options);
    if (!list) return;

    let game: GameState | undefined;
    do {
      const { entry, deck } = draw(list.words, randomInt(2 ** 32), game);
      game = newGame(entry, { mode, alphabet: list.alphabet, deck, seed: randomInt(2 ** 32), company: list });
      await TERMINAL_GAMES[mode](game, ask);
    } while (await wantsRematch(ask));
    console.log("Thanks for playing! Goodbye!");
  });
}

async function openList(path: string, options: ReadOptions): Promise<WordList | undefined> {
  try {
    const reading = await readWordsAt(path, options, { plainSplit: "spaces" });
    console.log(`Read ${reading.entries.length} words from the file.`);
    // On the error stream and without the text, so that neither the transcript changes nor a word is given away.
    for (const { line, reason } of inWords(reading.report).skipped.slice(0, 10))
      console.error(`Skipped in line ${line}: ${reason}.`);
    return WordList.of(reading, { title: reading.title, origin: "operator" });
  } catch (error) {
    if (!(error instanceof UnopenableFileError)) throw error;
    console.log(`I'm sorry, I'm having trouble reading the file ${tidy(path.slice(0, 1000))}.\nGoodbye!`);
    process.exitCode = 1;
    return undefined;
  }
}

async function wantsRematch(ask: Ask): Promise<boolean> {
  for (;;) {
    const answer = (await ask("Would you like a rematch [y/n]? ")).trim().toLowerCase();
    if (answer === "y" || answer === "n") return answer === "y";
    console.log("That is not a valid answer. Please answer [y/n].");
  }
}
