import type { Plugin } from "vite";
import { wordsIn } from "../../core/languages/find-language.ts";
import { LANGUAGES } from "../../core/languages/languages.ts";
import { readPackageFile, shippedEntries } from "./shipped.ts";

const LEXICON = "virtual:lexicon";

/** Older tablets draw a box for anything newer. */
const NEWEST_EMOJI = 12;

/** Makes what the editor finds a language by, and each language's file of clues to suggest. */
export const editorData: Plugin = {
  name: "editor-data",
  resolveId: (id) => (id === LEXICON ? `\0${id}` : undefined),
  load(id) {
    if (id !== `\0${LEXICON}`) return undefined;
    const known = [...LANGUAGES.keys()].map((tag) => [
      tag,
      [...new Set(wordsIn(shippedEntries(tag).flat().join(" ")))].sort().join(" "),
    ]);
    return `export default ${JSON.stringify(Object.fromEntries(known.filter(([, words]) => words)))};`;
  },
  generateBundle() {
    const emit = (fileName: string, source: string): unknown => this.emitFile({ type: "asset", fileName, source });
    const pictures = usableEmoji();
    for (const tag of LANGUAGES.keys()) emit(`clues/${tag}.json`, JSON.stringify([...cluesIn(tag, pictures)]));
    const credit =
      "These clues are Hangword's own, with emoji found by their names in the Unicode CLDR. Its licence follows.";
    emit("clues/credits.txt", `${credit}\n\n${readPackageFile("cldr-annotations-full", "LICENSE")}`);
  },
};

function usableEmoji(): string[] {
  const all: Record<string, { group: string; emoji_version: string }> = JSON.parse(
    readPackageFile("unicode-emoji-json", "data-by-emoji.json"),
  );
  return Object.entries(all).flatMap(([emoji, { group, emoji_version }]) =>
    Number(emoji_version) <= NEWEST_EMOJI && !["Flags", "Symbols"].includes(group) && emoji !== "🖕" ? emoji : [],
  );
}

/** By word, in small letters: a picture, a written clue, or both. */
function cluesIn(tag: string, pictures: string[]): Map<string, string> {
  const file = readPackageFile("cldr-annotations-full", `annotations/${tag === "nb" ? "no" : tag}/annotations.json`);
  const names: Record<string, { tts?: string[] }> = JSON.parse(file).annotations.annotations;
  const keyOf = (word: string): string => word.toLocaleLowerCase(tag);
  // Only an emoji's own name: its keywords would offer 🍺 for "festival".
  const emoji = new Map(
    pictures.flatMap((one) =>
      (names[one.replaceAll("\ufe0f", "")]?.tts ?? []).map((name) => [keyOf(name), one] as const),
    ),
  );
  const written = new Map<string, string>();
  for (const [word, clue] of shippedEntries(tag)) (/\p{L}/u.test(clue) ? written : emoji).set(keyOf(word), clue);
  const words = new Set([...emoji.keys(), ...written.keys()]);
  return new Map(
    Array.from(words, (word) => [word, [emoji.get(word) ?? [], written.get(word) ?? []].flat().join(" ")]),
  );
}
