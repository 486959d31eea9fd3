import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../engine/support/engine.js";
import { assertSameArray } from "../engine/support/pictures.js";
import { randomAssets } from "./support/art.js";
import { compileAndRun } from "./support/compile.js";
import { cHeader, core } from "./support/private.js";

const FRAME = 320 * 200 * 4;

const REQUESTS = {
  "the defaults": {},
  "own art, 555, clipped and stacked sprites": {
    scene: { tick: 333, stamps: 2000, size: 64, brightness: 3, pitch: -70, palette: "ice" },
    explosion: {
      format: "555",
      zero: "blended",
      stack: 3,
      tick: 40,
      blasts: [
        [0, 0, 0],
        [319, 199, 10],
        [160, 100, 39],
      ],
    },
    assets: randomAssets(1, 37),
  },
  "a picture that keeps its colours": {
    scene: { tick: 77 },
    explosion: {},
    assets: { background: randomAssets(3).background, backgroundAs: "colours" },
  },
  "one stamp, no explosion and hostile file names": {
    scene: { stamps: 1 },
    explosion: { blasts: [] },
    assets: { table: randomAssets(2).table, highByte: "source" },
    fileNames: ["*/ #error a /*", "b\n#error b", "c??/", "d\\", "\u202Eé$&.pal"],
  },
};

for (const [name, request] of Object.entries(REQUESTS)) {
  test(`the header draws the engine's frames byte for byte: ${name}`, () => {
    const { scene, explosion, assets } = request;
    const header = cHeader(core, request);
    assert.match(header, /^[ -~\n]+$/);
    const output = compileAndRun(header, assets?.table ? ["-DWITH_TABLE"] : []);
    assertSameArray(output.subarray(0, FRAME), engine.render("scene", scene, assets).picture.rgba, "glow");
    const explosions = engine.render("explosion", { ...explosion, wipe: 320 }, assets).picture.rgba;
    assertSameArray(output.subarray(FRAME, 2 * FRAME), explosions, "explosions");
    const cellFor = (_, at) => assets.table[assets.highByte === "source" ? at : ((at & 255) << 8) | (at >> 8)];
    assertSameArray(output.subarray(2 * FRAME), Uint8ClampedArray.from(assets?.table ?? [], cellFor), "blend table");
  });
}
