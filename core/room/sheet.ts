import Papa from "papaparse";
import type { Play, Results } from "../contract/room-replies.ts";
import { totalsOf } from "./totals.ts";

/** Without it, Excel takes UTF-8 for an old regional encoding. */
const BYTE_ORDER_MARK = "\ufeff";
/**
 * What a spreadsheet might run as a formula, or take for an error, a number, a date or a truth value. It gets an
 * apostrophe in front. Any digit will do, since "Mai 4" is a date in some country.
 */
const NOT_TAKEN_AS_TEXT =
  /^[=+\-@#＝＋－＠]|\p{Nd}|^(?:true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|vero|falso|waar|onwaar|doğru|yanlış|истина|ложь)$/iu;

/** `headings` are of the name, whether she was removed, and her words finished and solved, misses and hints. */
export interface SheetWording {
  headings: string[];
  yes: string;
  statuses: Record<Play["status"], string>;
  cell(status: string, misses: number, hints: number): string;
}

const IN_ENGLISH: SheetWording = {
  headings: ["Name", "Removed", "Finished", "Solved", "Misses", "Hints"],
  yes: "yes",
  statuses: { won: "solved", lost: "not solved", playing: "playing" },
  cell: (status, misses, hints) => `${status}, misses: ${misses}${hints > 0 ? `, hints: ${hints}` : ""}`,
};

/** A row for each pupil, with her totals and then a column for each word. */
export function sheetOf(
  { task, words, players }: Results,
  { headings, yes, statuses, cell }: SheetWording,
): (string | number | null)[][] {
  const header = [...headings, ...words.map(({ word }) => word)];
  const rows = players.map(({ name, removed, plays }) => {
    const { finished, solved, misses, hints } = totalsOf(plays);
    const cells = plays.map(
      (play) => play && [cell(statuses[play.status], play.misses, play.hints), ...(play.typed ?? [])].join(" · "),
    );
    // A nought for a pupil who was away would lower the class's average.
    const isAbsent = task.activity === "test" && finished === 0;
    return [
      name,
      removed ? yes : null,
      ...[finished, solved, misses, hints].map((count) => (isAbsent ? null : count)),
      ...cells,
    ];
  });
  return [header, ...rows];
}

export function csvOf(results: Results): string {
  const [header = [], ...rows] = sheetOf(results, IN_ENGLISH);
  const asText = (cell: unknown): unknown => (NOT_TAKEN_AS_TEXT.test(`${cell}`) ? `'${cell}` : cell);
  const cells = [header.map(asText), ...rows.map(([name, ...figures]) => [asText(name), ...figures])];
  // Text is always quoted, so that a spreadsheet that splits at semicolons finds no formula inside a name either.
  const quotes = (value: unknown): boolean => typeof value === "string";
  return `${BYTE_ORDER_MARK}${Papa.unparse(cells, { quotes })}\r\n`;
}
