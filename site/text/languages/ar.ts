import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "4f3dfd5624b4";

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
  columns: "كل سطر كلمة ووصفها",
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
  needsReload: "تعذّر التحميل. أعد تحميل الصفحة.",
  reload: "إعادة التحميل",

  modes: {
    hangman: "الرجل المشنوق",
    "guess-the-word": "خمّن الكلمة",
    evil: "المخادع",
    spell: "اكتب الكلمة",
    scramble: "رتّب الحروف",
    learn: "تعلّم",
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
    skipped: (move) => `لم تصل الخطوة «${move}». جرّبها لاحقًا.`,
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
    noWords: "تعذّر فتح هذه الكلمات.",
  },

  unknownProblem: "لم ينجح ذلك.",
  problems: {
    offline: "لا يوجد اتصال.",
    bad_answer: "الموقع لا يستجيب كما يجب.",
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
    no_letter_hints: "لا تلميحات بالحروف في هذه اللعبة.",
    last_letter: "عليك إيجاد الحرف الأخير بنفسك.",
    last_miss: "إظهار حرف سيكلّفك آخر خطأ مسموح به.",
    no_secret: "ليس للخادم مفتاح سري بعد. يمكن للمسؤول عنه تعيين مفتاح بهذا الأمر:",
    short_secret: "المفتاح السري للخادم قصير جدًا. يمكن للمسؤول عنه تعيين مفتاح أطول بهذا الأمر:",
    invalid_field: ({ field }) => `الخيار «${field === "maxMisses" ? "misses" : field}» في الرابط غير صالح.`,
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
    nothing_to_reverse: "لا أوصاف في هذه القائمة للسؤال عنها.",
  },
  giveUp: "استسلام",
  forTeachers: "للمعلمين",
  daily: "اليومية",
  join: "انضمام",
  menu: "الخيارات",
  meanwhile: "لعبة أخرى أثناء الانتظار",
  typeLetter: "اكتب حرفًا",
  randomWord: "اللعب بكلمة عشوائية",
  challengeClue: "يوجد وصف: أظهِره",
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
      spell: "اكتب الكلمة كاملة من وصفها أو بعد سماعها.",
      scramble: "ضع حروف الكلمة في ترتيبها الصحيح.",
    },
    lessonNote: "يُحفظ تقدّمك في كل لعبة على حدة.",
    difficulty: "الصعوبة",
    difficulties: { any: "الكل", easy: "سهل", medium: "متوسط", hard: "صعب" },
    words: "الكلمات",
    picture: "الصورة",
    pictures: { gallows: "المشنقة", balloons: "البالونات" },
    learn: "تعلّم هذه الكلمات خطوة بخطوة",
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
    chooserNote: "اضغط على اسم القائمة فوق الصورة لتغيير الكلمات أو الصعوبة أو الصورة.",
    spell: "اكتب الكلمة كاملة. إذا أخطأت، تظهر علامات على حروفك وتحاول من جديد. انتبه لعلامات الحروف، مثل é، فهي تُحسب.",
    scramble: "رتّب الحروف بالضغط عليها أو كتابتها أو سحبها. لديك محاولتان.",
  },

  result: {
    share: "مشاركة النتيجة",
    send: "إرسال نتيجتك",
    challengeTitle: "تحدي Hangword",
    inGuesses: (isWon, count) => `${isWon ? "حُلّت" : "لم تُحلّ"}، التخمينات: ${count}`,
    streak: (count) =>
      plural(count, {
        one: "يوم واحد",
        two: "يومان متتاليان",
        few: "# أيام متتالية",
        many: "# يومًا على التوالي",
        zero: "# يوم",
        other: "# يوم على التوالي",
      }),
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
    note: "اضغط على يوم لتلعب كلمته. اليوم الذي تلعبه بعد موعده يظهر بإطار فقط، ولا يُحسب في سلسلتك.",
  },

  statistics: {
    allGames: "كل الألعاب",
    allGamesCount: "كل الألعاب التي أكملتها، ما عدا ألعاب الصف والفرق.",
    run: "سلسلة الفوز",
    bestRun: "أطول سلسلة فوز",
    dailyCounts: "الأيام المتتالية التي عرفت كلمتها. لا يُحسب اليوم الذي تلعبه بعد موعده.",
    chartCounts: "في «الرجل المشنوق» و«المخادع» فقط.",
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
    faulty: (count) =>
      plural(count, {
        one: "تعذّرت قراءة لعبة واحدة، فاستُبعدت.",
        two: "تعذّرت قراءة لعبتين، فاستُبعدتا.",
        few: "تعذّرت قراءة # ألعاب، فاستُبعدت.",
        many: "تعذّرت قراءة # لعبة، فاستُبعدت.",
        zero: "لم تُستبعد أي لعبة.",
        other: "تعذّرت قراءة # لعبة، فاستُبعدت.",
      }),
    not_statistics: "هذا ليس ملف إحصاءات Hangword. لم يتغيّر شيء.",
    too_new: "هذا الملف من إصدار أحدث من Hangword. لم يتغيّر شيء.",
  },

  review: {
    howYouDid: "كيف لعبت",
    run: "سلسلة الفوز",
    runEnded: "آخر سلسلة فوز",
    played: "مرات اللعب",
    dailyStreak: "السلسلة اليومية",
    parMisses: "الهدف (أخطاء)",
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
      lostToo: "كلمة صعبة: حتى أفضل التخمينات ما كانت لتكشفها.",
    },
    betterBet: (safest, played) => `كان الحرف ${isolate(safest)} اختيارًا أفضل من ${isolate(played)}.`,
    clueUsed: (count) => (count === 0 ? "ظهر الوصف قبل أي خطأ." : `ظهر الوصف بعد ${missCount(count)}.`),
    evil: {
      dodged: "هرب منك المخادع بالتخلي عن هذه الكلمات:",
      neverDodged: "لم يحتج المخادع إلى تغيير كلمته.",
      slip: (word, guess) => `${isolate(word)}، ولو بقيت لكان تخمينك ${isolate(guess)} صحيحًا`,
    },

    title: (word) => `التحليل: ${isolate(word)}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "الهدف إلى حيث توقفت",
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
  forTeachers: "هل أنت المعلم؟",

  whoIsPlaying: "من يلعب؟",
  nameLabel: "اسمك",
  newNameLabel: "أول مرة هنا؟ اكتب اسمك",
  play: "بدء اللعب",
  or: "أو",
  suggestedName: (pick) => `${pick(animals.split(" "))} ${pick(traits.split(" "))}`,
  playAs: (name) => `اللعب باسم ${isolate(name)}`,
  otherName: "اسم آخر",
  changePupil: "ليس اسمك؟",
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
    what: "يخزّن الصف اسم كل تلميذ ورمزه الشخصي، ونتيجته في كل كلمة، وآخر أخطائه الإملائية، وإجاباته في الاختبار، والأيام التي عمل فيها. ويمكن استخدام اسم مستعار.",
    whatNot: "لا يوجد حساب ولا بريد إلكتروني ولا ملفات تعريف ارتباط ولا تتبّع، ولا يُخزَّن أي عنوان شبكة.",
    who: "يرى المعلم الأسماء والنتائج. ويرى الصف الأسماء والتقدّم على شاشة العرض. ولا يصل شيء من ذلك إلى أجهزة التلاميذ الآخرين.",
    where:
      "تُحفظ البيانات لدى Cloudflare، في حساب المسؤول عن هذا الموقع. ولا يحفظ متصفح التلميذ إلا اسمه ورمزه الشخصي ونتائجه.",
    howLong: (days, classDays) =>
      `تُمحى البيانات في مدة أقصاها ${days} يومًا من إنشاء الصف. وإذا أُضيفت إليه قائمة أسماء أو مهام أخرى، فأقصاها ${plural(classDays, { zero: "# يوم", one: "يوم واحد", two: "يومان", few: "# أيام", many: "# يومًا", other: "# يوم" })} من آخر إضافة. يمكن للمعلم محو بيانات تلميذ أو الصف كله في أي وقت. ويمكن لشركة Cloudflare استعادة البيانات الممحوّة خلال 30 يومًا أخرى.`,
  },

  problems: {
    room_not_found: "هذا الصف غير موجود. تأكد من الرمز. ربما حذفه معلمه، أو انتهت مدته.",
    room_locked: "هذا الصف لا يقبل تلاميذ جددًا. استخدم رمزك الشخصي، أو اسأل معلمك.",
    room_closed: "أغلق معلمك هذا الصف.",
    room_full: ({ most }) => `هذا الصف ممتلئ. أقصى عدد للتلاميذ فيه ${most}.`,
    name_taken: "هذا الاسم مستخدم. إن كنت صاحبه، فاستخدم رمزك الشخصي أو اسأل معلمك. وإلا فأضف حرفًا إلى اسمك.",
    empty_name: "اكتب اسمًا أولًا.",
    name_too_long: ({ most }) => `يجب ألا يزيد الاسم على ${letterCount(most)}.`,
    no_player_key: "هذا الرابط ناقص. اطلب من معلمك رابطًا جديدًا.",
    unfit_player_key: "هذا الرابط ناقص. اطلب من معلمك رابطًا جديدًا.",
    wrong_player_key: "لم يعد هذا الجهاز يعرفك. استخدم رمزك الشخصي، أو اسأل معلمك.",
    player_removed: "أزالك معلمك من هذا الصف. إن حدث ذلك بالخطأ، فاطلب منه أن يعيدك.",
    word_in_play: "أكمل هذه الكلمة أولًا.",
    no_next_word: "كانت تلك آخر كلمة.",
    no_rooms: "لا توجد صفوف في هذا الموقع.",
    room_too_new: "يحتاج هذا إلى إصدار أحدث من Hangword.",
    rooms_unavailable: "تعذّر الاتصال بالصف الآن. ما لعبته محفوظ.",
    task_closed: "أغلق معلمك هذه المهمة.",
    task_not_found: "حُذفت هذه المهمة.",
    wrong_pass: "هذا ليس رمزًا شخصيًا في هذا الصف. تأكد من كل حرف.",
    too_many_passes: "جُرّبت رموز شخصية خاطئة كثيرة قبل قليل، لذا سيستغرق هذا بعض الوقت.",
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
  passLabel: "اكتب رمزك الشخصي من بطاقتك",
  havePass: "لديّ رمز شخصي",
  tasks: {
    title: "مهامي",
    toDo: "المطلوب",
    allDone: "أنجزت كل مهامك!",
    done: "تم إنجازها",
    earlier: "عرض المهام السابقة",
    start: "بدء",
    goOn: "متابعة",
    handedIn: "لم يُصحَّح بعد",
    right: (count, size) => `الصحيح: ${count} من ${size}`,
    atHome: "المتابعة في البيت",
    howAtHome: (address, code, pass) => `افتح ${address}. اكتب رمز الصف ${code}، ثم رمزك الشخصي ${pass}.`,
    activities: {
      learn: "تعلّم الكلمات",
      hangman: "الرجل المشنوق",
      spell: "اكتب الكلمة",
      scramble: "رتّب الحروف",
      test: "اختبار",
    },
  },
  test: {
    about: {
      teacher: "استمع إلى معلمك، واكتب كل كلمة في خانتها.",
      clue: "اكتب الكلمة المناسبة لكل وصف.",
      hear: "اضغط على زر الصوت، واكتب الكلمة التي تسمعها.",
    },
    noVoice: "لا يستطيع هذا الجهاز نطق الكلمات. اطلب من معلمك أن يقرأها.",
    box: (number) => `الكلمة ${number}`,
    hear: (number) => `سماع الكلمة ${number}`,
    keys: "مفاتيح على الشاشة",
    saving: "جارٍ الحفظ…",
    saved: "إجاباتك محفوظة. يمكنك تغييرها إلى أن يغلق معلمك الاختبار.",
    seeMarks: "هل صُحِّح الاختبار؟",
    tooLate: "أُغلق الاختبار قبل وصول آخر تغييراتك. أخبر معلمك.",
    handIn: "تسليم الاختبار",
    notYet: "ليس الآن",
    handInWarning: (count, size) =>
      `الكلمات المكتوبة: ${number(count)} من ${number(size)}. لا يمكنك تغييرها بعد التسليم.`,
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
    "هذا المتصفح أقدم من أن يُنشئ قائمة أو يعدّلها. استخدم Safari 16.4 (على iOS 16.4) أو Chrome 97 أو Firefox 125 أو إصدارًا أحدث. ما زال بإمكانك هنا اللعب وإرسال تحدٍّ وتكليف صف بقائمة موجودة.",

  staff: {
    title: "كلمة مرور المعلمين",
    about:
      "في هذا الموقع، لا ينشئ القوائم والصفوف إلا المعلمون. اطلب كلمة المرور من المسؤول عنه، وسيتذكرها هذا المتصفح.",
    label: "كلمة المرور",
    show: "إظهار كلمة المرور",
    tooManyTries: "جرت محاولات كثيرة جدًا من شبكتك. أعد المحاولة بعد دقيقة.",
    goOn: "متابعة",
  },

  challenge: {
    about: "الكلمة مخفية داخل الرابط، وهو صالح لمدة سنة. لا يُخزَّن أي شيء.",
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
    questions: { language: "بأي لغة كُتبت الكلمات؟", clueLanguage: "بأي لغة كُتبت الأوصاف؟" },
    another: "لغة أخرى",
    ofClues: "لغة الأوصاف",
  },

  input: {
    label: "اكتب كلماتك أو الصقها، مع أوصافها إن شئت",
    example: "زرافة: حيوان طويل العنق\nنحلة: حشرة تصنع العسل\nفرس النهر",
    moreLabel: "إضافة كلمات أخرى",
    moreExample: "نحلة: حشرة تصنع العسل",
    chooseFile: "اختيار ملف",
    dropFile: "أو اسحب ملفًا إلى هنا: Word أو Excel أو LibreOffice أو CSV أو ملف نصي، وغيرها",
    fileTooLarge: (name) => `الملف ${isolate(name)} أكبر من أن يكون قائمة كلمات.`,
    fileNotOpened: (name) => `لا يمكن فتح الملف ${isolate(name)}.`,
    fileMissing: (name: string) => `لم يعد الملف ${isolate(name)} في هذا المتصفح. اختره من جديد.`,
    pastedText: "النص الملصق",
    typedText: "نصّك",
  },

  doubts,

  options: {
    summary: "هل القراءة غير صحيحة؟",
    automatic: "تلقائي",
    reset: "التراجع عن اختياراتي",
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
    firstRow: "محتوى السطر الأول",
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
    defaultTitle: (date) => `كلمات ${dayAndMonth(date)}`,
    found: (count) => (count === 0 ? "لم يُعثر على كلمات" : `عُثر على ${wordsOblique(count)}`),
    nothingYet: "ستظهر هنا كلماتك وأوصافها لمراجعتها وتصحيحها.",
    reading: "جارٍ القراءة…",
    seeQuestion: "هناك سؤال عن هذه الكلمات",
    column: (number) => `العمود ${number}`,
    roles: { word: "الكلمة", clue: "الوصف", emoji: "رمز تعبيري", none: "استبعاد" },
    swap: "التبديل بين الكلمات والأوصاف",
    holdsWord: (blanked) => `في هذا الوصف الكلمة نفسها، لذا سيرى التلاميذ ${quote(blanked)}.`,
    useSuggestion: (clue: string) => `استخدام ${quote(clue)}`,
    useSuggestions: "استخدام كل الاقتراحات",
    suggested: (count, lacking) => `كلمات بلا وصف: ${lacking}. الاقتراحات: ${count}.`,
    suggest: "اقتراح أوصاف",
    allSheets: "كل الأوراق",
    whichSheet: (count: number) => `عدد الأوراق في هذا الملف: ${count}. أيّها تريد؟`,
    replace: "وضعها مكان كلماتي",
    addAfter: "إضافتها إلى كلماتي",
    add: "إضافة هذه الكلمات",
    repeat: "هذه الكلمة في القائمة من قبل. تُحسب مرة واحدة، مع الوصفين.",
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
    saved: (count) => `حُفظت القائمة، وفيها ${words(count)}.`,
    playLink: "رابط اللعب",
    showQr: "عرض رمز QR",
    editLink: "رابط تعديل لزميل",
    editLinkNote: "من لديه هذا الرابط يستطيع رؤية الكلمات وتغييرها. لا تشاركه مع التلاميذ.",
    embedCode: "شيفرة التضمين لموقع مدرستك",
    embedNote: "الصقها حيث يقبل الموقع HTML أو شيفرة تضمين، وستعمل اللعبة داخل تلك الصفحة.",
    makeAnother: "إنشاء قائمة أخرى",
    scan: "امسح الرمز لتلعب",
    qrLabel: "رمز QR للرابط أدناه",
    back: "العودة إلى قوائمي",
    shareTo: (name) => `مشاركة عبر ${name}`,
    scorm: "تنزيل حزمة SCORM",
    scormNote: "ارفعها إلى Moodle أو Canvas أو Blackboard، فتُسجَّل درجة كل تلميذ في سجل الدرجات هناك.",
    noLms: "تعذّر الوصول إلى موقع مدرستك من هنا. يمكنك التدرّب، لكن درجتك لن تُسجَّل.",
    scormTest: "تنزيل اختبار SCORM",
    lmsFull: "لم يعد في موقع مدرستك متسع لحفظ موضعك. ما زالت درجتك تُسجَّل.",
  },

  problems: {
    player_not_found: "هذا التلميذ ليس في الصف.",
    no_host_key: "هذا الرابط الخاص ناقص. انسخه كاملًا.",
    wrong_host_key: "هذا الرابط الخاص تالف، أو أنه لصف آخر.",
    rooms_disabled: "لا يتيح هذا الموقع إنشاء صفوف جديدة. ما زال بإمكانكم اللعب في فرق.",
    too_many_rooms: "أُنشئت صفوف ومهام وقوائم كثيرة جدًا من شبكتك. أعد المحاولة بعد دقيقة.",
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
      `عدد الحروف المختلفة في هذه الكلمات ${keys}، ولا تتسع اللعبة لأكثر من ${mostKeys}. قسّم القائمة.`,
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
    name_twice: ({ name }) => `الاسم ${quote(name)} مكرر. أضف إلى أحد الاسمين أول حرف من اسم العائلة.`,
    too_many_tasks: ({ most }) => `أقصى عدد للمهام في الصف ${most}. احذف مهمة قديمة أولًا.`,
    only_task: "هذه هي المهمة الوحيدة في الصف. أضف مهمة أخرى أولًا، أو احذف الصف.",
    home_not_found: "هذا الرابط الخاص ناقص، أو لم يُستخدم منذ أكثر من سنة.",
    home_changed: "يجري الحفظ الآن من جهاز آخر. أعد المحاولة بعد قليل.",
    no_homes: "لا توجد روابط خاصة في هذا الموقع.",
  },
  codeKeptUntil: (code, date, time) => `الرمز ${isolate(code)}، يُحفظ الصف حتى ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `انتهت مدة هذا الصف في ${dayAndMonth(date)}، ومُحيت أسماء تلاميذه ونتائجهم.`,
  ended: (date) => `انتهى في ${dayAndMonth(date)}`,
  keyNotKept: "ستفقد هذا الصف إذا أعدت تحميل الصفحة، لأن المتصفح لا يستطيع حفظ مفتاحه.",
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
  forget: "إزالة من صفوفي",
  noKey: "ليس في هذا المتصفح مفتاح هذا الصف. افتح رابطك الخاص هنا.",
  outOfDate: (problem) => `${problem} قد لا تكون هذه البيانات محدّثة. نحاول مجددًا…`,

  setup: {
    roomAbout: "يعمل التلاميذ على أجهزتهم، في الصف أو في البيت. وترى ما صعب على كل منهم.",
    ownerOnly: "لا يستطيع تكليف صف بهذه القائمة إلا صاحبها. إن كانت لك، فافتح رابطك الخاص في هذا المتصفح أولًا.",
    teamsAbout:
      "شاشة واحدة للصف كله. تتناوب الفرق، ويكسب الفريق نقطة عن كل حرف يكتشفه. ومن يعرف الكلمة كاملة يكسب نقاط حروفها المخفية وثلاث نقاط إضافية.",
    clue: "الوصف",
    clues: { shown: "ظاهر", asked: "عند الطلب", never: "لا يظهر" },
    misses: "الأخطاء المسموح بها",
    size: "عدد الكلمات",
    sizeNote: (size, all) => `في القائمة ${words(all)}، يُختار منها للمهمة ${size} عشوائيًا.`,
    setFor: (title) => `تكليف ${isolate(title)}`,
    setForNew: "تكليف صف جديد",
    className: "اسم الصف الجديد",
    usualClassName: "صفّي",
    activity: "النشاط",
    more: "إعدادات أخرى",
    capitals: "التمييز بين الحروف الكبيرة والصغيرة",
    reverse: "بالعكس: عرض الكلمة وطلب ترجمتها",
    prompt: "طريقة تقديم الكلمة",
    prompts: {
      teacher: "أقرؤها بنفسي",
      clue: "يظهر وصفها",
      hear: "ينطقها الجهاز",
      look: "تظهر ثم تُخفى",
    },
    about: {
      learn: "بطاقات وألعاب وإملاء، إلى أن تُكتب كل كلمة صحيحة في يومين مختلفين.",
      hangman: "كل كلمة مرة واحدة، حرفًا حرفًا.",
      spell: "تُكتب كل كلمة مرة واحدة، مع محاولة ثانية بعد تحديد الأخطاء.",
      scramble: "كل كلمة مرة واحدة، من حروفها المبعثرة.",
      test: "ورقة واحدة فيها خانات للإجابة. لا يرى التلاميذ درجاتهم إلا بعد أن تغلق الاختبار.",
    },
  },

  wall: {
    address: "اذهب إلى:",
    code: "اكتب هذا الرمز:",
    qrLabel: "رمز QR للانضمام إلى هذا الصف",
    statuses: { locked: "مقفل: لا انضمام لتلاميذ جدد", closed: "منتهٍ: توقف اللعب" },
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
    status: "الانضمام",
    // "Locked" and "closed" are near synonyms in Arabic, so a closed class is "ended".
    statuses: { open: "مفتوح", locked: "مقفل", closed: "منتهٍ" },
    aboutStatus: {
      open: "يمكن لكل من لديه الرمز أن ينضم.",
      locked: "يدخل تلاميذك برموزهم الشخصية. لا يمكن لتلاميذ جدد الانضمام.",
      closed: "لا يمكن لأحد الانضمام أو اللعب. وتبقى النتائج.",
    },
    nobodyYet: "لم ينضم أحد بعد. اعرض الرمز على شاشة العرض، أو أرسل الرابط إلى تلاميذك.",
    unfinished: "لم يكملوا",
    allFinished: "أكمل الجميع.",
    struggled: "بحاجة إلى مساعدة",
    nobodyStruggled: "لا أحد حتى الآن.",
    hardWords: "لإعادة الشرح",
    noHardWords: "لا كلمات حتى الآن.",
    lost: (lost, finished) => `الإجابات الخاطئة: ${lost} من ${finished}`,
    meanMisses: (mean) =>
      plural(mean, {
        one: "خطأ واحد لكل كلمة",
        two: "خطآن لكل كلمة",
        few: "# أخطاء لكل كلمة",
        many: "# خطأً لكل كلمة",
        zero: "بلا أخطاء",
        other: "# خطأ لكل كلمة",
      }),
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
      lost: "لم تُحلّ",
      playing: "قيد الحل",
      right: "صحيحة",
    },
    heldBack: (names) =>
      `أسماء حُجبت عن شاشة العرض لأنها قد تكون غير لائقة: ${names.map(quote).join("، ")}. اضغط على اسم في الجدول لتغييره أو إظهاره.`,

    download: "تنزيل (Excel)",
    pupilLink: "رابط التلاميذ",
    privateLink: "رابط لزميل",
    privateNote: "من لديه هذا الرابط يستطيع رؤية هذا الصف وتعديله، بما فيه من أسماء ونتائج. لا تشاركه مع التلاميذ.",
    delete: "حذف هذا الصف",
    deleteWarning: "ستُمحى أسماء تلاميذه وكل نتائجهم، ويتوقف رمزه عن العمل. لا يمكن التراجع عن ذلك.",
    keep: "إبقاء",
    confirmDelete: "حذف",
    renameClass: "تغيير اسم الصف",
    renameTask: "تغيير اسم هذه المهمة",
    deleteTask: "حذف هذه المهمة",
    deleteTaskWarning: "سيُمحى كل ما أنجزه تلاميذك فيها. لا يمكن التراجع عن ذلك.",
    setTest: "اختبار في هذه الكلمات",
    readAloud: "إملاء الكلمات",
    closeTest: "إغلاق الاختبار وتصحيحه",
    closeTask: "إغلاق المهمة",
    reopen: "إعادة الفتح",
    typed: "ما كُتب",
    taskLine: (activity, size, date, isOpen) =>
      `${activity}، ${size}، تاريخ التكليف: ${dayAndMonth(date)}. ${isOpen ? "المهمة مفتوحة" : "المهمة مغلقة"}.`,
    onPaper: "طباعة هذه الكلمات",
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
    remove: "إزالة من الصف",
    wasRemoved: (name) => `تمت إزالة ${quote(name)}.`,
    undo: "تراجع",
    undoFor: (name) => `التراجع عن إزالة ${isolate(name)}`,
    report: "التقرير",
    card: "البطاقة والرمز الشخصي",
    newPass: "إصدار رمز شخصي جديد",
    newPassNote: "عند ضياع البطاقة. يتوقف الرمز الشخصي القديم عن العمل على كل الأجهزة.",
    erase: "محو بيانات هذا التلميذ",
    eraseWarning: (name) => `سيُمحى الاسم ${quote(name)} وكل أعمال هذا التلميذ. لا يمكن التراجع عن ذلك.`,
  },
  uses: {
    class: "تكليف صف",
    link: "مشاركة رابط",
    projector: "شاشة العرض",
    print: "طباعة",
  },
  activities: {
    learn: "تعلّم",
    hangman: "الرجل المشنوق",
    spell: "اكتب الكلمة",
    scramble: "رتّب الحروف",
    test: "اختبار",
  },
  classTabs: {
    task: "المهمة",
    weeks: "كل الأسابيع",
    pupils: "التلاميذ",
  },
  home: {
    welcome: "علّم كلمات هذا الأسبوع",
    steps: {
      paste: "الصق قائمة الإملاء أو المفردات، أو اسحب ملفًا إلى الصفحة.",
      learn: "يتعلّمها تلاميذك على أي جهاز، في المدرسة وفي البيت.",
      test: "اختبرهم في آخر الأسبوع، واعرف من يحتاج إلى مساعدة وفي أي كلمة.",
    },
    start: "البدء بكلمات هذا الأسبوع",
    promise: "مجانًا، ودون حساب لك أو لتلاميذك.",
    myClasses: "صفوفي",
    newClass: "إنشاء صف آخر",
    newWords: "كلمات جديدة",
    showCode: "عرض الرمز",
    allLists: (count) => `عرض كل القوائم (${count})`,
    makeList: "إنشاء قائمة",
    readyMade: "قوائم جاهزة",
  },
  link: {
    title: "رابطك الخاص",
    urge: "لا تُفتح قوائمك وصفوفك إلا من هذا المتصفح، وقد ينساها. احفظ رابطك الخاص كي لا تفقدها، ولتفتحها على أجهزتك الأخرى.",
    about: "يفتح رابطك الخاص كل قوائمك وصفوفك على أي جهاز.",
    show: "عرض رابطي الخاص",
    advice:
      "أضفه إلى المفضلة أو أرسله إلى نفسك، وامسح رمزه بكاميرا هاتفك. سيشمل أيضًا ما تنشئه لاحقًا. كل من لديه الرابط يستطيع رؤية أسماء تلاميذك ونتائجهم، ولا يستطيع أحد استعادته لك إن ضاع.",
    qrLabel: "رمز QR لرابطك الخاص",
    saved: "لقد حفظته",
    behind: (problem) => `لم تصل آخر تغييراتك إلى رابطك الخاص. ${problem}`,
    strangers: (titles) =>
      `في هذا المتصفح من قبل: ${titles}. إن كانت لك، فستُضاف إلى البقية. وإن كانت لزميل، فافتح رابطك في نافذة تصفّح خاص بدلًا من ذلك.`,
    mine: "إنها لي",
    notMine: "ليست لي",
  },
  leave: {
    title: "الخروج من هذا الحاسوب",
    about:
      "ستُزال من هذا المتصفح مفاتيحك وكلماتك غير المحفوظة وكلمة مرور المعلمين. تبقى قوائمك وصفوفك على الخادم، ويفتحها رابطك الخاص من جديد.",
    noLink: "لم تحفظ رابطك الخاص. لن تستطيع العودة إلى قوائمك وصفوفك من دونه.",
    confirm: "خروج",
  },
  weeks: {
    low: (percent) => `أقل من ${percent}% مؤخرًا`,
    absent: "غياب متكرر عن المشاركة",
    table: "كل التلاميذ والمهام، بدءًا بالأحدث",
    mean: "المتوسط",
    about:
      "كل رقم نسبة مئوية، وعلامة النقاط تعني أن المهمة لم تكتمل. في نشاط «تعلّم»، تنال الكلمة نصف الدرجة عند كتابتها صحيحة، والدرجة كاملة عند كتابتها صحيحة في يوم آخر.",
    finishedOn: (title) => `${title}: تاريخ الإكمال`,
  },
  pupilPage: {
    asOf: (title, date) => `${isolate(title)}، حتى ${dayAndMonth(date)}`,
    finished: "المهام المكتملة",
    learnt: "كلمات تم تعلّمها",
    testMean: "متوسط الاختبارات",
    unlearnt: "كلمات لم يتم تعلّمها بعد",
    wrote: (spellings) => `كُتبت هكذا: ${spellings}`,
    weeks: "أسبوعًا بأسبوع",
  },
  register: {
    about: "لكل تلميذ بطاقة تصلح لأي جهاز، وفي البيت أيضًا.",
    printCards: "طباعة البطاقات",
    label: "الصق أسماء تلاميذك، كل اسم في سطر",
    note: "يكفي الاسم الأول. بعد ذلك، لن يدخل إلا من لديه رمز شخصي.",
    add: (count) =>
      plural(count, {
        one: "إضافة تلميذ واحد",
        two: "إضافة تلميذين",
        few: "إضافة # تلاميذ",
        many: "إضافة # تلميذًا",
        zero: "إضافة تلاميذ",
        other: "إضافة # تلميذ",
      }),
    tooLong: (name, most) => `الاسم ${quote(name)} طويل جدًا. أقصى عدد لحروف الاسم ${most}.`,
    qrLabel: (name) => `رمز QR لبطاقة ${name}`,
    code: "رمز الصف",
    pass: "الرمز الشخصي",
  },
  reading: {
    notProjected: "تظهر الكلمات في هذه الصفحة، فلا تعرضها على شاشة العرض.",
    written: (count, all) => `كتبها ${count} من ${all}.`,
    waitingFor: (names) => `في انتظار: ${names}`,
    back: "السابق",
  },
  print: {
    sheet: "ورقة العمل",
    sheets: {
      study: "ورقة مذاكرة",
      test: "اختبار",
      scramble: "حروف مبعثرة",
      wordsearch: "البحث عن الكلمات",
      crossword: "كلمات متقاطعة",
    },
    about: {
      study: "انظر، غطِّ، اكتب، تحقّق.",
      test: "أسطر مرقّمة، مع الأوصاف أو من دونها.",
      scramble: "حروف كل كلمة، لإعادة ترتيبها.",
      wordsearch: "بثلاثة مستويات، ولا تختبئ في الشبكة كلمات غير لائقة.",
      crossword: "من أوصافك أو صورك.",
    },
    tasks: {
      study: "انظر إلى كل كلمة. اطوِ الورقة لتغطيها، ثم اكتبها وتحقّق منها.",
      test: "اكتب كل كلمة على سطرها.",
      scramble: "رتّب الحروف، ثم اكتب الكلمة.",
      wordsearch: "ابحث عن كل كلمة في الشبكة، وارسم دائرة حولها.",
      crossword: "اكتب حرفًا واحدًا في كل مربع.",
    },
    directions: "اتجاه الكلمات",
    levels: {
      straight: "أفقيًا وعموديًا",
      slanted: "وقطريًا أيضًا",
      backwards: "وبالعكس أيضًا",
    },
    copies: "نماذج مختلفة",
    copy: (number) => `النموذج ${number}.`,
    withClues: "إظهار الأوصاف",
    another: "نموذج آخر",
    name: "الاسم",
    answers: "الإجابات.",
    practise: "امسح الرمز لتتدرّب",
    across: "أفقي",
    down: "عمودي",
    look: "انظر",
    write: (number) => `اكتب (${number})`,
    check: "تحقّق",
    someWords: (size, all) =>
      `في القائمة ${words(all)}، منها ${size} في هذه الورقة. اضغط على «نموذج آخر» لاختيار كلمات أخرى.`,
    noClues: (count) =>
      plural(count, {
        one: "كلمة واحدة بلا وصف، فتظهر حروفها مبعثرة بدلًا منه. يمكنك إضافة أوصاف إلى القائمة.",
        two: "كلمتان بلا وصف، فتظهر حروفهما مبعثرة بدلًا منه. يمكنك إضافة أوصاف إلى القائمة.",
        few: "# كلمات بلا وصف، فتظهر حروفها مبعثرة بدلًا منه. يمكنك إضافة أوصاف إلى القائمة.",
        many: "# كلمة بلا وصف، فتظهر حروفها مبعثرة بدلًا منه. يمكنك إضافة أوصاف إلى القائمة.",
        zero: "لكل الكلمات أوصاف.",
        other: "# كلمة بلا وصف، فتظهر حروفها مبعثرة بدلًا منه. يمكنك إضافة أوصاف إلى القائمة.",
      }),
    unplaced: (names) => `لم يتسع المكان لما يلي: ${names}. اضغط على «نموذج آخر»، أو اختر ورقة عمل أخرى.`,
    ownerOnly:
      "لا يطبع هذه القائمة إلا صاحبها، لأن الطباعة تُظهر كل كلماتها. إن كانت لك، فافتح رابطك الخاص في هذا المتصفح أولًا.",
    withAnswers: "طباعة الإجابات أيضًا",
  },
  cannotSave: "لا يستطيع المتصفح الحفظ الآن. عند إغلاق الصفحة، ستضيع الكلمات غير المحفوظة ومفاتيح كل ما أنشأته حديثًا.",
};

