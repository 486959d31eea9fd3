import { expect, expectEngineBytes, paramsOf, ready, test } from "../support.js";
import { faces } from "./faces.js";

const SMALLEST_TYPE_PX = 12;

/** Runs in the page. What is too small to read, or lies where no scrolling reaches. */
function faultsOf(figure, smallest) {
  const page = document.documentElement;
  const faults = new Set();
  const { top, bottom } = figure.getBoundingClientRect();
  if (top + scrollY < 0) faults.add("its top is out of reach");
  if (bottom > innerHeight + 1 && getComputedStyle(page).overflowY === "hidden") faults.add("its foot is out of reach");
  if (page.scrollWidth > page.clientWidth) faults.add("it is too wide");
  for (const element of figure.shadowRoot.querySelectorAll(".figure :not(.unseen)")) {
    const hasWords = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (hasWords && size > 0 && size < smallest - 0.01 && element.checkVisibility({ visibilityProperty: true }))
      faults.add(`${size}px type in .${element.closest("[class]:not([class=''])").classList[0]}`);
  }
  return [...faults];
}

const settled = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

for (const name of new Set(faces.map((face) => face.name))) {
  test(`${name} and its views can be read in an iframe, however narrow or short`, async ({ page, site }) => {
    await page.goto(`${site.url}/embed.html?figure=${name}&paused=1`);
    for (const { view } of faces.filter((face) => face.name === name)) {
      await page.evaluate(
        (hash) =>
          new Promise((done) => {
            addEventListener("hashchange", done);
            location.assign(hash);
          }),
        `#view=${view}`,
      );
      const figure = page.locator(`glow-${name}`);
      await ready(figure);
      for (const [width, height] of [
        [320, 200],
        [640, 700],
        [900, 560],
      ]) {
        await page.setViewportSize({ width, height });
        await settled(page);
        expect.soft(await figure.evaluate(faultsOf, SMALLEST_TYPE_PX), `${view} at ${width}`).toEqual([]);
        if (view && width > 320) await expect.soft(figure, view).toHaveJSProperty("offsetHeight", height);
      }
    }
  });
}

test("a frame that is too short scrolls, and its pictures keep their size", async ({ page, site }) => {
  await page.setViewportSize({ width: 340, height: 300 });
  await page.goto(`${site.url}/embed.html?figure=overlap`);
  await ready(page.locator("glow-overlap"));
  await settled(page);
  expect((await page.locator(".stage").boundingBox()).width).toBeGreaterThan(320);
  await page.mouse.move(100, 100);
  await page.mouse.wheel(0, 5000);
  await expect(page.getByRole("button", { name: "Copy link" })).toBeInViewport({ ratio: 1 });
});

test("a new fragment may name a figure of another module", async ({ page, site }) => {
  await page.goto(`${site.url}/embed.html#figure=adder`);
  await ready(page.locator("glow-adder"));
  await page.goto(`${site.url}/embed.html#figure=bits`);
  await page.locator("glow-bits .figure").waitFor();
  await expectEngineBytes(page.locator("glow-bits"));
});

test("a bad address still gives a figure, which says what it ignored", async ({ page, site }) => {
  await page.goto(`${site.url}/embed.html?figure=<b>nothing&STAMPS=%2099999&colour=1#curve=%20COIL&size=big`);
  const figure = page.locator("glow-scene");
  await ready(figure);
  expect(await paramsOf(figure)).toMatchObject({ stamps: 2000, curve: "coil" });
  for (const words of ["“<b>nothing”", "outside 1 to 2000", "“colour”", "size “big”"]) {
    await expect(figure.locator(".notes")).toContainText(words);
  }
});
