import type { EntryFault, UnreadableKind } from "../../../core/base/faults.ts";
import type { LayoutName } from "../../../core/reader/interpret/layouts/layout.ts";
import type { Doubts, PlayerReason, PupilReason, Sentences, TeacherReason } from "../catalogue.ts";
import { grammarOf, isolate } from "../grammar.ts";

/*
 * Every sentence of the page, in English. One with a blank to fill is a function, and is written whole, so that
 * a translation can put its words in any order. docs/languages.md says how to translate this file.
 */

/** For plurals, numbers and dates. */
export const locale: string = "en-GB";

const { plural, number, clock, date: formatDate } = grammarOf<"one">(locale);

const dayAndMonth = (date: string): string => formatDate(date, { day: "numeric", month: "long" });
const missCount = (count: number): string => plural(count, { one: "# miss", other: "# misses" });
const games = (count: number): string => plural(count, { one: "# game", other: "# games" });

const words = (count: number): string => plural(count, { one: "# word", other: "# words" });

const faults: Record<EntryFault, string> = {
  no_word: "there is no word",
  no_letters: "it has no letters",
  damaged: "the word has a damaged character",
  word_too_long: "the word is too long",
  clue_too_long: "the clue is too long",
  heading: "it is a title or a heading",
  comment: "it starts with #, like a comment",
  outside_table: "it is outside the table",
  unwanted: "you left it out",
  not_text: "it is not a word",
};

const unreadableFiles: Record<UnreadableKind, string> = {
  pdf: "This looks like a PDF. Copy its words and paste them here.",
  word: "This Word document cannot be read. Copy its words and paste them here.",
  excel: "This workbook cannot be read. Save it as CSV.",
  open_document: "This looks like an OpenDocument file. Save it as plain text or CSV.",
  zip: "This looks like a zip archive, such as an Anki deck. Save the words as plain text or CSV.",
  old_office: "This looks like an old or password-protected Word or Excel file. Save it as plain text or CSV.",
  damaged_zip: "This workbook, document or zip file is damaged. Save it again, or as CSV.",
  picture: "This looks like a picture. Type or paste its words.",
  gzip: "This looks like a compressed file. Unpack it and use the text inside.",
  utf32: "This looks like UTF-32 text. Save it as UTF-8.",
  code: "This looks like program code. Save the words as plain text or CSV.",
  rtf: "This looks like a rich text (RTF) document. Save it as plain text.",
  html: "This looks like a web page. Copy its words and paste them here.",
  xml: "This looks like an XML file. Save the words as plain text or CSV.",
  broken_json: "This looks like broken JSON. Look for a missing bracket, quote or comma.",
  broken_kvtml: "This KVTML file is damaged. Open it in Parley and save it again.",
  binary: "This file does not hold text. Save the words as plain text or CSV.",
};

const quote = (words: string): string => `“${isolate(words)}”`;

const layouts: Record<LayoutName, string> = {
  lines: "Each whole line is an entry",
  spaces: "Each single word is an entry",
  cells: "Each cell is a word",
  categories: "Each column is a group of words",
  labelled: "Each line is a label and its words",
  columns: "Each row is a word and its clue",
  pairs: "Words and clues stand side by side",
  cards: "The clue is below its word",
};

const doubts: Doubts = {
  encoding: ({ example, other }) => ({ question: "Which is spelled right?", keep: example, change: other }),
  separator: ({ example, other }) => ({ question: "Which of these is the word?", keep: example, change: other }),
  layout: ({ example, taken, other }) => ({
    question: `How should ${quote(example)} be read?`,
    keep: layouts[taken],
    change: layouts[other],
  }),
  title: ({ example, isLeftOut }) => {
    const [title, word] = ["The title", "A word to play"];
    return { question: `What is ${quote(example)}?`, keep: isLeftOut ? title : word, change: isLeftOut ? word : title };
  },
  header: ({ example, isLeftOut }) => {
    const [heading, word] = ["A heading", "Part of the list"];
    return {
      question: `What is ${quote(example)}?`,
      keep: isLeftOut ? heading : word,
      change: isLeftOut ? word : heading,
    };
  },
  word_column: ({ example, other }) => ({ question: "Which of these is to be guessed?", keep: example, change: other }),
  clue_column: ({ example, other }) => ({ question: "Which of these is the clue?", keep: example, change: other }),
  other_parts: ({ example }) => ({
    question: `This has more in it, such as ${quote(example)}. Should that be left out?`,
    keep: "Yes, leave it out",
    change: "No, read all of it",
  }),
  odd_entries: ({ examples, count }) => {
    const some = examples.map(quote).join(", ");
    const more = count - examples.length;
    return {
      question:
        count === 1
          ? `Is ${some} a word to play?`
          : more > 0
            ? `Are ${some} and ${more} more like them words to play?`
            : `Are ${some} words to play?`,
      keep: count === 1 ? "Yes, keep it" : "Yes, keep them",
      change: count === 1 ? "No, leave it out" : "No, leave them out",
    };
  },
};

const traits = "Brave Clever Happy Jolly Kind Lucky Mighty Quick Sunny Cosmic Bouncy Dancing Flying Magic Merry Super";
const animals =
  "Otter Fox Owl Panda Tiger Koala Dolphin Penguin Rabbit Falcon Badger Gecko Lion Robin Seal Zebra Puffin Lynx Dragon Bee";

function missesAndHints(misses: number, hints: number): string {
  return `${missCount(misses)}, ${plural(hints, { one: "# hint", other: "# hints" })}`;
}

/** The page itself holds this in every language, for when the others cannot be had. */
export const notLoaded = "That did not load. It will open as soon as there is a connection.";

