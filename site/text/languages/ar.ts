import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "bc04d846d620";

export const locale = "ar-u-nu-latn";

const { plural, number, clock, date: formatDate } = grammarOf<"zero" | "one" | "two" | "few" | "many">(locale);

const dayAndMonth = (date: string): string => formatDate(date, { day: "numeric", month: "long" });

// These three are genitive: they follow a preposition or a noun.
const missCount = (count: number): string =>
  plural(count, { zero: "# خطأ", one: "خطأ واحد", two: "خطأين", few: "# أخطاء", many: "# خطأً", other: "# خطأ" });
const games = (count: number): string =>
  plural(count, { zero: "# لعبة", one: "لعبة واحدة", two: "لعبتين", few: "# ألعاب", many: "# لعبة", other: "# لعبة" });
const letterCount = (count: number): string =>
  plural(count, { zero: "# حرف", one: "حرف واحد", two: "حرفين", few: "# أحرف", many: "# حرفًا", other: "# حرف" });

const quote = (words: string): string => `«${isolate(words)}»`;

const words = (count: number): string =>
  plural(count, { zero: "# كلمة", one: "كلمة واحدة", two: "كلمتان", few: "# كلمات", many: "# كلمة", other: "# كلمة" });
// Only the dual changes after a preposition or as an object.
const wordsOblique = (count: number): string => (count === 2 ? "كلمتين" : words(count));

const faults: Record<EntryFault, string> = {
  no_word: "لا توجد كلمة",
  no_letters: "لا توجد حروف",
  damaged: "في الكلمة رمز تالف",
  word_too_long: "الكلمة طويلة جدًا",
  clue_too_long: "الوصف طويل جدًا",
  heading: "هذا عنوان أو رأس عمود",
  comment: "النص يبدأ بالرمز # مثل التعليقات",
  outside_table: "النص خارج الجدول",
  unwanted: "اخترت استبعاد هذا النص",
  not_text: "هذه ليست كلمة",
};

const unreadableFiles: Record<UnreadableKind, string> = {
  pdf: "يبدو أن هذا ملف PDF. انسخ كلماته والصقها هنا.",
  word: "لا يمكن قراءة مستند Word هذا. انسخ كلماته والصقها هنا.",
  excel: "لا يمكن قراءة هذا المصنّف. احفظه بصيغة CSV.",
  open_document: "يبدو أن هذا ملف OpenDocument. احفظه نصًا عاديًا أو بصيغة CSV.",
  zip: "يبدو أن هذا أرشيف zip، مثل مجموعة بطاقات Anki. احفظ الكلمات نصًا عاديًا أو بصيغة CSV.",
  old_office: "يبدو أن هذا ملف Word أو Excel قديم أو محمي بكلمة مرور. احفظه نصًا عاديًا أو بصيغة CSV.",
  damaged_zip: "هذا المصنّف أو المستند أو ملف zip تالف. احفظه من جديد، أو احفظه بصيغة CSV.",
  picture: "يبدو أن هذه صورة. اكتب كلماتها أو الصقها.",
  gzip: "يبدو أن هذا ملف مضغوط. فكّ ضغطه واستخدم النص الذي بداخله.",
  utf32: "يبدو أن هذا نص بترميز UTF-32. احفظه بترميز UTF-8.",
  code: "يبدو أن هذه شيفرة برمجية. احفظ الكلمات نصًا عاديًا أو بصيغة CSV.",
  rtf: "يبدو أن هذا مستند نص منسّق (RTF). احفظه نصًا عاديًا.",
  html: "يبدو أن هذه صفحة ويب. انسخ كلماتها والصقها هنا.",
  xml: "يبدو أن هذا ملف XML. احفظ الكلمات نصًا عاديًا أو بصيغة CSV.",
  broken_json: "يبدو أن هذا نص JSON غير سليم. ابحث عن قوس أو علامة اقتباس أو فاصلة ناقصة.",
  broken_kvtml: "ملف KVTML هذا تالف. افتحه في Parley واحفظه من جديد.",
  binary: "لا يحتوي هذا الملف على نص. احفظ الكلمات نصًا عاديًا أو بصيغة CSV.",
};

const layouts: Record<LayoutName, string> = {
  lines: "كل سطر كامل عنصر واحد",
  spaces: "كل كلمة وحدها عنصر",
  cells: "كل خلية كلمة",
  categories: "كل عمود مجموعة كلمات",
  labelled: "كل سطر تسمية تليها كلماتها",
  columns: "كل صف كلمة ووصفها",
  pairs: "الكلمات وأوصافها جنبًا إلى جنب",
  cards: "الوصف تحت كلمته",
};

const doubts: Doubts = {
  encoding: ({ example, other }) => ({ question: "أيهما مكتوب بشكل صحيح؟", keep: example, change: other }),
  separator: ({ example, other }) => ({ question: "أيهما الكلمة؟", keep: example, change: other }),
  layout: ({ example, taken, other }) => ({
    question: `كيف يُقرأ النص ${quote(example)}؟`,
    keep: layouts[taken],
    change: layouts[other],
  }),
  title: ({ example, isLeftOut }) => {
    const [title, word] = ["العنوان", "كلمة للعب"];
    return {
      question: `ماذا يمثّل النص ${quote(example)}؟`,
      keep: isLeftOut ? title : word,
      change: isLeftOut ? word : title,
    };
  },
  header: ({ example, isLeftOut }) => {
    const [heading, word] = ["رأس عمود", "جزء من القائمة"];
    return {
      question: `ماذا يمثّل النص ${quote(example)}؟`,
      keep: isLeftOut ? heading : word,
      change: isLeftOut ? word : heading,
    };
  },
  word_column: ({ example, other }) => ({ question: "أيهما المطلوب تخمينه؟", keep: example, change: other }),
  clue_column: ({ example, other }) => ({ question: "أيهما الوصف؟", keep: example, change: other }),
  other_parts: ({ example }) => ({
    question: `يوجد هنا محتوى آخر، مثل ${quote(example)}. هل تريد استبعاده؟`,
    keep: "نعم، استبعاده",
    change: "لا، قراءة كل المحتوى",
  }),
  odd_entries: ({ examples, count }) => {
    const some = examples.map(quote).join(" و");
    const more = count - examples.length;
    const them = count === 2 ? "هما" : "ها";
    return {
      question:
        more > 0 ? `هل تريد اللعب بما يلي: ${some} و${number(more)} من النوع نفسه؟` : `هل تريد اللعب بما يلي: ${some}؟`,
      keep: `نعم، إبقاؤ${them}`,
      change: `لا، استبعاد${them}`,
    };
  },
};

// Every animal is masculine, so that every trait agrees with it.
const traits =
  "الشجاع الذكي السعيد المرح اللطيف المحظوظ القوي السريع النشيط المبدع الماهر الذهبي الفضي المغامر الخارق الرائع";
const animals =
  "الأسد النمر الفهد الصقر النسر الغزال الدلفين الحصان السنجاب الهدهد الكناري الشبل التنين النورس البطريق الكنغر الكروان";

