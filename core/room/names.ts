import { ROOM_LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import { exceedsBytes, graphemes, tidy } from "../base/text.ts";
import { hasLetter } from "../languages/letters.ts";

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

/** What a register's first row may hold, in the page's languages. */
const HEADING =
  /^(?:(?:first|last|full|given|family|student|pupil)[ _]?)?(?:names?|surname|forename|students?|pupils?|nombres?|alumn[oa]s?|noms?|prénom|élèves?|vorname|nachname|schüler|nome|cognome|aluno|ad|adı|isim|ім[’']я|прізвище|الاسم|姓名)$/i;

/** The names in a pasted register: a line each, or all on one line. Numbers, addresses and a heading are left out. */
export function namesIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const rows = (lines.length === 1 ? text.split(/[,;،、，]/) : lines).map((line) =>
    line
      .split(/[\t,;]/)
      .map((cell) => tidy(cell.replace(/^\s*(?:\d+[.)]\s*|[-*•]\s+)|"/g, "")))
      .filter((cell) => hasLetter(cell) && !cell.includes("@")),
  );
  // A first and a last name. Further columns hold other things.
  return rows.flatMap((cells, at) =>
    cells.length === 0 || (at === 0 && cells.some((cell) => HEADING.test(cell)))
      ? []
      : cells
          .slice(0, 2)
          .filter((cell, place) => place === 0 || !/\d/.test(cell))
          .join(" "),
  );
}
