import { shareOf } from "../../base/sample.ts";
import { excerpt } from "../../base/text.ts";
import { LANGUAGE_TAG } from "../../languages/languages.ts";
import { hasLetter } from "../../languages/letters.ts";
import { bestNamed, meaningOf } from "../column-names.ts";
import { unreadable } from "../decode/foreign.ts";
import { MOST_COLUMNS, type Table, tableOf } from "./table.ts";

type Fields = Record<string, unknown>;

const MOST_DEPTH = 8;
/** A group has more words than a word has hints. */
const MOST_HINTS = 6;

/** Finds the entries in any of the shapes that people give a word list. Each is a row: its word, its clue, the rest. */
export function jsonTable(text: string): Table {
  const root = parseJson(text);
  const names = ["word", "clue"];
  const table = tableOf("json", [], { names });
  const nextLine = (): number => table.rows.length + table.skipped.length + 1;

  function visit(value: unknown, depth: number, sibling?: unknown): void {
    const cells = isText(value) ? [value] : isFields(value) && recordIn(value, depth, sibling, names);
    const parts = !cells && depth < MOST_DEPTH && partsOf(value, depth);
    if (cells) table.rows.push({ line: nextLine(), cells });
    else if (parts) for (let at = 0; at < parts.length; at++) visit(parts[at], depth + 1, parts[at === 0 ? 1 : at - 1]);
    else table.skipped.push({ line: nextLine(), text: excerpt(outlineOf(value)), fault: "not_text" });
  }
  visit(root, 0);

  // Where all fields have other names, the two columns that were kept free stay empty.
  const unused = [1, 0].filter((at) => names.length > 2 && table.rows.every(({ cells }) => !cells[at]));
  for (const at of unused) for (const cells of [names, ...table.rows.map((row) => row.cells)]) cells.splice(at, 1);

  if (isFields(root) && Object.values(root).some(isNested)) {
    if (isText(root.title)) table.title = root.title;
    if (isText(root.language) && LANGUAGE_TAG.test(root.language)) table.languages = [root.language];
    if (isText(root.clueLanguage) && LANGUAGE_TAG.test(root.clueLanguage)) table.clueLanguage = root.clueLanguage;
    table.isExact = Array.isArray(root.words) && names.join() === "word,clue";
  }
  return table;
}

/** The cells of an object that is one entry. Fields that are new are added to the names. */
function recordIn(fields: Fields, depth: number, sibling: unknown, names: string[]): string[] | undefined {
  const keys = Object.keys(fields);
  if (keys.length > MOST_COLUMNS) return undefined;
  const { word, clue } = fields;
  if (keys.length === 2 && isText(word) && (isText(clue) || clue === null)) return [word, clue ?? ""];
  // At the top, `{ "cat": …, "term": …, "dog": … }` is a glossary that happens to hold a field's name.
  if (depth === 0 && keys.length > 2) return undefined;

  const wordKey = keys[bestNamed(keys, "word", (at) => isText(fields[keys[at] ?? ""])) ?? -1];
  const clueKey = keys[bestNamed(keys, "clue", (at) => cellOf(fields[keys[at] ?? ""]) !== "") ?? -1];
  if (!isRecord(fields, keys, sibling, wordKey, clueKey)) return undefined;

  const cells = [cellOf(wordKey && fields[wordKey]), cellOf(clueKey && fields[clueKey])];
  for (const key of keys.filter((key) => key !== wordKey && key !== clueKey && cellOf(fields[key]))) {
    if (!names.includes(key) && names.length < MOST_COLUMNS) names.push(key);
    if (names.indexOf(key) > 1) cells[names.indexOf(key)] = cellOf(fields[key]);
  }
  return Array.from(cells, (cell) => cell ?? "");
}

/** As opposed to a group, like `{ "name": "Pets", "items": […] }`, or a glossary. */
function isRecord(fields: Fields, keys: string[], sibling: unknown, wordKey?: string, clueKey?: string): boolean {
  const lists = keys.filter((key) => Array.isArray(fields[key]));
  if (wordKey && !meaningOf(wordKey)?.isEveryday) return true;
  if (lists.some((key) => meaningOf(key)?.kind === "word")) return false;
  if (wordKey && clueKey) return true;
  if (keys.some((key) => isNested(fields[key]) && !meaningOf(key))) return false;
  const texts = keys.filter((key) => isText(fields[key]) && key !== clueKey && meaningOf(key)?.kind !== "other");
  return texts.some((key) => meaningOf(key) || (isFields(sibling) && key in sibling));
}

