import { decodeHTMLStrict } from "entities/decode";
import type { Row } from "./table.ts";

/** What flashcard programs leave in an export. Other angle brackets are taken as the writer's own text. */
const FLASHCARD_MARKUP = /<\/(?:div|span|font)>|<br ?\/?>|&(?:#x?[\da-f]+|[a-z]{2,8});|\[sound:/i;
const FORMATTED = /<(b|i|u|em|strong)>[^<]*<\/\1>/i;

export function hasMarkup(rows: readonly Row[]): boolean {
  const isMarkedUp = ({ cells }: Row): boolean =>
    FORMATTED.test(cells[0] ?? "") || cells.some((cell) => FLASHCARD_MARKUP.test(cell));
  return rows.some((row) => (row.text === undefined || /[<&[]/.test(row.text)) && isMarkedUp(row));
}

export function dropMarkup(html: string): string {
  const text = html
    .replace(/<\/?(?:br|div|p|li|tr|td)\b[^<>]*>/gi, " ")
    .replace(/<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/gi, "")
    .replace(/\{\{c\d+::([^{}]*)\}\}/g, (_, cloze: string) => cloze.split("::", 1).join());
  return decodeHTMLStrict(text);
}
