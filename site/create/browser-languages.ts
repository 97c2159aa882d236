import { primaryLanguage } from "../../core/languages/languages.ts";

/** Hints to the language of what someone types. */
export function browserLanguages(): string[] {
  return [...new Set(navigator.languages.map(primaryLanguage))];
}
