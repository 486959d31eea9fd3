import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { createGlow, createScreen } from "glowtable/draw";
import { accumulate, blendHicolor, channelsOf, displayed } from "./support/arithmetic.js";
import { engine } from "./support/engine.js";
import { assertSameArray } from "./support/pictures.js";
import { seeded } from "./support/random.js";

const size = { width: 70, height: 33 };
const PIXELS = size.width * size.height;

const scattered = (random, count) =>
  Array.from({ length: count }, () => [
    random.between(-30, 70),
    random.between(-30, 33),
    random.between(9, 12) * 3,
  ]).flat();

test("stamps add to what is there, as the arithmetic says, and a fade stops at 0", async () => {
  for (const peak of [2, 63, 255]) {
    const random = seeded(peak);
    const texture = random.array(Uint8Array, 1024, peak);
    const glow = await createGlow({ ...size, texture });
    const [first, second] = [scattered(random, 30), scattered(random, 30)];
    glow.stamp(first);
    glow.stamp([]);
    glow.stamp(Int32Array.from(second));
    const expected = accumulate({ ...size, texture, stamps: Int32Array.from([...first, ...second]) });
    assertSameArray(glow.intensities, expected, `peak ${peak}`);
    glow.fade(5);
    assertSameArray(
      glow.intensities,
      expected.map((intensity) => Math.max(intensity - 5, 0)),
      "faded",
    );
  }
});

test("the intensities are the buffer itself, so 200 written there and a texel of 100 give 44", async () => {
  const glow = await createGlow({ width: 2, height: 1, texture: new Uint8Array(1024).fill(100) });
  glow.intensities.fill(200);
  glow.stamp([0, 0, 1]);
  assert.deepEqual([...glow.intensities], [44, 200]);
});

test("over a picture, a glow has the bytes of the scene over that picture", async () => {
  const background = engine.render("explosion", { blasts: [] }).picture.rgba;
  const foreground = engine.render("scene", { layer: "foreground" }).picture.rgba;
  for (const palette of engine.figures.scene.params.palette.choices) {
    const glow = await createGlow({ width: 320, height: 200, palette, background });
    glow.intensities.set(glow.intensities.map((_, pixel) => foreground[4 * pixel] / 4));
    const { rgba } = engine.render("scene", { palette }, { background, backgroundAs: "colours" }).picture;
    assertSameArray(glow.present(), rgba, palette);
  }
});

test("a screen loads, blits and presents as the arithmetic says", async () => {
  for (const format of ["565", "555"]) {
    const random = seeded(3);
    const effects = random.array(Uint8Array, 1024, 255);
    const screen = await createScreen({ ...size, format, effects });
    const picture = random.array(Uint8ClampedArray, 4 * PIXELS, 255);
    screen.load(picture);
    for (const [i, pixel] of screen.pixels.entries()) {
      const nearest = [31, format === "565" ? 63 : 31, 31].map((max, c) =>
        Math.round((picture[4 * i + c] * max) / 255),
      );
      assert.deepEqual(channelsOf(format, pixel), nearest);
    }
    for (const [left, top] of [
      [5, 3],
      [-9, -4],
      [55, 30],
      [-2, 0],
      [2 ** 31 - 1, -(2 ** 31)],
    ]) {
      const sprite = { width: 27, height: 9, pixels: random.array(Uint8Array, 27 * 9, 5).map((n) => 51 * n) };
      const placed = new Uint8Array(PIXELS).map((_, i) => {
        const [x, y] = [(i % size.width) - left, Math.floor(i / size.width) - top];
        return x >= 0 && x < 27 && y >= 0 && y < 9 ? sprite.pixels[27 * y + x] : 0;
      });
      const blended = blendHicolor({ format, screen: screen.pixels, sprite: placed, effects });
      const expected = blended.map((pixel, i) => (placed[i] === 0 ? screen.pixels[i] : pixel));
      screen.blit(sprite, left, top);
      assertSameArray(screen.pixels, expected, `${format} at ${left}, ${top}`);
    }
    const shown = [...screen.pixels].flatMap((pixel) => [...displayed(format, channelsOf(format, pixel)), 255]);
    assertSameArray(screen.present(), Uint8ClampedArray.from(shown), "presented");
  }
});

test("its own explosion and effects are the essay's", async () => {
  const screen = await createScreen({ width: 320, height: 200 });
  screen.load(engine.render("explosion", { blasts: [] }).picture.rgba);
  screen.blit(screen.explosion(13, 1), 100 - 56, 90 - 68);
  const { rgba } = engine.render("explosion", { blasts: [[100, 90, 0]], tick: 39, wipe: 320 }).picture;
  assertSameArray(screen.present(), rgba, "the frame");
});

test("a sprite can bring effects of its own, which leave the screen's as they were", async () => {
  const [screen, plain] = [await createScreen({ width: 2, height: 1 }), await createScreen({ width: 2, height: 1 })];
  const dot = { width: 1, height: 1, pixels: Uint8Array.of(1) };
  const effects = new Uint8Array(1024);
  effects.set([255, 128, 0, 102], 4);
  for (const each of [screen, plain]) each.pixels.fill(0x3d7b);
  screen.blit(dot, 0, 0, effects);
  for (const each of [screen, plain]) each.blit(dot, 1, 0);
  assert.deepEqual([...screen.pixels], [0xac6a, plain.pixels[1]]);
});

