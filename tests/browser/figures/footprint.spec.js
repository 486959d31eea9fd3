import {
  engine,
  expect,
  expectEngineBytes,
  paneOf,
  paramsOf,
  pointAt,
  printedOn,
  storyOf,
  swipe,
  test,
} from "../support.js";

test.use({ hasTouch: true });

/** The painted texels, as [u, v, value]. */
async function painted(figure) {
  const bytes = [...Buffer.from((await paramsOf(figure)).paint, "hex")];
  return bytes.flatMap((value, i) => (value === 255 ? [] : [[i % 32, i >> 5, value]]));
}

async function takeBrush(figure) {
  await figure.getByRole("button", { name: "Paint" }).click();
  await expect(figure.getByRole("button", { name: "Paint" })).toHaveAttribute("aria-pressed", "true");
}

test("prints, counts and plots the texels of a cone", async ({ page, mount }) => {
  const figure = await mount("footprint", "profile=cone peak=60");
  const cone = Array.from({ length: 1024 }, (_, i) =>
    Math.round(60 * Math.max(0, 1 - Math.hypot((i % 32) - 15.5, (i >> 5) - 15.5) / 16)),
  );
  expect(await printedOn(figure, "texture")).toEqual(cone);
  await expect(figure.locator(".summary")).toContainText(`${cone.filter((texel) => texel === 0).length} of the 1,024`);

  await page.mouse.move(...(await pointAt(figure, "texture", 12, 9)));
  await expect.poll(() => storyOf(figure)).toMatchObject({ texel: `texture[300] = ${cone[300]}` });
  await expect(figure.getByRole("img")).toHaveAccessibleName(
    `Row 9 of the texture: ${cone.slice(288, 320).join(", ")}`,
  );
});

test("prints values only where they can be read", async ({ page, mount }) => {
  const figure = await mount("footprint");
  await expect(figure.locator(".values p")).not.toHaveCSS("font-size", "0px");
  await page.setViewportSize({ width: 360, height: 800 });
  await expect(figure.locator(".values p")).toHaveCSS("font-size", "0px");
});

test("a corner of the stamp keeps the background until zero is opaque", async ({ page, mount }) => {
  const figure = await mount("footprint");
  const { left, top } = engine.measure("footprint");
  await page.touchscreen.tap(...(await pointAt(figure, "stamped", left, top)));
  await expect
    .poll(() => storyOf(figure))
    .toMatchObject({ a: "0, from texel (0, 0)", b: expect.stringMatching(/^[1-9]/) });
  await figure.getByLabel("A texel of 0").selectOption("opaque");
  await expect.poll(() => storyOf(figure)).toMatchObject({ index: expect.stringContaining("lookup[0]") });
  await expectEngineBytes(figure);
});

test("a quick stroke of the mouse leaves no gaps, and Clear removes it", async ({ page, mount }) => {
  const figure = await mount("footprint");
  await takeBrush(figure);
  await figure.getByRole("slider", { name: "Brush value" }).fill("9");
  await page.mouse.move(...(await pointAt(figure, "texture", 2, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(figure, "texture", 6, 3)));
  await page.mouse.up();
  expect(await painted(figure)).toEqual([2, 3, 4, 5, 6].map((u) => [u, 3, 9]));
  await expect.poll(async () => (await printedOn(figure, "texture"))[3 * 32 + 2]).toBe(9);
  await expectEngineBytes(figure);
  await figure.getByRole("button", { name: "Clear" }).click();
  expect(await painted(figure)).toEqual([]);
});

test("a finger scrolls the page until Paint is on", async ({ page, mount }) => {
  await page.setViewportSize({ width: 400, height: 500 });
  const figure = await mount("footprint");
  const stroke = async () =>
    swipe(page, await pointAt(figure, "texture", 4, 28), await pointAt(figure, "texture", 4, 21));
  await stroke();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(await painted(figure)).toEqual([]);

  await page.setViewportSize({ width: 400, height: 1400 });
  await takeBrush(figure);
  await stroke();
  await expect.poll(() => painted(figure)).toEqual([21, 22, 23, 24, 25, 26, 27, 28].map((v) => [4, v, 63]));
});

test("the arrow keys and Enter paint a texel", async ({ mount }) => {
  const figure = await mount("footprint", "inspect=texture,0,0");
  await takeBrush(figure);
  for (const key of ["ArrowRight", "Shift+ArrowDown", "Enter"]) await paneOf(figure, "texture").press(key);
  expect(await painted(figure)).toEqual([[1, 8, 63]]);
  await expect.poll(() => storyOf(figure)).toMatchObject({ texel: "texture[257] = 63" });
});
