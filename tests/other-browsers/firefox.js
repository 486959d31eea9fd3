import puppeteer from "puppeteer-core";
import { findProgram } from "../../build-scripts/shell.js";

/** Playwright drives only its own patched Firefox; Puppeteer drives the real one. */
export async function openFirefox({ width, height, profile }) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr") ?? findProgram("firefox"),
    userDataDir: profile,
    extraPrefsFirefox: { "dom.w3c_touch_events.enabled": 1 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  await page.setViewport({ width, height });
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, ...args) => page.evaluate(work, ...args),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    async swipe([fromX, fromY], [toX, toY]) {
      const finger = await page.touchscreen.touchStart(fromX, fromY);
      for (let step = 1; step <= 8; step++)
        await finger.move(fromX + ((toX - fromX) * step) / 8, fromY + ((toY - fromY) * step) / 8);
      await finger.end();
    },
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
