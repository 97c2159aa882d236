import type { Contents } from "../../../../core/reader/read.ts";
import type { Correction, Source } from "./draft.ts";

/** An entry as the editor shows it. */
export interface Row {
  read: Required<Correction["read"]>;
  correction?: Correction;
  word: string;
  clue: string;
}

/** Every row of a reading, untouched. */
export function readRows({ candidates, grid }: Contents): Row["read"][] {
  const seen = new Map<string, number>();
  return candidates.map(({ word, clue }, at) => {
    const cells = grid.rows[at]?.cells ?? [];
    const key = contentOf(cells);
    const occurrence = seen.get(key) ?? 0;
    seen.set(key, occurrence + 1);
    return { word, clue, cells, occurrence };
  });
}

function contentOf(cells: string[] = []): string {
  return cells
    .map((cell) => cell.trim())
    .join("\t")
    .trimEnd();
}

export function keyOf({ cells, occurrence }: Correction["read"]): string {
  return `${occurrence} ${contentOf(cells)}`;
}

const remembered = new WeakMap<Contents, { corrections: Correction[]; read: Row["read"][]; rows: Row[] }>();

/** A source's rows with its corrections applied, and without the removed ones. */
export function rowsOf(contents: Contents, corrections: Correction[]): Row[] {
  const last = remembered.get(contents);
  if (last?.corrections === corrections) return last.rows;
  const read = last?.read ?? readRows(contents);
  const matches = match(read, corrections);
  const rows = read.flatMap((row) => corrected(row, matches.get(row), contents) ?? []);
  remembered.set(contents, { corrections, read, rows });
  return rows;
}

function match(rows: Row["read"][], corrections: Correction[]): Map<Row["read"], Correction> {
  const matches = new Map<Row["read"], Correction>();
  const left = new Set(corrections);
  function pairBy(keyFor: (read: Correction["read"]) => string): void {
    const waiting = new Map([...left].map((correction) => [keyFor(correction.read), correction]));
    for (const row of waiting.size > 0 ? rows : []) {
      const correction = matches.has(row) ? undefined : waiting.get(keyFor(row));
      if (correction && left.delete(correction)) matches.set(row, correction);
    }
  }
  pairBy(keyOf);
  pairBy(({ word }) => word);
  return matches;
}

/** What was typed over a cell lasts until the source itself puts something else there. */
function corrected(
  read: Row["read"],
  correction: Correction | undefined,
  { grid: { roles } }: Contents,
): Row | undefined {
  if (!correction) return { read, word: read.word, clue: read.clue };
  const { read: then, typed, isRemoved } = correction;
  if (isRemoved && (!then.cells || keyOf(then) === keyOf(read))) return undefined;

  function typedOver(role: "word" | "clue"): string {
    const column = roles[role] ?? -1;
    const cell = read.cells[column]?.trim();
    const inCell = !cell || cell === then.cells?.[column]?.trim() ? typed[column] : undefined;
    const byRole = !read[role] || read[role] === then[role] ? typed[role] : undefined;
    // A clue that was typed where the row had no cell becomes its word in a swap.
    return inCell ?? byRole ?? (read[role] || (role === "word" ? (typed.clue ?? "") : ""));
  }
  return { read, correction, word: typedOver("word"), clue: typedOver("clue") };
}

export type RowChange = { role: "word" | "clue"; text: string } | "remove";

export function withRowChange(
  { corrections }: Source,
  row: Row,
  change: RowChange,
  { grid }: Contents,
): Partial<Source> {
  const known = [keyOf(row.read), row.correction && keyOf(row.correction.read)];
  const typed = { ...corrections.find(({ read }) => known.includes(keyOf(read)))?.typed };
  // A correction that came from another row keeps only what still shows.
  const isMoved = row.correction && keyOf(row.correction.read) !== keyOf(row.read);
  for (const role of isMoved ? (["word", "clue"] as const) : []) {
    if (row[role] === row.read[role]) delete typed[grid.roles[role] ?? role];
  }
  if (change !== "remove") typed[grid.roles[change.role] ?? change.role] = change.text;
  const others = corrections.filter(({ read }) => !known.includes(keyOf(read)));
  return { corrections: [...others, { read: row.read, typed, isRemoved: change === "remove" }] };
}
