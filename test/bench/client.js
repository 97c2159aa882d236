import { once } from "node:events";
import { connect } from "node:net";

/** One kept-alive connection. Node's own HTTP client costs about as much as the Workers that it would measure. */
export async function connectTo(url) {
  const socket = connect(Number(url.port), "127.0.0.1").setNoDelay(true);
  await once(socket, "connect");
  let received = Buffer.alloc(0);
  let waiting;

  socket.on("error", (error) => waiting?.reject(error));
  socket.on("close", () => waiting?.reject(new Error("The connection closed")));
  socket.on("data", (chunk) => {
    received = received.length ? Buffer.concat([received, chunk]) : chunk;
    const bodyStart = received.indexOf("\r\n\r\n") + 4;
    const head = received.toString("latin1", 0, bodyStart);
    if (!(received.length >= bodyStart + Number(/content-length: (\d+)/i.exec(head)?.[1]))) return;
    const [text, { resolve, reject }] = [received.toString("utf8", bodyStart), waiting];
    [received, waiting] = [Buffer.alloc(0), undefined];
    if (head.startsWith("HTTP/1.1 2")) resolve(text);
    else reject(new Error(text));
  });

  /** Resolves to the reply's text, and rejects on any status but success. */
  function send(path, body, key, method = "POST") {
    const authorization = key ? `Authorization: Bearer ${key}\r\n` : "";
    socket.write(
      `${method} ${path} HTTP/1.1\r\nHost: bench\r\n${authorization}Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
    );
    return new Promise((resolve, reject) => (waiting = { resolve, reject }));
  }
  return {
    send,
    post: async (path, body, key) => JSON.parse(await send(path, JSON.stringify(body), key)),
    close: () => socket.destroy(),
  };
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
}

export const median = (values) => quantile(values, 0.5);

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
