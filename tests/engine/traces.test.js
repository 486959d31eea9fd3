import assert from "node:assert/strict";
import { test } from "node:test";
import { blendExactly, blendSteps, channelsOf, coordinate, displayed, texelAt } from "./support/arithmetic.js";
import { defaultsOf, engine, figureNames } from "./support/engine.js";
import { randomParams } from "./support/params.js";
import { pixelAt } from "./support/pictures.js";
import { seeded } from "./support/random.js";

const somePixels = (random, { width, height }, count) =>
  Array.from({ length: count }, () => [random.between(0, width - 1), random.between(0, height - 1)]);

function replayStamps({ stamps, a }) {
  let value = 0;
  for (const stamp of stamps) {
    const sum = (value + stamp.texel) % 256;
    value = Math.min(sum, 63);
    assert.deepEqual([stamp.sum, stamp.value], [sum, value]);
  }
  assert.equal(a, value);
}

/** Returns the pixel that the last sprite left. */
function replaySprites({ sprites, screen = sprites[0].screen }) {
  return sprites.reduce((pixel, sprite) => {
    const steps = blendSteps({ ...sprite, screen: pixel });
    assert.deepEqual(sprite, { ...sprite, ...steps, screen: pixel });
    return steps.result;
  }, screen);
}

for (const name of figureNames) {
  test(`${name}: a trace in any pane adds up, and ends in the pixel`, () => {
    const random = seeded(1);
    for (const params of [{}, randomParams(name, random), randomParams(name, random)]) {
      for (const [pane, picture] of Object.entries(engine.render(name, params))) {
        const corners = [
          [0, 0],
          [picture.width - 1, picture.height - 1],
        ];
        for (const [x, y] of [...corners, ...somePixels(random, picture, 10)]) {
          const trace = engine.trace(name, params, pane, x, y);
          assert.deepEqual(trace.rgb, pixelAt(picture, x, y));
          if (trace.stamps) replayStamps(trace);
          if (trace.sprites) replaySprites(trace);
          if ("address" in trace) assert.equal(trace.address, 256 * trace.a + trace.b);
        }
      }
    }
  });
}

test("a scene's pixel follows from its stamps, the footprint figure's texels and the lookup figure's table", () => {
  const random = seeded(2);
  const { shine } = defaultsOf("scene");
  let touches = 0;
  for (const state of [defaultsOf("scene"), ...Array.from({ length: 4 }, () => randomParams("scene", random))]) {
    const params = { ...state, shine, layer: "final" };
    const { profile, brightness, softness, palette } = params;
    const { texels } = engine.measure("footprint", { profile, peak: brightness, softness });
    const { table } = engine.render("lookup", { palette, table: "both", used: "off", cell: [] });
    const [picture, foreground, secondary, indices] = ["final", "foreground", "secondary", "indices"].map(
      (layer) => engine.render("scene", { ...params, layer }).picture,
    );
    for (const [x, y] of somePixels(random, picture, 120)) {
      const trace = engine.trace("scene", params, "picture", x, y);
      for (const { left, top, size, u, v, texel } of trace.stamps) {
        assert.deepEqual([u, v], [coordinate(size, x - left), coordinate(size, y - top)]);
        assert.equal(texel, texelAt(texels, u, v));
        touches++;
      }
      replayStamps(trace);
      const greys = [foreground, secondary, indices].map((layer) => pixelAt(layer, x, y)[0]);
      assert.deepEqual([4 * trace.a, trace.b, trace.index], greys);
      assert.deepEqual(pixelAt(table, trace.b, trace.a), pixelAt(picture, x, y));
    }
  }
  assert.ok(touches > 500, `only ${touches} stamps were replayed`);
});

for (const format of ["565", "555"]) {
  test(`a ${format} explosion's pixel follows from its sprites, on both sides of the wipe`, () => {
    const random = seeded(3);
    let blends = 0;
    for (const [zero, stack] of [
      ["skipped", 1],
      ["blended", 3],
    ]) {
      const params = { format, zero, stack, wipe: 160 };
      const { picture } = engine.render("explosion", params);
      for (const [x, y] of somePixels(random, picture, 120)) {
        const trace = engine.trace("explosion", params, "picture", x, y);
        const table = channelsOf(format, replaySprites(trace));
        const exact = trace.sprites.reduce(
          (levels, sprite) => blendExactly(format, levels, sprite),
          channelsOf(format, trace.screen),
        );
        assert.deepEqual(displayed(format, x < params.wipe ? table : exact.map(Math.round)), pixelAt(picture, x, y));
        for (const [c, error] of trace.error.entries()) assert.ok(Math.abs(table[c] - exact[c] - error) < 1e-3);
        if (zero === "skipped") assert.ok(trace.sprites.every(({ entry }) => entry !== 0));
        blends += trace.sprites.length;
      }
    }
    assert.ok(blends > 50, `only ${blends} blends were replayed`);
  });
}
