import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { writeFailure } from "./whole-file.ts";

interface Holder {
  pid: number;
  url: string;
}

/** A lock is empty for a moment after it is made. */
const TIME_TO_WRITE = 2000;

/** Claims a data folder until this process ends. Two servers on one folder would fail each other's writes. */
export function lockDataFolder(folder: string, url: string): void {
  const path = join(folder, "server.lock");
  while (!tryToLock(folder, path, { pid: process.pid, url })) {
    const holder = livingHolder(path);
    if (holder) {
      throw new Error(
        `${holder} is already using ${folder}. ` +
          `Stop it, or choose another folder with --data. If it is not running, delete ${path}.`,
      );
    }
    rmSync(path, { force: true });
  }
  process.on("exit", () => rmSync(path, { force: true }));
}

function tryToLock(folder: string, path: string, holder: Holder): boolean {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, JSON.stringify(holder), { flag: "wx" });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === "EEXIST" && syscall === "open") return false;
    if (syscall === "write") rmSync(path, { force: true });
    throw writeFailure(path, error);
  }
}

/** A server that was killed leaves its lock behind, and after a reboot or in a container its id may be another's. */
function livingHolder(path: string): string | undefined {
  const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (age > uptime() * 1000) return undefined;
  try {
    const { pid, url }: Holder = JSON.parse(readFileSync(path, "utf8"));
    return pid !== process.pid && isRunning(pid) ? `The server at ${url} (process ${pid})` : undefined;
  } catch {
    return age < TIME_TO_WRITE ? "Another server" : undefined;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
