import { Refusal } from "../contract/refusal.ts";
import type { PreviewReply } from "../contract/replies.ts";
import { cleanEntries, type Entry, type Vocabulary } from "../words/entries.ts";
import { cleanTitle, DEFAULT_TITLE } from "../words/title.ts";
import { type FileContents, pickWords } from "./columns.ts";
import { decode } from "./decode.ts";
import { jsonIn, readJson } from "./json.ts";
import type { ReadOptions } from "./options.ts";
import { inWords, type Report } from "./report.ts";
import { split } from "./split.ts";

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
  const contents = json ? readJson(json) : pickWords(split(text, options), options, defaults.plainSplit);
  return finishReading(contents, encoding, options, defaults);
}

export function finishReading(
  contents: FileContents,
  encoding: string | null,
  options: ReadOptions,
  defaults: Defaults,
): Reading {
  const title = cleanTitle(options.title) ?? cleanTitle(contents.title) ?? defaults.title ?? DEFAULT_TITLE;
  const language = options.language ?? contents.language ?? defaults.language;
  const { alphabet, entries, duplicates, ...cleaned } = cleanEntries(contents.candidates, language);
  const skipped = [...contents.skipped, ...cleaned.skipped].sort((a, b) => a.line - b.line);

  if (entries.length === 0) {
    const example = cleaned.skipped[0] ?? skipped[0];
    throw new Refusal(
      example ? { reason: "all_skipped", count: skipped.length, ...example } : { reason: "empty_file" },
    );
  }
  return { title, alphabet, entries, report: { ...contents.form, encoding, duplicates, skipped } };
}

export function wordFileOf({ title, alphabet, entries }: Reading): WordFile {
  return { title, language: alphabet.language, words: entries };
}

export function previewOf(reading: Reading): PreviewReply {
  return { ...wordFileOf(reading), report: inWords(reading.report) };
}
