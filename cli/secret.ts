import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** Writes a variables file with a fresh secret, unless there is one: replacing it would end every game. */
export function ensureLocalSecret(path: string): void {
  if (existsSync(path)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `TOKEN_SECRET=${newSecret()}\n`, { mode: 0o600, flag: "wx" });
}
