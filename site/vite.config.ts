import { basename, dirname } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { dictionaries } from "./build/dictionaries.ts";

/**
 * A catalogue is one file, but a module goes into one bundle whole. So each part's importer in text/ gets a copy of
 * its own, from which the bundler drops the other parts, and the first game loads only its own sentences.
 */
const catalogueInParts: Plugin = {
  name: "catalogue-in-parts",
  enforce: "pre",
  resolveId: (id, importer) =>
    id === "./en.ts" && importer ? `${dirname(importer)}/en.ts?${basename(importer, ".ts")}` : undefined,
};

/** Vite's own loader for lazy styles also serves old browsers, nonces and scripts, for 600 bytes of gzip more. */
const smallStyleLoader: Plugin = {
  name: "small-style-loader",
  enforce: "pre",
  load: (id) =>
    id === "\0vite/preload-helper.js" ? 'export { withStyles as __vitePreload } from "/ui/with-styles.ts";' : undefined,
};

export default defineConfig({
  logLevel: "warn",
  // Plain `h` calls are 170 bytes of gzip less than the automatic runtime.
  oxc: {
    jsx: { runtime: "classic", pragma: "h", pragmaFrag: "Fragment" },
    jsxInject: `import { h, Fragment } from "preact"`,
  },
  plugins: [catalogueInParts, smallStyleLoader, dictionaries],
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: false,
    rolldownOptions: {
      // The first game names the styles of every lazy part, and without their own names that is 70 bytes less.
      output: { assetFileNames: "assets/[hash][extname]" },
      checks: { pluginTimings: false },
    },
  },
});
