import { ROOM_LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { exceedsBytes, graphemes, tidy } from "../base/text.ts";

/** What takes up no room or only looks blank: joiners, variation selectors, the Hangul filler, the empty Braille cell. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800\s]/gu;
/** More marks on one letter than any script needs would tower over the names above it. */
const PILED_MARKS = /(\p{M}{6})\p{M}+/gu;

export function cleanName(typed: string): string {
  const { nameBytes, nameGraphemes } = ROOM_LIMITS;
  const name = exceedsBytes(typed.trim(), nameBytes) ? undefined : tidy(typed.trim()).replace(PILED_MARKS, "$1");
  if (name === undefined || graphemes(name).length > nameGraphemes) {
    throw new Refusal({ reason: "name_too_long", most: nameGraphemes });
  }
  if (!/\P{M}/u.test(name.replace(UNSEEN, ""))) throw new Refusal({ reason: "empty_name" });
  return name;
}

/** What two names share when a teacher could not tell them apart. Going through upper case also joins ß and ss. */
export function comparableName(name: string): string {
  return name.normalize("NFKC").replace(UNSEEN, "").replaceAll("İ", "i").toUpperCase().toLowerCase();
}
