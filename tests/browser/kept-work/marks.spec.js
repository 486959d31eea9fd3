import { readFileSync } from "node:fs";
import { answers, handIn as handInOf, markFor, SHARED } from "../../lab/answers.js";
import { worksheetOf } from "../../lab/worksheet.js";
import { drop, press, saved } from "../lab/support.js";
import { expect, test } from "../support.js";

const handIn = readFileSync(new URL("../../fixtures/lab-v1/hand-in.json", import.meta.url), "utf8");

test("the marks, the sheet and what counts outlast Back and a change of language, until they are cleared", async ({
  page,
  site,
}) => {
  // The file solves the first nine exercises, and has no seed.
  const mark = `${markFor(9, SHARED - 1)}`;
  const expectTotals = () => expect(page.locator(".totals dd")).toHaveText(["1", mark, mark]);
  await page.goto(`${site.url}/classroom.html#mode=marks`);
  await drop(page, { "sheet.csv": worksheetOf(["Étudiante 7", "Absent"]) });
  await drop(page, { "one.json": handIn });
  await page.getByLabel(/^\s*12\. /).uncheck();
  await expectTotals();
  await page.getByRole("link", { name: "Lesson" }).click();
  await page.locator("section.present h1").waitFor();
  await page.goBack();
  await expectTotals();
  await page.locator("#language").selectOption("es");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await expectTotals();
  await page.locator("#language").selectOption("en");
  const { name, buffer } = await saved(page, "Save the filled sheet");
  expect(name).toBe("sheet-filled.csv");
  expect(buffer.toString()).toMatch(new RegExp(`"Étudiante 7","Submitted","${mark}",.*\\s+.*"Absent","Submitted",,`));
  await press(page, "Clear");
  await page.reload();
  await expect(page.getByText("Drop the files here")).toBeVisible();
});

test("the last exercise that counts cannot be unticked", async ({ page, site }) => {
  await page.goto(`${site.url}/classroom.html#mode=marks`);
  await drop(page, { "one.json": handIn });
  const boxes = page.getByRole("group", { name: "Exercises that count" }).getByRole("checkbox");
  for (let i = 1; i < SHARED; i++) await boxes.nth(i).uncheck();
  await expect(boxes.first()).toBeDisabled();
  await expect(page.locator(".totals dd")).toHaveText(["1", "100", "100"]);
});

test("another assignment's files are never mixed with the earlier ones unasked", async ({ page, site }) => {
  const totals = page.locator(".totals dd");
  const next = { "a (1).json": handInOf("A", { clamp: answers.clamp }), "sheet.csv": worksheetOf(["A"]) };
  await page.goto(`${site.url}/classroom.html#mode=marks`);
  await drop(page, { "a.json": handInOf("A", answers), "b.json": handInOf("B", answers) });
  await expect(totals).toHaveText(["2", "100", "100"]);
  await drop(page, next);
  await expect(page.getByRole("alert")).toContainText("same assignment");
  await expect(page.getByRole("button", { name: /^Save/ })).toHaveCount(0);
  await page.reload();
  await expect(page.getByText("Marked 2 of 2 files.")).toBeVisible();
  await drop(page, next);
  await press(page, "No, mark only the new files");
  const mark = `${markFor(1, SHARED)}`;
  await expect(totals).toHaveText(["1", mark, mark]);
  await page.reload();
  expect(String((await saved(page, "Save the filled sheet")).buffer)).toContain(`"A","Submitted","${mark}"`);
});
