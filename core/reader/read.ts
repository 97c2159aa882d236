import { Refusal } from "../contract/refusal.ts";
import { cleanEntries, type Entry, type Skipped, type Vocabulary } from "../words/entries.ts";
import { countOf } from "../words/text.ts";
import { cleanTitle, DEFAULT_TITLE } from "../words/title.ts";
import { type Found, pickWords } from "./columns.ts";
import { decode } from "./decode.ts";
import { jsonIn, readJson } from "./json.ts";
import type { ReadOptions } from "./options.ts";
import { split } from "./split.ts";

export interface Report {
  readAs: string;
  duplicates: number;
  skipped: Skipped[];
}

export interface Reading extends Vocabulary {
  title: string;
  report: Report;
}

/** What to assume where neither the options nor the file say. */
export interface Defaults {
  title?: string;
  language?: string;
  plainSplit?: "spaces";
}

/** A list as it is exported, which is itself a word file. */
export interface WordFile {
  title: string;
  language: string;
  words: Entry[];
}

/** Reads a word file as it was saved: decode, split, choose columns, clean. */
export function readWordFile(bytes: Uint8Array, options: ReadOptions = {}, defaults: Defaults = {}): Reading {
  const { text, encoding } = decode(bytes, options.encoding);
  const json = !options.split && jsonIn(text);
  const found = json ? readJson(json) : pickWords(split(text, options), options, defaults.plainSplit);
  return finishReading(found, `${encoding} text`, options, defaults);
}

export function finishReading(found: Found, source: string, options: ReadOptions, defaults: Defaults): Reading {
  const title = cleanTitle(options.title) ?? cleanTitle(found.title) ?? defaults.title ?? DEFAULT_TITLE;
  const language = options.language ?? found.language ?? defaults.language;
  const { alphabet, entries, duplicates, ...cleaned } = cleanEntries(found.candidates, language);
  const skipped = [...found.skipped, ...cleaned.skipped].sort((a, b) => a.line - b.line);
  const readAs = `Read as ${source}: ${found.form}.`;

  if (entries.length === 0) {
    const example = cleaned.skipped[0] ?? skipped[0];
    const why = example
      ? `${countOf(skipped.length, "line")} skipped, such as line ${example.line} ("${example.text}"): ${example.reason}.`
      : "It is empty, or has only comments or a header.";
    throw new Refusal("no_words", `This list has no words to play. ${why}`);
  }
  return { title, alphabet, entries, report: { readAs, duplicates, skipped } };
}

export function wordFileOf({ title, alphabet, entries }: Reading): WordFile {
  return { title, language: alphabet.language, words: entries };
}

export function previewOf(reading: Reading): WordFile & { report: Report } {
  return { ...wordFileOf(reading), report: reading.report };
}
