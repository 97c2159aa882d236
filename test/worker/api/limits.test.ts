import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { SLIP_BYTES } from "../../../core/games/evil/rules.ts";
import { checkOperatorSize } from "../../../core/lists/size.ts";
import { sealGame } from "../../../worker/token/game-token.ts";
import { open, seal } from "../../../worker/token/token.ts";
import { client, expectRefusal } from "../../support/api.ts";
import { madeUpWords } from "../../support/games.ts";

const { call, post, start, guess, view, share } = client();
const KiB = 1024;
const letters = (first, count) => Array.from({ length: count }, (_, index) => String.fromCodePoint(first + index));
const guessWord = async (word) => guess(await start(), { word });
const padded = (bytes) => "{}".padEnd(bytes);
/** Four bytes a letter, and so 240 in 60. */
const WIDE = "𠀀";

/** A list whose export is exactly this long. */
function exportOf(bytes) {
  const words = madeUpWords(300).map((word) => ({ word, clue: "c" }));
  const file = { title: "t", language: "en", words };
  for (const entry of words) entry.clue += "c".repeat(Math.min(899, bytes - JSON.stringify(file).length));
  return file;
}

test.each([
  ["a body", 512 * KiB, (size) => start(padded(size)), 413, "too_large"],
  [
    "a body of stated length",
    512 * KiB,
    (size) => call("POST", "/games", padded(size), { "Content-Length": `${size}` }),
    413,
    "too_large",
  ],
  ["an entry's graphemes", 80, (size) => start({ words: ["é".repeat(size)] }), 422, "no_words"],
  ["an entry's bytes", 240, (size) => start({ words: [WIDE.repeat(59) + "a".repeat(size - 236)] }), 422, "no_words"],
  ["a word guess's graphemes", 80, (size) => guessWord("é".repeat(size)), 422, "guess_too_long"],
  ["a word guess's bytes", 240, (size) => guessWord(WIDE.repeat(59) + "a".repeat(size - 236)), 422, "guess_too_long"],
  [
    "a clue",
    900,
    (size) => start({ words: [{ word: "cat", clue: "é".repeat(400) + "a".repeat(size - 800) }] }),
    422,
    "no_words",
  ],
  ["a title", 80, (size) => post(`/lists?title=${WIDE.repeat(size)}`, "cat"), 400, "invalid_request"],
  ["an alphabet", 200, (size) => start({ words: letters(0x4e00, size) }), 413, "too_large"],
  ["inline words", 1000, (size) => start({ words: madeUpWords(size) }), 413, "too_large"],
  ["misses", 26, (maxMisses) => start({ maxMisses }), 400, "invalid_request"],
  ["a shared list's entries", 5000, (size) => post("/lists", madeUpWords(size)), 413, "too_large"],
  ["a shared list's bytes", 256 * KiB, (size) => post("/lists", exportOf(size)), 413, "too_large"],
])("%s: %i is accepted, and one more is not", async (_, limit, send, http, code) => {
  expect((await send(limit)).http).toBeLessThan(300);
  expectRefusal(await send(limit + 1), http, code);
});

test("a preview has only the body limit", async () => {
  expect((await post("/lists/preview", madeUpWords(6000))).words).toHaveLength(6000);
});

test("an operator's list holds 500,000 entries and 10 MiB", () => {
  const check =
    (count, word, extra = []) =>
    () =>
      checkOperatorSize({ entries: [...Array(count).fill({ word, clue: null }), ...extra] });
  expect(check(500_000, "a")).not.toThrow();
  expect(check(500_001, "a")).toThrow(/at most 500,000 entries/);
  expect(check(163_840, "a".repeat(63))).not.toThrow();
  expect(check(163_839, "a".repeat(63), [{ word: "a".repeat(64), clue: null }])).toThrow(/at most 10,485,760 bytes/);
});

test("a token of 16,384 characters opens, and a longer one is not even tried", async () => {
  const contents = await open((await start()).token, [env.TOKEN_SECRET], 0);
  const bare = await seal(contents, [env.TOKEN_SECRET]);
  const near = Math.floor(((16_384 - bare.length) * 3) / 4);
  const tokens = await Promise.all([-1, 0, 1, 2].map((more) => seal(contents, [env.TOKEN_SECRET], near + more)));
  const longest = tokens.findLast(({ length }) => length <= 16_384);
  expect(longest.length).toBeGreaterThan(16_382);
  expect((await view({ token: longest })).http).toBe(200);

  const decrypt = vi.spyOn(crypto.subtle, "decrypt");
  expectRefusal(await view({ token: tokens.find(({ length }) => length > 16_384) }), 400, "invalid_token");
  expect(decrypt).not.toHaveBeenCalled();
});

