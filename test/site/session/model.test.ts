import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { mix } from "../../../core/base/chance.ts";
import { Refusal } from "../../../core/base/refusal.ts";
import { viewOf } from "../../../core/games/play.ts";
import { RECORDS } from "../../../site/session/records.ts";
import { isOver, SAVED_GAMES } from "../../../site/session/saved-games.ts";
import { Device } from "../../support/device.ts";
import { gameOf, giveUp, hint, play } from "../../support/games.ts";

const WORDS = ["OTTER", "HERON", "STOAT", "RAVEN"];

afterEach(() => vi.restoreAllMocks());

/** What the player did and was shown. It knows nothing of tokens, requests or storage. */
class Model {
  /** By game id. */
  games = new Map();
  /** The results that were safely stored, by game id, and each lesson's by its key. */
  results = new Map();
  lessons = new Map();
  /** The words that the teacher has changed, in both their forms. Their results and their games may go. */
  edited = new Set();

  of(id) {
    if (!this.games.has(id)) this.games.set(id, { moves: [], endedIn: new Set(), wasAtRisk: false });
    return this.games.get(id);
  }

  /** The page had said that it could not save, so what only this tab knew may go with it. */
  excuse(tab) {
    for (const game of this.games.values()) {
      for (const move of game.moves) move.isExcused ||= move.unsavedIn === tab;
      if (!tab.isSaved) game.endedIn.delete(tab);
    }
  }

  /** Checks what must hold at every moment. */
  observe(device) {
    const records = device.stored(RECORDS);
    expect(new Set(records.map(({ id }) => id)).size, "a game counts once").toBe(records.length);
    for (const record of records) {
      const known = this.results.get(record.id);
      if (!known || record.at < known.at) this.results.set(record.id, record);
    }
    expect(records, "a first result stands").toEqual([...this.results.values()]);

    for (const saved of device.stored(SAVED_GAMES)) {
      const game = this.of(saved.id);
      if (game.stored && isOver(game.stored))
        expect(saved.view.moves, "an ending stands").toEqual(game.stored.view.moves);
      game.stored = saved;
      const earlier = this.lessons.get(saved.key) ?? [];
      const kept = saved.results.filter(({ word }) => !this.edited.has(word));
      const due = earlier.filter(({ word }) => !this.edited.has(word));
      expect(kept.slice(0, due.length), "a lesson keeps its results").toEqual(due);
      const words = saved.results.map(({ word }) => word);
      expect(new Set(words).size, "a lesson deals no word twice").toBe(words.length);
      this.lessons.set(saved.key, saved.results);
    }

    for (const tab of device.tabs) {
      for (const saved of tab.savedGames.read()) {
        const game = this.of(saved.id);
        if (isOver(saved)) game.endedIn.add(tab);
        if (!tab.isSaved) game.wasAtRisk = true;
        else for (const move of game.moves) if (move.unsavedIn === tab) move.unsavedIn = undefined;
      }
      if (tab.game && !isOver(tab.game)) {
        const { endedIn } = this.of(tab.game.id);
        expect(endedIn.has(tab) || this.results.has(tab.game.id), "a finished game never reopens").toBe(false);
      }
    }
  }

  /** Checks what must hold once everything has got through. */
  async conclude(device) {
    const current = new Set(device.stored(SAVED_GAMES).map(({ id }) => id));
    for (const [id, { moves, stored, wasAtRisk, endedIn }] of this.games) {
      if (endedIn.size > 0) expect(this.results.has(id), "a finished game is counted").toBe(true);
      // Two tabs that cannot save may each deal an address its own word, and only one of them can be kept.
      if (wasAtRisk && !current.has(id)) continue;
      const { view, cursor: token, outbox } = stored;
      const answer = view.answer ?? (await device.server.giveUp({ token })).game.answer;
      if (this.edited.has(answer) && !current.has(id)) continue;
      expect(outbox).toEqual([]);

      if (wasAtRisk) {
        // Tabs that cannot see each other have no common order, but each of their moves still counts, and only once.
        const letters = moves
          .filter(({ type, isExcused }) => type === "letter" && !isExcused)
          .map(({ guess }) => guess);
        if (!isOver(stored) && !this.results.has(id) && view.mode === "hangman") {
          expect(view.guessed, "no move is lost").toEqual(expect.arrayContaining(letters));
        }
        const hints = view.moves.filter(({ kind }) => kind === "letter-hint");
        expect(hints.length, "no move counts twice").toBeLessThanOrEqual(
          moves.filter(({ type }) => type === "hint").length,
        );
        continue;
      }

      const expected = viewOf(moves.reduce(afterMove, gameOf(answer, { mode: view.mode, maxMisses: view.maxMisses })));
      const { status, misses, guessCount } = expected;
      expect(view, "each move counts once, in order").toMatchObject({
        moves: expected.moves,
        status,
        misses,
        guessCount,
      });
      const result = { id, won: status === "won", misses: view.maxMisses && misses, at: expect.any(Number) };
      expect(this.results.get(id)).toEqual(status === "playing" ? undefined : result);
    }
  }
}

