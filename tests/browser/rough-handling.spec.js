import { seeded } from "../engine/support/random.js";
import { monkeyStep } from "./monkey.js";
import { expect, expectEngineBytes, hostPage, ready, test } from "./support.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 120);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const PAGES = [
  "index.html",
  "embed.html?figure=effects",
  "classroom.html",
  "classroom.html#mode=practice&seed=1",
  "workbench.html",
  "glowtable-offline.html",
];

/** The running figures that show a failure, or a picture that was never painted. */
const brokenFigures = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("*")]
      .filter(({ localName, shadowRoot }) => localName.startsWith("glow-") && shadowRoot)
      .filter(
        ({ shadowRoot }) =>
          shadowRoot.querySelector(".reason") ||
          [...shadowRoot.querySelectorAll("[data-pane]")].some(
            (canvas) => canvas.getContext("2d").getImageData(0, 0, 1, 1).data[3] !== 255,
          ),
      )
      .map(({ localName }) => localName),
  );

for (const [index, path] of PAGES.entries()) {
  test(`${path} survives a monkey`, async ({ page, site }) => {
    test.setTimeout(60_000 + 2000 * STEPS);
    // A trap would be mended silently, by a second instance of the same module.
    await page.addInitScript(() => {
      const { instantiate } = WebAssembly;
      const seen = new Set();
      WebAssembly.instantiate = (module, imports) => {
        if (seen.has(module)) reportError(new Error("the module trapped"));
        seen.add(module);
        return instantiate(module, imports);
      };
    });
    page.on("filechooser", () => {});
    await page.goto(`${site.url}/${path}`);
    await page.locator("button:visible").first().waitFor();
    const random = seeded(SEED * PAGES.length + index);
    for (let step = 0; step < STEPS; step++) {
      await monkeyStep(page, random).catch((error) => expect(error.message).toContain("navigation"));
      // A click may follow a link, and a dialog would shield the page from every later step.
      if (step % 8 === 7) await page.locator("dialog[open]").evaluateAll((all) => all.map((dialog) => dialog.close()));
    }
    await expect.poll(() => brokenFigures(page)).toEqual([]);
  });
}

test("after a trap every figure draws again, from a fresh module", async ({ page, host }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    window.memories = [];
    WebAssembly.instantiate = async (...args) => {
      const instance = await instantiate(...args);
      window.memories.push(Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory));
      return instance;
    };
  });
  await page.goto((await host({ pages: { "/": hostPage("<glow-adder></glow-adder><glow-curve></glow-curve>") } })).url);
  const [adder, curve] = [page.locator("glow-adder"), page.locator("glow-curve")];
  await Promise.all([ready(adder), ready(curve)]);
  // Every pointer in the module now leads out of bounds.
  await page.evaluate(() => void new Uint8Array(window.memories[0].buffer).fill(0x7f));
  await adder.evaluate((element) => element.setAttribute("texel", "77"));
  await curve.evaluate((element) => element.setAttribute("stamps", "9"));
  await expectEngineBytes(adder);
  await curve.scrollIntoViewIfNeeded();
  await expectEngineBytes(curve);
  expect(await page.evaluate(() => window.memories.length)).toBe(2);
  expect(await brokenFigures(page)).toEqual([]);
});
