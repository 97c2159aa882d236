import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as english from "../../site/text/languages/en.ts";

const FOLDER = "site/text/languages";
const catalogueOf = (tag) => import(`../../site/text/languages/${tag}.ts`);
const sourceOf = (tag) => readFileSync(`${FOLDER}/${tag}.ts`, "utf8").replaceAll("\r", "");

const sources = readdirSync("site", { recursive: true })
  .filter((path) => /\.tsx?$/.test(path) && !/^build|languages|\.config\./.test(path))
  .map((path) => [path, readFileSync(`site/${path}`, "utf8").replace(/\/\*.*?\*\/|\/\/ [^\n]*/gs, "")]);

// The linter finds text between tags. This finds it in strings.
test("no label or sentence stands outside the catalogue", () => {
  const prose = /(?:label|placeholder|title|legend|alt)="[^"$]+"|["`][A-Z][a-z]+ [a-z]+\b[^"`\n]*/g;
  expect('<a aria-label="Close" />; say("Try again.")'.match(prose)).toHaveLength(2);
  expect(sources.flatMap(([path, code]) => (code.match(prose) ?? []).map((text) => `${path}: ${text}`))).toEqual([]);
});

test("no module copies a sentence out as it loads, which would keep the language of that moment", () => {
  const copying = /^(?:export )?const \w+(?:: [^=]+)? = [^;(]*\btext\.[a-z]/m;
  expect("const label = text.player.close;").toMatch(copying);
  expect(sources.filter(([, code]) => copying.test(code)).map(([path]) => path)).toEqual([]);
});

test("counts take their plural", async () => {
  expect([1, 2, 3].map((count) => english.player.hit("E", count))).toEqual([
    "Yes, E is there once.",
    "Yes, E is there twice.",
    "Yes, E is there 3 times.",
  ]);
  expect([0, 1, 5000].map(english.teacher.words)).toEqual(["0 words", "1 word", "5,000 words"]);
  expect(english.explorer.statistics.faulty(1)).toBe("1 game could not be read, and was left out.");
  const [uk, de] = await Promise.all(["uk", "de"].map(catalogueOf));
  expect([1, 3, 11, 21].map(uk.teacher.words)).toEqual(["1 слово", "3 слова", "11 слів", "21 слово"]);
  expect([de.teacher.words(5000), de.player.dayAndMonth("2026-03-01")]).toEqual(["5.000 Wörter", "1. März"]);
});

/** Each sentence by its path, such as `play.modes.evil`. */
function sentencesIn(value, path = "") {
  if (typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => sentencesIn(inner, path ? `${path}.${key}` : key));
}

/** The id that git gives this text, so that git can show what has changed since. */
function blobIdOf(text) {
  return createHash("sha1")
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest("hex")
    .slice(0, 12);
}

const translations = readdirSync(FOLDER).flatMap((name) => (name === "en.ts" ? [] : name.replace(".ts", "")));

describe.each(translations)("%s", async (tag) => {
  const { translatedFrom, ...catalogue } = await catalogueOf(tag);
  const [ours, theirs] = [new Map(sentencesIn(english)), new Map(sentencesIn(catalogue))];

  test("is translated from the English as it stands", () => {
    const current = blobIdOf(sourceOf("en"));
    const advice = `See what has changed with "git diff ${translatedFrom} ${FOLDER}/en.ts", translate that, and then set translatedFrom`;
    expect(translatedFrom, advice).toBe(current);
  });

  test("has each sentence and no other, with as many blanks", () => {
    const shapes = (sentences) =>
      Object.fromEntries(
        [...sentences].map(([path, text]) => [path, typeof text === "string" ? text !== "" : text.length]),
      );
    expect(shapes(theirs)).toEqual(shapes(ours));
  });

  test("has no English sentence left", () => {
    const isCopy = ([path, text]) => `${text}` === `${ours.get(path)}` && /[a-z]{2,} [a-z]{2,} /.test(`${text}`);
    expect([...theirs].filter(isCopy)).toEqual([]);
  });

  test("asks for each plural form that its language has", () => {
    const rules = new Intl.PluralRules(catalogue.locale);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    const declared = /grammarOf<(.+?)>/.exec(sourceOf(tag))[1].match(/\w+(?=")/g) ?? [];
    expect(new Set([...declared, "other"])).toEqual(needed.add("other"));
  });
});
