import assert from "node:assert/strict";

/** By trying every entry. */
function nearest({ trace: { texel, row, wanted, index }, measure: { palette } }) {
  assert.deepEqual(
    wanted,
    palette[texel].map((value) => Math.round(value * (1 - row / 32))),
  );
  const distances = palette
    .map((colour) => Math.hypot(...colour.map((value, c) => value - wanted[c])) ** 2)
    .map(Math.round);
  assert.equal(index, distances.indexOf(Math.min(...distances)));
  return palette[index];
}

export const panes = {
  corridor(pixel) {
    const { distance, row } = pixel.trace;
    assert.equal(row, Math.min(Math.max(Math.floor(((distance - 32) * 8) / pixel.params.light), 0), 31));
    return nearest(pixel);
  },
  map(pixel) {
    const { trace, params, x, y } = pixel;
    assert.deepEqual([trace.texel, trace.row], [Math.floor((x * Number(params.colours)) / 256), y]);
    return nearest(pixel);
  },
};
