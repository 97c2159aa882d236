import { A_TO_Z, folding, type Language } from "./language.ts";

const QWERTY = "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM";
const QWERTZ = "QWERTZUIOPÜ ASDFGHJKLÖÄ YXCVBNMß";
const SWEDISH = "QWERTYUIOPÅ ASDFGHJKLÖÄ ZXCVBNM";

export const LATIN = /\p{sc=Latin}/u;

/** Unicode does not take a letter with a stroke apart, as it does one with an accent. */
const STROKES = folding("ØŁĐĦ", "OLDH");

function latin(language: Partial<Language>): Language {
  return { script: LATIN, keys: A_TO_Z, ...language, folds: { ...STROKES, ...language.folds } };
}

export const LATIN_SCRIPT = {
  en: latin({
    layout: QWERTY,
    letters: "eariotnslcdguphmbyfkwvxzjq",
    headings: {
      word: "word words term terms vocabulary vocab headword lemma keyword",
      clue: "clue clues hint hints definition definitions def meaning meanings translation translations description explanation gloss",
    },
  }),
  fr: latin({
    layout: "AZERTYUIOP QSDFGHJKLM WXCVBN",
    letters: "eraiotnsulcmpédgbhfvqyxèjkêzwâîïûôœçëàæùüÿ",
    lead: 3,
    headings: { word: "mot mots terme vocabulaire", clue: "indice définition traduction signification" },
  }),
  es: latin({
    keys: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
    layout: QWERTY,
    letters: "aoreinctsldumpbgvhfójzíáqñkyéxúwü",
    lead: 3,
    headings: {
      word: "palabra palabras término vocabulario",
      clue: "pista pistas definición significado traducción descripción",
    },
  }),
  de: latin({
    keys: `${A_TO_Z}ÄÖÜß`,
    layout: QWERTZ,
    letters: "enrasitlhcougkbmfdpzwüävyößjxq",
    lead: 3,
    headings: {
      word: "wort wörter begriff vokabel vokabeln lösung",
      clue: "hinweis tipp bedeutung übersetzung erklärung beschreibung",
    },
  }),
  it: latin({
    layout: QWERTY,
    letters: "aoiertncslpmugdbfvzhkyqàwjxèùéòì",
    lead: 2,
    headings: { word: "parola parole termine vocabolo", clue: "indizio definizione significato traduzione" },
  }),
  pt: latin({
    layout: QWERTY,
    letters: "aoerinstcdlumpbghvfãçáqzjxíékóêyúôâwõàò",
    lead: 2,
    headings: { word: "palavra palavras termo", clue: "dica dicas definição tradução descrição" },
  }),
  nl: latin({
    layout: QWERTY,
    letters: "eanroitsldkgpubmhcvwjfzyxëqéïäóöáíúü",
    lead: 1,
    headings: { word: "woord woorden", clue: "aanwijzing betekenis vertaling omschrijving" },
  }),
  sv: latin({
    keys: `${A_TO_Z}ÅÄÖ`,
    folds: folding("ÆØÜ", "ÄÖY"),
    layout: SWEDISH,
    letters: "artnselkiogdpmubväfhöcjyåxwzéqà",
    lead: 1,
    headings: { word: "ord glosa glosor", clue: "ledtråd betydelse översättning" },
  }),
  fi: latin({
    keys: `${A_TO_Z}ÅÄÖ`,
    folds: folding("ÆØÜ", "ÄÖY"),
    layout: SWEDISH,
    letters: "iatkeusnlorpmävhyjdöbgfczwqxšžå",
    lead: 1,
    headings: { word: "sana sanat", clue: "vihje merkitys käännös" },
  }),
  da: latin({
    keys: `${A_TO_Z}ÆØÅ`,
    folds: folding("ÄÖÜ", "ÆØY"),
    layout: "QWERTYUIOPÅ ASDFGHJKLÆØ ZXCVBNM",
    letters: "ernstalikdogbmpuvfhyøæjcåwzxq",
    lead: 1,
    headings: { word: "ord", clue: "ledetråd betydning forklaring oversættelse" },
  }),
  nb: latin({
    keys: `${A_TO_Z}ÆØÅ`,
    folds: folding("ÄÖÜ", "ÆØY"),
    layout: "QWERTYUIOPÅ ASDFGHJKLØÆ ZXCVBNM",
    letters: "erstnlakiogpdmbuvfyhøjåcæwzxéqàóòô",
    lead: 1,
    headings: { word: "ord", clue: "ledetråd betydning forklaring oversettelse" },
  }),
  is: latin({
    keys: "AÁBCDÐEÉFGHIÍJKLMNOÓPQRSTUÚVWXYÝZÞÆÖ",
    folds: folding("ÄØ", "ÆÖ"),
    letters: "arlinstukegfðmdbhpójvoíáöúyæýéþx",
    headings: { word: "orð", clue: "vísbending merking þýðing" },
  }),
  pl: latin({
    keys: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",
    layout: QWERTY,
    letters: "aioekrnzstcwypldmubgłjhćśżęóąfńź",
    lead: 2,
    headings: { word: "słowo słowa hasło wyraz słówko", clue: "podpowiedź wskazówka definicja znaczenie tłumaczenie" },
  }),
  cs: latin({
    keys: "ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ",
    layout: QWERTZ,
    letters: "aoenktlrsivpudíámczhbýčyřšějžgféůňúxťówďq",
    lead: 1,
    headings: { word: "slovo slova slovíčko", clue: "nápověda význam překlad definice" },
  }),
  sk: latin({
    keys: "AÄBCČDEFGHIJKLMNOÔPQRSŠTUVWXYZŽ",
    letters: "aoenirktlsvpdáucmhzbčyťýšíjúžgéfľóňxäôwďŕĺq",
    headings: { word: "slovo slová", clue: "nápoveda význam preklad definícia" },
  }),
  sl: latin({
    keys: "ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ",
    letters: "aeoinrtklsjvpdmzčbucgšhžf",
    headings: { word: "beseda besede", clue: "namig pomen prevod" },
  }),
  hr: latin({
    keys: "ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ",
    letters: "aieonrtjklsupvmdczbgčšhžfćđ",
    lead: 1,
    headings: { word: "riječ riječi pojam", clue: "značenje prijevod" },
  }),
  hu: latin({
    keys: "ABCDEFGHIJKLMNOÖPQRSTUÜVWXYZ",
    folds: folding("ŐŰ", "ÖÜ"),
    letters: "sealtrkozniágémdypbvócufhöőjíüúű",
    lead: 1,
    headings: { word: "szó szavak", clue: "jelentés fordítás meghatározás" },
  }),
  ro: latin({
    keys: "AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ",
    folds: folding("ŞŢ", "ȘȚ"),
    letters: "eiartoncăulsmpdbgfvțţhzșşâîjxkywq",
    lead: 1,
    headings: { word: "cuvânt cuvinte", clue: "indiciu definiție traducere" },
  }),
  tr: latin({
    keys: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
    folds: folding("Î", "İ"),
    layout: "QWERTYUIOPĞÜ ASDFGHJKLŞİ ZXCVBNMÖÇ",
    letters: "aekirlnmtsoıuybdüşpzghçcvföğjâîû",
    lead: 2,
    headings: { word: "kelime kelimeler sözcük", clue: "ipucu anlam anlamı tanım çeviri" },
  }),
  ca: latin({
    letters: "aeritsloncumdpbgfvóxàjqíhèyòkzçúwéïü",
    headings: { word: "paraula paraules", clue: "definició significat traducció" },
  }),
  cy: latin({
    letters: "adirelnowycstgfhmbpujôŵâêïéîóŷáèòàäëíìöúùûüẃẁẅýỳÿ",
    headings: { word: "gair geiriau", clue: "cliw ystyr cyfieithiad" },
  }),
  lt: latin({
    keys: "ABCČDEFGHIJKLMNOPQRSŠTUVWXZŽ",
    folds: folding("Y", "I"),
    letters: "aistnkruelompėdvgyšbjžūczfhčęįąų",
    headings: { word: "žodis žodžiai", clue: "užuomina reikšmė vertimas" },
  }),
  lv: latin({
    keys: "AĀBCČDEĒFGĢHIĪJKĶLĻMNŅOPQRSŠTUŪVWXYZŽ",
    letters: "saietrnlkomupdāvzīgbējšcņūķfļhžģč",
    headings: { word: "vārds vārdi", clue: "nozīme tulkojums" },
  }),
  et: latin({
    keys: "ABCDEFGHIJKLMNOPQRSŠZŽTUVWÕÄÖÜXY",
    letters: "aiesutlknrmopdvhgäjõbüöfcšžyzwxq",
    headings: { word: "sõna sõnad", clue: "vihje tähendus tõlge" },
  }),
  vi: latin({
    keys: "AĂÂBCDĐEÊFGHIJKLMNOÔƠPQRSTUƯVWXYZ",
    letters: "nhaticgomubslrpedkyáđvxưốàôúạóắâêấờơqậếíồăầéệọộớợảỏổềặòứẹìùừịủũữãèĩẩẫẻỗởửểễỉỡụựỳỵằẽỷýẳẵõỹ",
    lead: 2,
    headings: { word: "từ", clue: "nghĩa" },
  }),
};
