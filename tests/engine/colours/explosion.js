import assert from "node:assert/strict";
import { channelsOf, displayed } from "../support/arithmetic.js";
import { replayExactly, replaySprites } from "../support/replay.js";
import { fromHex, rounded } from "../support/shading.js";

// Half a step to a shade, from four steps too dark to one too bright.
const ERROR_SHADES = [
  0xffffff, 0xd2f4ff, 0x9ce0ff, 0x64c0ff, 0x3c96f5, 0x2869d7, 0x1e41a0, 0x18245c, 0x000000, 0x8c4600, 0xff9619,
];

export const states = [{ stack: 3, zero: "blended" }];

function blends({ trace, params: { format } }) {
  const result = replaySprites(trace, format);
  assert.equal(trace.result, result);
  return { table: channelsOf(format, result), exact: replayExactly(trace, format) };
}

export const panes = {
  picture(pixel) {
    const { trace, params, x } = pixel;
    assert.equal(trace.blend, x < params.wipe ? "table" : "exact");
    return displayed(params.format, rounded(blends(pixel)[trace.blend]));
  },
  error(pixel) {
    const { table, exact } = blends(pixel);
    const mean = table.reduce((sum, level, c) => sum + level - exact[c], 0) / 3;
    return fromHex(ERROR_SHADES[Math.min(Math.max(Math.round(2 * mean) + 8, 0), 10)]);
  },
};
