import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSameArray } from "../engine/support/pictures.js";
import { pictureOf, randomAssets } from "./support/art.js";
import { formats } from "./support/private.js";

const assertFits = (picture, pixelAt) =>
  assertSameArray(formats.fitScreen(picture, "a.png").rgba, pictureOf(320, 200, pixelAt).data, "rgba");

test("a picture of the screen's size is unchanged, and one of half that is doubled", () => {
  const data = randomAssets(1).ground.map((value, i) => (i % 4 === 3 ? value | 1 : value));
  assertSameArray(formats.fitScreen({ width: 320, height: 200, data }, "a.png").rgba, data, "rgba");
  assertFits(
    pictureOf(160, 100, (x, y) => [x, y, 7]),
    (x, y) => [x >> 1, y >> 1, 7],
  );
});

test("shrinking averages, and the colour of a transparent pixel counts for nothing", () => {
  assertFits(
    pictureOf(640, 400, (x) => (x % 2 ? [200, 100, 0] : [0, 0, 50])),
    () => [100, 50, 25],
  );
  assertFits(
    pictureOf(640, 400, (x, y) => (x % 2 && y % 2 ? [200, 100, 0] : [0, 255, 255, 0])),
    () => [200, 100, 0, 64],
  );
});

test("any shape covers the screen, from its middle", () => {
  for (const [width, height] of [
    [1, 1],
    [1, 5000],
    [5000, 1],
    [333, 77],
  ]) {
    assertFits(
      pictureOf(width, height, () => [1, 128, 255]),
      () => [1, 128, 255],
    );
  }
  const tall = pictureOf(320, 240, (_, y) => [y, 0, 0]);
  assertFits(tall, (_, y) => [y + 20, 0, 0]);
  assert.match(formats.fitScreen(tall, "a.png").notes.join(), /top and bottom are cropped/);
});

test("a footprint is brightness times alpha, whole, with its peak at 255", () => {
  const { texels } = formats.fitFootprint(
    pictureOf(64, 32, (x) => [100, 100, 100, x < 32 ? 255 : 51]),
    "a.png",
  );
  const expected = Uint8Array.from({ length: 1024 }, (_, i) => (i < 256 || i >= 768 ? 0 : i % 32 < 16 ? 255 : 51));
  assertSameArray(texels, expected, "texels");
});

test("a dark shape on a transparent ground is lit by its alpha", () => {
  const { texels, notes } = formats.fitFootprint(
    pictureOf(32, 32, (x, y) => [0, 0, 0, x === 9 && y === 4 ? 255 : 0]),
    "a.png",
  );
  assert.deepEqual([texels[4 * 32 + 9], texels.filter(Boolean).length], [255, 1]);
  assert.match(notes.join(), /alpha alone/);
});

test("a footprint with lit edges gets a note, and a blank or huge one is refused", () => {
  assert.match(
    formats
      .fitFootprint(
        pictureOf(1, 1, () => [90, 0, 0]),
        "a.png",
      )
      .notes.join(),
    /squares/,
  );
  for (const pixel of [
    [0, 0, 0],
    [255, 255, 255, 0],
  ]) {
    assert.throws(
      () =>
        formats.fitFootprint(
          pictureOf(4, 4, () => pixel),
          "a.png",
        ),
      /a\.png: it is all black or transparent/,
    );
  }
  assert.throws(
    () => formats.fitScreen({ width: 9000, height: 9000 }, "a.png"),
    /a\.png: it is 9000 x 9000 .* 64 megapixels/,
  );
});

test("shrinking takes each block's mean, weighted by alpha, and drops what is left over", () => {
  const picture = pictureOf(5, 3, (x, y) => (x === 3 ? [255, 255, 255, 0] : [40 * x, 100 * y, 7]));
  const { width, height, data } = formats.shrink(picture, 2);
  assert.deepEqual([width, height, [...data]], [2, 1, [20, 50, 7, 255, 80, 50, 7, 128]]);
});
