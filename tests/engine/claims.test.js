// What the glow chapters say of their figures, held against the engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "./support/engine.js";

const heights = Array.from({ length: 1024 }, (_, i) =>
  Math.max(0, 1 - Math.hypot((i % 32) - 15.5, (i >> 5) - 15.5) / 16),
);

test("the footprint's formula gives its texels", () => {
  const texels = heights.map((h) => Math.round(63 * h ** 2 * (3 - 2 * h)));
  assert.deepEqual(engine.measure("footprint", { peak: 63 }).texels, texels);
});

test("more colours miss by less, and a fitted palette of 256 by less than the grid", () => {
  const miss = (colours, method) => engine.measure("nearest", { colours, method }).meanDistance;
  const misses = [2, 4, 8, 16, 32, 64, 128, 256].map((colours) => miss(colours, "fitted"));
  assert.deepEqual(
    misses,
    misses.toSorted((one, other) => other - one),
  );
  assert.ok(miss(256, "fitted") < miss(256, "grid"));
  assert.deepEqual(engine.render("nearest", { colours: 256 }).picture, engine.render("scene").picture);
});

test("the table can raise the star's contrast, and a layer of the same colours cannot", () => {
  const { contrast, layerContrast } = engine.measure("dissolve");
  assert.ok(Math.max(...contrast) > 1.5 * contrast[0]);
  assert.equal(Math.max(...layerContrast), layerContrast[0]);
  const unfed = engine.measure("dissolve", { shine: 0, quantise: "off" }).contrast;
  assert.equal(Math.max(...unfed), unfed[0]);
});

test("a typical cell serves a pixel or two, and one in the top row a couple of thousand", () => {
  const readers = (cell) => engine.measure("lookup", { cell: [cell] }).cellPixels;
  assert.ok([1, 2].includes(readers([20, 100])));
  assert.equal(Math.round(readers([0, 20]) / 1000), 2);
});

test("the histogram counts the foreground's pixels", () => {
  const counts = Array(64).fill(0);
  const { rgba } = engine.render("scene", { layer: "foreground" }).picture;
  for (let i = 0; i < rgba.length; i += 4) counts[rgba[i] / 4]++;
  assert.deepEqual(engine.measure("scene").histogram, counts);
});

test("the simpler scene is stamped and exposed as the appendix says", () => {
  const stated = { stamps: 520, size: 34, profile: "spike", brightness: 9 };
  assert.deepEqual(engine.render("scene", stated).picture, engine.render("scene").picture);
  const spike = heights.map((h) => Math.round(9 * h ** 2));
  assert.deepEqual(engine.measure("footprint", { profile: "spike", peak: 9 }).texels, spike);
  const { histogram } = engine.measure("scene");
  const pixels = (low, high) => histogram.slice(low, high + 1).reduce((sum, count) => sum + count);
  const share = (low, high) => Math.round((100 * pixels(low, high)) / pixels(1, 63));
  assert.deepEqual([share(63, 63), share(16, 55)], [8, 56]);
});
