// The same C++, compiled natively with sanitizers: see tests/cpp/native_frames.cpp.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { specsOf } from "./engine.js";

const program = fileURLToPath(new URL("../../../build/native/tests/cpp/native_frames", import.meta.url));

function integersOf(spec, value = spec.default) {
  if (spec.kind === "choice") return [spec.choices.indexOf(value)];
  if (spec.kind === "text") return Array.from(value, (character) => character.codePointAt(0));
  return spec.kind === "bytes" ? [...Buffer.from(value, "hex")] : [value].flat(2);
}

function lineFor({ name, params = {} }) {
  const values = specsOf(name).map(([key, spec]) => integersOf(spec, params[key]));
  return [name, ...values.flatMap((integers) => [integers.length, ...integers])].join(" ");
}

/**
 * Draws each `{ name, params }` in one process. An answer has `panes` as `engine.render` gives them,
 * `measure`, and `centreTraces`, the trace of the middle pixel of each pane.
 */
export function nativeFrames(requests) {
  const output = execFileSync(program, { input: requests.map(lineFor).join("\n"), maxBuffer: 2 ** 30 });
  let position = 0;
  const take = (length) => {
    position += length;
    return output.subarray(position - length, position);
  };
  return requests.map(() => {
    const [layout, measure, centreTraces] = JSON.parse(take(output.indexOf("\n", position) + 1 - position));
    const panes = layout.map(([pane, width, height]) => [
      pane,
      { width, height, rgba: new Uint8ClampedArray(take(4 * width * height)) },
    ]);
    return { panes: Object.fromEntries(panes), measure, centreTraces };
  });
}
