import { readFileSync } from "node:fs";
import { encode } from "fast-png";
import { test as base, engine, expect, paneOf, paramsOf, ready } from "../support.js";

export { engine, expect };

export const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

export const COLOURS = [
  [16, 8, 40],
  [200, 30, 60],
  [250, 160, 20],
  [255, 250, 230],
  [20, 90, 160],
];
export const palette = Uint8Array.from(COLOURS.flat());
export const gimpText = `GIMP Palette\n${COLOURS.map((colour) => colour.join(" ")).join("\n")}\n`;

const grid = (width, height, at) =>
  Array.from({ length: width * height }, (_, i) => at(i % width, Math.floor(i / width))).flat();
export const rgbaOf = (width, height, at) => Uint8ClampedArray.from(grid(width, height, at));
export const png = (width, height, at) => encode({ width, height, data: Uint8Array.from(grid(width, height, at)) });
export const tableOf = (at) => Uint8Array.from(grid(256, 256, (low, high) => at(high, low)));
export const greys = Uint8Array.from(grid(256, 1, (level) => [level, level, level]));

/** Opaque on the left and clear on the right. */
export const gradient = (x, y) => (x < 240 ? [x, y, 90, 255] : [0, 0, 0, 0]);

/** Shaded and grainy all over, with one dark thing in it. */
export function photograph(x, y) {
  const level = 150 + 40 * Math.sin(x / 4 + 3 * Math.sin(y / 9)) + ((x * x + 7 * y * y + x * y) % 9);
  return Math.hypot(x - 160, y - 100) < 40 ? [0, 0, 0, 255] : [level, level - 20, 255 - level, 255].map(Math.floor);
}

/** What a user can do on the page. */
export function benchOn(page) {
  const figure = (name) => page.locator(`glow-${name}`);
  const card = (slot) => page.locator(`[data-slot="${slot}"]`);
  const messages = page.locator("#messages");
  const show = (title) => page.getByRole("link", { name: title, exact: true }).click();
  const shown = async (name) => {
    await show({ sketch: "Sketch", scene: "Glow", explosion: "Explosions", lookup: "Tables" }[name]);
    if (name === "lookup") await page.locator("#in-use").evaluate((details) => details.toggleAttribute("open", true));
    const canvas = paneOf(figure(name), "picture");
    await canvas.scrollIntoViewIfNeeded();
    return canvas.evaluate((element) => {
      const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
      return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
    });
  };
  const expectBytes = (name, rgba) =>
    expect
      .poll(async () => (await shown(name)) === Buffer.from(rgba).toString("base64"), `the ${name} on screen`)
      .toBe(true);
  return {
    figure,
    show,
    card,
    messages,
    expectBytes,
    problems: messages.getByRole("alert"),
    async start(url) {
      await (url ? page.goto(url) : page.reload());
      await card("table").waitFor();
      for (const name of ["sketch", "scene", "explosion", "lookup"]) await ready(figure(name));
    },
    /** By the Open button, or dropped on a slot's card. Waits for the last file's outcome. */
    async open(files, slot) {
      if (slot) {
        const dataTransfer = await page.evaluateHandle(
          ([name, bytes]) => {
            const data = new DataTransfer();
            data.items.add(new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name));
            return data;
          },
          [files.name, files.buffer.toString("base64")],
        );
        await card(slot).dispatchEvent("drop", { dataTransfer });
      } else {
        const choosing = page.waitForEvent("filechooser");
        await page.getByRole("button", { name: "Open" }).click();
        await (await choosing).setFiles(files);
      }
      await expect(messages).toContainText([files].flat().at(-1).name);
      await expect(messages).not.toContainText("Opening");
    },
    /** Answers the question about a file, or takes up the offer. */
    async useAs(name, title) {
      await messages.getByRole("group", { name }).getByRole("button", { name: title, exact: true }).click();
    },
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    /** A background that is newly opened keeps its colours. */
    async expectAssets(name, given) {
      const assets = { backgroundAs: "colours", ...given };
      await expectBytes(name, engine.render(name, await paramsOf(figure(name)), assets).picture.rgba);
    },
    /** The table's source is the scene on the page. */
    async expectTableInUse(given) {
      const assets = { backgroundAs: "colours", ...given };
      const params = { ...(await paramsOf(figure("scene"))), layer: "indices" };
      const source = Uint8Array.from(engine.render("scene", params, assets).picture.rgba.filter((_, i) => i % 4 === 0));
      await this.expectAssets("lookup", { ...assets, source });
    },
    /** From the dialog that is open, or else from Save. */
    async save(label) {
      const isOpen = await page.getByRole("dialog").isVisible();
      if (!isOpen) await this.press("Save");
      const saving = page.waitForEvent("download");
      await page.getByRole("button", { name: label }).click();
      const download = await saving;
      if (!isOpen) await this.press("Close");
      return file(download.suggestedFilename(), readFileSync(await download.path()));
    },
    async choose(label) {
      await show("Tables");
      await page.getByRole("radio", { name: label }).check();
    },
  };
}

export const test = base.extend({
  /** The workbench, not yet opened. Its figures start paused. */
  unopened: async ({ page }, use) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await use(benchOn(page));
  },
  /** It shows Glow, where a picture is taken to be a background. */
  bench: async ({ unopened, site }, use) => {
    await unopened.start(`${site.url}/workbench.html#glow`);
    await use(unopened);
  },
});

export const sixBit = Uint8Array.from({ length: 768 }, (_, i) => (i * 11) % 64);
export const table = tableOf((high, low) => (high + 2 * low) & 255);
export const everything = [
  file("vga.pal", sixBit),
  file("mine.lmp", table),
  file(`${"long".repeat(40)}.png`, png(320, 200, gradient)),
];
