import type { MovedSeat, Play, PlayerView, Results, RoomView, Seat } from "../contract/room-replies.ts";
import { outcomeOf, viewOf } from "../games/play.ts";
import { spell } from "../languages/alphabet.ts";
import { entryAt, gameOf, type Moved, playOf } from "./playing.ts";
import type { Player, Room } from "./room.ts";

/** What anyone with the code may see. */
export function roomViewOf(room: Room): RoomView {
  const { code, title, alphabet, words, maxMisses, letters, keys, status, hidesNames } = room;
  const expires = new Date(room.expires).toISOString();
  const { language } = alphabet;
  return { code, title, language, size: words.length, maxMisses, letters, keys, status, hidesNames, expires };
}

/** All that a pupil may see: no other name, and no word that she has not finished. */
export function seatOf(room: Room, player: Player): Seat {
  const game = viewOf(gameOf(room, player), room.clue === "shown");
  const finished = game.status === "playing" ? player.earlier : [...player.earlier, game];
  const results = finished.map(({ status, misses }, place) => {
    const { word, clue } = entryAt(room, player, place);
    return { word: spell(word, room.alphabet), spelling: word, clue, won: status === "won", misses };
  });
  return { room: roomViewOf(room), player: { id: player.id, name: player.name }, seq: player.seq, game, results };
}

export function movedSeatOf(room: Room, { player, applied, played }: Moved): MovedSeat {
  const seat = seatOf(room, player);
  return { ...seat, applied, outcome: played && outcomeOf(played, seat.game) };
}

/** A pupil as the host sees her. */
export function playerViewOf(room: Room, player: Player): PlayerView {
  const { id, name, removed, approved, order, earlier, moves } = player;
  const begun = moves.length > 0 ? [...earlier, playOf(gameOf(room, player))] : earlier;
  const plays = new Array<Play | null>(order.length);
  for (const [place, index] of order.entries()) plays[index] = begun[place] ?? null;
  return { id, name, removed, approved, plays };
}

export function resultsOf(room: Room, players: readonly Player[]): Results {
  return { room: roomViewOf(room), words: room.words, players: players.map((player) => playerViewOf(room, player)) };
}
