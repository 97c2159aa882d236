import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { giveName, join, openRoom, RIVER, setAsHangman, test, win, wordOn } from "./class.ts";
import {
  addWords,
  board,
  button,
  connectionOf,
  expectAccessible,
  expectBoard,
  finishList,
  giveUp,
  heading,
  link,
  message,
  open,
  statistics,
  tally,
} from "./player.ts";

const OTTER = { words: [RIVER[0]] };
const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

const arrivals = (page) => page.locator(".arrivals bdi");
const answer = (page, title) => page.locator(".glance section", { hasText: title }).getByRole("listitem");
const rowOf = (page, name) => page.getByRole("row", { name: new RegExp(`^${name} `) });

async function openResults(page, room) {
  await page.goto(room.privateLink);
  await expect(button(page, "Download (Excel)")).toBeVisible();
}

async function openWall(page, room) {
  await openResults(page, room);
  await link(page, "Show the code").click();
  await expect(page.locator(".room-code")).toHaveText(room.code);
}

test("a lesson with a teacher and three pupils, from a list to the hard words", async ({ page, device }) => {
  test.slow();
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.goto("/create");
  await addWords(page, RIVER.map(({ word, clue }) => `${word}\t${clue}`).join("\n"));
  await finishList(page, "Save");
  await link(page, "Set for a class").click();
  await expect(page.getByText("3 words")).toBeVisible();
  await expectAccessible(page);
  await setAsHangman(page);
  const code = await page.locator(".room-code").textContent();

  const [fox, owl, third] = [await device(SMALL_PHONE), await device({ colorScheme: "dark" }), await device()];
  await open(fox, "/");
  await link(fox, "Join").click();
  await fox.getByLabel("Type the code").fill(code.toLowerCase().replace("-", " "));
  await expectAccessible(fox);
  await button(fox, "Join").click();
  await button(fox, "What is stored").click();
  await expect(fox.getByRole("dialog")).toContainText("erased at most 31 days after");
  await expectAccessible(fox);
  await button(fox, "Close").click();
  await giveName(fox, "Fox");
  await expect(arrivals(page)).toHaveText(["Fox"]);

  await owl.goto(`/r/${code}`);
  await giveName(owl, "fox");
  await expect(owl.getByRole("alert")).toContainText("Someone has that name");
  await expectAccessible(owl);
  await giveName(owl, "<b>Owl");
  await expect(board(owl)).toBeVisible();
  await third.goto(`/r/${code}`);
  const suggested = (await button(third, /^Play as/).textContent()).replace("Play as ", "");
  await button(third, /^Play as/).click();
  await expect(arrivals(page)).toHaveText(["Fox", "<b>Owl", suggested]);

  await expect(fox.locator(".balloon")).toHaveCount(7);
  await expect(fox.getByRole("link")).toHaveText(["My tasks"]);
  expect(await fox.evaluate(() => document.documentElement.scrollHeight)).toBe(568);
  await expectAccessible(fox);
  for (const position of [1, 2, 3]) {
    await expect(owl.getByText(`Word ${position} of 3`)).toBeVisible();
    await win(fox);
    await ((await wordOn(owl)) === "heron" ? giveUp(owl) : win(owl));
    for (const pupil of [fox, owl]) await button(pupil, position < 3 ? "Next word" : "See your summary").click();
  }
  await expect(owl.getByRole("dialog", { name: "2 of 3 solved" }).getByRole("button")).toHaveText(["Close", "Copy"]);
  await expectAccessible(owl);
  await third.keyboard.press("z");

  await expect(page.getByText("3 pupils, 2 finished")).toBeVisible();
  const { hostKey } = await page.evaluate(() => JSON.parse(localStorage["hangword.rooms"]).data[0]);
  for (const secret of [hostKey, "otter", "heron", "River animal"]) {
    expect((page.url() + (await page.locator("body").innerHTML())).replace(suggested, "")).not.toContain(secret);
  }
  await expectAccessible(page);

  await link(page, "Results (shows the words)").click();
  await expect(answer(page, "Not finished")).toHaveText([`${suggested} 0 of 3`]);
  await expect(answer(page, "Needs help")).toHaveText(["<b>Owl missed 1 of 3"]);
  await expect(answer(page, "Teach again")).toHaveText(["heron missed 1 of 2"]);
  await expect(page.getByRole("columnheader").nth(2)).toHaveText("heron");
  await expect(rowOf(page, suggested).getByRole("img", { name: "Playing: 1 miss, 0 hints" })).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize(SMALL_PHONE.viewport);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  await button(page, "Fox").click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");

  await button(page, "Practise the hard words").click();
  await expect(heading(page)).toHaveText("Hard words");
  await setAsHangman(page);
  await expect(page.getByText("Waiting for the first pupil")).toBeVisible();
  await expectAccessible(page);

  await open(fox, "/");
  expect((await statistics(fox)).played).toBe("0");
});

