import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import axe from "axe-core";
import { unzipSync } from "fflate";
import { parseHtml } from "../../../build-scripts/html.js";
import { answers, handIn, markFor, SHARED, TOTAL } from "../../lab/answers.js";
import { worksheetOf } from "../../lab/worksheet.js";
import { dist, expect, test } from "../support.js";
import { boxOf, drop, goToExercise, press, saved } from "./support.js";

const unfold = (page, name) => page.locator("summary", { hasText: name }).click();
const statusOf = (page) => page.locator(".tray [role=status]");

test("among 300 files the damaged and the foreign are named, and the rest are marked", async ({ page, site }) => {
  const files = {};
  for (let n = 0; n < 296; n++) {
    const rules = Object.fromEntries(Object.entries(answers).slice(0, n % 13));
    files[`${n}.json`] = handIn(`Seat ${n}`, { address: "b << 8 | a", ...rules });
    if (n === 100) files["cut.json"] = files["100.json"].slice(0, 80);
    if (n === 200) files["<i>notes.txt"] = "Dear teacher";
  }
  files["formula.json"] = handIn("=1+1", answers);
  files["markup.json"] = handIn("<img src=x>", { clamp: "<b>sum</b>" });
  await page.goto(`${site.url}/classroom.html#mode=marks`);
  await statusOf(page).waitFor();
  await page.evaluate(() => {
    window.shown = new Set();
    const note = () => window.shown.add(document.querySelector("progress")?.position);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await drop(page, files);
  await expect(statusOf(page)).toHaveText("Marked 298 of 300 files.");
  expect(await page.evaluate(() => window.shown.has(0))).toBe(true);
  await expect(page.locator(".totals dd").first()).toHaveText("298");
  await expect(page.locator(".marks")).not.toContainText(/Seat|cut\.json/);
  await unfold(page, "Files that were not marked");
  await unfold(page, "Names and marks");
  await expect(page.locator(".refused li")).toHaveText([
    /^cut\.json It is cut off or damaged\./,
    "<i>notes.txt It is not a file that Hand in saved.",
  ]);
  const seats = Array.from({ length: 296 }, (_, n) => n);
  await expect(page.locator(".students .quiet")).toHaveText(["<img src=x>", "=1+1", ...seats.map((n) => `Seat ${n}`)]);
  await expect(page.locator(".total")).toHaveText(
    [0, SHARED, ...seats.map((n) => n % 13)].map((solved) => String(markFor(solved, SHARED))),
  );
  await expect(page.locator(".mistakes li")).toHaveText([
    `${seats.filter((n) => n % 13 < 5).length} Swapped bytes 5. The table’s address`,
  ]);

  const csv = (await saved(page, "Save CSV")).buffer.toString();
  expect(csv.trim().split("\r\n")).toHaveLength(301);
  expect(csv).toContain(`\r\n"'=1+1","'=1+1","formula.json",100,${SHARED},${SHARED},1,`);
  await page.getByLabel("Between columns").selectOption("Semicolons");
  expect((await saved(page, "Save CSV")).buffer.toString()).toContain(`;"formula.json";100;${SHARED};${SHARED};1;`);
  await press(page, "<img src=x>");
  await expect(page.getByRole("dialog").locator("pre")).toHaveText("<b>sum</b>");
  await press(page, "Close");

  await drop(page, { "0.json": files["0.json"], "late.json": handIn("Seat 0", answers) });
  await expect(statusOf(page)).toHaveText("Marked 299 of 301 files.");
  await press(page, "Yes, add them");
  await unfold(page, "Names and marks");
  await expect(page.getByRole("rowheader", { name: "Seat 0" })).toContainText("The best of 2 files counts.");
});

test("the offline file's script reaches the browser as it was written", async ({ page }) => {
  const file = join(dist, "glowtable-offline.html");
  await page.goto(pathToFileURL(file).href);
  await page.locator("glow-intro [data-pane]").waitFor();
  const parsed = await page.locator("body > script").last().textContent();
  expect(parsed).toContain("glowtable-lab");
  const packed = parseHtml(readFileSync(file, "utf8")).getElementById("packed").rawText;
  expect(String(gunzipSync(Buffer.from(packed, "base64"))) === parsed).toBe(true);
});

test("all of it runs from the offline file", { tag: "@main" }, async ({ page, context }) => {
  const { href } = pathToFileURL(join(dist, "glowtable-offline.html"));
  const others = [];
  context.on(
    "request",
    (request) => request.url().startsWith(href) || /^(data|blob):/.test(request.url()) || others.push(request.url()),
  );
  await page.goto(`${href}?page=classroom#mode=lab&step=2`);
  await boxOf(page).fill(answers.wrap);
  await page.reload();
  await expect(page.locator(".progress")).toContainText(`1 of ${TOTAL} solved`);

  const [essay] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: "In the essay" }).click(),
  ]);
  await expect(essay.locator("details[open]").getByText("the wrap before the clamp")).toBeInViewport();
  await essay.close();

  expect(Object.keys(unzipSync((await saved(page, "C starter")).buffer))).toContain("glowtable-starter/vectors.c");
  await press(page, "Hand in");
  await page.getByLabel("Your name").fill("Seat 1");
  const file = await saved(page, "Save the file");
  await press(page, "Close");
  await page.getByRole("link", { name: "Mark a class" }).click();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose files")]);
  await chooser.setFiles(file);
  await expect(statusOf(page)).toHaveText("Marked 1 of 1 file.");
  expect((await saved(page, "Save CSV")).buffer.toString()).toContain(
    `"Seat 1","lab-seat-1.json",${markFor(1)},1,${TOTAL},0,1,0,`,
  );
  await drop(page, { "sheet.csv": worksheetOf(["Seat 1"]) });
  expect((await saved(page, "Save the filled sheet")).buffer.toString()).toContain(
    `"Seat 1","Submitted","${markFor(1)}"`,
  );
  expect(others).toEqual([]);
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  test(`axe-core finds nothing in the ${colorScheme} theme at ${width} px, and nothing scrolls sideways`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`${site.url}/classroom.html#mode=lab`);
    await page.evaluate(axe.source);
    const expectClean = async () => {
      const violations = await page.evaluate(async () => {
        const results = await window.axe.run({
          resultTypes: ["violations"],
          rules: { "target-size": { enabled: true } },
        });
        return results.violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`));
      });
      expect(violations).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    };
    const rules = { clamp: answers.clamp, wrap: "texel +", address: "b << 8 | a" };
    for (const [number, rule] of [
      [1, rules.clamp],
      [2, rules.wrap],
      [5, rules.address],
      [13, "screen"],
    ]) {
      await goToExercise(page, number);
      await boxOf(page).fill(rule);
      for (const summary of await page.locator("main summary").all()) await summary.click();
      await expectClean();
    }
    await press(page, "Hand in");
    await expectClean();
    await press(page, "Close");
    await page.getByRole("link", { name: "Mark a class" }).click();
    await statusOf(page).waitFor();
    await expectClean();
    await drop(page, {
      "a.json": handIn("A", rules),
      "b.json": handIn("W".repeat(80), answers),
      ["c".repeat(99)]: "",
      "sheet.csv": worksheetOf(["A", "B"]),
    });
    await expect(statusOf(page)).toHaveText("Marked 2 of 3 files.");
    for (const summary of await page.locator("main summary").all()) await summary.click();
    await page.locator(".students table").waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    await expectClean();
    await press(page, "A");
    // What has scrolled under the header would count as too small a target.
    await page.evaluate(() => scrollTo(0, 0));
    await expectClean();
  });
}
