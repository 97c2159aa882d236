import { tidy } from "../core/base/text.ts";
import { isListId, isSharedId, kvKeyOf, LIST_PREFIX, SHARED_PREFIX } from "../core/lists/ids.ts";
import { shippedList } from "../core/lists/shipped.ts";
import { openStoredValue } from "../core/lists/stored-value.ts";
import { previewOf } from "../core/reader/read.ts";
import { idInLink, parseCommand } from "./arguments.ts";
import { backup } from "./backup.ts";
import { markDeleted } from "./deletions.ts";
import { announcedKv, KV_FLAGS, Kv, type StoredKey } from "./kv.ts";
import { updatePicker } from "./picker.ts";
import { push } from "./push.ts";
import { restore } from "./restore.ts";
import { kvItem } from "./stored-lists.ts";
import { describeReading, READ_FLAGS, readOptionsIn, readWordsAt } from "./word-file.ts";

export async function words([name = "", ...args]: string[]): Promise<void> {
  const action = new Map(Object.entries({ check, push, pull, remove, list, backup, restore })).get(name);
  if (!action)
    throw new Error('After "words" comes check, push, pull, remove, list, backup or restore. See hangword --help.');
  await action(args);
}

async function check(args: string[]): Promise<void> {
  const { values, positionals } = parseCommand(args, { ...READ_FLAGS, json: { type: "boolean" } }, ["FILE"]);
  const reading = await readWordsAt(positionals[0] ?? "", readOptionsIn(values));
  if (values.json) return console.log(JSON.stringify(previewOf(reading), null, 2));
  console.log(`${describeReading(reading)}\nIt begins:`);
  for (const { word, clue } of reading.entries.slice(0, 5))
    console.log(clue ? `  ${word}  (clue: ${clue})` : `  ${word}`);
}

async function pull(args: string[]): Promise<void> {
  const { values, positionals } = parseCommand(args, KV_FLAGS, ["ID"]);
  const id = idIn(positionals[0]);
  const kv = new Kv(values);
  const bytes = await kv.get(kvKeyOf(id));
  if (!bytes) await kv.requireDeleted([kvKeyOf(id)]);
  const list = bytes ? await openStoredValue(id, bytes) : shippedList(id);
  if (!list) throw noSuchList(id);
  const { words, ...about } = list.toWordFile();
  const lines = words.map((entry) => JSON.stringify(entry)).join(",\n");
  console.log(`${JSON.stringify(about).slice(0, -1)},"words":[\n${lines}\n]}`);
}

async function remove(args: string[]): Promise<void> {
  const { values, positionals } = parseCommand(args, KV_FLAGS, ["ID"]);
  const id = idIn(positionals[0]);
  const kv = announcedKv(values);
  const key = await kv.key(kvKeyOf(id));
  const shipped = shippedList(id);
  const isRemovable = key && !(shipped && key.metadata?.origin === "shipped");
  if (isRemovable) {
    await markDeleted(kv, id);
    await (shipped ? kv.put(kvItem(id, shipped)) : kv.delete(key.name));
  }
  // Also when there was nothing to remove, to finish a removal that was cut short or done with wrangler.
  if (!isSharedId(id)) await updatePicker(kv, new Map(isRemovable ? [[id, undefined]] : []));
  if (shipped && !isRemovable) {
    throw new Error(`"${id}" is a shipped list. It can be replaced with "hangword words push", but not removed.`);
  }
  if (!isRemovable) throw noSuchList(id);
  console.log(`Removed "${id}"${shipped ? ", and put the shipped list back" : ""}. Games under way go on.`);
}

async function list(args: string[]): Promise<void> {
  const { values } = parseCommand(args, { ...KV_FLAGS, shared: { type: "boolean" } });
  const prefix = values.shared ? SHARED_PREFIX : LIST_PREFIX;
  const keys = await new Kv(values).keys(prefix);
  if (keys.length === 0)
    return console.log(values.shared ? "No visitor has shared a list." : "No lists are stored yet.");

  const cellsOf = ({ name, metadata: about }: StoredKey): string[] => {
    const details = about?.origin
      ? [about.size, about.language, about.saved?.slice(0, 10) ?? about.origin, about.title]
      : ["", "", "plain file"];
    return [name.slice(prefix.length), ...details].map((cell) => tidy(String(cell)));
  };
  const rows = [["ID", "WORDS", "LANGUAGE", values.shared ? "SAVED" : "FROM", "TITLE"], ...keys.map(cellsOf)];
  const widths = [0, 1, 2, 3].map((column) => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  for (const row of rows) console.log(row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  "));
}

function idIn(idOrLink = ""): string {
  const id = idInLink(idOrLink);
  if (!isListId(id)) throw noSuchList(id);
  return id;
}

function noSuchList(id: string): Error {
  return new Error(`There is no list "${id}". See "hangword words list".`);
}
