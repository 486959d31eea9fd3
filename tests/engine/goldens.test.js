// The other tests say that the pictures are right; this one says when they change.
// Its seeded states follow the parameter tables. The pictures that may never change are in released.test.js.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { engine, figureNames } from "./support/engine.js";
import { randomParams } from "./support/params.js";
import { fingerprints } from "./support/pictures.js";
import { seeded } from "./support/random.js";

const file = new URL("goldens.json", import.meta.url);

const picturesOf = (name) => ({
  default: fingerprints(engine.render(name)),
  seeded: fingerprints(engine.render(name, randomParams(name, seeded(1)))),
});

if (process.env.UPDATE_GOLDENS === "1") {
  const goldens = Object.fromEntries(figureNames.map((name) => [name, picturesOf(name)]));
  writeFileSync(file, `${JSON.stringify(goldens, null, 2)}\n`);
}

for (const name of figureNames) {
  test(`${name} draws its golden pictures (after an intended change, run with UPDATE_GOLDENS=1)`, () => {
    assert.deepEqual(picturesOf(name), JSON.parse(readFileSync(file, "utf8"))[name]);
  });
}
