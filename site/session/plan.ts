import type { Manner } from "../../core/contract/fields.ts";
import { DEFAULT_MODE, MODE_TRAITS, type Mode } from "../../core/contract/names.ts";
import type { WordFile } from "../../core/contract/replies.ts";
import type { StartRequest } from "../../core/contract/requests.ts";
import { FIRST_WORDS, isSharedId } from "../../core/lists/ids.ts";
import { type GameAddress, type KeyboardOptions, mannerIn } from "../platform/routes.ts";
import { type Appearance, settings } from "../platform/settings.ts";

export interface OwnWords extends WordFile {
  /** Tells this set of words from the one played at the same address before. */
  id: string;
  /** The same for a game in teams, which goes on when the same words are brought to the class again. */
  matchId?: string;
  /** For practice: the list that the words are dealt from, as it is by then, and those of it that were solved. */
  from?: { list: string; solved: string[] };
}

export type GameOptions = Pick<StartRequest, "mode" | "difficulty" | "maxMisses" | "list" | "clue" | keyof Manner>;

/** What an address asks to play. Each `key` keeps its own saved game, so keys are stored data. */
export type Plan = {
  key: string;
  showsClue: boolean;
  /** A game in one of these places has no chooser, and no way out to other games. */
  place?: "embed" | "room" | "teams" | "learn";
} & (
  | { kind: "list"; options: GameOptions }
  | { kind: "lesson"; options: GameOptions; own?: OwnWords }
  | { kind: "own-words"; options: GameOptions; own: OwnWords | undefined }
  | { kind: "room"; options: GameOptions; title: string }
  | { kind: "daily"; date: string }
  | { kind: "challenge"; token: string }
);

/** `own` is what the browser keeps for an address of own words. */
export function planOf(address: GameAddress, own?: OwnWords): Plan {
  const { key, showsClue, options } = askedBy(address);
  const { challenge: token, isEmbedded } = address;
  const place = isEmbedded ? "embed" : undefined;
  if (address.own) {
    const common = { key: `${key},${own?.id}`, showsClue, own };
    if (own?.from) return { ...common, kind: "lesson", options: { ...options, list: own.from.list } };
    return { ...common, kind: "own-words", options: { ...options, difficulty: undefined } };
  }
  // A token ends in its signature, which is enough to tell it from any other.
  if (token) return { kind: "challenge", key: `challenge:${token.slice(-22)}`, showsClue, token };
  if (!traitsOf(options.mode).keepsItsWord) {
    return { kind: "list", key, showsClue: false, options: { ...options, clue: undefined }, place };
  }
  if (!isSharedId(options.list ?? "")) return { kind: "list", key, showsClue, options, place };
  // She keeps her place in a lesson, whether or not its link shows the clues.
  return { kind: "lesson", key: key.replace(/true$/, "false"), showsClue, options, place };
}

/** The options are passed on unchecked: the server's refusal says which is wrong. */
export function askedBy({ path, query, list }: GameAddress): { key: string; showsClue: boolean; options: GameOptions } {
  const mode = (query.get("mode") || DEFAULT_MODE) as Mode;
  const { usualMisses, isWritten, isPrompted } = traitsOf(mode);
  const showsClue =
    (query.get("clue") ?? ((list?.startsWith(FIRST_WORDS) || (isWritten && !isPrompted)) && "shown")) === "shown";
  const asked = mannerIn(query);
  const manner = isPrompted ? asked : { reverse: asked.reverse };
  const game = [
    mode,
    ...Object.entries({ ...manner, meanwhile: query.get("meanwhile") }).flatMap(([name, value]) =>
      value ? `${name}=${value}` : [],
    ),
  ].join("+");
  const difficulty = (query.get("difficulty") || undefined) as GameOptions["difficulty"];
  const misses = usualMisses && query.get("misses");
  const maxMisses = misses ? Number(misses) : undefined;
  const key = [path, game, difficulty, maxMisses, showsClue].join();
  return {
    key,
    showsClue,
    options: { ...manner, mode, difficulty, maxMisses, list, clue: showsClue ? "shown" : undefined },
  };
}

function traitsOf(mode = DEFAULT_MODE): (typeof MODE_TRAITS)[Mode] {
  return MODE_TRAITS[mode] ?? MODE_TRAITS[DEFAULT_MODE];
}

/** A visitor's list, which may be corrected or deleted at any time. */
export function isOfSharedList(plan: Plan): boolean {
  return "options" in plan && isSharedId(plan.options.list ?? "");
}

/** A saved board may be out of date: a teacher can change a shared list, and a room's game lives on the server. */
export function canChangeElsewhere(plan: Plan): boolean {
  return plan.kind === "room" || isOfSharedList(plan);
}

export function isPlayedOnce({ kind }: Plan): boolean {
  return kind === "daily" || kind === "challenge";
}

export function dailyKey(date: string): string {
  return `daily:${date}`;
}

export function dailyPlan(date: string): Plan {
  return { kind: "daily", key: dailyKey(date), showsClue: false, date };
}

/** What the link or the room asks for, and otherwise the player's settings. */
export function appearanceOf(plan: Plan, { letters, keys }: KeyboardOptions): Appearance {
  const { picture = plan.kind === "challenge" ? "balloons" : "gallows", alphabetical, smallLetters } = settings.read();
  return {
    picture: plan.place ? "balloons" : picture,
    alphabetical: keys ? keys === "alphabetical" : !!alphabetical,
    smallLetters: letters ? letters === "small" : !!smallLetters,
  };
}
