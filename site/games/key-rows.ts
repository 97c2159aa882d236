import type { GameView } from "../../core/contract/replies.ts";

/** The most keys that are still wide enough to tap on the narrowest phone. */
const WIDEST_ROW = 11;

/** The keys in rows: the language's usual layout if it has one, then whatever that leaves out. */
export function keyRows({ alphabet, keyLayout }: GameView, alphabetical: boolean): string[][] {
  const layout = alphabetical ? [] : keyLayout;
  const rows = layout.map((row) => [...row].filter((key) => alphabet.includes(key))).filter(({ length }) => length > 0);
  const rest = alphabet.filter((key) => !rows.flat().includes(key));

  const last = rows.at(-1);
  if (last && last.length + rest.length <= 10) return [...rows.slice(0, -1), [...last, ...rest]];
  const count = Math.ceil(rest.length / WIDEST_ROW);
  const width = Math.ceil(rest.length / count);
  return [...rows, ...Array.from({ length: count }, (_, row) => rest.slice(row * width, (row + 1) * width))];
}
