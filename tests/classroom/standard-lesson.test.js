// Each ready prediction's marked choice, against what the engine does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "../engine/support/engine.js";
import { importSource } from "../support/source.js";

const { choicesOf, ENGLISH, loadEveryView, loadRenderers, outdatedFields, paramsIn, readyLessons } = await importSource(
  "tests/classroom/lesson-entry.js",
);
await loadEveryView();
const renderers = await loadRenderers();
const { standard } = readyLessons(renderers, ENGLISH.t);
const { steps } = standard;

const compared = (value, other, [less, same, more]) => (value < other ? less : value === other ? same : more);
const stamp = (texel, size = 32) => ({ texture: new Uint8Array(1024).fill(texel), stamps: Int32Array.of(0, 0, size) });
const added = (destination, texel) => `${engine.measure("adder", { destination, texel }).value}`;

function blended(screen, [r, g, b], mix) {
  const effects = new Uint8Array(1024);
  effects.set([r, g, b, mix]);
  return engine.blendHicolor({ format: "565", screen: Uint16Array.of(screen), sprite: Uint8Array.of(0), effects })[0];
}

/** By a step's number: the choice that the engine bears out, given the step's own parameters. */
const ORACLES = {
  2(params) {
    const [few, many] = [3, 240].map((stamps) => engine.measure("curve", { ...params, stamps }).lit);
    return many > 3 * few ? "It stamps one small picture many times" : "It draws a line, then blurs it";
  },
  3: () => compared(Number(added(40, 0)), 40, [added(40, 0) === "0" ? "Paint it black" : "Dim it a little", "Nothing"]),
  4() {
    const texture = Uint8Array.from({ length: 1024 }, (_, i) => i % 32);
    return `${engine.accumulate({ width: 16, height: 1, ...stamp(0, 16), texture })[3]}`;
  },
  5() {
    const [both] = engine.accumulate({ width: 1, height: 1, ...stamp(20), stamps: Int32Array.of(0, 0, 32, 0, 0, 32) });
    return compared(both, 20, ["The average of the two", "The brighter of the two", "Brighter than either"]);
  },
  6: () => added(50, 20),
  7: () => added(63, 200),
  8(params) {
    const { brightness } = engine.measure("palette", params);
    const changes = brightness.slice(1).map((value, i) => Math.sign(value - brightness[i]));
    return changes.includes(1) && changes.includes(-1) ? "We cannot tell" : "Yes, somewhat";
  },
  9: (params) => `${engine.trace("lookup", params, "table", 100, 20).address}`,
  14(params) {
    const offers = {
      "The four at the left": [15, 14, 13, 12],
      "The four at the right": [3, 2, 1, 0],
      "The low bits of each colour": [11, 6, 5, 0],
    };
    const rankOf = (name) => engine.measure("stolen-bits", { ...params, bits: offers[name].map((bit) => [bit]) }).rank;
    return Object.keys(offers).sort((one, other) => rankOf(one) - rankOf(other))[0];
  },
  16: () => ({ 31: "Only sky", 63488: "Only fire", 0: "Black" })[blended(0x001f, [255, 0, 0], 0)] ?? "Half of each",
  17() {
    const word = blended(0xffff, [255, 128, 0], 255);
    const shares = [(word >> 11) / 31, ((word >> 5) & 63) / 63, (word & 31) / 31];
    if (Math.max(...shares) - Math.min(...shares) > 0.03) return "A hint of orange";
    return word === 0xffff ? "Pure white" : shares[0] > 0.9 ? "A slightly darker white" : "Black";
  },
  19(params) {
    const [one, six] = [1, 6].map((stack) => Math.abs(engine.measure("explosion", { ...params, stack }).meanError));
    return compared(six, one, ["It shrinks, as errors cancel out", "It stays the same", "It grows"]);
  },
  20(params) {
    const [{ method }] = engine.measure("cache", params).model.methods.toSorted((a, b) => a.cycles - b.cycles);
    return { table: "The note’s table", bytes: "Byte tables" }[method] ?? "Multiplying, with no table";
  },
};

for (const [index, step] of steps.entries()) {
  if (!step.question) continue;
  test(`step ${index + 1} marks the one choice that the engine bears out`, () => {
    const params = paramsIn(Object.fromEntries(new URLSearchParams(step.figure)));
    const marked = choicesOf(step).flatMap(({ text, isRight }) => (isRight ? text : []));
    assert.deepEqual(marked, [ORACLES[index + 1](params)]);
  });
}

test("every oracle has its question", () => {
  assert.deepEqual(
    steps.flatMap(({ question }, i) => (question ? `${i + 1}` : [])),
    Object.keys(ORACLES),
  );
});

test("a change of state outdates our words that give the figure's numbers, and none of the teacher's", () => {
  const outdated = (number, values, own) => {
    const step = steps[number - 1];
    const keys = { ...Object.fromEntries(new URLSearchParams(step.figure)), ...values };
    return outdatedFields(renderers, ENGLISH.t, standard, { ...step, ...own, figure: `${new URLSearchParams(keys)}` });
  };
  for (const index of steps.keys()) assert.deepEqual(outdated(index + 1), [], `step ${index + 1}`);
  assert.deepEqual(outdated(2, { stamps: 3 }), ["answer"]);
  assert.deepEqual(outdated(2, { palette: "ice" }), []);
  assert.deepEqual(outdated(19, { stack: 1 }), ["answer"]);
  assert.deepEqual(outdated(7, { texel: 10 }), ["question", "choices", "answer"]);
  assert.deepEqual(outdated(7, { texel: 10 }, { question: "And 10?", answer: "63" }), ["choices"]);
});
