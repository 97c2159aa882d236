import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "f3865bb35892";

export const locale = "it";

const { plural, number, clock, date: formatDate } = grammarOf<"one">(locale);

const dayAndMonth = (date: string): string => formatDate(date, { day: "numeric", month: "long" });
const missCount = (count: number): string => plural(count, { one: "# errore", other: "# errori" });
const games = (count: number): string => plural(count, { one: "# partita", other: "# partite" });

// The article is elided before a day that is spoken with a vowel first: "il 7 marzo", but "l’8 marzo".
// The first of a month is "il 1º marzo", which Intl does not write.
function dayAfter(article: string, elided: string, date: string): string {
  const day = dayAndMonth(date).replace(/^1(?=\s)/, "1º");
  return /^(8|11)\D/.test(day) ? `${elided}${day}` : `${article} ${day}`;
}

const words = (count: number): string => plural(count, { one: "# parola", other: "# parole" });

const faults: Record<EntryFault, string> = {
  no_word: "manca la parola",
  no_letters: "non contiene lettere",
  damaged: "la parola ha un carattere danneggiato",
  word_too_long: "la parola è troppo lunga",
  clue_too_long: "l’indizio è troppo lungo",
  heading: "è un titolo o un’intestazione",
  comment: "inizia con #, come un commento",
  outside_table: "è fuori dalla tabella",
  unwanted: "l’hai esclusa tu",
  not_text: "non è una parola",
};

const unreadableFiles: Record<UnreadableKind, string> = {
  pdf: "Sembra un PDF. Copia le parole e incollale qui.",
  word: "Impossibile leggere questo documento Word. Copia le parole e incollale qui.",
  excel: "Impossibile leggere questo foglio di calcolo. Salvalo come CSV.",
  open_document: "Sembra un file OpenDocument. Salvalo come testo semplice o CSV.",
  zip: "Sembra un archivio zip, come un mazzo di Anki. Salva le parole come testo semplice o CSV.",
  old_office: "Sembra un file Word o Excel vecchio o protetto da password. Salvalo come testo semplice o CSV.",
  damaged_zip: "Questo foglio di calcolo, documento o file zip è danneggiato. Salvalo di nuovo, oppure come CSV.",
  picture: "Sembra un’immagine. Scrivi o incolla le parole che contiene.",
  gzip: "Sembra un file compresso. Estrailo e usa il testo che contiene.",
  utf32: "Sembra un testo in UTF-32. Salvalo come UTF-8.",
  code: "Sembra il codice di un programma. Salva le parole come testo semplice o CSV.",
  rtf: "Sembra un documento di testo formattato (RTF). Salvalo come testo semplice.",
  html: "Sembra una pagina web. Copia le parole e incollale qui.",
  xml: "Sembra un file XML. Salva le parole come testo semplice o CSV.",
  broken_json: "Sembra un JSON non valido. Controlla se mancano parentesi, virgolette o virgole.",
  broken_kvtml: "Questo file KVTML è danneggiato. Aprilo in Parley e salvalo di nuovo.",
  binary: "Questo file non contiene testo. Salva le parole come testo semplice o CSV.",
};

const quote = (words: string): string => `«${isolate(words)}»`;

const layouts: Record<LayoutName, string> = {
  lines: "Ogni riga intera è una voce",
  spaces: "Ogni singola parola è una voce",
  cells: "Ogni cella è una parola",
  categories: "Ogni colonna è un gruppo di parole",
  labelled: "Ogni riga è un’etichetta con le sue parole",
  columns: "Ogni riga è una parola con il suo indizio",
  pairs: "Parole e indizi sono affiancati",
  cards: "L’indizio è sotto la sua parola",
};

const doubts: Doubts = {
  encoding: ({ example, other }) => ({
    question: "Quale di queste è scritta correttamente?",
    keep: example,
    change: other,
  }),
  separator: ({ example, other }) => ({ question: "Quale di queste è la parola?", keep: example, change: other }),
  layout: ({ example, taken, other }) => ({
    question: `Come si deve leggere ${quote(example)}?`,
    keep: layouts[taken],
    change: layouts[other],
  }),
  title: ({ example, isLeftOut }) => {
    const [title, word] = ["Il titolo", "Una parola da indovinare"];
    return {
      question: `Che cos’è ${quote(example)}?`,
      keep: isLeftOut ? title : word,
      change: isLeftOut ? word : title,
    };
  },
  header: ({ example, isLeftOut }) => {
    const [heading, word] = ["Un’intestazione", "Parte della lista"];
    return {
      question: `Che cos’è ${quote(example)}?`,
      keep: isLeftOut ? heading : word,
      change: isLeftOut ? word : heading,
    };
  },
  word_column: ({ example, other }) => ({ question: "Quale di queste va indovinata?", keep: example, change: other }),
  clue_column: ({ example, other }) => ({ question: "Quale di questi è l’indizio?", keep: example, change: other }),
  other_parts: ({ example }) => ({
    question: `Qui c’è anche altro, per esempio ${quote(example)}. Vuoi escluderlo?`,
    keep: "Sì, escludilo",
    change: "No, leggi tutto",
  }),
  odd_entries: ({ examples, count }) => {
    const some = examples.map(quote).join(", ");
    const more = count - examples.length;
    return {
      question:
        count === 1
          ? `${some} è una parola da indovinare?`
          : more > 0
            ? `${some} e ${plural(more, { one: "un’altra simile", other: "altre # simili" })} sono parole da indovinare?`
            : `${some} sono parole da indovinare?`,
      keep: count === 1 ? "Sì, tienila" : "Sì, tienile",
      change: count === 1 ? "No, escludila" : "No, escludile",
    };
  },
};

// Each trait has one form for both genders, so it goes with any animal.
const traits =
  "Felice Veloce Geniale Gentile Brillante Audace Sorridente Spaziale Stellare Forte Agile Elegante Volante Danzante Vivace Solare";
const animals =
  "Lontra Volpe Panda Tigre Koala Delfino Pinguino Falco Leone Zebra Lince Drago Ape Geco Castoro Colibrì Aquila Pantera";

function missesAndHints(misses: number, hints: number): string {
  return `${missCount(misses)}, ${plural(hints, { one: "# aiuto", other: "# aiuti" })}`;
}

export const notLoaded = "Non si è caricato. Si aprirà appena c’è connessione.";

