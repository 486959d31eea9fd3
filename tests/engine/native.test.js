import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, figureNames } from "./support/engine.js";
import { nativeFrames } from "./support/native.js";
import { highestParams, lowestParams, randomParams } from "./support/params.js";
import { assertSameArray } from "./support/pictures.js";
import { seeded } from "./support/random.js";

for (const name of figureNames) {
  test(`${name} is the same natively, where the sanitizers watch it`, () => {
    const random = seeded(1);
    const seededParams = Array.from({ length: 6 }, () => randomParams(name, random));
    const requests = [{}, lowestParams(name), highestParams(name), ...seededParams].map((params) => ({ name, params }));
    for (const [n, native] of nativeFrames(requests).entries()) {
      const { params } = requests[n];
      const what = JSON.stringify(params);
      const panes = engine.render(name, params);
      assert.deepEqual(Object.keys(panes), Object.keys(native.panes), what);
      for (const [index, [pane, { width, height, rgba }]] of Object.entries(native.panes).entries()) {
        assert.deepEqual([panes[pane].width, panes[pane].height], [width, height], what);
        assertSameArray(panes[pane].rgba, rgba, `${pane} of ${what}`);
        assert.deepEqual(engine.trace(name, params, pane, width >> 1, height >> 1), native.centreTraces[index]);
      }
      assert.deepEqual(engine.measure(name, params), native.measure);
    }
  });
}
