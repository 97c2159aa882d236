const VERB_NOUN = "CLDR has the verb's noun, not the verb";
const GERUND = "CLDR has the verb's gerund, not its infinitive";
const GRANDPARENT = "CLDR has only words for an old person, whom a child calls a grandparent";

/** The words that CLDR does not give for their emoji, by language and then by the reason that they stay. */
export const EXCEPTIONS = {
  en: {
    'CLDR has "thinking"': ["think"],
  },
  es: {
    [VERB_NOUN]: ["reír", "sonreír", "bostezar"],
    [GERUND]: ["correr", "dormir", "pensar", "escalar"],
    [GRANDPARENT]: ["abuelo", "abuela"],
    "CLDR has Spain's word (tarta, coche), and this one is understood in America too": ["pastel", "auto"],
  },
  fr: {
    [VERB_NOUN]: ["nager", "danser", "applaudir"],
  },
  de: {
    'CLDR has "nachdenken", the same verb with a prefix': ["denken"],
  },
  it: {
    [VERB_NOUN]: ["sorridere"],
    'CLDR has "lumaca", which in a school book is the slug, with no shell': ["chiocciola"],
  },
  pt: {
    [GERUND]: ["dançar", "sorrir", "escrever", "pensar", "aplaudir", "bocejar", "espirrar"],
    "CLDR has the singular, and the picture shows two": ["cerejas"],
    'CLDR has the pet form "vovó"': ["avó"],
  },
  tr: {
    [VERB_NOUN]: [
      "koşmak",
      "yürümek",
      "yüzmek",
      "ağlamak",
      "gülümsemek",
      "yazmak",
      "düşünmek",
      "alkışlamak",
      "esnemek",
      "hapşırmak",
    ],
    "CLDR has it only in a compound, with the possessive ending (banyo küveti, okul çantası)": ["küvet", "çanta"],
    "CLDR has the words for a mother's and a father's mother, and this one is either": ["nine"],
  },
  uk: {
    [VERB_NOUN]: ["бігати", "танцювати", "плакати", "сміятися", "усміхатися", "чхати"],
    "CLDR has the verb for going one way (іти, лізти), and this is its pair for the activity": ["ходити", "лазити"],
    [GRANDPARENT]: ["дідусь"],
    "CLDR has only the male goat (цап, козел), and this is the word for the species": ["коза"],
    'CLDR has "туфля", and a laced shoe is also called this': ["черевик"],
    'CLDR has the synonym "оранжевий"': ["помаранчевий"],
  },
  ar: {
    [VERB_NOUN]: ["يمشي", "ينام", "يبتسم", "يصفق"],
    "CLDR has the collective noun, and the picture shows one": ["بيضة", "كعكة"],
    "CLDR has the foreign name in Arabic letters, and this is the school book's word": ["مثلجات", "تلفاز", "مروحية"],
    "CLDR has the dual, not the plural": ["قفازات"],
  },
};
