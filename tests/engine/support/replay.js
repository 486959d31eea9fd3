// Works through a trace's steps again, checks each one, and returns where they lead.
import assert from "node:assert/strict";
import { blendExactly, blendSteps, channelsOf, coordinate, displayed } from "./arithmetic.js";
import { engine } from "./engine.js";
import { pixelAt } from "./pictures.js";
import { mixed, rounded, USUAL_SHINE } from "./shading.js";

/** The intensity that the stamps leave at a pixel of the foreground. */
export function replayStamps({ stamps, a }, x, y) {
  let value = 0;
  for (const stamp of stamps) {
    const sum = (value + stamp.texel) % 256;
    value = Math.min(sum, 63);
    assert.deepEqual(
      [stamp.u, stamp.v],
      [coordinate(stamp.size, x - stamp.left), coordinate(stamp.size, y - stamp.top)],
    );
    assert.deepEqual([stamp.sum, stamp.value], [sum, value]);
  }
  assert.equal(a, value);
  return value;
}

const palettes = new Map();

/** A palette is fitted by a search, so it is taken as data. */
export function fittedPalette({ palette = "ember", shine = USUAL_SHINE, pictureColours }) {
  const background = pictureColours ? "landscape" : "star";
  const key = `${palette} ${shine} ${background}`;
  if (!palettes.has(key)) {
    const { entries } = engine.render("scene", { palette, shine, background, layer: "apart" });
    palettes.set(
      key,
      Array.from({ length: 256 }, (_, index) => pixelAt(entries, index, 0)),
    );
  }
  return palettes.get(key);
}

const squaredDistance = (one, other) => one.reduce((sum, value, c) => sum + (value - other[c]) ** 2, 0);

/** The index that the table should hold for `a` and `b`: that of the colour nearest to their mix. */
export function nearestIndex(a, b, params) {
  const wanted = rounded(mixed(Math.min(a, 63), b, params));
  const distances = fittedPalette(params).map((colour) => squaredDistance(colour, wanted));
  return distances.indexOf(Math.min(...distances));
}

/** The `index` and `colour` that the table gives to the trace's `a` and `b`. */
export function replayLookup({ a, b, address, index, colour }, params) {
  assert.equal(address, 256 * a + b);
  const nearest = nearestIndex(a, b, params);
  assert.deepEqual([index, colour], [nearest, fittedPalette(params)[nearest]]);
  return { index, colour };
}

/** A pixel of the glow, from its stamps to its `a`, `index` and `colour`. */
export const replayGlow = (trace, params, x, y) => ({ a: replayStamps(trace, x, y), ...replayLookup(trace, params) });

/** The 16-bit pixel that the last sprite leaves. */
export function replaySprites({ sprites, screen = sprites[0].screen }, format) {
  return sprites.reduce((pixel, sprite) => {
    const steps = blendSteps({ ...sprite, format, screen: pixel });
    assert.deepEqual(sprite, { ...sprite, ...steps, format, screen: pixel });
    return steps.result;
  }, screen);
}

/** The channel levels that the same sprites leave when nothing is rounded. */
export const replayExactly = ({ sprites, screen = sprites[0].screen }, format) =>
  sprites.reduce((levels, sprite) => blendExactly(format, levels, sprite), channelsOf(format, screen));

export const colourOf = (format, pixel) => displayed(format, channelsOf(format, pixel));
