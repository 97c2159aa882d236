import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { run, scratchFolder } from "../../support/command.js";

const [cwd, removeFolder] = scratchFolder();
afterAll(removeFolder);

function play(file, lines, args = []) {
  writeFileSync(join(cwd, "words.txt"), file);
  return run(["play", ...args], { cwd, input: lines.map((line) => `${line}\n`).join("") });
}

/** Plays a transcript, in which «…» is typed. The word is drawn at random, so it tries until the board matches. */
async function expectTranscript(file, transcript) {
  const typed = [...transcript.matchAll(/«(.*)»/g)].map(([, line]) => line);
  const expected = transcript.replace(/«.*»/g, "");
  const boardIn = (text) => /is: \*+/.exec(text)[0];
  let result;
  do result = await play(file, typed);
  while (boardIn(result.stdout) !== boardIn(expected));
  expect(result).toEqual({ code: 0, stdout: expected, stderr: "" });
}

const TEN_WORDS = "mite BAG otter\nheron Badger weasel\nsparrow swallow kestrel falcon\n";

test("the first transcript, with a guess that is too long", async () => {
  await expectTranscript(
    TEN_WORDS,
    `Enter a filename containing your wordlist: «words.txt»
Read 10 words from the file.

The word to guess is: ****
Previous characters guessed:${" "}
Enter a character to guess: «e»
The character E occurs in 1 positions.
The word to guess is now: ***E
Enter your guess: «lite»
That is not the correct word.
Please guess another letter and try again.

The word to guess is: ***E
Previous characters guessed: E
Enter a character to guess: «T»
The character T occurs in 1 positions.
The word to guess is now: **TE
Enter your guess: «kite»
That is not the correct word.
Please guess another letter and try again.

The word to guess is: **TE
Previous characters guessed: E, T
Enter a character to guess: «mite»
Error: Input must be a single character!
Enter a character to guess: «»
Error: Input must be a single character!
Enter a character to guess: «m»
The character M occurs in 1 positions.
The word to guess is now: M*TE
Enter your guess: «mite»
Congratulations!
MITE is the correct word.
You achieved the correct answer in 3 guesses!
Would you like a rematch [y/n]? «n»
Thanks for playing! Goodbye!
`,
  );
});

test("the second transcript: a pass, a repeat and a wrong answer to the rematch", async () => {
  await expectTranscript(
    TEN_WORDS,
    `Enter a filename containing your wordlist: «words.txt»
Read 10 words from the file.

The word to guess is: ***
Previous characters guessed:${" "}
Enter a character to guess: «g»
The character G occurs in 1 positions.
The word to guess is now: **G
Enter your guess: «»
You have chosen to pass.
Please guess another letter and try again.

The word to guess is: **G
Previous characters guessed: G
Enter a character to guess: «g»
You've already guessed G try another character.

The word to guess is: **G
Previous characters guessed: G
Enter a character to guess: «b»
The character B occurs in 1 positions.
The word to guess is now: B*G
Enter your guess: «bigger»
That is not the correct word.
Please guess another letter and try again.

The word to guess is: B*G
Previous characters guessed: G, B
Enter a character to guess: «a»
The character A occurs in 1 positions.
The word to guess is now: BAG
Enter your guess: «bag»
Congratulations!
BAG is the correct word.
You achieved the correct answer in 3 guesses!
Would you like a rematch [y/n]? «l»
That is not a valid answer. Please answer [y/n].
Would you like a rematch [y/n]? «n»
Thanks for playing! Goodbye!
`,
  );
});

test("the transcript of a missing file", async () => {
  expect(await play("", ["qords.txt"])).toEqual({
    code: 1,
    stdout:
      "Enter a filename containing your wordlist: \nI'm sorry, I'm having trouble reading the file qords.txt.\nGoodbye!\n",
    stderr: "",
  });
});

test("Hangman draws, refuses bad guesses for free, and deals another word for a rematch", async () => {
  const lose = [..."bfhijkl"];
  const { code, stdout } = await play(
    "cat dog",
    ["", "aa", "+", ...lose, "Y", ...lose, "n"],
    ["words.txt", "--mode", "hangman"],
  );
  expect(code).toBe(0);
  expect(stdout).toMatch(/Type a letter.*one letter at a time.*"\+" is not a letter.*\(1 of 7\): B\n/s);
  expect(stdout).toContain("  +---+\n  |   |\n  |   O\n  |  /|\\\n  |  / \\\n");
  expect(stdout.match(/(?<=the word was )\w+/g).sort()).toEqual(["CAT", "DOG"]);
});

test("--split lines keeps phrases, a word can be named, and the end of input quits cleanly", async () => {
  const result = await play("ice cream", ["!ice cream"], ["words.txt", "--mode", "hangman", "--split", "lines"]);
  expect(result).toMatchObject({ code: 0, stderr: "", stdout: expect.stringMatching(/Word: --- -----\n.*You won/s) });
});

test("control characters reach the terminal from neither the file nor the player", async () => {
  const file = "ca\x07t\ta\x1b]0;title\x07 pet\n\x1b[2\u009b12\tx\n\x1b12\ty";
  const played = await play(file, ["\x1b", "!\x1b[2Jno", "!cat"], ["words.txt", "--mode", "hangman"]);
  const checked = await run(["words", "check", "words.txt"], { cwd });
  expect(checked.stdout).toContain("cat");
  for (const { stdout, stderr } of [played, checked])
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test.each([
  [["dance"], /no command "dance"/],
  [["--prot", "1"], /Unknown option '--prot'/],
  [["serve", "--port", "high"], /--port takes a number/],
  [["play", "--mode", "chess"], /--mode is hangman, guess-the-word, spell or scramble/],
  [["play", "words.txt"], /no words to play/],
  [["words"], /check, push, pull, remove, list, backup or restore/],
  [["words", "push", "x"], /Missing FILE/],
  [["words", "push", "../x", "words.txt"], /An id is/],
  [["words", "check", "none.txt"], /no such file/],
  [["words", "check", "words.txt", "--split", "no"], /"split" must be/],
])("%j fails in one clear line", async (args, message) => {
  writeFileSync(join(cwd, "words.txt"), "123");
  const { code, stderr } = await run(args, { cwd });
  expect([code, stderr.trimEnd().split("\n")]).toEqual([1, [expect.stringMatching(message)]]);
});

test("--help and --version answer", async () => {
  expect(await run(["words", "--help"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("hangword words push ID FILE"),
  });
  expect((await run(["--version"])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
