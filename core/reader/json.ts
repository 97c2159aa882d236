import { hasLetter } from "../languages/alphabet.ts";
import { LANGUAGE_TAG } from "../languages/languages.ts";
import { excerpt } from "../words/text.ts";
import { kindOf } from "./column-names.ts";
import type { FileContents } from "./columns.ts";
import { unreadable } from "./foreign.ts";

type Fields = Record<string, unknown>;

const MOST_DEPTH = 8;

/** The text without any comment lines or code fence around it, if what is left starts like JSON. */
export function jsonIn(text: string): string | undefined {
  const json = text
    .trim()
    .replace(/^(?:(?:\/\/|#|```).*[\r\n]\s*){1,50}/, "")
    .replace(/```$/, "");
  // `[Animals]` above a list, or `[to] run`, is text all the same.
  return /^[[{]/.test(json) && !/^\[\p{L}[^\]"',\n]*\]/u.test(json) ? json : undefined;
}

/** Finds the entries in any of the shapes that people give a word list. Their "lines" are positions. */
export function readJson(text: string): FileContents {
  const root = parse(text);
  const contents: FileContents = { candidates: [], skipped: [], form: { layout: { kind: "json" }, cleanUps: [] } };

  function visit(value: unknown, depth: number): void {
    const line = contents.candidates.length + contents.skipped.length + 1;
    const entry = isText(value) ? { word: value, clue: "" } : isFields(value) && asEntry(value, depth);
    const parts = !entry && depth < MOST_DEPTH && partsOf(value, depth);
    if (entry) contents.candidates.push({ line, word: entry.word, clue: entry.clue });
    else if (parts) for (const part of parts) visit(part, depth + 1);
    else {
      const shown = isFields(value)
        ? `{ ${Object.keys(value).join(", ")} }`
        : Array.isArray(value)
          ? "[…]"
          : `${value}`;
      contents.skipped.push({ line, text: excerpt(shown), fault: "not_text" });
    }
  }
  visit(root, 0);

  if (isFields(root) && Object.values(root).some(isNested)) {
    if (isText(root.title)) contents.title = root.title;
    if (isText(root.language) && LANGUAGE_TAG.test(root.language)) contents.language = root.language;
  }
  return contents;
}

function parse(text: string): unknown {
  const oneObjectALine = (): string => `[${text.replace(/\}[ \t]*[\r\n]\s*\{/g, "},{")}]`;
  for (const source of [() => text, oneObjectALine]) {
    try {
      return JSON.parse(source());
    } catch {
      // The next form is tried.
    }
  }
  throw unreadable("broken_json");
}

function asEntry(fields: Fields, depth: number): { word: string; clue: string } | undefined {
  const { word, clue } = fields;
  if (isText(word) && (isText(clue) || clue === null)) return { word, clue: clue ?? "" };
  // At the top, `{ "cat": …, "term": …, "dog": … }` is a glossary that happens to hold a field's name.
  if (depth === 0 && Object.keys(fields).length > 2) return undefined;

  const name = Object.values(fields).some(isNested) && !clueIn(fields) ? [] : [fields.name];
  const [first, second] = [...valuesOf(fields, "word"), ...valuesOf(fields, "language"), ...name].filter(isText);
  return first === undefined ? undefined : { word: first, clue: clueIn(fields) ?? second ?? "" };
}

/** The smaller values that may hold words. Words given as keys, in pairs or beside their clues come back as entries. */
function partsOf(value: unknown, depth: number): unknown[] | undefined {
  const entry = (word: unknown, clue: unknown): Fields => ({ word, clue: isText(clue) ? clue : null });
  if (Array.isArray(value)) {
    // A pair is a word and its clue only among other pairs; elsewhere it is a group of two words.
    const arePairs = value.every((item) => Array.isArray(item) && item.length <= 2 && item.every(isText));
    return arePairs ? value.map(([word, clue]) => entry(word, clue)) : value;
  }
  if (!isFields(value)) return undefined;

  const { words } = value;
  const clues = valuesOf(value, "clue").find(Array.isArray);
  if (Array.isArray(words) && clues?.length === words.length) return words.map((word, at) => entry(word, clues[at]));
  if (isNested(words)) return [words];

  const fields = Object.entries(value);
  const nested = fields.filter(([, field]) => isNested(field));
  if (nested.length > 0) {
    const isDescribed = (field: unknown): field is Fields =>
      isFields(field) && !asEntry(field, 1) && isText(valuesOf(field, "clue")[0]);
    return nested.map(([key, field]) => (isDescribed(field) ? entry(key, clueIn(field)) : field));
  }
  const isGlossary = depth <= 1 && fields.length > 0 && fields.every(([, field]) => isText(field));
  return isGlossary ? fields.map(([key, field]) => (hasLetter(key) ? entry(key, field) : field)) : undefined;
}

function valuesOf(fields: Fields, kind: string): unknown[] {
  return Object.keys(fields)
    .filter((name) => kindOf(name) === kind)
    .map((name) => fields[name]);
}

/** Of several hints, the first. */
function clueIn(fields: Fields): string | undefined {
  return valuesOf(fields, "clue").flat().find(isText);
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
