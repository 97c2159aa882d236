import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "bc04d846d620";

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
  needsReload: "That did not load. Reload the page to try again.",
  reload: "Ricarica",

  modes: {
    hangman: "Impiccato",
    "guess-the-word": "Indovina la parola",
    evil: "Imbroglio",
    spell: "Spell it",
    scramble: "Unscramble",
    learn: "Learn",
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
    skipped: (move) => `“${move}” did not go through. Try it again later.`,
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
    noWords: "These words can’t be opened.",
  },

  unknownProblem: "That did not work.",
  problems: {
    offline: "Nessuna connessione.",
    bad_answer: "The site is not answering properly.",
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
    no_letter_hints: "This game has no letter hints.",
    last_letter: "L’ultima lettera devi trovarla tu.",
    last_miss: "Una lettera ti costerebbe l’ultimo errore.",
    no_secret: "Non ha ancora una chiave segreta. Chi lo gestisce può impostarne una con questo comando:",
    short_secret:
      "La sua chiave segreta è troppo corta. Chi lo gestisce può impostarne una più lunga con questo comando:",
    invalid_field: ({ field }) => `Its “${field === "maxMisses" ? "misses" : field}” option is not valid.`,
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
    nothing_to_reverse: "This list has no clues to ask for.",
  },
  giveUp: "Mi arrendo",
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
      spell: "Write the whole word from its clue or its sound.",
      scramble: "Put the word’s letters in order.",
    },
    lessonNote: "Your place is kept separately for each game.",
    difficulty: "Difficoltà",
    difficulties: { any: "Tutte", easy: "Facile", medium: "Normale", hard: "Difficile" },
    words: "Parole",
    picture: "Disegno",
    pictures: { gallows: "Forca", balloons: "Palloncini" },
    learn: "Learn these words, step by step",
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
    chooserNote: "Tap the list’s name above the picture to change the words, the difficulty or the picture.",
    spell: "Write the whole word. After a wrong try, your letters are marked and you try again. Accents count.",
    scramble: "Tap, type or drag the tiles into the right order. You have two tries.",
  },

  result: {
    share: "Condividi il risultato",
    send: "Invia il risultato",
    challengeTitle: "Sfida di Hangword",
    inGuesses: (isWon, count) => `${isWon ? "Risolta" : "Non risolta"}, tentativi: ${count}`,
    streak: (count) => `${number(count)} days in a row`,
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
    note: "Tap a day to play its word. A day played late is shown in outline, and does not count for your streak.",
  },

  statistics: {
    allGames: "Tutte le partite",
    allGamesCount: "Every game that you finished, except in a class or in teams.",
    run: "Serie di vittorie",
    bestRun: "Record di vittorie",
    dailyCounts: "I giorni di fila in cui hai risolto la parola. Un giorno giocato in ritardo non conta.",
    chartCounts: "Hangman and Evil only.",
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
    faulty: (count) => `${number(count)} games could not be read, and were left out.`,
    not_statistics: "Questo non è un file di statistiche di Hangword. Non è cambiato nulla.",
    too_new: "Questo file viene da una versione più recente di Hangword. Non è cambiato nulla.",
  },

  review: {
    howYouDid: "Com’è andata",
    run: "Serie di vittorie",
    runEnded: "Last win streak",
    played: "Partite",
    dailyStreak: "Serie di giorni",
    parMisses: "Par (misses)",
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
      lostToo: "A hard word: even the best guesses would have missed it.",
    },
    betterBet: (safest, played) => `La ${safest} era una scelta migliore della ${played}.`,
    clueUsed: (count) => (count === 0 ? "Indizio prima di fare errori." : `Indizio dopo ${missCount(count)}.`),
    evil: {
      dodged: "Per sfuggirti ha scartato queste parole:",
      neverDodged: "It never needed to change its word.",
      slip: (word, guess) => `${word}, dove avresti indovinato con ${guess}`,
    },

    title: (word) => `Analisi: ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Par up to where you stopped",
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
  forTeachers: "Are you the teacher?",

  whoIsPlaying: "Chi gioca?",
  nameLabel: "Il tuo nome",
  newNameLabel: "È la tua prima volta? Scrivi il tuo nome",
  play: "Gioca",
  or: "oppure",
  suggestedName: (pick) => `${pick(animals.split(" "))} ${pick(traits.split(" "))}`,
  playAs: (name) => `Gioca come ${name}`,
  otherName: "Un altro nome",
  changePupil: "Not you?",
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
    what: "A class stores each pupil’s name and pass, how each word went, the latest wrong spellings, a test’s answers, and the days on which work was done. A made-up name works just as well.",
    whatNot:
      "Non ci sono account, indirizzi e-mail, cookie o tracciamento, e non viene salvato nessun indirizzo di rete.",
    who: "L’insegnante vede i nomi e i risultati. La classe vede i nomi e i progressi sul proiettore. Ai dispositivi degli altri alunni non arriva niente di tutto questo.",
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
    empty_name: "Prima scrivi un nome.",
    name_too_long: ({ most }) => `Un nome può avere al massimo ${most} lettere.`,
    no_player_key: "Questo link è incompleto. Chiedine uno nuovo all’insegnante.",
    unfit_player_key: "Questo link è incompleto. Chiedine uno nuovo all’insegnante.",
    wrong_player_key: "This device does not know you any more. Use your pass, or ask your teacher.",
    player_removed: "Your teacher has taken you out of this class. If that was a mistake, ask to be put back.",
    word_in_play: "Prima finisci questa parola.",
    no_next_word: "Era l’ultima parola.",
    no_rooms: "This site has no classes.",
    room_too_new: "This needs a newer Hangword.",
    rooms_unavailable: "The class is not answering just now. What was played is saved.",
    task_closed: "Your teacher has closed this.",
    task_not_found: "This task has been deleted.",
    wrong_pass: "That is not a pass for this class. Check each letter.",
    too_many_passes: "Many wrong passes were just tried, so this takes a moment.",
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
    "This browser is too old to make or edit a list. Use Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 or newer. You can still play here, send a challenge, and set a list that is already made.",

  staff: {
    title: "Password degli insegnanti",
    about:
      "On this site, only staff can make lists and classes. Ask the person who runs it for the passphrase. This browser will remember it.",
    label: "Password",
    show: "Mostra la password",
    tooManyTries: "Dalla tua rete ci sono stati troppi tentativi. Riprova tra un minuto.",
    goOn: "Continua",
  },

  challenge: {
    about: "The word is hidden inside the link, which works for a year. Nothing is stored.",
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
    dropFile: "or drop one here: Word, Excel, LibreOffice, CSV, text and more",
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
    reset: "Undo my choices",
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
    defaultTitle: (date) => `Words for ${dayAndMonth(date)}`,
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
    repeat: "Questa parola è già nell’elenco. Conta una volta, con entrambi gli indizi.",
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
    saved: (count) => `Saved, with ${words(count)}.`,
    playLink: "Link per giocare",
    showQr: "Mostra il codice QR",
    editLink: "Edit link for a colleague",
    editLinkNote: "Whoever has this one can see and change the words. Keep it from pupils.",
    embedCode: "Codice per il sito della scuola",
    embedNote:
      "Incollalo dove il sito accetta HTML o un codice da incorporare. Il gioco funzionerà dentro quella pagina.",
    makeAnother: "Crea un’altra lista",
    scan: "Inquadra per giocare",
    qrLabel: "Codice QR del link qui sotto",
    back: "Torna alle mie liste",
    shareTo: (name) => `Share to ${name}`,
    scorm: "Download a SCORM package",
    scormNote: "Upload it to Moodle, Canvas or Blackboard, and each pupil’s score goes into its gradebook.",
    noLms: "Your school’s site could not be reached from here. You can practise, but your score will not be recorded.",
  },

  problems: {
    player_not_found: "This pupil is not in the class.",
    no_host_key: "Questo link privato è incompleto. Copialo per intero.",
    wrong_host_key: "This private link is damaged, or is for another class.",
    rooms_disabled: "This site does not start new classes. You can still play in teams.",
    too_many_rooms: "Too many classes, tasks and lists were made from your network. Try again in a minute.",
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
      `These words use ${keys} different letters, and a game has room for ${mostKeys}. Split the list.`,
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
    name_twice: ({ name }) => `${quote(name)} is there twice. Add an initial to one of them.`,
    too_many_tasks: ({ most }) => `A class holds ${most} tasks. Delete an old one first.`,
    only_task: "This is the class’s only task. Set another first, or delete the class.",
    home_not_found: "This private link is cut short, or has not been used for over a year.",
    home_changed: "Another device is saving just now. Try again in a moment.",
    no_homes: "This site has no private links.",
  },
  codeKeptUntil: (code, date, time) =>
    `Codice ${code}, disponibile fino ${dayAfter("al", "all’", date)} (${clock(time)})`,
  expired: (date) => `This class’s time ran out on ${dayAndMonth(date)}, and its names and results are gone.`,
  ended: (date) => `Terminata ${dayAfter("il", "l’", date)}`,
  keyNotKept: "A reload would lose this class, because this browser cannot keep its key.",
  copyPrivateLink: "Copia il link privato",
  results: "Risultati",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => plural(count, { one: "# alunno", other: "# alunni" }),
  progress: (finished, size) => `${finished} su ${size}`,
  forget: "Remove from my classes",
  noKey: "This browser does not have this class’s key. Open your private link here.",
  outOfDate: (problem) => `${problem} I dati potrebbero non essere aggiornati. Riprovo…`,

  setup: {
    roomAbout: "Pupils work on their own devices, in class or at home. You see who found what hard.",
    ownerOnly:
      "Only this list’s owner can set it for a class. If it is yours, first open your private link in this browser.",
    teamsAbout:
      "One screen for the whole class. Teams take turns, and score a point for each letter that they find. A whole word scores its hidden letters, and three more.",
    clue: "L’indizio",
    clues: { shown: "Visibile", asked: "A richiesta", never: "Mai" },
    misses: "Errori consentiti",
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
    address: "Vai su:",
    code: "Scrivi questo codice:",
    qrLabel: "QR code to join this class",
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
    status: "Joining",
    statuses: { open: "Aperta", locked: "Bloccata", closed: "Chiusa" },
    aboutStatus: {
      open: "Chiunque abbia il codice può entrare.",
      locked: "Your pupils can come in with their passes. No one new can join.",
      closed: "Nessuno può entrare o giocare. I risultati restano.",
    },
    nobodyYet: "Non è ancora entrato nessuno. Mostra il codice sul proiettore, oppure invia il link ai tuoi alunni.",
    unfinished: "Non hanno finito",
    allFinished: "Hanno finito tutti.",
    struggled: "Needs help",
    nobodyStruggled: "Per ora nessuno.",
    hardWords: "Da ripassare",
    noHardWords: "Per ora nessuna parola.",
    lost: (lost, finished) => `missed ${lost} of ${finished}`,
    meanMisses: (mean) => `${number(mean)} slips a word`,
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
      lost: "Missed",
      playing: "Under way",
      right: "Right",
    },
    heldBack: (names) =>
      `${names.length === 1 ? "Nome non proiettato perché forse offensivo" : "Nomi non proiettati perché forse offensivi"}: ${names.map(quote).join(", ")}. Tocca un nome nella tabella per cambiarlo o mostrarlo.`,

    download: "Scarica (Excel)",
    pupilLink: "Link per gli alunni",
    privateLink: "Link for a colleague",
    privateNote: "Whoever has this one can see and change this class, with its names and results. Keep it from pupils.",
    delete: "Delete this class",
    deleteWarning: "Its names and all its results are erased, and its code stops working. This cannot be undone.",
    keep: "Tienila",
    confirmDelete: "Elimina",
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
    remove: "Take out of the class",
    wasRemoved: (name) => `${quote(name)} was taken out.`,
    undo: "Annulla",
    undoFor: (name) => `Annulla la rimozione di ${name}`,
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
