import assert from "node:assert/strict";
import { displayed } from "../support/arithmetic.js";
import { colourOf, replayExactly, replaySprites } from "../support/replay.js";
import { rounded } from "../support/shading.js";

export const states = [1, 2, 3].map((step) => ({ step }));

export const panes = {
  swatches({ trace, params: { format, step, ...params }, x }) {
    const [{ screen, colour, mix, masked, index, alphaRemap }] = trace.sprites;
    assert.deepEqual([screen, colour, mix], [params.screen, [params.red, params.green, params.blue], params.mix]);
    assert.equal(trace.swatch, Math.floor(x / 24));
    const held = [screen, masked, index, alphaRemap, replaySprites(trace, format)][step];
    const exact = displayed(format, rounded(replayExactly(trace, format)));
    return [colourOf(format, screen), colour, colourOf(format, held), exact][trace.swatch];
  },
};
