import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { create, dialogs, play } from "../../site/text/en.ts";

const sources = readdirSync("site", { recursive: true })
  .filter((path) => /\.tsx?$/.test(path) && !path.endsWith("en.ts") && !/^build|\.config\./.test(path))
  .map((path) => [path, readFileSync(`site/${path}`, "utf8").replace(/\/\*.*?\*\/|\/\/ [^\n]*/gs, "")]);

// The linter finds text between tags. This finds it in strings.
test("no label or sentence stands outside the catalogue", () => {
  const prose = /(?:label|placeholder|title|legend|alt)="[^"]+"|["`][A-Z][a-z]+ [a-z]+\b[^"`\n]*/g;
  expect('<a aria-label="Close" />; say("Try again.")'.match(prose)).toHaveLength(2);
  expect(sources.flatMap(([path, code]) => (code.match(prose) ?? []).map((text) => `${path}: ${text}`))).toEqual([]);
});

test("counts take their plural", () => {
  expect([1, 2, 3].map((count) => play.hit("E", count))).toEqual([
    "Yes, E is there once.",
    "Yes, E is there twice.",
    "Yes, E is there 3 times.",
  ]);
  expect([0, 1, 5000].map(create.words)).toEqual(["0 words", "1 word", "5,000 words"]);
  expect(dialogs.statistics.faulty(1)).toBe("1 game made no sense, and was left out.");
});
