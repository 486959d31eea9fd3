import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { COLOURS, expect, file, gimpText, gradient, palette, png, rgbaOf, test } from "./support.js";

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

test("files find their slots by content, and can be moved and removed", async ({ bench }) => {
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
  await expect(bench.card("footprint").getByRole("button", { name: "Open" })).toBeFocused();
  await bench.expectAssets("scene", { palette, background: sceneryRgba });

  await bench.open({ ...scenery, name: "field.png" });
  await bench.messages.getByRole("button", { name: "Palette" }).click();
  await expect(bench.problems).toContainText("field.png: it has 48000 colours");
  await bench.messages.getByRole("button", { name: "Ground", exact: true }).click();
  await expect(bench.card("background")).toContainText("scenery.png");
  await bench.expectAssets("explosion", { ground: sceneryRgba });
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
  await page.getByRole("textbox").fill("102030\nffffff");
  await page.getByRole("button", { name: "Use as the palette" }).click();
  await bench.expectAssets("scene", { palette: Uint8Array.of(16, 32, 48, 255, 255, 255) });
});

test("a picture's gamma is ignored, and one larger than a canvas tile is read whole", async ({ bench }) => {
  const plain = png(2100, 1, (x) => [...COLOURS[Math.max(0, x - 2095)], 255]);
  const gammaOfOne = Buffer.from("0000000467414d41000186a031e8965f", "hex");
  await bench.open(
    file("linear.png", Buffer.concat([plain.subarray(0, 33), gammaOfOne, plain.subarray(33)])),
    "palette",
  );
  await bench.expectAssets("scene", { palette });
});

test("a bad file is named with its cause, and changes nothing", async ({ bench }) => {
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
  await expect(page.locator(".readout")).toContainText("Weight of the high byte0.66");
  await expect(page.locator(".readout .warning")).toHaveCount(0);
});
