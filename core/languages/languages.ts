/**
 * How each language is played. These are tables and not `Intl.Collator`, which is slow and may sort
 * differently after an upgrade, while a token must stay winnable for a year.
 */
export interface Language {
  keys: ReadonlySet<string>;
  /** Letters played on another key, beyond those that only add a mark to one. */
  folds: Readonly<Record<string, string>>;
  /** Whether Œ and Æ are played as two letters. */
  splitsLigatures: boolean;
}

export const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

function script(keys: string, folds: Language["folds"] = {}): Language {
  return { keys: new Set(keys), folds, splitsLigatures: false };
}

function latin(keys: string, folds: Language["folds"] = {}): Language {
  return { ...script(keys, { Ø: "O", Ł: "L", Đ: "D", Ħ: "H", ...folds }), splitsLigatures: !keys.includes("Å") };
}

const plainLatin = latin(A_TO_Z);
const swedish = latin(`${A_TO_Z}ÅÄÖ`, { Æ: "Ä", Ø: "Ö", Ü: "Y" });
const danish = latin(`${A_TO_Z}ÆØÅ`, { Ä: "Æ", Ö: "Ø", Ü: "Y" });

const LANGUAGES = new Map<string, Language>(
  Object.entries({
    en: plainLatin,
    fr: plainLatin,
    it: plainLatin,
    pt: plainLatin,
    nl: plainLatin,
    es: latin("ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"),
    de: latin(`${A_TO_Z}ÄÖÜß`),
    sv: swedish,
    fi: swedish,
    da: danish,
    nb: danish,
    nn: danish,
    no: danish,
    pl: latin("AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ"),
    cs: latin("ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ"),
    tr: latin("ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", { Î: "İ" }),
    el: script("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
    ru: script("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"),
    uk: script("АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ"),
    he: script("אבגדהוזחטיכלמנסעפצקרשת", { ך: "כ", ם: "מ", ן: "נ", ף: "פ", ץ: "צ" }),
    ar: script("ءابتثجحخدذرزسشصضطظعغفقكلمنهوي", { ٱ: "ا", ة: "ت", ى: "ي" }),
  }),
);

const NO_TABLE = script("");

export const LANGUAGES_WITH_KEYS = [...LANGUAGES.keys()];

export const LANGUAGE_TAG = /^[a-zA-Z]{2,3}(?:-[a-zA-Z0-9]{1,8}){0,3}$/;

function primaryLanguage(tag: string): string {
  return (tag.length === 2 ? tag : tag.replace(/-.*/, "")).toLowerCase();
}

export function languageOf(tag: string): Language {
  return LANGUAGES.get(primaryLanguage(tag)) ?? NO_TABLE;
}
