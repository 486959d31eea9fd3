import assert from "node:assert/strict";
import { coordinate } from "../support/arithmetic.js";
import { replayStamps } from "../support/replay.js";
import { dimmed, MARKER, shaded } from "../support/shading.js";

const DOTTED_ROWS = [0, 2, 4, 27, 29, 31];

export const states = [{ left: -9 }];

export const panes = {
  stamp: ({ trace, params, x, y }) => shaded(replayStamps(trace, x, y), params.shade),
  texture({ trace, params: { size, column, shade }, x, y }) {
    const sampled = Array.from({ length: size }, (_, i) => coordinate(size, i) >> 16);
    const uses = (texel) => sampled.filter((each) => each === texel).length;
    assert.equal(trace.reads, uses(x) * uses(y));
    if (x === sampled[Math.min(column, size - 1)] && DOTTED_ROWS.includes(y)) return MARKER;
    const colour = shaded(trace.texel, shade);
    return trace.reads === 0 ? dimmed(colour) : colour;
  },
  texels({ trace, params: { size, shade }, x }) {
    assert.equal(trace.offset, 32 * (coordinate(size, size >> 1) >> 16) + x);
    return shaded(trace.texel, shade);
  },
  ruler: ({ trace, params }) => shaded(trace.texel, params.shade),
  sizes: ({ trace, params, x, y }) => shaded(replayStamps(trace, x, y), params.shade),
  row({ trace, params: { left, size, shade }, x }) {
    const colour = shaded(replayStamps(trace, left + x, size >> 1), shade);
    return left + x < 0 ? dimmed(colour) : colour;
  },
};
