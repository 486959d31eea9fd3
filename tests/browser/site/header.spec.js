// The one header, on every page.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { headlineOf, offlineUrl } from "../classroom/support.js";
import { dist, expect, test } from "../support.js";

test.use({ contextOptions: { reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] } });

const PAGES = ["Essay", "Gallery", "Workbench", "Example", "Lesson", "Lab", "Practice"];
const linkTo = (page, name) => page.getByRole("navigation", { name: "Site" }).getByText(name, { exact: true });
const presentPage = (page) => page.locator(".site-header [aria-current=page]");

for (const where of ["site", "offline file"]) {
  test(`in the ${where}, each page has the same links, marks its own, and keeps the theme`, async ({ page, site }) => {
    await page.goto(where === "site" ? site.url : offlineUrl);
    await page.getByRole("button", { name: "Dark theme" }).click();
    for (const name of ["Gallery", "Lab", "Practice", "Workbench", "Example", "Essay"]) {
      await linkTo(page, name).click();
      await expect(presentPage(page)).toHaveText(name);
      await expect(page.locator(".site-links nav a")).toHaveText(PAGES);
      await expect(page.getByRole("button", { name: "Light theme" })).toBeVisible();
      await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    }
    await linkTo(page, "Lesson").click();
    await headlineOf(page).waitFor();
    await expect(page.locator(".site-header")).toBeHidden();
    await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  });
}

for (const file of ["index.html", "es/index.html", "zh-Hans/index.html", "classroom.html?lang=es#mode=lab"]) {
  test(`in ${file} it fits from 320 px`, async ({ page, site }) => {
    await page.goto(`${site.url}/${file}${file.includes("#") ? "" : "#explosions"}`);
    await page.locator("#pause-all:visible, .lab").waitFor();
    const misfits = () =>
      page.locator(".site-header").evaluate((header) => {
        const parts = [...header.querySelectorAll("summary, button, select, a:not(#contents a)")];
        const boxes = parts
          .map((part) => [part.textContent, part.getBoundingClientRect()])
          .filter(([, box]) => box.width);
        const meet = (one, other) =>
          one !== other &&
          one.left < other.right - 1 &&
          other.left < one.right - 1 &&
          one.top < other.bottom - 1 &&
          other.top < one.bottom - 1;
        const isBad = ([, box]) =>
          box.left < 0 || box.right > innerWidth || box.width < 24 || boxes.some(([, other]) => meet(box, other));
        return boxes.filter(isBad).map(([text]) => text);
      });
    for (const width of [992, 560, 320]) {
      await page.setViewportSize({ width, height: 640 });
      expect(await misfits(), `${width} px`).toEqual([]);
    }
    await page.locator(".site-menu summary").click();
    await expect(page.locator("#language")).toBeInViewport({ ratio: 1 });
    expect(await misfits()).toEqual([]);
  });
}

test("keys work both lists on a phone without moving the page, and axe-core finds nothing", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`${site.url}/index.html#palette`);
  await expect(page.locator("#chapter")).toHaveText("From numbers to colours");
  await page.evaluate(axe.source);
  const scrolled = await page.evaluate(() => scrollY);
  for (const [list, first] of [
    [".site-contents", "#contents a"],
    [".site-menu", ".site-links a"],
  ]) {
    await page.locator(`${list} summary`).focus();
    await page.keyboard.press("Enter");
    await page.keyboard.press("Tab");
    await expect(page.locator(first).first()).toBeFocused();
    expect(await page.evaluate(async () => (await window.axe.run(".site-header")).violations)).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(page.locator(first).first()).toBeHidden();
    await expect(page.locator(`${list} summary`)).toBeFocused();
  }
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });
  test("Contents, the other languages and the other pages can be reached", async ({ page, site }) => {
    await page.goto(site.url);
    await page.locator(".site-contents summary").click();
    await page.locator("#contents").getByText("Light adds up").click();
    await expect(page.locator("#overlap")).toBeInViewport();
    await expect(page.locator("#contents")).not.toBeInViewport();
    for (const name of ["Español", "Galería"]) {
      await page.locator(".site-menu summary").click();
      await page.getByRole("banner").getByRole("link", { name }).click();
    }
    await expect(page).toHaveURL(`${site.url}/gallery.html?lang=es`);
  });
});

test("beside an author's own index.html, the copied pages lead to the essay", async ({ page, host }) => {
  const folder = test.info().outputPath("files");
  const copy = () => execFileSync(process.execPath, [join(dist, "../lib/cli.js"), "copy", folder]);
  copy();
  writeFileSync(join(folder, "index.html"), "mine");
  copy();
  expect(readFileSync(join(folder, "index.html"), "utf8")).toBe("mine");
  const { url } = await host({ folder });
  const essay = `${url}/glowtable-essay.html`;
  const addresses = () => page.locator("a[href]").evaluateAll((links) => links.map(({ href }) => href.split("#")[0]));
  for (const file of ["gallery.html", "classroom.html#mode=lab", "es/index.html", "workbench.html"]) {
    await page.goto(`${url}/${file}`);
    await page.locator(file.includes("lab") ? ".signpost" : "#language").waitFor();
    expect(await addresses(), file).toContain(essay);
    expect(await addresses(), file).not.toContain(`${url}/index.html`);
  }
  await page.getByRole("button", { name: "Copy link" }).first().click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(`${essay}#figure=sketch`);
  await page.locator("#language").selectOption("es");
  await page.getByRole("link", { name: "Artículo" }).click();
  await page.locator("#language").selectOption("en");
  await expect(page).toHaveURL(essay);
  await expect(page.locator("h1")).toHaveText("Light from a table");
});