export const learner: Catalogue["learner"] = {
  check: "تحقّق",
  next: "التالي",
  showMe: "أرني الكلمة",
  slowly: "ببطء",
  capital: "حرف كبير",
  notQuite: "ليس تمامًا.",
  right: "أحسنت!",
  rightAtOnce: "صحيح من أول مرة!",
  newWord: "كلمة جديدة. انظر إلى كل حرف.",
  knowIt: "أعرفها",
  thisRound: "هذه الجولة",
  learnt: (count, size) => `تعلّمت ${count} من ${size}`,
  marks: {
    wrong: (letter) => `الحرف ${letter} خاطئ`,
    extra: (letter) => `الحرف ${letter} زائد`,
    missing: (__letter) => "حرف ناقص",
  },
  growths: {
    met: "بدأت تعلّمها",
    spelt: "كتبتها صحيحة في يوم واحد",
    learnt: "تعلّمتها",
  },
  spell: {
    clue: "اكتب الكلمة.",
    hear: "استمع، ثم اكتب الكلمة.",
    look: "انظر جيدًا. ستختفي الكلمة عندما تبدأ الكتابة.",
    covered: "الكلمة مخفية",
    field: "إجابتك",
    copyField: "انسخ الكلمة",
    copy: "هكذا تُكتب. اكتبها مرة واحدة.",
    copyAgain: "انظر من جديد، حرفًا حرفًا.",
    thisIsHow: "هكذا تُكتب.",
    cannotHear: "لا أسمعها",
    also: (words) => `صحيح أيضًا: ${isolate(words)}`,
    advice: {
      wrong: (count) =>
        plural(count, {
          one: "غيّر الحرف الذي تحته خط.",
          two: "غيّر الحرفين اللذين تحتهما خط.",
          few: "غيّر الحروف التي تحتها خط.",
          many: "غيّر الحروف التي تحتها خط.",
          zero: "غيّر الحروف التي تحتها خط.",
          other: "غيّر الحروف التي تحتها خط.",
        }),
      extra: (count) =>
        plural(count, {
          one: "احذف الحرف المشطوب.",
          two: "احذف الحرفين المشطوبين.",
          few: "احذف الحروف المشطوبة.",
          many: "احذف الحروف المشطوبة.",
          zero: "احذف الحروف المشطوبة.",
          other: "احذف الحروف المشطوبة.",
        }),
      missing: (count) =>
        plural(count, {
          one: "ينقص حرف واحد.",
          two: "ينقص حرفان.",
          few: "تنقص # أحرف.",
          many: "ينقص # حرفًا.",
          zero: "لا ينقص أي حرف.",
          other: "ينقص # حرف.",
        }),
      several: "انظر إلى العلامات، ثم حاول من جديد.",
      missingSign: "ينقص شيء: حرف أو مسافة أو علامة.",
    },
  },
  scramble: {
    start: "رتّب الحروف.",
    again: "اضغط على حرف لإرجاعه.",
    otherWord: (word) => `كلمة ${isolate(word)} في القائمة أيضًا، لكنها ليست المطلوبة.`,
    tiles: (letters) => `الحروف: ${letters}.`,
    takeBack: (letter) => `إرجاع الحرف ${letter}`,
  },
  rest: {
    more: {
      title: "حديقتك تنمو",
      about: "كل كلمة نبتة. اكتبها صحيحة في يومين مختلفين لتُزهر.",
    },
    doneToday: {
      title: "انتهيت لهذا اليوم!",
      about: "عُد غدًا. تزهر الكلمة حين تكتبها صحيحة من أول مرة في يومين مختلفين.",
    },
    allLearnt: {
      title: "تعلّمتها كلها!",
      about: "كتبت كل كلمة صحيحة من أول مرة، في يومين مختلفين.",
    },
    nextRound: "الجولة التالية",
    tally: (spelt, learnt, size) => `صحيح من أول مرة: ${spelt} من ${size}. ما تعلّمته: ${learnt}.`,
  },
  who: {
    title: "من يتعلّم؟",
    first: "أول من تعلّم هنا",
    someoneElse: "شخص آخر؟",
    notYou: (name) => `لست ${isolate(name)}؟`,
    name: "اسمك",
    add: "هذه أول مرة لي هنا",
    nameFirst: "أنا أول من تعلّم هنا",
  },
  title: "تعلّم الكلمات",
};
