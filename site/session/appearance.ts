import type { KeyboardOptions } from "../platform/routes.ts";
import { type Appearance, settings } from "../platform/settings.ts";
import type { Plan } from "./plan.ts";

/** What the link or the room asks for, and otherwise the player's settings. */
export function appearanceOf(plan: Plan, { letters, keys }: KeyboardOptions): Appearance {
  const { picture = plan.kind === "challenge" ? "balloons" : "gallows", alphabetical, smallLetters } = settings.read();
  return {
    picture: plan.place ? "balloons" : picture,
    alphabetical: keys ? keys === "alphabetical" : !!alphabetical,
    smallLetters: letters ? letters === "small" : !!smallLetters,
  };
}
