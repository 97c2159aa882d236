import { defineConfig, type Plugin } from "vite";
import { BUILD_TARGET } from "./build/browsers.ts";
import { catalogues } from "./build/catalogues.ts";
import { dictionaries } from "./build/dictionaries.ts";
import { BUILD_FOLDER, oneFilePage } from "./build/one-file-page.ts";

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
  plugins: [catalogues, smallStyleLoader, dictionaries, oneFilePage],
  build: {
    outDir: "../dist/site",
    emptyOutDir: true,
    modulePreload: false,
    target: BUILD_TARGET,
    rolldownOptions: {
      output: {
        entryFileNames: `${BUILD_FOLDER}/[name].js`,
        chunkFileNames: `${BUILD_FOLDER}/[name].js`,
        // The first game names the styles of every lazy part, so these are short.
        assetFileNames: `${BUILD_FOLDER}/s[extname]`,
      },
      // `jsxInject` reaches the catalogues too, which must stand alone.
      treeshake: { moduleSideEffects: [{ test: /preact\.mjs$/, sideEffects: false }] },
      checks: { pluginTimings: false },
    },
  },
});
