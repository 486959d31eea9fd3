import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "./support/engine.js";
import { fingerprints } from "./support/pictures.js";

const lines = engine.figures.rule.params.line.choices;
const look = (params) => fingerprints(engine.render("rule", params));

test("the right mix draws the scene's own frame, to the byte", () => {
  assert.deepEqual(engine.render("rule", { line: "mix" }).scene, engine.render("scene", { tick: 0 }).picture);
});

for (const line of lines) {
  test(`${line}: the right line, typed out, draws what the empty rule draws`, () => {
    const rule = engine.measure("rule", { line }).right;
    assert.deepEqual(look({ line, rule }), look({ line }));
    assert.equal(engine.measure("rule", { line, rule }).differing, 0);
  });

  test(`${line}: the pixels that a rule changes are counted`, () => {
    const [right, wrong] = ["", "7"].map((rule) => Object.values(engine.render("rule", { line, rule }))[0].rgba);
    const theirs = new Uint32Array(wrong.buffer);
    const changed = new Uint32Array(right.buffer).filter((pixel, i) => pixel !== theirs[i]).length;
    assert.ok(changed > 1000);
    assert.equal(engine.measure("rule", { line, rule: "7" }).differing, changed);
  });

  test(`${line}: a bad rule leaves the right picture, and has its place reported`, () => {
    const params = { line, rule: "x = 1;\nx + nothing" };
    assert.deepEqual(look(params), look({ line }));
    const { line: row, column } = engine.measure("rule", params).fault;
    assert.deepEqual([row, column], [2, 5]);
  });
}