test("a dropped connection, a lost reply and a reload lose neither the pupil nor a guess", async ({ page }) => {
  const room = await openRoom(page, OTTER);
  const connection = await connectionOf(page);
  const loseNextReply = (route) =>
    page.route(route, (request) => request.fetch().then(() => request.abort()), { times: 1 });
  await loseNextReply("**/players");
  await page.goto(`/r/${room.code}`);
  await giveName(page, "Fox");
  await expect(page.getByRole("alert")).toHaveText("No connection. Trying again…");
  await expect(board(page)).toBeVisible();

  await loseNextReply("**/moves?*");
  await page.keyboard.press("t");
  await expect(message(page)).toContainText("Yes, T is there twice.");
  connection.isDown = true;
  await page.keyboard.type("ze");
  await expect(message(page)).toContainText("No connection.");
  await page.reload();
  await expect(tally(page)).toContainText("Waiting:ZE");
  connection.isDown = false;
  await expectBoard(page, "_TTE_");
  expect((await room.host("GET", "/results")).players).toMatchObject([{ name: "Fox", plays: [{ misses: 1 }] }]);
});

test("a join whose reply a reload cuts off is found again, and a slow one does not take another's screen", async ({
  page,
}) => {
  const room = await openRoom(page, OTTER);
  const held = [];
  await page.route("**/players", async (route) => void held.push({ route, response: await route.fetch() }));
  await page.goto(`/r/${room.code}`);
  await giveName(page, "Fox");
  await expect.poll(() => held.length).toBe(1);
  await page.reload();
  await expect(button(page, "Fox")).toBeVisible();

  await giveName(page, "Owl");
  await expect.poll(() => held.length).toBe(2);
  await button(page, "Fox").click();
  await expect(board(page)).toBeVisible();
  await held[1].route.fulfill({ response: held[1].response });
  await expect.poll(() => page.evaluate(() => localStorage["hangword.seats"])).toContain('"id":2');
  await expect(page.locator(".seat bdi")).toHaveText("Fox");
  expect((await room.host("GET", "/results")).players).toHaveLength(2);
});

test("a device whose date is weeks ahead keeps its seat and its rooms", async ({ page }) => {
  const [first, second] = [await openRoom(page, OTTER), await openRoom(page)];
  await page.clock.setFixedTime(Date.parse(second.expires) + 10 * 86_400_000);
  await join(page, first, "Fox");
  await page.reload({ waitUntil: "networkidle" });
  await win(page);
  for (const room of [first, second]) await openResults(page, room);
  await page.goto("/host");
  await expect(link(page, "Results")).toHaveCount(2);
});

