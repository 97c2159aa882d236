import { describe, expect, test } from "vitest";
import { entriesIn, read } from "../../support/reading.ts";

describe("encodings", () => {
  const utf16be = (text) => Buffer.from(text, "utf16le").swap16();
  test.each(["cœur\nété", "ёж\nмир", "猫\n犬\n鳥\n", "מים"])("UTF-16 of %j, with and without a mark", (text) => {
    const expected = text.trim().replaceAll("\n", " / ");
    for (const marked of [text, `\ufeff${text}`]) {
      expect(entriesIn(Buffer.from(marked, "utf16le"))).toBe(expected);
      expect(entriesIn(utf16be(marked))).toBe(expected);
    }
  });

  test("Windows-1252", () => {
    expect(entriesIn(Buffer.from("c\x9cur\n\xe9t\xe9\nl\x92eau", "latin1"))).toBe("cœur / été / l’eau");
  });

  test("one damaged byte costs one line of UTF-8", () => {
    const { entries, report } = read(Buffer.concat([Buffer.from("été\nmère\nca"), Buffer.from([0xe9])]));
    expect(entries.map(({ word }) => word)).toEqual(["été", "mère"]);
    expect(report.skipped).toMatchObject([{ line: 3, fault: "damaged" }]);
  });

  test.each([
    ["Windows-1250", "6bf50a74fb7a0a68e17a", "kő / tűz / ház"],
    ["Windows-1250", "bff3b3770a6b6ff10ab3b96b61", "żółw / koń / łąka"],
    ["Windows-1250", "6bf9f20af8656b610ae86c6f76ec6b", "kůň / řeka / člověk"],
    ["Windows-1251", "eaeef8eae00af1eee1e0eae0", "кошка / собака"],
    ["KOI8-R", "cbcfdbcbc10ad3cfc2c1cbc1", "кошка / собака"],
    ["Windows-1253", "e3dcf4e10af3eafdebeff2", "γάτα / σκύλος"],
    ["Windows-1254", "6b75fe0a79fd6c64fd7a0a6461f0", "kuş / yıldız / dağ"],
    ["Windows-1255", "e7fae5ec0aebece10af9eef9", "חתול / כלב / שמש"],
    ["Windows-1256", "dfcac7c80ae3cfd1d3c9", "كتاب / مدرسة"],
    ["Windows-874", "e1c1c70ae2c3a7e0c3d5c2b9", "แมว / โรงเรียน"],
    ["Macintosh", "8e6c8f76650a66656e907472650a8e748e", "élève / fenêtre / été"],
    ["Shift_JIS", "82cb82b10a8a778d5a0a83708393", "ねこ / 学校 / パン"],
    ["EUC-KR", "c7d0b1b30abbe7b6fb", "학교 / 사랑"],
    ["GBK", "d1a7d0a30ac5f3d3d10ac3a8", "学校 / 朋友 / 猫"],
  ])("%s is guessed in %s, with a doubt", (encoding, hex, expected) => {
    const file = Buffer.from(hex, "hex");
    expect(entriesIn(file)).toBe(expected);
    expect(read(file).report).toMatchObject({ encoding, doubts: [{ code: "encoding" }] });
    expect(read(file, { encoding }).report.doubts).toEqual([]);
  });

  test.each([
    "Bär\nStraße\nKäse",
    "año\nárbol",
    "mère\nfenêtre\ngarçon",
    "pão\nmaçã",
    "blåbær\nsø",
    "città\nperché",
    "café\ncat",
  ])("Western %j is read right", (text) => {
    expect(entriesIn(Buffer.from(text, "latin1"))).toBe(text.replaceAll("\n", " / "));
  });

  test("an unknown encoding is refused", () => {
    expect(() => read("cat", { encoding: "klingon" })).toThrow(/not a known encoding/);
  });
});
