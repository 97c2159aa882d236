import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

// A command leaves no temporary file and no process behind.

export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Left to itself, a signal ends Node without running the "exit" handlers, which remove our temporary files. */
export function exitOnSignals(): void {
  for (const signal of STOP_SIGNALS) process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

let scratchFolder: string | undefined;

/** A path in a private folder that is removed when the command ends. */
export function scratchFile(name: string): string {
  if (!scratchFolder) {
    const folder = mkdtempSync(join(tmpdir(), "hangword-"));
    process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    scratchFolder = folder;
  }
  return join(scratchFolder, name);
}

/** Windows has no process groups. There a Node process takes its children with it. */
export const HAS_GROUPS = process.platform !== "win32";

/** Ends a process that leads a group, and all that it started. Local KV and rooms are SQLite files, which survive this. */
export function killGroup(leader: number): void {
  try {
    process.kill(HAS_GROUPS ? -leader : leader, "SIGKILL");
  } catch {
    // They have all gone already.
  }
}
