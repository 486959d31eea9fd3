// How tests/fixtures/v1/frames.json sums up a trace or a measure: by the values under its key paths, such as
// "stamps.texel". A key that is added later is under none of them.
import assert from "node:assert/strict";
import { shortHash } from "./pictures.js";

function valuesAt(value, [key, ...rest], path) {
  if (key === undefined) return value;
  if (Array.isArray(value)) return value.map((item) => valuesAt(item, [key, ...rest], path));
  assert.ok(key in Object(value), `${path} is gone`);
  return valuesAt(value[key], rest, path);
}

/** `paths` are separated by spaces. */
export const hashUnder = (paths, value) =>
  shortHash(JSON.stringify(paths.split(" ").map((path) => valuesAt(value, path.split("."), path))));