export const player: Catalogue["player"] = {
  dailyWord: "Parola di oggi",
  language: "Lingua",
  close: "Chiudi",
  cannotSave: "Ora questo browser non può salvare. Se chiudi la pagina, perdi quello che giochi o scrivi.",
  loading: "Caricamento…",
  needsReload: "Non si è caricato. Ricarica la pagina per riprovare.",
  reload: "Ricarica",

  modes: {
    hangman: "Impiccato",
    "guess-the-word": "Indovina la parola",
    evil: "Imbroglio",
    spell: "Scrivila",
    scramble: "Riordina",
    learn: "Impara",
  },
  modeAtDifficulty: {
    easy: (mode) => `${mode}, facile`,
    medium: (mode) => `${mode}, normale`,
    hard: (mode) => `${mode}, difficile`,
  },
  challenge: "Una sfida",
  dayAndMonth,
  progress: (position, size) => `Parola ${position} di ${size}`,

  hint: "Aiuto",
  letters: "Lettere",
  keyHit: (key) => `${key}, giusta`,
  keyMissed: (key) => `${key}, errore`,
  letterField: "Prova una lettera",
  letterPlaceholder: "Lettera",
  wordField: "Indovina la parola",
  wordPlaceholder: "Parola",
  erase: "Cancella",
  guess: "Prova",
  pass: "Passa",
  wholeWord: "Parola intera",
  cancel: "Annulla",
  misses: (misses, most) => `Errori: ${misses} su ${most}`,
  guesses: (count) => `Tentativi: ${count}`,
  wrongGuesses: "Tentativi sbagliati:",
  previousGuesses: "Tentativi fatti:",
  waitingGuesses: "In attesa:",

  board: (word) => `La parola: ${word}`,
  blank: "vuoto",
  space: "spazio",
  missesLeft: (count) => `Errori rimasti: ${count}.`,
  clue: (clue) => `Indizio: ${clue}`,
  picture: "un’immagine",

  pickLetter: "Scegli una lettera.",
  won: (word) => `Hai vinto! La parola è ${word}.`,
  lost: (word) => `Hai perso: la parola era ${word}.`,
  gaveUp: (word) => `La parola era ${word}.`,
  hit: (key, count) => plural(count, { one: `Sì, la ${key} c’è una volta.`, other: `Sì, la ${key} c’è # volte.` }),
  miss: (key) => `La ${key} non c’è.`,
  wrongWord: (word) => `Non è ${word}.`,
  repeat: (guess) => `Hai già provato ${guess}.`,
  retrying: (problem) => `${problem} Riprovo…`,

  whatNext: "E adesso?",
  playAgain: "Gioca ancora",
  nextWord: "Prossima parola",
  seeSummary: "Vedi il riepilogo",
  seeStandings: "Vedi la classifica",
  startAgain: "Ricomincia",

  tryAgain: "Riprova",
  chooseGame: "Scegli un gioco",

  remarks: {
    letterHint: (key) => `Ecco la ${key}, in cambio di un errore.`,
    replaced: "Quella partita non si apriva più: eccone una nuova.",
    listChanged: "L’insegnante ha cambiato le parole. Eccone una nuova.",
    movedOn: "Hai continuato altrove, quindi i tentativi in attesa qui non sono stati giocati.",
    skipped: (move) => `La mossa «${move}» non è arrivata. Riprova più tardi.`,
    refused: (move, why) => `La mossa «${move}» non è stata giocata. ${why}`,
    evilWarning: "Attenzione: questa parola cambia per sfuggirti.",
    wordsFit: (count) => (count === 1 ? "La parola non cambia più" : `Ancora ${number(count)} parole possibili`),
  },

  rounds: {
    round: (round) => `Turno ${round}`,
    letterStep: "Di’ una lettera",
    wordStep: "Indovina o passa",
    nameWord: "Indovina la parola, oppure passa.",
    letter: (key, count) =>
      count === 0
        ? `La lettera ${key} non c’è.`
        : plural(count, { one: `La lettera ${key} compare una volta.`, other: `La lettera ${key} compare # volte.` }),
    repeat: (key) => `Hai già provato la ${key}. Prova un’altra lettera.`,
    pass: "Hai scelto di passare.",
    wrongWord: "Non è la parola giusta.",
    carryOn: "Scegli un’altra lettera e riprova.",
    rightWord: (word) => `Complimenti! ${word} è la parola giusta.`,
    score: (count) => plural(count, { one: "Hai indovinato in # tentativo!", other: "Hai indovinato in # tentativi!" }),
  },

  noGame: {
    alreadyPlayed: "Hai già giocato questa parola.",
    earlierWin: "L’hai risolta.",
    earlierLoss: "Quella volta ti è sfuggita.",
    noDictionary: "Errore: nessun dizionario.",
    noWordToGuess: "Nessuna parola da indovinare",
    notSetUp: "Questo server non è ancora configurato.",
    wrongDate: "La data di questo dispositivo sembra sbagliata.",
    lessonDone: "Hai finito questa lezione.",
    badLink: "Questo link non apre una partita.",
    noWords: "Queste parole non si possono aprire.",
  },

  unknownProblem: "Non ha funzionato.",
  problems: {
    offline: "Nessuna connessione.",
    bad_answer: "Il sito non risponde come dovrebbe.",
    quota_spent: () =>
      `Probabilmente il sito ha raggiunto il limite giornaliero. Dovrebbe ripartire alle ore ${clock()}.`,
    internal_error: "Il server ha avuto un problema.",
    game_over: "Questa partita è finita.",
    letter_due: "Prima scegli una lettera.",
    word_due: "Indovina la parola, oppure passa.",
    empty_letter: "Scrivi la lettera che vuoi provare.",
    empty_word: "Scrivi la parola che vuoi provare.",
    several_letters: "Prova una lettera alla volta.",
    word_too_long: ({ most }) => `Nessuna parola ha più di ${most} caratteri.`,
    not_a_letter: ({ guess }) => `«${guess}» non è una lettera.`,
    not_in_alphabet: ({ guess }) => `«${guess}» non è tra le lettere di questa partita.`,
    no_clue: "Questa parola non ha un indizio.",
    no_letter_hints: "In questo gioco non puoi chiedere lettere in aiuto.",
    last_letter: "L’ultima lettera devi trovarla tu.",
    last_miss: "Una lettera ti costerebbe l’ultimo errore.",
    no_secret: "Non ha ancora una chiave segreta. Chi lo gestisce può impostarne una con questo comando:",
    short_secret:
      "La sua chiave segreta è troppo corta. Chi lo gestisce può impostarne una più lunga con questo comando:",
    invalid_field: ({ field }) => `L’opzione «${field === "maxMisses" ? "misses" : field}» non è valida.`,
    conflicting_fields: "Le impostazioni del link non si possono usare insieme.",
    invalid_token: "Il link è danneggiato o incompleto, oppure viene da un altro server.",
    expired_token: "Il link ha più di un anno.",
    future_date: ({ date }) => `Non è ancora ${dayAfter("il", "l’", date)} in nessuna parte del mondo.`,
    no_entries: "In questo browser non ci sono parole tue con cui giocare.",
    all_finished: "Le parole della lista sono finite.",
    list_not_found: "Questa lista non c’è. Forse è stata eliminata, oppure il link è incompleto.",
    list_damaged: "Questa lista è danneggiata.",
    list_too_new: "Per questa lista serve una versione più recente di Hangword.",
    plain_list_too_large: "Questa lista è troppo grande per il modo in cui è stata salvata.",
    plain_list_unreadable: "Questa lista non si può leggere.",
    read_failed: "In questo momento il server non riesce a caricare la lista.",
    nothing_to_reverse: "Questa lista non ha indizi da chiedere.",
  },
  giveUp: "Mi arrendo",
  forTeachers: "Insegnanti",
  daily: "Oggi",
  join: "Entra",
  menu: "Menu",
  meanwhile: "Intanto fai un altro gioco",
  typeLetter: "Scrivi una lettera",
  randomWord: "Gioca una parola a caso",
  challengeClue: "C’è un indizio. Mostralo",
  back: "Torna al mio gioco",
};

