import { hashText, mix } from "../../base/chance.ts";
import { byteLength, graphemes } from "../../base/text.ts";
import { keysInSlot, spell } from "../../languages/alphabet.ts";
import { directionOf } from "../../languages/letters.ts";
import type { WordList } from "../../lists/word-list.ts";
import type { Difficulty } from "../../words/difficulty.ts";
import type { Entry } from "../../words/entries.ts";
import { cardAt } from "../deck.ts";
import { comparableForm, namesOf, readLetter, readWord } from "../guess.ts";
import { hangman } from "../hangman/rules.ts";
import { hintOn, slotsOf } from "../letters.ts";
import type { Action, Drawing, Played, Rules } from "../rules.ts";
import { type GameState, guessesIn, keysTried, type Setup, stateOf } from "../state.ts";

/** Stands for a hidden slot. No word holds a line end. */
const HIDDEN = "\n";
const MOST_SLIPS = 7;
/** They travel in the token, and this is the room that the largest legal game leaves for them. */
export const SLIP_BYTES = 600;

/** Shorter words leave so much room to dodge that the game can hardly be won; longer ones leave none. */
const FAIR_LENGTHS = { least: 6, most: 8 };

/** Bounds the search for a word with a rival. Among this many words, two nearly always share a shape. */
const MOST_TRIED = 30;

interface Own {
  /** What it needs to find its other words again. Null once the word stays put. */
  dodging: {
    seed: number;
    listFingerprint: number;
    difficulty: Difficulty | null;
    /** The hash of the last game's word, which this one must not end on. */
    avoid: number | null;
  } | null;
  /** How many words still fit. It is kept since counting needs the list, and is null until counted. */
  candidates: number | null;
  /** Words that it let go, as written, because the guess at this place in its log would have been right. */
  slips: { word: string; move: number }[];
}

const STAYING: Own = { dodging: null, candidates: 1, slips: [] };

type State = GameState<Own>;

/** A word that the game may swap to. */
type Rival = Pick<State, "word" | "spelling" | "clue">;

/** Hangman, but before each move the word is swapped for another that fits every reply so far. */
export const evil: Rules<Own> = {
  ...hangman,
  fresh: () => STAYING,
  deal,
  wantsList: ({ own }, action) => own.dodging !== null && !("giveUp" in action),
  play: (game, action, list) => playAgainst(game, action, list ? rivalsIn(list, game) : []),
  show(game) {
    const shown = hangman.show(game);
    const dodged = (shown.status === "playing" ? [] : game.own.slips).map(({ word, move }) => {
      return { word: spell(word, game.alphabet), spelling: word, guess: game.moves[move]?.guess ?? "" };
    });
    return { ...shown, candidates: game.own.candidates, dodged };
  },
};

/** A word that has a rival. For that it gives up the fair lengths if it must, and then the difficulty. */
function deal(list: WordList, setup: Setup, { seed, difficulty: asked, last }: Drawing): State {
  const avoid = last ? hashText(last.word) : null;
  let lone: State | undefined;
  for (const difficulty of new Set([asked ?? null, null])) {
    const words = list.words.ofDifficulty(difficulty);
    const own = { ...STAYING, dodging: { seed, listFingerprint: list.words.fingerprint, difficulty, avoid } };
    for (const pile of new Set([words.ofLength(FAIR_LENGTHS.least, FAIR_LENGTHS.most), words])) {
      for (let place = 0; place < Math.min(pile.size, MOST_TRIED); place++) {
        const game = stateOf(pile.at(cardAt(place, pile.size, seed)), setup, own);
        if (game.word === last?.word) continue;
        const candidates = stillFitting(game, rivalsIn(list, game)).length;
        if (candidates > 1) return withOwn(game, { candidates });
        lone ??= game;
      }
    }
  }
  return lone ?? stateOf(list.words.at(0), setup, STAYING);
}

/** None once its list has changed, so its word stays put. */
function rivalsIn({ words }: WordList, { own: { dodging }, word }: State): Entry[] {
  if (words.fingerprint !== dodging?.listFingerprint) return [];
  return words.ofDifficulty(dodging.difficulty).ofLength(graphemes(word).length).sample(dodging.seed);
}

