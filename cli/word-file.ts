import { readFile, stat } from "node:fs/promises";
import { countOf } from "../core/base/text.ts";
import { validate } from "../core/contract/validate.ts";
import { shippedLexicon } from "../core/lists/shipped-files.ts";
import { type ReadOptions, ReadOptionsSchema } from "../core/reader/options.ts";
import type { Context, Reading } from "../core/reader/read.ts";
import { readAnyWordFile } from "../core/reader/read-any.ts";
import { inWords } from "../core/reader/report/report.ts";

const MiB = 1024 * 1024;
/** Room for the largest list as JSON or UTF-16. */
const MOST_FILE_BYTES = 64 * MiB;

const text = { type: "string" } as const;
export const READ_FLAGS = {
  title: text,
  language: text,
  "clue-language": text,
  sheet: text,
  split: text,
  column: text,
  "clue-column": text,
  "emoji-column": text,
  separator: text,
  header: text,
  "title-row": text,
  "skip-lines": text,
  "all-parts": text,
  encoding: text,
};

export class UnopenableFileError extends Error {}

export function readOptionsIn(flags: Partial<Record<keyof typeof READ_FLAGS, string>>): ReadOptions {
  const names = Object.keys(READ_FLAGS) as (keyof typeof READ_FLAGS)[];
  const optionFor = (flag: string): string => flag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return validate(ReadOptionsSchema, Object.fromEntries(names.map((flag) => [optionFor(flag), flags[flag]])));
}

function flagsFor(options: object): string {
  const flagFor = (option: string): string => option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const quoted = (value: unknown): string => (/^[\w,-]+$/.test(`${value}`) ? `${value}` : `'${value}'`);
  return Object.entries(options)
    .map(([option, value]) => `--${flagFor(option)}=${quoted(value)}`)
    .join(" ");
}

export async function readWordsAt(path: string, options: ReadOptions, context: Context = {}): Promise<Reading> {
  const cannotOpen = ({ code, message }: NodeJS.ErrnoException): never => {
    const cause = code === "ENOENT" ? "there is no such file" : code === "EISDIR" ? "it is a folder" : message;
    throw new UnopenableFileError(`Cannot read ${path}: ${cause}.`);
  };
  const { size } = await stat(path).catch(cannotOpen);
  if (size > MOST_FILE_BYTES) throw new Error(`${path} is larger than any list can be. Split it.`);
  if (size > MiB / 2) console.error(`Reading ${(size / MiB).toFixed(1)} MiB…`);
  return readAnyWordFile(await readFile(path).catch(cannotOpen), options, { ...context, lexicon: shippedLexicon() });
}

export function describeReading({ entries, alphabet, report }: Reading, mostSkippedLines = Infinity): string {
  const { readAs, duplicates, skipped, doubts } = inWords(report);
  const counts = [
    countOf(entries.length, "entry", "entries"),
    countOf(duplicates, "duplicate"),
    `${skipped.length} skipped`,
  ];
  return [
    readAs,
    `${counts.join(", ")}. Language: ${alphabet.language}.`,
    ...skipped.slice(0, mostSkippedLines).map(({ line, text, reason }) => `  Line ${line}, "${text}": ${reason}.`),
    ...(skipped.length > mostSkippedLines ? ['  See "hangword words check" for the rest.'] : []),
    ...doubts.map(
      ({ detail, options }) =>
        `Unsure: ${detail}${flagsFor(options) && ` For the other reading, add ${flagsFor(options)}`}`,
    ),
  ].join("\n");
}
