import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { dist, paramsOf } from "../support.js";
import { expect, file, gimpText, gradient, palette, png, rgbaOf, tableOf, test } from "./support.js";

const sixBit = Uint8Array.from({ length: 768 }, (_, i) => (i * 11) % 64);
const table = tableOf((high, low) => (high + 2 * low) & 255);
const everything = [
  file("vga.pal", sixBit),
  file("mine.lmp", table),
  file(`${"long".repeat(40)}.png`, png(320, 200, gradient)),
];

test("files and settings survive a reload, and a removed file stays away", async ({ page, bench }) => {
  const background = rgbaOf(320, 200, gradient);
  await bench.open(everything);
  await bench.expectAssets("scene", { palette: sixBit.map((level) => (level << 2) | (level >> 4)), background });
  await page.getByRole("checkbox", { name: "Read as 6-bit" }).uncheck();
  await bench.figure("scene").getByRole("combobox", { name: "Palette" }).selectOption("ice");
  await bench.choose("Source");
  await bench.expectAssets("lookup", { palette: sixBit, background, table, highByte: "source" });

  await bench.start();
  expect((await paramsOf(bench.figure("scene"))).palette).toBe("ice");
  await expect(page.getByRole("checkbox", { name: "Read as 6-bit" })).not.toBeChecked();
  await bench.expectAssets("lookup", { palette: sixBit, background, table, highByte: "source" });
  await expect(bench.figure("scene").locator(".notes")).toHaveCount(0);
  await bench.card("palette").getByRole("button", { name: "Remove" }).click();
  await bench.expectAssets("scene", { background });

  await bench.start();
  await expect(bench.card("palette")).not.toContainText("vga.pal");
  await bench.expectAssets("scene", { background });
});

/** Writes records as release 0.1 does. Later releases must open them. */
function storeVersion1(page, records) {
  return page.evaluate(async (values) => {
    const opening = indexedDB.open("glowtable");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction("workbench", "readwrite");
    for (const [key, value] of Object.entries(values)) writing.objectStore("workbench").put({ version: 1, value }, key);
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
  }, records);
}
const storedFile = (name, data) => ({ name, detail: "Stored", notes: [], data });

test("work stored in format version 1 opens whole", async ({ page, bench }) => {
  await storeVersion1(page, {
    files: { palette: storedFile("mine.gpl", palette), table: storedFile("mine.lmp", table) },
    settings: {
      figures: { scene: { figure: "scene", v: "1", stamps: "77" } },
      table: { kind: "opened", weight: 40, highBytes: { opened: "source" } },
    },
  });
  await bench.start();
  expect((await paramsOf(bench.figure("scene"))).stamps).toBe(77);
  await bench.expectAssets("lookup", { palette, table, highByte: "source" });
  await expect(page.locator("#warning")).toBeHidden();
});

test("one damaged stored file is named, and the others are kept", async ({ page, bench }) => {
  await storeVersion1(page, {
    files: { palette: storedFile("mine.gpl", palette), table: storedFile("mine.lmp", table.slice(1)) },
  });
  await bench.start();
  await expect(page.locator("#warning")).toContainText("Blend table");
  await expect(bench.card("table")).not.toContainText("mine.lmp");
  await bench.expectAssets("scene", { palette });
});

test("where storage is refused, it says so and works", async ({ page, site, unopened: bench }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  });
  await bench.start(`${site.url}/workbench.html`);
  await expect(page.locator("#warning")).toContainText("will not survive a reload");
  await bench.open(file("mine.gpl", gimpText));
  await bench.expectAssets("scene", { palette });
});

test("readers and writers load when they are needed, and nothing is sent", async ({ page, site, unopened: bench }) => {
  const requests = [];
  page.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  const loaded = () =>
    ["formats", "importers", "exporters"].filter((name) => requests.some((request) => request.includes(`/${name}-`)));
  await bench.start(`${site.url}/workbench.html`);
  expect(loaded()).toEqual([]);
  await bench.open(file("mine.gpl", gimpText));
  expect(loaded()).toEqual(["formats", "importers"]);
  await bench.save("GIMP");
  expect(loaded()).toContain("exporters");
  expect(requests.filter((request) => !request.startsWith(`GET ${site.url}/`))).toEqual([]);
});

test("keys alone open a picture, say what it is for and choose a table", async ({ page, bench }) => {
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open files" }).focus();
  await page.keyboard.press("Enter");
  await (await choosing).setFiles(file("field.png", png(320, 200, gradient)));
  await bench.messages.getByRole("group").waitFor();
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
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
