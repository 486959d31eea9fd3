import assert from "node:assert/strict";
import { replayStamps } from "../support/replay.js";

const SKY = [0x000000, 0x050a28, 0x08204e, 0x0a3e74, 0x0e6496, 0x2492b4, 0x62c4d4, 0xecffff];
const FIRE = [0x000000, 0x341060, 0x701c80, 0xb02870, 0xe44c50, 0xfc8434, 0xffb848, 0xffe294, 0xfffffa];
const ROW_INTENSITIES = [0, 2, 4, 6, 8, 10, 13, 16, 19, 22, 25, 28, 31, 34, 37, 40, 43, 46, 49, 52, 55, 58, 61, 63];
const ROW_LENGTHS = [44, 22, 20, 18, 16, 14, 14, 12, 12, 10, 10, 9, 8, 7, 7, 6, 6, 5, 4, 4, 3, 2, 2, 1];

function along(stops, position, shift) {
  const scaled = position * (stops.length - 1);
  const stop = Math.min(Math.floor(scaled), stops.length - 2);
  const [from, to] = [stops[stop], stops[stop + 1]].map((hex) => (hex >> shift) & 255);
  return from + (to - from) * (scaled - stop);
}

function mixed(a, b) {
  const [t, s] = [a / 63, b / 255];
  return [16, 8, 0].map((shift) => {
    const fire = along(FIRE, t + 0.7 * s * t * (1 - t), shift);
    return fire + along(SKY, s, shift) * (((1 - t) * (1 - t)) / 255) * (255 - fire);
  });
}

const palette = ROW_LENGTHS.flatMap((length, row) =>
  Array.from({ length }, (_, i) => {
    const share = i / Math.max(length - 1, 3);
    return mixed(ROW_INTENSITIES[row], 255 * share * (0.45 + 0.55 * share))
      .map((channel) => Math.round((channel * 63) / 255))
      .map((level) => (level << 2) | (level >> 4));
  }),
);
assert.equal(palette.length, 256);

export const panes = {
  picture({ trace, x, y }) {
    const a = replayStamps(trace, x, y);
    const wanted = mixed(a, trace.b).map(Math.round);
    const distances = palette.map((colour) => colour.reduce((sum, value, c) => sum + (value - wanted[c]) ** 2, 0));
    const index = distances.indexOf(Math.min(...distances));
    assert.deepEqual([trace.address, trace.index, trace.colour], [256 * a + trace.b, index, palette[index]]);
    return palette[index];
  },
};

// The spark, the beads, the writing, the title and the whirlpool.
export const states = [0, 240, 990, 1320, 1520].map((tick) => ({ tick }));
