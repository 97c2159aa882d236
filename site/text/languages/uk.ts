import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "f3865bb35892";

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
  needsReload: "Не завантажилося. Онови сторінку.",
  reload: "Оновити",

  modes: {
    hangman: "Шибениця",
    "guess-the-word": "Вгадай слово",
    evil: "Хитрун",
    spell: "Напиши",
    scramble: "Склади слово",
    learn: "Вивчай",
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
    skipped: (move) => `Хід «${move}» не пройшов. Спробуй пізніше.`,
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
    noWords: "Ці слова не відкриваються.",
  },

  unknownProblem: "Не вийшло.",
  problems: {
    offline: "Немає зв’язку.",
    bad_answer: "Сайт не відповідає як слід.",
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
    no_letter_hints: "У цій грі літер не підказують.",
    last_letter: "Останню літеру знайди самотужки.",
    last_miss: "Ця підказка стала б твоїм останнім промахом.",
    no_secret: "У сервера ще немає секретного ключа. Адміністратор може задати його цією командою:",
    short_secret: "Секретний ключ сервера закороткий. Адміністратор може задати довший цією командою:",
    invalid_field: ({ field }) => `Параметр «${field === "maxMisses" ? "misses" : field}» хибний.`,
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
    nothing_to_reverse: "У списку немає описів, щоб їх загадати.",
  },
  giveUp: "Здатися",
  forTeachers: "Учителям",
  daily: "Щодня",
  join: "Увійти",
  menu: "Меню",
  meanwhile: "Поки що зіграти в іншу гру",
  typeLetter: "Введи літеру",
  randomWord: "Вгадати випадкове слово",
  challengeClue: "Є опис: показати",
  back: "Назад до гри",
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
      spell: "Напиши все слово за описом або на слух.",
      scramble: "Розстав літери слова по порядку.",
    },
    lessonNote: "Твій поступ зберігається окремо для кожної гри.",
    difficulty: "Рівень",
    difficulties: { any: "Будь-який", easy: "Легкий", medium: "Середній", hard: "Складний" },
    words: "Слова",
    picture: "Малюнок",
    pictures: { gallows: "Шибениця", balloons: "Кульки" },
    learn: "Вивчити ці слова крок за кроком",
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
    chooserNote: "Натисни назву списку над малюнком, щоб змінити слова, рівень або малюнок.",
    spell:
      "Напиши все слово. Якщо помилишся, побачиш позначки на літерах і спробуєш ще раз. Значки над літерами теж важливі.",
    scramble: "Натискай, вводь або перетягуй літери, щоб розставити їх по порядку. У тебе дві спроби.",
  },

  result: {
    share: "Поділитися результатом",
    send: "Надіслати результат",
    challengeTitle: "Виклик у Hangword",
    inGuesses: (isWon, count) => `${isWon ? "Вгадано" : "Не вгадано"}, спроби: ${count}`,
    streak: (count) =>
      plural(count, { one: "# день поспіль", few: "# дні поспіль", many: "# днів поспіль", other: "# дня поспіль" }),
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
    note: "Натисни день, щоб вгадати його слово. День, зіграний пізніше, позначено контуром, і до серії він не зараховується.",
  },

  statistics: {
    allGames: "Усі ігри",
    allGamesCount: "Усі твої завершені ігри, крім ігор у класі та в командах.",
    run: "Серія перемог",
    bestRun: "Рекорд серії перемог",
    dailyCounts: "Скільки днів поспіль вгадано слово дня. День, зіграний пізніше, не зараховується.",
    chartCounts: "Лише «Шибениця» і «Хитрун».",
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
    faulty: (count) =>
      plural(count, {
        one: "# гру не вдалося прочитати, тому пропущено.",
        few: "# гри не вдалося прочитати, тому їх пропущено.",
        many: "# ігор не вдалося прочитати, тому їх пропущено.",
        other: "# гри не вдалося прочитати, тому їх пропущено.",
      }),
    not_statistics: "Це не файл статистики Hangword. Нічого не змінено.",
    too_new: "Цей файл із новішої версії Hangword. Нічого не змінено.",
  },

  review: {
    howYouDid: "Твій результат",
    run: "Серія перемог",
    runEnded: "Остання серія перемог",
    played: "Зіграно",
    dailyStreak: "Серія днів",
    parMisses: "Ціль (промахи)",
    skill: "Вправність",
    open: "Відкрити розбір",
    challengeBack: "Виклик у відповідь",
    notLoaded: "Словник для розбору не завантажився.",
    none: {
      mode: "Розбір є лише в «Шибениці».",
      language: "Для цієї мови розбору немає.",
      phrase: "Для розбору потрібне одне слово, лише з літер.",
      length: "Це слово задовге або закоротке для розбору.",
      word: "Цього слова немає у словнику для розбору, тому розбору не буде.",
    },
    verdicts: {
      under: (count) => `На ${missCount(count)} краще за ціль!`,
      level: "Точно в ціль!",
      over: (count) => `На ${missCount(count)} більше за ціль.`,
      lost: (par) =>
        `Найнадійніші літери дали б перемогу ${par === 0 ? "без промахів" : plural(par, { one: "з # промахом", few: "з # промахами", many: "з # промахами", other: "з # промаху" })}.`,
      lostToo: "Складне слово: не допомогли б навіть найкращі ходи.",
    },
    betterBet: (safest, played) => `Краще було вибрати ${safest}, а не ${played}.`,
    clueUsed: (count) =>
      count === 0 ? "Опис відкрито ще до промахів." : `Опис відкрито після ${missCountGenitive(count)}.`,
    evil: {
      dodged: "Щоб утекти від тебе, Хитрун відкинув ці слова:",
      neverDodged: "Хитрунові жодного разу не довелося міняти слово.",
      slip: (word, guess) => `${word}, де спроба ${guess} була б правильною`,
    },

    title: (word) => `Розбір: ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Ціль на момент зупинки",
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
  goBackTo: "Повернутися в клас",
  otherCode: "Ввести інший код",
  forTeachers: "Ви вчитель?",

  whoIsPlaying: "Хто грає?",
  nameLabel: "Твоє ім’я",
  newNameLabel: "Ти тут уперше? Введи своє ім’я",
  play: "Грати",
  or: "або",
  suggestedName: (pick) => `${pick(traits.split(" "))} ${pick(animals.split(" "))}`,
  playAs: (name) => `Грати як ${name}`,
  otherName: "Інше ім’я",
  changePupil: "Це не ти?",
  you: (name) => `Ти — ${name}.`,
  notSent: (count) =>
    count === 1
      ? "Твоя остання спроба не дійшла до вчителя. Її збережено тут — раптом вдасться грати далі."
      : `Твої останні спроби (${count}) не дійшли до вчителя. Їх збережено тут — раптом вдасться грати далі.`,
  cannotSave: "Браузер не зберігає даних. Не закривай цю сторінку, інакше вчителеві доведеться впускати тебе знову.",
  damagedLink: "Це посилання більше не працює. Попроси в учителя нове.",

  privacy: {
    title: "Що зберігається",
    what: "У класі зберігаються ім’я та пароль кожного учня, результат за кожним словом, останні неправильні написання, відповіді в тестах і дні, коли виконано роботу. Вигадане ім’я теж підійде.",
    whatNot: "Немає облікових записів, електронної пошти, файлів cookie чи стеження. Мережеві адреси не зберігаються.",
    who: "Учитель бачить імена й результати. Клас бачить на проєкторі імена й поступ. На пристрої інших учнів ні те, ні інше не потрапляє.",
    where:
      "Дані зберігаються у Cloudflare, в обліковому записі адміністратора цього сайту. Браузер учня зберігає лише його власні ім’я, пароль і результати.",
    howLong: (days, classDays) =>
      `Дані буде стерто щонайпізніше через ${days} дн. після створення класу, а якщо додано список учнів чи інші завдання — через ${classDays} дн. після останнього такого додавання. Учитель може будь-коли стерти дані учня або весь клас. Cloudflare може відновити стерті дані ще протягом 30 днів.`,
  },

  problems: {
    room_not_found: "Такого класу немає. Перевір код. Можливо, учитель видалив клас або минув термін його дії.",
    room_locked: "Цей клас не приймає нових учнів. Введи свій пароль або звернися до вчителя.",
    room_closed: "Учитель це вже завершив.",
    room_full: ({ most }) =>
      plural(most, {
        one: "У класі немає місць. Він вміщує # учня.",
        few: "У класі немає місць. Він вміщує # учнів.",
        many: "У класі немає місць. Він вміщує # учнів.",
        other: "У класі немає місць. Він вміщує # учня.",
      }),
    name_taken:
      "Це ім’я вже зайняте. Якщо це ти, введи свій пароль або звернися до вчителя. Якщо ні, додай до свого імені літеру.",
    empty_name: "Спершу введи ім’я.",
    name_too_long: ({ most }) =>
      `Ім’я може мати щонайбільше ${plural(most, { one: "# літеру", few: "# літери", many: "# літер", other: "# літери" })}.`,
    no_player_key: "Це посилання обрізане. Попроси в учителя нове.",
    unfit_player_key: "Це посилання обрізане. Попроси в учителя нове.",
    wrong_player_key: "Цей пристрій тебе більше не впізнає. Введи свій пароль або звернися до вчителя.",
    player_removed: "Учитель вилучив тебе з цього класу. Якщо це помилка, попроси повернути тебе.",
    word_in_play: "Спершу дограй це слово.",
    no_next_word: "Це було останнє слово.",
    no_rooms: "На цьому сайті немає класів.",
    room_too_new: "Для цього потрібна новіша версія Hangword.",
    rooms_unavailable: "Зараз немає зв’язку з класом. Усе зігране збережено.",
    task_closed: "Учитель завершив це завдання.",
    task_not_found: "Це завдання видалено.",
    wrong_pass: "У цьому класі немає такого пароля. Перевір кожну літеру.",
    too_many_passes: "Щойно було введено багато неправильних паролів, тож треба трохи зачекати.",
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
  passLabel: "Введи пароль зі своєї картки",
  havePass: "У мене є пароль",
  tasks: {
    title: "Мої завдання",
    toDo: "Треба виконати",
    allDone: "Усе виконано!",
    done: "Виконано",
    earlier: "Показати попередні завдання",
    start: "Почати",
    goOn: "Продовжити",
    handedIn: "Ще не перевірено",
    right: (count, size) => `Правильно ${count} з ${size}`,
    atHome: "Продовжити вдома",
    howAtHome: (address, code, pass) => `Відкрий ${address}. Введи код ${code}, а потім свій пароль: ${pass}.`,
    activities: {
      learn: "Вивчай слова",
      hangman: "Шибениця",
      spell: "Напиши",
      scramble: "Склади слово",
      test: "Тест",
    },
  },
  test: {
    about: {
      teacher: "Слухай учителя й пиши кожне слово в його полі.",
      clue: "Напиши слово до кожного опису.",
      hear: "Натисни на динамік і напиши почуте слово.",
    },
    noVoice: "Цей пристрій не може вимовити слова. Попроси вчителя прочитати їх.",
    box: (number) => `Слово ${number}`,
    hear: (number) => `Послухати слово ${number}`,
    keys: "Клавіші на екрані",
    saving: "Збереження…",
    saved: "Твої відповіді збережено. Їх можна змінювати, доки вчитель не завершить тест.",
    seeMarks: "Дізнатися, чи перевірено",
    tooLate: "Тест завершили раніше, ніж дійшли твої останні зміни. Скажи про це вчителеві.",
    handIn: "Здати роботу",
    notYet: "Ще ні",
    handInWarning: (count, size) =>
      `Написано слів: ${number(count)} з ${number(size)}. Коли здаси роботу, змінити їх уже не можна буде.`,
    otherDevice: "Цей пристрій не може вимовляти слова. Пройди тест на іншому пристрої.",
    readOut: "Це слово продиктує вчитель.",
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
    "Цей браузер застарий, щоб створювати чи редагувати списки. Скористайтеся Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 або новішими версіями. Тут і далі можна грати, надсилати виклики й задавати вже створені списки.",

  staff: {
    title: "Пароль для вчителів",
    about:
      "На цьому сайті створювати списки та класи можуть лише вчителі. Попросіть пароль в адміністратора сайту. Браузер його запам’ятає.",
    label: "Пароль",
    show: "Показати пароль",
    tooManyTries: "З вашої мережі було забагато спроб. Спробуйте ще раз за хвилину.",
    goOn: "Продовжити",
  },

  challenge: {
    about: "Слово сховано в самому посиланні, яке діє рік. Нічого не зберігається.",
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
    questions: { language: "Якою мовою ці слова?", clueLanguage: "Якою мовою описи?" },
    another: "Інша мова",
    ofClues: "Мова описів",
  },

  input: {
    label: "Введіть або вставте слова, за бажанням — з описами",
    example: "видра: плаває на спині\nчапля: високий птах, що ловить рибу\nбіле латаття",
    moreLabel: "Додайте ще слова",
    moreExample: "чапля: високий птах, що ловить рибу",
    chooseFile: "Вибрати файл",
    dropFile: "або перетягніть його сюди: Word, Excel, LibreOffice, CSV, текст тощо",
    fileTooLarge: (name) => `Файл ${name} завеликий для списку слів.`,
    fileNotOpened: (name) => `Не вдається відкрити файл ${name}.`,
    fileMissing: (name: string) => `У цьому браузері вже немає файлу ${name}. Виберіть його знову.`,
    pastedText: "Вставлений текст",
    typedText: "Ваш текст",
  },

  doubts,

  options: {
    summary: "Прочитано неправильно?",
    automatic: "Автоматично",
    reset: "Скасувати мій вибір",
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
    defaultTitle: (date) => `Слова на ${dayAndMonth(date)}`,
    found: (count) => `Знайдено ${words(count)}`,
    nothingYet: "Тут з’являться ваші слова й описи, щоб їх можна було перевірити та виправити.",
    reading: "Читання…",
    seeQuestion: "Щодо цих слів є запитання",
    column: (number) => `Стовпець ${number}`,
    roles: { word: "Слово", clue: "Опис", emoji: "Емодзі", none: "Пропустити" },
    swap: "Поміняти місцями слова й описи",
    holdsWord: (blanked) => `Опис містить саме слово, тому учні побачать ${quote(blanked)}.`,
    useSuggestion: (clue: string) => `Прийняти ${quote(clue)}`,
    useSuggestions: "Прийняти всі пропозиції",
    suggested: (count, lacking) => `Слів без опису: ${lacking}. Пропозицій: ${count}.`,
    suggest: "Запропонувати описи",
    allSheets: "Усі аркуші",
    whichSheet: (count: number) => `Аркушів у файлі: ${count}. Який узяти?`,
    replace: "Замінити мої слова",
    addAfter: "Додати до моїх слів",
    add: "Додати ці слова",
    repeat: "Це слово вже є у списку. Воно рахується один раз, з обома описами.",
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
    sharedClue: "Інше слово має такий самий опис, тож учні не знатимуть, яке потрібне.",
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
    saved: (count) => `Збережено ${words(count)}.`,
    playLink: "Посилання для гри",
    showQr: "Показати QR-код",
    editLink: "Посилання для редагування (для колеги)",
    editLinkNote: "Кожен, хто має це посилання, може бачити та змінювати слова. Не давайте його учням.",
    embedCode: "Код для сайту вашої школи",
    embedNote: "Вставте його там, де сайт приймає HTML або код вбудовування. Гра працюватиме просто на тій сторінці.",
    makeAnother: "Створити ще один список",
    scan: "Скануй і грай",
    qrLabel: "QR-код наведеного нижче посилання",
    back: "Назад до моїх списків",
    shareTo: (name) => `Поділитися в ${name}`,
    scorm: "Завантажити пакет SCORM",
    scormNote: "Додайте його в Moodle, Canvas або Blackboard, і результат кожного учня потраплятиме в журнал оцінок.",
    noLms: "Не вдалося зв’язатися із сайтом твоєї школи. Тренуватися можна, але результат не буде записано.",
    scormTest: "Завантажити тест SCORM",
    lmsFull: "На сайті твоєї школи більше немає місця, щоб зберігати твій поступ. Результат і далі записується.",
  },

  problems: {
    player_not_found: "Цього учня немає в класі.",
    no_host_key: "Це приватне посилання обрізане. Скопіюйте його повністю.",
    wrong_host_key: "Це приватне посилання пошкоджене або призначене для іншого класу.",
    rooms_disabled: "На цьому сайті не можна створювати нові класи. Але можна грати в командах.",
    too_many_rooms: "З вашої мережі створено забагато класів, завдань і списків. Спробуйте ще раз за хвилину.",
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
      `Різних літер у цих словах — ${keys}, а гра вміщує щонайбільше ${mostKeys}. Розділіть список.`,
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
    name_twice: ({ name }) => `Ім’я ${quote(name)} трапляється двічі. Додайте до одного з них першу літеру прізвища.`,
    too_many_tasks: ({ most }) =>
      plural(most, {
        one: "Клас вміщує # завдання. Спершу видаліть якесь зі старих.",
        few: "Клас вміщує # завдання. Спершу видаліть якесь зі старих.",
        many: "Клас вміщує # завдань. Спершу видаліть якесь зі старих.",
        other: "Клас вміщує # завдання. Спершу видаліть якесь зі старих.",
      }),
    only_task: "Це єдине завдання класу. Спершу задайте інше або видаліть клас.",
    home_not_found: "Це приватне посилання обрізане, або ним не користувалися понад рік.",
    home_changed: "Саме триває збереження з іншого пристрою. Спробуйте ще раз за мить.",
    no_homes: "На цьому сайті немає приватних посилань.",
  },
  codeKeptUntil: (code, date, time) => `Код ${code}, зберігається до ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `Термін дії цього класу минув ${dayAndMonth(date)}, імена й результати стерто.`,
  ended: (date) => `Термін дії минув ${dayAndMonth(date)}`,
  keyNotKept: "Якщо оновити сторінку, ви втратите цей клас, бо браузер не може зберегти його ключ.",
  copyPrivateLink: "Копіювати приватне посилання",
  results: "Результати",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => plural(count, { one: "# учень", few: "# учні", many: "# учнів", other: "# учня" }),
  progress: (finished, size) => `${finished} з ${size}`,
  forget: "Вилучити з моїх класів",
  noKey: "У цьому браузері немає ключа до цього класу. Відкрийте тут своє приватне посилання.",
  outOfDate: (problem) => `${problem} Дані могли застаріти. Пробуємо знову…`,

  setup: {
    roomAbout: "Учні працюють на своїх пристроях, у класі чи вдома. Ви бачите, кому що дається важко.",
    ownerOnly:
      "Задати цей список класу може лише його власник. Якщо список ваш, спершу відкрийте в цьому браузері своє приватне посилання.",
    teamsAbout:
      "Один екран на весь клас. Команди ходять по черзі й отримують бал за кожну знайдену літеру. За ціле слово — по балу за кожну приховану літеру і ще три.",
    clue: "Опис",
    clues: { shown: "Одразу", asked: "На запит", never: "Ніколи" },
    misses: "Дозволено промахів",
    size: "Кількість слів",
    sizeNote: (size, all) => `У списку ${words(all)}. Для завдання буде навмання вибрано ${size} з них.`,
    setFor: (title) => `Задати: ${isolate(title)}`,
    setForNew: "Задати новому класу",
    className: "Назва нового класу",
    usualClassName: "Мій клас",
    activity: "Вправа",
    more: "Більше налаштувань",
    capitals: "Враховувати великі літери",
    reverse: "Навпаки: показувати слово й запитувати переклад",
    prompt: "Кожне слово",
    prompts: {
      teacher: "Диктую я",
      clue: "Загадано описом",
      hear: "Вимовляє пристрій",
      look: "З’являється і зникає",
    },
    about: {
      learn: "Картки, ігри та письмо, доки кожне слово не буде правильно написано у два різні дні.",
      hangman: "Кожне слово один раз, літера за літерою.",
      spell: "Кожне слово пишуть один раз, а після позначення помилок є друга спроба.",
      scramble: "Кожне слово один раз, із переплутаних літер.",
      test: "Один аркуш із полями для відповідей. Учні побачать результати, лише коли ви завершите тест.",
    },
  },

  wall: {
    address: "Зайдіть на:",
    code: "Введіть цей код:",
    qrLabel: "QR-код для входу в цей клас",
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
    status: "Вхід",
    statuses: { open: "Відкрито", locked: "Замкнено", closed: "Завершено" },
    aboutStatus: {
      open: "Увійти може кожен, хто має код.",
      locked: "Ваші учні можуть входити зі своїми паролями. Нові учні не ввійдуть.",
      closed: "Ніхто не може ні ввійти, ні грати. Результати залишаються.",
    },
    nobodyYet: "Ще ніхто не ввійшов. Покажіть код на проєкторі або надішліть класу посилання для учнів.",
    unfinished: "Не закінчили",
    allFinished: "Усі закінчили.",
    struggled: "Потрібна допомога",
    nobodyStruggled: "Поки що таких немає.",
    hardWords: "Варто повторити",
    noHardWords: "Поки що таких слів немає.",
    lost: (lost, finished) => `невдало: ${lost} з ${finished}`,
    meanMisses: (mean) =>
      plural(mean, {
        one: "# помилка на слово",
        few: "# помилки на слово",
        many: "# помилок на слово",
        other: "# помилки на слово",
      }),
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
      lost: "Не вдалося",
      playing: "Триває",
      right: "Правильно",
    },
    heldBack: (names) =>
      `Ці імена можуть бути непристойними, тому їх не показано на проєкторі: ${names.map(quote).join(", ")}. Натисніть ім’я в таблиці, щоб змінити або показати його.`,

    download: "Завантажити (Excel)",
    pupilLink: "Посилання для учнів",
    privateLink: "Посилання для колеги",
    privateNote:
      "Кожен, хто має це посилання, може бачити та змінювати цей клас, зокрема імена й результати. Не давайте його учням.",
    delete: "Видалити цей клас",
    deleteWarning: "Імена й усі результати буде стерто, а код класу перестане працювати. Цю дію не можна скасувати.",
    keep: "Залишити",
    confirmDelete: "Видалити",
    renameClass: "Перейменувати клас",
    renameTask: "Перейменувати це завдання",
    deleteTask: "Видалити це завдання",
    deleteTaskWarning: "Усе, що учні в ньому зробили, буде стерто. Цю дію не можна скасувати.",
    setTest: "Дати тест на ці слова",
    readAloud: "Продиктувати слова",
    closeTest: "Завершити й перевірити тест",
    closeTask: "Завершити завдання",
    reopen: "Відкрити знову",
    typed: "Що було написано",
    taskLine: (activity, size, date, isOpen) =>
      `${activity}, ${size}, задано ${dayAndMonth(date)}. ${isOpen ? "Відкрито" : "Завершено"}.`,
    onPaper: "Надрукувати ці слова",
    setClueTest: "Тест за описами",
    retake: "Призначити перескладання",
    retakeTitle: (title) => `${title} (перескладання)`,
    reopenWarning:
      "Учні вже могли побачити правильні відповіді, і всі зможуть змінити свої. Для того, хто пропустив тест, призначте перескладання.",
    keepClosed: "Залишити закритим",
    accept: "Зарахувати",
    unaccept: "Не зараховувати",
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
    remove: "Вилучити з класу",
    wasRemoved: (name) => `Вилучено з класу: ${quote(name)}.`,
    undo: "Повернути",
    undoFor: (name) => `Повернути в клас: ${name}`,
    report: "Звіт",
    card: "Картка й пароль",
    newPass: "Видати новий пароль",
    newPassNote: "Якщо картку загублено. Старий пароль перестане діяти на всіх пристроях.",
    erase: "Стерти дані учня",
    eraseWarning: (name) => `Ім’я ${quote(name)} та всі роботи цього учня буде стерто. Цю дію не можна скасувати.`,
  },
  uses: {
    class: "Задати класу",
    link: "Дати посилання",
    projector: "Проєктор",
    print: "Друк",
  },
  activities: {
    learn: "Вивчай",
    hangman: "Шибениця",
    spell: "Напиши",
    scramble: "Склади слово",
    test: "Тест",
  },
  classTabs: {
    task: "Завдання",
    weeks: "Усі тижні",
    pupils: "Учні",
  },
  home: {
    welcome: "Вивчіть з учнями слова цього тижня",
    steps: {
      paste: "Вставте список словникових чи нових слів або перетягніть сюди файл.",
      learn: "Учні вчать їх на будь-якому пристрої, у школі та вдома.",
      test: "У п’ятницю проведіть тест і подивіться, кому з яким словом допомогти.",
    },
    start: "Почати зі слів цього тижня",
    promise: "Безплатно й без облікових записів — і для вас, і для учнів.",
    myClasses: "Мої класи",
    newClass: "Створити ще один клас",
    newWords: "Нові слова",
    showCode: "Показати код",
    allLists: (count) => `Показати всі списки (${count})`,
    makeList: "Створити список",
    readyMade: "Готові списки",
  },
  link: {
    title: "Ваше приватне посилання",
    urge: "Ваші списки та класи відкриваються лише в цьому браузері, а він може їх забути. Збережіть приватне посилання, щоб не втратити їх і відкривати на інших своїх пристроях.",
    about: "Приватне посилання відкриває всі ваші списки та класи на будь-якому пристрої.",
    show: "Показати моє приватне посилання",
    advice:
      "Додайте його в закладки або надішліть собі, а також відскануйте телефоном. Воно відкриватиме й те, що ви створите пізніше. Кожен, хто його має, бачить імена й результати ваших учнів. Якщо ви його загубите, ніхто не зможе його відновити.",
    qrLabel: "QR-код вашого приватного посилання",
    saved: "Посилання збережено",
    behind: (problem) => `Останні зміни ще не доступні за вашим приватним посиланням. ${problem}`,
    strangers: (titles) =>
      `У цьому браузері вже є: ${titles}. Якщо це ваше, воно додасться до решти. Якщо це належить колезі, відкрийте своє посилання в приватному вікні.`,
    mine: "Це моє",
    notMine: "Це не моє",
  },
  leave: {
    title: "Вийти на цьому комп’ютері",
    about:
      "З цього браузера буде вилучено ваші ключі, незбережені слова й пароль для вчителів. Списки та класи залишаться на сервері, і приватне посилання відкриє їх знову.",
    noLink: "Ви не зберегли приватне посилання. Без нього ви не зможете до них повернутися.",
    confirm: "Вийти",
  },
  weeks: {
    low: (percent) => `Останнім часом менше ніж ${percent}%`,
    absent: "Часто не беруть участі",
    table: "Усі учні та завдання, від найновішого",
    mean: "Середнє",
    about:
      "Усі числа — відсотки, а крапки означають, що завдання не закінчено. У вправі «Вивчай» слово зараховується наполовину, коли його написано правильно, і повністю, коли його написано ще й іншого дня.",
    finishedOn: (title) => `${title}: дата виконання`,
  },
  pupilPage: {
    asOf: (title, date) => `${isolate(title)}, станом на ${dayAndMonth(date)}`,
    finished: "Виконано завдань",
    learnt: "Вивчено слів",
    testMean: "Середнє за тести",
    unlearnt: "Ще не вивчені слова",
    wrote: (spellings) => `Написано як ${spellings}`,
    weeks: "За тижнями",
  },
  register: {
    about: "Кожен учень має картку, яка діє на будь-якому пристрої, зокрема вдома.",
    printCards: "Надрукувати картки",
    label: "Вставте імена учнів, по одному в рядку",
    note: "Прізвища не обов’язкові. Після цього входити зможуть лише учні з паролем.",
    add: (count) =>
      plural(count, { one: "Додати # учня", few: "Додати # учнів", many: "Додати # учнів", other: "Додати # учня" }),
    tooLong: (name, most) => `Ім’я ${quote(name)} задовге. Найбільша кількість літер — ${most}.`,
    qrLabel: (name) => `QR-код: ${name}`,
    code: "Код",
    pass: "Пароль",
    known: (names) => `Уже в класі: ${names}. Для іншого учня з таким ім’ям додайте першу літеру прізвища.`,
  },
  reading: {
    notProjected: "На цьому екрані видно слова, тож не показуйте його на проєкторі.",
    written: (count, all) => `Написали: ${count} з ${all}.`,
    waitingFor: (names) => `Ще не написали: ${names}`,
    back: "Назад",
  },
  print: {
    sheet: "Аркуш",
    sheets: {
      study: "Аркуш для вивчення",
      test: "Тест",
      scramble: "Переплутані літери",
      wordsearch: "Пошук слів",
      crossword: "Кросворд",
    },
    about: {
      study: "Подивись, закрий, напиши, перевір.",
      test: "Пронумеровані рядки, з описами або без.",
      scramble: "Літери кожного слова треба розставити по порядку.",
      wordsearch: "Три рівні, без випадкових непристойних слів.",
      crossword: "За вашими описами або малюнками.",
    },
    tasks: {
      study: "Подивися на кожне слово. Загни аркуш, щоб закрити слово, напиши його й перевір.",
      test: "Напиши кожне слово в його рядку.",
      scramble: "Розстав літери по порядку й напиши слово.",
      wordsearch: "Знайди в таблиці кожне слово й обведи його.",
      crossword: "Впиши по одній літері в кожну клітинку.",
    },
    directions: "Напрямок слів",
    levels: {
      straight: "По горизонталі й вертикалі",
      slanted: "Також по діагоналі",
      backwards: "Також задом наперед",
    },
    copies: "Різні варіанти",
    copy: (number) => `Варіант ${number}.`,
    withClues: "Показати описи",
    another: "Інший",
    name: "Ім’я",
    answers: "Відповіді.",
    practise: "Скануй і тренуйся",
    across: "По горизонталі",
    down: "По вертикалі",
    look: "Подивись",
    write: (number) => `Напиши (${number})`,
    check: "Перевір",
    someWords: (size, all) =>
      `У списку ${words(all)}, на цьому аркуші — ${size} з них. Кнопка «Інший» вибере інші слова.`,
    noClues: (count) =>
      plural(count, {
        one: "# слово не має опису, тож замість нього подано переплутані літери. Описи можна додати до списку.",
        few: "# слова не мають описів, тож замість них подано переплутані літери. Описи можна додати до списку.",
        many: "# слів не мають описів, тож замість них подано переплутані літери. Описи можна додати до списку.",
        other: "# слова не мають описів, тож замість них подано переплутані літери. Описи можна додати до списку.",
      }),
    unplaced: (names) => `Не вмістилося: ${names}. Натисніть «Інший» або виберіть інший вид аркуша.`,
    ownerOnly:
      "Надрукувати це може лише власник, бо тут видно всі слова. Якщо список ваш, спершу відкрийте в цьому браузері своє приватне посилання.",
    withAnswers: "Надрукувати й відповіді",
  },
  cannotSave:
    "Браузер зараз не зберігає даних. Коли ви закриєте сторінку, незбережені слова та ключі до всього нового буде втрачено.",
};

