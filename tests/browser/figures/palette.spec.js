import { engine, expect, expectEngineBytes, paneOf, paramsOf, pointAt, storyOf, test } from "../support.js";

const fitted = engine.render("palette");
const same = (one, other) => Buffer.from(one.rgba).equals(Buffer.from(other.rgba));

async function expectEntry(figure, index) {
  const pixels = fitted.indices.rgba.filter((level, i) => i % 4 === 0 && level === index).length;
  await expect
    .poll(() => storyOf(figure))
    .toMatchObject({
      colour: `palette[${index}] = ${fitted.entries.rgba.subarray(4 * index, 4 * index + 3).join(", ")}`,
      "used by": expect.stringMatching(`^${pixels.toLocaleString("en")} pixel`),
    });
  await expect(figure.locator(".summary")).toContainText(`Entry ${index} colours`);
}

test("shuffling changes the colours, remapping changes the indices, and cycling changes no index", async ({
  mount,
}) => {
  const figure = await mount("palette");
  const unchanged = async () => {
    await expectEngineBytes(figure);
    const panes = engine.render("palette", await paramsOf(figure));
    return ["picture", "indices"].filter((pane) => same(panes[pane], fitted[pane]));
  };
  await figure.getByRole("button", { name: "Shuffled" }).click();
  expect(await unchanged()).toEqual(["indices"]);
  await figure.getByRole("button", { name: "Renumbered" }).press("Enter");
  expect(await unchanged()).toEqual(["picture"]);
  await figure.getByRole("button", { name: "Original" }).click();
  await figure.getByRole("button", { name: "Play" }).click();
  await expect.poll(async () => (await paramsOf(figure)).tick).toBeGreaterThan(4);
  await figure.getByRole("button", { name: "Pause" }).click();
  expect(await unchanged()).toEqual(["indices"]);
});

test("an entry lights up its pixels under the mouse and the keys", async ({ page, mount }) => {
  const figure = await mount("palette");
  await page.mouse.move(...(await pointAt(figure, "entries", 5, 2)));
  await expectEntry(figure, 69);
  await paneOf(figure, "entries").press("ArrowDown");
  await expectEntry(figure, 101);
  await expectEngineBytes(figure);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });
  test("a tap lights an entry, and a tap on the picture puts it out", async ({ page, mount }) => {
    const figure = await mount("palette");
    await page.touchscreen.tap(...(await pointAt(figure, "entries", 20, 1)));
    await expectEntry(figure, 52);
    await page.touchscreen.tap(...(await pointAt(figure, "picture", 20, 20)));
    expect((await paramsOf(figure)).entry).toBe(-1);
  });
});
