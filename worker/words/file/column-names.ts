export type ColumnKind = "word" | "clue" | "language" | "other";

const NAMES: Record<ColumnKind, string> = {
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
  language: `english french spanish german italian portuguese dutch swedish danish norwegian finnish polish czech turkish
    greek russian ukrainian hebrew arabic latin japanese chinese korean
    francais espanol deutsch italiano portugues nederlands svenska dansk norsk suomi polski cestina cesky turkce
    ελληνικα русскии украінська עברית العربية anglais ingles englisch inglese engels engelska engelsk englanti angielski
    anglicky ingilizce αγγλικα англиискии англіиська אנגלית allemand espagnol aleman frances franzosisch spanisch latein`,
  other: `id no nr n num number index category topic theme level difficulty tags tag note notes example type pos
    length unit lesson kategorie categorie categoria`,
};

const KINDS = new Map(
  Object.entries(NAMES).flatMap(([kind, names]) => names.split(/\s+/).map((name) => [name, kind as ColumnKind])),
);

/** What a column's or a JSON field's name says it holds, whatever its case and accents. */
export function kindOf(name: string): ColumnKind | undefined {
  if (name.length > 40) return undefined;
  const plain = name.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  if (plain.trim() === "#") return "other";
  // The last word decides in "English word", and the first in "Clue (optional)".
  const words = plain.replace(/\(.*\)/, "").match(/\p{L}+/gu) ?? [];
  return words.length <= 2 && words.every((word) => KINDS.has(word)) ? KINDS.get(words.at(-1) ?? "") : undefined;
}
