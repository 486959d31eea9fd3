import { readFileSync } from "node:fs";
import { decode } from "fast-png";
import { engine, expect, expectEngineBytes, hostPage, paramsOf, ready, test } from "../support.js";
import { CORS } from "./examples.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function openTool(page, site, name, keys, tool) {
  await page.goto(`${site.url}/index.html#figure=${name}&${keys}`);
  await ready(page.locator(`glow-${name}`));
  await page.locator(`glow-${name}`).getByRole("button", { name: tool }).click();
  return page.getByRole("dialog");
}

async function downloaded(page, button) {
  const download = page.waitForEvent("download", { timeout: 100_000 });
  await button.click();
  return readFileSync(await (await download).path());
}

test("both snippets carry the state that was set up in the dialog to another site", async ({ page, host }) => {
  const site = await host({ headers: CORS });
  const dialog = await openTool(page, site, "scene", "curve=coil&tick=200", "Embed");
  await expect(dialog).toContainText("Its files need a host");
  await expect(dialog).toContainText("CORS");
  const preview = dialog.locator("glow-scene");
  await preview.getByLabel("Palette").selectOption("ice");
  await dialog.getByLabel("Theme").selectOption("dark");
  await dialog.getByLabel("Choose which controls show").check();
  await dialog.getByRole("checkbox", { name: "Curve" }).uncheck();
  await dialog.getByLabel("Put this state's poster").check();
  const state = await paramsOf(preview);
  const snippet = (label) => dialog.getByRole("textbox", { name: label }).inputValue();
  const pasted = (await snippet("Element snippet")) + (await snippet("Iframe snippet"));
  for (const key of ["v", ...Object.keys(state)]) expect(pasted).toContain(` ${key}="`);

  await page.goto((await host({ prefix: "/none", pages: { "/": hostPage(pasted, "") } })).url);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  for (const figure of [page.locator("glow-scene"), page.frameLocator("iframe").locator("glow-scene")]) {
    await ready(figure);
    expect(await paramsOf(figure)).toEqual({ ...state, curve: "coil", palette: "ice", tick: 200 });
    await expectEngineBytes(figure);
    await expect(figure.locator(".figure")).toHaveClass(/dark/);
    await expect(figure.locator(".control")).toHaveCount(3);
  }
});

test("a typed address is understood, and stays text", async ({ page, site }) => {
  const dialog = await openTool(page, site, "adder", "texel=3", "Embed");
  const address = dialog.getByLabel("Address of the Glowtable files");
  const snippet = dialog.getByRole("textbox", { name: "Element snippet" });
  for (const typed of ["example.org/glow", " https://example.org/glow/ ", "HTTPS://Example.org/glow/index.html#top"]) {
    await address.fill(typed);
    await expect(snippet).toHaveValue(/ src="https:\/\/example\.org\/glow\/glowtable\.js"/);
    await expect(dialog).not.toContainText("need a host");
  }
  await address.fill(`https://example.org/a"><b>'&`);
  await expect(snippet).toHaveValue(/\/a%22%3E%3Cb%3E&#39;&amp;\/glowtable\.js"/);
  await address.fill("javascript:void 0");
  await expect(dialog).toContainText("not a web address");
  await expect(snippet).toBeHidden();
});

for (const name of ["scene", "explosion"]) {
  test(`a saved PNG of ${name} holds the engine's bytes at the chosen scale`, async ({ page, site }) => {
    const dialog = await openTool(page, site, name, "tick=70", "Save PNG");
    await dialog.getByLabel("Scale").selectOption("2");
    const { width, height, data, palette } = decode(
      await downloaded(page, dialog.getByRole("button", { name: "Download PNG" })),
    );
    expect([width, height]).toEqual([640, 400]);
    const { rgba } = engine.render(name, { tick: 70 }).picture;
    let wrong = 0;
    for (let i = 0; i < width * height; i++) {
      const source = 4 * (Math.floor(i / width / 2) * 320 + Math.floor((i % width) / 2));
      const colour = palette ? palette[data[i]] : data.subarray(3 * i);
      if ([0, 1, 2].some((channel) => colour[channel] !== rgba[source + channel])) wrong++;
    }
    expect(wrong).toBe(0);
  });
}

test("a GIF can be cancelled, and otherwise loops through exact frames", async ({ page, site }) => {
  const dialog = await openTool(page, site, "palette", "tick=30", "Save PNG");
  const make = dialog.getByRole("button", { name: "Download looping GIF" });
  await make.click();
  await expect(dialog.getByRole("progressbar")).toBeVisible();
  await dialog.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
  await expect(dialog).toContainText("Cancelled.");
  await dialog.getByLabel("Scale").selectOption("1");
  const gif = await downloaded(page, make);
  // The browser's own decoder is the independent reader.
  const read = await page.evaluate(async (base64) => {
    const decoder = new ImageDecoder({
      type: "image/gif",
      data: Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
    });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const context = new OffscreenCanvas(320, 200).getContext("2d");
    context.drawImage((await decoder.decode({ frameIndex: 10 })).image, 0, 0);
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    return { frameCount, repetitionCount, pixels: context.getImageData(0, 0, 320, 200).data.join() };
  }, gif.toString("base64"));
  expect([read.frameCount, read.repetitionCount]).toEqual([
    Math.ceil(engine.figures.palette.loop / 3),
    Number.POSITIVE_INFINITY,
  ]);
  expect(read.pixels === engine.render("palette", { tick: 60 }).picture.rgba.join()).toBe(true);
});

test("a long title leaves the Close button its width on a phone", async ({ page, site }) => {
  const dialog = await openTool(page, site, "scene", "tick=0", "Embed");
  const close = dialog.getByRole("button", { name: "Close" });
  const { width } = await close.boundingBox();
  await page.setViewportSize({ width: 360, height: 800 });
  expect((await close.boundingBox()).width).toBeCloseTo(width, 0);
});
