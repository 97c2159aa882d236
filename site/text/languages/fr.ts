import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "bc04d846d620";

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
  needsReload: "That did not load. Reload the page to try again.",
  reload: "Recharger",

  modes: {
    hangman: "Pendu",
    "guess-the-word": "Devine le mot",
    evil: "Tricheur",
    spell: "Spell it",
    scramble: "Unscramble",
    learn: "Learn",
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
    skipped: (move) => `“${move}” did not go through. Try it again later.`,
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
    noWords: "These words can’t be opened.",
  },

  unknownProblem: "That did not work.",
  problems: {
    offline: "Pas de connexion.",
    bad_answer: "The site is not answering properly.",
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
    no_letter_hints: "This game has no letter hints.",
    last_letter: "À toi de trouver la dernière lettre.",
    last_miss: "Une lettre te coûterait ta dernière erreur.",
    no_secret:
      "Il n’a pas encore de clé secrète. La personne qui gère le site peut en définir une avec cette commande :",
    short_secret:
      "Sa clé secrète est trop courte. La personne qui gère le site peut en définir une plus longue avec cette commande :",
    invalid_field: ({ field }) => `Its “${field === "maxMisses" ? "misses" : field}” option is not valid.`,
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
    nothing_to_reverse: "This list has no clues to ask for.",
  },
  giveUp: "Abandonner",
  forTeachers: "For teachers",
  daily: "Daily",
  join: "Join",
  menu: "Menu",
  meanwhile: "Play another game meanwhile",
  typeLetter: "Type a letter",
  randomWord: "Play a random word",
  challengeClue: "There is a clue. Show it",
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
      spell: "Write the whole word from its clue or its sound.",
      scramble: "Put the word’s letters in order.",
    },
    lessonNote: "Your place is kept separately for each game.",
    difficulty: "Difficulté",
    difficulties: { any: "Au hasard", easy: "Facile", medium: "Moyen", hard: "Difficile" },
    words: "Mots",
    picture: "Image",
    pictures: { gallows: "Potence", balloons: "Ballons" },
    learn: "Learn these words, step by step",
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
    chooserNote: "Tap the list’s name above the picture to change the words, the difficulty or the picture.",
    spell: "Write the whole word. After a wrong try, your letters are marked and you try again. Accents count.",
    scramble: "Tap, type or drag the tiles into the right order. You have two tries.",
  },

  result: {
    share: "Partager le résultat",
    send: "Envoyer ton résultat",
    challengeTitle: "Défi Hangword",
    inGuesses: (isWon, count) => `${isWon ? "Trouvé" : "Pas trouvé"}, essais : ${count}`,
    streak: (count) => `${number(count)} days in a row`,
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
    note: "Tap a day to play its word. A day played late is shown in outline, and does not count for your streak.",
  },

  statistics: {
    allGames: "Toutes les parties",
    allGamesCount: "Every game that you finished, except in a class or in teams.",
    run: "Série de victoires",
    bestRun: "Record de victoires",
    dailyCounts: "Les jours de suite où tu as trouvé le mot. Un jour joué en retard ne compte pas.",
    chartCounts: "Hangman and Evil only.",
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
    faulty: (count) => `${number(count)} games could not be read, and were left out.`,
    not_statistics: "Ce n’est pas un fichier de statistiques Hangword. Rien n’a été changé.",
    too_new: "Ce fichier vient d’une version plus récente de Hangword. Rien n’a été changé.",
  },

  review: {
    howYouDid: "Ton résultat",
    run: "Série de victoires",
    runEnded: "Last win streak",
    played: "Total des parties",
    dailyStreak: "Série de jours",
    parMisses: "Par (misses)",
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
      lostToo: "A hard word: even the best guesses would have missed it.",
    },
    betterBet: (safest, played) => `Le ${safest} était un meilleur choix que le ${played}.`,
    clueUsed: (count) => (count === 0 ? "Indice avant toute erreur." : `Indice après ${missCount(count)}.`),
    evil: {
      dodged: "Pour t’échapper, l’ordinateur a laissé tomber ces mots :",
      neverDodged: "It never needed to change its word.",
      slip: (word, guess) => `${word}, où ${guess} aurait été juste`,
    },

    title: (word) => `Analyse : ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Par up to where you stopped",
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
  forTeachers: "Are you the teacher?",

  whoIsPlaying: "Qui joue ?",
  nameLabel: "Ton nom",
  newNameLabel: "Première fois ici ? Tape ton nom",
  play: "Jouer",
  or: "ou",
  suggestedName: (pick) => `${pick(animals.split(" "))} ${pick(traits.split(" "))}`,
  playAs: (name) => `Jouer avec le nom ${name}`,
  otherName: "Un autre nom",
  changePupil: "Not you?",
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
    what: "A class stores each pupil’s name and pass, how each word went, the latest wrong spellings, a test’s answers, and the days on which work was done. A made-up name works just as well.",
    whatNot: "Il n’y a ni compte, ni adresse e-mail, ni cookie, ni suivi, et aucune adresse réseau n’est enregistrée.",
    who: "L’enseignant voit les noms et les résultats. La classe voit les noms et la progression sur le projecteur. Les appareils des autres élèves ne reçoivent rien de tout cela.",
    where:
      "It is kept at Cloudflare, in the account of whoever runs this site. A pupil’s browser keeps only that pupil’s name, pass and results.",
    howLong: (days, classDays) =>
      `It is erased at most ${days} days after the class was started or, if it has a register or more tasks, ${classDays} days after the latest of those. The teacher can erase a pupil or the class at any time. Cloudflare can recover erased data for 30 days more.`,
  },

  problems: {
    room_not_found:
      "This class is not here. Check the code. Its teacher may have deleted it, or its time may have run out.",
    room_locked: "This class takes no new pupils. Use your pass, or ask your teacher.",
    room_closed: "Your teacher has closed this.",
    room_full: ({ most }) => `This class is full. It holds ${most} pupils.`,
    name_taken:
      "Someone has that name. If that is you, use your pass or ask your teacher. If not, add a letter to yours.",
    empty_name: "Tape d’abord un nom.",
    name_too_long: ({ most }) => `Un nom ne peut pas avoir plus de ${most} lettres.`,
    no_player_key: "Ce lien est incomplet. Demandes-en un autre à ton enseignant.",
    unfit_player_key: "Ce lien est incomplet. Demandes-en un autre à ton enseignant.",
    wrong_player_key: "This device does not know you any more. Use your pass, or ask your teacher.",
    player_removed: "Your teacher has taken you out of this class. If that was a mistake, ask to be put back.",
    word_in_play: "Finis d’abord ce mot.",
    no_next_word: "C’était le dernier mot.",
    no_rooms: "This site has no classes.",
    room_too_new: "This needs a newer Hangword.",
    rooms_unavailable: "The class is not answering just now. What was played is saved.",
    task_closed: "Your teacher has closed this.",
    task_not_found: "This task has been deleted.",
    wrong_pass: "That is not a pass for this class. Check each letter.",
    too_many_passes: "Many wrong passes were just tried, so this takes a moment.",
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
  passLabel: "Type your pass, from your card",
  havePass: "I have a pass",
  tasks: {
    title: "My tasks",
    toDo: "To do",
    allDone: "You are all done!",
    done: "Done",
    earlier: "Show earlier tasks",
    start: "Start",
    goOn: "Go on",
    handedIn: "Not marked yet",
    right: (count, size) => `${count} of ${size} right`,
    atHome: "Go on at home",
    howAtHome: (address, code, pass) => `Open ${address}. Type the code ${code}, and then your pass, ${pass}.`,
    activities: {
      learn: "Learn the words",
      hangman: "Hangman",
      spell: "Spell it",
      scramble: "Unscramble",
      test: "Test",
    },
  },
  test: {
    about: {
      teacher: "Listen to your teacher, and write each word in its box.",
      clue: "Write the word for each clue.",
      hear: "Tap a speaker, and write the word that you hear.",
    },
    noVoice: "This device cannot say the words. Ask your teacher to read them.",
    box: (number) => `Word ${number}`,
    hear: (number) => `Hear word ${number}`,
    keys: "Keys on the screen",
    saving: "Saving…",
    saved: "Your answers are saved. You can change them until your teacher closes the test.",
    seeMarks: "See if it is marked",
    tooLate: "The test was closed before your last changes arrived. Tell your teacher.",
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
    "This browser is too old to make or edit a list. Use Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 or newer. You can still play here, send a challenge, and set a list that is already made.",

  staff: {
    title: "Mot de passe des enseignants",
    about:
      "On this site, only staff can make lists and classes. Ask the person who runs it for the passphrase. This browser will remember it.",
    label: "Mot de passe",
    show: "Afficher le mot de passe",
    tooManyTries: "Il y a eu trop d’essais depuis votre réseau. Réessayez dans une minute.",
    goOn: "Continuer",
  },

  challenge: {
    about: "The word is hidden inside the link, which works for a year. Nothing is stored.",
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
    dropFile: "or drop one here: Word, Excel, LibreOffice, CSV, text and more",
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
    reset: "Undo my choices",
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
    defaultTitle: (date) => `Words for ${dayAndMonth(date)}`,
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
    saved: (count) => `Saved, with ${words(count)}.`,
    playLink: "Lien pour jouer",
    showQr: "Afficher le QR code",
    editLink: "Edit link for a colleague",
    editLinkNote: "Whoever has this one can see and change the words. Keep it from pupils.",
    embedCode: "Code pour le site de votre école",
    embedNote:
      "Collez-le là où le site accepte du HTML ou un code d’intégration. Le jeu s’affiche alors dans cette page.",
    makeAnother: "Créer une autre liste",
    scan: "Scanner pour jouer",
    qrLabel: "QR code du lien ci-dessous",
    back: "Retour à mes listes",
    shareTo: (name) => `Share to ${name}`,
    scorm: "Download a SCORM package",
    scormNote: "Upload it to Moodle, Canvas or Blackboard, and each pupil’s score goes into its gradebook.",
    noLms: "Your school’s site could not be reached from here. You can practise, but your score will not be recorded.",
  },

  problems: {
    player_not_found: "This pupil is not in the class.",
    no_host_key: "Ce lien privé est incomplet. Copiez-le en entier.",
    wrong_host_key: "This private link is damaged, or is for another class.",
    rooms_disabled: "This site does not start new classes. You can still play in teams.",
    too_many_rooms: "Too many classes, tasks and lists were made from your network. Try again in a minute.",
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
      `These words use ${keys} different letters, and a game has room for ${mostKeys}. Split the list.`,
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
    name_twice: ({ name }) => `${quote(name)} is there twice. Add an initial to one of them.`,
    too_many_tasks: ({ most }) => `A class holds ${most} tasks. Delete an old one first.`,
    only_task: "This is the class’s only task. Set another first, or delete the class.",
    home_not_found: "This private link is cut short, or has not been used for over a year.",
    home_changed: "Another device is saving just now. Try again in a moment.",
    no_homes: "This site has no private links.",
  },
  codeKeptUntil: (code, date, time) => `Code ${code}, salle conservée jusqu’au ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `This class’s time ran out on ${dayAndMonth(date)}, and its names and results are gone.`,
  ended: (date) => `Expirée le ${dayAndMonth(date)}`,
  keyNotKept: "A reload would lose this class, because this browser cannot keep its key.",
  copyPrivateLink: "Copier le lien privé",
  results: "Résultats",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => plural(count, { one: "# élève", other: "# élèves" }),
  progress: (finished, size) => `${finished} sur ${size}`,
  forget: "Remove from my classes",
  noKey: "This browser does not have this class’s key. Open your private link here.",
  outOfDate: (problem) => `${problem} L’affichage n’est peut-être plus à jour. Nouvelle tentative…`,

  setup: {
    roomAbout: "Pupils work on their own devices, in class or at home. You see who found what hard.",
    ownerOnly:
      "Only this list’s owner can set it for a class. If it is yours, first open your private link in this browser.",
    teamsAbout:
      "One screen for the whole class. Teams take turns, and score a point for each letter that they find. A whole word scores its hidden letters, and three more.",
    clue: "L’indice",
    clues: { shown: "Affiché", asked: "Sur demande", never: "Jamais" },
    misses: "Erreurs permises",
    size: "How many words",
    sizeNote: (size, all) => `The task gets ${size} of these ${words(all)}, drawn at random.`,
    setFor: (title) => `Set for ${isolate(title)}`,
    setForNew: "Set for a new class",
    className: "Name of a new class",
    usualClassName: "My class",
    activity: "Activity",
    more: "More settings",
    capitals: "Capital letters count",
    reverse: "The other way round: show the word, and ask for its translation",
    prompt: "Each word is",
    prompts: {
      teacher: "Read out by me",
      clue: "Asked by its clue",
      hear: "Spoken by the device",
      look: "Shown, then covered",
    },
    about: {
      learn: "Cards, games and spelling, until each word is spelt right on two different days.",
      hangman: "Each word once, letter by letter.",
      spell: "Each word is written once, with a second try after marks.",
      scramble: "Each word once, from its shuffled letters.",
      test: "One sheet of boxes. Pupils see their marks only when you close it.",
    },
  },

  wall: {
    address: "Va sur :",
    code: "Tape ce code :",
    qrLabel: "QR code to join this class",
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
    status: "Joining",
    statuses: { open: "Ouverte", locked: "Verrouillée", closed: "Fermée" },
    aboutStatus: {
      open: "Toute personne qui a le code peut entrer.",
      locked: "Your pupils can come in with their passes. No one new can join.",
      closed: "Personne ne peut entrer ni jouer. Les résultats sont conservés.",
    },
    nobodyYet: "Personne n’est encore entré. Projetez le code, ou envoyez le lien à vos élèves.",
    unfinished: "Pas terminé",
    allFinished: "Tout le monde a terminé.",
    struggled: "Needs help",
    nobodyStruggled: "Personne pour l’instant.",
    hardWords: "À revoir",
    noHardWords: "Aucun mot pour l’instant.",
    lost: (lost, finished) => `missed ${lost} of ${finished}`,
    meanMisses: (mean) => `${number(mean)} slips a word`,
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
      lost: "Missed",
      playing: "Under way",
      right: "Right",
    },
    heldBack: (names) =>
      `${names.length === 1 ? "Nom non projeté, car peut-être grossier" : "Noms non projetés, car peut-être grossiers"} : ${names.map(quote).join(", ")}. Touchez un nom dans le tableau pour le modifier ou l’afficher.`,

    download: "Télécharger (Excel)",
    pupilLink: "Lien pour les élèves",
    privateLink: "Link for a colleague",
    privateNote: "Whoever has this one can see and change this class, with its names and results. Keep it from pupils.",
    delete: "Delete this class",
    deleteWarning: "Its names and all its results are erased, and its code stops working. This cannot be undone.",
    keep: "La garder",
    confirmDelete: "Supprimer",
    renameClass: "Rename the class",
    renameTask: "Rename this task",
    deleteTask: "Delete this task",
    deleteTaskWarning: "All that your pupils did in it is erased. This cannot be undone.",
    setTest: "Test these words",
    readAloud: "Read the words aloud",
    closeTest: "Close the test and mark it",
    closeTask: "Close the task",
    reopen: "Open it again",
    typed: "What was typed",
    taskLine: (activity, size, date, isOpen) =>
      `${activity}, ${size}, set on ${dayAndMonth(date)}. ${isOpen ? "Open" : "Closed"}.`,
    onPaper: "Print these words",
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
    remove: "Take out of the class",
    wasRemoved: (name) => `${quote(name)} was taken out.`,
    undo: "Annuler",
    undoFor: (name) => `Annuler le retrait : ${name}`,
    report: "Report",
    card: "Card and pass",
    newPass: "Give a new pass",
    newPassNote: "For a lost card. The old pass stops working, on every device.",
    erase: "Erase this pupil",
    eraseWarning: (name) => `The name ${quote(name)} and all of this pupil’s work are erased. This cannot be undone.`,
  },
  uses: {
    class: "Set for a class",
    link: "Share a link",
    projector: "Projector",
    print: "Print",
  },
  activities: {
    learn: "Learn",
    hangman: "Hangman",
    spell: "Spell it",
    scramble: "Unscramble",
    test: "Test",
  },
  classTabs: {
    task: "Task",
    weeks: "All weeks",
    pupils: "Pupils",
  },
  home: {
    welcome: "Teach this week’s words",
    steps: {
      paste: "Paste your spelling or vocabulary list, or drop in a file.",
      learn: "Your pupils learn it on any device, at school and at home.",
      test: "Give a test on Friday, and see who needs help with which word.",
    },
    start: "Start with this week’s words",
    promise: "Free, with no account for you or your pupils.",
    myClasses: "My classes",
    newClass: "Start another class",
    newWords: "New words",
    showCode: "Show the code",
    allLists: (count) => `Show all ${count} lists`,
    makeList: "Make a list",
    readyMade: "Ready-made lists",
  },
  link: {
    title: "Your private link",
    urge: "Your lists and classes can be opened only from this browser, which may forget them. Save your private link to keep them, and to use your other devices.",
    about: "Your private link opens all your lists and classes on any device.",
    show: "Show my private link",
    advice:
      "Bookmark it or send it to yourself, and scan it with your phone. It also brings what you make later. Anyone who has it can see your pupils’ names and results, and nobody can recover it for you.",
    qrLabel: "QR code of your private link",
    saved: "I have saved it",
    behind: (problem) => `Your latest changes have not reached your private link. ${problem}`,
    strangers: (titles) =>
      `This browser already holds ${titles}. If they are yours, they will join the rest. If they are a colleague’s, open your link in a private window instead.`,
    mine: "They are mine",
    notMine: "They are not mine",
  },
  leave: {
    title: "Leave this computer",
    about:
      "This removes your keys, your unsaved words and the staff passphrase from this browser. Your lists and classes stay on the server, and your private link opens them again.",
    noLink: "You have not saved your private link. Without it, you cannot get back to them.",
    confirm: "Leave",
  },
  weeks: {
    low: (percent) => `Under ${percent}% lately`,
    absent: "Often not taking part",
    table: "Every pupil and task, newest first",
    mean: "Average",
    about:
      "Each figure is a percentage, and dots mean that the task is not finished. In Learn, a word counts half once it is spelt, and in full once it is spelt on a second day.",
    finishedOn: (title) => `${title}: finished on`,
  },
  pupilPage: {
    asOf: (title, date) => `${isolate(title)}, up to ${dayAndMonth(date)}`,
    finished: "Tasks finished",
    learnt: "Words learnt",
    testMean: "Average in tests",
    unlearnt: "Words not yet learnt",
    wrote: (spellings) => `Written as ${spellings}`,
    weeks: "Week by week",
  },
  register: {
    about: "Each pupil has a card, which works on any device, at home too.",
    printCards: "Print the cards",
    label: "Paste your pupils’ names, one on each line",
    note: "First names are enough. After this, only pupils with a pass can come in.",
    add: (count) => `Add ${number(count)} pupils`,
    tooLong: (name, most) => `${quote(name)} is too long. A name has at most ${most} letters.`,
    qrLabel: (name) => `QR code for ${name}`,
    code: "Code",
    pass: "Pass",
  },
  reading: {
    notProjected: "This screen shows the words, so keep it off the projector.",
    written: (count, all) => `${count} of ${all} have written it.`,
    waitingFor: (names) => `Not yet: ${names}`,
    back: "Back",
  },
  print: {
    sheet: "Sheet",
    sheets: {
      study: "Study sheet",
      test: "Test",
      scramble: "Scrambled words",
      wordsearch: "Word search",
      crossword: "Crossword",
    },
    about: {
      study: "Look, cover, write, check.",
      test: "Numbered lines, with the clues or without.",
      scramble: "Each word’s letters, to put in order.",
      wordsearch: "At three levels, with no rude word hidden in it.",
      crossword: "From your clues or pictures.",
    },
    tasks: {
      study: "Look at each word. Fold the page to cover it, write it, and check.",
      test: "Write each word on its line.",
      scramble: "Put the letters in order, and write the word.",
      wordsearch: "Find each word in the grid, and circle it.",
      crossword: "Write one letter in each box.",
    },
    directions: "Words run",
    levels: {
      straight: "Across and down",
      slanted: "Also diagonally",
      backwards: "Also backwards",
    },
    copies: "Different copies",
    copy: (number) => `Copy ${number}.`,
    withClues: "Show the clues",
    another: "Another",
    name: "Name",
    answers: "Answers.",
    practise: "Scan to practise",
    across: "Across",
    down: "Down",
    look: "Look",
    write: (number) => `Write (${number})`,
    check: "Check",
    someWords: (size, all) => `This sheet has ${size} of the ${words(all)}. “Another” draws different ones.`,
    noClues: (count) =>
      `${number(count)} words have no clue, so their scrambled letters stand in. You can add clues to the list.`,
    unplaced: (names) => `There was no place for ${names}. Try “Another”, or a different sheet.`,
    ownerOnly:
      "Only its owner can print this, since it shows every word. If it is yours, first open your private link in this browser.",
  },
  cannotSave:
    "This browser cannot save at present. Unsaved words, and the keys to anything new, will be lost when the page is closed.",
};

