import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "bc04d846d620";

export const locale = "de";

const { plural, number, clock, date: formatDate } = grammarOf<"one">(locale);

const dayAndMonth = (date: string): string => formatDate(date, { day: "numeric", month: "long" });
// "Fehler" is its own plural, except in the dative.
const missCount = (count: number): string => `${number(count)} Fehler`;
const missCountDative = (count: number): string => plural(count, { one: "# Fehler", other: "# Fehlern" });
const games = (count: number): string => plural(count, { one: "# Spiel", other: "# Spiele" });

function inHowMany(count: number, isAll: boolean): string {
  if (count === 1) return isAll ? "darin" : "in einem davon";
  return isAll ? "in allen" : `in ${number(count)} davon`;
}

const words = (count: number): string => plural(count, { one: "# Wort", other: "# Wörter" });

// These always follow a colon, after which a whole sentence takes a capital.
const faults: Record<EntryFault, string> = {
  no_word: "Das Wort fehlt",
  no_letters: "Der Eintrag enthält keine Buchstaben",
  damaged: "Das Wort enthält ein beschädigtes Zeichen",
  word_too_long: "Das Wort ist zu lang",
  clue_too_long: "Der Hinweis ist zu lang",
  heading: "Das ist ein Titel oder eine Überschrift",
  comment: "Der Eintrag beginnt mit #, wie ein Kommentar",
  outside_table: "Der Eintrag steht außerhalb der Tabelle",
  unwanted: "Sie haben den Eintrag ausgeschlossen",
  not_text: "Das ist kein Wort",
};

const unreadableFiles: Record<UnreadableKind, string> = {
  pdf: "Das scheint ein PDF zu sein. Kopieren Sie die Wörter daraus und fügen Sie sie hier ein.",
  word: "Dieses Word-Dokument lässt sich nicht lesen. Kopieren Sie die Wörter daraus und fügen Sie sie hier ein.",
  excel: "Diese Arbeitsmappe lässt sich nicht lesen. Speichern Sie sie als CSV.",
  open_document: "Das scheint eine OpenDocument-Datei zu sein. Speichern Sie sie als reinen Text oder CSV.",
  zip: "Das scheint ein ZIP-Archiv zu sein, etwa ein Anki-Stapel. Speichern Sie die Wörter als reinen Text oder CSV.",
  old_office:
    "Das scheint eine alte oder passwortgeschützte Word- oder Excel-Datei zu sein. Speichern Sie sie als reinen Text oder CSV.",
  damaged_zip: "Diese Datei (Arbeitsmappe, Dokument oder ZIP) ist beschädigt. Speichern Sie sie erneut oder als CSV.",
  picture: "Das scheint ein Bild zu sein. Tippen Sie die Wörter ab oder fügen Sie sie ein.",
  gzip: "Das scheint eine komprimierte Datei zu sein. Entpacken Sie sie und verwenden Sie den Text darin.",
  utf32: "Das scheint Text in UTF-32 zu sein. Speichern Sie ihn als UTF-8.",
  code: "Das scheint Programmcode zu sein. Speichern Sie die Wörter als reinen Text oder CSV.",
  rtf: "Das scheint ein Rich-Text-Dokument (RTF) zu sein. Speichern Sie es als reinen Text.",
  html: "Das scheint eine Webseite zu sein. Kopieren Sie die Wörter daraus und fügen Sie sie hier ein.",
  xml: "Das scheint eine XML-Datei zu sein. Speichern Sie die Wörter als reinen Text oder CSV.",
  broken_json:
    "Das scheint fehlerhaftes JSON zu sein. Prüfen Sie, ob eine Klammer, ein Anführungszeichen oder ein Komma fehlt.",
  broken_kvtml: "Diese KVTML-Datei ist beschädigt. Öffnen Sie sie in Parley und speichern Sie sie erneut.",
  binary: "Diese Datei enthält keinen Text. Speichern Sie die Wörter als reinen Text oder CSV.",
};

const quote = (words: string): string => `„${isolate(words)}“`;

const layouts: Record<LayoutName, string> = {
  lines: "Jede ganze Zeile ist ein Eintrag",
  spaces: "Jedes einzelne Wort ist ein Eintrag",
  cells: "Jede Zelle ist ein Wort",
  categories: "Jede Spalte ist eine Gruppe von Wörtern",
  labelled: "Jede Zeile ist ein Oberbegriff mit seinen Wörtern",
  columns: "Jede Zeile ist ein Wort mit seinem Hinweis",
  pairs: "Wörter und Hinweise stehen nebeneinander",
  cards: "Der Hinweis steht unter seinem Wort",
};

const doubts: Doubts = {
  encoding: ({ example, other }) => ({ question: "Was ist richtig geschrieben?", keep: example, change: other }),
  separator: ({ example, other }) => ({ question: "Was davon ist das Wort?", keep: example, change: other }),
  layout: ({ example, taken, other }) => ({
    question: `Wie ist ${quote(example)} gemeint?`,
    keep: layouts[taken],
    change: layouts[other],
  }),
  title: ({ example, isLeftOut }) => {
    const [title, word] = ["Der Titel", "Ein Wort zum Raten"];
    return { question: `Was ist ${quote(example)}?`, keep: isLeftOut ? title : word, change: isLeftOut ? word : title };
  },
  header: ({ example, isLeftOut }) => {
    const [heading, word] = ["Eine Überschrift", "Teil der Liste"];
    return {
      question: `Was ist ${quote(example)}?`,
      keep: isLeftOut ? heading : word,
      change: isLeftOut ? word : heading,
    };
  },
  word_column: ({ example, other }) => ({ question: "Was davon soll erraten werden?", keep: example, change: other }),
  clue_column: ({ example, other }) => ({ question: "Was davon ist der Hinweis?", keep: example, change: other }),
  other_parts: ({ example }) => ({
    question: `Hier steht noch mehr, etwa ${quote(example)}. Soll das weggelassen werden?`,
    keep: "Ja, weglassen",
    change: "Nein, alles einlesen",
  }),
  odd_entries: ({ examples, count }) => {
    const some = examples.map(quote).join(", ");
    const more = count - examples.length;
    return {
      question:
        count === 1
          ? `Ist ${some} ein Wort zum Raten?`
          : more > 0
            ? `Sind ${some} und ${plural(more, { one: "# ähnlicher Eintrag", other: "# ähnliche Einträge" })} Wörter zum Raten?`
            : `Sind ${some} Wörter zum Raten?`,
      keep: "Ja, behalten",
      change: "Nein, weglassen",
    };
  },
};

