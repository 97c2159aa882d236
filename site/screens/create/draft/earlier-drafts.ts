import { delMany, get } from "idb-keyval";
import * as v from "valibot";
import { Refusal } from "../../../../core/base/refusal.ts";
import type { ReadOptions } from "../../../../core/reader/options.ts";
import { type Contents, contentsOf, contentsOfText } from "../../../../core/reader/read.ts";
import { contentsOfAny } from "../../../../core/reader/read-any.ts";
import { tableOf } from "../../../../core/reader/tabulate/table.ts";
import { browserStore } from "../../../platform/storage.ts";
import { isObject } from "../../../platform/store.ts";
import { type Draft, type Row, withImport } from "./draft.ts";
import { drafts, listOf, NEW_LIST, StoredDraft, StoredEntry } from "./drafts.ts";

// Versions 1 and 2 kept each text and file as it came, with corrections on top. They become rows, once.

const Correction = v.object({
  read: v.object({
    word: v.string(),
    clue: v.string(),
    cells: v.optional(v.array(v.string())),
    occurrence: v.number(),
  }),
  /** By column, or else by role. */
  typed: v.record(v.string(), v.string()),
  isRemoved: v.optional(v.boolean()),
});

/** The box ("typed"), the "saved" words, what someone else had added ("theirs"), or a file by its key in IndexedDB. */
const Source = v.looseObject({
  id: v.string(),
  name: v.optional(v.string()),
  text: v.optional(v.string()),
  words: v.optional(v.array(StoredEntry)),
  options: v.looseObject({}),
  corrections: v.array(Correction),
  replacedBy: v.optional(v.string()),
});

const Version2 = v.object({ ...StoredDraft.entries, sources: listOf(Source) });

type Correction = v.InferOutput<typeof Correction>;
type Source = v.InferOutput<typeof Source>;
type Version2 = v.InferOutput<typeof Version2>;

const earlier = browserStore<Record<string, Version2>>({
  name: "draft",
  version: 2,
  open(stored) {
    const all = !isObject(stored)
      ? {}
      : typeof stored.text === "string"
        ? { [NEW_LIST]: fromVersion1(stored) }
        : stored;
    return Object.fromEntries(
      Object.entries(all).flatMap(([id, data]) => (v.is(Version2, data) ? [[id, v.parse(Version2, data)]] : [])),
    );
  },
});

/** Version 1 was the new list's text alone, with each correction as a whole entry under its `word⇥clue`. */
function fromVersion1({ options = {}, corrections: stored, ...draft }: Record<string, unknown>): object {
  const Old = listOf(v.object({ original: v.string(), entry: v.nullable(StoredEntry) }));
  const corrections = v.parse(Old, stored).map(({ original, entry }): Correction => {
    const [word = "", clue = ""] = original.split("\t");
    return {
      read: { word, clue, occurrence: 0 },
      typed: entry ? { ...entry, clue: entry.clue ?? "" } : {},
      isRemoved: !entry,
    };
  });
  return { ...draft, sources: [{ id: "typed", options, corrections }] };
}

/** The old copy and its files go only once the new one is safely stored. */
export async function openEarlierDrafts(): Promise<void> {
  for (const [id, old] of Object.entries(earlier.read())) {
    const draft = await inRows(old);
    // A tab of the earlier release may have written this since the last time.
    drafts.update((all) => ({
      ...all,
      [id]: all[id] ? withImport(all[id], { candidates: draft.rows.filter((row) => !row.isRemoved) }, false) : draft,
    }));
    if (!drafts.isSaved) continue;
    earlier.update(({ [id]: _, ...others }) => others);
    const files = old.sources.flatMap(({ id, name }) => (name ? id : []));
    if (files.length > 0) void delMany(files).catch(() => {});
  }
}

