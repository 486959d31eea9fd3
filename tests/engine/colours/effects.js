import assert from "node:assert/strict";
import { alphaIn, blendSteps } from "../support/arithmetic.js";
import { colourOf, replaySprites } from "../support/replay.js";
import { dimmed, grey, MARKER } from "../support/shading.js";

export const states = [{ alpha: 6 }, { alpha: 1, marks: "dim" }, { entry: 150, marks: "dim" }, { unweave: 2 }];

function entrySteps({ trace, params }) {
  const { alphaInt, alphaValue, addColour } = blendSteps({ ...trace, format: params.format, screen: 0 });
  assert.deepEqual(trace, { ...trace, alphaInt, alphaValue, addColour });
  return { alphaInt, addColour, chosen: params.entry < 0 ? alphaInt === params.alpha : trace.entry === params.entry };
}

function marked(colour, chosen, { marks, entry, alpha }) {
  if (marks === "paint") return chosen ? MARKER : colour;
  return chosen || (entry < 0 && alpha < 0) ? colour : dimmed(colour);
}

const lit = (colour, pixel) => marked(colour, entrySteps(pixel).chosen && pixel.trace.entry !== 0, pixel.params);

const blended = ({ trace, params: { format } }) => colourOf(format, replaySprites(trace, format));

const ALPHA_BITS = { 565: [11, 6, 5, 0], 555: [15, 10, 5, 0] };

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
    const colour = pixel.y >= 8 ? colourOf(pixel.params.format, addColour) : grey(17 * alphaInt);
    return pixel.y < 4 || pixel.params.marks === "dim" ? marked(colour, chosen, pixel.params) : colour;
  },
  fire: blended,
  samples(pixel) {
    assert.equal(pixel.trace.entry, pixel.x);
    return blended(pixel);
  },
  unwoven({ trace: { index }, params: { format, unweave }, x, y }) {
    const front = ALPHA_BITS[format].slice(0, unweave);
    const rest = [...Array(16).keys()].reverse().filter((bit) => !front.includes(bit));
    assert.equal(Number.parseInt([...front, ...rest].map((bit) => (index >> bit) & 1).join(""), 2), 256 * y + x);
    return colourOf(
      format,
      blendSteps({ format, screen: index, colour: grey(0), mix: 17 * alphaIn(format, index) }).alphaRemap,
    );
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
