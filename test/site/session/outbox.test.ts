import { describe, expect, test } from "vitest";
import { progressOf, resultsOf } from "../../../site/session/lesson.ts";
import { RECORDS, withRecords } from "../../../site/session/records.ts";
import { SAVED_GAMES, withLatest } from "../../../site/session/saved-games.ts";
import { turnAhead } from "../../../site/session/turn.ts";
import { client } from "../../support/api.ts";
import { Device } from "../../support/device.ts";

const LETTER_HINT = { type: "hint", kind: "letter" };

async function playing(addressOrOptions) {
  const device = new Device();
  const isAddress = typeof addressOrOptions === "string";
  const tab = device.openTab(
    isAddress ? addressOrOptions : `/#game=${(await device.server.start(addressOrOptions)).token}`,
  );
  await device.settle();
  return { device, tab };
}

async function finishWord({ device, tab }) {
  tab.controller.play({ type: "give-up" });
  await device.settle();
  const { answer } = tab.game.view;
  tab.controller.dealNext();
  await device.settle();
  return answer;
}

test("a hint asked for twice while it is on its way is sent once", async () => {
  const { device, tab } = await playing({ words: ["otter"] });
  tab.controller.play(LETTER_HINT);
  tab.controller.play(LETTER_HINT);
  await device.settle();
  expect(tab.game.view).toMatchObject({ mask: "O----", misses: 1 });
  expect(device.sent).toEqual(["/games/view", "/games/hint"]);
});

test("a waiting hint that is refused is still told of, after the guesses that followed it", async () => {
  const { device, tab } = await playing({ words: ["otter"], maxMisses: 2 });
  tab.type("z");
  tab.controller.play(LETTER_HINT);
  tab.type("o");
  await device.settle();
  expect(tab.game).toMatchObject({ view: { guessed: ["Z", "O"] }, unplayed: [{ move: LETTER_HINT, problem: {} }] });
  tab.type("t");
  expect(tab.game.unplayed).toBeUndefined();
});

test("a result is recorded with its misses", async () => {
  const { device, tab } = await playing({ words: ["loot"] });
  tab.type("zqlot");
  await device.settle();
  expect(device.stored(RECORDS)).toEqual([{ id: tab.game.id, won: true, misses: 2, at: device.now }]);
});

test("a token that dies in mid-game is replaced, and its lesson goes on", async () => {
  const { id } = await client().share(["otter", "heron", "stoat"]);
  const { device, tab } = await playing(`/l/${id}`);
  const first = await finishWord({ device, tab });
  const dead = tab.game.id;
  device.server = client({ TOKEN_SECRET: "a new secret, under which no old token opens" });
  tab.type("qz");
  await device.settle();
  expect(tab.game).toMatchObject({ notice: { type: "replaced" }, results: [{ word: first }], view: { misses: 0 } });
  expect(tab.game.id).not.toBe(dead);
});

test("a finished game whose token has died stays finished, and has a next word", async () => {
  const { device, tab } = await playing("/");
  tab.controller.play({ type: "give-up" });
  await device.settle();
  device.server = client({ TOKEN_SECRET: "a new secret, under which no old token opens" });
  const later = device.reload(tab);
  await device.settle();
  expect(later.game.view.status).toBe("lost");
  later.controller.dealNext();
  await device.settle();
  expect(later.game.view.status).toBe("playing");
});

test("a game that version 1 saved as finished has a next word at once", async () => {
  const { device, tab } = await playing("/");
  tab.controller.play({ type: "give-up" });
  await device.settle();
  const { key, id, cursor: token } = tab.game;
  device.disk.set("hangword.games", JSON.stringify({ version: 1, data: [{ key, id, token, dealt: 0, results: [] }] }));
  const later = device.reload(tab);
  later.controller.dealNext();
  await device.settle();
  expect(later.game.view).toMatchObject({ status: "playing", deck: { position: 2 } });
});

test("moves left at one address go out from another", async () => {
  const { device, tab } = await playing("/daily");
  tab.type("qz");
  tab.go("/");
  device.reload(tab);
  await device.settle();
  expect(device.stored(SAVED_GAMES).find(({ key }) => key.startsWith("daily")).view.guessed).toEqual(["Q", "Z"]);
});

