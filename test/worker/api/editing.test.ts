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
    ["follows words that it does not suit", "cat\ndog", "", "niño\nárbol\ncanción", "es"],
    ["follows another script", "cat\ndog", "", "кошка\nсобака", "ru"],
    ["stays for plain words", "Bär\nFuß", "", "Hund\nKatze", "de"],
    ["stays for a loanword", "cat\ndog", "", "cat\ndog\ncafé", "en"],
    ["stays if it was chosen against the look of the words", "café\ncrème", "?language=en", "café\ncrème\npâté", "en"],
  ])("%s", async (_, before, query, after, language) => {
    const { path, owner, list } = await share(before, query);
    const { list: replaced, report } = await call("PUT", path, after, owner);
    expect(replaced.language).toBe(language);
    const doubts = language === list.language ? [] : [{ code: "language", options: { language: list.language } }];
    expect(report.doubts).toMatchObject(doubts);
  });
});

test("a title row names a new list, but does not rename one", async () => {
  const { path, owner, list } = await share("Week 3 words\ncat\ndog");
  expect(list.title).toBe("Week 3 words");
  expect((await call("PUT", path, "Week 4 words\nowl\nfox", owner)).list).toMatchObject({
    title: "Week 3 words",
    size: 2,
  });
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
