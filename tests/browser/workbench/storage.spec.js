import { readFileSync } from "node:fs";
import { classicScript } from "../../../build-scripts/bundle.js";
import { paramsOf } from "../support.js";
import {
  benchOn,
  everything,
  expect,
  file,
  gimpText,
  gradient,
  palette,
  png,
  rgbaOf,
  sixBit,
  table,
  test,
} from "./support.js";

test("files and settings survive a reload, and a removed file stays away", { tag: "@main" }, async ({
  page,
  bench,
}) => {
  const background = rgbaOf(320, 200, gradient);
  await bench.open(everything);
  await bench.expectAssets("scene", { palette: sixBit.map((level) => (level << 2) | (level >> 4)), background });
  await page.getByRole("checkbox", { name: "Read as 6-bit" }).uncheck();
  await bench.figure("scene").getByRole("combobox", { name: "Palette" }).selectOption("ice");
  await bench.choose("Source");
  await bench.expectTableInUse({ palette: sixBit, background, table, highByte: "source" });

  await bench.start();
  expect((await paramsOf(bench.figure("scene"))).palette).toBe("ice");
  await expect(page.getByRole("checkbox", { name: "Read as 6-bit" })).not.toBeChecked();
  await bench.expectTableInUse({ palette: sixBit, background, table, highByte: "source" });
  await expect(bench.figure("scene").locator(".notes")).toHaveCount(0);
  await bench.card("palette").getByRole("button", { name: "Remove" }).click();
  await expect(bench.messages).toContainText("vga.pal is no longer in use");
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
  await bench.expectTableInUse({ palette, table, highByte: "source" });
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

test("damaged settings are called damaged, once", async ({ page, bench }) => {
  await storeVersion1(page, { settings: null });
  await bench.start();
  await expect(page.getByText("The work stored here")).toHaveText([/is damaged/]);
});

test("where storage is refused, it says so and works", async ({ page, site, unopened: bench }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  });
  await bench.start(`${site.url}/workbench.html`);
  await expect(page.locator("#warning")).toContainText("will not survive a reload");
  await expect(page.getByText("will not survive a reload")).toHaveCount(1);
  await bench.open(file("mine.gpl", gimpText));
  await bench.expectAssets("scene", { palette });
});

test("a release that raises the store's version migrates each record once, and this one then leaves it alone", async ({
  page,
  bench,
}) => {
  await bench.open(file("mine.gpl", gimpText));
  await bench.choose("Screen");
  await page.evaluate(await classicScript("tests/browser/workbench/next-release.js"));
  const migrated = { name: "2:mine.gpl", colours: [...palette], kind: "2:screen" };
  expect(await page.evaluate(() => window.openAndSave())).toEqual(migrated);
  expect(await page.evaluate(() => window.openAndSave())).toEqual(migrated);

  await bench.open(file("other.hex", "000000\nffffff"));
  await expect(page.locator("#warning")).toContainText("from a later release");
  expect(await page.evaluate(() => window.openAndSave())).toEqual(migrated);
});

test("two tabs keep each other's files and settings", async ({ page, context, bench }) => {
  const otherPage = await context.newPage();
  await otherPage.emulateMedia({ reducedMotion: "reduce" });
  const other = benchOn(otherPage);
  await other.start(page.url());
  await bench.open(file("mine.gpl", gimpText));
  await bench.figure("scene").getByRole("combobox", { name: "Palette" }).selectOption("ice");
  await expect(other.card("palette")).toContainText("mine.gpl");
  await other.open(file("field.png", png(320, 200, gradient)));
  await other.choose("Screen");
  await expect(bench.card("background")).toContainText("field.png");

  await other.start();
  await other.expectAssets("scene", { palette, background: rgbaOf(320, 200, gradient) });
  expect((await paramsOf(other.figure("scene"))).palette).toBe("ice");
  await other.show("Tables");
  await expect(otherPage.getByRole("radio", { name: "Screen" })).toBeChecked();
});

test("a tab that never heard of a stored file does not undo it", async ({ page, bench }) => {
  await storeVersion1(page, { files: { palette: storedFile("mine.gpl", palette) } });
  await bench.open(file("mine.lmp", table));
  await bench.start();
  await bench.expectTableInUse({ palette, table, highByte: "destination" });
});

test("a background that an earlier release stored gives only its brightness, until it is told to keep its colours", async ({
  page,
  site,
  unopened: bench,
}) => {
  const background = rgbaOf(320, 200, gradient);
  await page.goto(`${site.url}/NOTICES.txt`);
  await page.evaluate(
    async ([files, bytes]) => {
      files.value = {
        background: {
          name: "old.png",
          size: [320, 200],
          notes: [],
          data: Uint8ClampedArray.from(atob(bytes), (byte) => byte.charCodeAt(0)),
        },
      };
      const opening = indexedDB.open("glowtable");
      opening.onupgradeneeded = () => opening.result.createObjectStore("workbench").put(files, "files");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
    },
    [
      JSON.parse(readFileSync(new URL("../../fixtures/v3/workbench.json", import.meta.url))).files,
      Buffer.from(background).toString("base64"),
    ],
  );
  await bench.start(`${site.url}/workbench.html`);
  for (const name of ["scene", "sketch"]) await bench.expectAssets(name, { background, backgroundAs: "brightness" });

  await bench.card("background").getByLabel("Keep its colours").check();
  await bench.expectAssets("sketch", { background });
  await bench.start();
  await bench.expectAssets("scene", { background });
  await bench.card("background").getByLabel("Keep its colours").uncheck();
  await bench.expectAssets("scene", { background, backgroundAs: "brightness" });
  await bench.press("Undo");
  await bench.expectAssets("scene", { background });
});
