import { abortAllDurableObjects, runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { csvOf } from "../../../core/room/sheet.ts";
import { client, expectRefusal } from "../../support/api.ts";
import {
  insideRoom,
  NOTHING,
  newPlayerKey,
  openRoom,
  platformError,
  roomsWith,
  storedIn,
} from "../../support/rooms.ts";

const DAY = 86_400_000;
const travel = (milliseconds) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + milliseconds });
afterEach(() => vi.useRealTimers());

const withClues = (...words) => words.map((word) => ({ word, clue: `Clue ${[...word].reverse().join("-")}` }));
const wordFor = (clue) => clue.slice(5).split("-").reverse().join("");

async function openClass(options = { words: ["otter"] }, api = client()) {
  const room = await openRoom(options, api);
  const { players } = await room.host("POST", "/register", { names: ["Fox", "Owl"] });

  async function device(pass, key = newPlayerKey()) {
    const send = (method, route, body?) => room.send(key, method, route, body);
    const seat = await send("POST", "/players", { pass });
    const move = async (body, task = "") =>
      send("POST", `/moves${task}`, { seq: (await send("GET", `/players/me${task}`)).seq, ...body });
    return { send, seat, move };
  }
  return { ...room, players, device, setTask: (body) => room.host("POST", "/tasks", body) };
}

/** Does all of today's Learn in the newest task. Gives the words that she was asked to spell. */
async function learnToday({ send }, misspells = (_word) => false) {
  const asked = new Set();
  for (let seat = await send("GET", "/players/me"); seat.learning.step !== "rest" || seat.learning.hasMore; ) {
    const { game, seq, learning } = seat;
    const word = wordFor(game.clue);
    const isSpelling = learning.step === "spell" && !game.answer;
    if (isSpelling) asked.add(word);
    const move = game.answer
      ? { known: true }
      : { word: isSpelling && misspells(word) ? `${word}${"xy"[game.misses]}` : word };
    seat = await send("POST", "/moves", { seq, ...move });
  }
  return [...asked].sort();
}

describe("a pass", () => {
  test("lets her in on five devices at once, and a sixth takes the place of the oldest", async () => {
    const { players, device } = await openClass();
    const devices = [];
    const statuses = () => Promise.all(devices.map(async ({ send }) => (await send("GET", "/players/me")).http));
    for (const typed of Array(5).fill(players[0].pass.toLowerCase().replace(/.../, "$& ")))
      devices.push(await device(typed));
    expect(await statuses()).toEqual([200, 200, 200, 200, 200]);
    devices.push(await device(players[0].card));
    expect(await statuses()).toEqual([403, 200, 200, 200, 200, 200]);
  });

  test("of two devices that move at once, one counts", async () => {
    const { players, device, results } = await openClass();
    const both = [await device(players[0].pass), await device(players[0].pass)];
    const replies = await Promise.all(both.map(({ send }, at) => send("POST", "/moves", { seq: 0, letter: "zq"[at] })));
    expect(replies.map(({ applied }) => applied).sort()).toEqual([false, true]);
    expect((await results()).players[0].plays[0].misses).toBe(1);
  });

  test("is slow to guess, which stops neither a card nor a pupil who is in", async () => {
    const { players, device } = await openClass();
    travel(0);
    const inAlready = await device(players[0].pass);
    for (let guess = 0; guess < 10; guess++) expectRefusal((await device("BBBBBB")).seat, 403, "not_player");
    for (const pass of ["BBBBBB", players[1].pass]) expectRefusal((await device(pass)).seat, 429, "rate_limited");
    expect([(await device(players[1].card)).seat.http, (await inAlready.move({ letter: "t" })).http]).toEqual([
      201, 200,
    ]);
    travel(2000);
    expect((await device(players[1].pass)).seat.http).toBe(201);
  });

  test("that is replaced stops working everywhere, and a key is never two pupils'", async () => {
    const { players, device, host } = await openClass();
    const key = newPlayerKey();
    const old = await device(players[0].pass, key);
    expect((await device(players[1].pass, key)).seat.params.reason).toBe("key_taken");
    const { pass } = await host("POST", "/players/1/pass");
    const tries = [
      await old.send("GET", "/players/me"),
      (await device(players[0].card)).seat,
      (await device(pass)).seat,
    ];
    expect(tries.map(({ http }) => http)).toEqual([403, 403, 201]);
  });
});

