import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { dailyIndex } from "../../core/games/daily.ts";
import { readDictionary } from "../../core/games/review/dictionary.ts";
import { review } from "../../core/games/review/review.ts";
import { fairPlacesIn, shippedList } from "../../core/lists/shipped.ts";

const english = shippedList("english");
const DAY = 86_400_000;

// Changing the file changes everyone's daily words, so this tolerates a dictionary that has moved a few pars.
test("the fair words have a par of 1 to 4", () => {
  const dictionaries = new Map();
  const pars = fairPlacesIn(english).map((place) => {
    const answer = english.words.at(place).word.toUpperCase();
    const words =
      dictionaries.get(answer.length) ??
      readDictionary(readFileSync(`dist/site/dictionaries/en/${answer.length}.txt`, "utf8"));
    dictionaries.set(answer.length, words);
    return review({ answer, moves: [] }, words).par;
  });
  expect(pars.length).toBeGreaterThan(700);
  expect(pars.filter((par) => par < 1 || par > 4).length).toBeLessThan(pars.length / 50);
});

test("from February 2027 every daily word is fair, earlier dates keep theirs, and none returns within a year", async () => {
  const tables = new Map();
  const noise = async (label, count) =>
    tables.get(label) ??
    tables
      .set(
        label,
        new Uint16Array(
          new Uint8Array(
            createHash("shake256", { outputLength: 2 * count })
              .update(label)
              .digest(),
          ).buffer,
        ),
      )
      .get(label);
  const fair = fairPlacesIn(english);
  const lastSeen = new Map();
  for (let day = -370; day < 1200; day++) {
    const date = new Date(Date.parse("2027-02-01") + day * DAY).toISOString().slice(0, 10);
    const index = await dailyIndex(date, Infinity, english.words.size, noise, () => fair);
    if (day < 0) expect(index).toBe(await dailyIndex(date, Infinity, english.words.size, noise));
    else expect(fair).toContain(index);
    expect(day - (lastSeen.get(index) ?? -Infinity)).toBeGreaterThanOrEqual(365);
    lastSeen.set(index, day);
  }
});
