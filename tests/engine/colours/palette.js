import assert from "node:assert/strict";
import { fittedPalette, nearestIndex, replayStamps } from "../support/replay.js";
import { dimmed, grey, MARKER, rounded, towards } from "../support/shading.js";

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
  patch({ trace, params, measure, x, y }) {
    assert.equal(trace.index, measure.patch[11 * y + x]);
    return entryColour(trace, params);
  },
  mixes({ trace, params, x }) {
    const [[one], [other]] = params.pair;
    const first = entryColour({ index: one, colour: trace.first }, params);
    const second = entryColour({ index: other, colour: trace.second }, params);
    const halfway = entryColour({ index: Math.floor((one + other) / 2), colour: trace.halfwayColour }, params);
    return [first, second, rounded(towards(first, second, 0.5)), halfway][x];
  },
  entries({ trace, params, x, y }) {
    assert.equal(trace.index, 32 * y + x);
    return entryColour(trace, params);
  },
};
