import assert from "node:assert/strict";
import { blendSteps, channelsOf, displayed } from "../support/arithmetic.js";
import { colourOf, replayExactly, replaySprites } from "../support/replay.js";
import { rounded } from "../support/shading.js";

export const states = [1, 2, 3].map((step) => ({ step }));

/** The one blend of a trace, which must be of the figure's own pixel and colour. */
function blendIn({ trace, params: { screen, red, green, blue } }) {
  const [blend] = trace.sprites;
  assert.deepEqual([blend.screen, blend.colour], [screen, [red, green, blue]]);
  return blend;
}

export const panes = {
  masked(pixel) {
    const { screen, masked } = blendIn(pixel);
    replaySprites(pixel.trace, pixel.params.format);
    return colourOf(pixel.params.format, pixel.x < 24 ? screen : masked);
  },
  mixes(pixel) {
    assert.equal(blendIn(pixel).mix, pixel.x);
    return displayed(pixel.params.format, rounded(replayExactly(pixel.trace, pixel.params.format)));
  },
  shades(pixel) {
    const { alphaInt, alphaRemap } = blendSteps(blendIn(pixel));
    assert.equal(alphaInt, pixel.x >> 3);
    return colourOf(pixel.params.format, alphaRemap);
  },
  flash: (pixel) => colourOf(pixel.params.format, blendSteps(blendIn(pixel)).result),
  overdriven(pixel) {
    const { format, overdrive } = pixel.params;
    const { alphaRemap, addColour } = blendSteps(blendIn(pixel));
    const maxima = channelsOf(format, 0xffff);
    const [r, g, b] = channelsOf(format, addColour).map((level, c) =>
      Math.min(Math.floor((level * overdrive) / 100), maxima[c]),
    );
    return colourOf(format, alphaRemap + (r * (maxima[1] + 1) + g) * 32 + b);
  },
  swatches({ trace, params: { format, step, ...params }, x }) {
    const [{ screen, colour, mix, masked, index, alphaRemap }] = trace.sprites;
    assert.deepEqual([screen, colour, mix], [params.screen, [params.red, params.green, params.blue], params.mix]);
    assert.equal(trace.swatch, Math.floor(x / 24));
    const held = [screen, masked, index, alphaRemap, replaySprites(trace, format)][step];
    const exact = displayed(format, rounded(replayExactly(trace, format)));
    return [colourOf(format, screen), colour, colourOf(format, held), exact][trace.swatch];
  },
};