describe("the register", () => {
  test("keeps a pupil whose name is there, and refuses a name twice", async () => {
    const { host, players } = await openClass();
    expect((await host("POST", "/register", { names: [" fox", "Elk"] })).players).toMatchObject([
      players[0],
      { id: 3 },
    ]);
    expectRefusal(
      await host("POST", "/register", { names: ["Bee", "Mia", "mia"] }),
      400,
      "invalid_request",
      /"mia" is there twice/,
    );
    expect((await host("GET", "/register")).players).toHaveLength(3);
  });

  test("holds 200, and a class 200 tasks of 100 words", async () => {
    const { host, setTask } = await openClass();
    const names = (count) => Array.from({ length: count }, (_, at) => `Pupil ${at}`);
    expectRefusal(await host("POST", "/register", { names: names(199) }), 409, "room_full");
    expect((await host("POST", "/register", { names: names(198) })).http).toBe(201);
    expectRefusal(await setTask({ size: 101 }), 400, "invalid_request");
    expect((await setTask({ size: 100 })).task.size).toBe(100);
    for (let id = 3; id <= 200; id++) expect((await setTask({ words: ["otter"] })).task.id).toBe(id);
    expectRefusal(await setTask({}), 413, "too_large");
    await host("DELETE", "/tasks/200");
    expect((await setTask({})).task.id).toBe(201);
  });
});

describe("a test", () => {
  test("tells a pupil no word, no mark and nothing of anyone else until it is closed", async () => {
    const { players, device, host } = await openClass({ words: withClues("separate", "island"), activity: "test" });
    const [fox, owl] = [await device(players[0].pass), await device(players[1].pass)];
    await owl.move({ position: 1, word: "seperate" });
    const replies = [fox.seat, await fox.move({ position: 2, word: "iland" }), await fox.send("GET", "/tasks")];
    const secrets = new RegExp(`separate|seperate|island|Clue |Owl|${players[1].pass}|${players[1].card}|score|won`);
    for (const { text } of replies) expect(text).not.toMatch(secrets);
    for (const route of ["/results", "/overview", "/register", "/players/2"])
      expectRefusal(await fox.send("GET", route), 403, "not_owner");
    expectRefusal(await fox.move({ position: 3, word: "x" }), 409, "wrong_turn");

    await fox.move({ position: 2, word: "Island " });
    await host("PATCH", "/tasks/1", { status: "closed" });
    expect((await fox.send("GET", "/players/me")).results).toMatchObject([
      { spelling: "separate", won: false },
      { won: true },
    ]);
    expect((await fox.send("GET", "/tasks")).tasks[0].grade.score).toBe(50);
    expect((await host("GET", "/results")).players[1].plays[0]).toMatchObject({ status: "lost", typed: ["seperate"] });
  });

  test("that is spoken gives the clues too, which tell their from there", async () => {
    const words = [{ word: "their", clue: "It is their dog" }, "mole"];
    const { players, device } = await openClass({ words, language: "en", activity: "test", prompt: "hear" });
    const { seat } = await device(players[0].pass);
    expect(seat.sheet).toMatchObject({ prompts: ["their", "mole"], clues: ["It is ____ dog", null] });
  });

  test("takes a teacher's verdict, in the grade and on the pupil's sheet, up to twenty a word", async () => {
    const { players, device, host, setTask } = await openClass({ words: ["grey", "mole"], activity: "test" });
    const fox = await device(players[0].pass);
    await fox.move({ position: 1, word: "gray" });
    await host("PATCH", "/tasks/1", { status: "closed" });
    const judge = (verdict, task = 1) =>
      host("PATCH", `/tasks/${task}`, { verdict: { position: 1, typed: "gray", right: true, ...verdict } });
    const score = async () => (await fox.send("GET", "/tasks")).tasks[0].grade.score;
    for (const _ of [1, 2]) await judge();
    expect([await score(), (await fox.send("GET", "/players/me")).results[0].won]).toEqual([50, true]);
    await judge({ right: false });
    expect(await score()).toBe(0);

    for (let count = 0; count < 20; count++) await judge({ typed: `gray${count}` });
    expect((await host("GET", "/results")).words[0].others).toHaveLength(20);
    await setTask({ words: ["grey"] });
    for (const refused of [await judge(), await judge({ position: 3 }), await judge({}, 2)])
      expect(refused.params.reason).toBe("wrong_verdict");
  });

  test("by clues takes two words with one clue in either order, once each, and asks for a cognate", async () => {
    const words = [
      { word: "ser", clue: "to be" },
      { word: "estar", clue: "to be" },
      { word: "el hospital", clue: "the hospital" },
    ];
    const options = { words, language: "es", clueLanguage: "en", activity: "test", prompt: "clue" };
    const { players, device, host } = await openClass(options);
    for (const [at, answers] of [
      ["estar", "ser"],
      ["ser", "ser"],
    ].entries()) {
      const { move, seat } = await device(players[at].pass);
      expect(seat.sheet.prompts[2]).toBe("the hospital");
      for (const [place, word] of answers.entries()) await move({ position: place + 1, word });
    }
    const results = await host("GET", "/results");
    expect(results.players.map(({ plays }) => plays.map((play) => play?.status))).toEqual([
      ["won", "won", undefined],
      ["won", "lost", undefined],
    ]);
  });

  test("leaves an absent pupil's figures empty in its spreadsheet", async () => {
    const { host } = await openClass({ words: ["otter"], activity: "test" });
    expect(csvOf(await host("GET", "/results")).split("\r\n")[1]).toBe('"Fox",,,,,,');
  });

  test("that is opened again hands back a sheet with an empty box", async () => {
    const { players, device, host } = await openClass({ words: ["otter", "mole"], activity: "test" });
    const fox = await device(players[0].pass);
    await fox.move({ position: 1, word: "otter" });
    for (const status of ["closed", "open"]) await host("PATCH", "/tasks/1", { status });
    expect((await fox.send("GET", "/tasks")).tasks[0].grade).toEqual({ done: 1 });
  });

  test("by clues gives each with its word blanked", async () => {
    const { players, device } = await openClass({
      words: [{ word: "otter", clue: "Otters swim" }, "mole"],
      activity: "test",
      prompt: "clue",
    });
    expect((await device(players[0].pass)).seat.sheet.prompts).toEqual(["____ swim", null]);
  });
});

