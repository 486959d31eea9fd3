// What figures leave out or put off to save time must never show in the result.
import { engine, expect, expectEngineBytes, figureNames, paramsOf, pointAt, test } from "../support.js";

const FRAMES = 40;
const checksum = (bytes) => bytes.reduce((sum, byte) => (Math.imul(sum, 31) + byte) | 0, 0);

for (const name of figureNames.filter((each) => engine.figures[each].loop)) {
  test(`a playing ${name} shows the drawing of its tick in every frame`, async ({ mount }) => {
    const figure = await mount(name, name === "explosion" ? 'paused tick=228 blasts="90,90,200;200,120,1"' : "paused");
    const seen = await figure.evaluate(async (element, frames) => {
      // A clock that stands still makes every redraw look quick.
      performance.now = () => 1e9;
      const canvas = element.shadowRoot.querySelector("[data-pane]");
      const pictures = [];
      element.play();
      while (pictures.length < frames) {
        await new Promise(requestAnimationFrame);
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const sum = data.reduce((total, byte) => (Math.imul(total, 31) + byte) | 0, 0);
        pictures.push({ pane: canvas.dataset.pane, params: element.params, sum });
      }
      return pictures;
    }, FRAMES);
    expect(new Set(seen.map(({ sum }) => sum)).size).toBeGreaterThan(5);
    for (const { pane, params, sum } of seen)
      expect(sum, `tick ${params.tick}`).toBe(checksum(engine.render(name, params)[pane].rgba));
  });
}

test.describe("on a machine where every redraw seems slow", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      let now = 0;
      performance.now = () => (now += 100);
    }),
  );

  async function slowScene(mount, attributes) {
    const figure = await mount("scene", `paused ${attributes}`);
    for (const size of [20, 21, 22]) {
      await figure.evaluate((element, to) => {
        element.params = { size: to };
        return new Promise(requestAnimationFrame);
      }, size);
    }
    return figure;
  }
  const rowsOf = (figure) => figure.locator(".touches tbody tr");
  const stampsAt = async (figure, x, y) => engine.trace("scene", await paramsOf(figure), "picture", x, y).stamps.length;

  test("a drag ends with the same pictures and numbers", async ({ page, mount }) => {
    const figure = await slowScene(mount, "stamps=2000 inspect=picture,203,118");
    await page.mouse.move(...(await pointAt(figure, "picture", 100, 100)));
    await page.mouse.down();
    await page.mouse.move(...(await pointAt(figure, "picture", 108, 100)), { steps: 10 });
    await page.mouse.up();
    await page.mouse.move(0, 0);
    await expectEngineBytes(figure);
    const stamps = await stampsAt(figure, 203, 118);
    expect(stamps).toBeGreaterThan(5);
    await expect(rowsOf(figure)).toHaveCount(stamps);
  });

  test("a slider loses no key press", async ({ page, mount }) => {
    const figure = await slowScene(mount, "controls=size");
    await figure.getByRole("slider").focus();
    for (let press = 0; press < 15; press++) await page.keyboard.press("ArrowRight");
    expect((await paramsOf(figure)).size).toBe(37);
    await expect(figure.locator(".field b")).toContainText("37");
  });

  test("the table of stamps is cut to the rows in view while playing, and whole once paused", async ({ mount }) => {
    const figure = await slowScene(mount, "stamps=2000 inspect=picture,203,118");
    await figure.evaluate((element) => element.play());
    await expect(rowsOf(figure)).toHaveCount(5);
    await figure.evaluate((element) => {
      element.pause();
      element.reset();
    });
    await expect(rowsOf(figure)).toHaveCount(await stampsAt(figure, 203, 118));
  });
});
