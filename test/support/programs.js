import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));

/** The path in that environment setting, or else the first of the names that is on PATH. */
export function findProgram(setting, names) {
  const path = (process.env[setting] ? [process.env[setting]] : names.flatMap(onPath)).find(existsSync);
  if (!path) throw new Error(`${names[0]} was not found. Put it on PATH, or its path in ${setting}.`);
  return path;
}
