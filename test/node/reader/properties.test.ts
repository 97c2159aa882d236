import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../../core/base/refusal.ts";
import { validate } from "../../../core/contract/validate.ts";
import { ReadOptionsSchema } from "../../../core/reader/options.ts";
import { previewOf, readWordFile } from "../../../core/reader/read.ts";
import { readAnyWordFile } from "../../../core/reader/read-any.ts";

const REFUSALS = ["no_words", "unreadable_file", "too_large"];

const samples = [
  ...readdirSync("test/fixtures/programs")
    .filter((name) => /\.(?:docx|xlsx|md)$/.test(name))
    .map((name) => [name, readFileSync(`test/fixtures/programs/${name}`)]),
  ...Object.entries({
    CSV: 'Week 3\nword,clue\notter,"swims, dives"\nhéron,wades\n',
    Anki: "#separator:tab\n#html:true\n#tags column:3\n<b>otter</b>\t{{c1::swims}}&amp;\ta\nheron\twades\tb\n",
    JSON: '{"title":"River","sets":[{"name":"A","words":[{"word":"otter","hints":["swims"]},["heron","wades"]]}]}',
    KVTML:
      '<kvtml version="2.0"><entries><entry><translation id="0"><text>otter</text></translation></entry></entries></kvtml>',
  }).map(([name, text]) => [name, Buffer.from(text)]),
  ["UTF-16", Buffer.from("ёж\tколючий\nкот\tмяукает\n", "utf16le")],
  ["Windows-1250", Buffer.from("6bf50a74fb7a0a68e17a0a", "hex")],
];

describe("properties", () => {
  const pieces = [
    "cat",
    "word",
    "clue",
    "é",
    "ж",
    " ",
    "\n",
    "\r",
    "\t",
    ",",
    ";",
    '"',
    "#",
    "1.",
    " - ",
    ":",
    "[",
    "{",
    "<b>",
    "sep=",
    "#separator:",
    "&#x110000;",
    "\\",
    "|",
  ];
  const messyText = fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => Buffer.from(parts.join("")));
  const anyFile = fc.oneof(
    fc.uint8Array({ maxLength: 200 }),
    messyText,
    fc.json().map((json) => Buffer.from(json)),
  );

  const attempt = (bytes, options?) =>
    readWordFile(bytes, options).catch((error) => {
      expect(error).toBeInstanceOf(Refusal);
      expect(REFUSALS).toContain(error.code);
    });

  test("any bytes give entries or a coded refusal", async () => {
    await fc.assert(
      fc.asyncProperty(anyFile, async (bytes) => (await attempt(bytes))?.entries.length !== 0),
      { numRuns: 2000 },
    );
  });

  test("a doubt's options are accepted as a query, and are never asked about again", async () => {
    const word = fc.constantFrom("cat", "Word", "back", "Unit 1", "a small pet", "猫", "7", "🐱", "Fruits", "");
    const line = fc.tuple(fc.constantFrom("", "", "- "), fc.array(word, { maxLength: 4 }));
    const table = fc
      .tuple(fc.array(line, { minLength: 1, maxLength: 8 }), fc.constantFrom(",", ", ", "\t", ": ", " ", "_"))
      .map(([lines, mark]) => Buffer.from(lines.map(([bullet, cells]) => bullet + cells.join(mark)).join("\n")));
    const offersWhatWorks = async (bytes) => {
      for (const { code, options } of (await attempt(bytes))?.report.doubts ?? []) {
        if (Object.keys(options).length === 0) continue;
        const asQuery = validate(ReadOptionsSchema, Object.fromEntries(new URLSearchParams(options)));
        const again = (await attempt(bytes, asQuery))?.report.doubts ?? [];
        expect(again).not.toContainEqual(expect.objectContaining({ code, options }));
      }
    };
    await fc.assert(fc.asyncProperty(table, offersWhatWorks), { numRuns: 2000 });
  });

  test.each(samples)("damage to %s gives entries or a coded refusal", async (_, bytes) => {
    const edit = fc.tuple(
      fc.nat(),
      fc.nat(8),
      fc.oneof(
        fc.uint8Array({ maxLength: 4 }),
        fc.constantFrom(...pieces, "<c>", "</row>", '="9e9"').map((text) => Buffer.from(text)),
      ),
    );
    const damaged = (original, edits) =>
      edits.reduce(
        (all, [at, cut, put]) =>
          Buffer.concat([all.subarray(0, at % (all.length + 1)), put, all.subarray((at % (all.length + 1)) + cut)]),
        original,
      );
    // Damage to a zip's bytes is mostly caught by the unpacking, so its parts are damaged too.
    const withDamagedPart = (edits) => {
      const parts = unzipSync(bytes);
      const names = Object.keys(parts).filter((name) =>
        /document.xml$|content.xml|sheet1|Strings|workbook|xl.styles/.test(name),
      );
      const name = names[edits[0][0] % names.length];
      return zipSync({ ...parts, [name]: damaged(parts[name], edits) }, { level: 0 });
    };
    const survives = async (edits, isInside) => {
      const file = isInside && bytes[0] === 0x50 && bytes[1] === 0x4b ? withDamagedPart(edits) : damaged(bytes, edits);
      const result = await readAnyWordFile(file).catch((error) => error);
      if (result instanceof Error) expect(REFUSALS).toContain(result.code);
      else expect(result.entries.length).toBeGreaterThan(0);
    };
    await fc.assert(fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), fc.boolean(), survives), {
      numRuns: 100,
    });
  });

  test("an export reads back the same", async () => {
    const text = fc.oneof(
      fc.string({ unit: "binary", maxLength: 12 }),
      fc.constantFrom("otter (n.)", "🐱 cat", "Unit 1", "word", "Pets:"),
    );
    const list = fc.array(fc.record({ word: text, clue: text })).map((words) => Buffer.from(JSON.stringify({ words })));
    const readsBack = async (bytes) => {
      const reading = await attempt(bytes);
      fc.pre(reading !== undefined);
      const { report: _, ...exported } = previewOf(reading);
      expect(previewOf(await readWordFile(Buffer.from(JSON.stringify(exported))))).toMatchObject({
        ...exported,
        report: { duplicates: 0, skipped: [], doubts: [] },
      });
    };
    await fc.assert(fc.asyncProperty(fc.oneof(list, messyText), readsBack), { numRuns: 1000 });
  });
});
