import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "bc04d846d620";

export const locale = "es";

const { plural, number, clock, date: formatDate } = grammarOf<"one">(locale);

const dayAndMonth = (date: string): string => formatDate(date, { day: "numeric", month: "long" });
const missCount = (count: number): string => plural(count, { one: "# error", other: "# errores" });
const games = (count: number): string => plural(count, { one: "# partida", other: "# partidas" });

const words = (count: number): string => plural(count, { one: "# palabra", other: "# palabras" });

const faults: Record<EntryFault, string> = {
  no_word: "no hay ninguna palabra",
  no_letters: "no tiene letras",
  damaged: "la palabra tiene un carácter dañado",
  word_too_long: "la palabra es demasiado larga",
  clue_too_long: "la pista es demasiado larga",
  heading: "es un título o un encabezado",
  comment: "empieza por #, como un comentario",
  outside_table: "está fuera de la tabla",
  unwanted: "decidiste omitirla",
  not_text: "no es una palabra",
};

const unreadableFiles: Record<UnreadableKind, string> = {
  pdf: "Parece un PDF. Copia sus palabras y pégalas aquí.",
  word: "Este documento de Word no se puede leer. Copia sus palabras y pégalas aquí.",
  excel: "Esta hoja de cálculo no se puede leer. Guárdala como CSV.",
  open_document: "Parece un archivo de OpenDocument. Guárdalo como texto sin formato o CSV.",
  zip: "Parece un archivo zip, como un mazo de Anki. Guarda las palabras como texto sin formato o CSV.",
  old_office:
    "Parece un archivo de Word o Excel antiguo o protegido con contraseña. Guárdalo como texto sin formato o CSV.",
  damaged_zip: "Este archivo (hoja de cálculo, documento o zip) está dañado. Guárdalo de nuevo, o como CSV.",
  picture: "Parece una imagen. Escribe o pega sus palabras.",
  gzip: "Parece un archivo comprimido. Descomprímelo y usa el texto que contiene.",
  utf32: "Parece texto en UTF-32. Guárdalo como UTF-8.",
  code: "Parece código de un programa. Guarda las palabras como texto sin formato o CSV.",
  rtf: "Parece un documento de texto enriquecido (RTF). Guárdalo como texto sin formato.",
  html: "Parece una página web. Copia sus palabras y pégalas aquí.",
  xml: "Parece un archivo XML. Guarda las palabras como texto sin formato o CSV.",
  broken_json: "Parece un JSON mal formado. Revisa si falta una llave, un corchete, unas comillas o una coma.",
  broken_kvtml: "Este archivo KVTML está dañado. Ábrelo en Parley y guárdalo de nuevo.",
  binary: "Este archivo no contiene texto. Guarda las palabras como texto sin formato o CSV.",
};

const quote = (words: string): string => `«${isolate(words)}»`;

const layouts: Record<LayoutName, string> = {
  lines: "Cada línea entera es una entrada",
  spaces: "Cada palabra suelta es una entrada",
  cells: "Cada celda es una palabra",
  categories: "Cada columna es un grupo de palabras",
  labelled: "Cada línea es una etiqueta y sus palabras",
  columns: "Cada fila es una palabra y su pista",
  pairs: "Cada pista está al lado de su palabra",
  cards: "La pista está debajo de su palabra",
};

const doubts: Doubts = {
  encoding: ({ example, other }) => ({ question: "¿Cuál está bien escrita?", keep: example, change: other }),
  separator: ({ example, other }) => ({ question: "¿Cuál de estas es la palabra?", keep: example, change: other }),
  layout: ({ example, taken, other }) => ({
    question: `¿Cómo hay que leer ${quote(example)}?`,
    keep: layouts[taken],
    change: layouts[other],
  }),
  title: ({ example, isLeftOut }) => {
    const [title, word] = ["El título", "Una palabra para jugar"];
    return { question: `¿Qué es ${quote(example)}?`, keep: isLeftOut ? title : word, change: isLeftOut ? word : title };
  },
  header: ({ example, isLeftOut }) => {
    const [heading, word] = ["Un encabezado", "Parte de la lista"];
    return {
      question: `¿Qué es ${quote(example)}?`,
      keep: isLeftOut ? heading : word,
      change: isLeftOut ? word : heading,
    };
  },
  word_column: ({ example, other }) => ({ question: "¿Cuál de estas hay que adivinar?", keep: example, change: other }),
  clue_column: ({ example, other }) => ({ question: "¿Cuál de estas es la pista?", keep: example, change: other }),
  other_parts: ({ example }) => ({
    question: `Aquí hay más contenido, como ${quote(example)}. ¿Quieres omitirlo?`,
    keep: "Sí, omitirlo",
    change: "No, leerlo todo",
  }),
  odd_entries: ({ examples, count }) => {
    const some = examples.map(quote).join(", ");
    const more = count - examples.length;
    return {
      question:
        count === 1
          ? `¿${some} es una palabra para jugar?`
          : more > 0
            ? `¿${some} y ${number(more)} más por el estilo son palabras para jugar?`
            : `¿${some} son palabras para jugar?`,
      keep: count === 1 ? "Sí, conservarla" : "Sí, conservarlas",
      change: count === 1 ? "No, omitirla" : "No, omitirlas",
    };
  },
};

// Each trait has one form for both genders, so it goes with any animal.
const traits =
  "Valiente Alegre Feliz Veloz Genial Amable Brillante Audaz Sonriente Espacial Estelar Fuerte Ágil Elegante Increíble Radiante";
const animals =
  "Nutria Búho Panda Tigre Koala Delfín Pingüino Halcón León Cebra Lince Dragón Abeja Jaguar Colibrí Tucán Castor Pantera";

function missesAndHints(misses: number, hints: number): string {
  return `${missCount(misses)}, ${plural(hints, { one: "# ayuda", other: "# ayudas" })}`;
}

export const notLoaded = "No se pudo cargar. Se abrirá cuando haya conexión.";

