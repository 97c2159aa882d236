import { expect, test } from "vitest";
import { viewOf } from "../../../core/games/play.ts";
import { sharedResult } from "../../../site/games/ending/shared-result.ts";
import { skillHistoryOf } from "../../../site/screens/statistics/SkillChart.tsx";
import { exportOf, readExport } from "../../../site/screens/statistics/transfer.ts";
import { addMonths, weeksOf } from "../../../site/session/calendar.ts";
import { figuresOf } from "../../../site/session/figures.ts";
import { isLate, withRecords } from "../../../site/session/records.ts";
import * as english from "../../../site/text/languages/en.ts";
import { language } from "../../../site/text/text.ts";
import { after, gameOf, hint } from "../../support/games.ts";

language.value = { tag: "en", ...english };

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
  ["but does not reach over it", [daily("07"), daily("08"), daily("10")], "2026-03-09", 1],
  ["is not mended by a day played late", [daily("07"), { ...daily("08"), late: true }, daily("09")], undefined, 1],
  ["ends with a loss today", [daily("09"), daily("10", false)], undefined, 0],
])("a streak %s", (_, records, unfinished, streak) => {
  expect(figuresOf(records, TODAY, unfinished).streak).toBe(streak);
});

test("the best streak is never more than it will be next morning", () => {
  const records = [daily("07"), daily("08"), daily("10")];
  const bests = [figuresOf(records, TODAY, "2026-03-09"), figuresOf(records, "2026-03-11")];
  expect(bests.map(({ bestStreak }) => bestStreak)).toEqual([2, 2]);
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

test("wins in a row go by when each game ended, with older records first", () => {
  const game = (id, won, at?) => ({ id, won, misses: 0, at });
  const records = [
    game("d", true, 30),
    game("c", false, 20),
    game("e", true, 40),
    ..."xyz".split("").map((id) => game(id, true)),
  ];
  expect(figuresOf(records, TODAY)).toMatchObject({ run: 2, bestRun: 3 });
});

test("skill is the mean of the last ten reviewed games, beside that of the ten before", () => {
  const records = Array.from({ length: 60 }, (_, at) => ({
    id: `${at}`,
    won: true,
    misses: 0,
    at: 60 - at,
    skill: 60 - at,
  }));
  const { count, points, before } = skillHistoryOf([...records, daily("09"), { ...daily("08"), skill: "high" }]);
  expect([count, points.length, points.at(-1), before]).toEqual([60, 50, { at: 60, skill: 60, mean: 56 }, 46]);
  expect(skillHistoryOf(records.slice(0, 19)).before).toBeUndefined();
});

test("an export keeps a game's details, and a damaged one does not cost the game", () => {
  const whole = { ...daily("09"), at: 1_773_000_000_000, late: true, par: 3, skill: 100 };
  const damaged = { ...daily("08"), at: 9e15, late: "no", par: -1, skill: 101 };
  expect(readExport(exportOf([whole, damaged]), TODAY)).toEqual({ games: [whole, daily("08")], faulty: 0 });
});

test("a month's weeks run from Monday to Sunday", () => {
  const cornersOf = (weeks) => [weeks.length, weeks[0][0], weeks.at(-1).at(-1)];
  expect(cornersOf(weeksOf("2026-03-01"))).toEqual([6, "2026-02-23", "2026-04-05"]);
  expect(cornersOf(weeksOf(addMonths("2026-12-01", 2)))).toEqual([4, "2027-02-01", "2027-02-28"]);
});

test("a shared result has the day's number, the lives left, the clue and the streak", () => {
  const game = after(hint(after(gameOf({ word: "ox", clue: "It pulls" }, { daily: TODAY }), [..."abcd"]), "clue"), [
    ..."eox",
  ]);
  expect(sharedResult(viewOf(game), "LINK", 4).split("\n")).toEqual([
    "Hangword #69",
    "❤️❤️🖤🖤🖤🖤🖤 2/7 📖",
    "🔥 4 days in a row",
    "LINK",
  ]);
});

test.each([
  ["10T00:00", "11T23:59", false],
  ["11T00:09", "11T00:30", false],
  ["11T00:11", "11T00:12", true],
  ["10T12:00", "12T00:01", true],
])("the word of the 10th, begun on the %s and finished on the %s, is late: %s", (begun, finished, late) => {
  expect(isLate(TODAY, ...[begun, finished].map((time) => Date.parse(`2026-03-${time}`)))).toBe(late);
});

test("an imported day that was on time takes the place of one played late, and not the other way round", () => {
  const late = (day) => ({ ...daily(day, false), late: true });
  expect(withRecords([late("08"), daily("09")], [daily("08"), late("09")])).toEqual([daily("08"), daily("09")]);
});

test("a first result stands", () => {
  expect(withRecords([daily("09", false)], [daily("09"), daily("10"), daily("10", false)])).toEqual([
    daily("09", false),
    daily("10"),
  ]);
});

test("a shared result shows a hint, and nothing of the word", () => {
  const hinted = hint(after(gameOf("otter", { daily: TODAY }), [{ word: "other" }]), "letter");
  expect(sharedResult(viewOf(after(hinted, ["t", { word: "otter" }])), "LINK")).toBe(
    "Hangword #69\n❤️❤️❤️❤️❤️🖤🖤 5/7 💡\nLINK",
  );
});
