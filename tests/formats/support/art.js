import { seeded } from "../../engine/support/random.js";

/** A decoded picture whose pixels are `[r, g, b, a = 255]`. */
export function pictureOf(width, height, pixelAt) {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let i = 0; i < width * height; i++) data.set(pixelAt(i % width, Math.floor(i / width)), 4 * i);
  return { width, height, data };
}

export const randomPalette = (seed, count) => seeded(seed).array(Uint8Array, 3 * count, 255);
export const colourOf = (palette, index) => [0, 1, 2].map((c) => palette[3 * index + c] ?? 0);
export const distance = (one, other) => Math.sqrt(one.reduce((sum, value, c) => sum + (value - other[c]) ** 2, 0));

/** By brute force. The lowest index wins a tie. */
export function nearest(palette, colour) {
  const distances = Array.from({ length: palette.length / 3 }, (_, index) =>
    distance(colourOf(palette, index), colour),
  );
  return distances.indexOf(Math.min(...distances));
}

export function randomAssets(seed, colours = 16) {
  const random = seeded(seed);
  return {
    palette: randomPalette(seed, colours),
    footprint: random.array(Uint8Array, 1024, 255),
    background: random.array(Uint8ClampedArray, 256_000, 255),
    ground: random.array(Uint8ClampedArray, 256_000, 255),
    table: random.array(Uint8Array, 65_536, colours - 1),
  };
}