export const player: Catalogue["player"] = {
  dailyWord: "Palabra del día",
  language: "Idioma",
  close: "Cerrar",
  cannotSave: "Este navegador no puede guardar ahora. Al cerrar la página, perderás lo que juegues o escribas.",
  loading: "Cargando…",
  needsReload: "That did not load. Reload the page to try again.",
  reload: "Recargar",

  modes: {
    hangman: "Ahorcado",
    "guess-the-word": "Adivina la palabra",
    evil: "Tramposo",
    spell: "Spell it",
    scramble: "Unscramble",
    learn: "Learn",
  },
  modeAtDifficulty: {
    easy: (mode) => `${mode}, fácil`,
    medium: (mode) => `${mode}, normal`,
    hard: (mode) => `${mode}, difícil`,
  },
  challenge: "Un reto",
  dayAndMonth,
  progress: (position, size) => `Palabra ${position} de ${size}`,

  hint: "Ayuda",
  letters: "Letras",
  keyHit: (key) => `${key}, acierto`,
  keyMissed: (key) => `${key}, error`,
  letterField: "Prueba una letra",
  letterPlaceholder: "Una letra",
  wordField: "Adivina la palabra",
  wordPlaceholder: "La palabra",
  erase: "Borrar",
  guess: "Probar",
  pass: "Pasar",
  wholeWord: "Palabra entera",
  cancel: "Cancelar",
  misses: (misses, most) => `Errores: ${misses} de ${most}`,
  guesses: (count) => `Intentos: ${count}`,
  wrongGuesses: "Intentos fallidos:",
  previousGuesses: "Intentos anteriores:",
  waitingGuesses: "En espera:",

  board: (word) => `La palabra: ${word}`,
  blank: "vacío",
  space: "espacio",
  missesLeft: (count) => `Errores restantes: ${count}.`,
  clue: (clue) => `Pista: ${clue}`,
  picture: "una imagen",

  pickLetter: "Elige una letra.",
  won: (word) => `¡Ganaste! La palabra es ${word}.`,
  lost: (word) => `Perdiste: la palabra era ${word}.`,
  gaveUp: (word) => `La palabra era ${word}.`,
  hit: (key, count) => plural(count, { one: `Sí, la ${key} está una vez.`, other: `Sí, la ${key} está # veces.` }),
  miss: (key) => `No está la ${key}.`,
  wrongWord: (word) => `No es ${word}.`,
  repeat: (guess) => `Ya probaste ${guess}.`,
  retrying: (problem) => `${problem} Reintentando…`,

  whatNext: "¿Y ahora?",
  playAgain: "Jugar otra vez",
  nextWord: "Siguiente palabra",
  seeSummary: "Ver tu resumen",
  seeStandings: "Ver la clasificación",
  startAgain: "Empezar de nuevo",

  tryAgain: "Reintentar",
  chooseGame: "Elegir un juego",

  remarks: {
    letterHint: (key) => `Aquí tienes la ${key}, a cambio de un error.`,
    replaced: "Esa partida ya no se podía abrir, así que aquí tienes otra.",
    listChanged: "Tu profe cambió las palabras. Aquí tienes una nueva.",
    movedOn: "Seguiste jugando en otro lugar, así que no se jugaron los intentos que esperaban aquí.",
    skipped: (move) => `“${move}” did not go through. Try it again later.`,
    refused: (move, why) => `No se jugó «${move}». ${why}`,
    evilWarning: "Cuidado: esta palabra cambia para esquivarte.",
    wordsFit: (count) => (count === 1 ? "La palabra ya no cambia" : `Aún encajan ${number(count)} palabras`),
  },

  rounds: {
    round: (round) => `Ronda ${round}`,
    letterStep: "Elige una letra",
    wordStep: "Adivina o pasa",
    nameWord: "Adivina la palabra o pasa.",
    letter: (key, count) =>
      plural(count, {
        one: `La letra ${key} aparece en # posición.`,
        other: `La letra ${key} aparece en # posiciones.`,
      }),
    repeat: (key) => `Ya probaste la ${key}. Prueba otra letra.`,
    pass: "Elegiste pasar.",
    wrongWord: "Esa no es la palabra correcta.",
    carryOn: "Elige otra letra y vuelve a intentarlo.",
    rightWord: (word) => `¡Felicidades! ${word} es la palabra correcta.`,
    score: (count) => plural(count, { one: "¡La adivinaste en # intento!", other: "¡La adivinaste en # intentos!" }),
  },

  noGame: {
    alreadyPlayed: "Ya jugaste esta palabra.",
    earlierWin: "La resolviste.",
    earlierLoss: "Esa vez se te escapó.",
    noDictionary: "Error: no hay diccionario.",
    noWordToGuess: "No hay palabra que adivinar",
    notSetUp: "Este servidor aún no está configurado.",
    wrongDate: "La fecha de este dispositivo parece incorrecta.",
    lessonDone: "Ya terminaste esta lección.",
    badLink: "Este enlace no abre ninguna partida.",
    noWords: "These words can’t be opened.",
  },

  unknownProblem: "That did not work.",
  problems: {
    offline: "Sin conexión.",
    bad_answer: "The site is not answering properly.",
    quota_spent: () =>
      `Puede que este sitio haya llegado a su límite diario. Debería volver a funcionar a las ${clock()}.`,
    internal_error: "Algo falló en el servidor.",
    game_over: "Esta partida ya terminó.",
    letter_due: "Primero elige una letra.",
    word_due: "Adivina la palabra o pasa.",
    empty_letter: "Escribe la letra que quieres probar.",
    empty_word: "Escribe la palabra que quieres probar.",
    several_letters: "Prueba las letras de una en una.",
    word_too_long: ({ most }) => `Ninguna palabra tiene más de ${most} caracteres.`,
    not_a_letter: ({ guess }) => `«${guess}» no es una letra.`,
    not_in_alphabet: ({ guess }) => `«${guess}» no es una de las letras de esta partida.`,
    no_clue: "Esta palabra no tiene pista.",
    no_letter_hints: "This game has no letter hints.",
    last_letter: "La última letra te toca a ti.",
    last_miss: "Una letra te costaría tu último error.",
    no_secret: "Aún no tiene clave secreta. Quien lo administra puede ponerle una con este comando:",
    short_secret:
      "Su clave secreta es demasiado corta. Quien lo administra puede poner una más larga con este comando:",
    invalid_field: ({ field }) => `Its “${field === "maxMisses" ? "misses" : field}” option is not valid.`,
    conflicting_fields: "Las opciones del enlace no se pueden usar juntas.",
    invalid_token: "El enlace está dañado o incompleto, o es de otro servidor.",
    expired_token: "El enlace tiene más de un año.",
    future_date: ({ date }) => `Todavía no es ${dayAndMonth(date)} en ningún lugar.`,
    no_entries: "En este navegador no hay palabras tuyas para jugar.",
    all_finished: "No quedan palabras en la lista.",
    list_not_found: "Esta lista no está aquí. Puede que la hayan eliminado o que el enlace esté incompleto.",
    list_damaged: "Esta lista está dañada.",
    list_too_new: "Esta lista necesita una versión más nueva de Hangword.",
    plain_list_too_large: "Esta lista es demasiado grande para la forma en que se guardó.",
    plain_list_unreadable: "Esta lista no se puede leer.",
    read_failed: "El servidor no puede cargar la lista ahora mismo.",
    nothing_to_reverse: "This list has no clues to ask for.",
  },
  giveUp: "Rendirme",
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
  playWithClass: "Jugar con la clase",

  languages: {
    note: "Esto cambia los botones y los mensajes. Las palabras que hay que adivinar siguen en su idioma.",
    credit: "Las traducciones están hechas y revisadas por un modelo de IA.",
  },

  keyboard: {
    letters: "Letras",
    letterForms: { capital: "Mayúsculas", small: "Minúsculas" },
    keys: "Teclas",
    keyOrders: { usual: "Teclado", alphabetical: "De la A a la Z" },
  },

  chooser: {
    play: "Jugar",
    game: "Juego",
    about: {
      hangman: "Descubre la palabra antes de gastar todos tus errores.",
      "guess-the-word": "Elige una letra y luego adivina la palabra o pasa.",
      evil: "Hace trampa: la palabra cambia para esquivarte, pero siempre encaja en el tablero.",
      spell: "Write the whole word from its clue or its sound.",
      scramble: "Put the word’s letters in order.",
    },
    lessonNote: "Your place is kept separately for each game.",
    difficulty: "Dificultad",
    difficulties: { any: "Todas", easy: "Fácil", medium: "Normal", hard: "Difícil" },
    words: "Palabras",
    picture: "Dibujo",
    pictures: { gallows: "Horca", balloons: "Globos" },
    learn: "Learn these words, step by step",
  },

  help: {
    hangman:
      "Toca o escribe una letra. Si aciertas, aparece en todos los lugares donde va. Una letra o palabra equivocada es un error, y con siete errores pierdes. Repetir es gratis, y la pista también.",
    "guess-the-word":
      "Elige una letra y luego adivina la palabra o pasa. No puedes perder: descúbrela con el menor número de intentos que puedas.",
    evil: "El Ahorcado contra un tramposo. Cambia la palabra para esquivar tus intentos, pero nunca cambia lo que ya mostró.",
    daily:
      "Una palabra en inglés, la misma para todo el mundo. Cambia a medianoche, según tu hora. Su pista se abre después de cuatro errores. Resuélvela cada día para tener una racha.",
    reviewTitle: "Meta y habilidad",
    review:
      "Después del Ahorcado, un análisis compara cada una de tus letras con la más segura. La meta es el número de errores que habrías tenido con las letras más seguras.",
    chooserNote: "Tap the list’s name above the picture to change the words, the difficulty or the picture.",
    spell: "Write the whole word. After a wrong try, your letters are marked and you try again. Accents count.",
    scramble: "Tap, type or drag the tiles into the right order. You have two tries.",
  },

  result: {
    share: "Compartir resultado",
    send: "Enviar tu resultado",
    challengeTitle: "Reto de Hangword",
    inGuesses: (isWon, count) => `${isWon ? "Resuelta" : "Sin resolver"}, intentos: ${count}`,
    streak: (count) => `${number(count)} days in a row`,
  },

  notFound: {
    title: "Esta página no existe",
    about: "Puede que el enlace esté incompleto.",
    play: "Jugar a Hangword",
  },

  lesson: {
    score: (solved, played) => `Resueltas: ${solved} de ${played}`,
    titledScore: (title, score) => `${title}. ${score}`,
    solved: "Resuelta",
    missed: "Sin resolver",
    practise: "Practicar las que no resolviste",
    practice: "Práctica",
    startAgainTitle: "¿Empezar de nuevo?",
    startAgainWarning:
      "La lección vuelve a su primera palabra, para quien juegue después. Se borran los resultados que hay hasta ahora.",
    keepGoing: "Seguir",
  },

  daily: {
    done: "¡Listo! A medianoche habrá una palabra nueva.",
    playTodays: "Jugar la palabra de hoy",
    finishYesterdays: "Terminar la palabra de ayer",
    clueIsOpen: "Ya puedes ver la pista",
    late: (date, isOtherYear) =>
      `Un día pasado${isOtherYear ? `, de ${formatDate(date, { year: "numeric" })}` : ""}: no cuenta para tu racha.`,
    notYet: (date) => `La palabra del ${dayAndMonth(date)} aún no está disponible.`,
    notADate: "Eso no es una fecha.",
  },

  calendar: {
    title: "Calendario",
    earlier: "Mes anterior",
    later: "Mes siguiente",
    month: (date) => formatDate(date, { month: "long", year: "numeric" }),
    weekday: (date) => formatDate(date, { weekday: "short" }),
    day: (date) => formatDate(date, { day: "numeric" }),
    results: {
      won: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "ganaste más tarde" : "ganaste"}`,
      lost: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "perdiste más tarde" : "perdiste"}`,
      unplayed: (date) => `${dayAndMonth(date)}: sin jugar`,
    },
    note: "Tap a day to play its word. A day played late is shown in outline, and does not count for your streak.",
  },

  statistics: {
    allGames: "Todas las partidas",
    allGamesCount: "Every game that you finished, except in a class or in teams.",
    run: "Racha ganadora",
    bestRun: "Mejor racha ganadora",
    dailyCounts: "Días seguidos en que resolviste la palabra. Un día jugado con retraso no cuenta.",
    chartCounts: "Hangman and Evil only.",
    skill: {
      title: "Habilidad",
      none: "Termina una partida de Ahorcado y su análisis pondrá aquí tu habilidad.",
      recent: (skill, count) =>
        count === 1 ? `${skill} en tu última partida.` : `Promedio de ${skill} en tus últimas ${games(count)}.`,
      before: (skill, count) =>
        plural(count, { one: `En la anterior fue de ${skill}.`, other: `En las # anteriores fue de ${skill}.` }),
      chart: (skills) => `Habilidad en cada partida, desde la más antigua: ${skills.join(", ")}`,
      day: (time) => formatDate(time, { day: "numeric", month: "short", timeZone: undefined }),
      counts: (count) =>
        `Ahorcado con análisis, salvo si te rendiste: ${games(count)} hasta ahora. Cada punto es una partida, y la línea es tu promedio de diez partidas.`,
    },
    played: "Partidas",
    won: "Victorias",
    percent: (hundredths) => number(hundredths / 100, { style: "percent" }),
    streak: "Racha diaria",
    bestStreak: "Mejor racha diaria",
    chart: "Victorias por número de errores",
    missesOrMore: (count) => `${count}+`,
    bar: (misses, wins) => `Errores: ${misses}. Victorias: ${wins}.`,
    kept: "Tus estadísticas se guardan en este navegador. Expórtalas e impórtalas para pasarlas a otro teléfono.",
    notKept: "Este navegador no puede guardarlas ahora. Expórtalas antes de cerrar la página.",
    export: "Exportar",
    import: "Importar",
    imported: (count) => `Importación lista. Partidas añadidas: ${count}.`,
    importNotKept:
      "Este navegador no puede guardar ahora, así que esas partidas se perderán al cerrar la página. Conserva el archivo.",
    faulty: (count) => `${number(count)} games could not be read, and were left out.`,
    not_statistics: "Ese no es un archivo de estadísticas de Hangword. No se cambió nada.",
    too_new: "Ese archivo es de una versión más nueva de Hangword. No se cambió nada.",
  },

  review: {
    howYouDid: "Cómo te fue",
    run: "Racha ganadora",
    runEnded: "Last win streak",
    played: "Partidas",
    dailyStreak: "Racha diaria",
    parMisses: "Par (misses)",
    skill: "Habilidad",
    open: "Ver el análisis",
    challengeBack: "Devolver el reto",
    notLoaded: "No se pudo cargar el diccionario del análisis.",
    none: {
      mode: "Solo el Ahorcado tiene análisis.",
      language: "No hay análisis en este idioma.",
      phrase: "El análisis necesita una sola palabra, que solo tenga letras.",
      length: "Esta palabra es demasiado larga o corta para analizarla.",
      word: "Esta palabra no está en el diccionario del análisis, así que no hay análisis.",
    },
    verdicts: {
      under: (count) => `¡Genial! ${missCount(count)} menos que la meta.`,
      level: "¡Justo en la meta!",
      over: (count) => `${missCount(count)} más que la meta.`,
      lost: (par) =>
        `Con las letras más seguras habrías ganado, ${par === 0 ? "sin errores" : `con ${missCount(par)}`}.`,
      lostToo: "A hard word: even the best guesses would have missed it.",
    },
    betterBet: (safest, played) => `La ${safest} era mejor opción que la ${played}.`,
    clueUsed: (count) =>
      count === 0 ? "Pista antes de cometer ningún error." : `Pista después de ${missCount(count)}.`,
    evil: {
      dodged: "Te esquivó descartando estas palabras:",
      neverDodged: "It never needed to change its word.",
      slip: (word, guess) => `${word}, donde habrías acertado con ${guess}`,
    },

    title: (word) => `Análisis: ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Par up to where you stopped",
      risk: "Letras más arriesgadas",
      goodLuck: "Buena suerte",
      badLuck: "Mala suerte",
      wordsAndHints: "Palabras incorrectas y ayudas",
      total: "Tus errores",
    },
    hadClue: "Viste la pista, así que parte de esta suerte puede ser habilidad.",
    meanings: {
      title: "¿Qué son la habilidad, la suerte y la meta?",
      safest: "La letra más segura es la que está en el mayor número de palabras que aún encajan en el tablero.",
      skill:
        "La habilidad dice cuánto se acercaron tus letras a las más seguras. Si siempre eliges la más segura, tienes 100.",
      luck: "La suerte es el resto de la diferencia entre tus errores y la meta.",
      par: "La meta es el número de errores que habrías tenido en esta palabra con las letras más seguras.",
    },
    turningPoint: "El momento clave",
    story: "Intento a intento",
    letter: (key, isHit) => `${key}, ${isHit ? "acierto" : "error"}.`,
    boardBefore: (board) => `El tablero justo antes: ${board}`,
    moves: {
      "right-word": (word) => `Adivinaste ${word}.`,
      "wrong-word": (word) => `Probaste ${word}.`,
      "letter-hint": (key) => `Una ayuda te dio la ${key}.`,
      clue: () => "Viste la pista.",
    },
    grades: {
      tossUp: "Cuestión de suerte",
      safest: "La más segura",
      good: "Buena",
      risky: "Arriesgada",
      wild: "Muy arriesgada",
    },
    surprises: { lucky: "¡Qué suerte!", unlucky: "Mala suerte" },
    fitted: (count, examples) =>
      `${plural(count, { one: "Encajaba # palabra", other: "Encajaban # palabras" })}${examples.length > 0 ? `, por ejemplo: ${examples.join(", ")}` : ""}.`,
    inNone: (key) => `La ${key} no estaba en ninguna.`,
    inSome: (key, count, isAll) => `La ${key} estaba en ${isAll ? "todas" : `${number(count)} de ellas`}.`,
    safestWas: (key, count, isAll) => `La ${key} era más segura: estaba en ${isAll ? "todas" : number(count)}.`,
    oneWordLeft: "Después solo quedaba una palabra.",
    missesAfter: (count) => `Aun así, te costó ${missCount(count)}.`,
    safestWay: "Las letras más seguras, que dan la meta",
    aboutDictionary: "Las palabras se cuentan en un diccionario de palabras comunes, no en la lista de esta partida.",
    credits: "Créditos",
  },
  hints: {
    evilNote: "Después de una ayuda, la palabra deja de cambiar.",
    showClue: "Mostrar la pista",
    clueIsFree: "Gratis",
    clueOpensAt: (count) => `Se abre después de ${missCount(count)}`,
    clueIsShown: "Ya está en el tablero",
    noClue: "Esta palabra no tiene",
    showLetter: "Mostrar una letra",
    letterCost: "Cuesta un error",
    lastMiss: "Te costaría tu último error",
    lastLetter: "La última te toca a ti",
    onItsWay: "Está en camino",
  },
  giveUp: {
    title: "¿Te rindes?",
    warning: "Verás la palabra y la partida contará como perdida.",
    dailyWarning: "Se acabará tu racha diaria.",
    keepPlaying: "Seguir jugando",
    confirm: "Mostrar la palabra",
  },
  voice: {
    hearClue: "Escuchar la pista",
    hearWord: "Escuchar la palabra",
    failed: "Este dispositivo no pudo leerla en voz alta.",
  },
  copy: "Copiar",
  copied: "Copiado",
  copyThis: "Copia esto",
  textToCopy: "Texto para copiar",
  menu: {
    statistics: "Estadísticas",
    howToPlay: "Cómo jugar",
  },
};

export const pupil: Catalogue["pupil"] = {
  codeLabel: "Escribe el código que te dio tu profe",
  join: "Entrar",
  notACode: "Ese no es el código. Revisa cada letra y vuelve a intentarlo.",
  goBackTo: "Volver a",
  otherCode: "Escribir otro código",
  forTeachers: "Are you the teacher?",

  whoIsPlaying: "¿Quién juega?",
  nameLabel: "Tu nombre",
  newNameLabel: "¿Es tu primera vez? Escribe tu nombre",
  play: "Jugar",
  or: "o",
  suggestedName: (pick) => `${pick(animals.split(" "))} ${pick(traits.split(" "))}`,
  playAs: (name) => `Jugar como ${name}`,
  otherName: "Otro nombre",
  changePupil: "Not you?",
  you: (name) => `Eres ${name}.`,
  notSent: (count) =>
    plural(count, {
      one: "Tu último intento no le llegó a tu profe. Queda guardado aquí, por si puedes seguir.",
      other: "Tus últimos # intentos no le llegaron a tu profe. Quedan guardados aquí, por si puedes seguir.",
    }),
  cannotSave: "Este navegador no puede guardar. No cierres esta página, o tu profe tendrá que dejarte entrar otra vez.",
  damagedLink: "Este enlace ya no funciona. Pídele otro a tu profe.",

  privacy: {
    title: "Qué se guarda",
    what: "A class stores each pupil’s name and pass, how each word went, the latest wrong spellings, a test’s answers, and the days on which work was done. A made-up name works just as well.",
    whatNot: "No hay cuentas, correo electrónico, cookies ni rastreo, y no se guarda ninguna dirección de red.",
    who: "Tu profe ve los nombres y los resultados. La clase ve los nombres y el avance en el proyector. A los dispositivos de los demás no les llega nada de eso.",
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
    empty_name: "Primero escribe un nombre.",
    name_too_long: ({ most }) => `Un nombre puede tener ${most} letras como máximo.`,
    no_player_key: "Este enlace está incompleto. Pídele otro a tu profe.",
    unfit_player_key: "Este enlace está incompleto. Pídele otro a tu profe.",
    wrong_player_key: "This device does not know you any more. Use your pass, or ask your teacher.",
    player_removed: "Your teacher has taken you out of this class. If that was a mistake, ask to be put back.",
    word_in_play: "Primero termina esta palabra.",
    no_next_word: "Esa era la última palabra.",
    no_rooms: "This site has no classes.",
    room_too_new: "This needs a newer Hangword.",
    rooms_unavailable: "The class is not answering just now. What was played is saved.",
    task_closed: "Your teacher has closed this.",
    task_not_found: "This task has been deleted.",
    wrong_pass: "That is not a pass for this class. Check each letter.",
    too_many_passes: "Many wrong passes were just tried, so this takes a moment.",
  },

  teams: {
    fullScreen: "Pantalla completa",
    leaveFullScreen: "Salir de pantalla completa",
    usualNames: ["Zorros", "Ballenas", "Ranas", "Abejas"],
    wrongCount: "Una partida tiene 2, 3 o 4 equipos.",
    count: (count) => `${count} equipos`,
    scores: "Marcador",
    points: (count) => plural(count, { one: "# punto", other: "# puntos" }),
    gain: (points) => `+${points}`,
    yourTurn: "Tu turno",
    gotIt: "¡Correcto!",
    unfinished: "Hay una partida sin terminar con estas palabras.",
    turnOf: (team) => `Turno del equipo ${team}.`,
    scored: (team, points) => `${team}: ${points}.`,
    undo: "Deshacer",
    rename: "Cambiar nombres",
    teamName: (number) => `Equipo ${number}`,
    done: "Listo",
    end: "Terminar la partida",
    winner: (team) => `¡Gana el equipo ${team}!`,
    tie: "¡Empate!",
    goOn: "Volver a la partida",
    newGame: "Nueva partida",
    leave: "Salir",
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
  joinClass: "Entrar a clase",
};

export const teacher: Catalogue["teacher"] = {
  heading: "Tus propias palabras",
  listTab: "Una lista",
  challengeTab: "Un reto de una palabra",
  words,
  play: "Jugar",
  edit: "Editar",
  myLists: "Mis listas",
  browserTooOld:
    "This browser is too old to make or edit a list. Use Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 or newer. You can still play here, send a challenge, and set a list that is already made.",

  staff: {
    title: "Contraseña del profesorado",
    about:
      "On this site, only staff can make lists and classes. Ask the person who runs it for the passphrase. This browser will remember it.",
    label: "Contraseña",
    show: "Mostrar la contraseña",
    tooManyTries: "Hubo demasiados intentos desde tu red. Inténtalo de nuevo en un minuto.",
    goOn: "Continuar",
  },

  challenge: {
    about: "The word is hidden inside the link, which works for a year. Nothing is stored.",
    word: "Palabra o frase",
    clue: "Pista (opcional)",
    showClue: "Mostrar la pista desde el principio",
    make: "Crear el enlace",
    link: "Enlace para enviar",
  },

  language: {
    label: "Idioma",
    choose: "Elegir…",
    detected: (name) => `${name} (detectado)`,
    other: "Otro",
    questions: { language: "¿En qué idioma están las palabras?", clueLanguage: "¿En qué idioma están las pistas?" },
    another: "Otro idioma",
    ofClues: "Idioma de las pistas",
  },

  input: {
    label: "Escribe o pega tus palabras, con pistas si quieres",
    example: "nutria: flota boca arriba\ngarza: un ave alta que pesca\nestrella de mar",
    moreLabel: "Añadir más palabras",
    moreExample: "garza: un ave alta que pesca",
    chooseFile: "Elegir un archivo",
    dropFile: "or drop one here: Word, Excel, LibreOffice, CSV, text and more",
    fileTooLarge: (name) => `${name} es demasiado grande para una lista de palabras.`,
    fileNotOpened: (name) => `No se puede abrir ${name}.`,
    fileMissing: (name: string) => `Este navegador ya no tiene ${name}. Vuelve a elegirlo.`,
    pastedText: "Texto pegado",
    typedText: "Tu texto",
  },

  doubts,

  options: {
    summary: "¿No se leyó bien?",
    automatic: "Automático",
    reset: "Undo my choices",
    split: "Estructura",
    layouts,
    separator: "Entre la palabra y la pista",
    separators: {
      tab: "Una tabulación",
      comma: "Una coma",
      semicolon: "Un punto y coma",
      colon: "Dos puntos",
      dash: "Una raya",
      hyphen: "El primer guion",
      equals: "Un signo igual",
      space: "El primer espacio",
    },
    firstRow: "La primera fila contiene",
    firstRows: {
      words: "Palabras",
      names: "Nombres de columnas",
      title: "El nombre de la lista",
      titleAndNames: "El nombre de la lista y, después, los de las columnas",
    },
    encoding: "Codificación",
    encodings: {
      "UTF-8": "Unicode (UTF-8)",
      "UTF-16LE": "Unicode (UTF-16)",
      "Windows-1252": "Europeo occidental",
      "Windows-1250": "Centroeuropeo",
      "Windows-1251": "Cirílico",
      "Windows-1253": "Griego",
      "Windows-1254": "Turco",
      "Windows-1255": "Hebreo",
      "Windows-1256": "Árabe",
      "Windows-1257": "Báltico",
      "Windows-874": "Tailandés",
      Macintosh: "Europeo occidental (Mac antiguo)",
      Shift_JIS: "Japonés",
      "EUC-KR": "Coreano",
      GBK: "Chino (simplificado)",
      Big5: "Chino (tradicional)",
    },
  },

  editor: {
    title: "Título",
    defaultTitle: (date) => `Words for ${dayAndMonth(date)}`,
    found: (count) => plural(count, { one: "# palabra encontrada", other: "# palabras encontradas" }),
    nothingYet: "Aquí aparecerán tus palabras y pistas, para que las revises y corrijas.",
    reading: "Leyendo…",
    seeQuestion: "Hay una pregunta sobre estas palabras",
    column: (number) => `Columna ${number}`,
    roles: { word: "Palabra", clue: "Pista", emoji: "Emoji", none: "Omitir" },
    swap: "Intercambiar palabras y pistas",
    holdsWord: (blanked: string) => `Esta pista contiene su palabra, así que el alumnado verá ${quote(blanked)}.`,
    useSuggestion: (clue: string) => `Usar ${quote(clue)}`,
    useSuggestions: "Usar todas las sugerencias",
    suggested: (count: number, lacking: number) => `Palabras sin pista: ${lacking}. Sugerencias: ${count}.`,
    suggest: "Sugerir pistas",
    allSheets: "Todas las hojas",
    whichSheet: (count: number) => `Este archivo tiene ${count} hojas. ¿Cuál quieres?`,
    replace: "Sustituir mis palabras",
    addAfter: "Añadir a mis palabras",
    add: "Añadir estas palabras",
    repeat: "Esta palabra ya está en la lista. Cuenta una vez, con las dos pistas.",
    skipped: (line, text, fault) => `Se omitió la línea ${line}, ${quote(text)}: ${faults[fault]}.`,
    moreSkipped: (count) => `Y ${number(count)} más.`,
    word: (row) => `Palabra ${row}`,
    clue: (row) => `Pista ${row}`,
    noClue: "Sin pista",
    remove: (name) => `Quitar ${name}`,
    leftOut: (fault) => `Omitida: ${faults[fault]}.`,
    showMore: (count) =>
      plural(count, { one: "Mostrar la palabra que falta", other: "Mostrar más (quedan # palabras)" }),
    putBack: "Recuperar las palabras quitadas",
    notSaved: (problem) => `${problem} Tus palabras siguen aquí.`,
    playUnsaved: "Jugar sin guardar",
    download: "Descargar estas palabras",
  },

  editing: {
    heading: "Edita tu lista",
    save: "Guardar",
    undo: "Deshacer mis cambios",
    undoTitle: "¿Deshacer tus cambios?",
    undoWarning: "La lista volverá a su última versión guardada.",
    keepChanges: "Conservarlos",
    confirmUndo: "Deshacer",
    merged: "Otra persona guardó esta lista después de que empezaras. Aquí están sus cambios y los tuyos.",
    answerFirst: "Aún no se guardó. Responde las preguntas de arriba y vuelve a guardar.",
    goneWithDraft: "Esta lista se eliminó. Tus palabras siguen aquí y pueden tener un enlace nuevo.",
    shareAsNew: "Compartir como lista nueva",
    forget: "Quitar de mis listas",
    delete: "Eliminar esta lista",
    deleteTitle: "¿Eliminar esta lista?",
    deleteWarning: "Su enlace y su código QR dejarán de funcionar. Esto no se puede deshacer.",
    keep: "Conservarla",
    confirmDelete: "Eliminar",
  },

  conflicts: {
    heading: "Otra persona también guardó esta lista",
    about: "Se conservan sus cambios y los tuyos. Cuando afecten a lo mismo, elige qué se queda.",
    whichEntry: (word) => `Hay dos versiones de ${quote(word)}. ¿Cuál se queda?`,
    whichTitle: "Hay dos versiones del título. ¿Cuál se queda?",
    mine: (version) => `La mía: ${version}`,
    theirs: (version) => `La suya: ${version}`,
    withClue: (word, clue) => `${word}, ${quote(clue)}`,
    removed: "quitada",
    keepBoth: "Conservar las dos",
  },

  shared: {
    gone: "Esta lista no está en el servidor, así que su enlace no funciona. Puede que se haya eliminado desde otro dispositivo.",
    editedSave: "Tus estudiantes podrían recibir las palabras anteriores durante un máximo de dos minutos.",
    mergedSave:
      "Otra persona también había cambiado esta lista, y sus cambios se conservan. Tus estudiantes podrían recibir las palabras anteriores durante un máximo de dos minutos.",
    untitled: "Una lista compartida",
    saved: (count) => `Saved, with ${words(count)}.`,
    playLink: "Enlace para jugar",
    showQr: "Mostrar el código QR",
    editLink: "Edit link for a colleague",
    editLinkNote: "Whoever has this one can see and change the words. Keep it from pupils.",
    embedCode: "Código para la web de tu escuela",
    embedNote: "Pégalo donde el sitio acepte HTML o código para insertar. El juego funcionará dentro de esa página.",
    makeAnother: "Crear otra lista",
    scan: "Escanea para jugar",
    qrLabel: "Código QR del enlace de abajo",
    back: "Volver a mis listas",
    shareTo: (name) => `Share to ${name}`,
    scorm: "Download a SCORM package",
    scormNote: "Upload it to Moodle, Canvas or Blackboard, and each pupil’s score goes into its gradebook.",
    noLms: "Your school’s site could not be reached from here. You can practise, but your score will not be recorded.",
  },

  problems: {
    player_not_found: "This pupil is not in the class.",
    no_host_key: "Este enlace privado está incompleto. Cópialo entero.",
    wrong_host_key: "This private link is damaged, or is for another class.",
    rooms_disabled: "This site does not start new classes. You can still play in teams.",
    too_many_rooms: "Too many classes, tasks and lists were made from your network. Try again in a minute.",
    unplayable_entry: ({ fault }) => `No se puede jugar con esta palabra: ${faults[fault]}.`,
    unreadable_file: ({ kind }) => unreadableFiles[kind],
    reader_failed: "No se pudo leer. Revisa tu conexión o guárdalo como CSV.",
    damaged_link: "Este enlace privado está incompleto o dañado. Cópialo entero y vuelve a abrirlo.",
    edit_conflict: "Alguien está cambiando esta lista en otro lugar. Inténtalo de nuevo en un momento.",
    empty_file: "Aquí no hay palabras. Está vacío o solo tiene comentarios o nombres de columnas.",
    all_skipped: ({ line, text, fault }) =>
      `No hay palabras para jugar. Línea ${line}, ${quote(text)}: ${faults[fault]}.`,
    unknown_encoding: ({ encoding }) => `Este navegador no reconoce la codificación «${encoding}».`,
    no_such_column: ({ column, columns }) =>
      plural(columns, {
        one: `No existe la columna ${column}: el archivo tiene # columna.`,
        other: `No existe la columna ${column}: el archivo tiene # columnas.`,
      }),
    title_too_long: ({ most }) => `El título puede tener ${most} caracteres como máximo.`,
    workbook_too_large:
      "Este archivo es demasiado grande para abrirlo. Guarda sus palabras como CSV o texto sin formato.",
    too_many_keys: ({ keys, mostKeys }) =>
      `These words use ${keys} different letters, and a game has room for ${mostKeys}. Split the list.`,
    body_too_large: "Es demasiado largo para compartirlo. Divídelo.",
    list_too_large: ({ unit, most, actual }) =>
      unit === "entries"
        ? `Una lista compartida admite ${words(most)} como máximo, y esta tiene ${words(actual)}. Divídela.`
        : "Estas palabras y pistas ocupan demasiado para compartirlas en una sola lista. Divídela.",
    no_staff_key: "Para esto hace falta la contraseña del profesorado.",
    wrong_staff_key: "Esa no es la contraseña del profesorado.",
    sharing_disabled: "Este servidor no guarda listas. Aun así, puedes jugar con tus palabras sin guardarlas.",
    rate_limited: "Se cambiaron demasiadas listas desde tu red. Inténtalo de nuevo en un minuto.",
    no_owner: "Esta lista pertenece al servidor y no se puede editar.",
    no_owner_key: "Este enlace privado está incompleto. Cópialo entero.",
    wrong_owner_key: "Este enlace privado está dañado o es de otra lista.",
    write_failed: "El servidor no pudo guardarlo. Inténtalo de nuevo en un momento.",
    name_twice: ({ name }) => `${quote(name)} is there twice. Add an initial to one of them.`,
    too_many_tasks: ({ most }) => `A class holds ${most} tasks. Delete an old one first.`,
    only_task: "This is the class’s only task. Set another first, or delete the class.",
    home_not_found: "This private link is cut short, or has not been used for over a year.",
    home_changed: "Another device is saving just now. Try again in a moment.",
    no_homes: "This site has no private links.",
  },
  codeKeptUntil: (code, date, time) => `Código ${code}, se conserva hasta el ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `This class’s time ran out on ${dayAndMonth(date)}, and its names and results are gone.`,
  ended: (date) => `Terminó el ${dayAndMonth(date)}`,
  keyNotKept: "A reload would lose this class, because this browser cannot keep its key.",
  copyPrivateLink: "Copiar el enlace privado",
  results: "Resultados",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => plural(count, { one: "# estudiante", other: "# estudiantes" }),
  progress: (finished, size) => `${finished} de ${size}`,
  forget: "Remove from my classes",
  noKey: "This browser does not have this class’s key. Open your private link here.",
  outOfDate: (problem) => `${problem} Puede que esto no esté al día. Reintentando…`,

  setup: {
    roomAbout: "Pupils work on their own devices, in class or at home. You see who found what hard.",
    ownerOnly:
      "Only this list’s owner can set it for a class. If it is yours, first open your private link in this browser.",
    teamsAbout:
      "One screen for the whole class. Teams take turns, and score a point for each letter that they find. A whole word scores its hidden letters, and three more.",
    clue: "La pista",
    clues: { shown: "Visible", asked: "Si la piden", never: "Nunca" },
    misses: "Errores permitidos",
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
    address: "Entra en:",
    code: "Escribe este código:",
    qrLabel: "QR code to join this class",
    statuses: { locked: "Bloqueada: no entra nadie más", closed: "Cerrada: ya no se juega" },
    waiting: "Esperando a que entre alguien…",
    finished: (pupils, count) => `${pupils}, ${plural(count, { one: "# terminó", other: "# terminaron" })}`,
    unnamed: (number) => `Estudiante ${number}`,
    lock: "Bloquear",
    unlock: "Dejar entrar",
    hideNames: "Ocultar nombres",
    showNames: "Mostrar nombres",
    resultsWithWords: "Resultados (se ven las palabras)",
  },

  report: {
    status: "Joining",
    statuses: { open: "Abierta", locked: "Bloqueada", closed: "Cerrada" },
    aboutStatus: {
      open: "Cualquiera que tenga el código puede entrar.",
      locked: "Your pupils can come in with their passes. No one new can join.",
      closed: "Nadie puede entrar ni jugar. Los resultados se conservan.",
    },
    nobodyYet: "Todavía no hay nadie. Muestra el código en el proyector o envía el enlace a tus estudiantes.",
    unfinished: "Sin terminar",
    allFinished: "Ya terminó todo el mundo.",
    struggled: "Needs help",
    nobodyStruggled: "Nadie por ahora.",
    hardWords: "Para repasar",
    noHardWords: "Ninguna palabra por ahora.",
    lost: (lost, finished) => `missed ${lost} of ${finished}`,
    meanMisses: (mean) => `${number(mean)} slips a word`,
    also: (names) => `También: ${names.map(isolate).join(", ")}`,
    practise: "Practicar las palabras difíciles",
    practiceTitle: "Palabras difíciles",

    table: "Cada estudiante y cada palabra, empezando por la más difícil",
    pupil: "Estudiante",
    solved: "Resueltas",
    cells: {
      won: (misses, hints) => `Resuelta: ${missesAndHints(misses, hints)}`,
      lost: (misses, hints) => `Sin resolver: ${missesAndHints(misses, hints)}`,
      playing: (misses, hints) => `Jugando: ${missesAndHints(misses, hints)}`,
    },
    notBegun: "Sin empezar",
    legend: {
      won: "Resuelta (el número indica los errores)",
      narrowly: "Por poco",
      hint: "Pidió ayuda",
      lost: "Missed",
      playing: "Under way",
      right: "Right",
    },
    heldBack: (names) =>
      `Nombres que no se proyectan por si son ofensivos: ${names.map(quote).join(", ")}. Toca un nombre en la tabla para cambiarlo o mostrarlo.`,

    download: "Descargar (Excel)",
    pupilLink: "Enlace para estudiantes",
    privateLink: "Link for a colleague",
    privateNote: "Whoever has this one can see and change this class, with its names and results. Keep it from pupils.",
    delete: "Delete this class",
    deleteWarning: "Its names and all its results are erased, and its code stops working. This cannot be undone.",
    keep: "Conservarla",
    confirmDelete: "Eliminar",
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
    headings: ["Nombre", "Fuera de la sala", "Terminadas", "Resueltas", "Errores", "Ayudas"],
    yes: "sí",
    statuses: { won: "resuelta", lost: "sin resolver", playing: "jugando" },
    cell: (status, misses, hints) => `${status}, errores: ${misses}${hints > 0 ? `, ayudas: ${hints}` : ""}`,
  },

  pupil: {
    nameTaken: "Ese nombre es de otro estudiante, o de alguien a quien sacaste de la sala.",
    name: "Nombre",
    rename: "Cambiar nombre",
    showName: "Mostrar este nombre en el proyector",
    remove: "Take out of the class",
    wasRemoved: (name) => `${quote(name)} was taken out.`,
    undo: "Deshacer",
    undoFor: (name) => `Deshacer: devolver a ${name} a la sala`,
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
