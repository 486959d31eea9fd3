import { expect, expectEngineBytes, paramsOf, pointAt, storyOf, swipe, test } from "../support.js";

test.use({ hasTouch: true });

test("goes one stamp at a time, and never below three", async ({ mount }) => {
  const figure = await mount("curve", "stamps=3");
  const summary = figure.locator(".summary");
  await figure.getByRole("button", { name: "one less" }).click();
  await figure.getByRole("button", { name: "one more" }).tap();
  await expect(summary).toHaveText(/^4 stamps/);
  await figure.getByRole("button", { name: "one more" }).press("Enter");
  await expect(summary).toHaveText(/^5 stamps/);
  await figure.getByRole("button", { name: "one less" }).click();
  await expect(summary).toHaveText(/^4 stamps/);
  await expectEngineBytes(figure);
});

test("without depth every stamp has the chosen size", async ({ mount }) => {
  const figure = await mount("curve", "size=20");
  const [, smallest, largest] = (await figure.locator(".summary").textContent()).match(/(\d+) to (\d+) px/).map(Number);
  expect(smallest).toBeLessThan(20);
  expect(largest).toBeGreaterThan(20);
  await figure.getByLabel("Nearer is larger").press("Space");
  await expect(figure.locator(".summary")).toContainText("all 20 px");
});

test("the inspector's texels add up to the intensity", async ({ mount }) => {
  const figure = await mount("curve");
  const texels = (await figure.locator(".touches td:nth-child(2)").allTextContents()).map(Number).filter(Boolean);
  const sum = texels.reduce((total, texel) => total + texel);
  expect(await storyOf(figure)).toMatchObject({
    texels: `${texels.join(" + ")} = ${sum}`,
    a: expect.stringMatching(new RegExp(`^${Math.min(sum, 63)},`)),
  });
});

test("mouse and finger turn the curve from either picture", async ({ page, mount }) => {
  const figure = await mount("curve", "yaw=100 pitch=0");
  await page.mouse.move(...(await pointAt(figure, "glow", 100, 100)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(figure, "glow", 200, 80)), { steps: 3 });
  await page.mouse.up();
  expect(await paramsOf(figure)).toMatchObject({ yaw: 30, pitch: 14 });
  await expectEngineBytes(figure);
  await swipe(page, await pointAt(figure, "line", 200, 100), await pointAt(figure, "line", 100, 100));
  await expect.poll(() => paramsOf(figure)).toMatchObject({ yaw: 100, pitch: 14 });
});
