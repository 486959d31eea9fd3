import assert from "node:assert/strict";
import { createHash } from "node:crypto";

export const pixelAt = ({ width, rgba }, x, y) => [...rgba.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];

/** Each pane's size and a hash of its bytes. */
export function fingerprints(panes) {
  return Object.fromEntries(
    Object.entries(panes).map(([name, { width, height, rgba }]) => [
      name,
      `${width}x${height} ${createHash("sha256").update(rgba).digest("hex").slice(0, 16)}`,
    ]),
  );
}

/** Names the first element that differs, where `deepEqual` would print thousands. */
export function assertSameArray(actual, expected, what) {
  assert.equal(actual.constructor, expected.constructor, `${what}: type`);
  assert.equal(actual.length, expected.length, `${what}: length`);
  const at = actual.findIndex((value, i) => value !== expected[i]);
  assert.ok(at < 0, `${what}: element ${at} is ${actual[at]}, not ${expected[at]}`);
}
