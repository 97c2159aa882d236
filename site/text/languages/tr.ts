import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "29178d0aeba6";

export const locale = "tr";

// A noun stays singular after a number, so nothing needs `plural`. No filled-in word, number or date takes a suffix or
// a particle, since its vowel harmony is unknown: a fixed noun after it ("harfi", "tarihinde") takes the suffix instead.
const { number, clock, date: formatDate } = grammarOf<"one">(locale);

const dayAndMonth = (date: string): string => formatDate(date, { day: "numeric", month: "long" });
const missCount = (count: number): string => `${number(count)} hata`;

const words = (count: number): string => `${number(count)} kelime`;

// These always follow a colon, after which a whole sentence takes a capital.
const faults: Record<EntryFault, string> = {
  no_word: "Kelime yok",
  no_letters: "İçinde harf yok",
  damaged: "Kelimede bozuk bir karakter var",
  word_too_long: "Kelime çok uzun",
  clue_too_long: "İpucu çok uzun",
  heading: "Bu bir liste adı veya başlık",
  comment: "Yorum gibi # işaretiyle başlıyor",
  outside_table: "Tablonun dışında",
  unwanted: "Bunu siz çıkardınız",
  not_text: "Bu bir kelime değil",
};

const unreadableFiles: Record<UnreadableKind, string> = {
  pdf: "Bu bir PDF dosyasına benziyor. İçindeki kelimeleri kopyalayıp buraya yapıştırın.",
  word: "Bu Word belgesi okunamıyor. İçindeki kelimeleri kopyalayıp buraya yapıştırın.",
  excel: "Bu çalışma kitabı okunamıyor. CSV olarak kaydedin.",
  open_document: "Bu bir OpenDocument dosyasına benziyor. Düz metin veya CSV olarak kaydedin.",
  zip: "Bu, Anki destesi gibi bir zip arşivine benziyor. Kelimeleri düz metin veya CSV olarak kaydedin.",
  old_office:
    "Bu, eski veya parola korumalı bir Word ya da Excel dosyasına benziyor. Düz metin veya CSV olarak kaydedin.",
  damaged_zip: "Bu çalışma kitabı, belge veya zip dosyası bozuk. Yeniden ya da CSV olarak kaydedin.",
  picture: "Bu bir resme benziyor. İçindeki kelimeleri yazın veya yapıştırın.",
  gzip: "Bu sıkıştırılmış bir dosyaya benziyor. Dosyayı açıp içindeki metni kullanın.",
  utf32: "Bu bir UTF-32 metnine benziyor. UTF-8 olarak kaydedin.",
  code: "Bu, program koduna benziyor. Kelimeleri düz metin veya CSV olarak kaydedin.",
  rtf: "Bu bir zengin metin (RTF) belgesine benziyor. Düz metin olarak kaydedin.",
  html: "Bu bir web sayfasına benziyor. İçindeki kelimeleri kopyalayıp buraya yapıştırın.",
  xml: "Bu bir XML dosyasına benziyor. Kelimeleri düz metin veya CSV olarak kaydedin.",
  broken_json: "Bu bozuk bir JSON metnine benziyor. Eksik parantez, tırnak veya virgül olup olmadığına bakın.",
  broken_kvtml: "Bu KVTML dosyası bozuk. Parley ile açıp yeniden kaydedin.",
  binary: "Bu dosyada metin yok. Kelimeleri düz metin veya CSV olarak kaydedin.",
};

const quote = (words: string): string => `“${isolate(words)}”`;

const layouts: Record<LayoutName, string> = {
  lines: "Her satırın tamamı bir madde",
  spaces: "Her kelime ayrı bir madde",
  cells: "Her hücre bir kelime",
  categories: "Her sütun bir kelime grubu",
  labelled: "Her satır bir etiket ve kelimeleri",
  columns: "Her satır bir kelime ve ipucu",
  pairs: "Kelimeler ve ipuçları yan yana",
  cards: "İpucu, kelimesinin altında",
};

const doubts: Doubts = {
  encoding: ({ example, other }) => ({ question: "Hangisi doğru yazılmış?", keep: example, change: other }),
  separator: ({ example, other }) => ({ question: "Bunlardan hangisi kelime?", keep: example, change: other }),
  layout: ({ example, taken, other }) => ({
    question: `${quote(example)} nasıl okunmalı?`,
    keep: layouts[taken],
    change: layouts[other],
  }),
  title: ({ example, isLeftOut }) => {
    const [title, word] = ["Listenin adı", "Oynanacak bir kelime"];
    return { question: `${quote(example)} nedir?`, keep: isLeftOut ? title : word, change: isLeftOut ? word : title };
  },
  header: ({ example, isLeftOut }) => {
    const [heading, word] = ["Bir başlık", "Listenin bir parçası"];
    return {
      question: `${quote(example)} nedir?`,
      keep: isLeftOut ? heading : word,
      change: isLeftOut ? word : heading,
    };
  },
  word_column: ({ example, other }) => ({
    question: "Bunlardan hangisi tahmin edilecek?",
    keep: example,
    change: other,
  }),
  clue_column: ({ example, other }) => ({ question: "Bunlardan hangisi ipucu?", keep: example, change: other }),
  other_parts: ({ example }) => ({
    question: `Burada ${quote(example)} gibi başka şeyler de var. Bunlar atlansın mı?`,
    keep: "Evet, atla",
    change: "Hayır, hepsini oku",
  }),
  odd_entries: ({ examples, count }) => {
    const some = examples.map(quote).join(", ");
    const more = count - examples.length;
    return {
      question:
        count === 1
          ? `${some} oynanacak bir kelime mi?`
          : more > 0
            ? `${some} ve bunlara benzeyen diğer ${number(more)} madde oynanacak kelimeler mi?`
            : `${some} oynanacak kelimeler mi?`,
      keep: count === 1 ? "Evet, kalsın" : "Evet, kalsınlar",
      change: count === 1 ? "Hayır, bunu atla" : "Hayır, bunları atla",
    };
  },
};

const traits =
  "Cesur Akıllı Mutlu Neşeli Nazik Şanslı Güçlü Hızlı Güleç Kozmik Çevik Meraklı Uçan Sihirli Sevimli Süper";
const animals =
  "Samur Tilki Baykuş Panda Kaplan Koala Yunus Penguen Tavşan Şahin Sincap Kirpi Aslan Serçe Kunduz Zebra Martı Vaşak Ejderha Arı";

function missesAndHints(misses: number, hints: number): string {
  return `${missCount(misses)}, ${number(hints)} yardım`;
}

export const notLoaded = "Yüklenemedi. Bağlantı gelince açılacak.";

