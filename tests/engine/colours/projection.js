import assert from "node:assert/strict";
import { replayStamps } from "../support/replay.js";
import { shaded } from "../support/shading.js";

/** The stamp of a point, by the essay's formulas. */
function stampOf([distance, height], aside) {
  const nearness = 280 / distance;
  const size = Math.round(24 * nearness ** 2);
  const [x, y] = [128 * (0.5 + 0.37 * aside * nearness), 200 * (0.5 - (0.41 * height * nearness) / 100)];
  return { left: Math.round(x - size / 2), top: Math.round(y - size / 2), size };
}

export const panes = {
  screen({ trace, params, x, y }) {
    for (const { number, left, top, size } of trace.stamps) {
      assert.deepEqual({ left, top, size }, stampOf(params.points[number - 1], number === 1 ? -0.2 : 0.2));
    }
    return shaded(replayStamps(trace, x, y), params.shade);
  },
};
