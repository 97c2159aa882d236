import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { run, scratchFolder, serve, WRANGLER } from "../support/command.js";
import { madeUpWords } from "../support/games.ts";
import { workbook } from "../support/workbook.ts";

const [folder, removeFolder] = scratchFolder();
const data = join(folder, "data with $paces");
const words = (...args) => run(["words", ...args, "--data", data], { cwd: folder });
const start = () => serve(["--port", "0", "--data", data], { cwd: folder });
const answerIn = async (list) =>
  (await server.call("/games/give-up", { token: (await server.call("/games", { list })).token })).game.answer;

function fileOf(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

let server;
beforeAll(async () => {
  server = await start();
});
afterAll(async () => {
  await server.stop();
  removeFolder();
});

test("it serves the page and the shipped words from KV, and never shows its secret", async () => {
  expect(await server.call("/health")).toEqual({ status: "ok", words: "kv" });
  const source = readFileSync("core/lists/shipped/spanish.txt", "utf8");
  const served = (await server.call("/lists/spanish/words")).words.map(({ word, clue }) => `${word}: ${clue}\n`);
  expect(served.join("")).toBe(source);

  const statusOf = async (path) => (await fetch(server.url + path, { redirect: "manual" })).status;
  const paths = ["/", "/daily", "/create", "/l/food", "/apple-touch-icon.png", "/play", "/assets/gone.js", "/nothing"];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 200, 200, 200, 200, 404, 404]);
  expect((await fetch(`${server.url}/l/food`)).headers.get("Content-Security-Policy")).toContain("default-src 'none'");

  const secret = readFileSync(join(data, "secrets.env"), "utf8").trim().split("=")[1];
  expect(secret).toHaveLength(43);
  expect(JSON.stringify(server.output)).not.toContain(secret.slice(0, 8));
});

test("only this build's files are cached for good, and a miss in another's is not", async () => {
  const [folder] = /\/assets\/\w+/.exec(await (await fetch(server.url)).text());
  const cachingOf = async (path) => {
    const { status, headers } = await fetch(server.url + path);
    return [status, /max-age=[1-9]|immutable/.test(headers.get("Cache-Control"))];
  };
  expect(await cachingOf(`${folder}/Menus.js`)).toEqual([200, true]);
  for (const path of ["/assets/gone.js", "/assets/0123456789/Menus.js", "/dictionaries/gone.txt"]) {
    expect(await cachingOf(path)).toEqual([404, false]);
  }
});

test("a refused body of unstated length does not spoil the next request", async () => {
  const body = new Blob([new Uint8Array(600_000)]).stream();
  expect((await fetch(`${server.url}/api/v1/games`, { method: "POST", body, duplex: "half" })).status).toBe(413);
  expect((await server.call("/games", {})).game.status).toBe("playing");
});

test("a port in use is named", async () => {
  const { code, stderr } = await run(["--port", new URL(server.url).port], { cwd: folder });
  expect([code, stderr]).toEqual([1, expect.stringMatching(/is in use/)]);
});

test("check --json prints what the preview would", async () => {
  const file = "Week 3\nword;clue\nañejo;old\nniño;child\n12;a number";
  const { stdout } = await run(["words", "check", fileOf("week.csv", file), "--json"]);
  expect(JSON.parse(stdout)).toEqual(await server.call("/lists/preview", file));
});

test("a pushed workbook is in the picker, plays, pulls and is removed", async () => {
  const file = fileOf("birds.xlsx", workbook([["heron", "it wades"]]));
  expect(await words("push", "birds", file, "--title", "Birds")).toSucceed();
  expect((await server.call("/lists")).lists.at(-1)).toEqual({ id: "birds", title: "Birds", language: "en", size: 1 });
  expect(await answerIn("birds")).toBe("HERON");
  expect(JSON.parse((await words("pull", "birds")).stdout)).toEqual({
    clueLanguage: "en",
    title: "Birds",
    language: "en",
    words: [{ word: "heron", clue: "it wades" }],
  });

  expect(await words("remove", "birds")).toSucceed();
  expect((await server.call("/lists")).lists.map(({ id }) => id)).not.toContain("birds");
  expect(await words("pull", "birds")).toMatchObject({ code: 1, stderr: expect.stringContaining('no list "birds"') });
});

test("a list at the limit of 500,000 is pushed with progress, and plays in every mode", async () => {
  const pushed = await words("push", "huge", fileOf("huge.txt", madeUpWords(500_000, 8).join("\n")));
  expect(pushed).toSucceed();
  expect(pushed.stderr).toMatch(/Reading.*Preparing.*Storing/s);
  expect((await server.call("/games", { list: "huge" })).game.deck.size).toBe(500_000);
  expect((await server.call("/games", { list: "huge", daily: "2026-01-01" })).game.mask).toBe("--------");
  const { token } = await server.call("/games", { list: "huge", mode: "evil" });
  expect((await server.call("/games/guess", { token, letter: "q" })).outcome.kind).toBe("miss");
});

test("the operator finds a visitor's list and takes it down by its link", async () => {
  const { list } = await server.call("/lists?title=Rude", "otter");
  expect((await words("list", "--shared")).stdout).toMatch(new RegExp(`${list.id} +1 +en +\\d{4}-\\d\\d-\\d\\d +Rude`));
  expect(await words("remove", `${server.url}/l/${list.id}?clue=shown`)).toSucceed();
  expect((await words("list", "--shared")).stdout).not.toContain(list.id);
});

// The real lock lasts some milliseconds, which a test cannot hit at will. The first three are what wrangler then says.
test.each([
  ["Network connection lost.", 0],
  ["internal error; reference = is8sgrb96ovvbu6jc9kcljnu", 0],
  ["The Workers runtime failed to start.", 0],
  ["KV PUT failed: 413 Value length exceeds limit", 1],
])("a local write is tried again only if the database may have been locked: %s", async (complaint, code) => {
  const id = `moles-${complaint.length}`;
  const failOnce = fileOf(
    "fail-once.cjs",
    `const fs = require("node:fs");
    if (process.argv.includes("put") && !fs.existsSync("${id}.failed")) {
      fs.writeFileSync("${id}.failed", "");
      console.error("[ERROR] ${complaint}");
      process.exit(1);
    }`,
  );
  const push = ["words", "push", id, fileOf("moles.txt", "mole"), "--data", data];
  expect(await run(push, { cwd: folder, env: { NODE_OPTIONS: `--require "${failOnce}"` } })).toMatchObject({ code });
  expect(existsSync(join(folder, `${id}.failed`))).toBe(true);
  if (code === 0) expect(await answerIn(id)).toBe("MOLE");
});

test("a restart keeps games, and lists that replace shipped ones whether pushed or put with wrangler", async () => {
  const { token } = await server.call("/games", {});
  expect(await words("push", "food", fileOf("food.txt", "turnip"))).toSucceed();

  // First, because plain wrangler does not try again if it finds the database locked by the server.
  await server.stop();
  const put = ["kv", "key", "put", "list:animals", "--path", fileOf("animals.txt", "axolotl\n"), "--binding", "WORDS"];
  expect(await run([...put, "--local", "--persist-to", data], { program: WRANGLER })).toSucceed();

  server = await start();
  expect((await server.call("/games/view", { token })).game.status).toBe("playing");
  expect([await answerIn("food"), await answerIn("animals")]).toEqual(["TURNIP", "AXOLOTL"]);

  expect((await words("remove", "food")).stdout).toContain("put the shipped list back");
  expect((await words("list")).stdout).toMatch(/^animals +plain file.*^food +\d+ +en +shipped +Food$/ms);
});
