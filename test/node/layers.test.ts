import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Each may import only from those after it. Folders that share a line, or a `*`, may not import each other. */
const LAYERS = [
  ["cli", "worker", "site/app", "site/build", "site/offline"],
  ["site/screens/*"],
  ["site/classroom"],
  ["site/games"],
  ["site/session"],
  ["site/ui"],
  ["site/text"],
  ["site/platform"],
  ["core/room", "core/sheets"],
  ["core/learning"],
  ["core/games"],
  ["core/lists"],
  ["core/reader"],
  ["core/contract"],
  ["core/words"],
  ["core/languages"],
  ["core/base"],
];

function placeOf(path) {
  for (const [depth, folders] of LAYERS.entries()) {
    for (const pattern of folders) {
      const [folder] = new RegExp(`^${pattern.replace("*", "[^/]+")}/`).exec(path) ?? [];
      if (folder) return { folder, depth };
    }
  }
}

function isAllowed(from, to) {
  const [importer, imported] = [placeOf(from), placeOf(to)];
  if (!importer || !imported) return false;
  if (importer.folder === imported.folder) return true;
  return importer.depth < imported.depth && (from.startsWith("site/") || !to.startsWith("site/"));
}

const files = ["cli", "core", "site", "worker"]
  .flatMap((top) => readdirSync(top, { recursive: true }).map((path) => `${top}/${path.replaceAll("\\", "/")}`))
  .filter((path) => /\.tsx?$/.test(path) && !path.endsWith("vite.config.ts"));

test("no import runs upward, or between screens", () => {
  const imports = files.flatMap((from) =>
    [...readFileSync(from, "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]+\.(?:tsx?|css))"/g)].map(([, path]) => [
      from,
      posix.join(from, "..", path),
    ]),
  );
  expect(imports.length).toBeGreaterThan(files.length);
  expect(imports.filter(([from, to]) => !isAllowed(from, to)).map((pair) => pair.join(" → "))).toEqual([]);
});

test.each([
  ["core/words/a.ts", "core/games/b.ts"],
  ["site/screens/teach/a.ts", "site/screens/pupil/b.ts"],
  ["worker/a.ts", "site/text/b.ts"],
  ["site/ui/a.ts", "site/loose.ts"],
])("%s may not import %s", (from, to) => {
  expect(isAllowed(from, to)).toBe(false);
});

test("only a game's own folders ask which game it is, and the reader of old tokens", () => {
  const naming = files.filter((path) =>
    /[!=]== "(hangman|evil|guess-the-word|scramble)"/.test(readFileSync(path, "utf8")),
  );
  expect(naming.filter((path) => !/^(core|site)\/games\/(hangman|evil|guess-the-word|scramble)\//.test(path))).toEqual([
    "worker/token/earlier-versions.ts",
  ]);
});
