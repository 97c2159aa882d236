import { Refusal } from "../base/refusal.ts";
import type { Play } from "../contract/room-replies.ts";
import type { MoveRequest } from "../contract/room-requests.ts";
import { hint } from "../games/hint.ts";
import { newGame } from "../games/new-game.ts";
import { giveUp, type Played, play } from "../games/play.ts";
import type { Game } from "../games/state.ts";
import { viewOf } from "../games/view.ts";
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
export function gameOf(room: Room, player: Player): Game {
  const place = player.earlier.length;
  const deck = { fingerprint: 0, seed: 0, position: place + 1, size: room.words.length };
  const { alphabet, maxMisses } = room;
  const game = newGame(entryAt(room, player, place), { mode: "hangman", alphabet, maxMisses, deck });
  return { ...game, moves: player.moves };
}

export function playOf(game: Game): Play {
  const { status, misses, hintsUsed } = viewOf(game);
  return { status, misses, hints: hintsUsed };
}

export function move(room: Room, player: Player, request: MoveRequest): Moved {
  // Before the status, so that a move that got in just before the room closed is still confirmed to its retry.
  if (request.seq !== player.seq) return { player, applied: false };
  if (room.status === "closed") throw new Refusal({ reason: "room_closed" });

  const game = gameOf(room, player);
  if (request.next) return { player: onNextWord(player, playOf(game)), applied: true };
  if (request.giveUp) return { player: after(player, giveUp(game)), applied: true };
  if (request.hint) {
    const hinted = hint(game, request.hint);
    const isShownAlready = request.hint === "clue" && room.clue === "shown";
    return { player: isShownAlready ? player : after(player, hinted), applied: true };
  }
  const { letter, word = "" } = request;
  const played = play(game, letter === undefined ? { word } : { letter });
  return { player: after(player, played.game), applied: true, played };
}

/** A repeat adds nothing to the log, and so is not counted. */
function after(player: Player, { moves }: Game): Player {
  return moves.length === player.moves.length ? player : { ...player, seq: player.seq + 1, moves };
}

function onNextWord(player: Player, latest: Play): Player {
  const earlier = [...player.earlier, latest];
  if (latest.status === "playing") throw new Refusal({ reason: "word_in_play" });
  if (earlier.length === player.order.length) throw new Refusal({ reason: "no_next_word" });
  return { ...player, seq: player.seq + 1, earlier, moves: [] };
}
