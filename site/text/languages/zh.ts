import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Catalogue, Doubts } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/** Model-translated from this version of en.ts, and model-proofread. */
export const translatedFrom = "976424b75baa";

export const locale = "zh-Hans";

const { plural, number, clock, date: formatDate } = grammarOf<never>(locale);

const dayAndMonth = (date: string): string => formatDate(date, { day: "numeric", month: "long" });

export const play: Catalogue["play"] = {
  joinClass: "加入班级",
  dailyWord: "每日一词",
  makeList: "创建词表",
  statistics: "统计",
  howToPlay: "玩法",
  language: "语言",
  close: "关闭",
  cannotSave: "浏览器现在无法保存，关闭页面会丢失进度和输入的内容。",
  loading: "正在加载…",
  notLoaded: "没能加载。连上网就会打开。",
  needsReload: "需要刷新页面。没保存的内容会丢失。",
  reload: "刷新",

  modes: { hangman: "吊小人", "guess-the-word": "猜单词", evil: "捣蛋鬼" },
  modeAtDifficulty: {
    easy: (mode) => `${mode}（简单）`,
    medium: (mode) => `${mode}（中等）`,
    hard: (mode) => `${mode}（困难）`,
  },
  challenge: "挑战",
  dayAndMonth,
  progress: (position, size) => `第 ${position}/${size} 个单词`,

  hint: "提示",
  giveUp: "认输",
  letters: "字母",
  keyHit: (key) => `${key}，猜对`,
  keyMissed: (key) => `${key}，猜错`,
  letterField: "猜一个字母",
  letterPlaceholder: "一个字母",
  wordField: "猜这个单词",
  wordPlaceholder: "单词",
  erase: "删除",
  guess: "猜",
  pass: "跳过",
  wholeWord: "整个单词",
  cancel: "取消",
  misses: (misses, most) => `猜错：${misses}/${most} 次`,
  guesses: (count) => `已猜：${count} 次`,
  wrongGuesses: "猜错的：",
  previousGuesses: "猜过的：",
  waitingGuesses: "等待中：",

  board: (word) => `单词：${word}`,
  blank: "未填",
  space: "空格",
  missesLeft: (count) => `还剩 ${count} 次机会。`,
  clue: (clue) => `线索：${clue}`,
  picture: "一张图片",

  pickLetter: "选一个字母吧。",
  won: (word) => `你赢了！答案是 ${word}。`,
  lost: (word) => `你输了，答案是 ${word}。`,
  gaveUp: (word) => `答案是 ${word}。`,
  hit: (key, count) => `猜对了，有 ${count} 个 ${key}。`,
  miss: (key) => `单词里没有 ${key}。`,
  wrongWord: (word) => `不是 ${word}。`,
  repeat: (guess) => `你已经猜过 ${guess} 了。`,
  retrying: (problem) => `${problem}正在重试…`,

  whatNext: "接下来做什么？",
  playAgain: "再玩一局",
  nextWord: "下一个单词",
  seeSummary: "查看小结",
  seeStandings: "查看排名",
  startAgain: "重新开始",

  tryAgain: "重试",
  chooseGame: "选择游戏",

  problems: {
    offline: "没有网络。",
    bad_answer: "服务器没有正常回应。",
    quota_spent: ({ until }) => `本网站可能已达到每日上限，预计 ${clock(until)} 恢复。`,
    internal_error: "服务器出错了。",
  },
};