async function inRows({ sources, ...old }: Version2): Promise<Draft> {
  const read = await Promise.all(sources.map((source) => contentsIn(source, old)));
  const isReplaced = ({ replacedBy }: Source): boolean =>
    Boolean(read[sources.findIndex(({ id }) => id === replacedBy)]?.candidates.length);
  const hasTheirs = sources.some((source) => source.id === "saved" && isReplaced(source));
  let draft: Draft = { ...old, text: "" };
  const found: Contents[] = [];
  for (const [at, source] of sources.entries()) {
    const contents = read[at];
    const rows = source.id === "theirs" && !hasTheirs ? [] : corrected(source, contents);
    const isAside = isReplaced(source);
    if (contents?.candidates.length && !isAside) found.push(contents);
    if (source.id === "typed" && !contents) draft.text = old.text;
    // Typing a word again gave it a new clue.
    const candidates = rows.filter(({ isRemoved }) => source.id === "typed" && !isRemoved);
    const others = rows
      .filter(({ isRemoved }) => source.id !== "typed" || isRemoved)
      .map((row) => (isAside ? { ...row, isRemoved: true } : row));
    draft = withImport({ ...draft, rows: [...draft.rows, ...others] }, { candidates }, false);
  }
  const keepsWords = old.base && !hasTheirs;
  return {
    ...draft,
    title: old.title || found.map(({ ownTitle }) => ownTitle).find(Boolean) || "",
    language: old.language || found[0]?.language || (keepsWords && old.base?.language) || "",
    lostFiles: sources.flatMap((source, at) => (source.name && !read[at] && !source.replacedBy ? source.name : [])),
  };
}

/** Undefined for what is lost or holds no list. */
async function contentsIn(
  { id, name, text, words, options: stored }: Source,
  draft: Omit<Version2, "sources">,
): Promise<Contents | undefined> {
  // The first sheet was read, whichever was active.
  const options: ReadOptions = { ...stored, sheet: "1" };
  try {
    if (id === "typed" || text !== undefined) return contentsOfText({ text: text ?? draft.text }, options);
    if (name === undefined) {
      const rows = (words ?? draft.base?.words ?? []).map(({ word, clue }, at) => ({
        line: at + 1,
        cells: [word, clue ?? ""],
      }));
      return contentsOf(tableOf("json", rows, { names: ["word", "clue"], isExact: true }), options);
    }
    const bytes = await get<Uint8Array>(id).catch(() => undefined);
    return bytes && (await contentsOfAny(bytes, options));
  } catch (error) {
    // Anything else, such as a reader that did not load, leaves the old draft for another try.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Of a lost file, only the rows that she had typed in are left. */
function corrected({ id, corrections }: Source, contents: Contents | undefined): Row[] {
  const contentOf = (cells: string[] = []): string =>
    cells
      .map((cell) => cell.trim())
      .join("\t")
      .trimEnd();
  const seen = new Map<string, number>();
  const rows =
    contents?.candidates.map(({ word, clue }, at) => {
      const cells = contents.grid.rows[at]?.cells;
      const occurrence = seen.get(contentOf(cells)) ?? 0;
      seen.set(contentOf(cells), occurrence + 1);
      return { word, clue, cells, occurrence };
    }) ?? corrections.map(({ read }) => read);

  const keyOf = ({ cells, occurrence }: Correction["read"]): string => `${occurrence} ${contentOf(cells)}`;
  const byKey = new Map(corrections.map((correction) => [keyOf(correction.read), correction]));
  const keys = new Set(rows.map(keyOf));
  const byWord = new Map(corrections.flatMap((one) => (keys.has(keyOf(one.read)) ? [] : [[one.read.word, one]])));
  const columns = contents?.grid.roles ?? { word: 0, clue: 1 };
  return rows.map((row) => {
    const exact = byKey.get(keyOf(row));
    const { read = row, typed = {}, isRemoved = false } = exact ?? byWord.get(row.word) ?? {};
    const textOf = (role: "word" | "clue"): string => {
      // What she typed lasted until the source itself had something else there.
      const stands = exact || !row[role] || row[role] === read[role];
      return (stands ? (typed[columns[role] ?? -1] ?? typed[role]) : undefined) ?? row[role];
    };
    const was = id === "saved" ? row.word : undefined;
    return { word: textOf("word"), clue: textOf("clue"), was, isRemoved: isRemoved && (Boolean(exact) || !read.cells) };
  });
}
