import { weights } from "../../bench/weights.js";
import { expect, test } from "../support.js";

test("every kind of page is within its weight", { tag: "@main" }, async ({ browser }) => {
  for (const [what, bytes, limit] of await weights(browser)) {
    expect.soft(bytes, what).toBeLessThanOrEqual(limit);
    expect.soft(bytes, what).toBeGreaterThan(limit / 4);
  }
});
