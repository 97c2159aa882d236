import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "bc04d846d620";

export const locale = "uk";

// "one" also covers 21, 31 and so on, and "other" is for fractions.
const { plural, number, clock, date: formatDate } = grammarOf<"one" | "few" | "many">(locale);

const dayAndMonth = (date: string): string => formatDate(date, { day: "numeric", month: "long" });
const missCount = (count: number): string =>
  plural(count, { one: "# промах", few: "# промахи", many: "# промахів", other: "# промаху" });
const missCountGenitive = (count: number): string =>
  plural(count, { one: "# промаху", few: "# промахів", many: "# промахів", other: "# промаху" });
const games = (count: number): string => plural(count, { one: "# гра", few: "# гри", many: "# ігор", other: "# гри" });
const gamesAccusative = (count: number): string =>
  plural(count, { one: "# гру", few: "# гри", many: "# ігор", other: "# гри" });
const characters = (count: number): string =>
  plural(count, { one: "# символ", few: "# символи", many: "# символів", other: "# символу" });

// The past tense would give the player a gender, so sentences about the player are impersonal or in the present.

const words = (count: number): string =>
  plural(count, { one: "# слово", few: "# слова", many: "# слів", other: "# слова" });

const faults: Record<EntryFault, string> = {
  no_word: "немає слова",
  no_letters: "немає літер",
  damaged: "у слові є пошкоджений символ",
  word_too_long: "слово задовге",
  clue_too_long: "опис задовгий",
  heading: "це назва або заголовок",
  comment: "починається з #, як коментар",
  outside_table: "це поза таблицею",
  unwanted: "ви це вилучили",
  not_text: "це не слово",
};

const unreadableFiles: Record<UnreadableKind, string> = {
  pdf: "Схоже, це PDF. Скопіюйте з нього слова та вставте їх сюди.",
  word: "Цей документ Word не вдається прочитати. Скопіюйте з нього слова та вставте їх сюди.",
  excel: "Цю книгу Excel не вдається прочитати. Збережіть її як CSV.",
  open_document: "Схоже, це файл OpenDocument. Збережіть його як звичайний текст або CSV.",
  zip: "Схоже, це zip-архів, наприклад колода Anki. Збережіть слова як звичайний текст або CSV.",
  old_office: "Схоже, це старий або захищений паролем файл Word чи Excel. Збережіть його як звичайний текст або CSV.",
  damaged_zip: "Цю книгу Excel, документ або zip-файл пошкоджено. Збережіть файл ще раз або у форматі CSV.",
  picture: "Схоже, це зображення. Введіть або вставте слова з нього.",
  gzip: "Схоже, це стиснений файл. Розпакуйте його та скористайтеся текстом усередині.",
  utf32: "Схоже, це текст у кодуванні UTF-32. Збережіть його в UTF-8.",
  code: "Схоже, це програмний код. Збережіть слова як звичайний текст або CSV.",
  rtf: "Схоже, це документ із форматуванням (RTF). Збережіть його як звичайний текст.",
  html: "Схоже, це вебсторінка. Скопіюйте з неї слова та вставте їх сюди.",
  xml: "Схоже, це файл XML. Збережіть слова як звичайний текст або CSV.",
  broken_json: "Схоже, це JSON із помилкою. Пошукайте, де бракує дужки, лапок або коми.",
  broken_kvtml: "Цей файл KVTML пошкоджено. Відкрийте його в Parley і збережіть ще раз.",
  binary: "У цьому файлі немає тексту. Збережіть слова як звичайний текст або CSV.",
};

const quote = (words: string): string => `«${isolate(words)}»`;

const layouts: Record<LayoutName, string> = {
  lines: "Кожен рядок — один запис",
  spaces: "Кожне окреме слово — запис",
  cells: "Кожна клітинка — слово",
  categories: "Кожен стовпець — група слів",
  labelled: "Кожен рядок — назва групи та її слова",
  columns: "Кожен рядок — слово та його опис",
  pairs: "Слова й описи стоять поруч",
  cards: "Опис стоїть під своїм словом",
};

const doubts: Doubts = {
  encoding: ({ example, other }) => ({ question: "Що написано правильно?", keep: example, change: other }),
  separator: ({ example, other }) => ({ question: "Що з цього — слово?", keep: example, change: other }),
  layout: ({ example, taken, other }) => ({
    question: `Як розуміти ${quote(example)}?`,
    keep: layouts[taken],
    change: layouts[other],
  }),
  title: ({ example, isLeftOut }) => {
    const [title, word] = ["Назва", "Слово для гри"];
    return { question: `Що таке ${quote(example)}?`, keep: isLeftOut ? title : word, change: isLeftOut ? word : title };
  },
  header: ({ example, isLeftOut }) => {
    const [heading, word] = ["Заголовок", "Частина списку"];
    return {
      question: `Що таке ${quote(example)}?`,
      keep: isLeftOut ? heading : word,
      change: isLeftOut ? word : heading,
    };
  },
  word_column: ({ example, other }) => ({ question: "Що з цього треба вгадувати?", keep: example, change: other }),
  clue_column: ({ example, other }) => ({ question: "Що з цього — опис?", keep: example, change: other }),
  other_parts: ({ example }) => ({
    question: `Тут є ще дещо, наприклад ${quote(example)}. Пропустити це?`,
    keep: "Так, пропустити",
    change: "Ні, прочитати все",
  }),
  odd_entries: ({ examples, count }) => {
    const some = examples.map(quote).join(", ");
    const more = count - examples.length;
    return {
      question:
        count === 1
          ? `${some} — це слово для гри?`
          : more > 0
            ? `${some} і ще ${plural(more, { one: "# подібне", few: "# подібні", many: "# подібних", other: "# подібного" })} — це слова для гри?`
            : `${some} — це слова для гри?`,
      keep: count === 1 ? "Так, залишити його" : "Так, залишити їх",
      change: count === 1 ? "Ні, пропустити його" : "Ні, пропустити їх",
    };
  },
};

