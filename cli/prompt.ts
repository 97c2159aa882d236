import { createInterface } from "node:readline";

class EndOfInput extends Error {}

export type Ask = (prompt: string) => Promise<string>;

/** Runs a conversation on the terminal or a pipe. The end of the input ends it quietly. */
export async function converse(conversation: (ask: Ask) => Promise<void>): Promise<void> {
  const { stdin: input, stdout: output } = process;
  const reader = createInterface({ input, output, terminal: Boolean(input.isTTY && output.isTTY) });
  // The iterator holds lines that arrive before they are asked for, which `question` would lose.
  const lines = reader[Symbol.asyncIterator]();

  const ask: Ask = async (prompt) => {
    if (reader.terminal) {
      reader.setPrompt(prompt);
      reader.prompt();
    } else output.write(prompt);
    const { value, done } = await lines.next();
    // Nothing echoes the Enter of piped input.
    if (done || !reader.terminal) output.write("\n");
    if (done) throw new EndOfInput();
    return value;
  };

  try {
    await conversation(ask);
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
  } finally {
    reader.close();
  }
}
