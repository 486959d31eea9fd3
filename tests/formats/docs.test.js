import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { decode } from "fast-png";
import { createGlow, createScreen } from "glowtable/draw";
import { engine } from "../engine/support/engine.js";
import { assertSameArray } from "../engine/support/pictures.js";

const page = readFileSync(new URL("../../docs/engine.md", import.meta.url), "utf8");

test("docs/engine.md names every member of the engine", () => {
  for (const member of Object.keys(engine)) assert.ok(page.includes(`engine.${member}`), member);
});

test("it names every member of a glow and a screen, and opens by drawing the picture that it shows", async () => {
  for (const create of [createGlow, createScreen])
    for (const member of Object.keys(await create({ width: 1, height: 1 })))
      assert.ok(page.includes(`| \`${member}`), member);
  const canvas = `export let drawn;
    class ImageData { constructor(rgba) { drawn = rgba; } }
    const document = { querySelector: () => ({ getContext: () => ({ putImageData() {} }) }) };`;
  const code = page.match(/```js\n(.*?)```/s)[1].replace("glowtable/draw", import.meta.resolve("glowtable/draw"));
  const { drawn } = await import(`data:text/javascript,${encodeURIComponent(canvas + code)}`);
  const { data } = decode(readFileSync(new URL("../../docs/first-picture.png", import.meta.url)));
  assertSameArray(new Uint8Array(drawn), data, "docs/first-picture.png");
});

test("the engine's examples run and print what they say", async () => {
  const examples = [...page.split("## The engine\n")[1].matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join("");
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
