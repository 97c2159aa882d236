const SAMPLE_SIZE = 400;

/** The first script that most words use decides. Ukrainian and Persian are told from their neighbours after. */
const SCRIPTS: [language: string, letters: RegExp][] = [
  ["ru", /\p{sc=Cyrillic}/u],
  ["el", /\p{sc=Greek}/u],
  ["he", /\p{sc=Hebrew}/u],
  ["ar", /\p{sc=Arabic}/u],
  ["zh", /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u],
  ["ko", /\p{sc=Hangul}/u],
  ["hi", /\p{sc=Devanagari}/u],
  ["th", /\p{sc=Thai}/u],
];

const NEIGHBOURS: Record<string, [language: string, letters: RegExp]> = {
  ru: ["uk", /[іїєґ]/i],
  ar: ["fa", /[پچژگکی]/],
  zh: ["ja", /[\p{sc=Hiragana}\p{sc=Katakana}]/u],
};

/** Each Latin language's letters beyond A to Z. Of those that fit equally well, the first wins. */
const ACCENTS: [language: string, letters: string][] = [
  ["de", "äöüß"],
  ["fr", "éèêëàâçîïôûùœ"],
  ["es", "ñáéíóú"],
  ["it", "àèéìòù"],
  ["pt", "ãõçáéíóúâêôà"],
  ["sv", "åäöé"],
  ["da", "æøåé"],
  ["tr", "çğıöşüâîû\u0307"],
  ["pl", "ąćęłńóśźż"],
  ["cs", "áčďéěíňóřšťúůýž"],
];

const NEVER_BORROWED = /[ßığłąężřěů]/;
const OFTEN_BORROWED = /^[éñï]*$/;

/** A best guess from the letters alone: English unless they say otherwise, "und" for an unknown script. */
export function detectLanguage(words: readonly string[]): string {
  const step = Math.ceil(words.length / SAMPLE_SIZE);
  const sample = words.filter((_, index) => index % step === 0);
  const mostUse = (letters: RegExp): boolean => sample.filter((word) => letters.test(word)).length * 2 >= sample.length;

  if (mostUse(/[a-zA-ZÀ-ž]/)) return latinLanguage(sample);
  const [language = "und"] = SCRIPTS.find(([, letters]) => mostUse(letters)) ?? [];
  const neighbour = NEIGHBOURS[language];
  return neighbour && sample.some((word) => neighbour[1].test(word)) ? neighbour[0] : language;
}

function latinLanguage(words: string[]): string {
  // Lower case turns İ into i and a combining dot, which is how Turkish capitals are known.
  const accented = words.map((word) => word.toLowerCase().match(/[ß-öø-ž]|\u0307/g)).filter((found) => found !== null);

  let best: { language: string; fitting: string[][] } = { language: "en", fitting: [] };
  for (const [language, letters] of ACCENTS) {
    const fitting = accented.filter((found) => found.every((letter) => letters.includes(letter)));
    if (fitting.length > best.fitting.length) best = { language, fitting };
  }
  // English borrows too, so a mixture from several languages proves nothing, and nor do a few loanwords.
  const count = best.fitting.length;
  if (count < accented.length * 0.75) return "en";
  const letters = best.fitting.flat().join("");
  const [least, share] = NEVER_BORROWED.test(letters) ? [1, 0.04] : OFTEN_BORROWED.test(letters) ? [3, 0.1] : [2, 0.04];
  return count * 2 > words.length || (count >= least && count >= words.length * share) ? best.language : "en";
}