test("a last guess counts from when it was made, however long it waits for a connection", async () => {
  const { device, tab } = await playing("/daily");
  const madeAt = device.now;
  tab.controller.play({ type: "give-up" });
  device.now += 3 * 86_400_000;
  await device.settle();
  expect(device.stored(RECORDS)).toEqual([{ id: "daily:2026-03-01", won: false, misses: 0, at: madeAt }]);
});

test("with storage full, a daily word that was lost in one tab is not won in another", async () => {
  const { device, tab: winner } = await playing("/daily");
  const loser = device.openTab("/daily");
  await device.settle();
  device.isFull = true;
  loser.controller.play({ type: "give-up" });
  await device.settle();
  device.now += 1000;
  winner.controller.play({ type: "word", guess: loser.game.view.answer });
  await device.settle();
  expect(winner.game.view.status).toBe("won");
  device.isFull = false;
  await device.settle();
  expect(device.stored(RECORDS)).toMatchObject([{ won: false }]);
  expect(winner.screen).toMatchObject({ kind: "played-elsewhere", record: { won: false } });
});

test("a late replay gives way to the result that was on time", async () => {
  const { device, tab } = await playing("/daily");
  const onTime = { id: "daily:2026-03-01", won: false, misses: 7, at: device.now };
  device.now += 5 * 86_400_000;
  tab.controller.play({ type: "give-up" });
  await device.settle();
  tab.records.update((known) => withRecords(known, [onTime]));
  expect(tab.screen).toEqual({ kind: "played-elsewhere", record: onTime });
});

test("Cloudflare's own 429 is taken for a spent quota, and loses no guess", async () => {
  const { device, tab } = await playing({ words: ["loot"] });
  tab.type("zo");
  await device.settle(() => 429, 8);
  expect(tab.trouble.reason).toBe("quota_spent");

  await device.settle();
  expect(tab.game.view.guessed).toEqual(["Z", "O"]);
});

test("an answer about yesterday's word does not turn the page back to it", async () => {
  const { device, tab } = await playing("/daily");
  tab.type("q");
  device.passMidnight();
  expect(tab.plan.date).toBe("2026-03-01");
  tab.controllers.for("daily:2026-03-02").open({ kind: "daily", key: "daily:2026-03-02", date: "2026-03-02" });
  await device.deliver(1);
  await device.settle();
  expect(tab.plan.date).toBe("2026-03-02");
});

describe("a server that answers 500", () => {
  test("to everything loses no guess, however long it lasts and whenever it ends", async () => {
    for (let failures = 1; failures < 12; failures++) {
      const { device, tab } = await playing({ words: ["loot"] });
      tab.type("zoq");
      await device.settle(() => 500, failures);
      expect(tab.trouble).toEqual({ reason: "bad_answer" });
      await device.settle();
      expect([tab.game.view.guessed, tab.game.unplayed]).toEqual([["Z", "O", "Q"], undefined]);
    }
  });

  test("to one guess alone holds up no other, and the player is told which", async () => {
    const { device, tab } = await playing({ words: ["loot"] });
    tab.type("zoq");
    await device.settle(({ body }) => (body.letter === "z" ? 500 : "answered"));
    expect(tab.game).toMatchObject({ view: { guessed: ["O", "Q"] }, unplayed: [{ move: { guess: "z" } }] });
  });

  test("to a letter in Guess the Word never skips it, since the word after it needs its turn", async () => {
    const { device, tab } = await playing({ words: ["cat"], mode: "guess-the-word" });
    for (const guess of ["c", "cot", "a"]) tab.controller.play({ type: guess === "cot" ? "word" : "letter", guess });
    await device.settle(({ body }) => (body.letter === "c" ? 500 : "answered"), 12);
    await device.settle();
    expect(tab.game.view.moves.map(({ guess }) => guess)).toEqual(["C", "COT", "A"]);
  });

  test("to the check of a saved game leaves it playable", async () => {
    const { device, tab } = await playing("/");
    const later = device.reload(tab);
    later.type("e");
    await device.settle(({ path }) => (path === "/games/view" ? 500 : "answered"));
    expect([later.game.view.guessed, later.trouble]).toEqual([["E"], undefined]);
  });
});

