import { unreadable } from "../decode/foreign.ts";

/** Each gives JSON for one way in which people write nearly that. */
const REPAIRS: ((text: string) => string)[] = [
  (text) => text,
  // An object a line, perhaps with commas between.
  (text) => `[${text.replace(/\}[ \t]*[\r\n]\s*\{/g, "},{").replace(/,$/, "")}]`,
  // Comments, and a comma after the last item.
  (text) => text.replace(/\/\*[\s\S]{0,200}?\*\/|(?<![^\s,])\/\/.*/g, "").replace(/(["\]}]),(?=\s*[\]}])/g, "$1"),
];

/** The text without any comment lines or code fence around it, if what is left starts like JSON. */
export function jsonIn(text: string): string | undefined {
  const json = text
    .trim()
    .replace(/^(?:(?:\/\/|#|```).*[\r\n]\s*){1,50}/, "")
    .replace(/```$/, "");
  // `[Animals]` above a list, or `[to] run`, is text all the same.
  return /^[[{]/.test(json) && !/^\[\p{L}[^\]"'\n]*\]/u.test(json) ? json : undefined;
}

export function parseJson(text: string): unknown {
  for (const repair of REPAIRS) {
    try {
      return JSON.parse(repair(text));
    } catch {
      // The next is tried.
    }
  }
  throw unreadable("broken_json");
}
