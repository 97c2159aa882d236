import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

/** The operator's own variables for a local server, if the folder has any. */
export function devVars(): { path: string; hasStaffKey: boolean } | undefined {
  const path = resolve(".dev.vars");
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, "utf8");
  // PowerShell's ">" writes UTF-16, in which wrangler would find no passphrase and leave the server open.
  if (text.includes("\0")) throw new Error(`${path} is not UTF-8 text. Save it as UTF-8.`);
  return { path, hasStaffKey: /^\s*STAFF_KEY\s*=[ \t"']*[^\s"'#]/m.test(text) };
}