describe("a lesson", () => {
  async function lessonAfter(finishedCount, words) {
    const { id, path, owner } = await client().share(words);
    const lesson = await playing(`/l/${id}`);
    const finished = [];
    while (finished.length < finishedCount) finished.push(await finishWord(lesson));
    async function returnAfterEdit(edited) {
      await client().call("PUT", path, edited, owner);
      const tab = lesson.device.reload(lesson.tab);
      expect(tab.screen.kind).toBe("waiting");
      await lesson.device.settle();
      return tab;
    }
    return { ...lesson, finished, returnAfterEdit };
  }
  const WORDS = ["OTTER", "HERON", "STOAT"];

  test("counts a word that was added", async () => {
    const tab = await (await lessonAfter(2, WORDS)).returnAfterEdit([...WORDS, "RAVEN"]);
    expect(progressOf(tab.plan, tab.game)).toEqual({ position: 3, size: 4 });
  });

  test("is over, with its results, when its last word was removed", async () => {
    const { finished, returnAfterEdit } = await lessonAfter(2, WORDS);
    const tab = await returnAfterEdit(finished);
    expect(tab.screen).toMatchObject({ kind: "failure", problem: { reason: "all_finished" } });
    expect(resultsOf(tab.plan, tab.controller.state().saved).map(({ word }) => word)).toEqual(finished);
  });

  test("is a new one when most of its words are, and deals a word that is set again", async () => {
    const { device, tab, finished, returnAfterEdit } = await lessonAfter(2, WORDS);
    tab.controller.play({ type: "give-up" });
    await device.settle();
    const nextWeek = [finished[0], "APPLE", "PLUM"];
    const later = await returnAfterEdit(nextWeek);
    expect([progressOf(later.plan, later.game), later.game.view.status]).toEqual([{ position: 1, size: 3 }, "playing"]);
    const dealt = [];
    for (const _ of nextWeek) {
      later.controller.play({ type: "give-up" });
      await device.settle();
      dealt.push(later.game.view.answer);
      if (dealt.length < nextWeek.length) later.controller.dealNext();
      await device.settle();
    }
    expect(dealt.sort()).toEqual(nextWeek.sort());
  });

  test("drops the result of a word that was corrected, and has the corrected one to play", async () => {
    const { finished, returnAfterEdit } = await lessonAfter(2, WORDS);
    const tab = await returnAfterEdit(WORDS.map((word) => (word === finished[0] ? `${word}S` : word)));
    expect(tab.game.results.map(({ word }) => word)).toEqual([finished[1]]);
    expect(progressOf(tab.plan, tab.game)).toEqual({ position: 2, size: 3 });
  });

  test("has its results with the list's present clues and capitals", async () => {
    const { finished, returnAfterEdit } = await lessonAfter(1, WORDS);
    const tab = await returnAfterEdit(WORDS.map((word) => ({ word: word.toLowerCase(), clue: "Mended" })));
    const [word] = finished;
    expect(tab.game.results).toEqual([{ word, spelling: word.toLowerCase(), clue: "Mended", won: false }]);
  });

  test("learns of a correction that was made during its last word", async () => {
    const { id, path, owner } = await client().share(["fone"]);
    const { device, tab } = await playing(`/l/${id}`);
    await client().call("PUT", path, ["phone"], owner);
    tab.controller.play({ type: "give-up" });
    await device.settle();
    expect([resultsOf(tab.plan, tab.game), tab.game.view.mask]).toEqual([[], "-----"]);
  });

  test("does not count the finished word on its board once that is removed", async () => {
    const { device, tab, finished, returnAfterEdit } = await lessonAfter(2, WORDS);
    tab.controller.play({ type: "give-up" });
    await device.settle();
    const later = await returnAfterEdit(finished);
    expect(resultsOf(later.plan, later.controller.state().saved).map(({ word }) => word)).toEqual(finished);
  });

  test("has one place, whether or not its link shows the clues, and joins the two that were once kept", async () => {
    const { device, tab, finished } = await lessonAfter(1, WORDS);
    const { game, address } = tab;
    tab.go(`${address}?clue=shown`);
    await device.settle();
    expect(tab.game.id).toBe(game.id);

    const other = { ...game, id: "other", key: game.key.replace("false", "true"), results: [{ word: "MOLE" }] };
    device.disk.set("hangword.games", JSON.stringify({ version: 2, data: [other, game] }));
    const results = [{ word: "MOLE" }, { word: finished[0] }];
    expect(device.stored(SAVED_GAMES)).toMatchObject([{ id: "other", key: game.key, results }]);
  });

  test("alone can be started again", async () => {
    const { device, tab } = await playing("/daily");
    tab.type("q");
    tab.controller.startLessonAgain();
    await device.settle();
    expect(tab.game.view.guessed).toEqual(["Q"]);
  });

  test("still shows its finished word when its token has died", async () => {
    const { device, tab } = await lessonAfter(0, WORDS);
    tab.controller.play({ type: "give-up" });
    await device.settle();
    device.server = client({ TOKEN_SECRET: "a new secret, under which no old token opens" });
    for (let visit = 0, last = tab; visit < 2; visit++) {
      last = device.reload(last);
      await device.settle();
      expect(last.game.view.status).toBe("lost");
    }
  });

  test("keeps its board while a guess waits, whatever a check brings", async () => {
    const { id, path, owner } = await client().share(["otter"]);
    const { device, tab } = await playing(`/l/${id}`);
    await client().call("PUT", path, ["zebras"], owner);
    tab.controller.check();
    await scheduler.wait(0);
    tab.type("z");
    await device.deliver();
    expect([device.sent.at(-1), tab.game.view.mask]).toEqual(["/games/refresh", "-----"]);
    await device.settle();
    expect(tab.game.view).toMatchObject({ mask: "-----", misses: 1 });
  });

  test("says so when an edit has taken away the word that she had begun", async () => {
    const { device, tab, returnAfterEdit } = await lessonAfter(0, ["OTTER"]);
    tab.type("o");
    await device.settle();
    const later = await returnAfterEdit(["ZEBRAS"]);
    expect(later.game).toMatchObject({ view: { mask: "------" }, notice: { type: "list-changed" } });
  });

  test("is not held up by a check that hangs", async () => {
    const { device, tab } = await lessonAfter(0, WORDS);
    const later = device.reload(tab);
    await device.passTime();
    later.type("z");
    await device.deliver(1);
    expect(later.game.view.guessed).toEqual(["Z"]);
    await device.settle();
    expect(later.game.view.guessed).toEqual(["Z"]);
  });

  test("that was started again offline does not come back after a reload", async () => {
    const { device, tab } = await lessonAfter(2, WORDS);
    tab.controller.startLessonAgain();
    await device.deliver(0, "lost");
    expect(tab.screen.kind).toBe("waiting");
    const later = device.reload(tab);
    await device.settle();
    expect(progressOf(later.plan, later.game)).toEqual({ position: 1, size: 3 });
  });

  test("saved by version 1 keeps its place after an edit", async () => {
    const { device, tab, returnAfterEdit } = await lessonAfter(1, WORDS);
    tab.controller.play({ type: "give-up" });
    await device.settle();
    const { key, id, cursor: token } = tab.game;
    const data = [{ key, id, token, dealt: 0, results: resultsOf(tab.plan, tab.game) }];
    device.disk.set("hangword.games", JSON.stringify({ version: 1, data }));
    const later = await returnAfterEdit([...WORDS, "RAVEN"]);
    expect(progressOf(later.plan, later.game)).toEqual({ position: 2, size: 4 });
    expect(resultsOf(later.plan, later.game)).toEqual(data[0].results);
  });
});