test("a spent quota is named to the pupil and the teacher, and her guess counts afterwards", async ({
  page,
  device,
}) => {
  const room = await openRoom(page, OTTER);
  const teacher = await device();
  let isSpent = false;
  const json = { code: "storage_unavailable", detail: "…", params: { reason: "rooms_unavailable", cause: "quota" } };
  await teacher.routeWebSocket("**/live", (socket) => socket.close());
  for (const each of [page, teacher]) {
    await each.route("**/api/v1/rooms/**", (route) =>
      isSpent ? route.fulfill({ status: 503, json }) : route.continue(),
    );
  }
  await join(page, room, "Fox");
  await openResults(teacher, room);

  isSpent = true;
  await page.keyboard.press("t");
  for (const each of [page, teacher]) await expect(each.getByText("reached its daily limit")).toBeVisible();
  await expect(rowOf(teacher, "Fox")).toBeVisible();
  isSpent = false;
  await expectBoard(page, "_TT__");
  await expect(teacher.getByRole("alert")).toHaveCount(0);
});

test("the class plays on when the host's tab is closed, and she finds the room beside her lists", async ({
  page,
  device,
}) => {
  const room = await openRoom(page, { ...OTTER, title: "River" });
  const teacher = await device();
  await openWall(teacher, room);
  const later = await teacher.context().newPage();
  await teacher.close();

  await join(page, room, "Fox");
  await win(page);
  await later.goto("/teach");
  await later.getByRole("listitem").filter({ hasText: room.code }).getByRole("link", { name: "Results" }).click();
  await expect(rowOf(later, "Fox")).toContainText("1 of 1");
});

test("a late arrival at a locked room is told why, and joins once the teacher lets her in", async ({
  page,
  device,
}) => {
  const room = await openRoom(page);
  await room.add("Early");
  await openWall(page, room);
  await button(page, "Lock").click();
  await expect(page.getByText("Locked: no new pupils")).toBeVisible();

  const late = await device();
  await late.goto(`/r/${room.code}`);
  await giveName(late, "Late");
  await expect(late.getByRole("alert")).toContainText("takes no new pupils");
  await button(page, "Let pupils in").click();
  await expect(button(page, "Lock")).toBeVisible();
  await button(late, "Play").click();
  await expect(late.getByText("Word 1 of 3")).toBeVisible();
  await expect(arrivals(page)).toHaveText(["Early", "Late"]);
});

test("a rude name never reaches the wall, and the teacher can rename, allow or hide names", async ({
  page,
  device,
}) => {
  const room = await openRoom(page, OTTER);
  await openWall(page, room);
  const pupil = await device();
  await join(pupil, room, "Sh1t Head");
  await room.add("Dick");
  await room.add("Owl");
  await expect(arrivals(page)).toHaveText(["Pupil 1", "Pupil 2", "Owl"]);

  await button(page, /^Pupil 1/).click();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("");
  expect(await page.locator("body").innerHTML()).not.toContain("Sh1t");
  await page.getByLabel("Name", { exact: true }).fill("Fox");
  await button(page, "Rename").click();
  await expect(arrivals(page)).toHaveText(["Fox", "Pupil 2", "Owl"]);
  await pupil.keyboard.press("t");
  await expect(pupil.locator(".seat bdi")).toHaveText("Fox");

  const phone = await device();
  await openResults(phone, room);
  await expect(phone.getByText("Kept off the projector")).toContainText("Dick");
  await button(phone, "Dick").click();
  await phone.getByLabel("Show this name on the projector").click();
  await expect(arrivals(page)).toHaveText(["Fox", "Dick", "Owl"]);
  await button(page, "Hide names").click();
  await expect(arrivals(page)).toHaveText(["Pupil 1", "Pupil 2", "Pupil 3"]);
  await openWall(phone, room);
  await expect(arrivals(phone)).toHaveText(["Pupil 1", "Pupil 2", "Pupil 3"]);
  await button(phone, "Show names").click();
  await expect(arrivals(page)).toHaveText(["Fox", "Dick", "Owl"]);
});

