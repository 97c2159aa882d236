import { navigate } from "../platform/navigation.ts";
import { controllers } from "../session/browser.ts";
import { planFor } from "../session/plan.ts";

/** "Play again" after a game that has no next word: the front page's game, with a new word if its last is over. */
export function playAtHome(): void {
  navigate("/");
  const { key } = planFor(new URL(location.href));
  controllers.for(key).dealNext();
}
