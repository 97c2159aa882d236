#!/usr/bin/env node
import { tidy } from "../core/base/text.ts";
import { version } from "../package.json";
import { exitOnSignals } from "./clean-up.ts";
import { deploy } from "./deploy.ts";
import { playInTerminal } from "./play.ts";
import { serve } from "./serve.ts";
import { words } from "./words.ts";

const HELP = `Hangman and Guess the Word, in any alphabet.

hangword [serve] [--port N] [--data DIR]   Run the page and the API on this computer (port 8787)
hangword play [FILE] [--mode MODE]         Play in the terminal: guess-the-word (by default), hangman, spell or scramble
hangword words check FILE [--json]         Say how a word file is read
hangword words push ID FILE [--replace]    Store a list, which then plays at /l/ID; --replace overwrites yours
hangword words pull ID                     Print a stored list as JSON
hangword words remove ID                   Delete a list, a visitor's too
hangword words list [--shared]             Show the stored lists, or the visitors'
hangword words backup FILE                 Save your lists and the visitors', with their links and owner keys
hangword words restore FILE [--replace]    Bring back the lost ones; --replace also overwrites changed ones
hangword words restore FILE ID…            Bring back only these, even if they were deleted
hangword deploy                            Deploy to Cloudflare, with the shipped lists and a secret
hangword deploy --dry-run [--outdir DIR]   Only bundle the Worker, and upload nothing

Where lists are kept (push, pull, remove, list, backup, restore)
  --data DIR          In local KV in this folder; .wrangler/state by default
  --remote            In the deployed Worker's KV

How a file is read (play, check, push)
  --title TEXT        The list's title
  --language TAG      en, fr, pt-BR…; detected by default
  --clue-language TAG The clues' language
  --split HOW         lines, spaces, cells, categories, labelled, columns, pairs or cards
  --separator TEXT    What stands between cells, or tab, colon, dash, space…
  --column N          The words' column, from 1
  --clue-column N     The clues' column; 0 for none
  --emoji-column N    The column that starts each clue; 0 for none
  --header BOOLEAN    true or false: whether the first row names the columns
  --title-row BOOLEAN Whether the first row is the list's title
  --skip-lines N,N    Lines to leave out
  --sheet NAME        A workbook's sheet, by its name or number
  --all-parts BOOLEAN Whether to read every sheet, or all of a document
  --encoding NAME     Such as windows-1251

hangword --help, hangword --version`;

const COMMANDS = new Map(Object.entries({ serve, play: playInTerminal, words, deploy }));

async function main(args: string[]): Promise<void> {
  if (args.includes("--help") || args.includes("-h") || args[0] === "help") return console.log(HELP);
  if (args.includes("--version") || args.includes("-v")) return console.log(version);

  const [name = "", ...rest] = args[0]?.match(/^[^-]/) ? args : ["serve", ...args];
  const command = COMMANDS.get(name);
  if (!command) throw new Error(`There is no command "${name}". See hangword --help.`);
  // The other two have their own ways to stop.
  if (command === words || command === deploy) exitOnSignals();
  await command(rest);
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

main(process.argv.slice(2)).catch((error: Error) => {
  console.error(`hangword: ${tidy(error.message.slice(0, 1000))}`);
  process.exitCode = 1;
});
