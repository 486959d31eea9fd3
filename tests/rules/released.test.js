import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "../../build-scripts/shell.js";
import { engine } from "../engine/support/engine.js";
import { seeded } from "../engine/support/random.js";
import { importSource } from "../support/source.js";
import { randomReleasedRule } from "./support/released-rules.js";

const { fromReleasedRule } = await importSource("web/engine/rules/released.ts");
// The values are what `engine.tabulate` of release 0.1.0 gave.
const { counts, rewritten, kept, bySeed } = JSON.parse(read("tests/rules/fixtures/released.json"));

test("a rule from the release keeps its values, however often it is carried over", async () => {
  const random = Object.entries(bySeed).map(([seed, values]) => [randomReleasedRule(seeded(Number(seed))), values]);
  for (const [rule, values] of [...rewritten, ...kept, ...random]) {
    const today = fromReleasedRule(rule);
    assert.deepEqual([...(await engine.tabulate(today, counts))], values, `${rule} as ${today}`);
    assert.equal(fromReleasedRule(today), today);
  }
});

test("one that the release read as C does, or refused, stays letter for letter", () => {
  const refused = ["", "a +", "a+++b", "return a++;", "1 + --a", "0xFFFFFFFFF", "/* a--b", "a--b".padEnd(5000)];
  for (const rule of [...kept.map(([text]) => text), ...refused]) assert.equal(fromReleasedRule(rule), rule);
});
