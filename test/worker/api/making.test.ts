import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { client, expectRefusal } from "../../support/api.ts";

const MAKING = ["/lists", "/rooms"];
const WORDS = { words: ["otter"] };

/** Notes whose allowance each write spends. */
function watchedLimiter(success = true) {
  const keys = [];
  return { keys, limit: async ({ key }) => keys.push(key) && { success } };
}

describe("with STAFF_KEY", () => {
  const STAFF_KEY = "l'été 100% école\n";
  const ENCODED = encodeURIComponent(STAFF_KEY.trim());
  const api = client({ STAFF_KEY });
  const make = (path, key, server = api) => server.call("POST", path, WORDS, key && { Authorization: `Bearer ${key}` });

  test.each(MAKING)("POST %s needs it", async (path) => {
    const refusal = await make(path);
    expectRefusal(refusal, 401, "not_staff", /Bearer PASSPHRASE/);
    expect(refusal.headers.get("WWW-Authenticate")).toBe("Bearer");
    for (const wrong of ["l'ete 100% ecole", "%", "undefined", "%20"])
      expectRefusal(await make(path, wrong), 403, "not_staff");
  });

  test.each(MAKING)("POST %s takes it plain or encoded, as any keyboard types it", async (path) => {
    expect((await make(path, "100% plain", client({ STAFF_KEY: "100% plain" }))).http).toBe(201);
    for (const form of [ENCODED, encodeURIComponent("l’été 100% école ".normalize("NFD"))]) {
      expect((await make(path, form)).http).toBe(201);
    }
  });

  test("playing, previewing, joining and editing one's own list do not", async () => {
    const { path, owner } = await client().share("otter");
    const { room } = await client().post("/rooms", WORDS);
    const replies = [
      await api.start(WORDS),
      await api.post("/lists/preview", "otter"),
      await api.call(
        "POST",
        `/rooms/${room.code}/players`,
        { name: "Fox" },
        { Authorization: `Bearer ${"k".repeat(22)}` },
      ),
      await api.call("PUT", path, "heron", owner),
      await api.call("DELETE", path, undefined, owner),
    ];
    expect(replies.map(({ http }) => http)).toEqual([201, 200, 201, 200, 204]);
  });

  test("guessing spends the allowance and then learns nothing, while asking without one spends none", async () => {
    const LIST_WRITES = watchedLimiter(false);
    const spent = client({ STAFF_KEY, LIST_WRITES });
    expect([(await make("/lists", undefined, spent)).http, LIST_WRITES.keys]).toEqual([401, []]);
    for (const key of ["wrong", ENCODED]) expectRefusal(await make("/lists", key, spent), 429, "rate_limited");
  });

  test("SHARING = off still refuses everyone, and a blank passphrase is none", async () => {
    expectRefusal(await make("/lists", ENCODED, client({ STAFF_KEY, SHARING: "off" })), 403, "sharing_disabled");
    expect((await make("/lists", undefined, client({ STAFF_KEY: " " }))).http).toBe(201);
  });
});

describe("the write allowance", () => {
  const from = (api, address) => api.call("POST", "/lists", WORDS, { "CF-Connecting-IP": address });

  test.each([
    ["2001:db8:0:1::1", "2001:DB8:0:1:ffff:1:2:3", true],
    ["2001:db8::1", "2001:0db8:0000:0000:1::", true],
    ["2001:db8:0:1::1", "2001:db8:0:2::1", false],
    ["2001:db8::1:2:3:4:5", "2001:db8::2:2:3:4:5", false],
    ["192.0.2.1", "192.0.2.2", false],
    ["::ffff:192.0.2.1", "::ffff:192.0.2.2", false],
  ])("of %s and of %s is the same: %s", async (one, other, isSame) => {
    const LIST_WRITES = watchedLimiter();
    for (const address of [one, other]) await from(client({ LIST_WRITES }), address);
    expect(LIST_WRITES.keys[0] === LIST_WRITES.keys[1]).toBe(isSame);
  });

  test("runs out for many addresses in one /64", async () => {
    const api = client({ LIST_WRITES: env.LIST_WRITES });
    // More than two minutes' worth, in case the limiter's minute turns meanwhile.
    const replies = await Promise.all(Array.from({ length: 61 }, (_, host) => from(api, `2001:db8:7:7::${host + 1}`)));
    expect(replies.map(({ http }) => http)).toContain(429);
  });
});
