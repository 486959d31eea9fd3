import { readFileSync } from "node:fs";
import { expect, expectEngineBytes, paramsOf, test } from "../support.js";
import {
  expectStep,
  expectToFit,
  faultyText,
  figureOf,
  firstLesson,
  flipLowestBit,
  headlineOf,
  openFile,
  openLesson,
  press,
  savedSteps,
} from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test.beforeEach(({ page, site }) => openLesson(page, `${site.url}/classroom.html`));

test("edits survive a reload, a file and a link", { tag: "@main" }, async ({ page, site }) => {
  await openLesson(page, `${site.url}/classroom.html#step=7&answer=shown`);
  await flipLowestBit(page);
  await page.keyboard.press("a");
  await expect(page.locator(".status")).toHaveText("Added step 8.");
  await page.keyboard.type("Sixty-two");
  await page.getByRole("textbox", { name: "Say", exact: true }).fill("One more");
  await press(page, "Move up");
  await page.locator(".steps button").first().click();
  await press(page, "Drop");
  await press(page, "Drop");
  await press(page, "Drop");
  await press(page, "Undo");
  const expectMine = async () => {
    await page.evaluate(() => {
      location.hash = location.hash.replace(/step=\d+&?|(?=lesson=)/, "step=5&");
    });
    await expectStep(page, 5, 21);
    await expect(headlineOf(page)).toHaveText("Sixty-two");
    expect(await paramsOf(figureOf(page))).toMatchObject({ destination: 62 });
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
  await expectStep(page, 1, 22);
  await openFile(page, readFileSync(await download.path()));
  await expect(page.locator(".status")).toHaveText("Opened mine.json.");
  await expectMine();
  await page.locator(".steps button").nth(4).click();
  await expect(page.getByRole("textbox", { name: "Say", exact: true })).toHaveValue("One more");

  await press(page, "Start again");
  await page.goto("about:blank");
  await openLesson(page, link);
  await expectMine();
  await page.goto("about:blank");
  await openLesson(page, link.slice(0, -200));
  await expect(page.locator("nav.bar")).toContainText("cut off or damaged");
  await expectStep(page, 1, 22);
});

test("a version 1 file opens, with a byte order mark and CRLF too, and its text stays text", async ({ page }) => {
  await page.keyboard.press("e");
  await openFile(page, `\uFEFF${firstLesson.replaceAll("\n", "\r\n")}`);
  await expectStep(page, 1, 2);
  await press(page, "Close");
  await expect(page.locator(".choices li")).toHaveText(["44", "63", "300"]);
  await page.keyboard.press("Space");
  expect(await paramsOf(figureOf(page))).toMatchObject({ destination: 200, texel: 100 });
  await page.keyboard.press("Space");
  await expect(headlineOf(page)).toHaveText("Café <b>white</b> & <img src=x>");
});

test("the first release's whole lesson opens as it was stored, and each step fits 1024 x 768", async ({
  page,
  site,
}) => {
  const stored = readFileSync(new URL("../../fixtures/v1/standard-lesson.json", import.meta.url), "utf8");
  const { steps } = JSON.parse(stored);
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.evaluate((text) => localStorage.setItem("glowtable.lesson", text), stored);
  // A new visit, since a reload would bring back the lesson that this tab was showing.
  await page.goto("about:blank");
  await openLesson(page, `${site.url}/classroom.html`);
  expect(await savedSteps(page)).toEqual(steps);
  for (const [index, { question, headline, figure }] of steps.entries()) {
    await expect(headlineOf(page)).toHaveText(question ?? headline);
    if (question) await page.keyboard.press("PageDown");
    await expectToFit(page);
    await expect(figureOf(page).locator(".view, .notes")).toHaveCount(0);
    await expectEngineBytes(figureOf(page));
    const params = await paramsOf(figureOf(page));
    for (const [key, text] of new URLSearchParams(figure)) {
      if (key in params && !Array.isArray(params[key]) && key !== "paint") expect(`${params[key]}`, key).toBe(text);
    }
    await expect.poll(() => faultyText(page, 12), `step ${index + 1}`).toEqual([]);
    await page.keyboard.press("PageDown");
  }
});

test("Keep this state changes the adder's numbers and not its size, in a view or in full", async ({ page, site }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const typeSize = async () => {
    await expectToFit(page);
    await expect(figureOf(page)).toHaveAttribute("style", /--glow-font-size/);
    return figureOf(page)
      .locator(".arithmetic")
      .evaluate((bits) => Number.parseFloat(getComputedStyle(bits).fontSize));
  };
  await openLesson(page, `${site.url}/classroom.html#step=7&answer=shown`);
  for (const destination of [62, 201]) {
    const before = await typeSize();
    expect(before).toBeGreaterThan(16);
    await page.keyboard.press("e");
    await page.getByRole("dialog").locator("glow-adder .foreground > button").last().click();
    await press(page, "Keep this state");
    await press(page, "Close");
    // The ready step has lost its question, which was about other numbers.
    if (destination === 201) await page.keyboard.press("Space");
    expect(await paramsOf(figureOf(page))).toMatchObject({ destination });
    expect(await typeSize()).toBe(before);

    await page.keyboard.press("e");
    await openFile(page, firstLesson);
    await expectStep(page, 1, 2);
    await press(page, "Close");
    await page.keyboard.press("Space");
  }
});

test("Keep this state takes away a ready answer that it makes false, and Undo brings it back", async ({
  page,
  site,
}) => {
  await openLesson(page, `${site.url}/classroom.html#step=7`);
  await page.keyboard.press("e");
  const answer = page.getByRole("textbox", { name: "Answer" });
  await page.getByRole("dialog").locator("glow-adder .foreground > button").last().click();
  await press(page, "Keep this state");
  await expect(page.locator(".status")).toContainText("were removed");
  await expect(answer).toHaveValue("");
  await press(page, "Undo");
  await expect(answer).toHaveValue(/wraps to 7/);
});

test("a step can take any view, or the instrument, and keeps the values that were chosen for it", async ({ page }) => {
  await page.keyboard.press("e");
  await page.getByRole("combobox", { name: "New step’s figure" }).selectOption({ label: "Wrap, then clamp" });
  await press(page, "Add a step");
  await expect(page.getByRole("textbox", { name: "Headline" })).toHaveValue("Wrap, then clamp");
  await page.getByRole("dialog").locator("glow-adder .foreground > button").last().click();
  await press(page, "Keep this state");
  for (const [label, part] of [
    ["Every pair of bytes", ".view .map-pane"],
    ["The full instrument", ".figure:not(:has(.view)) .arithmetic"],
  ]) {
    await page.getByRole("combobox", { name: /^View/ }).selectOption({ label });
    await expect(figureOf(page).locator(part)).toBeVisible();
    expect(await paramsOf(figureOf(page))).toMatchObject({ destination: 62 });
  }
});

test("a bad file is refused with its cause, and the open lesson stays", async ({ page }) => {
  await page.keyboard.press("e");
  for (const [content, cause] of [
    ["", "It is empty"],
    [firstLesson.slice(0, 200), "not valid JSON"],
    [Buffer.from(firstLesson, "latin1"), "not UTF-8"],
    ["[1, 2]", "not a lesson"],
    [firstLesson.replace('"version": 1', '"version": 99'), "version 99, from a newer Glowtable"],
    [firstLesson.replace(/"steps".*\]/s, '"steps": []'), "no steps"],
    [firstLesson.replace("figure=bits", "figure=teapot"), "Step 2 asks for the figure “teapot”"],
    [firstLesson.replace('"say"', '"sya"'), "Step 1 has “sya”"],
    [firstLesson.replace('"300 − 256 = 44"', "44"), "Step 1’s answer is not text"],
    [firstLesson.replace("Wrap first", "x".repeat(200)), "headline is longer than 160"],
  ]) {
    await openFile(page, content);
    await expect(page.locator(".status")).toContainText(cause);
    await expectStep(page, 1, 22);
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
  await expectStep(page, 1, 21);
});

test("Esc closes the editor after a picture is removed", async ({ page, site }) => {
  await openLesson(page, `${site.url}/classroom.html#step=2`);
  await page.keyboard.press("e");
  await press(page, "Remove the question’s picture");
  await expect(page.getByRole("textbox", { name: "Headline" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a step may have no figure, and shows its code as typed", async ({ page }) => {
  const code = "if (a <b && c> d) {\n\tsum  &= 255;\n\n}";
  await page.keyboard.press("e");
  await press(page, "Add a step");
  await page.getByRole("textbox", { name: "Code to show" }).fill(code);
  await page.reload();
  await expectStep(page, 2, 23);
  expect(await page.locator("pre").innerText()).toBe(code);
  await expect(figureOf(page)).toHaveCount(0);
  for (const key of "rcza") await page.keyboard.press(key);
  await expect(page.locator("nav.bar")).toContainText("This step has no figure.");
  await page.keyboard.press("q");
  await page.goto(await page.getByRole("textbox", { name: "Link to this step" }).inputValue());
  await expectStep(page, 1, 1);
  expect(await page.locator("pre").innerText()).toBe(code);
});

test("a pasted link adds its figure, even with a sentence's end on it", async ({ page }) => {
  await page.keyboard.press("e");
  for (const link of ["https://example.org/#figure=adder&amp;texel=9).", "figure=adder&texel=9"]) {
    await page.getByRole("textbox", { name: "Or a figure’s link" }).fill(link);
    await press(page, "Add a step");
    await expect(page.getByRole("textbox", { name: "Headline" })).toBeFocused();
    expect(await paramsOf(figureOf(page))).toMatchObject({ texel: 9 });
  }
  await expectStep(page, 3, 24);
});
