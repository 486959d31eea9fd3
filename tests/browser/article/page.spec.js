import axe from "axe-core";
import { expect, figureNames, paramsOf, ready, test } from "../support.js";

async function allReady(page) {
  for (const name of figureNames) await ready(page.locator(`glow-${name}`));
}
const heights = (page) =>
  page.locator("figure").evaluateAll((figures) => figures.map((figure) => [figure.id, figure.offsetHeight]));

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds nothing in the ${colorScheme} theme, with every control and the Embed dialog out`, async ({
    page,
    site,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.goto(site.url);
    await allReady(page);
    for (const more of await page.locator("button.more").all()) await more.click();
    await page.evaluate(axe.source);
    const violations = () =>
      page.evaluate(async () => {
        const results = await window.axe.run({
          rules: { "target-size": { enabled: true } },
          resultTypes: ["violations"],
        });
        return results.violations.flatMap(({ id, nodes }) => nodes.slice(0, 6).map((node) => `${id}: ${node.target}`));
      });
    await page.evaluate(() => scrollTo({ top: 0, behavior: "instant" }));
    expect(await violations()).toEqual([]);
    await page.locator("glow-scene").getByRole("button", { name: "Embed" }).click();
    await ready(page.getByRole("dialog").locator("glow-scene"));
    expect(await violations()).toEqual([]);
  });
}

for (const width of [320, 700, 1280]) {
  test(`at ${width} px nothing shifts as figures load, and nothing scrolls sideways`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    await page.route(/\.wasm$/, (route) => held.then(() => route.continue()));
    await page.goto(site.url, { waitUntil: "domcontentloaded" });
    await expect(page.locator("glow-scene > img")).toBeVisible();
    const waiting = await heights(page);
    release();
    await allReady(page);
    expect(await heights(page)).toEqual(waiting);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

async function expectPosters(page) {
  for (const name of figureNames) {
    const poster = page.locator(`glow-${name} > img`);
    await poster.scrollIntoViewIfNeeded();
    await expect(poster).toBeVisible();
    await expect(poster).not.toHaveJSProperty("naturalWidth", 0);
    await expect(poster).toHaveAttribute("alt", /\w.{20}/);
  }
  await expect(page.locator(".controls:visible")).toHaveCount(0);
  expect((await page.locator("main").innerText()).split(/\s+/).length).toBeGreaterThan(5000);
}

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });
  test("the prose reads whole with posters", async ({ page, site }) => {
    await page.goto(site.url);
    await expectPosters(page);
  });
});

test("without WebAssembly the prose reads whole with posters", async ({ page, site }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(site.url);
  await expect(page.locator(".reason")).toHaveCount(figureNames.length);
  await expectPosters(page);
});

test("in print the prose reads whole with posters", async ({ page, site }) => {
  await page.goto(site.url);
  await allReady(page);
  await page.emulateMedia({ media: "print" });
  await expectPosters(page);
});

test("Pause all stops every animation, and Play starts them again", async ({ page, site }) => {
  await page.goto(site.url);
  const playing = () =>
    page.locator("figure > :first-child").evaluateAll((all) => all.filter((each) => each.paused === false).length);
  const button = page.locator("#pause-all");
  await expect(button).toBeVisible();
  await expect(button).toHaveText("Pause all");
  const before = await playing();
  await button.click();
  expect([before > 1, await playing()]).toEqual([true, 0]);
  const { tick } = await paramsOf(page.locator("glow-scene"));
  await button.click();
  expect(await playing()).toBe(before);
  await expect.poll(async () => (await paramsOf(page.locator("glow-scene"))).tick).not.toBe(tick);
});
