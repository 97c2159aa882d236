const QWERTY = "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM";
const QWERTZ = "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNMß";
const SWEDISH = "QWERTYUIOPÅ ASDFGHJKLÖÄ ZXCVBNM";
const NORWEGIAN = "QWERTYUIOPÅ ASDFGHJKLØÆ ZXCVBNM";

const LAYOUTS: Record<string, string> = {
  en: QWERTY,
  es: QWERTY,
  it: QWERTY,
  pt: QWERTY,
  nl: QWERTY,
  pl: QWERTY,
  fr: "AZERTYUIOP QSDFGHJKLM WXCVBN",
  de: QWERTZ,
  cs: QWERTZ,
  sv: SWEDISH,
  fi: SWEDISH,
  nb: NORWEGIAN,
  da: "QWERTYUIOPÅ ASDFGHJKLÆØ ZXCVBNM",
  tr: "QWERTYUIOPĞÜ ASDFGHJKLŞİ ZXCVBNMÖÇ",
};

/** The most keys that are still wide enough to tap on the narrowest phone. */
const WIDEST_ROW = 11;

/** The keys in rows: the language's usual layout if it has one, then whatever that leaves out. */
export function keyRows(keys: string[], language: string, alphabetical: boolean): string[][] {
  const layout = (!alphabetical && LAYOUTS[language.toLowerCase().replace(/-.*/, "")]) || "";
  const rows = layout ? layout.split(" ").map((row) => [...row].filter((key) => keys.includes(key))) : [];
  const rest = keys.filter((key) => !rows.flat().includes(key));

  const last = rows.at(-1);
  if (last && last.length + rest.length <= 10) return [...rows.slice(0, -1), [...last, ...rest]];
  const count = Math.ceil(rest.length / WIDEST_ROW);
  const width = Math.ceil(rest.length / count);
  return [...rows, ...Array.from({ length: count }, (_, row) => rest.slice(row * width, (row + 1) * width))];
}

export function directionOf({ alphabet }: { alphabet: string[] }): "rtl" | "ltr" {
  return /[\u0590-\u08ff]/.test(alphabet[0] ?? "") ? "rtl" : "ltr";
}
