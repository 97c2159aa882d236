import fc from "fast-check";
import { expect, test } from "vitest";
import { ApiError, readReply } from "../../../site/platform/api.ts";
import { Store } from "../../../site/platform/store.ts";
import { Controller } from "../../../site/session/controller.ts";
import { roomClient, seatRoutes } from "../../../site/session/room-client.ts";
import { SAVED_GAMES } from "../../../site/session/saved-games.ts";
import { nextStep, screenFor } from "../../../site/session/steps.ts";
import { Device } from "../../support/device.ts";
import { newPlayerKey, openRoom } from "../../support/rooms.ts";

const PLAN = { kind: "room", place: "room", key: "room", title: "", options: {}, showsClue: false };

/** The page's own controller on a pupil's seat. `fates` says what becomes of each coming request. */
async function pageOf(room, { key }) {
  const device = new Device();
  const page = { fates: [], sent: [] };
  async function call(method, route, body?) {
    const fate = page.fates.shift();
    await scheduler.wait(0);
    if (fate === "unsent") throw new ApiError({ reason: "offline" });
    if (fate === "failed") throw new ApiError({ reason: "bad_answer" });
    page.sent.push(body);
    const { text, http } = await room.send(key, method, route, body);
    if (fate === "lost") throw new ApiError({ reason: "offline" });
    return readReply(new Response(text, { status: http }));
  }
  const controller = new Controller(PLAN.key, {
    savedGames: new Store(SAVED_GAMES, device.host()),
    client: roomClient(
      seatRoutes(
        () => call("GET", "/players/me"),
        (move) => call("POST", "/moves", move),
      ),
    ),
    now: Date.now,
    newId: device.newId,
    // Only a retry is hurried. The wait for a slow check never ends.
    pause: () => new Promise((resolve) => controller.state().status.trouble && resolve()),
    withLock: (_, work) => work(),
  });

  async function settle() {
    while (nextStep(controller.state())) await scheduler.wait(1);
    return screenFor(PLAN, controller.state());
  }
  function play(...moves) {
    for (const move of moves) controller.play(typeof move === "string" ? { type: "letter", guess: move } : move);
    return settle();
  }
  function open() {
    controller.close();
    controller.open(PLAN);
    return settle();
  }
  await open();
  return Object.assign(page, { controller, settle, play, open });
}

async function seated(options) {
  const room = await openRoom(options);
  const pupil = await room.join("Fox");
  return { room, pupil, page: await pageOf(room, pupil) };
}

const LETTER_HINT = { type: "hint", kind: "letter" };

test("a guess whose reply was lost counts once, and is told as it was", async () => {
  const { page } = await seated({ words: ["élève"], language: "fr" });
  page.fates = ["lost"];
  expect((await page.play("é")).saved.notice.outcome).toEqual({ kind: "hit", guess: "E", occurrences: 3 });
  page.fates = ["lost", "lost"];
  expect((await page.play(LETTER_HINT)).saved).toMatchObject({ view: { misses: 1 }, notice: { type: "letter-hint" } });
  page.fates = ["lost"];
  expect((await page.play({ type: "word", guess: "chat" })).saved).toMatchObject({
    view: { misses: 2 },
    notice: { outcome: { kind: "wrong-word", guess: "CHAT" } },
  });
});

test.each([3, 4, 5, 6])("a later move is never tried out ahead of one that has failed %i times", async (failures) => {
  const { page } = await seated({ words: ["otter"] });
  page.fates = Array(failures).fill("failed");
  const { saved } = await page.play("z", "t");
  expect(page.sent.filter(Boolean).map(({ letter }) => letter)).toEqual(["z", "t"]);
  expect([saved.view.guessed, saved.unplayed]).toEqual([["Z", "T"], undefined]);
});

test("whatever is lost on the way, every move counts once and in order", async () => {
  const room = await openRoom({ words: ["badger", "danger"], maxMisses: 26 });
  const fates = fc.array(fc.constantFrom("answered", "lost", "unsent", "failed"), { minLength: 8, maxLength: 30 });
  async function holds(fatesToCome, letters) {
    const pupil = await room.join(newPlayerKey().slice(0, 20));
    const page = await pageOf(room, pupil);
    page.fates = [...fatesToCome];
    const first = await page.play(...letters, LETTER_HINT, { type: "give-up" });
    expect(first.saved.view).toMatchObject({ status: "lost", hintsUsed: 1 });
    expect(first.saved.view.guessed.slice(0, -1)).toEqual(letters);

    page.controller.dealNext();
    const { saved } = await page.settle();
    const seat = await pupil.look();
    expect([saved.view, saved.results]).toEqual([seat.game, seat.results]);
    expect([seat.seq, seat.game.deck.position]).toEqual([letters.length + 3, 2]);
  }
  await fc.assert(fc.asyncProperty(fates, fc.shuffledSubarray([..."AEXYZ"]), holds), { numRuns: 15 });
});

test("guesses that waited offline are dropped if she has played on elsewhere, and she is told", async () => {
  const { pupil, page } = await seated({ words: ["otter"] });
  for (const letter of "ote") await pupil.move({ letter });
  const { saved } = await page.play(..."zqxjkvw");
  expect(saved).toMatchObject({ view: { mask: "OTTE-", misses: 0 }, outbox: [], notice: { type: "moved-on" } });
  expect((await page.play("r")).saved.view.status).toBe("won");
});

test("another device's wrong word is not taken for her own", async () => {
  const { pupil, page } = await seated({ words: ["otter"] });
  await pupil.move({ word: "utter" });
  const { saved } = await page.play({ type: "word", guess: "zebra" }, ..."qxjkvb");
  expect(saved).toMatchObject({ view: { misses: 1 }, notice: { type: "moved-on" } });
});

test("another device's one move is not taken for her own, nor is a guess played on another word", async () => {
  const { pupil, page } = await seated({ words: ["otter", "utter"] });
  await pupil.move({ letter: "z" });
  expect((await page.play("t", "e")).saved).toMatchObject({ view: { guessed: ["Z"] }, notice: { type: "moved-on" } });

  for (const move of [{ giveUp: true }, { next: true }]) await pupil.move(move);
  const { saved } = await page.play("x", "y");
  expect(saved).toMatchObject({ view: { guessed: [], deck: { position: 2 } }, results: [{ won: false }] });
  expect((await pupil.look()).game.guessed).toEqual([]);
});

test.each([
  ["player_removed", "/players/1", { removed: true }, { removed: false }],
  ["room_closed", "", { status: "closed" }, { status: "open" }],
])(
  "after %s her guesses wait without being sent again, and count once she is let back",
  async (reason, route, shut, undo) => {
    const { room, page } = await seated({ words: ["otter"] });
    await room.host("PATCH", route, shut);
    expect(await page.play("z", "t")).toMatchObject({ kind: "failure", problem: { reason } });
    expect(page.sent.filter(Boolean)).toHaveLength(1);
    await room.host("PATCH", route, undo);
    expect((await page.open()).saved.view.guessed).toEqual(["Z", "T"]);
  },
);

test("a closed room says so on opening, unless she has finished", async () => {
  const { room, page } = await seated({ words: ["otter"] });
  const finished = await pageOf(room, await room.join("Owl"));
  await finished.play({ type: "give-up" });
  await room.host("PATCH", "", { status: "closed" });
  expect([(await page.open()).kind, (await finished.open()).kind]).toEqual(["failure", "game"]);
});
