import { readFileSync } from "node:fs";
import { expect, paramsOf, test } from "../support.js";
import { expectStep, figureOf, headlineOf, openLesson } from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const fixture = readFileSync(new URL("../../fixtures/v1/lesson.json", import.meta.url), "utf8");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const openFile = (page, content) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(content) });

test.beforeEach(({ page, site }) => openLesson(page, `${site.url}/classroom.html`));

test("edits survive a reload, a file and a link", async ({ page, site }) => {
  await openLesson(page, `${site.url}/classroom.html#step=6&answer=shown`);
  await figureOf(page).getByRole("slider", { name: "Destination" }).press("ArrowRight");
  await page.keyboard.press("a");
  await expect(page.locator(".status")).toHaveText("Added step 7.");
  await page.keyboard.type("Fifty-one");
  await page.getByRole("textbox", { name: "Say" }).fill("One more");
  await press(page, "Move up");
  await page.locator(".steps button").first().click();
  await press(page, "Drop");
  await press(page, "Drop");
  await press(page, "Drop");
  await press(page, "Undo");
  const expectMine = async () => {
    await page.evaluate(() => {
      location.hash = location.hash.replace(/step=\d+&?|(?=lesson=)/, "step=4&");
    });
    await expectStep(page, 4, 20);
    await expect(headlineOf(page)).toHaveText("Fifty-one");
    expect(await paramsOf(figureOf(page))).toMatchObject({ destination: 51 });
  };
  await page.reload();
  await headlineOf(page).waitFor();
  await expectMine();

  await page.keyboard.press("e");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a file")]);
  await press(page, "Get a link");
  const link = await page.getByRole("textbox", { name: /^Link, with/ }).inputValue();
  await page.keyboard.press("Escape");
  await press(page, "Start again");
  await expectStep(page, 1, 21);
  await openFile(page, readFileSync(await download.path()));
  await expect(page.locator(".status")).toHaveText("Opened mine.json.");
  await expectMine();
  await page.locator(".steps button").nth(3).click();
  await expect(page.getByRole("textbox", { name: "Say" })).toHaveValue("One more");

  await press(page, "Start again");
  await page.goto("about:blank");
  await openLesson(page, link);
  await expectMine();
  await page.goto("about:blank");
  await openLesson(page, link.slice(0, -200));
  await expect(page.locator(".bar")).toContainText("cut off or damaged");
  await expectStep(page, 1, 21);
});

test("a version 1 file opens, with a byte order mark and CRLF too, and its text stays text", async ({ page }) => {
  await page.keyboard.press("e");
  await openFile(page, `\uFEFF${fixture.replaceAll("\n", "\r\n")}`);
  await expectStep(page, 1, 2);
  await press(page, "Close");
  await expect(page.locator(".choices li")).toHaveText(["44", "63", "300"]);
  await page.keyboard.press("Space");
  expect(await paramsOf(figureOf(page))).toMatchObject({ destination: 200, texel: 100 });
  await page.keyboard.press("Space");
  await expect(headlineOf(page)).toHaveText("Café <b>white</b> & <img src=x>");
});

test("a bad file is refused with its cause, and the open lesson stays", async ({ page }) => {
  await page.keyboard.press("e");
  for (const [content, cause] of [
    ["", "It is empty"],
    [fixture.slice(0, 200), "not valid JSON"],
    [Buffer.from(fixture, "latin1"), "not UTF-8"],
    ["[1, 2]", "not a lesson"],
    [fixture.replace('"version": 1', '"version": 2'), "version 2, from a newer Glowtable"],
    [fixture.replace(/"steps".*\]/s, '"steps": []'), "no steps"],
    [fixture.replace("figure=bits", "figure=teapot"), "Step 2 asks for the figure “teapot”"],
    [fixture.replace('"say"', '"sya"'), "Step 1 has “sya”"],
    [fixture.replace('"300 − 256 = 44"', "44"), "Step 1’s answer is not text"],
    [fixture.replace("Wrap first", "x".repeat(200)), "headline is longer than 160"],
  ]) {
    await openFile(page, content);
    await expect(page.locator(".status")).toContainText(cause);
    await expectStep(page, 1, 21);
  }
});

test("where storage is forbidden, the address keeps the edits", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Forbidden", "SecurityError");
      },
    });
  });
  await page.reload();
  await headlineOf(page).waitFor();
  await page.keyboard.press("e");
  await press(page, "Drop");
  await page.reload();
  await expectStep(page, 1, 20);
});

for (const [what, stored, hash] of [
  ["a linked lesson", fixture, "#lesson=short"],
  ["the standard lesson, after a newer one was refused,", fixture.replace(/"version": 1/, '"version": 2'), ""],
]) {
  test(`editing ${what} keeps the stored one within reach`, async ({ page, site }) => {
    await page.evaluate((text) => localStorage.setItem("glowtable.lesson", text), stored);
    await page.goto("about:blank");
    await openLesson(page, `${site.url}/classroom.html${hash}`);
    await page.keyboard.press("e");
    for (let drops = 0; drops < 2; drops++) await press(page, "Drop");
    await page.reload();
    await page.locator(".bar .count").waitFor();
    await page.keyboard.press("e");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Save the lesson that this replaced"),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toBe(stored);
  });
}
