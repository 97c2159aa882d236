import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "f3865bb35892";

export const locale = "fr";

const { plural, number, clock, date: formatDate } = grammarOf<"one">(locale);

// The first of a month is "1er", which Intl does not write.
const withOrdinal = (date: string): string => date.replace(/^1(?=\s)/, "1er");
const dayAndMonth = (date: string): string => withOrdinal(formatDate(date, { day: "numeric", month: "long" }));
const missCount = (count: number): string => plural(count, { one: "# erreur", other: "# erreurs" });
const games = (count: number): string => plural(count, { one: "# partie", other: "# parties" });

const words = (count: number): string => plural(count, { one: "# mot", other: "# mots" });

const faults: Record<EntryFault, string> = {
  no_word: "il n’y a pas de mot",
  no_letters: "il n’y a aucune lettre",
  damaged: "le mot contient un caractère endommagé",
  word_too_long: "le mot est trop long",
  clue_too_long: "l’indice est trop long",
  heading: "c’est un titre ou un en-tête",
  comment: "le texte commence par #, comme un commentaire",
  outside_table: "le texte est en dehors du tableau",
  unwanted: "vous avez choisi de l’ignorer",
  not_text: "ce n’est pas un mot",
};

const unreadableFiles: Record<UnreadableKind, string> = {
  pdf: "Ce fichier semble être un PDF. Copiez ses mots et collez-les ici.",
  word: "Ce document Word est illisible. Copiez ses mots et collez-les ici.",
  excel: "Ce classeur est illisible. Enregistrez-le en CSV.",
  open_document: "Ce fichier semble être au format OpenDocument. Enregistrez-le en texte brut ou en CSV.",
  zip: "Ce fichier semble être une archive zip, par exemple un paquet Anki. Enregistrez les mots en texte brut ou en CSV.",
  old_office:
    "Il semble s’agir d’un fichier Word ou Excel ancien ou protégé par un mot de passe. Enregistrez-le en texte brut ou en CSV.",
  damaged_zip: "Ce classeur, ce document ou ce fichier zip est endommagé. Enregistrez-le à nouveau, ou en CSV.",
  picture: "Ce fichier semble être une image. Saisissez ou collez ses mots.",
  gzip: "Ce fichier semble compressé. Décompressez-le et utilisez le texte qu’il contient.",
  utf32: "Ce texte semble être en UTF-32. Enregistrez-le en UTF-8.",
  code: "Il semble s’agir de code informatique. Enregistrez les mots en texte brut ou en CSV.",
  rtf: "Ce document semble être en texte enrichi (RTF). Enregistrez-le en texte brut.",
  html: "Il semble s’agir d’une page web. Copiez ses mots et collez-les ici.",
  xml: "Ce fichier semble être du XML. Enregistrez les mots en texte brut ou en CSV.",
  broken_json:
    "Il semble s’agir de JSON mal formé. Vérifiez s’il manque un crochet, une accolade, un guillemet ou une virgule.",
  broken_kvtml: "Ce fichier KVTML est endommagé. Ouvrez-le dans Parley et enregistrez-le à nouveau.",
  binary: "Ce fichier ne contient pas de texte. Enregistrez les mots en texte brut ou en CSV.",
};

const quote = (words: string): string => `« ${isolate(words)} »`;

const layouts: Record<LayoutName, string> = {
  lines: "Chaque ligne entière est une entrée",
  spaces: "Chaque mot est une entrée",
  cells: "Chaque cellule est un mot",
  categories: "Chaque colonne est un groupe de mots",
  labelled: "Chaque ligne contient un intitulé et ses mots",
  columns: "Chaque ligne contient un mot et son indice",
  pairs: "Les mots et les indices sont côte à côte",
  cards: "L’indice est sous son mot",
};

const doubts: Doubts = {
  encoding: ({ example, other }) => ({ question: "Lequel est bien écrit ?", keep: example, change: other }),
  separator: ({ example, other }) => ({ question: "Lequel des deux est le mot ?", keep: example, change: other }),
  layout: ({ example, taken, other }) => ({
    question: `Comment faut-il lire ${quote(example)} ?`,
    keep: layouts[taken],
    change: layouts[other],
  }),
  title: ({ example, isLeftOut }) => {
    const [title, word] = ["Le titre", "Un mot à deviner"];
    return {
      question: `Que représente ${quote(example)} ?`,
      keep: isLeftOut ? title : word,
      change: isLeftOut ? word : title,
    };
  },
  header: ({ example, isLeftOut }) => {
    const [heading, word] = ["Un en-tête", "Un élément de la liste"];
    return {
      question: `Que représente ${quote(example)} ?`,
      keep: isLeftOut ? heading : word,
      change: isLeftOut ? word : heading,
    };
  },
  word_column: ({ example, other }) => ({
    question: "Lequel des deux faut-il deviner ?",
    keep: example,
    change: other,
  }),
  clue_column: ({ example, other }) => ({ question: "Lequel des deux est l’indice ?", keep: example, change: other }),
  other_parts: ({ example }) => ({
    question: `Il y a aussi d’autres éléments, comme ${quote(example)}. Faut-il les ignorer ?`,
    keep: "Oui, les ignorer",
    change: "Non, tout lire",
  }),
  odd_entries: ({ examples, count }) => {
    const some = examples.map(quote).join(", ");
    const more = count - examples.length;
    return {
      question:
        count === 1
          ? `${some} est-il un mot à deviner ?`
          : more > 0
            ? `${some} et ${plural(more, { one: "# autre", other: "# autres" })} du même genre sont-ils des mots à deviner ?`
            : `${some} sont-ils des mots à deviner ?`,
      keep: count === 1 ? "Oui, le garder" : "Oui, les garder",
      change: count === 1 ? "Non, l’ignorer" : "Non, les ignorer",
    };
  },
};

// Every animal is masculine, so that every trait agrees with it.
const traits =
  "courageux malin joyeux rieur gentil chanceux rapide agile cosmique bondissant dansant volant magique futé curieux vaillant";
const animals =
  "Renard Hibou Panda Tigre Koala Dauphin Lapin Aigle Gecko Lion Lynx Dragon Castor Colibri Hérisson Écureuil Toucan Jaguar";

function missesAndHints(misses: number, hints: number): string {
  return `${missCount(misses)}, ${plural(hints, { one: "# aide", other: "# aides" })}`;
}

export const notLoaded = "Chargement impossible. Ça s’ouvrira dès le retour de la connexion.";