/** For anyone who plays. The first game loads these alone. */
export const player = {
  dailyWord: "Daily word",
  language: "Language",
  close: "Close",
  cannotSave: "This browser cannot save right now. What you play or type is lost when you close the page.",
  loading: "Loading…",
  needsReload: "That did not load. Reload the page to try again.",
  reload: "Reload",

  modes: {
    hangman: "Hangman",
    "guess-the-word": "Guess the Word",
    evil: "Evil",
    spell: "Spell it",
    scramble: "Unscramble",
    learn: "Learn",
  },
  modeAtDifficulty: {
    easy: (mode: string) => `${mode}, easy`,
    medium: (mode: string) => `${mode}, medium`,
    hard: (mode: string) => `${mode}, hard`,
  },
  challenge: "A challenge",
  dayAndMonth,
  progress: (position: number, size: number) => `Word ${position} of ${size}`,

  hint: "Hint",
  letters: "Letters",
  keyHit: (key: string) => `${key}, hit`,
  keyMissed: (key: string) => `${key}, miss`,
  letterField: "Guess a letter",
  letterPlaceholder: "A letter",
  wordField: "Guess the word",
  wordPlaceholder: "The word",
  erase: "Erase",
  guess: "Guess",
  pass: "Pass",
  wholeWord: "Whole word",
  cancel: "Cancel",
  misses: (misses: number, most: number) => `Misses: ${misses} of ${most}`,
  guesses: (count: number) => `Guesses: ${count}`,
  wrongGuesses: "Wrong guesses:",
  previousGuesses: "Previous guesses:",
  waitingGuesses: "Waiting:",

  board: (word: string) => `The word: ${word}`,
  blank: "blank",
  space: "space",
  missesLeft: (count: number) => `Misses left: ${count}.`,
  clue: (clue: string) => `Clue: ${clue}`,
  picture: "a picture",

  pickLetter: "Pick a letter.",
  won: (word: string) => `You won! The word is ${word}.`,
  lost: (word: string) => `You lost: the word was ${word}.`,
  gaveUp: (word: string) => `The word was ${word}.`,
  hit: (key: string, count: number) =>
    plural(count, {
      one: `Yes, ${key} is there once.`,
      other: `Yes, ${key} is there ${count === 2 ? "twice" : "# times"}.`,
    }),
  miss: (key: string) => `There is no ${key}.`,
  wrongWord: (word: string) => `It is not ${word}.`,
  repeat: (guess: string) => `You already tried ${guess}.`,
  retrying: (problem: string) => `${problem} Trying again…`,

  whatNext: "What next?",
  playAgain: "Play again",
  nextWord: "Next word",
  seeSummary: "See your summary",
  seeStandings: "See the standings",
  startAgain: "Start again",

  tryAgain: "Try again",
  chooseGame: "Choose a game",

  remarks: {
    letterHint: (key: string) => `Here is ${key}, for one miss.`,
    replaced: "That game could not be opened any more, so here is a new one.",
    listChanged: "Your teacher has changed the words. Here is a new one.",
    movedOn: "You have played on somewhere else, so the guesses waiting here were not played.",
    skipped: (move: string) => `“${move}” did not go through. Try it again later.`,
    refused: (move: string, why: string) => `“${move}” was not played. ${why}`,
    evilWarning: "Careful: this word changes to dodge you.",
    wordsFit: (count: number) => (count === 1 ? "The word has stopped changing" : `${number(count)} words still fit`),
  },

  /** Guess the Word. */
  rounds: {
    round: (round: number) => `Round ${round}`,
    letterStep: "Pick a letter",
    wordStep: "Name it or pass",
    nameWord: "Name the word, or pass.",
    letter: (key: string, count: number) =>
      plural(count, {
        one: `The character ${key} occurs in # position.`,
        other: `The character ${key} occurs in # positions.`,
      }),
    repeat: (key: string) => `You’ve already guessed ${key}. Try another character.`,
    pass: "You have chosen to pass.",
    wrongWord: "That is not the correct word.",
    carryOn: "Please guess another letter and try again.",
    rightWord: (word: string) => `Congratulations! ${word} is the correct word.`,
    score: (count: number) =>
      plural(count, {
        one: "You achieved the correct answer in # guess!",
        other: "You achieved the correct answer in # guesses!",
      }),
  },

  noGame: {
    alreadyPlayed: "You have played this word.",
    earlierWin: "You solved it.",
    earlierLoss: "It got away that time.",
    noDictionary: "Error: No dictionary.",
    noWordToGuess: "No word to guess",
    notSetUp: "This server is not set up yet.",
    wrongDate: "This device’s date seems wrong.",
    lessonDone: "You have finished this lesson.",
    badLink: "This link does not open a game.",
    noWords: "These words can’t be opened.",
  },

  unknownProblem: "That did not work.",
  problems: {
    offline: "No connection.",
    bad_answer: "The site is not answering properly.",
    quota_spent: () => `This site has probably reached its daily limit. It should work again at ${clock()}.`,
    internal_error: "Something went wrong on the server.",
    game_over: "This game is over.",
    letter_due: "Pick a letter first.",
    word_due: "Name the word, or pass.",
    empty_letter: "Type a letter to guess.",
    empty_word: "Type the word to guess.",
    several_letters: "Guess one letter at a time.",
    word_too_long: ({ most }) => `No word is longer than ${most} characters.`,
    not_a_letter: ({ guess }) => `“${guess}” is not a letter.`,
    not_in_alphabet: ({ guess }) => `“${guess}” is not one of this game’s letters.`,
    no_clue: "This word has no clue.",
    no_letter_hints: "This game has no letter hints.",
    last_letter: "The last letter is yours to find.",
    last_miss: "A letter would cost your last miss.",
    no_secret: "It has no secret yet. Its operator can set one with this command:",
    short_secret: "Its secret is too short. Its operator can set a longer one with this command:",
    invalid_field: ({ field }) => `Its “${field === "maxMisses" ? "misses" : field}” option is not valid.`,
    conflicting_fields: "Its settings do not go together.",
    invalid_token: "The link is damaged or cut short, or it is from another server.",
    expired_token: "It is more than a year old.",
    future_date: ({ date }) => `${dayAndMonth(date)} has not begun anywhere yet.`,
    no_entries: "This browser has no words of your own to play.",
    all_finished: "No words are left in the list.",
    list_not_found: "This list is not here. It may have been deleted, or the link may be cut short.",
    list_damaged: "This list is damaged.",
    list_too_new: "This list needs a newer Hangword.",
    plain_list_too_large: "This list is too large for the way that it was stored.",
    plain_list_unreadable: "This list cannot be read.",
    read_failed: "The server cannot fetch the list just now.",
    nothing_to_reverse: "This list has no clues to ask for.",
  } satisfies Sentences<PlayerReason>,
  giveUp: "Give up",
  forTeachers: "For teachers",
  daily: "Daily",
  join: "Join",
  menu: "Menu",
  meanwhile: "Play another game meanwhile",
  typeLetter: "Type a letter",
  randomWord: "Play a random word",
  challengeClue: "There is a clue. Show it",
  back: "Back to my game",
};