export const dialogs: Catalogue["dialogs"] = {
  copy: "复制",
  copied: "已复制",
  copyThis: "请复制这段文字",
  textToCopy: "要复制的文字",
  playWithClass: "全班一起玩",

  remarks: {
    letterHint: (key) => `给你字母 ${key}，算猜错一次。`,
    replaced: "那一局已经打不开了，给你换了新的一局。",
    skipped: (move) => `服务器没能处理“${move}”。请稍后再试。`,
    evilWarning: "小心：这个单词会变来变去躲着你。",
    wordsFit: (count) => (count === 1 ? "单词不会再变了" : `还有 ${number(count)} 个单词对得上`),
  },

  rounds: {
    round: (round) => `第 ${round} 轮`,
    letterStep: "选一个字母",
    wordStep: "猜单词或跳过",
    nameWord: "猜出单词，或者跳过。",
    letter: (key, count) => (count === 0 ? `字母 ${key} 没有出现。` : `字母 ${key} 出现在 ${count} 个位置。`),
    repeat: (key) => `你已经猜过 ${key} 了。换个字母试试吧。`,
    pass: "你选择了跳过。",
    wrongWord: "这个单词不对。",
    carryOn: "请再猜一个字母，然后再试试。",
    rightWord: (word) => `恭喜你！${word} 就是正确答案。`,
    score: (count) => `你猜了 ${count} 次，找到了正确答案！`,
  },

  voice: { hearClue: "听线索", hearWord: "听单词", failed: "这台设备没能读出来。" },

  languages: {
    note: "这里只改变按钮和消息的语言。要猜的单词还是原来的语言。",
    credit: "译文由 AI 模型翻译和校对。",
  },

  keyboard: {
    letters: "字母",
    letterForms: { capital: "大写", small: "小写" },
    keys: "按键排列",
    keyOrders: { usual: "键盘顺序", alphabetical: "字母顺序" },
  },

  notFound: { title: "找不到这个页面", about: "链接可能不完整。", play: "去玩 Hangword" },

  hints: {
    showClue: "显示线索",
    clueIsFree: "不算猜错",
    clueOpensAt: (count) => `猜错 ${count} 次后解锁`,
    clueIsShown: "已经在题板上了",
    noClue: "这个单词没有线索",
    showLetter: "显示一个字母",
    letterCost: "算猜错一次",
    lastMiss: "这会用掉你最后一次机会",
    lastLetter: "最后一个要自己猜",
    onItsWay: "马上就到",
    evilNote: "用了提示以后，单词就不会再变了。",
  },

  giveUp: {
    title: "要认输吗？",
    warning: "你会看到答案，这一局算输。",
    dailyWarning: "你的连胜天数会中断。",
    keepPlaying: "继续玩",
    confirm: "显示答案",
  },

  chooser: {
    play: "开始玩",
    game: "游戏",
    about: {
      hangman: "在机会用完之前猜出单词。",
      "guess-the-word": "先选一个字母，再猜单词或跳过。",
      evil: "它会耍赖：单词会变来变去躲着你，但总能和题板对上。",
    },
    lessonNote: "每种游戏会分别记住这一课的进度。",
    difficulty: "难度",
    difficulties: { any: "不限", easy: "简单", medium: "中等", hard: "困难" },
    words: "单词",
    picture: "图画",
    pictures: { gallows: "绞架", balloons: "气球" },
  },

  help: {
    hangman:
      "点击或输入一个字母。猜对了，它在单词里的每个位置都会显示出来。字母或单词不对，就算猜错一次，猜错七次就输了。重复猜和看线索都不算猜错。",
    guessTheWord: "先选一个字母，再猜单词或跳过。这个游戏不会输，猜的次数越少越好。",
    evil: "和爱耍赖的对手玩“吊小人”。它会偷偷换单词，让你猜不中，但已经显示的内容绝不会改。",
    daily: "大家猜同一个英语单词，每天当地时间午夜换新词。猜错四次后解锁线索。每天都猜出来，就能累积连胜天数。",
    reviewTitle: "目标和技巧",
    review:
      "玩完“吊小人”，回顾会把你选的每个字母和最保险的字母比一比。“目标”是指：如果每次都选最保险的字母，会猜错几次。",
    chooserNote: "点击图画上方的标题，可以更换游戏、单词或图画。",
  },

  lesson: {
    score: (solved, played) => `玩了 ${played} 个，猜出 ${solved} 个`,
    titledScore: (title, score) => `${title}：${score}`,
    solved: "已猜出",
    missed: "未猜出",
    practise: "练习没猜出的单词",
    practice: "练习",
    startAgainTitle: "要重新开始吗？",
    startAgainWarning: "这一课会回到第一个单词，给下一个人玩。现在的成绩会被清除。",
    keepGoing: "继续玩",
  },

  daily: {
    done: "完成！午夜会有新单词。",
    playTodays: "猜今天的单词",
    finishYesterdays: "猜完昨天的单词",
    clueIsOpen: "线索已解锁：看一看",
    late: (date, isOtherYear) =>
      `这是以前的单词${isOtherYear ? `（${formatDate(date, { year: "numeric" })}）` : ""}，不算进连胜天数。`,
    notYet: (date) => `${dayAndMonth(date)}的单词还没公布。`,
    notADate: "这不是有效的日期。",
  },

  calendar: {
    title: "日历",
    earlier: "上个月",
    later: "下个月",
    month: (date) => formatDate(date, { month: "long", year: "numeric" }),
    weekday: (date) => formatDate(date, { weekday: "short" }),
    // A calendar's cell has the bare number, without the 日 that the locale adds.
    day: (date) => formatDate(date, { day: "numeric" }).replace("日", ""),
    results: {
      won: (date, isLate) => `${dayAndMonth(date)}：${isLate ? "补玩，赢了" : "赢了"}`,
      lost: (date, isLate) => `${dayAndMonth(date)}：${isLate ? "补玩，输了" : "输了"}`,
      unplayed: (date) => `${dayAndMonth(date)}：没玩过`,
    },
    note: "点击一个日期，就能猜那天的单词。补玩的日期显示为空心，不能接上中断的连胜。",
  },

  result: {
    share: "分享成绩",
    send: "发送你的成绩",
    dailyTitle: (date) => `Hangword ${date}`,
    lateTitle: (date) => `Hangword ${date}（补玩）`,
    challengeTitle: "Hangword 挑战",
    withMisses: (isWon, misses, most) => `${isWon ? "已猜出" : "未猜出"}，猜错 ${misses}/${most} 次`,
    inGuesses: (isWon, count) => `${isWon ? "已猜出" : "未猜出"}，猜了 ${count} 次`,
    withLetterHints: (result, count) => `${result}（其中 ${count} 次用于提示）`,
    withClue: (result, misses) => (misses === 0 ? `${result}，看了线索` : `${result}，猜错 ${misses} 次后看了线索`),
    figures: (par, skill) => `目标 ${par}${skill === undefined ? "" : `，技巧 ${skill}`}`,
  },

  statistics: {
    allGames: "全部游戏",
    allGamesCount: "你玩完的每一局都算，但不包括在房间里玩的和分队玩的。",
    run: "连胜局数",
    bestRun: "最高连胜局数",
    dailyCounts: "连续猜出每日一词的天数。补玩的不算。",
    chartCounts: "包括“吊小人”和“捣蛋鬼”。“猜单词”不计猜错次数。",
    skill: {
      title: "技巧",
      none: "玩完一局“吊小人”，回顾里的技巧分就会显示在这里。",
      recent: (skill, count) => (count === 1 ? `上一局 ${skill} 分。` : `最近 ${count} 局平均 ${skill} 分。`),
      before: (skill, count) => `再往前的 ${count} 局平均 ${skill} 分。`,
      chart: (skills) => `每局的技巧分，从最早的一局开始：${skills.join("、")}`,
      day: (time) => formatDate(time, { day: "numeric", month: "short", timeZone: undefined }),
      counts: (count) => `只算有回顾、没认输的“吊小人”，目前共 ${number(count)} 局。每个点是一局，线是你十局的平均分。`,
    },
    played: "已玩局数",
    won: "胜率",
    percent: (hundredths) => number(hundredths / 100, { style: "percent" }),
    streak: "连胜天数",
    bestStreak: "最高连胜天数",
    chart: "获胜局数（按猜错次数分）",
    missesOrMore: (count) => `${count}+`,
    bar: (misses, wins) => `猜错 ${misses} 次：赢了 ${wins} 局。`,
    kept: "你的统计数据保存在这个浏览器里。换手机时，先导出，再导入。",
    notKept: "浏览器现在无法保存统计数据。请在关闭页面前导出。",
    export: "导出",
    import: "导入",
    imported: (count) => `导入完成，新增 ${number(count)} 局。`,
    importNotKept: "浏览器现在无法保存，关闭页面后这些记录就会丢失。请留好文件。",
    faulty: (count) => `有 ${number(count)} 局的记录不对，没有导入。`,
    not_statistics: "这不是 Hangword 的统计文件。数据没有改动。",
    too_new: "这个文件来自更高版本的 Hangword。数据没有改动。",
  },

  noGame: {
    alreadyPlayed: "你已经玩过这个单词了。",
    earlierWin: "你猜出来了。",
    earlierLoss: "那次让它溜走了。",
    noDictionary: "错误：没有词典。",
    noWordToGuess: "没有可猜的单词",
    notSetUp: "这台服务器还没设置好。",
    wrongDate: "这台设备的日期好像不对。",
    lessonDone: "你已经完成这一课了。",
    badLink: "这个链接打不开游戏。",
  },

  unknownProblem: "服务器拒绝了这个操作。",
  problems: {
    game_over: "这一局已经结束了。",
    letter_due: "请先选一个字母。",
    word_due: "猜出单词，或者跳过。",
    empty_letter: "请输入要猜的字母。",
    empty_word: "请输入要猜的单词。",
    several_letters: "一次只能猜一个字母。",
    word_too_long: ({ most }) => `单词不会超过 ${most} 个字符。`,
    not_a_letter: ({ guess }) => `“${guess}”不是字母。`,
    not_in_alphabet: ({ guess }) => `“${guess}”不是这局游戏使用的字母。`,
    no_clue: "这个单词没有线索。",
    no_letter_hints: "“猜单词”没有字母提示。",
    last_letter: "最后一个字母要自己猜。",
    last_miss: "显示字母会用掉你最后一次机会。",
    no_secret: "服务器还没有密钥。管理员可以用这条命令来设置：",
    short_secret: "服务器的密钥太短。管理员可以用这条命令设置更长的密钥：",
    invalid_field: ({ field }) => `链接里的“${field === "maxMisses" ? "misses" : field}”设置无法使用。`,
    conflicting_fields: "链接里的设置互相冲突。",
    invalid_token: "链接已损坏、不完整，或者来自别的服务器。",
    expired_token: "这个链接已经超过一年了。",
    future_date: ({ date }) => `世界上还没有哪个地方到了${dayAndMonth(date)}。`,
    no_entries: "这个浏览器里没有你自己的单词可以玩。",
    all_finished: "词表里的单词都玩完了。",
    list_not_found: "找不到这个词表。可能已被删除，也可能是链接不完整。",
    list_damaged: "这个词表已损坏。",
    list_too_new: "这个词表需要更高版本的 Hangword。",
    plain_list_too_large: "这个词表太大，超出了这种存储方式的上限。",
    plain_list_unreadable: "无法读取这个词表。",
    read_failed: ({ cause }) => (cause === "quota" ? "服务器今天不能再读取词表了。" : "服务器暂时无法读取这个词表。"),
  },
};