function afterMove(game, move) {
  try {
    if (move.type === "hint") return hint(game, move.kind);
    return move.type === "give-up" ? giveUp(game) : play(game, { [move.type]: move.guess }).game;
  } catch (error) {
    if (error instanceof Refusal) return game;
    throw error;
  }
}

const ACTIONS = {
  move({ model, tabs }, { tab: at, move }) {
    const tab = tabs[at];
    const { game } = tab;
    if (!game) return;
    if (isOver(game)) return tab.controller.dealNext();
    const isHintOnItsWay = move.type === "hint" && game.outbox.some(({ type }) => type === "hint");
    tab.controller.play(move);
    if (!isHintOnItsWay) model.of(game.id).moves.push({ ...move, unsavedIn: tab });
  },
  deliver: ({ device }, { index, fate }) => device.deliver(index, fate),
  settle: ({ device }) => device.settle(undefined, 1),
  go: ({ tabs, addresses }, { tab, index }) => tabs[tab].go(addresses[index % addresses.length]),
  reload({ device, model, tabs }, { tab }) {
    model.excuse(tabs[tab]);
    tabs[tab] = device.reload(tabs[tab]);
  },
  midnight({ device, model, tabs: [tab] }) {
    tab.go(tab.address);
    const { game } = tab;
    const isUnderWay =
      game?.view.daily === device.today && !isOver(game) && game.outbox.length + game.view.moves.length > 0;
    device.passMidnight();
    if (isUnderWay && !model.of(game.id).wasAtRisk) expect(tab.game?.id, "midnight takes no word away").toBe(game.id);
  },
  storage({ device }, { isFull }) {
    device.isFull = isFull;
  },
  async edit({ device, model, list, words }, { index }) {
    const at = index % WORDS.length;
    model.edited.add(WORDS[at]).add(`${WORDS[at]}S`);
    words[at] = words[at] === WORDS[at] ? `${WORDS[at]}S` : WORDS[at];
    expect((await device.server.call("PUT", list.path, words, list.owner)).http).toBe(200);
  },
};

const move = fc.oneof(
  { weight: 10, arbitrary: fc.constantFrom(..."ETORAHNSVQZ").map((guess) => ({ type: "letter", guess })) },
  { weight: 4, arbitrary: fc.constantFrom("", ...WORDS).map((guess) => ({ type: "word", guess })) },
  { weight: 3, arbitrary: fc.constant({ type: "hint", kind: "letter" }) },
  { weight: 1, arbitrary: fc.constant({ type: "give-up" }) },
);
const [tab, index] = [fc.nat(1), fc.nat(3)];
const action = (weight, name, fields = {}) => ({
  weight,
  arbitrary: fc.record({ name: fc.constant(name), ...fields }),
});
const actions = (...more) =>
  fc.array(
    fc.oneof(
      action(24, "move", { tab, move }),
      action(24, "deliver", { index, fate: fc.constantFrom("answered", "answered", "answered", "lost") }),
      action(10, "settle"),
      action(3, "reload", { tab }),
      action(2, "go", { tab, index }),
      action(1, "midnight"),
      action(2, "edit", { index }),
      ...more,
    ),
    { maxLength: 90, size: "max" },
  );

async function holds(start, steps) {
  // The server's choice of words is seeded too, so that a failure can be had again.
  let draws = 0;
  vi.spyOn(crypto, "getRandomValues").mockImplementation((array) => {
    for (const at of array.keys()) array[at] = mix(start, draws++);
    return array;
  });
  const [device, model] = [new Device(), new Model()];
  const list = await device.server.share(WORDS);
  const addresses = [`/l/${list.id}?misses=3`, "/daily", "/?misses=3", `/l/${list.id}?mode=guess-the-word`];
  const tabs = [device.openTab(addresses[start]), device.openTab(addresses[start])];
  const world = { device, model, tabs, list, addresses, words: [...WORDS] };

  for (const step of steps) {
    await ACTIONS[step.name](world, step);
    model.observe(device);
  }
  device.isFull = false;
  await device.passTime();
  for (let count = 0; device.requests.length > 0; count++) {
    expect(count, "the page stops sending").toBeLessThan(500);
    await device.settle(undefined, 1);
    model.observe(device);
  }
  model.observe(device);
  await model.conclude(device);
}

test("through lost replies, reloads, a second tab, midnight and an edited list, each move counts once", async () => {
  await fc.assert(fc.asyncProperty(index, actions(), holds), { numRuns: 60 });
});

test("and with storage that fills up, nothing is lost but what the page said that it could not save", async () => {
  const storage = action(5, "storage", { isFull: fc.boolean() });
  await fc.assert(fc.asyncProperty(index, actions(storage), holds), { numRuns: 60 });
});
