import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../engine/support/engine.js";
import { pixelAt } from "../engine/support/pictures.js";
import { colourOf, distance, nearest, randomPalette } from "./support/art.js";
import { core, formats, glowInputs } from "./support/private.js";

const COUNT = 23;
const palette = randomPalette(7, COUNT);
const CHANNELS = {
  translucent: (source, destination) => 0.25 * source + 0.75 * destination,
  additive: (source, destination) => Math.min(255, source + destination),
  screen: (source, destination) => 255 - ((255 - source) * (255 - destination)) / 255,
  multiply: (source, destination) => (source * destination) / 255,
};

for (const [blend, channel] of Object.entries(CHANNELS)) {
  test(`${blend}: each cell is the nearest colour, in either order, and the errors are its distances`, () => {
    for (const highByte of ["source", "destination"]) {
      const made = formats.makeTable(palette, { blend, highByte, weight: 0.25 });
      const errors = [];
      for (let source = 0; source < COUNT; source++) {
        for (let destination = 0; destination < COUNT; destination++) {
          const wanted = [0, 1, 2].map((c) =>
            Math.round(channel(palette[3 * source + c], palette[3 * destination + c])),
          );
          const [a, b] = highByte === "source" ? [source, destination] : [destination, source];
          assert.equal(made.table[(a << 8) | b], nearest(palette, wanted));
          errors.push(distance(colourOf(palette, nearest(palette, wanted)), wanted));
          if (errors.at(-1) === 0) assert.deepEqual(pixelAt(made.errorMap, b, a), [0, 0, 0]);
          if (errors.at(-1) >= made.errorScale) assert.deepEqual(pixelAt(made.errorMap, b, a), [255, 255, 255]);
        }
      }
      assert.ok(Math.abs(made.meanError - errors.reduce((sum, error) => sum + error) / errors.length) < 1e-3);
      assert.ok(Math.abs(made.worstError - Math.max(...errors)) < 1e-3);
      assert.ok(made.table.length === 65_536 && made.table.every((index) => index < COUNT));
    }
  });
}

test("a translucent table follows the manual's formula in whole numbers, halves included", () => {
  const greys = Uint8Array.from({ length: 768 }, (_, i) => Math.floor(i / 3));
  for (const weight of [35, 50, 55, 66, 70]) {
    const { table } = formats.makeTable(greys, { blend: "translucent", highByte: "source", weight: weight / 100 });
    const wanted = (at) => Math.floor((weight * (at >> 8) + (100 - weight) * (at & 255) + 50) / 100);
    assert.equal(table.filter((index, at) => index !== wanted(at)).length, 0, `${weight}%`);
  }
});

test("the glow's table is the one that the scene reads, or its transpose", () => {
  const scene = { palette: "ice", shine: 80 };
  const background = Uint8ClampedArray.from({ length: 256_000 }, (_, i) => [i >> 4, i >> 10, 90, 255][i % 4] % 256);
  for (const assets of [{}, { palette }, { background, backgroundAs: "colours" }]) {
    const { palette: ours, pictureColours } = glowInputs(core, scene, assets);
    const colours = assets.palette ?? Uint8Array.from(ours.flat());
    const make = (highByte) => formats.makeTable(colours, { blend: "glow", highByte, scene, pictureColours }).table;
    const [table, transposed] = [make("source"), make("destination")];
    for (let x = 0; x < 320; x += 5) {
      const { a, b, index } = engine.trace("scene", scene, "picture", x, 100, assets);
      assert.deepEqual([table[(a << 8) | b], transposed[(b << 8) | a]], [index, index]);
    }
  }
});

test("the fit recovers the weight of the high byte", () => {
  const greys = Uint8Array.from({ length: 768 }, (_, i) => Math.floor(i / 3));
  for (const weight of [0, 0.2, 0.66, 1]) {
    const table = Uint8Array.from({ length: 65_536 }, (_, at) =>
      Math.round(weight * (at >> 8) + (1 - weight) * (at & 255)),
    );
    const fit = formats.fitTable(greys, table);
    assert.ok(
      Math.abs(fit.weight - weight) < 0.001 && fit.meanError < 0.1 && fit.strays === 0,
      `${weight}: ${fit.weight}`,
    );
  }
  const additive = formats.fitTable(greys, formats.makeTable(greys, { blend: "additive", highByte: "source" }).table);
  assert.ok(additive.meanError > 100 && additive.leastMeanError === 0);
});

test("the fit counts cells past the palette, and survives a palette of one colour twice", () => {
  assert.equal(formats.fitTable(palette, new Uint8Array(65_536).fill(COUNT)).strays, COUNT * COUNT);
  assert.equal(formats.fitTable(new Uint8Array(6), new Uint8Array(65_536)).weight, 0.5);
});

test("a table of another size, or a weight out of range, is refused", () => {
  assert.throws(() => formats.readTable(new Uint8Array(8704), "colormap.lmp"), /colormap\.lmp: .*65536.*8704/);
  assert.throws(
    () => formats.makeTable(palette, { blend: "translucent", highByte: "source", weight: Number.NaN }),
    /weight must/,
  );
});
