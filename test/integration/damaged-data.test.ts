import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import v1 from "../fixtures/v1/server.json";
import { run, scratchFolder } from "../support/command.js";

const BACKUP = resolve("test/fixtures/v1/backup.txt");

function operator() {
  const [cwd, removeFolder] = scratchFolder();
  onTestFinished(removeFolder);
  const words = (...args) => run(["words", ...args, "--data", "data"], { cwd });
  const pathsEndingIn = (end) =>
    readdirSync(cwd, { recursive: true })
      .filter((path) => path.endsWith(end))
      .map((path) => join(cwd, path));
  return { cwd, words, pathsEndingIn };
}

test("lists whose words are gone are named, do not spoil the last backup, and come back from it", async () => {
  const { cwd, words, pathsEndingIn } = operator();
  expect(await words("restore", BACKUP)).toSucceed();
  expect(await words("backup", "backup.txt")).toSucceed();
  const saved = readFileSync(join(cwd, "backup.txt"), "utf8");
  for (const path of pathsEndingIn("blobs")) rmSync(path, { recursive: true });

  const naming = (ids) => ({ code: 1, stderr: expect.stringContaining(`cannot be read: ${ids}.`) });
  expect(await words("backup", "backup.txt")).toMatchObject(naming(`food, plain, river, ${v1.list.id}`));
  expect(readFileSync(join(cwd, "backup.txt"), "utf8")).toBe(saved);
  // A shipped list has this id, and must not pass for the operator's.
  expect(await words("pull", "food")).toMatchObject(naming("food"));
  expect((await words("restore", "backup.txt")).stdout).toBe("Restored 4 lists.\n");
});

test("a list whose words are gone keeps its title when replaced, and a mark whose value is gone still counts", async () => {
  const { cwd, words, pathsEndingIn } = operator();
  writeFileSync(join(cwd, "words.txt"), "mole");
  expect(await words("restore", BACKUP, "river", v1.list.id)).toSucceed();
  expect(await words("remove", v1.list.id)).toSucceed();
  for (const path of pathsEndingIn("blobs")) rmSync(path, { recursive: true });

  expect((await words("push", "river", "words.txt")).code).toBe(1);
  expect(await words("push", "river", "words.txt", "--replace")).toSucceed();
  expect(JSON.parse((await words("pull", "river")).stdout).title).toBe("River life");
  expect((await words("restore", BACKUP)).stdout).toMatch(/Restored 2 lists.*were deleted.*s-nuk/s);
});

test("a damaged database is reported with its folder and the way out", async () => {
  const { cwd, words, pathsEndingIn } = operator();
  expect(await words("list")).toSucceed();
  for (const path of pathsEndingIn(".sqlite-wal")) rmSync(path);
  for (const path of pathsEndingIn(".sqlite")) writeFileSync(path, "not a database ".repeat(500));

  const { code, stderr } = await words("list");
  expect(code).toBe(1);
  expect(stderr).toContain(`Cannot use the lists in ${join(cwd, "data")}.`);
  expect(stderr).toContain("hangword words restore");
  expect(stderr).not.toContain("output above");
});

test.each(["words list", "words backup backup.txt", "serve"])(
  "%s refuses a data folder that is a file",
  async (command) => {
    const { cwd } = operator();
    writeFileSync(join(cwd, "data"), "otter");
    expect(await run([...command.split(" "), "--data", "data"], { cwd })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("is a file, and --data takes a folder"),
    });
  },
);