export const player: Catalogue["player"] = {
  dailyWord: "Mot du jour",
  language: "Langue",
  close: "Fermer",
  cannotSave:
    "Ce navigateur n’enregistre rien pour l’instant. Si tu fermes la page, tu perds tes parties et tes textes.",
  loading: "Chargement…",
  needsReload: "Chargement impossible. Recharge la page pour réessayer.",
  reload: "Recharger",

  modes: {
    hangman: "Pendu",
    "guess-the-word": "Devine le mot",
    evil: "Tricheur",
    spell: "Écris le mot",
    scramble: "Anagramme",
    learn: "Apprendre",
  },
  modeAtDifficulty: {
    easy: (mode) => `${mode}, facile`,
    medium: (mode) => `${mode}, moyen`,
    hard: (mode) => `${mode}, difficile`,
  },
  challenge: "Un défi",
  dayAndMonth,
  progress: (position, size) => `Mot ${position} sur ${size}`,

  hint: "Aide",
  letters: "Lettres",
  keyHit: (key) => `${key}, trouvé`,
  keyMissed: (key) => `${key}, erreur`,
  letterField: "Propose une lettre",
  letterPlaceholder: "Une lettre",
  wordField: "Propose le mot",
  wordPlaceholder: "Le mot",
  erase: "Effacer",
  guess: "Proposer",
  pass: "Passer",
  wholeWord: "Mot entier",
  cancel: "Annuler",
  misses: (misses, most) => `Erreurs : ${misses} sur ${most}`,
  guesses: (count) => `Essais : ${count}`,
  wrongGuesses: "Essais ratés :",
  previousGuesses: "Déjà essayé :",
  waitingGuesses: "En attente :",

  board: (word) => `Le mot : ${word}`,
  blank: "vide",
  space: "espace",
  missesLeft: (count) => `Erreurs restantes : ${count}.`,
  clue: (clue) => `Indice : ${clue}`,
  picture: "une image",

  pickLetter: "Choisis une lettre.",
  won: (word) => `Gagné ! Le mot est ${word}.`,
  lost: (word) => `Perdu : le mot était ${word}.`,
  gaveUp: (word) => `Le mot était ${word}.`,
  hit: (key, count) => `Oui, le ${key} y est ${count === 1 ? "une" : count} fois.`,
  miss: (key) => `Il n’y a pas de ${key}.`,
  wrongWord: (word) => `Ce n’est pas ${word}.`,
  repeat: (guess) => `Tu as déjà essayé ${guess}.`,
  retrying: (problem) => `${problem} Nouvelle tentative…`,

  whatNext: "Et maintenant ?",
  playAgain: "Rejouer",
  nextWord: "Mot suivant",
  seeSummary: "Voir ton bilan",
  seeStandings: "Voir le classement",
  startAgain: "Recommencer",

  tryAgain: "Réessayer",
  chooseGame: "Choisir un jeu",

  remarks: {
    letterHint: (key) => `Voici le ${key}. Ça te coûte une erreur.`,
    replaced: "Cette partie ne s’ouvrait plus. En voici une nouvelle.",
    listChanged: "Ton enseignant a changé les mots. En voici un nouveau.",
    movedOn: "Tu as continué ailleurs : les essais en attente ici n’ont pas été joués.",
    skipped: (move) => `« ${move} » n’a pas pu être envoyé. Réessaie plus tard.`,
    refused: (move, why) => `« ${move} » n’a pas été joué. ${why}`,
    evilWarning: "Attention : ce mot change pour t’échapper.",
    wordsFit: (count) => (count === 1 ? "Le mot ne change plus" : `Encore ${number(count)} mots possibles`),
  },

  rounds: {
    round: (round) => `Tour ${round}`,
    letterStep: "Tente une lettre",
    wordStep: "Devine ou passe",
    nameWord: "Propose le mot, ou passe.",
    letter: (key, count) =>
      count === 0 ? `La lettre ${key} n’est pas dans le mot.` : `La lettre ${key} apparaît ${count} fois.`,
    repeat: (key) => `Tu as déjà proposé ${key}. Essaie une autre lettre.`,
    pass: "Tu as choisi de passer.",
    wrongWord: "Ce n’est pas le bon mot.",
    carryOn: "Propose une autre lettre, puis réessaie.",
    rightWord: (word) => `Bravo ! ${word} est le bon mot.`,
    score: (count) =>
      plural(count, {
        one: "Tu as trouvé la réponse en # essai !",
        other: "Tu as trouvé la réponse en # essais !",
      }),
  },

  noGame: {
    alreadyPlayed: "Tu as déjà joué ce mot.",
    earlierWin: "Tu l’as trouvé.",
    earlierLoss: "Cette fois-là, il t’a échappé.",
    noDictionary: "Erreur : pas de dictionnaire.",
    noWordToGuess: "Aucun mot à deviner",
    notSetUp: "Ce serveur n’est pas encore configuré.",
    wrongDate: "La date de cet appareil semble fausse.",
    lessonDone: "Tu as fini cette leçon.",
    badLink: "Ce lien n’ouvre aucune partie.",
    noWords: "Impossible d’ouvrir ces mots.",
  },

  unknownProblem: "Ça n’a pas marché.",
  problems: {
    offline: "Pas de connexion.",
    bad_answer: "Le site ne répond pas correctement.",
    quota_spent: () =>
      `Ce site a sans doute atteint sa limite du jour. Il devrait fonctionner de nouveau à ${clock()}.`,
    internal_error: "Le serveur a eu un problème.",
    game_over: "Cette partie est finie.",
    letter_due: "Choisis d’abord une lettre.",
    word_due: "Propose le mot, ou passe.",
    empty_letter: "Tape une lettre à proposer.",
    empty_word: "Tape le mot à proposer.",
    several_letters: "Propose une seule lettre à la fois.",
    word_too_long: ({ most }) => `Aucun mot n’a plus de ${most} caractères.`,
    not_a_letter: ({ guess }) => `« ${guess} » n’est pas une lettre.`,
    not_in_alphabet: ({ guess }) => `« ${guess} » ne fait pas partie des lettres de ce jeu.`,
    no_clue: "Ce mot n’a pas d’indice.",
    no_letter_hints: "Dans ce jeu, tu ne peux pas demander de lettre.",
    last_letter: "À toi de trouver la dernière lettre.",
    last_miss: "Une lettre te coûterait ta dernière erreur.",
    no_secret:
      "Il n’a pas encore de clé secrète. La personne qui gère le site peut en définir une avec cette commande :",
    short_secret:
      "Sa clé secrète est trop courte. La personne qui gère le site peut en définir une plus longue avec cette commande :",
    invalid_field: ({ field }) => `L’option « ${field === "maxMisses" ? "misses" : field} » du lien n’est pas valide.`,
    conflicting_fields: "Les réglages du lien ne vont pas ensemble.",
    invalid_token: "Le lien est abîmé ou incomplet, ou bien il vient d’un autre serveur.",
    expired_token: "Il date de plus d’un an.",
    future_date: ({ date }) => `Le ${dayAndMonth(date)} n’a encore commencé nulle part.`,
    no_entries: "Il n’y a aucun de tes mots dans ce navigateur.",
    all_finished: "Il ne reste plus de mots dans la liste.",
    list_not_found: "Cette liste est introuvable. Elle a peut-être été supprimée, ou le lien est incomplet.",
    list_damaged: "Cette liste est abîmée.",
    list_too_new: "Cette liste demande une version plus récente de Hangword.",
    plain_list_too_large: "Cette liste est trop grande pour la façon dont elle a été enregistrée.",
    plain_list_unreadable: "Cette liste est illisible.",
    read_failed: "Le serveur ne peut pas charger la liste pour l’instant.",
    nothing_to_reverse: "Cette liste n’a pas d’indices à faire deviner.",
  },
  giveUp: "Abandonner",
  forTeachers: "Profs",
  daily: "Du jour",
  join: "Entrer",
  menu: "Menu",
  meanwhile: "Jouer à un autre jeu en attendant",
  typeLetter: "Tape une lettre",
  randomWord: "Jouer un mot au hasard",
  challengeClue: "Il y a un indice : montre-le",
  back: "Revenir à mon jeu",
};

