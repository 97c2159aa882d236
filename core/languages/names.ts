import { withoutAccents } from "../base/text.ts";
import { LANGUAGES } from "./languages.ts";

/** Asking `Intl` for every name in every language would take 60 ms. In the others, a header names itself or one much taught. */
const WIDELY_USED = ["fr", "es", "de", "it", "pt", "ru", "zh"];
const MOST_TAUGHT = ["en", "fr", "es", "de", "la"];
/** Everyday names that CLDR has in a longer form, or not at all. */
const INFORMAL = { farsi: "fa", mandarin: "zh", bengali: "bn", castellano: "es", eng: "en" };

let byName: Map<string, string> | undefined;

/** Small letters, with no accents. */
export function plainName(name: string): string {
  return withoutAccents(name.toLowerCase());
}

/** The tag of the language with this plain name, by CLDR. */
export function languageNamed(name: string): string | undefined {
  byName ??= gatherNames();
  return byName.get(name);
}

function gatherNames(): Map<string, string> {
  const names = new Map(Object.entries(INFORMAL));
  function add(locale: string, tags: string[]): void {
    const inLocale = new Intl.DisplayNames(locale, { type: "language", fallback: "none" });
    for (const tag of tags) {
      const name = plainName(inLocale.of(tag) ?? "");
      if (name && !names.has(name)) names.set(name, tag);
    }
  }
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const known = [...LANGUAGES.keys(), "la"];
  add("en", [...known, ...letters.flatMap((first) => letters.map((second) => first + second))]);
  for (const locale of LANGUAGES.keys()) add(locale, WIDELY_USED.includes(locale) ? known : [locale, ...MOST_TAUGHT]);
  return names;
}
