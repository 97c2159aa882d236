import { env } from "cloudflare:workers";
import { expect } from "vitest";
import worker from "../../worker/index.ts";
import { asGuess } from "./games.ts";

/** A client of the real Worker, with some of its bindings replaced. List writes are not limited unless asked. */
export function client(bindings = {}) {
  async function call(method, path, body?, headers = {}) {
    const isRaw = typeof body === "string" || body instanceof Uint8Array || body instanceof ReadableStream;
    const request = new Request(`https://hangword.test/api/v1${path}`, {
      method,
      headers,
      body: isRaw ? body : JSON.stringify(body),
    });
    const response = await worker.fetch(request, { ...env, LIST_WRITES: undefined, ...bindings });
    if (response.webSocket) return { http: response.status, headers: response.headers, socket: response.webSocket };
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.arrayBuffer());
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { ...(isJson && JSON.parse(text)), http: response.status, headers: response.headers, text };
  }
  const post = (path, body?) => call("POST", path, body);
  const start = (options?) => post("/games", options);
  const guess = ({ token }, move) => post("/games/guess", { token, ...asGuess(move) });
  const view = ({ token }) => post("/games/view", { token });
  const giveUp = ({ token }) => post("/games/give-up", { token });
  const answer = async (options) => (await giveUp(await start(options))).game.answer;

  async function share(file, query = "") {
    const created = await post(`/lists${query}`, file);
    expect(created.http).toBe(201);
    return {
      ...created,
      id: created.list.id,
      path: `/lists/${created.list.id}`,
      owner: { Authorization: `Bearer ${created.ownerKey}` },
    };
  }
  return { call, post, start, guess, view, giveUp, answer, share };
}

export function expectRefusal(reply, http, code, detail = /\w+ \w+/) {
  expect(reply).toMatchObject({
    http,
    type: `/api/v1/problems/${code}`,
    status: http,
    code,
    params: { reason: expect.any(String) },
    title: expect.any(String),
    detail: expect.stringMatching(detail),
  });
  expect(reply.headers.get("Content-Type")).toBe("application/problem+json");
}

/** The real namespace, with some of its methods replaced. */
export function kvWith(methods) {
  const { WORDS } = env;
  const real = ["get", "getWithMetadata", "put", "delete"].map((name) => [name, WORDS[name].bind(WORDS)]);
  return { ...Object.fromEntries(real), ...methods };
}

export const failing = (message) => () => Promise.reject(new Error(message));