test("a body with no length is refused soon after the limit, whether it goes on for ever or stalls", async () => {
  let sent = 0;
  const endless = new ReadableStream({
    pull(controller) {
      sent += 16 * KiB;
      controller.enqueue(new Uint8Array(16 * KiB));
    },
  });
  expectRefusal(await start(endless), 413, "too_large");
  expect(sent).toBeLessThan(5000 * KiB);

  const stalling = new ReadableStream({ start: (controller) => controller.enqueue(new Uint8Array(513 * KiB)) });
  expectRefusal(await start(stalling), 413, "too_large");
});

test("a huge grapheme is refused before it is normalised", async () => {
  const huge = `a${"\u0301\u0316".repeat(20_000)}`;
  const game = await start();
  const normalize = vi.spyOn(String.prototype, "normalize");
  const replies = [
    await guess(game, huge),
    await guess(game, { word: huge }),
    await start({ words: [huge] }),
    await start({ words: [{ word: "cat", clue: huge }] }),
    await post("/lists/preview", `${huge},${huge}\n${huge},x`),
    await post("/lists/preview", { title: huge, words: ["cat"] }),
  ];
  const longest = Math.max(...normalize.mock.contexts.map(({ length }) => length));
  normalize.mockRestore();
  expect(replies.map(({ code }) => code)).toEqual([
    "guess_too_long",
    "guess_too_long",
    "no_words",
    "no_words",
    "no_words",
    "invalid_request",
  ]);
  expect(longest).toBeLessThan(100);
});

test.each(["hangman", "guess-the-word"])("the largest legal game of %s fits its token", async (mode) => {
  // 200 keys of 9 bytes fill the alphabet, and JSON doubles each quote.
  const keys = letters(0x4e00, 200).map((letter) => `${letter}\u0301\u0301\u0301`);
  const word = keys.slice(0, 26).join("") + '"'.repeat(6);
  const file = {
    title: WIDE.repeat(80),
    language: "zxx-aaaaaaaa-bbbbbbbb-cccccccc",
    words: [{ word, clue: '"'.repeat(900) }, ...keys],
  };
  const { id } = await share(file);
  let reply = await start({ list: id, mode, difficulty: "easy", maxMisses: mode === "hangman" ? 26 : undefined });
  while (reply.game.slots.length === 1)
    reply = await start({ list: id, mode, maxMisses: reply.game.maxMisses ?? undefined, previous: reply.token });

  const wrongWords = letters(0x20000, 200).map((letter) => ({ word: letter.repeat(60) }));
  const guesses =
    mode === "hangman"
      ? [...keys.slice(1, 26), ...wrongWords.slice(0, 26)]
      : keys.flatMap((key, at) => [key, wrongWords[at]]);
  for (const move of guesses) reply = await guess(reply, move);
  expect(reply.token.length).toBeGreaterThan(12_000);
  expect((await view(reply)).game.wrongWords).toHaveLength(mode === "hangman" ? 26 : 10);
});

test("so does the largest evil game, with all the words that it can remember", async () => {
  const keys = letters(0x4e00, 200).map((letter) => `${letter}\u0301\u0301\u0301`);
  const word = keys.slice(0, 26).join("") + '"'.repeat(6);
  const wrongWords = letters(0x20000, 26).map((letter) => ({ kind: "wrong-word", guess: letter.repeat(60) }));
  const most = 2 ** 32 - 1;
  const game = {
    ...{
      word,
      spelling: word,
      clue: '"'.repeat(900),
      mode: "evil",
      maxMisses: 26,
      deck: null,
      daily: null,
    },
    alphabet: { language: "zxx-aaaaaaaa-bbbbbbbb-cccccccc", keys },
    list: { id: "l".repeat(64), title: WIDE.repeat(80) },

    moves: [...keys.slice(1, 26).map((guess) => ({ kind: "hit", guess })), ...wrongWords],
    own: {
      dodging: { seed: most, listFingerprint: most, difficulty: "medium", avoid: most },
      candidates: 1000,
      slips: [{ word: "W".repeat(SLIP_BYTES), move: 25 }],
    },
  };
  const token = await sealGame(game, Date.now() + 1000_000, [env.TOKEN_SECRET]);
  expect(token.length).toBeGreaterThan(14_000);
  expect((await view({ token })).game.dodged).toHaveLength(1);
});
