// The two forms of the example, given the same input.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../build-scripts/shell.js";
import { createGame } from "../../examples/ship.js";
import { assertSameArray, shortHash } from "../engine/support/pictures.js";

// The window has three pixels to the game's one.
const SCALE = 3;
// What happens after each frame, for tests/cpp/ship_player.cpp. The second click comes too soon to count.
const ACTIONS = {
  ...{ 0: "show", 5: "move 100 200", 31: "click 800 500", 40: "click 800 500", 59: "show", 60: "key Up" },
  ...{ 70: "key Space", 90: "key Right", 118: "show", 119: "show", 130: "key Down", 160: "key Left", 189: "show" },
};
const script = (actions) => Array.from({ length: 190 }, (_, frame) => actions[frame] ?? "");

async function playInJavaScript(lines) {
  let shown;
  globalThis.ImageData = class {
    constructor(rgba) {
      shown = rgba;
    }
  };
  const canvas = { clientWidth: 320 * SCALE, getContext: () => ({ putImageData() {} }) };
  const drawFrame = await createGame(canvas);
  return lines.flatMap((line) => {
    drawFrame();
    const [action, first, second] = line.split(" ");
    const pointer = { offsetX: +first, offsetY: +second };
    if (action === "move") canvas.onpointermove({ type: "pointermove", ...pointer });
    if (action === "click") canvas.onpointerdown({ type: "pointerdown", ...pointer });
    if (action === "key") canvas.onkeydown({ key: first === "Space" ? " " : `Arrow${first}`, preventDefault() {} });
    return action === "show" ? [shown.slice()] : [];
  });
}

function playInCpp(lines) {
  const env = { ...process.env, SDL_VIDEODRIVER: "dummy", SDL_RENDER_DRIVER: "software" };
  const options = { input: `${lines.join("\n")}\n`, env, maxBuffer: 2 ** 26 };
  const output = execFileSync(join(root, "build/native/tests/cpp/ship"), options);
  const windowBytes = 256_000 * SCALE ** 2;
  return Array.from({ length: output.length / windowBytes }, (_, frame) =>
    new Uint8ClampedArray(256_000).map((_, i) => {
      const [x, y] = [(i >> 2) % 320, Math.floor(i / 1280)].map((n) => SCALE * n + 1);
      return output[frame * windowBytes + 4 * (320 * SCALE * y + x) + (i % 4)];
    }),
  );
}

test("the ship draws the same frames in JavaScript and in C++ with SDL2", async () => {
  const [inJavaScript, inCpp] = [await playInJavaScript(script(ACTIONS)), playInCpp(script(ACTIONS))];
  assert.equal(new Set(inCpp.map(shortHash)).size, 5);
  for (const [i, frame] of inJavaScript.entries()) assertSameArray(inCpp[i], frame, `picture ${i}`);
});

test("each of those inputs changes the frames, apart from a click that would flash too soon", async () => {
  const hashOf = async (actions) => (await playInJavaScript(script(actions))).map(shortHash).join();
  const whole = await hashOf(ACTIONS);
  for (const [frame, action] of Object.entries(ACTIONS).filter(([, action]) => action !== "show"))
    assert.equal((await hashOf({ ...ACTIONS, [frame]: "" })) === whole, frame === "40", `${action} at ${frame}`);
});