export const learner: Catalogue["learner"] = {
  check: "Check",
  next: "Next",
  showMe: "Show me",
  slowly: "Slowly",
  capital: "Capital letter",
  notQuite: "Not quite.",
  right: "That’s it!",
  rightAtOnce: "Right first time!",
  newWord: "A new word. Look at each letter.",
  knowIt: "I know it",
  thisRound: "This round",
  learnt: (count, size) => `${count} of ${size} learnt`,
  marks: {
    wrong: (letter) => `${letter} is wrong`,
    extra: (letter) => `${letter} is extra`,
    missing: (__letter) => "a letter is missing",
  },
  growths: {
    met: "Begun",
    spelt: "Spelt on one day",
    learnt: "Learnt",
  },
  spell: {
    clue: "Write the word.",
    hear: "Listen, then write the word.",
    look: "Look carefully. It hides when you start to write.",
    covered: "The word is hidden",
    field: "Your spelling",
    copyField: "Copy the word",
    copy: "This is how it is spelt. Write it once.",
    copyAgain: "Look again, letter by letter.",
    thisIsHow: "That is how it is spelt.",
    cannotHear: "I can’t hear it",
    also: (words) => `Also right: ${isolate(words)}`,
    advice: {
      wrong: (_count) => "Change the underlined letters.",
      extra: (_count) => "Take out the crossed-out letters.",
      missing: (count) => `${number(count)} letters are missing.`,
      several: "Look at the marks, and try again.",
    },
  },
  scramble: {
    start: "Put the letters in order.",
    again: "Tap a letter to take it back.",
    otherWord: (word) => `${isolate(word)} is in the list too, but it is not this word.`,
    tiles: (letters) => `The letters: ${letters}.`,
    takeBack: (letter) => `Take back ${letter}`,
  },
  rest: {
    more: {
      title: "Your garden is growing",
      about: "Each word is a plant. Spell it on two days, and it flowers.",
    },
    doneToday: {
      title: "Done for today!",
      about: "Come back tomorrow. A word flowers when you spell it on a second day.",
    },
    allLearnt: {
      title: "You have learnt them all!",
      about: "You spelt every word right first time, on two different days.",
    },
    nextRound: "Next round",
    tally: (spelt, learnt, size) => `Spelt: ${spelt} of ${size}. Learnt: ${learnt}.`,
  },
  who: {
    title: "Who is learning?",
    first: "The first learner here",
    someoneElse: "Someone else?",
    notYou: (name) => `Not ${isolate(name)}?`,
    name: "Your name",
    add: "I am new here",
    nameFirst: "I was the first learner",
  },
  title: "Learn the words",
};
