import Papa from "papaparse";
import type { Play, Results } from "../contract/room-replies.ts";
import { totalsOf } from "./totals.ts";

/** Without it, Excel takes UTF-8 for an old regional encoding. */
const BYTE_ORDER_MARK = "\ufeff";
/** What a spreadsheet would run as a formula, or turn into a number or a date. It gets an apostrophe in front. */
const NOT_TAKEN_AS_TEXT = /^[=+\-@＝＋－＠]|^[\d\s.,:/%-]+$/;

/** `headings` are of the name, whether she was removed, and her words finished and solved, misses and hints. */
export interface CsvWording {
  headings: string[];
  yes: string;
  statuses: Record<Play["status"], string>;
  cell(status: string, misses: number, hints: number): string;
}

const IN_ENGLISH: CsvWording = {
  headings: ["Name", "Removed", "Finished", "Solved", "Misses", "Hints"],
  yes: "yes",
  statuses: { won: "solved", lost: "not solved", playing: "playing" },
  cell: (status, misses, hints) => `${status}, misses: ${misses}${hints > 0 ? `, hints: ${hints}` : ""}`,
};

/** A row for each pupil, with her totals and then a column for each word. The page gives its own wording. */
export function csvOf({ words, players }: Results, { headings, yes, statuses, cell }: CsvWording = IN_ENGLISH): string {
  const header = [...headings, ...words.map(({ word }) => word)];
  const rows = players.map(({ name, removed, plays }) => {
    const { finished, solved, misses, hints } = totalsOf(plays);
    const cells = plays.map((play) => play && cell(statuses[play.status], play.misses, play.hints));
    return [name, removed ? yes : null, finished, solved, misses, hints, ...cells];
  });
  // Text is always quoted, so that a spreadsheet that splits at semicolons finds no formula inside a name either.
  const quotes = (value: unknown): boolean => typeof value === "string";
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { quotes, escapeFormulae: NOT_TAKEN_AS_TEXT })}\r\n`;
}
