import { hashText } from "../../base/chance.ts";
import { Refusal } from "../../base/refusal.ts";
import { MODE_TRAITS, type Mode } from "../../contract/names.ts";
import type { Play } from "../../contract/room-replies.ts";
import { cardAt } from "../../games/deck.ts";
import { play, RULES, viewOf } from "../../games/play.ts";
import type { Action } from "../../games/rules.ts";
import { type GameState, guessesIn, type Move } from "../../games/state.ts";
import { spell } from "../../languages/alphabet.ts";
import { gameIn } from "../../learning/material.ts";
import type { DealtEntry } from "../../words/entries.ts";
import type { Task } from "../room.ts";
import { type Activity, asShown, gradeFrom, latestTyped, verdictsFrom } from "./activity.ts";

export interface GamesState {
  /** Counts her moves, so that none is played twice and none is taken back. */
  seq: number;
  /** Her own order of the task's words, as their indexes. */
  order: number[];
  /** How each word before the one on her board went. */
  earlier: Play[];
  /** In the word on her board. */
  moves: Move[];
  /** The game's own state in that word, if it has any. */
  own?: unknown;
}

/** Each word once, as one game. */
export const games: Activity<GamesState> = {
  begin: ({ size }, { seed }) => ({
    seq: 0,
    order: Array.from({ length: size }, (_, place) => cardAt(place, size, seed)),
    earlier: [],
    moves: [],
  }),

  move(task, state, { seq, next, known, position, ...action }) {
    if (known || position) throw new Refusal({ reason: "wrong_move", takes: 'neither "known" nor "position"' });
    const game = gameOf(task, state);
    if (next) return { state: onNextWord(state, playOf(game)) };
    // The request's schema lets just one of its fields through.
    const played = play(game, action as Action);
    // A repeat changes nothing, and so is not counted. Nor is asking for a clue that the task shows anyway.
    if (played.game === game || (action.hint === "clue" && task.clue === "shown")) return { state, played };
    return { state: { ...state, seq: seq + 1, moves: played.game.moves, own: played.game.own ?? undefined }, played };
  },

  seatOf(task, state) {
    const game = viewOf(gameOf(task, state), task.clue === "shown");
    const finished = game.status === "playing" ? state.earlier : [...state.earlier, game];
    const results = finished.map(({ status, misses }, place) => {
      const { word, clue } = entryAt(task, state, place);
      return { word: spell(word, task.material.alphabet), spelling: word, clue, won: status === "won", misses };
    });
    return { game, results };
  },

  playsOf(task, state) {
    const begun = state.moves.length > 0 ? [...state.earlier, playOf(gameOf(task, state))] : state.earlier;
    const plays = new Array<Play | null>(state.order.length);
    for (const [place, index] of state.order.entries()) plays[index] = begun[place] ?? null;
    return plays;
  },

  gradeOf: (task, state) => gradeFrom(games.playsOf(task, state)),

  verdictsOn: (task, state) =>
    state && MODE_TRAITS[task.activity as Mode].isPrompted ? verdictsFrom(task, games.playsOf(task, state)) : [],
};

function entryAt(task: Task, { order }: GamesState, place: number): DealtEntry {
  const entry = task.material.words[order[place] ?? -1];
  if (!entry) throw new RangeError("No such word in the task");
  return asShown(task, entry);
}

function gameOf(task: Task, state: GamesState): GameState {
  const place = state.earlier.length;
  const deck = { fingerprint: 0, seed: 0, position: place + 1, size: task.size };
  const setup = {
    mode: task.activity as Mode,
    maxMisses: task.maxMisses,
    deck,
    seed: hashText(`${state.order}`, place),
  };
  const game = gameIn(task.material, entryAt(task, state, place), setup);
  return { ...game, moves: state.moves, own: state.own ?? game.own };
}

function playOf(game: GameState): Play {
  const { status, misses } = RULES[game.mode].standingOf(game);
  const typed = MODE_TRAITS[game.mode].isPrompted && latestTyped(guessesIn(game.moves, "wrong-word"));
  return { status, misses, hints: guessesIn(game.moves, "letter-hint", "clue").length, typed };
}

function onNextWord(state: GamesState, latest: Play): GamesState {
  const earlier = [...state.earlier, latest];
  if (latest.status === "playing") throw new Refusal({ reason: "word_in_play" });
  if (earlier.length === state.order.length) throw new Refusal({ reason: "no_next_word" });
  return { ...state, seq: state.seq + 1, earlier, moves: [], own: undefined };
}
