import { randomBytes } from "node:crypto";
import { statSync } from "node:fs";
import { writeWholeFile } from "./whole-file.ts";

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** Writes a variables file with a fresh secret, unless it has contents: replacing a secret would end every game. */
export async function ensureLocalSecret(path: string): Promise<void> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) await writeWholeFile(path, [`TOKEN_SECRET=${newSecret()}\n`]);
}
