import type { Problem } from "../platform/api.ts";
import type { GameEvent } from "./reducer.ts";

/** How one tab is getting on with the server. Unlike the game, it is not stored. */
export interface TabStatus {
  isCheckDue?: boolean;
  /** The server has had a chance to say that the saved game is out of date. */
  hasCheckedServer?: boolean;
  /** Why a step is being tried again. */
  trouble?: { stepId: string; problem: Problem; tries: number };
  /** Why there is no game to be had. */
  failure?: Problem;
}

export function statusAfter(status: TabStatus, event: GameEvent): TabStatus {
  switch (event.type) {
    case "opened":
      return { ...status, isCheckDue: true, failure: undefined };
    case "moved":
      return status;
    case "asked-for":
      return { ...status, failure: undefined };
    case "dealt":
    case "checked":
      return { hasCheckedServer: true };
    case "answered": {
      // No deal follows a lesson's last word, so its summary needs a check to learn of late edits.
      const { answer, deck } = event.reply.game;
      const isLastWord = answer !== null && deck !== null && deck.position === deck.size;
      return { ...status, trouble: undefined, isCheckDue: status.isCheckDue || isLastWord };
    }
    case "ran-out":
    case "failed":
      return { failure: event.problem };
    case "unanswered": {
      const { stepId, problem } = event;
      const earlierTries = status.trouble?.stepId === stepId ? status.trouble.tries : 0;
      return { ...status, hasCheckedServer: true, trouble: { stepId, problem, tries: earlierTries + 1 } };
    }
    default:
      return { ...status, trouble: undefined };
  }
}
