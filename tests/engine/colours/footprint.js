import assert from "node:assert/strict";
import { replayGlow, replayStamps } from "../support/replay.js";
import { shaded } from "../support/shading.js";

export const panes = {
  stamped: ({ trace, params, x, y }) => replayGlow(trace, params, x, y).colour,
  opaque({ trace, params, x, y }) {
    if (trace.stamps.length > 0) assert.equal(trace.b, 0);
    return replayGlow(trace, params, x, y).colour;
  },
  stroke: ({ trace, params, x, y }) => shaded(replayStamps(trace, x, y), params.shade),
  texture({ trace, params, x, y }) {
    assert.equal(trace.offset, 32 * y + x);
    const paint = Buffer.from(params.paint, "hex")[trace.offset];
    if (paint !== 255) assert.equal(trace.texel, Math.min(paint, 63));
    return shaded(trace.texel, params.shade);
  },
};
