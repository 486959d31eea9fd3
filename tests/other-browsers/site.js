// The built site in real Firefox and WebKit. Screenshots go to build/screenshots, for a person to compare.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { write } from "../../build-scripts/shell.js";
import { dist, figureNames, startServer } from "../browser/support.js";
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
async function show(name, params) {
  await customElements.whenDefined(`glow-${name}`);
  const figure = document.querySelector(`glow-${name}`);
  await figure.ready;
  figure.pause();
  figure.reset();
  figure.params = params;
  figure.scrollIntoView({ behavior: "instant" });
  return JSON.stringify(figure.params);
}
async function canvasHashes(name) {
  const hashes = [];
  for (const canvas of document.querySelector(`glow-${name}`).shadowRoot.querySelectorAll("[data-pane]")) {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    hashes.push(
      `${canvas.dataset.pane} ${btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", data))))}`,
    );
  }
  return hashes.sort();
}
function firstPane(name) {
  const canvas = document.querySelector(`glow-${name}`).shadowRoot.querySelector("[data-pane]");
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [left + width * 0.22, top + height * 0.12];
}
const pixelLine = (name) => document.querySelector(`glow-${name}`).shadowRoot.querySelector(".story dd").textContent;
const runningFigures = () =>
  [...document.querySelectorAll("*")].filter(
    (each) => each.localName.startsWith("glow-") && each.shadowRoot?.querySelector("[data-pane]"),
  ).length;

for (const [browserName, open] of Object.entries({ firefox: openFirefox, webkit: openWebKit })) {
  describe(browserName, () => {
    let browser;
    let site;
    before(async () => {
      site = await startServer();
      browser = await open({ width: 1200, height: 1000 });
      await browser.goto(`${site.url}/index.html`);
    });
    after(async () => {
      site.close();
      await browser?.close();
    });
    const keepScreenshot = async (name) =>
      write(`build/screenshots/${name}-${browserName}.png`, await browser.screenshot());

    for (const name of figureNames) {
      test(`${name} starts, holds the native build's bytes and takes input`, async () => {
        for (const wanted of [randomParams(name, seeded(8)), {}]) {
          const params = JSON.parse(await browser.evaluate(show, name, wanted));
          const [{ panes }] = nativeFrames([{ name, params }]);
          const hashes = Object.entries(panes).map(
            ([pane, { rgba }]) => `${pane} ${createHash("sha256").update(rgba).digest("base64")}`,
          );
          const strangers = async () => {
            const shown = await browser.evaluate(canvasHashes, name);
            return shown.length > 0 ? shown.filter((hash) => !hashes.includes(hash)) : ["no canvas"];
          };
          await eventually(strangers, [], JSON.stringify(params).slice(0, 300));
        }
        await keepScreenshot(name);
        for (const input of [
          async () => browser.click(...(await browser.evaluate(firstPane, name))),
          () => browser.pressRight(),
        ]) {
          const line = await browser.evaluate(pixelLine, name);
          await input();
          await eventually(
            async () => (await browser.evaluate(pixelLine, name)) !== line,
            true,
            `the inspector stayed at ${line}`,
          );
        }
        // Off the pictures, so that the next figure is not hovered as it scrolls by.
        await browser.click(3, 300);
      });
    }

    for (const page of ["embed", "classroom", "workbench", "glowtable-offline"]) {
      test(`${page}.html runs its figures`, async () => {
        await browser.goto(
          page.endsWith("offline") ? pathToFileURL(`${dist}/${page}.html`).href : `${site.url}/${page}.html`,
        );
        await eventually(async () => (await browser.evaluate(runningFigures)) > 0, true);
        await sleep(1000);
        await keepScreenshot(page);
      });
    }
  });
}
