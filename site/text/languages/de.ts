import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "f3865bb35892";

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
  needsReload: "Das wurde nicht geladen. Lade die Seite neu, um es noch mal zu versuchen.",
  reload: "Neu laden",

  modes: {
    hangman: "Hangman",
    "guess-the-word": "Rate das Wort",
    evil: "Fies",
    spell: "Schreib es",
    scramble: "Schüttelwort",
    learn: "Lernen",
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
    skipped: (move) => `„${move}“ ist nicht angekommen. Versuch es später noch mal.`,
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
    noWords: "Diese Wörter lassen sich nicht öffnen.",
  },

  unknownProblem: "Das hat nicht geklappt.",
  problems: {
    offline: "Keine Verbindung.",
    bad_answer: "Die Seite antwortet nicht richtig.",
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
    no_letter_hints: "In diesem Spiel gibt es keine Buchstaben als Tipp.",
    last_letter: "Den letzten Buchstaben musst du selbst finden.",
    last_miss: "Ein Buchstabe würde dich deinen letzten Fehler kosten.",
    no_secret: "Der Server hat noch kein Secret. Wer ihn betreibt, kann mit diesem Befehl eines festlegen:",
    short_secret:
      "Das Secret des Servers ist zu kurz. Wer ihn betreibt, kann mit diesem Befehl ein längeres festlegen:",
    invalid_field: ({ field }) => `Die Einstellung „${field === "maxMisses" ? "misses" : field}“ im Link ist ungültig.`,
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
    nothing_to_reverse: "Diese Liste hat keine Hinweise zum Abfragen.",
  },
  giveUp: "Aufgeben",
  forTeachers: "Lehrkräfte",
  daily: "Täglich",
  join: "Klasse",
  menu: "Menü",
  meanwhile: "Solange etwas anderes spielen",
  typeLetter: "Gib einen Buchstaben ein",
  randomWord: "Zufälliges Wort spielen",
  challengeClue: "Es gibt einen Hinweis: jetzt zeigen",
  back: "Zurück zum Spiel",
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
      spell: "Lies den Hinweis oder hör zu. Schreib dann das ganze Wort.",
      scramble: "Bring die Buchstaben des Wortes in die richtige Reihenfolge.",
    },
    lessonNote: "Dein Stand wird für jedes Spiel einzeln gespeichert.",
    difficulty: "Schwierigkeit",
    difficulties: { any: "Egal", easy: "Leicht", medium: "Mittel", hard: "Schwer" },
    words: "Wörter",
    picture: "Bild",
    pictures: { gallows: "Galgen", balloons: "Ballons" },
    learn: "Diese Wörter Schritt für Schritt lernen",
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
    chooserNote:
      "Tippe über dem Bild auf den Namen der Liste, um die Wörter, die Schwierigkeit oder das Bild zu ändern.",
    spell:
      "Schreib das ganze Wort. Ist es falsch, werden deine Fehler markiert und du versuchst es noch mal. Umlaute und Akzente zählen.",
    scramble:
      "Bring die Buchstaben in die richtige Reihenfolge: Tippe sie an, gib sie ein oder zieh sie. Du hast zwei Versuche.",
  },

  result: {
    share: "Ergebnis teilen",
    send: "Ergebnis senden",
    challengeTitle: "Hangword-Rätsel",
    inGuesses: (isWon, count) => `${isWon ? "Gelöst" : "Nicht gelöst"}, Versuche: ${count}`,
    streak: (count) => plural(count, { one: "# Tag in Folge", other: "# Tage in Folge" }),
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
    note: "Tippe auf einen Tag, um sein Wort zu spielen. Nachträglich gespielte Tage sind nur umrandet und zählen nicht für deine Serie.",
  },

  statistics: {
    allGames: "Alle Spiele",
    allGamesCount: "Alle Spiele, die du beendet hast, außer in einer Klasse oder in Teams.",
    run: "Siegesserie",
    bestRun: "Beste Siegesserie",
    dailyCounts: "Tage in Folge, an denen du das Wort gelöst hast. Nachträglich gespielte Tage zählen nicht.",
    chartCounts: "Nur „Hangman“ und „Fies“.",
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
    faulty: (count) =>
      plural(count, {
        one: "# Spiel ließ sich nicht lesen und wurde weggelassen.",
        other: "# Spiele ließen sich nicht lesen und wurden weggelassen.",
      }),
    not_statistics: "Das ist keine Datei mit einer Hangword-Statistik. Es wurde nichts geändert.",
    too_new: "Die Datei stammt aus einer neueren Version von Hangword. Es wurde nichts geändert.",
  },

  review: {
    howYouDid: "So lief es",
    run: "Siegesserie",
    runEnded: "Letzte Siegesserie",
    played: "Gespielt",
    dailyStreak: "Tagesserie",
    parMisses: "Ziel (Fehler)",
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
      lostToo: "Ein schweres Wort: Selbst die besten Versuche hätten nicht gereicht.",
    },
    betterBet: (safest, played) => `${safest} hatte bessere Chancen als ${played}.`,
    clueUsed: (count) => (count === 0 ? "Hinweis vor dem ersten Fehler." : `Hinweis nach ${missCountDative(count)}.`),
    evil: {
      dodged: "Um dir zu entwischen, hat der Computer diese Wörter fallen lassen:",
      neverDodged: "Der Computer musste sein Wort nie wechseln.",
      slip: (word, guess) => `${word}, da wäre ${guess} richtig gewesen`,
    },

    title: (word) => `Rückblick: ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Ziel bis zu deinem letzten Versuch",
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
  forTeachers: "Sind Sie die Lehrkraft?",

  whoIsPlaying: "Wer spielt?",
  nameLabel: "Dein Name",
  newNameLabel: "Neu hier? Gib deinen Namen ein",
  play: "Spielen",
  or: "oder",
  suggestedName: (pick) => `${pick(traits.split(" "))} ${pick(animals.split(" "))}`,
  playAs: (name) => `Als ${name} spielen`,
  otherName: "Anderer Name",
  changePupil: "Nicht du?",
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
    what: "Eine Klasse speichert von jedem Kind den Namen und den Geheimcode, das Ergebnis bei jedem Wort, die letzten falschen Schreibweisen, die Antworten in Tests und die Tage, an denen es gearbeitet hat. Ein ausgedachter Name geht genauso gut.",
    whatNot:
      "Es gibt kein Konto, keine E-Mail-Adresse, keine Cookies und kein Tracking. Auch Netzwerkadressen werden nicht gespeichert.",
    who: "Die Lehrkraft sieht die Namen und die Ergebnisse. Die Klasse sieht Namen und Fortschritt auf dem Beamer. Die Geräte der anderen Kinder bekommen nichts davon.",
    where:
      "Die Daten liegen bei Cloudflare, im Konto der Person, die diese Seite betreibt. Der Browser eines Kindes speichert nur dessen Namen, Geheimcode und Ergebnisse.",
    howLong: (days, classDays) =>
      `Die Daten werden spätestens ${days} Tage nach dem Anlegen der Klasse gelöscht. Hat sie eine Klassenliste oder weitere Aufgaben, sind es ${classDays} Tage nach der letzten dieser Ergänzungen. Die Lehrkraft kann die Daten eines Kindes oder die Klasse jederzeit löschen. Cloudflare kann gelöschte Daten noch 30 Tage lang wiederherstellen.`,
  },

  problems: {
    room_not_found:
      "Diese Klasse gibt es hier nicht. Prüfe den Code. Vielleicht hat die Lehrkraft sie gelöscht, oder sie ist abgelaufen.",
    room_locked: "Diese Klasse nimmt keine neuen Kinder auf. Nimm deinen Geheimcode oder frag deine Lehrkraft.",
    room_closed: "Deine Lehrkraft hat das beendet.",
    room_full: ({ most }) => `Diese Klasse ist voll. Sie hat Platz für ${most} Kinder.`,
    name_taken:
      "Diesen Namen hat schon jemand. Bist du das? Dann nimm deinen Geheimcode oder frag deine Lehrkraft. Sonst häng einen Buchstaben an deinen Namen an.",
    empty_name: "Gib zuerst einen Namen ein.",
    name_too_long: ({ most }) => `Ein Name darf höchstens ${most} Buchstaben haben.`,
    no_player_key: "Von diesem Link fehlt ein Stück. Bitte deine Lehrkraft um einen neuen.",
    unfit_player_key: "Von diesem Link fehlt ein Stück. Bitte deine Lehrkraft um einen neuen.",
    wrong_player_key: "Dieses Gerät kennt dich nicht mehr. Nimm deinen Geheimcode oder frag deine Lehrkraft.",
    player_removed:
      "Deine Lehrkraft hat dich aus dieser Klasse entfernt. War das ein Versehen? Dann bitte sie, dich wieder aufzunehmen.",
    word_in_play: "Spiel erst dieses Wort zu Ende.",
    no_next_word: "Das war das letzte Wort.",
    no_rooms: "Auf dieser Seite gibt es keine Klassen.",
    room_too_new: "Dafür ist eine neuere Version von Hangword nötig.",
    rooms_unavailable: "Die Klasse ist gerade nicht erreichbar. Was schon gespielt wurde, ist gespeichert.",
    task_closed: "Deine Lehrkraft hat diese Aufgabe beendet.",
    task_not_found: "Diese Aufgabe wurde gelöscht.",
    wrong_pass: "Dieser Geheimcode gehört nicht zu dieser Klasse. Prüfe jeden Buchstaben.",
    too_many_passes: "Gerade wurden viele falsche Geheimcodes eingegeben. Deshalb dauert es einen Moment.",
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
  passLabel: "Gib den Geheimcode von deiner Karte ein",
  havePass: "Ich habe einen Geheimcode",
  tasks: {
    title: "Meine Aufgaben",
    toDo: "Zu erledigen",
    allDone: "Du hast alles geschafft!",
    done: "Erledigt",
    earlier: "Frühere Aufgaben zeigen",
    start: "Anfangen",
    goOn: "Weitermachen",
    handedIn: "Noch nicht korrigiert",
    right: (count, size) => `${count} von ${size} richtig`,
    atHome: "Zu Hause weitermachen",
    howAtHome: (address, code, pass) =>
      `Geh auf ${address}. Gib den Code ${code} ein und dann deinen Geheimcode ${pass}.`,
    activities: {
      learn: "Wörter lernen",
      hangman: "Hangman",
      spell: "Schreib es",
      scramble: "Schüttelwort",
      test: "Test",
    },
  },
  test: {
    about: {
      teacher: "Hör deiner Lehrkraft zu und schreib jedes Wort in sein Feld.",
      clue: "Schreib zu jedem Hinweis das Wort.",
      hear: "Tippe auf einen Lautsprecher und schreib das Wort, das du hörst.",
    },
    noVoice: "Dieses Gerät kann die Wörter nicht vorlesen. Bitte deine Lehrkraft, sie vorzulesen.",
    box: (number) => `Wort ${number}`,
    hear: (number) => `Wort ${number} anhören`,
    keys: "Tasten auf dem Bildschirm",
    saving: "Wird gespeichert…",
    saved: "Deine Antworten sind gespeichert. Du kannst sie ändern, bis deine Lehrkraft den Test beendet.",
    seeMarks: "Nachsehen, ob er korrigiert ist",
    tooLate: "Der Test wurde beendet, bevor deine letzten Änderungen ankamen. Sag es deiner Lehrkraft.",
    handIn: "Abgeben",
    notYet: "Noch nicht",
    handInWarning: (count, size) =>
      `Geschriebene Wörter: ${number(count)} von ${number(size)}. Nach dem Abgeben kannst du nichts mehr ändern.`,
    otherDevice: "Dieses Gerät kann die Wörter nicht vorlesen. Mach den Test auf einem anderen Gerät.",
    readOut: "Dieses Wort sagt dir deine Lehrkraft.",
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
    "Dieser Browser ist zu alt, um Listen zu erstellen oder zu bearbeiten. Verwenden Sie Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 oder neuer. Sie können hier trotzdem spielen, ein Rätsel verschicken und eine fertige Liste zuweisen.",

  staff: {
    title: "Passwort für Lehrkräfte",
    about:
      "Auf dieser Seite können nur Lehrkräfte Listen und Klassen anlegen. Fragen Sie die Person, die sie betreibt, nach dem Passwort. Dieser Browser merkt es sich.",
    label: "Passwort",
    show: "Passwort anzeigen",
    tooManyTries: "Aus Ihrem Netzwerk gab es zu viele Versuche. Versuchen Sie es in einer Minute noch einmal.",
    goOn: "Weiter",
  },

  challenge: {
    about: "Das Wort ist im Link versteckt, der ein Jahr lang funktioniert. Es wird nichts gespeichert.",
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
    dropFile: "oder hierher ziehen: Word, Excel, LibreOffice, CSV, Text und mehr",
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
    reset: "Meine Auswahl zurücksetzen",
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
    defaultTitle: (date) => `Wörter vom ${dayAndMonth(date)}`,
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
    sharedClue: "Ein anderes Wort hat denselben Hinweis. Die Kinder wissen dann nicht, welches gemeint ist.",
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
    saved: (count) => `Gespeichert: ${words(count)}.`,
    playLink: "Link zum Spielen",
    showQr: "QR-Code zeigen",
    editLink: "Bearbeitungslink fürs Kollegium",
    editLinkNote: "Wer diesen Link hat, kann die Wörter sehen und ändern. Geben Sie ihn nicht den Kindern.",
    embedCode: "Code für Ihre Schulwebsite",
    embedNote:
      "Fügen Sie ihn dort ein, wo die Website HTML oder einen Einbettungscode annimmt. Das Spiel läuft dann direkt auf dieser Seite.",
    makeAnother: "Weitere Liste erstellen",
    scan: "Scannen und spielen",
    qrLabel: "QR-Code für den Link darunter",
    back: "Zurück zu meinen Listen",
    shareTo: (name) => `In ${name} teilen`,
    scorm: "SCORM-Paket herunterladen",
    scormNote:
      "Laden Sie es in Moodle, Canvas oder Blackboard hoch. Das Ergebnis jedes Kindes erscheint dann dort in den Bewertungen.",
    noLms:
      "Die Seite deiner Schule ist von hier aus nicht erreichbar. Du kannst üben, aber dein Ergebnis wird nicht eingetragen.",
    scormTest: "SCORM-Test herunterladen",
    lmsFull:
      "Die Seite deiner Schule kann sich ab hier nicht mehr merken, wo du bist. Deine Punkte werden weiter gespeichert.",
  },

  problems: {
    player_not_found: "Dieses Kind ist nicht in der Klasse.",
    no_host_key: "Dieser private Link ist unvollständig. Kopieren Sie den ganzen Link.",
    wrong_host_key: "Dieser private Link ist beschädigt oder gehört zu einer anderen Klasse.",
    rooms_disabled: "Auf dieser Seite lassen sich keine neuen Klassen anlegen. Sie können aber in Teams spielen.",
    too_many_rooms:
      "Aus Ihrem Netzwerk wurden zu viele Klassen, Aufgaben und Listen angelegt. Versuchen Sie es in einer Minute noch einmal.",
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
      `Diese Wörter enthalten ${keys} verschiedene Buchstaben, ein Spiel hat aber nur Platz für ${mostKeys}. Machen Sie mehrere Listen daraus.`,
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
    name_twice: ({ name }) =>
      `${quote(name)} kommt zweimal vor. Ergänzen Sie bei einem der Namen einen Anfangsbuchstaben.`,
    too_many_tasks: ({ most }) => `Eine Klasse fasst höchstens ${most} Aufgaben. Löschen Sie zuerst eine alte.`,
    only_task: "Das ist die einzige Aufgabe der Klasse. Weisen Sie zuerst eine weitere zu oder löschen Sie die Klasse.",
    home_not_found: "Dieser private Link ist unvollständig oder wurde über ein Jahr lang nicht benutzt.",
    home_changed: "Ein anderes Gerät speichert gerade. Versuchen Sie es gleich noch einmal.",
    no_homes: "Auf dieser Seite gibt es keine privaten Links.",
  },
  codeKeptUntil: (code, date, time) => `Code ${code}, gespeichert bis zum ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `Diese Klasse ist am ${dayAndMonth(date)} abgelaufen. Die Namen und Ergebnisse sind gelöscht.`,
  ended: (date) => `Abgelaufen am ${dayAndMonth(date)}`,
  keyNotKept: "Beim Neuladen ginge diese Klasse verloren, weil dieser Browser ihren Schlüssel nicht speichern kann.",
  copyPrivateLink: "Privaten Link kopieren",
  results: "Ergebnisse",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => plural(count, { one: "# Kind", other: "# Kinder" }),
  progress: (finished, size) => `${finished} von ${size}`,
  forget: "Aus meinen Klassen entfernen",
  noKey: "Dieser Browser hat den Schlüssel dieser Klasse nicht. Öffnen Sie hier Ihren privaten Link.",
  outOfDate: (problem) => `${problem} Die Anzeige ist eventuell veraltet. Neuer Versuch…`,

  setup: {
    roomAbout: "Die Kinder arbeiten am eigenen Gerät, im Unterricht oder zu Hause. Sie sehen dann, wem was schwerfiel.",
    ownerOnly:
      "Nur die Person, der diese Liste gehört, kann sie einer Klasse zuweisen. Wenn es Ihre ist, öffnen Sie zuerst Ihren privaten Link in diesem Browser.",
    teamsAbout:
      "Ein Bildschirm für die ganze Klasse. Die Teams wechseln sich ab und bekommen einen Punkt für jeden gefundenen Buchstaben. Ein ganzes Wort bringt einen Punkt pro verdecktem Buchstaben und drei dazu.",
    clue: "Der Hinweis",
    clues: { shown: "Sichtbar", asked: "Auf Wunsch", never: "Nie" },
    misses: "Erlaubte Fehler",
    size: "Anzahl der Wörter",
    sizeNote: (size, all) => `Die Liste hat ${words(all)}. Die Aufgabe bekommt ${size} davon, zufällig ausgewählt.`,
    setFor: (title) => `Zuweisen: ${isolate(title)}`,
    setForNew: "Einer neuen Klasse zuweisen",
    className: "Name der neuen Klasse",
    usualClassName: "Meine Klasse",
    activity: "Aktivität",
    more: "Weitere Einstellungen",
    capitals: "Groß- und Kleinschreibung zählt",
    reverse: "Andersherum: das Wort zeigen und die Übersetzung abfragen",
    prompt: "Jedes Wort wird",
    prompts: {
      teacher: "Von mir vorgelesen",
      clue: "Mit seinem Hinweis abgefragt",
      hear: "Vom Gerät vorgelesen",
      look: "Gezeigt, dann verdeckt",
    },
    about: {
      learn:
        "Lernkarten, Spiele und Schreibübungen, bis jedes Wort an zwei verschiedenen Tagen richtig geschrieben wurde.",
      hangman: "Jedes Wort einmal, Buchstabe für Buchstabe.",
      spell: "Jedes Wort wird einmal geschrieben. Fehler werden markiert, dann gibt es einen zweiten Versuch.",
      scramble: "Jedes Wort einmal, aus seinen gemischten Buchstaben.",
      test: "Ein Blatt mit Feldern. Die Kinder sehen ihr Ergebnis erst, wenn Sie den Test beenden.",
    },
  },

  wall: {
    address: "Geh auf:",
    code: "Gib diesen Code ein:",
    qrLabel: "QR-Code, um dieser Klasse beizutreten",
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
    status: "Beitritt",
    statuses: { open: "Offen", locked: "Gesperrt", closed: "Beendet" },
    aboutStatus: {
      open: "Wer den Code hat, kann beitreten.",
      locked: "Die Kinder kommen mit ihrem Geheimcode hinein. Niemand kann neu beitreten.",
      closed: "Niemand kann beitreten oder spielen. Die Ergebnisse bleiben erhalten.",
    },
    nobodyYet: "Noch ist niemand beigetreten. Zeigen Sie den Code am Beamer oder schicken Sie den Kindern ihren Link.",
    unfinished: "Nicht fertig",
    allFinished: "Alle sind fertig.",
    struggled: "Braucht Hilfe",
    nobodyStruggled: "Bisher niemand.",
    hardWords: "Zu wiederholen",
    noHardWords: "Bisher kein Wort.",
    lost: (lost, finished) => `${lost} von ${finished} nicht gelöst`,
    meanMisses: (mean) => plural(mean, { one: "# Fehler pro Wort", other: "# Fehler pro Wort" }),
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
      lost: "Nicht gelöst",
      playing: "In Arbeit",
      right: "Richtig",
    },
    heldBack: (names) =>
      `Am Beamer ausgeblendet, weil eventuell anstößig: ${names.map(quote).join(", ")}. Tippen Sie in der Tabelle auf einen Namen, um ihn zu ändern oder zu zeigen.`,

    download: "Herunterladen (Excel)",
    pupilLink: "Link für die Kinder",
    privateLink: "Link fürs Kollegium",
    privateNote:
      "Wer diesen Link hat, kann diese Klasse samt Namen und Ergebnissen sehen und ändern. Geben Sie ihn nicht den Kindern.",
    delete: "Diese Klasse löschen",
    deleteWarning:
      "Die Namen und alle Ergebnisse werden gelöscht, und der Code funktioniert nicht mehr. Das lässt sich nicht rückgängig machen.",
    keep: "Behalten",
    confirmDelete: "Löschen",
    renameClass: "Klasse umbenennen",
    renameTask: "Diese Aufgabe umbenennen",
    deleteTask: "Diese Aufgabe löschen",
    deleteTaskWarning:
      "Alles, was die Kinder darin gemacht haben, wird gelöscht. Das lässt sich nicht rückgängig machen.",
    setTest: "Test zu diesen Wörtern",
    readAloud: "Wörter vorlesen",
    closeTest: "Test beenden und korrigieren",
    closeTask: "Aufgabe beenden",
    reopen: "Wieder öffnen",
    typed: "Was eingegeben wurde",
    taskLine: (activity, size, date, isOpen) =>
      `${activity}, ${size}, zugewiesen am ${dayAndMonth(date)}. ${isOpen ? "Offen" : "Beendet"}.`,
    onPaper: "Diese Wörter drucken",
    setClueTest: "Test mit Hinweisen",
    retake: "Nachtest aufgeben",
    retakeTitle: (title) => `${title} (Nachtest)`,
    reopenWarning:
      "Die Kinder haben die Lösungen vielleicht schon gesehen, und alle könnten dann ihre Antworten ändern. Geben Sie einem Kind, das gefehlt hat, einen Nachtest auf.",
    keepClosed: "Geschlossen lassen",
    accept: "Als richtig werten",
    unaccept: "Als falsch werten",
  },

  sheet: {
    headings: ["Name", "Entfernt", "Beendet", "Gelöst", "Fehler", "Tipps"],
    yes: "ja",
    statuses: { won: "gelöst", lost: "nicht gelöst", playing: "spielt gerade" },
    cell: (status, misses, hints) => `${status}, Fehler: ${misses}${hints > 0 ? `, Tipps: ${hints}` : ""}`,
  },

  pupil: {
    nameTaken: "Diesen Namen hat schon ein anderes Kind, vielleicht eines, das aus der Klasse entfernt wurde.",
    name: "Name",
    rename: "Umbenennen",
    showName: "Diesen Namen am Beamer zeigen",
    remove: "Aus der Klasse entfernen",
    wasRemoved: (name) => `${quote(name)} wurde entfernt.`,
    undo: "Rückgängig",
    undoFor: (name) => `Entfernen von ${name} rückgängig machen`,
    report: "Bericht",
    card: "Karte und Geheimcode",
    newPass: "Neuen Geheimcode vergeben",
    newPassNote: "Falls die Karte verloren ist. Der alte Geheimcode funktioniert dann auf keinem Gerät mehr.",
    erase: "Daten dieses Kindes löschen",
    eraseWarning: (name) =>
      `Der Name ${quote(name)} und alle Arbeiten dieses Kindes werden gelöscht. Das lässt sich nicht rückgängig machen.`,
  },
  uses: {
    class: "Einer Klasse zuweisen",
    link: "Link teilen",
    projector: "Beamer",
    print: "Drucken",
  },
  activities: {
    learn: "Lernen",
    hangman: "Hangman",
    spell: "Schreib es",
    scramble: "Schüttelwort",
    test: "Test",
  },
  classTabs: {
    task: "Aufgabe",
    weeks: "Alle Wochen",
    pupils: "Kinder",
  },
  home: {
    welcome: "Die Wörter der Woche mit der Klasse üben",
    steps: {
      paste: "Fügen Sie Ihre Lernwörter oder Vokabeln ein, oder ziehen Sie eine Datei hinein.",
      learn: "Die Kinder lernen sie auf jedem Gerät, in der Schule und zu Hause.",
      test: "Lassen Sie am Freitag einen Test schreiben und sehen Sie, wer bei welchem Wort Hilfe braucht.",
    },
    start: "Mit den Wörtern der Woche anfangen",
    promise: "Kostenlos. Weder Sie noch die Kinder brauchen ein Konto.",
    myClasses: "Meine Klassen",
    newClass: "Weitere Klasse anlegen",
    newWords: "Neue Wörter",
    showCode: "Code zeigen",
    allLists: (count) => `Alle ${count} Listen zeigen`,
    makeList: "Liste erstellen",
    readyMade: "Fertige Listen",
  },
  link: {
    title: "Ihr privater Link",
    urge: "Ihre Listen und Klassen lassen sich nur in diesem Browser öffnen, und er kann sie vergessen. Speichern Sie Ihren privaten Link, um sie zu behalten und auch auf Ihren anderen Geräten zu nutzen.",
    about: "Ihr privater Link öffnet alle Ihre Listen und Klassen auf jedem Gerät.",
    show: "Meinen privaten Link zeigen",
    advice:
      "Setzen Sie ein Lesezeichen oder schicken Sie sich den Link, und scannen Sie ihn mit dem Handy. Er öffnet auch alles, was Sie später anlegen. Wer ihn hat, kann die Namen und Ergebnisse der Kinder sehen. Niemand kann ihn für Sie wiederherstellen.",
    qrLabel: "QR-Code für Ihren privaten Link",
    saved: "Ich habe ihn gespeichert",
    behind: (problem) => `Ihre letzten Änderungen sind über Ihren privaten Link noch nicht erreichbar. ${problem}`,
    strangers: (titles) =>
      `In diesem Browser gibt es schon: ${titles}. Wenn das Ihnen gehört, kommt es zum Rest dazu. Gehört es einer anderen Lehrkraft, öffnen Sie Ihren Link stattdessen in einem privaten Fenster.`,
    mine: "Das gehört mir",
    notMine: "Das gehört mir nicht",
  },
  leave: {
    title: "Diesen Computer verlassen",
    about:
      "Ihre Schlüssel, Ihre ungespeicherten Wörter und das Passwort für Lehrkräfte werden aus diesem Browser entfernt. Ihre Listen und Klassen bleiben auf dem Server, und Ihr privater Link öffnet sie wieder.",
    noLink:
      "Sie haben Ihren privaten Link nicht gespeichert. Ohne ihn kommen Sie nicht mehr an Ihre Listen und Klassen.",
    confirm: "Verlassen",
  },
  weeks: {
    low: (percent) => `Zuletzt unter ${percent} %`,
    absent: "Macht oft nicht mit",
    table: "Alle Kinder und Aufgaben, die neueste Aufgabe zuerst",
    mean: "Durchschnitt",
    about:
      "Jede Zahl ist ein Prozentwert. Pünktchen bedeuten, dass die Aufgabe nicht fertig ist. Bei „Lernen“ zählt ein Wort halb, sobald es richtig geschrieben wurde, und ganz, wenn das an einem zweiten Tag gelingt.",
    finishedOn: (title) => `${title}: erledigt am`,
  },
  pupilPage: {
    asOf: (title, date) => `${isolate(title)}, bis zum ${dayAndMonth(date)}`,
    finished: "Erledigte Aufgaben",
    learnt: "Gelernte Wörter",
    testMean: "Durchschnitt in Tests",
    unlearnt: "Noch nicht gelernte Wörter",
    wrote: (spellings) => `Geschrieben als ${spellings}`,
    weeks: "Woche für Woche",
  },
  register: {
    about: "Jedes Kind hat eine Karte. Sie funktioniert auf jedem Gerät, auch zu Hause.",
    printCards: "Karten drucken",
    label: "Namen der Kinder einfügen, einen pro Zeile",
    note: "Vornamen genügen. Danach kommen nur noch Kinder mit Geheimcode hinein.",
    add: (count) => plural(count, { one: "# Kind hinzufügen", other: "# Kinder hinzufügen" }),
    tooLong: (name, most) => `${quote(name)} ist zu lang. Ein Name darf höchstens ${most} Buchstaben haben.`,
    qrLabel: (name) => `QR-Code für ${name}`,
    code: "Code",
    pass: "Geheimcode",
    known: (names) =>
      `Schon in der Klasse: ${names}. Ergänzen Sie bei einem zweiten Kind dieses Namens einen Anfangsbuchstaben.`,
  },
  reading: {
    notProjected: "Hier stehen die Wörter. Zeigen Sie diese Ansicht also nicht am Beamer.",
    written: (count, all) => `Geschrieben: ${count} von ${all}.`,
    waitingFor: (names) => `Noch nicht: ${names}`,
    back: "Zurück",
  },
  print: {
    sheet: "Arbeitsblatt",
    sheets: {
      study: "Lernblatt",
      test: "Test",
      scramble: "Schüttelwörter",
      wordsearch: "Suchsel",
      crossword: "Kreuzworträtsel",
    },
    about: {
      study: "Anschauen, abdecken, schreiben, prüfen.",
      test: "Nummerierte Zeilen, mit oder ohne Hinweise.",
      scramble: "Die Buchstaben jedes Wortes zum Ordnen.",
      wordsearch: "In drei Stufen, ohne versteckte Schimpfwörter.",
      crossword: "Aus Ihren Hinweisen oder Bildern.",
    },
    tasks: {
      study: "Schau dir jedes Wort an. Falte das Blatt, um es abzudecken. Schreib es auf und prüfe es.",
      test: "Schreib jedes Wort in seine Zeile.",
      scramble: "Ordne die Buchstaben und schreib das Wort auf.",
      wordsearch: "Finde jedes Wort im Gitter und kreise es ein.",
      crossword: "Schreib in jedes Kästchen einen Buchstaben.",
    },
    directions: "Richtung der Wörter",
    levels: {
      straight: "Waagerecht und senkrecht",
      slanted: "Auch diagonal",
      backwards: "Auch rückwärts",
    },
    copies: "Verschiedene Varianten",
    copy: (number) => `Variante ${number}.`,
    withClues: "Hinweise zeigen",
    another: "Neu mischen",
    name: "Name",
    answers: "Lösungen.",
    practise: "Scannen und üben",
    across: "Waagerecht",
    down: "Senkrecht",
    look: "Anschauen",
    write: (number) => `Schreiben (${number})`,
    check: "Prüfen",
    someWords: (size, all) =>
      `Die Liste hat ${words(all)}, dieses Blatt ${size} davon. „Neu mischen“ wählt andere aus.`,
    noClues: (count) =>
      plural(count, {
        one: "# Wort hat keinen Hinweis. Stattdessen stehen dort seine gemischten Buchstaben. Sie können Hinweise in der Liste ergänzen.",
        other:
          "# Wörter haben keinen Hinweis. Stattdessen stehen dort ihre gemischten Buchstaben. Sie können Hinweise in der Liste ergänzen.",
      }),
    unplaced: (names) => `Für ${names} war kein Platz. Versuchen Sie „Neu mischen“ oder ein anderes Arbeitsblatt.`,
    ownerOnly:
      "Nur die Person, der diese Liste gehört, kann sie drucken, denn der Ausdruck zeigt alle Wörter. Wenn es Ihre ist, öffnen Sie zuerst Ihren privaten Link in diesem Browser.",
    withAnswers: "Lösungen mitdrucken",
  },
  cannotSave:
    "Dieser Browser kann gerade nicht speichern. Ungespeicherte Wörter und die Schlüssel zu allem, was Sie neu anlegen, gehen beim Schließen der Seite verloren.",
};

