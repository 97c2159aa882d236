import { defineConfig } from "vite";
import { BUILD_TARGET } from "./build/browsers.ts";
import { catalogues } from "./build/catalogues.ts";
import { dictionaries } from "./build/dictionaries.ts";
import { editorData } from "./build/editor-data.ts";
import { offline } from "./build/offline.ts";
import { BUILD_FOLDER, oneFilePage } from "./build/one-file-page.ts";

export default defineConfig({
  logLevel: "warn",
  plugins: [catalogues, dictionaries, editorData, oneFilePage, offline],
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: false,
    target: BUILD_TARGET,
    rolldownOptions: {
      output: {
        entryFileNames: `${BUILD_FOLDER}/[name].js`,
        chunkFileNames: `${BUILD_FOLDER}/[name].js`,
        assetFileNames: `${BUILD_FOLDER}/[name][extname]`,
      },
      checks: { pluginTimings: false },
    },
  },
});
