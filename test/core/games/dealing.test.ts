import { describe, expect, test } from "vitest";
import { dailyIndex } from "../../../core/games/daily.ts";
import { draw } from "../../../core/games/deck.ts";
import { secretNumbers } from "../../../worker/token/token.ts";

const pileOf = (size, fingerprint = 1) => ({
  fingerprint,
  alphabet: { language: "en", keys: [] },
  size,
  at: (index) => ({ word: `W${index}`, clue: null }),
});

function drawMany(pile, count) {
  const words = [];
  for (let last, seed = 0; seed < count; seed++) {
    const { entry, deck } = draw(pile, seed, last);
    last = { word: entry.word, deck };
    words.push(entry.word);
  }
  return words;
}

describe("the deck", () => {
  test.each([2, 3, 5, 64, 65, 1000])("walks all of %i words before any returns, and never repeats at once", (size) => {
    const words = drawMany(pileOf(size), size * 4);
    for (let pass = 0; pass < 4; pass++) expect(new Set(words.slice(pass * size, (pass + 1) * size)).size).toBe(size);
    expect(words.filter((word, at) => word === words[at - 1])).toEqual([]);
  });

  test("deals a one-word list again", () => {
    expect(drawMany(pileOf(1), 3)).toEqual(["W0", "W0", "W0"]);
  });

  test("starts anew with other words", () => {
    const { entry, deck } = draw(pileOf(9), 1);
    expect(draw(pileOf(9, 2), 2, { word: entry.word, deck }).deck.position).toBe(1);
  });

  test("starts with each word about equally often", () => {
    const counts = Object.values(
      Object.groupBy(
        Array.from({ length: 5000 }, (_, seed) => draw(pileOf(5), seed).entry.word),
        String,
      ),
    );
    expect(counts.map(({ length }) => Math.abs(length - 1000) < 120)).toEqual(Array(5).fill(true));
  });
});

describe("the daily word", () => {
  const noise = (secret) => (label, count) => secretNumbers(secret, label, count);
  const indexes = (firstDay, days, size, secret = "one") =>
    Promise.all(
      Array.from({ length: days }, (_, day) => {
        const date = new Date((firstDay + day) * 86_400_000).toISOString().slice(0, 10);
        return dailyIndex(date, Infinity, size, noise(secret));
      }),
    );

  test.each([1, 7, 365, 400, 800])(
    "of %i words, none returned within a year or before the rest were used, until 2027",
    async (size) => {
      const found = await indexes(19_000, size * 2 + 50, size);
      const gaps = found.map((index, day) => found.indexOf(index, day + 1) - day).filter((gap) => gap > 0);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(Math.min(size, 365));
      expect(new Set(found).size).toBe(size);
    },
  );

  test("cannot be read from another secret, or from the pass before", async () => {
    const now = await indexes(20_500, 30, 1700);
    for (const other of [await indexes(20_500, 30, 1700, "two"), await indexes(20_500 - 1700, 30, 1700)]) {
      expect(now.filter((index, day) => index === other[day]).length).toBeLessThan(3);
    }
  });

  const NEW_YEAR_2027 = 20_819;

  test.each([12, 100, 365])(
    "of %i words, each pass uses all, in an order that the last does not tell",
    async (size) => {
      const found = await indexes(NEW_YEAR_2027 - (NEW_YEAR_2027 % size), size * 4, size);
      const passes = [0, 1, 2, 3].map((pass) => found.slice(pass * size, (pass + 1) * size));
      for (const pass of passes) expect(new Set(pass).size).toBe(size);
      expect(found.slice(size).filter((index, day) => index === found[day]).length).toBeLessThan(15);
      const gaps = found.map((index, day) => found.indexOf(index, day + 1) - day).filter((gap) => gap > 0);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(Math.floor(size / 2));
    },
  );

  test("of a short list is the released one up to the end of 2026", async () => {
    expect(await indexes(NEW_YEAR_2027 - 6, 6, 100)).toEqual([8, 15, 12, 35, 95, 24]);
  });

  test("opens when its date begins at UTC+14", async () => {
    const begins = Date.parse("2027-03-01T00:00+14:00");
    await expect(dailyIndex("2027-03-01", begins - 1, 1, noise("one"))).rejects.toMatchObject({ code: "future_date" });
    expect(await dailyIndex("2027-03-01", begins, 1, noise("one"))).toBe(0);
  });
});
