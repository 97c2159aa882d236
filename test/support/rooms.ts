import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, vi } from "vitest";
import { client } from "./api.ts";

export const newPlayerKey = () => crypto.randomUUID();

/** Opens a room on the real Worker, and gives the means to act as its host and its pupils. */
export async function openRoom(options, api = client()) {
  const opened = await api.post("/rooms", options);
  expect(opened.http).toBe(201);
  return roomAt(opened.room, opened.hostKey, api);
}

export function roomAt(room, hostKey, api = client()) {
  const path = `/rooms/${room.code}`;
  const send = (key, method, route, body?) => api.call(method, path + route, body, { Authorization: `Bearer ${key}` });
  const host = (method, route = "", body?) => send(hostKey, method, route, body);

  async function join(name, key = newPlayerKey()) {
    const pupil = { key, seat: await send(key, "POST", "/players", { name }) };
    async function move(body) {
      const reply = await send(pupil.key, "POST", "/moves", { seq: pupil.seat.seq, ...body });
      if (reply.http === 200) pupil.seat = reply;
      return reply;
    }
    return Object.assign(pupil, { move, look: () => send(pupil.key, "GET", "/players/me") });
  }

  /** The host's socket, and all that it has heard. */
  async function watch(key = hostKey) {
    const headers = { Upgrade: "websocket", "Sec-WebSocket-Protocol": `hangword, ${key}` };
    const reply = await api.call("GET", `${path}/live`, undefined, headers);
    const heard = [];
    reply.socket.addEventListener("message", ({ data }) => void heard.push(data === "pong" ? data : JSON.parse(data)));
    reply.socket.addEventListener("close", ({ code, reason }) => void heard.push({ closed: code, reason }));
    reply.socket.accept();
    const hear = (count) => vi.waitUntil(() => heard.length >= count && heard, { timeout: 30_000, interval: 5 });
    return { ...reply, hear };
  }

  return { room, hostKey, path, send, host, join, watch, results: () => host("GET", "/results") };
}

export const insideRoom = (code, work) => runInDurableObject(env.ROOMS.getByName(code), work);

/** All that a room's object holds. */
export function storedIn(code) {
  return insideRoom(code, async (_, { storage }) => {
    const names = storage.sql.exec("SELECT name FROM sqlite_master WHERE name NOT GLOB '_cf_*'").toArray();
    const tables = names.map(({ name }) => [name, storage.sql.exec(`SELECT * FROM ${name}`).toArray()]);
    return { tables: Object.fromEntries(tables), alarm: await storage.getAlarm() };
  });
}

export const NOTHING = { tables: {}, alarm: null };

/** The real namespace, with `fault` around each call to a room. */
export function roomsWith(fault) {
  const getByName = (name) =>
    new Proxy(
      {},
      {
        get:
          (_, method) =>
          (...args) =>
            fault(() => env.ROOMS.getByName(name)[method](...args)),
      },
    );
  return client({ ROOMS: { getByName } });
}

export const platformError = (message, flags) => Object.assign(new Error(message), flags);
