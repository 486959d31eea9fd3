import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, figureNames } from "./support/engine.js";
import { randomParams } from "./support/params.js";
import { fingerprints } from "./support/pictures.js";
import { seeded } from "./support/random.js";

const look = (name, params) => fingerprints(engine.render(name, params));

for (const name of figureNames) {
  test(`${name}: the defaults give opaque panes`, () => {
    const panes = engine.render(name);
    for (const [pane, { width, height, rgba }] of Object.entries(panes)) {
      assert.ok(rgba instanceof Uint8ClampedArray, pane);
      assert.equal(rgba.length, 4 * width * height, pane);
      assert.ok(
        rgba.every((byte, i) => i % 4 < 3 || byte === 255),
        pane,
      );
    }
  });

  test(`${name}: A, B, A gives the same A twice, whatever the caller does with the first`, () => {
    const random = seeded(2);
    const answers = (params) => ({ panes: look(name, params), measure: engine.measure(name, params) });
    // More states than the palette cache holds.
    const states = Array.from({ length: 12 }, () => randomParams(name, random));
    const held = engine.render(name, states[0]);
    const first = states.map(answers);
    assert.deepEqual(fingerprints(held), first[0].panes);
    for (const { rgba } of Object.values(held)) rgba.fill(0);
    assert.deepEqual(states.toReversed().map(answers).reverse(), first);
  });
}

test("the default scene keeps 2 to 15% of its lit pixels at 63, all through its loop", () => {
  for (let tick = 0; tick < engine.figures.scene.loop; tick += 5) {
    const [{ rgba }] = Object.values(engine.render("scene", { tick, layer: "foreground" }));
    let lit = 0;
    let saturated = 0;
    for (let i = 0; i < rgba.length; i += 4) {
      if (rgba[i] > 0) lit++;
      if (rgba[i] === 4 * 63) saturated++;
    }
    assert.ok(saturated >= 0.02 * lit && saturated <= 0.15 * lit, `${saturated} of ${lit} at tick ${tick}`);
    const measure = engine.measure("scene", { tick });
    assert.deepEqual([measure.lit, measure.saturated], [lit, saturated]);
  }
});
