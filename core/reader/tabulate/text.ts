import { excerpt } from "../../base/text.ts";
import type { ReadOptions } from "../options.ts";
import type { Doubt } from "../report/doubts.ts";
import { splitCells } from "./cells.ts";
import { type Finding, findSeparators } from "./find-separator.ts";
import { type Line, takeDirectives, wordlikeComments } from "./lines.ts";
import { dropListEmphasis, markdownGlossary, markdownTable, markdownTitle } from "./markdown.ts";
import { dropClosingMarks, dropListMarks, dropWholeLineQuotes, markOutdented } from "./marks.ts";
import { dropMarkup, hasMarkup } from "./markup.ts";
import { cardsOnOneLine, numberedOnOneLine } from "./one-line.ts";
import { separatorFor } from "./separator.ts";
import { type Table, tableOf } from "./table.ts";

/** A usual mark on every line scores about 1. Two marks this close are on the same lines, with little to say which comes first. */
const CLOSE_SCORE = 0.1;

/** Lines of text to rows of cells. */
export function textTable(allLines: Line[], options: ReadOptions): Table {
  const directives = takeDirectives(allLines);
  const stated = options.separator ?? directives.separator;
  const hasCells = options.split !== "lines" && options.split !== "spaces";
  const asMarkdown = hasCells && !stated && (markdownTable(allLines, options) ?? markdownGlossary(allLines));
  if (asMarkdown) return asMarkdown;

  let filled = allLines.filter(({ isNoise }) => !isNoise);
  const mayBeCards = hasCells && filled.length === 1 && !directives.separator;
  const divided = (hasCells && numberedOnOneLine(filled)) || (mayBeCards && cardsOnOneLine(filled[0] as Line));
  if (divided) filled = divided;
  if (hasCells) dropWholeLineQuotes(filled);
  markOutdented(filled);
  const isList = dropListMarks(filled);
  dropClosingMarks(filled);
  for (const line of filled) if (line.isMarked || line.text.includes("**")) line.text = dropListEmphasis(line.text);

  const findings = hasCells && !stated ? findSeparators(filled.map(({ text }) => text)) : [];
  const separator = hasCells && stated ? separatorFor(stated) : findings[0]?.separator;
  const isTyped = hasCells && !stated && !separator?.delimiter;
  const table = tableOf("text", splitCells(divided || allLines, separator, isTyped), {
    separator,
    names: separator && directives.columnNames?.split(separator.pattern),
    // Anywhere else, a first line that starts with # is only a comment.
    title: isList || filled.some(({ standsOut }) => standsOut) ? markdownTitle(allLines) : undefined,
    ignoredColumns: directives.ignoredColumns,
    cleanUps: isList ? ["list_marks"] : [],
    skipped: wordlikeComments(allLines),
    doubts: options.split || options.column ? [] : separatorDoubts(findings, filled),
  });

  if (directives.html ?? (separator && hasMarkup(table.rows))) {
    for (const row of table.rows) Object.assign(row, { cells: row.cells.map(dropMarkup), text: undefined });
    table.cleanUps.push("html");
  }
  return table;
}

function separatorDoubts([best, second]: Finding[], lines: Line[]): Doubt[] {
  if (!best) return [];
  const wordBy = ({ separator }: Finding, text: string): string =>
    excerpt(text.trim().split(separator.pattern, 1).join());
  const lettersOf = (word: string): string => word.replace(/\P{L}/gu, "");
  const withBest = lines
    .slice(0, 200)
    .map(({ text }) => text)
    .filter((text) => best.separator.pattern.test(text));

  const disputed = second && withBest.find((text) => lettersOf(wordBy(best, text)) !== lettersOf(wordBy(second, text)));
  if (second && disputed && best.score - second.score < CLOSE_SCORE) {
    const options = { separator: second.separator.id };
    return [{ code: "separator", example: wordBy(best, disputed), other: wordBy(second, disputed), options }];
  }
  const [line] = withBest;
  // A comma with a space after it is punctuation as often as not, unless nearly every line has one.
  const isSpaced = line?.split(best.separator.pattern, 2)[1]?.startsWith(" ");
  const isStray = best.separator.joinsWords && best.share < (isSpaced ? 0.9 : 0.5);
  // No word changes its script at a hyphen.
  const isInWords = best.separator.isInWords && /^[ -ɏ]*$|^\P{sc=Latin}*$/u.test(line ?? "");
  if (!line || !(isInWords || isStray)) return [];
  return [{ code: "separator", example: wordBy(best, line), other: excerpt(line), options: { split: "lines" } }];
}
