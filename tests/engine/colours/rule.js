import assert from "node:assert/strict";
import { alphaIn, blendSteps } from "../support/arithmetic.js";
import { colourOf, fittedPalette, replayStamps } from "../support/replay.js";
import { grey, MARKER, mixed, rounded, shaded } from "../support/shading.js";

const UNCLAMPED = "destination + texel";
const BRIGHTER = "max(sky, fire)";
const UNMASKED = "screen | alpha_value";
const CONE = "80 * max(one - d, 0) / one";

export const states = [
  { line: "overlap", rule: UNCLAMPED },
  { line: "mix", rule: BRIGHTER },
  { line: "mask", rule: UNMASKED },
  { line: "footprint", rule: CONE },
];

const shadedOrMarked = (value) => (value > 63 ? MARKER : shaded(value, "glow"));

const joined = (destination, texel, { rule }) => Math.min((destination + texel) % 256, rule === UNCLAMPED ? 255 : 63);

function wishOf({ a, b, sky, fire }, { rule }) {
  return rule === BRIGHTER ? sky.map((level, c) => Math.max(level, fire[c])) : rounded(mixed(a, b, {}));
}

const indexOf = ({ screen, blend }, { rule }) => (rule === UNMASKED ? screen : screen & 0xf79e) | blend.alphaValue;

export const panes = {
  texture({ trace: { one }, params, x, y }) {
    const h = Math.max(1 - Math.hypot(x - 15.5, y - 15.5) / 16, 0);
    const cone = Math.floor((80 * Math.round(h * one)) / one);
    return shadedOrMarked(params.rule === CONE ? cone : Math.round(63 * h * h * (3 - 2 * h)));
  },
  beads: ({ trace, x, y }) => shaded(replayStamps(trace, x, y), "glow"),
  map: ({ params, x, y }) => shadedOrMarked(joined(y, x, params)),
  knot: ({ trace, params }) =>
    shadedOrMarked(trace.stamps.reduce((below, { texel }) => joined(below, texel, params), 0)),
  wishes: ({ trace, params }) => wishOf(trace, params),
  scene({ trace, params, x, y }) {
    replayStamps(trace, x, y);
    const wish = wishOf(trace, params);
    const distances = fittedPalette({}).map((colour) => colour.reduce((sum, v, c) => sum + (v - wish[c]) ** 2, 0));
    return fittedPalette({})[distances.indexOf(Math.min(...distances))];
  },
  alpha: ({ trace, params }) => grey(trace.blend ? 17 * alphaIn("565", indexOf(trace, params)) : 255),
  blast({ trace, params }) {
    if (!trace.blend) return colourOf("565", trace.screen);
    const index = indexOf(trace, params);
    assert.equal(trace.blend.index, index);
    const { alphaRemap } = blendSteps({
      format: "565",
      screen: index,
      colour: [0, 0, 0],
      mix: 17 * alphaIn("565", index),
    });
    return colourOf("565", (alphaRemap + trace.blend.addColour) & 0xffff);
  },
};