export const learner: Catalogue["learner"] = {
  check: "Prüfen",
  next: "Weiter",
  showMe: "Zeig es mir",
  slowly: "Langsam",
  capital: "Großbuchstabe",
  notQuite: "Nicht ganz.",
  right: "Genau!",
  rightAtOnce: "Auf Anhieb richtig!",
  newWord: "Ein neues Wort. Schau dir jeden Buchstaben an.",
  knowIt: "Das kann ich",
  thisRound: "Diese Runde",
  learnt: (count, size) => `${count} von ${size} gelernt`,
  marks: {
    wrong: (letter) => `${letter} ist falsch`,
    extra: (letter) => `${letter} ist zu viel`,
    missing: (__letter) => "ein Buchstabe fehlt",
  },
  growths: {
    met: "Angefangen",
    spelt: "An einem Tag richtig",
    learnt: "Gelernt",
  },
  spell: {
    clue: "Schreib das Wort.",
    hear: "Hör zu und schreib dann das Wort.",
    look: "Schau genau hin. Das Wort verschwindet, sobald du schreibst.",
    covered: "Das Wort ist verdeckt",
    field: "Deine Antwort",
    copyField: "Schreib das Wort ab",
    copy: "So schreibt man es. Schreib es einmal ab.",
    copyAgain: "Schau noch mal hin, Buchstabe für Buchstabe.",
    thisIsHow: "So schreibt man es.",
    cannotHear: "Ich höre nichts",
    also: (words) => `Auch richtig: ${isolate(words)}`,
    advice: {
      wrong: (count) =>
        plural(count, {
          one: "Ändere den unterstrichenen Buchstaben.",
          other: "Ändere die unterstrichenen Buchstaben.",
        }),
      extra: (count) =>
        plural(count, {
          one: "Lösche den durchgestrichenen Buchstaben.",
          other: "Lösche die durchgestrichenen Buchstaben.",
        }),
      missing: (count) => plural(count, { one: "Ein Buchstabe fehlt.", other: "# Buchstaben fehlen." }),
      several: "Schau dir die Markierungen an und versuch es noch mal.",
      missingSign: "Da fehlt etwas. Schau auf die Lücken.",
    },
  },
  scramble: {
    start: "Ordne die Buchstaben.",
    again: "Tippe auf einen Buchstaben, um ihn zurückzunehmen.",
    otherWord: (word) => `${isolate(word)} steht auch in der Liste, aber hier ist ein anderes Wort gesucht.`,
    tiles: (letters) => `Die Buchstaben: ${letters}.`,
    takeBack: (letter) => `${letter} zurücknehmen`,
  },
  rest: {
    more: {
      title: "Dein Garten wächst",
      about: "Jedes Wort ist eine Pflanze. Schreib es an zwei Tagen richtig, dann blüht es.",
    },
    doneToday: {
      title: "Fertig für heute!",
      about: "Komm morgen wieder. Ein Wort blüht, wenn du es an zwei Tagen auf Anhieb richtig schreibst.",
    },
    allLearnt: {
      title: "Du hast alle gelernt!",
      about: "Du hast jedes Wort an zwei verschiedenen Tagen auf Anhieb richtig geschrieben.",
    },
    nextRound: "Nächste Runde",
    tally: (buds, flowers, size) => `Knospen: ${number(buds)}. Blumen: ${number(flowers)} von ${number(size)}.`,
  },
  who: {
    title: "Wer lernt?",
    first: "Noch ohne Namen",
    someoneElse: "Jemand anderes?",
    notYou: (name) => `Nicht ${isolate(name)}?`,
    name: "Dein Name",
    add: "Ich bin neu hier",
    nameFirst: "„Noch ohne Namen“ bin ich",
  },
  title: "Wörter lernen",
};
