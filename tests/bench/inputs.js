// The work that every contender is given.
import { seeded } from "../engine/support/random.js";

export const SCREEN_PIXELS = 320 * 200;
export const STAMPS = 4096;

// A disc of radius 16 and peak 2, rounded up so that it reaches the texture's edges.
const disc = Uint8Array.from({ length: 1024 }, (_, i) =>
  Math.max(0, Math.ceil(2 - Math.hypot((i % 32) - 15.5, (i >> 5) - 15.5) / 8)),
);

export function stampInput(count, width = 320, height = 200) {
  const random = seeded(1);
  const squares = Array.from({ length: count }, () => {
    const size = random.between(8, 48);
    return [random.between(0, width - size), random.between(0, height - size), size];
  });
  return { width, height, texture: disc, stamps: Int32Array.from(squares.flat()) };
}

export function presentInput(pixels) {
  const random = seeded(2);
  return {
    foreground: random.array(Uint8Array, pixels, 63),
    secondary: random.array(Uint8Array, pixels, 255),
    lookup: random.array(Uint8Array, 65536, 255),
    palette: random.array(Uint8Array, 768, 255),
  };
}

export function blendInput(pixels) {
  const random = seeded(3);
  return {
    format: "565",
    effects: random.array(Uint8Array, 1024, 255),
    screen: random.array(Uint16Array, pixels, 0xffff),
    sprite: random.array(Uint8Array, pixels, 255),
  };
}
