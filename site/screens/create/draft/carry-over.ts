import leven from "leven";
import { shareOf } from "../../../../core/base/sample.ts";
import type { ReadOptions } from "../../../../core/reader/options.ts";
import { type Contents, contentsOfText } from "../../../../core/reader/read.ts";
import { contentsOfAny } from "../../../../core/reader/read-any.ts";
import { type Correction, type Draft, newSource, SAVED, type Source, TYPED, withSource } from "./draft.ts";
import type { Sheet } from "./preview.ts";
import { attempt } from "./reading.ts";
import { keyOf, type Row, readRows } from "./rows.ts";

/* Corrections go on to the next version of a list, and not to another list. */

/** `replacesAll` says that the whole of the old text was selected. */
export function withText(draft: Draft, text: string, replacesAll: boolean): Draft {
  const typed = draft.sources.find(({ id }) => id === TYPED) ?? newSource(TYPED);
  const withTyped = (source: Source, previous: Draft["previous"]): Draft =>
    withSource({ ...draft, text, previous }, TYPED, () => source);
  const isNextVersionOf = (old: string): boolean => haveMostInCommon(linesOf(old), linesOf(text));
  const isWhole = replacesAll || !draft.text.trim() || !text.trim();

  const { previous } = draft;
  if (previous && (text === previous.text || (isWhole && isNextVersionOf(previous.text)))) {
    return withTyped(following(previous.source, previous.text, text), undefined);
  }
  if (!isWhole || isNextVersionOf(draft.text)) return withTyped(following(typed, draft.text, text), previous);
  return withTyped(newSource(TYPED), typed.corrections.length > 0 ? { text: draft.text, source: typed } : previous);
}

function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => line.trim());
}

function haveMostInCommon(some: string[], others: string[]): boolean {
  const [these, those] = [new Set(some), new Set(others)];
  return shareOf(some, (one) => those.has(one)) > 0.5 && shareOf(others, (one) => these.has(one)) > 0.5;
}

/** A correction follows its line while that is being edited. A removal ends when its line changes or goes. */
function following(source: Source, before: string, after: string): Source {
  if (source.corrections.length === 0) return source;
  const [old = [], now = []] = [before, after].map((text) => {
    const contents = attempt(() => contentsOfText(new TextEncoder().encode(text), source.options));
    return "reason" in contents ? [] : readRows(contents);
  });
  const [oldKeys, keys] = [new Set(old.map(keyOf)), new Set(now.map(keyOf))];
  const appeared = now.filter((row) => !oldKeys.has(keyOf(row)));

  const corrections = source.corrections.flatMap((correction): Correction[] => {
    const { read, origin = read, typed } = correction;
    if (keys.has(keyOf(read)) || !oldKeys.has(keyOf(read))) return [correction];
    if (correction.isRemoved) return [];
    // Enter makes two rows of one, and the one more like the corrected row goes on.
    const [next] = appeared
      .filter(({ word }) => isEditOf(read.word, word))
      .sort((one, other) => leven(origin.word, one.word) - leven(origin.word, other.word));
    if (!next) return [{ read: origin, typed }];
    const isUntouched = (place: string): boolean =>
      place === "word" || place === "clue"
        ? next[place] === read[place]
        : (next.cells[Number(place)] ?? "") === (read.cells?.[Number(place)] ?? "");
    return [
      { read: next, origin, typed: Object.fromEntries(Object.entries(typed).filter(([place]) => isUntouched(place))) },
    ];
  });
  return { ...source, corrections };
}

/** What one key, or one paste, makes of a word. */
function isEditOf(was: string, is: string): boolean {
  const [shorter = "", longer = ""] = [was, is].sort((one, other) => one.length - other.length);
  const isPart = shorter.length > 1 && (longer.startsWith(shorter) || longer.endsWith(shorter));
  return isPart || (longer.length > 1 && leven(was, is, { maxDistance: 2 }) < 2);
}

/** For a file that replaces these sheets: all that was done to them if it is the same list, and else only missing clues. */
export async function inherited(bytes: Uint8Array, replaced: Sheet[], { base }: Draft): Promise<Partial<Source>> {
  // A merge turns corrections into saved words, so those are compared with the base.
  const savedClues = new Map(base?.words.map(({ word, clue }) => [word, clue ?? ""]));
  const rows = replaced.flatMap(({ source, rows }) =>
    source.id === SAVED
      ? rows.map((row) => ({ ...row, read: { ...row.read, clue: savedClues.get(row.read.word) ?? "" } }))
      : rows,
  );
  const changed = rows.filter(({ read, word, clue }) => word !== read.word || clue !== read.clue);
  const removed = replaced.flatMap(({ source }) =>
    source.corrections.filter(({ isRemoved }) => isRemoved).map(({ read }) => read.word),
  );
  // Lines move, so those that were left out by their numbers are asked about again.
  const { skipLines: _, ...options } =
    replaced.findLast(({ source }) => source.name !== undefined)?.source.options ?? {};
  if (changed.length + removed.length + Object.keys(options).length === 0) return {};

  const readWith = (overrides: ReadOptions): Promise<Contents | undefined> =>
    contentsOfAny(bytes, overrides).catch(() => undefined);
  const likeBefore = await readWith(options);
  const oldWords = [...rows.map(({ read }) => read.word), ...removed];
  if (
    likeBefore &&
    haveMostInCommon(
      oldWords,
      likeBefore.candidates.map(({ word }) => word),
    )
  ) {
    return { options, corrections: correctionsFor(likeBefore, changed, removed, true) };
  }
  const afresh = await readWith({});
  return { corrections: afresh ? correctionsFor(afresh, changed, [], false) : [] };
}

function correctionsFor(contents: Contents, changed: Row[], removed: string[], isSameList: boolean): Correction[] {
  const byWord = new Map(changed.flatMap((row) => [[row.read.word, row] as const, [row.word, row] as const]));
  const { word: wordColumn, clue: clueColumn = "clue" } = contents.grid.roles;
  return readRows(contents).flatMap((read): Correction[] => {
    if (removed.includes(read.word) && read.occurrence === 0) return [{ read, typed: {}, isRemoved: true }];
    const old = byWord.get(read.word);
    if (!old) return [];
    const typed: Correction["typed"] = {};
    if (isSameList && old.word !== read.word) typed[wordColumn] = old.word;
    const fits = !read.clue || (isSameList && read.clue === old.read.clue);
    if (fits && old.clue !== old.read.clue) typed[clueColumn] = old.clue;
    return Object.keys(typed).length > 0 ? [{ read, typed }] : [];
  });
}
