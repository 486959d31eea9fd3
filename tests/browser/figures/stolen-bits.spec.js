import { expect, expectEngineBytes, paneOf, paramsOf, pointAt, storyOf, test } from "../support.js";
import { expectSteadyLayout, hover, word } from "./hicolor-support.js";

const EQUAL = [1, 1, 1];
const PERCEPTUAL = [30, 59, 11];

/** By trying every value of every channel. */
function lossOf(stolen, weights) {
  const channels = [
    [stolen >> 11, 31],
    [(stolen >> 5) & 63, 63],
    [stolen & 31, 31],
  ];
  let sum = 0;
  for (const [c, [lost, max]] of channels.entries()) {
    for (let value = 0; value <= max; value++) sum += (weights[c] * (((value & lost) * 255) / max) ** 2) / (max + 1);
  }
  return Math.sqrt(sum / (weights[0] + weights[1] + weights[2]));
}

const choices = [...Array(65536).keys()].filter((stolen) => stolen.toString(2).replaceAll("0", "").length === 4);
const stolenIn = async (figure) => (await paramsOf(figure)).bits.reduce((sum, [bit]) => sum | (1 << bit), 0);
const bitButton = (figure, name) => figure.getByRole("button", { name: `Give up ${name}` });

async function expectChoice(figure, stolen, weights = EQUAL) {
  const loss = lossOf(stolen, weights);
  const rank = 1 + choices.filter((other) => lossOf(other, weights) < loss - 1e-9).length;
  await expect(figure.locator(".summary")).toContainText(
    `${loss.toFixed(2)} of 255: rank ${rank.toLocaleString("en")} of 1,820`,
  );
  expect(await stolenIn(figure)).toBe(stolen);
  await expectEngineBytes(figure);
}

test.use({ hasTouch: true });

test("the reported choice is first with equal weights and second with perceptual ones", async ({ mount }) => {
  const figure = await mount("stolen-bits");
  await expectChoice(figure, 0x0861);
  await expect(figure.locator('.controls [aria-pressed="true"]')).toHaveText(["Reported, and best"]);
  await figure.getByRole("combobox").selectOption("perceptual");
  await expectChoice(figure, 0x0861, PERCEPTUAL);
  await figure.getByRole("button", { name: "Best" }).click();
  await expectChoice(figure, 0x0823, PERCEPTUAL);
  await figure.getByRole("button", { name: "Worst" }).click();
  const worst = choices.reduce((a, b) => (lossOf(b, PERCEPTUAL) > lossOf(a, PERCEPTUAL) ? b : a));
  await expectChoice(figure, worst, PERCEPTUAL);
  await figure.getByRole("button", { name: "Reported" }).click();
  await expectChoice(figure, 0x0861, PERCEPTUAL);
});

test("a fifth bit releases the oldest, by mouse, keys and touch", async ({ mount }) => {
  const figure = await mount("stolen-bits");
  await bitButton(figure, "r4").click();
  await expectChoice(figure, 0x8860);
  await bitButton(figure, "b2").press("Enter");
  await expectChoice(figure, 0x8844);
  await bitButton(figure, "g5").tap();
  await expectChoice(figure, 0x8c04);
  await expect(figure.locator('.register [aria-pressed="true"] small')).toHaveText(["r4", "r0", "g5", "b2"]);
});

test("a bit can be given back, and fewer than four have no rank", async ({ mount }) => {
  const figure = await mount("stolen-bits");
  for (const [i, name] of ["g1", "r0", "b0", "g0"].entries()) {
    await bitButton(figure, name).click();
    await expect(figure.locator(".summary")).toContainText(`Alpha needs ${i + 1} more bit`);
  }
  await expect(figure.locator(".summary")).toContainText("0.00 of 255");
  await expect(figure.locator(".notes")).toHaveCount(0);
  await expectEngineBytes(figure);
});

test("pointing at the ranking explains a choice, and a tap or a key takes it", async ({ page, mount }) => {
  const figure = await mount("stolen-bits");
  const losses = choices.map((stolen) => lossOf(stolen, EQUAL)).sort((a, b) => a - b);
  await hover(page, figure, "ranking", 30, 20);
  expect((await storyOf(figure)).loss).toBe(`${losses[20 * 70 + 30].toFixed(2)} of 255`);
  await expectChoice(figure, 0x0861);

  await page.touchscreen.tap(...(await pointAt(figure, "ranking", 10, 5)));
  await expect.poll(async () => lossOf(await stolenIn(figure), EQUAL)).toBeCloseTo(losses[5 * 70 + 10], 6);
  await paneOf(figure, "ranking").press("ArrowDown");
  await expect.poll(async () => lossOf(await stolenIn(figure), EQUAL)).toBeCloseTo(losses[6 * 70 + 10], 6);
});

test("each ramp is shown whole and then masked", async ({ page, mount }) => {
  const figure = await mount("stolen-bits");
  await hover(page, figure, "gradient", 255, 5);
  expect((await storyOf(figure)).after).toBe("255, 0, 0");
  await hover(page, figure, "gradient", 255, 18);
  expect(await storyOf(figure)).toMatchObject({
    mask: `0xF800 & 0xF79E = ${word(0xf800 & 0xf79e)}`,
    after: "247, 0, 0",
  });
});

test("holds its height whatever is chosen", async ({ page, mount }) => {
  const settings = ["0;5;6;11", "15;10;9;4", "3", ""].map((bits) => ({ bits, weights: "perceptual" }));
  await expectSteadyLayout(page, await mount("stolen-bits"), settings);
});
