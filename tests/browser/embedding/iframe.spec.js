import { expect, figureNames, paramsOf, ready, test } from "../support.js";

for (const [width, height] of [
  [680, 480],
  [340, 560],
]) {
  test(`every figure fits an iframe of ${width} x ${height}`, async ({ page, site }) => {
    await page.setViewportSize({ width, height });
    for (const name of figureNames) {
      await page.goto(`${site.url}/embed.html?figure=${name}&paused=1`);
      const figure = page.locator(`glow-${name}`);
      await ready(figure);
      await expect.poll(async () => (await figure.boundingBox()).height, name).toBeLessThanOrEqual(height + 1);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);
    }
  });
}

test("a bad address still gives a figure, which says what it ignored", async ({ page, site }) => {
  await page.goto(`${site.url}/embed.html?figure=<b>nothing&STAMPS=%2099999&colour=1#curve=%20COIL&size=big`);
  const figure = page.locator("glow-scene");
  await ready(figure);
  expect(await paramsOf(figure)).toMatchObject({ stamps: 2000, curve: "coil" });
  for (const words of ["“<b>nothing”", "outside 1 to 2000", "“colour”", "size “big”"]) {
    await expect(figure.locator(".notes")).toContainText(words);
  }
});
