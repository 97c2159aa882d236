import { detectLanguage } from "../../core/languages/detect-language.ts";
import type { Language } from "../../core/languages/language.ts";
import { LANGUAGES, languageOf, primaryLanguage } from "../../core/languages/languages.ts";
import { LATIN } from "../../core/languages/latin-script.ts";
import { countLetters, likeness } from "../../core/languages/likeness.ts";

/** One sentence has too few letters to tell these languages apart, but its little words can. Model-written. */
const LITTLE_WORDS: Record<string, string> = {
  en: "the a an of to and or that with for in on it is you your its from at by who are has very",
  es: "el la los las un una de del que con para por y en se es su al lo muy",
  fr: "le la les un une de du des qui que avec pour et en on il elle est au dans sur à",
  de: "der die das den dem ein eine einem und mit zum man sie er es ist im auf von für aus",
  it: "il lo la i gli le un una di del della che con per e in si è da",
  pt: "o a os as um uma de do da que com para por e em no na se é",
  nl: "de het een van die dat met voor en in op je is",
  tr: "bir ve ile için bu çok olan",
};

// Each of these adds to a natural logarithm of the language's chance.
const LITTLE_WORD_LEAD = 4;
const WORDS_OWN_LEAD = 3;
const ENGLISH_LEAD = -1;
const STRANGER_LEAD = -8;
/** Clues of about one word are mostly translations, and longer ones descriptions in the words' own language. */
const LONGEST_TRANSLATION = 1.5;

/**
 * A best guess, since a list names only the language of its words. `clues` are all that the player has seen of the
 * list, and `readers` are the languages of her interface and her browser. The server's own lists describe their
 * words in the same language.
 */
export function languageOfClues(
  clues: string[],
  wordsLanguage: string,
  readers: string[],
  isServersList = false,
): string {
  const own = primaryLanguage(wordsLanguage);
  const hers = readers.map(primaryLanguage);
  const detected = detectLanguage(clues, [own, ...hers]);
  if (languageOf(detected)?.script !== LATIN) return detected === own || detected === "und" ? wordsLanguage : detected;

  const words = clues
    .join(" ")
    .toLowerCase()
    .split(/\P{L}+/u)
    .filter(Boolean);
  const isTranslation = words.length <= clues.length * LONGEST_TRANSLATION;
  if (isServersList && !isTranslation && languageOf(own)?.script === LATIN) return wordsLanguage;
  const counts = countLetters(clues);
  function scoreOf([tag, language]: [string, Language]): number {
    const littleWords = LITTLE_WORDS[tag]?.split(" ") ?? [];
    const ownLead = isTranslation ? -WORDS_OWN_LEAD : WORDS_OWN_LEAD;
    const lead = tag === own ? ownLead : hers.includes(tag) ? 0 : tag === "en" ? ENGLISH_LEAD : STRANGER_LEAD;
    return (
      likeness(counts, language) + lead + LITTLE_WORD_LEAD * words.filter((word) => littleWords.includes(word)).length
    );
  }

  const candidates = [...LANGUAGES].filter(
    ([tag, { script }]) =>
      script === LATIN && (tag in LITTLE_WORDS || tag === detected || tag === own || hers.includes(tag)),
  );
  const scores = candidates.map(scoreOf);
  const [best = own] = candidates[scores.indexOf(Math.max(...scores))] ?? [];
  return best === own ? wordsLanguage : best;
}