test("a wrong argument is named, changes nothing, and the next call works", async () => {
  const [glow, screen] = [await createGlow(size), await createScreen(size)];
  const dot = { width: 1, height: 1, pixels: Uint8Array.of(255) };
  const wrong = [
    [() => createGlow(), /the argument must/],
    [() => createGlow({ width: 0, height: 1 }), /^width must be an integer from 1 to 2048; got 0/],
    [() => createScreen({ width: 1, height: 2049 }), /^height/],
    [() => createGlow({ ...size, palette: "fire" }), /^palette must be one of "ember"/],
    [() => createGlow({ ...size, backgroud: [] }), /^each option .* got "backgroud"/],
    [() => createGlow({ ...size, texture: new Uint8Array(16) }), /^texture/],
    [() => createGlow({ ...size, background: new Uint8ClampedArray(PIXELS) }), /^background/],
    [() => createScreen({ ...size, format: 565 }), /^format/],
    [() => createScreen({ ...size, effects: null }), /^effects/],
    [() => glow.stamp(1, 2, 3), /^stamps must be an array/],
    [() => glow.stamp([1, 2]), /^stamps must be a multiple of 3/],
    [() => glow.stamp([1, 2, 30, 1.5, 2, 3]), /^stamps\[3\]/],
    [() => glow.stamp([[1, 2, 3]]), /^stamps\[0\]/],
    [() => glow.stamp([1, 2, 30, 0, 0, 513]), /^the size at stamps\[5\]/],
    [() => glow.stamp(Int32Array.of(0, 0, 0)), /^the size at stamps\[2\]/],
    [() => glow.stamp(new Int32Array(3 * 65_537).fill(1)), /^stamps .* up to 65536/],
    [() => glow.fade(-1), /^amount/],
    [() => glow.fade(0.5), /^amount/],
    [() => screen.load(new Uint8ClampedArray(4)), /^rgba/],
    [() => screen.blit(undefined, 0, 0), /^sprite must/],
    [() => screen.blit({ ...dot, width: 2 }, 0, 0), /^sprite.pixels/],
    [() => screen.blit(dot, Number.NaN, 0), /^left/],
    [() => screen.blit(dot, 0), /^top/],
    [() => screen.blit(dot, 0, 0, [1, 2, 3, 4]), /^effects/],
    [() => screen.explosion(40, 0), /^frame must be an integer from 0 to 39/],
    [() => screen.explosion(0, "a"), /^seed/],
  ];
  for (const [call, message] of wrong) await assert.rejects(async () => call(), { name: "Error", message });
  assert.ok([...glow.intensities, ...screen.pixels].every((value) => value === 0));
  glow.stamp([0, 0, 9]);
  screen.blit(dot, 0, 0);
  assert.ok(glow.intensities[4 * size.width + 4] > 0 && screen.pixels[0] > 0);
});

test("the largest objects take the largest arguments, and leave the arrays of others as they were", async () => {
  const small = await createScreen(size);
  const sprite = small.explosion(10, 1);
  const [pixels, before] = [small.pixels.fill(7), sprite.pixels.slice()];
  const side = 2048;
  const noise = new Uint32Array(side * side).map((_, i) => Math.imul(i, 0x9e3779b1));
  const everyColour = new Uint8ClampedArray(noise.buffer);
  for (const [width, height] of [
    [1, 1],
    [512, 512],
    [side, side],
  ]) {
    const background = everyColour.subarray(0, 4 * width * height);
    const [glow, screen] = [await createGlow({ width, height, background }), await createScreen({ width, height })];
    for (let count = 1; count <= 65_536; count *= 2)
      glow.stamp(new Int32Array(3 * count).map((_, i) => +(i % 3 === 2)));
    screen.load(glow.present());
    assert.ok(glow.intensities[0] === 63 && screen.pixels[0] > 0xf000);
    screen.blit({ width: side, height: side, pixels: new Uint8Array(side * side).fill(255) }, 0, 0);
    screen.blit(screen.explosion(0), side, side);
    assert.ok(screen.present().at(-2) > 230);
  }
  small.explosion(10, 9);
  assertSameArray(sprite.pixels, before, "a sprite that the screen has forgotten");
  assert.ok(pixels.length === PIXELS && pixels.every((pixel) => pixel === 7));
});

test("an hour of frames uses the same arrays and the same memory", async () => {
  const [glow, screen] = [await createGlow({ width: 16, height: 9 }), await createScreen({ width: 16, height: 9 })];
  const arrays = () => [glow.intensities, glow.present(), screen.pixels, screen.present()];
  const sizes = () => arrays().map(({ buffer, length }) => [buffer.byteLength, length]);
  const [first, firstSizes] = [arrays(), sizes()];
  for (let frame = 0; frame < 60 * 60 * 60; frame++) {
    glow.fade(1);
    glow.stamp([frame % 9, 0, 1 + (frame % 40)]);
    screen.load(glow.present());
    // More new sprites than the memory could hold, if any were left in it.
    screen.blit(screen.explosion(39, frame >> 8), -50, -50);
    screen.present();
  }
  assert.ok(arrays().every((array, i) => array === first[i]));
  assert.deepEqual(sizes(), firstSizes);
});

test("draw.js runs in a worker with no other file", async () => {
  const address = `data:text/javascript;base64,${readFileSync(new URL("../../dist/draw.js", import.meta.url), "base64")}`;
  const code = `import("${address}").then(async ({ createGlow }) => {
    const glow = await createGlow({ width: 1, height: 1 });
    glow.intensities[0] = 63;
    (await import("node:worker_threads")).parentPort.postMessage([...glow.present()]);
  })`;
  const [white] = await once(new Worker(code, { eval: true }), "message");
  assert.ok(white.length === 4 && white.every((level) => level > 230));
});
