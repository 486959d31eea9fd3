import assert from "node:assert/strict";
import { engine } from "../support/engine.js";
import { replayStamps } from "../support/replay.js";
import { mixed, rounded } from "../support/shading.js";

export const states = [{ colours: 2 }, { colours: 256 }, { colours: 256, method: "grid" }];

const palettes = new Map();

/** The colours that the table uses. A palette is fitted by a search, so it is taken as data. */
function coloursUsed(params) {
  const key = JSON.stringify(params);
  if (!palettes.has(key)) {
    const pixels = new Set(new Uint32Array(engine.render("nearest", params).rows.rgba.buffer));
    assert.ok(pixels.size <= params.colours);
    palettes.set(
      key,
      Array.from(pixels, (pixel) => [0, 8, 16].map((shift) => (pixel >> shift) & 255)),
    );
  }
  return palettes.get(key);
}

const wish = ({ trace, params }) => rounded(mixed(trace.a, trace.b, params));

function nearest(pixel) {
  const distance = (colour) => colour.reduce((sum, value, c) => sum + (value - wish(pixel)[c]) ** 2, 0);
  const colours = coloursUsed(pixel.params);
  const least = Math.min(...colours.map(distance));
  assert.ok(Math.abs(pixel.trace.distance - Math.sqrt(least)) < 1e-3);
  return { anyOf: colours.filter((colour) => distance(colour) === least) };
}

export const panes = {
  picture(pixel) {
    replayStamps(pixel.trace, pixel.x, pixel.y);
    return nearest(pixel);
  },
  wishes: wish,
  rows: nearest,
};
