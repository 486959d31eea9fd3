import assert from "node:assert/strict";
import { channelsOf, displayed } from "../support/arithmetic.js";

function colour({ trace, params: { format, value } }) {
  const levels = channelsOf(format, value);
  const shown = displayed(format, levels);
  assert.deepEqual(
    trace.channels.map(({ level, widened }) => [level, widened]),
    levels.map((level, c) => [level, shown[c]]),
  );
  return shown;
}

const only = (channel) => (pixel) => colour(pixel).map((value, c) => (c === channel ? value : 0));

export const panes = { colour, red: only(0), green: only(1), blue: only(2) };
