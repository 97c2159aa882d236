import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { newSecret } from "../worker/token/secrets.ts";

/** Writes a variables file with a fresh secret, unless there is one: replacing it would end every game. */
export function ensureLocalSecret(path: string): void {
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `TOKEN_SECRET=${newSecret()}\n`, { mode: 0o600, flag: "wx" });
}
