import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { dist } from "../support.js";
import { everything, expect, file, gimpText, gradient, palette, png, rgbaOf, test } from "./support.js";

test("the module for files loads when it is needed, and nothing is sent", async ({ page, site, unopened: bench }) => {
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  const downloads = () => requests.filter((request) => /formats.*\.wasm/.test(request)).length;
  await bench.start(`${site.url}/workbench.html`);
  expect(downloads()).toBe(0);
  await bench.open(file("mine.gpl", gimpText));
  await bench.save("GIMP");
  expect(downloads()).toBe(1);
  expect(requests.filter((request) => !request.startsWith(`GET ${site.url}/`))).toEqual([]);
});

test("after a network cut, tables, opening and saving all come back", async ({ page, bench }) => {
  await page.route("**/*", (route) => route.abort());
  await bench.open(file("mine.gpl", gimpText));
  await expect(bench.problems).toContainText("please open it again");
  await expect(page.locator("#table-panel")).toContainText("Tables cannot be made");
  await page.unrouteAll();
  await page.locator("#table-panel").getByRole("button", { name: "Try again" }).click();
  await bench.open(file("mine.gpl", gimpText));
  expect((await bench.save("Save this table")).buffer.length).toBe(65_536);
  await bench.expectAssets("scene", { palette });
});

test("on a phone a message is in sight, and covers no button", async ({ page, bench }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const overlapped = (box) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    return [...document.querySelectorAll("main :is(button, summary, glow-scene)")].filter((other) => {
      const its = other.getBoundingClientRect();
      return !box.contains(other) && its.left < right && its.right > left && its.top < bottom && its.bottom > top;
    }).length;
  };
  await bench.open(everything);
  await expect(bench.messages).toBeInViewport();
  expect(await bench.messages.evaluate(overlapped)).toBe(0);
  await bench.save("GIMP");
  await expect(page.getByText("Saved glowtable-palette.gpl")).toBeInViewport();
  expect(await page.locator("#save-messages").evaluate(overlapped)).toBe(0);
});

test("keys alone open a picture, say what it is for and choose a table", async ({ page, bench }) => {
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open files" }).focus();
  await page.keyboard.press("Enter");
  await (await choosing).setFiles(file("field.png", png(320, 200, gradient)));
  await bench.messages.getByRole("group").waitFor();
  for (const key of [...Array(6).fill("Tab"), "Enter"]) await page.keyboard.press(key);
  await expect(bench.card("ground")).toContainText("field.png");
  await page.getByRole("radio", { name: "Translucent" }).focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".readout")).toContainText("min(source + destination, 255)");
  await expect(page.getByRole("radio", { name: "Additive" })).toBeFocused();
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
]) {
  test(`axe-core finds nothing in the ${colorScheme} theme at ${width} px, and nothing scrolls sideways`, async ({
    page,
    bench,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    for (const more of await page.locator("button.more").all()) await more.click();
    await page.getByText("Type or paste colours").click();
    await bench.open([...everything, file("empty.gpl", "")]);
    await page.locator(".readout").waitFor();
    await page.evaluate(axe.source);
    const violations = await page.evaluate(async () => {
      const results = await window.axe.run({ resultTypes: ["violations"] });
      return results.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
    });
    expect(violations).toEqual([]);
    for (const narrower of [width, 280]) {
      await page.setViewportSize({ width: narrower, height: 900 });
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(narrower);
    }
  });
}

test("it opens, keeps and saves files inside the offline file", async ({ page, unopened: bench }) => {
  await page.goto(pathToFileURL(join(dist, "glowtable-offline.html")).href);
  await page.getByRole("banner").getByRole("link", { name: "Workbench" }).click();
  await bench.card("table").waitFor();
  await bench.open([file("mine.gpl", gimpText), file("scenery.png", png(320, 200, gradient))]);
  expect((await bench.save("C header")).buffer.includes("mine.gpl")).toBe(true);
  await bench.start();
  await bench.expectAssets("scene", { palette, background: rgbaOf(320, 200, gradient) });
});
