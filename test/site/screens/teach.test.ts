import { expect, test } from "vitest";
import { ROOM_LIMITS } from "../../../core/base/limits.ts";
import { readCode } from "../../../core/room/code.ts";
import { looksRude } from "../../../core/words/rude.ts";
import { findingsOf } from "../../../site/screens/teach/findings.ts";

/** A digit is a win with so many misses, "x" a word given up, "p" one in play, and "-" one not begun. */
function findingsFor(rows, removed = []) {
  const playOf = (sign) =>
    sign === "-" ? null : { status: { x: "lost", p: "playing" }[sign] ?? "won", misses: Number(sign) || 0, hints: 0 };
  const players = Object.entries(rows).map(([name, signs], id) => {
    return { id, name, removed: removed.includes(name), plays: [...signs].map(playOf) };
  });
  const words = players[0].plays.map((_, index) => ({ word: "abcde"[index], clue: null }));
  const findings = findingsOf({ room: { size: words.length, maxMisses: 8, language: "en" }, words, players });
  const namesIn = (items) => items.map(({ player, entry }) => player?.name ?? entry.word).join(" ");
  return Object.fromEntries(Object.entries(findings).map(([question, items]) => [question, namesIn(items)]));
}

test("the results say who has not finished, who struggled and what to teach again, worst first", () => {
  expect(findingsFor({ P10: "00x0", P2: "07xx", P3: "05p-", P4: "----", Gone: "xxxx" }, ["Gone"])).toEqual({
    pupils: "P2 P3 P4 P10",
    words: "c d b a",
    unfinished: "P4 P3",
    struggled: "P2 P10",
    hardWords: "c d b",
  });
});

test("a quarter lost, or half of the misses used, is where attention begins", () => {
  const rows = { Quarter: "x000-", Fifth: "x0000", Half: "44444", Under: "44443" };
  expect(findingsFor(rows).struggled).toBe("Quarter Half");
});

test("one bad game is not a finding, and does not outrank many", () => {
  expect(findingsFor({ Once: "x----", Often: "xxx0-", Some: "xx000" })).toMatchObject({ struggled: "Often Some" });
  const rows = { A: "xx", B: "-x", C: "-x", D: "-0", E: "--" };
  expect(findingsFor(rows)).toMatchObject({ words: "b a", hardWords: "b" });
});

test("rude names are known through their disguises, in the class's languages", () => {
  const rude = ["shit", "Mr Sh1t", "S H I T", "BigShit", "shit99", "ｓｈｉｔ", "🖕", "Mierda", "FUCKYOU", "b1tchface"];
  expect(rude.filter((name) => !looksRude(name, ["en", "es-MX", "xx"]))).toEqual([]);
  expect(looksRude("Mierda", ["en"])).toBe(false);
});

test("real names that hold a rude word pass", () => {
  const names = ["Cassandra", "Harshit", "Yasemen", "Analía", "Titus", "007", "小明"];
  expect(names.filter((name) => looksRude(name, ["en", "es", "fr", "de"]))).toEqual([]);
});

test.each(Object.entries(import.meta.glob("../../../site/text/languages/*.ts", { eager: true })))(
  "every name that %s suggests is short enough, and passes",
  (path, { pupil }) => {
    const lists = [];
    pupil.suggestedName((options) => lists.push(options));
    const names = lists[0].flatMap((one) =>
      lists[1].map((other) => pupil.suggestedName((options) => (options.includes(one) ? one : other))),
    );
    expect(new Set(names).size).toBeGreaterThan(200);
    const languages = ["en", /(\w+)\.ts/.exec(path)[1]];
    expect(names.filter((name) => name.length > ROOM_LIMITS.nameGraphemes || looksRude(name, languages))).toEqual([]);
  },
);

test("a code is read from an Arabic or a Ukrainian keyboard", () => {
  expect(["NX٩٩-XRG٣", "вскм нрт7"].map(readCode)).toEqual(["NX99-XRG3", "BCKM-HPT7"]);
});
