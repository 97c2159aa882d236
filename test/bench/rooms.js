import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { fetch } from "miniflare";
import { connectTo, median, quantile, timed } from "./client.js";
import { startBaselines, startCountingRows, startHangword } from "./setup.js";
import { load, ROUNDS, ratio } from "./throughput.js";

const ROOMS = "/api/v1/rooms";
const LETTERS = [..."ETAOINSRHLDCUMFPGWYBVKXJQZ"];
const PUPILS = 200;
const WORDS = 20;
/**
 * In milliseconds, on average: far quicker than a child. With none, local workerd never gets to its timers,
 * and drops every connection after some seconds, whatever object it runs.
 */
const THINKING_TIME = 600;

async function postOnce(url, path, body) {
  const client = await connectTo(url);
  return client.post(path, body).finally(client.close);
}

async function openRoom(url, options) {
  const { room, hostKey } = await postOnce(url, ROOMS, options);
  return { path: `${ROOMS}/${room.code}`, hostKey };
}

/** A pupil who tries the letters from the commonest down, and never names a word. */
async function seatPupil(client, { path }, number) {
  const key = randomUUID();
  let seat = await client.post(`${path}/players`, { name: `Pupil ${number}` }, key);
  async function move(over = client) {
    const { status, guessed } = seat.game;
    const next = status === "playing" ? { letter: LETTERS[guessed.length] } : { next: true };
    seat = await over.post(`${path}/moves`, { seq: seat.seq, ...next }, key);
    if (!seat.applied) throw new Error("A move was not applied");
  }
  return { id: seat.player.id, move, isDone: () => seat.results.length === seat.room.size };
}

/** Calls `onMove` with a pupil's id each time that the teacher's socket tells of her. */
async function watch(url, { path, hostKey }, onMove) {
  const headers = { Upgrade: "websocket", "Sec-WebSocket-Protocol": `hangword, ${hostKey}` };
  const { webSocket } = await fetch(new URL(`${path}/live`, url), { headers });
  webSocket.addEventListener("message", ({ data }) => {
    const { player } = JSON.parse(data);
    if (player) onMove(player.id);
  });
  webSocket.accept();
  return webSocket;
}

const spread = (times) => `p50 ${quantile(times, 0.5).toFixed(1)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms`;

/** A full room plays all its words, with its teacher watching. Any error ends the run. */
export async function lesson() {
  const { url, stop } = await startCountingRows();
  const room = await openRoom(url, { size: WORDS });
  const clients = await Promise.all(Array.from({ length: PUPILS }, () => connectTo(url)));
  const pupils = await Promise.all(clients.map((client, number) => seatPupil(client, room, number)));
  const [replyTimes, teacherDelays] = [[], []];
  const unseen = new Map(pupils.map(({ id }) => [id, []]));
  const socket = await watch(url, room, (id) => teacherDelays.push(performance.now() - unseen.get(id).shift()));
  const rowsBefore = await postOnce(url, "/rows", {});

  const start = performance.now();
  await Promise.all(
    pupils.map(async ({ id, move, isDone }) => {
      while (!isDone()) {
        await sleep(Math.random() * 2 * THINKING_TIME);
        unseen.get(id).push(performance.now());
        replyTimes.push(await timed(move));
      }
    }),
  );
  const rate = Math.round((replyTimes.length * 1000) / (performance.now() - start));
  await sleep(1000);
  const count = replyTimes.length;
  if (teacherDelays.length !== count) throw new Error(`The teacher saw ${teacherDelays.length} of ${count} moves`);

  const rows = (await postOnce(url, "/rows", {})) - rowsBefore;
  console.log(`${PUPILS} pupils, ${WORDS} words: ${count} moves, ${rate} a second, no error`);
  console.log(`A reply: ${spread(replyTimes)}. Until the teacher sees the move: ${spread(teacherDelays)}`);
  console.log(
    `Rows written a move: ${(rows / count).toFixed(3)}. Moves a word: ${(count / PUPILS / WORDS).toFixed(1)}`,
  );
  socket.close();
  for (const client of clients) client.close();
  await stop();
}

export async function moves() {
  const [ours, theirs] = [await startHangword(), await startBaselines()];
  const [connections, seconds] = [16, 0.4];
  const rates = { room: [], row: [] };
  async function rateOf(url, work) {
    let done = 0;
    await load(url, connections, seconds, (client, index) => work(client, index).then(() => done++));
    return done / seconds;
  }

  // Pupils stay from round to round, so that their results grow as in a lesson, and are replaced when they finish.
  const opened = await openRoom(ours.url, { size: WORDS });
  const pupils = [];
  let seated = 0;
  async function play(client, index) {
    if (!pupils[index] || pupils[index].isDone()) pupils[index] = await seatPupil(client, opened, seated++);
    else await pupils[index].move(client);
  }
  for (let round = 0; round <= ROUNDS; round++) {
    const row = await rateOf(theirs.url, (client, index) =>
      client.post(`/row/${index}`, { seq: round, letter: randomUUID() }),
    );
    const inRoom = await rateOf(ours.url, play);
    if (round === 0) continue;
    rates.row.push(row);
    rates.room.push(inRoom);
  }
  console.log(`An object that only writes one row: ${Math.round(median(rates.row))} a second`);
  console.log(`Moves in a room: ${Math.round(median(rates.room))} a second`);
  console.log(`The room to the one row: ${ratio(rates.room, rates.row)}`);
  await Promise.all([ours.stop(), theirs.stop()]);
}
