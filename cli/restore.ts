import { countOf, tidy } from "../core/base/text.ts";
import type { Deletion } from "../core/lists/deletion.ts";
import { isSharedId } from "../core/lists/ids.ts";
import { idInLink, parseCommand } from "./arguments.ts";
import { readBackup } from "./backup-file.ts";
import { deletionsOf, unmarkDeleted } from "./deletions.ts";
import { announcedKv, type Item, KV_FLAGS, type Kv, type Write } from "./kv.ts";
import { updatePicker } from "./picker.ts";
import { idOf, isShippedCopy, isSmall, withValues } from "./stored-lists.ts";

/** How a list in the backup stands on the server. */
type Standing = "missing" | "deleted" | "same" | "different";

export async function restore(args: string[]): Promise<void> {
  const flags = { ...KV_FLAGS, replace: { type: "boolean" } } as const;
  const { values, positionals } = parseCommand(args, flags, ["FILE", "[ID…]"]);
  const [path = "", ...links] = positionals;
  const named = new Set(links.map(idInLink));
  const saved = chosenFrom(await readBackup(path), named, path);
  const kv = announcedKv(values);

  const present = await compare(kv, saved);
  // A mark beside a list is from a deletion that did not finish. Only naming the list undoes that.
  const inDoubt = saved.map(idOf).filter((id) => named.has(id) || !present.has(id));
  const deletions = await deletionsOf(kv, inDoubt);
  function standingOf(id: string): Standing {
    const found = present.get(id);
    if (found === "different" || !deletions.has(id)) return found ?? "missing";
    return named.has(id) ? "missing" : "deleted";
  }
  const those = (standing: Standing): Item[] => saved.filter((item) => standingOf(idOf(item)) === standing);
  const due = [...those("missing"), ...(values.replace ? those("different") : [])];

  console.error(`Storing ${countOf(due.length, "list")}…`);
  await kv.putAll(due.filter(isSmall).map(stamped));
  const large = due.filter((item) => !isSmall(item));
  for (const item of large) await kv.put(stamped(item));
  for (const id of due.map(idOf)) if (deletions.has(id)) await unmarkDeleted(kv, id);
  await updatePicker(kv, new Map(large.map((item) => [idOf(item), item.metadata])));

  const [same, different, deleted] = [those("same"), those("different"), those("deleted")];
  console.log(`Restored ${countOf(due.length, "list")}.${same.length > 0 ? ` Already there: ${same.length}.` : ""}`);
  if (different.length > 0 && !values.replace) {
    const ids = different.map(idOf).join(", ");
    console.log(`These differ from the backup, and were left as they are: ${ids}. To overwrite them, add --replace.`);
  }
  if (deleted.length > 0) {
    console.log("These were deleted, and were left out. To bring one back, give its id after the file's name.");
    for (const item of deleted) console.log(`  ${describeDeleted(item, deletions.get(idOf(item)))}`);
  }
}

function chosenFrom(saved: Item[], named: Set<string>, path: string): Item[] {
  const held = new Set(saved.map(idOf));
  const absent = [...named].filter((id) => !held.has(id)).map((id) => `"${id}"`);
  if (absent.length > 0) throw new Error(`${path} has no list ${absent.join(" or ")}. Nothing was restored.`);
  return named.size > 0 ? saved.filter((item) => named.has(idOf(item))) : saved;
}

/** By id, for those that the server has. A shipped list only stands in for the operator's, and does not count. */
async function compare(kv: Kv, saved: Item[]): Promise<Map<string, "same" | "different">> {
  const savedValues = new Map(saved.map(({ name, value }) => [name, value]));
  const found = new Map<string, "same" | "different">();
  for await (const item of withValues(kv, saved)) {
    if (savedValues.get(item.name)?.equals(item.value)) found.set(idOf(item), "same");
    else if (!isShippedCopy(item.value)) found.set(idOf(item), "different");
  }
  return found;
}

/** A shared list's Durable Object remembers its latest save, and would take an unstamped older value for KV's lag. */
function stamped(item: Item): Write {
  if (!isSharedId(idOf(item))) return item;
  return { ...item, metadata: { ...item.metadata, restored: new Date().toISOString() } };
}

function describeDeleted(item: Item, deletion: Deletion | undefined): string {
  const title = item.metadata ? ` (${item.metadata.title})` : "";
  const how = deletion ? `, by the ${deletion.by} on ${deletion.at.slice(0, 10)}` : "";
  return tidy(idOf(item) + title + how);
}
