import { defineConfig } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";

export default defineConfig({
  globalSetup: "./server.ts",
  outputDir: "../../test-results",
  reporter: "list",
  workers: 2,
  fullyParallel: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 30_000,
    baseURL: process.env.HANGWORD_URL,
    viewport: { width: 390, height: 844 },
    reducedMotion: "reduce",
    // It would answer the requests that a test wants to fail. The tests of offline play and of deploys let it in.
    serviceWorkers: "block",
    launchOptions,
  },
});
