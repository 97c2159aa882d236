import type { Language } from "./language.ts";
import { LATIN_SCRIPT } from "./latin-script.ts";
import { OTHER_SCRIPTS } from "./other-scripts.ts";

/** By tag. Of two that fit a list equally well, it is taken to be in the earlier. */
export const LANGUAGES: ReadonlyMap<string, Language> = new Map(
  Object.entries<Language>({
    ...LATIN_SCRIPT,
    ...OTHER_SCRIPTS,
    nn: LATIN_SCRIPT.nb,
    no: LATIN_SCRIPT.nb,
    mr: OTHER_SCRIPTS.hi,
    ne: OTHER_SCRIPTS.hi,
  }),
);

export const LANGUAGE_TAG = /^[a-zA-Z]{2,3}(?:-[a-zA-Z0-9]{1,8}){0,3}$/;

export function primaryLanguage(tag: string): string {
  return (tag.length === 2 ? tag : tag.replace(/-.*/, "")).toLowerCase();
}

export function languageOf(tag: string): Language | undefined {
  return LANGUAGES.get(primaryLanguage(tag));
}

/** Whether a list's clues are in another language than its words. */
export function areTranslations(language = "", clueLanguage?: string | null): boolean {
  return Boolean(clueLanguage) && primaryLanguage(clueLanguage ?? "") !== primaryLanguage(language);
}
