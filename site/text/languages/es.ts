import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "f3865bb35892";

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
  needsReload: "No se pudo cargar. Recarga la página para reintentarlo.",
  reload: "Recargar",

  modes: {
    hangman: "Ahorcado",
    "guess-the-word": "Adivina la palabra",
    evil: "Tramposo",
    spell: "Escríbela",
    scramble: "Ordénala",
    learn: "Aprende",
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
    skipped: (move) => `No se pudo enviar «${move}». Inténtalo de nuevo más tarde.`,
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
    noWords: "No se pueden abrir estas palabras.",
  },

  unknownProblem: "No funcionó.",
  problems: {
    offline: "Sin conexión.",
    bad_answer: "El sitio no responde bien.",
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
    no_letter_hints: "En este juego no se pueden pedir letras de ayuda.",
    last_letter: "La última letra te toca a ti.",
    last_miss: "Una letra te costaría tu último error.",
    no_secret: "Aún no tiene clave secreta. Quien lo administra puede ponerle una con este comando:",
    short_secret:
      "Su clave secreta es demasiado corta. Quien lo administra puede poner una más larga con este comando:",
    invalid_field: ({ field }) => `La opción «${field === "maxMisses" ? "misses" : field}» no es válida.`,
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
    nothing_to_reverse: "Esta lista no tiene pistas que preguntar.",
  },
  giveUp: "Rendirme",
  forTeachers: "Docentes",
  daily: "Del día",
  join: "Entrar",
  menu: "Menú",
  meanwhile: "Jugar a otro juego mientras tanto",
  typeLetter: "Escribe una letra",
  randomWord: "Jugar una palabra al azar",
  challengeClue: "Hay una pista. Mostrarla",
  back: "Volver a mi juego",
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
      spell: "Lee la pista o escucha la palabra, y escríbela entera.",
      scramble: "Ordena las letras de la palabra.",
    },
    lessonNote: "Tu avance se guarda por separado en cada juego.",
    difficulty: "Dificultad",
    difficulties: { any: "Todas", easy: "Fácil", medium: "Normal", hard: "Difícil" },
    words: "Palabras",
    picture: "Dibujo",
    pictures: { gallows: "Horca", balloons: "Globos" },
    learn: "Aprender estas palabras, paso a paso",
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
    chooserNote: "Toca el nombre de la lista, encima del dibujo, para cambiar las palabras, la dificultad o el dibujo.",
    spell:
      "Escribe la palabra entera. Si te equivocas, verás marcas en tus letras y podrás intentarlo de nuevo. Las tildes cuentan.",
    scramble: "Toca, escribe o arrastra las letras para ordenarlas. Tienes dos intentos.",
  },

  result: {
    share: "Compartir resultado",
    send: "Enviar tu resultado",
    challengeTitle: "Reto de Hangword",
    inGuesses: (isWon, count) => `${isWon ? "Resuelta" : "Sin resolver"}, intentos: ${count}`,
    streak: (count) => plural(count, { one: "# día seguido", other: "# días seguidos" }),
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
    note: "Toca un día para jugar su palabra. Un día jugado con retraso aparece sin relleno y no cuenta para tu racha.",
  },

  statistics: {
    allGames: "Todas las partidas",
    allGamesCount: "Todas las partidas que terminaste, salvo en una clase o por equipos.",
    run: "Racha ganadora",
    bestRun: "Mejor racha ganadora",
    dailyCounts: "Días seguidos en que resolviste la palabra. Un día jugado con retraso no cuenta.",
    chartCounts: "Solo Ahorcado y Tramposo.",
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
    faulty: (count) =>
      plural(count, {
        one: "No se pudo leer # partida, y se omitió.",
        other: "No se pudieron leer # partidas, y se omitieron.",
      }),
    not_statistics: "Ese no es un archivo de estadísticas de Hangword. No se cambió nada.",
    too_new: "Ese archivo es de una versión más nueva de Hangword. No se cambió nada.",
  },

  review: {
    howYouDid: "Cómo te fue",
    run: "Racha ganadora",
    runEnded: "Última racha ganadora",
    played: "Partidas",
    dailyStreak: "Racha diaria",
    parMisses: "Meta (errores)",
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
      lostToo: "Una palabra difícil: ni con los mejores intentos habría salido.",
    },
    betterBet: (safest, played) => `La ${safest} era mejor opción que la ${played}.`,
    clueUsed: (count) => (count === 0 ? "Pista antes del primer error." : `Pista después de ${missCount(count)}.`),
    evil: {
      dodged: "Te esquivó descartando estas palabras:",
      neverDodged: "Nunca tuvo que cambiar de palabra.",
      slip: (word, guess) => `${word}, donde habrías acertado con ${guess}`,
    },

    title: (word) => `Análisis: ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Meta hasta donde llegaste",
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
  forTeachers: "¿Eres docente?",

  whoIsPlaying: "¿Quién juega?",
  nameLabel: "Tu nombre",
  newNameLabel: "¿Es tu primera vez? Escribe tu nombre",
  play: "Jugar",
  or: "o",
  suggestedName: (pick) => `${pick(animals.split(" "))} ${pick(traits.split(" "))}`,
  playAs: (name) => `Jugar como ${name}`,
  otherName: "Otro nombre",
  changePupil: "¿No eres tú?",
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
    what: "Una clase guarda el nombre y el pase de cada estudiante, cómo le fue con cada palabra, sus últimos errores al escribir, sus respuestas en las pruebas y los días en que trabajó. Un nombre inventado sirve igual.",
    whatNot: "No hay cuentas, correo electrónico, cookies ni rastreo, y no se guarda ninguna dirección de red.",
    who: "Tu profe ve los nombres y los resultados. La clase ve los nombres y el avance en el proyector. A los dispositivos de los demás no les llega nada de eso.",
    where:
      "Se guarda en Cloudflare, en la cuenta de quien administra este sitio. El navegador de cada estudiante solo guarda su nombre, su pase y sus resultados.",
    howLong: (days, classDays) =>
      `Se borra como máximo ${days} días después de crear la clase o, si tiene lista de estudiantes o más tareas, ${classDays} días después de lo último que se añadió. Tu profe puede borrar los datos de alguien o toda la clase en cualquier momento. Cloudflare puede recuperar los datos borrados durante 30 días más.`,
  },

  problems: {
    room_not_found:
      "Esta clase no está aquí. Revisa el código. Puede que tu profe la haya eliminado o que haya caducado.",
    room_locked: "Esta clase no admite a nadie más. Usa tu pase o habla con tu profe.",
    room_closed: "Tu profe ya cerró esta actividad.",
    room_full: ({ most }) => `Esta clase está llena. Caben ${most} estudiantes.`,
    name_taken:
      "Alguien ya tiene ese nombre. Si eres tú, usa tu pase o habla con tu profe. Si no, añade una letra al tuyo.",
    empty_name: "Primero escribe un nombre.",
    name_too_long: ({ most }) => `Un nombre puede tener ${most} letras como máximo.`,
    no_player_key: "Este enlace está incompleto. Pídele otro a tu profe.",
    unfit_player_key: "Este enlace está incompleto. Pídele otro a tu profe.",
    wrong_player_key: "Este dispositivo ya no te reconoce. Usa tu pase o habla con tu profe.",
    player_removed: "Tu profe te sacó de esta clase. Si fue un error, pídele que te deje volver.",
    word_in_play: "Primero termina esta palabra.",
    no_next_word: "Esa era la última palabra.",
    no_rooms: "Este sitio no tiene clases.",
    room_too_new: "Esto necesita una versión más nueva de Hangword.",
    rooms_unavailable: "La clase no responde ahora mismo. Lo que ya se jugó está guardado.",
    task_closed: "Tu profe ya cerró esta tarea.",
    task_not_found: "Esta tarea se eliminó.",
    wrong_pass: "Ese pase no es de esta clase. Revisa cada letra.",
    too_many_passes: "Se acaban de probar muchos pases incorrectos, así que hay que esperar un momento.",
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
  passLabel: "Escribe el pase que está en tu tarjeta",
  havePass: "Tengo un pase",
  tasks: {
    title: "Mis tareas",
    toDo: "Por hacer",
    allDone: "¡Ya terminaste todo!",
    done: "Ya está",
    earlier: "Mostrar tareas anteriores",
    start: "Empezar",
    goOn: "Seguir",
    handedIn: "Aún sin corregir",
    right: (count, size) => `Aciertos: ${count} de ${size}`,
    atHome: "Seguir en casa",
    howAtHome: (address, code, pass) => `Abre ${address}. Escribe el código ${code} y luego tu pase, ${pass}.`,
    activities: {
      learn: "Aprende las palabras",
      hangman: "Ahorcado",
      spell: "Escríbela",
      scramble: "Ordénala",
      test: "Prueba",
    },
  },
  test: {
    about: {
      teacher: "Escucha a tu profe y escribe cada palabra en su casilla.",
      clue: "Escribe la palabra de cada pista.",
      hear: "Toca un altavoz y escribe la palabra que oigas.",
    },
    noVoice: "Este dispositivo no puede decir las palabras. Pídele a tu profe que las lea.",
    box: (number) => `Palabra ${number}`,
    hear: (number) => `Escuchar la palabra ${number}`,
    keys: "Teclado en pantalla",
    saving: "Guardando…",
    saved: "Tus respuestas están guardadas. Puedes cambiarlas hasta que tu profe cierre la prueba.",
    seeMarks: "Ver si ya está corregida",
    tooLate: "La prueba se cerró antes de que llegaran tus últimos cambios. Díselo a tu profe.",
    handIn: "Entregar",
    notYet: "Todavía no",
    handInWarning: (count, size) =>
      `Palabras escritas: ${number(count)} de ${number(size)}. Después de entregar, no podrás cambiarlas.`,
    otherDevice: "Este dispositivo no puede decir las palabras. Haz la prueba en otro.",
    readOut: "Tu profe dirá esta palabra.",
  },
  joinClass: "Entrar en clase",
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
    "Este navegador es demasiado antiguo para crear o editar una lista. Usa Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 o una versión posterior. Aun así, aquí puedes jugar, enviar un reto y asignar una lista ya hecha.",

  staff: {
    title: "Contraseña del profesorado",
    about:
      "En este sitio, solo el profesorado puede crear listas y clases. Pide la contraseña a quien lo administra. Este navegador la recordará.",
    label: "Contraseña",
    show: "Mostrar la contraseña",
    tooManyTries: "Hubo demasiados intentos desde tu red. Inténtalo de nuevo en un minuto.",
    goOn: "Continuar",
  },

  challenge: {
    about: "La palabra va oculta en el enlace, que funciona durante un año. No se guarda nada.",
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
    dropFile: "o arrastra uno aquí: Word, Excel, LibreOffice, CSV, texto y más",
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
    reset: "Deshacer mis ajustes",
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
    defaultTitle: (date) => `Palabras del ${dayAndMonth(date)}`,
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
    sharedClue: "Otra palabra tiene la misma pista, así que no se sabrá cuál se pide.",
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
    saved: (count) => `Lista guardada, con ${words(count)}.`,
    playLink: "Enlace para jugar",
    showQr: "Mostrar el código QR",
    editLink: "Enlace de edición para colegas",
    editLinkNote: "Quien tenga este enlace puede ver y cambiar las palabras. No se lo des a tus estudiantes.",
    embedCode: "Código para la web de tu escuela",
    embedNote: "Pégalo donde el sitio acepte HTML o código para insertar. El juego funcionará dentro de esa página.",
    makeAnother: "Crear otra lista",
    scan: "Escanea para jugar",
    qrLabel: "Código QR del enlace de abajo",
    back: "Volver a mis listas",
    shareTo: (name) => `Compartir en ${name}`,
    scorm: "Descargar un paquete SCORM",
    scormNote: "Súbelo a Moodle, Canvas o Blackboard, y la nota de cada estudiante irá al libro de calificaciones.",
    noLms: "No se pudo conectar con el sitio de tu escuela desde aquí. Puedes practicar, pero tu nota no se guardará.",
    scormTest: "Descargar una prueba SCORM",
    lmsFull: "El sitio de tu escuela ya no tiene espacio para guardar por dónde vas. Tu nota se sigue guardando.",
  },

  problems: {
    player_not_found: "Esta persona no está en la clase.",
    no_host_key: "Este enlace privado está incompleto. Cópialo entero.",
    wrong_host_key: "Este enlace privado está dañado o es de otra clase.",
    rooms_disabled: "Este sitio no permite crear clases nuevas. Aun así, puedes jugar por equipos.",
    too_many_rooms: "Se crearon demasiadas clases, tareas y listas desde tu red. Inténtalo de nuevo en un minuto.",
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
      `Estas palabras usan ${keys} letras distintas, y en una partida caben ${mostKeys}. Divide la lista.`,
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
    name_twice: ({ name }) => `${quote(name)} aparece dos veces. Añade una inicial a uno de los dos nombres.`,
    too_many_tasks: ({ most }) => `Una clase admite ${most} tareas. Elimina primero una antigua.`,
    only_task: "Es la única tarea de la clase. Asigna otra primero o elimina la clase.",
    home_not_found: "Este enlace privado está incompleto o lleva más de un año sin usarse.",
    home_changed: "Otro dispositivo está guardando ahora mismo. Inténtalo de nuevo en un momento.",
    no_homes: "Este sitio no tiene enlaces privados.",
  },
  codeKeptUntil: (code, date, time) => `Código ${code}, se conserva hasta el ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `Esta clase caducó el ${dayAndMonth(date)}, y sus nombres y resultados se borraron.`,
  ended: (date) => `Terminó el ${dayAndMonth(date)}`,
  keyNotKept: "Si recargas la página, perderás esta clase, porque este navegador no puede guardar su clave.",
  copyPrivateLink: "Copiar el enlace privado",
  results: "Resultados",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => plural(count, { one: "# estudiante", other: "# estudiantes" }),
  progress: (finished, size) => `${finished} de ${size}`,
  forget: "Quitar de mis clases",
  noKey: "Este navegador no tiene la clave de esta clase. Abre aquí tu enlace privado.",
  outOfDate: (problem) => `${problem} Puede que esto no esté al día. Reintentando…`,

  setup: {
    roomAbout: "Cada estudiante trabaja en su dispositivo, en clase o en casa. Tú ves qué le costó a cada cual.",
    ownerOnly:
      "Solo quien creó esta lista puede asignarla a una clase. Si es tuya, abre primero tu enlace privado en este navegador.",
    teamsAbout:
      "Una pantalla para toda la clase. Los equipos se turnan y ganan un punto por cada letra que descubren. La palabra entera vale un punto por cada letra oculta, y tres más.",
    clue: "La pista",
    clues: { shown: "Visible", asked: "Si la piden", never: "Nunca" },
    misses: "Errores permitidos",
    size: "Cuántas palabras",
    sizeNote: (size, all) => `La tarea tendrá ${size} de estas ${words(all)}, al azar.`,
    setFor: (title) => `Asignar a ${isolate(title)}`,
    setForNew: "Asignar a una clase nueva",
    className: "Nombre de la clase nueva",
    usualClassName: "Mi clase",
    activity: "Actividad",
    more: "Más opciones",
    capitals: "Las mayúsculas cuentan",
    reverse: "Al revés: mostrar la palabra y pedir su traducción",
    prompt: "Cada palabra",
    prompts: {
      teacher: "La dicto yo",
      clue: "Se pide con su pista",
      hear: "La dice el dispositivo",
      look: "Se muestra y luego se tapa",
    },
    about: {
      learn: "Fichas, juegos y escritura, hasta escribir bien cada palabra en dos días distintos.",
      hangman: "Cada palabra una vez, letra por letra.",
      spell: "Cada palabra se escribe una vez, con un segundo intento tras ver los errores marcados.",
      scramble: "Cada palabra una vez, a partir de sus letras desordenadas.",
      test: "Una hoja con casillas. Tus estudiantes solo ven la corrección cuando cierras la prueba.",
    },
  },

  wall: {
    address: "Entra en:",
    code: "Escribe este código:",
    qrLabel: "Código QR para entrar en esta clase",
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
    status: "Entrada",
    statuses: { open: "Abierta", locked: "Bloqueada", closed: "Cerrada" },
    aboutStatus: {
      open: "Cualquiera que tenga el código puede entrar.",
      locked: "Tus estudiantes pueden entrar con sus pases. No puede unirse nadie más.",
      closed: "Nadie puede entrar ni jugar. Los resultados se conservan.",
    },
    nobodyYet: "Todavía no hay nadie. Muestra el código en el proyector o envía el enlace a tus estudiantes.",
    unfinished: "Sin terminar",
    allFinished: "Ya terminó todo el mundo.",
    struggled: "Necesitan ayuda",
    nobodyStruggled: "Nadie por ahora.",
    hardWords: "Para repasar",
    noHardWords: "Ninguna palabra por ahora.",
    lost: (lost, finished) => `sin acertar: ${lost} de ${finished}`,
    meanMisses: (mean) => plural(mean, { one: "# error por palabra", other: "# errores por palabra" }),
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
      lost: "Sin acertar",
      playing: "En curso",
      right: "Correcta",
    },
    heldBack: (names) =>
      `Nombres que no se proyectan por si son ofensivos: ${names.map(quote).join(", ")}. Toca un nombre en la tabla para cambiarlo o mostrarlo.`,

    download: "Descargar (Excel)",
    pupilLink: "Enlace para estudiantes",
    privateLink: "Enlace para colegas",
    privateNote:
      "Quien tenga este enlace puede ver y cambiar esta clase, con sus nombres y resultados. No se lo des a tus estudiantes.",
    delete: "Eliminar esta clase",
    deleteWarning:
      "Se borrarán sus nombres y todos sus resultados, y su código dejará de funcionar. Esto no se puede deshacer.",
    keep: "Conservarla",
    confirmDelete: "Eliminar",
    renameClass: "Cambiar el nombre de la clase",
    renameTask: "Cambiar el nombre de esta tarea",
    deleteTask: "Eliminar esta tarea",
    deleteTaskWarning: "Se borrará todo lo que tus estudiantes hicieron en ella. Esto no se puede deshacer.",
    setTest: "Poner una prueba con estas palabras",
    readAloud: "Dictar las palabras",
    closeTest: "Cerrar y corregir la prueba",
    closeTask: "Cerrar la tarea",
    reopen: "Volver a abrir",
    typed: "Lo que se escribió",
    taskLine: (activity, size, date, isOpen) =>
      `${activity}, ${size}. Tarea asignada el ${dayAndMonth(date)}. ${isOpen ? "Abierta" : "Cerrada"}.`,
    onPaper: "Imprimir estas palabras",
    setClueTest: "Prueba con pistas",
    retake: "Repetir la prueba",
    retakeTitle: (title) => `${title} (repetición)`,
    reopenWarning:
      "Tus estudiantes pueden haber visto las soluciones, y todos podrían cambiar sus respuestas. Para quien faltó, usa «Repetir la prueba».",
    keepClosed: "Dejarla cerrada",
    accept: "Dar por buena",
    unaccept: "Dar por mala",
  },

  sheet: {
    headings: ["Nombre", "Fuera de la clase", "Terminadas", "Resueltas", "Errores", "Ayudas"],
    yes: "sí",
    statuses: { won: "resuelta", lost: "sin resolver", playing: "jugando" },
    cell: (status, misses, hints) => `${status}, errores: ${misses}${hints > 0 ? `, ayudas: ${hints}` : ""}`,
  },

  pupil: {
    nameTaken: "Ese nombre es de otro estudiante, o de alguien a quien sacaste de la clase.",
    name: "Nombre",
    rename: "Cambiar nombre",
    showName: "Mostrar este nombre en el proyector",
    remove: "Sacar de la clase",
    wasRemoved: (name) => `${quote(name)} ya no está en la clase.`,
    undo: "Deshacer",
    undoFor: (name) => `Deshacer: devolver a ${name} a la clase`,
    report: "Informe",
    card: "Tarjeta y pase",
    newPass: "Dar un pase nuevo",
    newPassNote: "Por si se pierde la tarjeta. El pase anterior deja de funcionar en todos los dispositivos.",
    erase: "Borrar todos sus datos",
    eraseWarning: (name) => `Se borrarán el nombre ${quote(name)} y todo su trabajo. Esto no se puede deshacer.`,
  },
  uses: {
    class: "Asignar a una clase",
    link: "Compartir un enlace",
    projector: "Proyector",
    print: "Imprimir",
  },
  activities: {
    learn: "Aprende",
    hangman: "Ahorcado",
    spell: "Escríbela",
    scramble: "Ordénala",
    test: "Prueba",
  },
  classTabs: {
    task: "Tarea",
    weeks: "Semanas",
    pupils: "Estudiantes",
  },
  home: {
    welcome: "Enseña las palabras de esta semana",
    steps: {
      paste: "Pega tu lista de ortografía o vocabulario, o arrastra un archivo.",
      learn: "Tus estudiantes la aprenden en cualquier dispositivo, en la escuela y en casa.",
      test: "Pon una prueba el viernes y mira quién necesita ayuda con qué palabra.",
    },
    start: "Empezar con las palabras de esta semana",
    promise: "Gratis y sin cuentas, ni para ti ni para tus estudiantes.",
    myClasses: "Mis clases",
    newClass: "Crear otra clase",
    newWords: "Palabras nuevas",
    showCode: "Mostrar el código",
    allLists: (count) => `Mostrar las ${count} listas`,
    makeList: "Crear una lista",
    readyMade: "Listas ya hechas",
  },
  link: {
    title: "Tu enlace privado",
    urge: "Tus listas y clases solo se pueden abrir desde este navegador, que podría olvidarlas. Guarda tu enlace privado para conservarlas y usarlas en tus otros dispositivos.",
    about: "Tu enlace privado abre todas tus listas y clases en cualquier dispositivo.",
    show: "Mostrar mi enlace privado",
    advice:
      "Guárdalo en favoritos o envíatelo, y escanéalo con tu teléfono. También incluirá lo que crees más adelante. Quien lo tenga puede ver los nombres y resultados de tus estudiantes, y nadie puede recuperarlo si lo pierdes.",
    qrLabel: "Código QR de tu enlace privado",
    saved: "Ya lo guardé",
    behind: (problem) => `Tus últimos cambios no llegaron a tu enlace privado. ${problem}`,
    strangers: (titles) =>
      `Este navegador ya tiene ${titles}. Si son tuyas, se unirán a las demás. Si son de otra persona, abre tu enlace en una ventana privada.`,
    mine: "Son mías",
    notMine: "No son mías",
  },
  leave: {
    title: "Salir de este dispositivo",
    about:
      "Esto quita de este navegador tus claves, tus palabras sin guardar y la contraseña del profesorado. Tus listas y clases siguen en el servidor, y tu enlace privado las vuelve a abrir.",
    noLink: "No guardaste tu enlace privado. Sin él, no podrás volver a abrirlas.",
    confirm: "Salir",
  },
  weeks: {
    low: (percent) => `Menos del ${percent} % últimamente`,
    absent: "Participan poco",
    table: "Cada estudiante y cada tarea, empezando por la más reciente",
    mean: "Promedio",
    about:
      "Cada cifra es un porcentaje, y los puntos suspensivos indican que la tarea está sin terminar. En «Aprende», una palabra cuenta la mitad cuando se escribe bien, y entera cuando se escribe bien otro día más.",
    finishedOn: (title) => `${title}: terminada el`,
  },
  pupilPage: {
    asOf: (title, date) => `${isolate(title)}, hasta el ${dayAndMonth(date)}`,
    finished: "Tareas terminadas",
    learnt: "Palabras aprendidas",
    testMean: "Promedio en las pruebas",
    unlearnt: "Palabras por aprender",
    wrote: (spellings) => `Escribió ${spellings}`,
    weeks: "Semana a semana",
  },
  register: {
    about: "Cada estudiante tiene una tarjeta, que sirve en cualquier dispositivo, también en casa.",
    printCards: "Imprimir las tarjetas",
    label: "Pega los nombres de tus estudiantes, uno por línea",
    note: "No hacen falta apellidos. Después, solo podrá entrar quien tenga un pase.",
    add: (count) => plural(count, { one: "Añadir # estudiante", other: "Añadir # estudiantes" }),
    tooLong: (name, most) => `${quote(name)} es demasiado largo. Un nombre puede tener ${most} letras como máximo.`,
    qrLabel: (name) => `Código QR de ${name}`,
    code: "Código",
    pass: "Pase",
    known: (names) => `Ya en la clase: ${names}. Si es otra persona con el mismo nombre, añade una inicial.`,
  },
  reading: {
    notProjected: "Esta pantalla muestra las palabras, así que no la proyectes.",
    written: (count, all) => `Ya la escribieron: ${count} de ${all}.`,
    waitingFor: (names) => `Todavía no: ${names}`,
    back: "Atrás",
  },
  print: {
    sheet: "Hoja",
    sheets: {
      study: "Hoja de estudio",
      test: "Prueba",
      scramble: "Letras desordenadas",
      wordsearch: "Sopa de letras",
      crossword: "Crucigrama",
    },
    about: {
      study: "Mira, tapa, escribe y comprueba.",
      test: "Líneas numeradas, con o sin pistas.",
      scramble: "Las letras de cada palabra, para ordenarlas.",
      wordsearch: "Con tres niveles y sin palabrotas escondidas.",
      crossword: "Con tus pistas o imágenes.",
    },
    tasks: {
      study: "Mira cada palabra. Dobla la hoja para taparla, escríbela y comprueba.",
      test: "Escribe cada palabra en su línea.",
      scramble: "Ordena las letras y escribe la palabra.",
      wordsearch: "Busca cada palabra en la sopa de letras y rodéala.",
      crossword: "Escribe una letra en cada casilla.",
    },
    directions: "Dirección de las palabras",
    levels: {
      straight: "Horizontal y vertical",
      slanted: "También en diagonal",
      backwards: "También al revés",
    },
    copies: "Versiones distintas",
    copy: (number) => `Versión ${number}.`,
    withClues: "Mostrar las pistas",
    another: "Otra",
    name: "Nombre",
    answers: "Soluciones.",
    practise: "Escanea para practicar",
    across: "Horizontales",
    down: "Verticales",
    look: "Mira",
    write: (number) => `Escribe (${number})`,
    check: "Comprueba",
    someWords: (size, all) => `Esta hoja tiene ${size} de las ${words(all)}. Con «Otra» salen palabras distintas.`,
    noClues: (count) =>
      plural(count, {
        one: "# palabra no tiene pista, así que se usan sus letras desordenadas. Puedes añadir pistas a la lista.",
        other: "# palabras no tienen pista, así que se usan sus letras desordenadas. Puedes añadir pistas a la lista.",
      }),
    unplaced: (names) => `No hubo lugar para ${names}. Prueba con «Otra» o con otro tipo de hoja.`,
    ownerOnly:
      "Solo quien creó esta lista puede imprimirla, porque se ven todas las palabras. Si es tuya, abre primero tu enlace privado en este navegador.",
    withAnswers: "Imprimir también las soluciones",
  },
  cannotSave:
    "Este navegador no puede guardar ahora. Al cerrar la página, se perderán las palabras sin guardar y las claves de todo lo nuevo.",
};

