import type { Problem } from "../platform/api.ts";
import { canChangeElsewhere, isPlayedOnce, type Plan } from "./plan.ts";
import { type GameRecord, isResultOf } from "./records.ts";
import { isOver, type SavedGame, type WaitingMove } from "./saved-games.ts";
import type { TabStatus } from "./status.ts";

/** All that a tab knows about one address's game. */
export interface State {
  /** Only while the address is on show. */
  plan: Plan | undefined;
  saved: SavedGame | undefined;
  /** The game's result in the statistics, which outlast saved games and can be imported. */
  record: GameRecord | undefined;
  status: TabStatus;
}

/** One request to the server. */
export type Step = { id: string } & (
  | { type: "move"; saved: SavedGame; move: WaitingMove }
  | { type: "check"; saved: SavedGame; plan: Plan }
  | { type: "deal"; saved: SavedGame | undefined; plan: Plan }
);

/** What to ask the server next. Waiting moves go first, and go even when their game is not on show. */
export function nextStep(state: State): Step | undefined {
  const { plan, saved, record, status } = state;
  // Moves are kept through a failure, for a pupil who is let back into her room.
  if (status.failure) return undefined;
  const move = saved?.outbox[0];
  if (saved && move) return { id: move.id, type: "move", saved, move };
  if (!plan) return undefined;

  const check: Step | undefined = saved && !saved.isDead ? { id: "check", type: "check", saved, plan } : undefined;
  if (check && !saved?.view) return check;
  if (isPlayedOnce(plan) && record) return undefined;

  if (!saved || saved.askedFor || cannotGoOn(saved, record)) return { id: "deal", type: "deal", saved, plan };

  const canBeOutOfDate = !isOver(saved) || canChangeElsewhere(plan);
  return status.isCheckDue && canBeOutOfDate ? check : undefined;
}

function cannotGoOn(saved: SavedGame, record: GameRecord | undefined): boolean {
  return !isOver(saved) && (saved.isDead === true || record !== undefined);
}

export type Screen =
  | { kind: "waiting" }
  | { kind: "failure"; problem: Problem }
  | { kind: "played-elsewhere"; record: GameRecord }
  | { kind: "game"; saved: ShownGame };

export type ShownGame = SavedGame & Required<Pick<SavedGame, "view">>;

export function screenFor(plan: Plan, { saved, record, status }: State): Screen {
  if (status.failure) return { kind: "failure", problem: status.failure };
  const view = saved?.view;
  const differsFromRecord = record && !(saved && isResultOf(record, saved));
  if (differsFromRecord && isPlayedOnce(plan)) return { kind: "played-elsewhere", record };
  if (!saved || !view) return { kind: "waiting" };

  // A saved board shows at once, unless a teacher may have changed its word or it is about to be replaced.
  const mayBeOutOfDate = (canChangeElsewhere(plan) && !saved.isDead) || saved.askedFor !== undefined;
  const isInDoubt = mayBeOutOfDate && !status.hasCheckedServer;
  const isGoing = saved.askedFor === "restart" || saved.isOutOfWords || cannotGoOn(saved, record);
  return isInDoubt || isGoing ? { kind: "waiting" } : { kind: "game", saved: { ...saved, view } };
}

/** Why the player is being kept waiting. A board that is only being checked is keeping nobody waiting. */
export function troubleIn(state: State): Problem | undefined {
  const step = nextStep(state);
  const { trouble } = state.status;
  const isQuiet = step?.type === "check" && step.saved.view;
  return trouble?.stepId === step?.id && !isQuiet ? trouble?.problem : undefined;
}