export const player: Catalogue["player"] = {
  joinClass: "Sınıfa katıl",
  dailyWord: "Günün kelimesi",
  makeList: "Liste oluştur",
  statistics: "İstatistikler",
  howToPlay: "Nasıl oynanır",
  language: "Dil",
  close: "Kapat",
  cannotSave: "Bu tarayıcı şu an kaydedemiyor. Sayfayı kapatınca oyunların ve yazdıkların kaybolur.",
  loading: "Yükleniyor…",
  needsReload: "Sayfayı yenilemek gerek. Kaydedilmeyenler kaybolur.",
  reload: "Yenile",

  modes: {
    hangman: "Adam Asmaca",
    "guess-the-word": "Kelimeyi Bil",
    evil: "Hileci",
    spell: "Spell it",
    scramble: "Unscramble",
  },
  modeAtDifficulty: {
    easy: (mode) => `${mode}, kolay`,
    medium: (mode) => `${mode}, orta`,
    hard: (mode) => `${mode}, zor`,
  },
  challenge: "Meydan okuma",
  dayAndMonth,
  progress: (position, size) => `Kelime ${position}/${size}`,

  hint: "Yardım",
  letters: "Harfler",
  keyHit: (key) => `${key}, var`,
  keyMissed: (key) => `${key}, yok`,
  letterField: "Bir harf tahmin et",
  letterPlaceholder: "Bir harf",
  wordField: "Kelimeyi tahmin et",
  wordPlaceholder: "Kelime",
  erase: "Sil",
  guess: "Tahmin et",
  pass: "Pas",
  wholeWord: "Tüm kelime",
  cancel: "Vazgeç",
  misses: (misses, most) => `Hata: ${misses}/${most}`,
  guesses: (count) => `Tahmin: ${count}`,
  wrongGuesses: "Yanlış tahminler:",
  previousGuesses: "Önceki tahminler:",
  waitingGuesses: "Bekleyenler:",

  board: (word) => `Kelime: ${word}`,
  blank: "boş kutu",
  space: "boşluk",
  missesLeft: (count) => `Kalan hata hakkı: ${count}.`,
  clue: (clue) => `İpucu: ${clue}`,
  picture: "bir resim",

  pickLetter: "Bir harf seç.",
  won: (word) => `Kazandın! Kelime: ${word}.`,
  lost: (word) => `Kaybettin. Kelime: ${word}.`,
  gaveUp: (word) => `Kelime şuydu: ${word}.`,
  hit: (key, count) => `Evet, ${count} tane ${key} var.`,
  miss: (key) => `${key} harfi yok.`,
  wrongWord: (word) => `Kelime ${word} değil.`,
  repeat: (guess) => `Bunu zaten denedin: ${guess}.`,
  retrying: (problem) => `${problem} Yeniden deneniyor…`,

  whatNext: "Sırada ne var?",
  playAgain: "Tekrar oyna",
  nextWord: "Sonraki kelime",
  seeSummary: "Özeti gör",
  seeStandings: "Sıralamayı gör",
  startAgain: "Baştan başla",

  tryAgain: "Yeniden dene",
  chooseGame: "Oyun seç",

  remarks: {
    letterHint: (key) => `İşte ${key} harfi. Bu bir hata sayıldı.`,
    replaced: "O oyun artık açılmıyor. İşte yeni bir oyun.",
    listChanged: "Öğretmenin kelimeleri değiştirdi. İşte yeni bir kelime.",
    movedOn: "Başka bir yerde oynamaya devam ettiğin için burada bekleyen tahminler oynanmadı.",
    skipped: (move) => `Sunucu “${move}” hamlesini oynayamadı. Daha sonra yeniden dene.`,
    refused: (move, why) => `“${move}” oynanmadı. ${why}`,
    evilWarning: "Dikkat: Bu kelime senden kaçmak için değişir.",
    wordsFit: (count) => (count === 1 ? "Kelime artık değişmiyor" : `Tahtaya uyan ${number(count)} kelime var`),
  },

  rounds: {
    round: (round) => `Tur ${round}`,
    letterStep: "Bir harf seç",
    wordStep: "Bil veya pas geç",
    nameWord: "Kelimeyi söyle veya pas geç.",
    letter: (key, count) => (count === 0 ? `${key} harfi hiç geçmiyor.` : `${key} harfi ${count} yerde geçiyor.`),
    repeat: (key) => `${key} harfini zaten denedin. Başka bir harf dene.`,
    pass: "Pas geçtin.",
    wrongWord: "Doğru kelime bu değil.",
    carryOn: "Başka bir harf seç ve yeniden dene.",
    rightWord: (word) => `Tebrikler! Doğru kelime: ${word}.`,
    score: (count) => `Doğru cevabı ${number(count)} tahminde buldun!`,
  },

  noGame: {
    alreadyPlayed: "Bu kelimeyi daha önce oynadın.",
    earlierWin: "Bilmiştin.",
    earlierLoss: "O sefer elinden kaçmıştı.",
    noDictionary: "Hata: Sözlük yok.",
    noWordToGuess: "Tahmin edilecek kelime yok",
    notSetUp: "Bu sunucu henüz kurulmamış.",
    wrongDate: "Bu cihazın tarihi yanlış görünüyor.",
    lessonDone: "Bu dersi bitirdin.",
    badLink: "Bu bağlantı bir oyun açmıyor.",
  },

  unknownProblem: "Sunucu bunu kabul etmedi.",
  problems: {
    offline: "Bağlantı yok.",
    bad_answer: "Sunucu düzgün yanıt vermiyor.",
    quota_spent: () =>
      `Bu site günlük sınırına ulaşmış olabilir. Saat ${clock()} itibarıyla yeniden çalışması bekleniyor.`,
    internal_error: "Sunucuda bir sorun çıktı.",
    game_over: "Bu oyun bitti.",
    letter_due: "Önce bir harf seç.",
    word_due: "Kelimeyi söyle veya pas geç.",
    empty_letter: "Tahmin etmek için bir harf yaz.",
    empty_word: "Tahmin etmek için kelimeyi yaz.",
    several_letters: "Her seferinde tek harf tahmin et.",
    word_too_long: ({ most }) => `Hiçbir kelime ${most} karakterden uzun değil.`,
    not_a_letter: ({ guess }) => `“${guess}” bir harf değil.`,
    not_in_alphabet: ({ guess }) => `“${guess}” bu oyunun harflerinden biri değil.`,
    no_clue: "Bu kelimenin ipucu yok.",
    no_letter_hints: "This game has no letter hints.",
    last_letter: "Son harfi sen bulmalısın.",
    last_miss: "Harf almak son hata hakkını harcar.",
    no_secret: "Sunucunun henüz gizli anahtarı yok. Yöneticisi şu komutla bir tane belirleyebilir:",
    short_secret: "Sunucunun gizli anahtarı çok kısa. Yöneticisi şu komutla daha uzun bir tane belirleyebilir:",
    invalid_field: ({ field }) => `Bağlantıdaki “${field === "maxMisses" ? "misses" : field}” ayarı kullanılamıyor.`,
    conflicting_fields: "Bağlantıdaki ayarlar birbiriyle uyuşmuyor.",
    invalid_token: "Bağlantı bozuk, eksik veya başka bir sunucuya ait.",
    expired_token: "Bağlantı bir yıldan eski.",
    future_date: ({ date }) => `${dayAndMonth(date)} günü henüz hiçbir yerde başlamadı.`,
    no_entries: "Bu tarayıcıda oynayabileceğin, sana ait kelime yok.",
    all_finished: "Listede kelime kalmadı.",
    list_not_found: "Bu liste burada yok. Silinmiş veya bağlantı eksik olabilir.",
    list_damaged: "Bu liste bozuk.",
    list_too_new: "Bu liste için daha yeni bir Hangword sürümü gerekiyor.",
    plain_list_too_large: "Bu liste, saklandığı biçim için çok büyük.",
    plain_list_unreadable: "Bu liste okunamıyor.",
    read_failed: "Sunucu şu an listeyi getiremiyor.",
    nothing_to_reverse: "This list has no clues to ask for.",
  },
  giveUp: "Pes et",
};