export const learner: Catalogue["learner"] = {
  check: "Comprobar",
  next: "Siguiente",
  showMe: "Muéstramela",
  slowly: "Despacio",
  capital: "Mayúscula",
  notQuite: "Todavía no.",
  right: "¡Eso es!",
  rightAtOnce: "¡Bien a la primera!",
  newWord: "Una palabra nueva. Fíjate en cada letra.",
  knowIt: "Ya la sé",
  thisRound: "Esta ronda",
  learnt: (count, size) => `Aprendidas: ${count} de ${size}`,
  marks: {
    wrong: (letter) => `la ${letter} está mal`,
    extra: (letter) => `sobra la ${letter}`,
    missing: (__letter) => "falta una letra",
  },
  growths: {
    met: "Empezada",
    spelt: "Bien escrita un día",
    learnt: "Aprendida",
  },
  spell: {
    clue: "Escribe la palabra.",
    hear: "Escucha y luego escribe la palabra.",
    look: "Mírala bien. Se oculta cuando empiezas a escribir.",
    covered: "La palabra está oculta",
    field: "Tu respuesta",
    copyField: "Copia la palabra",
    copy: "Se escribe así. Cópiala una vez.",
    copyAgain: "Mírala otra vez, letra por letra.",
    thisIsHow: "Así se escribe.",
    cannotHear: "No la oigo",
    also: (words) => `También vale: ${isolate(words)}`,
    advice: {
      wrong: (count) => plural(count, { one: "Cambia la letra subrayada.", other: "Cambia las letras subrayadas." }),
      extra: (count) => plural(count, { one: "Quita la letra tachada.", other: "Quita las letras tachadas." }),
      missing: (count) => plural(count, { one: "Falta una letra.", other: "Faltan # letras." }),
      several: "Mira las marcas y vuelve a intentarlo.",
      missingSign: "Falta algo. Mira los huecos.",
    },
  },
  scramble: {
    start: "Ordena las letras.",
    again: "Toca una letra para quitarla.",
    otherWord: (word) => `${isolate(word)} también está en la lista, pero no es esta palabra.`,
    tiles: (letters) => `Las letras: ${letters}.`,
    takeBack: (letter) => `Quitar la ${letter}`,
  },
  rest: {
    more: {
      title: "Tu jardín está creciendo",
      about: "Cada palabra es una planta. Escríbela bien dos días distintos y florecerá.",
    },
    doneToday: {
      title: "¡Terminaste por hoy!",
      about: "Vuelve mañana. Una palabra florece si la aciertas a la primera dos días.",
    },
    allLearnt: {
      title: "¡Las aprendiste todas!",
      about: "Escribiste bien cada palabra a la primera, en dos días distintos.",
    },
    nextRound: "Siguiente ronda",
    tally: (buds, flowers, size) => `Brotes: ${number(buds)}. Flores: ${number(flowers)} de ${number(size)}.`,
  },
  who: {
    title: "¿Quién va a aprender?",
    first: "Aún sin nombre",
    someoneElse: "¿Eres otra persona?",
    notYou: (name) => `¿No eres ${isolate(name)}?`,
    name: "Tu nombre",
    add: "Es mi primera vez",
    nameFirst: "«Aún sin nombre» soy yo",
  },
  title: "Aprende las palabras",
};
