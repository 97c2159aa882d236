import { env } from "cloudflare:workers";
import { base64url, CompactEncrypt } from "jose";
import { afterEach, expect, test, vi } from "vitest";
import { open, seal, sealingKey } from "../../../worker/token/token.ts";
import { client, expectRefusal } from "../../support/api.ts";

const { start, guess, view } = client();
const SECOND = "the second secret, long enough to be used";
const YEAR = 365 * 86_400_000;

afterEach(() => vi.useRealTimers());

test("neither its bytes nor its length tell the word", async () => {
  const { token, text } = await start({ words: [{ word: "zeppelin", clue: "an airship" }] });
  const decoded = token.split(".").map((part) => String.fromCharCode(...base64url.decode(part)));
  expect(text + decoded).not.toMatch(/zeppelin|airship/i);
  expect(JSON.parse(decoded[0])).toEqual({ alg: "dir", enc: "A256GCM", v: 3 });

  const days = await Promise.all([1, 2, 3, 4, 5, 6].map((day) => start({ daily: `2026-01-0${day}` })));
  expect(new Set(days.map(({ token }) => token.length)).size).toBe(1);
});

test("every changed byte is refused", async () => {
  const parts = (await start({ words: ["loot"] })).token.split(".");
  const codes = [];
  for (const [index, part] of parts.entries()) {
    const bytes = base64url.decode(part);
    for (const at of bytes.keys()) {
      const token = parts.with(index, base64url.encode(bytes.with(at, bytes[at] ^ 1))).join(".");
      codes.push((await view({ token })).code);
    }
  }
  expect(codes.length).toBeGreaterThan(300);
  expect(new Set(codes)).toEqual(new Set(["invalid_token"]));
});

test("other algorithms, versions and contents are refused", async () => {
  const encrypt = async (text, header, version = 3) =>
    new CompactEncrypt(new TextEncoder().encode(text))
      .setProtectedHeader(header)
      .encrypt(await sealingKey(env.TOKEN_SECRET, version));
  const header = { alg: "dir", enc: "A256GCM", v: 3 };
  const game = JSON.stringify(await open((await start()).token, [env.TOKEN_SECRET], 0));
  expect((await view({ token: await encrypt(game, header) })).http).toBe(200);
  const tokens = [
    "",
    `${base64url.encode('{"alg":"none"}')}.e30.`,
    await encrypt("not JSON", header),
    await encrypt(game, { ...header, alg: "A256GCMKW" }),
    await encrypt(game, { ...header, v: 4 }, 4),
    await encrypt(game, { ...header, v: 2 }, 3),
    await encrypt(game.replace(",[],null,", ',["#A"],null,'), header),
    await seal({ expires: Date.now() + 1000, data: { word: "LOOT" } }, [env.TOKEN_SECRET]),
  ];
  for (const token of tokens) expectRefusal(await view({ token }), 400, "invalid_token");
});

test("it opens for 365 days from the game's start, however it is played", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: 0 });
  const started = await start({ words: ["loot"] });
  vi.setSystemTime(YEAR - 1);
  const played = await guess(started, "o");
  expect(played.http).toBe(200);
  vi.setSystemTime(YEAR);
  expectRefusal(await view(played), 400, "expired_token");
  expectRefusal(await start({ previous: played.token }), 400, "expired_token");
});

test("the highest secret seals and any opens", async () => {
  const both = client({ TOKEN_SECRET_2: "a middle secret that never seals anything", TOKEN_SECRET_10: SECOND });
  const onlyNew = client({ TOKEN_SECRET: undefined, TOKEN_SECRET_10: SECOND });
  const old = await start();
  const resealed = await both.view(old);
  expect((await onlyNew.view(resealed)).game).toEqual(old.game);
  expectRefusal(await onlyNew.view(old), 400, "invalid_token");
  expectRefusal(await view(resealed), 400, "invalid_token");
});

test.each([
  [{ TOKEN_SECRET: undefined }, /no secret.*wrangler secret put TOKEN_SECRET$/],
  [{ TOKEN_SECRET: "x".repeat(31) }, /too short.*wrangler secret put TOKEN_SECRET$/],
  [{ TOKEN_SECRET_2: "short" }, /too short.*wrangler secret put TOKEN_SECRET_2$/],
])("with %j it refuses to play and names the cure", async (bindings, detail) => {
  const server = client(bindings);
  for (const reply of [await server.start(), await server.view({ token: "x" }), await server.call("GET", "/health")]) {
    expectRefusal(reply, 503, "not_configured", detail);
  }
});

test("a secret of 32 characters is enough", async () => {
  expect((await client({ TOKEN_SECRET: "x".repeat(32) }).start()).http).toBe(201);
});