export const explorer: Catalogue["explorer"] = {
  playWithClass: "Gioca con la classe",

  languages: {
    note: "Cambiano i pulsanti e i messaggi. Le parole da indovinare restano nella loro lingua.",
    credit: "Le traduzioni sono state fatte e riviste da un modello di IA.",
  },

  keyboard: {
    letters: "Lettere",
    letterForms: { capital: "Maiuscole", small: "Minuscole" },
    keys: "Tasti",
    keyOrders: { usual: "Tastiera", alphabetical: "Dalla A alla Z" },
  },

  chooser: {
    play: "Gioca",
    game: "Gioco",
    about: {
      hangman: "Trova la parola prima di fare troppi errori.",
      "guess-the-word": "Scegli una lettera, poi indovina la parola oppure passa.",
      evil: "Il computer imbroglia: la parola cambia per sfuggirti, ma si adatta sempre al tabellone.",
      spell: "Leggi l’indizio o ascolta, poi scrivi la parola intera.",
      scramble: "Metti in ordine le lettere della parola.",
    },
    lessonNote: "Ogni gioco salva i tuoi progressi separatamente.",
    difficulty: "Difficoltà",
    difficulties: { any: "Tutte", easy: "Facile", medium: "Normale", hard: "Difficile" },
    words: "Parole",
    picture: "Disegno",
    pictures: { gallows: "Forca", balloons: "Palloncini" },
    learn: "Impara queste parole, passo dopo passo",
  },

  help: {
    hangman:
      "Tocca o scrivi una lettera. Se è giusta, compare in tutti i punti della parola in cui si trova. Una lettera o una parola sbagliata è un errore, e con sette errori perdi. Ripetere un tentativo non costa niente, e nemmeno vedere l’indizio.",
    "guess-the-word":
      "Scegli una lettera, poi indovina la parola oppure passa. Non puoi perdere: trovala con meno tentativi che puoi.",
    evil: "L’Impiccato contro un imbroglione. Cambia la parola per sfuggire ai tuoi tentativi, ma non cambia mai quello che ha già mostrato.",
    daily:
      "Una parola inglese uguale per tutti, che cambia quando da te è mezzanotte. L’indizio si sblocca dopo quattro errori. Risolvila ogni giorno per fare una serie.",
    reviewTitle: "Obiettivo e abilità",
    review:
      "Dopo l’Impiccato, un’analisi confronta ogni tua lettera con la più sicura. L’obiettivo è il numero di errori che avresti fatto con le lettere più sicure.",
    chooserNote: "Tocca il nome della lista, sopra il disegno, per cambiare le parole, la difficoltà o il disegno.",
    spell: "Scrivi la parola intera. Se sbagli, le tue lettere vengono segnate e puoi riprovare. Gli accenti contano.",
    scramble: "Tocca, scrivi o trascina le lettere per metterle in ordine. Hai due tentativi.",
  },

  result: {
    share: "Condividi il risultato",
    send: "Invia il risultato",
    challengeTitle: "Sfida di Hangword",
    inGuesses: (isWon, count) => `${isWon ? "Risolta" : "Non risolta"}, tentativi: ${count}`,
    streak: (count) => plural(count, { one: "# giorno di fila", other: "# giorni di fila" }),
  },

  notFound: { title: "Questa pagina non esiste", about: "Forse il link è incompleto.", play: "Gioca a Hangword" },

  lesson: {
    score: (solved, played) => `${plural(solved, { one: "# risolta", other: "# risolte" })} su ${played}`,
    titledScore: (title, score) => `${title}: ${score}`,
    solved: "Risolta",
    missed: "Non risolta",
    practise: "Allenati sulle parole non risolte",
    practice: "Allenamento",
    startAgainTitle: "Vuoi ricominciare?",
    startAgainWarning:
      "La lezione torna alla prima parola, per chi gioca dopo. I risultati ottenuti finora vengono cancellati.",
    keepGoing: "Continua",
  },

  daily: {
    done: "Fatto! A mezzanotte arriva una parola nuova.",
    playTodays: "Gioca la parola di oggi",
    finishYesterdays: "Finisci la parola di ieri",
    clueIsOpen: "Indizio sbloccato: mostralo",
    late: (date, isOtherYear) =>
      `Un giorno passato${isOtherYear ? `, del ${formatDate(date, { year: "numeric" })}` : ""}: non vale per la serie.`,
    notYet: (date) => `La parola ${dayAfter("del", "dell’", date)} non è ancora uscita.`,
    notADate: "Questa non è una data.",
  },

  calendar: {
    title: "Calendario",
    earlier: "Mese precedente",
    later: "Mese successivo",
    month: (date) => formatDate(date, { month: "long", year: "numeric" }),
    weekday: (date) => formatDate(date, { weekday: "short" }),
    day: (date) => formatDate(date, { day: "numeric" }),
    results: {
      won: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "vinta in ritardo" : "vinta"}`,
      lost: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "persa in ritardo" : "persa"}`,
      unplayed: (date) => `${dayAndMonth(date)}: non giocata`,
    },
    note: "Tocca un giorno per giocare la sua parola. Un giorno giocato in ritardo ha solo il contorno e non vale per la serie.",
  },

  statistics: {
    allGames: "Tutte le partite",
    allGamesCount: "Tutte le partite che hai finito, tranne quelle in una classe o a squadre.",
    run: "Serie di vittorie",
    bestRun: "Record di vittorie",
    dailyCounts: "I giorni di fila in cui hai risolto la parola. Un giorno giocato in ritardo non conta.",
    chartCounts: "Solo Impiccato e Imbroglio.",
    skill: {
      title: "Abilità",
      none: "Finisci una partita all’Impiccato: la sua analisi mostrerà qui la tua abilità.",
      recent: (skill, count) =>
        count === 1 ? `${skill} nell’ultima partita.` : `In media ${skill} nelle ultime ${games(count)}.`,
      before: (skill, count) =>
        plural(count, { one: `In quella precedente era ${skill}.`, other: `Nelle # precedenti era ${skill}.` }),
      chart: (skills) => `Abilità in ogni partita, dalla più vecchia: ${skills.join(", ")}`,
      day: (time) => formatDate(time, { day: "numeric", month: "short", timeZone: undefined }),
      counts: (count) =>
        `Impiccato con analisi, senza le partite finite con «Mi arrendo»: finora ${games(count)}. Ogni punto è una partita e la linea è la tua media su dieci.`,
    },
    played: "Partite",
    won: "Vittorie",
    percent: (hundredths) => number(hundredths / 100, { style: "percent" }),
    streak: "Serie di giorni",
    bestStreak: "Record di giorni",
    chart: "Vittorie per numero di errori",
    missesOrMore: (count) => `${count}+`,
    bar: (misses, wins) => `Errori: ${misses}. Vittorie: ${wins}.`,
    kept: "Le tue statistiche restano in questo browser. Esportale e importale per portarle su un nuovo telefono.",
    notKept: "Ora questo browser non può salvarle. Esportale prima di chiudere la pagina.",
    export: "Esporta",
    import: "Importa",
    imported: (count) => `Importazione riuscita. Partite aggiunte: ${count}.`,
    importNotKept:
      "Ora questo browser non può salvare, quindi quelle partite spariranno quando chiudi la pagina. Conserva il file.",
    faulty: (count) =>
      plural(count, {
        one: "# partita non era leggibile ed è stata esclusa.",
        other: "# partite non erano leggibili e sono state escluse.",
      }),
    not_statistics: "Questo non è un file di statistiche di Hangword. Non è cambiato nulla.",
    too_new: "Questo file viene da una versione più recente di Hangword. Non è cambiato nulla.",
  },

  review: {
    howYouDid: "Com’è andata",
    run: "Serie di vittorie",
    runEnded: "Ultima serie di vittorie",
    played: "Partite",
    dailyStreak: "Serie di giorni",
    parMisses: "Obiettivo (errori)",
    skill: "Abilità",
    open: "Vedi l’analisi",
    challengeBack: "Ricambia la sfida",
    notLoaded: "Il dizionario dell’analisi non si è caricato.",
    none: {
      mode: "Solo l’Impiccato ha l’analisi.",
      language: "In questa lingua non c’è l’analisi.",
      phrase: "Per l’analisi serve una parola sola, fatta solo di lettere.",
      length: "Questa parola è troppo lunga o troppo corta per l’analisi.",
      word: "Questa parola non è nel nostro dizionario, quindi non c’è l’analisi.",
    },
    verdicts: {
      under: (count) => `Grande! ${missCount(count)} in meno dell’obiettivo.`,
      level: "Obiettivo centrato!",
      over: (count) => `${missCount(count)} in più dell’obiettivo.`,
      lost: (par) =>
        `Con le lettere più sicure avresti vinto, ${par === 0 ? "senza errori" : `con ${missCount(par)}`}.`,
      lostToo: "Una parola difficile: non sarebbero bastati nemmeno i tentativi migliori.",
    },
    betterBet: (safest, played) => `La ${safest} era una scelta migliore della ${played}.`,
    clueUsed: (count) => (count === 0 ? "Indizio prima di fare errori." : `Indizio dopo ${missCount(count)}.`),
    evil: {
      dodged: "Per sfuggirti ha scartato queste parole:",
      neverDodged: "Non ha mai dovuto cambiare parola.",
      slip: (word, guess) => `${word}, dove avresti indovinato con ${guess}`,
    },

    title: (word) => `Analisi: ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Obiettivo fino al tuo ultimo tentativo",
      risk: "Lettere più rischiose",
      goodLuck: "Fortuna",
      badLuck: "Sfortuna",
      wordsAndHints: "Parole sbagliate e aiuti",
      total: "I tuoi errori",
    },
    hadClue: "Hai visto l’indizio, quindi un po’ di questa fortuna potrebbe essere abilità.",
    meanings: {
      title: "Che cosa sono abilità, fortuna e obiettivo?",
      safest:
        "La lettera più sicura è quella che si trova nel maggior numero di parole ancora possibili sul tabellone.",
      skill:
        "L’abilità dice quanto le tue lettere erano vicine alle più sicure. Se scegli sempre la più sicura, fai 100.",
      luck: "La fortuna è il resto della differenza tra i tuoi errori e l’obiettivo.",
      par: "L’obiettivo è il numero di errori che avresti fatto in questa parola con le lettere più sicure.",
    },
    turningPoint: "Il momento decisivo",
    story: "Un tentativo alla volta",
    letter: (key, isHit) => `${key}, ${isHit ? "giusta" : "errore"}.`,
    boardBefore: (board) => `Il tabellone subito prima: ${board}`,
    moves: {
      "right-word": (word) => `Hai indovinato ${word}.`,
      "wrong-word": (word) => `Hai provato ${word}.`,
      "letter-hint": (key) => `Un aiuto ti ha dato la ${key}.`,
      clue: () => "Hai visto l’indizio.",
    },
    grades: { tossUp: "Testa o croce", safest: "La più sicura", good: "Buona", risky: "Rischiosa", wild: "Un azzardo" },
    surprises: { lucky: "Che fortuna!", unlucky: "Che sfortuna" },
    fitted: (count, examples) =>
      `${plural(count, { one: "C’era # parola possibile", other: "C’erano # parole possibili" })}${examples.length > 0 ? `, come ${examples.join(" e ")}` : ""}.`,
    inNone: (key) => `La ${key} non era in nessuna.`,
    inSome: (key, count, isAll) => `La ${key} era in ${isAll ? "tutte" : `${number(count)} di queste`}.`,
    safestWas: (key, count, isAll) => `La ${key} era più sicura: era in ${isAll ? "tutte" : words(count)}.`,
    oneWordLeft: "Poi è rimasta una sola parola.",
    missesAfter: (count) => `Hai fatto comunque ${missCount(count)}.`,
    safestWay: "Le lettere più sicure, che danno l’obiettivo",
    aboutDictionary: "Le parole si contano in un dizionario di parole comuni, non nella lista di questa partita.",
    credits: "Riconoscimenti",
  },
  hints: {
    evilNote: "Dopo un aiuto, la parola non cambia più.",
    showClue: "Mostra l’indizio",
    clueIsFree: "Gratis",
    clueOpensAt: (count) => `Si sblocca dopo ${missCount(count)}`,
    clueIsShown: "È già sul tabellone",
    noClue: "Questa parola non ce l’ha",
    showLetter: "Mostra una lettera",
    letterCost: "Costa un errore",
    lastMiss: "Ti costerebbe l’ultimo errore",
    lastLetter: "L’ultima devi trovarla tu",
    onItsWay: "È in arrivo",
  },
  giveUp: {
    title: "Ti arrendi?",
    warning: "Vedrai la parola e la partita conterà come persa.",
    dailyWarning: "Così finisce la tua serie di giorni.",
    keepPlaying: "Continua a giocare",
    confirm: "Mostra la parola",
  },
  voice: {
    hearClue: "Ascolta l’indizio",
    hearWord: "Ascolta la parola",
    failed: "Questo dispositivo non è riuscito a leggere ad alta voce.",
  },
  copy: "Copia",
  copied: "Copiato",
  copyThis: "Copia questo testo",
  textToCopy: "Testo da copiare",
  menu: {
    statistics: "Statistiche",
    howToPlay: "Come si gioca",
  },
};

export const pupil: Catalogue["pupil"] = {
  codeLabel: "Scrivi il codice che ti ha dato l’insegnante",
  join: "Entra",
  notACode: "Il codice non è giusto. Controlla ogni lettera e riprova.",
  goBackTo: "Torna a",
  otherCode: "Scrivi un altro codice",
  forTeachers: "Sei l’insegnante?",

  whoIsPlaying: "Chi gioca?",
  nameLabel: "Il tuo nome",
  newNameLabel: "È la tua prima volta? Scrivi il tuo nome",
  play: "Gioca",
  or: "oppure",
  suggestedName: (pick) => `${pick(animals.split(" "))} ${pick(traits.split(" "))}`,
  playAs: (name) => `Gioca come ${name}`,
  otherName: "Un altro nome",
  changePupil: "Non sei tu?",
  you: (name) => `Sei ${name}.`,
  notSent: (count) =>
    plural(count, {
      one: "Il tuo ultimo tentativo non è arrivato all’insegnante. Resta salvato qui, nel caso tu possa continuare.",
      other:
        "I tuoi ultimi # tentativi non sono arrivati all’insegnante. Restano salvati qui, nel caso tu possa continuare.",
    }),
  cannotSave: "Questo browser non può salvare. Tieni aperta questa pagina, o l’insegnante dovrà farti rientrare.",
  damagedLink: "Questo link non funziona più. Chiedine uno nuovo all’insegnante.",

  privacy: {
    title: "Che cosa viene salvato",
    what: "Una classe salva il nome e il pass di ogni alunno, com’è andata ogni parola, gli ultimi errori di ortografia, le risposte delle verifiche e i giorni in cui ha lavorato. Va bene anche un nome inventato.",
    whatNot:
      "Non ci sono account, indirizzi e-mail, cookie o tracciamento, e non viene salvato nessun indirizzo di rete.",
    who: "L’insegnante vede i nomi e i risultati. La classe vede i nomi e i progressi sul proiettore. Ai dispositivi degli altri alunni non arriva niente di tutto questo.",
    where:
      "I dati sono conservati da Cloudflare, nell’account di chi gestisce questo sito. Il browser di ogni alunno conserva solo il suo nome, il suo pass e i suoi risultati.",
    howLong: (days, classDays) =>
      `I dati vengono cancellati al massimo ${days} giorni dopo la creazione della classe oppure, se ha un elenco degli alunni o altri compiti, ${classDays} giorni dopo l’ultima di queste aggiunte. L’insegnante può cancellare un alunno o la classe in qualsiasi momento. Cloudflare può recuperare i dati cancellati per altri 30 giorni.`,
  },

  problems: {
    room_not_found: "Questa classe non c’è. Controlla il codice. Forse l’insegnante l’ha eliminata, oppure è scaduta.",
    room_locked: "Questa classe non accetta nuovi alunni. Usa il tuo pass o chiedi all’insegnante.",
    room_closed: "L’insegnante ha chiuso questa attività.",
    room_full: ({ most }) => `Questa classe è al completo. Ha posto per ${most} alunni.`,
    name_taken:
      "Qualcuno ha già questo nome. Se sei tu, usa il tuo pass o chiedi all’insegnante. Se no, aggiungi una lettera al tuo nome.",
    empty_name: "Prima scrivi un nome.",
    name_too_long: ({ most }) => `Un nome può avere al massimo ${most} lettere.`,
    no_player_key: "Questo link è incompleto. Chiedine uno nuovo all’insegnante.",
    unfit_player_key: "Questo link è incompleto. Chiedine uno nuovo all’insegnante.",
    wrong_player_key: "Questo dispositivo non ti riconosce più. Usa il tuo pass o chiedi all’insegnante.",
    player_removed: "L’insegnante ha tolto il tuo nome da questa classe. Se è un errore, chiedi di rientrare.",
    word_in_play: "Prima finisci questa parola.",
    no_next_word: "Era l’ultima parola.",
    no_rooms: "Questo sito non ha classi.",
    room_too_new: "Serve una versione più recente di Hangword.",
    rooms_unavailable: "In questo momento la classe non è raggiungibile. Quello che è stato giocato è salvato.",
    task_closed: "L’insegnante ha chiuso questo compito.",
    task_not_found: "Questo compito è stato eliminato.",
    wrong_pass: "Questo pass non è di questa classe. Controlla ogni lettera.",
    too_many_passes: "Sono appena stati provati molti pass sbagliati, quindi ci vuole un momento.",
  },

  teams: {
    fullScreen: "Schermo intero",
    leaveFullScreen: "Esci dallo schermo intero",
    usualNames: ["Volpi", "Balene", "Rane", "Api"],
    wrongCount: "Una partita ha 2, 3 o 4 squadre.",
    count: (count) => `${count} squadre`,
    scores: "Punteggi",
    points: (count) => plural(count, { one: "# punto", other: "# punti" }),
    gain: (points) => `+${points}`,
    yourTurn: "Tocca a voi",
    gotIt: "Indovinato!",
    unfinished: "Una partita con queste parole è rimasta a metà.",
    turnOf: (team) => `Tocca alla squadra ${team}.`,
    scored: (team, points) => `${team}: ${points}.`,
    undo: "Annulla",
    rename: "Rinomina le squadre",
    teamName: (number) => `Squadra ${number}`,
    done: "Fatto",
    end: "Termina la partita",
    winner: (team) => `Vince la squadra ${team}!`,
    tie: "Pareggio!",
    goOn: "Torna alla partita",
    newGame: "Nuova partita",
    leave: "Esci",
  },
  passLabel: "Scrivi il pass che trovi sulla tua tessera",
  havePass: "Ho un pass",
  tasks: {
    title: "I miei compiti",
    toDo: "Da fare",
    allDone: "Hai finito tutto!",
    done: "Fatto",
    earlier: "Mostra i compiti precedenti",
    start: "Inizia",
    goOn: "Continua",
    handedIn: "In attesa di correzione",
    right: (count, size) => `Giuste: ${count} su ${size}`,
    atHome: "Continua a casa",
    howAtHome: (address, code, pass) => `Apri ${address}. Scrivi il codice ${code} e poi il tuo pass, ${pass}.`,
    activities: {
      learn: "Impara le parole",
      hangman: "Impiccato",
      spell: "Scrivila",
      scramble: "Riordina",
      test: "Verifica",
    },
  },
  test: {
    about: {
      teacher: "Ascolta l’insegnante e scrivi ogni parola nella sua casella.",
      clue: "Per ogni indizio, scrivi la parola.",
      hear: "Tocca un altoparlante e scrivi la parola che senti.",
    },
    noVoice: "Questo dispositivo non può pronunciare le parole. Chiedi all’insegnante di leggerle.",
    box: (number) => `Parola ${number}`,
    hear: (number) => `Ascolta la parola ${number}`,
    keys: "Tastiera sullo schermo",
    saving: "Salvataggio…",
    saved: "Le tue risposte sono salvate. Puoi cambiarle finché l’insegnante non chiude la verifica.",
    seeMarks: "Vedi se è stata corretta",
    tooLate: "La verifica è stata chiusa prima che arrivassero le tue ultime modifiche. Dillo all’insegnante.",
    handIn: "Consegna",
    notYet: "Non ancora",
    handInWarning: (count, size) =>
      `Parole scritte: ${number(count)} su ${number(size)}. Dopo la consegna non potrai più cambiarle.`,
    otherDevice: "Questo dispositivo non può pronunciare le parole. Fai la verifica su un altro dispositivo.",
    readOut: "Questa parola la dirà l’insegnante.",
  },
  joinClass: "Entra in classe",
};

export const teacher: Catalogue["teacher"] = {
  heading: "Le tue parole",
  listTab: "Una lista",
  challengeTab: "Una sfida con una parola",
  words,
  play: "Gioca",
  edit: "Modifica",
  myLists: "Le mie liste",
  browserTooOld:
    "Questo browser è troppo vecchio per creare o modificare una lista. Usa Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 o versioni successive. Qui puoi comunque giocare, inviare una sfida e assegnare una lista già pronta.",

  staff: {
    title: "Password degli insegnanti",
    about:
      "Su questo sito solo gli insegnanti possono creare liste e classi. Chiedi la password a chi lo gestisce. Questo browser la ricorderà.",
    label: "Password",
    show: "Mostra la password",
    tooManyTries: "Dalla tua rete ci sono stati troppi tentativi. Riprova tra un minuto.",
    goOn: "Continua",
  },

  challenge: {
    about: "La parola è nascosta nel link, che funziona per un anno. Non viene salvato nulla.",
    word: "Parola o frase",
    clue: "Indizio (facoltativo)",
    showClue: "Mostra l’indizio dall’inizio",
    make: "Crea il link",
    link: "Link da inviare",
  },

  language: {
    label: "Lingua",
    choose: "Scegli…",
    detected: (name) => `${name} (lingua rilevata)`,
    other: "Altra",
    questions: { language: "In che lingua sono le parole?", clueLanguage: "In che lingua sono gli indizi?" },
    another: "Un’altra lingua",
    ofClues: "Lingua degli indizi",
  },

  input: {
    label: "Scrivi o incolla le tue parole, se vuoi con gli indizi",
    example: "lontra: nuota a pancia in su\nairone: ha le zampe lunghe e pesca\nstella marina",
    moreLabel: "Aggiungi altre parole",
    moreExample: "airone: ha le zampe lunghe e pesca",
    chooseFile: "Scegli un file",
    dropFile: "oppure trascinane uno qui: Word, Excel, LibreOffice, CSV, testo e altri",
    fileTooLarge: (name) => `${name} è troppo grande per una lista di parole.`,
    fileNotOpened: (name) => `Impossibile aprire ${name}.`,
    fileMissing: (name: string) => `Questo browser non ha più ${name}. Sceglilo di nuovo.`,
    pastedText: "Testo incollato",
    typedText: "Il tuo testo",
  },

  doubts,

  options: {
    summary: "Non è stato letto bene?",
    automatic: "Automatico",
    reset: "Annulla le mie scelte",
    split: "Struttura",
    layouts,
    separator: "Tra parola e indizio",
    separators: {
      tab: "Una tabulazione",
      comma: "Una virgola",
      semicolon: "Un punto e virgola",
      colon: "I due punti",
      dash: "Una lineetta",
      hyphen: "Il primo trattino",
      equals: "Un segno di uguale",
      space: "Il primo spazio",
    },
    firstRow: "La prima riga contiene",
    firstRows: {
      words: "Parole",
      names: "I nomi delle colonne",
      title: "Il nome della lista",
      titleAndNames: "Il nome della lista, poi quelli delle colonne",
    },
    encoding: "Codifica",
    encodings: {
      "UTF-8": "Unicode (UTF-8)",
      "UTF-16LE": "Unicode (UTF-16)",
      "Windows-1252": "Europa occidentale",
      "Windows-1250": "Europa centrale",
      "Windows-1251": "Cirillico",
      "Windows-1253": "Greco",
      "Windows-1254": "Turco",
      "Windows-1255": "Ebraico",
      "Windows-1256": "Arabo",
      "Windows-1257": "Baltico",
      "Windows-874": "Thailandese",
      Macintosh: "Europa occidentale (vecchi Mac)",
      Shift_JIS: "Giapponese",
      "EUC-KR": "Coreano",
      GBK: "Cinese (semplificato)",
      Big5: "Cinese (tradizionale)",
    },
  },

  editor: {
    title: "Titolo",
    defaultTitle: (date) => `Parole, ${dayAndMonth(date)}`,
    found: (count) => plural(count, { one: "# parola trovata", other: "# parole trovate" }),
    nothingYet: "Qui vedrai le tue parole e i tuoi indizi, da controllare e correggere.",
    reading: "Lettura in corso…",
    seeQuestion: "C’è una domanda su queste parole",
    column: (number) => `Colonna ${number}`,
    roles: { word: "Parola", clue: "Indizio", emoji: "Emoji", none: "Escludi" },
    swap: "Scambia parole e indizi",
    holdsWord: (blanked: string) =>
      `Questo indizio contiene la sua parola, quindi gli alunni vedranno ${quote(blanked)}.`,
    useSuggestion: (clue: string) => `Usa ${quote(clue)}`,
    useSuggestions: "Usa tutti i suggerimenti",
    suggested: (count: number, lacking: number) => `Parole senza indizio: ${lacking}. Suggerimenti: ${count}.`,
    suggest: "Suggerisci indizi",
    allSheets: "Tutti i fogli",
    whichSheet: (count: number) => `Questo file ha ${count} fogli. Quale?`,
    replace: "Sostituisci le mie parole",
    addAfter: "Aggiungi alle mie parole",
    add: "Aggiungi queste parole",
    repeat: "Questa parola è già nella lista. Conta una volta, con entrambi gli indizi.",
    skipped: (line, text, fault) => `Saltata la riga ${line}, ${quote(text)}: ${faults[fault]}.`,
    moreSkipped: (count) => plural(count, { one: "E un’altra.", other: "E altre #." }),
    word: (row) => `Parola ${row}`,
    clue: (row) => `Indizio ${row}`,
    noClue: "Nessun indizio",
    remove: (name) => `Rimuovi ${name}`,
    leftOut: (fault) => `Esclusa: ${faults[fault]}.`,
    showMore: (count) => plural(count, { one: "Mostra l’ultima parola", other: "Mostra altre parole (ne restano #)" }),
    putBack: "Ripristina le parole rimosse",
    notSaved: (problem) => `${problem} Le tue parole sono ancora qui.`,
    playUnsaved: "Gioca senza salvare",
    download: "Scarica queste parole",
    sharedClue: "Un’altra parola ha lo stesso indizio: gli alunni non sapranno quale è richiesta.",
  },

  editing: {
    heading: "Modifica la tua lista",
    save: "Salva",
    undo: "Annulla le mie modifiche",
    undoTitle: "Annullare le modifiche?",
    undoWarning: "La lista torna all’ultima versione salvata.",
    keepChanges: "Tienile",
    confirmUndo: "Annulla le modifiche",
    merged:
      "Un’altra persona ha salvato questa lista dopo che hai iniziato. Qui ci sono sia le sue modifiche sia le tue.",
    answerFirst: "La lista non è ancora salvata. Rispondi alle domande in alto, poi salva di nuovo.",
    goneWithDraft: "Questa lista è stata eliminata. Le tue parole sono ancora qui e possono avere un nuovo link.",
    shareAsNew: "Condividi come nuova lista",
    forget: "Rimuovi dalle mie liste",
    delete: "Elimina questa lista",
    deleteTitle: "Eliminare questa lista?",
    deleteWarning: "Il link e il codice QR non funzioneranno più. L’operazione non si può annullare.",
    keep: "Tienila",
    confirmDelete: "Elimina",
  },

  conflicts: {
    heading: "Anche un’altra persona ha salvato questa lista",
    about:
      "Restano sia le sue modifiche sia le tue. Dove avete modificato la stessa cosa, scegli quale versione tenere.",
    whichEntry: (word) => `Tu e l’altra persona avete modificato ${quote(word)}. Quale versione resta?`,
    whichTitle: "Tu e l’altra persona avete modificato il titolo. Quale versione resta?",
    mine: (version) => `La mia: ${version}`,
    theirs: (version) => `La sua: ${version}`,
    withClue: (word, clue) => `${word}, ${quote(clue)}`,
    removed: "rimossa",
    keepBoth: "Tieni entrambe",
  },

  shared: {
    gone: "Questa lista non è sul server, quindi il link non funziona. Forse è stata eliminata da un altro dispositivo.",
    editedSave: "Gli alunni potrebbero ricevere le parole di prima per un massimo di due minuti.",
    mergedSave:
      "Anche un’altra persona aveva modificato questa lista, e le sue modifiche restano. Gli alunni potrebbero ricevere le parole di prima per un massimo di due minuti.",
    untitled: "Una lista condivisa",
    saved: (count) => `Lista salvata, con ${words(count)}.`,
    playLink: "Link per giocare",
    showQr: "Mostra il codice QR",
    editLink: "Link di modifica per i colleghi",
    editLinkNote: "Chi ha questo link può vedere e modificare le parole. Non darlo agli alunni.",
    embedCode: "Codice per il sito della scuola",
    embedNote:
      "Incollalo dove il sito accetta HTML o un codice da incorporare. Il gioco funzionerà dentro quella pagina.",
    makeAnother: "Crea un’altra lista",
    scan: "Inquadra per giocare",
    qrLabel: "Codice QR del link qui sotto",
    back: "Torna alle mie liste",
    shareTo: (name) => `Condividi su ${name}`,
    scorm: "Scarica un pacchetto SCORM",
    scormNote: "Caricalo su Moodle, Canvas o Blackboard: il punteggio di ogni alunno andrà nel registro dei voti.",
    noLms:
      "Da qui non si riesce a raggiungere il sito della tua scuola. Puoi allenarti, ma il tuo punteggio non verrà registrato.",
    scormTest: "Scarica una verifica SCORM",
    lmsFull:
      "Il sito della tua scuola non ha più spazio per ricordare a che punto sei. Il punteggio viene comunque registrato.",
  },

  problems: {
    player_not_found: "Questo alunno non è nella classe.",
    no_host_key: "Questo link privato è incompleto. Copialo per intero.",
    wrong_host_key: "Questo link privato è danneggiato, oppure è di un’altra classe.",
    rooms_disabled: "Questo sito non permette di creare nuove classi. Puoi comunque giocare a squadre.",
    too_many_rooms:
      "Dalla tua rete sono stati creati troppi compiti, troppe classi e troppe liste. Riprova tra un minuto.",
    unplayable_entry: ({ fault }) => `Non si può giocare con questa parola: ${faults[fault]}.`,
    unreadable_file: ({ kind }) => unreadableFiles[kind],
    reader_failed: "Non è stato possibile leggerlo. Controlla la connessione, oppure salvalo come CSV.",
    damaged_link: "Questo link privato è incompleto o danneggiato. Copialo per intero e aprilo di nuovo.",
    edit_conflict: "Qualcuno sta modificando questa lista altrove. Riprova tra un momento.",
    empty_file: "Qui non ci sono parole. È vuoto, oppure contiene solo commenti o nomi di colonne.",
    all_skipped: ({ line, text, fault }) =>
      `Non ci sono parole con cui giocare. Riga ${line}, ${quote(text)}: ${faults[fault]}.`,
    unknown_encoding: ({ encoding }) => `Questo browser non riconosce la codifica «${encoding}».`,
    no_such_column: ({ column, columns }) =>
      plural(columns, {
        one: `La colonna ${column} non esiste: il file ha # colonna.`,
        other: `La colonna ${column} non esiste: il file ha # colonne.`,
      }),
    title_too_long: ({ most }) => `Il titolo può avere al massimo ${most} caratteri.`,
    workbook_too_large: "Questo file è troppo grande da aprire. Salva le parole come CSV o testo semplice.",
    too_many_keys: ({ keys, mostKeys }) =>
      `Queste parole usano ${keys} lettere diverse, ma in una partita ce ne stanno ${mostKeys}. Dividi la lista.`,
    body_too_large: "È troppo lungo da condividere. Dividilo.",
    list_too_large: ({ unit, most, actual }) =>
      unit === "entries"
        ? `Una lista condivisa può contenere al massimo ${words(most)}, e questa ha ${words(actual)}. Dividila.`
        : "Parole e indizi sono troppo lunghi per condividerli in una sola lista. Dividila.",
    no_staff_key: "Serve la password degli insegnanti.",
    wrong_staff_key: "Questa non è la password degli insegnanti.",
    sharing_disabled: "Questo server non salva le liste. Puoi comunque giocare con le tue parole senza salvarle.",
    rate_limited: "Dalla tua rete sono state modificate troppe liste. Riprova tra un minuto.",
    no_owner: "Questa lista appartiene al server e non si può modificare.",
    no_owner_key: "Questo link privato è incompleto. Copialo per intero.",
    wrong_owner_key: "Questo link privato è danneggiato, oppure è di un’altra lista.",
    write_failed: "Il server non è riuscito a salvare. Riprova tra un momento.",
    name_twice: ({ name }) => `${quote(name)} compare due volte. Aggiungi un’iniziale a uno dei due nomi.`,
    too_many_tasks: ({ most }) => `Una classe può avere al massimo ${most} compiti. Prima eliminane uno vecchio.`,
    only_task: "È l’unico compito della classe. Prima assegnane un altro, oppure elimina la classe.",
    home_not_found: "Questo link privato è incompleto, oppure non viene usato da più di un anno.",
    home_changed: "Un altro dispositivo sta salvando. Riprova tra un momento.",
    no_homes: "Questo sito non ha link privati.",
  },
  codeKeptUntil: (code, date, time) =>
    `Codice ${code}, disponibile fino ${dayAfter("al", "all’", date)} (${clock(time)})`,
  expired: (date) =>
    `Questa classe è scaduta ${dayAfter("il", "l’", date)}: i nomi e i risultati sono stati cancellati.`,
  ended: (date) => `Terminata ${dayAfter("il", "l’", date)}`,
  keyNotKept: "Se ricarichi la pagina perdi questa classe, perché questo browser non può conservarne la chiave.",
  copyPrivateLink: "Copia il link privato",
  results: "Risultati",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => plural(count, { one: "# alunno", other: "# alunni" }),
  progress: (finished, size) => `${finished} su ${size}`,
  forget: "Rimuovi dalle mie classi",
  noKey: "Questo browser non ha la chiave di questa classe. Apri qui il tuo link privato.",
  outOfDate: (problem) => `${problem} I dati potrebbero non essere aggiornati. Riprovo…`,

  setup: {
    roomAbout: "Gli alunni lavorano sui loro dispositivi, in classe o a casa. Tu vedi le difficoltà di ciascuno.",
    ownerOnly:
      "Solo chi ha creato questa lista può assegnarla a una classe. Se è tua, prima apri il tuo link privato in questo browser.",
    teamsAbout:
      "Uno schermo per tutta la classe. Le squadre giocano a turno e fanno un punto per ogni lettera trovata. La parola intera vale un punto per ogni lettera nascosta, più altri tre.",
    clue: "L’indizio",
    clues: { shown: "Visibile", asked: "A richiesta", never: "Mai" },
    misses: "Errori consentiti",
    size: "Quante parole",
    sizeNote: (size, all) => `Il compito avrà ${size} di queste ${words(all)}, a caso.`,
    setFor: (title) => `Assegna a ${isolate(title)}`,
    setForNew: "Assegna a una nuova classe",
    className: "Nome della nuova classe",
    usualClassName: "La mia classe",
    activity: "Attività",
    more: "Altre impostazioni",
    capitals: "Le maiuscole contano",
    reverse: "Al contrario: mostra la parola e chiedi la traduzione",
    prompt: "Ogni parola viene",
    prompts: {
      teacher: "Dettata da me",
      clue: "Chiesta con il suo indizio",
      hear: "Letta dal dispositivo",
      look: "Mostrata, poi coperta",
    },
    about: {
      learn: "Carte, giochi e scrittura, finché ogni parola non è scritta bene in due giorni diversi.",
      hangman: "Ogni parola una volta, lettera per lettera.",
      spell: "Ogni parola si scrive una volta, con un secondo tentativo dopo aver visto gli errori segnati.",
      scramble: "Ogni parola una volta, partendo dalle lettere mescolate.",
      test: "Una scheda con le caselle da riempire. Gli alunni vedono la correzione solo quando chiudi la verifica.",
    },
  },

  wall: {
    address: "Vai su:",
    code: "Scrivi questo codice:",
    qrLabel: "Codice QR per entrare in questa classe",
    statuses: { locked: "Bloccata: non entra più nessuno", closed: "Chiusa: non si gioca più" },
    waiting: "In attesa del primo alunno…",
    finished: (pupils, count) => `${pupils}, ${plural(count, { one: "# ha finito", other: "# hanno finito" })}`,
    unnamed: (number) => `Alunno ${number}`,
    lock: "Blocca",
    unlock: "Fai entrare",
    hideNames: "Nascondi i nomi",
    showNames: "Mostra i nomi",
    resultsWithWords: "Risultati (si vedono le parole)",
  },

  report: {
    status: "Iscrizione",
    statuses: { open: "Aperta", locked: "Bloccata", closed: "Chiusa" },
    aboutStatus: {
      open: "Chiunque abbia il codice può entrare.",
      locked: "I tuoi alunni possono entrare con il loro pass. Nessun altro può iscriversi.",
      closed: "Nessuno può entrare o giocare. I risultati restano.",
    },
    nobodyYet: "Non è ancora entrato nessuno. Mostra il codice sul proiettore, oppure invia il link ai tuoi alunni.",
    unfinished: "Non hanno finito",
    allFinished: "Hanno finito tutti.",
    struggled: "Hanno bisogno di aiuto",
    nobodyStruggled: "Per ora nessuno.",
    hardWords: "Da ripassare",
    noHardWords: "Per ora nessuna parola.",
    lost: (lost, finished) => `senza successo: ${lost} su ${finished}`,
    meanMisses: (mean) => plural(mean, { one: "# errore per parola", other: "# errori per parola" }),
    also: (names) => `Inoltre: ${names.map(isolate).join(", ")}`,
    practise: "Allenamento sulle parole difficili",
    practiceTitle: "Parole difficili",

    table: "Tutti gli alunni e tutte le parole, a partire dalla più difficile",
    pupil: "Alunno",
    solved: "Risolte",
    cells: {
      won: (misses, hints) => `Risolta: ${missesAndHints(misses, hints)}`,
      lost: (misses, hints) => `Non risolta: ${missesAndHints(misses, hints)}`,
      playing: (misses, hints) => `In corso: ${missesAndHints(misses, hints)}`,
    },
    notBegun: "Non iniziata",
    legend: {
      won: "Risolta (il numero indica gli errori)",
      narrowly: "Per un soffio",
      hint: "Ha usato un aiuto",
      lost: "Sbagliata",
      playing: "In corso",
      right: "Giusta",
    },
    heldBack: (names) =>
      `${names.length === 1 ? "Nome non proiettato perché forse offensivo" : "Nomi non proiettati perché forse offensivi"}: ${names.map(quote).join(", ")}. Tocca un nome nella tabella per cambiarlo o mostrarlo.`,

    download: "Scarica (Excel)",
    pupilLink: "Link per gli alunni",
    privateLink: "Link per i colleghi",
    privateNote:
      "Chi ha questo link può vedere e modificare questa classe, con i nomi e i risultati. Non darlo agli alunni.",
    delete: "Elimina questa classe",
    deleteWarning:
      "I nomi e tutti i risultati verranno cancellati, e il codice non funzionerà più. L’operazione non si può annullare.",
    keep: "Tienila",
    confirmDelete: "Elimina",
    renameClass: "Rinomina la classe",
    renameTask: "Rinomina questo compito",
    deleteTask: "Elimina questo compito",
    deleteTaskWarning:
      "Tutto il lavoro dei tuoi alunni in questo compito verrà cancellato. L’operazione non si può annullare.",
    setTest: "Fai una verifica su queste parole",
    readAloud: "Detta le parole",
    closeTest: "Chiudi e correggi la verifica",
    closeTask: "Chiudi il compito",
    reopen: "Riapri",
    typed: "Che cosa è stato scritto",
    taskLine: (activity, size, date, isOpen) =>
      `${activity}, ${size}. Compito assegnato ${dayAfter("il", "l’", date)}. ${isOpen ? "Aperto" : "Chiuso"}.`,
    onPaper: "Stampa queste parole",
    setClueTest: "Verifica con gli indizi",
    retake: "Assegna un recupero",
    retakeTitle: (title) => `${title} (recupero)`,
    reopenWarning:
      "Gli alunni potrebbero aver visto le soluzioni, e tutti potrebbero poi cambiare le risposte. Per chi era assente, assegna un recupero.",
    keepClosed: "Lasciala chiusa",
    accept: "Conta come giusta",
    unaccept: "Conta come sbagliata",
  },

  sheet: {
    headings: ["Nome", "Rimosso", "Finite", "Risolte", "Errori", "Aiuti"],
    yes: "sì",
    statuses: { won: "risolta", lost: "non risolta", playing: "in corso" },
    cell: (status, misses, hints) => `${status}, errori: ${misses}${hints > 0 ? `, aiuti: ${hints}` : ""}`,
  },

  pupil: {
    nameTaken: "Questo nome è già di un altro alunno, o di uno che è stato rimosso.",
    name: "Nome",
    rename: "Rinomina",
    showName: "Mostra questo nome sul proiettore",
    remove: "Rimuovi dalla classe",
    wasRemoved: (name) => `${quote(name)} non è più nella classe.`,
    undo: "Annulla",
    undoFor: (name) => `Annulla la rimozione di ${name}`,
    report: "Resoconto",
    card: "Tessera e pass",
    newPass: "Dai un nuovo pass",
    newPassNote: "Se la tessera è andata persa. Il vecchio pass smette di funzionare su tutti i dispositivi.",
    erase: "Cancella tutti i suoi dati",
    eraseWarning: (name) =>
      `Il nome ${quote(name)} e tutto il lavoro di questo alunno verranno cancellati. L’operazione non si può annullare.`,
  },
  uses: {
    class: "Assegna a una classe",
    link: "Condividi un link",
    projector: "Proiettore",
    print: "Stampa",
  },
  activities: {
    learn: "Impara",
    hangman: "Impiccato",
    spell: "Scrivila",
    scramble: "Riordina",
    test: "Verifica",
  },
  classTabs: {
    task: "Compito",
    weeks: "Settimane",
    pupils: "Alunni",
  },
  home: {
    welcome: "Insegna le parole della settimana",
    steps: {
      paste: "Incolla la tua lista di ortografia o di vocaboli, oppure trascina un file.",
      learn: "I tuoi alunni la imparano su qualsiasi dispositivo, a scuola e a casa.",
      test: "Fai una verifica il venerdì e scopri chi ha bisogno di aiuto, e su quali parole.",
    },
    start: "Inizia con le parole della settimana",
    promise: "Gratis, e non serve un account né a te né ai tuoi alunni.",
    myClasses: "Le mie classi",
    newClass: "Crea un’altra classe",
    newWords: "Nuove parole",
    showCode: "Mostra il codice",
    allLists: (count) => `Mostra tutte le ${count} liste`,
    makeList: "Crea una lista",
    readyMade: "Liste già pronte",
  },
  link: {
    title: "Il tuo link privato",
    urge: "Le tue liste e le tue classi si aprono solo da questo browser, che potrebbe dimenticarle. Salva il tuo link privato per non perderle e per usarle sugli altri tuoi dispositivi.",
    about: "Il tuo link privato apre tutte le tue liste e classi su qualsiasi dispositivo.",
    show: "Mostra il mio link privato",
    advice:
      "Aggiungilo ai preferiti o invialo alla tua e-mail, e inquadralo con il telefono. Aprirà anche ciò che creerai in seguito. Chiunque lo abbia può vedere i nomi e i risultati dei tuoi alunni, e se lo perdi nessuno può recuperarlo.",
    qrLabel: "Codice QR del tuo link privato",
    saved: "L’ho salvato",
    behind: (problem) => `Le tue ultime modifiche non sono arrivate al tuo link privato. ${problem}`,
    strangers: (titles) =>
      `Questo browser contiene già ${titles}. Se sono tue, si aggiungeranno alle altre. Se sono di un’altra persona, apri il tuo link in una finestra privata.`,
    mine: "Sono mie",
    notMine: "Non sono mie",
  },
  leave: {
    title: "Esci da questo computer",
    about:
      "Da questo browser vengono rimosse le tue chiavi, le parole non salvate e la password degli insegnanti. Le tue liste e le tue classi restano sul server, e puoi riaprirle con il tuo link privato.",
    noLink: "Non hai salvato il tuo link privato. Senza, non potrai più riaprirle.",
    confirm: "Esci",
  },
  weeks: {
    low: (percent) => `Di recente sotto quota ${percent}%`,
    absent: "Partecipano poco",
    table: "Tutti gli alunni e tutti i compiti, a partire dal più recente",
    mean: "Media",
    about:
      "Ogni numero è una percentuale, e i puntini indicano che il compito non è finito. In «Impara», una parola vale metà quando è scritta bene, e per intero quando è scritta bene anche un altro giorno.",
    finishedOn: (title) => `${title}: finito il`,
  },
  pupilPage: {
    asOf: (title, date) => `${isolate(title)}, fino ${dayAfter("al", "all’", date)}`,
    finished: "Compiti finiti",
    learnt: "Parole imparate",
    testMean: "Media nelle verifiche",
    unlearnt: "Parole ancora da imparare",
    wrote: (spellings) => `Ha scritto ${spellings}`,
    weeks: "Settimana per settimana",
  },
  register: {
    about: "Ogni alunno ha una tessera, che funziona su qualsiasi dispositivo, anche a casa.",
    printCards: "Stampa le tessere",
    label: "Incolla i nomi dei tuoi alunni, uno per riga",
    note: "Basta il nome, senza cognome. Dopo, potrà entrare solo chi ha un pass.",
    add: (count) => plural(count, { one: "Aggiungi # alunno", other: "Aggiungi # alunni" }),
    tooLong: (name, most) => `${quote(name)} è troppo lungo. Un nome può avere al massimo ${most} lettere.`,
    qrLabel: (name) => `Codice QR di ${name}`,
    code: "Codice",
    pass: "Pass",
    known: (names) => `Già in classe: ${names}. Per un altro alunno con lo stesso nome, aggiungi un’iniziale.`,
  },
  reading: {
    notProjected: "Questa schermata mostra le parole, quindi non proiettarla.",
    written: (count, all) => `L’hanno scritta: ${count} su ${all}.`,
    waitingFor: (names) => `Non ancora: ${names}`,
    back: "Indietro",
  },
  print: {
    sheet: "Scheda",
    sheets: {
      study: "Scheda di studio",
      test: "Verifica",
      scramble: "Lettere mescolate",
      wordsearch: "Crucipuzzle",
      crossword: "Cruciverba",
    },
    about: {
      study: "Guarda, copri, scrivi, controlla.",
      test: "Righe numerate, con o senza indizi.",
      scramble: "Le lettere di ogni parola, da mettere in ordine.",
      wordsearch: "Su tre livelli, senza parolacce nascoste.",
      crossword: "Con i tuoi indizi o le tue immagini.",
    },
    tasks: {
      study: "Guarda ogni parola. Piega il foglio per coprirla, scrivila e controlla.",
      test: "Scrivi ogni parola sulla sua riga.",
      scramble: "Metti in ordine le lettere e scrivi la parola.",
      wordsearch: "Trova ogni parola nello schema e cerchiala.",
      crossword: "Scrivi una lettera in ogni casella.",
    },
    directions: "Direzione delle parole",
    levels: {
      straight: "Orizzontale e verticale",
      slanted: "Anche in diagonale",
      backwards: "Anche al contrario",
    },
    copies: "Versioni diverse",
    copy: (number) => `Versione ${number}.`,
    withClues: "Mostra gli indizi",
    another: "Un’altra",
    name: "Nome",
    answers: "Soluzioni.",
    practise: "Inquadra per allenarti",
    across: "Orizzontali",
    down: "Verticali",
    look: "Guarda",
    write: (number) => `Scrivi (${number})`,
    check: "Controlla",
    someWords: (size, all) => `Questa scheda ha ${size} delle ${words(all)}. Con «Un’altra» ne escono di diverse.`,
    noClues: (count) =>
      plural(count, {
        one: "# parola non ha un indizio, quindi compare con le lettere mescolate. Puoi aggiungere indizi alla lista.",
        other:
          "# parole non hanno un indizio, quindi compaiono con le lettere mescolate. Puoi aggiungere indizi alla lista.",
      }),
    unplaced: (names) => `Non c’era posto per ${names}. Prova con «Un’altra» o con un altro tipo di scheda.`,
    ownerOnly:
      "Solo chi ha creato questa lista può stamparla, perché si vedono tutte le parole. Se è tua, prima apri il tuo link privato in questo browser.",
    withAnswers: "Stampa anche le soluzioni",
  },
  cannotSave:
    "Ora questo browser non può salvare. Se chiudi la pagina, perdi le parole non salvate e le chiavi di tutto ciò che crei adesso.",
};

