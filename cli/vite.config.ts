import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** Imports a .txt file as its text, as wrangler does for the Worker. Vite would give its address. */
export const textModules: Plugin = {
  name: "text-modules",
  enforce: "pre",
  load: (id) =>
    id.endsWith(".txt")
      ? { code: `export default ${JSON.stringify(readFileSync(id, "utf8"))}`, moduleType: "js" }
      : undefined,
};

export default defineConfig({
  logLevel: "warn",
  plugins: [textModules],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "../dist/cli",
    emptyOutDir: true,
    rolldownOptions: {
      input: { hangword: "hangword.ts", keeper: "keeper.ts", prepare: "prepare.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
