import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { indexedPng, lbm, rawPng, trueColourBmp, wad } from "../../formats/support/files.js";
import {
  COLOURS,
  expect,
  file,
  gimpText,
  gradient,
  greys,
  palette,
  photograph,
  png,
  rgbaOf,
  tableOf,
  test,
} from "./support.js";

const scenery = file("scenery.png", png(320, 200, gradient));
const sceneryRgba = rgbaOf(320, 200, gradient);

const transfer = (page, { name, buffer }) =>
  page.evaluateHandle(
    ([fileName, bytes]) => {
      const data = new DataTransfer();
      if (fileName) data.items.add(new File([new Uint8Array(bytes)], fileName));
      else data.setData("text/plain", String.fromCharCode(...bytes));
      return data;
    },
    [name, [...buffer]],
  );
const paste = async (page, content) =>
  (await transfer(page, content)).evaluate((clipboardData) =>
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })),
  );

test("files find their slots by content, and can be moved and removed", { tag: "@main" }, async ({ bench }) => {
  const spark = png(9, 9, (x, y) => [255, 255, 255, x === 4 || y === 4 ? 255 : 0]);
  await bench.open([
    file("misnamed.png", gimpText),
    file("spark.dat", spark),
    file("mine.bin", new Uint8Array(65_536)),
    scenery,
  ]);
  for (const [slot, name] of Object.entries({
    palette: "misnamed.png",
    footprint: "spark.dat",
    table: "mine.bin",
    background: "scenery.png",
  })) {
    await expect(bench.card(slot)).toContainText(name);
  }
  await bench.card("footprint").getByRole("button", { name: "Remove" }).click();
  await expect(bench.card("footprint")).toBeFocused();
  await bench.expectAssets("scene", { palette, background: sceneryRgba });

  await bench.open({ ...scenery, name: "field.png" });
  await bench.useAs("field.png", "Palette");
  await expect(bench.problems).toContainText("field.png: it has 48000 colours");
  await bench.useAs("field.png", "Ground");
  await expect(bench.card("background")).toContainText("scenery.png");
  await bench.expectAssets("explosion", { ground: sceneryRgba });
});

test("in the Sketch panel a photograph is the background, and a small wordmark is the sketch", async ({ bench }) => {
  await bench.show("Sketch");
  await bench.open(file("holiday.png", png(320, 200, photograph)));
  await expect(bench.messages).toContainText("holiday.png is now the background");
  await bench.expectAssets("sketch", { background: rgbaOf(320, 200, photograph) });
  await bench.useAs("holiday.png", "Sketch");
  await expect(bench.messages).toContainText("holiday.png is now the sketch");
  for (const side of [50, 14]) {
    const isInk = (x, y) => Math.abs(Math.hypot((x % side) - side / 2, y - side / 2) / side - 0.3) < 0.08;
    const wordmark = png(4 * side, side, (x, y) => (isInk(x, y) ? [200, 0, 0, 255] : [255, 255, 255, 255]));
    await bench.open(file(`${side}.png`, wordmark));
    await expect(bench.messages).toContainText(`${side}.png is now the sketch`);
  }
});

test("files come by drop and paste, and colours as text", async ({ page, bench }) => {
  await bench.card("ground").dispatchEvent("drop", { dataTransfer: await transfer(page, scenery) });
  await bench.expectAssets("explosion", { ground: sceneryRgba });
  await paste(
    page,
    file(
      "strip.png",
      png(40, 8, (x) => [...COLOURS[x >> 3], 255]),
    ),
  );
  await bench.expectAssets("scene", { palette });
  await paste(page, file("", "#000000\n#ff8000"));
  await bench.expectAssets("scene", { palette: Uint8Array.of(0, 0, 0, 255, 128, 0) });
  await page.getByText("Type or paste colours").click();
  await page.locator("#typed textarea").fill("102030\nffffff");
  await page.getByRole("button", { name: "Use as the palette" }).click();
  await bench.expectAssets("scene", { palette: Uint8Array.of(16, 32, 48, 255, 255, 255) });
});

test("a swatch is exact or is refused, and a PNG is exact whatever its gamma or a canvas's noise", async ({
  page,
  bench,
}) => {
  const swatch = (name, alpha) => file(name, trueColourBmp(COLOURS.map((colour) => [...colour, alpha])));
  await bench.open(swatch("solid.bmp", 255), "palette");
  await bench.open(swatch("faint.bmp", 20), "palette");
  await expect(bench.problems).toContainText("faint.bmp: the browser would change its colours");
  await bench.expectAssets("scene", { palette });
  await page.evaluate(() => {
    const read = CanvasRenderingContext2D.prototype.getImageData;
    CanvasRenderingContext2D.prototype.getImageData = function (...area) {
      const image = read.apply(this, area);
      // The canvases on the page stay true, for the test to read.
      if (!this.canvas.isConnected) image.data[0] ^= 1;
      return image;
    };
  });
  await bench.open(swatch("noisy.bmp", 255), "palette");
  await expect(bench.problems).toContainText("noisy.bmp: the browser would change its colours");
  await bench.open(file("linear.png", rawPng({ width: 5, type: 2, rows: [palette], gAMA: [0, 1, 0x86, 0xa0] })));
  await expect(bench.card("palette")).toContainText("linear.png");
  await bench.open(scenery);
  await bench.expectAssets("scene", { palette, background: sceneryRgba });
  await bench.open(file("indexed.png", indexedPng([...COLOURS, ...COLOURS])), "palette");
  await expect(bench.card("palette")).toContainText("10 colours, PNG colour table");
});

