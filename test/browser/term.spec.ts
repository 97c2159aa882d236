import { expect } from "@playwright/test";
import { join, openRoom, RIVER, test, win } from "./class.ts";
import { goOn, HANDS, learnToday, solveStep, stepOn, TWELVE } from "./learner.ts";
import { button, expectAccessible, finishList, heading, link, open } from "./player.ts";
import { SMALL_PHONE } from "./speakers.ts";

const { keyboard } = HANDS;
const WEEKS = [0, 1, 2].map((week) => TWELVE.slice(2 * week, 2 * week + 2));

async function setWeek(page, week, label) {
  await page.keyboard.insertText(
    `Week ${week + 1}\n${WEEKS[week].map(({ word, clue }) => `${word}: ${clue}`).join("\n")}`,
  );
  await finishList(page, label);
}

const task = (page, name) => page.getByRole("link", { name });

test("three weeks: a teacher on two devices, and three pupils, one of them also at home", async ({ page, device }) => {
  test.slow();
  await page.setViewportSize({ width: 1366, height: 768 });
  await open(page, "/");
  await link(page, "For teachers").click();
  await expect(link(page, "Start with this week’s words")).toBeVisible();
  await expectAccessible(page);
  await link(page, "Start with this week’s words").click();
  await expect(page.locator("textarea")).toBeFocused();
  await setWeek(page, 0, "Set for a new class");
  const code = await page.locator(".room-code").textContent();

  await link(page, "Results (shows the words)").click();
  await link(page, "Pupils").click();
  await page.getByLabel("Paste your pupils’ names").fill("Name\n1. Fox\n2. Owl\n3. Elk");
  await button(page, "Add 3 pupils").click();
  await expectAccessible(page);
  await link(page, "Print the cards").click();
  await expect(page.locator(".holder")).toHaveText(["Elk", "Fox", "Owl"]);
  await expectAccessible(page);
  const [elkPass, foxPass, owlPass] = await page.locator(".pass-card p:last-child b").allTextContents();

  // Her private link, on her phone.
  await link(page, "For teachers").click();
  await button(page, "Show my private link").click();
  const privateLink = await page.getByRole("textbox", { name: "Your private link" }).inputValue();
  await button(page, "I have saved it").click();
  const phone = await device({ viewport: SMALL_PHONE });
  await phone.goto(privateLink);
  await expect(phone.getByText(`Code ${code}`)).toBeVisible();
  expect(phone.url()).not.toContain("key=");
  await expectAccessible(phone);

  // Fox and Owl share a tablet, and Elk scans a card.
  const [tablet, elk, home] = [await device(), await device({ viewport: SMALL_PHONE }), await device()];
  async function enter(pupil, pass) {
    await pupil.getByLabel("Type your pass").fill(pass.toLowerCase());
    await button(pupil, "Join").click();
  }
  await tablet.goto(`/r/${code}`);
  await enter(tablet, "BBB BBB");
  await expect(tablet.getByRole("alert")).toContainText("not a pass for this class");
  await expectAccessible(tablet);
  await enter(tablet, owlPass);
  await learnToday(tablet, keyboard);
  await button(tablet, "Not you?").click();
  await enter(tablet, foxPass);
  await goOn(tablet, keyboard, "I know it");
  await solveStep(tablet, keyboard, await stepOn(tablet));
  await home.goto(`/r/${code}`);
  await enter(home, foxPass);
  const left = [];
  await learnToday(home, keyboard, { onStep: async ({ word }) => word && void left.push(word) });
  expect(left).toEqual(["because"]);

  // Friday's test, which she reads from her phone.
  await link(phone, "Results").click();
  await button(phone, "Test these words").click();
  await link(phone, "Read the words aloud").click();
  await elk.goto(`/r/${code}#pass=${elkPass.replace(" ", "")}`);
  await expect(task(elk, /Test/)).toBeVisible();
  await expectAccessible(elk);
  for (const [pupil, answers] of [
    [elk, ["becuase", "friend"]],
    [home, ["becuase", "freind"]],
  ]) {
    if (pupil === home) await link(home, "My tasks").click();
    await task(pupil, /Test/).click();
    for (const [at, answer] of answers.entries()) await pupil.getByLabel(`Word ${at + 1}`).fill(answer);
    await expect(pupil.getByText("Your answers are saved.")).toBeVisible();
  }
  await expectAccessible(elk);
  await expect(phone.getByText("2 of 3 have written it.")).toBeVisible();
  await expectAccessible(phone);
  await button(phone, "Next word").click();
  await button(phone, "Close the test and mark it").click();
  await expect(phone.locator(".glance small").first()).toHaveText(/becuase.? ×2/);
  await expectAccessible(phone);
  await button(elk, "See if it is marked").click();
  await expect(elk.getByText("1 of 2 right")).toBeVisible();
  await expectAccessible(elk);

  // The next two weeks are set from one device each.
  for (const [week, teacher] of [
    [1, phone],
    [2, page],
  ]) {
    await link(teacher, "For teachers").click();
    await link(teacher, "New words").click();
    await expect(teacher.locator("textarea")).toBeFocused();
    await setWeek(teacher, week, /^Set for .?My class/);
    await expect(teacher.getByRole("heading", { name: `Week ${week + 1}` })).toBeVisible();
    await elk.goto(`/r/${code}`);
    await button(elk, "Elk").click();
    await task(elk, new RegExp(`Week ${week + 1}`)).click();
    const asked = new Set();
    await learnToday(elk, keyboard, { onStep: async ({ word }) => word && void asked.add(word) });
    if (week === 1) expect(asked).toContain("because");
  }

  await link(page, "All weeks").click();
  await expect(page.getByRole("row", { name: /^Elk/ }).locator(".cell")).toHaveText(["50…", "50…", "50", ""]);
  await expectAccessible(page);
  await page.locator(".weeks").getByRole("link", { name: "Fox" }).click();
  await expect(page.locator(".typed dl")).toContainText(/friend.*freind/);
  await expectAccessible(page);

  // Each device has the list that the other made. Leaving one loses nothing.
  await link(phone, "For teachers").click();
  await phone.reload();
  await expect(phone.locator(".my-lists li b")).toHaveText(["Week 3", "Week 2", "Week 1"]);
  await link(page, "For teachers").click();
  await button(page, "Leave this computer").click();
  // It loads the page afresh, after it has drawn the empty home.
  await Promise.all([page.waitForEvent("load"), button(page, "Leave").click()]);
  await expect(heading(page)).toHaveText("Teach this week’s words");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/hostKey|ownerKey|secret/);
  await page.goto(privateLink);
  await expect(page.locator(".my-lists li")).toHaveCount(3);
});

