// Traces against other figures and panes. colours.test.js follows each one to its own pixel.
import assert from "node:assert/strict";
import { test } from "node:test";
import { channelsOf, displayed, texelAt } from "./support/arithmetic.js";
import { defaultsOf, engine } from "./support/engine.js";
import { randomParams } from "./support/params.js";
import { pixelAt } from "./support/pictures.js";
import { seeded } from "./support/random.js";
import { replayExactly, replaySprites, replayStamps } from "./support/replay.js";

const somePixels = (random, { width, height }, count) =>
  Array.from({ length: count }, () => [random.between(0, width - 1), random.between(0, height - 1)]);

test("a scene's pixel follows from its stamps, the footprint figure's texels and the lookup figure's table", () => {
  const random = seeded(2);
  const { shine } = defaultsOf("scene");
  let touches = 0;
  for (const state of [defaultsOf("scene"), ...Array.from({ length: 4 }, () => randomParams("scene", random))]) {
    const params = { ...state, shine, layer: "final" };
    const { profile, brightness, softness, palette } = params;
    const { texels } = engine.measure("footprint", { profile, peak: brightness, softness });
    // Only the scene has the landscape, and a table for it.
    const table =
      params.background === "landscape"
        ? engine.render("scene", { ...params, layer: "apart" }).rows
        : engine.render("lookup", { palette, table: "both", used: "off", cell: [] }).table;
    const [picture, foreground, secondary, indices] = ["final", "foreground", "secondary", "indices"].map(
      (layer) => engine.render("scene", { ...params, layer }).picture,
    );
    for (const [x, y] of somePixels(random, picture, 120)) {
      const trace = engine.trace("scene", params, "picture", x, y);
      for (const { u, v, texel } of trace.stamps) {
        assert.equal(texel, texelAt(texels, u, v));
        touches++;
      }
      replayStamps(trace, x, y);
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
        const table = channelsOf(format, replaySprites(trace, format));
        const exact = replayExactly(trace, format);
        assert.deepEqual(displayed(format, x < params.wipe ? table : exact.map(Math.round)), pixelAt(picture, x, y));
        for (const [c, error] of trace.error.entries()) assert.ok(Math.abs(table[c] - exact[c] - error) < 1e-3);
        if (zero === "skipped") assert.ok(trace.sprites.every(({ entry }) => entry !== 0));
        blends += trace.sprites.length;
      }
    }
    assert.ok(blends > 50, `only ${blends} blends were replayed`);
  });
}