export const review: Catalogue["review"] = {
  howYouDid: "你的表现",
  run: "连胜局数",
  runEnded: "之前的连胜",
  played: "已玩局数",
  dailyStreak: "连胜天数",
  parMisses: "目标（猜错次数）",
  skill: "技巧",
  open: "查看回顾",
  challengeBack: "我也来出题",
  notLoaded: "回顾用的词典没能加载。",
  none: {
    mode: "只有“吊小人”才有回顾。",
    language: "这种语言没有回顾。",
    phrase: "答案必须是一个单词，而且只含字母，才有回顾。",
    length: "这个单词太长或太短，没法回顾。",
    word: "词典里没有这个单词，所以没有回顾。",
  },
  verdicts: {
    under: (count) => `你比目标少猜错 ${count} 次！`,
    level: "正好达到目标！",
    over: (count) => `比目标多猜错 ${count} 次。`,
    lost: (par) => `每次都选最保险的字母就能赢，${par === 0 ? "一次也不会猜错" : `只会猜错 ${par} 次`}。`,
    lostToo: "这个词真难：选最保险的字母也会输。",
  },
  betterBet: (safest, played) => `选 ${safest} 比选 ${played} 更有把握。`,
  clueUsed: (count) => (count === 0 ? "还没猜错就看了线索。" : `猜错 ${count} 次后看了线索。`),
  evil: {
    dodged: "为了躲开你，它换掉了这些单词：",
    neverDodged: "它一次都不需要躲开你。",
    slip: (word, guess) => `${word}，如果是这个词，${guess} 就猜对了`,
  },

  title: (word) => `回顾：${word}`,
  signed: (value) => number(value, { signDisplay: "exceptZero" }),
  account: {
    parSoFar: "到这一步的目标",
    risk: "更冒险的字母",
    goodLuck: "运气好",
    badLuck: "运气差",
    wordsAndHints: "猜错单词和使用提示",
    total: "你猜错的次数",
  },
  hadClue: "你看过线索，所以这些运气里可能也有技巧。",
  meanings: {
    title: "什么是技巧、运气和目标？",
    safest: "在和题板对得上的单词里，含有哪个字母的单词最多，哪个字母就最保险。",
    skill: "技巧表示你选的字母和最保险的字母有多接近。每次都选最保险的，就得 100 分。",
    luck: "你猜错的次数与目标之间剩下的差距，就是运气。",
    par: "“目标”是指：猜这个单词时，如果每次都选最保险的字母，会猜错几次。",
  },
  turningPoint: "关键一步",
  story: "一步一步看",
  letter: (key, isHit) => `${key}，${isHit ? "猜对" : "猜错"}。`,
  boardBefore: (board) => `这一步之前的题板：${board}`,
  moves: {
    "right-word": (word) => `你猜出了 ${word}。`,
    "wrong-word": (word) => `你试了 ${word}。`,
    "letter-hint": (key) => `提示给了你 ${key}。`,
    clue: () => "你看了线索。",
  },
  grades: { tossUp: "全凭运气", safest: "最保险", good: "不错", risky: "冒险", wild: "希望很小" },
  surprises: { lucky: "真走运！", unlucky: "不走运" },
  fitted: (count, examples) =>
    `当时有 ${words(count)}对得上${examples.length > 0 ? `，比如 ${examples.join(" 和 ")}` : ""}。`,
  inNone: (key) => `它们都没有 ${key}。`,
  inSome: (key, count, isAll) => (isAll ? `它们都有 ${key}。` : `其中 ${number(count)} 个有 ${key}。`),
  safestWas: (key, count, isAll) => `${key} 更保险：${isAll ? "每个单词都有它" : `${words(count)}有它`}。`,
  oneWordLeft: "这时只剩下一个单词了。",
  missesAfter: (count) => `之后还是猜错了 ${count} 次。`,
  safestWay: "最保险的字母（用来算目标）",
  aboutDictionary: "单词数量是按常用词词典算的，不是按这局游戏的词表。",
  credits: "致谢",
};

