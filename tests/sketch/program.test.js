import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { defaultsOf, engine } from "../engine/support/engine.js";
import { assertSameArray } from "../engine/support/pictures.js";
import { seeded } from "../engine/support/random.js";
import { randomRule } from "../rules/support/expressions.js";
import { randomStatements } from "../rules/support/statements.js";
import { importSource } from "../support/source.js";
import { env, framesOf, unzipped } from "./program.js";

const { LOOKS, loadSketch, programZip } = await importSource("tests/sketch/entry.js");
const renderer = await loadSketch();
const zipOf = (params, assets) => programZip(renderer, { params: { ...defaultsOf("sketch"), ...params }, assets });
const TICKS = [0, 41, 150, 222, 239, 250];

function assertSameFrames(params, assets) {
  for (const [i, frame] of framesOf(zipOf(params, assets), TICKS).entries()) {
    const { rgba } = engine.render("sketch", { ...params, tick: TICKS[i] % 240 }, assets).picture;
    assertSameArray(frame, rgba, `tick ${TICKS[i]} of ${JSON.stringify(params)}`);
  }
}

for (const [name, look] of Object.entries(LOOKS)) {
  test(`the C program of ${name} draws the page's bytes`, () => assertSameFrames({ ...look, text: "Señor Żółw" }));
}

test("so does one with no path, and one with the reader's own files", () => {
  const random = seeded(4);
  assertSameFrames({ text: "", background: "checks" });
  assertSameFrames(
    {},
    {
      palette: random.array(Uint8Array, 96, 255),
      footprint: random.array(Uint8Array, 1024, 255),
      background: random.array(Uint8ClampedArray, 256_000, 255),
      table: random.array(Uint8Array, 65_536, 40),
    },
  );
});

test("so does one over a picture that keeps its colours", () => {
  const background = seeded(5).array(Uint8ClampedArray, 256_000, 255);
  assertSameFrames({ backdrop: 30 }, { background, backgroundAs: "colours" });
});

test("every background is the same in C", () => {
  for (const background of engine.figures.sketch.params.background.choices) {
    assertSameFrames({ background, backdrop: 100 });
  }
});

test("every operation of a rule is a function of the C program", () => {
  const rule = `a = i - 40; b = x + t;
    (a * b + a / b + a % b + (a << s) + (b >> d) + (a & b) + (a | b) + (a ^ b) + 9 * (a < b) + 17 * (a <= y) +
    33 * (a == y) + 65 * (a != d) + min(a, b) + max(a, y) + (i & 4 ? a : b) + sqrt(a) + sin(b) + atan2(y, x) +
    (unsigned)a / b + (unsigned)a % b + ((unsigned)a >> d)) & 511`;
  const params = { "rule-motion": rule };
  const named = (file) => new Set(strFromU8(unzipSync(zipOf(params))[`glowtable-sketch/${file}`]).match(/\brule_\w+/g));
  assert.deepEqual(named("rules.h"), named("arithmetic.h"));
  assertSameFrames(params);
});

test("random rules, whatever their comments hold, mean the same in C", () => {
  const random = seeded(5);
  const untyped = () => randomRule(random, { defined: false }).text;
  const typed = () => randomStatements(random, "c++");
  const rule = (make) => {
    const inputs = "a = i * 7919 - t; b = atan2(y, x) + d; c = s - 99;";
    return `// */ #error /* ??/ \\\n and the next line\n${inputs} ${make().replace(/return (.*);/g, "return ($1) & 511;")}`;
  };
  for (const push of ["up", "right", "near", "aside"]) {
    const params = {
      push,
      turn: "spin",
      "rule-motion": rule(typed),
      "rule-size": rule(untyped),
      "rule-brightness": rule(typed),
    };
    assert.ok(engine.measure("sketch", params).rules.every(({ fault }) => !fault.cause));
    assertSameFrames(params);
  }
});

test("so does a whole file, with macros and a function", () => {
  const rule = `#include <stdint.h>
#define HIGH \\
  0xFC000000
static uint8_t wave(short t, unsigned x) { /* ??/
  */ return ((x * 40503 + t << 21) & HIGH) >> 26; }`;
  const params = { "rule-motion": rule, "rule-brightness": "t++\nt" };
  assert.ok(engine.measure("sketch", params).rules.every(({ fault }) => !fault.cause));
  assertSameFrames(params);
});

test("the longest path is under 200 KB, even unzipped", () => {
  const params = { ...LOOKS.comet, text: "W".repeat(80), spacing: 1 };
  assert.equal(engine.measure("sketch", params).points, 4096);
  const bytes = Object.values(unzipSync(zipOf(params))).reduce((sum, file) => sum + file.length, 0);
  assert.ok(bytes < 200_000, `${bytes} bytes`);
});

test("the README's build line makes a program that runs until it is asked to quit", () => {
  unzipped(zipOf({}), (cwd) => {
    const [, line] = readFileSync(join(cwd, "README.txt"), "utf8").match(/^ +cc (.*)/m);
    execSync(`"${env.CC ?? "cc"}" ${line} -Wall -Wextra -Werror`, { cwd, env });
    // SDL turns the timeout's signal into a request to quit.
    const { status, error } = spawnSync(join(cwd, "sketch"), { env: { SDL_VIDEODRIVER: "dummy" }, timeout: 3000 });
    assert.deepEqual([status, error?.code], [0, "ETIMEDOUT"]);
  });
});