export const explorer: Catalogue["explorer"] = {
  playWithClass: "Sınıfla oyna",

  languages: {
    note: "Bu ayar düğmeleri ve mesajları değiştirir. Tahmin edilecek kelimeler kendi dilinde kalır.",
    credit: "Çevirileri bir dil modeli yapmış ve gözden geçirmiştir.",
  },

  keyboard: {
    letters: "Harfler",
    letterForms: { capital: "Büyük harf", small: "Küçük harf" },
    keys: "Tuşlar",
    keyOrders: { usual: "Klavye", alphabetical: "Alfabetik" },
  },

  chooser: {
    play: "Oyna",
    game: "Oyun",
    about: {
      hangman: "Hata hakların bitmeden kelimeyi bul.",
      "guess-the-word": "Bir harf seç, sonra kelimeyi söyle veya pas geç.",
      evil: "Hile yapar: Kelime senden kaçmak için değişir ama tahtaya hep uyar.",
      spell: "Write the whole word from its clue or its sound.",
      scramble: "Put the word’s letters in order.",
    },
    lessonNote: "Her oyun, derste kaldığı yeri ayrı hatırlar.",
    difficulty: "Zorluk",
    difficulties: { any: "Hepsi", easy: "Kolay", medium: "Orta", hard: "Zor" },
    words: "Kelimeler",
    picture: "Resim",
    pictures: { gallows: "Darağacı", balloons: "Balonlar" },
    learn: "Learn these words, step by step",
  },

  help: {
    hangman:
      "Bir harfe dokun veya harfi yaz. Doğru harf, geçtiği her yerde görünür. Yanlış harf veya kelime bir hatadır; yedi hatada kaybedersin. Tekrarlar ve ipucu hata sayılmaz.",
    "guess-the-word":
      "Bir harf seç, sonra kelimeyi söyle veya pas geç. Kaybetmek yok: Olabildiğince az tahminle bulmaya çalış.",
    evil: "Bir hileciye karşı Adam Asmaca. Tahminlerinden kaçmak için kelimeyi değiştirir ama gösterdiklerini asla geri almaz.",
    daily:
      "Herkes için tek bir İngilizce kelime. Senin saatinle gece yarısı yenilenir. İpucu dört hatadan sonra açılır. Seri yapmak için kelimeyi her gün bil.",
    reviewTitle: "Hedef ve beceri",
    review:
      "Adam Asmaca bitince inceleme, her harfini en güvenli harfle karşılaştırır. Hedef, en güvenli harflerle yapılacak hata sayısıdır.",
    chooserNote: "Oyunu, kelimeleri veya resmi değiştirmek için resmin üstündeki başlığa dokun.",
    spell: "Write the whole word. After a wrong try, your letters are marked and you try again. Accents count.",
    scramble: "Tap, type or drag the tiles into the right order. You have two tries.",
  },

  result: {
    share: "Sonucu paylaş",
    send: "Sonucunu gönder",
    dailyTitle: (date) => `Hangword ${date}`,
    lateTitle: (date) => `Hangword ${date}, sonradan oynandı`,
    challengeTitle: "Hangword meydan okuması",
    withMisses: (isWon, misses, most) => `${isWon ? "Bilindi" : "Bilinemedi"}, hata: ${misses}/${most}`,
    inGuesses: (isWon, count) => `${isWon ? "Bilindi" : "Bilinemedi"}, tahmin: ${count}`,
    withLetterHints: (result, count) => `${result} (${count} tanesi yardım için)`,
    withClue: (result, misses) =>
      misses === 0 ? `${result}, ipucuyla` : `${result}, ${number(misses)} hatadan sonra ipucuyla`,
    figures: (par, skill) => `Hedef ${par}${skill === undefined ? "" : `, beceri ${skill}`}`,
  },

  notFound: { title: "Böyle bir sayfa yok", about: "Bağlantı eksik olabilir.", play: "Hangword oyna" },

  lesson: {
    score: (solved, played) => `${played} kelimeden ${solved} tanesi bilindi`,
    titledScore: (title, score) => `${title}: ${score}`,
    solved: "Bilindi",
    missed: "Bilinemedi",
    practise: "Bilemediğin kelimelere çalış",
    practice: "Alıştırma",
    startAgainTitle: "Baştan başlansın mı?",
    startAgainWarning: "Ders, sıradaki oyuncu için ilk kelimeye döner. Şimdiye kadarki sonuçlar silinir.",
    keepGoing: "Devam et",
  },

  daily: {
    done: "Bitti! Yeni kelime gece yarısı geliyor.",
    playTodays: "Bugünün kelimesini oyna",
    finishYesterdays: "Dünün kelimesini bitir",
    clueIsOpen: "İpucu açıldı: Göster",
    late: (date, isOtherYear) =>
      `${isOtherYear ? `${formatDate(date, { year: "numeric" })} yılından` : "Geçmiş"} bir gün: Seriye sayılmaz.`,
    notYet: (date) => `${dayAndMonth(date)} gününün kelimesi henüz çıkmadı.`,
    notADate: "Bu bir tarih değil.",
  },

  calendar: {
    title: "Takvim",
    earlier: "Önceki ay",
    later: "Sonraki ay",
    month: (date) => formatDate(date, { month: "long", year: "numeric" }),
    weekday: (date) => formatDate(date, { weekday: "short" }),
    day: (date) => formatDate(date, { day: "numeric" }),
    results: {
      won: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "sonradan kazanıldı" : "kazanıldı"}`,
      lost: (date, isLate) => `${dayAndMonth(date)}: ${isLate ? "sonradan kaybedildi" : "kaybedildi"}`,
      unplayed: (date) => `${dayAndMonth(date)}: oynanmadı`,
    },
    note: "Kelimesini oynamak için bir güne dokun. Sonradan oynadığın günün içi boş görünür ve o gün, bozulan seriyi onarmaz.",
  },

  statistics: {
    allGames: "Tüm oyunlar",
    allGamesCount: "Bitirdiğin tüm oyunlar. Oda ve takım oyunları sayılmaz.",
    run: "Galibiyet serisi",
    bestRun: "En uzun seri",
    dailyCounts: "Kelimesini üst üste bildiğin günler. Sonradan oynanan gün sayılmaz.",
    chartCounts: "Hangman and Evil only.",
    skill: {
      title: "Beceri",
      none: "Bir Adam Asmaca oyunu bitir, incelemesi becerini buraya yazsın.",
      recent: (skill, count) =>
        count === 1 ? `Son oyununda: ${skill}.` : `Son ${number(count)} oyununun ortalaması: ${skill}.`,
      before: (skill, count) => `Ondan önceki ${number(count)} oyunda: ${skill}.`,
      chart: (skills) => `Eskiden yeniye, her oyundaki beceri: ${skills.join(", ")}`,
      day: (time) => formatDate(time, { day: "numeric", month: "short", timeZone: undefined }),
      counts: (count) =>
        `İncelemesi olan ve pes etmediğin Adam Asmaca oyunları: şimdilik ${number(count)} oyun. Her nokta bir oyun, çizgi ise on oyunluk ortalamandır.`,
    },
    played: "Oynanan",
    won: "Kazanılan",
    percent: (hundredths) => number(hundredths / 100, { style: "percent" }),
    streak: "Günlük seri",
    bestStreak: "En uzun günlük seri",
    chart: "Hata sayısına göre galibiyetler",
    missesOrMore: (count) => `${count}+`,
    bar: (misses, wins) => `Hata: ${misses}. Galibiyet: ${wins}.`,
    kept: "İstatistiklerin bu tarayıcıda saklanır. Yeni bir telefona taşımak için dışa aktar, sonra orada içe aktar.",
    notKept: "Bu tarayıcı şu an onları kaydedemiyor. Sayfayı kapatmadan önce dışa aktar.",
    export: "Dışa aktar",
    import: "İçe aktar",
    imported: (count) => `İçe aktarıldı. Eklenen oyun: ${count}.`,
    importNotKept: "Bu tarayıcı şu an kaydedemiyor, sayfayı kapatınca bu oyunlar kaybolacak. Dosyayı sakla.",
    faulty: (count) => `${number(count)} oyun anlaşılamadığı için eklenmedi.`,
    not_statistics: "Bu bir Hangword istatistik dosyası değil. Hiçbir şey değişmedi.",
    too_new: "Bu dosya daha yeni bir Hangword sürümünden. Hiçbir şey değişmedi.",
  },

  review: {
    howYouDid: "Nasıl oynadın",
    run: "Galibiyet serisi",
    runEnded: "Önceki seri",
    played: "Oynanan",
    dailyStreak: "Günlük seri",
    parMisses: "Hedef (hata)",
    skill: "Beceri",
    open: "İncelemeyi gör",
    challengeBack: "Sen de meydan oku",
    notLoaded: "İncelemenin sözlüğü yüklenemedi.",
    none: {
      mode: "İnceleme yalnızca Adam Asmaca oyununda var.",
      language: "Bu dilde inceleme yok.",
      phrase: "İnceleme için yalnızca harflerden oluşan tek bir kelime gerekir.",
      length: "Bu kelime inceleme için çok uzun veya çok kısa.",
      word: "Bu kelime sözlüğümüzde olmadığı için inceleme yok.",
    },
    verdicts: {
      under: (count) => `Hedeften ${missCount(count)} daha az yaptın!`,
      level: "Tam hedefte!",
      over: (count) => `Hedeften ${missCount(count)} fazla.`,
      lost: (par) => `En güvenli harfler ${par === 0 ? "hiç hata yapmadan" : `${number(par)} hatayla`} kazanırdı.`,
      lostToo: "Zor kelimeydi: En güvenli harfler de kaybediyor.",
    },
    betterBet: (safest, played) => `${played} yerine ${safest} harfi daha iyi bir seçimdi.`,
    clueUsed: (count) =>
      count === 0 ? "İpucuna hiç hata yapmadan baktın." : `İpucuna ${number(count)} hatadan sonra baktın.`,
    evil: {
      dodged: "Senden kaçmak için bu kelimeleri bıraktı:",
      neverDodged: "Hiçbir tahmininden kaçması gerekmedi.",
      slip: (word, guess) => `${word}, bu kelimede ${guess} doğru olurdu`,
    },

    title: (word) => `İnceleme: ${word}`,
    signed: (value) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Geldiğin yere kadarki hedef",
      risk: "Daha riskli harfler",
      goodLuck: "Şans",
      badLuck: "Şanssızlık",
      wordsAndHints: "Yanlış kelimeler ve yardımlar",
      total: "Hataların",
    },
    hadClue: "İpucunu gördün, yani bu şansın birazı beceri olabilir.",
    meanings: {
      title: "Beceri, şans ve hedef nedir?",
      safest: "En güvenli harf, tahtaya hâlâ uyan kelimelerin en çoğunda bulunan harftir.",
      skill:
        "Beceri, harflerinin en güvenli harflere ne kadar yaklaştığını gösterir. Hep en güvenliyi seçersen 100 alırsın.",
      luck: "Şans, hatalarınla hedef arasındaki farkın geri kalanıdır.",
      par: "Hedef, bu kelimede en güvenli harflerle yapılacak hata sayısıdır.",
    },
    turningPoint: "Dönüm noktası",
    story: "Adım adım tahminler",
    letter: (key, isHit) => `${key}, ${isHit ? "var" : "yok"}.`,
    boardBefore: (board) => `Tahtanın önceki hâli: ${board}`,
    moves: {
      "right-word": (word) => `${word} kelimesini bildin.`,
      "wrong-word": (word) => `${word} kelimesini denedin.`,
      "letter-hint": (key) => `Yardımla ${key} harfini aldın.`,
      clue: () => "İpucunu gördün.",
    },
    grades: { tossUp: "Yazı tura", safest: "En güvenli", good: "İyi", risky: "Riskli", wild: "Zayıf ihtimal" },
    surprises: { lucky: "Şanslısın!", unlucky: "Şanssızlık" },
    fitted: (count, examples) =>
      `Tahtaya uyan ${words(count)} vardı${examples.length > 0 ? `, örneğin ${examples.join(" ve ")}` : ""}.`,
    inNone: (key) => `${key} harfi hiçbirinde yoktu.`,
    inSome: (key, count, isAll) => `${key} harfi ${isAll ? "hepsinde" : `${number(count)} tanesinde`} vardı.`,
    safestWas: (key, count, isAll) =>
      `${key} harfi daha güvenliydi: ${isAll ? "Hepsinde" : `${number(count)} tanesinde`} vardı.`,
    oneWordLeft: "Sonra tek bir kelime kaldı.",
    missesAfter: (count) => `Yine de ${missCount(count)} daha yaptın.`,
    safestWay: "Hedefi belirleyen en güvenli harfler",
    aboutDictionary: "Kelimeler bu oyunun listesinden değil, yaygın kelimeler sözlüğünden sayılır.",
    credits: "Kaynaklar",
  },
  hints: {
    evilNote: "Yardım aldıktan sonra kelime artık değişmez.",
    showClue: "İpucunu göster",
    clueIsFree: "Bedava",
    clueOpensAt: (count) => `${number(count)} hatadan sonra açılır`,
    clueIsShown: "Tahtada duruyor",
    noClue: "Bu kelimenin ipucu yok",
    showLetter: "Bir harf göster",
    letterCost: "Bir hata sayılır",
    lastMiss: "Son hata hakkını harcar",
    lastLetter: "Sonuncuyu sen bulmalısın",
    onItsWay: "Geliyor",
  },
  giveUp: {
    title: "Pes mi ediyorsun?",
    warning: "Kelimeyi görürsün ama oyunu kaybetmiş sayılırsın.",
    dailyWarning: "Günlük serini bozmuş olursun.",
    keepPlaying: "Oyuna devam et",
    confirm: "Kelimeyi göster",
  },
  voice: { hearClue: "İpucunu dinle", hearWord: "Kelimeyi dinle", failed: "Bu cihaz bunu seslendiremedi." },
  copy: "Kopyala",
  copied: "Kopyalandı",
  copyThis: "Bunu kopyala",
  textToCopy: "Kopyalanacak metin",
};

export const pupil: Catalogue["pupil"] = {
  codeLabel: "Öğretmeninin verdiği kodu yaz",
  codeExample: "ABCD-EFGH",
  join: "Katıl",
  notACode: "Kod bu değil. Her harfi kontrol et ve yeniden dene.",
  goBackTo: "Odana geri dön",
  otherCode: "Başka bir kod yaz",
  forTeachers: "Öğretmen misiniz? Bir listeyle başlayın.",

  whoIsPlaying: "Kim oynuyor?",
  nameLabel: "Adın",
  newNameLabel: "Yeni misin? Adını yaz",
  play: "Oyna",
  or: "veya",
  suggestedName: (pick) => `${pick(traits.split(" "))} ${pick(animals.split(" "))}`,
  playAs: (name) => `${name} olarak oyna`,
  otherName: "Başka bir ad",
  changePupil: "Öğrenci değiştir",
  you: (name) => `Adın: ${name}.`,
  notSent: (count) =>
    `Son ${count === 1 ? "" : `${number(count)} `}tahminin öğretmenine ulaşmadı. Belki devam edebilirsin diye burada saklanıyor.`,
  cannotSave: "Bu tarayıcı kaydedemiyor. Bu sayfayı açık tut, yoksa öğretmeninin seni yeniden odaya alması gerekir.",
  damagedLink: "Bu bağlantı artık çalışmıyor. Öğretmeninden yenisini iste.",

  privacy: {
    title: "Neler saklanır",
    what: "Oda, her öğrencinin yazdığı adı, her kelimenin sonucunu ve o an oynanan kelimedeki tahminleri saklar. Takma ad da olur.",
    whatNot: "Hesap, e-posta adresi, çerez veya izleme yoktur; ağ adresi de saklanmaz.",
    who: "Öğretmen, adları ve sonuçları görür. Sınıf, projeksiyonda adları ve ilerlemeyi görür. Diğer öğrencilerin cihazlarına bunların hiçbiri gitmez.",
    where:
      "Bilgiler Cloudflare sunucularında, bu siteyi yöneten kişinin hesabında tutulur. Öğrencinin tarayıcısı yalnızca o öğrencinin adını, anahtarını ve sonuçlarını saklar.",
    howLong: (days) =>
      `Bilgiler, oda açıldıktan en geç ${days} gün sonra veya öğretmen odayı silince silinir. Cloudflare, silinen verileri 30 gün daha kurtarabilir.`,
  },

  problems: {
    room_not_found: ({ days }) =>
      `Böyle bir oda yok. Kodu kontrol et. Odalar ${days} gün sonra ya da öğretmen isteyince silinir.`,
    room_locked: "Bu oda kilitli. Öğretmeninden seni içeri almasını iste.",
    room_closed: "Öğretmenin bu odayı kapattı.",
    room_full: ({ most }) => `Bu oda dolu. En fazla ${most} öğrenci alıyor.`,
    name_taken: "Bu adı biri kullanıyor. O sensen öğretmenine söyle. Değilsen adına bir harf ekle.",
    empty_name: "Önce bir ad yaz.",
    name_too_long: ({ most }) => `Ad en fazla ${most} harf olabilir.`,
    no_player_key: "Bu bağlantı eksik. Öğretmeninden yenisini iste.",
    unfit_player_key: "Bu bağlantı eksik. Öğretmeninden yenisini iste.",
    wrong_player_key: "Öğretmenin, oyununu başka bir cihaza taşıdı.",
    player_removed: "Öğretmenin seni bu odadan çıkardı. Yanlışlıkla olduysa seni geri almasını iste.",
    word_in_play: "Önce bu kelimeyi bitir.",
    no_next_word: "Bu son kelimeydi.",
    no_rooms: "Bu sitede oda yok.",
    room_too_new: "Bu oda için daha yeni bir Hangword sürümü gerekiyor.",
    rooms_unavailable: "Oda şu an yanıt vermiyor. Oynananlar kaydedildi.",
  },

  teams: {
    fullScreen: "Tam ekran",
    leaveFullScreen: "Tam ekrandan çık",
    usualNames: ["Tilkiler", "Balinalar", "Kurbağalar", "Arılar"],
    wrongCount: "Bir oyunda 2, 3 veya 4 takım olur.",
    count: (count) => `${count} takım`,
    scores: "Puanlar",
    points: (count) => `${number(count)} puan`,
    gain: (points) => `+${points}`,
    yourTurn: "Sıra sizde",
    gotIt: "Bildiniz!",
    unfinished: "Bu kelimelerle oynanan bir oyun yarım kaldı.",
    turnOf: (team) => `Sıradaki takım: ${team}.`,
    scored: (team, points) => `${team}: ${points}.`,
    undo: "Geri al",
    rename: "Takım adlarını değiştir",
    teamName: (number) => `Takım ${number}`,
    done: "Tamam",
    end: "Oyunu bitir",
    winner: (team) => `Kazanan: ${team}!`,
    tie: "Berabere!",
    goOn: "Oyuna dön",
    newGame: "Yeni oyun",
    leave: "Çık",
  },
};

export const teacher: Catalogue["teacher"] = {
  heading: "Kendi kelimeleriniz",
  listTab: "Liste",
  challengeTab: "Tek kelimelik meydan okuma",
  words,
  play: "Oyna",
  share: "Paylaş",
  edit: "Düzenle",
  myLists: "Listelerim",
  noLists: "Bu tarayıcıdan paylaştığınız listeler burada görünecek.",
  browserTooOld:
    "Bu tarayıcı, liste oluşturmak veya düzenlemek için çok eski. Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 veya daha yeni bir sürüm kullanın. Burada yine de oynayabilir, meydan okuma gönderebilir ve hazır bir listeyle oda açabilirsiniz.",

  staff: {
    title: "Öğretmen parolası",
    about:
      "Bu sitede yalnızca öğretmenler liste ve oda oluşturabilir. Parolayı siteyi yöneten kişiden isteyin. Bu tarayıcı parolayı hatırlayacak.",
    label: "Parola",
    show: "Parolayı göster",
    tooManyTries: "Ağınızdan çok fazla deneme yapıldı. Bir dakika sonra yeniden deneyin.",
    goOn: "Devam et",
  },

  challenge: {
    about: "Kelime, bir yıl geçerli olan bağlantının içinde şifreli olarak taşınır. Hiçbir şey saklanmaz.",
    word: "Kelime veya ifade",
    clue: "İpucu (isteğe bağlı)",
    showClue: "İpucunu baştan göster",
    make: "Bağlantıyı oluştur",
    link: "Gönderilecek bağlantı",
  },

  language: {
    label: "Dil",
    choose: "Seçin…",
    detected: (name) => `${name} (algılandı)`,
    other: "Diğer",
    questions: { language: "Kelimeler hangi dilde?", clueLanguage: "İpuçları hangi dilde?" },
    another: "Başka bir dil",
    ofClues: "İpuçlarının dili",
  },

  input: {
    label: "Kelimelerinizi yazın veya yapıştırın; isterseniz ipucu da ekleyin",
    example: "su samuru: sırtüstü yüzer\nleylek: bacalara yuva yapan kuş\nnilüfer",
    moreLabel: "Başka kelimeler ekleyin",
    moreExample: "leylek: bacalara yuva yapan kuş",
    chooseFile: "Dosya seç",
    dropFile: "veya buraya sürükleyin: Word, Excel, CSV, metin, Anki, Quizlet ve dahası",
    fileTooLarge: (name) => `${name} dosyası bir kelime listesi için çok büyük.`,
    fileNotOpened: (name) => `${name} dosyası açılamıyor.`,
    fileMissing: (name: string) => `${name} artık bu tarayıcıda yok. Yeniden seçin.`,
    pastedText: "Yapıştırılan metin",
    typedText: "Metniniz",
  },

  doubts,

  options: {
    summary: "Doğru okunmadı mı?",
    automatic: "Otomatik",
    reset: "Baştan oku",
    split: "Düzen",
    layouts,
    separator: "Kelime ile ipucu arasında",
    separators: {
      tab: "Sekme",
      comma: "Virgül",
      semicolon: "Noktalı virgül",
      colon: "İki nokta",
      dash: "Uzun çizgi",
      hyphen: "İlk kısa çizgi",
      equals: "Eşittir işareti",
      space: "İlk boşluk",
    },
    firstRow: "İlk satırın içeriği",
    firstRows: {
      words: "Kelimeler",
      names: "Sütun adları",
      title: "Listenin adı",
      titleAndNames: "Listenin adı, ardından sütun adları",
    },
    encoding: "Kodlama",
    encodings: {
      "UTF-8": "Unicode (UTF-8)",
      "UTF-16LE": "Unicode (UTF-16)",
      "Windows-1252": "Batı Avrupa",
      "Windows-1250": "Orta Avrupa",
      "Windows-1251": "Kiril",
      "Windows-1253": "Yunanca",
      "Windows-1254": "Türkçe",
      "Windows-1255": "İbranice",
      "Windows-1256": "Arapça",
      "Windows-1257": "Baltık",
      "Windows-874": "Tayca",
      Macintosh: "Batı Avrupa (eski Mac)",
      Shift_JIS: "Japonca",
      "EUC-KR": "Korece",
      GBK: "Çince (basitleştirilmiş)",
      Big5: "Çince (geleneksel)",
    },
  },

  editor: {
    title: "Liste adı",
    defaultTitle: "Kelimelerim",
    found: (count) => `${words(count)} bulundu`,
    nothingYet: "Kelimeleriniz ve ipuçlarınız, kontrol edip düzeltmeniz için burada gösterilecek.",
    reading: "Okunuyor…",
    seeQuestion: "Bu kelimelerle ilgili bir soru var",
    column: (number) => `Sütun ${number}`,
    roles: { word: "Kelime", clue: "İpucu", emoji: "Emoji", none: "Atla" },
    swap: "Kelimelerle ipuçlarının yerini değiştir",
    holdsWord: (blanked: string) =>
      `Bu ipucunda kelimenin kendisi geçiyor. Öğrenciler şunu görecek: ${quote(blanked)}.`,
    useSuggestion: (clue: string) => `Bunu kullan: ${quote(clue)}`,
    useSuggestions: "Tüm önerileri kullan",
    suggested: (count: number, lacking: number) => `İpucu olmayan kelime: ${lacking}. Öneri: ${count}.`,
    suggest: "İpucu öner",
    allSheets: "Tüm sayfalar",
    whichSheet: (count: number) => `Bu dosyada ${count} sayfa var. Hangisi?`,
    replace: "Kelimelerimin yerine koy",
    addAfter: "Kelimelerime ekle",
    add: "Bu kelimeleri ekle",
    repeat: "Bu kelime listede zaten var. İki ipucuyla birlikte bir kez sayılır.",
    skipped: (line, text, fault) => `Satır ${line} atlandı, ${quote(text)}: ${faults[fault]}.`,
    moreSkipped: (count) => `Ve ${number(count)} tane daha.`,
    word: (row) => `Kelime ${row}`,
    clue: (row) => `İpucu ${row}`,
    noClue: "İpucu yok",
    remove: (name) => `Kaldır: ${name}`,
    leftOut: (fault) => `Atlandı: ${faults[fault]}.`,
    showMore: (count) => (count === 1 ? "Kalan kelimeyi göster" : `Daha fazla göster (${words(count)} kaldı)`),
    putBack: "Kaldırılan kelimeleri geri getir",
    notSaved: (problem) => `${problem} Kelimeleriniz hâlâ burada.`,
    playUnsaved: "Kaydetmeden oyna",
    download: "Bu kelimeleri indir",
  },

  editing: {
    heading: "Listenizi düzenleyin",
    save: "Kaydet",
    undo: "Değişikliklerimi geri al",
    undoTitle: "Değişiklikleriniz geri alınsın mı?",
    undoWarning: "Liste, son kaydedilen hâline döner.",
    keepChanges: "Kalsınlar",
    confirmUndo: "Geri al",
    merged: "Siz başladıktan sonra başka biri bu listeyi kaydetti. Onun değişiklikleri de sizinkiler de burada.",
    answerFirst: "Henüz kaydedilmedi. Üstteki soruları yanıtlayıp yeniden kaydedin.",
    goneWithDraft: "Bu liste silinmiş. Kelimeleriniz hâlâ burada; onlar için yeni bir bağlantı alabilirsiniz.",
    shareAsNew: "Yeni liste olarak paylaş",
    forget: "Listelerimden kaldır",
    delete: "Bu listeyi sil",
    deleteTitle: "Bu liste silinsin mi?",
    deleteWarning: "Bağlantısı ve QR kodu artık çalışmaz. Bu işlem geri alınamaz.",
    keep: "Kalsın",
    confirmDelete: "Sil",
  },

  conflicts: {
    heading: "Bu listeyi başka biri de kaydetti",
    about:
      "Onun değişiklikleri de sizinkiler de korunur. İkinizin de aynı şeyi değiştirdiği yerlerde hangisinin kalacağını seçin.",
    whichEntry: (word) => `${quote(word)} kelimesini ikiniz de değiştirdiniz. Hangisi kalsın?`,
    whichTitle: "Liste adını ikiniz de değiştirdiniz. Hangisi kalsın?",
    mine: (version) => `Benimki: ${version}`,
    theirs: (version) => `Onunki: ${version}`,
    withClue: (word, clue) => `${word}, ${quote(clue)}`,
    removed: "kaldırıldı",
    keepBoth: "İkisi de kalsın",
  },

  shared: {
    gone: "Bu liste sunucuda olmadığı için bağlantısı çalışmıyor. Başka bir cihazdan silinmiş olabilir.",
    editedSave: "Yeni kelimelerin öğrencilere ulaşması iki dakikayı bulabilir.",
    mergedSave:
      "Bu listeyi başka biri de değiştirmişti; onun değişiklikleri korundu. Yeni kelimelerin öğrencilere ulaşması iki dakikayı bulabilir.",
    untitled: "Paylaşılan liste",
    saved: (count) => `${words(count)} kaydedildi. Bağlantıya sahip olan herkes oynayabilir.`,
    playLink: "Oyun bağlantısı",
    showClues: "Her ipucunu baştan göster",
    showQr: "QR kodunu göster",
    editLink: "Özel düzenleme bağlantısı",
    editLinkNote:
      "Bunu kimseyle paylaşmayın. Kelimeleri gösterir ve onları başka bir cihazda düzenlemenin tek yoludur.",
    embedCode: "Okulunuzun sitesi için kod",
    embedNote: "Sitenin HTML veya yerleştirme kodu kabul eden alanına yapıştırın. Oyun o sayfanın içinde oynanır.",
    makeAnother: "Başka bir liste oluştur",
    scan: "Oynamak için tara",
    qrLabel: "Aşağıdaki bağlantının QR kodu",
    back: "Listelerime dön",
  },

  problems: {
    player_not_found: "Bu öğrenci odada değil.",
    no_host_key: "Bu özel bağlantı eksik. Tamamını kopyalayın.",
    wrong_host_key: "Bu özel bağlantı bozuk veya başka bir odaya ait.",
    rooms_disabled: "Bu site yeni oda açmıyor. Yine de takımlarla oynayabilirsiniz.",
    too_many_rooms: "Ağınızdan çok fazla oda ve liste oluşturuldu. Bir dakika sonra yeniden deneyin.",
    unplayable_entry: ({ fault }) => `Bu kelime oynanamaz: ${faults[fault]}.`,
    unreadable_file: ({ kind }) => unreadableFiles[kind],
    reader_failed: "Okunamadı. İnternet bağlantınızı kontrol edin veya dosyayı CSV olarak kaydedin.",
    damaged_link: "Bu özel bağlantı eksik veya bozuk. Tamamını kopyalayıp yeniden açın.",
    edit_conflict: "Bu liste şu an başka bir yerde değiştiriliyor. Birazdan yeniden deneyin.",
    empty_file: "Burada kelime yok. İçerik boş ya da yalnızca yorumlardan veya sütun adlarından oluşuyor.",
    all_skipped: ({ line, text, fault }) => `Oynanacak kelime yok. Satır ${line}, ${quote(text)}: ${faults[fault]}.`,
    unknown_encoding: ({ encoding }) => `Bu tarayıcı “${encoding}” kodlamasını tanımıyor.`,
    no_such_column: ({ column, columns }) => `Sütun ${column} yok: Dosyada ${number(columns)} sütun var.`,
    title_too_long: ({ most }) => `Liste adı en fazla ${most} karakter olabilir.`,
    workbook_too_large: "Bu dosya açılamayacak kadar büyük. İçindeki kelimeleri CSV veya düz metin olarak kaydedin.",
    too_many_keys: ({ keys, mostKeys }) =>
      `Bu kelimeler için ${keys} tuş gerekiyor, ancak bir oyuna en fazla ${mostKeys} tuş sığar. Listeyi bölün.`,
    body_too_large: "Bu, paylaşılamayacak kadar uzun. Parçalara bölün.",
    list_too_large: ({ unit, most, actual }) =>
      unit === "entries"
        ? `Paylaşılan bir liste en fazla ${words(most)} alır; bu listede ${words(actual)} var. Listeyi bölün.`
        : "Bu kelimeler ve ipuçları tek liste olarak paylaşılamayacak kadar uzun. Listeyi bölün.",
    no_staff_key: "Bunun için öğretmen parolası gerekiyor.",
    wrong_staff_key: "Bu, öğretmen parolası değil.",
    sharing_disabled: "Bu sunucu liste saklamıyor. Yine de kelimelerinizle kaydetmeden oynayabilirsiniz.",
    rate_limited: "Ağınızdan çok fazla liste değiştirildi. Bir dakika sonra yeniden deneyin.",
    no_owner: "Bu liste sunucuya ait ve düzenlenemez.",
    no_owner_key: "Bu özel bağlantı eksik. Tamamını kopyalayın.",
    wrong_owner_key: "Bu özel bağlantı bozuk veya başka bir listeye ait.",
    write_failed: "Sunucu bunu kaydedemedi. Birazdan yeniden deneyin.",
  },

  myRooms: "Odalarım",
  noRooms:
    "Bu tarayıcıdan açtığınız odalar burada görünecek. Oda açmak için bir listede “Sınıfla oyna” düğmesini seçin.",
  codeKeptUntil: (code, date, time) => `Kod ${code}, ${dayAndMonth(date)} (${clock(time)}) tarihine kadar saklanır`,
  expired: (date) => `Bu odanın süresi ${dayAndMonth(date)} tarihinde doldu; adlar ve sonuçlar silindi.`,
  ended: (date) => `${dayAndMonth(date)} tarihinde sona erdi`,
  keyNotKept: "Bu tarayıcı odanın anahtarını saklayamadığı için sayfayı yenilerseniz odayı kaybedersiniz.",
  copyPrivateLink: "Özel bağlantıyı kopyala",
  projector: "Projeksiyon",
  results: "Sonuçlar",
  summary: (pupils, kept) => `${pupils}. ${kept}.`,
  pupils: (count) => `${number(count)} öğrenci`,
  progress: (finished, size) => `${finished}/${size}`,
  forget: "Odalarımdan kaldır",
  noKey: "Bu tarayıcıda bu odanın anahtarı yok. Odanın özel bağlantısını burada açın.",
  outOfDate: (problem) => `${problem} Bu bilgiler güncel olmayabilir. Yeniden deneniyor…`,

  setup: {
    roomTitle: "Kendi cihazlarında",
    roomAbout:
      "Öğrenciler bir kodla katılır ve derste ya da ödev olarak kendi hızlarında oynar. Kimin nerede zorlandığını görürsünüz.",
    open: "Oda aç",
    ownerOnly:
      "Bu listeyle yalnızca sahibi oda açabilir. Liste sizinse önce özel düzenleme bağlantısını bu tarayıcıda açın.",
    teamsTitle: "Takımlarla, projeksiyonda",
    teamsAbout:
      "Tüm sınıf için tek ekran. Takımlar sırayla oynar ve açtıkları her harf için bir puan alır. Kelimeyi bilen takım, tüm gizli harflerin puanını ve fazladan üç puan kazanır.",
    clue: "İpucu",
    clues: { shown: "Görünür", asked: "İstenirse", never: "Hiçbir zaman" },
    neverNote: "Takım oyununda ipucunu yine de “Yardım” düğmesiyle gösterebilirsiniz.",
    misses: "Hata hakkı",
    size: "Odadaki kelime sayısı",
    sizeNote: (size, all) => `Oda için bu ${number(all)} kelimeden ${number(size)} tanesi rastgele seçilir.`,
  },

  wall: {
    address: "Şu adrese git:",
    code: "Bu kodu yaz:",
    qrLabel: "Bu odaya katılmak için QR kodu",
    statuses: { locked: "Kilitli: Yeni öğrenci alınmıyor", closed: "Kapalı: Artık oynanmıyor" },
    waiting: "İlk öğrenci bekleniyor…",
    finished: (pupils, count) => `${pupils}, ${count} kişi bitirdi`,
    unnamed: (number) => `Öğrenci ${number}`,
    lock: "Kilitle",
    unlock: "Öğrencileri içeri al",
    hideNames: "Adları gizle",
    showNames: "Adları göster",
    resultsWithWords: "Sonuçlar (kelimeler görünür)",
  },

  report: {
    status: "Oda",
    statuses: { open: "Açık", locked: "Kilitli", closed: "Kapalı" },
    aboutStatus: {
      open: "Kodu bilen herkes katılabilir.",
      locked: "Katılmış olanlar oynamaya devam eder. Başka kimse katılamaz.",
      closed: "Kimse katılamaz ve oynayamaz. Sonuçlar korunur.",
    },
    nobodyYet: "Henüz katılan yok. Kodu projeksiyonla yansıtın veya öğrencilerinize bağlantılarını gönderin.",
    unfinished: "Bitirmeyenler",
    allFinished: "Herkes bitirdi.",
    struggled: "Zorlananlar",
    nobodyStruggled: "Şimdilik kimse yok.",
    hardWords: "Tekrar edilecekler",
    noHardWords: "Şimdilik kelime yok.",
    rule: "“Zorlananlar” ve “Tekrar edilecekler”, her dört oyundan en az birinin kaybedildiği veya hata haklarının ortalamada en az yarısının kullanıldığı anlamına gelir.",
    lost: (lost, finished) => `${finished} oyunda ${lost} yenilgi`,
    meanMisses: (mean) => `oyun başına ${missCount(Math.round(mean * 10) / 10)}`,
    also: (names) => `Ayrıca: ${names.map(isolate).join(", ")}`,
    practise: "Zor kelimelerle alıştırma yap",
    practiceTitle: "Zor kelimeler",

    table: "Tüm öğrenciler ve kelimeler, en zor kelime başta",
    pupil: "Öğrenci",
    solved: "Bilinen",
    cells: {
      won: (misses, hints) => `Bilindi: ${missesAndHints(misses, hints)}`,
      lost: (misses, hints) => `Bilinemedi: ${missesAndHints(misses, hints)}`,
      playing: (misses, hints) => `Oynanıyor: ${missesAndHints(misses, hints)}`,
    },
    notBegun: "Başlanmadı",
    legend: {
      won: "Bilindi (sayı, hataları gösterir)",
      narrowly: "Kıl payı",
      hint: "Yardım alındı",
      lost: "Bilinemedi",
      playing: "Şu an oynanıyor",
    },
    heldBack: (names) =>
      `Uygunsuz olabileceği için projeksiyonda gösterilmiyor: ${names.map(quote).join(", ")}. Bir adı değiştirmek veya göstermek için tabloda o ada dokunun.`,

    download: "İndir (Excel)",
    pupilLink: "Öğrenciler için bağlantı",
    privateLink: "Bu sonuçların özel bağlantısı",
    privateNote: "Bunu kimseyle paylaşmayın. Kelimeleri ve adları gösterir, bu odayı her cihazda açar.",
    delete: "Bu odayı sil",
    deleteTitle: "Bu oda silinsin mi?",
    deleteWarning: "Adlar ve sonuçlar silinir, odanın kodu artık çalışmaz. Bu işlem geri alınamaz.",
    keep: "Kalsın",
    confirmDelete: "Sil",
  },

  sheet: {
    headings: ["Ad", "Çıkarıldı", "Bitirilen", "Bilinen", "Hata", "Yardım"],
    yes: "evet",
    statuses: { won: "bilindi", lost: "bilinemedi", playing: "oynanıyor" },
    cell: (status, misses, hints) => `${status}, hata: ${misses}${hints > 0 ? `, yardım: ${hints}` : ""}`,
  },

  pupil: {
    nameTaken: "Bu ad başka bir öğrenciye veya odadan çıkarılmış birine ait.",
    name: "Ad",
    rename: "Adı değiştir",
    showName: "Bu adı projeksiyonda göster",
    remove: "Odadan çıkar",
    wasRemoved: (name) => `${quote(name)} odadan çıkarıldı.`,
    undo: "Geri al",
    undoFor: (name) => `${name} adlı öğrenciyi odaya geri al`,
    move: "Başka bir cihaza taşı",
    moveNote: "Oyun yeni cihaza taşınır ve eski cihazda durur.",
    moveQr: "Bu öğrencinin oyununa devam etmek için QR kodu",
    moveLink: "Bunu yeni cihazla tarayın veya bağlantıyı orada açın",
  },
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
};
