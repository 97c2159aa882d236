import { Refusal } from "../base/refusal.ts";
import { DEFAULT_MODE } from "../contract/names.ts";
import type { Play } from "../contract/room-replies.ts";
import type { MoveRequest } from "../contract/room-requests.ts";
import { newGame, play, viewOf } from "../games/play.ts";
import type { Action, Played } from "../games/rules.ts";
import type { GameState } from "../games/state.ts";
import type { Entry } from "../words/entries.ts";
import type { Player, Room } from "./room.ts";

export interface Moved {
  /** The same object if nothing has changed, so that nothing need be stored. */
  player: Player;
  applied: boolean;
  played?: Played;
}

/** A pupil's word at a place in her own order, with the clue that she may have. */
export function entryAt({ words, clue: rule }: Room, { order }: Player, place: number): Entry {
  const entry = words[order[place] ?? -1];
  if (!entry) throw new RangeError("No such word in the room");
  return rule === "never" ? { word: entry.word, clue: null } : entry;
}

/** The game on her board. It names no list, so that its word cannot be looked up. */
export function gameOf(room: Room, player: Player): GameState {
  const place = player.earlier.length;
  const deck = { fingerprint: 0, seed: 0, position: place + 1, size: room.words.length };
  const { alphabet, clueLanguage, maxMisses } = room;
  const game = newGame(entryAt(room, player, place), {
    mode: room.mode ?? DEFAULT_MODE,
    alphabet,
    clueLanguage,
    maxMisses,
    deck,
  });
  return { ...game, moves: player.moves, own: player.own ?? game.own };
}

export function playOf(game: GameState): Play {
  const { status, misses, hintsUsed } = viewOf(game);
  return { status, misses, hints: hintsUsed };
}

export function move(room: Room, player: Player, { seq, next, ...action }: MoveRequest): Moved {
  // Before the status, so that a move that got in just before the room closed is still confirmed to its retry.
  if (seq !== player.seq) return { player, applied: false };
  if (room.status === "closed") throw new Refusal({ reason: "room_closed" });

  const game = gameOf(room, player);
  if (next) return { player: onNextWord(player, playOf(game)), applied: true };
  // The request's schema lets just one of its fields through.
  const played = play(game, action as Action);
  // A repeat changes nothing, and so is not counted. Nor is asking for a clue that the room shows anyway.
  if (played.game === game || (action.hint === "clue" && room.clue === "shown"))
    return { player, applied: true, played };
  const { moves, own } = played.game;
  return { player: { ...player, seq: seq + 1, moves, own: own ?? undefined }, applied: true, played };
}

function onNextWord(player: Player, latest: Play): Player {
  const earlier = [...player.earlier, latest];
  if (latest.status === "playing") throw new Refusal({ reason: "word_in_play" });
  if (earlier.length === player.order.length) throw new Refusal({ reason: "no_next_word" });
  return { ...player, seq: player.seq + 1, earlier, moves: [], own: undefined };
}