export function playAgainst(game: State, action: Exclude<Action, { giveUp: true }>, rivals: Entry[]): Played<Own> {
  if (!game.own.dodging) return hangman.play(game, action);
  const fitting = stillFitting(game, rivals);
  if ("hint" in action) {
    // A hint is refused for the last letter, and that must be true of any word that the game may still swap to.
    const hinted = action.hint === "letter" && fitting.find((rival) => hintOn(slotsOf({ ...game, ...rival })));
    return hangman.play(withOwn({ ...game, ...hinted }, { dodging: null, candidates: 1 }), action);
  }
  // All chance comes from the game's seed, or one order of guesses would always end the same way.
  const roll = mix(game.own.dodging.seed, game.moves.length);
  const kept =
    "letter" in action
      ? chooseFamily(game, readLetter(game, action.letter), fitting, roll)
      : without([readWord(game, action.word)], game, fitting);
  const played = hangman.play({ ...game, ...kept[mix(roll, 1) % kept.length] }, action);
  const isKept = new Set(kept);
  const isMiss = played.verdict?.kind === "miss" || played.verdict?.kind === "wrong-word";
  const slips = withSlip(game, isMiss ? fitting.filter((rival) => !isKept.has(rival)) : [], roll);
  return { ...played, game: withOwn(played.game, { candidates: kept.length || 1, slips }) };
}

function withOwn(game: State, changes: Partial<Own>): State {
  return { ...game, own: { ...game.own, ...changes } };
}

/**
 * A family is the words that this key would not tell apart. One is drawn by the cube of its size: always taking the
 * largest led a player with a fixed order of letters to the same few words.
 */
function chooseFamily(game: GameState, key: string, fitting: Rival[], roll: number): Rival[] {
  const maskAfter = maskMaker(game, [...keysTried(game.moves), key]);
  const byMask = new Map<string, Rival[]>();
  for (const entry of fitting) {
    const mask = maskAfter(entry.word);
    const family = byMask.get(mask);
    if (family) family.push(entry);
    else byMask.set(mask, [entry]);
  }

  const families = [...byMask.values()];
  const weightOf = ({ length }: Rival[]): number => length ** 3;
  let ticket = (roll / 2 ** 32) * families.reduce((sum, family) => sum + weightOf(family), 0);
  for (const family of families) {
    ticket -= weightOf(family);
    if (ticket < 0) return family;
  }
  return fitting.slice(0, 1);
}

/** Remembers one of the words that a miss has cost, to be shown at the end: the one that it held, if that is among them. */
function withSlip({ word: held, own: { slips }, moves }: State, letGo: Rival[], roll: number): Own["slips"] {
  const slip = letGo.find(({ word }) => word === held) ?? letGo[mix(roll, 2) % letGo.length];
  if (!slip || slips.length === MOST_SLIPS) return slips;
  const more = [...slips, { word: slip.spelling, move: moves.length }];
  return byteLength(JSON.stringify(more)) <= SLIP_BYTES ? more : slips;
}

/** The words, spelled, that would have drawn every reply given so far. The present one is among them. */
function stillFitting(game: State, rivals: Entry[]): Rival[] {
  const avoid = game.own.dodging?.avoid ?? null;
  const maskOf = maskMaker(game, keysTried(game.moves));
  const mask = maskOf(game.word);
  const others = rivals
    .filter(({ clue }) => (clue === null) === (game.clue === null))
    .map(({ word, clue }) => ({ word: spell(word, game.alphabet), spelling: word, clue }))
    .filter(({ word }) => word !== game.word && maskOf(word) === mask)
    .filter(({ word }) => avoid === null || hashText(word) !== avoid);
  const { word, spelling, clue } = game;
  return without(guessesIn(game.moves, "wrong-word"), game, [{ word, spelling, clue }, ...others]);
}

function without(words: string[], { alphabet }: GameState, entries: Rival[]): Rival[] {
  if (words.length === 0) return entries;
  const unwanted = new Set(words.map((word) => comparableForm(word, alphabet)));
  return entries.filter(({ word }) => !namesOf(word, alphabet).some((name) => unwanted.has(name)));
}

/** Gives the means to draw any word as a player who tried these keys would see it. */
function maskMaker({ alphabet }: GameState, tried: string[]): (word: string) => string {
  const drawn = new Map<string, string>();
  function draw(slot: string): string {
    const keys = keysInSlot(slot, alphabet);
    const shown = keys.length === 0 || keys.some((key) => tried.includes(key)) ? slot : HIDDEN;
    drawn.set(slot, shown);
    return shown;
  }
  return (word) => {
    let mask: string = directionOf(word);
    for (const slot of graphemes(word)) mask += drawn.get(slot) ?? draw(slot);
    return mask;
  };
}
