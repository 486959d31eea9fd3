import puppeteer from "puppeteer-core";
import { findProgram } from "../../build-scripts/shell.js";

/** Playwright drives only its own patched Firefox; Puppeteer drives the real one. */
export async function openFirefox({ width, height, profile }) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr") ?? findProgram("firefox"),
    userDataDir: profile,
    timeout: 120_000,
  });
  const page = await browser.newPage();
  await page.setViewport({ width, height });
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, ...args) => page.evaluate(work, ...args),
    click: (x, y) => page.mouse.click(x, y),
    pressRight: () => page.keyboard.press("ArrowRight"),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
