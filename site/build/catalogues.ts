import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { normalizePath, type Plugin } from "vite";
import type { Audience, Catalogue } from "../text/catalogue.ts";
import { BUILD_FOLDER } from "./one-file-page.ts";

const TEXT = normalizePath(fileURLToPath(new URL("../text/", import.meta.url)));
const ENTRY = "\0sentences:";

const FOR_PLAYERS = ["locale", "play", "dialogs", "review", "pupil", "teams"] as const;
const PARTS: Record<Audience, readonly (keyof Catalogue)[]> = {
  first: ["play"],
  player: FOR_PLAYERS,
  teacher: [...FOR_PLAYERS, "create", "host"],
};

const tags = readdirSync(`${TEXT}languages`).flatMap((name) => /^(\w+)\.ts$/.exec(name)?.[1] ?? []);

/** Builds each language's catalogue into a file for each audience, so that no one loads sentences meant for others. */
export const catalogues: Plugin = {
  name: "catalogues",
  enforce: "pre",
  config: () => ({ define: { CATALOGUE_TAGS: JSON.stringify(tags), CATALOGUE_FOLDER: JSON.stringify(BUILD_FOLDER) } }),
  buildStart() {
    for (const name of tags.flatMap((tag) => Object.keys(PARTS).map((audience) => `${tag}-${audience}`))) {
      this.emitFile({
        type: "chunk",
        id: ENTRY + name,
        fileName: `${BUILD_FOLDER}/${name}.js`,
        preserveSignature: "strict",
      });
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
    const [tag, audience] = name.split("-") as [string, Audience];
    return `export { ${PARTS[audience].join()} } from ${JSON.stringify(`${TEXT}languages/${tag}.ts?${name}`)};`;
  },
};
