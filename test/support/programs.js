import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function firstOnPath(names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The path in that environment setting, or else the first of the names that is on PATH. */
export function findProgram(setting, names) {
  const path = process.env[setting] || firstOnPath(names);
  if (!path || !existsSync(path))
    throw new Error(`${names[0]} was not found. Put it on PATH, or its path in ${setting}.`);
  return path;
}
