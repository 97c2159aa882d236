import { Refusal } from "../../core/contract/refusal.ts";
import type { ReadOptions } from "../../core/reader/options.ts";
import type { Reading } from "../../core/reader/read.ts";
import { readAnyWordFile } from "../../core/reader/read-any.ts";
import { type Cleaned, cleanEntries, type Entry, numbered } from "../../core/words/entries.ts";
import type { Problem } from "../api.ts";
import { text as createText } from "../text/create.ts";

/** A list being made: a file, typed text or both, and the corrections on top. */
export interface Draft {
  title: string;
  /** Empty to have it detected. */
  language: string;
  text: string;
  file?: { name: string; bytes: Uint8Array; isSavedList?: true };
  /** For the file, or for the text if there is no file of the user's. */
  options: ReadOptions;
  /** By the entry as it was read, so that they last until that entry is typed anew. Null removes it. */
  corrections: ReadonlyMap<string, Entry | null>;
}

export const EMPTY_DRAFT: Draft = { title: "", language: "", text: "", options: {}, corrections: new Map() };

export interface Source {
  name: string;
  result: Reading | Problem;
}

export interface DraftRow extends Entry {
  original: string;
}

export async function readSources({ file, text, options, language }: Draft): Promise<Source[]> {
  const read = async (name: string, bytes: Uint8Array, options: ReadOptions): Promise<Source> => {
    const stated = { ...options, language: language || undefined };
    return {
      name,
      result: await readAnyWordFile(bytes, stated, { title: createText.editor.defaultTitle }).catch(problemIn),
    };
  };
  const areFileOptions = file && !file.isSavedList;
  const typed = new TextEncoder().encode(text);
  return Promise.all([
    ...(file ? [read(file.name, file.bytes, areFileOptions ? options : {})] : []),
    ...(text.trim()
      ? [read(createText.input.typedText, typed, areFileOptions ? {} : { ...options, encoding: undefined })]
      : []),
  ]);
}

export function readingsIn(sources: Source[]): Reading[] {
  return sources.flatMap(({ result }) => ("reason" in result ? [] : result));
}

export function rowsOf(sources: Source[], corrections: Draft["corrections"]): DraftRow[] {
  const read = new Map(readingsIn(sources).flatMap(({ entries }) => entries.map((entry) => [entry.word, entry])));
  return [...read.values()].flatMap((entry) => {
    const original = `${entry.word}\t${entry.clue ?? ""}`;
    const corrected = corrections.get(original);
    return corrected === null ? [] : { ...(corrected ?? entry), original };
  });
}

/** The rows as they would be played. Corrections pass the same checks as the file did; `line` is the row's number. */
export function checkRows(rows: DraftRow[], language?: string): Cleaned | Problem {
  try {
    return cleanEntries(numbered(rows), language);
  } catch (error) {
    return problemIn(error);
  }
}

function problemIn(error: unknown): Problem {
  return error instanceof Refusal ? error.params : { reason: "reader_failed" };
}
