import { execFileSync, spawn } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { HANGWORD, run, scratchFolder, serve } from "../support/command.js";
import { startedBy } from "../support/processes.js";

const [cwd, removeFolder] = scratchFolder();
afterAll(removeFolder);

const PATIENTLY = { timeout: 90_000, interval: 20 };
const on = (data, port = "0") => ["--port", port, "--data", data];
const stateOf = (pid) => execFileSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).trim()[0];

async function start(...args) {
  const server = await serve(on(...args), { cwd });
  onTestFinished(server.stop);
  return server;
}

/** Starts a program, and does not wait until it is ready. */
function begin(program, args) {
  const child = spawn(program, args, { cwd, stdio: ["ignore", "pipe", "ignore"] });
  const begun = { pid: child.pid, said: "" };
  child.stdout.on("data", (text) => (begun.said += text));
  onTestFinished(() => void child.kill());
  return begun;
}

async function expectRefused(data, holder) {
  expect(await run(on(data), { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${holder} is already using`),
  });
}

test("a killed server that is still a zombie holds neither its folder nor its port", async () => {
  // The shell becomes a sleep, which never waits for its child.
  const parent = begin("sh", ["-c", '"$@" & exec sleep 170', "sh", process.execPath, HANGWORD, ...on("zombie")]);
  await expect.poll(() => parent.said, PATIENTLY).toContain("is ready");
  const [{ pid }] = startedBy(parent.pid);
  const [url, port] = /http:\S+:(\d+)/.exec(parent.said);
  process.kill(pid, "SIGKILL");

  expect((await start("zombie", port)).url).toBe(url);
  expect(stateOf(pid)).toBe("Z");
});

test("a lock that names a live process of another program holds nothing", async () => {
  const { pid } = begin("sleep", ["170"]);
  mkdirSync(join(cwd, "reused"));
  writeFileSync(join(cwd, "reused/server.lock"), JSON.stringify({ pid, url: "http://127.0.0.1:8787" }));
  expect((await (await start("reused")).call("/health")).status).toBe("ok");
});

test("a second server is refused by any path to a long-named folder, and the first goes on", async () => {
  const data = join(cwd, "long ".repeat(30), "data");
  const server = await start(data);
  symlinkSync(data, join(cwd, "link"));
  for (const path of [data, "link"]) await expectRefused(path, `${server.url} (process ${server.pid})`);
  expect((await server.call("/lists", "otter")).list.size).toBe(1);

  mkdirSync(join(cwd, "copy"));
  copyFileSync(join(data, "server.lock"), join(cwd, "copy/server.lock"));
  expect((await (await start("copy")).call("/health")).status).toBe("ok");
});

test("a server that was suspended while it started still holds its folder", async () => {
  const first = begin(process.execPath, [HANGWORD, ...on("suspended")]);
  await expect.poll(() => first.said, PATIENTLY).toContain("Starting");
  process.kill(first.pid, "SIGSTOP");
  try {
    expect(first.said).not.toContain("is ready");
    await expectRefused("suspended", `(process ${first.pid})`);
  } finally {
    process.kill(first.pid, "SIGCONT");
  }
  await expect.poll(() => first.said, PATIENTLY).toContain("is ready");
});

test("of servers that start together on a dead one's folder, one runs", async () => {
  mkdirSync(join(cwd, "race"));
  writeFileSync(join(cwd, "race/server.lock"), "");
  const results = await Promise.allSettled([1, 2, 3, 4].map(() => start("race")));
  const running = results.flatMap(({ value }) => value?.pid ?? []);
  expect(running).toEqual([JSON.parse(readFileSync(join(cwd, "race/server.lock"), "utf8")).pid]);
  for (const { reason } of results) if (reason) expect(reason.message).toContain("is already using");
});