describe("Learn", () => {
  test("brings back what she has not learnt, until she has, and her report follows it", async () => {
    const { players, device, setTask, host } = await openClass({
      words: withClues("otter", "élan"),
      language: "en",
      activity: "learn",
    });
    const fox = await device(players[0].pass);
    for (const _ of [1, 2]) {
      await learnToday(fox, (word) => word === "élan");
      travel(DAY);
    }
    expect((await host("GET", "/results")).players[0].plays).toMatchObject([
      { learnt: true },
      { status: "lost", typed: ["élany", "élanx", "élany"] },
    ]);

    travel(3 * DAY);
    await setTask({ words: withClues("heron", "mole"), language: "en", activity: "learn" });
    expect(await learnToday(fox)).toEqual(["heron", "mole", "élan"]);
    expect((await fox.send("GET", "/players/me")).game.signs).toEqual(["é"]);
    travel(DAY);
    await learnToday(fox);
    travel(6 * DAY);
    await setTask({ words: withClues("vole", "pike"), language: "en", activity: "learn" });
    expect(await learnToday(fox)).toEqual(["pike", "vole"]);

    const { tasks } = await host("GET", "/players/1");
    expect(tasks.map(({ grade }) => grade.score)).toEqual([50, 100, 50]);
    expect(tasks[1].words[2]).toMatchObject({ word: "élan", isCarried: true, play: { learnt: true } });
  });

  test("brings back a closed test's wrong words, and never an open one's", async () => {
    const { players, device, setTask, host } = await openClass({
      words: withClues("otter"),
      language: "en",
      activity: "test",
    });
    const [fox, owl] = [await device(players[0].pass), await device(players[1].pass)];
    for (const pupil of [fox, owl]) await pupil.move({ position: 1, word: "oter" });
    await setTask({ words: withClues("heron", "mole"), language: "en", activity: "learn" });
    expect(await learnToday(fox)).toEqual(["heron", "mole"]);
    await host("PATCH", "/tasks/1", { status: "closed" });
    expect(await learnToday(owl)).toEqual(["heron", "mole", "otter"]);
  });

  test("leaves a Learn of the same week its own words, and takes none that are under test", async () => {
    const learn = (...words) => ({ words: withClues(...words), language: "en", activity: "learn" });
    const { players, device, setTask, host } = await openClass(learn("otter", "vole"));
    const [fox, owl] = [await device(players[0].pass), await device(players[1].pass)];
    await setTask(learn("heron", "mole"));
    expect(await learnToday(fox)).toEqual(["heron", "mole"]);

    await host("PATCH", "/tasks/1", { status: "closed" });
    await setTask({ words: ["otter"], language: "en", activity: "test" });
    await setTask(learn("pike", "newt"));
    expect(await learnToday(owl)).toEqual(["newt", "pike", "vole"]);
  });

  test("counts days by the class's own midnight", async () => {
    vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2027-01-04T23:00Z") });
    const { players, device } = await openClass({
      words: withClues("otter", "mole"),
      activity: "learn",
      utcOffset: 600,
    });
    const fox = await device(players[0].pass);
    await learnToday(fox);
    travel(DAY / 12);
    expect(await learnToday(fox)).toEqual([]);
  });
});

