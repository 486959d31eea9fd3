import { engine, expect, expectEngineBytes, paneOf, paramsOf, pointAt, storyOf, test } from "../support.js";

const { foreground, secondary, table } = engine.render("lookup");
const cellAt = (pixel) => [foreground.rgba[4 * pixel] / 4, secondary.rgba[4 * pixel]];

async function expectReaders(figure) {
  const [cell] = (await paramsOf(figure)).cell;
  const readers = Array.from({ length: 64_000 }, (_, pixel) => cellAt(pixel)).filter(
    ([a, b]) => a === cell[0] && b === cell[1],
  ).length;
  await expect(figure.locator(".summary")).toContainText(
    `row ${cell[0]}, column ${cell[1]} is read by ${readers ? readers.toLocaleString("en") : "no"} pixel`,
  );
  await expectEngineBytes(figure);
  return cell;
}

test("a pixel shows its cell, whose colour it has", async ({ page, mount }) => {
  const figure = await mount("lookup");
  await page.mouse.move(...(await pointAt(figure, "picture", 150, 140)));
  await expect.poll(async () => (await storyOf(figure)).pixel).not.toContain("178");
  const story = await storyOf(figure);
  const [x, y] = story.pixel.match(/\d+/g).map(Number);
  const [a, b] = cellAt(y * 320 + x);
  expect(story.address).toContain(`(${a} << 8) | ${b} = ${256 * a + b}`);
  expect(story.colour).toContain(
    `= ${table.rgba
      .subarray(4 * (256 * a + b))
      .subarray(0, 3)
      .join(", ")}`,
  );
});

test("the keys walk from cell to cell, and each shows its pixels", async ({ mount }) => {
  const figure = await mount("lookup", 'cell="1,30" inspect="rows,30,1"');
  await paneOf(figure, "rows").press("ArrowUp");
  expect(await expectReaders(figure)).toEqual([0, 30]);
});

test("a table that ignores one input loses that picture", async ({ mount }) => {
  const figure = await mount("lookup");
  for (const [name, heeded] of [
    ["Only a", 0],
    ["Only b", 1],
  ]) {
    await figure.getByRole("button", { name }).click();
    await expectEngineBytes(figure);
    const colours = new Uint32Array(engine.render("lookup", await paramsOf(figure)).picture.rgba.buffer);
    const inputs = Array.from(colours, (_, pixel) => cellAt(pixel)[heeded]);
    expect(new Set(inputs.map((input, pixel) => `${input} ${colours[pixel]}`)).size).toBe(new Set(inputs).size);
  }
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });
  test("a tap on the table shows that cell's pixels", async ({ page, mount }) => {
    const figure = await mount("lookup");
    await page.touchscreen.tap(...(await pointAt(figure, "rows", 34, 22)));
    const [a, b] = await expectReaders(figure);
    expect(Math.abs(a - 22) + Math.abs(b - 34)).toBeLessThanOrEqual(2);
  });
});
