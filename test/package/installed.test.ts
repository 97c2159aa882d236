import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { scratchFolder, serve, WRANGLER } from "../support/command.js";

const [folder, removeFolder] = scratchFolder();
afterAll(removeFolder);

const npm = (args, cwd) => execFileSync("npm", args, { cwd, encoding: "utf8" });

async function expectPlayable(server) {
  try {
    expect(await (await fetch(server.url)).text()).toContain("<title>Hangword</title>");
    const { token } = await server.call("/games", {});
    expect((await server.call("/games/guess", { token, letter: "e" })).game.guessed).toEqual(["E"]);
  } finally {
    await server.stop();
  }
}

test("the packed tarball, installed in an empty folder, plays a guess and leaves its own files alone", async () => {
  const [{ filename, files }] = JSON.parse(npm(["pack", "--json", "--pack-destination", folder]));
  const tops = new Set(files.map(({ path }) => path.split("/")[0]));
  expect([...tops].sort()).toEqual(["LICENSE", "README.md", "core", "dist", "package.json", "worker", "wrangler.toml"]);

  const cwd = join(folder, "app");
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
  npm(["install", "--prefer-offline", "--no-audit", "--no-fund", join(folder, filename)], cwd);
  const installedFiles = () => readdirSync(join(cwd, "node_modules/hangword"), { recursive: true });
  const before = installedFiles();

  await expectPlayable(await serve(["--port", "0"], { cwd, program: join(cwd, "node_modules/.bin/hangword") }));
  expect(installedFiles()).toEqual(before);
  expect(readdirSync(join(cwd, ".wrangler/state"))).toContain("secrets.env");
});

test("plain wrangler dev plays in the clone", async () => {
  const args = [
    "dev",
    "--ip",
    "127.0.0.1",
    "--port",
    "0",
    "--inspector-port",
    "0",
    "--persist-to",
    join(folder, "state"),
  ];
  await expectPlayable(await serve(args, { program: WRANGLER, env: { FORCE_COLOR: "0" } }));
});
