import { expect, test } from "vitest";
import { hint } from "../../../core/game/hint.ts";
import { viewOf } from "../../../core/game/view.ts";
import { sharedResult } from "../../../site/daily/shared-result.ts";
import { figuresOf } from "../../../site/stats/figures.ts";
import { withRecords } from "../../../site/stats/records.ts";
import { exportOf, readExport } from "../../../site/stats/transfer.ts";
import { after, gameOf } from "../../support/games.ts";

const TODAY = "2026-03-10";
const daily = (day, won = true) => ({ id: `daily:2026-03-${day}`, won, misses: 0 });

test.each([
  [199, 200, 99],
  [200, 200, 100],
  [1, 300, 1],
  [0, 0, 0],
  [2, 3, 67],
])("%i wins of %i show as %i percent", (wins, played, percent) => {
  const records = Array.from({ length: played }, (_, at) => ({ id: `${at}`, won: at < wins, misses: 0 }));
  expect(figuresOf(records, TODAY).winPercent).toBe(percent);
});

test.each([
  ["is broken by a day not played", [daily("07"), daily("08")], undefined, 0],
  ["stands while yesterday's word is under way", [daily("07"), daily("08")], "2026-03-09", 2],
  ["and today's adds to it meanwhile", [daily("07"), daily("08"), daily("10")], "2026-03-09", 3],
  ["ends with a loss today", [daily("09"), daily("10", false)], undefined, 0],
])("a streak %s", (_, records, unfinished, streak) => {
  expect(figuresOf(records, TODAY, unfinished).streak).toBe(streak);
});

test("an import leaves out what cannot have happened, and counts it", () => {
  const good = [daily("11"), { id: "a", won: false, misses: 26 }, { id: "b", won: true, misses: null }];
  const misses = [-1, 27, 1.5, "2"].map((misses) => ({ id: `${misses}`, won: true, misses }));
  const dates = ["2026-13-45", "2026-02-30", "2026-03-12", "2026-3-1", ""].map((date) => ({
    ...daily(),
    id: `daily:${date}`,
  }));
  expect(readExport(exportOf([...good, ...misses, ...dates, null]), TODAY)).toEqual({ games: good, faulty: 10 });
});

test("a first result stands", () => {
  expect(withRecords([daily("09", false)], [daily("09"), daily("10"), daily("10", false)])).toEqual([
    daily("09", false),
    daily("10"),
  ]);
});

test("a shared result has its marks in order, and tells a hint from a hit", () => {
  const hinted = hint(after(gameOf("otter", { daily: TODAY }), [{ word: "other" }]), "letter");
  expect(sharedResult(viewOf(after(hinted, ["t", { word: "otter" }])), "LINK")).toBe(
    "Hangword 2026-03-10\nSolved, misses: 2 of 7 (1 for a hint)\n✖️💡🟢🎯\nLINK",
  );
});
