import { expect, expectEngineBytes, paneOf, paramsOf, pointAt, storyOf, test } from "../support.js";

async function expectSum(figure, destination, texel) {
  const sum = (destination + texel) % 256;
  const value = Math.min(sum, 63);
  await expect
    .poll(() => storyOf(figure))
    .toMatchObject({ wrapped: `${destination + texel} & 255 = ${sum}`, clamped: `min(${sum}, 63) = ${value}` });
  const digits = (label) => figure.getByRole("group", { name: label }).locator("[class*=digit]").allTextContents();
  expect((await digits("= total")).join("")).toBe((destination + texel).toString(2).padStart(9, "0"));
  expect((await digits("clamped")).join("")).toBe(value.toString(2).padStart(6, "0"));
}

test("the presets add, clamp and wrap", async ({ mount }) => {
  const figure = await mount("adder");
  for (const [destination, texel] of [
    [20, 15],
    [50, 20],
    [63, 200],
  ]) {
    await figure.getByRole("button", { name: `${destination} + ${texel}` }).click();
    await expectSum(figure, destination, texel);
  }
  await expect(figure.locator(".summary")).toContainText("wraps round to 7");
  await expectEngineBytes(figure);
});

test("hovering the map only explains a pair; a click, a key or a flipped bit chooses it", async ({ page, mount }) => {
  const figure = await mount("adder");
  await page.mouse.move(...(await pointAt(figure, "map", 100, 200)));
  await expect.poll(async () => (await storyOf(figure)).total).toMatch(/= (29\d|30\d)$/);
  await expect(figure.locator(".summary")).toContainText("50 + 20 = 70");
  expect(await paramsOf(figure)).toMatchObject({ destination: 50, texel: 20 });
  await paneOf(figure, "map").click({ position: { x: 1, y: 1 } });
  await figure.getByRole("slider", { name: "Destination" }).fill("200");
  await figure.getByRole("slider", { name: "Texel" }).fill("100");
  await page.mouse.move(0, 0);
  await paneOf(figure, "map").press("ArrowUp");
  await expectSum(figure, 199, 100);
  await figure.getByRole("button", { name: "texel bit 7" }).press("Enter");
  await expectSum(figure, 199, 228);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });
  test("a tap on the map chooses its pair", async ({ page, mount }) => {
    const figure = await mount("adder");
    await page.touchscreen.tap(...(await pointAt(figure, "map", 230, 40)));
    const { destination, texel } = await paramsOf(figure);
    expect(Math.abs(destination - 40) + Math.abs(texel - 230)).toBeLessThanOrEqual(2);
    await expectSum(figure, destination, texel);
  });
});
