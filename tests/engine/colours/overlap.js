import assert from "node:assert/strict";
import { replayStamps } from "../support/replay.js";
import { MARKER, shaded } from "../support/shading.js";

/** A pane that combines texels by `rule`, and whose trace gives the outcome as `step`. */
const combining =
  (step, rule) =>
  ({ trace, params, x, y }) => {
    replayStamps(trace, x, y);
    const value = trace.stamps.reduce((below, { texel }) => rule(below, texel, params.peak), 0);
    assert.equal(trace[step], value);
    return params.ticks === "on" && y === params.row && (x === 0 || x === 99) ? MARKER : shaded(value, params.shade);
  };

export const panes = {
  add: combining("a", (below, texel) => Math.min((below + texel) % 256, 63)),
  average: combining("average", (below, texel, peak) => below + Math.round(((peak - below) * texel) / peak)),
  maximum: combining("maximum", (below, texel) => Math.max(below, texel)),
};
