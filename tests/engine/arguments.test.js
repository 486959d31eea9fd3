import assert from "node:assert/strict";
import { test } from "node:test";
import { engine, figureNames, specsOf } from "./support/engine.js";
import { highestParams } from "./support/params.js";
import { fingerprints } from "./support/pictures.js";

/** An ordinary Error, never a trap, that names the argument and what it accepts. */
function assertRefused(call, ...phrases) {
  assert.throws(call, (error) => {
    assert.equal(error.constructor, Error, error.stack);
    for (const phrase of phrases) assert.ok(error.message.includes(phrase), `"${error.message}" lacks "${phrase}"`);
    return true;
  });
}

const bytes = (length) => new Uint8Array(length).fill(5);
const NOT_INTEGERS = [1.5, Number.NaN, Number.POSITIVE_INFINITY, "4", null, true, 4n, [4], {}, Symbol("four")];
const BAD_SIDE = { accepts: "1 to 2048", values: [0, -1, 2049, 2 ** 32 + 4, undefined, ...NOT_INTEGERS] };
const badBytes = (length) => ({
  accepts: `Uint8Array of length ${length}`,
  values: [bytes(length - 1), bytes(length + 1), new Uint16Array(length), [...bytes(length)], "text", null, undefined],
});

const KERNELS = {
  accumulate: {
    good: { width: 4, height: 4, texture: bytes(1024), stamps: Int32Array.of(0, 0, 3) },
    bad: [
      ["width", BAD_SIDE],
      ["height", BAD_SIDE],
      ["texture", badBytes(1024)],
      ["stamps", { accepts: "Int32Array", values: [[0, 0, 3], Float32Array.of(0, 0, 3), undefined] }],
      ["stamps", { accepts: "65536", values: [new Int32Array(3 * 65537).fill(1)] }],
      ["stamps", { accepts: "multiple of 3", values: [Int32Array.of(0, 0, 3, 0)] }],
      [
        "stamps",
        { accepts: "1 to 512", values: [0, -1, 513, -(2 ** 31)].map((size) => Int32Array.of(0, 0, 3, 0, 0, size)) },
      ],
    ],
  },
  present: {
    good: { foreground: bytes(4), secondary: bytes(4), lookup: bytes(65536), palette: bytes(768) },
    bad: [
      ["foreground", { accepts: "4194304", values: [bytes(0), bytes(4194305), [1, 2, 3, 4], undefined] }],
      ["secondary", badBytes(4)],
      ["lookup", badBytes(65536)],
      ["palette", badBytes(768)],
    ],
  },
  blendHicolor: {
    good: { format: "565", screen: Uint16Array.of(1, 2, 3, 0xffff), sprite: bytes(4), effects: bytes(1024) },
    bad: [
      ["format", { accepts: '"565", "555"', values: [565, "888", "", undefined] }],
      ["screen", { accepts: "Uint16Array", values: [bytes(4), new Uint16Array(0), new Uint16Array(4194305), null] }],
      ["sprite", badBytes(4)],
      ["effects", badBytes(1024)],
    ],
  },
};

for (const [kernel, { good, bad }] of Object.entries(KERNELS)) {
  test(`${kernel} refuses bad arguments, and the next call works`, () => {
    const expected = engine[kernel](good);
    for (const value of [undefined, null, 4, []]) assertRefused(() => engine[kernel](value), ...Object.keys(good));
    for (const [key, { accepts, values }] of bad) {
      for (const value of values) {
        assertRefused(() => engine[kernel]({ ...good, [key]: value }), key, accepts);
        assert.deepEqual(engine[kernel](good), expected);
      }
    }
  });
}

function badValues(spec, highest) {
  switch (spec.kind) {
    case "integer":
      return [spec.min - 1, spec.max + 1, ...NOT_INTEGERS];
    case "choice":
      return ["nonsense", "", 0, null];
    case "bytes":
      return [highest.slice(2), `${highest}00`, `zz${highest.slice(2)}`, bytes(spec.length), null];
    case "text":
      return [`${highest}a`, 7, [highest], null];
    case "list": {
      const [tuple, ...rest] = highest;
      const badTuples = [tuple.slice(1), [...tuple, 0], tuple.map((n) => n + 1), tuple.map(String), null];
      const tooFew = spec.minItems > 0 ? [highest.slice(0, spec.minItems - 1)] : [];
      return [[...highest, tuple], ...tooFew, ...badTuples.map((bad) => [bad, ...rest]), "1,2", null];
    }
  }
}

for (const name of figureNames) {
  test(`${name} refuses a bad value for each parameter, and the next call works`, () => {
    const expected = fingerprints(engine.render(name));
    for (const [key, spec] of specsOf(name)) {
      const accepts = { integer: `${spec.min} to ${spec.max}`, choice: spec.choices?.[0], bytes: "hex" }[spec.kind];
      for (const value of badValues(spec, highestParams(name)[key])) {
        assertRefused(() => engine.render(name, { [key]: value }), key, accepts ?? "must be");
      }
    }
    assert.deepEqual(fingerprints(engine.render(name)), expected);
  });
}

test("an unknown figure or key is refused with the known ones", () => {
  const trace = (name, params) => engine.trace(name, params, "picture", 0, 0);
  for (const ask of [engine.render, engine.measure, trace]) {
    for (const name of ["nonsense", "constructor", 0, undefined])
      assertRefused(() => ask(name), "name", ...figureNames);
    for (const params of [null, 4, "tick", []]) assertRefused(() => ask("scene", params), "params", "tick");
    assertRefused(() => ask("scene", { tock: 1 }), "tock", "tick");
  }
});

test("trace refuses an unknown pane and a pixel outside the pane", () => {
  const trace = (pane, x, y) => engine.trace("scene", {}, pane, x, y);
  assertRefused(() => trace("nonsense", 0, 0), "pane", "picture");
  for (const x of [-1, 320, ...NOT_INTEGERS]) assertRefused(() => trace("picture", x, 0), "x must", "0 to 319");
  for (const y of [-1, 200, undefined]) assertRefused(() => trace("picture", 0, y), "y must", "0 to 199");
  assert.equal(trace("picture", 319, 199).rgb.length, 3);
});
