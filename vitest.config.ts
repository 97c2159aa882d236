import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { textModules } from "./cli/vite.config.ts";
import "./test/support/quiet-wrangler.js";

const setupFiles = ["test/support/seed-properties.ts"];

export default defineConfig({
  test: {
    // Only so that a hang ends. No test depends on speed.
    testTimeout: 180_000,
    hookTimeout: 300_000,
    // Vitest would leave one core idle, which on two is half.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            miniflare: { cf: false, bindings: { TOKEN_SECRET: "a secret for tests, long enough to be accepted" } },
          }),
        ],
        test: { name: "worker", include: ["test/{core,worker,site}/**/*.test.ts"], setupFiles },
      },
      {
        extends: true,
        plugins: [textModules],
        test: { name: "node", include: ["test/node/**/*.test.ts"], setupFiles },
      },
      {
        extends: true,
        test: {
          name: "integration",
          include: ["test/integration/*.test.ts"],
          setupFiles: ["test/support/to-succeed.js"],
        },
      },
      { extends: true, test: { name: "client", include: ["test/client/*.test.ts"] } },
      { extends: true, test: { name: "package", include: ["test/package/*.test.ts"] } },
      {
        extends: true,
        test: { name: "engines", include: ["test/engines/*.test.ts"], expect: { poll: { timeout: 30_000 } } },
      },
    ],
  },
});
