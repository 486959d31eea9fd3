import { blendExactly, blendSteps, channelsOf } from "../../engine/support/arithmetic.js";
import { engine, expect, expectEngineBytes, paneOf, paramsOf, pointAt, storyOf, swipe, test } from "../support.js";
import { hover } from "./hicolor-support.js";

test.use({ hasTouch: true });

const setParams = (figure, params) =>
  figure.evaluate((element, values) => Reflect.set(element, "params", values), params);
const blastsOf = async (figure) => (await paramsOf(figure)).blasts;
const numbersIn = (text) =>
  text
    .replaceAll("−", "-")
    .match(/0x\w+|-?[\d.]+/g)
    .map(Number);
const redAt = (figure, x, y) =>
  paneOf(figure, "picture").evaluate((canvas, at) => canvas.getContext("2d").getImageData(...at, 1, 1).data[0], [x, y]);

test("a click, a tap, Enter and the button each detonate at the current tick, and it shows at once", async ({
  page,
  mount,
}) => {
  const figure = await mount("explosion", "paused tick=100");
  await figure.getByRole("button", { name: "Clear" }).click();
  await expect.poll(() => redAt(figure, 290, 40)).toBeLessThan(128);
  await page.mouse.click(...(await pointAt(figure, "picture", 290, 40)));
  await expect.poll(() => redAt(figure, 290, 40)).toBe(255);
  await page.touchscreen.tap(...(await pointAt(figure, "picture", 60, 90)));
  await expect.poll(() => blastsOf(figure)).toHaveLength(2);
  await paneOf(figure, "picture").press("Shift+ArrowDown");
  await paneOf(figure, "picture").press("Enter");
  await paneOf(figure, "picture").press("ArrowRight");
  await expect(figure.locator(".story")).toContainText("(61, 98)");
  await figure.getByRole("button", { name: "Detonate" }).press("Enter");
  expect(await blastsOf(figure)).toEqual([
    [290, 40, 100],
    [60, 90, 100],
    [60, 98, 100],
    [61, 98, 100],
  ]);
  await expectEngineBytes(figure);
});

test("while playing, a detonation starts on the very tick that is showing", async ({ page, mount }) => {
  const figure = await mount("explosion");
  await figure.evaluate((element) => {
    window.ticks = [];
    element.addEventListener("keydown", () => window.ticks.push(element.params.tick), { capture: true });
  });
  for (let press = 0; press < 6; press++) await paneOf(figure, "picture").press("Enter", { delay: 50 });
  expect((await blastsOf(figure)).slice(-6).map(([, , start]) => start)).toEqual(
    await page.evaluate(() => window.ticks),
  );
});

test("the thirteenth explosion replaces the oldest", async ({ page, mount }) => {
  const figure = await mount("explosion", "paused tick=7");
  const blasts = Array.from({ length: 12 }, (_, i) => [20 * i, 50, 10 * i]);
  await setParams(figure, { blasts });
  await page.mouse.click(...(await pointAt(figure, "picture", 40, 120)));
  expect(await blastsOf(figure)).toEqual([...blasts.slice(1), [40, 120, 7]]);
});

test("scrubbing pauses on that tick", async ({ mount }) => {
  const figure = await mount("explosion");
  await figure.getByRole("slider", { name: "Time" }).fill("140");
  await expect(figure.getByRole("button", { name: "Play" })).toBeVisible();
  expect((await paramsOf(figure)).tick).toBe(140);
  await expectEngineBytes(figure);
});

test("the wipe follows mouse, finger and keys, and detonates nothing", async ({ page, mount }) => {
  const figure = await mount("explosion", "paused");
  const blasts = await blastsOf(figure);
  const at = (x) => pointAt(figure, "picture", x - 0.5, 176);
  await page.mouse.move(...(await at(160)));
  await page.mouse.down();
  await page.mouse.move(...(await at(100)), { steps: 3 });
  await page.mouse.up();
  await expect(figure.getByRole("button", { name: /column 100/ })).toBeVisible();
  await swipe(page, await at(100), await at(220));
  await figure.getByRole("button", { name: /column 220/ }).press("ArrowLeft");
  expect(await paramsOf(figure)).toMatchObject({ wipe: 219, blasts });
  await expectEngineBytes(figure);
  const [line] = await at(219);
  const [table, exact] = await Promise.all(
    ["Table", "Exact"].map((text) => figure.getByText(text, { exact: true }).boundingBox()),
  );
  expect(table.x + table.width).toBeLessThan(line);
  expect(exact.x).toBeGreaterThan(line);
});

test("the inspector gives the table's arithmetic left of the wipe and the exact levels right of it", async ({
  page,
  mount,
}) => {
  const figure = await mount("explosion", "paused");
  const inspect = async (x, y) => {
    await page.mouse.move(...(await pointAt(figure, "picture", x, y)));
    await expect(figure.locator(".story")).toContainText(`(${x}, ${y})`);
    const [{ format, screen, colour, mix }] = engine.trace("explosion", {}, "picture", x, y).sprites;
    const exact = blendExactly(format, channelsOf(format, screen), { colour, mix });
    return { story: await storyOf(figure), steps: blendSteps({ format, screen, colour, mix }), exact };
  };
  const left = await inspect(150, 100);
  expect(numbersIn(left.story.add)).toEqual([left.steps.alphaRemap, left.steps.addColour, left.steps.result]);
  const right = await inspect(170, 100);
  expect(numbersIn(right.story.rounded)).toEqual(right.exact.map(Math.round));
  await hover(page, figure, "error", 150, 100);
  const errors = channelsOf("565", left.steps.result).map((level, c) => expect.closeTo(level - left.exact[c], 1));
  expect(numbersIn((await storyOf(figure)).error)).toEqual(errors);
});

test("blending index 0 touches the whole rectangle, and stacking takes the error past one blend's bound", async ({
  mount,
}) => {
  const figure = await mount("explosion", "paused tick=100");
  await setParams(figure, { blasts: [[100, 100, 0]] });
  await figure.getByRole("combobox", { name: "Sprite index 0" }).selectOption("blended");
  await expect(figure.locator(".summary")).toContainText(`${(112 * 112).toLocaleString("en")} pixels under 1 sprite.`);
  const lowest = async () => numbersIn(await figure.locator(".figures b").first().textContent())[0];
  expect(await lowest()).toBeGreaterThanOrEqual(-7.06);
  await figure.getByRole("slider", { name: "Stack" }).press("End");
  await expect.poll(lowest).toBeLessThan(-7.06);
  await expectEngineBytes(figure);
});
