import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { MARKER } from "./shading.js";

export const pixelAt = ({ width, rgba }, x, y) => [...rgba.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];

/**
 * Two corners, then up to `count` pixels of different colours: the rarest, the marker's and others by chance.
 * Pixels taken evenly would mostly be background.
 */
export function variedPixels({ width, height, rgba }, random, count) {
  const places = new Map();
  for (let i = 0; i < width * height; i++) {
    const hex = (rgba[4 * i] << 16) | (rgba[4 * i + 1] << 8) | rgba[4 * i + 2];
    if (!places.has(hex)) places.set(hex, []);
    places.get(hex).push(i);
  }
  const marked = places.get(Buffer.from(MARKER).readUIntBE(0, 3));
  const groups = [...places.values()]
    .filter((group) => group !== marked)
    .sort((one, other) => one.length - other.length);
  const chosen = [...(marked ? [marked] : []), ...groups.splice(0, 1)];
  while (chosen.length < count && groups.length > 0)
    chosen.push(...groups.splice(random.between(0, groups.length - 1), 1));
  return [0, width * height - 1, ...chosen.map(random.pick)].map((i) => [i % width, Math.floor(i / width)]);
}

export const shortHash = (data) => createHash("sha256").update(data).digest("hex").slice(0, 16);

/** Each pane's size and a hash of its bytes. */
export function fingerprints(panes) {
  return Object.fromEntries(
    Object.entries(panes).map(([name, { width, height, rgba }]) => [name, `${width}x${height} ${shortHash(rgba)}`]),
  );
}

/** Names the first element that differs, where `deepEqual` would print thousands. */
export function assertSameArray(actual, expected, what) {
  assert.equal(actual.constructor, expected.constructor, `${what}: type`);
  assert.equal(actual.length, expected.length, `${what}: length`);
  const at = actual.findIndex((value, i) => value !== expected[i]);
  assert.ok(at < 0, `${what}: element ${at} is ${actual[at]}, not ${expected[at]}`);
}