const words = (count: number): string => plural(count, { other: "# 个单词" });

const faults: Record<EntryFault, string> = {
  no_word: "没有单词",
  no_letters: "不含字母",
  damaged: "单词中有损坏的字符",
  word_too_long: "单词太长",
  clue_too_long: "线索太长",
  heading: "这是标题或表头",
  comment: "以 # 开头，像是注释",
  outside_table: "位于表格之外",
  unwanted: "您已将其排除",
  not_text: "这不是单词",
};

const unreadableFiles: Record<UnreadableKind, string> = {
  pdf: "这似乎是 PDF 文件。请复制其中的单词，粘贴到这里。",
  word: "无法读取此 Word 文档。请复制其中的单词，粘贴到这里。",
  excel: "无法读取此工作簿。请另存为 CSV。",
  open_document: "这似乎是 OpenDocument 文件。请另存为纯文本或 CSV。",
  zip: "这似乎是 zip 压缩包，例如 Anki 牌组。请将单词另存为纯文本或 CSV。",
  old_office: "这似乎是旧版或有密码保护的 Word 或 Excel 文件。请另存为纯文本或 CSV。",
  damaged_zip: "此工作簿、文档或 zip 文件已损坏。请重新保存，或另存为 CSV。",
  picture: "这似乎是图片。请输入或粘贴其中的单词。",
  gzip: "这似乎是压缩文件。请解压后使用其中的文本。",
  utf32: "这似乎是 UTF-32 文本。请另存为 UTF-8。",
  old_encoding: "此文本使用旧的地区编码。请在“识别有误？”中选择编码，或另存为 UTF-8。",
  code: "这似乎是程序代码。请将单词另存为纯文本或 CSV。",
  rtf: "这似乎是富文本（RTF）文档。请另存为纯文本。",
  html: "这似乎是网页。请复制其中的单词，粘贴到这里。",
  xml: "这似乎是 XML 文件。请将单词另存为纯文本或 CSV。",
  broken_json: "这似乎是格式有误的 JSON。请检查是否缺少括号、引号或逗号。",
  broken_kvtml: "此 KVTML 文件已损坏。请用 Parley 打开并重新保存。",
  binary: "此文件不含文本。请将单词另存为纯文本或 CSV。",
};

const quote = (words: string): string => `“${isolate(words)}”`;

const layouts: Record<LayoutName, string> = {
  lines: "每一整行是一个词条",
  spaces: "每个单词是一个词条",
  cells: "每个单元格是一个单词",
  categories: "每列是一组单词",
  labelled: "每行是一个标签及其单词",
  columns: "每行是一个单词及其线索",
  pairs: "单词和线索左右并排",
  cards: "线索在单词下方",
};

