import type { Game } from "../../core/contract/replies.ts";
import { ApiError, asApiError, isTemporary } from "../platform/api.ts";
import type { Client, LessonResult, Position } from "./client.ts";
import { earlierResults, lessonOptions, resultsOf, stillCounted } from "./lesson.ts";
import { canChangeElsewhere, isPlayedOnce, type Plan } from "./plan.ts";
import type { GameEvent } from "./reducer.ts";
import { isOver, type SavedGame } from "./saved-games.ts";
import type { Step } from "./steps.ts";

/** After this many tries, a move is suspected of being what the server fails at. */
const TRIES_BEFORE_SUSPICION = 3;

export interface Dependencies {
  client: Client;
  now(): number;
  newId(): string;
}

type StepOf<Type> = Extract<Step, { type: Type }>;

/** Takes a step, and says what came of it. It changes nothing. */
export async function perform(step: Step, earlierTries: number, dependencies: Dependencies): Promise<GameEvent> {
  try {
    if (step.type === "move") return await sendMove(step, earlierTries, dependencies);
    return await (step.type === "deal" ? deal(step, dependencies) : check(step, dependencies));
  } catch (error) {
    return eventFor(asApiError(error), step);
  }
}

async function sendMove(
  { saved, move }: StepOf<"move">,
  earlierTries: number,
  { client, now }: Dependencies,
): Promise<GameEvent> {
  const { cursor } = saved;
  const send = async (): Promise<GameEvent> => {
    const reply = requireGame(await client.move(cursor, move));
    return { type: "answered", cursor, gameId: saved.id, move, reply, at: now() };
  };
  const later = saved.outbox.slice(1).at(-1);
  // Where letters and words take turns, a later move means nothing without this one.
  const isSkippable = client.canReplay && (saved.view?.turn === "any" || move.type === "hint");
  if (!later || !isSkippable || earlierTries < TRIES_BEFORE_SUSPICION) return send();

  // In an outage every move waits its turn. But if a later one would get through, this one must not block it.
  // A cursor can be replayed, so trying the later one out costs nothing.
  const isServerUp = await client.move(cursor, later).then(
    () => true,
    (error) => !isTemporary(error),
  );
  return send().catch((error) => {
    if (isServerUp && isTemporary(error) && error.problem.reason !== "offline")
      return { type: "skipped", cursor, move };
    throw error;
  });
}

async function deal({ plan, saved }: StepOf<"deal">, { client, newId }: Dependencies): Promise<GameEvent> {
  const known = resultsBefore({ type: "deal", plan, saved });
  const reply = requireGame(await requestDeal(plan, saved, known, client));
  return dealt(
    plan,
    saved,
    counted(plan, known, reply),
    newId(),
    saved?.isDead && !isOver(saved) && !saved.askedFor ? "replaced" : undefined,
  );
}

/** The results that a step names as finished. A check leaves out the word on the board. */
function resultsBefore({ type, plan, saved }: Omit<StepOf<"deal" | "check">, "id">): LessonResult[] {
  if (!saved) return [];
  return type === "deal" ? resultsOf(plan, saved) : earlierResults(saved);
}

/** A reply with the results that stand after it. A room sends its own, and a list says which of hers still count. */
function counted(plan: Plan, known: LessonResult[], reply: Position): Position {
  if (plan.kind === "lesson" && reply.lesson) return { ...reply, results: stillCounted(known, reply.lesson) };
  return { results: known, ...reply };
}

function dealt(
  plan: Plan,
  saved: SavedGame | undefined,
  reply: Position,
  newId: string,
  why?: "replaced" | "list-changed",
): GameEvent {
  const { cursor, game, lesson, learning, results = [] } = reply;
  const id = isPlayedOnce(plan) ? plan.key : newId;
  const notice = why && { id, type: why };
  return {
    type: "dealt",
    replacedId: saved?.id,
    saved: { key: plan.key, id, cursor, view: game, outbox: [], results, lesson: lesson?.tag, learning, notice },
  };
}

function requestDeal(
  plan: Plan,
  last: SavedGame | undefined,
  results: LessonResult[],
  client: Client,
): Promise<Position> {
  switch (plan.kind) {
    case "challenge":
      return client.view(plan.token);
    case "daily":
      return client.start({ daily: plan.date });
    case "list":
    case "room":
      return client.start(plan.options, last?.isDead ? undefined : last?.cursor, last?.askedFor === "known");
    default:
      return client.start(lessonOptions(plan, results, last?.lesson));
  }
}

/** Finds out whether a saved game still opens, and what has become of its list. */
async function check({ plan, saved }: StepOf<"check">, { client, newId }: Dependencies): Promise<GameEvent> {
  const { cursor } = saved;
  const canChange = canChangeElsewhere(plan);
  const view = (canChange && saved.view) || requireGame(await client.view(cursor)).game;
  // The cursor is left as it is, so that a move on its way from another tab still matches it.
  if (!canChange) return { type: "checked", cursor, reply: { cursor, game: view } };

  const known = earlierResults({ ...saved, view });
  const { finished, difficulty, lesson } = plan.kind === "lesson" ? lessonOptions(plan, known, saved.lesson) : {};
  const reply = counted(plan, known, requireGame(await client.refresh(cursor, { finished, difficulty, lesson })));
  const hasLostItsWord = plan.kind === "lesson" && isBegun(view) && !isBegun(reply.game);
  return hasLostItsWord ? dealt(plan, saved, reply, newId(), "list-changed") : { type: "checked", cursor, reply };
}

function isBegun({ status, moves }: Game): boolean {
  return status !== "playing" || moves.some(({ kind }) => kind !== "clue");
}

function eventFor(error: ApiError, step: Step): GameEvent {
  const { problem, code } = error;
  const { saved } = step;
  if (saved && !saved.isDead && (code === "invalid_token" || code === "expired_token")) {
    return { type: "cursor-died", cursor: saved.cursor };
  }
  if (
    code === "not_player" ||
    code === "room_closed" ||
    code === "room_not_found" ||
    problem.reason === "task_not_found"
  )
    return { type: "failed", problem };
  if (step.type === "move") {
    if (isTemporary(error)) return { type: "unanswered", stepId: step.id, problem };
    return { type: "refused", cursor: step.saved.cursor, move: step.move, problem };
  }
  if (saved && step.plan.kind === "lesson" && problem.reason === "all_finished") {
    return {
      type: "ran-out",
      cursor: saved.cursor,
      results: stillCounted(resultsBefore(step), problem.lesson),
      problem,
    };
  }
  // A board that cannot be checked can still be played.
  if (step.type === "check" && step.saved.view && code !== "list_not_found" && code !== "no_words") {
    if (problem.reason !== "offline") return { type: "checked", cursor: step.saved.cursor };
  }
  const needsItsOperator = code === "no_dictionary" || code === "not_configured";
  return isTemporary(error) && !needsItsOperator
    ? { type: "unanswered", stepId: step.id, problem }
    : { type: "failed", problem };
}

/** A Wi-Fi login page may answer with JSON of its own, which must not be saved as a game. */
function requireGame<Reply extends Position>(reply: Reply): Reply {
  if (!reply.cursor || !reply.game?.moves) throw new ApiError({ reason: "bad_answer" });
  return reply;
}
