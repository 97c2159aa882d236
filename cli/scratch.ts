import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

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