export const learner: Catalogue["learner"] = {
  check: "Перевірити",
  next: "Далі",
  showMe: "Показати",
  slowly: "Повільно",
  capital: "Велика літера",
  notQuite: "Не зовсім.",
  right: "Саме так!",
  rightAtOnce: "Правильно з першої спроби!",
  newWord: "Нове слово. Придивися до кожної літери.",
  knowIt: "Я його знаю",
  thisRound: "Цей раунд",
  learnt: (count, size) => `Вивчено ${count} з ${size}`,
  marks: {
    wrong: (letter) => `літера ${letter} неправильна`,
    extra: (letter) => `літера ${letter} зайва`,
    missing: (__letter) => "бракує літери",
  },
  growths: {
    met: "Розпочато",
    spelt: "Правильно в один із двох днів",
    learnt: "Вивчено",
  },
  spell: {
    clue: "Напиши слово.",
    hear: "Послухай і напиши слово.",
    look: "Дивись уважно. Почнеш писати — слово сховається.",
    covered: "Слово сховано",
    field: "Твій варіант",
    copyField: "Перепиши слово",
    copy: "Ось як воно пишеться. Напиши його один раз.",
    copyAgain: "Подивися ще раз, літера за літерою.",
    thisIsHow: "Ось так воно пишеться.",
    cannotHear: "Мені не чути",
    also: (words) => `Теж правильно: ${isolate(words)}`,
    advice: {
      wrong: (count) => `Заміни ${count === 1 ? "підкреслену літеру" : "підкреслені літери"}.`,
      extra: (count) => `Прибери ${count === 1 ? "закреслену літеру" : "закреслені літери"}.`,
      missing: (count) =>
        plural(count, {
          one: "Бракує # літери.",
          few: "Бракує # літер.",
          many: "Бракує # літер.",
          other: "Бракує # літери.",
        }),
      several: "Подивися на позначки і спробуй ще.",
      missingSign: "Чогось бракує. Подивися на пропуски.",
    },
  },
  scramble: {
    start: "Розстав літери по порядку.",
    again: "Натисни літеру, щоб забрати її назад.",
    otherWord: (word) => `${isolate(word)} теж є у списку, але тут інше слово.`,
    tiles: (letters) => `Літери: ${letters}.`,
    takeBack: (letter) => `Забрати літеру ${letter}`,
  },
  rest: {
    more: {
      title: "Твій сад росте",
      about: "Кожне слово — рослинка. Напиши його правильно у два різні дні, і воно розквітне.",
    },
    doneToday: {
      title: "На сьогодні все!",
      about: "Повертайся завтра. Слово розквітне, якщо два дні напишеш його правильно з першої спроби.",
    },
    allLearnt: {
      title: "Усі слова вивчено!",
      about: "Тобі вдалося правильно написати кожне слово з першої спроби у два різні дні.",
    },
    nextRound: "Наступний раунд",
    tally: (buds, flowers, size) => `Пуп’янків: ${number(buds)}. Квітів: ${number(flowers)} з ${number(size)}.`,
  },
  who: {
    title: "Хто вчиться?",
    first: "Ще без імені",
    someoneElse: "Хтось інший?",
    notYou: (name) => `Ти не ${isolate(name)}?`,
    name: "Твоє ім’я",
    add: "Я тут уперше",
    nameFirst: "«Ще без імені» — це я",
  },
  title: "Вивчай слова",
};
