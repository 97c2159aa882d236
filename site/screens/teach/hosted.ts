import type { PlayerView, Results } from "../../../core/contract/room-replies.ts";
import { looksRude } from "../../../core/words/rude.ts";
import type { ClassAddress } from "../../classroom/addresses.ts";
import type { MyRoom } from "../../classroom/my-rooms.ts";
import { language, text } from "../../text/text.ts";
import type { LiveResults } from "./live-results.ts";

/** What a class's screens work with: one task's results as they stand, and the way to change it. */
export interface Hosted {
  address: ClassAddress;
  mine: MyRoom;
  results: Results;
  hidesNames: boolean;
  live: LiveResults;
}

/** By the languages that this class is likely to swear in. */
export function hasRudeName({ results }: Hosted, { name }: PlayerView): boolean {
  return looksRude(name, ["en", results.room.language, language.value.tag, ...navigator.languages]);
}

export function isHeldBack(hosted: Hosted, player: PlayerView): boolean {
  return !player.approved && hasRudeName(hosted, player);
}

/** What the class sees of a name. One that was removed may have been removed for it. */
export function projectedName(hosted: Hosted, player: PlayerView): string {
  return hosted.hidesNames || player.removed || isHeldBack(hosted, player)
    ? text.teacher.wall.unnamed(player.id)
    : player.name;
}
