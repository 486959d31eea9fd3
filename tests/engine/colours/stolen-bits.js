import assert from "node:assert/strict";
import { channelsOf } from "../support/arithmetic.js";
import { colourOf } from "../support/replay.js";
import { alongRamp, MARKER, rounded } from "../support/shading.js";

const LOSS_RAMP = [0xfffbe0, 0xffb648, 0xd0483c, 0x581c64, 0x0c0820];
const WEIGHTS = { equal: [1 / 3, 1 / 3, 1 / 3], perceptual: [0.3, 0.59, 0.11] };
const STRIP_HEIGHT = 12;

const stolenBy = ({ bits }) => bits.reduce((stolen, [bit]) => stolen | (1 << bit), 0);

function damaged(trace, stolen) {
  const mask = 0xffff - stolen;
  assert.deepEqual([trace.mask, trace.masked], [mask, trace.screen & mask]);
  return colourOf("565", trace.masked);
}

/** The root mean square of the lost bits, by trying every value of every channel. */
function lossOf(stolen, weights) {
  const lost = channelsOf("565", stolen);
  let sum = 0;
  for (const [c, max] of [31, 63, 31].entries()) {
    for (let value = 0; value <= max; value++) sum += (weights[c] * (((value & lost[c]) * 255) / max) ** 2) / (max + 1);
  }
  return Math.sqrt(sum);
}

export const panes = {
  landscape: ({ trace, params }) => damaged(trace, stolenBy(params)),
  reported: ({ trace }) => damaged(trace, 0x0861),
  gradient: ({ trace, params, y }) => damaged(trace, Math.floor(y / STRIP_HEIGHT) % 2 === 0 ? 0 : stolenBy(params)),
  ranking({ trace, params }) {
    const loss = lossOf(trace.stolen, WEIGHTS[params.weights]);
    assert.ok(Math.abs(trace.loss - loss) < 1e-3);
    return trace.stolen === stolenBy(params) ? MARKER : rounded(alongRamp(LOSS_RAMP, Math.round(loss / 4) / 32));
  },
};
