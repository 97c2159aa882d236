import type { Roles } from "../../../../core/reader/interpret/roles.ts";
import type { ReadOptions } from "../../../../core/reader/options.ts";

export type Role = keyof Roles | "none";

export function roleOf(column: number, roles: Roles): Role {
  return (["word", "clue", "emoji"] as const).find((role) => roles[role] === column) ?? "none";
}

/** Gives a column a role. Some column always has the words, so they move when theirs is taken. */
export function withRole(role: Role, column: number, before: Roles, columns: number[]): Roles {
  const roles: Partial<Roles> = { word: before.word, clue: before.clue, emoji: before.emoji };
  const had = roleOf(column, before);
  if (had !== "none") roles[had] = undefined;
  if (role !== "none") roles[role] = column;
  if (had === "clue" && role === "word") roles.clue = before.word;

  const word = roles.word ?? before.clue ?? columns.find((other) => other !== column) ?? column;
  const unlessWord = (other?: number): number | undefined => (other === word ? undefined : other);
  return { word, clue: unlessWord(roles.clue), emoji: unlessWord(roles.emoji) };
}

export function optionsFor(roles: Roles): ReadOptions {
  const [column, clueColumn, emojiColumn] = [roles.word, roles.clue, roles.emoji].map((at = -1) => at + 1);
  return { column, clueColumn, emojiColumn };
}
