import { once } from "node:events";
import { constants, fstatSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import * as v from "valibot";
import { writeFailure } from "./whole-file.ts";

/*
 * The system holds the lock, and lets go when its process dies, however that happens. The file's contents only name
 * the holder. It is never deleted, or one server could lock the old file while another locked a new one.
 */

const Holder = v.pipe(v.string(), v.parseJson(), v.object({ pid: v.number(), url: v.string() }));

const OPEN_OR_MAKE = constants.O_RDWR | constants.O_CREAT;
/** On macOS and the BSDs, this flag locks a file as it is opened. Node passes it on, but has no name for it. */
const O_EXLOCK = 0x20;
/** Some versions of Node pad a shorter name and some do not, so they would not see each other's. */
const SOCKET_NAME_LENGTH = 108;

/** Claims a data folder until this process ends. Two servers on one folder would fail each other's writes. */
export async function lockDataFolder(folder: string, url: string): Promise<void> {
  const path = join(folder, "server.lock");
  try {
    mkdirSync(folder, { recursive: true });
    await lock(path);
    writeFileSync(path, JSON.stringify({ pid: process.pid, url }));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EAGAIN") throw writeFailure(path, error);
    throw new Error(`${holderOf(path)} is already using ${folder}. Stop it, or choose another folder with --data.`);
  }
}

/** Where Node cannot lock a file, it listens on a name that is made from the file and is not itself on any disk. */
async function lock(path: string): Promise<void> {
  if (/darwin|bsd/.test(process.platform)) return void openSync(path, OPEN_OR_MAKE | O_EXLOCK | constants.O_NONBLOCK);

  // The file stays open, so that no other can be given its number.
  const { dev, ino } = fstatSync(openSync(path, OPEN_OR_MAKE), { bigint: true });
  const name = `hangword-${dev}-${ino}`;
  const address = process.platform === "win32" ? `\\\\.\\pipe\\${name}` : `\0${name}`.padEnd(SOCKET_NAME_LENGTH, ".");
  const listener = createServer((socket) => socket.destroy());
  await once(listener.listen(address).unref(), "listening");
}

function holderOf(path: string): string {
  const { success, output } = v.safeParse(Holder, readFileSync(path, "utf8"));
  return success ? `The server at ${output.url} (process ${output.pid})` : "Another server";
}
