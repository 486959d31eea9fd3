import { expect, test } from "../support.js";
import { expectStep } from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("links open what was meant, as mail and chat pass them on", async ({ page, site }) => {
  const visit = (ending) => page.goto(`${site.url}/classroom.html${ending}`);
  for (const ending of ["#lesson=short.", "#LESSON=Short)", "#lesson=short?utm_source=x", "?ref=a&lesson=short"]) {
    await visit(ending);
    await expect(page).toHaveURL(/\.html(\?ref=a)?#step=1&lesson=short$/);
    await expectStep(page, 1, 8);
  }
  await visit("#step%3D7%26answer%3DShown");
  await expect(page.locator(".answer")).toContainText("wraps to 7");
  await visit("#mode=worksheet&amp;seed=7");
  await expect(page).toHaveTitle(/^Worksheet 7 /);
  await visit("?MODE=Practice");
  await expect(page).toHaveTitle(/^Practice/);
  await page.getByRole("link", { name: "Lesson", exact: true }).click();
  await expectStep(page, 1);
});

test("an address that was not understood is explained and left as it is", async ({ page, site }) => {
  for (const [ending, cause] of [
    ["#lesson=shrot", "cut off or damaged"],
    ["#lessn=short", "says “lessn”"],
    ["#short", "says “short”"],
    ["#mode=practise", "says “mode=practise”"],
    ["#step=99", "no step “99”"],
    ["#step=2&mine=abc", "kept in another browser"],
    ["#mode=worksheet&sed=7", "says “sed”"],
    ["#mode=practice&seed=seven", "“seven” is not a whole number"],
  ]) {
    const url = `${site.url}/classroom.html${ending}`;
    await page.goto(url);
    await expect(page.locator("#classroom")).toContainText(cause);
    await page.keyboard.press("PageDown");
    expect(await page.evaluate(() => location.href)).toBe(url);
  }
});
