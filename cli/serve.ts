import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseCommand } from "./arguments.ts";
import { STOP_SIGNALS } from "./clean-up.ts";
import { lockDataFolder } from "./data-lock.ts";
import { dataFolder, Kv } from "./kv.ts";
import { LocalServer } from "./local-server.ts";
import { devVars, ensureLocalSecret } from "./secrets.ts";
import { seedShippedLists } from "./stored-lists.ts";

const HOST = "127.0.0.1";
/** So many failures within the time are no accident, and another start would not help. */
const GIVE_UP = { failures: 4, minutes: 2 };
const PORT_RELEASE_TIME = 3000;

export async function serve(args: string[]): Promise<void> {
  const { values } = parseCommand(args, { port: { type: "string", default: "8787" }, data: { type: "string" } });
  if (!/^\d{1,5}$/.test(values.port) || Number(values.port) > 65_535) {
    throw new Error("--port takes a number from 0 to 65535.");
  }
  const port = await freePort(Number(values.port));
  const url = `http://${HOST}:${port}`;
  const data = dataFolder(values.data);
  const secretFile = join(data, "secrets.env");

  let server: LocalServer | undefined;
  async function stop(): Promise<void> {
    server?.stop();
    await portReleased(port);
  }
  let isStopping = false;
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      isStopping = true;
      void stop().then(() => process.exit());
    });
  }

  const own = devVars();
  await lockDataFolder(data, url);
  console.log(`Starting, with its data in ${data}`);
  if (own?.hasStaffKey) console.log("Making a list or a room needs the staff passphrase in .dev.vars.");
  await ensureLocalSecret(secretFile);
  await seedShippedLists(new Kv({ data }));

  const files = (own ? [own.path, secretFile] : [secretFile]).flatMap((file) => ["--env-file", file]);
  // The local runtime cannot place rooms in a jurisdiction, and would refuse to open any.
  const variables = [...files, "--var", "ROOMS_JURISDICTION:"];
  const address = ["--ip", HOST, "--port", String(port), "--inspector-port", "0"];
  const failedAt: number[] = [];
  while (!isStopping) {
    // Or another program that has taken the port meanwhile would be mistaken for ours.
    await freePort(port);
    if (isStopping) return;
    server = new LocalServer(url, [...address, "--persist-to", data, ...variables, "--log-level", "warn"]);
    const isReady = await server.becomesReady();
    if (isReady) console.log(`Hangword is ready at ${url}\nPress Ctrl+C to stop.`);
    const failure = isReady ? await server.failure() : undefined;
    await stop();
    if (isStopping) return;
    if (!failure) throw new Error("The server could not start. Wrangler's own message, if any, is above.");

    failedAt.push(Date.now());
    if (Date.now() - (failedAt.at(-GIVE_UP.failures) ?? 0) < GIVE_UP.minutes * 60_000) {
      throw new Error(
        `${failure}. That is ${GIVE_UP.failures} failures in ${GIVE_UP.minutes} minutes, so it is not started again. ` +
          "Check that the computer has memory and disk space to spare. Games, lists and rooms are kept.",
      );
    }
    console.error(`${failure}. Starting it again; games, lists and rooms are kept.`);
  }
}

/** The port if it can be had; for 0, any that can. */
async function freePort(wanted: number): Promise<number> {
  const probe = createServer((socket) => socket.destroy()).listen(wanted, HOST);
  await once(probe, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new Error(
      `Port ${wanted} ${code === "EADDRINUSE" ? "is in use" : "cannot be used"}. Choose another with --port.`,
    );
  });
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** A killed process holds its port for a moment longer. */
async function portReleased(port: number): Promise<void> {
  const deadline = Date.now() + PORT_RELEASE_TIME;
  while (Date.now() < deadline && !(await freePort(port).catch(() => 0))) await sleep(20);
}
