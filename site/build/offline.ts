import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown, runnerImport } from "vite";
import { FRONT_PAGE_LISTS } from "../../core/lists/ids.ts";
import type { ListSummary, WordList } from "../../core/lists/word-list.ts";
import { BUILD_TARGET } from "./browsers.ts";
import { TAGS } from "./catalogues.ts";
import { contentsOf } from "./one-file-page.ts";

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Only a teacher's raw file needs the detector of encodings, which is larger than all the rest. */
const KEPT = /^(?:index\.html|icon|manifest|assets\/(?!.*jschardet)|offline\/|dictionaries\/\w+\/)/;

/** Makes the shipped lists as files, and the service worker that keeps them and the page. */
export const offline: Plugin = {
  name: "offline",
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      const emit = (fileName: string, source: string | Uint8Array): unknown =>
        this.emitFile({ type: "asset", fileName, source });
      const { module: shipped } = await runnerImport<{ SHIPPED: ListSummary[]; shippedList(id: string): WordList }>(
        pathOf("../../core/lists/shipped.ts"),
        { resolve: { alias: [{ find: /\.txt$/, replacement: ".txt?raw" }] } },
      );
      const files = new Map<string, string | Uint8Array>([
        ...readdirSync(pathOf("../public")).map((name) => [name, readFileSync(pathOf(`../public/${name}`))] as const),
        ...Object.values(bundle).map((file) => [file.fileName, contentsOf(file)] as const),
      ]);
      const languages = new Map<string, string[]>();
      function add(name: string, source: string | Uint8Array, tags: string[]): void {
        emit(name, source);
        files.set(name, source);
        languages.set(name, tags);
      }

      // A language that has no list of its own plays in English.
      const playing = (language = ""): string[] =>
        TAGS.filter((tag) => (tag in FRONT_PAGE_LISTS ? tag : "en") === language);
      for (const { id, language } of shipped.SHIPPED)
        add(`offline/${id}.list`, shipped.shippedList(id).bytes, playing(language));
      for (const tag of TAGS)
        add(
          `offline/${tag}.json`,
          JSON.stringify(shipped.SHIPPED.filter(({ language }) => playing(language).includes(tag))),
          [tag],
        );

      const kept = [...files]
        .filter(([name]) => KEPT.test(name))
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([name, source]) => {
          const [, ofSentences] = /\/(\w\w)-(?:player|explorer|learner|pupil|teacher)\.js$/.exec(name) ?? [];
          const [, ofDictionary] = /^dictionaries\/(\w+)/.exec(name) ?? [];
          return {
            url: `/${name.replace("index.html", "")}`,
            revision: name.startsWith("assets/") ? null : digestOf(source),
            languages: ofSentences ? [ofSentences] : ofDictionary ? playing(ofDictionary) : languages.get(name),
          };
        });
      emit("service-worker.js", await serviceWorker({ name: digestOf(JSON.stringify(kept)), files: kept }));
    },
  },
};

function digestOf(contents: string | Uint8Array): string {
  return createHash("sha256").update(contents).digest("hex").slice(0, 8);
}

async function serviceWorker(contents: object): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    define: { BUILD: JSON.stringify(contents), "process.env.NODE_ENV": '"production"' },
    build: {
      write: false,
      target: BUILD_TARGET,
      lib: { entry: pathOf("../offline/service-worker.ts"), formats: ["iife"], name: "worker" },
    },
  })) as [Rolldown.RolldownOutput];
  return output[0].code;
}
