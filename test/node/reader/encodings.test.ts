import { expect, test } from "vitest";
import { readWordFile } from "../../../core/reader/read.ts";
import { doubtsIn, shown } from "../../support/reading.ts";

const entriesIn = async (bytes, options?) => shown(await readWordFile(bytes, options));

test.each(["cœur\nété", "ёж\nмир\nдом", "猫\n犬\n鳥\n"])("Unicode of %j, with and without a mark", async (text) => {
  for (const marked of [text, `\ufeff${text}`]) {
    for (const bytes of [
      Buffer.from(marked),
      Buffer.from(marked, "utf16le"),
      Buffer.from(marked, "utf16le").swap16(),
    ]) {
      expect(await entriesIn(bytes)).toBe(text.trim().replaceAll("\n", " / "));
    }
  }
});

test.each([
  ["Windows-1252", "639c75720ae974e90a6c92656175", "cœur / été / l’eau"],
  ["Windows-1252", "42e4720a53747261df650a4be47365", "Bär / Straße / Käse"],
  ["Windows-1250", "bff3b3770a6b6ff10ab3b96b61", "żółw / koń / łąka"],
  ["Windows-1250", "6bf9f20af8656b610ae86c6f76ec6b", "kůň / řeka / člověk"],
  ["Windows-1251", "eaeef8eae00af1eee1e0eae0", "кошка / собака"],
  ["Windows-1253", "e3dcf4e10af3eafdebeff2", "γάτα / σκύλος"],
  ["Windows-1254", "6b75fe0a79fd6c64fd7a0a6461f0", "kuş / yıldız / dağ"],
  ["Windows-1255", "e7fae5ec0aebece10af9eef9", "חתול / כלב / שמש"],
  ["Windows-1256", "dfcac7c80ae3cfd1d3c9", "كتاب / مدرسة"],
  ["Windows-874", "e1c1c70ae2c3a7e0c3d5c2b9", "แมว / โรงเรียน"],
  ["Macintosh", "8e6c8f76650a66656e907472650a8e748e", "élève / fenêtre / été"],
  ["Shift_JIS", "82cb82b10a8a778d5a0a83708393", "ねこ / 学校 / パン"],
  ["EUC-KR", "c7d0b1b30abbe7b6fb", "학교 / 사랑"],
  ["GBK", "d1a7d0a30ac5f3d3d10ac3a8", "学校 / 朋友 / 猫"],
])("%s is found in %s", async (encoding, hex, expected) => {
  const reading = await readWordFile(Buffer.from(hex, "hex"));
  expect([shown(reading), reading.report.encoding]).toEqual([expected, encoding]);
});

test("a close runner-up is a doubt, whose answer gives the other spelling", async () => {
  const file = Buffer.from("año\nárbol", "latin1");
  const [doubt] = doubtsIn(await readWordFile(file));
  expect([doubt.example, doubt.other].sort()).toEqual(["año", "ańo"]);
  expect(await entriesIn(file, doubt.options)).toBe(`${doubt.other} / árbol`);
  expect(doubtsIn(await readWordFile(file, doubt.options))).toEqual([]);
});

test("JSON that was saved in another encoding than UTF-8 loses no letter", async () => {
  const json = '{"words": ["Bär", "Straße", "Käse"]}';
  for (const encoding of ["latin1", "utf16le"])
    expect(await entriesIn(Buffer.from(json, encoding))).toBe("Bär / Straße / Käse");
});

test("an accent far into a long file counts", async () => {
  expect(await entriesIn(Buffer.from(`${"Hund\n".repeat(60_000)}Straße\nKäse\n`, "latin1"))).toBe(
    "Hund / Straße / Käse",
  );
});

test("an unknown encoding is refused", async () => {
  await expect(entriesIn(Buffer.from("cat"), { encoding: "klingon" })).rejects.toThrow(/not a known encoding/);
});
