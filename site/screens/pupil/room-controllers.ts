import { type Signal, signal } from "@preact/signals";
import type { MovedSeat, Seat } from "../../../core/contract/room-replies.ts";
import { type ApiError, api, asApiError, type Problem, untilAnswered } from "../../platform/api.ts";
import { classTab } from "../../session/class-games.ts";
import { Controller } from "../../session/controller.ts";
import { roomClient, seatRoutes } from "../../session/room-client.ts";
import {
  changeSeat,
  forgetSeats,
  gameKeyOf,
  keepSeat,
  type MySeat,
  seatFrom,
  seats,
  taskIdIn,
  unsentAnswers,
} from "./seats.ts";

// A pupil's requests, and what is sent for her while she is not looking.

const byGameKey = new Map<string, Controller>();

/** Looked up each time, since she may have come in again with a new key. */
function latest(seat: MySeat): MySeat {
  return seats.read().find((other) => gameKeyOf(other) === gameKeyOf(seat)) ?? seat;
}

/** A trolley of tablets can push out her home device. Its pass lets it back in, unless that has been replaced. */
export async function callAs<Reply>(seat: MySeat, route: string, body?: object): Promise<Reply> {
  const { code, key, passes } = latest(seat);
  const call = (): Promise<Reply> => api(body ? "POST" : "GET", `/rooms/${code}${route}`, body, key);
  return call().catch(async (refusal: ApiError) => {
    const pass = passes?.at(-1);
    if (refusal.problem.reason !== "wrong_player_key" || !pass) throw refusal;
    await api("POST", `/rooms/${code}/players`, { pass }, key).catch((error: ApiError) => {
      if (error.problem.reason !== "wrong_pass") throw error;
      changeSeat(key, { passes: [] });
      throw refusal;
    });
    return call();
  });
}

export async function askAs<Reply extends Seat>(
  seat: MySeat,
  taskId: number,
  route: "/players/me" | "/moves",
  body?: object,
): Promise<Reply> {
  const reply = await callAs<Reply>(seat, `${route}?task=${taskId}`, body);
  const { room, player } = reply;
  changeSeat(latest(seat).key, {
    name: player.name,
    title: room.title,
    expires: room.expires,
    passes: seat.passes ?? [player.pass],
  });
  return reply;
}

export function controllerFor(seat: MySeat, taskId: number): Controller {
  const gameKey = gameKeyOf(seat, taskId);
  const routes = seatRoutes(
    () => askAs(seat, taskId, "/players/me"),
    (move) => askAs<MovedSeat>(seat, taskId, "/moves", move),
  );
  const controller = byGameKey.get(gameKey) ?? new Controller(gameKey, { ...classTab, client: roomClient(routes) });
  byGameKey.set(gameKey, controller);
  return controller;
}

/** A test as its page knows it. */
export interface TestNews {
  seat?: Seat;
  /** Why answers are waiting, or cannot be sent at all. */
  trouble?: Problem;
  refusal?: Problem;
}

const tests = new Map<string, { news: Signal<TestNews>; isSending?: boolean }>();

export function newsOfTest(seat: MySeat, taskId: number): Signal<TestNews> {
  const test = tests.get(gameKeyOf(seat, taskId)) ?? { news: signal({}) };
  tests.set(gameKeyOf(seat, taskId), test);
  return test.news;
}

/** Sends her waiting answers, and fetches the sheet. An answer replaces the one before, so sending it twice is harmless. */
export async function syncTest(seat: MySeat, taskId: number, looks = false): Promise<void> {
  const [key, news] = [gameKeyOf(seat, taskId), newsOfTest(seat, taskId)];
  const test = tests.get(key);
  if (!test || test.isSending) return;
  test.isSending = true;
  const waiting = (): { position: number; word: string } | undefined =>
    unsentAnswers.read().find((answer) => answer.key === key);
  async function ask<Reply extends Seat>(route: "/players/me" | "/moves", body?: object): Promise<Reply> {
    const reply = await untilAnswered(
      () => askAs<Reply>(seat, taskId, route, body),
      (trouble) => {
        news.value = { ...news.peek(), trouble };
      },
    );
    news.value = { seat: reply };
    return reply;
  }
  try {
    if (looks || !news.peek().seat) await ask("/players/me");
    for (let answer = waiting(); answer; answer = waiting()) {
      const { position, word } = answer;
      const { applied } = await ask<MovedSeat>("/moves", { seq: news.peek().seat?.seq, position, word });
      if (applied)
        unsentAnswers.update((all) =>
          all.filter((other) => other.key !== key || other.position !== position || other.word !== word),
        );
    }
  } catch (error) {
    const refusal = asApiError(error).problem;
    // Once it is closed she has marks to see.
    if (refusal.reason === "task_closed") await ask("/players/me").catch(() => {});
    news.value = { seat: news.peek().seat, refusal };
  } finally {
    test.isSending = false;
  }
}

/** Takes up what any pupil on this device has left undone, in any room. */
export function catchUp(): void {
  for (const seat of seats.read()) {
    // This device's clock may be wrong, so it is the server that says whether a room has ended.
    if (!seat.id || Date.parse(seat.expires) < Date.now()) void settle(seat);
    const tasksIn = (items: { key: string }[]): number[] => items.flatMap(({ key }) => taskIdIn(key, seat) ?? []);
    for (const taskId of tasksIn(classTab.savedGames.read())) void controllerFor(seat, taskId).outbox.send();
    for (const taskId of tasksIn(unsentAnswers.read())) void syncTest(seat, taskId);
  }
}

/** Finds out whether a join got through, or whether a room is still there. */
async function settle({ code, key }: MySeat): Promise<void> {
  try {
    keepSeat(seatFrom(await api<Seat>("GET", `/rooms/${code}/players/me`, undefined, key), key));
  } catch (error) {
    const { reason } = (error as ApiError).problem ?? {};
    if (reason === "room_not_found" || reason === "wrong_player_key") forgetSeats((seat) => seat.key === key);
  }
}
