import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { engine } from "../engine/support/engine.js";

const page = readFileSync(new URL("../../docs/engine.md", import.meta.url), "utf8");

test("docs/engine.md names every member of the engine", () => {
  for (const member of Object.keys(engine)) assert.ok(page.includes(`engine.${member}`), member);
});

test("its examples run and print what they say", async () => {
  const examples = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join("");
  const address = new URL("../../dist/engine.js", import.meta.url);
  const recorder = "export const printed = []; const console = { log: (...values) => printed.push(values) };";
  const module = recorder + examples.replace("glowtable/engine", address);
  const { printed } = await import(`data:text/javascript,${encodeURIComponent(module)}`);
  const [size, [index], [intensities], [wrapped], [{ rgb, format }]] = printed;
  assert.deepEqual(size, [320, 200]);
  assert.ok(index < 4);
  assert.ok(page.includes(`// ${intensities.join(", ")}\n`));
  assert.ok(page.includes(`// ${wrapped}\n`));
  assert.ok(page.includes(`// ${rgb.join(", ")} as "${format}"`));
});
