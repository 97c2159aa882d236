import { LANGUAGE_TAG } from "../../languages/languages.ts";
import { unreadable } from "../decode/foreign.ts";
import { type Path, walkXml } from "../decode/xml.ts";
import { isFilled, type Table, tableOf } from "./table.ts";

interface Card {
  /** By language. */
  texts: string[];
  comment: string;
}

/** Parley allows any number of languages, and real files have two or three. */
const MOST_LANGUAGES = 20;

export function isKvtml(text: string): boolean {
  return /^\s*</.test(text) && text.slice(0, 2000).includes("<kvtml");
}

/** KVTML, as KHangMan and Parley write it: the first language's words, then a column for each other language. */
export function kvtmlTable(xml: string): Table {
  const { title, locales, cards } = parse(xml);
  const count = cards.reduce((most, { texts }) => Math.max(most, texts.length), 2);
  const tags = Array.from({ length: count }, (_, at) => locales[at]?.trim().replace("_", "-") ?? "");
  const languages = tags.map((tag) => (LANGUAGE_TAG.test(tag) ? tag : undefined));
  // Comments make a column of clues, with the translation wherever one is missing.
  const hasComments = cards.some(({ comment }) => comment.trim());
  if (hasComments) languages.splice(1, 0, undefined);

  const rows = cards.map(({ texts, comment }, at) => {
    const cells = Array.from(texts, (text) => text ?? "");
    if (hasComments) cells.splice(1, 0, comment.trim() || (cells[1] ?? ""));
    return { line: at + 1, cells };
  });
  const names = ["word", "clue"];
  return tableOf("kvtml", rows.filter(isFilled), { title: title.replace(/\.kvtml$/, ""), names, languages });
}

function parse(xml: string): { title: string; locales: string[]; cards: Card[] } {
  const found = { title: "", locales: [] as string[], cards: [] as Card[] };
  let language = 0;
  const isAt = (path: Path, wanted: string): boolean => path.length <= 5 && path.join("/") === `kvtml/${wanted}`;
  try {
    walkXml(xml, {
      open(name, attribute, path) {
        // Version 1, which KHangMan still ships for Norwegian, has an <o>riginal and its <t>ranslation in each <e>.
        if (isAt(path, "e")) found.cards.push({ texts: [""], comment: "" });
        if (isAt(path, "e/o") || isAt(path, "e/t")) language = Number(name === "t");
        if (name === "entry" && isAt(path, "entries/entry")) found.cards.push({ texts: [""], comment: "" });
        if (name === "identifier" || name === "translation") language = Number(attribute("id") ?? 0);
      },
      text(text, path) {
        const card = found.cards.at(-1);
        if (isAt(path, "information/title")) found.title += text;
        if (!Number.isInteger(language) || language < 0 || language >= MOST_LANGUAGES) return;
        if (isAt(path, "identifiers/identifier/locale")) found.locales[language] = text;
        if (card && ["entries/entry/translation/text", "e/o", "e/t"].some((place) => isAt(path, place)))
          card.texts[language] = (card.texts[language] ?? "") + text;
        if (card && language === 0 && isAt(path, "entries/entry/translation/comment")) card.comment += text;
      },
    });
  } catch {
    throw unreadable("broken_kvtml");
  }
  return found;
}
