import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { type Contents, contentsOfText } from "../../../../core/reader/read.ts";
import { contentsOfAny } from "../../../../core/reader/read-any.ts";
import type { Problem } from "../../../platform/api.ts";
import { language, text } from "../../../text/text.ts";
import { browserLanguages } from "../LanguageField.tsx";
import { type Draft, type Source, TYPED } from "./draft.ts";
import { fileBytes } from "./files.ts";
import { type Preview, previewOf } from "./preview.ts";
import { attempt, isFileGone, problemIn, savedContents } from "./reading.ts";

export interface Read {
  /** While a file is being read, this is its last reading, if it has one. */
  result?: Contents | Problem;
  isCurrent: boolean;
}

/** The last reading of each source, so that a keystroke in one does not read the others again. */
let cache = new Map<string, Read & { input: unknown; options: string }>();

/** Counts the files that have been read, so that whatever asked for one is drawn again. */
const filesRead = signal(0);

/** A reading for each of the draft's sources. Files take a moment, and the page is drawn again when they are read. */
export function readSources(draft: Draft): Read[] {
  filesRead.value;
  const earlier = cache;
  cache = new Map();
  return draft.sources.map((source) => {
    const input =
      source.id === TYPED ? draft.text : source.name === undefined ? (source.words ?? draft.base?.words) : source.id;
    const options = JSON.stringify(source.options);
    const last = earlier.get(source.id);
    const isKnown = last !== undefined && last.input === input && last.options === options;
    const read = isKnown ? last : { input, options, result: last?.result, isCurrent: false };
    cache.set(source.id, read);
    if (isKnown) return read;

    const finish = (result: Contents | Problem): Read => Object.assign(read, { result, isCurrent: true });
    if (source.id === TYPED)
      return finish(
        attempt(() => contentsOfText(new TextEncoder().encode(draft.text), { ...source.options, encoding: "utf-8" })),
      );
    if (source.name === undefined)
      return finish(attempt(() => savedContents(source.words ?? draft.base?.words ?? [], source.options)));
    readFile(source)
      .catch(problemIn)
      .then(finish)
      .then(() => filesRead.value++);
    return read;
  });
}

async function readFile({ id, options, text }: Source): Promise<Contents | Problem> {
  const bytes = text === undefined ? await fileBytes(id) : new TextEncoder().encode(text);
  return bytes ? contentsOfAny(bytes, options) : { reason: "file_gone" };
}

// A tab with slow storage may have stored a missing file since.
addEventListener("focus", async () => {
  for (const [id, { result }] of cache) if (isFileGone(result) && (await fileBytes(id))) cache.delete(id);
  filesRead.value++;
});

export function usePreview(draft: Draft): Preview {
  const reads = readSources(draft);
  const stillReading = reads.filter(({ isCurrent }) => !isCurrent).length;
  return useMemo(() => previewHere(draft, reads), [draft, stillReading, language.value.tag]);
}

export function previewHere(draft: Draft, reads: Read[]): Preview {
  return previewOf(draft, reads, { defaultTitle: text.teacher.editor.defaultTitle, hints: browserLanguages() });
}
