import { replayStamps } from "../support/replay.js";
import { outlined, shaded } from "../support/shading.js";

export const panes = {
  glow({ trace, params, x, y }) {
    const colour = shaded(replayStamps(trace, x, y), params.shade);
    return params.outlines === "on" ? outlined(colour, trace.stamps, x, y) : colour;
  },
  line: ({ trace, params }) => shaded(trace.line, params.shade),
};
