import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseCommand } from "./arguments.ts";
import { dataFolder, Kv } from "./kv.ts";
import { ensureLocalSecret } from "./secret.ts";
import { seedShippedLists } from "./stored-lists.ts";
import { startWrangler } from "./wrangler.ts";

const HOST = "127.0.0.1";
const START_TIMEOUT = 60_000;

export async function serve(args: string[]): Promise<void> {
  const { values } = parseCommand(args, { port: { type: "string", default: "8787" }, data: { type: "string" } });
  const port = await freePort(values.port);
  const data = dataFolder(values.data);
  const secretFile = join(data, "secrets.env");

  console.log(`Starting, with its data in ${data}`);
  ensureLocalSecret(secretFile);
  await seedShippedLists(new Kv({ data }));

  const variables = [resolve(".dev.vars"), secretFile].filter(existsSync).flatMap((file) => ["--env-file", file]);
  const address = ["--ip", HOST, "--port", String(port), "--inspector-port", "0"];
  const server = startWrangler(
    ["dev", ...address, "--persist-to", data, ...variables, "--log-level", "warn"],
    ["ignore", "inherit", "inherit"],
  );
  let isStopping = false;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      isStopping = true;
      server.kill();
    });
  }

  const ended = once(server, "exit");
  const url = `http://${HOST}:${port}`;
  if (await answers(url, server)) console.log(`Hangword is ready at ${url}\nPress Ctrl+C to stop.`);
  else server.kill();
  await ended;
  if (!isStopping) throw new Error("The server stopped. Wrangler's own message, if any, is above.");
}

/** The port if it can be had; for 0, any that can. */
async function freePort(text: string): Promise<number> {
  if (!/^\d{1,5}$/.test(text) || Number(text) > 65_535) throw new Error("--port takes a number from 0 to 65535.");
  const probe = createServer().listen(Number(text), HOST);
  await once(probe, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(
      `Port ${text} ${code === "EADDRINUSE" ? "is in use" : "cannot be used"}. Choose another with --port.`,
    );
  });
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function answers(url: string, server: ChildProcess): Promise<boolean> {
  const deadline = Date.now() + START_TIMEOUT;
  while (server.exitCode === null && !server.killed && Date.now() < deadline) {
    if (await fetch(`${url}/api/v1/health`, { signal: AbortSignal.timeout(5000) }).catch(() => false)) return true;
    await sleep(100);
  }
  return false;
}
