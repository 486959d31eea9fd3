import assert from "node:assert/strict";
import { engine } from "../support/engine.js";
import { fittedPalette, nearestIndex, replayStamps } from "../support/replay.js";
import { dimmed, grey, MARKER, shaded } from "../support/shading.js";

// The background's commonest cell, which needs no halo.
const { a, b } = engine.trace("lookup", {}, "picture", 0, 0);
export const states = [{ cell: [[a, b]] }];

/** A cell of under 100 pixels gives each a halo, and no step says that a pixel is in one. */
export function traceable(params) {
  const { cellPixels } = engine.measure("lookup", params);
  return cellPixels > 0 && cellPixels < 100 ? { ...params, cell: [] } : params;
}

function cellColour({ a, b, address, index }, params) {
  const nearest = nearestIndex(params.table === "secondary" ? 0 : a, params.table === "foreground" ? 0 : b, params);
  assert.deepEqual([address, index], [256 * a + b, nearest]);
  return fittedPalette(params)[nearest];
}

const showing =
  (colourFor) =>
  ({ trace, params, x, y }) => {
    replayStamps(trace, x, y);
    const colour = colourFor(trace, params);
    if (params.cell.length === 0) return colour;
    return String(params.cell[0]) === String([trace.a, trace.b]) ? MARKER : dimmed(colour);
  };

function table({ trace, params, x, y }) {
  assert.deepEqual([trace.a, trace.b], [y, x]);
  return params.used === "on" && trace.pixels === 0 ? grey(72) : cellColour(trace, params);
}

export const panes = {
  picture: showing(cellColour),
  foreground: showing(({ a }) => shaded(a, "grey")),
  secondary: showing(({ b }) => grey(b)),
  table,
  rows: table,
};
