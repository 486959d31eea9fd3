import assert from "node:assert/strict";
import { replayStamps } from "../support/replay.js";

/** From black through `colours`, as `stops` evenly spaced ones. */
function along(colours, stops, position, channel) {
  const between = (values, at) => {
    const scaled = Math.min(Math.max(at, 0), 1) * (values.length - 1);
    const low = Math.min(Math.floor(scaled), values.length - 2);
    return values[low] + (values[low + 1] - values[low]) * (scaled - low);
  };
  const given = [0, ...colours.map((colour) => colour[channel])];
  return between(
    Array.from({ length: stops }, (_, i) => between(given, i / (stops - 1))),
    position,
  );
}

function mixed(a, b, { ramp, sky }) {
  const [t, s] = [a / 63, b / 255];
  return [0, 1, 2].map((c) => {
    const [fire, back] = [along(ramp, 7, t + 0.2 * t * (1 - t) * (3 * s - 1), c), along(sky, 4, s, c)];
    return fire + back - (fire * back) / 255;
  });
}

export const panes = {
  // The palette is fitted by a search, so all we know is that an entry has 6 bits a channel and lies near the mix.
  picture({ trace, params, x, y }) {
    const a = replayStamps(trace, x, y);
    assert.equal(trace.address, 256 * a + trace.b);
    for (const value of trace.colour) assert.equal(value & 3, value >> 6);
    const distance = Math.hypot(...mixed(a, trace.b, params).map((value, c) => value - trace.colour[c]));
    assert.ok(distance < 30, `${trace.colour} is ${distance} from the mix`);
    return trace.colour;
  },
};

export const states = [{ write: "on", tick: 60, ripple: 9, "rule-size": "256 + sin(s + t)" }];
