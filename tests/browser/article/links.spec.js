import { engine, expect, expectEngineBytes, figureNames, paramsOf, ready, test } from "../support.js";

test.use({ contextOptions: { reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] } });

/** A state with no value at its default. */
function unusual(name) {
  const values = Object.entries(engine.figures[name].params).map(([key, spec]) => {
    if (spec.kind === "integer") return [key, spec.default === spec.max ? spec.max - 1 : spec.default + 1];
    if (spec.kind === "choice") return [key, spec.choices.find((choice) => choice !== spec.default)];
    if (spec.kind === "bytes") return [key, "3f00ff1a".repeat(spec.length / 4)];
    return [key, Array.from({ length: spec.maxItems }, (_, row) => spec.fields.map(({ min }) => min + row))];
  });
  return Object.fromEntries(values);
}

test("a copied link restores each figure's whole state and scrolls to it", async ({ page, context, site }) => {
  test.slow();
  await page.goto(site.url);
  const other = await context.newPage();
  for (const name of figureNames) {
    const figure = page.locator(`glow-${name}`);
    await page.bringToFront();
    await ready(figure);
    await figure.evaluate((element, params) => Object.assign(element, { params }) && null, unusual(name));
    await figure.getByRole("button", { name: "Copy link" }).click();
    await expect(figure.getByRole("button", { name: "Copied" })).toBeVisible();
    await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
    const opened = other.locator(`glow-${name}`);
    await ready(opened);
    await expect.poll(() => paramsOf(opened)).toEqual(unusual(name));
    await expect(opened).toBeInViewport();
    await expectEngineBytes(opened);
    await expect(opened.locator(".notes")).toHaveCount(0);
  }
});

test("every phrase in the prose sets its figure without complaint, and every anchor exists", async ({ page, site }) => {
  test.slow();
  await page.goto(site.url);
  const phrases = await page.locator("a.try").all();
  expect(phrases.length).toBeGreaterThan(figureNames.length);
  for (const phrase of phrases) {
    const {
      figure: name,
      paused,
      inspect,
      ...values
    } = Object.fromEntries(new URLSearchParams((await phrase.getAttribute("href")).slice(1)));
    const figure = page.locator(`glow-${name}`);
    await phrase.dispatchEvent("click");
    await expect(figure).toBeInViewport();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    const params = await paramsOf(figure);
    for (const [key, text] of Object.entries(values))
      expect([params[key]].flat().join(";"), `${name} ${key}`).toBe(text);
    await expect(figure.locator(".notes")).toHaveCount(0);
  }
  const broken = await page
    .locator('a[href^="#"]:not(.try)')
    .evaluateAll((links) =>
      links.map((link) => link.hash).filter((hash) => hash !== "#top" && !document.querySelector(hash)),
    );
  expect(broken).toEqual([]);
});

const damaged = {
  "#figure=footprint&v=1&profile=ring&peak=9&softness=100&paint=ffff0":
    /paint “ffff0” is not 2048 hex digits.*may be cut off/,
  "#figure=adder&v=7&texel=9": /v “7” is a format that this release does not know/,
  "#figure=adder&texel=%E0%A4%A&%%%=1": /texel .* is not a whole number.*Ignored as unknown/,
  "#figure=ad": /asks for the figure “ad”/,
  "#gure=adder&texel=4": /names no figure/,
  [`#figure=adder&texel=${"1".repeat(17_000)}`]: /longer than 16 KB/,
};
for (const [hash, message] of Object.entries(damaged)) {
  test(`the damaged link ${hash.slice(0, 34)} opens a working page that says what it ignored`, async ({
    page,
    site,
  }) => {
    await page.goto(`${site.url}/${hash}`);
    await expect(page.locator(".notes, #link-note:visible")).toContainText(message);
    await ready(page.locator("glow-scene"));
    await expectEngineBytes(page.locator("glow-scene"));
  });
}

test("a phrase that scrolls its sentence away offers a way back", async ({ page, site }) => {
  await page.goto(site.url);
  const phrase = page.locator('a.try[href*="grid=off"]').first();
  await phrase.evaluate((link) => link.scrollIntoView({ block: "start" }));
  await phrase.click();
  await expect(phrase).not.toBeInViewport();
  await page.getByRole("button", { name: "Back to the text" }).click();
  await expect(phrase).toBeInViewport();
  await expect(phrase).toBeFocused();
});