/** For whoever looks past the board: the menus, the calendar, and what a game or a lesson came to. */
export const explorer = {
  playWithClass: "Play with the class",

  languages: {
    note: "This changes the buttons and messages. The words to guess keep their own language.",
    credit: "The translations are model-translated and model-proofread.",
  },

  /** A setting, and an option of a link or a room. */
  keyboard: {
    letters: "Letters",
    letterForms: { capital: "Capitals", small: "Small letters" },
    keys: "Keys",
    keyOrders: { usual: "Keyboard", alphabetical: "A to Z" },
  },

  chooser: {
    play: "Play",
    game: "Game",
    about: {
      hangman: "Find the word before your misses run out.",
      "guess-the-word": "Pick a letter, then name the word or pass.",
      evil: "It cheats: the word changes to dodge you, but always fits the board.",
      spell: "Write the whole word from its clue or its sound.",
      scramble: "Put the word’s letters in order.",
    },
    lessonNote: "Your place is kept separately for each game.",
    difficulty: "Difficulty",
    difficulties: { any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" },
    words: "Words",
    picture: "Picture",
    pictures: { gallows: "Gallows", balloons: "Balloons" },
    learn: "Learn these words, step by step",
  },

  help: {
    hangman:
      "Tap or type a letter. A right one shows wherever it occurs. A wrong letter or word is a miss, and seven misses lose. Repeats are free, and so is the clue.",
    "guess-the-word":
      "Pick a letter, then name the word or pass. You cannot lose: get it in as few guesses as you can.",
    evil: "Hangman against a cheat. It swaps the word to dodge your guesses, but never goes back on what it has shown.",
    daily:
      "One English word for everyone, new at your midnight. Its clue opens after four misses. Solve it every day to build a streak.",
    reviewTitle: "Par and skill",
    review:
      "After Hangman, a review compares each of your letters with the safest one. Par is the misses that the safest letters would have made.",
    chooserNote: "Tap the list’s name above the picture to change the words, the difficulty or the picture.",
    spell: "Write the whole word. After a wrong try, your letters are marked and you try again. Accents count.",
    scramble: "Tap, type or drag the tiles into the right order. You have two tries.",
  },

  result: {
    share: "Share result",
    send: "Send your result",
    challengeTitle: "Hangword challenge",
    inGuesses: (isWon: boolean, count: number) => `${isWon ? "Solved" : "Not solved"}, guesses: ${count}`,
    streak: (count: number) => plural(count, { one: "# day in a row", other: "# days in a row" }),
  },

  notFound: { title: "There is no such page", about: "The link may be incomplete.", play: "Play Hangword" },

  lesson: {
    score: (solved: number, played: number) => `${solved} of ${played} solved`,
    titledScore: (title: string, score: string) => `${title}: ${score}`,
    solved: "Solved",
    missed: "Missed",
    practise: "Practise the missed words",
    practice: "Practice",
    startAgainTitle: "Start again?",
    startAgainWarning: "The lesson goes back to its first word, for the next player. The results so far are cleared.",
    keepGoing: "Keep going",
  },

  daily: {
    done: "Done! A new word comes at midnight.",
    playTodays: "Play today’s word",
    finishYesterdays: "Finish yesterday’s word",
    clueIsOpen: "The clue is open: show it",
    late: (date: string, isOtherYear: boolean) =>
      `A past day${isOtherYear ? `, in ${formatDate(date, { year: "numeric" })}` : ""}: not for your streak.`,
    notYet: (date: string) => `The word for ${dayAndMonth(date)} is not out yet.`,
    notADate: "That is not a date.",
  },

  calendar: {
    title: "Calendar",
    earlier: "Earlier month",
    later: "Later month",
    month: (date: string) => formatDate(date, { month: "long", year: "numeric" }),
    weekday: (date: string) => formatDate(date, { weekday: "short" }),
    day: (date: string) => formatDate(date, { day: "numeric" }),
    results: {
      won: (date: string, isLate: boolean) => `${dayAndMonth(date)}: ${isLate ? "won later" : "won"}`,
      lost: (date: string, isLate: boolean) => `${dayAndMonth(date)}: ${isLate ? "lost later" : "lost"}`,
      unplayed: (date: string) => `${dayAndMonth(date)}: not played`,
    },
    note: "Tap a day to play its word. A day played late is shown in outline, and does not count for your streak.",
  },

  statistics: {
    allGames: "All games",
    allGamesCount: "Every game that you finished, except in a class or in teams.",
    run: "Win streak",
    bestRun: "Best win streak",
    dailyCounts: "Days in a row whose word you solved. A day played late does not count.",
    chartCounts: "Hangman and Evil only.",
    skill: {
      title: "Skill",
      none: "Finish a game of Hangman, and its review puts your skill here.",
      recent: (skill: number, count: number) =>
        count === 1 ? `${skill} in your last game.` : `Average ${skill} in your last ${games(count)}.`,
      before: (skill: number, count: number) => `It was ${skill} in the ${count} before.`,
      chart: (skills: number[]) => `Skill in each game, oldest first: ${skills.join(", ")}`,
      day: (time: number) => formatDate(time, { day: "numeric", month: "short", timeZone: undefined }),
      counts: (count: number) =>
        `Hangman with a review, unless you gave up: ${games(count)} so far. A dot is a game, and the line is your average of ten.`,
    },
    played: "Played",
    won: "Won",
    percent: (hundredths: number) => number(hundredths / 100, { style: "percent" }),
    streak: "Daily streak",
    bestStreak: "Best daily streak",
    chart: "Wins by number of misses",
    missesOrMore: (count: number) => `${count}+`,
    bar: (misses: string, wins: number) => `Misses: ${misses}. Wins: ${wins}.`,
    kept: "Your statistics are kept in this browser. Export and import them to move to a new phone.",
    notKept: "This browser cannot save them right now. Export them before you close the page.",
    export: "Export",
    import: "Import",
    imported: (count: number) => `Imported. Games added: ${count}.`,
    importNotKept:
      "This browser cannot save right now, so those games will be gone when you close the page. Keep the file.",
    faulty: (count: number) =>
      plural(count, {
        one: "# game could not be read, and was left out.",
        other: "# games could not be read, and were left out.",
      }),
    not_statistics: "That is not a file of Hangword statistics. Nothing was changed.",
    too_new: "That file is from a newer Hangword. Nothing was changed.",
  },

  review: {
    howYouDid: "How you did",
    run: "Win streak",
    runEnded: "Last win streak",
    played: "Played",
    dailyStreak: "Daily streak",
    parMisses: "Par (misses)",
    skill: "Skill",
    open: "See the review",
    challengeBack: "Challenge back",
    notLoaded: "The review’s dictionary did not load.",
    none: {
      mode: "Only Hangman has a review.",
      language: "There is no review in this language.",
      phrase: "A review needs one word, of letters only.",
      length: "This word is too long or too short to review.",
      word: "This word is not in the review’s dictionary, so there is no review.",
    },
    verdicts: {
      under: (count: number) => `You beat par by ${missCount(count)}!`,
      level: "Right on par!",
      over: (count: number) => `${missCount(count)} over par.`,
      lost: (par: number) => `The safest letters would have won, with ${par === 0 ? "no misses" : missCount(par)}.`,
      lostToo: "A hard word: even the best guesses would have missed it.",
    },
    betterBet: (safest: string, played: string) => `${safest} was a better bet than ${played}.`,
    clueUsed: (count: number) => (count === 0 ? "Clue before any miss." : `Clue after ${missCount(count)}.`),
    evil: {
      dodged: "It dodged you by dropping these:",
      neverDodged: "It never needed to change its word.",
      slip: (word: string, guess: string) => `${word}, where ${guess} would have been right`,
    },

    title: (word: string) => `Review: ${word}`,
    signed: (value: number) => number(value, { signDisplay: "exceptZero" }),
    account: {
      parSoFar: "Par up to where you stopped",
      risk: "Riskier letters",
      goodLuck: "Good luck",
      badLuck: "Bad luck",
      wordsAndHints: "Wrong words and hints",
      total: "Your misses",
    },
    hadClue: "You saw the clue, so some of this luck may be skill.",
    meanings: {
      title: "What are skill, luck and par?",
      safest: "The safest letter is the one that is in the most words that still fit the board.",
      skill: "Skill says how near your letters came to the safest ones. Playing the safest every time scores 100.",
      luck: "Luck is the rest of the difference between your misses and par.",
      par: "Par is how many misses the safest letters would have made on this word.",
    },
    turningPoint: "The turning point",
    story: "Guess by guess",
    letter: (key: string, isHit: boolean) => `${key}, ${isHit ? "hit" : "miss"}.`,
    boardBefore: (board: string) => `The board before it: ${board}`,
    moves: {
      "right-word": (word: string) => `You named ${word}.`,
      "wrong-word": (word: string) => `You tried ${word}.`,
      "letter-hint": (key: string) => `A hint gave you ${key}.`,
      clue: () => "You saw the clue.",
    },
    grades: { tossUp: "A toss-up", safest: "Safest", good: "Good", risky: "Risky", wild: "Long shot" },
    surprises: { lucky: "Lucky!", unlucky: "Unlucky" },
    fitted: (count: number, examples: string[]) =>
      `${words(count)} fitted${examples.length > 0 ? `, like ${examples.join(" and ")}` : ""}.`,
    inNone: (key: string) => `${key} was in none of them.`,
    inSome: (key: string, count: number, isAll: boolean) => `${key} was in ${isAll ? "all" : number(count)} of them.`,
    safestWas: (key: string, count: number, isAll: boolean) =>
      `${key} was safer: it was in ${isAll ? "all" : number(count)}.`,
    oneWordLeft: "Then only one word was left.",
    missesAfter: (count: number) => `It still took ${missCount(count)}.`,
    safestWay: "The safest letters, for par",
    aboutDictionary: "Words are counted in a dictionary of common words, and not in this game’s list.",
    credits: "Credits",
  },
  hints: {
    evilNote: "After a hint, the word stops changing.",
    showClue: "Show the clue",
    clueIsFree: "Free",
    clueOpensAt: (count: number) => `Opens after ${missCount(count)}`,
    clueIsShown: "It is on the board",
    noClue: "This word has none",
    showLetter: "Show a letter",
    letterCost: "Costs one miss",
    lastMiss: "It would cost your last miss",
    lastLetter: "The last one is yours to find",
    onItsWay: "It is on its way",
  },
  giveUp: {
    title: "Give up?",
    warning: "You will see the word, and the game counts as lost.",
    dailyWarning: "This ends your daily streak.",
    keepPlaying: "Keep playing",
    confirm: "Show the word",
  },
  voice: { hearClue: "Hear the clue", hearWord: "Hear the word", failed: "This device could not say it." },
  copy: "Copy",
  copied: "Copied",
  copyThis: "Copy this",
  textToCopy: "Text to copy",
  menu: {
    statistics: "Statistics",
    howToPlay: "How to play",
  },
};

/** For a class: joining a room, playing in it, and teams on the projector. */
export const pupil = {
  codeLabel: "Type the code from your teacher",
  join: "Join",
  notACode: "That is not the code. Check each letter, and try again.",
  goBackTo: "Go back to",
  otherCode: "Type another code",
  forTeachers: "Are you the teacher?",

  whoIsPlaying: "Who is playing?",
  nameLabel: "Your name",
  newNameLabel: "Someone new? Type your name",
  play: "Play",
  or: "or",
  suggestedName: (pick: (options: string[]) => string) => `${pick(traits.split(" "))} ${pick(animals.split(" "))}`,
  playAs: (name: string) => `Play as ${name}`,
  otherName: "Another name",
  changePupil: "Not you?",
  you: (name: string) => `You are ${name}.`,
  notSent: (count: number) =>
    plural(count, {
      one: "Your last guess has not reached your teacher. It is kept here, in case you can go on.",
      other: "Your last # guesses have not reached your teacher. They are kept here, in case you can go on.",
    }),
  cannotSave: "This browser cannot save. Keep this page open, or your teacher will have to let you back in.",
  damagedLink: "This link does not work any more. Ask your teacher for a new one.",

  privacy: {
    title: "What is stored",
    what: "A class stores each pupil’s name and pass, how each word went, the latest wrong spellings, a test’s answers, and the days on which work was done. A made-up name works just as well.",
    whatNot: "There is no account, e-mail address, cookie or tracking, and no network address is stored.",
    who: "The teacher sees the names and the results. The class sees names and progress on the projector. Other pupils’ devices get neither.",
    where:
      "It is kept at Cloudflare, in the account of whoever runs this site. A pupil’s browser keeps only that pupil’s name, pass and results.",
    howLong: (days: number, classDays: number) =>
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
    empty_name: "Type a name first.",
    name_too_long: ({ most }) => `A name has at most ${most} letters.`,
    no_player_key: "This link is cut short. Ask your teacher for a new one.",
    unfit_player_key: "This link is cut short. Ask your teacher for a new one.",
    wrong_player_key: "This device does not know you any more. Use your pass, or ask your teacher.",
    player_removed: "Your teacher has taken you out of this class. If that was a mistake, ask to be put back.",
    word_in_play: "Finish this word first.",
    no_next_word: "That was the last word.",
    no_rooms: "This site has no classes.",
    room_too_new: "This needs a newer Hangword.",
    rooms_unavailable: "The class is not answering just now. What was played is saved.",
    task_closed: "Your teacher has closed this.",
    task_not_found: "This task has been deleted.",
    wrong_pass: "That is not a pass for this class. Check each letter.",
    too_many_passes: "Many wrong passes were just tried, so this takes a moment.",
  } satisfies Sentences<PupilReason>,

  teams: {
    fullScreen: "Full screen",
    leaveFullScreen: "Leave full screen",
    usualNames: ["Foxes", "Whales", "Frogs", "Bees"],
    wrongCount: "A game has 2, 3 or 4 teams.",
    count: (count: number) => `${count} teams`,
    scores: "Scores",
    points: (count: number) => plural(count, { one: "# point", other: "# points" }),
    gain: (points: number) => `+${points}`,
    yourTurn: "Your turn",
    gotIt: "Got it!",
    unfinished: "A game with these words was not finished.",
    turnOf: (team: string) => `${team} to play.`,
    scored: (team: string, points: string) => `${team}: ${points}.`,
    undo: "Undo",
    rename: "Rename teams",
    teamName: (number: number) => `Team ${number}`,
    done: "Done",
    end: "End the game",
    winner: (team: string) => `The winner: ${team}!`,
    tie: "It is a tie!",
    goOn: "Back to the game",
    newGame: "New game",
    leave: "Leave",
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
    right: (count: number, size: number) => `${count} of ${size} right`,
    atHome: "Go on at home",
    howAtHome: (address: string, code: string, pass: string) =>
      `Open ${address}. Type the code ${code}, and then your pass, ${pass}.`,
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
    box: (number: number) => `Word ${number}`,
    hear: (number: number) => `Hear word ${number}`,
    keys: "Keys on the screen",
    saving: "Saving…",
    saved: "Your answers are saved. You can change them until your teacher closes the test.",
    seeMarks: "See if it is marked",
    tooLate: "The test was closed before your last changes arrived. Tell your teacher.",
    handIn: "Hand in",
    notYet: "Not yet",
    handInWarning: (count: number, size: number) =>
      `Words written: ${number(count)} of ${number(size)}. Once you hand in, you cannot change them.`,
    otherDevice: "This device cannot say the words. Take the test on another device.",
    readOut: "Your teacher will say this word.",
  },
  joinClass: "Join a class",
};

/** For whoever makes a list or a challenge, or hosts a room. */
export const teacher = {
  heading: "Your own words",
  listTab: "A list",
  challengeTab: "A one-word challenge",
  words,
  play: "Play",
  edit: "Edit",
  myLists: "My lists",
  browserTooOld:
    "This browser is too old to make or edit a list. Use Safari 16.4 (iOS 16.4), Chrome 97, Firefox 125 or newer. You can still play here, send a challenge, and set a list that is already made.",

  staff: {
    title: "Staff passphrase",
    about:
      "On this site, only staff can make lists and classes. Ask the person who runs it for the passphrase. This browser will remember it.",
    label: "Passphrase",
    show: "Show the passphrase",
    tooManyTries: "There have been too many tries from your network. Try again in a minute.",
    goOn: "Continue",
  },

  challenge: {
    about: "The word is hidden inside the link, which works for a year. Nothing is stored.",
    word: "Word or phrase",
    clue: "Clue (optional)",
    showClue: "Show the clue from the start",
    make: "Make the link",
    link: "Link to send",
  },

  language: {
    label: "Language",
    choose: "Choose…",
    detected: (name: string) => `${name} (detected)`,
    other: "Other",
    questions: { language: "Which language are the words in?", clueLanguage: "Which language are the clues in?" },
    another: "Another language",
    ofClues: "Language of the clues",
  },

  input: {
    label: "Type or paste your words, with clues if you like",
    example: "otter: it swims on its back\nheron: a tall bird that fishes\nwater lily",
    moreLabel: "Add more words",
    moreExample: "heron: a tall bird that fishes",
    chooseFile: "Choose a file",
    dropFile: "or drop one here: Word, Excel, LibreOffice, CSV, text and more",
    fileTooLarge: (name: string) => `${name} is too large for a word list.`,
    fileNotOpened: (name: string) => `${name} cannot be opened.`,
    fileMissing: (name: string) => `This browser no longer has ${name}. Choose it again.`,
    pastedText: "Pasted text",
    typedText: "Your text",
  },

  doubts,

  options: {
    summary: "Not read correctly?",
    automatic: "Automatic",
    reset: "Undo my choices",
    split: "Layout",
    layouts,
    separator: "Between word and clue",
    separators: {
      tab: "A tab",
      comma: "A comma",
      semicolon: "A semicolon",
      colon: "A colon",
      dash: "A dash",
      hyphen: "The first hyphen",
      equals: "An equals sign",
      space: "The first space",
    },
    firstRow: "The first row holds",
    firstRows: {
      words: "Words",
      names: "Column names",
      title: "The list’s name",
      titleAndNames: "The list’s name, then column names",
    },
    encoding: "Encoding",
    encodings: {
      "UTF-8": "Unicode (UTF-8)",
      "UTF-16LE": "Unicode (UTF-16)",
      "Windows-1252": "Western European",
      "Windows-1250": "Central European",
      "Windows-1251": "Cyrillic",
      "Windows-1253": "Greek",
      "Windows-1254": "Turkish",
      "Windows-1255": "Hebrew",
      "Windows-1256": "Arabic",
      "Windows-1257": "Baltic",
      "Windows-874": "Thai",
      Macintosh: "Western European (old Mac)",
      Shift_JIS: "Japanese",
      "EUC-KR": "Korean",
      GBK: "Chinese (simplified)",
      Big5: "Chinese (traditional)",
    },
  },

  editor: {
    title: "Title",
    defaultTitle: (date: string) => `Words for ${dayAndMonth(date)}`,
    found: (count: number) => plural(count, { one: "# word found", other: "# words found" }),
    nothingYet: "Your words and clues will be shown here, to check and correct.",
    reading: "Reading…",
    seeQuestion: "There is a question about these words",
    column: (number: number) => `Column ${number}`,
    roles: { word: "Word", clue: "Clue", emoji: "Emoji", none: "Leave out" },
    swap: "Swap words and clues",
    holdsWord: (blanked: string) => `This clue holds its word, so pupils will see ${quote(blanked)}.`,
    useSuggestion: (clue: string) => `Use ${quote(clue)}`,
    useSuggestions: "Use all the suggestions",
    suggested: (count: number, lacking: number) => `Words with no clue: ${lacking}. Suggestions: ${count}.`,
    suggest: "Suggest clues",
    allSheets: "All the sheets",
    whichSheet: (count: number) => `This file has ${count} sheets. Which one?`,
    replace: "Replace my words",
    addAfter: "Add to my words",
    add: "Add these words",
    repeat: "This word is in the list already. It counts once, with both clues.",
    skipped: (line: number, text: string, fault: EntryFault) =>
      `Skipped line ${line}, ${quote(text)}: ${faults[fault]}.`,
    moreSkipped: (count: number) => `And ${count} more.`,
    word: (row: number) => `Word ${row}`,
    clue: (row: number) => `Clue ${row}`,
    noClue: "No clue",
    remove: (name: string) => `Remove ${name}`,
    leftOut: (fault: EntryFault) => `Left out: ${faults[fault]}.`,
    showMore: (count: number) => plural(count, { one: "Show the other word", other: "Show more of the other # words" }),
    putBack: "Put back the removed words",
    notSaved: (problem: string) => `${problem} Your words are still here.`,
    playUnsaved: "Play without saving",
    download: "Download these words",
    sharedClue: "Another word has the same clue, so pupils cannot tell which is meant.",
  },

  editing: {
    heading: "Edit your list",
    save: "Save",
    undo: "Undo my changes",
    undoTitle: "Undo your changes?",
    undoWarning: "The list goes back to how it was last saved.",
    keepChanges: "Keep them",
    confirmUndo: "Undo",
    merged: "Someone else has saved this list since you began. Their changes and yours are both here.",
    answerFirst: "Not saved yet. Answer the questions at the top, then save again.",
    goneWithDraft: "This list has been deleted. Your words are still here, and can get a new link.",
    shareAsNew: "Share as a new list",
    forget: "Remove from my lists",
    delete: "Delete this list",
    deleteTitle: "Delete this list?",
    deleteWarning: "Its link and QR code will stop working. This cannot be undone.",
    keep: "Keep it",
    confirmDelete: "Delete",
  },

  conflicts: {
    heading: "Someone else has saved this list too",
    about: "Their changes and yours are both kept. Where you both changed the same thing, choose which stays.",
    whichEntry: (word: string) => `You both changed ${quote(word)}. Which stays?`,
    whichTitle: "You both changed the title. Which stays?",
    mine: (version: string) => `Mine: ${version}`,
    theirs: (version: string) => `Theirs: ${version}`,
    withClue: (word: string, clue: string) => `${word}, ${quote(clue)}`,
    removed: "removed",
    keepBoth: "Keep both",
  },

  shared: {
    gone: "This list is not on the server, so its link does not work. It may have been deleted on another device.",
    editedSave: "Pupils may get the old words for up to two minutes.",
    mergedSave:
      "Someone else had changed this list too, and their changes are kept. Pupils may get the old words for up to two minutes.",
    untitled: "A shared list",
    saved: (count: number) => `Saved, with ${words(count)}.`,
    playLink: "Link to play",
    showQr: "Show QR code",
    editLink: "Edit link for a colleague",
    editLinkNote: "Whoever has this one can see and change the words. Keep it from pupils.",
    embedCode: "Code for your school’s site",
    embedNote: "Paste it where the site takes HTML or an embed code. The game then plays inside that page.",
    makeAnother: "Make another list",
    scan: "Scan to play",
    qrLabel: "QR code of the link below",
    back: "Back to my lists",
    shareTo: (name: string) => `Share to ${name}`,
    scorm: "Download a SCORM package",
    scormNote: "Upload it to Moodle, Canvas or Blackboard, and each pupil’s score goes into its gradebook.",
    noLms: "Your school’s site could not be reached from here. You can practise, but your score will not be recorded.",
    scormTest: "Download a SCORM test",
    lmsFull: "Your school’s site has no room to keep your place from here on. Your score is still recorded.",
  },

  problems: {
    player_not_found: "This pupil is not in the class.",
    no_host_key: "This private link is cut short. Copy the whole of it.",
    wrong_host_key: "This private link is damaged, or is for another class.",
    rooms_disabled: "This site does not start new classes. You can still play in teams.",
    too_many_rooms: "Too many classes, tasks and lists were made from your network. Try again in a minute.",
    unplayable_entry: ({ fault }) => `This word cannot be played: ${faults[fault]}.`,
    unreadable_file: ({ kind }) => unreadableFiles[kind],
    reader_failed: "This could not be read. Check your connection, or save it as CSV.",
    damaged_link: "This private link is cut short or damaged. Copy the whole of it, and open it again.",
    edit_conflict: "This list is being changed elsewhere just now. Try again in a moment.",
    empty_file: "There are no words here. It is empty, or has only comments or column names.",
    all_skipped: ({ line, text, fault }) =>
      `There are no words to play. In line ${line}, ${quote(text)}, ${faults[fault]}.`,
    unknown_encoding: ({ encoding }) => `This browser does not know the encoding “${encoding}”.`,
    no_such_column: ({ column, columns }) =>
      plural(columns, {
        one: `There is no column ${column}: the file has # column.`,
        other: `There is no column ${column}: the file has # columns.`,
      }),
    title_too_long: ({ most }) => `A title has at most ${most} characters.`,
    workbook_too_large: "This file is too large to open. Save its words as CSV or plain text.",
    too_many_keys: ({ keys, mostKeys }) =>
      `These words use ${keys} different letters, and a game has room for ${mostKeys}. Split the list.`,
    body_too_large: "This is too long to share. Split it.",
    list_too_large: ({ unit, most, actual }) =>
      unit === "entries"
        ? `A shared list holds at most ${words(most)}, and this one has ${words(actual)}. Split it.`
        : "These words and clues are too long to share as one list. Split it.",
    no_staff_key: "This needs the staff passphrase.",
    wrong_staff_key: "That is not the staff passphrase.",
    sharing_disabled: "This server does not store lists. You can still play your words without saving.",
    rate_limited: "Too many lists were changed from your network. Try again in a minute.",
    no_owner: "This list belongs to the server, and cannot be edited.",
    no_owner_key: "This private link is cut short. Copy the whole of it.",
    wrong_owner_key: "This private link is damaged, or is for another list.",
    write_failed: "The server could not store that. Try again in a moment.",
    name_twice: ({ name }) => `${quote(name)} is there twice. Add an initial to one of them.`,
    too_many_tasks: ({ most }) => `A class holds ${most} tasks. Delete an old one first.`,
    only_task: "This is the class’s only task. Set another first, or delete the class.",
    home_not_found: "This private link is cut short, or has not been used for over a year.",
    home_changed: "Another device is saving just now. Try again in a moment.",
    no_homes: "This site has no private links.",
  } satisfies Sentences<TeacherReason>,
  codeKeptUntil: (code: string, date: string, time: string) =>
    `Code ${code}, kept until ${dayAndMonth(date)} (${clock(time)})`,
  expired: (date: string) => `This class’s time ran out on ${dayAndMonth(date)}, and its names and results are gone.`,
  ended: (date: string) => `Ended on ${dayAndMonth(date)}`,
  keyNotKept: "A reload would lose this class, because this browser cannot keep its key.",
  copyPrivateLink: "Copy the private link",
  results: "Results",
  summary: (pupils: string, kept: string) => `${pupils}. ${kept}.`,
  pupils: (count: number) => plural(count, { one: "# pupil", other: "# pupils" }),
  progress: (finished: number, size: number) => `${finished} of ${size}`,
  forget: "Remove from my classes",
  noKey: "This browser does not have this class’s key. Open your private link here.",
  outOfDate: (problem: string) => `${problem} This may be out of date. Trying again…`,

  setup: {
    roomAbout: "Pupils work on their own devices, in class or at home. You see who found what hard.",
    ownerOnly:
      "Only this list’s owner can set it for a class. If it is yours, first open your private link in this browser.",
    teamsAbout:
      "One screen for the whole class. Teams take turns, and score a point for each letter that they find. A whole word scores its hidden letters, and three more.",
    clue: "The clue",
    clues: { shown: "Shown", asked: "If asked for", never: "Never" },
    misses: "Misses allowed",
    size: "How many words",
    sizeNote: (size: number, all: number) => `The task gets ${size} of these ${words(all)}, drawn at random.`,
    setFor: (title: string) => `Set for ${isolate(title)}`,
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
    address: "Go to:",
    code: "Type this code:",
    qrLabel: "QR code to join this class",
    statuses: { locked: "Locked: no new pupils", closed: "Closed: no more play" },
    waiting: "Waiting for the first pupil…",
    finished: (pupils: string, count: number) => `${pupils}, ${count} finished`,
    unnamed: (number: number) => `Pupil ${number}`,
    lock: "Lock",
    unlock: "Let pupils in",
    hideNames: "Hide names",
    showNames: "Show names",
    resultsWithWords: "Results (shows the words)",
  },

  report: {
    status: "Joining",
    statuses: { open: "Open", locked: "Locked", closed: "Closed" },
    aboutStatus: {
      open: "Anyone with the code can join.",
      locked: "Your pupils can come in with their passes. No one new can join.",
      closed: "No one can join or play. The results stay.",
    },
    nobodyYet: "No one has joined yet. Put the code on the projector, or send your pupils their link.",
    unfinished: "Not finished",
    allFinished: "Everyone has finished.",
    struggled: "Needs help",
    nobodyStruggled: "No one so far.",
    hardWords: "Teach again",
    noHardWords: "No word so far.",
    lost: (lost: number, finished: number) => `missed ${lost} of ${finished}`,
    meanMisses: (mean: number) => plural(mean, { one: "# slip a word", other: "# slips a word" }),
    also: (names: string[]) => `Also: ${names.map(isolate).join(", ")}`,
    practise: "Practise the hard words",
    practiceTitle: "Hard words",

    table: "Every pupil and word, hardest word first",
    pupil: "Pupil",
    solved: "Solved",
    cells: {
      won: (misses: number, hints: number) => `Solved: ${missesAndHints(misses, hints)}`,
      lost: (misses: number, hints: number) => `Not solved: ${missesAndHints(misses, hints)}`,
      playing: (misses: number, hints: number) => `Playing: ${missesAndHints(misses, hints)}`,
    },
    notBegun: "Not begun",
    legend: {
      won: "Solved (the number is the misses)",
      narrowly: "Only just",
      hint: "Took a hint",
      lost: "Missed",
      playing: "Under way",
      right: "Right",
    },
    heldBack: (names: string[]) =>
      `Kept off the projector as possibly rude: ${names.map(quote).join(", ")}. Tap a name in the table to change or show it.`,

    download: "Download (Excel)",
    pupilLink: "Link for pupils",
    privateLink: "Link for a colleague",
    privateNote: "Whoever has this one can see and change this class, with its names and results. Keep it from pupils.",
    delete: "Delete this class",
    deleteWarning: "Its names and all its results are erased, and its code stops working. This cannot be undone.",
    keep: "Keep it",
    confirmDelete: "Delete",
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
    taskLine: (activity: string, size: string, date: string, isOpen: boolean) =>
      `${activity}, ${size}, set on ${dayAndMonth(date)}. ${isOpen ? "Open" : "Closed"}.`,
    onPaper: "Print these words",
    setClueTest: "Test by clue",
    retake: "Set a retake",
    retakeTitle: (title: string) => `${title} (retake)`,
    reopenWarning:
      "Your pupils may have seen the right spellings, and all of them could then change their answers. For a pupil who missed the test, set a retake.",
    keepClosed: "Keep it closed",
    accept: "Count as right",
    unaccept: "Count as wrong",
  },

  /** The spreadsheet of results. */
  sheet: {
    headings: ["Name", "Removed", "Finished", "Solved", "Misses", "Hints"],
    yes: "yes",
    statuses: { won: "solved", lost: "not solved", playing: "playing" },
    cell: (status: string, misses: number, hints: number) =>
      `${status}, misses: ${misses}${hints > 0 ? `, hints: ${hints}` : ""}`,
  },

  pupil: {
    nameTaken: "Another pupil has that name, or a removed one does.",
    name: "Name",
    rename: "Rename",
    showName: "Show this name on the projector",
    remove: "Take out of the class",
    wasRemoved: (name: string) => `${quote(name)} was taken out.`,
    undo: "Undo",
    undoFor: (name: string) => `Undo removing ${name}`,
    report: "Report",
    card: "Card and pass",
    newPass: "Give a new pass",
    newPassNote: "For a lost card. The old pass stops working, on every device.",
    erase: "Erase this pupil",
    eraseWarning: (name: string) =>
      `The name ${quote(name)} and all of this pupil’s work are erased. This cannot be undone.`,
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
    allLists: (count: number) => `Show all ${count} lists`,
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
    behind: (problem: string) => `Your latest changes have not reached your private link. ${problem}`,
    strangers: (titles: string) =>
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
    low: (percent: number) => `Under ${percent}% lately`,
    absent: "Often not taking part",
    table: "Every pupil and task, newest first",
    mean: "Average",
    about:
      "Each figure is a percentage, and dots mean that the task is not finished. In Learn, a word counts half once it is spelt, and in full once it is spelt on a second day.",
    finishedOn: (title: string) => `${title}: finished on`,
  },
  pupilPage: {
    asOf: (title: string, date: string) => `${isolate(title)}, up to ${dayAndMonth(date)}`,
    finished: "Tasks finished",
    learnt: "Words learnt",
    testMean: "Average in tests",
    unlearnt: "Words not yet learnt",
    wrote: (spellings: string) => `Written as ${spellings}`,
    weeks: "Week by week",
  },
  register: {
    about: "Each pupil has a card, which works on any device, at home too.",
    printCards: "Print the cards",
    label: "Paste your pupils’ names, one on each line",
    note: "First names are enough. After this, only pupils with a pass can come in.",
    add: (count: number) => plural(count, { one: "Add # pupil", other: "Add # pupils" }),
    tooLong: (name: string, most: number) => `${quote(name)} is too long. A name has at most ${most} letters.`,
    qrLabel: (name: string) => `QR code for ${name}`,
    code: "Code",
    pass: "Pass",
    known: (names: string) => `Already in the class: ${names}. For another pupil of that name, add an initial.`,
  },
  reading: {
    notProjected: "This screen shows the words, so keep it off the projector.",
    written: (count: number, all: number) => `${count} of ${all} have written it.`,
    waitingFor: (names: string) => `Not yet: ${names}`,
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
    copy: (number: number) => `Copy ${number}.`,
    withClues: "Show the clues",
    another: "Another",
    name: "Name",
    answers: "Answers.",
    practise: "Scan to practise",
    across: "Across",
    down: "Down",
    look: "Look",
    write: (number: number) => `Write (${number})`,
    check: "Check",
    someWords: (size: number, all: number) =>
      `This sheet has ${size} of the ${words(all)}. “Another” draws different ones.`,
    noClues: (count: number) =>
      plural(count, {
        one: "# word has no clue, so its scrambled letters stand in. You can add clues to the list.",
        other: "# words have no clue, so their scrambled letters stand in. You can add clues to the list.",
      }),
    unplaced: (names: string) => `There was no place for ${names}. Try “Another”, or a different sheet.`,
    ownerOnly:
      "Only its owner can print this, since it shows every word. If it is yours, first open your private link in this browser.",
    withAnswers: "Print the answers too",
  },
  cannotSave:
    "This browser cannot save at present. Unsaved words, and the keys to anything new, will be lost when the page is closed.",
};

/** For Spell it, Unscramble and Learn. */
export const learner = {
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
  learnt: (count: number, size: number) => `${count} of ${size} learnt`,
  marks: {
    wrong: (letter: string) => `${letter} is wrong`,
    extra: (letter: string) => `${letter} is extra`,
    missing: (_letter: string) => "a letter is missing",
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
    also: (words: string) => `Also right: ${isolate(words)}`,
    advice: {
      wrong: (count: number) =>
        plural(count, { one: "Change the underlined letter.", other: "Change the underlined letters." }),
      extra: (count: number) =>
        plural(count, { one: "Take out the crossed-out letter.", other: "Take out the crossed-out letters." }),
      missing: (count: number) => plural(count, { one: "A letter is missing.", other: "# letters are missing." }),
      several: "Look at the marks, and try again.",
      missingSign: "Something is missing. Look at the gaps.",
    },
  },
  scramble: {
    start: "Put the letters in order.",
    again: "Tap a letter to take it back.",
    otherWord: (word: string) => `${isolate(word)} is in the list too, but it is not this word.`,
    tiles: (letters: string) => `The letters: ${letters}.`,
    takeBack: (letter: string) => `Take back ${letter}`,
  },
  rest: {
    more: {
      title: "Your garden is growing",
      about: "Each word is a plant. Spell it on two days, and it flowers.",
    },
    doneToday: {
      title: "Done for today!",
      about: "Come back tomorrow. Get a word right first time on two days, and it flowers.",
    },
    allLearnt: {
      title: "You have learnt them all!",
      about: "You spelt every word right first time, on two different days.",
    },
    nextRound: "Next round",
    tally: (buds: number, flowers: number, size: number) =>
      `Buds: ${number(buds)}. Flowers: ${number(flowers)} of ${number(size)}.`,
  },
  who: {
    title: "Who is learning?",
    first: "No name yet",
    someoneElse: "Someone else?",
    notYou: (name: string) => `Not ${isolate(name)}?`,
    name: "Your name",
    add: "I am new here",
    nameFirst: "“No name yet” is me",
  },
  title: "Learn the words",
};