test("a pupil who is removed by mistake is put back with one tap, and goes on where she was", async ({
  page,
  device,
}) => {
  const room = await openRoom(page, OTTER);
  const pupil = await device();
  await join(pupil, room, "Fox");
  await pupil.keyboard.press("t");
  await expectBoard(pupil, "_TT__");
  await openWall(page, room);
  await button(page, /^Fox/).click();
  await button(page, "Take out of the class").click();
  await expect(button(page.getByRole("dialog"), /^Undo/)).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(arrivals(page)).toHaveCount(0);

  await pupil.keyboard.press("e");
  await expect(pupil.getByRole("alert")).toHaveText([/last guess has not reached/, /taken you out of this class/]);
  await expectAccessible(pupil);
  await button(page, /^Undo/).click();
  await expect(arrivals(page)).toHaveText(["Fox"]);
  await button(pupil, "Try again").click();
  await expectBoard(pupil, "_TTE_");
});

for (const [how, block] of [
  ["refuses", (socket) => socket.close()],
  ["swallows", () => {}],
]) {
  test(`on a network that ${how} WebSockets, the wall still follows the class`, async ({ page }) => {
    const room = await openRoom(page);
    await page.routeWebSocket("**/live", block);
    await openWall(page, room);
    await room.add("Fox");
    await expect(arrivals(page)).toHaveText(["Fox"]);
  });
}

test("the wall follows by its socket alone, and opens another when a deploy closes it", async ({ page }) => {
  const room = await openRoom(page);
  await page.route("**/results", (route) => route.abort());
  await page.addInitScript(() => {
    globalThis.WebSocket = class extends WebSocket {
      constructor(...args) {
        super(...args);
        globalThis.newestSocket = this;
      }
    };
  });
  await openWall(page, room);
  await room.add("Fox");
  await expect(arrivals(page)).toHaveText(["Fox"]);
  await page.evaluate(() => globalThis.newestSocket.close());
  await room.add("Owl");
  await expect(arrivals(page)).toHaveText(["Fox", "Owl"]);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the results are exported as a workbook, with names as text and counts as numbers", async ({ page }) => {
  const room = await openRoom(page, { ...OTTER, title: "River" });
  for (const name of ["1e5", "Zoë <&>"]) await room.add(name);
  await openResults(page, room);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download (Excel)").click()]);
  expect(file.suggestedFilename()).toBe(`River ${room.code}.xlsx`);
  const sheet = strFromU8(unzipSync(readFileSync(await file.path()))["xl/worksheets/sheet1.xml"]);
  const cells = await page.evaluate((xml) => {
    const found = new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("c");
    return Object.fromEntries(
      [...found].map((c) => [c.getAttribute("r"), c.hasAttribute("t") ? c.textContent : +c.textContent]),
    );
  }, sheet);
  expect(cells).toMatchObject({ A1: "Name", G1: "otter", A2: "1e5", C2: 0, A3: "Zoë <&>" });
});

test("a room's end is given by the teacher's own clock", async ({ page, device }) => {
  const room = await openRoom(page);
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const teacher = await device({ timezoneId: timeZone });
    await openResults(teacher, room);
    const shown = (options) => new Date(room.expires).toLocaleString("en-GB", { timeZone, ...options });
    const end = `${shown({ day: "numeric", month: "long" })} (${shown({ timeStyle: "short" })})`;
    await expect(teacher.getByText(`kept until ${end}`)).toBeVisible();
  }
});

test("whoever comes to a shared tablet by the code or the link is asked who is playing", async ({ page }) => {
  const room = await openRoom(page, OTTER);
  await join(page, room, "Fox");
  await page.keyboard.press("t");
  await page.goto("/join");
  await page.getByLabel("Type the code").fill(room.code);
  await button(page, "Join").click();
  await expect(page.getByText("Who is playing?")).toBeVisible();
  await giveName(page, "Owl");
  await expectBoard(page, "_____");

  const scanned = await page.context().newPage();
  await scanned.goto(`/r/${room.code}`);
  await button(scanned, "Fox").click();
  await expectBoard(scanned, "_TT__");
});

test("Cloudflare's own page for a spent quota is explained, with the time that it ends", async ({ device, page }) => {
  const pupil = await device({ timezoneId: "Asia/Tokyo" });
  let isSpent = false;
  await pupil.route("**/api/**", (route) =>
    isSpent ? route.fulfill({ status: 429, body: "<h1>1027" }) : route.continue(),
  );
  await join(pupil, await openRoom(page, OTTER), "Fox");
  isSpent = true;
  await pupil.keyboard.press("t");
  await expect(message(pupil)).toContainText("probably reached its daily limit. It should work again at 09:00.");
});

