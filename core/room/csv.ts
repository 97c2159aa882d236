import Papa from "papaparse";
import type { Play, Results } from "../contract/room-replies.ts";
import { totalsOf } from "./totals.ts";

/** Without it, Excel takes UTF-8 for an old regional encoding. */
const BYTE_ORDER_MARK = "\ufeff";
/** What a spreadsheet would run as a formula, or turn into a number or a date. It gets an apostrophe in front. */
const NOT_TAKEN_AS_TEXT = /^[=+\-@＝＋－＠]|^[\d\s.,:/%-]+$/;

/** A row for each pupil, with her totals and then a column for each word. */
export function csvOf({ words, players }: Results): string {
  const header = ["Name", "Removed", "Finished", "Solved", "Misses", "Hints", ...words.map(({ word }) => word)];
  const rows = players.map(({ name, removed, plays }) => {
    const { finished, solved, misses, hints } = totalsOf(plays);
    return [name, removed ? "yes" : null, finished, solved, misses, hints, ...plays.map(cellFor)];
  });
  // Text is always quoted, so that a spreadsheet that splits at semicolons finds no formula inside a name either.
  const quotes = (value: unknown): boolean => typeof value === "string";
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { quotes, escapeFormulae: NOT_TAKEN_AS_TEXT })}\r\n`;
}

function cellFor(play: Play | null): string | null {
  if (!play) return null;
  const status = { won: "solved", lost: "not solved", playing: "playing" }[play.status];
  return `${status}, misses: ${play.misses}${play.hints > 0 ? `, hints: ${play.hints}` : ""}`;
}
