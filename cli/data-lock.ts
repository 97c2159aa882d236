import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { join } from "node:path";
import { writeFailure } from "./whole-file.ts";

interface Holder {
  pid: number;
  url: string;
}

/** Claims a data folder until this process ends. Two servers on one folder would fail each other's writes. */
export function lockDataFolder(folder: string, url: string): void {
  const path = join(folder, "server.lock");
  const holder = livingHolder(path);
  if (holder) {
    throw new Error(
      `The server at ${holder.url} (process ${holder.pid}) is already using ${folder}. ` +
        `Stop it, or choose another folder with --data. If it is not running, delete ${path}.`,
    );
  }
  try {
    mkdirSync(folder, { recursive: true });
    rmSync(path, { force: true });
    writeFileSync(path, JSON.stringify({ pid: process.pid, url }), { flag: "wx" });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    const wasOvertaken = code === "EEXIST" && syscall === "open";
    throw wasOvertaken ? new Error(`Another server is starting on ${folder}.`) : writeFailure(path, error);
  }
  process.on("exit", () => rmSync(path, { force: true }));
}

/** A server that was killed leaves its lock behind, and after a reboot or in a container its id may be another's. */
function livingHolder(path: string): Holder | undefined {
  try {
    const holder: Holder = JSON.parse(readFileSync(path, "utf8"));
    const isFromBeforeBoot = statSync(path).mtimeMs < Date.now() - uptime() * 1000;
    return !isFromBeforeBoot && holder.pid !== process.pid && isRunning(holder.pid) ? holder : undefined;
  } catch {
    return undefined;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
