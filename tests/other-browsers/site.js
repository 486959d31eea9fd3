// The built site in real Firefox and WebKit. Screenshots go to build/screenshots, for a person to compare.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { write } from "../../build-scripts/shell.js";
import { USED_UP } from "../browser/embedding/examples.js";
import { dist, figureNames, hostPage, startServer } from "../browser/support.js";
import { nativeFrames } from "../engine/support/native.js";
import { randomParams } from "../engine/support/params.js";
import { seeded } from "../engine/support/random.js";
import { openFirefox } from "./firefox.js";
import { openWebKit } from "./webkit.js";

async function eventually(read, expected, what) {
  const wanted = JSON.stringify(expected);
  for (let tries = 0; tries < 100 && JSON.stringify(await read()) !== wanted; tries++) await sleep(200);
  assert.deepEqual(await read(), expected, what);
}

// These run in the page.
async function mount(name, attributes = "") {
  document.querySelector("main").innerHTML = `<glow-${name} paused ${attributes}></glow-${name}>`;
  await customElements.whenDefined(`glow-${name}`);
  window.figure = document.querySelector(`glow-${name}`);
  await figure.ready;
  figure.scrollIntoView();
}
/** Each figure's parameters, and the hashes of its canvases. */
async function everyFigure() {
  const found = [];
  for (const figure of [...document.querySelectorAll("*")].filter(({ localName }) => localName.startsWith("glow-"))) {
    await customElements.whenDefined(figure.localName);
    figure.pause();
    await figure.ready;
    const hashes = [];
    for (const canvas of figure.shadowRoot.querySelectorAll("[data-pane]")) {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", data));
      hashes.push([canvas.dataset.pane, btoa(String.fromCharCode(...hash))]);
    }
    found.push({ name: figure.localName.slice("glow-".length), params: figure.params, hashes });
  }
  return JSON.stringify(found);
}
function placeIn(selector, across, down) {
  const element = figure.shadowRoot.querySelector(selector);
  element.scrollIntoView({ block: "center" });
  const { left, top, width, height } = element.getBoundingClientRect();
  return [Math.round(left + width * across), Math.round(top + height * down)];
}
const pixelLine = () => figure.shadowRoot.querySelector(".story dd").textContent;
const runningFigures = () =>
  [...document.querySelectorAll("*")].filter(
    (each) => each.localName.startsWith("glow-") && each.shadowRoot?.querySelector("[data-pane]"),
  ).length;

/** Gives the number of canvases that it compared. */
async function expectNativeBytes(browser) {
  const figures = JSON.parse(await browser.evaluate(everyFigure));
  for (const [i, { panes }] of nativeFrames(figures).entries()) {
    const { name, params, hashes } = figures[i];
    for (const [pane, hash] of hashes) {
      const what = `${pane} of ${name} at ${JSON.stringify(params).slice(0, 300)}`;
      assert.equal(hash, createHash("sha256").update(panes[pane].rgba).digest("base64"), what);
    }
  }
  return figures.flatMap(({ hashes }) => hashes).length;
}

const HOST = hostPage('<main style="max-width:960px;margin:auto;padding:600px 0 2000px"></main>');

for (const [browserName, open] of Object.entries({ firefox: openFirefox, webkit: openWebKit })) {
  describe(browserName, () => {
    let browser;
    let site;
    before(async () => {
      site = await startServer({ pages: { "/host.html": HOST } });
      browser = await open({ width: 1200, height: 1000 });
      await browser.goto(`${site.url}/host.html`);
    });
    after(async () => {
      site.close();
      await browser?.close();
    });
    const keepScreenshot = async (name) =>
      write(`build/screenshots/${name}-${browserName}.png`, await browser.screenshot());

    for (const name of figureNames) {
      test(`${name} starts, holds the native build's bytes and takes input`, async () => {
        await browser.evaluate(mount, name);
        await browser.evaluate(
          (params) => {
            figure.params = JSON.parse(params);
          },
          JSON.stringify(randomParams(name, seeded(8))),
        );
        assert.ok(await expectNativeBytes(browser));
        await browser.evaluate(() => figure.reset());
        await keepScreenshot(name);
        for (const input of [
          async () => browser.click(...(await browser.evaluate(placeIn, "[data-pane]", 0.22, 0.12))),
          () => browser.press("ArrowRight"),
        ]) {
          const line = await browser.evaluate(pixelLine);
          await input();
          await eventually(
            async () => (await browser.evaluate(pixelLine)) !== line,
            true,
            `the pixel is still ${line}`,
          );
        }
        // Off the pictures, so that the next figure is not hovered.
        await browser.click(3, 300);
      });
    }

    for (const [name, words] of USED_UP) {
      test(`${name}'s ${words} keeps the focus once it is used up`, async () => {
        await browser.evaluate(mount, name);
        await browser.evaluate((text) => {
          window.button = [...figure.shadowRoot.querySelectorAll("button")].find((one) =>
            one.textContent.includes(text),
          );
          button.focus();
        }, words);
        const isUsedUp = () => browser.evaluate(() => button.matches(":disabled, [aria-disabled=true]"));
        for (let presses = 0; presses < 40 && !(await isUsedUp()); presses++) await browser.press("Enter");
        assert.ok(await isUsedUp());
        // A browser drops the focus of a disabled button when it next paints.
        await browser.screenshot();
        assert.ok(await browser.evaluate(() => figure.shadowRoot.activeElement === button));
      });
    }

    test("a swipe from a slider changes its value only if it goes sideways", async () => {
      await browser.evaluate(mount, "curve", 'view="beads" stamps="30"');
      const values = () =>
        browser.evaluate(() => [figure.params.stamps, +figure.shadowRoot.querySelector("input").value]);
      const placeAt = (share) => browser.evaluate(placeIn, "[type=range]", share, 0.5);
      const [x, y] = await placeAt(0.8);
      await browser.swipe([x, y], [x + 12, y - 200]);
      await browser.screenshot();
      assert.deepEqual(await values(), [30, 30]);
      await browser.swipe(await placeAt(0.5), await placeAt(0.9));
      await eventually(async () => (await values()).every((value) => value > 150), true);
    });

    test("every figure of the article holds the native build's bytes", async () => {
      await browser.goto(`${site.url}/index.html`);
      assert.ok((await expectNativeBytes(browser)) > 40);
      await keepScreenshot("index");
    });

    test("the example plays, on its page and as a file", async () => {
      const picture = () => browser.evaluate(() => document.querySelector("canvas").toDataURL());
      for (const url of [`${site.url}/ship.html`, pathToFileURL(`${dist}/glowtable-ship.html`).href]) {
        await browser.goto(url);
        const seen = new Set();
        await eventually(async () => seen.add(await picture()).size > 2, true, url);
      }
    });

    for (const page of ["embed", "classroom", "workbench", "glowtable-offline"]) {
      test(`${page}.html runs its figures`, async () => {
        await browser.goto(
          page.endsWith("offline") ? pathToFileURL(`${dist}/${page}.html`).href : `${site.url}/${page}.html`,
        );
        await eventually(async () => (await browser.evaluate(runningFigures)) > 0, true);
        await keepScreenshot(page);
      });
    }
  });
}
