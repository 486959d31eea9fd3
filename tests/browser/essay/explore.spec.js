import { expect, figureNames, ready, test } from "../support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("on a laptop every instrument's arithmetic is in view and whole", async ({ page, site }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  for (const name of figureNames) {
    await page.goto(`${site.url}/index.html#figure=${name}`);
    const instrument = page.locator(`#explore glow-${name}`);
    await ready(instrument);
    await expect(instrument.locator(".story"), name).toBeInViewport({ ratio: 0.99 });
    const cut = () =>
      instrument
        .locator(".story dd")
        .evaluateAll((all) =>
          all.filter((line) => line.scrollWidth > line.clientWidth).map((line) => line.textContent),
        );
    await expect.poll(cut, name).toEqual([]);
    await page.keyboard.press("Escape");
  }
});

test("Explore follows the address from one link to the next, and back to none", async ({ page, site }) => {
  await page.goto(`${site.url}/index.html#yours`);
  for (const name of ["curve", "adder"]) {
    await page.goto(`${site.url}/index.html#figure=${name}`);
    await expect(page.locator(`#explore glow-${name}`)).toBeVisible();
  }
  await page.goBack();
  await expect(page.locator("#explore glow-curve")).toBeVisible();
  await page.goBack();
  await expect(page.locator("#explore")).toBeHidden();
});

test("closing a dialog that a link opened leaves the focus at that figure", async ({ page, site }) => {
  await page.goto(`${site.url}/index.html#figure=curve&stamps=9`);
  await ready(page.locator("#explore glow-curve"));
  await expect(page.locator("#explore")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.locator("#curve-beads summary")).toBeFocused();
});
