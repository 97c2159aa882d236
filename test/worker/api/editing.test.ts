import { env } from "cloudflare:workers";
import { describe, expect, test } from "vitest";
import { client, expectRefusal, kvWith } from "../../support/api.ts";

const { call, post, share } = client();

describe("revisions", () => {
  test("a save over a newer revision is refused, and changes nothing", async () => {
    const { path, owner, list } = await share("otter");
    const save = (file, query = `?revision=${list.revision}`) => call("PUT", path + query, file, owner);
    const first = await save("otter\nmole");
    expectRefusal(await save("otter\nvole"), 409, "edit_conflict");

    const exported = await call("GET", `${path}/words`, undefined, owner);
    expect(exported.words.map(({ word }) => word)).toEqual(["otter", "mole"]);
    expect(exported.headers.get("ETag")).toBe(`"${first.list.revision}"`);
    expect((await call("GET", path)).list.revision).toBe(first.list.revision);
    expect((await save("newt", "")).list.size).toBe(1);
  });

  test("a clue, the order, the title and the language each change it", async () => {
    const { path, owner, list } = await share("otter\nmole");
    const revisions = [list.revision];
    for (const [query, file] of [
      ["", "mole\notter"],
      ["", "mole: digs\notter"],
      ["?title=New", "mole: digs\notter"],
      ["?language=fr", "mole: digs\notter"],
    ]) {
      revisions.push((await call("PUT", path + query, file, owner)).list.revision);
    }
    expect(new Set(revisions).size).toBe(5);
  });

  test("If-Match holds a save or a deletion to the ETag, which a save renews", async () => {
    const { path, owner } = await share("otter");
    const stale = (await call("GET", `${path}/words`, undefined, owner)).headers.get("ETag");
    const send = (method, tag, file?) => call(method, path, file, { ...owner, "If-Match": tag });
    const fresh = (await send("PUT", `"other", W/${stale}`, "heron")).headers.get("ETag");
    expectRefusal(await send("PUT", stale, "badger"), 412, "edit_conflict");
    expectRefusal(await send("DELETE", stale), 412, "edit_conflict");
    expect([(await send("PUT", "*", "heron")).http, (await send("DELETE", fresh)).http]).toEqual([200, 204]);
  });

  test.each([{}, { LISTS: undefined }])("of two saves at once, one is refused, with %j", async (bindings) => {
    const { path, owner, list } = await client(bindings).share("otter");
    const put = (...args) => scheduler.wait(50).then(() => env.WORDS.put(...args));
    const slow = client({ ...bindings, WORDS: kvWith({ put }) });
    const saves = ["mole", "vole"].map((word) => slow.call("PUT", `${path}?revision=${list.revision}`, word, owner));
    expect((await Promise.all(saves)).map(({ http }) => http).sort()).toEqual([200, 409]);
  });

  test("only a PUT takes one", async () => {
    expectRefusal(await post("/lists?revision=a", "otter"), 400, "invalid_request");
  });
});

describe("the language of a replaced list", () => {
  test.each([
    ["follows words that are clearly in another", "cat\ndog", "niño\nárbol\ncanción", "es", "en"],
    ["follows another script", "cat\ndog", "кошка\nсобака", "ru", "en"],
    ["stays for words that are clearly in it", "Bär\nFuß", "Hund\nKatze", "de", undefined],
    ["stays, with a doubt, for words that tell nothing", "cat\ndog", "Montag\nDienstag", "en", expect.any(String)],
  ])("%s", async (_, before, after, language, other) => {
    const { path, owner } = await share(before);
    const { list: replaced, report } = await call("PUT", path, after, owner);
    expect(replaced.language).toBe(language);
    expect(report.doubts).toMatchObject(other ? [{ code: "language", options: { language: other } }] : []);
  });
});

test("a file's title renames the list that it replaces, and a file with none does not", async () => {
  const { path, owner, list } = await share("Week 3 words\ncat\ndog");
  expect(list.title).toBe("Week 3 words");
  for (const file of ["Week 4 words\nowl\nfox", "hen\ncow"]) {
    expect((await call("PUT", path, file, owner)).list).toMatchObject({ title: "Week 4 words", size: 2 });
  }
});

test("the clues' language is stored, exported, and given with every game, in a room too", async () => {
  const { id, path, owner, ownerKey } = await share("cat,kat", "?language=en&clueLanguage=nl");
  expect((await call("GET", `${path}/words`, undefined, owner)).clueLanguage).toBe("nl");
  const { token } = await post("/games", { list: id });
  expect((await post("/games/view", { token })).game.clueLanguage).toBe("nl");
  const { room } = await post("/rooms", { list: id, ownerKey });
  const seat = await call(
    "POST",
    `/rooms/${room.code}/players`,
    { name: "Fox" },
    { Authorization: `Bearer ${"k".repeat(22)}` },
  );
  expect(seat.game.clueLanguage).toBe("nl");
});

test("a doubt's options go straight into the query", async () => {
  const file = "front,back\nup,down\nhot,cold";
  const { report } = await post("/lists/preview", file);
  expect(report.doubts).toEqual([
    { code: "header", detail: expect.stringContaining("front,back"), options: { header: true } },
  ]);
  const other = await post(`/lists/preview?${new URLSearchParams(report.doubts[0].options)}`, file);
  expect([other.words.length, other.report.doubts]).toEqual([2, []]);
});

test("the Worker knows languages' names and old code pages as Node does", async () => {
  expect((await post("/lists/preview", "Ungarisch;Deutsch\nkutya;Hund\nmacska;Katze")).language).toBe("hu");
  const russian = new Uint8Array([0xea, 0xee, 0xf8, 0xea, 0xe0, 0x0a, 0xf0, 0xe5, 0xea, 0xe0]);
  expect((await post("/lists/preview", russian)).words.map(({ word }) => word)).toEqual(["кошка", "река"]);
});
