import assert from "node:assert/strict";
import { core, glowInputs } from "../../formats/support/private.js";
import { fittedPalette, replayGlow, replayLookup } from "../support/replay.js";
import { grey, outlined, shaded, USUAL_SHINE } from "../support/shading.js";

const { pictureColours } = glowInputs(core, { background: "landscape" });
const mixOf = (params) => (params.background === "landscape" ? { ...params, pictureColours } : params);

function layer(name, { trace, params, measure, x, y }) {
  const { a, index, colour } = replayGlow(trace, mixOf(params), x, y);
  const withOutline = trace.stamps.filter(({ number }) => (number - 1) % measure.outlineEvery === 0);
  return {
    final: colour,
    apart: colour,
    outlines: outlined(grey(0), withOutline, x, y),
    foreground: shaded(a, "grey"),
    contours: shaded(a, "contours"),
    secondary: grey(trace.b),
    indices: grey(index),
  }[name];
}

export const panes = {
  picture: (pixel) => layer(pixel.params.layer, pixel),
  outlines: (pixel) => layer("outlines", pixel),
  foreground: (pixel) => layer("foreground", pixel),
  secondary: (pixel) => layer("secondary", pixel),
  indices: (pixel) => layer("indices", pixel),
  rows({ trace, params, x, y }) {
    assert.deepEqual([trace.a, trace.b], [y, x]);
    return replayLookup(trace, mixOf(params)).colour;
  },
  entries({ trace, params, x, y }) {
    assert.equal(trace.index, 32 * y + x);
    return params.shine === USUAL_SHINE ? fittedPalette(mixOf(params))[trace.index] : trace.colour;
  },
};
