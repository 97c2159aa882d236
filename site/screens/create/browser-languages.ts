import { primaryLanguage } from "../../../core/languages/languages.ts";
import { language } from "../../text/text.ts";

/** Hints to the language of what someone types. */
export function browserLanguages(): string[] {
  return [...new Set([language.tag, ...navigator.languages].map(primaryLanguage))];
}
