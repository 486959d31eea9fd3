import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../build-scripts/shell.js";
import { loadEngine } from "../../dist/engine.js";
import { importSource } from "../support/source.js";
import { answers } from "./answers.js";

const { loadLab, wrongAt } = await importSource("tests/lab/entry.js");
const { checkers, pipelines } = await loadLab();
const engine = await loadEngine();
const checkerOf = (id) => checkers.find(({ exercise }) => exercise.id === id);
const pictureOf = (id, rule) => pipelines.draw(id, checkerOf(id).check(rule).answers);
const areEqual = (one, other) => Buffer.from(one).equals(Buffer.from(other));

test("the manual's answers are right, over as many inputs as each exercise can get", () => {
  const counts = { clamp: 256, step: 512, texel: (512 * 513) / 2, widen: 64, scatter: 16 };
  assert.deepEqual(
    checkers.map(({ exercise }) => exercise.id),
    Object.keys(answers),
  );
  for (const [id, rule] of Object.entries(answers)) {
    assert.deepEqual(checkerOf(id).check(rule).mark, { kind: "right", cases: counts[id] ?? 65_536 }, id);
  }
});

test("one wrong answer among all is found, and told", () => {
  const told = (id, rule) => wrongAt(checkerOf(id).exercise, checkerOf(id).check(rule).mark);
  assert.equal(
    told("wrap", "min(destination + texel, 63)"),
    "Right for 51,424 of 65,536; first wrong at destination 1, texel 255: yours 63, expected 0.",
  );
  assert.equal(
    told("texel", `(${answers.texel}) + (i == 511)`),
    "Right for 131,327 of 131,328; first wrong at size 512, step 0x001000, i 511: yours 32, expected 31.",
  );
  assert.equal(
    told("mask", "screen == 0xFFFF ? 0x1F79E : screen & 0xF79E"),
    "Right for 65,535 of 65,536; first wrong at screen 0xFFFF: yours 0x1F79E, expected 0xF79E.",
  );
});

test("a mistake is known by what it computes, however it is written", () => {
  for (const [id, rule, name] of [
    ["wrap", "s = texel + destination;\n(s > 63 ? 63 : s) % 256", "Clamping before wrapping"],
    ["wrap", "texel + destination >> 1", "Averaging"],
    ["address", "a + 256 × b", "Swapped bytes"],
    ["texel", "step * i / 65536", "A missing half step"],
    ["scatter", "a = alpha_int; a / 8 + (a & 4) * 8 + (a & 2) * 32 + a % 2 * 2048", "Alpha’s bits reversed"],
    ["remap", answers.remap.replaceAll(" + 7", ""), "Rounding down"],
    ["remap555", answers.remap, "Still 565"],
    ["wrap", "min(destination + texel, 63) + (texel == 200)", undefined],
  ]) {
    const { mark } = checkerOf(id).check(rule);
    assert.deepEqual([mark.kind, mark.mistake?.name], ["wrong", name], rule);
  }
});

test("every listed mistake runs, is wrong, is not taken for another, and shows in the picture", () => {
  const unseen = [];
  for (const checker of checkers) {
    const { id, mistakes } = checker.exercise;
    const right = pictureOf(id, answers[id]);
    for (const mistake of mistakes) {
      for (const rule of mistake.rules) assert.equal(checker.check(rule).mark.mistake, mistake, `${id}: ${rule}`);
      if (areEqual(pictureOf(id, mistake.rules[0]), right)) unseen.push(`${id}: ${mistake.name}`);
    }
  }
  assert.deepEqual(unseen, []);
});

test("a right rule draws the bytes of the released figures and kernels", () => {
  const scene = (params) => engine.render("scene", params).picture.rgba;
  const explosion = (format) => engine.render("explosion", { format, wipe: 320 }).picture.rgba;
  const hot = pipelines.scenes.glow({ brightness: 63, stamps: 56, size: 22, profile: "bell" }, 4);
  const expected = {
    clamp: scene(),
    wrap: engine.present({ ...hot, foreground: engine.accumulate({ ...hot, width: 320, height: 200 }) }).rgba,
    step: scene({ brightness: 50, stamps: 44, size: 24, profile: "bell" }),
    texel: scene({ brightness: 56, stamps: 60, size: 14, profile: "ring" }),
    address: scene(),
    remap555: explosion("555"),
  };
  for (const [id, rule] of Object.entries(answers)) {
    assert.ok(areEqual(pictureOf(id, rule), expected[id] ?? explosion("565")), id);
  }
});

test("a wrong rule draws what the kernels would with that mistake in them", () => {
  const scene = pipelines.scenes.glow();
  const glow = engine.accumulate({ ...scene, width: 320, height: 200 });
  const swapped = engine.present({ ...scene, foreground: scene.secondary, secondary: glow });
  assert.ok(areEqual(pictureOf("address", "b << 8 | a"), swapped.rgba));
});

test("the difference is black exactly where the pictures agree, even for answers far out of range", () => {
  for (const [id, rule] of Object.entries(answers)) {
    const right = pictureOf(id, rule);
    const input = checkerOf(id).exercise.inputs[0].name;
    for (const wild of ["-1", "0x7FFFFFFF", `${input} * 0x9E3779B1`]) {
      const yours = pictureOf(id, wild);
      const [one, other, map] = [yours, right, pipelines.difference(yours, right)].map(
        ({ buffer }) => new Uint32Array(buffer),
      );
      assert.equal(map.length, 64_000);
      assert.ok(
        map.every((pixel, i) => (pixel === 0xff000000) === (one[i] === other[i])),
        `${id}: ${wild}`,
      );
    }
  }
});

test("each exercise links to a place in the essay, under the heading that it names", () => {
  const essay = read("dist/index.html");
  for (const { exercise } of checkers) {
    const at = essay.indexOf(` id="${exercise.reading.anchor}"`);
    assert.ok(at > 0, exercise.id);
    const heading = [...essay.matchAll(/<h[23] id=.*?<\/h[23]>/gs)].findLast(({ index }) => index < at)[0];
    assert.ok(heading.includes(exercise.reading.title), `${exercise.id}: ${heading}`);
  }
});
