import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "./support/engine.js";
import { randomParams } from "./support/params.js";
import { seeded } from "./support/random.js";

const [WIDTH, HEIGHT] = [320, 200];
const { loop } = engine.figures.intro;
const frameAt = (params) => engine.render("intro", params).picture.rgba;
const wordsOf = (rgba) => new Uint32Array(rgba.buffer, rgba.byteOffset, WIDTH * HEIGHT);
const ticks = (step) => Array.from({ length: Math.ceil(loop / step) }, (_, i) => i * step);

const BORDER = [...Array(WIDTH * HEIGHT).keys()].filter(
  (i) => i < WIDTH || i >= WIDTH * (HEIGHT - 1) || (i + 1) % WIDTH < 2,
);
const hasBlackBorder = (rgba) => BORDER.every((i) => rgba[4 * i] + rgba[4 * i + 1] + rgba[4 * i + 2] === 0);

function difference(one, other) {
  let sum = 0;
  for (let i = 0; i < one.length; i++) sum += Math.abs(one[i] - other[i]);
  return sum;
}

// WCAG counts a flash from about 40 x 40 of these pixels, were the picture to fill a screen. A patch is a quarter of that.
const PATCH = 20;
const LINEAR = Float64Array.from({ length: 256 }, (_, v) =>
  v <= 10 ? v / 3294.6 : ((v / 255 + 0.055) / 1.055) ** 2.4,
);

function patchLuminances(rgba) {
  const patches = new Float64Array((WIDTH * HEIGHT) / PATCH ** 2);
  for (let y = 0, i = 0; y < HEIGHT; y++) {
    const row = Math.floor(y / PATCH) * (WIDTH / PATCH);
    for (let x = 0; x < WIDTH; x++, i += 4) {
      patches[row + Math.floor(x / PATCH)] +=
        0.2126 * LINEAR[rgba[i]] + 0.7152 * LINEAR[rgba[i + 1]] + 0.0722 * LINEAR[rgba[i + 2]];
    }
  }
  return patches.map((sum) => sum / PATCH ** 2);
}

/** The most flashes in any second. A flash is a rise and a fall, each of at least a tenth of white. */
function flashRate(luminances) {
  const swings = [];
  let [low, high, direction] = [luminances[0], luminances[0], 0];
  for (const [tick, value] of luminances.entries()) {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
    const rose = direction <= 0 && value - low >= 0.1;
    if (rose || (direction >= 0 && high - value >= 0.1)) {
      [low, high, direction] = [value, value, rose ? 1 : -1];
      swings.push(tick);
    }
  }
  return Math.max(0, ...swings.map((start) => swings.filter((tick) => tick >= start && tick < start + 60).length / 2));
}

test("the intro lasts 20 to 30 seconds, and its last frame leads to its first like any other", () => {
  assert.ok(loop >= 20 * 60 && loop <= 30 * 60);
  const step = (tick) => difference(frameAt({ tick }), frameAt({ tick: (tick + 1) % loop }));
  // Only the quiet steps round the seam: against the knot's, a jump would pass.
  const nearby = Array.from({ length: 20 }, (_, i) => [step(i), step(loop - 2 - i)]).flat();
  assert.ok(step(loop - 1) <= Math.max(...nearby), `${step(loop - 1)} against ${nearby}`);
});

test("every frame of the intro has a black border, and no part flashes more than three times a second", () => {
  assert.equal(flashRate(ticks(1).map((tick) => (tick % 15 < 7 ? 0.2 : 0.35))), 4, "a strobe must be counted");
  const frames = ticks(1).map((tick) => {
    const rgba = frameAt({ tick });
    assert.ok(hasBlackBorder(rgba), `tick ${tick}`);
    return patchLuminances(rgba);
  });
  const overTheSeam = [...frames, ...frames.slice(0, 60)];
  for (const patch of frames[0].keys()) {
    const rate = flashRate(overTheSeam.map((patches) => patches[patch]));
    assert.ok(rate <= 3, `patch ${patch} flashes ${rate} times in a second`);
  }
});

test("however the intro is turned, its border stays black and its light does not burn out", () => {
  const random = seeded(1);
  for (let i = 0; i < 150; i++) {
    const params = randomParams("intro", random);
    assert.ok(hasBlackBorder(frameAt(params)), JSON.stringify(params));
    assert.ok(engine.measure("intro", params).saturatedPercent < 15, JSON.stringify(params));
  }
});

test("the whole intro is drawn from one palette of 256 colours, with 6 bits a channel", () => {
  const colours = new Set();
  for (const tick of ticks(60)) for (const word of wordsOf(frameAt({ tick }))) colours.add(word);
  assert.ok(colours.size > 200 && colours.size <= 256, `${colours.size} colours`);
  for (const value of new Uint8Array(Uint32Array.from(colours).buffer)) assert.equal(value & 3, value >> 6);
});

test("the intro always has something at 63, and never more than 8% of its lit pixels", () => {
  for (const tick of ticks(9)) {
    const { saturated, saturatedPercent } = engine.measure("intro", { tick });
    assert.ok(saturated > 0 && saturatedPercent <= 8, `${saturatedPercent}% at tick ${tick}`);
  }
});

test("the intro's first picture is mostly middle values, and its star shows through dim light but not bright", () => {
  const traces = [];
  for (let y = 2; y < HEIGHT; y += 10) {
    for (let x = 2; x < WIDTH; x += 12) traces.push(engine.trace("intro", {}, "picture", x, y));
  }
  const visible = traces.filter(({ a }) => a >= 8);
  const middle = visible.filter(({ a }) => a >= 16 && a <= 55);
  assert.ok(middle.length > visible.length / 2, `${middle.length} of ${visible.length}`);
  const coloursAt = (intensity) => new Set(traces.filter(({ a }) => a === intensity).map(({ index }) => index)).size;
  assert.ok(coloursAt(2) > 3);
  assert.equal(coloursAt(63), 1);
});
