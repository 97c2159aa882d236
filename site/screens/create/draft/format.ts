import * as v from "valibot";
import { hashText } from "../../../../core/base/chance.ts";
import { type Format, isObject, itemsOf } from "../../../platform/store.ts";
import { type Correction, type Draft, EMPTY_DRAFT, newSource, TYPED, withSource, withTextAsFile } from "./draft.ts";

/** By the id of the list that they edit. */
export type Drafts = Record<string, Draft>;

/** No list has this id. */
export const NEW_LIST = "";

/** Damaged items are left out, so that they do not cost the rest. */
const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.fallback(
    v.pipe(
      v.array(v.unknown()),
      v.transform((items) => items.filter((one) => v.is(item, one)) as v.InferOutput<Item>[]),
    ),
    [],
  );

const Text = v.fallback(v.string(), "");
const Entry = v.object({ word: v.string(), clue: v.nullable(v.string()) });

const Read = v.object({
  word: v.string(),
  clue: v.string(),
  cells: v.optional(v.array(v.string())),
  occurrence: v.number(),
});
const Source = v.looseObject({
  id: v.string(),
  name: v.optional(v.string()),
  words: v.optional(v.array(Entry)),
  options: v.looseObject({}),
  settled: v.array(v.string()),
  corrections: v.array(
    v.looseObject({ read: Read, origin: v.optional(Read), typed: v.record(v.string(), v.string()) }),
  ),
});

const Stored = v.object({
  title: Text,
  language: Text,
  text: Text,
  previous: v.optional(v.object({ text: v.string(), source: Source })),
  sources: listOf(Source),
  base: v.optional(v.object({ revision: v.string(), title: v.string(), language: v.string(), words: v.array(Entry) })),
  conflicts: listOf(v.object({ mine: v.nullable(Entry), theirs: v.nullable(Entry) })),
  theirTitle: v.optional(v.string()),
  unconfirmed: v.optional(v.number()),
});

export const DRAFTS: Format<Drafts> = {
  name: "draft",
  version: 2,
  open(stored) {
    if (!isObject(stored)) return {};
    if (typeof stored.text === "string") return { [NEW_LIST]: withShortText(fromVersion1(stored)) };
    return Object.fromEntries(
      Object.entries(stored).flatMap(([id, data]) => {
        const parsed = v.safeParse(Stored, data);
        return parsed.success ? [[id, withShortText(withTypedSource(parsed.output as Draft))]] : [];
      }),
    );
  },
};

/** With more lines than this, the box would hang the page. */
const MOST_SHOWN_LINES = 5000;

function withShortText(draft: Draft): Draft {
  const { text } = draft;
  if (text.split("\n").length <= MOST_SHOWN_LINES) return draft;
  const id = `text.${hashText(text)}`;
  return withSource(withTextAsFile(draft, id, ""), id, () => ({ text }));
}

function withTypedSource(draft: Draft): Draft {
  return draft.sources.some(({ id }) => id === TYPED)
    ? draft
    : { ...draft, sources: [...draft.sources, newSource(TYPED)] };
}

/** Version 1 was the new list's text alone, with each correction as a whole entry under its `word⇥clue`. */
function fromVersion1({ title = "", text, language = "", options, corrections }: Record<string, unknown>): Draft {
  const isValid = ({ original, entry }: Record<string, unknown>): boolean =>
    typeof original === "string" && (entry === null || v.is(Entry, entry));
  const old = itemsOf<{ original: string; entry: v.InferOutput<typeof Entry> | null }>(corrections, isValid);
  const typed = newSource(TYPED, {
    options: isObject(options) ? options : {},
    corrections: old.map(({ original, entry }): Correction => {
      const [word = "", clue = ""] = original.split("\t");
      const read = { word, clue, occurrence: 0 };
      return entry
        ? { read, typed: { word: entry.word, clue: entry.clue ?? "" } }
        : { read, typed: {}, isRemoved: true };
    }),
  });
  return { ...EMPTY_DRAFT, title: String(title), language: String(language), text: String(text), sources: [typed] };
}
