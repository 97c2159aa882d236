import { expect } from "vitest";

expect.extend({
  /** For a command's result. A bare exit code would not say why it failed. */
  toSucceed: ({ code, stderr }) => ({ pass: code === 0, message: () => `It exited with ${code}:\n${stderr}` }),
});
