import { expect, test } from "../support.js";
import { readProblems, solve, toNumber } from "./solver.js";

const PROBLEM_COUNT = 14;

async function problemsOn(page, title) {
  await expect(page).toHaveTitle(`${title} · Glowtable`);
  return readProblems(page.locator(".sheet li"));
}

test("the key answers the worksheet of the same seed, and the worksheet gives nothing away", async ({ page, site }) => {
  await page.goto(`${site.url}/classroom.html#mode=worksheet&seed=7`);
  const problems = await problemsOn(page, "Worksheet 7");
  expect(problems).toHaveLength(PROBLEM_COUNT);
  await expect(page.locator(".solution, .working, .pitfall")).toHaveCount(0);
  await page.getByRole("link", { name: "Answer key" }).click();
  expect(await problemsOn(page, "Answer key 7")).toEqual(problems);
});

test("every seed's key agrees with independent arithmetic", async ({ page, site }) => {
  await page.goto(`${site.url}/classroom.html#mode=answers&seed=1`);
  const sheets = new Set();
  const seeds = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 4321, 999_999_999];
  for (const seed of seeds) {
    await page.getByLabel("Seed").fill(String(seed));
    await page.keyboard.press("Enter");
    const problems = await problemsOn(page, `Answer key ${seed}`);
    expect((await page.locator(".solution b").allTextContents()).map(toNumber)).toEqual(problems.map(solve));
    sheets.add(JSON.stringify(problems));
  }
  expect(sheets.size).toBe(seeds.length);
});

for (const [mode, name] of [
  ["worksheet", "Worksheet"],
  ["answers", "Answer key"],
]) {
  test(`the ${name.toLowerCase()} prints on two pages of A4 or Letter`, async ({ page, site }, testInfo) => {
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(`${site.url}/classroom.html#mode=${mode}&seed=7`);
    await problemsOn(page, `${name} 7`);
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, path: testInfo.outputPath(`${mode}-${format}.pdf`) });
      expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g), format).toHaveLength(2);
    }
  });
}
