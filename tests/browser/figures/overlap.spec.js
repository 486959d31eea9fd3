import { expect, expectEngineBytes, paramsOf, pointAt, storyOf, swipe, test } from "../support.js";

test.use({ hasTouch: true });

const stampsOf = async (figure) => (await paramsOf(figure)).stamps;
const handleOf = (figure, number) => figure.getByRole("button", { name: `Stamp ${number},` });

for (const peak of [20, 50]) {
  test(`two stamps of ${peak} in one place, under each rule`, async ({ mount }) => {
    const figure = await mount("overlap", `stamps="50,40,32;50,40,32" peak=${peak} row=40 inspect=add,50,40`);
    const added = Math.min(2 * peak, 63);
    const story = await storyOf(figure);
    expect(story.texels).toBe(`${peak} + ${peak} = ${2 * peak}`);
    for (const [pane, value] of Object.entries({ add: added, average: peak, maximum: peak })) {
      await figure.evaluate((element, inspect) => element.setAttribute("inspect", inspect), `${pane},50,40`);
      expect(Number.parseInt((await storyOf(figure)).intensity, 10)).toBe(value);
    }
    for (const [i, top] of [added, peak, peak].entries()) {
      await expect(figure.getByRole("img").nth(i)).toHaveAccessibleName(new RegExp(`rises to ${top}$`));
    }
    // The plot spans 0 to 100 in a box 1,000 high.
    const height = await figure.locator(".rule-add .area .foreground .line").evaluate((line) => line.getBBox().height);
    expect(height).toBeCloseTo(10 * added);
  });
}

test("mouse, finger and keys move a stamp, which stays on the picture", async ({ page, mount }) => {
  const figure = await mount("overlap", 'stamps="30,20,40;70,60,50"');
  const at = (x, y) => pointAt(figure, "add", x, y);
  await page.mouse.move(...(await at(30, 20)));
  await page.mouse.down();
  await page.mouse.move(...(await at(130, 25)), { steps: 3 });
  await page.mouse.up();
  await expect(handleOf(figure, 1)).toHaveAccessibleName(/at 99, 25/);
  await swipe(page, await at(70, 60), await at(60, 30));
  await expect(handleOf(figure, 2)).toHaveAccessibleName(/at 60, 30/);
  await handleOf(figure, 2).press("Shift+ArrowLeft");
  expect(await stampsOf(figure)).toEqual([
    [99, 25, 40],
    [52, 30, 50],
  ]);
  await expectEngineBytes(figure);
});

test("the chosen stamp is resized and removed, and there are always one to six", async ({ mount }) => {
  const figure = await mount("overlap", 'stamps="30,20,40;70,60,50"');
  const [add, remove] = ["Add one", "Remove"].map((name) => figure.getByRole("button", { name, exact: true }));
  await handleOf(figure, 2).tap();
  await figure.getByRole("slider", { name: "Stamp 2 size" }).fill("12");
  expect(await stampsOf(figure)).toEqual([
    [30, 20, 40],
    [70, 60, 12],
  ]);
  await remove.click();
  await expect(remove).toBeDisabled();
  expect(await stampsOf(figure)).toEqual([[30, 20, 40]]);
  for (let count = 2; count <= 6; count++) {
    await add.click();
    await expect(figure.locator(".stamp")).toHaveCount(count);
  }
  await expect(add).toBeDisabled();
});

test("the cross-section moves by its handle", async ({ mount }) => {
  const figure = await mount("overlap", 'stamps="50,20,16" row=20 peak=30');
  await figure.getByRole("button", { name: "cross-section" }).press("Shift+ArrowDown");
  await expect(figure.getByRole("img").first()).toHaveAccessibleName(/row 28 rises to 0$/);
});
