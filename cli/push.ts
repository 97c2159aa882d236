import * as v from "valibot";
import { countOf } from "../core/base/text.ts";
import { ListSummarySchema } from "../core/contract/fields.ts";
import { isListId, isSharedId, kvKeyOf } from "../core/lists/ids.ts";
import { SHIPPED } from "../core/lists/shipped.ts";
import { checkOperatorSize } from "../core/lists/size.ts";
import { openStoredValue } from "../core/lists/stored-value.ts";
import { WordList } from "../core/lists/word-list.ts";
import type { Context } from "../core/reader/read.ts";
import { parseCommand } from "./arguments.ts";
import { deletionsOf, unmarkDeleted } from "./deletions.ts";
import { KV_FLAGS, Kv } from "./kv.ts";
import { updatePicker } from "./picker.ts";
import { isOwnList, isShippedCopy, kvItem } from "./stored-lists.ts";
import { describeReading, READ_FLAGS, readOptionsIn, readWordsAt } from "./word-file.ts";

export async function push(args: string[]): Promise<void> {
  const flags = { ...READ_FLAGS, ...KV_FLAGS, replace: { type: "boolean" } } as const;
  const { values, positionals } = parseCommand(args, flags, ["ID", "FILE"]);
  const [id = "", path = ""] = positionals;
  if (!isListId(id)) throw new Error('An id is up to 64 letters from a to z, digits, "-" and "_", such as week-3.');
  if (isSharedId(id) || id === "preview") throw new Error(`The id "${id}" is reserved. Choose another.`);
  const options = readOptionsIn(values);

  const kv = new Kv(values);
  const existing = await existingList(kv, id);
  if (existing && !values.replace) {
    const title = existing.earlier ? ` (${existing.earlier.title})` : "";
    throw new Error(
      `There is already a list "${id}"${title} in ${kv.place}. To overwrite it, add --replace. Or choose another id.`,
    );
  }
  const reading = await readWordsAt(path, options, {
    title: SHIPPED.find((list) => list.id === id)?.title ?? id,
    replaces: existing?.earlier,
  });
  checkOperatorSize(reading);
  console.log(describeReading(reading, 10));

  console.error("Preparing the list…");
  const list = WordList.of(reading, { title: reading.title, origin: "operator" });
  console.error(`Storing it in ${kv.place}…`);
  await kv.put(kvItem(id, list));
  await unmarkDeleted(kv, id);
  console.error("Adding it to the page's menu…");
  await updatePicker(kv, new Map([[id, list.summary(id)]]));
  console.log(`Stored ${countOf(list.words.size, "word")} as "${id}". Within a minute it plays at /l/${id}.`);
}

type Earlier = Context["replaces"];

/** The list that a push would destroy, with what can be learnt of it. A read and a listing can each lag, so both are asked. */
async function existingList(kv: Kv, id: string): Promise<{ earlier?: Earlier } | undefined> {
  const value = await kv.get(kvKeyOf(id));
  const hasOwnValue = value && !isShippedCopy(value);
  const earlier = hasOwnValue ? await earlierIn(id, value) : undefined;
  if (earlier) return { earlier };

  const key = await kv.key(kvKeyOf(id));
  const exists = hasOwnValue || (key && isOwnList(key) && !(await deletionsOf(kv, [id])).has(id));
  if (!exists) return undefined;
  const { success, output } = v.safeParse(ListSummarySchema, key?.metadata);
  return { earlier: success ? { title: output.title, language: output.language } : undefined };
}

/** Undefined for a damaged value. */
async function earlierIn(id: string, value: Buffer): Promise<Earlier> {
  try {
    const { label, alphabet, clueLanguage } = await openStoredValue(id, value);
    return { title: label.title, language: alphabet.language, clueLanguage };
  } catch {
    return undefined;
  }
}
