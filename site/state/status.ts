import type { Problem } from "../api.ts";
import type { GameEvent, Wish } from "./events.ts";

/** How one tab is getting on with the server. Unlike the game, it is not stored. */
export interface Status {
  isCheckDue?: boolean;
  /** The server has had a chance to say that the saved game is out of date. */
  hasAsked?: boolean;
  wish?: Wish;
  /** Why a step is being tried again. */
  trouble?: { stepId: string; problem: Problem; tries: number };
  /** Why there is no game to be had. */
  failure?: Problem;
}

export function statusAfter(status: Status, event: GameEvent): Status {
  switch (event.type) {
    case "opened":
      return { ...status, isCheckDue: true, failure: undefined };
    case "moved":
      return status;
    case "wished":
      return { ...status, wish: event.wish, failure: undefined };
    case "dealt":
      return { hasAsked: true };
    case "checked":
      return { hasAsked: true, wish: status.wish };
    case "failed":
      return { failure: event.problem, wish: status.wish };
    case "unanswered": {
      const { stepId, problem } = event;
      const earlierTries = status.trouble?.stepId === stepId ? status.trouble.tries : 0;
      return { ...status, hasAsked: true, trouble: { stepId, problem, tries: earlierTries + 1 } };
    }
    default:
      return { ...status, trouble: undefined };
  }
}
