import assert from "node:assert/strict";
import { test } from "node:test";
import { seeded } from "../engine/support/random.js";
import { importSource } from "../support/source.js";
import { areC, runCompiled } from "./support/compiler.js";
import { randomRule } from "./support/expressions.js";
import { randomStatements } from "./support/statements.js";
import { typist } from "./support/typing.js";

const rules = await (await importSource("web/engine/rules/index.ts")).loadRules();

const EDGES = [0, 1, -1, 2, -2, 31, 32, 33, 255, 256, -256, 65535, 2 ** 30, 2 ** 31 - 1, 1 - 2 ** 31, -(2 ** 31)];
const random = seeded(15);
const anyValue = () => random.between(-(2 ** 31), 2 ** 31 - 1) >> random.between(0, 31);
const scattered = [
  ...EDGES.flatMap((a) => EDGES.map((b) => [a, b, random.pick(EDGES)])),
  ...Array.from({ length: 300 }, () => [anyValue(), anyValue(), anyValue()]),
];
const columns = Object.fromEntries([..."abc"].map((name, i) => [name, Int32Array.from(scattered, (row) => row[i])]));
// Some rows of 256 cells lie within one value of `a` and some do not, which takes both paths of a shift or a division.
const COUNTS = { a: 3, b: 100, c: 4 };
const grid = Array.from({ length: 1200 }, (_, i) => [Math.floor(i / 400), (i >> 2) % 100, i % 4]);

function assertAsC(texts, bodies, language = "c") {
  const triples = [...scattered, ...grid];
  let varied = 0;
  for (const [i, expected] of runCompiled(bodies, triples, language).entries()) {
    const outcomes = [rules.evaluate(texts[i], columns), rules.tabulate(texts[i], COUNTS)];
    assert.equal(outcomes[0].fault, undefined, texts[i]);
    const actual = outcomes.flatMap(({ values }) => [...values]);
    const wrong = expected.findIndex((value, cell) => value !== actual[cell]);
    assert.equal(wrong, -1, `${texts[i]} at ${triples[wrong]} gives ${actual[wrong]}, and C ${expected[wrong]}`);
    if (new Set(expected).size > 2) varied++;
  }
  assert.ok(varied > texts.length / 2, "most rules must depend on their inputs");
}

test("1,000 random rules give what the C compiler makes of the same text", () => {
  const texts = Array.from({ length: 1000 }, () => randomRule(random, { defined: true }).text);
  assertAsC(texts, texts);
});

test("500 more, with any shift count and divisor, give what the manual defines", () => {
  const made = Array.from({ length: 500 }, () => randomRule(random, { defined: false }));
  assertAsC(...["text", "guarded"].map((form) => made.map((rule) => rule[form])));
});

for (const language of ["c", "c++"]) {
  test(`400 with types, casts, compound assignment and if give what the ${language} compiler does`, () => {
    const texts = Array.from({ length: 400 }, () => randomStatements(random, language));
    assertAsC(texts, texts, language);
  });
}

const isAccepted = (text) => !rules.evaluate(text, columns).fault;
const TRIES = Number(process.env.GLOWTABLE_RULE_TRIES ?? 700);

test("however signs, comments and line breaks fall, a rule that is accepted gives C's value", () => {
  const { body } = typist(seeded(16));
  const accepted = Array.from({ length: TRIES }, () => body()).filter(([typed]) => isAccepted(typed));
  // A line break stands for a `;` only where C could not read the text without it.
  const isC = areC(accepted.flat());
  const pairs = accepted.flatMap((forms, i) => {
    const asC = forms.find((_, form) => isC[2 * i + form]);
    return asC ? [[forms[0], asC]] : [];
  });
  assert.ok(pairs.length > TRIES / 3 && pairs.filter(([typed, asC]) => typed !== asC).length > TRIES / 10);
  assertAsC(...[0, 1].map((form) => pairs.map((pair) => pair[form])));
});

test("so does a file with #include, #define, static and a function whose types convert", () => {
  const accepted = Array.from({ length: TRIES }, typist(seeded(17)).file).filter(({ text }) => isAccepted(text));
  const isC = areC(accepted);
  const files = accepted.filter((_, i) => isC[i]);
  assert.ok(files.length > TRIES / 4, `${files.length}`);
  assertAsC(
    files.map(({ text }) => text),
    files,
  );
});

test("a division by 0 is found only where C would carry it out", () => {
  const a = Int32Array.of(3, 2, 1, 0);
  for (const [rule, cell] of [
    ["6 / (a - 1)", 2],
    ["x = 6u % a; 1", 3],
    ["a /= 0", 0],
    ["6 / (a + 1) / 2", -1],
    ["a ? 6 / a : 0", -1],
    ["a == 0 ? 0 : 6 % a", -1],
    ["(a && 6 / a) + (!a || 6 / a)", -1],
    ["if (a == 0) return 0; return 6 / a;", -1],
    ["if (a < 2) a = 6 / a;", 3],
  ]) {
    assert.equal(rules.firstDivisionByZero(rule, { a }), cell, rule);
  }
});

test("dividing by a number, which is done by multiplying, is exact at the ends of the range", () => {
  const near = Array.from({ length: 32 }, (_, bit) => [-1, 0, 1].map((by) => (2 ** bit + by) | 0)).flat();
  const divisors = [...near, ...near.map((value) => -value | 0), ...Array.from({ length: 100 }, anyValue)];
  for (const divisor of divisors) {
    const lastMultiple = 2 ** 31 - (2 ** 31 % (divisor || 1));
    const a = Int32Array.of(...columns.a, ...[-1, 0, 1].flatMap((by) => [lastMultiple + by, by - lastMultiple]));
    const [quotients, rests] = ["/", "%"].map(
      (sign) => rules.evaluate(`a ${sign} (int)${divisor >>> 0}u`, { a }).values,
    );
    assert.deepEqual(
      [quotients, rests],
      [a.map((value) => (divisor ? value / divisor : 0)), a.map((value) => value % divisor)],
      `by ${divisor}`,
    );
  }
});
