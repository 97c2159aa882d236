import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { vi } from "vitest";
import { scratchFolder } from "../support/command.js";
import { findProgram } from "../support/programs.js";

/** WebDriver's code for that key. */
const ENTER = "\uE007";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

function keyPresses(text) {
  const keys = [...text.replaceAll("\n", ENTER)];
  return keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
}

/** WebKitGTK's small browser, over plain WebDriver. It has no background networking, and no headless mode. */
export async function startWebKit() {
  const [driver, xvfb] = [findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]), findProgram("XVFB", ["Xvfb"])];
  const port = await freePort();
  const [home, removeHome] = scratchFolder();
  const undoings = [removeHome];

  function launch(program, args, env) {
    const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "ignore"] });
    // The browser inherits the pipe, so this waits for all of its processes too.
    const closed = once(child.stdout.resume(), "close");
    undoings.unshift(() => child.kill() && closed);
    return child;
  }

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  async function close() {
    for (const undo of undoings) await undo();
  }

  try {
    // Xvfb picks a free display, and prints its number when it is ready.
    const [display] = await once(launch(xvfb, ["-displayfd", "1", "-nolisten", "tcp"]).stdout, "data");
    // Without a bus address, GTK would start a message bus that outlives the tests.
    const env = { HOME: home, DISPLAY: `:${Number(display)}`, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
    launch(driver, [`--port=${port}`, "--host=127.0.0.1"], env);
    await vi.waitFor(() => send("GET", "/status"), 60_000);
    const { sessionId } = await send("POST", "/session", { capabilities: {} });
    undoings.unshift(() => send("DELETE", `/session/${sessionId}`).catch(() => {}));

    const command = (path, body = {}) => send("POST", `/session/${sessionId}${path}`, body);
    return {
      goto: (url) => command("/url", { url }),
      async click(xpath) {
        const [element] = Object.values(await command("/element", { using: "xpath", value: xpath }));
        await command(`/element/${element}/click`);
      },
      type: (text) => command("/actions", { actions: [{ type: "key", id: "keyboard", actions: keyPresses(text) }] }),
      evaluate: (expression) => command("/execute/sync", { script: `return ${expression}`, args: [] }),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
