import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: { outDir: "../dist/site", emptyOutDir: true, modulePreload: { polyfill: false } },
});