const doubts: Doubts = {
  encoding: ({ example, other }) => ({ question: "哪个写法是正确的？", keep: example, change: other }),
  separator: ({ example, other }) => ({ question: "哪个是单词？", keep: example, change: other }),
  layout: ({ example, taken, other }) => ({
    question: `${quote(example)}应该怎样理解？`,
    keep: layouts[taken],
    change: layouts[other],
  }),
  title: ({ example, isLeftOut }) => {
    const [title, word] = ["标题", "要猜的单词"];
    return { question: `${quote(example)}是什么？`, keep: isLeftOut ? title : word, change: isLeftOut ? word : title };
  },
  header: ({ example, isLeftOut }) => {
    const [heading, word] = ["表头", "词表的内容"];
    return {
      question: `${quote(example)}是什么？`,
      keep: isLeftOut ? heading : word,
      change: isLeftOut ? word : heading,
    };
  },
  word_column: ({ example, other }) => ({ question: "哪个是要猜的单词？", keep: example, change: other }),
  clue_column: ({ example, other }) => ({ question: "哪个是线索？", keep: example, change: other }),
  other_parts: ({ example }) => ({
    question: `其中还有其他内容，例如${quote(example)}。要排除这些内容吗？`,
    keep: "是，排除",
    change: "否，全部读取",
  }),
  odd_entries: ({ examples, count }) => {
    const some = examples.map(quote).join("、");
    const more = count - examples.length;
    return {
      question: more > 0 ? `${some}以及另外 ${number(more)} 个类似的词条是要猜的单词吗？` : `${some}是要猜的单词吗？`,
      keep: count === 1 ? "是，保留" : "是，全部保留",
      change: count === 1 ? "否，排除" : "否，全部排除",
    };
  },
};

