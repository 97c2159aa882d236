import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import "./quiet-wrangler.js";

export const HANGWORD = resolve("dist/cli/hangword.js");
export const WRANGLER = resolve("node_modules/wrangler/bin/wrangler.js");

/** An empty folder, and the way to remove it. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "hangword-test-"));
  return [folder, () => rmSync(folder, { recursive: true, force: true })];
}

function launch(program, args, { cwd, env }) {
  const child = spawn(process.execPath, [program, ...args], { cwd, env: { ...process.env, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => (output[stream] += text));
  return { child, output, closed: once(child, "close") };
}

/** Runs the built command, or another Node program, to its end. */
export async function run(args, { program = HANGWORD, input = "", ...options } = {}) {
  const { child, output, closed } = launch(program, args, options);
  child.stdin.on("error", () => {}).end(input);
  const [code] = await closed;
  return { code, ...output };
}

/** Starts a server, and waits until it says where it is ready. */
export async function serve(args, { program = HANGWORD, ...options } = {}) {
  const { child, output, closed } = launch(program, args, options);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", () => {
      const found = /ready (?:at|on) (http:\/\/127\.0\.0\.1:\d+)/i.exec(output.stdout);
      if (found) resolve(found[1]);
    });
    closed.then(() => reject(new Error(`The server stopped: ${output.stderr}`)));
  });
  async function call(path, body) {
    const init =
      body === undefined ? {} : { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
    return (await fetch(`${url}/api/v1${path}`, init)).json();
  }
  return { url, call, output, pid: child.pid, closed, stop: () => child.kill() && closed };
}
