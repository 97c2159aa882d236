import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { writeWholeFile } from "./whole-file.ts";

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** Writes a variables file with a fresh secret, unless it has contents: replacing a secret would end every game. */
export async function ensureLocalSecret(path: string): Promise<void> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) await writeWholeFile(path, [`TOKEN_SECRET=${newSecret()}\n`]);
}

/** The operator's own variables for a local server, if the folder has any. */
export function devVars(): { path: string; hasStaffKey: boolean } | undefined {
  const path = resolve(".dev.vars");
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, "utf8");
  // PowerShell's ">" writes UTF-16, in which wrangler would find no passphrase and leave the server open.
  if (text.includes("\0")) throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return { path, hasStaffKey: /^\s*STAFF_KEY\s*=[ \t"']*[^\s"'#]/m.test(text) };
}
