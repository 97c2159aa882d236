import { folding, type Language } from "./language.ts";

const KOREAN_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";

/** The consonants that end a Korean syllable, in Unicode's order from U+11A8. */
const KOREAN_FINALS =
  "ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ";

/** Above and below a letter. */
const HAMZA = folding("\u0654\u0655", "ءء");

export const OTHER_SCRIPTS = {
  el: {
    script: /\p{sc=Greek}/u,
    keys: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    letters: "αοιτρκνσμελπςάόυηγίέδωφχύβήθζώξψϊΐϋΰ",
    lead: 1,
    headings: { word: "λέξη λέξεις", clue: "υπόδειξη στοιχείο ορισμός σημασία μετάφραση" },
  },
  ru: {
    script: /\p{sc=Cyrillic}/u,
    keys: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    letters: "аоеинтркслвпдумьябыгзйчжшцхфющэъё",
    lead: 3,
    headings: { word: "слово слова термин", clue: "подсказка значение определение перевод описание" },
  },
  uk: {
    script: /\p{sc=Cyrillic}/u,
    keys: "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
    letters: "аонирктеілсвпудмябйзгьчхцжшфюєщїґ",
    headings: { word: "слово слова термін", clue: "підказка значення визначення переклад" },
  },
  bg: {
    script: /\p{sc=Cyrillic}/u,
    keys: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ",
    letters: "аеионртклсвпдмбузъгчяцхжшфйщюь",
    headings: { word: "дума думи", clue: "подсказка значение превод" },
  },
  sr: {
    script: /\p{sc=Cyrillic}/u,
    keys: "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ",
    letters: "аиеортнкслпувмдбзцгњјчшљфхжћђџ",
    headings: { word: "реч речи", clue: "значење превод" },
  },
  he: {
    script: /\p{sc=Hebrew}/u,
    keys: "אבגדהוזחטיכלמנסעפצקרשת",
    folds: folding("ךםןףץ", "כמנפצ"),
    letters: "וירהלמתקנבאפסשטחדעגםכצןזףץך",
    lead: 1,
    headings: { word: "מילה מילים", clue: "רמז הגדרה פירוש תרגום" },
  },
  ar: {
    script: /\p{sc=Arabic}/u,
    keys: "ءابتةثجحخدذرزسشصضطظعغفقكلمنهوي",
    parts: HAMZA,
    // ة is folded only for a list or a game that was made with no key for it.
    folds: folding("ٱةى", "اتي"),
    letters: "ايرمولبتنةسكفعدقجحشطزهخصأغضءثإذئظىؤآ",
    lead: 3,
    headings: { word: "كلمة الكلمة", clue: "تلميح معنى المعنى تعريف ترجمة الترجمة" },
  },
  fa: {
    script: /\p{sc=Arabic}/u,
    keys: "ءابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی",
    parts: HAMZA,
    folds: folding("كيىةە", "کییهه"),
    letters: "ایرنودهتمبسلکشزگخپفجقعحچآغطصذژضئثظأءؤة",
    lead: 3,
    headings: { word: "واژه کلمه لغت", clue: "معنی ترجمه راهنما" },
  },
  ur: {
    script: /\p{sc=Arabic}/u,
    keys: "ابپتٹثجچحخدڈذرڑزژسشصضطظعغفقکگلمنںوہھءیے",
    parts: HAMZA,
    folds: folding("كيىهةۃ", "کییہہہ"),
    letters: "ایرنوملکسہبتدٹپھگشجفچڈزخعقڑںحےئآطصغذضظثءژ",
    headings: { word: "لفظ الفاظ", clue: "مطلب ترجمہ اشارہ" },
  },
  hi: {
    script: /\p{sc=Devanagari}/u,
    keys: "अआइईउऊऋऌऍएऐऑओऔकखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह",
    hasSyllables: true,
    headings: { word: "शब्द", clue: "अर्थ संकेत अनुवाद" },
  },
  bn: {
    script: /\p{sc=Bengali}/u,
    keys: "অআইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতৎথদধনপফবভমযরলশষসহ",
    hasSyllables: true,
    headings: { word: "শব্দ", clue: "অর্থ" },
  },
  as: {
    script: /\p{sc=Bengali}/u,
    keys: "অআইঈউঊঋএঐওঔকখগঘঙচছজঝঞটঠডঢণতৎথদধনপফবভমযৰলৱশষসহ",
    hasSyllables: true,
  },
  pa: {
    script: /\p{sc=Gurmukhi}/u,
    keys: "ੳਉਊਓਅਆਐਔੲਇਈਏਸਹਕਖਗਘਙਚਛਜਝਞਟਠਡਢਣਤਥਦਧਨਪਫਬਭਮਯਰਲਵੜ",
    hasSyllables: true,
    headings: { word: "ਸ਼ਬਦ", clue: "ਅਰਥ" },
  },
  gu: {
    script: /\p{sc=Gujarati}/u,
    keys: "અઆઇઈઉઊઋઍએઐઑઓઔકખગઘઙચછજઝઞટઠડઢણતથદધનપફબભમયરલવશષસહળ",
    hasSyllables: true,
    headings: { word: "શબ્દ", clue: "અર્થ" },
  },
  or: {
    script: /\p{sc=Oriya}/u,
    keys: "ଅଆଇଈଉଊଋଏଐଓଔକଖଗଘଙଚଛଜଝଞଟଠଡଢଣତଥଦଧନପଫବଭମଯୟରଲଳଵୱଶଷସହ",
    hasSyllables: true,
  },
  ta: {
    script: /\p{sc=Tamil}/u,
    keys: "அஆஇஈஉஊஎஏஐஒஓஔஃகஙசஞடணதநபமயரலவழளறனஜஶஷஸஹ",
    hasSyllables: true,
    headings: { word: "சொல்", clue: "பொருள்" },
  },
  te: {
    script: /\p{sc=Telugu}/u,
    keys: "అఆఇఈఉఊఋఎఏఐఒఓఔకఖగఘఙచఛజఝఞటఠడఢణతథదధనపఫబభమయరఱలవశషసహళ",
    hasSyllables: true,
    headings: { word: "పదం", clue: "అర్థం" },
  },
  kn: {
    script: /\p{sc=Kannada}/u,
    keys: "ಅಆಇಈಉಊಋಎಏಐಒಓಔಕಖಗಘಙಚಛಜಝಞಟಠಡಢಣತಥದಧನಪಫಬಭಮಯರಱಲವಶಷಸಹಳ",
    hasSyllables: true,
    headings: { word: "ಪದ", clue: "ಅರ್ಥ" },
  },
  ml: {
    script: /\p{sc=Malayalam}/u,
    keys: "അആഇഈഉഊഋഎഏഐഒഓഔകഖഗഘങചഛജഝഞടഠഡഢണതഥദധനപഫബഭമയരലവശഷസഹളഴറ",
    // The forms that end a syllable have characters of their own.
    folds: folding("ൺൻർൽൾൿ", "ണനരലളക"),
    hasSyllables: true,
    headings: { word: "വാക്ക്", clue: "അർത്ഥം" },
  },
  si: {
    script: /\p{sc=Sinhala}/u,
    keys: "අආඇඈඉඊඋඌඍඑඒඓඔඕඖකඛගඝඞඟචඡජඣඥඤටඨඩඪණඬතථදධනඳපඵබභමඹයරලවශෂසහළෆ",
    hasSyllables: true,
  },
  th: {
    script: /\p{sc=Thai}/u,
    keys: "กขฃคฅฆงจฉชซฌญฎฏฐฑฒณดตถทธนบปผฝพฟภมยรฤลฦวศษสหฬอฮะาเแโใไ",
    hasSyllables: true,
    letters: "านรกอเงมลวยดสหบตคปทแขโพะชจไำฟซผถศญใษภธณฮฬฉฝฆฐฤฎฏฑฒฃฅฌฦ",
    headings: { word: "คำ คำศัพท์", clue: "ความหมาย คำแปล คำใบ้" },
  },
  ko: {
    script: /\p{sc=Hangul}/u,
    keys: KOREAN_INITIALS,
    // Inside a syllable, an initial is another character than on a keyboard.
    folds: folding(KOREAN_INITIALS.normalize("NFKD"), KOREAN_INITIALS),
    parts: Object.fromEntries(KOREAN_FINALS.split(" ").map((keys, at) => [String.fromCharCode(0x11a8 + at), keys])),
    hasSyllables: true,
    headings: { word: "단어 어휘", clue: "뜻 의미 힌트 번역" },
  },
  ja: {
    script: /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u,
    keys: "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん",
    folds: folding("ぁぃぅぇぉゕゖっゃゅょゎゐゑ", "あいうえおかけつやゆよわいえ"),
    hasSyllables: true,
    headings: { word: "単語 語彙 言葉", clue: "意味 ヒント 訳" },
  },
  // It has no alphabet, so its keys are the characters of each list.
  zh: {
    script: /\p{sc=Han}/u,
    keys: "",
    headings: { word: "单词 單詞 單字 词语 词汇 生词 汉字", clue: "释义 意思 翻译 翻譯 解释 提示 词义" },
  },
} satisfies Record<string, Language>;