test.each([
  [[], "letter"],
  [["é"], "word"],
  [["+"], "letter"],
  [["ж"], "letter"],
  [["a", ""], "letter"],
  [["a", "", "A"], "letter"],
  [["a", "bat", "b"], "word"],
  [["a", "' "], "word"],
])("with %j waiting in Guess the Word, the turn is on the %s", async (guesses, turn) => {
  const { device, tab } = await playing({ words: ["cat"], mode: "guess-the-word" });
  for (const guess of guesses) tab.controller.play({ type: guess.length === 1 ? "letter" : "word", guess });
  expect(turnAhead(tab.game)).toBe(turn);
  await device.settle();
  expect(tab.game.view.turn).toBe(turn);
});

test("of the games beyond the latest sixty, only those with something to lose are kept", () => {
  const saved = (key, more = {}) => ({ key, outbox: [], results: [], view: { status: "won", moves: [] }, ...more });
  const old = [
    saved("finished"),
    saved("lesson", { results: [{ word: "OTTER" }] }),
    saved("waiting", { view: { status: "playing", moves: [] }, outbox: [LETTER_HINT] }),
  ];
  const all = Array.from({ length: 60 }, (_, at) => saved(`${at}`)).reduce(withLatest, old);
  expect(all.slice(59).map(({ key }) => key)).toEqual(["0", "lesson", "waiting"]);
});
