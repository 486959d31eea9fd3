import assert from "node:assert/strict";
import { alphaIn, blendSteps } from "../support/arithmetic.js";
import { colourOf, replaySprites } from "../support/replay.js";
import { grey, MARKER } from "../support/shading.js";

export const states = [{ alpha: 6 }];

function entrySteps({ trace, params }) {
  const { alphaInt, alphaValue, addColour } = blendSteps({ ...trace, format: params.format, screen: 0 });
  assert.deepEqual(trace, { ...trace, alphaInt, alphaValue, addColour });
  return { alphaInt, addColour, chosen: params.entry < 0 ? alphaInt === params.alpha : trace.entry === params.entry };
}

const lit = (colour, pixel) => (entrySteps(pixel).chosen && pixel.trace.entry !== 0 ? MARKER : colour);

export const panes = {
  picture(pixel) {
    const { trace, params } = pixel;
    assert.equal(trace.sprites.length, trace.entry === 0 ? 0 : 1);
    return lit(colourOf(params.format, replaySprites(trace, params.format)), pixel);
  },
  sprite: (pixel) => lit(grey(pixel.trace.entry), pixel),
  entries(pixel) {
    const { alphaInt, addColour, chosen } = entrySteps(pixel);
    assert.equal(pixel.trace.entry, pixel.x);
    if (pixel.y >= 8) return colourOf(pixel.params.format, addColour);
    return chosen && pixel.y < 4 ? MARKER : grey(17 * alphaInt);
  },
  remap({ trace, params: { format, entry, alpha }, measure, x, y }) {
    const screen = 256 * y + x;
    const mix = 17 * alphaIn(format, screen);
    const { index, masked, alphaInt, alphaRemap } = blendSteps({ format, screen, colour: grey(0), mix });
    assert.deepEqual(trace, { ...trace, index, masked, alphaInt, alphaRemap });
    // No step gives the alpha of the chosen entry.
    const chosen = entry < 0 ? alpha : Math.floor(measure.effects[entry][3] / 17);
    return chosen < 0 || chosen === alphaInt ? colourOf(format, alphaRemap) : grey(128);
  },
};
