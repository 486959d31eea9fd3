import assert from "node:assert/strict";
import { test } from "node:test";
import { engine } from "./support/engine.js";

/** Whether the blast at (240, 100) opens with its flash, whose rays reach further than the young fireball. */
function flashes(start, earlierStart) {
  const blasts = [
    [40, 100, earlierStart],
    [240, 100, start],
  ];
  const params = { blasts, tick: start };
  const isFire = (y) => engine.trace("explosion", params, "picture", 272, y).sprites.some(({ entry }) => entry > 215);
  return Array.from({ length: 16 }, (_, row) => 92 + row).some(isFire);
}

test("flashes are more than a third of a second apart, even across the end of the loop", () => {
  for (const start of [5, 100]) {
    const after = (gap) => flashes(start, (start - gap + 240) % 240);
    assert.deepEqual([0, 1, 20, 21].map(after), [true, false, false, true]);
  }
});

// Deeper stacks hide the ground altogether, and the error stops growing.
test("the first few layers of thin smoke each darken the ground further", () => {
  const errors = [1, 2, 3, 4].map(
    (stack) => engine.measure("explosion", { blasts: [[80, 110, 0]], tick: 105, stack }).meanError,
  );
  assert.ok(errors[0] < 0);
  for (let i = 1; i < errors.length; i++) assert.ok(errors[i] < errors[i - 1], `${errors}`);
});
