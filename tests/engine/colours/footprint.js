import assert from "node:assert/strict";
import { replayGlow } from "../support/replay.js";
import { shaded } from "../support/shading.js";

export const panes = {
  stamped: ({ trace, params, x, y }) => replayGlow(trace, params, x, y).colour,
  texture({ trace, params, x, y }) {
    assert.equal(trace.offset, 32 * y + x);
    const paint = Buffer.from(params.paint, "hex")[trace.offset];
    if (paint !== 255) assert.equal(trace.texel, Math.min(paint, 63));
    return shaded(trace.texel, params.shade);
  },
};
