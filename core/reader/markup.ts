import type { Row } from "./cells.ts";

/** What flashcard programs leave in an export. Other angle brackets are taken as the writer's own text. */
const FLASHCARD_MARKUP = /<\/(?:div|span|font)>|<br ?\/?>|&nbsp;|\[sound:/i;
const FORMATTED = /<(b|i|u|em|strong)>[^<]*<\/\1>/i;

const ENTITIES = new Map(
  Object.entries({ nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", rsquo: "’", szlig: "ß", oelig: "œ" }),
);
const ACCENTS = new Map(
  Object.entries({ grave: 0x300, acute: 0x301, circ: 0x302, tilde: 0x303, uml: 0x308, ring: 0x30a, cedil: 0x327 }),
);

export function hasMarkup(rows: readonly Row[]): boolean {
  return rows.some(({ cells }) => FORMATTED.test(cells[0] ?? "") || cells.some((cell) => FLASHCARD_MARKUP.test(cell)));
}

export function dropMarkup(html: string): string {
  return html
    .replace(/<\/?(?:br|div|p|li|tr|td)\b[^<>]*>/gi, " ")
    .replace(/<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/gi, "")
    .replace(/\{\{c\d+::([^:{}]*)[^{}]*\}\}/g, "$1")
    .replace(/&(#?\w{1,8});/g, (entity, name: string) => characterFor(name) ?? entity);
}

function characterFor(entity: string): string | undefined {
  if (entity.startsWith("#")) {
    const code = Number(entity.replace("#", "0"));
    return code <= 0x10ffff ? String.fromCodePoint(code) : undefined;
  }
  const accent = ACCENTS.get(entity.slice(1));
  return accent ? entity.charAt(0) + String.fromCharCode(accent) : ENTITIES.get(entity);
}