// Genitive.

function missesAndHints(misses: number, hints: number): string {
  return `الأخطاء: ${misses}، التلميحات: ${hints}`;
}

export const notLoaded = "تعذّر التحميل. سيُفتح عند عودة الاتصال.";

export const player: Catalogue["player"] = {
  dailyWord: "كلمة اليوم",
  language: "اللغة",
  close: "إغلاق",
  cannotSave: "لا يستطيع المتصفح الحفظ الآن. سيضيع ما تلعبه أو تكتبه عند إغلاق الصفحة.",
  loading: "جارٍ التحميل…",
  needsReload: "That did not load. Reload the page to try again.",
  reload: "إعادة التحميل",

  modes: {
    hangman: "الرجل المشنوق",
    "guess-the-word": "خمّن الكلمة",
    evil: "المخادع",
    spell: "Spell it",
    scramble: "Unscramble",
    learn: "Learn",
  },
  modeAtDifficulty: {
    easy: (mode) => `${mode}، سهل`,
    medium: (mode) => `${mode}، متوسط`,
    hard: (mode) => `${mode}، صعب`,
  },
  challenge: "تحدٍّ",
  dayAndMonth,
  progress: (position, size) => `الكلمة ${position} من ${size}`,

  hint: "تلميح",
  letters: "الحروف",
  keyHit: (key) => `${isolate(key)}، صحيح`,
  keyMissed: (key) => `${isolate(key)}، خطأ`,
  letterField: "خمّن حرفًا",
  letterPlaceholder: "حرف",
  wordField: "خمّن الكلمة",
  wordPlaceholder: "الكلمة",
  erase: "مسح",
  guess: "تخمين",
  pass: "تجاوز",
  wholeWord: "الكلمة كاملة",
  cancel: "إلغاء",
  misses: (misses, most) => `الأخطاء: ${misses} من ${most}`,
  guesses: (count) => `التخمينات: ${count}`,
  wrongGuesses: "التخمينات الخاطئة:",
  previousGuesses: "التخمينات السابقة:",
  waitingGuesses: "في الانتظار:",

  board: (word) => `الكلمة: ${isolate(word)}`,
  blank: "فراغ",
  space: "مسافة",
  missesLeft: (count) => `الأخطاء المتبقية: ${count}.`,
  clue: (clue) => `الوصف: ${isolate(clue)}`,
  picture: "صورة",

  pickLetter: "اختر حرفًا.",
  won: (word) => `فزت! الكلمة هي ${isolate(word)}.`,
  lost: (word) => `خسرت. الكلمة هي ${isolate(word)}.`,
  gaveUp: (word) => `الكلمة هي ${isolate(word)}.`,
  hit: (key, count) =>
    `نعم، الحرف ${isolate(key)} موجود ${plural(count, { zero: "# مرة", one: "مرة واحدة", two: "مرتين", few: "# مرات", many: "# مرة", other: "# مرة" })}.`,
  miss: (key) => `الحرف ${isolate(key)} غير موجود.`,
  wrongWord: (word) => `الكلمة ليست ${isolate(word)}.`,
  repeat: (guess) => `جرّبت ${isolate(guess)} من قبل.`,
  retrying: (problem) => `${problem} نحاول مجددًا…`,

  whatNext: "ماذا بعد؟",
  playAgain: "اللعب مجددًا",
  nextWord: "الكلمة التالية",
  seeSummary: "عرض الملخص",
  seeStandings: "عرض الترتيب",
  startAgain: "البدء من جديد",

  tryAgain: "إعادة المحاولة",
  chooseGame: "اختيار لعبة",

  remarks: {
    letterHint: (key) => `إليك الحرف ${isolate(key)} مقابل خطأ واحد.`,
    replaced: "لم يعد فتح تلك اللعبة ممكنًا، فإليك لعبة جديدة.",
    listChanged: "غيّر معلمك الكلمات. إليك كلمة جديدة.",
    movedOn: "تابعت اللعب في مكان آخر، لذلك لم تُحتسب التخمينات التي كانت تنتظر هنا.",
    skipped: (move) => `“${move}” did not go through. Try it again later.`,
    refused: (move, why) => `لم تُحتسب الخطوة «${move}». ${why}`,
    evilWarning: "انتبه: هذه الكلمة تتغيّر لتهرب منك.",
    wordsFit: (count) => (count === 1 ? "توقفت الكلمة عن التغيّر" : `الكلمات الممكنة: ${number(count)}`),
  },

  rounds: {
    round: (round) => `الجولة ${round}`,
    letterStep: "اختر حرفًا",
    wordStep: "خمّن أو تجاوز",
    nameWord: "خمّن الكلمة أو تجاوز.",
    letter: (key, count) =>
      plural(count, {
        zero: `الحرف ${isolate(key)} لا يظهر في أي مكان.`,
        one: `الحرف ${isolate(key)} يظهر في مكان واحد.`,
        two: `الحرف ${isolate(key)} يظهر في مكانين.`,
        few: `الحرف ${isolate(key)} يظهر في # أماكن.`,
        many: `الحرف ${isolate(key)} يظهر في # مكانًا.`,
        other: `الحرف ${isolate(key)} يظهر في # مكان.`,
      }),
    repeat: (key) => `خمّنت الحرف ${isolate(key)} من قبل. جرّب حرفًا آخر.`,
    pass: "اخترت التجاوز.",
    wrongWord: "هذه ليست الكلمة الصحيحة.",
    carryOn: "خمّن حرفًا آخر وحاول من جديد.",
    rightWord: (word) => `أحسنت! ${isolate(word)} هي الكلمة الصحيحة.`,
    score: (count) =>
      plural(count, {
        zero: "عرفت الإجابة الصحيحة دون أي تخمين!",
        one: "عرفت الإجابة الصحيحة بتخمين واحد!",
        two: "عرفت الإجابة الصحيحة بتخمينين!",
        few: "عرفت الإجابة الصحيحة بعد # تخمينات!",
        many: "عرفت الإجابة الصحيحة بعد # تخمينًا!",
        other: "عرفت الإجابة الصحيحة بعد # تخمين!",
      }),
  },

  noGame: {
    alreadyPlayed: "لعبت هذه الكلمة من قبل.",
    earlierWin: "لقد عرفتها.",
    earlierLoss: "أفلتت منك تلك المرة.",
    noDictionary: "خطأ: لا يوجد قاموس.",
    noWordToGuess: "لا توجد كلمة للتخمين",
    notSetUp: "لم يتم إعداد هذا الخادم بعد.",
    wrongDate: "يبدو أن تاريخ هذا الجهاز غير صحيح.",
    lessonDone: "لقد أنهيت هذا الدرس.",
    badLink: "هذا الرابط لا يفتح لعبة.",
    noWords: "These words can’t be opened.",
  },

  unknownProblem: "That did not work.",
  problems: {
    offline: "لا يوجد اتصال.",
    bad_answer: "The site is not answering properly.",
    quota_spent: () => `يبدو أن الموقع بلغ حدّه اليومي. يُتوقع أن يعود للعمل عند الساعة ${clock()}.`,
    internal_error: "حدثت مشكلة في الخادم.",
    game_over: "انتهت هذه اللعبة.",
    letter_due: "اختر حرفًا أولًا.",
    word_due: "خمّن الكلمة أو تجاوز.",
    empty_letter: "اكتب حرفًا للتخمين.",
    empty_word: "اكتب الكلمة للتخمين.",
    several_letters: "خمّن حرفًا واحدًا في كل مرة.",
    word_too_long: ({ most }) => `لا توجد كلمة أطول من ${letterCount(most)}.`,
    not_a_letter: ({ guess }) => `${quote(guess)} ليس حرفًا.`,
    not_in_alphabet: ({ guess }) => `${quote(guess)} ليس من حروف هذه اللعبة.`,
    no_clue: "لا وصف لهذه الكلمة.",
    no_letter_hints: "This game has no letter hints.",
    last_letter: "عليك إيجاد الحرف الأخير بنفسك.",
    last_miss: "إظهار حرف سيكلّفك آخر خطأ مسموح به.",
    no_secret: "ليس للخادم مفتاح سري بعد. يمكن للمسؤول عنه تعيين مفتاح بهذا الأمر:",
    short_secret: "المفتاح السري للخادم قصير جدًا. يمكن للمسؤول عنه تعيين مفتاح أطول بهذا الأمر:",
    invalid_field: ({ field }) => `Its “${field === "maxMisses" ? "misses" : field}” option is not valid.`,
    conflicting_fields: "إعدادات الرابط متعارضة.",
    invalid_token: "الرابط تالف أو ناقص، أو أنه من خادم آخر.",
    expired_token: "مضى على الرابط أكثر من سنة.",
    future_date: ({ date }) => `لم يبدأ يوم ${dayAndMonth(date)} في أي مكان بعد.`,
    no_entries: "ليس في هذا المتصفح كلمات خاصة بك لتلعبها.",
    all_finished: "لم تبقَ كلمات في القائمة.",
    list_not_found: "هذه القائمة غير موجودة. ربما حُذفت، أو ربما كان الرابط ناقصًا.",
    list_damaged: "هذه القائمة تالفة.",
    list_too_new: "تحتاج هذه القائمة إلى إصدار أحدث من Hangword.",
    plain_list_too_large: "هذه القائمة أكبر مما تسمح به طريقة تخزينها.",
    plain_list_unreadable: "لا يمكن قراءة هذه القائمة.",
    read_failed: "لا يستطيع الخادم جلب القائمة الآن.",
    nothing_to_reverse: "This list has no clues to ask for.",
  },
  giveUp: "استسلام",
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
  playWithClass: "اللعب مع الصف",

  languages: {
    note: "هذا يغيّر لغة الأزرار والرسائل. أما الكلمات التي تخمّنها فتبقى بلغتها.",
    credit: "الترجمات أعدّها وراجعها نموذج ذكاء اصطناعي.",
  },

  keyboard: {
    letters: "الحروف",
    letterForms: { capital: "حروف كبيرة", small: "حروف صغيرة" },
    keys: "ترتيب المفاتيح",
    keyOrders: { usual: "لوحة المفاتيح", alphabetical: "أبجدي" },
  },

  chooser: {
    play: "بدء اللعب",
    game: "اللعبة",
    about: {
      hangman: "اكتشف الكلمة قبل أن تنفد الأخطاء المسموح بها.",
      "guess-the-word": "اختر حرفًا، ثم خمّن الكلمة أو تجاوز.",
      evil: "إنه يغشّ: تتغيّر الكلمة لتهرب منك، لكنها تطابق اللوحة دائمًا.",
      spell: "Write the whole word from its clue or its sound.",
      scramble: "Put the word’s letters in order.",
    },
    lessonNote: "Your place is kept separately for each game.",
    difficulty: "الصعوبة",
    difficulties: { any: "الكل", easy: "سهل", medium: "متوسط", hard: "صعب" },
    words: "الكلمات",
    picture: "الصورة",
    pictures: { gallows: "المشنقة", balloons: "البالونات" },
    learn: "Learn these words, step by step",
  },

  help: {
    hangman:
      "اضغط على حرف أو اكتبه. يظهر الحرف الصحيح في كل أماكنه. كل حرف خاطئ أو كلمة خاطئة يُحسب خطأً، وتخسر عند سبعة أخطاء. التكرار لا يُحسب عليك، ولا إظهار الوصف.",
    "guess-the-word": "اختر حرفًا، ثم خمّن الكلمة أو تجاوز. لا خسارة هنا: اكتشف الكلمة بأقل عدد من التخمينات.",
    evil: "لعبة «الرجل المشنوق» ضد خصم يغشّ. يبدّل الكلمة ليهرب من تخميناتك، لكنه لا يتراجع أبدًا عمّا أظهره.",
    daily:
      "كلمة إنجليزية واحدة للجميع، تتجدد عند منتصف الليل بتوقيتك. يُتاح وصفها بعد أربعة أخطاء. اكتشفها كل يوم لتطول سلسلتك.",
    reviewTitle: "الهدف والمهارة",
    review:
      "بعد لعبة «الرجل المشنوق»، يقارن التحليل كل حرف اخترته بأضمن حرف. الهدف هو عدد الأخطاء لو اخترت أضمن الحروف.",
    chooserNote: "Tap the list’s name above the picture to change the words, the difficulty or the picture.",
    spell: "Write the whole word. After a wrong try, your letters are marked and you try again. Accents count.",
    scramble: "Tap, type or drag the tiles into the right order. You have two tries.",
  },

  result: {
    share: "مشاركة النتيجة",
    send: "إرسال نتيجتك",
    challengeTitle: "تحدي Hangword",
    inGuesses: (isWon, count) => `${isWon ? "حُلّت" : "لم تُحلّ"}، التخمينات: ${count}`,
    streak: (count) => `${number(count)} days in a row`,
  },

  notFound: { title: "هذه الصفحة غير موجودة", about: "قد يكون الرابط ناقصًا.", play: "هيا نلعب Hangword" },

  lesson: {
    score: (solved, played) => `تم حل ${solved} من ${played}`,
    titledScore: (title, score) => `${isolate(title)}: ${score}`,
    solved: "حُلّت",
    missed: "لم تُحلّ",
    practise: "التدرّب على الكلمات التي لم تُحلّ",
    practice: "تدريب",
    startAgainTitle: "هل تريد البدء من جديد؟",
    startAgainWarning: "يعود الدرس إلى كلمته الأولى للاعب التالي، وتُمسح النتائج الحالية.",
    keepGoing: "متابعة",
  },

  daily: {
    done: "انتهيت! تأتي كلمة جديدة عند منتصف الليل.",
    playTodays: "تخمين كلمة اليوم",
    finishYesterdays: "إكمال كلمة الأمس",
    clueIsOpen: "الوصف متاح: أظهِره",
    late: (date, isOtherYear) =>
      `يوم سابق${isOtherYear ? ` من عام ${formatDate(date, { year: "numeric" })}` : ""}: لا يُحسب في سلسلتك.`,
    notYet: (date) => `لم تظهر كلمة يوم ${dayAndMonth(date)} بعد.`,
    notADate: "هذا ليس تاريخًا.",
  },

  calendar: {
    title: "التقويم",
    earlier: "الشهر السابق",
    later: "الشهر التالي",
    month: (date) => formatDate(date, { month: "long", year: "numeric" }),
    // Arabic's "short" weekdays are the full names, too wide for seven columns.
    weekday: (date) => formatDate(date, { weekday: "narrow" }),
    day: (date) => formatDate(date, { day: "numeric" }),
    results: {
      won: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "فوز في يوم لاحق" : "فوز"}`,
      lost: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "خسارة في يوم لاحق" : "خسارة"}`,
      unplayed: (date) => `${dayAndMonth(date)}: لم يُلعب`,
    },
    note: "Tap a day to play its word. A day played late is shown in outline, and does not count for your streak.",
  },

  statistics: {
    allGames: "كل الألعاب",
    allGamesCount: "Every game that you finished, except in a class or in teams.",
    run: "سلسلة الفوز",
    bestRun: "أطول سلسلة فوز",
    dailyCounts: "الأيام المتتالية التي عرفت كلمتها. لا يُحسب اليوم الذي تلعبه بعد موعده.",
    chartCounts: "Hangman and Evil only.",
    skill: {
      title: "المهارة",
      none: "أكمل لعبة «الرجل المشنوق»، وسيضع تحليلها درجة مهارتك هنا.",
      recent: (skill, count) => (count === 1 ? `${skill} في آخر لعبة.` : `المتوسط ${skill} في آخر ${games(count)}.`),
      before: (skill, count) => `وكان ${skill} في ${games(count)} قبل ذلك.`,
      chart: (skills) => `المهارة في كل لعبة، من الأقدم إلى الأحدث: ${skills.join("، ")}`,
      day: (time) => formatDate(time, { day: "numeric", month: "short", timeZone: undefined }),
      counts: (count) =>
        `ألعاب «الرجل المشنوق» التي لها تحليل ولم تستسلم فيها: ${number(count)} حتى الآن. كل نقطة لعبة، والخط متوسطك في عشر ألعاب.`,
    },
    played: "مرات اللعب",
    won: "نسبة الفوز",
    percent: (hundredths) => number(hundredths / 100, { style: "percent" }),
    streak: "السلسلة اليومية",
    bestStreak: "أطول سلسلة يومية",
    chart: "مرات الفوز حسب عدد الأخطاء",
    missesOrMore: (count) => `${count}+`,
    bar: (misses, wins) => `الأخطاء: ${misses}. مرات الفوز: ${wins}.`,
    kept: "إحصاءاتك محفوظة في هذا المتصفح. لنقلها إلى هاتف جديد، صدّرها ثم استوردها.",
    notKept: "لا يستطيع المتصفح حفظها الآن. صدّرها قبل إغلاق الصفحة.",
    export: "تصدير",
    import: "استيراد",
    imported: (count) => `تم الاستيراد. الألعاب المضافة: ${number(count)}.`,
    importNotKept: "لا يستطيع المتصفح الحفظ الآن، لذا ستضيع هذه الألعاب عند إغلاق الصفحة. احتفظ بالملف.",
    faulty: (count) => `${number(count)} games could not be read, and were left out.`,
    not_statistics: "هذا ليس ملف إحصاءات Hangword. لم يتغيّر شيء.",
    too_new: "هذا الملف من إصدار أحدث من Hangword. لم يتغيّر شيء.",
  },

  review: {
    howYouDid: "كيف لعبت",
    run: "سلسلة الفوز",
    runEnded: "Last win streak",
    played: "مرات اللعب",
    dailyStreak: "السلسلة اليومية",
    parMisses: "Par (misses)",
    skill: "المهارة",
    open: "عرض التحليل",
    challengeBack: "ردّ التحدي",
    notLoaded: "تعذّر تحميل قاموس التحليل.",
    none: {
      mode: "التحليل متاح في «الرجل المشنوق» فقط.",
      language: "لا يوجد تحليل بهذه اللغة.",
      phrase: "يحتاج التحليل إلى كلمة واحدة ليس فيها إلا حروف.",
      length: "هذه الكلمة أطول أو أقصر من أن تُحلَّل.",
      word: "هذه الكلمة ليست في قاموس التحليل، لذلك لا يوجد تحليل.",
    },
    verdicts: {
      under: (count) => `تفوّقت على الهدف بفارق ${missCount(count)}!`,
      level: "حققت الهدف تمامًا!",
      over: (count) => `فاتك الهدف بفارق ${missCount(count)}.`,
      lost: (par) => `لو اخترت أضمن الحروف لفزت ${par === 0 ? "بلا أخطاء" : `مع ${missCount(par)}`}.`,
      lostToo: "A hard word: even the best guesses would have missed it.",
    },
    betterBet: (safest, played) => `كان الحرف ${isolate(safest)} اختيارًا أفضل من ${isolate(played)}.`,
    clueUsed: (count) => (count === 0 ? "ظهر الوصف قبل أي خطأ." : `ظهر الوصف بعد ${missCount(count)}.`),
    evil: {
      dodged: "هرب منك المخادع بالتخلي عن هذه الكلمات:",
      neverDodged: "It never needed to change its word.",
      slip: (word, guess) => `${isolate(word)}، ولو بقيت لكان تخمينك ${isolate(guess)} صحيحًا`,
    },

    title: (word) => `التحليل: ${isolate(word)}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Par up to where you stopped",
      risk: "حروف فيها مخاطرة",
      goodLuck: "حظ جيد",
      badLuck: "حظ سيئ",
      wordsAndHints: "الكلمات الخاطئة والتلميحات",
      total: "أخطاؤك",
    },
    hadClue: "لقد رأيت الوصف، فقد يكون بعض هذا الحظ مهارة.",
    meanings: {
      title: "ما المهارة والحظ والهدف؟",
      safest: "أضمن حرف هو الحرف الموجود في أكبر عدد من الكلمات التي ما زالت تطابق اللوحة.",
      skill: "المهارة تبيّن مدى قرب حروفك من أضمن الحروف. إذا اخترت الأضمن في كل مرة فدرجتك 100.",
      luck: "الحظ هو ما تبقّى من الفرق بين أخطائك والهدف.",
      par: "الهدف هو عدد الأخطاء في هذه الكلمة لو اخترت أضمن الحروف.",
    },
    turningPoint: "نقطة التحوّل",
    story: "تخمينًا بعد تخمين",
    letter: (key, isHit) => `${isolate(key)}، ${isHit ? "صحيح" : "خطأ"}.`,
    boardBefore: (board) => `اللوحة قبله: ${isolate(board)}`,
    moves: {
      "right-word": (word) => `عرفت الكلمة: ${isolate(word)}.`,
      "wrong-word": (word) => `جرّبت ${isolate(word)}.`,
      "letter-hint": (key) => `أعطاك التلميح الحرف ${isolate(key)}.`,
      clue: () => "رأيت الوصف.",
    },
    grades: { tossUp: "فرص متساوية", safest: "الأضمن", good: "جيد", risky: "مخاطرة", wild: "فرصة ضعيفة" },
    surprises: { lucky: "ضربة حظ!", unlucky: "حظ سيئ" },
    fitted: (count, examples) =>
      `الكلمات الممكنة: ${number(count)}${examples.length > 0 ? `، مثل ${examples.map(isolate).join(" و")}` : ""}.`,
    inNone: (key) => `الحرف ${isolate(key)} لم يكن في أي منها.`,
    inSome: (key, count, isAll) => `الحرف ${isolate(key)} كان ${isAll ? "فيها كلها" : `في ${number(count)} منها`}.`,
    safestWas: (key, count, isAll) =>
      `الحرف ${isolate(key)} أضمن: كان ${isAll ? "فيها كلها" : `في ${number(count)} منها`}.`,
    oneWordLeft: "ثم بقيت كلمة واحدة فقط.",
    missesAfter: (count) => `ومع ذلك وقعت بعدها في ${missCount(count)}.`,
    safestWay: "أضمن الحروف لتحقيق الهدف",
    aboutDictionary: "أعداد الكلمات مأخوذة من قاموس للكلمات الشائعة، لا من قائمة هذه اللعبة.",
    credits: "المصادر",
  },
  hints: {
    evilNote: "بعد التلميح تتوقف الكلمة عن التغيّر.",
    showClue: "إظهار الوصف",
    clueIsFree: "بلا مقابل",
    clueOpensAt: (count) => `يُتاح بعد ${missCount(count)}`,
    clueIsShown: "ظاهر على اللوحة",
    noClue: "لا وصف لهذه الكلمة",
    showLetter: "إظهار حرف",
    letterCost: "مقابل خطأ واحد",
    lastMiss: "سيكلّفك آخر خطأ مسموح به",
    lastLetter: "عليك إيجاد الحرف الأخير بنفسك",
    onItsWay: "في الطريق إليك",
  },
  giveUp: {
    title: "هل تريد الاستسلام؟",
    warning: "ستظهر الكلمة، وتُحسب اللعبة خسارة.",
    dailyWarning: "هذا يُنهي سلسلتك اليومية.",
    keepPlaying: "متابعة اللعب",
    confirm: "إظهار الكلمة",
  },
  voice: { hearClue: "سماع الوصف", hearWord: "سماع الكلمة", failed: "تعذّر النطق على هذا الجهاز." },
  copy: "نسخ",
  copied: "تم النسخ",
  copyThis: "انسخ هذا النص",
  textToCopy: "النص المراد نسخه",
  menu: {
    statistics: "الإحصاءات",
    howToPlay: "طريقة اللعب",
  },
};

export const pupil: Catalogue["pupil"] = {
  codeLabel: "اكتب الرمز الذي أعطاك إياه معلمك",
  join: "انضمام",
  notACode: "هذا ليس الرمز الصحيح. تأكد من كل حرف، ثم حاول من جديد.",
  goBackTo: "العودة إلى",
  otherCode: "كتابة رمز آخر",
  forTeachers: "Are you the teacher?",

  whoIsPlaying: "من يلعب؟",
  nameLabel: "اسمك",
  newNameLabel: "أول مرة هنا؟ اكتب اسمك",
  play: "بدء اللعب",
  or: "أو",
  suggestedName: (pick) => `${pick(animals.split(" "))} ${pick(traits.split(" "))}`,
  playAs: (name) => `اللعب باسم ${isolate(name)}`,
  otherName: "اسم آخر",
  changePupil: "Not you?",
  you: (name) => `أنت ${isolate(name)}.`,
  notSent: (count) =>
    plural(count, {
      zero: "وصلت كل تخميناتك إلى معلمك.",
      one: "لم يصل آخر تخمين لك إلى معلمك. إنه محفوظ هنا، فقد تتمكن من المتابعة.",
      two: "لم يصل آخر تخمينين لك إلى معلمك. إنهما محفوظان هنا، فقد تتمكن من المتابعة.",
      few: "لم تصل آخر # تخمينات لك إلى معلمك. إنها محفوظة هنا، فقد تتمكن من المتابعة.",
      many: "لم يصل آخر # تخمينًا لك إلى معلمك. إنها محفوظة هنا، فقد تتمكن من المتابعة.",
      other: "لم يصل آخر # تخمين لك إلى معلمك. إنها محفوظة هنا، فقد تتمكن من المتابعة.",
    }),
  cannotSave: "لا يستطيع المتصفح الحفظ. اترك هذه الصفحة مفتوحة، وإلا فستحتاج إلى معلمك ليُدخلك من جديد.",
  damagedLink: "لم يعد هذا الرابط يعمل. اطلب من معلمك رابطًا جديدًا.",

  privacy: {
    title: "ما الذي يُخزَّن",
    what: "A class stores each pupil’s name and pass, how each word went, the latest wrong spellings, a test’s answers, and the days on which work was done. A made-up name works just as well.",
    whatNot: "لا يوجد حساب ولا بريد إلكتروني ولا ملفات تعريف ارتباط ولا تتبّع، ولا يُخزَّن أي عنوان شبكة.",
    who: "يرى المعلم الأسماء والنتائج. ويرى الصف الأسماء والتقدّم على شاشة العرض. ولا يصل شيء من ذلك إلى أجهزة التلاميذ الآخرين.",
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
    empty_name: "اكتب اسمًا أولًا.",
    name_too_long: ({ most }) => `يجب ألا يزيد الاسم على ${letterCount(most)}.`,
    no_player_key: "هذا الرابط ناقص. اطلب من معلمك رابطًا جديدًا.",
    unfit_player_key: "هذا الرابط ناقص. اطلب من معلمك رابطًا جديدًا.",
    wrong_player_key: "This device does not know you any more. Use your pass, or ask your teacher.",
    player_removed: "Your teacher has taken you out of this class. If that was a mistake, ask to be put back.",
    word_in_play: "أكمل هذه الكلمة أولًا.",
    no_next_word: "كانت تلك آخر كلمة.",
    no_rooms: "This site has no classes.",
    room_too_new: "This needs a newer Hangword.",
    rooms_unavailable: "The class is not answering just now. What was played is saved.",
    task_closed: "Your teacher has closed this.",
    task_not_found: "This task has been deleted.",
    wrong_pass: "That is not a pass for this class. Check each letter.",
    too_many_passes: "Many wrong passes were just tried, so this takes a moment.",
  },

  teams: {
    fullScreen: "ملء الشاشة",
    leaveFullScreen: "إنهاء ملء الشاشة",
    usualNames: ["الثعالب", "الحيتان", "الضفادع", "النحل"],
    wrongCount: "تُلعب اللعبة بفريقين أو ثلاثة أو أربعة.",
    count: (count) =>
      plural(count, {
        zero: "# فريق",
        one: "فريق واحد",
        two: "فريقان",
        few: "# فرق",
        many: "# فريقًا",
        other: "# فريق",
      }),
    scores: "النقاط",
    points: (count) =>
      plural(count, {
        zero: "# نقطة",
        one: "نقطة واحدة",
        two: "نقطتان",
        few: "# نقاط",
        many: "# نقطة",
        other: "# نقطة",
      }),
    // `number` adds the mark that keeps the sign to the left of the digits.
    gain: (points) => number(points, { signDisplay: "always" }),
    yourTurn: "دوركم",
    gotIt: "أحسنتم!",
    unfinished: "هناك لعبة بهذه الكلمات لم تكتمل.",
    turnOf: (team) => `الدور الآن: ${isolate(team)}.`,
    scored: (team, points) => `${isolate(team)}: ${points}.`,
    undo: "تراجع",
    rename: "تغيير أسماء الفرق",
    teamName: (number) => `الفريق ${number}`,
    done: "تم",
    end: "إنهاء اللعبة",
    winner: (team) => `الفريق الفائز: ${isolate(team)}!`,
    tie: "تعادل!",
    goOn: "العودة إلى اللعبة",
    newGame: "لعبة جديدة",
    leave: "خروج",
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
  joinClass: "الانضمام إلى صف",
};

export const teacher: Catalogue["teacher"] = {
  heading: "كلماتك الخاصة",
  listTab: "قائمة",
  challengeTab: "تحدٍّ بكلمة واحدة",
  words,
  play: "بدء اللعب",
  edit: "تعديل",
  myLists: "قوائمي",
  browserTooOld:
    "This browser is too old to make or edit a list. Use Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 or newer. You can still play here, send a challenge, and set a list that is already made.",

  staff: {
    title: "كلمة مرور المعلمين",
    about:
      "On this site, only staff can make lists and classes. Ask the person who runs it for the passphrase. This browser will remember it.",
    label: "كلمة المرور",
    show: "إظهار كلمة المرور",
    tooManyTries: "جرت محاولات كثيرة جدًا من شبكتك. أعد المحاولة بعد دقيقة.",
    goOn: "متابعة",
  },

  challenge: {
    about: "The word is hidden inside the link, which works for a year. Nothing is stored.",
    word: "كلمة أو عبارة",
    clue: "الوصف (اختياري)",
    showClue: "إظهار الوصف من البداية",
    make: "إنشاء الرابط",
    link: "رابط للإرسال",
  },

  language: {
    label: "اللغة",
    choose: "اختر…",
    detected: (name) => `${isolate(name)} (اكتُشفت تلقائيًا)`,
    other: "لغة أخرى",
    questions: { language: "بأي لغة كُتبت الكلمات؟", clueLanguage: "بأي لغة كُتبت التلميحات؟" },
    another: "لغة أخرى",
    ofClues: "لغة التلميحات",
  },

  input: {
    label: "اكتب كلماتك أو الصقها، مع أوصافها إن شئت",
    example: "زرافة: حيوان طويل العنق\nنحلة: حشرة تصنع العسل\nفرس النهر",
    moreLabel: "إضافة كلمات أخرى",
    moreExample: "نحلة: حشرة تصنع العسل",
    chooseFile: "اختيار ملف",
    dropFile: "or drop one here: Word, Excel, LibreOffice, CSV, text and more",
    fileTooLarge: (name) => `الملف ${isolate(name)} أكبر من أن يكون قائمة كلمات.`,
    fileNotOpened: (name) => `لا يمكن فتح الملف ${isolate(name)}.`,
    fileMissing: (name: string) => `لم يعد ${name} في هذا المتصفح. اختره من جديد.`,
    pastedText: "النص الملصق",
    typedText: "نصّك",
  },

  doubts,

  options: {
    summary: "هل القراءة غير صحيحة؟",
    automatic: "تلقائي",
    reset: "Undo my choices",
    split: "التخطيط",
    layouts,
    separator: "بين الكلمة والوصف",
    separators: {
      tab: "علامة جدولة (Tab)",
      comma: "فاصلة",
      semicolon: "فاصلة منقوطة",
      colon: "نقطتان رأسيتان",
      dash: "شرطة",
      hyphen: "أول واصلة",
      equals: "علامة يساوي",
      space: "أول مسافة",
    },
    firstRow: "محتوى الصف الأول",
    firstRows: {
      words: "كلمات",
      names: "أسماء الأعمدة",
      title: "اسم القائمة",
      titleAndNames: "اسم القائمة، ثم أسماء الأعمدة",
    },
    encoding: "الترميز",
    encodings: {
      "UTF-8": "يونيكود (UTF-8)",
      "UTF-16LE": "يونيكود (UTF-16)",
      "Windows-1252": "أوروبا الغربية",
      "Windows-1250": "أوروبا الوسطى",
      "Windows-1251": "السيريلية",
      "Windows-1253": "اليونانية",
      "Windows-1254": "التركية",
      "Windows-1255": "العبرية",
      "Windows-1256": "العربية",
      "Windows-1257": "لغات البلطيق",
      "Windows-874": "التايلاندية",
      Macintosh: "أوروبا الغربية (أجهزة Mac القديمة)",
      Shift_JIS: "اليابانية",
      "EUC-KR": "الكورية",
      GBK: "الصينية (المبسّطة)",
      Big5: "الصينية (التقليدية)",
    },
  },

  editor: {
    title: "العنوان",
    defaultTitle: (date) => `Words for ${dayAndMonth(date)}`,
    found: (count) => (count === 0 ? "لم يُعثر على كلمات" : `عُثر على ${wordsOblique(count)}`),
    nothingYet: "ستظهر هنا كلماتك وأوصافها لمراجعتها وتصحيحها.",
    reading: "جارٍ القراءة…",
    seeQuestion: "هناك سؤال عن هذه الكلمات",
    column: (number) => `العمود ${number}`,
    roles: { word: "الكلمة", clue: "الوصف", emoji: "رمز تعبيري", none: "استبعاد" },
    swap: "التبديل بين الكلمات والأوصاف",
    holdsWord: (blanked: string) => `في هذا التلميح الكلمة نفسها، لذا سيرى التلاميذ ${quote(blanked)}.`,
    useSuggestion: (clue: string) => `استخدم ${quote(clue)}`,
    useSuggestions: "استخدم كل الاقتراحات",
    suggested: (count: number, lacking: number) => `كلمات بلا تلميح: ${lacking}. الاقتراحات: ${count}.`,
    suggest: "اقترح تلميحات",
    allSheets: "كل الأوراق",
    whichSheet: (count: number) => `عدد الأوراق في هذا الملف: ${count}. أيّها تريد؟`,
    replace: "ضعها مكان كلماتي",
    addAfter: "أضفها إلى كلماتي",
    add: "أضف هذه الكلمات",
    repeat: "هذه الكلمة في القائمة من قبل. تُحسب مرة واحدة، مع التلميحين.",
    skipped: (line, text, fault) => `تم تخطي السطر ${line}، ${quote(text)}: ${faults[fault]}.`,
    moreSkipped: (count) => `وأسطر أخرى عددها ${number(count)}.`,
    word: (row) => `الكلمة ${row}`,
    clue: (row) => `الوصف ${row}`,
    noClue: "بلا وصف",
    remove: (name) => `إزالة ${isolate(name)}`,
    leftOut: (fault) => `تم الاستبعاد: ${faults[fault]}.`,
    showMore: (count) => (count === 1 ? "عرض الكلمة المتبقية" : `عرض المزيد (الكلمات المتبقية: ${number(count)})`),
    putBack: "إعادة الكلمات المُزالة",
    notSaved: (problem) => `${problem} ما زالت كلماتك هنا.`,
    playUnsaved: "اللعب دون حفظ",
    download: "تنزيل هذه الكلمات",
  },

  editing: {
    heading: "تعديل قائمتك",
    save: "حفظ",
    undo: "التراجع عن تغييراتي",
    undoTitle: "هل تريد التراجع عن تغييراتك؟",
    undoWarning: "ستعود القائمة إلى آخر نسخة محفوظة.",
    keepChanges: "إبقاء التغييرات",
    confirmUndo: "تراجع",
    merged: "حفظ شخص آخر هذه القائمة بعد أن بدأت. تظهر هنا تغييراته وتغييراتك معًا.",
    answerFirst: "لم يتم الحفظ بعد. أجب عن الأسئلة في الأعلى، ثم احفظ من جديد.",
    goneWithDraft: "حُذفت هذه القائمة. ما زالت كلماتك هنا، ويمكن إنشاء رابط جديد لها.",
    shareAsNew: "مشاركة في قائمة جديدة",
    forget: "إزالة من قوائمي",
    delete: "حذف هذه القائمة",
    deleteTitle: "هل تريد حذف هذه القائمة؟",
    deleteWarning: "سيتوقف رابطها ورمز QR الخاص بها عن العمل. لا يمكن التراجع عن ذلك.",
    keep: "إبقاء القائمة",
    confirmDelete: "حذف",
  },

  conflicts: {
    heading: "حفظ شخص آخر هذه القائمة أيضًا",
    about: "تم الاحتفاظ بتغييراته وتغييراتك. إذا غيّر كلاكما الشيء نفسه، فاختر ما يبقى.",
    whichEntry: (word) => `كلاكما غيّر ${quote(word)}. أي النسختين تبقى؟`,
    whichTitle: "كلاكما غيّر العنوان. أي النسختين تبقى؟",
    mine: (version) => `نسختي: ${isolate(version)}`,
    theirs: (version) => `النسخة الأخرى: ${isolate(version)}`,
    // The Arabic word between the two isolates makes the whole run right to left inside `mine` and `theirs`.
    withClue: (word, clue) => `${isolate(word)}، ووصفها ${quote(clue)}`,
    removed: "أُزيلت",
    keepBoth: "إبقاء النسختين",
  },

  shared: {
    gone: "هذه القائمة ليست على الخادم، لذا لا يعمل رابطها. ربما حُذفت من جهاز آخر.",
    editedSave: "قد تظهر للتلاميذ الكلمات القديمة مدة تصل إلى دقيقتين.",
    mergedSave:
      "غيّر شخص آخر هذه القائمة أيضًا، وتم الاحتفاظ بتغييراته. قد تظهر للتلاميذ الكلمات القديمة مدة تصل إلى دقيقتين.",
    untitled: "قائمة مشتركة",
    saved: (count) => `Saved, with ${words(count)}.`,
    playLink: "رابط اللعب",
    showQr: "عرض رمز QR",
    editLink: "Edit link for a colleague",
    editLinkNote: "Whoever has this one can see and change the words. Keep it from pupils.",
    embedCode: "شيفرة التضمين لموقع مدرستك",
    embedNote: "الصقها حيث يقبل الموقع HTML أو شيفرة تضمين، وستعمل اللعبة داخل تلك الصفحة.",
    makeAnother: "إنشاء قائمة أخرى",
    scan: "امسح الرمز لتلعب",
    qrLabel: "رمز QR للرابط أدناه",
    back: "العودة إلى قوائمي",
    shareTo: (name) => `Share to ${name}`,
    scorm: "Download a SCORM package",
    scormNote: "Upload it to Moodle, Canvas or Blackboard, and each pupil’s score goes into its gradebook.",
    noLms: "Your school’s site could not be reached from here. You can practise, but your score will not be recorded.",
  },

  problems: {
    player_not_found: "This pupil is not in the class.",
    no_host_key: "هذا الرابط الخاص ناقص. انسخه كاملًا.",
    wrong_host_key: "This private link is damaged, or is for another class.",
    rooms_disabled: "This site does not start new classes. You can still play in teams.",
    too_many_rooms: "Too many classes, tasks and lists were made from your network. Try again in a minute.",
    unplayable_entry: ({ fault }) => `لا يمكن اللعب بهذه الكلمة: ${faults[fault]}.`,
    unreadable_file: ({ kind }) => unreadableFiles[kind],
    reader_failed: "تعذّرت قراءة هذا المحتوى. تحقق من اتصالك، أو احفظه بصيغة CSV.",
    damaged_link: "هذا الرابط الخاص ناقص أو تالف. انسخه كاملًا وافتحه من جديد.",
    edit_conflict: "يجري الآن تعديل هذه القائمة من مكان آخر. أعد المحاولة بعد قليل.",
    empty_file: "لا توجد كلمات هنا. المحتوى فارغ، أو ليس فيه إلا تعليقات أو أسماء أعمدة.",
    all_skipped: ({ line, text, fault }) => `لا توجد كلمات للعب. في السطر ${line}، ${quote(text)}: ${faults[fault]}.`,
    unknown_encoding: ({ encoding }) => `لا يعرف هذا المتصفح الترميز ${quote(encoding)}.`,
    no_such_column: ({ column, columns }) =>
      `لا يوجد العمود ${isolate(`${column}`)}: عدد الأعمدة في الملف ${number(columns)}.`,
    title_too_long: ({ most }) => `يجب ألا يزيد العنوان على ${letterCount(most)}.`,
    workbook_too_large: "هذا الملف أكبر من أن يُفتح. احفظ كلماته بصيغة CSV أو نصًا عاديًا.",
    too_many_keys: ({ keys, mostKeys }) =>
      `These words use ${keys} different letters, and a game has room for ${mostKeys}. Split the list.`,
    body_too_large: "هذا المحتوى أطول من أن يُشارك. قسّمه.",
    list_too_large: ({ unit, most, actual }) =>
      unit === "entries"
        ? `لا تتسع القائمة المشتركة لأكثر من ${wordsOblique(most)}، وفي هذه القائمة ${words(actual)}. قسّمها.`
        : "هذه الكلمات والأوصاف أطول من أن تُشارك في قائمة واحدة. قسّمها.",
    no_staff_key: "يتطلب هذا كلمة مرور المعلمين.",
    wrong_staff_key: "هذه ليست كلمة مرور المعلمين.",
    sharing_disabled: "هذا الخادم لا يخزّن القوائم. ما زال بإمكانك اللعب بكلماتك دون حفظ.",
    rate_limited: "عُدّلت قوائم كثيرة جدًا من شبكتك. أعد المحاولة بعد دقيقة.",
    no_owner: "هذه القائمة تابعة للخادم، ولا يمكن تعديلها.",
    no_owner_key: "هذا الرابط الخاص ناقص. انسخه كاملًا.",
    wrong_owner_key: "هذا الرابط الخاص تالف، أو أنه لقائمة أخرى.",
    write_failed: "تعذّر على الخادم تخزين ذلك. أعد المحاولة بعد قليل.",
    name_twice: ({ name }) => `${quote(name)} is there twice. Add an initial to one of them.`,
    too_many_tasks: ({ most }) => `A class holds ${most} tasks. Delete an old one first.`,
    only_task: "This is the class’s only task. Set another first, or delete the class.",
    home_not_found: "This private link is cut short, or has not been used for over a year.",
    home_changed: "Another device is saving just now. Try again in a moment.",
    no_homes: "This site has no private links.",
  },
  codeKeptUntil: (code, date, time) => `الرمز ${isolate(code)}، تُحفظ الغرفة حتى ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `This class’s time ran out on ${dayAndMonth(date)}, and its names and results are gone.`,
  ended: (date) => `انتهت في ${dayAndMonth(date)}`,
  keyNotKept: "A reload would lose this class, because this browser cannot keep its key.",
  copyPrivateLink: "نسخ الرابط الخاص",
  results: "النتائج",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) =>
    plural(count, {
      zero: "لا يوجد تلاميذ",
      one: "تلميذ واحد",
      two: "تلميذان",
      few: "# تلاميذ",
      many: "# تلميذًا",
      other: "# تلميذ",
    }),
  progress: (finished, size) => `${finished} من ${size}`,
  forget: "Remove from my classes",
  noKey: "This browser does not have this class’s key. Open your private link here.",
  outOfDate: (problem) => `${problem} قد لا تكون هذه البيانات محدّثة. نحاول مجددًا…`,

  setup: {
    roomAbout: "Pupils work on their own devices, in class or at home. You see who found what hard.",
    ownerOnly:
      "Only this list’s owner can set it for a class. If it is yours, first open your private link in this browser.",
    teamsAbout:
      "One screen for the whole class. Teams take turns, and score a point for each letter that they find. A whole word scores its hidden letters, and three more.",
    clue: "الوصف",
    clues: { shown: "ظاهر", asked: "عند الطلب", never: "لا يظهر" },
    misses: "الأخطاء المسموح بها",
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
    address: "اذهب إلى:",
    code: "اكتب هذا الرمز:",
    qrLabel: "QR code to join this class",
    statuses: { locked: "مقفلة: لا انضمام لتلاميذ جدد", closed: "منتهية: توقف اللعب" },
    waiting: "في انتظار أول تلميذ…",
    finished: (pupils, count) => `${pupils}، عدد من أكملوا: ${count}`,
    unnamed: (number) => `التلميذ ${number}`,
    lock: "قفل",
    unlock: "السماح بالانضمام",
    hideNames: "إخفاء الأسماء",
    showNames: "إظهار الأسماء",
    resultsWithWords: "النتائج (تُظهر الكلمات)",
  },

  report: {
    status: "Joining",
    // "Locked" and "closed" are near synonyms in Arabic, so a closed room is "ended".
    statuses: { open: "مفتوحة", locked: "مقفلة", closed: "منتهية" },
    aboutStatus: {
      open: "يمكن لكل من لديه الرمز أن ينضم.",
      locked: "Your pupils can come in with their passes. No one new can join.",
      closed: "لا يمكن لأحد الانضمام أو اللعب. وتبقى النتائج.",
    },
    nobodyYet: "لم ينضم أحد بعد. اعرض الرمز على شاشة العرض، أو أرسل الرابط إلى تلاميذك.",
    unfinished: "لم يكملوا",
    allFinished: "أكمل الجميع.",
    struggled: "Needs help",
    nobodyStruggled: "لا أحد حتى الآن.",
    hardWords: "لإعادة الشرح",
    noHardWords: "لا كلمات حتى الآن.",
    lost: (lost, finished) => `missed ${lost} of ${finished}`,
    meanMisses: (mean) => `${number(mean)} slips a word`,
    also: (names) => `وأيضًا: ${names.map(isolate).join("، ")}`,
    practise: "التدرّب على الكلمات الصعبة",
    practiceTitle: "الكلمات الصعبة",

    table: "كل التلاميذ والكلمات، بدءًا بأصعب كلمة",
    pupil: "التلميذ",
    solved: "المحلولة",
    cells: {
      won: (misses, hints) => `حُلّت، ${missesAndHints(misses, hints)}`,
      lost: (misses, hints) => `لم تُحلّ، ${missesAndHints(misses, hints)}`,
      playing: (misses, hints) => `قيد اللعب، ${missesAndHints(misses, hints)}`,
    },
    notBegun: "لم تبدأ",
    legend: {
      won: "حُلّت (الرقم هو عدد الأخطاء)",
      narrowly: "حُلّت بصعوبة",
      hint: "مع تلميح",
      lost: "Missed",
      playing: "Under way",
      right: "Right",
    },
    heldBack: (names) =>
      `أسماء حُجبت عن شاشة العرض لأنها قد تكون غير لائقة: ${names.map(quote).join("، ")}. اضغط على اسم في الجدول لتغييره أو إظهاره.`,

    download: "تنزيل (Excel)",
    pupilLink: "رابط التلاميذ",
    privateLink: "Link for a colleague",
    privateNote: "Whoever has this one can see and change this class, with its names and results. Keep it from pupils.",
    delete: "Delete this class",
    deleteWarning: "Its names and all its results are erased, and its code stops working. This cannot be undone.",
    keep: "إبقاء الغرفة",
    confirmDelete: "حذف",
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
    headings: ["الاسم", "أُزيل", "المكتملة", "المحلولة", "الأخطاء", "التلميحات"],
    yes: "نعم",
    statuses: { won: "حُلّت", lost: "لم تُحلّ", playing: "قيد اللعب" },
    cell: (status, misses, hints) => `${status}، الأخطاء: ${misses}${hints > 0 ? `، التلميحات: ${hints}` : ""}`,
  },

  pupil: {
    nameTaken: "هذا الاسم لتلميذ آخر، أو لتلميذ تمت إزالته.",
    name: "الاسم",
    rename: "تغيير الاسم",
    showName: "إظهار هذا الاسم على شاشة العرض",
    remove: "Take out of the class",
    wasRemoved: (name) => `${quote(name)} was taken out.`,
    undo: "تراجع",
    undoFor: (name) => `التراجع عن إزالة ${isolate(name)}`,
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
