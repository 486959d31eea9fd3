// Plays the example for an hour of frames, with an explosion each second, and compares its memory early and late.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createGame } from "../../examples/ship.js";
import { seeded } from "../engine/support/random.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

globalThis.ImageData = class {};
const canvas = { clientWidth: 320, getContext: () => ({ putImageData() {} }) };
const drawFrame = await createGame(canvas);
const random = seeded(1);

function megabytesAfter(minutes) {
  for (let second = 0; second < 60 * minutes; second++) {
    canvas.onpointerdown({ type: "pointerdown", offsetX: random.between(0, 319), offsetY: random.between(0, 199) });
    for (let frame = 0; frame < 60; frame++) drawFrame();
  }
  // The second collection waits for the buffers that the first one freed.
  collectGarbage();
  collectGarbage();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

const [early, late] = [megabytesAfter(2), megabytesAfter(58)];
console.log("\n| The example's heap and buffers | MiB after two minutes | after an hour | ratio |\n|---|--:|--:|--:|");
console.log(`| In Node | ${early.toFixed(1)} | ${late.toFixed(1)} | ${(late / early).toFixed(2)} |`);
