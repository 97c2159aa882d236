import { entryIn, exactEntryIn } from "../../../core/reader/interpret/entry.ts";
import type { Roles } from "../../../core/reader/interpret/roles.ts";
import type { Contents } from "../../../core/reader/read.ts";
import type { Correction, Source } from "../draft/draft.ts";
import { keysOf } from "../draft/rows.ts";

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

/** The source with its columns in these roles. What was typed over a cell stays with that cell. */
export function recast(source: Source, { layout, grid, candidates, table }: Contents, roles: Roles): Partial<Source> {
  const entries = grid.rows.map((row) => (table.isExact ? exactEntryIn : entryIn)(row, roles));
  const [before, after] = [keysOf(candidates), keysOf(entries)];
  const places = new Map(before.map((key, at) => [key.join(), at]));

  const corrections = source.corrections.flatMap(({ of, word, clue, isRemoved }): Correction[] => {
    const at = places.get(of.join()) ?? -1;
    const [key, entry] = [after[at], entries[at]];
    if (!key || !entry) return [];
    const typedIn = (column?: number): string | undefined =>
      column === grid.roles.word ? word : column === grid.roles.clue ? clue?.is : undefined;
    // A clue that was typed where the file had none belongs to no column, and stays a clue.
    const isOwnClue = clue?.was === "" && roles.word !== grid.roles.clue;
    const is = typedIn(roles.clue) ?? (isOwnClue ? clue.is : undefined);
    return [
      { of: key, word: typedIn(roles.word), clue: is === undefined ? undefined : { was: entry.clue, is }, isRemoved },
    ];
  });

  const [column, clueColumn, emojiColumn] = [roles.word, roles.clue, roles.emoji].map((at = -1) => at + 1);
  return { corrections, options: { ...source.options, split: layout, column, clueColumn, emojiColumn } };
}
