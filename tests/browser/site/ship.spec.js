// The example's page. tests/package/ship.test.js checks the game itself.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { offlineUrl } from "../classroom/support.js";
import { expect, test } from "../support.js";

const source = (file) => readFileSync(new URL(`../../../examples/${file}`, import.meta.url), "utf8").trim();

/** Where the trail's blue light is, as shares of the picture, and how many pixels are fire. */
const seen = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, 320, 200);
    const sums = { x: 0, y: 0, light: 0, fire: 0 };
    for (let i = 0; i < 64_000; i++) {
      const [r, g, b] = data.subarray(4 * i);
      if (r > 230 && g > 130 && b < 80) sums.fire++;
      if (b < 240 || r > 200) continue;
      Object.assign(sums, { x: sums.x + (i % 320) / 320, y: sums.y + i / 64_000, light: sums.light + 1 });
    }
    return { x: sums.x / sums.light, y: sums.y / sums.light, fire: sums.fire };
  });

/** Opens a page whose time passes only with `after`, which gives what is then seen. */
async function open(page, url) {
  await page.clock.install();
  await page.goto(url);
  await expect.poll(async () => (await seen(page)).x).toBeGreaterThan(0);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  return (milliseconds) => page.clock.runFor(milliseconds).then(() => seen(page));
}

test("the pointer and the keys steer and fire, beside the source that runs", { tag: "@main" }, async ({
  page,
  site,
}) => {
  const after = await open(page, `${site.url}/ship.html`);
  const canvas = page.locator("canvas");
  await canvas.hover({ position: { x: 60, y: 60 } });
  const { x, y, fire } = await after(3000);
  expect([x < 0.4, y < 0.6, fire < 50]).toEqual([true, true, true]);
  await page.mouse.down();
  await page.mouse.up();
  expect((await after(400)).fire).toBeGreaterThan(50);

  await page.keyboard.press("ArrowRight");
  expect((await after(3000)).x).toBeGreaterThan(0.6);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Space");
  expect((await after(400)).fire).toBeGreaterThan(50);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await page.getByRole("button", { name: "Pause" }).click();
  expect(await after(0)).toEqual(await after(500));
  expect(await page.locator(".listing:visible").textContent()).toBe(source("ship.js"));
  await page.getByRole("radio", { name: "C++" }).check();
  expect(await page.locator(".listing:visible").first().textContent()).toBe(source("ship.cpp"));
});

test.describe("on a phone that prefers less motion", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

  test("it waits on a full picture, and a tap starts it, steers and fires", async ({ page, site }) => {
    const after = await open(page, `${site.url}/ship.html?lang=es`);
    await expect(page.locator("h1")).toHaveText("Un juego en una página");
    const still = await after(0);
    expect(still.fire).toBeGreaterThan(50);
    expect(await after(500)).toEqual(still);
    await page.locator("canvas").tap({ position: { x: 300, y: 60 } });
    expect((await after(3000)).x).toBeGreaterThan(0.7);
    await page.locator("canvas").tap({ position: { x: 200, y: 100 } });
    expect((await after(400)).fire).toBeGreaterThan(50);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.clock.resume();
    await page.evaluate(axe.source);
    expect(await page.evaluate(async () => (await axe.run()).violations.map(({ id }) => id))).toEqual([]);
  });
});

test("the downloaded game plays from a folder, and so does the offline file's", async ({ page, site }, {
  outputDir,
}) => {
  await page.goto(`${site.url}/ship.html`);
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download the game" }).click();
  await (await saving).saveAs(`${outputDir}/ship.html`);
  expect(readFileSync(`${outputDir}/ship.html`, "utf8")).toContain(source("ship.js"));
  for (const url of [pathToFileURL(`${outputDir}/ship.html`).href, `${offlineUrl}?page=ship`]) {
    await page.goto(url);
    await expect.poll(async () => (await seen(page)).x).toBeGreaterThan(0.5);
  }
  await expect(page.getByRole("link", { name: "Download the game" })).toHaveCount(0);
});

test("the essay's opening and its end link to it, in the reader's language", async ({ page, site }) => {
  await page.goto(`${site.url}/es/index.html`);
  for (const place of [".route", "#yours ~ p"])
    await expect(page.locator(`${place} a[href="../ship.html?lang=es"]`)).toHaveCount(1);
});