export const create: Catalogue["create"] = {
  heading: "自定义单词",
  listTab: "词表",
  challengeTab: "一词挑战",
  words,
  play: "开始玩",
  share: "分享",
  edit: "编辑",
  myLists: "我的词表",
  noLists: "您在此浏览器中分享的词表会显示在这里。",
  browserTooOld:
    "此浏览器版本过旧，无法创建或编辑词表。请使用 Safari 16.4（iOS 16.4）、Chrome 97、Firefox 125 或更新的版本。您仍然可以在这里玩、发送挑战，以及用现成的词表创建房间。",

  staff: {
    title: "教师密码",
    about: "在本网站，只有老师才能创建词表和房间。请向网站管理员索取密码。此浏览器会记住它。",
    label: "密码",
    show: "显示密码",
    tooManyTries: "您所在的网络尝试过于频繁。请一分钟后重试。",
    goOn: "继续",
  },

  challenge: {
    about: "单词加密后放在链接中，链接一年内有效。不会存储任何内容。",
    word: "单词或短语",
    clue: "线索（选填）",
    showClue: "一开始就显示线索",
    make: "生成链接",
    link: "要发送的链接",
  },

  language: {
    label: "语言",
    detect: "自动检测",
    detected: (name) => `${name}（自动检测）`,
    other: "其他",
  },

  input: {
    label: "输入或粘贴单词，也可以附上线索",
    example: "otter: 会仰着游泳的动物\nheron: 会捕鱼的长腿鸟\nwater lily",
    moreLabel: "添加更多单词",
    moreExample: "heron: 会捕鱼的长腿鸟",
    chooseFile: "选择文件",
    replaceFile: "用文件替换",
    dropFile: "或将文件拖到这里：支持 Word、Excel、CSV、文本、Anki、Quizlet 等",
    fileTooLarge: (name) => `${quote(name)}太大，无法用作词表。`,
    fileNotOpened: (name) => `无法打开${quote(name)}。`,
    fileMissing: (name) => `缺少${quote(name)}。请重新添加或将其移除。`,
    fileNotKept: "此浏览器无法保留该文件。刷新页面后需要重新选择或粘贴。",
    pastedText: "粘贴的文本",
    typedText: "您输入的文本",
    theirWords: "他人添加的单词",
    savedWords: "已保存的单词",
  },

  doubts,

  options: {
    summary: "识别有误？",
    automatic: "自动",
    reset: "重新识别",
    split: "排列方式",
    layouts,
    separator: "单词与线索的分隔符",
    separators: {
      tab: "制表符",
      comma: "逗号",
      semicolon: "分号",
      colon: "冒号",
      dash: "破折号",
      hyphen: "第一个连字符",
      equals: "等号",
      space: "第一个空格",
    },
    firstRow: "第一行的内容",
    firstRows: {
      words: "单词",
      names: "列名",
      title: "词表名称",
      titleAndNames: "词表名称，然后是列名",
    },
    encoding: "编码",
    encodings: {
      "UTF-8": "Unicode（UTF-8）",
      "UTF-16LE": "Unicode（UTF-16）",
      "Windows-1252": "西欧语言",
      "Windows-1250": "中欧语言",
      "Windows-1251": "西里尔文",
      "Windows-1253": "希腊文",
      "Windows-1254": "土耳其文",
      "Windows-1255": "希伯来文",
      "Windows-1256": "阿拉伯文",
      "Windows-1257": "波罗的海语言",
      "Windows-874": "泰文",
      Macintosh: "西欧语言（旧版 Mac）",
      Shift_JIS: "日文",
      "EUC-KR": "韩文",
      GBK: "简体中文",
      Big5: "繁体中文",
    },
  },

  editor: {
    title: "标题",
    defaultTitle: "我的单词",
    found: (count) => `找到 ${words(count)}`,
    nothingYet: "您的单词和线索会显示在这里，供您检查和修改。",
    reading: "正在读取…",
    seeQuestion: "这些单词有一个问题需要确认",
    column: (number) => `第 ${number} 列`,
    roles: { word: "单词", clue: "线索", emoji: "表情符号", none: "排除" },
    swap: "互换单词和线索",
    repeats: {
      repeat: "词表中已有此单词，只算一次。",
      new_clue: "词表中已有此单词，现在将使用这条线索。",
    },
    replaced: "已被新文件替换。",
    removeFileTitle: "要移除此文件吗？",
    removeFileWarning: "您对其中单词和线索所做的修改也会一并移除。",
    removeFile: "移除",
    keepToo: "同时保留这些",
    skipped: (line, text, fault) => `已跳过第 ${line} 行${quote(text)}：${faults[fault]}。`,
    moreSkipped: (count) => `另有 ${number(count)} 行。`,
    word: (row) => `单词 ${row}`,
    clue: (row) => `线索 ${row}`,
    noClue: "无线索",
    remove: (name) => `移除 ${name}`,
    leftOut: (fault) => `已排除：${faults[fault]}。`,
    showMore: (count) => (count === 1 ? "显示剩下的 1 个单词" : `显示更多（还有 ${words(count)}）`),
    putBack: "恢复已移除的单词",
    notSaved: (problem) => `${problem}您的单词仍保留在这里。`,
    playUnsaved: "不保存，直接玩",
    download: "下载这些单词",
  },

  editing: {
    heading: "编辑词表",
    save: "保存",
    undo: "撤销我的修改",
    undoTitle: "要撤销您的修改吗？",
    undoWarning: "词表将恢复到上次保存时的状态。",
    keepChanges: "保留修改",
    confirmUndo: "撤销",
    merged: "您开始编辑后，其他人保存过此词表。双方的修改都已显示在这里。",
    answerFirst: "尚未保存。请先回答上方的问题，再重新保存。",
    goneWithDraft: "此词表已被删除。您的单词仍保留在这里，可以生成新链接。",
    shareAsNew: "作为新词表分享",
    forget: "从我的词表中移除",
    delete: "删除此词表",
    deleteTitle: "要删除此词表吗？",
    deleteWarning: "它的链接和二维码将失效。此操作无法撤销。",
    keep: "保留",
    confirmDelete: "删除",
  },

  conflicts: {
    heading: "其他人也保存了此词表",
    about: "双方的修改都已保留。对于双方都改过的内容，请选择要保留的版本。",
    whichEntry: (word) => `双方都修改了${quote(word)}。保留哪个？`,
    whichTitle: "双方都修改了标题。保留哪个？",
    mine: (version) => `我的：${version}`,
    theirs: (version) => `对方的：${version}`,
    withClue: (word, clue) => `${word}，${quote(clue)}`,
    removed: "已移除",
    keepBoth: "两个都保留",
  },

  shared: {
    gone: "服务器上没有此词表，因此链接无法使用。它可能已在其他设备上被删除。",
    editedSave: "接下来的两分钟内，学生可能仍会看到旧的单词。",
    mergedSave: "其他人也修改过此词表，对方的修改已保留。接下来的两分钟内，学生可能仍会看到旧的单词。",
    untitled: "分享的词表",
    saved: (count) => `已保存，共 ${words(count)}。有链接的人都能玩。`,
    playLink: "游戏链接",
    showClues: "每个单词一开始就显示线索",
    showQr: "显示二维码",
    editLink: "私密编辑链接",
    editLinkNote: "请勿将此链接告诉他人。它会显示所有单词，也是在其他设备上编辑的唯一途径。",
    embedCode: "用于学校网站的代码",
    embedNote: "请粘贴到网站中可填写 HTML 或嵌入代码的位置，之后就能在该页面内玩游戏。",
    makeAnother: "再创建一个词表",
    scan: "扫码开始玩",
    qrLabel: "下方链接的二维码",
    back: "返回我的词表",
  },

  problems: {
    unplayable_entry: ({ fault }) => `此单词无法用于游戏：${faults[fault]}。`,
    unreadable_file: ({ kind }) => unreadableFiles[kind],
    reader_failed: "无法读取。请检查网络连接，或另存为 CSV。",
    file_gone: "此浏览器中已没有该文件。请重新选择或将其移除。",
    damaged_link: "此私密链接不完整或已损坏。请复制完整的链接，再重新打开。",
    edit_conflict: "此词表正在别处被修改。请稍后重试。",
    empty_file: "这里没有单词。内容为空，或只有注释或列名。",
    all_skipped: ({ line, text, fault }) => `没有可用于游戏的单词。第 ${line} 行${quote(text)}：${faults[fault]}。`,
    unknown_encoding: ({ encoding }) => `此浏览器不支持“${encoding}”编码。`,
    no_such_column: ({ column, columns }) => `没有第 ${column} 列：此文件共有 ${number(columns)} 列。`,
    title_too_long: ({ most }) => `标题最多 ${most} 个字符。`,
    workbook_too_large: "此文件太大，无法打开。请将其中的单词另存为 CSV 或纯文本。",
    too_many_keys: ({ keys, mostKeys }) =>
      `这些单词需要 ${number(keys)} 个按键，而游戏最多只能容纳 ${mostKeys} 个。请拆分词表。`,
    body_too_large: "内容太长，无法分享。请拆分。",
    list_too_large: ({ unit, most, actual }) =>
      unit === "entries"
        ? `分享的词表最多包含 ${words(most)}，而此词表有 ${words(actual)}。请拆分。`
        : "这些单词和线索太长，无法作为一个词表分享。请拆分。",
    no_staff_key: "此操作需要教师密码。",
    wrong_staff_key: "教师密码不正确。",
    sharing_disabled: "此服务器不存储词表。您仍然可以不保存，直接玩。",
    rate_limited: "您所在的网络修改词表过于频繁。请一分钟后重试。",
    no_owner: "此词表属于服务器，无法编辑。",
    no_owner_key: "此私密链接不完整。请复制完整的链接。",
    wrong_owner_key: "此私密链接已损坏，或属于另一个词表。",
    write_failed: ({ cause }) =>
      cause === "quota" ? "服务器今天无法再存储更多内容。请明天重试。" : "服务器未能保存。请稍后重试。",
  },
};

