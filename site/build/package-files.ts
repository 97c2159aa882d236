import { readFileSync } from "node:fs";

/** Reads a data file that a package ships but does not export. */
export function readPackageFile(name: string, path: string): string {
  return readFileSync(new URL(`../../node_modules/${name}/${path}`, import.meta.url), "utf8");
}