test("a shared tablet changes pupil and back, even offline, with no one's progress lost", async ({ page }) => {
  const room = await openRoom(page, OTTER);
  const connection = await connectionOf(page);
  await join(page, room, "Fox");
  await page.keyboard.press("t");
  await button(page, "Not you?").click();
  await giveName(page, "fox");
  await expect(page.getByRole("alert")).toContainText("Someone has that name");
  await giveName(page, "Owl");
  await expectBoard(page, "_____");

  connection.isDown = true;
  await page.keyboard.press("z");
  await button(page, "Not you?").click();
  await button(page, "Fox").click();
  await expectBoard(page, "_TT__");
  connection.isDown = false;
  await page.reload();
  const misses = async () => (await room.host("GET", "/results")).players.map(({ plays }) => plays[0]?.misses);
  await expect.poll(misses).toEqual([0, 1]);
  await expect(page.locator(".seat bdi")).toHaveText("Fox");
});

test("a pupil's card opens her game on another device, and a new pass shuts out both", async ({ page, device }) => {
  const room = await openRoom(page, OTTER);
  const [old, next] = [await device(), await device()];
  await join(old, room, "Fox");
  await old.keyboard.press("t");
  await expectBoard(old, "_TT__");
  await openResults(page, room);
  expect(page.url()).not.toContain("key");
  await button(page, "Fox").click();
  await button(page, "Card and pass").click();

  const pass = await page.locator(".pass-card p:last-child b").textContent();
  await open(next, `/r/${room.code}#pass=${pass.replace(" ", "")}`);
  await expectBoard(next, "_TT__");
  expect(next.url()).not.toContain("pass");
  await button(page, "Give a new pass").click();
  await expect(page.locator(".pass-card p:last-child b")).not.toHaveText(pass);
  for (const shutOut of [old, next]) {
    await shutOut.keyboard.press("e");
    await expect(shutOut.getByText("does not know you any more")).toBeVisible();
  }
});

test("a closed room and a deleted one each say so, and the names leave the pupil's browser", async ({
  page,
  device,
}) => {
  const room = await openRoom(page);
  const pupil = await device();
  await join(pupil, room, "Fox");
  await openResults(page, room);
  await page.getByLabel("Closed").click();
  await expect(page.getByText("No one can join or play")).toBeVisible();
  await pupil.reload();
  await expect(pupil.getByRole("alert")).toContainText("has closed this");

  await button(page, "Delete this class").click();
  await button(page, "Delete").click();
  await expect(page.getByText("Teach this week’s words")).toBeVisible();
  await button(pupil, "Try again").click();
  await expect(pupil.getByText("This class is not here")).toBeVisible();
  await expect.poll(() => pupil.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Fox|River animal/);
});

test("a room that has expired tells its teacher when", async ({ page }) => {
  const room = await openRoom(page);
  await openResults(page, room);
  await page.clock.setFixedTime(Date.parse(room.expires) + 1000);
  // To the page, erasing by the alarm looks just like this.
  await room.host("DELETE", "");
  await expect(page.getByRole("alert")).toHaveText(/time ran out on \d+ \w+, and its names and results are gone/);
});

test("a wrong code or a damaged private link gets a plain answer", async ({ page }) => {
  await page.goto("/join");
  for (const [typed, said] of [
    ["hello", "That is not the code"],
    ["bbbb-bbbb", "This class is not here"],
  ]) {
    await page.getByLabel("Type the code").fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText(said);
  }
  const room = await openRoom(page);
  await page.goto(room.privateLink.slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("This private link is damaged");
  await page.goto(`/teach#room=${room.code}&page=wall`);
  await expect(page.getByRole("alert")).toContainText("does not have this class’s key");
});

test("with no storage at all, a pupil still plays, and a teacher is handed her private link", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(globalThis, "localStorage", { get: () => undefined }));
  await join(page, await openRoom(page, OTTER), "Fox");
  await win(page);
  await expect(page.getByRole("alert")).toContainText("Keep this page open");
  await page.goto("/teach#list=food&use=class");
  await setAsHangman(page);
  await expect(button(page, "Copy the private link")).toBeVisible();
});