export const explorer: Catalogue["explorer"] = {
  playWithClass: "Jouer avec la classe",

  languages: {
    note: "Ce choix change les boutons et les messages. Les mots à deviner restent dans leur langue.",
    credit: "Les traductions ont été faites et relues par un modèle d’IA.",
  },

  keyboard: {
    letters: "Lettres",
    letterForms: { capital: "Majuscules", small: "Minuscules" },
    keys: "Touches",
    keyOrders: { usual: "Clavier", alphabetical: "De A à Z" },
  },

  chooser: {
    play: "Jouer",
    game: "Jeu",
    about: {
      hangman: "Trouve le mot avant de faire trop d’erreurs.",
      "guess-the-word": "Choisis une lettre, puis propose le mot ou passe.",
      evil: "L’ordinateur triche : le mot change pour t’échapper, mais il correspond toujours à la grille.",
      spell: "Lis l’indice ou écoute, puis écris le mot en entier.",
      scramble: "Remets les lettres du mot dans l’ordre.",
    },
    lessonNote: "Ta progression est gardée séparément pour chaque jeu.",
    difficulty: "Difficulté",
    difficulties: { any: "Au hasard", easy: "Facile", medium: "Moyen", hard: "Difficile" },
    words: "Mots",
    picture: "Image",
    pictures: { gallows: "Potence", balloons: "Ballons" },
    learn: "Apprendre ces mots, pas à pas",
  },

  help: {
    hangman:
      "Touche ou tape une lettre. Si elle est bonne, elle apparaît partout où elle se trouve. Une mauvaise lettre ou un mauvais mot, c’est une erreur. À sept erreurs, tu as perdu. Répéter un essai ne coûte rien, voir l’indice non plus.",
    "guess-the-word":
      "Choisis une lettre, puis propose le mot ou passe. Tu ne peux pas perdre : trouve-le avec le moins d’essais possible.",
    evil: "Le Pendu contre un tricheur. Il change de mot pour t’échapper, mais ne revient jamais sur ce qu’il a montré.",
    daily:
      "Le même mot anglais pour tout le monde. Il change quand il est minuit chez toi. Son indice est disponible après quatre erreurs. Trouve le mot chaque jour pour faire une série.",
    reviewTitle: "Objectif et talent",
    review:
      "Après un Pendu, une analyse compare chacune de tes lettres à la plus sûre. L’objectif, c’est le nombre d’erreurs qu’on aurait faites avec les lettres les plus sûres.",
    chooserNote: "Touche le nom de la liste, au-dessus de l’image, pour changer les mots, la difficulté ou l’image.",
    spell:
      "Écris le mot en entier. Si tu te trompes, tes erreurs sont signalées et tu réessaies. Les accents comptent.",
    scramble: "Touche, tape ou fais glisser les lettres pour les remettre dans l’ordre. Tu as deux essais.",
  },

  result: {
    share: "Partager le résultat",
    send: "Envoyer ton résultat",
    challengeTitle: "Défi Hangword",
    inGuesses: (isWon, count) => `${isWon ? "Trouvé" : "Pas trouvé"}, essais : ${count}`,
    streak: (count) => plural(count, { one: "# jour de suite", other: "# jours de suite" }),
  },

  notFound: { title: "Cette page n’existe pas", about: "Le lien est peut-être incomplet.", play: "Jouer à Hangword" },

  lesson: {
    score: (solved, played) =>
      plural(solved, { one: `# mot trouvé sur ${played}`, other: `# mots trouvés sur ${played}` }),
    titledScore: (title, score) => `${title} : ${score}`,
    solved: "Trouvé",
    missed: "Manqué",
    practise: "Revoir les mots manqués",
    practice: "Entraînement",
    startAgainTitle: "Recommencer ?",
    startAgainWarning: "La leçon repart du premier mot, pour la personne suivante. Les résultats sont effacés.",
    keepGoing: "Continuer",
  },

  daily: {
    done: "Terminé ! Un nouveau mot arrive à minuit.",
    playTodays: "Jouer le mot d’aujourd’hui",
    finishYesterdays: "Finir le mot d’hier",
    clueIsOpen: "L’indice est disponible : montre-le",
    late: (date, isOtherYear) =>
      `Un jour passé${isOtherYear ? `, en ${formatDate(date, { year: "numeric" })}` : ""} : il ne compte pas pour ta série.`,
    notYet: (date) => `Le mot du ${dayAndMonth(date)} n’est pas encore sorti.`,
    notADate: "Ce n’est pas une date.",
  },

  calendar: {
    title: "Calendrier",
    earlier: "Mois précédent",
    later: "Mois suivant",
    month: (date) => formatDate(date, { month: "long", year: "numeric" }),
    weekday: (date) => formatDate(date, { weekday: "short" }),
    day: (date) => formatDate(date, { day: "numeric" }),
    results: {
      won: (date, isLate) => `${dayAndMonth(date)} : ${isLate ? "gagné en retard" : "gagné"}`,
      lost: (date, isLate) => `${dayAndMonth(date)} : ${isLate ? "perdu en retard" : "perdu"}`,
      unplayed: (date) => `${dayAndMonth(date)} : pas joué`,
    },
    note: "Touche un jour pour jouer son mot. Un jour joué en retard est seulement entouré, et ne compte pas pour ta série.",
  },

  statistics: {
    allGames: "Toutes les parties",
    allGamesCount: "Toutes les parties que tu as finies, sauf dans une classe ou en équipes.",
    run: "Série de victoires",
    bestRun: "Record de victoires",
    dailyCounts: "Les jours de suite où tu as trouvé le mot. Un jour joué en retard ne compte pas.",
    chartCounts: "Seulement le Pendu et le Tricheur.",
    skill: {
      title: "Talent",
      none: "Finis une partie de Pendu, et son analyse affichera ton talent ici.",
      recent: (skill, count) =>
        count === 1 ? `${skill} à ta dernière partie.` : `${skill} en moyenne sur tes ${count} dernières parties.`,
      before: (skill, count) =>
        plural(count, {
          one: `C’était ${skill} à la partie d’avant.`,
          other: `C’était ${skill} sur les # parties d’avant.`,
        }),
      chart: (skills) => `Talent à chaque partie, en commençant par la plus ancienne : ${skills.join(", ")}`,
      day: (time) => withOrdinal(formatDate(time, { day: "numeric", month: "short", timeZone: undefined })),
      counts: (count) =>
        `Le Pendu avec analyse, sauf si tu as abandonné : ${games(count)} pour l’instant. Chaque point est une partie, et la ligne est ta moyenne sur dix parties.`,
    },
    played: "Total des parties",
    won: "Réussite",
    percent: (hundredths) => number(hundredths / 100, { style: "percent" }),
    streak: "Série de jours",
    bestStreak: "Record de jours",
    chart: "Victoires par nombre d’erreurs",
    missesOrMore: (count) => `${count}+`,
    bar: (misses, wins) => `Erreurs : ${misses}. Victoires : ${wins}.`,
    kept: "Tes statistiques sont gardées dans ce navigateur. Pour changer de téléphone, exporte-les, puis importe-les.",
    notKept:
      "Ce navigateur ne peut pas enregistrer tes statistiques pour l’instant. Exporte-les avant de fermer la page.",
    export: "Exporter",
    import: "Importer",
    imported: (count) => `C’est importé. Parties ajoutées : ${count}.`,
    importNotKept:
      "Ce navigateur ne peut rien enregistrer pour l’instant : ces parties disparaîtront quand tu fermeras la page. Garde le fichier.",
    faulty: (count) =>
      plural(count, {
        one: "# partie était illisible et a été ignorée.",
        other: "# parties étaient illisibles et ont été ignorées.",
      }),
    not_statistics: "Ce n’est pas un fichier de statistiques Hangword. Rien n’a été changé.",
    too_new: "Ce fichier vient d’une version plus récente de Hangword. Rien n’a été changé.",
  },

  review: {
    howYouDid: "Ton résultat",
    run: "Série de victoires",
    runEnded: "Dernière série de victoires",
    played: "Total des parties",
    dailyStreak: "Série de jours",
    parMisses: "Objectif (erreurs)",
    skill: "Talent",
    open: "Voir l’analyse",
    challengeBack: "Renvoyer un défi",
    notLoaded: "Le dictionnaire de l’analyse ne s’est pas chargé.",
    none: {
      mode: "Seul le Pendu a une analyse.",
      language: "Il n’y a pas d’analyse dans cette langue.",
      phrase: "Pour une analyse, il faut un seul mot, fait uniquement de lettres.",
      length: "Ce mot est trop long ou trop court pour une analyse.",
      word: "Ce mot n’est pas dans notre dictionnaire, il n’y a donc pas d’analyse.",
    },
    verdicts: {
      under: (count) => `Objectif battu, avec ${missCount(count)} de moins !`,
      level: "Objectif atteint, pile poil !",
      over: (count) => `${missCount(count)} de plus que l’objectif.`,
      lost: (par) =>
        `Avec les lettres les plus sûres, tu aurais gagné ${par === 0 ? "sans erreur" : `en faisant ${missCount(par)}`}.`,
      lostToo: "Un mot difficile : même les meilleurs choix n’auraient pas suffi.",
    },
    betterBet: (safest, played) => `Le ${safest} était un meilleur choix que le ${played}.`,
    clueUsed: (count) => (count === 0 ? "Indice avant toute erreur." : `Indice après ${missCount(count)}.`),
    evil: {
      dodged: "Pour t’échapper, l’ordinateur a laissé tomber ces mots :",
      neverDodged: "L’ordinateur n’a jamais eu besoin de changer de mot.",
      slip: (word, guess) => `${word}, où ${guess} aurait été juste`,
    },

    title: (word) => `Analyse : ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Objectif jusqu’à ton dernier essai",
      risk: "Lettres plus risquées",
      goodLuck: "Chance",
      badLuck: "Malchance",
      wordsAndHints: "Mots faux et aides",
      total: "Tes erreurs",
    },
    hadClue: "Tu as vu l’indice : une partie de cette chance est donc peut-être du talent.",
    meanings: {
      title: "Talent, chance, objectif : c’est quoi ?",
      safest: "La lettre la plus sûre est celle qu’on trouve dans le plus grand nombre de mots encore possibles.",
      skill:
        "Le talent dit si tes lettres étaient proches des plus sûres. En jouant toujours la plus sûre, tu obtiens 100.",
      luck: "La chance explique le reste de l’écart entre tes erreurs et l’objectif.",
      par: "L’objectif, c’est le nombre d’erreurs qu’on aurait faites sur ce mot avec les lettres les plus sûres.",
    },
    turningPoint: "Le moment décisif",
    story: "Essai par essai",
    letter: (key, isHit) => `${key}, ${isHit ? "trouvé" : "erreur"}.`,
    boardBefore: (board) => `La grille juste avant : ${board}`,
    moves: {
      "right-word": (word) => `Tu as trouvé ${word}.`,
      "wrong-word": (word) => `Tu as essayé ${word}.`,
      "letter-hint": (key) => `Une aide t’a donné le ${key}.`,
      clue: () => "Tu as vu l’indice.",
    },
    grades: { tossUp: "Pur hasard", safest: "Le plus sûr", good: "Bien", risky: "Risqué", wild: "Très risqué" },
    surprises: { lucky: "Quelle chance !", unlucky: "Pas de chance" },
    fitted: (count, examples) =>
      `${plural(count, { one: "# mot était possible", other: "# mots étaient possibles" })}${examples.length > 0 ? `, comme ${examples.join(" et ")}` : ""}.`,
    inNone: (key) => `Le ${key} n’était dans aucun de ces mots.`,
    inSome: (key, count, isAll) => `Le ${key} était dans ${isAll ? "tous ces mots" : `${number(count)} de ces mots`}.`,
    safestWas: (key, count, isAll) =>
      `Le ${key} était plus sûr : il était dans ${isAll ? "tous ces mots" : `${number(count)} de ces mots`}.`,
    oneWordLeft: "Ensuite, il ne restait qu’un mot.",
    missesAfter: (count) => `Tu as quand même fait ${missCount(count)} de plus.`,
    safestWay: "Les lettres les plus sûres, qui donnent l’objectif",
    aboutDictionary: "Les mots sont comptés dans un dictionnaire de mots courants, pas dans la liste de ce jeu.",
    credits: "Sources",
  },
  hints: {
    evilNote: "Après une aide, le mot ne change plus.",
    showClue: "Montrer l’indice",
    clueIsFree: "Gratuit",
    clueOpensAt: (count) => `Disponible après ${missCount(count)}`,
    clueIsShown: "Il est déjà affiché",
    noClue: "Ce mot n’en a pas",
    showLetter: "Montrer une lettre",
    letterCost: "Coûte une erreur",
    lastMiss: "Ce serait ta dernière erreur",
    lastLetter: "À toi de trouver la dernière",
    onItsWay: "Ça arrive",
  },
  giveUp: {
    title: "Abandonner ?",
    warning: "Tu verras le mot, et la partie comptera comme perdue.",
    dailyWarning: "Ta série de jours s’arrêtera là.",
    keepPlaying: "Continuer à jouer",
    confirm: "Montrer le mot",
  },
  voice: { hearClue: "Écouter l’indice", hearWord: "Écouter le mot", failed: "Cet appareil n’a pas pu le prononcer." },
  copy: "Copier",
  copied: "Copié",
  copyThis: "À copier",
  textToCopy: "Texte à copier",
  menu: {
    statistics: "Statistiques",
    howToPlay: "Comment jouer",
  },
};

export const pupil: Catalogue["pupil"] = {
  codeLabel: "Tape le code donné par ton enseignant",
  join: "Entrer",
  notACode: "Ce n’est pas le bon code. Vérifie chaque lettre, puis réessaie.",
  goBackTo: "Retourner à",
  otherCode: "Taper un autre code",
  forTeachers: "Vous enseignez ?",

  whoIsPlaying: "Qui joue ?",
  nameLabel: "Ton nom",
  newNameLabel: "Première fois ici ? Tape ton nom",
  play: "Jouer",
  or: "ou",
  suggestedName: (pick) => `${pick(animals.split(" "))} ${pick(traits.split(" "))}`,
  playAs: (name) => `Jouer avec le nom ${name}`,
  otherName: "Un autre nom",
  changePupil: "Ce n’est pas toi ?",
  you: (name) => `Tu es ${name}.`,
  notSent: (count) =>
    plural(count, {
      one: "Ton enseignant n’a pas reçu ton dernier essai. Cet essai est gardé ici, au cas où tu pourrais continuer.",
      other: "Ton enseignant n’a pas reçu tes # derniers essais. Ils sont gardés ici, au cas où tu pourrais continuer.",
    }),
  cannotSave:
    "Ce navigateur ne peut rien enregistrer. Garde cette page ouverte, sinon ton enseignant devra te faire entrer à nouveau.",
  damagedLink: "Ce lien ne marche plus. Demandes-en un autre à ton enseignant.",

  privacy: {
    title: "Ce qui est enregistré",
    what: "Une classe enregistre le nom et le code secret de chaque élève, son résultat pour chaque mot, ses dernières fautes d’orthographe, ses réponses aux tests et ses jours de travail. Un nom inventé marche tout aussi bien.",
    whatNot: "Il n’y a ni compte, ni adresse e-mail, ni cookie, ni suivi, et aucune adresse réseau n’est enregistrée.",
    who: "L’enseignant voit les noms et les résultats. La classe voit les noms et la progression sur le projecteur. Les appareils des autres élèves ne reçoivent rien de tout cela.",
    where:
      "Ces données sont gardées chez Cloudflare, dans le compte de la personne qui gère ce site. Le navigateur de chaque élève ne garde que son nom, son code secret et ses résultats.",
    howLong: (days, classDays) =>
      `Elles sont effacées au plus tard ${days} jours après la création de la classe ou, si elle a une liste d’élèves ou d’autres exercices, ${classDays} jours après le dernier de ces ajouts. L’enseignant peut effacer un élève ou la classe à tout moment. Cloudflare peut encore récupérer les données effacées pendant 30 jours.`,
  },

  problems: {
    room_not_found:
      "Cette classe est introuvable. Vérifie le code. Elle a peut-être été supprimée par l’enseignant, ou elle a expiré.",
    room_locked: "Cette classe n’accepte pas de nouveaux élèves. Utilise ton code secret, ou demande à ton enseignant.",
    room_closed: "Ton enseignant a fermé l’accès.",
    room_full: ({ most }) => `Cette classe est complète. Elle a ${most} places.`,
    name_taken:
      "Quelqu’un a déjà ce nom. Si c’est toi, utilise ton code secret ou demande à ton enseignant. Sinon, ajoute une lettre à ton nom.",
    empty_name: "Tape d’abord un nom.",
    name_too_long: ({ most }) => `Un nom ne peut pas avoir plus de ${most} lettres.`,
    no_player_key: "Ce lien est incomplet. Demandes-en un autre à ton enseignant.",
    unfit_player_key: "Ce lien est incomplet. Demandes-en un autre à ton enseignant.",
    wrong_player_key: "Cet appareil ne te reconnaît plus. Utilise ton code secret, ou demande à ton enseignant.",
    player_removed: "Ton enseignant a retiré ton nom de cette classe. Si c’est une erreur, demande-lui de le remettre.",
    word_in_play: "Finis d’abord ce mot.",
    no_next_word: "C’était le dernier mot.",
    no_rooms: "Ce site n’a pas de classes.",
    room_too_new: "Il faut une version plus récente de Hangword.",
    rooms_unavailable: "La classe ne répond pas pour l’instant. Ce qui a été joué est enregistré.",
    task_closed: "Ton enseignant a fermé cet exercice.",
    task_not_found: "Cet exercice a été supprimé.",
    wrong_pass: "Ce n’est pas un code secret de cette classe. Vérifie chaque lettre.",
    too_many_passes: "Beaucoup de mauvais codes secrets viennent d’être essayés. Il faut patienter un peu.",
  },

  teams: {
    fullScreen: "Plein écran",
    leaveFullScreen: "Quitter le plein écran",
    usualNames: ["Renards", "Baleines", "Grenouilles", "Abeilles"],
    wrongCount: "Une partie se joue à 2, 3 ou 4 équipes.",
    count: (count) => `${count} équipes`,
    scores: "Scores",
    points: (count) => plural(count, { one: "# point", other: "# points" }),
    gain: (points) => `+${points}`,
    yourTurn: "À vous",
    gotIt: "Trouvé !",
    unfinished: "Une partie avec ces mots n’est pas terminée.",
    turnOf: (team) => `${team}, à vous de jouer.`,
    scored: (team, points) => `${team} : ${points}.`,
    undo: "Annuler le coup",
    rename: "Renommer les équipes",
    teamName: (position) => `Équipe ${position}`,
    done: "Terminé",
    end: "Terminer la partie",
    winner: (team) => `Équipe gagnante : ${team} !`,
    tie: "Égalité !",
    goOn: "Retour à la partie",
    newGame: "Nouvelle partie",
    leave: "Quitter",
  },
  passLabel: "Tape le code secret écrit sur ta carte",
  havePass: "J’ai un code secret",
  tasks: {
    title: "Mes exercices",
    toDo: "À faire",
    allDone: "Tu as tout fini !",
    done: "Terminé",
    earlier: "Voir les exercices précédents",
    start: "Commencer",
    goOn: "Continuer",
    handedIn: "Pas encore corrigé",
    right: (count, size) => `Mots justes : ${count} sur ${size}`,
    atHome: "Continuer à la maison",
    howAtHome: (address, code, pass) => `Va sur ${address}. Tape le code ${code}, puis ton code secret, ${pass}.`,
    activities: {
      learn: "Apprendre les mots",
      hangman: "Pendu",
      spell: "Écris le mot",
      scramble: "Anagramme",
      test: "Test",
    },
  },
  test: {
    about: {
      teacher: "Écoute ton enseignant, et écris chaque mot dans sa case.",
      clue: "Écris le mot qui correspond à chaque indice.",
      hear: "Touche un haut-parleur, et écris le mot que tu entends.",
    },
    noVoice: "Cet appareil ne peut pas prononcer les mots. Demande à ton enseignant de les lire.",
    box: (number) => `Mot ${number}`,
    hear: (number) => `Écouter le mot ${number}`,
    keys: "Clavier à l’écran",
    saving: "Enregistrement…",
    saved: "Tes réponses sont enregistrées. Tu peux les changer tant que ton enseignant n’a pas fermé le test.",
    seeMarks: "Voir si c’est corrigé",
    tooLate: "Le test a été fermé avant l’arrivée de tes derniers changements. Dis-le à ton enseignant.",
    handIn: "Rendre ma copie",
    notYet: "Pas encore",
    handInWarning: (count, size) =>
      `Mots écrits : ${number(count)} sur ${number(size)}. Une fois ta copie rendue, tu ne pourras plus les changer.`,
    otherDevice: "Cet appareil ne peut pas prononcer les mots. Fais le test sur un autre appareil.",
    readOut: "Ton enseignant va dire ce mot.",
  },
  joinClass: "Entrer en classe",
};

export const teacher: Catalogue["teacher"] = {
  heading: "Vos propres mots",
  listTab: "Une liste",
  challengeTab: "Un défi en un mot",
  words,
  play: "Jouer",
  edit: "Modifier",
  myLists: "Mes listes",
  browserTooOld:
    "Ce navigateur est trop ancien pour créer ou modifier une liste. Utilisez Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 ou une version plus récente. Vous pouvez quand même jouer ici, envoyer un défi et donner à une classe une liste déjà prête.",

  staff: {
    title: "Mot de passe des enseignants",
    about:
      "Sur ce site, seuls les enseignants peuvent créer des listes et des classes. Demandez le mot de passe à la personne qui le gère. Ce navigateur le retiendra.",
    label: "Mot de passe",
    show: "Afficher le mot de passe",
    tooManyTries: "Il y a eu trop d’essais depuis votre réseau. Réessayez dans une minute.",
    goOn: "Continuer",
  },

  challenge: {
    about: "Le mot est caché dans le lien, qui fonctionne pendant un an. Rien n’est enregistré.",
    word: "Mot ou expression",
    clue: "Indice (facultatif)",
    showClue: "Montrer l’indice dès le début",
    make: "Créer le lien",
    link: "Lien à envoyer",
  },

  language: {
    label: "Langue",
    choose: "Choisir…",
    detected: (name) => `${name} (langue détectée)`,
    other: "Autre",
    questions: {
      language: "Dans quelle langue sont les mots ?",
      clueLanguage: "Dans quelle langue sont les indices ?",
    },
    another: "Une autre langue",
    ofClues: "Langue des indices",
  },

  input: {
    label: "Saisissez ou collez vos mots, avec des indices si vous le souhaitez",
    example: "loutre: elle nage sur le dos\nhéron: un grand oiseau qui pêche\npoule d’eau",
    moreLabel: "Ajouter des mots",
    moreExample: "héron: un grand oiseau qui pêche",
    chooseFile: "Choisir un fichier",
    dropFile: "ou en déposer un ici : Word, Excel, LibreOffice, CSV, texte, etc.",
    fileTooLarge: (name) => `${name} est trop volumineux pour une liste de mots.`,
    fileNotOpened: (name) => `Impossible d’ouvrir ${name}.`,
    fileMissing: (name: string) => `Ce navigateur n’a plus ${name}. Choisissez-le à nouveau.`,
    pastedText: "Texte collé",
    typedText: "Votre texte",
  },

  doubts,

  options: {
    summary: "Lecture incorrecte ?",
    automatic: "Automatique",
    reset: "Annuler mes choix",
    split: "Disposition",
    layouts,
    separator: "Entre le mot et l’indice",
    separators: {
      tab: "Une tabulation",
      comma: "Une virgule",
      semicolon: "Un point-virgule",
      colon: "Un deux-points",
      dash: "Un tiret",
      hyphen: "Le premier trait d’union",
      equals: "Un signe égal",
      space: "Le premier espace",
    },
    firstRow: "La première ligne contient",
    firstRows: {
      words: "Des mots",
      names: "Les noms des colonnes",
      title: "Le nom de la liste",
      titleAndNames: "Le nom de la liste, puis ceux des colonnes",
    },
    encoding: "Encodage",
    encodings: {
      "UTF-8": "Unicode (UTF-8)",
      "UTF-16LE": "Unicode (UTF-16)",
      "Windows-1252": "Europe occidentale",
      "Windows-1250": "Europe centrale",
      "Windows-1251": "Cyrillique",
      "Windows-1253": "Grec",
      "Windows-1254": "Turc",
      "Windows-1255": "Hébreu",
      "Windows-1256": "Arabe",
      "Windows-1257": "Balte",
      "Windows-874": "Thaï",
      Macintosh: "Europe occidentale (ancien Mac)",
      Shift_JIS: "Japonais",
      "EUC-KR": "Coréen",
      GBK: "Chinois (simplifié)",
      Big5: "Chinois (traditionnel)",
    },
  },

  editor: {
    title: "Titre",
    defaultTitle: (date) => `Mots du ${dayAndMonth(date)}`,
    found: (count) => plural(count, { one: "# mot trouvé", other: "# mots trouvés" }),
    nothingYet: "Vos mots et vos indices s’afficheront ici, pour que vous puissiez les vérifier et les corriger.",
    reading: "Lecture…",
    seeQuestion: "Une question se pose sur ces mots",
    column: (column) => `Colonne ${column}`,
    roles: { word: "Mot", clue: "Indice", emoji: "Émoji", none: "Ignorer" },
    swap: "Inverser mots et indices",
    holdsWord: (blanked: string) => `Cet indice contient son mot : les élèves verront ${quote(blanked)}.`,
    useSuggestion: (clue: string) => `Accepter ${quote(clue)}`,
    useSuggestions: "Accepter toutes les propositions",
    suggested: (count: number, lacking: number) => `Mots sans indice : ${lacking}. Propositions : ${count}.`,
    suggest: "Proposer des indices",
    allSheets: "Toutes les feuilles",
    whichSheet: (count: number) => `Ce fichier a ${count} feuilles. Laquelle ?`,
    replace: "Remplacer mes mots",
    addAfter: "Ajouter à mes mots",
    add: "Ajouter ces mots",
    repeat: "Ce mot est déjà dans la liste. Il compte une fois, avec les deux indices.",
    skipped: (line, text, fault) => `Ligne ${line} ignorée, ${quote(text)} : ${faults[fault]}.`,
    moreSkipped: (count) => plural(count, { one: "Et # autre.", other: "Et # autres." }),
    word: (row) => `Mot ${row}`,
    clue: (row) => `Indice ${row}`,
    noClue: "Pas d’indice",
    remove: (name) => `Retirer ${name}`,
    leftOut: (fault) => `Ignoré : ${faults[fault]}.`,
    showMore: (count) => plural(count, { one: "Afficher le dernier mot", other: "Afficher la suite (encore # mots)" }),
    putBack: "Remettre les mots retirés",
    notSaved: (problem) => `${problem} Vos mots sont toujours là.`,
    playUnsaved: "Jouer sans enregistrer",
    download: "Télécharger ces mots",
    sharedClue: "Un autre mot a le même indice : les élèves ne sauront pas lequel est demandé.",
  },

  editing: {
    heading: "Modifier votre liste",
    save: "Enregistrer",
    undo: "Annuler mes modifications",
    undoTitle: "Annuler vos modifications ?",
    undoWarning: "La liste reviendra à sa dernière version enregistrée.",
    keepChanges: "Les garder",
    confirmUndo: "Les annuler",
    merged:
      "Une autre personne a enregistré cette liste entre-temps. Ses modifications et les vôtres sont réunies ici.",
    answerFirst: "La liste n’est pas encore enregistrée. Répondez aux questions en haut, puis enregistrez à nouveau.",
    goneWithDraft: "Cette liste a été supprimée. Vos mots sont toujours là et peuvent recevoir un nouveau lien.",
    shareAsNew: "Partager comme nouvelle liste",
    forget: "Retirer de mes listes",
    delete: "Supprimer cette liste",
    deleteTitle: "Supprimer cette liste ?",
    deleteWarning: "Son lien et son QR code ne fonctionneront plus. Cette action est irréversible.",
    keep: "La garder",
    confirmDelete: "Supprimer",
  },

  conflicts: {
    heading: "Une autre personne a aussi enregistré cette liste",
    about:
      "Ses modifications et les vôtres sont conservées. Quand elles portent sur la même chose, choisissez la version à garder.",
    whichEntry: (word) => `Cette personne et vous avez modifié ${quote(word)}. Quelle version garder ?`,
    whichTitle: "Cette personne et vous avez modifié le titre. Quelle version garder ?",
    mine: (version) => `La mienne : ${version}`,
    theirs: (version) => `La sienne : ${version}`,
    withClue: (word, clue) => `${word}, ${quote(clue)}`,
    removed: "mot retiré",
    keepBoth: "Garder les deux",
  },

  shared: {
    gone: "Cette liste n’est pas sur le serveur : son lien ne fonctionne donc pas. Elle a peut-être été supprimée sur un autre appareil.",
    editedSave: "Les élèves peuvent encore recevoir les anciens mots pendant deux minutes au plus.",
    mergedSave:
      "Une autre personne avait aussi modifié cette liste, et ses modifications sont conservées. Les élèves peuvent encore recevoir les anciens mots pendant deux minutes au plus.",
    untitled: "Une liste partagée",
    saved: (count) => `Liste enregistrée, avec ${words(count)}.`,
    playLink: "Lien pour jouer",
    showQr: "Afficher le QR code",
    editLink: "Lien de modification pour vos collègues",
    editLinkNote: "Toute personne qui a ce lien peut voir et modifier les mots. Ne le donnez pas aux élèves.",
    embedCode: "Code pour le site de votre école",
    embedNote:
      "Collez-le là où le site accepte du HTML ou un code d’intégration. Le jeu s’affiche alors dans cette page.",
    makeAnother: "Créer une autre liste",
    scan: "Scanner pour jouer",
    qrLabel: "QR code du lien ci-dessous",
    back: "Retour à mes listes",
    shareTo: (name) => `Partager sur ${name}`,
    scorm: "Télécharger un paquet SCORM",
    scormNote: "Déposez-le dans Moodle, Canvas ou Blackboard : le score de chaque élève ira dans le carnet de notes.",
    noLms:
      "Impossible de joindre le site de ton école depuis cette page. Tu peux t’entraîner, mais ton score ne sera pas enregistré.",
    scormTest: "Télécharger un test SCORM",
    lmsFull: "Le site de ton école n’a plus de place pour retenir où tu en es. Ton score est toujours enregistré.",
  },

  problems: {
    player_not_found: "Cet élève n’est pas dans la classe.",
    no_host_key: "Ce lien privé est incomplet. Copiez-le en entier.",
    wrong_host_key: "Ce lien privé est endommagé, ou correspond à une autre classe.",
    rooms_disabled: "Ce site ne crée pas de nouvelles classes. Vous pouvez quand même jouer en équipes.",
    too_many_rooms:
      "Trop de classes, d’exercices et de listes ont été créés depuis votre réseau. Réessayez dans une minute.",
    unplayable_entry: ({ fault }) => `Ce mot ne peut pas être joué : ${faults[fault]}.`,
    unreadable_file: ({ kind }) => unreadableFiles[kind],
    reader_failed: "La lecture a échoué. Vérifiez votre connexion, ou enregistrez le contenu en CSV.",
    damaged_link: "Ce lien privé est incomplet ou endommagé. Copiez-le en entier, puis rouvrez-le.",
    edit_conflict: "Cette liste est en cours de modification ailleurs. Réessayez dans un instant.",
    empty_file:
      "Il n’y a aucun mot ici. Le contenu est vide, ou se limite à des commentaires ou à des noms de colonnes.",
    all_skipped: ({ line, text, fault }) =>
      `Il n’y a aucun mot à deviner. À la ligne ${line}, ${quote(text)}, ${faults[fault]}.`,
    unknown_encoding: ({ encoding }) => `Ce navigateur ne connaît pas l’encodage « ${encoding} ».`,
    no_such_column: ({ column, columns }) =>
      plural(columns, {
        one: `Il n’y a pas de colonne ${column} : le fichier a # colonne.`,
        other: `Il n’y a pas de colonne ${column} : le fichier a # colonnes.`,
      }),
    title_too_long: ({ most }) => `Un titre ne peut pas dépasser ${most} caractères.`,
    workbook_too_large:
      "Ce fichier est trop volumineux pour être ouvert. Enregistrez ses mots en CSV ou en texte brut.",
    too_many_keys: ({ keys, mostKeys }) =>
      `Ces mots utilisent ${keys} lettres différentes, et un jeu en accepte ${mostKeys} au plus. Divisez la liste.`,
    body_too_large: "Ce contenu est trop long pour être partagé. Divisez-le.",
    list_too_large: ({ unit, most, actual }) =>
      unit === "entries"
        ? `Une liste partagée contient ${words(most)} au plus, et celle-ci compte ${words(actual)}. Divisez-la.`
        : "Ces mots et ces indices sont trop longs pour être partagés en une seule liste. Divisez-la.",
    no_staff_key: "Il faut le mot de passe des enseignants.",
    wrong_staff_key: "Ce n’est pas le mot de passe des enseignants.",
    sharing_disabled:
      "Ce serveur n’enregistre pas de listes. Vous pouvez quand même jouer avec vos mots sans enregistrer.",
    rate_limited: "Trop de listes ont été modifiées depuis votre réseau. Réessayez dans une minute.",
    no_owner: "Cette liste appartient au serveur et ne peut pas être modifiée.",
    no_owner_key: "Ce lien privé est incomplet. Copiez-le en entier.",
    wrong_owner_key: "Ce lien privé est endommagé, ou correspond à une autre liste.",
    write_failed: "L’enregistrement sur le serveur a échoué. Réessayez dans un instant.",
    name_twice: ({ name }) => `${quote(name)} apparaît deux fois. Ajoutez une initiale à l’un des deux noms.`,
    too_many_tasks: ({ most }) =>
      `Une classe contient ${most} exercices au plus. Supprimez d’abord un ancien exercice.`,
    only_task: "C’est le seul exercice de la classe. Donnez-en d’abord un autre, ou supprimez la classe.",
    home_not_found: "Ce lien privé est incomplet, ou n’a pas servi depuis plus d’un an.",
    home_changed: "Un autre appareil est en train d’enregistrer. Réessayez dans un instant.",
    no_homes: "Ce site n’a pas de liens privés.",
  },
  codeKeptUntil: (code, date, time) => `Code ${code}, classe conservée jusqu’au ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `Cette classe a expiré le ${dayAndMonth(date)}. Ses noms et ses résultats ont été effacés.`,
  ended: (date) => `Expirée le ${dayAndMonth(date)}`,
  keyNotKept: "Si vous rechargez la page, vous perdrez cette classe, car ce navigateur ne peut pas garder sa clé.",
  copyPrivateLink: "Copier le lien privé",
  results: "Résultats",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => plural(count, { one: "# élève", other: "# élèves" }),
  progress: (finished, size) => `${finished} sur ${size}`,
  forget: "Retirer de mes classes",
  noKey: "Ce navigateur n’a pas la clé de cette classe. Ouvrez votre lien privé ici.",
  outOfDate: (problem) => `${problem} L’affichage n’est peut-être plus à jour. Nouvelle tentative…`,

  setup: {
    roomAbout:
      "Les élèves travaillent sur leur propre appareil, en classe ou à la maison. Vous voyez qui a buté sur quoi.",
    ownerOnly:
      "Seule la personne à qui appartient cette liste peut la donner à une classe. Si c’est la vôtre, ouvrez d’abord votre lien privé dans ce navigateur.",
    teamsAbout:
      "Un seul écran pour toute la classe. Les équipes jouent à tour de rôle et marquent un point par lettre trouvée. Un mot entier rapporte un point par lettre cachée, et trois de plus.",
    clue: "L’indice",
    clues: { shown: "Affiché", asked: "Sur demande", never: "Jamais" },
    misses: "Erreurs permises",
    size: "Nombre de mots",
    sizeNote: (size, all) => `L’exercice reprend ${size} de ces ${words(all)}, par tirage au sort.`,
    setFor: (title) => `Donner à ${isolate(title)}`,
    setForNew: "Donner à une nouvelle classe",
    className: "Nom de la nouvelle classe",
    usualClassName: "Ma classe",
    activity: "Activité",
    more: "Autres réglages",
    capitals: "Les majuscules comptent",
    reverse: "Dans l’autre sens : montrer le mot et demander sa traduction",
    prompt: "Chaque mot est",
    prompts: {
      teacher: "Dicté par moi",
      clue: "À trouver d’après son indice",
      hear: "Prononcé par l’appareil",
      look: "Montré, puis caché",
    },
    about: {
      learn:
        "Des cartes, des jeux et de l’écriture, jusqu’à ce que chaque mot soit écrit sans faute deux jours différents.",
      hangman: "Chaque mot une fois, lettre par lettre.",
      spell: "Chaque mot est écrit une fois, avec un second essai après le repérage des erreurs.",
      scramble: "Chaque mot une fois, à partir de ses lettres mélangées.",
      test: "Une feuille de cases à remplir. Les élèves ne voient leur résultat que lorsque vous fermez le test.",
    },
  },

  wall: {
    address: "Va sur :",
    code: "Tape ce code :",
    qrLabel: "QR code pour entrer dans cette classe",
    statuses: { locked: "Verrouillée : pas de nouveaux élèves", closed: "Fermée : on ne joue plus" },
    waiting: "En attente du premier élève…",
    finished: (pupils, count) => `${pupils}, ${plural(count, { one: "# a terminé", other: "# ont terminé" })}`,
    unnamed: (position) => `Élève ${position}`,
    lock: "Verrouiller",
    unlock: "Laisser entrer",
    hideNames: "Masquer les noms",
    showNames: "Afficher les noms",
    resultsWithWords: "Résultats (mots visibles)",
  },

  report: {
    status: "Entrée dans la classe",
    statuses: { open: "Ouverte", locked: "Verrouillée", closed: "Fermée" },
    aboutStatus: {
      open: "Toute personne qui a le code peut entrer.",
      locked: "Vos élèves peuvent entrer avec leur code secret. Personne d’autre ne peut entrer.",
      closed: "Personne ne peut entrer ni jouer. Les résultats sont conservés.",
    },
    nobodyYet: "Personne n’est encore entré. Projetez le code, ou envoyez le lien à vos élèves.",
    unfinished: "Pas terminé",
    allFinished: "Tout le monde a terminé.",
    struggled: "Besoin d’aide",
    nobodyStruggled: "Personne pour l’instant.",
    hardWords: "À revoir",
    noHardWords: "Aucun mot pour l’instant.",
    lost: (lost, finished) => `manqué : ${lost} sur ${finished}`,
    meanMisses: (mean) => plural(mean, { one: "# erreur par mot", other: "# erreurs par mot" }),
    also: (names) => `Et aussi : ${names.map(isolate).join(", ")}`,
    practise: "Revoir les mots difficiles",
    practiceTitle: "Mots difficiles",

    table: "Tous les élèves et tous les mots, en commençant par le mot le plus difficile",
    pupil: "Élève",
    solved: "Trouvés",
    cells: {
      won: (misses, hints) => `Trouvé : ${missesAndHints(misses, hints)}`,
      lost: (misses, hints) => `Pas trouvé : ${missesAndHints(misses, hints)}`,
      playing: (misses, hints) => `En cours : ${missesAndHints(misses, hints)}`,
    },
    notBegun: "Pas commencé",
    legend: {
      won: "Trouvé (le nombre indique les erreurs)",
      narrowly: "De justesse",
      hint: "Avec une aide",
      lost: "Manqué",
      playing: "En cours",
      right: "Juste",
    },
    heldBack: (names) =>
      `${names.length === 1 ? "Nom non projeté, car peut-être grossier" : "Noms non projetés, car peut-être grossiers"} : ${names.map(quote).join(", ")}. Touchez un nom dans le tableau pour le modifier ou l’afficher.`,

    download: "Télécharger (Excel)",
    pupilLink: "Lien pour les élèves",
    privateLink: "Lien pour vos collègues",
    privateNote:
      "Toute personne qui a ce lien peut voir et modifier cette classe, avec ses noms et ses résultats. Ne le donnez pas aux élèves.",
    delete: "Supprimer cette classe",
    deleteWarning:
      "Ses noms et tous ses résultats seront effacés, et son code ne fonctionnera plus. Cette action est irréversible.",
    keep: "La garder",
    confirmDelete: "Supprimer",
    renameClass: "Renommer la classe",
    renameTask: "Renommer cet exercice",
    deleteTask: "Supprimer cet exercice",
    deleteTaskWarning: "Tout ce que vos élèves y ont fait sera effacé. Cette action est irréversible.",
    setTest: "Donner un test sur ces mots",
    readAloud: "Dicter les mots",
    closeTest: "Fermer le test et le corriger",
    closeTask: "Fermer l’exercice",
    reopen: "Rouvrir",
    typed: "Ce qui a été tapé",
    taskLine: (activity, size, date, isOpen) =>
      `${activity}, ${size}. Exercice donné le ${dayAndMonth(date)}. ${isOpen ? "Ouvert" : "Fermé"}.`,
    onPaper: "Imprimer ces mots",
    setClueTest: "Test avec les indices",
    retake: "Donner un rattrapage",
    retakeTitle: (title) => `${title} (rattrapage)`,
    reopenWarning:
      "Vos élèves ont peut-être vu le corrigé, et tous pourraient alors modifier leurs réponses. Pour un élève absent, donnez un rattrapage.",
    keepClosed: "Le laisser fermé",
    accept: "Compter juste",
    unaccept: "Compter faux",
  },

  sheet: {
    headings: ["Nom", "Retiré", "Terminés", "Trouvés", "Erreurs", "Aides"],
    yes: "oui",
    statuses: { won: "trouvé", lost: "pas trouvé", playing: "en cours" },
    cell: (status, misses, hints) => `${status}, erreurs : ${misses}${hints > 0 ? `, aides : ${hints}` : ""}`,
  },

  pupil: {
    nameTaken: "Un autre élève, présent ou retiré, porte déjà ce nom.",
    name: "Nom",
    rename: "Renommer",
    showName: "Afficher ce nom au projecteur",
    remove: "Retirer de la classe",
    wasRemoved: (name) => `${quote(name)} ne fait plus partie de la classe.`,
    undo: "Annuler",
    undoFor: (name) => `Annuler le retrait : ${name}`,
    report: "Bilan",
    card: "Carte et code secret",
    newPass: "Donner un nouveau code secret",
    newPassNote: "En cas de carte perdue. L’ancien code secret ne fonctionnera plus sur aucun appareil.",
    erase: "Effacer cet élève",
    eraseWarning: (name) =>
      `Le nom ${quote(name)} et tout le travail de cet élève seront effacés. Cette action est irréversible.`,
  },
  uses: {
    class: "Donner à une classe",
    link: "Partager un lien",
    projector: "Projecteur",
    print: "Imprimer",
  },
  activities: {
    learn: "Apprendre",
    hangman: "Pendu",
    spell: "Écris le mot",
    scramble: "Anagramme",
    test: "Test",
  },
  classTabs: {
    task: "Exercice",
    weeks: "Semaines",
    pupils: "Élèves",
  },
  home: {
    welcome: "Faites apprendre les mots de la semaine",
    steps: {
      paste: "Collez votre liste d’orthographe ou de vocabulaire, ou déposez un fichier.",
      learn: "Vos élèves l’apprennent sur n’importe quel appareil, à l’école et à la maison.",
      test: "Donnez un test le vendredi, et voyez qui a besoin d’aide pour quel mot.",
    },
    start: "Commencer avec les mots de la semaine",
    promise: "Gratuit, sans compte pour vous ni pour vos élèves.",
    myClasses: "Mes classes",
    newClass: "Créer une autre classe",
    newWords: "Nouveaux mots",
    showCode: "Afficher le code",
    allLists: (count) => `Afficher les ${count} listes`,
    makeList: "Créer une liste",
    readyMade: "Listes toutes prêtes",
  },
  link: {
    title: "Votre lien privé",
    urge: "Vos listes et vos classes ne s’ouvrent que dans ce navigateur, qui peut les oublier. Enregistrez votre lien privé pour les garder, et pour utiliser vos autres appareils.",
    about: "Votre lien privé ouvre toutes vos listes et toutes vos classes sur n’importe quel appareil.",
    show: "Afficher mon lien privé",
    advice:
      "Ajoutez-le à vos favoris ou envoyez-le-vous, et scannez-le avec votre téléphone. Il ouvre aussi ce que vous créerez plus tard. Toute personne qui l’a peut voir les noms et les résultats de vos élèves, et personne ne peut le récupérer pour vous.",
    qrLabel: "QR code de votre lien privé",
    saved: "Je l’ai enregistré",
    behind: (problem) => `Vos dernières modifications ne sont pas encore accessibles par votre lien privé. ${problem}`,
    strangers: (titles) =>
      `Ce navigateur contient déjà : ${titles}. Si c’est à vous, tout sera ajouté au reste. Si c’est à un ou une collègue, ouvrez plutôt votre lien dans une fenêtre de navigation privée.`,
    mine: "C’est à moi",
    notMine: "Ce n’est pas à moi",
  },
  leave: {
    title: "Quitter cet ordinateur",
    about:
      "Vos clés, vos mots non enregistrés et le mot de passe des enseignants seront retirés de ce navigateur. Vos listes et vos classes restent sur le serveur, et votre lien privé permet de les rouvrir.",
    noLink:
      "Vous n’avez pas enregistré votre lien privé. Sans lui, vous ne retrouverez plus vos listes ni vos classes.",
    confirm: "Quitter",
  },
  weeks: {
    low: (percent) => `Moins de ${percent} % ces derniers temps`,
    absent: "Participation irrégulière",
    table: "Tous les élèves et tous les exercices, en commençant par le plus récent",
    mean: "Moyenne",
    about:
      "Chaque nombre est un pourcentage, et des points de suspension signalent un exercice non terminé. Dans « Apprendre », un mot compte pour moitié une fois écrit sans faute, et en entier quand il l’est un deuxième jour.",
    finishedOn: (title) => `${title} : terminé le`,
  },
  pupilPage: {
    asOf: (title, date) => `${isolate(title)}, jusqu’au ${dayAndMonth(date)}`,
    finished: "Exercices terminés",
    learnt: "Mots appris",
    testMean: "Moyenne aux tests",
    unlearnt: "Mots pas encore appris",
    wrote: (spellings) => `A écrit : ${spellings}`,
    weeks: "Semaine par semaine",
  },
  register: {
    about: "Chaque élève a une carte, qui fonctionne sur n’importe quel appareil, même à la maison.",
    printCards: "Imprimer les cartes",
    label: "Collez les noms de vos élèves, un par ligne",
    note: "Les prénoms suffisent. Ensuite, seuls les élèves qui ont un code secret pourront entrer.",
    add: (count) => plural(count, { one: "Ajouter # élève", other: "Ajouter # élèves" }),
    tooLong: (name, most) => `${quote(name)} est trop long. Un nom ne peut pas dépasser ${most} lettres.`,
    qrLabel: (name) => `QR code pour ${name}`,
    code: "Code",
    pass: "Code secret",
    known: (names) => `Déjà dans la classe : ${names}. Pour un autre élève du même prénom, ajoutez une initiale.`,
  },
  reading: {
    notProjected: "Cet écran affiche les mots : ne le projetez pas.",
    written: (count, all) => `Écrit par ${plural(count, { one: "# élève", other: "# élèves" })} sur ${all}.`,
    waitingFor: (names) => `Pas encore : ${names}`,
    back: "Retour",
  },
  print: {
    sheet: "Fiche",
    sheets: {
      study: "Fiche de révision",
      test: "Test",
      scramble: "Anagrammes",
      wordsearch: "Mots mêlés",
      crossword: "Mots croisés",
    },
    about: {
      study: "Regarder, cacher, écrire, vérifier.",
      test: "Des lignes numérotées, avec ou sans les indices.",
      scramble: "Les lettres de chaque mot, à remettre dans l’ordre.",
      wordsearch: "Trois niveaux, sans aucun gros mot caché dans la grille.",
      crossword: "À partir de vos indices ou de vos images.",
    },
    tasks: {
      study: "Regarde chaque mot. Plie la feuille pour le cacher, écris-le, puis vérifie.",
      test: "Écris chaque mot sur sa ligne.",
      scramble: "Remets les lettres dans l’ordre, et écris le mot.",
      wordsearch: "Trouve chaque mot dans la grille, et entoure-le.",
      crossword: "Écris une lettre dans chaque case.",
    },
    directions: "Direction des mots",
    levels: {
      straight: "Horizontale et verticale",
      slanted: "Aussi en diagonale",
      backwards: "Aussi à l’envers",
    },
    copies: "Versions différentes",
    copy: (number) => `Version ${number}.`,
    withClues: "Afficher les indices",
    another: "Autre tirage",
    name: "Nom",
    answers: "Corrigé.",
    practise: "Scanne pour t’entraîner",
    across: "Horizontalement",
    down: "Verticalement",
    look: "Regarde",
    write: (number) => `Écris (${number})`,
    check: "Vérifie",
    someWords: (size, all) => `Cette fiche contient ${size} des ${words(all)}. « Autre tirage » en choisit d’autres.`,
    noClues: (count) =>
      plural(count, {
        one: "# mot n’a pas d’indice : ses lettres mélangées en tiennent lieu. Vous pouvez ajouter des indices à la liste.",
        other:
          "# mots n’ont pas d’indice : leurs lettres mélangées en tiennent lieu. Vous pouvez ajouter des indices à la liste.",
      }),
    unplaced: (names) => `Il n’y avait pas de place pour ${names}. Essayez « Autre tirage », ou une autre fiche.`,
    ownerOnly:
      "Seule la personne à qui appartient cette liste peut l’imprimer, car tous les mots y sont visibles. Si c’est la vôtre, ouvrez d’abord votre lien privé dans ce navigateur.",
    withAnswers: "Imprimer aussi le corrigé",
  },
  cannotSave:
    "Ce navigateur ne peut rien enregistrer pour l’instant. Les mots non enregistrés et les clés de tout ce que vous créez seront perdus à la fermeture de la page.",
};

export const learner: Catalogue["learner"] = {
  check: "Vérifier",
  next: "Suivant",
  showMe: "Montre-moi",
  slowly: "Lentement",
  capital: "Majuscule",
  notQuite: "Pas tout à fait.",
  right: "C’est ça !",
  rightAtOnce: "Juste du premier coup !",
  newWord: "Un nouveau mot. Regarde bien chaque lettre.",
  knowIt: "Je le connais",
  thisRound: "Ce tour",
  learnt: (count, size) => `${count} appris sur ${size}`,
  marks: {
    wrong: (letter) => `${letter} est faux`,
    extra: (letter) => `${letter} est en trop`,
    missing: (__letter) => "il manque une lettre",
  },
  growths: {
    met: "Commencé",
    spelt: "Réussi un premier jour",
    learnt: "Appris",
  },
  spell: {
    clue: "Écris le mot.",
    hear: "Écoute, puis écris le mot.",
    look: "Regarde bien. Le mot se cache dès que tu commences à écrire.",
    covered: "Le mot est caché",
    field: "Ta réponse",
    copyField: "Recopie le mot",
    copy: "Voici comment il s’écrit. Recopie-le une fois.",
    copyAgain: "Regarde encore, lettre par lettre.",
    thisIsHow: "Voilà comment il s’écrit.",
    cannotHear: "Je n’entends pas",
    also: (words) => `Correct aussi : ${isolate(words)}`,
    advice: {
      wrong: (count) => plural(count, { one: "Change la lettre soulignée.", other: "Change les lettres soulignées." }),
      extra: (count) => plural(count, { one: "Enlève la lettre barrée.", other: "Enlève les lettres barrées." }),
      missing: (count) => plural(count, { one: "Il manque une lettre.", other: "Il manque # lettres." }),
      several: "Regarde les erreurs signalées, puis réessaie.",
      missingSign: "Il manque quelque chose. Regarde les cases vides.",
    },
  },
  scramble: {
    start: "Remets les lettres dans l’ordre.",
    again: "Touche une lettre pour la reprendre.",
    otherWord: (word) => `${isolate(word)} est aussi dans la liste, mais ici, c’est un autre mot.`,
    tiles: (letters) => `Les lettres : ${letters}.`,
    takeBack: (letter) => `Reprendre le ${letter}`,
  },
  rest: {
    more: {
      title: "Ton jardin pousse",
      about: "Chaque mot est une plante. Écris-le sans faute deux jours différents, et il fleurit.",
    },
    doneToday: {
      title: "Fini pour aujourd’hui !",
      about: "Reviens demain. Un mot fleurit quand tu le réussis du premier coup, deux jours différents.",
    },
    allLearnt: {
      title: "Tu les as tous appris !",
      about: "Tu as réussi chaque mot du premier coup, deux jours différents.",
    },
    nextRound: "Tour suivant",
    tally: (buds, flowers, size) => `Bourgeons : ${number(buds)}. Fleurs : ${number(flowers)} sur ${number(size)}.`,
  },
  who: {
    title: "Qui apprend ?",
    first: "Pas encore de nom",
    someoneElse: "Quelqu’un d’autre ?",
    notYou: (name) => `Tu n’es pas ${isolate(name)} ?`,
    name: "Ton nom",
    add: "C’est ma première fois",
    nameFirst: "« Pas encore de nom », c’est moi",
  },
  title: "Apprendre les mots",
};
