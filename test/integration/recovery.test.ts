import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { HANGWORD, run, scratchFolder, serve } from "../support/command.js";
import { runningProcesses, startedBy } from "../support/processes.js";

const [cwd, removeFolder] = scratchFolder();
afterAll(removeFolder);

const PATIENTLY = { timeout: 90_000, interval: 200 };

async function start(...args) {
  const server = await serve(["--port", "0", ...args], { cwd });
  onTestFinished(server.stop);
  return server;
}

function expectGone(processes) {
  expect(processes.filter(({ command }) => command.includes("workerd")).length).toBeGreaterThan(0);
  const left = () => runningProcesses().filter(({ pid }) => processes.some((one) => one.pid === pid));
  return expect.poll(left, PATIENTLY).toEqual([]);
}

const timesReady = (server) => server.output.stdout.match(/is ready/g).length;

test.each([
  ["the Worker's workerd", (all) => all.findLast(({ command }) => command.includes("workerd serve"))],
  ["the proxy's workerd", (all) => all.find(({ command }) => command.includes("workerd serve"))],
  ["wrangler", (all) => all.find(({ command }) => command.includes("wrangler-dist"))],
  ["the process that keeps wrangler", (all) => all[0]],
])("when %s is killed, the server says so and comes back with its games and rooms", async (_, pick) => {
  const server = await start();
  const { token } = await server.call("/games", {});
  const { room } = await server.call("/rooms", { words: ["otter"] });
  const processes = startedBy(server.pid);
  process.kill(pick(processes).pid, "SIGKILL");

  await expect.poll(() => timesReady(server), PATIENTLY).toBe(2);
  expect(server.output.stderr).toMatch(/stopped.*Starting it again/);
  await expectGone(processes);
  expect((await server.call("/games/guess", { token, letter: "e" })).game.guessed).toEqual(["E"]);
  expect((await server.call(`/rooms/${room.code}`)).room).toEqual(room);
});

test("a server that keeps dying ends, and says why", async () => {
  const server = await start();
  for (let times = 1; times <= 4; times++) {
    await expect.poll(() => timesReady(server), PATIENTLY).toBe(times);
    process.kill(startedBy(server.pid)[0].pid, "SIGKILL");
  }
  expect((await server.closed)[0]).toBe(1);
  expect(server.output.stderr).toMatch(/hangword: Wrangler stopped.*not started again/);
});

test.each(["SIGKILL", "SIGINT"])(
  "after %s to the command nothing is left, and its port and folder are free",
  async (signal) => {
    const server = await start();
    const processes = startedBy(server.pid);
    process.kill(server.pid, signal);
    await expectGone(processes);
    await server.closed;
    expect((await start("--port", new URL(server.url).port)).url).toBe(server.url);
  },
);

test("a start that cannot write says so and leaves nothing, and an empty secret file is replaced", async () => {
  const data = join(cwd, "full");
  mkdirSync(data);
  // No file may grow, as on a full disk.
  const args = ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, HANGWORD, "--port", "0", "--data", data];
  expect(spawnSync("sh", args, { encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Cannot write.*no room/),
  });
  expect(readdirSync(data)).not.toContain("secrets.env");

  writeFileSync(join(data, "secrets.env"), "");
  expect((await (await start("--data", data)).call("/health")).status).toBe("ok");
  expect(readFileSync(join(data, "secrets.env"), "utf8")).toMatch(/^TOKEN_SECRET=.{43}\n$/);
});

test("a .dev.vars that wrangler could not read is refused", async () => {
  const folder = join(cwd, "utf-16");
  mkdirSync(folder);
  writeFileSync(join(folder, ".dev.vars"), "STAFF_KEY=otters", "utf16le");
  expect(await run(["--port", "0"], { cwd: folder })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("not UTF-8"),
  });
});
