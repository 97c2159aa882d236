import type { EntryFault, UnreadableKind } from "../../core/contract/faults.ts";
import type { LayoutName } from "../../core/reader/interpret/layouts/layout.ts";
import type { DoubtSentences } from "../../core/reader/report/doubts.ts";
import { grammarOf } from "./grammar.ts";
import type { MakingReason, OpeningReason, PlayingReason, Sentences } from "./problems.ts";

/*
 * Every sentence of the page, in English. One with a blank to fill is a function, and is written whole, so that
 * a translation can put its words in any order. The three parts load apart, each with the screens that use it.
 */

const { plural, percent, dayAndMonth } = grammarOf("en-GB");

/** The first game. */
export const play = {
  dailyWord: "Daily word",
  makeList: "Make a list",
  statistics: "Statistics",
  howToPlay: "How to play",
  close: "Close",
  cannotSave: "This browser cannot save right now. What you play or type is lost when you close the page.",
  loading: "Loading…",
  notLoaded: "That did not load. It will open as soon as there is a connection.",
  needsReload: "That needs a reload. Anything that is not saved would be lost.",
  reload: "Reload",

  modes: { hangman: "Hangman", "guess-the-word": "Guess the Word", evil: "Evil" },
  modeAtDifficulty: {
    easy: (mode: string) => `${mode}, easy`,
    medium: (mode: string) => `${mode}, medium`,
    hard: (mode: string) => `${mode}, hard`,
  },
  challenge: "A challenge",
  dayAndMonth,
  progress: (position: number, size: number) => `Word ${position} of ${size}`,

  hint: "Hint",
  giveUp: "Give up",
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
  round: (round: number) => `Round ${round}`,
  letterStep: "Pick a letter",
  wordStep: "Name it or pass",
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

  pickLetter: "Pick a letter.",
  nameWord: "Name the word, or pass.",
  evilWarning: "Careful: this word changes to dodge you.",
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
  letterHint: (key: string) => `Here is ${key}, for one miss.`,
  replaced: "That game could not be opened any more, so here is a new one.",
  skipped: (move: string) => `The server could not play “${move}”. Try it again later.`,
  retrying: (problem: string) => `${problem} Trying again…`,
  rounds: {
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

  whatNext: "What next?",
  playAgain: "Play again",
  nextWord: "Next word",
  seeSummary: "See your summary",
  startAgain: "Start again",

  tryAgain: "Try again",
  chooseGame: "Choose a game",

  unknownProblem: "The server would not do that.",
  problems: {
    offline: "No connection.",
    bad_answer: "The server is not answering properly.",
    internal_error: "Something went wrong on the server.",
    list_on_its_way: "Your list is on its way.",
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
    no_letter_hints: "Guess the Word has no letter hints.",
    last_letter: "The last letter is yours to find.",
    last_miss: "A letter would cost your last miss.",
  } satisfies Sentences<PlayingReason>,
};

/** What opens on top of a game, or in its place. */
export const dialogs = {
  copy: "Copy",
  copied: "Copied",
  copyThis: "Copy this",
  textToCopy: "Text to copy",

  hints: {
    showClue: "Show the clue",
    clueIsFree: "Free",
    clueIsShown: "It is on the board",
    noClue: "This word has none",
    showLetter: "Show a letter",
    letterCost: "Costs one miss",
    lastMiss: "It would cost your last miss",
    lastLetter: "The last one is yours to find",
    onItsWay: "It is on its way",
    evilNote: "After a hint, the word stops changing.",
  },

  giveUp: {
    title: "Give up?",
    warning: "You will see the word, and the game counts as lost.",
    dailyWarning: "This ends your daily streak.",
    keepPlaying: "Keep playing",
    confirm: "Show the word",
  },

  chooser: {
    play: "Play",
    game: "Game",
    about: {
      hangman: "Find the word before your misses run out.",
      "guess-the-word": "Pick a letter, then name the word or pass.",
      evil: "It cheats: the word changes to dodge you, but always fits the board.",
    },
    lessonNote: "Each game keeps its own place in the lesson.",
    difficulty: "Difficulty",
    difficulties: { any: "Any", easy: "Easy", medium: "Medium", hard: "Hard" },
    words: "Words",
    picture: "Picture",
    pictures: { gallows: "Gallows", balloons: "Balloons" },
    keys: "Keys",
    keyOrders: { usual: "Keyboard", alphabetical: "A to Z" },
  },

  help: {
    hangman:
      "Tap or type a letter. A right one shows wherever it occurs. A wrong letter or word is a miss, and seven misses lose. Repeats are free, and so is the clue.",
    guessTheWord: "Pick a letter, then name the word or pass. You cannot lose: get it in as few guesses as you can.",
    evil: "Hangman against a cheat. It swaps the word to dodge your guesses, but never goes back on what it has shown.",
    daily: "One word for everyone, new at your midnight. Solve it every day to build a streak.",
    chooserNote: "Tap the title above the picture to change the game, the words or the picture.",
  },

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
    share: "Share result",
    solved: (misses: number, most: number) => `Solved, misses: ${misses} of ${most}`,
    notSolved: (misses: number, most: number) => `Not solved, misses: ${misses} of ${most}`,
    withLetterHints: (result: string, count: number) =>
      plural(count, { one: `${result} (# for a hint)`, other: `${result} (# for hints)` }),
    withClue: (result: string) => `${result}, with the clue`,
  },

  statistics: {
    played: "Played",
    won: "Won",
    percent,
    streak: "Daily streak",
    bestStreak: "Best streak",
    chart: "Wins by number of misses",
    missesOrMore: (count: number) => `${count}+`,
    missesLabel: "misses:",
    kept: "They are kept in this browser. Export and import them to move to a new phone.",
    notKept: "This browser cannot save them right now. Export them before you close the page.",
    export: "Export",
    import: "Import",
    imported: (count: number) => `Imported. Games added: ${count}.`,
    importNotKept:
      "This browser cannot save right now, so those games will be gone when you close the page. Keep the file.",
    faulty: (count: number) =>
      plural(count, {
        one: "# game made no sense, and was left out.",
        other: "# games made no sense, and were left out.",
      }),
    not_statistics: "That is not a file of Hangword statistics. Nothing was changed.",
    too_new: "That file is from a newer Hangword. Nothing was changed.",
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
  },

  problems: {
    no_secret: "It has no secret yet. Its operator can set one with this command:",
    short_secret: "Its secret is too short. Its operator can set a longer one with this command:",
    invalid_field: ({ field }) => `Its setting for “${field === "maxMisses" ? "misses" : field}” cannot be used.`,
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
    read_failed: ({ cause }) =>
      cause === "quota"
        ? "The server cannot fetch any more lists today."
        : "The server cannot fetch the list just now.",
  } satisfies Sentences<OpeningReason>,
};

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
  old_encoding: "This text is in an old regional encoding. Choose it under “Not read correctly?”, or save it as UTF-8.",
  code: "This looks like program code. Save the words as plain text or CSV.",
  rtf: "This looks like a rich text (RTF) document. Save it as plain text.",
  html: "This looks like a web page. Copy its words and paste them here.",
  xml: "This looks like an XML file. Save the words as plain text or CSV.",
  broken_json: "This looks like broken JSON. Look for a missing bracket, quote or comma.",
  broken_kvtml: "This KVTML file is damaged. Open it in Parley and save it again.",
  binary: "This file does not hold text. Save the words as plain text or CSV.",
};

