/**
 * The List of Dirty, Naughty, Obscene and Otherwise Bad Words, by Shutterstock and its contributors, CC BY 4.0.
 * Its files are taken one by one, since its CommonJS index would add a loader to the first game.
 */
const BLOCKLISTS = import.meta.glob<string[]>("./??.json", {
  base: "../../../node_modules/naughty-words",
  eager: true,
  import: "default",
});

/** The digits and signs that stand in for letters. */
const DISGUISES: Record<string, string> = { 0: "o", 1: "i", 3: "e", 4: "a", 5: "s", 7: "t", "@": "a", $: "s" };

/** These are in no real name that we know of, so they count inside a word too. */
const ALWAYS_RUDE =
  /fuck|cunt|nigg[ae]|bitch|whore|slut|penis|vagina|faggot|hitler|a(?:ss|rse)hole|(?:shit|dick)(?:head|face)|bigdick/;

const wordsByLanguage = new Map<string, Set<string>>();

/**
 * Whether a name is, or has in it, a word from the blocklists of these languages. Only whole words count, since real
 * names have rude ones inside them. Some real names are on the lists too, so this must never keep a pupil out.
 */
export function looksRude(name: string, languages: readonly string[]): boolean {
  const undisguised = name.replace(/[\d@$]/g, (sign) => DISGUISES[sign] ?? sign);
  const words = [name, undisguised].flatMap((text) => [text, ...text.split(/[^\p{L}\p{M}]+|(?=\p{Lu}\p{Ll})/u)]);
  if (ALWAYS_RUDE.test(lettersOf(undisguised))) return true;
  return languages.some((language) => words.some((word) => rudeWordsIn(language).has(lettersOf(word))));
}

function rudeWordsIn(language: string): Set<string> {
  const [base = ""] = language.split("-");
  const words = wordsByLanguage.get(base) ?? new Set(BLOCKLISTS[`./${base}.json`]?.map(lettersOf));
  wordsByLanguage.set(base, words);
  return words;
}

/** A name of emoji alone is compared as it is. */
function lettersOf(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\P{L}/gu, "") || text;
}
