export type ColumnKind = "word" | "clue" | "language" | "other";

const NAMES: Record<Exclude<ColumnKind, "language">, string> = {
  word: `word words term terms phrase answer entry vocabulary vocab front expression idiom
    mot mots terme reponse palabra palabras termino respuesta wort worter begriff vokabel vokabeln antwort losung
    parola parole termine palavra palavras termo woord woorden ord sana sanat słowo słowa hasło wyraz slovo slova
    kelime kelimeler sozcuk λεξη λεξεις слово слова термин термін מילה מילים كلمة الكلمة`,
  clue: `clue clues hint hints definition definitions meaning translation description back question explanation
    indice traduction sens pista definicion significado traduccion hinweis tipp bedeutung ubersetzung erklarung frage
    indizio definizione significato traduzione dica definicao traducao aanwijzing betekenis vertaling omschrijving
    ledtrad betydelse oversattning ledetrad betydning forklaring vihje merkitys kaannos podpowiedz wskazowka definicja
    znaczenie tłumaczenie napoveda vyznam preklad definice ipucu anlam anlamı tanım υποδειξη στοιχειο ορισμος σημασια
    подсказка значение определение перевод підказка значення визначення переклад רמז הגדרה פירוש تلميح معنى المعنى تعريف`,
  other: `id no nr n num number index category topic theme level difficulty tags tag note notes example type pos
    length unit lesson kategorie categorie categoria`,
};

const LANGUAGE_NAMES: Record<string, string> = {
  en: "english anglais ingles englisch inglese engels engelska engelsk englanti angielski anglicky ingilizce αγγλικα англиискии англіиська אנגלית",
  fr: "french francais frances franzosisch francese frans",
  es: "spanish espanol espagnol spanisch spagnolo espanhol spaans",
  de: "german deutsch allemand aleman tedesco alemao duits tyska tysk niemiecki nemecky almanca немецкии",
  it: "italian italiano italien italienisch",
  pt: "portuguese portugues",
  nl: "dutch nederlands",
  sv: "swedish svenska",
  da: "danish dansk",
  nb: "norwegian norsk",
  fi: "finnish suomi",
  pl: "polish polski",
  cs: "czech cestina cesky",
  tr: "turkish turkce",
  el: "greek ελληνικα",
  ru: "russian русскии",
  uk: "ukrainian украінська",
  he: "hebrew עברית",
  ar: "arabic العربية",
  la: "latin latein",
  ja: "japanese",
  zh: "chinese",
  ko: "korean",
};

function byName<Value extends string>(table: Record<Value, string>): Map<string, Value> {
  const values = Object.keys(table) as Value[];
  return new Map(values.flatMap((value) => table[value].split(/\s+/).map((name) => [name, value])));
}

const KINDS = byName(NAMES);
const LANGUAGES = byName(LANGUAGE_NAMES);

/** A name's words, without case, accents, remarks in brackets or a plain "text". */
function wordsOfName(name: string): string[] {
  if (name.length > 40) return [];
  const plain = name
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}|\(.*\)/gu, "");
  return (plain.replace("#", " id").match(/\p{L}+/gu) ?? []).filter((word) => word !== "text");
}

/** What a column's or a JSON field's name says it holds. The last word decides, as in "English word" and "word id". */
export function kindOf(name: string): ColumnKind | undefined {
  const kinds = wordsOfName(name).map((word) => (LANGUAGES.has(word) ? "language" : KINDS.get(word)));
  return kinds.length <= 2 && kinds.every(Boolean) ? kinds.at(-1) : undefined;
}

export function languageNamedBy(name: string): string | undefined {
  return wordsOfName(name)
    .map((word) => LANGUAGES.get(word))
    .find(Boolean);
}
