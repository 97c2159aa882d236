import * as v from "valibot";
import { hashText } from "../base/chance.ts";
import { Refusal } from "../base/refusal.ts";
import { byteLength } from "../base/text.ts";
import { DIFFICULTIES, type RankedEntry, rankByEase } from "../words/difficulty.ts";
import type { Vocabulary } from "../words/entries.ts";
import { signsFor } from "../words/spelling.ts";

/*
 * A stored list is UTF-8 text: a version line, a line of JSON, then pages of `position⇥word⇥clue` lines.
 * The words of a page share a length and a difficulty, and the JSON gives each page's size in bytes,
 * so a draw decodes one page however long the list is.
 */
const SIGNATURE = "#hangword-list ";
const VERSION = 1;
const PAGE_ENTRIES = 200;

const Count = v.pipe(v.number(), v.integer(), v.minValue(1));

const HeaderSchema = v.object({
  title: v.string(),
  origin: v.picklist(["shipped", "operator", "visitor"]),
  ownerHash: v.optional(v.string()),

  alphabet: v.object({ language: v.string(), keys: v.pipe(v.array(v.string()), v.readonly()) }),
  /** Null if it is not known. A list from before it was recorded has neither. */
  clueLanguage: v.nullish(v.string()),
  /** What its words are typed with, beyond the alphabet. An older list has them worked out. */
  signs: v.optional(v.string()),
  fingerprint: v.number(),
  /** For each page: slots in a word, difficulty from 0 to 2, entries, bytes. */
  pages: v.pipe(v.array(v.tuple([Count, v.number(), Count, Count])), v.nonEmpty()),
});

export type Header = v.InferOutput<typeof HeaderSchema>;
export type Label = Pick<Header, "title" | "origin" | "ownerHash">;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Words of one length and one difficulty, as lines of text. */
interface Group {
  slotCount: number;
  difficulty: number;
  lines: string[];
}

function groupsOf(ranked: RankedEntry[]): Group[] {
  const groups = new Map<string, Group>();
  for (const [rank, { entry, position, keys }] of ranked.entries()) {
    const slotCount = keys.length;
    const difficulty = Math.floor((rank * DIFFICULTIES.length) / ranked.length);
    const name = `${slotCount} slots, difficulty ${difficulty}`;
    const group = groups.get(name) ?? { slotCount, difficulty, lines: [] };
    group.lines.push(`${position}\t${entry.word}\t${entry.clue ?? ""}\n`);
    groups.set(name, group);
  }
  return [...groups.values()];
}

export function packList(vocabulary: Vocabulary, label: Label): Uint8Array {
  const ranked = rankByEase(vocabulary);
  const fingerprint = ranked.reduce(
    (hash, { spelled }) => hashText(spelled, hash),
    hashText(vocabulary.alphabet.language),
  );

  const pages: Header["pages"] = [];
  const texts: string[] = [];
  for (const { slotCount, difficulty, lines } of groupsOf(ranked)) {
    for (let start = 0; start < lines.length; start += PAGE_ENTRIES) {
      const page = lines.slice(start, start + PAGE_ENTRIES);
      const text = page.join("");
      pages.push([slotCount, difficulty, page.length, byteLength(text)]);
      texts.push(text);
    }
  }
  const header: Header = {
    ...label,
    alphabet: vocabulary.alphabet,
    clueLanguage: vocabulary.clueLanguage ?? null,
    signs: signsFor(
      vocabulary.entries.map(({ word }) => word),
      vocabulary.alphabet,
    ),
    fingerprint,
    pages,
  };
  return encoder.encode(`${SIGNATURE}${VERSION}\n${JSON.stringify(header)}\n${texts.join("")}`);
}

export function isPacked(bytes: Uint8Array): boolean {
  return decoder.decode(bytes.subarray(0, SIGNATURE.length)) === SIGNATURE;
}

export function damagedList(): Refusal {
  return new Refusal({ reason: "list_damaged" });
}

export function unpackList(bytes: Uint8Array): { header: Header; body: Uint8Array } {
  if (!isPacked(bytes)) throw damagedList();
  const headerStart = bytes.indexOf(0x0a) + 1;
  const bodyStart = bytes.indexOf(0x0a, headerStart) + 1;
  const version = Number(decoder.decode(bytes.subarray(SIGNATURE.length, headerStart)));
  if (version > VERSION) throw new Refusal({ reason: "list_too_new" });

  const json = decoder.decode(bytes.subarray(headerStart, bodyStart));
  const { success, output: header } = v.safeParse(v.pipe(v.string(), v.parseJson(), HeaderSchema), json);
  if (!success) throw damagedList();
  const body = bytes.subarray(bodyStart);
  const promisedBytes = header.pages.reduce((sum, [, , , pageBytes]) => sum + pageBytes, 0);
  if (body.length < promisedBytes) throw damagedList();
  return { header, body };
}
