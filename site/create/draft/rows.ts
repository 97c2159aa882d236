import type { Contents } from "../../../core/reader/read.ts";
import type { Correction, Source } from "./draft.ts";

/** An entry as the editor shows it. */
export interface Row {
  of: Correction["of"];
  word: string;
  clue: string;
  /** The clue before any correction. */
  readClue: string;
  /** All of the file's cells, for the columns that are left out. */
  cells: string[];
}

/** What a correction knows each row by, so that it stays with its word when lines are added above. */
export function keysOf(entries: readonly { word: string }[]): Correction["of"][] {
  const seen = new Map<string, number>();
  return entries.map(({ word }) => {
    const occurrence = seen.get(word) ?? 0;
    seen.set(word, occurrence + 1);
    return [word, occurrence];
  });
}

/** A source's rows with its corrections applied. A word with no clue gets the one that was typed for it in `replaced`. */
export function rowsOf({ candidates, grid }: Contents, { corrections }: Source, replaced: Source[]): Row[] {
  const byWord = new Map<string, Correction[]>();
  for (const correction of corrections)
    byWord.set(correction.of[0], [...(byWord.get(correction.of[0]) ?? []), correction]);
  const typedClues = new Map(
    replaced
      .flatMap((source) => source.corrections)
      .flatMap(({ of, word = of[0], clue }) => (clue ? [[word.toLowerCase(), clue.is]] : [])),
  );

  const keys = keysOf(candidates);
  const rows: Row[] = [];
  for (const [at, { word, clue: readClue }] of candidates.entries()) {
    const [, occurrence] = keys[at] as Correction["of"];
    const correction = byWord.get(word)?.find(({ of }) => of[1] === occurrence);
    if (correction?.isRemoved) continue;
    const typed = correction?.clue && (!readClue || readClue === correction.clue.was) ? correction.clue.is : undefined;
    rows.push({
      of: [word, occurrence],
      word: correction?.word ?? word,
      clue: typed ?? (readClue || (typedClues.size > 0 && typedClues.get(word.toLowerCase())) || ""),
      readClue,
      cells: grid.rows[at]?.cells ?? [],
    });
  }
  return rows;
}