const traits = "勇敢 聪明 快乐 开朗 善良 幸运 强壮 敏捷 阳光 神奇 活泼 机灵 友好 爱笑 会飞 爱跳舞";
const animals =
  "水獭 猫头鹰 熊猫 小猫 考拉 海豚 企鹅 小兔 猎鹰 松鼠 狮子 海豹 斑马 小鹿 蜜蜂 小象 长颈鹿 袋鼠 燕子 小熊";

export const pupil: Catalogue["pupil"] = {
  codeLabel: "输入老师给的房间码",
  codeExample: "ABCD-EFGH",
  join: "加入",
  notACode: "房间码不对。检查一下每个字母，再试一次。",
  goBackTo: "回到之前的房间",
  otherCode: "输入别的房间码",
  forTeachers: "您是老师吗？请从词表开始。",

  whoIsPlaying: "是谁在玩？",
  nameLabel: "你的名字",
  newNameLabel: "新来的同学？输入你的名字",
  play: "开始玩",
  or: "或者",
  suggestedName: (pick) => `${pick(traits.split(" "))}的${pick(animals.split(" "))}`,
  playAs: (name) => `用“${name}”这个名字玩`,
  otherName: "换个名字",
  changePupil: "换一位同学",
  you: (name) => `你是“${name}”。`,
  notSent: (count) =>
    `你最后${count === 1 ? "一次" : ` ${count} 次`}猜的还没传给老师。已经先保存在这里了，要是能继续玩，还用得上。`,
  cannotSave: "浏览器无法保存。请不要关闭这个页面，不然就要请老师让你重新进来。",
  damagedLink: "这个链接已经不能用了。请找老师要一个新的。",

  privacy: {
    title: "会保存哪些信息",
    what: "房间会保存每位学生填写的名字、每个单词的结果，以及正在玩的单词猜过什么。用自己编的名字也完全可以。",
    whatNot: "没有账号、电子邮箱、Cookie 或跟踪，也不保存网络地址。",
    who: "老师能看到名字和成绩。全班能在投影上看到名字和进度。其他学生的设备不会收到这些信息。",
    where: "信息保存在 Cloudflare，存放在本网站运营者的账号里。学生的浏览器只保存这位学生自己的名字、密钥和成绩。",
    howLong: (days) =>
      `房间创建后 ${days} 天内，或老师删除房间时，信息就会被清除。清除后的 30 天内，Cloudflare 仍然可以恢复这些数据。`,
  },

  problems: {
    room_not_found: ({ days }) => `找不到这个房间。请检查房间码。房间会在 ${days} 天后清除，也可能被老师删除。`,
    room_locked: "房间已锁定。请老师让你进来吧。",
    room_closed: "老师已经关闭了这个房间。",
    room_full: ({ most }) => `房间满了，最多只能有 ${most} 位同学。`,
    name_taken: "这个名字有人用了。如果就是你，请找老师。如果不是，请在名字里再加一个字。",
    empty_name: "请先输入名字。",
    name_too_long: ({ most }) => `名字最多 ${most} 个字。`,
    no_player_key: "这个链接不完整。请找老师要一个新的。",
    unfit_player_key: "这个链接不完整。请找老师要一个新的。",
    wrong_player_key: "老师已经把你的游戏转到另一台设备上了。",
    player_removed: "老师把你移出了这个房间。如果弄错了，可以请老师把你加回来。",
    word_in_play: "请先猜完这个单词。",
    no_next_word: "刚才已经是最后一个单词了。",
    no_rooms: "这个网站没有房间功能。",
    room_too_new: "这个房间需要更高版本的 Hangword。",
    rooms_unavailable: ({ cause }) =>
      cause === "quota"
        ? "这个网站今天的房间额度用完了。玩过的内容已经保存，明天可以接着玩。"
        : "房间暂时没有回应。玩过的内容已经保存。",
  },
};

function missesAndHints(misses: number, hints: number): string {
  return `猜错 ${misses} 次，提示 ${hints} 次`;
}

