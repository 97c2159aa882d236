import { type ChildProcess, spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { HAS_GROUPS, killGroup, scratchFile } from "./clean-up.ts";
import { wranglerCommand } from "./wrangler.ts";

const KEEPER = fileURLToPath(new URL("keeper.js", import.meta.url));
const START_TIMEOUT = 60_000;
const CHECK_INTERVAL = 1000;
const CHECK_TIMEOUT = 4000;
/** In a row. A server that is only busy, or a laptop that slept, misses one. */
const MOST_MISSED_CHECKS = 3;

/** One run of `wrangler dev`, with the two workerd processes that it starts. */
export class LocalServer {
  private readonly keeper: ChildProcess;
  private hasEnded = false;

  constructor(
    private readonly url: string,
    args: string[],
  ) {
    // It is ended with no chance to tidy up, so its temporary files go among ours.
    const [nodeArgs, env] = wranglerCommand(["dev", ...args], { env: { TMPDIR: scratchFile(".") } });
    this.keeper = spawn(process.execPath, [KEEPER, ...nodeArgs], {
      env,
      stdio: ["ignore", "inherit", "inherit", "ipc"],
      detached: HAS_GROUPS,
    });
    for (const event of ["exit", "error"]) this.keeper.on(event, () => this.stop());
  }

  /** False if it ends first, or takes too long. */
  async becomesReady(): Promise<boolean> {
    const deadline = Date.now() + START_TIMEOUT;
    while (!this.hasEnded && Date.now() < deadline) {
      if (await this.answers()) return true;
      await sleep(100);
    }
    return false;
  }

  /** Waits until it fails, and says how. Wrangler does not notice when workerd dies, so the server is asked. */
  async failure(): Promise<string> {
    for (let missed = 0; missed < MOST_MISSED_CHECKS; missed = (await this.answers()) ? 0 : missed + 1) {
      await sleep(CHECK_INTERVAL);
      if (this.hasEnded) return "Wrangler stopped";
    }
    return "The server stopped answering";
  }

  stop(): void {
    if (!this.hasEnded && this.keeper.pid) killGroup(this.keeper.pid);
    this.hasEnded = true;
  }

  /** Any JSON will do, a refusal too. Wrangler's proxy answers in plain text when the Worker behind it is gone. */
  private answers(): Promise<boolean> {
    return fetch(`${this.url}/api/v1/health`, { signal: AbortSignal.timeout(CHECK_TIMEOUT) })
      .then((response) => response.json())
      .then(Boolean, () => false);
  }
}
