import assert from "node:assert/strict";
import { test } from "node:test";
import { withEdits } from "./support/private.js";

test("a tab's edits are laid over what another tab stored, key by key", () => {
  const before = { scene: { size: "4", stamps: "9", inspect: "1,1" }, weight: 66 };
  const after = { scene: { size: "5", stamps: "9", shine: "3" }, weight: 66 };
  const theirs = { scene: { size: "6", stamps: "77", inspect: "1,1", yaw: "8" }, weight: 40 };
  assert.deepEqual(withEdits(theirs, before, after), {
    scene: { size: "5", stamps: "77", yaw: "8", shine: "3" },
    weight: 40,
  });
  assert.deepEqual(withEdits(undefined, before, after), after);
});
