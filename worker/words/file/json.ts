import type { Candidate } from "../entries.ts";
import { LANGUAGE_TAG } from "../languages.ts";
import { excerpt } from "../text.ts";
import { kindOf } from "./column-names.ts";
import type { Found } from "./columns.ts";
import { unreadable } from "./foreign.ts";

type Fields = Record<string, unknown>;

const MOST_DEPTH = 8;

/** The text without any comment lines or code fence around it, if what is left starts like JSON. */
export function jsonIn(text: string): string | undefined {
  const json = text
    .trim()
    .replace(/^(?:(?:\/\/|#|```).*\s+){1,50}/, "")
    .replace(/```$/, "");
  // `[Animals]` above a list, or `[to] run`, is text all the same.
  return /^[[{]/.test(json) && !/^\[\p{L}[^\]"',\n]*\]/u.test(json) ? json : undefined;
}

/** Finds the entries in any of the shapes that people give a word list. Their "lines" are positions. */
export function readJson(text: string): Found {
  const root = parse(text);
  const found: Found = { candidates: [], skipped: [], form: "JSON" };
  const nextLine = (): number => found.candidates.length + found.skipped.length + 1;
  const add = (entry: Omit<Candidate, "line">): void => void found.candidates.push({ line: nextLine(), ...entry });

  function visit(value: unknown, depth: number): void {
    const entry = asEntry(value, depth);
    const parts = depth < MOST_DEPTH ? partsOf(value) : undefined;
    if (entry) add(entry);
    else if (parts) for (const part of parts) visit(part, depth + 1);
    else if (isFields(value) && depth <= 1 && isGlossary(value)) {
      for (const [word, clue] of Object.entries(value)) add({ word, clue: String(clue) });
    } else {
      const shown = isFields(value)
        ? `{ ${Object.keys(value).join(", ")} }`
        : Array.isArray(value)
          ? "[…]"
          : `${value}`;
      found.skipped.push({ line: nextLine(), text: excerpt(shown), reason: 'it is not text, and has no "word" field' });
    }
  }

  if (Array.isArray(root)) {
    // A pair is a word and its clue only among other pairs; elsewhere it is a group of two words.
    const arePairs = root.every((item) => Array.isArray(item) && item.length <= 2 && item.every(isText));
    for (const item of root) visit(arePairs ? { word: item[0], clue: item[1] } : item, 2);
  } else visit(root, 0);

  if (isFields(root) && partsOf(root)) {
    if (isText(root.title)) found.title = root.title;
    if (isText(root.language) && LANGUAGE_TAG.test(root.language)) found.language = root.language;
  }
  return found;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw unreadable("broken JSON", "Look for a missing bracket, quote or comma, or save the words as plain text.");
  }
}

function asEntry(value: unknown, depth: number): Omit<Candidate, "line"> | undefined {
  if (isText(value)) return { word: value, clue: "" };
  if (!isFields(value) || (depth === 0 && (partsOf(value) || Object.keys(value).length > 2))) return undefined;
  if (isText(value.word) && (isText(value.clue) || value.clue === null))
    return { word: value.word, clue: value.clue ?? "" };

  const names = Object.keys(value).filter((name) => isText(value[name]));
  const ofKind = (kind: string): string[] => names.filter((name) => kindOf(name) === kind);
  const [word, ...others] = [
    ...ofKind("word"),
    ...ofKind("language"),
    ...(partsOf(value) ? [] : names.filter((name) => name === "name")),
  ];
  const [clue] = [...ofKind("clue"), ...others];
  return word === undefined ? undefined : { word: String(value[word]), clue: clue ? String(value[clue]) : "" };
}

/** The items of an array, or the fields of an object that may hold more words: only "words" if it has that. */
function partsOf(value: unknown): unknown[] | undefined {
  if (Array.isArray(value)) return value;
  if (!isFields(value)) return undefined;
  if (Array.isArray(value.words)) return [value.words];
  const nested = Object.values(value).filter((field) => typeof field === "object" && field !== null);
  return nested.length > 0 ? nested : undefined;
}

function isGlossary(fields: Fields): boolean {
  return Object.values(fields).every(isText);
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isText(value: unknown): value is string {
  return typeof value === "string";
}
