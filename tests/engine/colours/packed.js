import assert from "node:assert/strict";
import { channelsOf, displayed } from "../support/arithmetic.js";

export const states = [0, 255].map((mix) => ({ mix, screen: 0xffff, red: 255, green: 255, blue: 255 }));

export const panes = {
  // A channel at a time, so that nothing here can spill into a neighbour.
  swatches({ trace, params: { screen, red, green, blue, mix }, x }) {
    const weight = Math.round((mix * 32) / 255);
    const before = channelsOf("565", screen);
    const products = before.map((level) => level * weight);
    const effect = [red, green, blue].map((value, c) => Math.round((value * (c === 1 ? 63 : 31)) / 255));
    const sums = products.map((product, c) => product + effect[c] * (32 - weight));
    const after = sums.map((sum) => Math.floor(sum / 32));
    assert.deepEqual(
      trace.words.map((fields) => fields.map(({ level }) => level)),
      [before, before, products, sums, after, after],
    );
    return [displayed("565", before), [red, green, blue], displayed("565", after)][Math.floor(x / 24)];
  },
};