export const learner: Catalogue["learner"] = {
  check: "Controlla",
  next: "Avanti",
  showMe: "Fammi vedere",
  slowly: "Lentamente",
  capital: "Maiuscola",
  notQuite: "Non proprio.",
  right: "Esatto!",
  rightAtOnce: "Giusta al primo colpo!",
  newWord: "Una parola nuova. Guarda bene ogni lettera.",
  knowIt: "La so già",
  thisRound: "Questo turno",
  learnt: (count, size) => `Imparate: ${count} su ${size}`,
  marks: {
    wrong: (letter) => `la ${letter} è sbagliata`,
    extra: (letter) => `la ${letter} è di troppo`,
    missing: (__letter) => "manca una lettera",
  },
  growths: {
    met: "Iniziata",
    spelt: "Scritta bene un giorno",
    learnt: "Imparata",
  },
  spell: {
    clue: "Scrivi la parola.",
    hear: "Ascolta, poi scrivi la parola.",
    look: "Guardala bene. Sparisce quando inizi a scrivere.",
    covered: "La parola è nascosta",
    field: "La tua risposta",
    copyField: "Copia la parola",
    copy: "Si scrive così. Copiala una volta.",
    copyAgain: "Guardala di nuovo, lettera per lettera.",
    thisIsHow: "Si scrive così.",
    cannotHear: "Non la sento",
    also: (words) => `Va bene anche: ${isolate(words)}`,
    advice: {
      wrong: (count) =>
        plural(count, { one: "Cambia la lettera sottolineata.", other: "Cambia le lettere sottolineate." }),
      extra: (count) => plural(count, { one: "Togli la lettera barrata.", other: "Togli le lettere barrate." }),
      missing: (count) => plural(count, { one: "Manca una lettera.", other: "Mancano # lettere." }),
      several: "Guarda i segni e riprova.",
      missingSign: "Manca qualcosa. Guarda gli spazi vuoti.",
    },
  },
  scramble: {
    start: "Metti in ordine le lettere.",
    again: "Tocca una lettera per toglierla.",
    otherWord: (word) => `Anche ${isolate(word)} è nella lista, ma non è questa la parola.`,
    tiles: (letters) => `Le lettere: ${letters}.`,
    takeBack: (letter) => `Togli la ${letter}`,
  },
  rest: {
    more: {
      title: "Il tuo giardino cresce",
      about: "Ogni parola è una pianta. Scrivila bene in due giorni diversi e fiorirà.",
    },
    doneToday: {
      title: "Per oggi hai finito!",
      about: "Torna domani. Una parola fiorisce se la scrivi giusta al primo colpo in due giorni diversi.",
    },
    allLearnt: {
      title: "Le hai imparate tutte!",
      about: "Hai scritto bene ogni parola al primo colpo, in due giorni diversi.",
    },
    nextRound: "Prossimo turno",
    tally: (buds, flowers, size) => `Boccioli: ${number(buds)}. Fiori: ${number(flowers)} su ${number(size)}.`,
  },
  who: {
    title: "Chi sta imparando?",
    first: "Ancora senza nome",
    someoneElse: "Sei un’altra persona?",
    notYou: (name) => `Non sei ${isolate(name)}?`,
    name: "Il tuo nome",
    add: "È la mia prima volta",
    nameFirst: "«Ancora senza nome» sono io",
  },
  title: "Impara le parole",
};
