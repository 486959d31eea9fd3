import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "../browser/support.js";

const KEYS = { ArrowRight: "\uE014", Enter: "\uE007" };

/** WebKitGTK's MiniBrowser on a virtual screen, over W3C WebDriver. */
export async function openWebKit({ width, height }) {
  // The driver cannot pick a free port itself.
  const { url, close } = await startServer();
  close();
  const screen = `--server-args=-screen 0 ${width}x${height + 100}x24`;
  const driver = spawn("xvfb-run", ["--auto-servernum", screen, "WebKitWebDriver", `--port=${new URL(url).port}`], {
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(url + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    for (let tries = 0; tries < 120 && !(await send("/status").catch(() => false)); tries++) await sleep(250);
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: { timeouts: { script: 90_000 } } } });
    const command = (path, body, method) => send(`/session/${sessionId}${path}`, body, method);
    await command("/window/rect", { x: 0, y: 0, width, height });
    const act = (type, ...actions) => command("/actions", { actions: [{ type, id: type, actions }] });
    const evaluate = (work, ...args) => command("/execute/sync", { script: `return (${work})(...arguments)`, args });
    const drag = (...points) => {
      const [first, ...rest] = points.map(([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
      return act("pointer", first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 });
    };
    return {
      goto: (address) => command("/url", { url: address }),
      evaluate,
      click: (x, y) => drag([x, y]),
      press: (key) => act("key", { type: "keyDown", value: KEYS[key] }, { type: "keyUp", value: KEYS[key] }),
      /** This driver has only a mouse. Until the next page loads, its events say that they are a finger's. */
      async swipe(from, to) {
        await evaluate(() => void Object.defineProperty(PointerEvent.prototype, "pointerType", { value: "touch" }));
        await drag(...[0, 0.25, 0.5, 1].map((share) => from.map((start, axis) => start + share * (to[axis] - start))));
      },
      screenshot: async () => Buffer.from(await command("/screenshot"), "base64"),
      close: () => command("", undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}

/** The same browser without WebDriver, whose sessions are private and so store nothing. */
export function launchWebKit(address, profile) {
  const program = ["/usr/libexec", "/usr/lib", ...readdirSync("/usr/lib").map((folder) => `/usr/lib/${folder}`)]
    .flatMap((folder) => ["webkit2gtk-4.1", "webkitgtk-6.0"].map((name) => `${folder}/${name}/MiniBrowser`))
    .find(existsSync);
  const env = { ...process.env, XDG_DATA_HOME: profile, XDG_CACHE_HOME: profile, XDG_CONFIG_HOME: profile };
  const browser = spawn("xvfb-run", ["--auto-servernum", program, address], { env, detached: true, stdio: "ignore" });
  const exited = once(browser, "exit");
  return {
    close() {
      process.kill(-browser.pid);
      return exited;
    },
  };
}
