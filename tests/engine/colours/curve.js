import assert from "node:assert/strict";
import { replayStamps } from "../support/replay.js";
import { outlined, shaded } from "../support/shading.js";

export const panes = {
  glow({ trace, params, x, y }) {
    const colour = shaded(replayStamps(trace, x, y), params.shade);
    return params.outlines === "on" ? outlined(colour, trace.stamps, x, y) : colour;
  },
  flat({ trace, params, x, y }) {
    for (const { size } of trace.stamps) assert.equal(size, params.size);
    return shaded(replayStamps(trace, x, y), params.shade);
  },
  line: ({ trace, params }) => shaded(trace.line, params.shade),
};
