import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { FRONT_PAGE_LISTS } from "../../../core/lists/ids.ts";
import { SHIPPED } from "../../../core/lists/shipped.ts";
import { client, expectRefusal, kvWith } from "../../support/api.ts";

const { call, start, guess, answer, share } = client();
const revision = expect.any(String);

test("a shared list is made, exported, replaced and deleted by its owner", async () => {
  const { id, path, owner, list, report } = await share("Zèbre\trayé\nâne\nzèbre\n42", "?title=Semaine%203");
  expect(list).toMatchObject({ id, title: "Semaine 3", language: "fr", size: 2, revision });
  expect(report).toMatchObject({ duplicates: 1, skipped: [{ line: 4, text: "42" }] });
  expect(JSON.parse((await call("GET", `${path}/words`, undefined, owner)).text)).toEqual({
    title: "Semaine 3",
    language: "fr",
    clueLanguage: "fr",
    words: [
      { word: "Zèbre", clue: "rayé" },
      { word: "âne", clue: null },
    ],
  });

  expect((await call("PUT", path, "chat", owner)).list).toEqual({
    id,
    title: "Semaine 3",
    language: "fr",
    size: 1,
    revision,
  });
  const underWay = await start({ list: id });
  expect((await call("PUT", `${path}?language=es`, { title: "Dos", words: ["gato"] }, owner)).list).toMatchObject({
    title: "Dos",
    language: "es",
  });
  expect(await answer({ list: id })).toBe("GATO");

  expect((await call("DELETE", path, undefined, owner)).http).toBe(204);
  expectRefusal(await start({ list: id }), 404, "list_not_found");
  expect((await guess(underWay, { word: "chat" })).game.status).toBe("won");
});

test("only the owner reads or changes it, and only a hash of the key is stored", async () => {
  const { id, path, ownerKey } = await share("otter");
  const stranger = (await share("heron")).owner;
  for (const [method, route, body] of [
    ["GET", `${path}/words`],
    ["PUT", path, "cat"],
    ["DELETE", path],
  ]) {
    expectRefusal(await call(method, route, body), 401, "not_owner");
    expectRefusal(await call(method, route, body, stranger), 403, "not_owner");
    expectRefusal(await call(method, route.replace(id, "s-aaaaaaaaaaaaaa"), body, stranger), 404, "list_not_found");
  }
  expectRefusal(await call("DELETE", "/lists/english", undefined, stranger), 403, "not_owner");
  expect(await answer({ list: id })).toBe("OTTER");
  expect(JSON.stringify(await env.WORDS.getWithMetadata(`shared:${id}`))).not.toContain(ownerKey);
  expect((await call("GET", "/lists")).text).not.toContain(id);
});

test("a refused replacement leaves the list as it was", async () => {
  const { id, path, owner } = await share("otter");
  expectRefusal(await call("PUT", path, "123", owner), 422, "no_words");
  expect(await answer({ list: id })).toBe("OTTER");
});

test("a preview takes overrides and encodings, and stores nothing", async () => {
  const put = vi.fn();
  const { post } = client({ WORDS: kvWith({ put }) });
  expect((await post("/lists/preview?column=2&clueColumn=0&header=true", "a,b\ncat,Katze")).words).toEqual([
    { word: "Katze", clue: null },
  ]);
  expect((await post("/lists/preview", Uint8Array.of(0x63, 0x9c, 0x75, 0x72))).words[0].word).toBe("cœur");
  expect((await post("/lists/preview?encoding=windows-1251", Uint8Array.of(0xea, 0xee, 0xf2))).words[0].word).toBe(
    "кот",
  );
  expectRefusal(await post("/lists/preview?colum=2", "cat"), 400, "invalid_request", /"colum"/);
  expectRefusal(await post("/lists/preview?column=0", "cat"), 400, "invalid_request", /"column"/);
  expect(put).not.toHaveBeenCalled();
});

test("a form upload is told how to send a file", async () => {
  const headers = { "Content-Type": "multipart/form-data; boundary=x" };
  expectRefusal(await call("POST", "/lists", "--x\r\ncat", headers), 422, "unreadable_file", /--data-binary/);
});

test("every shipped list is open, and as large as the catalogue says", async () => {
  const { lists } = await call("GET", "/lists");
  expect(lists.length).toBe(29);
  for (const { id, size } of lists) expect((await call("GET", `/lists/${id}/words`)).words).toHaveLength(size);
});

