import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { tidy } from "../base/text.ts";

export const DEFAULT_TITLE = "My words";

/** A tidy title, or undefined for a blank one. */
export function cleanTitle(text = ""): string | undefined {
  const fits = (title: string): boolean =>
    title.length <= 2 * LIMITS.titleLength && [...title].length <= LIMITS.titleLength;
  const title = fits(text) ? tidy(text) : text;
  if (!fits(title)) throw new Refusal({ reason: "title_too_long", most: LIMITS.titleLength });
  return title || undefined;
}