describe("nothing is lost or counted twice", () => {
  test("when every first answer is lost, and the object restarts", async () => {
    let calls = 0;
    const lossy = roomsWith(async (call) => {
      const answer = await call();
      if (++calls % 2) throw platformError("Network connection lost.", { retryable: true });
      return answer;
    });
    const { players, device, setTask, host } = await openClass(undefined, lossy);
    for (const _ of [1, 2]) await setTask({ words: ["mole"], activity: "spell", requestId: "monday" });
    await setTask({ words: ["vole"] });
    await (await device(players[0].pass)).move({ word: "mol" }, "?task=2");
    expect([(await host("DELETE", "/players/2")).http, (await host("DELETE", "/tasks/3")).http]).toEqual([204, 204]);
    await abortAllDurableObjects();
    expect(await host("GET", "/overview")).toMatchObject({ tasks: [{ id: 1 }, { id: 2 }], players: [{ name: "Fox" }] });
    expect((await host("GET", "/results")).players[0].plays).toEqual([
      { status: "playing", misses: 1, hints: 0, typed: ["mol"] },
    ]);
  });

  test("when the quota runs out half way through a register", async () => {
    const { room, host } = await openClass();
    const trigger =
      "CREATE TRIGGER full BEFORE INSERT ON players WHEN NEW.id = 4 BEGIN SELECT RAISE(ABORT, 'Exceeded allowed rows'); END";
    await insideRoom(room.code, (_, { storage }) => void storage.sql.exec(trigger));
    expectRefusal(await host("POST", "/register", { names: ["Elk", "Bee"] }), 503, "storage_unavailable");
    expect((await host("GET", "/register")).players).toHaveLength(2);
  });
});

describe("what is kept", () => {
  test("an erased pupil leaves nothing, and her id is not used again", async () => {
    const { room, players, device, setTask, host } = await openClass({ words: ["otter"], activity: "spell" });
    const owl = await device(players[1].pass);
    await owl.move({ word: "ottter" });
    await setTask({ words: ["mole"], activity: "test" });
    await owl.move({ position: 1, word: "moal" });
    const traces = new RegExp(`Owl|ottter|moal|${players[1].pass}`, "g");
    expect(new Set(JSON.stringify(await storedIn(room.code)).match(traces)).size).toBe(4);
    await host("DELETE", "/players/2");
    expect(JSON.stringify(await storedIn(room.code))).not.toMatch(traces);
    expect((await host("POST", "/register", { names: ["Elk"] })).players[0].id).toBe(3);
  });

  test("a class lasts 120 days from its latest task, and then leaves nothing", async () => {
    const { room, setTask, host } = await openClass();
    travel(119 * DAY);
    await setTask({});
    travel(120 * DAY - 1);
    expect((await host("GET")).http).toBe(200);
    expect((await storedIn(room.code)).alarm).toBeGreaterThan(Date.now());
    await runDurableObjectAlarm(env.ROOMS.getByName(room.code));
    expect(await storedIn(room.code)).toEqual(NOTHING);
  });
});

test("a socket hears only of its own task's moves, and one that names none follows the newest", async () => {
  const { players, device, setTask, watch } = await openClass();
  const fox = await device(players[0].pass);
  const socket = await watch();
  await setTask({ words: ["mole"], activity: "spell" });
  await fox.move({ letter: "z" }, "?task=1");
  await fox.move({ word: "mol" });
  expect(await socket.hear(3)).toMatchObject([
    { task: { id: 1 } },
    { task: { id: 2 } },
    { player: { plays: [{ typed: ["mol"] }] } },
  ]);
});

describe("a test that follows the week's task", () => {
  test("hides that task's words for as long as it is open", async () => {
    const { players, device, setTask, host } = await openClass({ words: ["otter"], activity: "spell" });
    const fox = await device(players[0].pass);
    await fox.move({ word: "otter" });
    await host("PATCH", "/tasks/1", { status: "closed" });
    const look = () => fox.send("GET", "/players/me?task=1");
    await setTask({ words: ["heron"], activity: "test" });
    expect((await look()).results).toMatchObject([{ spelling: "otter" }]);
    await setTask({ words: ["otter"], activity: "test" });
    expect(JSON.stringify(await look())).not.toMatch(/otter/i);
    await host("PATCH", "/tasks/3", { status: "closed" });
    expect((await look()).results).toMatchObject([{ spelling: "otter" }]);
  });

  test("counts a sheet with an empty box as finished once it is closed, but not an absent pupil's", async () => {
    const { players, device, host } = await openClass({ words: ["otter", "heron"], activity: "test" });
    await (await device(players[0].pass)).move({ position: 1, word: "otter" });
    await host("PATCH", "/tasks/1", { status: "closed" });
    expect((await host("GET", "/overview")).players.map(({ grades }) => grades[0])).toEqual([
      { done: 2, score: 50, finishedOn: new Date().toISOString().slice(0, 10) },
      null,
    ]);
  });
});
