import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../engine/support/engine.js";
import { fingerprints, pixelAt } from "../engine/support/pictures.js";
import { seeded } from "../engine/support/random.js";
import { colourOf, nearest, pictureOf, randomAssets, randomPalette } from "./support/art.js";

const USED = {
  scene: ["palette", "footprint", "background"],
  lookup: ["palette", "footprint", "background", "ground", "table"],
  explosion: ["ground"],
  effects: ["ground"],
};
const drawn = (name, assets) => fingerprints(engine.render(name, {}, assets));
const screenOf = (pixel) => pictureOf(320, 200, pixel).data;

for (const [name, keys] of Object.entries(USED)) {
  test(`${name} follows the content of ${keys.join(", ")}, and A, B, A gives the same A`, () => {
    const ours = drawn(name);
    const [assets, other] = [randomAssets(1), randomAssets(2)];
    const first = drawn(name, assets);
    for (const key of keys) {
      const original = assets[key].slice();
      assets[key].set(other[key]);
      assert.notDeepEqual(drawn(name, assets), first, key);
      assets[key].set(original);
      assert.deepEqual(drawn(name, assets), first, key);
    }
    assert.deepEqual(drawn(name, {}), ours);
  });

  test(`${name} shows ours through a transparent picture`, () => {
    const clear = screenOf(() => [255, 0, 255, 0]);
    assert.deepEqual(drawn(name, { background: clear, ground: clear }), drawn(name));
  });
}

test("a background can keep its colours, and our own shows through where it is clear", () => {
  const colour = (x, y) => (x < 160 ? [200, 40, 40] : [60, 100 + (y >> 1), 220]);
  const background = screenOf((x, y) => [...colour(x, y), y < 190 ? 255 : 0]);
  for (const [name, params] of [
    ["scene", { stamps: 1 }],
    ["sketch", { text: "" }],
    // The look Neon has no backdrop, which must not hide a photograph.
    ["sketch", { text: "", backdrop: 0 }],
  ]) {
    const { picture } = engine.render(name, params, { background, backgroundAs: "colours" });
    const ours = engine.render(name, { ...params, tick: 0 }).picture;
    for (const [x, y] of [
      [3, 3],
      [300, 3],
      [300, 180],
      [9, 195],
      [160, 199],
    ]) {
      const wanted = y < 190 ? colour(x, y) : pixelAt(ours, x, y);
      const shown = pixelAt(picture, x, y);
      assert.ok(
        shown.every((level, c) => Math.abs(level - wanted[c]) <= 8),
        `${name}: ${shown} for ${wanted}`,
      );
    }
  }
});

test("a change to one pixel of the ground shows", () => {
  const ground = screenOf(() => [0, 0, 0]);
  const corner = () => pixelAt(engine.render("explosion", { blasts: [] }, { ground }).picture, 319, 199);
  assert.deepEqual(corner(), [0, 0, 0]);
  ground[ground.length - 2] = 255;
  assert.deepEqual(corner(), [0, 0, 255]);
});

test("the scene is drawn in a palette of any size, and in nothing else", () => {
  for (const count of [2, 3, 255, 256]) {
    const palette = randomPalette(count, count).map((value) => value | 64);
    const allowed = new Set(Array.from({ length: count }, (_, index) => `${colourOf(palette, index)}`));
    const { picture } = engine.render("scene", {}, { palette });
    for (let i = 0; i < 64_000; i += 7) assert.ok(allowed.has(`${pixelAt(picture, i % 320, Math.floor(i / 320))}`));
  }
});

test("the scene's trace reads the given footprint and background", () => {
  const { footprint, palette } = randomAssets(3);
  const assets = { footprint, palette, background: screenOf((x) => [x & 255, x & 255, x & 255]) };
  let touches = 0;
  for (let x = 0; x < 320; x += 9) {
    const { stamps, b, index, rgb } = engine.trace("scene", { brightness: 40 }, "picture", x, 100, assets);
    assert.deepEqual([b, rgb], [x & 255, colourOf(palette, index)]);
    for (const { u, v, texel } of stamps)
      assert.equal(texel, Math.round((footprint[(v >> 16) * 32 + (u >> 16)] * 40) / 255));
    touches += stamps.length;
  }
  assert.ok(touches > 0);
});

test("a blend table is shown as stored, and blends the scene over the ground in either order", () => {
  const { palette, table } = randomAssets(4);
  const ground = screenOf((x, y) => [x & 255, y, 90]);
  const random = seeded(5);
  for (const highByte of ["source", "destination"]) {
    const assets = { palette, table, ground, highByte };
    const panes = engine.render("lookup", {}, assets);
    assert.equal(engine.measure("lookup", {}, assets).highByte, highByte);
    for (let i = 0; i < 20; i++) {
      const [x, y] = [random.between(0, 255), random.between(0, 199)];
      const source = engine.trace("scene", {}, "picture", x, y, { palette }).index;
      const destination = nearest(palette, [x, y, 90]);
      const [a, b] = highByte === "source" ? [source, destination] : [destination, source];
      const traced = engine.trace("lookup", {}, "picture", x, y, assets);
      assert.deepEqual([traced.a, traced.b, traced.index, traced.stamps], [a, b, table[(a << 8) | b], undefined]);
      const shown = ["foreground", "secondary", "picture", "table"].map((pane) => pixelAt(panes[pane], x, y));
      assert.deepEqual(
        shown,
        [a, b, traced.index, table[(y << 8) | x]].map((index) => colourOf(palette, index)),
      );
    }
  }
});

test("bad assets are refused by name, and the next call works", () => {
  const before = drawn("scene");
  for (const [assets, message] of [
    [null, /assets must be an object/],
    [{ pallete: new Uint8Array(6) }, /a key of assets must be/],
    [{ palette: new Uint8Array(3) }, /assets\.palette must be a Uint8Array of length 6 to 768/],
    [{ palette: new Uint8Array(7) }, /assets\.palette must be a multiple of 3/],
    [{ footprint: [] }, /assets\.footprint must/],
    [{ backgroundAs: "colors" }, /assets\.backgroundAs must/],
    [{ background: null }, /assets\.background must/],
    [{ ground: new Uint8ClampedArray(4) }, /assets\.ground must be a Uint8ClampedArray of length 256000/],
    [{ table: new Uint8Array(65_535) }, /assets\.table must/],
    [{ highByte: "left" }, /assets\.highByte must be one of/],
  ]) {
    assert.throws(() => engine.render("scene", {}, assets), message);
  }
  assert.deepEqual(drawn("scene"), before);
});