test("a server with no rooms offers none, and still offers teams", async ({ page }) => {
  await page.route("**/api/**", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "Hangword-Rooms": "off" } });
  });
  await page.goto("/teach");
  await expect(link(page, "Make a list")).toBeVisible();
  await expect(link(page, "Join")).toBeHidden();
  await expect(page.getByText(/My classes|Join a class/)).toHaveCount(0);
  await open(page, "/");
  await button(page, "English Hangman").click();
  await link(page, "Play with the class").click();
  await link(page, "Projector").click();
  await expect(link(page, "2 teams")).toBeVisible();
  await expect(page.getByText(/Set for a|Join a class/)).toHaveCount(0);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

/** The server acts on the teacher's next change at once, but its reply waits for the function that this returns. */
async function holdNextChange(page) {
  let resolve;
  const promise = new Promise((release) => {
    resolve = release;
  });
  let isFirst = true;
  await page.route("**/api/v1/rooms/**", async (route) => {
    if (route.request().method() !== "PATCH" || !isFirst) return route.continue();
    isFirst = false;
    const response = await route.fetch();
    await promise;
    await route.fulfill({ response });
  });
  return resolve;
}

test("a slow reply to a rename does not write over a newer result", async ({ page, device }) => {
  const room = await openRoom(page, OTTER);
  const pupil = await device();
  await join(pupil, room, "Owl");
  const release = await holdNextChange(page);
  await openResults(page, room);
  await button(page, /^Owl/).click();
  await page.getByLabel("Name", { exact: true }).fill("Fox");
  await button(page, "Rename").click();
  await expect(page.locator("tbody")).toContainText("Fox");
  await win(pupil);
  await expect(page.locator("tbody")).toContainText("1 of 1");
  release();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator("tbody")).toContainText("1 of 1");
});

test("Locked and then Closed leaves a room closed, however slow the first reply", async ({ page }) => {
  const room = await openRoom(page, OTTER);
  const release = await holdNextChange(page);
  await openResults(page, room);
  for (const status of ["Locked", "Closed"]) await page.getByText(status, { exact: true }).click();
  release();
  await expect(page.getByText("Closed: no more play")).toBeVisible();
  expect((await room.host("GET", "/results")).room.status).toBe("closed");
});

test("a pupil who opens her room's link again in the same tab is asked who she is", async ({ page }) => {
  const room = await openRoom(page, OTTER);
  await join(page, room, "Fox");
  await page.reload();
  await expect(board(page)).toBeVisible();
  await page.goto("/join");
  await page.goto(`/r/${room.code}`);
  await button(page, "Fox").click();
  await expect(board(page)).toBeVisible();
});

test("a pupil who is moved away and back does not lose to the guesses that she left waiting", async ({
  page,
  device,
}) => {
  const room = await openRoom(page, OTTER);
  const connection = await connectionOf(page);
  await join(page, room, "Fox");
  connection.isDown = true;
  await page.keyboard.type("zqxjkvb");
  await expect(tally(page)).toContainText("ZQXJKVB");
  async function moveTo(tablet) {
    const { playerKey } = await room.host("POST", "/players/1/key");
    connection.isDown = tablet !== page;
    await tablet.goto(`/r/${room.code}#key=${playerKey}`);
    await expect(board(tablet)).toBeVisible();
  }
  const other = await device();
  await moveTo(other);
  await other.keyboard.type("z");
  await expect(tally(other)).toContainText("1 of 7");
  await moveTo(page);
  await page.keyboard.type("t");
  await expectBoard(page, "_TT__");
  await expect(tally(page)).toHaveText(/1 of 7.*:Z$/);
});
