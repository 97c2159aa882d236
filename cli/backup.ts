import { existsSync, statSync } from "node:fs";
import { countOf } from "../core/base/text.ts";
import { isPacked } from "../core/lists/format.ts";
import { isSharedId } from "../core/lists/ids.ts";
import { openStoredValue } from "../core/lists/stored-value.ts";
import { WordList } from "../core/lists/word-list.ts";
import { parseCommand } from "./arguments.ts";
import { backupTarget, linesOfBackup, readBackup } from "./backup-file.ts";
import { announcedKv, dataFolder, type Item, KV_FLAGS } from "./kv.ts";
import { idOf, isOwnList, kvItem, withValues } from "./stored-lists.ts";
import { setAside, writeWholeFile } from "./whole-file.ts";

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

  const ids = new Set<string>();
  const damaged = new Map<string, Buffer>();
  const unread = new Set(keys.map(({ name }) => name));
  async function* items(): AsyncIterable<Item> {
    for await (const item of withValues(kv, keys)) {
      unread.delete(item.name);
      const described = withMetadata(item);
      if (!isOwnList(described)) continue;
      ids.add(idOf(item));
      if (!(await opens(item))) damaged.set(item.name, item.value);
      yield described;
    }
    await kv.requireDeleted([...unread]);
  }
  // A damaged value is no substitute for the one that was there before.
  const isSaved = (item: Item): boolean => damaged.get(item.name)?.equals(item.value) ?? ids.has(idOf(item));
  await writeWholeFile(target, linesOfBackup(items(), kv.place), () => keepIfNeeded(target, isSaved));
  const shared = [...ids].filter(isSharedId).length;
  console.log(`Saved ${countOf(ids.size, "list")} in ${path}: ${ids.size - shared} yours, ${shared} by visitors.`);
}

/** Moves an earlier backup out of the way, if it may hold the only copy of a list. */
async function keepIfNeeded(path: string, isSaved: (item: Item) => boolean): Promise<void> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return;
  const earlier = await readBackup(path).catch(() => undefined);
  const gone = earlier?.filter((item) => !isSaved(item)).map(idOf);
  if (gone?.length === 0) return;
  const reason = gone ? `It has lists that are now gone or damaged: ${gone.join(", ")}` : "It cannot be read whole";
  console.log(`Kept the earlier backup as ${setAside(path)}. ${reason}.`);
}

async function opens(item: Item): Promise<boolean> {
  try {
    (await openStoredValue(idOf(item), item.value)).words.all();
    return true;
  } catch {
    return false;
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
