import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import openapiTypescript, { astToString } from "openapi-typescript";
import { afterAll, expect, test } from "vitest";
import { bundleWorker, runBundle } from "../support/built-worker.js";
import { run, scratchFolder } from "../support/command.js";
import { useTheApi } from "./program.ts";

const HERE = import.meta.dirname;
const [folder, removeFolder] = scratchFolder();
await bundleWorker(folder);
const worker = runBundle(folder);
const baseUrl = `${await worker.ready}api/v1`;
afterAll(async () => {
  await worker.dispose();
  removeFolder();
});

test("a program compiles against types made from the OpenAPI file, with no field that has a default", async () => {
  mkdirSync(join(HERE, "generated"), { recursive: true });
  writeFileSync(
    join(HERE, "generated/api.d.ts"),
    astToString(await openapiTypescript(new URL(`${baseUrl}/openapi.json`))),
  );
  const options = "--strict --noEmit --target es2022 --module nodenext --types openapi-fetch".split(" ");
  const compiled = await run([...options, "program.ts"], { cwd: HERE, program: "node_modules/typescript/bin/tsc" });
  expect(compiled).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("it shares, edits and plays a list, whose words arrive as they were", async () => {
  expect(await useTheApi(baseUrl)).toEqual({
    exported: {
      title: "Week 3",
      clueLanguage: "en",
      language: "es",
      words: [
        { word: "añejo", clue: 'Old, "aged"' },
        { word: "niño", clue: null },
      ],
    },
    previewed: [
      { word: "otter", clue: "it swims" },
      { word: "heron", clue: "it wades" },
    ],
    mask: "-OO-",
    size: 1,
    type: "/api/v1/problems/no_words",
  });
});