test("a large picture is read tile by tile, with turns for the page between, and fits as a small one does", async ({
  page,
  bench,
}) => {
  const blocks = (x, y) => [x & 255, y, 90, 255];
  const rows = Array.from({ length: 200 }, (_, y) => rgbaOf(2560, 1, (x) => blocks(x >> 3, y)));
  const large = rawPng({ width: 2560, type: 6, rows: rows.flatMap((row) => Array(8).fill(row)) });
  await page.evaluate(() => {
    const read = CanvasRenderingContext2D.prototype.getImageData;
    const { port1, port2 } = new MessageChannel();
    Object.assign(window, { sinceTurn: 0, mostAtOnce: 0 });
    port1.onmessage = () => Object.assign(window, { sinceTurn: 0 });
    CanvasRenderingContext2D.prototype.getImageData = function (left, top, width, height) {
      window.sinceTurn += width * height;
      window.mostAtOnce = Math.max(window.mostAtOnce, window.sinceTurn);
      port2.postMessage(0);
      return read.call(this, left, top, width, height);
    };
  });
  await bench.open(file("large.png", large), "ground");
  expect(await page.evaluate(() => window.mostAtOnce)).toBe(1024 * 1024);
  await expect(bench.card("ground")).toContainText("2560 × 1600 pixels");
  await bench.expectAssets("explosion", { ground: rgbaOf(320, 200, blocks) });
});

test("a WAD gives its palette and table at once, or only what its card asks for", async ({ bench }) => {
  const table = tableOf((high, low) => (high + low) >> 1);
  const game = file(
    "game.wad",
    wad([
      ["PLAYPAL", greys],
      ["TINTTAB", table],
    ]),
  );
  await bench.open(game, "table");
  await expect(bench.card("table")).toContainText("game.wad’s TINTTAB");
  await expect(bench.card("palette")).not.toContainText("game.wad");
  await bench.press("Undo");
  await bench.open(game);
  await bench.expectAssets("lookup", { palette: greys, table, highByte: "destination" });
});

test("a bad file is named with its cause, and changes nothing", { tag: "@main" }, async ({ bench }) => {
  await bench.open([file("mine.gpl", gimpText), scenery]);
  const huge = Buffer.from(scenery.buffer);
  for (const offset of [16, 20]) huge.writeUInt32BE(9000, offset);
  const cases = [
    [file("empty.gpl", ""), /is empty/],
    [file("typo.gpl", "GIMP Palette\n1 2 3\n4 five 6\n"), /line 3/],
    [file("many.hex", "123456\n".repeat(300)), /300 colours/],
    [file("heavy.png", Buffer.alloc(2 ** 25 + 1)), /limit is 32 MB/],
    [file("huge.png", huge), /9000 x 9000.*64 megapixels/],
    [file("cut.png", scenery.buffer.subarray(0, scenery.buffer.length >> 1)), /cut short/],
    [file("stub.png", scenery.buffer.subarray(0, 10)), /cut short/],
    [file("letter.jpg", "Dear reader"), /not a picture/],
    [file("TINTTAB.LMP", Buffer.alloc(65_000)), /65536 bytes.*65000/],
    [file("mine.bin", Buffer.alloc(65_535, "a")), /65535 bytes.*65536/],
    [file("IMG_1.HEIC", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0")), /a HEIC picture, whose pixels are not read/],
    [file("art.kra", Buffer.from("PK\x03\x04")), /a ZIP archive.*does not read/],
    [file("title.lbm", lbm(COLOURS)), /Deluxe Paint LBM, whose pixels are not read/, "ground"],
    [file("maps.wad", wad([])), /a WAD, and holds no blend table/, "table"],
    [file("colours.gpl", gimpText), /not a picture/, "background"],
    [
      file(
        "black.png",
        png(8, 8, () => [0, 0, 0, 0]),
      ),
      /no light/,
      "footprint",
    ],
    [file("<img src=x>.pal", "?"), /./],
  ];
  for (const [bad, cause, slot] of cases) {
    await bench.open(bad, slot);
    await expect(bench.problems).toContainText(bad.name);
    await expect(bench.problems).toContainText(cause);
  }
  await expect(bench.messages.locator("img")).toHaveCount(0);
  await expect(bench.card("table").getByRole("button", { name: "Remove" })).toHaveCount(0);
  await bench.expectAssets("scene", { palette, background: sceneryRgba });
});

test("every sample picture loads, and the sample table's weight is found", async ({ page, bench }) => {
  const folder = process.env.GLOWTABLE_SAMPLES;
  test.skip(!folder, "GLOWTABLE_SAMPLES is not set");
  test.slow();
  const sample = (path, name) => file(name, readFileSync(join(folder, path, name)));
  const names = readdirSync(join(folder, "png"));
  expect(names.length).toBeGreaterThan(0);
  for (const slot of ["background", "footprint", "ground"]) {
    for (const name of names) {
      await bench.open(sample("png", name), slot);
      await expect(bench.card(slot)).toContainText(name);
    }
  }
  await bench.open(["tinttab.lmp", "playpal.lmp"].map((name) => sample("tables/blasphemer", name)));
  await bench.show("Tables");
  await expect(page.locator(".readout")).toContainText("Weight of the source34%");
  await expect(page.locator(".readout .warning")).toHaveCount(0);
});