/** The smaller values that may hold words. Words given as keys, in pairs or beside their clues come back as entries. */
function partsOf(value: unknown, depth: number): unknown[] | undefined {
  const entry = (word: unknown, clue: unknown): Fields => ({ word, clue: isText(clue) ? clue : null });
  if (Array.isArray(value)) {
    return areRows(value) ? value.map(entryInRow) : value;
  }
  if (!isFields(value)) return undefined;

  const fields = Object.entries(value);
  const listOf = (kind: string): unknown[] | undefined =>
    fields.find(([key, field]) => Array.isArray(field) && meaningOf(key)?.kind === kind)?.[1] as unknown[] | undefined;
  const [words, clues] = [listOf("word"), listOf("clue")];
  if (words && clues?.length === words.length) return words.map((word, at) => entry(word, clues[at]));
  if (isNested(value.words)) {
    // Another list beside the words may be tags or more words, so it is reported as skipped.
    const others = fields.filter(([key, field]) => key !== "words" && Array.isArray(field) && field.length > 0);
    return [value.words, ...others.map(([key]) => ({ [key]: null }))];
  }

  if (areWordsWithHints(fields)) return fields.map(([key, hints]) => entry(key, cellOf(hints)));
  const nested = fields.filter(([, field]) => isNested(field));
  if (nested.length > 0)
    return nested.map(([key, field]) => (descriptionIn(field) ? entry(key, descriptionIn(field)) : field));
  const isGlossary = fields.length > 0 && fields.every(([, field]) => isText(field));
  if (!isGlossary || (depth > 1 && fields.every(([key]) => meaningOf(key)))) return undefined;
  return fields.map(([key, field]) => (hasLetter(key) ? entry(key, field) : field));
}

/** `"cat": ["it is a pet", "it can purr"]`, as opposed to `"pets": ["cat", "guinea pig"]`. */
function areWordsWithHints(fields: [string, unknown][]): boolean {
  const lists = fields.map(([, field]) =>
    Array.isArray(field) && field.length <= MOST_HINTS && field.every(isText) ? field : [],
  );
  const areSentences = shareOf(lists.flat(), (hint) => hint.split(" ", 3).length === 3) >= 0.7;
  return (
    fields.length > 1 &&
    lists.every(({ length }) => length > 0) &&
    areSentences &&
    !fields.some(([key]) => meaningOf(key)?.kind === "word" && !meaningOf(key)?.isEveryday)
  );
}

/** Pairs, or rows of one length with a number or a phrase in them. Other arrays are groups of words. */
function areRows(items: unknown[]): items is unknown[][] {
  const [first] = items;
  if (!Array.isArray(first) || !items.every((item) => Array.isArray(item) && item.some(isText) && !item.some(isNested)))
    return false;
  const rows = items as unknown[][];
  if (rows.every(({ length }) => length <= 2)) return true;
  const hasMoreThanWords = (row: unknown[]): boolean => row.some((cell) => !isText(cell) || cell.includes(" "));
  return rows.every(({ length }) => length === first.length) && rows.every(hasMoreThanWords);
}

function entryInRow(row: unknown[]): Fields {
  const [word, clue = null, ...rest] = row.filter(isText);
  return { word, clue, ...Object.fromEntries(rest.slice(0, MOST_COLUMNS).map((cell, at) => [`${at + 3}`, cell])) };
}

/** The clue in `"cat": { "hint": "a pet" }`, where the word is the key. */
function descriptionIn(value: unknown): string | undefined {
  const keys = isFields(value) ? Object.keys(value).slice(0, MOST_COLUMNS) : [];
  if (!isFields(value) || bestNamed(keys, "word") !== undefined) return undefined;
  return cellOf(value[keys[bestNamed(keys, "clue") ?? -1] ?? ""]);
}

/** Of several hints, the first. */
function cellOf(value: unknown): string {
  const first = Array.isArray(value) ? value.find(isText) : value;
  return isText(first) || typeof first === "number" ? String(first) : "";
}

function outlineOf(value: unknown): string {
  if (isFields(value)) return `{ ${Object.keys(value).join(", ")} }`;
  return Array.isArray(value) ? "[…]" : String(value);
}

function isNested(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function isFields(value: unknown): value is Fields {
  return isNested(value) && !Array.isArray(value);
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}

/** Each gives JSON for one way in which people write nearly that. */
const REPAIRS: ((text: string) => string)[] = [
  (text) => text,
  // An object a line, perhaps with commas between.
  (text) => `[${text.replace(/\}[ \t]*[\r\n]\s*\{/g, "},{").replace(/,$/, "")}]`,
  // Comments, and a comma after the last item.
  (text) => text.replace(/\/\*[\s\S]{0,200}?\*\/|(?<![^\s,])\/\/.*/g, "").replace(/(["\]}]),(?=\s*[\]}])/g, "$1"),
];

/** The text without any comment lines or code fence around it, if what is left starts like JSON. */
export function jsonIn(text: string): string | undefined {
  const json = text
    .trim()
    .replace(/^(?:(?:\/\/|#|```).*[\r\n]\s*){1,50}/, "")
    .replace(/```$/, "");
  // `[Animals]` above a list, or `[to] run`, is text all the same.
  return /^[[{]/.test(json) && !/^\[\p{L}[^\]"'\n]*\]/u.test(json) ? json : undefined;
}

export function parseJson(text: string): unknown {
  for (const repair of REPAIRS) {
    try {
      return JSON.parse(repair(text));
    } catch {
      // The next is tried.
    }
  }
  throw unreadable("broken_json");
}
