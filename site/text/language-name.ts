import { language } from "./text.ts";

/** With a capital, for a menu or a heading. It is in the interface's language, unless another is given. */
export function languageName(tag: string, locale = language.locale): string {
  try {
    const name = new Intl.DisplayNames(locale, { type: "language" }).of(tag) ?? tag;
    return name.replace(/^./, (first) => first.toLocaleUpperCase(locale));
  } catch {
    return tag;
  }
}
