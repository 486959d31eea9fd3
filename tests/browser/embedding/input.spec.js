// tests/other-browsers/site.js asks the same of Firefox and WebKit.
import { expect, hostPage, paramsOf, ready, swipe, test } from "../support.js";
import { USED_UP } from "./examples.js";

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  for (const attributes of ['controls="stamps"', 'view="beads"']) {
    test(`a swipe from a slider (${attributes}) scrolls or slides, never both`, async ({ page, host }) => {
      const body = `<div style="padding:300px 0 2000px"><glow-curve ${attributes}></glow-curve></div>`;
      await page.goto((await host({ pages: { "/": hostPage(body) } })).url);
      const figure = page.locator("glow-curve");
      await ready(figure);
      const slider = figure.getByRole("slider").first();
      const placeAt = async (share) => {
        await slider.evaluate((element) => element.scrollIntoView({ block: "center" }));
        const { x, y, width, height } = await slider.boundingBox();
        return [x + share * width, y + height / 2];
      };
      const stamps = async () => (await paramsOf(figure)).stamps;
      const [before, shown] = [await stamps(), await slider.inputValue()];

      const [x, y] = await placeAt(0.8);
      const from = await page.evaluate(() => scrollY);
      await swipe(page, [x, y], [x + 12, y - 200]);
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(from + 50);
      expect([await stamps(), await slider.inputValue()]).toEqual([before, shown]);

      await page.reload();
      await ready(figure);
      await swipe(page, await placeAt(0.5), await placeAt(0.9));
      await expect.poll(stamps).toBeGreaterThan(before);
      const slid = await stamps();
      await page.touchscreen.tap(...(await placeAt(0.3)));
      await expect.poll(stamps).toBeLessThan(slid);
    });
  }
});

for (const [name, words] of USED_UP) {
  test(`${name}'s ${words} keeps the focus once it is used up`, async ({ mount }) => {
    const figure = await mount(name, "paused");
    const button = figure.locator("button", { hasText: words }).first();
    for (let presses = 0; presses < 40 && (await button.getAttribute("aria-disabled")) !== "true"; presses++) {
      await button.press("Enter");
    }
    await expect(button).toHaveAttribute("aria-disabled", "true");
    await expect(button).toBeFocused();
  });
}