/** So that quoted Hebrew or Arabic does not reorder the sentence around it. */
const quote = (words: string): string => `“\u2068${words}\u2069”`;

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

/** `keep` confirms what the table shows, and `change` gives the other reading. */
const doubts: DoubtSentences<{ question: string; keep: string; change: string } | undefined> = {
  encoding: ({ example, other }) => ({ question: "Which is spelled right?", keep: example, change: other }),
  separator: ({ example, other }) => ({ question: "Which of these is the word?", keep: example, change: other }),
  layout: ({ example, taken, other }) => ({
    question: `How is ${quote(example)} meant?`,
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
    question: `This has more in it, such as ${quote(example)}. Is that left out rightly?`,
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
  // The table shows these in their rows, and the language in its field.
  skipped_entries: () => undefined,
  lost_clues: () => undefined,
  language: () => undefined,
};

/** Making a list or a challenge. */
export const create = {
  locale: "en",
  heading: "Your own words",
  listTab: "A list",
  challengeTab: "A one-word challenge",
  words,
  play: "Play",
  share: "Share",
  edit: "Edit",
  myLists: "My lists",
  noLists: "The lists that you share from this browser will be here.",

  challenge: {
    about: "The word travels sealed inside the link, which works for a year. Nothing is stored.",
    word: "Word or phrase",
    clue: "Clue (optional)",
    showClue: "Show the clue from the start",
    make: "Make the link",
    link: "Link to send",
  },

  language: {
    label: "Language",
    detect: "Detect it",
    detected: (name: string) => `${name} (detected)`,
    other: "Other",
    telltale: (keys: string) =>
      `These keys are there only because they are in the answer, so they may give it away: ${keys}`,
  },

  input: {
    label: "Type or paste your words, with clues if you like",
    example: "otter: it swims on its back\nheron: a tall bird that fishes\nwater lily",
    moreLabel: "Add more words",
    moreExample: "heron: a tall bird that fishes",
    chooseFile: "Choose a file",
    replaceFile: "Replace with a file",
    dropFile: "or drop one here: Word, Excel, CSV, text, Anki, Quizlet and more",
    fileTooLarge: (name: string) => `${name} is too large for a word list.`,
    fileNotOpened: (name: string) => `${name} cannot be opened.`,
    fileNotKept: "This browser cannot keep the file. After a reload you would have to choose it again.",
    pastedText: "Pasted text",
    typedText: "Your text",
    theirWords: "Added by someone else",
    savedWords: "The saved words",
  },

  doubts,

  options: {
    summary: "Not read correctly?",
    automatic: "Automatic",
    reset: "Read it afresh",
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
    defaultTitle: "My words",
    found: (count: number) => plural(count, { one: "# word found", other: "# words found" }),
    nothingYet: "Your words and clues will be shown here, to check and correct.",
    reading: "Reading…",
    seeQuestion: "There is a question about these words",
    column: (number: number) => `Column ${number}`,
    roles: { word: "Word", clue: "Clue", emoji: "Emoji", none: "Leave out" },
    swap: "Swap words and clues",
    repeats: {
      repeat: "This word is in the list already, and counts once.",
      new_clue: "This word is in the list already, and now gets this clue.",
    },
    replaced: "Replaced by the new file.",
    removeFileTitle: "Remove this file?",
    removeFileWarning: "What you have typed over its words and clues goes with it.",
    removeFile: "Remove",
    keepToo: "Keep these too",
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
    about: "Their changes and yours are both kept. Choose where you both changed the same thing.",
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
    saved: (count: number) => `Saved, with ${words(count)}. Anyone with the link can play.`,
    playLink: "Link to play",
    showClues: "Show each clue from the start",
    showQr: "Show QR code",
    editLink: "Private edit link",
    editLinkNote: "Keep this one to yourself. It shows the words, and is the only way to edit them on another device.",
    makeAnother: "Make another list",
    scan: "Scan to play",
    qrLabel: "QR code of the link below",
    back: "Back to my lists",
  },

  problems: {
    unplayable_entry: ({ fault }) => `This word cannot be played: ${faults[fault]}.`,
    unreadable_file: ({ kind }) => unreadableFiles[kind],
    reader_failed: "This could not be read. Check your connection, or save it as CSV.",
    file_gone: "This browser no longer has the file. Choose it again.",
    damaged_link: "This private link is cut short or damaged. Copy the whole of it, and open it again.",
    edit_conflict: "This list is being changed elsewhere just now. Try again in a moment.",
    empty_file: "There are no words here. It is empty, or has only comments or column names.",
    all_skipped: ({ line, text, fault }) => `There are no words to play. In line ${line}, “${text}”, ${faults[fault]}.`,
    unknown_encoding: ({ encoding }) => `This browser does not know the encoding “${encoding}”.`,
    no_such_column: ({ column, columns }) =>
      plural(columns, {
        one: `There is no column ${column}: the file has # column.`,
        other: `There is no column ${column}: the file has # columns.`,
      }),
    title_too_long: ({ most }) => `A title has at most ${most} characters.`,
    workbook_too_large: "This file is too large to open. Save its words as CSV or plain text.",
    too_many_keys: ({ keys, mostKeys }) =>
      `These words need ${keys} keys, and a game has room for ${mostKeys} at most. Split the list.`,
    body_too_large: "This is too long to share. Split it.",
    list_too_large: ({ unit, most, actual }) =>
      unit === "entries"
        ? `A shared list holds at most ${words(most)}, and this one has ${words(actual)}. Split it.`
        : "These words and clues are too long to share as one list. Split it.",
    sharing_disabled: "This server does not store lists. You can still play your words without saving.",
    rate_limited: "Too many lists were changed from your network. Try again in a minute.",
    no_owner: "This list belongs to the server, and cannot be edited.",
    no_owner_key: "This private link is cut short. Copy the whole of it.",
    wrong_owner_key: "This private link is damaged, or is for another list.",
    write_failed: ({ cause }) =>
      cause === "quota"
        ? "The server cannot store any more today. Try again tomorrow."
        : "The server could not store that. Try again in a moment.",
  } satisfies Sentences<MakingReason>,
};