test("classes that she has not named can be told apart, and a private link keeps its page", async ({ page }) => {
  for (let count = 0; count < 2; count++) {
    await page.goto("/teach#list=animals&use=class");
    await button(page, "Set for a new class").click();
    await expect(page.locator(".room-code")).toBeVisible();
  }
  await page.goto("/teach");
  await expect(page.locator(".owned b")).toHaveText(["My class", "My class 2"]);

  const room = await openRoom(page);
  await page.goto(`${room.privateLink}&page=pupils`);
  await expect(page).toHaveURL(`/teach#room=${room.code}&page=pupils`);
});

test("a test puts away the words that her browser has, and can be set again once it is marked", async ({
  page,
  device,
}) => {
  const room = await openRoom(page, { words: RIVER.slice(0, 1), title: "Rivers" });
  const pupil = await device();
  await join(pupil, room, "Fox");
  await win(pupil);
  await page.goto(room.privateLink);
  await button(page, "Test these words").click();
  await expect(link(page, "Read the words aloud")).toBeVisible();

  await link(pupil, "My tasks").click();
  await expect(pupil.locator(".task")).toHaveCount(2);
  await pupil.locator(".task").last().click();
  await expect(pupil.getByRole("alert")).toContainText("closed");
  await expect(pupil.locator("main")).not.toContainText(/otter|summary/i);

  await button(page, "Close the test and mark it").click();
  await button(page, "Open it again").click();
  await button(page, "Keep it closed").click();
  await button(page, "Set a retake").click();
  await expect(page.getByRole("heading", { name: "Rivers (retake)" })).toBeVisible();
  await page.goto(`/teach#room=${room.code}&task=1`);
  await button(page, "Test by clue").click();
  await expect(page).toHaveURL(/task=4/);
  expect((await room.host("GET", "/tasks")).tasks.map(({ prompt, status }) => [prompt, status]).slice(1)).toEqual([
    ["teacher", "closed"],
    ["teacher", "open"],
    ["clue", "open"],
  ]);
});

test("she overrules a mark and takes that back, and a retake makes nobody absent", async ({ page }) => {
  const room = await openRoom(page, { words: ["grey"], activity: "test" });
  const { players } = await room.host("POST", "/register", { names: ["Fox", "Owl", "Elk"] });
  const keys = players.map(() => ({ Authorization: `Bearer ${crypto.randomUUID()}` }));
  const post = (at, route, data) =>
    page.request.post(`/api/v1/rooms/${room.code}/${route}`, { headers: keys[at], data });
  for (const [at, word] of ["gray", "grey", "grey"].entries()) {
    await post(at, "players", { pass: players[at].card });
    await post(at, "moves", { seq: 0, position: 1, word });
  }
  await page.goto(room.privateLink);
  const foxRow = page.getByRole("row", { name: /^Fox/ });
  await button(page, "Count as right gray").click();
  await expect(foxRow).toContainText("1 of 1");
  await expectAccessible(page);
  await button(page, "Count as wrong gray").click();
  await expect(foxRow).toContainText("0 of 1");

  for (const _ of [1, 2, 3]) {
    await room.host("POST", "/tasks", { words: ["grey"], activity: "test" });
    await post(0, "moves", { seq: 0, position: 1, word: "grey" });
  }
  await link(page, "All weeks").click();
  await expect(page.getByRole("heading", { name: "Often not taking part 0" })).toBeVisible();
});