// Every animal is masculine, so that every trait agrees with it.
const traits =
  "Mutiger Kluger Froher Lustiger Netter Starker Flinker Sonniger Schlauer Tanzender Fliegender Magischer Munterer Bunter Cooler Tapferer";
const animals =
  "Otter Fuchs Uhu Panda Tiger Koala Delfin Pinguin Hase Falke Dachs Gecko Löwe Igel Seehund Adler Tukan Luchs Drache Eisbär";

function missesAndHints(misses: number, hints: number): string {
  return `${missCount(misses)}, ${plural(hints, { one: "# Tipp", other: "# Tipps" })}`;
}

export const notLoaded = "Nicht geladen. Es öffnet sich, sobald du online bist.";

export const player: Catalogue["player"] = {
  dailyWord: "Wort des Tages",
  language: "Sprache",
  close: "Schließen",
  cannotSave: "Der Browser speichert gerade nicht. Schließt du die Seite, sind Spiele und Eingaben weg.",
  loading: "Lädt…",
  needsReload: "That did not load. Reload the page to try again.",
  reload: "Neu laden",

  modes: {
    hangman: "Hangman",
    "guess-the-word": "Rate das Wort",
    evil: "Fies",
    spell: "Spell it",
    scramble: "Unscramble",
    learn: "Learn",
  },
  modeAtDifficulty: {
    easy: (mode) => `${mode}, leicht`,
    medium: (mode) => `${mode}, mittel`,
    hard: (mode) => `${mode}, schwer`,
  },
  challenge: "Ein Rätsel",
  dayAndMonth,
  progress: (position, size) => `Wort ${position} von ${size}`,

  hint: "Tipp",
  letters: "Buchstaben",
  keyHit: (key) => `${key}, Treffer`,
  keyMissed: (key) => `${key}, Fehler`,
  letterField: "Rate einen Buchstaben",
  letterPlaceholder: "Buchstabe",
  wordField: "Rate das Wort",
  wordPlaceholder: "Das Wort",
  erase: "Löschen",
  guess: "Raten",
  pass: "Passen",
  wholeWord: "Ganzes Wort",
  cancel: "Abbrechen",
  misses: (misses, most) => `Fehler: ${misses} von ${most}`,
  guesses: (count) => `Versuche: ${count}`,
  wrongGuesses: "Falsch geraten:",
  previousGuesses: "Schon geraten:",
  waitingGuesses: "Wartet:",

  board: (word) => `Das Wort: ${word}`,
  blank: "Lücke",
  space: "Leerzeichen",
  missesLeft: (count) => `Fehler übrig: ${count}.`,
  clue: (clue) => `Hinweis: ${clue}`,
  picture: "ein Bild",

  pickLetter: "Wähle einen Buchstaben.",
  won: (word) => `Gewonnen! Das Wort ist ${word}.`,
  lost: (word) => `Verloren: Das Wort war ${word}.`,
  gaveUp: (word) => `Das Wort war ${word}.`,
  hit: (key, count) => `Ja, ${key} kommt ${count === 1 ? "einmal" : `${count}-mal`} vor.`,
  miss: (key) => `${key} kommt nicht vor.`,
  wrongWord: (word) => `${word} ist es nicht.`,
  repeat: (guess) => `${guess} hattest du schon.`,
  retrying: (problem) => `${problem} Neuer Versuch…`,

  whatNext: "Und jetzt?",
  playAgain: "Noch mal",
  nextWord: "Nächstes Wort",
  seeSummary: "Zur Übersicht",
  seeStandings: "Zum Punktestand",
  startAgain: "Neu anfangen",

  tryAgain: "Noch mal versuchen",
  chooseGame: "Spiel wählen",

  remarks: {
    letterHint: (key) => `Du bekommst das ${key}. Das kostet einen Fehler.`,
    replaced: "Das Spiel ließ sich nicht mehr öffnen. Hier ist ein neues.",
    listChanged: "Deine Lehrkraft hat die Wörter geändert. Hier ist ein neues.",
    movedOn: "Du hast woanders weitergespielt. Was hier noch gewartet hat, wurde nicht gewertet.",
    skipped: (move) => `“${move}” did not go through. Try it again later.`,
    refused: (move, why) => `„${move}“ wurde nicht gewertet. ${why}`,
    evilWarning: "Achtung: Dieses Wort ändert sich, um dir zu entwischen.",
    wordsFit: (count) => (count === 1 ? "Das Wort ändert sich nicht mehr" : `${number(count)} Wörter passen noch`),
  },

  rounds: {
    round: (round) => `Runde ${round}`,
    letterStep: "Buchstabe",
    wordStep: "Raten oder passen",
    nameWord: "Nenne das Wort oder passe.",
    letter: (key, count) =>
      plural(count, {
        one: `Das Zeichen ${key} kommt an # Stelle vor.`,
        other: `Das Zeichen ${key} kommt an # Stellen vor.`,
      }),
    repeat: (key) => `${key} hattest du schon. Versuch ein anderes Zeichen.`,
    pass: "Du hast gepasst.",
    wrongWord: "Das ist nicht das richtige Wort.",
    carryOn: "Rate noch einen Buchstaben und versuch es dann wieder.",
    rightWord: (word) => `Glückwunsch! ${word} ist das richtige Wort.`,
    score: (count) =>
      plural(count, {
        one: "Du hast die Lösung mit # Versuch gefunden!",
        other: "Du hast die Lösung mit # Versuchen gefunden!",
      }),
  },

  noGame: {
    alreadyPlayed: "Dieses Wort hast du schon gespielt.",
    earlierWin: "Du hast es gelöst.",
    earlierLoss: "Damals ist es dir entwischt.",
    noDictionary: "Fehler: Kein Wörterbuch.",
    noWordToGuess: "Kein Wort zum Raten",
    notSetUp: "Dieser Server ist noch nicht eingerichtet.",
    wrongDate: "Das Datum auf diesem Gerät stimmt wohl nicht.",
    lessonDone: "Du bist mit dieser Lektion fertig.",
    badLink: "Dieser Link öffnet kein Spiel.",
    noWords: "These words can’t be opened.",
  },

  unknownProblem: "That did not work.",
  problems: {
    offline: "Keine Verbindung.",
    bad_answer: "The site is not answering properly.",
    quota_spent: () => `Diese Seite hat wohl ihr Tageslimit erreicht. Um ${clock()} Uhr sollte sie wieder gehen.`,
    internal_error: "Auf dem Server ging etwas schief.",
    game_over: "Dieses Spiel ist vorbei.",
    letter_due: "Wähle zuerst einen Buchstaben.",
    word_due: "Nenne das Wort oder passe.",
    empty_letter: "Gib einen Buchstaben ein.",
    empty_word: "Gib das Wort ein.",
    several_letters: "Rate immer nur einen Buchstaben.",
    word_too_long: ({ most }) => `Kein Wort hat mehr als ${most} Zeichen.`,
    not_a_letter: ({ guess }) => `„${guess}“ ist kein Buchstabe.`,
    not_in_alphabet: ({ guess }) => `„${guess}“ gehört nicht zu den Buchstaben dieses Spiels.`,
    no_clue: "Dieses Wort hat keinen Hinweis.",
    no_letter_hints: "This game has no letter hints.",
    last_letter: "Den letzten Buchstaben musst du selbst finden.",
    last_miss: "Ein Buchstabe würde dich deinen letzten Fehler kosten.",
    no_secret: "Der Server hat noch kein Secret. Wer ihn betreibt, kann mit diesem Befehl eines festlegen:",
    short_secret:
      "Das Secret des Servers ist zu kurz. Wer ihn betreibt, kann mit diesem Befehl ein längeres festlegen:",
    invalid_field: ({ field }) => `Its “${field === "maxMisses" ? "misses" : field}” option is not valid.`,
    conflicting_fields: "Die Einstellungen im Link passen nicht zusammen.",
    invalid_token: "Der Link ist beschädigt oder unvollständig, oder er stammt von einem anderen Server.",
    expired_token: "Der Link ist über ein Jahr alt.",
    future_date: ({ date }) => `Der ${dayAndMonth(date)} hat noch nirgends begonnen.`,
    no_entries: "In diesem Browser hast du keine eigenen Wörter zum Spielen.",
    all_finished: "In der Liste sind keine Wörter mehr übrig.",
    list_not_found: "Diese Liste gibt es hier nicht. Vielleicht wurde sie gelöscht, oder der Link ist unvollständig.",
    list_damaged: "Diese Liste ist beschädigt.",
    list_too_new: "Diese Liste braucht eine neuere Version von Hangword.",
    plain_list_too_large: "Diese Liste ist zu groß für die Art, wie sie gespeichert wurde.",
    plain_list_unreadable: "Diese Liste lässt sich nicht lesen.",
    read_failed: "Der Server kann die Liste gerade nicht laden.",
    nothing_to_reverse: "This list has no clues to ask for.",
  },
  giveUp: "Aufgeben",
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
  playWithClass: "Mit der Klasse spielen",

  languages: {
    note: "Das ändert die Knöpfe und Meldungen. Die Wörter zum Raten bleiben in ihrer Sprache.",
    credit: "Die Übersetzungen wurden von einem KI-Modell erstellt und von einem KI-Modell geprüft.",
  },

  keyboard: {
    letters: "Buchstaben",
    letterForms: { capital: "Groß", small: "Klein" },
    keys: "Tasten",
    keyOrders: { usual: "Tastatur", alphabetical: "A bis Z" },
  },

  chooser: {
    play: "Spielen",
    game: "Spiel",
    about: {
      hangman: "Finde das Wort, bevor du zu viele Fehler machst.",
      "guess-the-word": "Wähle einen Buchstaben. Dann nenne das Wort oder passe.",
      evil: "Der Computer schummelt: Das Wort ändert sich, um dir zu entwischen, passt aber immer zum Spielfeld.",
      spell: "Write the whole word from its clue or its sound.",
      scramble: "Put the word’s letters in order.",
    },
    lessonNote: "Your place is kept separately for each game.",
    difficulty: "Schwierigkeit",
    difficulties: { any: "Egal", easy: "Leicht", medium: "Mittel", hard: "Schwer" },
    words: "Wörter",
    picture: "Bild",
    pictures: { gallows: "Galgen", balloons: "Ballons" },
    learn: "Learn these words, step by step",
  },

  help: {
    hangman:
      "Wähle einen Buchstaben oder gib ihn ein. Ist er richtig, erscheint er überall, wo er vorkommt. Ein falscher Buchstabe oder ein falsches Wort ist ein Fehler. Bei sieben Fehlern hast du verloren. Wiederholungen kosten nichts, der Hinweis auch nicht.",
    "guess-the-word":
      "Wähle einen Buchstaben. Dann nenne das Wort oder passe. Verlieren kannst du nicht: Schaff es mit möglichst wenigen Versuchen.",
    evil: "Hangman gegen einen Schummler. Er tauscht das Wort aus, um dir zu entwischen. Was er schon gezeigt hat, nimmt er aber nie zurück.",
    daily:
      "Ein englisches Wort für alle. Wenn bei dir Mitternacht ist, kommt ein neues. Den Hinweis gibt es nach vier Fehlern. Löse das Wort jeden Tag, dann wächst deine Serie.",
    reviewTitle: "Ziel und Können",
    review:
      "Nach Hangman vergleicht ein Rückblick jeden deiner Buchstaben mit dem sichersten. Das Ziel ist die Zahl der Fehler, die es mit den sichersten Buchstaben gegeben hätte.",
    chooserNote: "Tap the list’s name above the picture to change the words, the difficulty or the picture.",
    spell: "Write the whole word. After a wrong try, your letters are marked and you try again. Accents count.",
    scramble: "Tap, type or drag the tiles into the right order. You have two tries.",
  },

  result: {
    share: "Ergebnis teilen",
    send: "Ergebnis senden",
    challengeTitle: "Hangword-Rätsel",
    inGuesses: (isWon, count) => `${isWon ? "Gelöst" : "Nicht gelöst"}, Versuche: ${count}`,
    streak: (count) => `${number(count)} days in a row`,
  },

  notFound: {
    title: "Diese Seite gibt es nicht",
    about: "Vielleicht ist der Link unvollständig.",
    play: "Hangword spielen",
  },

  lesson: {
    score: (solved, played) => `${solved} von ${played} gelöst`,
    titledScore: (title, score) => `${title}: ${score}`,
    solved: "Gelöst",
    missed: "Nicht gelöst",
    practise: "Ungelöste Wörter üben",
    practice: "Übung",
    startAgainTitle: "Neu anfangen?",
    startAgainWarning:
      "Die Lektion beginnt wieder beim ersten Wort, für das nächste Kind. Die bisherigen Ergebnisse werden gelöscht.",
    keepGoing: "Weitermachen",
  },

  daily: {
    done: "Fertig! Um Mitternacht kommt ein neues Wort.",
    playTodays: "Wort von heute spielen",
    finishYesterdays: "Wort von gestern weiterspielen",
    clueIsOpen: "Der Hinweis ist da: jetzt zeigen",
    late: (date, isOtherYear) =>
      `Ein früherer Tag${isOtherYear ? ` im Jahr ${formatDate(date, { year: "numeric" })}` : ""}: zählt nicht für deine Serie.`,
    notYet: (date) => `Das Wort für den ${dayAndMonth(date)} gibt es noch nicht.`,
    notADate: "Das ist kein Datum.",
  },

  calendar: {
    title: "Kalender",
    earlier: "Voriger Monat",
    later: "Nächster Monat",
    month: (date) => formatDate(date, { month: "long", year: "numeric" }),
    weekday: (date) => formatDate(date, { weekday: "short" }),
    day: (date) => formatDate(date, { day: "numeric" }),
    results: {
      won: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "nachträglich gewonnen" : "gewonnen"}`,
      lost: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "nachträglich verloren" : "verloren"}`,
      unplayed: (date) => `${dayAndMonth(date)}: nicht gespielt`,
    },
    note: "Tap a day to play its word. A day played late is shown in outline, and does not count for your streak.",
  },

  statistics: {
    allGames: "Alle Spiele",
    allGamesCount: "Every game that you finished, except in a class or in teams.",
    run: "Siegesserie",
    bestRun: "Beste Siegesserie",
    dailyCounts: "Tage in Folge, an denen du das Wort gelöst hast. Nachträglich gespielte Tage zählen nicht.",
    chartCounts: "Hangman and Evil only.",
    skill: {
      title: "Können",
      none: "Spiel einmal Hangman zu Ende. Der Rückblick trägt dein Können dann hier ein.",
      recent: (skill, count) =>
        count === 1 ? `${skill} in deinem letzten Spiel.` : `Im Schnitt ${skill} in deinen letzten ${count} Spielen.`,
      before: (skill, count) =>
        plural(count, { one: `Im Spiel davor: ${skill}.`, other: `In den # Spielen davor: ${skill}.` }),
      chart: (skills) => `Können in jedem Spiel, das älteste zuerst: ${skills.join(", ")}`,
      day: (time) => formatDate(time, { day: "numeric", month: "short", timeZone: undefined }),
      counts: (count) =>
        `Hangman mit Rückblick, wenn du nicht aufgegeben hast: bisher ${games(count)}. Ein Punkt ist ein Spiel, die Linie ist dein Schnitt aus zehn Spielen.`,
    },
    played: "Gespielt",
    won: "Gewonnen",
    percent: (hundredths) => number(hundredths / 100, { style: "percent" }),
    streak: "Tagesserie",
    bestStreak: "Beste Tagesserie",
    chart: "Siege nach Zahl der Fehler",
    missesOrMore: (count) => `${count}+`,
    bar: (misses, wins) => `Fehler: ${misses}. Siege: ${wins}.`,
    kept: "Deine Statistik wird in diesem Browser gespeichert. Mit Exportieren und Importieren nimmst du sie auf ein neues Handy mit.",
    notKept: "Dieser Browser kann deine Statistik gerade nicht speichern. Exportiere sie, bevor du die Seite schließt.",
    export: "Exportieren",
    import: "Importieren",
    imported: (count) => `Importiert. Neue Spiele: ${count}.`,
    importNotKept:
      "Dieser Browser kann gerade nicht speichern. Wenn du die Seite schließt, sind diese Spiele weg. Heb die Datei auf.",
    faulty: (count) => `${number(count)} games could not be read, and were left out.`,
    not_statistics: "Das ist keine Datei mit einer Hangword-Statistik. Es wurde nichts geändert.",
    too_new: "Die Datei stammt aus einer neueren Version von Hangword. Es wurde nichts geändert.",
  },

  review: {
    howYouDid: "So lief es",
    run: "Siegesserie",
    runEnded: "Last win streak",
    played: "Gespielt",
    dailyStreak: "Tagesserie",
    parMisses: "Par (misses)",
    skill: "Können",
    open: "Zum Rückblick",
    challengeBack: "Rätsel stellen",
    notLoaded: "Das Wörterbuch für den Rückblick wurde nicht geladen.",
    none: {
      mode: "Einen Rückblick gibt es nur bei Hangman.",
      language: "In dieser Sprache gibt es keinen Rückblick.",
      phrase: "Ein Rückblick geht nur bei einem einzelnen Wort, das nur aus Buchstaben besteht.",
      length: "Dieses Wort ist für einen Rückblick zu lang oder zu kurz.",
      word: "Dieses Wort steht nicht in unserem Wörterbuch, deshalb gibt es keinen Rückblick.",
    },
    verdicts: {
      under: (count) => `Du warst um ${missCount(count)} besser als das Ziel!`,
      level: "Ziel genau erreicht!",
      over: (count) => `${missCount(count)} mehr als das Ziel.`,
      lost: (par) =>
        `Die sichersten Buchstaben hätten ${par === 0 ? "ohne Fehler" : `mit ${missCountDative(par)}`} gewonnen.`,
      lostToo: "A hard word: even the best guesses would have missed it.",
    },
    betterBet: (safest, played) => `${safest} hatte bessere Chancen als ${played}.`,
    clueUsed: (count) => (count === 0 ? "Hinweis vor dem ersten Fehler." : `Hinweis nach ${missCountDative(count)}.`),
    evil: {
      dodged: "Um dir zu entwischen, hat der Computer diese Wörter fallen lassen:",
      neverDodged: "It never needed to change its word.",
      slip: (word, guess) => `${word}, da wäre ${guess} richtig gewesen`,
    },

    title: (word) => `Rückblick: ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Par up to where you stopped",
      risk: "Riskantere Buchstaben",
      goodLuck: "Glück",
      badLuck: "Pech",
      wordsAndHints: "Falsche Wörter und Tipps",
      total: "Deine Fehler",
    },
    hadClue: "Du hast den Hinweis gesehen. Ein Teil dieses Glücks war also vielleicht Können.",
    meanings: {
      title: "Was bedeuten Können, Glück und Ziel?",
      safest: "Am sichersten ist der Buchstabe, der in den meisten Wörtern vorkommt, die noch zum Spielfeld passen.",
      skill:
        "Können zeigt, wie nah deine Buchstaben an den sichersten waren. Wer immer den sichersten wählt, bekommt 100.",
      luck: "Glück oder Pech ist der Rest des Unterschieds zwischen deinen Fehlern und dem Ziel.",
      par: "Das Ziel zeigt, wie viele Fehler es bei diesem Wort mit den sichersten Buchstaben gegeben hätte.",
    },
    turningPoint: "Der Wendepunkt",
    story: "Versuch für Versuch",
    letter: (key, isHit) => `${key}, ${isHit ? "Treffer" : "Fehler"}.`,
    boardBefore: (board) => `Das Spielfeld davor: ${board}`,
    moves: {
      "right-word": (word) => `Du hast ${word} erraten.`,
      "wrong-word": (word) => `Du hast es mit ${word} versucht.`,
      "letter-hint": (key) => `Ein Tipp hat dir das ${key} verraten.`,
      clue: () => "Du hast den Hinweis gesehen.",
    },
    grades: { tossUp: "Glückssache", safest: "Am sichersten", good: "Gut", risky: "Riskant", wild: "Sehr gewagt" },
    surprises: { lucky: "Glück gehabt!", unlucky: "Pech gehabt" },
    fitted: (count, examples) =>
      `${plural(count, { one: "# Wort passte", other: "# Wörter passten" })}${examples.length > 0 ? `, zum Beispiel ${examples.join(" und ")}` : ""}.`,
    inNone: (key) => `${key} kam in keinem davon vor.`,
    inSome: (key, count, isAll) => `${key} kam ${inHowMany(count, isAll)} vor.`,
    safestWas: (key, count, isAll) => `${key} war sicherer: Es kam ${inHowMany(count, isAll)} vor.`,
    oneWordLeft: "Dann war nur noch ein Wort übrig.",
    missesAfter: (count) => `Trotzdem gab es noch ${missCount(count)}.`,
    safestWay: "Die sichersten Buchstaben: So entsteht das Ziel",
    aboutDictionary: "Gezählt wird in einem Wörterbuch mit häufigen Wörtern, nicht in der Liste dieses Spiels.",
    credits: "Quellen",
  },
  hints: {
    evilNote: "Nach einem Tipp ändert sich das Wort nicht mehr.",
    showClue: "Hinweis zeigen",
    clueIsFree: "Kostet nichts",
    clueOpensAt: (count) => `Gibt es nach ${missCountDative(count)}`,
    clueIsShown: "Er ist schon zu sehen",
    noClue: "Dieses Wort hat keinen",
    showLetter: "Buchstaben zeigen",
    letterCost: "Kostet einen Fehler",
    lastMiss: "Das wäre dein letzter Fehler",
    lastLetter: "Den letzten musst du selbst finden",
    onItsWay: "Kommt gleich",
  },
  giveUp: {
    title: "Aufgeben?",
    warning: "Du siehst dann das Wort, und das Spiel zählt als verloren.",
    dailyWarning: "Damit endet deine Tagesserie.",
    keepPlaying: "Weiterspielen",
    confirm: "Wort zeigen",
  },
  voice: { hearClue: "Hinweis anhören", hearWord: "Wort anhören", failed: "Dieses Gerät konnte es nicht vorlesen." },
  copy: "Kopieren",
  copied: "Kopiert",
  copyThis: "Zum Kopieren",
  textToCopy: "Text zum Kopieren",
  menu: {
    statistics: "Statistik",
    howToPlay: "So geht’s",
  },
};

export const pupil: Catalogue["pupil"] = {
  codeLabel: "Gib den Code von deiner Lehrkraft ein",
  join: "Beitreten",
  notACode: "Der Code stimmt nicht. Prüfe jeden Buchstaben und versuch es noch mal.",
  goBackTo: "Zurück zu",
  otherCode: "Anderen Code eingeben",
  forTeachers: "Are you the teacher?",

  whoIsPlaying: "Wer spielt?",
  nameLabel: "Dein Name",
  newNameLabel: "Neu hier? Gib deinen Namen ein",
  play: "Spielen",
  or: "oder",
  suggestedName: (pick) => `${pick(traits.split(" "))} ${pick(animals.split(" "))}`,
  playAs: (name) => `Als ${name} spielen`,
  otherName: "Anderer Name",
  changePupil: "Not you?",
  you: (name) => `Du bist ${name}.`,
  notSent: (count) =>
    plural(count, {
      one: "Dein letzter Versuch ist nicht bei deiner Lehrkraft angekommen. Er bleibt hier gespeichert, falls du weiterspielen kannst.",
      other:
        "Deine letzten # Versuche sind nicht bei deiner Lehrkraft angekommen. Sie bleiben hier gespeichert, falls du weiterspielen kannst.",
    }),
  cannotSave:
    "Dieser Browser kann nicht speichern. Lass die Seite offen, sonst muss dich deine Lehrkraft wieder hereinlassen.",
  damagedLink: "Dieser Link geht nicht mehr. Bitte deine Lehrkraft um einen neuen.",

  privacy: {
    title: "Was gespeichert wird",
    what: "A class stores each pupil’s name and pass, how each word went, the latest wrong spellings, a test’s answers, and the days on which work was done. A made-up name works just as well.",
    whatNot:
      "Es gibt kein Konto, keine E-Mail-Adresse, keine Cookies und kein Tracking. Auch Netzwerkadressen werden nicht gespeichert.",
    who: "Die Lehrkraft sieht die Namen und die Ergebnisse. Die Klasse sieht Namen und Fortschritt auf dem Beamer. Die Geräte der anderen Kinder bekommen nichts davon.",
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
    empty_name: "Gib zuerst einen Namen ein.",
    name_too_long: ({ most }) => `Ein Name darf höchstens ${most} Buchstaben haben.`,
    no_player_key: "Von diesem Link fehlt ein Stück. Bitte deine Lehrkraft um einen neuen.",
    unfit_player_key: "Von diesem Link fehlt ein Stück. Bitte deine Lehrkraft um einen neuen.",
    wrong_player_key: "This device does not know you any more. Use your pass, or ask your teacher.",
    player_removed: "Your teacher has taken you out of this class. If that was a mistake, ask to be put back.",
    word_in_play: "Spiel erst dieses Wort zu Ende.",
    no_next_word: "Das war das letzte Wort.",
    no_rooms: "This site has no classes.",
    room_too_new: "This needs a newer Hangword.",
    rooms_unavailable: "The class is not answering just now. What was played is saved.",
    task_closed: "Your teacher has closed this.",
    task_not_found: "This task has been deleted.",
    wrong_pass: "That is not a pass for this class. Check each letter.",
    too_many_passes: "Many wrong passes were just tried, so this takes a moment.",
  },

  teams: {
    fullScreen: "Vollbild",
    leaveFullScreen: "Vollbild beenden",
    usualNames: ["Füchse", "Wale", "Frösche", "Bienen"],
    wrongCount: "Ein Spiel hat 2, 3 oder 4 Teams.",
    count: (count) => `${count} Teams`,
    scores: "Punktestand",
    points: (count) => plural(count, { one: "# Punkt", other: "# Punkte" }),
    gain: (points) => `+${points}`,
    yourTurn: "Ihr seid dran",
    gotIt: "Gelöst!",
    unfinished: "Ein Spiel mit diesen Wörtern wurde nicht beendet.",
    turnOf: (team) => `Jetzt dran: ${team}.`,
    scored: (team, points) => `${team}: ${points}.`,
    undo: "Rückgängig",
    rename: "Teams umbenennen",
    teamName: (position) => `Team ${position}`,
    done: "Fertig",
    end: "Spiel beenden",
    winner: (team) => `Siegerteam: ${team}!`,
    tie: "Unentschieden!",
    goOn: "Zurück zum Spiel",
    newGame: "Neues Spiel",
    leave: "Verlassen",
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
  joinClass: "Klasse beitreten",
};

export const teacher: Catalogue["teacher"] = {
  heading: "Eigene Wörter",
  listTab: "Eine Liste",
  challengeTab: "Ein Rätsel mit einem Wort",
  words,
  play: "Spielen",
  edit: "Bearbeiten",
  myLists: "Meine Listen",
  browserTooOld:
    "This browser is too old to make or edit a list. Use Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 or newer. You can still play here, send a challenge, and set a list that is already made.",

  staff: {
    title: "Passwort für Lehrkräfte",
    about:
      "On this site, only staff can make lists and classes. Ask the person who runs it for the passphrase. This browser will remember it.",
    label: "Passwort",
    show: "Passwort anzeigen",
    tooManyTries: "Aus Ihrem Netzwerk gab es zu viele Versuche. Versuchen Sie es in einer Minute noch einmal.",
    goOn: "Weiter",
  },

  challenge: {
    about: "The word is hidden inside the link, which works for a year. Nothing is stored.",
    word: "Wort oder Ausdruck",
    clue: "Hinweis (optional)",
    showClue: "Hinweis von Anfang an zeigen",
    make: "Link erstellen",
    link: "Link zum Verschicken",
  },

  language: {
    label: "Sprache",
    choose: "Auswählen…",
    detected: (name) => `${name} (erkannt)`,
    other: "Andere",
    questions: {
      language: "In welcher Sprache sind die Wörter?",
      clueLanguage: "In welcher Sprache sind die Hinweise?",
    },
    another: "Eine andere Sprache",
    ofClues: "Sprache der Hinweise",
  },

  input: {
    label: "Wörter eingeben oder einfügen, gern mit Hinweisen",
    example: "Otter: schwimmt auf dem Rücken\nReiher: ein großer Vogel, der Fische fängt\nWeiße Seerose",
    moreLabel: "Weitere Wörter hinzufügen",
    moreExample: "Reiher: ein großer Vogel, der Fische fängt",
    chooseFile: "Datei auswählen",
    dropFile: "or drop one here: Word, Excel, LibreOffice, CSV, text and more",
    fileTooLarge: (name) => `${name} ist zu groß für eine Wortliste.`,
    fileNotOpened: (name) => `${name} lässt sich nicht öffnen.`,
    fileMissing: (name: string) => `Dieser Browser hat ${name} nicht mehr. Wählen Sie die Datei erneut.`,
    pastedText: "Eingefügter Text",
    typedText: "Ihr Text",
  },

  doubts,

  options: {
    summary: "Nicht richtig erkannt?",
    automatic: "Automatisch",
    reset: "Undo my choices",
    split: "Aufbau",
    layouts,
    separator: "Zwischen Wort und Hinweis",
    separators: {
      tab: "Tabulator",
      comma: "Komma",
      semicolon: "Semikolon",
      colon: "Doppelpunkt",
      dash: "Gedankenstrich",
      hyphen: "Erster Bindestrich",
      equals: "Gleichheitszeichen",
      space: "Erstes Leerzeichen",
    },
    firstRow: "Die erste Zeile enthält",
    firstRows: {
      words: "Wörter",
      names: "Spaltennamen",
      title: "Den Namen der Liste",
      titleAndNames: "Den Namen der Liste, dann Spaltennamen",
    },
    encoding: "Zeichenkodierung",
    encodings: {
      "UTF-8": "Unicode (UTF-8)",
      "UTF-16LE": "Unicode (UTF-16)",
      "Windows-1252": "Westeuropäisch",
      "Windows-1250": "Mitteleuropäisch",
      "Windows-1251": "Kyrillisch",
      "Windows-1253": "Griechisch",
      "Windows-1254": "Türkisch",
      "Windows-1255": "Hebräisch",
      "Windows-1256": "Arabisch",
      "Windows-1257": "Baltisch",
      "Windows-874": "Thailändisch",
      Macintosh: "Westeuropäisch (alter Mac)",
      Shift_JIS: "Japanisch",
      "EUC-KR": "Koreanisch",
      GBK: "Chinesisch (vereinfacht)",
      Big5: "Chinesisch (traditionell)",
    },
  },

  editor: {
    title: "Titel",
    defaultTitle: (date) => `Words for ${dayAndMonth(date)}`,
    found: (count) => `${words(count)} gefunden`,
    nothingYet: "Hier erscheinen Ihre Wörter und Hinweise zum Prüfen und Korrigieren.",
    reading: "Wird eingelesen…",
    seeQuestion: "Zu diesen Wörtern gibt es eine Frage",
    column: (column) => `Spalte ${column}`,
    roles: { word: "Wort", clue: "Hinweis", emoji: "Emoji", none: "Weglassen" },
    swap: "Wörter und Hinweise tauschen",
    holdsWord: (blanked: string) => `Dieser Hinweis enthält sein Wort. Die Kinder sehen deshalb ${quote(blanked)}.`,
    useSuggestion: (clue: string) => `${quote(clue)} übernehmen`,
    useSuggestions: "Alle Vorschläge übernehmen",
    suggested: (count: number, lacking: number) => `Wörter ohne Hinweis: ${lacking}. Vorschläge: ${count}.`,
    suggest: "Hinweise vorschlagen",
    allSheets: "Alle Blätter",
    whichSheet: (count: number) => `Diese Datei hat ${count} Blätter. Welches?`,
    replace: "Meine Wörter ersetzen",
    addAfter: "Zu meinen Wörtern hinzufügen",
    add: "Diese Wörter übernehmen",
    repeat: "Dieses Wort steht schon in der Liste. Es zählt einmal, mit beiden Hinweisen.",
    skipped: (line, text, fault) => `Zeile ${line}, ${quote(text)}, übersprungen: ${faults[fault]}.`,
    moreSkipped: (count) => `Und ${number(count)} weitere.`,
    word: (row) => `Wort ${row}`,
    clue: (row) => `Hinweis ${row}`,
    noClue: "Kein Hinweis",
    remove: (name) => `${name} entfernen`,
    leftOut: (fault) => `Weggelassen: ${faults[fault]}.`,
    showMore: (count) =>
      plural(count, { one: "Das letzte Wort zeigen", other: "Mehr von den übrigen # Wörtern zeigen" }),
    putBack: "Entfernte Wörter wiederherstellen",
    notSaved: (problem) => `${problem} Ihre Wörter sind noch da.`,
    playUnsaved: "Ohne Speichern spielen",
    download: "Diese Wörter herunterladen",
  },

  editing: {
    heading: "Liste bearbeiten",
    save: "Speichern",
    undo: "Meine Änderungen verwerfen",
    undoTitle: "Ihre Änderungen verwerfen?",
    undoWarning: "Die Liste wird auf den zuletzt gespeicherten Stand zurückgesetzt.",
    keepChanges: "Behalten",
    confirmUndo: "Verwerfen",
    merged:
      "Jemand anderes hat diese Liste inzwischen gespeichert. Hier sehen Sie diese Änderungen zusammen mit Ihren.",
    answerFirst: "Noch nicht gespeichert. Beantworten Sie die Fragen oben und speichern Sie dann erneut.",
    goneWithDraft: "Diese Liste wurde gelöscht. Ihre Wörter sind noch da und können einen neuen Link bekommen.",
    shareAsNew: "Als neue Liste teilen",
    forget: "Aus meinen Listen entfernen",
    delete: "Diese Liste löschen",
    deleteTitle: "Diese Liste löschen?",
    deleteWarning: "Link und QR-Code funktionieren dann nicht mehr. Das lässt sich nicht rückgängig machen.",
    keep: "Behalten",
    confirmDelete: "Löschen",
  },

  conflicts: {
    heading: "Jemand anderes hat diese Liste ebenfalls gespeichert",
    about:
      "Die Änderungen beider Seiten bleiben erhalten. Wo Sie beide dasselbe geändert haben, wählen Sie aus, welche Fassung bleibt.",
    whichEntry: (word) => `Sie haben beide ${quote(word)} geändert. Welche Fassung soll bleiben?`,
    whichTitle: "Sie haben beide den Titel geändert. Welche Fassung soll bleiben?",
    mine: (version) => `Meine: ${version}`,
    theirs: (version) => `Die andere: ${version}`,
    withClue: (word, clue) => `${word}, ${quote(clue)}`,
    removed: "entfernt",
    keepBoth: "Beide behalten",
  },

  shared: {
    gone: "Diese Liste ist nicht auf dem Server, daher funktioniert der Link nicht. Vielleicht wurde sie auf einem anderen Gerät gelöscht.",
    editedSave: "Die Kinder bekommen eventuell noch bis zu zwei Minuten lang die alten Wörter.",
    mergedSave:
      "Jemand anderes hatte diese Liste ebenfalls geändert. Diese Änderungen bleiben erhalten. Die Kinder bekommen eventuell noch bis zu zwei Minuten lang die alten Wörter.",
    untitled: "Eine geteilte Liste",
    saved: (count) => `Saved, with ${words(count)}.`,
    playLink: "Link zum Spielen",
    showQr: "QR-Code zeigen",
    editLink: "Edit link for a colleague",
    editLinkNote: "Whoever has this one can see and change the words. Keep it from pupils.",
    embedCode: "Code für Ihre Schulwebsite",
    embedNote:
      "Fügen Sie ihn dort ein, wo die Website HTML oder einen Einbettungscode annimmt. Das Spiel läuft dann direkt auf dieser Seite.",
    makeAnother: "Weitere Liste erstellen",
    scan: "Scannen und spielen",
    qrLabel: "QR-Code für den Link darunter",
    back: "Zurück zu meinen Listen",
    shareTo: (name) => `Share to ${name}`,
    scorm: "Download a SCORM package",
    scormNote: "Upload it to Moodle, Canvas or Blackboard, and each pupil’s score goes into its gradebook.",
    noLms: "Your school’s site could not be reached from here. You can practise, but your score will not be recorded.",
  },

  problems: {
    player_not_found: "This pupil is not in the class.",
    no_host_key: "Dieser private Link ist unvollständig. Kopieren Sie den ganzen Link.",
    wrong_host_key: "This private link is damaged, or is for another class.",
    rooms_disabled: "This site does not start new classes. You can still play in teams.",
    too_many_rooms: "Too many classes, tasks and lists were made from your network. Try again in a minute.",
    unplayable_entry: ({ fault }) => `Dieses Wort lässt sich nicht spielen: ${faults[fault]}.`,
    unreadable_file: ({ kind }) => unreadableFiles[kind],
    reader_failed: "Das ließ sich nicht einlesen. Prüfen Sie Ihre Verbindung oder speichern Sie es als CSV.",
    damaged_link:
      "Dieser private Link ist unvollständig oder beschädigt. Kopieren Sie den ganzen Link und öffnen Sie ihn erneut.",
    edit_conflict: "Diese Liste wird gerade woanders geändert. Versuchen Sie es gleich noch einmal.",
    empty_file: "Hier gibt es keine Wörter. Der Inhalt ist leer oder besteht nur aus Kommentaren oder Spaltennamen.",
    all_skipped: ({ line, text, fault }) =>
      `Es gibt keine Wörter zum Raten. Zeile ${line}, ${quote(text)}: ${faults[fault]}.`,
    unknown_encoding: ({ encoding }) => `Dieser Browser kennt die Zeichenkodierung „${encoding}“ nicht.`,
    no_such_column: ({ column, columns }) =>
      plural(columns, {
        one: `Spalte ${column} gibt es nicht: Die Datei hat # Spalte.`,
        other: `Spalte ${column} gibt es nicht: Die Datei hat # Spalten.`,
      }),
    title_too_long: ({ most }) => `Ein Titel darf höchstens ${most} Zeichen haben.`,
    workbook_too_large: "Diese Datei ist zu groß zum Öffnen. Speichern Sie die Wörter als CSV oder reinen Text.",
    too_many_keys: ({ keys, mostKeys }) =>
      `These words use ${keys} different letters, and a game has room for ${mostKeys}. Split the list.`,
    body_too_large: "Das ist zu lang zum Teilen. Machen Sie mehrere Listen daraus.",
    list_too_large: ({ unit, most, actual }) =>
      unit === "entries"
        ? `Eine geteilte Liste fasst höchstens ${words(most)}, diese hat ${words(actual)}. Machen Sie mehrere Listen daraus.`
        : "Diese Wörter und Hinweise sind zu lang, um sie als eine Liste zu teilen. Machen Sie mehrere Listen daraus.",
    no_staff_key: "Dafür ist das Passwort für Lehrkräfte nötig.",
    wrong_staff_key: "Das ist nicht das Passwort für Lehrkräfte.",
    sharing_disabled: "Dieser Server speichert keine Listen. Sie können mit Ihren Wörtern aber ohne Speichern spielen.",
    rate_limited: "Aus Ihrem Netzwerk wurden zu viele Listen geändert. Versuchen Sie es in einer Minute noch einmal.",
    no_owner: "Diese Liste gehört zum Server und lässt sich nicht bearbeiten.",
    no_owner_key: "Dieser private Link ist unvollständig. Kopieren Sie den ganzen Link.",
    wrong_owner_key: "Dieser private Link ist beschädigt oder gehört zu einer anderen Liste.",
    write_failed: "Der Server konnte das nicht speichern. Versuchen Sie es gleich noch einmal.",
    name_twice: ({ name }) => `${quote(name)} is there twice. Add an initial to one of them.`,
    too_many_tasks: ({ most }) => `A class holds ${most} tasks. Delete an old one first.`,
    only_task: "This is the class’s only task. Set another first, or delete the class.",
    home_not_found: "This private link is cut short, or has not been used for over a year.",
    home_changed: "Another device is saving just now. Try again in a moment.",
    no_homes: "This site has no private links.",
  },
  codeKeptUntil: (code, date, time) => `Code ${code}, gespeichert bis zum ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `This class’s time ran out on ${dayAndMonth(date)}, and its names and results are gone.`,
  ended: (date) => `Abgelaufen am ${dayAndMonth(date)}`,
  keyNotKept: "A reload would lose this class, because this browser cannot keep its key.",
  copyPrivateLink: "Privaten Link kopieren",
  results: "Ergebnisse",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => plural(count, { one: "# Kind", other: "# Kinder" }),
  progress: (finished, size) => `${finished} von ${size}`,
  forget: "Remove from my classes",
  noKey: "This browser does not have this class’s key. Open your private link here.",
  outOfDate: (problem) => `${problem} Die Anzeige ist eventuell veraltet. Neuer Versuch…`,

  setup: {
    roomAbout: "Pupils work on their own devices, in class or at home. You see who found what hard.",
    ownerOnly:
      "Only this list’s owner can set it for a class. If it is yours, first open your private link in this browser.",
    teamsAbout:
      "One screen for the whole class. Teams take turns, and score a point for each letter that they find. A whole word scores its hidden letters, and three more.",
    clue: "Der Hinweis",
    clues: { shown: "Sichtbar", asked: "Auf Wunsch", never: "Nie" },
    misses: "Erlaubte Fehler",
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
    address: "Geh auf:",
    code: "Gib diesen Code ein:",
    qrLabel: "QR code to join this class",
    statuses: { locked: "Gesperrt: keine neuen Kinder", closed: "Beendet: Es wird nicht mehr gespielt" },
    waiting: "Warten auf das erste Kind…",
    finished: (pupils, count) => `${pupils}, ${count} fertig`,
    unnamed: (position) => `Kind ${position}`,
    lock: "Sperren",
    unlock: "Kinder hereinlassen",
    hideNames: "Namen ausblenden",
    showNames: "Namen zeigen",
    resultsWithWords: "Ergebnisse (zeigt die Wörter)",
  },

  report: {
    status: "Joining",
    statuses: { open: "Offen", locked: "Gesperrt", closed: "Beendet" },
    aboutStatus: {
      open: "Wer den Code hat, kann beitreten.",
      locked: "Your pupils can come in with their passes. No one new can join.",
      closed: "Niemand kann beitreten oder spielen. Die Ergebnisse bleiben erhalten.",
    },
    nobodyYet: "Noch ist niemand beigetreten. Zeigen Sie den Code am Beamer oder schicken Sie den Kindern ihren Link.",
    unfinished: "Nicht fertig",
    allFinished: "Alle sind fertig.",
    struggled: "Needs help",
    nobodyStruggled: "Bisher niemand.",
    hardWords: "Zu wiederholen",
    noHardWords: "Bisher kein Wort.",
    lost: (lost, finished) => `missed ${lost} of ${finished}`,
    meanMisses: (mean) => `${number(mean)} slips a word`,
    also: (names) => `Außerdem: ${names.map(isolate).join(", ")}`,
    practise: "Schwere Wörter üben",
    practiceTitle: "Schwere Wörter",

    table: "Alle Kinder und Wörter, das schwerste Wort zuerst",
    pupil: "Kind",
    solved: "Gelöst",
    cells: {
      won: (misses, hints) => `Gelöst: ${missesAndHints(misses, hints)}`,
      lost: (misses, hints) => `Nicht gelöst: ${missesAndHints(misses, hints)}`,
      playing: (misses, hints) => `Spielt gerade: ${missesAndHints(misses, hints)}`,
    },
    notBegun: "Nicht begonnen",
    legend: {
      won: "Gelöst (die Zahl nennt die Fehler)",
      narrowly: "Nur knapp",
      hint: "Mit Tipp",
      lost: "Missed",
      playing: "Under way",
      right: "Right",
    },
    heldBack: (names) =>
      `Am Beamer ausgeblendet, weil eventuell anstößig: ${names.map(quote).join(", ")}. Tippen Sie in der Tabelle auf einen Namen, um ihn zu ändern oder zu zeigen.`,

    download: "Herunterladen (Excel)",
    pupilLink: "Link für die Kinder",
    privateLink: "Link for a colleague",
    privateNote: "Whoever has this one can see and change this class, with its names and results. Keep it from pupils.",
    delete: "Delete this class",
    deleteWarning: "Its names and all its results are erased, and its code stops working. This cannot be undone.",
    keep: "Behalten",
    confirmDelete: "Löschen",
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
    headings: ["Name", "Entfernt", "Beendet", "Gelöst", "Fehler", "Tipps"],
    yes: "ja",
    statuses: { won: "gelöst", lost: "nicht gelöst", playing: "spielt gerade" },
    cell: (status, misses, hints) => `${status}, Fehler: ${misses}${hints > 0 ? `, Tipps: ${hints}` : ""}`,
  },

  pupil: {
    nameTaken: "Diesen Namen hat schon ein anderes Kind, vielleicht eines, das aus dem Raum entfernt wurde.",
    name: "Name",
    rename: "Umbenennen",
    showName: "Diesen Namen am Beamer zeigen",
    remove: "Take out of the class",
    wasRemoved: (name) => `${quote(name)} was taken out.`,
    undo: "Rückgängig",
    undoFor: (name) => `Entfernen von ${name} rückgängig machen`,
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
