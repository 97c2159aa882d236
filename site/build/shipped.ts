import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

// What the build's data files are made from.

const SHIPPED = new URL("../../core/lists/shipped/", import.meta.url);
const MAIN_LISTS: Record<string, string> = { en: "english", es: "spanish", fr: "french", de: "german" };

/** The words and clues of a language's lists: its first words, and its main list if it has one. */
export function shippedEntries(language: string): [word: string, clue: string][] {
  const isItsOwn = (path: string): boolean =>
    basename(path) === `${language}.txt` || (path.startsWith(`${MAIN_LISTS[language]}`) && path.endsWith(".txt"));
  const files = readdirSync(SHIPPED, { recursive: true, encoding: "utf8" }).filter(isItsOwn);
  const lines = files.sort().flatMap((path) => readFileSync(new URL(path, SHIPPED), "utf8").split("\n"));
  return lines.filter(Boolean).map((line) => line.split(": ") as [string, string]);
}

/** Reads a data file that a package ships but does not export. */
export function readPackageFile(name: string, path: string): string {
  return readFileSync(new URL(`../../node_modules/${name}/${path}`, import.meta.url), "utf8");
}