export const host: Catalogue["host"] = {
  myRooms: "我的房间",
  noRooms: "您在此浏览器中创建的房间会显示在这里。要创建房间，请在词表上选择“全班一起玩”。",
  codeKeptUntil: (code, date, time) => `房间码 ${code}，保留至${dayAndMonth(date)} (${clock(time)})`,
  expired: (date) => `此房间已于${dayAndMonth(date)}到期，其中的名字和成绩已清除。`,
  ended: (date) => `已于${dayAndMonth(date)}结束`,
  keyNotKept: "此浏览器无法保存房间密钥，刷新页面后将找不到此房间。",
  copyPrivateLink: "复制私密链接",
  words,
  projector: "投影",
  results: "成绩",
  summary: (pupils, kept) => `${pupils}。${kept}。`,
  pupils: (count) => plural(count, { other: "# 名学生" }),
  progress: (finished, size) => `${finished}/${size}`,
  forget: "从我的房间中移除",
  noKey: "此浏览器没有该房间的密钥。请在这里打开房间的私密链接。",
  outOfDate: (problem) => `${problem}当前内容可能不是最新的。正在重试…`,

  setup: {
    roomTitle: "学生用自己的设备玩",
    roomAbout: "学生凭房间码加入，按自己的节奏玩，可当堂完成，也可作为家庭作业。您可以看到谁在哪些单词上遇到了困难。",
    open: "创建房间",
    ownerOnly: "只有词表的创建者才能用它创建房间。如果这是您的词表，请先在此浏览器中打开它的私密编辑链接。",
    teamsTitle: "分队在投影上玩",
    teamsAbout:
      "全班共用一个屏幕。各队轮流猜，每揭开一个字母得一分。猜出整个单词，可得到所有未揭开字母的分数，再加三分。",
    clue: "线索",
    clues: { shown: "直接显示", asked: "按需显示", never: "不显示" },
    neverNote: "分队玩时，您仍可通过“提示”显示线索。",
    misses: "允许猜错的次数",
    size: "房间的单词数",
    sizeNote: (size, all) => `房间会从这 ${words(all)}中随机抽取 ${size} 个。`,
  },

  wall: {
    address: "打开网址：",
    code: "输入房间码：",
    qrLabel: "加入此房间的二维码",
    statuses: { locked: "已锁定：新学生不能加入", closed: "已关闭：不能再玩" },
    waiting: "正在等待第一位学生…",
    finished: (pupils, count) => `${pupils}，${count} 名已完成`,
    unnamed: (number) => `学生 ${number}`,
    lock: "锁定",
    unlock: "允许学生加入",
    hideNames: "隐藏名字",
    showNames: "显示名字",
    resultsWithWords: "成绩（会显示单词）",
  },

  report: {
    status: "房间状态",
    statuses: { open: "开放", locked: "锁定", closed: "关闭" },
    aboutStatus: {
      open: "有房间码的人都能加入。",
      locked: "已加入的学生可以继续玩，其他人不能加入。",
      closed: "任何人都不能加入或继续玩。成绩仍会保留。",
    },
    nobodyYet: "还没有人加入。请把房间码投影出来，或把链接发给学生。",
    unfinished: "尚未完成",
    allFinished: "所有人都已完成。",
    struggled: "遇到困难",
    nobodyStruggled: "暂时没有。",
    hardWords: "需要再讲",
    noHardWords: "暂时没有。",
    rule: "“遇到困难”和“需要再讲”是指：输掉的局数至少占四分之一，或平均猜错次数至少达到允许次数的一半。",
    lost: (lost, finished) => `${finished} 局中输了 ${lost} 局`,
    meanMisses: (mean) => `平均每局猜错 ${number(Math.round(mean * 10) / 10)} 次`,
    also: (names) => `还有：${names.map(isolate).join("、")}`,
    practise: "练习难词",
    practiceTitle: "难词",

    table: "全部学生和单词，最难的单词在前",
    pupil: "学生",
    solved: "已猜出",
    cells: {
      won: (misses, hints) => `已猜出：${missesAndHints(misses, hints)}`,
      lost: (misses, hints) => `未猜出：${missesAndHints(misses, hints)}`,
      playing: (misses, hints) => `正在玩：${missesAndHints(misses, hints)}`,
    },
    notBegun: "未开始",
    legend: {
      won: "已猜出（数字为猜错次数）",
      narrowly: "险胜",
      hint: "用了提示",
      lost: "未猜出",
      playing: "正在玩",
    },
    heldBack: (names) =>
      `以下名字可能不文明，未在投影上显示：${names.map(quote).join("、")}。点击表格中的名字可以修改或显示。`,

    download: "下载（Excel）",
    pupilLink: "学生链接",
    privateLink: "查看成绩的私密链接",
    privateNote: "请勿将此链接告诉他人。它会显示单词和名字，并且可在任何设备上打开此房间。",
    delete: "删除此房间",
    deleteTitle: "要删除此房间吗？",
    deleteWarning: "其中的名字和成绩将被清除，房间码也将失效。此操作无法撤销。",
    keep: "保留",
    confirmDelete: "删除",
  },

  sheet: {
    headings: ["名字", "已移出", "已完成", "已猜出", "猜错次数", "提示次数"],
    yes: "是",
    statuses: { won: "已猜出", lost: "未猜出", playing: "正在玩" },
    cell: (status, misses, hints) => `${status}，猜错 ${misses} 次${hints > 0 ? `，提示 ${hints} 次` : ""}`,
  },

  pupil: {
    name: "名字",
    rename: "改名",
    showName: "在投影上显示此名字",
    remove: "移出房间",
    wasRemoved: (name) => `已将${quote(name)}移出房间。`,
    undo: "撤销",
    undoFor: (name) => `撤销移出${quote(name)}`,
    move: "转到其他设备",
    moveNote: "游戏将转到新设备上，旧设备上的游戏会停止。",
    moveQr: "供这名学生继续游戏的二维码",
    moveLink: "用新设备扫码，或在新设备上打开链接",
  },

  problems: {
    name_taken: "这个名字已被其他学生（包括已移出的学生）使用。",
    player_not_found: "这名学生不在房间里。",
    no_host_key: "此私密链接不完整。请复制完整的链接。",
    wrong_host_key: "此私密链接已损坏，或属于另一个房间。",
    rooms_disabled: "本网站不能创建新房间。您仍然可以分队玩。",
    too_many_rooms: "您所在的网络创建房间和词表过于频繁。请一分钟后重试。",
  },
};

export const teams: Catalogue["teams"] = {
  fullScreen: "全屏",
  leaveFullScreen: "退出全屏",
  usualNames: ["狐狸队", "鲸鱼队", "青蛙队", "蜜蜂队"],
  wrongCount: "游戏可以分 2 队、3 队或 4 队。",
  count: (count) => `${count} 队`,
  scores: "得分",
  points: (count) => plural(count, { other: "# 分" }),
  gain: (points) => `+${points}`,
  yourTurn: "轮到你们了",
  gotIt: "猜出来了！",
  unfinished: "上次用这些单词玩的游戏还没结束。",
  turnOf: (team) => `轮到${team}了。`,
  scored: (team, points) => `${team}：${points}。`,
  undo: "撤销",
  rename: "修改队名",
  teamName: (number) => `第 ${number} 队`,
  done: "完成",
  end: "结束游戏",
  winner: (team) => `${team}获胜！`,
  tie: "平局！",
  goOn: "回到游戏",
  newGame: "新游戏",
  leave: "离开",
};
