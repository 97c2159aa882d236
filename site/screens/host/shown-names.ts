import type { PlayerView } from "../../../core/contract/room-replies.ts";
import { text } from "../../text/host.ts";
import { language } from "../../text/text.ts";
import type { Hosted } from "./hosted.ts";
import { looksRude } from "./rude-names.ts";

/** By the languages that this class is likely to swear in. */
export function hasRudeName({ results }: Hosted, { name }: PlayerView): boolean {
  return looksRude(name, ["en", results.room.language, language.tag, ...navigator.languages]);
}

export function isHeldBack(hosted: Hosted, player: PlayerView): boolean {
  return !player.approved && hasRudeName(hosted, player);
}

/** What the class sees of a name. One that was removed may have been removed for it. */
export function projectedName(hosted: Hosted, player: PlayerView): string {
  return hosted.hidesNames || player.removed || isHeldBack(hosted, player) ? text.wall.unnamed(player.id) : player.name;
}