// Every animal is masculine, so that every trait agrees with it.
const traits =
  "Сміливий Розумний Щасливий Веселий Добрий Дужий Могутній Швидкий Сонячний Космічний Спритний Зоряний Летючий Чарівний Бадьорий Привітний";
const animals =
  "Лис Тигр Лев Дельфін Пінгвін Кролик Сокіл Борсук Гекон Їжачок Бобер Єнот Дракон Джміль Барс Орел Котик Соловей Гепард Зубр";

function missesAndHints(misses: number, hints: number): string {
  return `${missCount(misses)}, ${plural(hints, { one: "# підказка", few: "# підказки", many: "# підказок", other: "# підказки" })}`;
}

export const notLoaded = "Не завантажилося. Відкриється, щойно буде зв’язок.";

export const player: Catalogue["player"] = {
  dailyWord: "Слово дня",
  language: "Мова",
  close: "Закрити",
  cannotSave: "Браузер зараз не зберігає даних. Закриєш сторінку — ігри й текст зникнуть.",
  loading: "Завантаження…",
  needsReload: "That did not load. Reload the page to try again.",
  reload: "Оновити",

  modes: {
    hangman: "Шибениця",
    "guess-the-word": "Вгадай слово",
    evil: "Хитрун",
    spell: "Spell it",
    scramble: "Unscramble",
    learn: "Learn",
  },
  modeAtDifficulty: {
    easy: (mode) => `${mode}, легко`,
    medium: (mode) => `${mode}, середньо`,
    hard: (mode) => `${mode}, складно`,
  },
  challenge: "Виклик",
  dayAndMonth,
  progress: (position, size) => `Слово ${position} з ${size}`,

  hint: "Підказка",
  letters: "Літери",
  keyHit: (key) => `${key}, є`,
  keyMissed: (key) => `${key}, промах`,
  letterField: "Вгадай літеру",
  letterPlaceholder: "Літера",
  wordField: "Вгадай слово",
  wordPlaceholder: "Слово",
  erase: "Стерти",
  guess: "Вгадати",
  pass: "Пас",
  wholeWord: "Усе слово",
  cancel: "Скасувати",
  misses: (misses, most) => `Промахи: ${misses} з ${most}`,
  guesses: (count) => `Спроби: ${count}`,
  wrongGuesses: "Невдалі спроби:",
  previousGuesses: "Попередні спроби:",
  waitingGuesses: "У черзі:",

  board: (word) => `Слово: ${word}`,
  blank: "порожньо",
  space: "пробіл",
  missesLeft: (count) => `Промахів у запасі: ${count}.`,
  clue: (clue) => `Опис: ${clue}`,
  picture: "малюнок",

  pickLetter: "Вибери літеру.",
  won: (word) => `Перемога! Це слово ${word}.`,
  lost: (word) => `Поразка: це було слово ${word}.`,
  gaveUp: (word) => `Це було слово ${word}.`,
  hit: (key, count) =>
    `Так, ${key} є у слові ${plural(count, { one: "# раз", few: "# рази", many: "# разів", other: "# раза" })}.`,
  miss: (key) => `Літери ${key} немає.`,
  wrongWord: (word) => `Це не ${word}.`,
  repeat: (guess) => `Спроба ${guess} вже була.`,
  retrying: (problem) => `${problem} Пробуємо знову…`,

  whatNext: "Що далі?",
  playAgain: "Грати ще",
  nextWord: "Наступне слово",
  seeSummary: "Твої підсумки",
  seeStandings: "Рахунок команд",
  startAgain: "Почати знову",

  tryAgain: "Спробувати ще",
  chooseGame: "Вибрати гру",

  remarks: {
    letterHint: (key) => `Ось літера ${key} — за один промах.`,
    replaced: "Ту гру вже не вдалося відкрити, тож ось нова.",
    listChanged: "Учитель змінив слова. Ось нове.",
    movedOn: "Гру продовжено в іншому місці, тому ходи, що чекали тут, не зараховано.",
    skipped: (move) => `“${move}” did not go through. Try it again later.`,
    refused: (move, why) => `Хід «${move}» не зараховано. ${why}`,
    evilWarning: "Обережно: це слово змінюється, щоб утекти від тебе.",
    wordsFit: (count) =>
      count === 1
        ? "Слово більше не змінюється"
        : plural(count, {
            one: "Підходить ще # слово",
            few: "Підходять ще # слова",
            many: "Підходить ще # слів",
            other: "Підходить ще # слова",
          }),
  },

  rounds: {
    round: (round) => `Раунд ${round}`,
    letterStep: "Вибери літеру",
    wordStep: "Назви або пасуй",
    nameWord: "Назви слово або пасуй.",
    letter: (key, count) =>
      `Літера ${key} трапляється у слові ${plural(count, { one: "# раз", few: "# рази", many: "# разів", other: "# раза" })}.`,
    repeat: (key) => `Літера ${key} вже була. Спробуй іншу.`,
    pass: "Ти пасуєш.",
    wrongWord: "Це не те слово.",
    carryOn: "Вибери іншу літеру і спробуй ще.",
    rightWord: (word) => `Вітаємо! ${word} — правильне слово.`,
    score: (count) =>
      `Слово вгадано за ${plural(count, { one: "# спробу", few: "# спроби", many: "# спроб", other: "# спроби" })}!`,
  },

  noGame: {
    alreadyPlayed: "Це слово в тебе вже було.",
    earlierWin: "Тобі вдалося його вгадати.",
    earlierLoss: "Того разу воно втекло.",
    noDictionary: "Помилка: немає словника.",
    noWordToGuess: "Немає що вгадувати",
    notSetUp: "Цей сервер ще не налаштовано.",
    wrongDate: "Схоже, на пристрої неправильна дата.",
    lessonDone: "Цей урок пройдено.",
    badLink: "Це посилання не відкриває гру.",
    noWords: "These words can’t be opened.",
  },

  unknownProblem: "That did not work.",
  problems: {
    offline: "Немає зв’язку.",
    bad_answer: "The site is not answering properly.",
    quota_spent: () => `Схоже, сайт вичерпав денний ліміт. Він має запрацювати знову о ${clock()}.`,
    internal_error: "Помилка на сервері.",
    game_over: "Ця гра вже скінчилася.",
    letter_due: "Спершу вибери літеру.",
    word_due: "Назви слово або пасуй.",
    empty_letter: "Спершу введи літеру.",
    empty_word: "Спершу введи слово.",
    several_letters: "Вгадуй по одній літері.",
    word_too_long: ({ most }) => `Слово може мати щонайбільше ${characters(most)}.`,
    not_a_letter: ({ guess }) => `«${guess}» — не літера.`,
    not_in_alphabet: ({ guess }) => `Серед літер цієї гри немає «${guess}».`,
    no_clue: "У цього слова немає опису.",
    no_letter_hints: "This game has no letter hints.",
    last_letter: "Останню літеру знайди самотужки.",
    last_miss: "Ця підказка стала б твоїм останнім промахом.",
    no_secret: "У сервера ще немає секретного ключа. Адміністратор може задати його цією командою:",
    short_secret: "Секретний ключ сервера закороткий. Адміністратор може задати довший цією командою:",
    invalid_field: ({ field }) => `Its “${field === "maxMisses" ? "misses" : field}” option is not valid.`,
    conflicting_fields: "Параметри в посиланні суперечать один одному.",
    invalid_token: "Посилання пошкоджене, обрізане або з іншого сервера.",
    expired_token: "Цьому посиланню вже понад рік.",
    future_date: ({ date }) => `${dayAndMonth(date)} ще ніде не настало.`,
    no_entries: "У цьому браузері немає твоїх власних слів для гри.",
    all_finished: "У списку більше немає слів.",
    list_not_found: "Цього списку тут немає. Можливо, його видалили або посилання обрізане.",
    list_damaged: "Цей список пошкоджено.",
    list_too_new: "Для цього списку потрібна новіша версія Hangword.",
    plain_list_too_large: "Цей список завеликий для способу, яким його збережено.",
    plain_list_unreadable: "Цей список не вдається прочитати.",
    read_failed: "Сервер зараз не може завантажити список.",
    nothing_to_reverse: "This list has no clues to ask for.",
  },
  giveUp: "Здатися",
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
  playWithClass: "Грати з класом",

  languages: {
    note: "Зміниться мова кнопок і повідомлень. Мова загаданих слів залишиться та сама.",
    credit: "Переклади зробила й вичитала мовна модель.",
  },

  keyboard: {
    letters: "Літери",
    letterForms: { capital: "Великі", small: "Малі" },
    keys: "Клавіші",
    keyOrders: { usual: "Клавіатура", alphabetical: "За абеткою" },
  },

  chooser: {
    play: "Грати",
    game: "Гра",
    about: {
      hangman: "Вгадай слово, поки не скінчився запас промахів.",
      "guess-the-word": "Вибери літеру, а тоді назви слово або пасуй.",
      evil: "Він хитрує: слово змінюється, щоб утекти від тебе, але завжди підходить до дошки.",
      spell: "Write the whole word from its clue or its sound.",
      scramble: "Put the word’s letters in order.",
    },
    lessonNote: "Your place is kept separately for each game.",
    difficulty: "Рівень",
    difficulties: { any: "Будь-який", easy: "Легкий", medium: "Середній", hard: "Складний" },
    words: "Слова",
    picture: "Малюнок",
    pictures: { gallows: "Шибениця", balloons: "Кульки" },
    learn: "Learn these words, step by step",
  },

  help: {
    hangman:
      "Натисни або введи літеру. Правильна з’явиться всюди, де вона є у слові. Неправильна літера чи слово — це промах, а сім промахів — поразка. Повтори й опис нічого не коштують.",
    "guess-the-word": "Вибери літеру, а тоді назви слово або пасуй. Програти неможливо, але що менше спроб, то краще.",
    evil: "«Шибениця» проти хитруна. Він підміняє слово, щоб тобі було важче вгадати, але вже показаного не змінює.",
    daily:
      "Одне англійське слово для всіх. Нове з’являється опівночі за твоїм часом. Опис відкривається після чотирьох промахів. Вгадуй щодня, щоб твоя серія росла.",
    reviewTitle: "Ціль і вправність",
    review:
      "Після «Шибениці» розбір порівнює кожну твою літеру з найнадійнішою. Ціль — це стільки промахів, скільки дали б найнадійніші літери.",
    chooserNote: "Tap the list’s name above the picture to change the words, the difficulty or the picture.",
    spell: "Write the whole word. After a wrong try, your letters are marked and you try again. Accents count.",
    scramble: "Tap, type or drag the tiles into the right order. You have two tries.",
  },

  result: {
    share: "Поділитися результатом",
    send: "Надіслати результат",
    challengeTitle: "Виклик у Hangword",
    inGuesses: (isWon, count) => `${isWon ? "Вгадано" : "Не вгадано"}, спроби: ${count}`,
    streak: (count) => `${number(count)} days in a row`,
  },

  notFound: { title: "Такої сторінки немає", about: "Можливо, посилання неповне.", play: "Грати в Hangword" },

  lesson: {
    score: (solved, played) => `Вгадано ${solved} з ${played}`,
    titledScore: (title, score) => `${title}. ${score}`,
    solved: "Вгадано",
    missed: "Не вгадано",
    practise: "Повторити невгадані слова",
    practice: "Повторення",
    startAgainTitle: "Почати знову?",
    startAgainWarning: "Урок повернеться до першого слова — для наступного гравця. Теперішні результати буде стерто.",
    keepGoing: "Продовжити",
  },

  daily: {
    done: "Готово! Нове слово буде опівночі.",
    playTodays: "Вгадати сьогоднішнє слово",
    finishYesterdays: "Дограти вчорашнє слово",
    clueIsOpen: "Опис відкрито: показати",
    late: (date, isOtherYear) =>
      `Минулий день${isOtherYear ? ` (${formatDate(date, { year: "numeric" })})` : ""}: до серії не зараховується.`,
    notYet: (date) => `Слова на ${dayAndMonth(date)} ще немає.`,
    notADate: "Це не дата.",
  },

  calendar: {
    title: "Календар",
    earlier: "Попередній місяць",
    later: "Наступний місяць",
    month: (date) => formatDate(date, { month: "long", year: "numeric" }),
    weekday: (date) => formatDate(date, { weekday: "short" }),
    day: (date) => formatDate(date, { day: "numeric" }),
    results: {
      won: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "виграно пізніше" : "виграно"}`,
      lost: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "програно пізніше" : "програно"}`,
      unplayed: (date) => `${dayAndMonth(date)}: не зіграно`,
    },
    note: "Tap a day to play its word. A day played late is shown in outline, and does not count for your streak.",
  },

  statistics: {
    allGames: "Усі ігри",
    allGamesCount: "Every game that you finished, except in a class or in teams.",
    run: "Серія перемог",
    bestRun: "Рекорд серії перемог",
    dailyCounts: "Скільки днів поспіль вгадано слово дня. День, зіграний пізніше, не зараховується.",
    chartCounts: "Hangman and Evil only.",
    skill: {
      title: "Вправність",
      none: "Зіграй у «Шибеницю» до кінця, і розбір покаже тут твою вправність.",
      recent: (skill, count) =>
        count === 1
          ? `${skill} в останній грі.`
          : `У середньому ${skill} за ${plural(count, {
              one: "# останню гру",
              few: "# останні гри",
              many: "# останніх ігор",
              other: "# останньої гри",
            })}.`,
      before: (skill, count) => `За ${gamesAccusative(count)} до того було ${skill}.`,
      chart: (skills) => `Вправність у кожній грі, від найдавнішої: ${skills.join(", ")}`,
      day: (time) => formatDate(time, { day: "numeric", month: "short", timeZone: undefined }),
      counts: (count) =>
        `Ігри в «Шибеницю» з розбором, крім тих, де натиснуто «Здатися»: поки що ${games(count)}. Крапка — це гра, а лінія — твоє середнє за десять ігор.`,
    },
    played: "Зіграно",
    won: "Виграно",
    percent: (hundredths) => number(hundredths / 100, { style: "percent" }),
    streak: "Серія днів",
    bestStreak: "Рекорд серії днів",
    chart: "Перемоги за кількістю промахів",
    missesOrMore: (count) => `${count}+`,
    bar: (misses, wins) => `Промахи: ${misses}. Перемоги: ${wins}.`,
    kept: "Твоя статистика зберігається в цьому браузері. Щоб перенести її на новий телефон, зроби експорт, а потім імпорт.",
    notKept: "Браузер зараз не може її зберегти. Зроби експорт, перш ніж закрити сторінку.",
    export: "Експорт",
    import: "Імпорт",
    imported: (count) => `Імпортовано. Додано ігор: ${count}.`,
    importNotKept: "Браузер зараз не зберігає даних, тож ці ігри зникнуть, коли закриєш сторінку. Не видаляй файл.",
    faulty: (count) => `${number(count)} games could not be read, and were left out.`,
    not_statistics: "Це не файл статистики Hangword. Нічого не змінено.",
    too_new: "Цей файл із новішої версії Hangword. Нічого не змінено.",
  },

  review: {
    howYouDid: "Твій результат",
    run: "Серія перемог",
    runEnded: "Last win streak",
    played: "Зіграно",
    dailyStreak: "Серія днів",
    parMisses: "Par (misses)",
    skill: "Вправність",
    open: "Відкрити розбір",
    challengeBack: "Виклик у відповідь",
    notLoaded: "Словник для розбору не завантажився.",
    none: {
      mode: "Розбір є лише в «Шибениці».",
      language: "Для цієї мови розбору немає.",
      phrase: "Для розбору потрібне одне слово, лише з літер.",
      length: "Це слово задовге або закоротке для розбору.",
      word: "Цього слова немає в нашому словнику, тому розбору не буде.",
    },
    verdicts: {
      under: (count) => `На ${missCount(count)} краще за ціль!`,
      level: "Точно в ціль!",
      over: (count) => `На ${missCount(count)} більше за ціль.`,
      lost: (par) =>
        `Найнадійніші літери дали б перемогу ${par === 0 ? "без промахів" : plural(par, { one: "з # промахом", few: "з # промахами", many: "з # промахами", other: "з # промаху" })}.`,
      lostToo: "A hard word: even the best guesses would have missed it.",
    },
    betterBet: (safest, played) => `Краще було вибрати ${safest}, а не ${played}.`,
    clueUsed: (count) =>
      count === 0 ? "Опис відкрито ще до промахів." : `Опис відкрито після ${missCountGenitive(count)}.`,
    evil: {
      dodged: "Щоб утекти від тебе, Хитрун відкинув ці слова:",
      neverDodged: "It never needed to change its word.",
      slip: (word, guess) => `${word}, де спроба ${guess} була б правильною`,
    },

    title: (word) => `Розбір: ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Par up to where you stopped",
      risk: "Ризикованіші літери",
      goodLuck: "Пощастило",
      badLuck: "Не пощастило",
      wordsAndHints: "Неправильні слова й підказки",
      total: "Твої промахи",
    },
    hadClue: "Опис було відкрито, тож частина цієї удачі — можливо, вправність.",
    meanings: {
      title: "Що таке вправність, удача і ціль?",
      safest: "Найнадійніша літера — та, що є в найбільшій кількості слів, які ще підходять до дошки.",
      skill:
        "Вправність показує, наскільки твої літери близькі до найнадійніших. Якщо щоразу вибирати найнадійнішу, буде 100.",
      luck: "Удача — це решта різниці між твоїми промахами й ціллю.",
      par: "Ціль — це стільки промахів, скільки дали б у цьому слові найнадійніші літери.",
    },
    turningPoint: "Вирішальний момент",
    story: "Спроба за спробою",
    letter: (key, isHit) => `${key}, ${isHit ? "є" : "промах"}.`,
    boardBefore: (board) => `Дошка перед цим: ${board}`,
    moves: {
      "right-word": (word) => `Названо слово ${word}.`,
      "wrong-word": (word) => `Невдала спроба: ${word}.`,
      "letter-hint": (key) => `Підказка відкрила літеру ${key}.`,
      clue: () => "Відкрито опис.",
    },
    grades: {
      tossUp: "Рівні шанси",
      safest: "Найнадійніша",
      good: "Надійна",
      risky: "Ризикована",
      wild: "Мало шансів",
    },
    surprises: { lucky: "Пощастило!", unlucky: "Не пощастило" },
    fitted: (count, examples) =>
      `${plural(count, {
        one: "Підходило # слово",
        few: "Підходили # слова",
        many: "Підходило # слів",
        other: "Підходило # слова",
      })}${examples.length > 0 ? `, як-от ${examples.join(" і ")}` : ""}.`,
    inNone: (key) => `Літери ${key} не було в жодному з них.`,
    inSome: (key, count, isAll) => `Літера ${key} була в ${isAll ? "кожному" : number(count)} з них.`,
    safestWas: (key, count, isAll) =>
      `Надійніша літера — ${key}: вона була в ${isAll ? "кожному" : number(count)} з них.`,
    oneWordLeft: "Далі залишилося тільки одне слово.",
    missesAfter: (count) => `Після цього — ще ${missCount(count)}.`,
    safestWay: "Найнадійніші літери, за якими пораховано ціль",
    aboutDictionary: "Слова пораховано за словником поширених слів, а не за списком цієї гри.",
    credits: "Джерела",
  },
  hints: {
    evilNote: "Після підказки слово більше не змінюється.",
    showClue: "Показати опис",
    clueIsFree: "Безплатно",
    clueOpensAt: (count) => `Відкриється після ${missCountGenitive(count)}`,
    clueIsShown: "Він уже на дошці",
    noClue: "У цього слова його немає",
    showLetter: "Показати літеру",
    letterCost: "Коштує один промах",
    lastMiss: "Це був би твій останній промах",
    lastLetter: "Останню знайди самотужки",
    onItsWay: "Ось-ось буде",
  },
  giveUp: {
    title: "Здаєшся?",
    warning: "Ти побачиш слово, але це буде поразка.",
    dailyWarning: "Твоя серія днів перерветься.",
    keepPlaying: "Грати далі",
    confirm: "Показати слово",
  },
  voice: { hearClue: "Послухати опис", hearWord: "Послухати слово", failed: "Пристрій не зміг це вимовити." },
  copy: "Копіювати",
  copied: "Скопійовано",
  copyThis: "Скопіюй це",
  textToCopy: "Текст для копіювання",
  menu: {
    statistics: "Статистика",
    howToPlay: "Як грати",
  },
};

export const pupil: Catalogue["pupil"] = {
  codeLabel: "Введи код від учителя",
  join: "Увійти",
  notACode: "Це не той код. Перевір кожну літеру і спробуй ще.",
  goBackTo: "Повернутися в кімнату",
  otherCode: "Ввести інший код",
  forTeachers: "Are you the teacher?",

  whoIsPlaying: "Хто грає?",
  nameLabel: "Твоє ім’я",
  newNameLabel: "Ти тут уперше? Введи своє ім’я",
  play: "Грати",
  or: "або",
  suggestedName: (pick) => `${pick(traits.split(" "))} ${pick(animals.split(" "))}`,
  playAs: (name) => `Грати як ${name}`,
  otherName: "Інше ім’я",
  changePupil: "Not you?",
  you: (name) => `Ти — ${name}.`,
  notSent: (count) =>
    count === 1
      ? "Твоя остання спроба не дійшла до вчителя. Її збережено тут — раптом вдасться грати далі."
      : `Твої останні спроби (${count}) не дійшли до вчителя. Їх збережено тут — раптом вдасться грати далі.`,
  cannotSave: "Браузер не зберігає даних. Не закривай цю сторінку, інакше вчителеві доведеться впускати тебе знову.",
  damagedLink: "Це посилання більше не працює. Попроси в учителя нове.",

  privacy: {
    title: "Що зберігається",
    what: "A class stores each pupil’s name and pass, how each word went, the latest wrong spellings, a test’s answers, and the days on which work was done. A made-up name works just as well.",
    whatNot: "Немає облікових записів, електронної пошти, файлів cookie чи стеження. Мережеві адреси не зберігаються.",
    who: "Учитель бачить імена й результати. Клас бачить на проєкторі імена й поступ. На пристрої інших учнів ні те, ні інше не потрапляє.",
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
    empty_name: "Спершу введи ім’я.",
    name_too_long: ({ most }) =>
      `Ім’я може мати щонайбільше ${plural(most, { one: "# літеру", few: "# літери", many: "# літер", other: "# літери" })}.`,
    no_player_key: "Це посилання обрізане. Попроси в учителя нове.",
    unfit_player_key: "Це посилання обрізане. Попроси в учителя нове.",
    wrong_player_key: "This device does not know you any more. Use your pass, or ask your teacher.",
    player_removed: "Your teacher has taken you out of this class. If that was a mistake, ask to be put back.",
    word_in_play: "Спершу дограй це слово.",
    no_next_word: "Це було останнє слово.",
    no_rooms: "This site has no classes.",
    room_too_new: "This needs a newer Hangword.",
    rooms_unavailable: "The class is not answering just now. What was played is saved.",
    task_closed: "Your teacher has closed this.",
    task_not_found: "This task has been deleted.",
    wrong_pass: "That is not a pass for this class. Check each letter.",
    too_many_passes: "Many wrong passes were just tried, so this takes a moment.",
  },

  teams: {
    fullScreen: "На весь екран",
    leaveFullScreen: "Вийти з повного екрана",
    usualNames: ["Лисиці", "Кити", "Жабки", "Бджоли"],
    wrongCount: "У грі може бути 2, 3 або 4 команди.",
    count: (count) => plural(count, { one: "# команда", few: "# команди", many: "# команд", other: "# команди" }),
    scores: "Рахунок",
    points: (count) => plural(count, { one: "# бал", few: "# бали", many: "# балів", other: "# бала" }),
    gain: (points) => `+${points}`,
    yourTurn: "Ваш хід",
    gotIt: "Вгадали!",
    unfinished: "Гру з цими словами не закінчено.",
    turnOf: (team) => `Ходить команда «${team}».`,
    scored: (team, points) => `${team}: ${points}.`,
    undo: "Скасувати хід",
    rename: "Перейменувати команди",
    teamName: (number) => `Команда ${number}`,
    done: "Готово",
    end: "Завершити гру",
    winner: (team) => `Перемагає команда «${team}»!`,
    tie: "Нічия!",
    goOn: "Назад до гри",
    newGame: "Нова гра",
    leave: "Вийти",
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
  joinClass: "Увійти в клас",
};

export const teacher: Catalogue["teacher"] = {
  heading: "Ваші власні слова",
  listTab: "Список",
  challengeTab: "Виклик на одне слово",
  words,
  play: "Грати",
  edit: "Редагувати",
  myLists: "Мої списки",
  browserTooOld:
    "This browser is too old to make or edit a list. Use Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 or newer. You can still play here, send a challenge, and set a list that is already made.",

  staff: {
    title: "Пароль для вчителів",
    about:
      "On this site, only staff can make lists and classes. Ask the person who runs it for the passphrase. This browser will remember it.",
    label: "Пароль",
    show: "Показати пароль",
    tooManyTries: "З вашої мережі було забагато спроб. Спробуйте ще раз за хвилину.",
    goOn: "Продовжити",
  },

  challenge: {
    about: "The word is hidden inside the link, which works for a year. Nothing is stored.",
    word: "Слово або фраза",
    clue: "Опис (необов’язково)",
    showClue: "Показувати опис від початку",
    make: "Створити посилання",
    link: "Надішліть це посилання",
  },

  language: {
    label: "Мова",
    choose: "Виберіть…",
    detected: (name) => `${name} (визначено)`,
    other: "Інша",
    questions: { language: "Якою мовою ці слова?", clueLanguage: "Якою мовою підказки?" },
    another: "Інша мова",
    ofClues: "Мова підказок",
  },

  input: {
    label: "Введіть або вставте слова, за бажанням — з описами",
    example: "видра: плаває на спині\nчапля: високий птах, що ловить рибу\nбіле латаття",
    moreLabel: "Додайте ще слова",
    moreExample: "чапля: високий птах, що ловить рибу",
    chooseFile: "Вибрати файл",
    dropFile: "or drop one here: Word, Excel, LibreOffice, CSV, text and more",
    fileTooLarge: (name) => `Файл ${name} завеликий для списку слів.`,
    fileNotOpened: (name) => `Не вдається відкрити файл ${name}.`,
    fileMissing: (name: string) => `У цьому браузері вже немає ${name}. Виберіть файл знову.`,
    pastedText: "Вставлений текст",
    typedText: "Ваш текст",
  },

  doubts,

  options: {
    summary: "Прочитано неправильно?",
    automatic: "Автоматично",
    reset: "Undo my choices",
    split: "Структура",
    layouts,
    separator: "Між словом і описом",
    separators: {
      tab: "Табуляція",
      comma: "Кома",
      semicolon: "Крапка з комою",
      colon: "Двокрапка",
      dash: "Тире",
      hyphen: "Перший дефіс",
      equals: "Знак рівності",
      space: "Перший пробіл",
    },
    firstRow: "У першому рядку",
    firstRows: {
      words: "Слова",
      names: "Назви стовпців",
      title: "Назва списку",
      titleAndNames: "Назва списку, далі назви стовпців",
    },
    encoding: "Кодування",
    encodings: {
      "UTF-8": "Юнікод (UTF-8)",
      "UTF-16LE": "Юнікод (UTF-16)",
      "Windows-1252": "Західноєвропейське",
      "Windows-1250": "Центральноєвропейське",
      "Windows-1251": "Кириличне",
      "Windows-1253": "Грецьке",
      "Windows-1254": "Турецьке",
      "Windows-1255": "Іврит",
      "Windows-1256": "Арабське",
      "Windows-1257": "Балтійське",
      "Windows-874": "Тайське",
      Macintosh: "Західноєвропейське (старий Mac)",
      Shift_JIS: "Японське",
      "EUC-KR": "Корейське",
      GBK: "Китайське (спрощене)",
      Big5: "Китайське (традиційне)",
    },
  },

  editor: {
    title: "Назва",
    defaultTitle: (date) => `Words for ${dayAndMonth(date)}`,
    found: (count) => `Знайдено ${words(count)}`,
    nothingYet: "Тут з’являться ваші слова й описи, щоб їх можна було перевірити та виправити.",
    reading: "Читання…",
    seeQuestion: "Щодо цих слів є запитання",
    column: (number) => `Стовпець ${number}`,
    roles: { word: "Слово", clue: "Опис", emoji: "Емодзі", none: "Пропустити" },
    swap: "Поміняти місцями слова й описи",
    holdsWord: (blanked: string) => `Підказка містить саме слово, тому учні побачать ${quote(blanked)}.`,
    useSuggestion: (clue: string) => `Прийняти ${quote(clue)}`,
    useSuggestions: "Прийняти всі пропозиції",
    suggested: (count: number, lacking: number) => `Слів без підказки: ${lacking}. Пропозицій: ${count}.`,
    suggest: "Запропонувати підказки",
    allSheets: "Усі аркуші",
    whichSheet: (count: number) => `Аркушів у файлі: ${count}. Який узяти?`,
    replace: "Замінити мої слова",
    addAfter: "Додати до моїх слів",
    add: "Додати ці слова",
    repeat: "Це слово вже є у списку. Воно рахується один раз, з обома підказками.",
    skipped: (line, text, fault) => `Пропущено рядок ${line}, ${quote(text)}: ${faults[fault]}.`,
    moreSkipped: (count) => `І ще ${count}.`,
    word: (row) => `Слово ${row}`,
    clue: (row) => `Опис ${row}`,
    noClue: "Без опису",
    remove: (name) => `Вилучити ${name}`,
    leftOut: (fault) => `Пропущено: ${faults[fault]}.`,
    showMore: (count) => (count === 1 ? "Показати ще одне слово" : `Показати ще (залишилося ${words(count)})`),
    putBack: "Повернути вилучені слова",
    notSaved: (problem) => `${problem} Ваші слова нікуди не зникли.`,
    playUnsaved: "Грати без збереження",
    download: "Завантажити ці слова",
  },

  editing: {
    heading: "Редагування списку",
    save: "Зберегти",
    undo: "Скасувати мої зміни",
    undoTitle: "Скасувати ваші зміни?",
    undoWarning: "Список повернеться до останньої збереженої версії.",
    keepChanges: "Залишити зміни",
    confirmUndo: "Скасувати зміни",
    merged: "Поки ви редагували, цей список зберіг хтось інший. Тут є і чужі зміни, і ваші.",
    answerFirst: "Ще не збережено. Дайте відповіді на запитання вгорі та збережіть знову.",
    goneWithDraft: "Цей список видалено. Ваші слова залишилися, і для них можна створити нове посилання.",
    shareAsNew: "Поділитися як новим списком",
    forget: "Вилучити з моїх списків",
    delete: "Видалити цей список",
    deleteTitle: "Видалити цей список?",
    deleteWarning: "Його посилання та QR-код перестануть працювати. Цю дію не можна скасувати.",
    keep: "Залишити",
    confirmDelete: "Видалити",
  },

  conflicts: {
    heading: "Цей список зберіг іще хтось",
    about: "Залишаться і чужі зміни, і ваші. Там, де і ви, і хтось інший змінили те саме, виберіть, що залишити.",
    whichEntry: (word) => `${quote(word)} змінили і ви, і хтось інший. Що залишити?`,
    whichTitle: "Назву змінили і ви, і хтось інший. Що залишити?",
    mine: (version) => `Мій варіант: ${version}`,
    theirs: (version) => `Інший варіант: ${version}`,
    withClue: (word, clue) => `${word}, ${quote(clue)}`,
    removed: "вилучено",
    keepBoth: "Залишити обидва",
  },

  shared: {
    gone: "Цього списку немає на сервері, тому посилання не працює. Можливо, його видалили на іншому пристрої.",
    editedSave: "Учні ще можуть отримувати старі слова, але не довше ніж дві хвилини.",
    mergedSave:
      "Цей список змінив іще хтось, і ті зміни збережено. Учні ще можуть отримувати старі слова, але не довше ніж дві хвилини.",
    untitled: "Спільний список",
    saved: (count) => `Saved, with ${words(count)}.`,
    playLink: "Посилання для гри",
    showQr: "Показати QR-код",
    editLink: "Edit link for a colleague",
    editLinkNote: "Whoever has this one can see and change the words. Keep it from pupils.",
    embedCode: "Код для сайту вашої школи",
    embedNote: "Вставте його там, де сайт приймає HTML або код вбудовування. Гра працюватиме просто на тій сторінці.",
    makeAnother: "Створити ще один список",
    scan: "Скануй і грай",
    qrLabel: "QR-код наведеного нижче посилання",
    back: "Назад до моїх списків",
    shareTo: (name) => `Share to ${name}`,
    scorm: "Download a SCORM package",
    scormNote: "Upload it to Moodle, Canvas or Blackboard, and each pupil’s score goes into its gradebook.",
    noLms: "Your school’s site could not be reached from here. You can practise, but your score will not be recorded.",
  },

  problems: {
    player_not_found: "This pupil is not in the class.",
    no_host_key: "Це приватне посилання обрізане. Скопіюйте його повністю.",
    wrong_host_key: "This private link is damaged, or is for another class.",
    rooms_disabled: "This site does not start new classes. You can still play in teams.",
    too_many_rooms: "Too many classes, tasks and lists were made from your network. Try again in a minute.",
    unplayable_entry: ({ fault }) => `Це слово не підходить для гри: ${faults[fault]}.`,
    unreadable_file: ({ kind }) => unreadableFiles[kind],
    reader_failed: "Не вдалося прочитати. Перевірте з’єднання або збережіть файл як CSV.",
    damaged_link: "Це приватне посилання обрізане або пошкоджене. Скопіюйте його повністю та відкрийте знову.",
    edit_conflict: "Цей список саме змінюють деінде. Спробуйте ще раз за мить.",
    empty_file: "Тут немає слів: або порожньо, або є лише коментарі чи назви стовпців.",
    all_skipped: ({ line, text, fault }) => `Немає слів для гри. Рядок ${line}, ${quote(text)}: ${faults[fault]}.`,
    unknown_encoding: ({ encoding }) => `Цей браузер не знає кодування «${encoding}».`,
    no_such_column: ({ column, columns }) =>
      `Стовпця ${column} немає: у файлі ${plural(columns, { one: "# стовпець", few: "# стовпці", many: "# стовпців", other: "# стовпця" })}.`,
    title_too_long: ({ most }) => `Назва може мати щонайбільше ${characters(most)}.`,
    workbook_too_large: "Цей файл завеликий, щоб його відкрити. Збережіть слова з нього як CSV або звичайний текст.",
    too_many_keys: ({ keys, mostKeys }) =>
      `These words use ${keys} different letters, and a game has room for ${mostKeys}. Split the list.`,
    body_too_large: "Тексту забагато, щоб ним поділитися. Розділіть його.",
    list_too_large: ({ unit, most, actual }) =>
      unit === "entries"
        ? `Спільний список вміщує щонайбільше ${words(most)}, а в цьому — ${words(actual)}. Розділіть його.`
        : "Ці слова й описи задовгі для одного спільного списку. Розділіть його.",
    no_staff_key: "Для цього потрібен пароль для вчителів.",
    wrong_staff_key: "Це не пароль для вчителів.",
    sharing_disabled: "Цей сервер не зберігає списків. Але ви можете грати зі своїми словами без збереження.",
    rate_limited: "З вашої мережі змінено забагато списків. Спробуйте ще раз за хвилину.",
    no_owner: "Цей список належить серверу, його не можна редагувати.",
    no_owner_key: "Це приватне посилання обрізане. Скопіюйте його повністю.",
    wrong_owner_key: "Це приватне посилання пошкоджене або призначене для іншого списку.",
    write_failed: "Сервер не зміг це зберегти. Спробуйте ще раз за мить.",
    name_twice: ({ name }) => `${quote(name)} is there twice. Add an initial to one of them.`,
    too_many_tasks: ({ most }) => `A class holds ${most} tasks. Delete an old one first.`,
    only_task: "This is the class’s only task. Set another first, or delete the class.",
    home_not_found: "This private link is cut short, or has not been used for over a year.",
    home_changed: "Another device is saving just now. Try again in a moment.",
    no_homes: "This site has no private links.",
  },
  codeKeptUntil: (code, date, time) => `Код ${code}, зберігається до ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `This class’s time ran out on ${dayAndMonth(date)}, and its names and results are gone.`,
  ended: (date) => `Термін дії минув ${dayAndMonth(date)}`,
  keyNotKept: "A reload would lose this class, because this browser cannot keep its key.",
  copyPrivateLink: "Копіювати приватне посилання",
  results: "Результати",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => plural(count, { one: "# учень", few: "# учні", many: "# учнів", other: "# учня" }),
  progress: (finished, size) => `${finished} з ${size}`,
  forget: "Remove from my classes",
  noKey: "This browser does not have this class’s key. Open your private link here.",
  outOfDate: (problem) => `${problem} Дані могли застаріти. Пробуємо знову…`,

  setup: {
    roomAbout: "Pupils work on their own devices, in class or at home. You see who found what hard.",
    ownerOnly:
      "Only this list’s owner can set it for a class. If it is yours, first open your private link in this browser.",
    teamsAbout:
      "One screen for the whole class. Teams take turns, and score a point for each letter that they find. A whole word scores its hidden letters, and three more.",
    clue: "Опис",
    clues: { shown: "Одразу", asked: "На запит", never: "Ніколи" },
    misses: "Дозволено промахів",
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
    address: "Зайдіть на:",
    code: "Введіть цей код:",
    qrLabel: "QR code to join this class",
    statuses: { locked: "Замкнено: нові учні не ввійдуть", closed: "Завершено: грати вже не можна" },
    waiting: "Чекаємо на першого учня…",
    finished: (pupils, count) => `${pupils}, закінчили: ${count}`,
    unnamed: (number) => `Учень ${number}`,
    lock: "Замкнути",
    unlock: "Впускати учнів",
    hideNames: "Сховати імена",
    showNames: "Показати імена",
    resultsWithWords: "Результати (буде видно слова)",
  },

  report: {
    status: "Joining",
    statuses: { open: "Відкрито", locked: "Замкнено", closed: "Завершено" },
    aboutStatus: {
      open: "Увійти може кожен, хто має код.",
      locked: "Your pupils can come in with their passes. No one new can join.",
      closed: "Ніхто не може ні ввійти, ні грати. Результати залишаються.",
    },
    nobodyYet: "Ще ніхто не ввійшов. Покажіть код на проєкторі або надішліть класу посилання для учнів.",
    unfinished: "Не закінчили",
    allFinished: "Усі закінчили.",
    struggled: "Needs help",
    nobodyStruggled: "Поки що ніхто.",
    hardWords: "Варто повторити",
    noHardWords: "Поки що таких слів немає.",
    lost: (lost, finished) => `missed ${lost} of ${finished}`,
    meanMisses: (mean) => `${number(mean)} slips a word`,
    also: (names) => `Також: ${names.map(isolate).join(", ")}`,
    practise: "Повторити складні слова",
    practiceTitle: "Складні слова",

    table: "Усі учні та слова, від найскладнішого слова",
    pupil: "Учень",
    solved: "Вгадано",
    cells: {
      won: (misses, hints) => `Вгадано: ${missesAndHints(misses, hints)}`,
      lost: (misses, hints) => `Не вгадано: ${missesAndHints(misses, hints)}`,
      playing: (misses, hints) => `Грає: ${missesAndHints(misses, hints)}`,
    },
    notBegun: "Не розпочато",
    legend: {
      won: "Вгадано (число — це промахи)",
      narrowly: "Ледве вгадано",
      hint: "З підказкою",
      lost: "Missed",
      playing: "Under way",
      right: "Right",
    },
    heldBack: (names) =>
      `Ці імена можуть бути непристойними, тому їх не показано на проєкторі: ${names.map(quote).join(", ")}. Натисніть ім’я в таблиці, щоб змінити або показати його.`,

    download: "Завантажити (Excel)",
    pupilLink: "Посилання для учнів",
    privateLink: "Link for a colleague",
    privateNote: "Whoever has this one can see and change this class, with its names and results. Keep it from pupils.",
    delete: "Delete this class",
    deleteWarning: "Its names and all its results are erased, and its code stops working. This cannot be undone.",
    keep: "Залишити",
    confirmDelete: "Видалити",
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
    headings: ["Ім’я", "Вилучено", "Закінчено", "Вгадано", "Промахи", "Підказки"],
    yes: "так",
    statuses: { won: "вгадано", lost: "не вгадано", playing: "грає" },
    cell: (status, misses, hints) => `${status}, промахи: ${misses}${hints > 0 ? `, підказки: ${hints}` : ""}`,
  },

  pupil: {
    nameTaken: "Це ім’я вже має інший учень — можливо, вилучений.",
    name: "Ім’я",
    rename: "Перейменувати",
    showName: "Показувати це ім’я на проєкторі",
    remove: "Take out of the class",
    wasRemoved: (name) => `${quote(name)} was taken out.`,
    undo: "Повернути",
    undoFor: (name) => `Повернути в кімнату: ${name}`,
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
