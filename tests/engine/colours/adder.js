import assert from "node:assert/strict";
import { MARKER, shaded } from "../support/shading.js";

function added(trace, destination, texel) {
  const total = destination + texel;
  const value = Math.min(total % 256, 63);
  assert.deepEqual(trace, { ...trace, destination, texel, total, sum: total % 256, value });
  return value;
}

export const panes = {
  map: ({ trace, params, x, y }) => shaded(added(trace, y, x), params.shade),
  row({ trace, params, x }) {
    const value = added(trace, params.destination, x);
    return x === params.texel ? MARKER : shaded(value, params.shade);
  },
};
