import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin, runnerImport } from "vite";
import { READERS } from "../text/catalogue.ts";
import { BUILD_FOLDER } from "./one-file-page.ts";

const TEXT = normalizePath(fileURLToPath(new URL("../text/", import.meta.url)));
const ENTRY = "\0sentences:";

export const TAGS = readdirSync(`${TEXT}languages`).flatMap((name) => /^(\w+)\.ts$/.exec(name)?.[1] ?? []);

async function notLoadedIn(tag: string): Promise<[string, string]> {
  return [tag, (await runnerImport<{ notLoaded: string }>(`${TEXT}languages/${tag}.ts`)).module.notLoaded];
}

/** Builds each language's catalogue into a file for each reader, so that no one loads sentences meant for others. */
export const catalogues: Plugin = {
  name: "catalogues",
  enforce: "pre",
  async config() {
    const notLoaded = Object.fromEntries(await Promise.all(TAGS.map(notLoadedIn)));
    return { define: { NOT_LOADED: JSON.stringify(notLoaded), CATALOGUE_FOLDER: JSON.stringify(BUILD_FOLDER) } };
  },
  buildStart() {
    for (const name of TAGS.flatMap((tag) => READERS.map((reader) => `${tag}-${reader}`))) {
      const fileName = `${BUILD_FOLDER}/${name}.js`;
      this.emitFile({ type: "chunk", id: ENTRY + name, fileName, preserveSignature: "strict" });
    }
  },
  // A module goes into one bundle whole. With a query, each file gets a copy of its own, and drops what it does not use.
  resolveId(id, importer) {
    if (id.startsWith(ENTRY)) return id;
    return id === "../grammar.ts" ? `${TEXT}grammar.ts?${importer?.split("?")[1]}` : undefined;
  },
  load(id) {
    if (!id.startsWith(ENTRY)) return undefined;
    const name = id.slice(ENTRY.length);
    const [tag, reader] = name.split("-");
    return `export { locale, ${reader} } from ${JSON.stringify(`${TEXT}languages/${tag}.ts?${name}`)};`;
  },
};
