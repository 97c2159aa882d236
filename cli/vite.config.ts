import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "../dist/cli",
    emptyOutDir: true,
    rolldownOptions: {
      input: { hangword: "hangword.ts", prepare: "prepare.ts" },
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
