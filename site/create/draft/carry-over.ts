import { type Contents, contentsOfText } from "../../../core/reader/read.ts";
import { shareOf } from "../../../core/words/sample.ts";
import { attempt } from "./contents.ts";
import { type Correction, type Draft, newSource, type Source, TYPED, withSource } from "./draft.ts";
import { keyOf, type Row, readRows } from "./rows.ts";

/* Corrections go on to the next version of a list, and not to another list. */

/** `replacesAll` says that the whole of the old text was selected. */
export function withText(draft: Draft, text: string, replacesAll: boolean): Draft {
  const before = draft.clearedText ?? draft.text;
  if (!text.trim()) return { ...draft, text, clearedText: before };

  const isWhole = replacesAll || draft.clearedText !== undefined;
  const isAnother = isWhole && !haveMostInCommon(linesOf(before), linesOf(text));
  return withSource({ ...draft, text, clearedText: undefined }, TYPED, (source) =>
    isAnother ? newSource(TYPED) : { corrections: following(source, before, text) },
  );
}

function linesOf(text: string): string[] {
  return text.split("\n").filter((line) => line.trim());
}

function haveMostInCommon(some: string[], others: string[]): boolean {
  const [these, those] = [new Set(some), new Set(others)];
  return shareOf(some, (one) => those.has(one)) > 0.5 && shareOf(others, (one) => these.has(one)) > 0.5;
}

/** A correction follows its line while that is being edited. A removal ends when its line changes or goes. */
function following({ corrections, options }: Source, before: string, after: string): Correction[] {
  if (corrections.length === 0) return corrections;
  const [old = [], now = []] = [before, after].map((text) => {
    const contents = attempt(() => contentsOfText(new TextEncoder().encode(text), options));
    return "reason" in contents ? [] : readRows(contents);
  });
  const [oldKeys, keys] = [old.map(keyOf), now.map(keyOf)];
  const changed = oldKeys.flatMap((key, at) => (key === keys[at] ? [] : at));
  const [at = -1] = changed.length === 1 && old.length === now.length ? changed : [];
  const edited = now[at];

  return corrections.flatMap((correction): Correction[] => {
    const key = keyOf(correction.read);
    if (correction.isRemoved && correction.read.cells && !keys.includes(key)) return [];
    if (!edited || key !== oldKeys[at]) return [correction];
    const isUntouched = (place: string): boolean =>
      place === "word" || place === "clue"
        ? edited[place] === correction.read[place]
        : (edited.cells[Number(place)] ?? "") === (correction.read.cells?.[Number(place)] ?? "");
    return [
      {
        read: edited,
        typed: Object.fromEntries(Object.entries(correction.typed).filter(([place]) => isUntouched(place))),
      },
    ];
  });
}

/** For a file that replaces these rows: all that was typed if it is the same list, and else only the missing clues. */
export function inherited(replaced: Row[], contents: Contents): Correction[] {
  const rows = readRows(contents);
  const isSameList = haveMostInCommon(
    replaced.map(({ read }) => read.word),
    rows.map(({ word }) => word),
  );
  const correctedRows = replaced.filter(({ correction }) => correction);
  const byWord = new Map(correctedRows.flatMap((row) => [[row.read.word, row] as const, [row.word, row] as const]));
  const { word: wordColumn, clue: clueColumn = "clue" } = contents.grid.roles;

  return rows.flatMap((read): Correction[] => {
    const old = byWord.get(read.word);
    if (!old) return [];
    const typed: Correction["typed"] = {};
    if (isSameList && old.word !== read.word) typed[wordColumn] = old.word;
    const fits = !read.clue || (isSameList && read.clue === old.read.clue);
    if (fits && old.clue !== old.read.clue) typed[clueColumn] = old.clue;
    return Object.keys(typed).length > 0 ? [{ read, typed }] : [];
  });
}
