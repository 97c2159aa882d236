import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { build } from "vite";
import { median } from "./client.js";
import { folder } from "./setup.js";

const sheetOf = (rows) =>
  zipSync({
    "xl/workbook.xml": strToU8('<workbook><sheet id="a"/></workbook>'),
    "xl/_rels/workbook.xml.rels": strToU8('<Relationships><Relationship Id="a" Target="1.xml"/></Relationships>'),
    "xl/1.xml": strToU8(`<worksheet>${rows}</worksheet>`),
  });
const documentOf = (body) => zipSync({ "word/document.xml": strToU8(`<document>${body}</document>`) });
const wordAt = (at) => `w${at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`;
const many = (count, item) => Array.from({ length: count }, (_, at) => item(wordAt(at))).join("");

/** Each makes a file from a count of its repeated piece. */
const SHAPES = {
  "A cloze that never closes": (n) => `#html:true\nx\t{{c1::${"a".repeat(n * 5)}`,
  "Tags that never close": (n) => `#html:true\nx\t${"<a ".repeat(n)}`,
  "Quotes on one line": (n) => `a,b\nc,${'"",'.repeat(n)}`,
  "A stray quote on every line": (n) => many(n, (word) => `${word},"a\n`),
  "One line of words": (n) => many(n, (word) => `${word}, `),
  "One line of cards": (n) => many(n, (word) => `${word},a clue;`),
  "One very wide table": (n) => `${many(n, (word) => `${word}\t`)}\n`.repeat(3),
  "Spaces and nothing else": (n) => `a - b\nc${" ".repeat(n * 5)}d`,
  "Combining marks": (n) => `a${"\u0301".repeat(n * 3)}\nb`,
  "Markdown that never closes": (n) => `- a\n- ${"[a](**_".repeat(n)}`,
  "JSON with a new field in every entry": (n) => `[${many(n, (word) => `{"word":"${word}","${word}":"x"},`)}"a"]`,
  KVTML: (n) => `<kvtml>${many(n, (word) => `<e><o>${word}</o></e>`)}</kvtml>`,
  "A workbook's rows": (n) => sheetOf(many(n, (word) => `<row><c t="str"><v>${word}</v></c></row>`)),
  "A document's paragraphs": (n) => documentOf(many(n, (word) => `<p><r><t>${word}</t></r></p>`)),
};

const COUNTS = [50_000, 200_000];

/** Four times the input should take about four times as long. Sixteen would be quadratic. */
export async function shapes() {
  const outDir = join(folder, "reader");
  const lib = { entry: "core/reader/read-any.ts", formats: ["es"], fileName: "index" };
  await build({
    configFile: false,
    logLevel: "error",
    build: { lib, outDir, rollupOptions: { output: { entryFileNames: "[name].mjs", chunkFileNames: "[name].mjs" } } },
  });
  const { readAnyWordFile } = await import(join(outDir, "read-any.mjs"));

  async function timeFor(file) {
    const bytes = Buffer.from(file);
    const times = [];
    for (let run = 0; run < 3; run++) {
      const start = performance.now();
      await readAnyWordFile(bytes).catch((error) => {
        if (!error.code) throw error;
      });
      times.push(performance.now() - start);
    }
    return median(times);
  }
  for (const [name, fileOf] of Object.entries(SHAPES)) {
    const [small, large] = [await timeFor(fileOf(COUNTS[0])), await timeFor(fileOf(COUNTS[1]))];
    console.log(`${name}: ${Math.round(small)} ms, then ${Math.round(large)} ms, ${(large / small).toFixed(1)} times`);
  }
}