test("two lists to learn in one week both stay to do, on a device that five others have pushed out", async ({
  page,
}) => {
  const words = TWELVE.slice(0, 2);
  const room = await openRoom(page, { words, activity: "learn", title: "Spelling" });
  const { players } = await room.host("POST", "/register", { names: ["Fox"] });
  await page.goto(`/r/${room.code}#pass=${players[0].card}`);
  await learnToday(page, keyboard, { words });
  await room.host("POST", "/tasks", { words: ["chien"], language: "fr", activity: "learn", title: "French" });
  for (let count = 0; count < 5; count++) {
    const headers = { Authorization: `Bearer ${crypto.randomUUID()}` };
    await page.request.post(`/api/v1/rooms/${room.code}/players`, { headers, data: { pass: players[0].card } });
  }
  await page.clock.setFixedTime(Date.now() + 86_400_000);
  await page.goto(`/r/${room.code}#task=all`);
  await button(page, "Fox").click();
  await expect(page.locator(".task .standing")).toHaveText(["Start", "Go on"]);
});

test("a name that the class already has is pointed out, and hard words of a reversed task can be set", async ({
  page,
}) => {
  const words = [{ word: "Hund", clue: "dog, hound" }];
  const room = await openRoom(page, { words, language: "de", clueLanguage: "en", reverse: true, activity: "spell" });
  const { players } = await room.host("POST", "/register", { names: ["Sam"] });
  const headers = { Authorization: `Bearer ${crypto.randomUUID()}` };
  for (const [route, data] of Object.entries({ players: { pass: players[0].card }, moves: { seq: 0, giveUp: true } })) {
    await page.request.post(`/api/v1/rooms/${room.code}/${route}`, { headers, data });
  }
  await page.goto(`${room.privateLink}&page=pupils`);
  await page.getByLabel("Paste your pupils’ names").fill("sam\nAda");
  await expect(page.getByText(/Already in the class: .sam/)).toBeVisible();
  await button(page, "Add 1 pupil").click();
  await expect(page.locator(".register li")).toHaveText(["Ada", "Sam"]);

  await link(page, "Task").click();
  await button(page, "Practise the hard words").click();
  await page.getByRole("button", { name: /^Set for (?!a new)/ }).click();
  await expect(page).toHaveURL(/task=2/);
  expect((await room.host("GET", "/results")).words).toMatchObject([{ word: "dog / hound" }]);

  await page.goto(`/teach#room=${room.code}&task=1`);
  await button(page, "Test by clue").click();
  await expect(page).toHaveURL(/task=3/);
  expect(await room.host("GET", "/results")).toMatchObject({
    task: { reverse: true, language: "en" },
    words: [{ word: "dog", clue: "Hund", others: ["hound"] }],
  });
});

test("a list that is too long for one task says so before it is set", async ({ page }) => {
  await page.goto("/create#for=new");
  await expect(page.locator("textarea")).toBeFocused();
  const { words } = await (await page.request.get("/api/v1/lists/animals/words")).json();
  const lines = words.slice(0, 101).map(({ word, clue }, at) => `${word}: ${at < 2 ? "an animal" : clue}`);
  await page.keyboard.insertText(lines.join("\n"));
  await finishList(page, "Set for a new class");
  await expect(page.getByText("100 of these 101 words")).toBeVisible();
  await link(page, "Edit").click();
  await expect(page.getByText("Another word has the same clue").first()).toBeVisible();
});

test("after a long pause a shared tablet asks who is playing, and the key that woke it is not played", async ({
  page,
}) => {
  const { room } = await (await page.request.post("/api/v1/rooms", { data: { words: ["otter"] } })).json();
  await page.goto(`/r/${room.code}`);
  await page.getByLabel("Your name").fill("Fox");
  await button(page, "Play").click();
  await expect(button(page, "Hint")).toBeVisible();
  await page.clock.setFixedTime(Date.now() + 21 * 60_000);
  await page.keyboard.press("z");
  await button(page, "Fox").click();
  await expect(page.getByText("Misses: 0 of 7")).toBeVisible();
});

test("a test's answers outlive an outage and a reload", async ({ page }) => {
  const { room, hostKey } = await (
    await page.request.post("/api/v1/rooms", { data: { words: ["ice cream"], activity: "test" } })
  ).json();
  let isDown = false;
  await page.route("**/moves?*", (route) => (isDown ? route.abort() : route.continue()));
  await page.goto(`/r/${room.code}`);
  await page.getByLabel("Your name").fill("Fox");
  await button(page, "Play").click();
  isDown = true;
  await button(page, "Keys on the screen").click();
  for (const key of ["i", "c", "e", "space", "c"]) await button(page, key).click();
  await expect(page.getByRole("alert")).toContainText("No connection");
  await page.reload();
  await expect(page.getByLabel("Word 1")).toHaveValue("ice c");
  isDown = false;
  await expect(page.getByText("Your answers are saved.")).toBeVisible();
  const results = await page.request.get(`/api/v1/rooms/${room.code}/results`, {
    headers: { Authorization: `Bearer ${hostKey}` },
  });
  expect((await results.json()).players[0].plays[0].typed).toEqual(["ice c"]);
});
