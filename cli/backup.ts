import { existsSync } from "node:fs";
import { isPacked } from "../core/lists/format.ts";
import { idInKey, isSharedId } from "../core/lists/ids.ts";
import { WordList } from "../core/lists/word-list.ts";
import { countOf } from "../core/words/text.ts";
import { parseCommand } from "./arguments.ts";
import { backupTarget, linesOfBackup, readBackup } from "./backup-file.ts";
import { announcedKv, batchesOf, dataFolder, type Item, KV_FLAGS, type Kv, type StoredKey } from "./kv.ts";
import { updatePicker } from "./picker.ts";
import { kvItem } from "./stored-lists.ts";
import { writeWholeFile } from "./whole-file.ts";

export async function backup(args: string[]): Promise<void> {
  const { values, positionals } = parseCommand(args, KV_FLAGS, ["FILE"]);
  const [path = ""] = positionals;
  if (!values.remote && !existsSync(dataFolder(values.data))) {
    throw new Error(`There is no data in ${dataFolder(values.data)}. For the deployed lists, add --remote.`);
  }
  const kv = announcedKv(values);
  const target = await backupTarget(path, kv.place);
  const keys = (await kv.keys()).filter(isOwnList);
  // Lost data must not put an empty backup in the place of a good one.
  if (keys.length === 0) return console.log("Only the shipped lists are stored there, so no backup was written.");

  const ids: string[] = [];
  const unread = new Set(keys.map(({ name }) => name));
  async function* items(): AsyncIterable<Item> {
    for await (const item of withValues(kv, keys)) {
      unread.delete(item.name);
      const described = withMetadata(item);
      if (!isOwnList(described)) continue;
      ids.push(idOf(item));
      yield described;
    }
    await kv.requireDeleted([...unread]);
  }
  await writeWholeFile(target, linesOfBackup(items(), kv.place));
  const shared = ids.filter(isSharedId).length;
  console.log(`Saved ${countOf(ids.length, "list")} in ${path}: ${ids.length - shared} yours, ${shared} by visitors.`);
}

export async function restore(args: string[]): Promise<void> {
  const { values, positionals } = parseCommand(args, { ...KV_FLAGS, replace: { type: "boolean" } }, ["FILE"]);
  const saved = await readBackup(positionals[0] ?? "");
  const kv = announcedKv(values);
  const savedValues = new Map(saved.map(({ name, value }) => [name, value]));

  const [same, different] = [new Set<string>(), new Set<string>()];
  const present = (await kv.keys()).filter((key) => isOwnList(key) && savedValues.has(key.name));
  for await (const { name, value } of withValues(kv, present)) {
    (savedValues.get(name)?.equals(value) ? same : different).add(name);
  }
  const due = saved.filter(({ name }) => !same.has(name) && (values.replace || !different.has(name)));

  console.error(`Storing ${countOf(due.length, "list")}…`);
  await kv.putAll(due.filter(isSmall));
  const large = due.filter((item) => !isSmall(item));
  for (const item of large) await kv.put(item);
  await updatePicker(kv, new Map(large.map((item) => [idOf(item), item.metadata])));

  console.log(`Restored ${countOf(due.length, "list")}.${same.size > 0 ? ` Already there: ${same.size}.` : ""}`);
  if (different.size > 0 && !values.replace) {
    const ids = [...different].map(idInKey).join(", ");
    console.log(`These differ from the backup, and were left as they are: ${ids}. To overwrite them, add --replace.`);
  }
}

/** The shipped lists come with the program, and the catalogue is made from the others. */
function isOwnList({ name, metadata }: StoredKey): boolean {
  return idInKey(name) !== undefined && metadata?.origin !== "shipped";
}

/** A visitor's list has a small limit and is always text, so many fit in one request. */
function isSmall({ metadata }: StoredKey): boolean {
  return metadata?.origin === "visitor";
}

function idOf({ name }: StoredKey): string {
  return idInKey(name) ?? name;
}

/** Leaves out a list that is deleted meanwhile, or whose value is lost. */
async function* withValues(kv: Kv, keys: StoredKey[]): AsyncIterable<Item> {
  for (const { name, metadata } of keys.filter((key) => !isSmall(key))) {
    const value = await kv.get(name);
    if (value) yield { name, metadata, value };
  }
  for (const batch of batchesOf(keys.filter(isSmall))) {
    console.error(`Reading ${countOf(batch.length, "list")} by visitors…`);
    const texts = await kv.getTexts(batch.map(({ name }) => name));
    for (const [at, { name, metadata }] of batch.entries()) {
      const text = texts[at];
      if (text) yield { name, metadata, value: Buffer.from(text) };
    }
  }
}

/** A list that was copied with wrangler alone has lost its metadata, which its value can give back. */
function withMetadata(item: Item): Item {
  if (item.metadata?.origin) return item;
  try {
    if (isPacked(item.value)) return kvItem(idOf(item), new WordList(item.value));
  } catch {
    // A damaged value is saved as it is.
  }
  return { ...item, metadata: undefined };
}