test("a plain word file in KV plays by its id, and is closed to readers", async () => {
  await env.WORDS.put("list:week-3", "otter: it swims\r\n");
  expect((await call("GET", "/lists/week-3")).list).toMatchObject({
    id: "week-3",
    title: "week-3",
    language: "en",
    size: 1,
    revision,
  });
  expect(await answer({ list: "week-3" })).toBe("OTTER");
  expectRefusal(await call("GET", "/lists/week-3/words"), 401, "not_owner");
});

test("an id that is no id never becomes a key", async () => {
  const get = vi.fn();
  for (const list of ["", "../catalogue", "a:b", "a".repeat(600)]) {
    expectRefusal(await client({ WORDS: kvWith({ get }) }).start({ list }), 404, "list_not_found");
  }
  expect(get).not.toHaveBeenCalled();
});

test("with sharing off, lists are not made or changed but still play and can be deleted", async () => {
  const { id, path, owner } = await share("otter");
  const off = client({ SHARING: "off" });
  expectRefusal(await off.post("/lists", "cat"), 403, "sharing_disabled");
  expectRefusal(await off.call("PUT", path, "cat", owner), 403, "sharing_disabled");
  expect(await off.answer({ list: id })).toBe("OTTER");
  expect((await off.post("/lists/preview", "cat")).http).toBe(200);
  expect((await off.call("DELETE", path, undefined, owner)).http).toBe(204);
});

test("an address has 30 list writes a minute, and any number of games", async () => {
  const limited = client({ LIST_WRITES: env.LIST_WRITES });
  const write = (address) => limited.call("POST", "/lists", "cat", { "CF-Connecting-IP": address });
  // The limiter counts by the clock's minute. A run that crosses into the next one is done again.
  let [replies, address] = [[], ""];
  const minute = () => Math.floor(Date.now() / 60_000);
  for (let began; began !== minute(); ) {
    began = minute();
    [replies, address] = [[], `address ${began}`];
    while (replies.length < 31) replies.push(await write(address));
  }
  expect(replies.filter(({ http }) => http === 201)).toHaveLength(30);
  expectRefusal(replies[30], 429, "rate_limited");
  expect(replies[30].headers.get("Retry-After")).toBe("60");
  expect((await write("another address")).http).toBe(201);
  expect((await limited.call("POST", "/games", {}, { "CF-Connecting-IP": address })).http).toBe(201);
});

test("each language that a list ships in has one for a first visit, and first words", async () => {
  const languages = [...new Set(SHIPPED.map(({ language }) => language))];
  expect(["en", ...Object.keys(FRONT_PAGE_LISTS)].sort()).toEqual(languages.sort());
  for (const [language, id] of Object.entries(FRONT_PAGE_LISTS)) {
    for (const list of [id, `first-words-${language}`]) {
      const { size } = SHIPPED.find((shipped) => shipped.id === list);
      expect((await call("GET", `/lists/${list}`)).list).toMatchObject({ language, size });
    }
  }
});

test.each([
  String({}),
  String([{}, {}]),
  JSON.stringify(new TextEncoder().encode("otter")),
  '{"type":"Buffer","data":[111,119,108]}',
  "{}",
  "b'otter\\nheron\\n'",
  "words=otter&words=heron",
  "title=River+life&words=otter&words=heron",
  "words%5B0%5D%5Bword%5D=otter",
])("what a client garbled is refused, and not read as words: %s", async (body) => {
  expectRefusal(await client().post("/lists", body), 422, "unreadable_file", /turned into text/);
});

test.each(["[object lesson]\notter", "words=palabras", "b'day\nparty"])(
  "a file that only looks garbled is read: %j",
  async (body) => {
    expect((await client().post("/lists/preview", body)).http).toBe(200);
  },
);

test("a file's text is read whole when a client sends it as a JSON string", async () => {
  const wordsIn = async (body) => {
    const { words } = await client().call("POST", "/lists/preview", body, { "Content-Type": "application/json" });
    return words.map(({ word }) => word);
  };
  expect(await wordsIn(JSON.stringify("otter: it swims\nheron: it wades\n"))).toEqual(["otter", "heron"]);
  expect(await wordsIn('"otter","it swims"\n"heron","it wades"\n')).toEqual(["otter", "heron"]);
});
