import assert from "node:assert/strict";
import { fittedPalette, nearestIndex, replayStamps } from "../support/replay.js";
import { dimmed, grey, MARKER } from "../support/shading.js";

const cycled = (index, params) => fittedPalette(params)[(index + (params.tick >> 1)) % 256];

/** No step says where a shuffle took an entry from, so its colour is only known to be one of the palette's. */
function entryColour({ index, colour }, params) {
  if (params.order === "fitted") return cycled(index, params);
  return fittedPalette(params).find((entry) => String(entry) === String(colour));
}

function fittedIndex({ trace, params, x, y }) {
  const index = nearestIndex(replayStamps(trace, x, y), trace.b, params);
  if (params.order !== "remapped") assert.equal(trace.index, index);
  return index;
}

function lit(colour, { trace, params }) {
  if (params.entry < 0) return colour;
  return trace.index === params.entry ? MARKER : dimmed(colour);
}

export const panes = {
  picture(pixel) {
    const { trace, params } = pixel;
    const index = fittedIndex(pixel);
    // Renumbering the table undoes the shuffle.
    return lit(params.order === "remapped" ? cycled(index, params) : entryColour(trace, params), pixel);
  },
  indices(pixel) {
    const index = fittedIndex(pixel);
    return lit(grey(pixel.params.order === "remapped" ? pixel.trace.index : index), pixel);
  },
  entries({ trace, params, x, y }) {
    assert.equal(trace.index, 32 * y + x);
    return entryColour(trace, params);
  },
};
