import { decode } from "fast-png";
import { read } from "../../../build-scripts/shell.js";
import { expect, test } from "../support.js";
import { readProblems, solve, toNumber } from "./solver.js";

const PROBLEM_COUNT = 14;

async function problemsOn(page, title) {
  await expect(page).toHaveTitle(`${title} · Glowtable`);
  return readProblems(page.locator(".sheet li"));
}

test("the key answers the worksheet of the same seed, and the worksheet gives nothing away", { tag: "@main" }, async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}/classroom.html#mode=worksheet&seed=7`);
  const problems = await problemsOn(page, "Worksheet 7");
  expect(problems).toHaveLength(PROBLEM_COUNT);
  await expect(page.locator(".solution, .working, .pitfall")).toHaveCount(0);
  const stated = () => page.locator(".sheet li > :not(.blank, .solution, .working, .pitfall)").allTextContents();
  const asked = await stated();
  await page.getByRole("link", { name: "Answer key" }).click();
  expect(await problemsOn(page, "Answer key 7")).toEqual(problems);
  expect(await stated()).toEqual(asked);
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

/** The average, in ems. */
const letterWidth = (page, family, text = "Which of the row's 32 texels does this column of the stamp read?") =>
  page.evaluate(
    ([family, text]) => {
      const context = document.createElement("canvas").getContext("2d");
      context.font = `100px ${family}`;
      return context.measureText(text).width / text.length / 100;
    },
    [family, text],
  );

async function expectTwoPages(page, site, lang, style) {
  for (const mode of ["worksheet", "answers"]) {
    await page.goto("about:blank");
    await page.goto(`${site.url}/classroom.html#mode=${mode}&seed=7&lang=${lang}`);
    await expect(page.locator(`html:lang(${lang}) .sheet li`)).toHaveCount(PROBLEM_COUNT);
    await page.addStyleTag({ content: style });
    for (const format of ["A4", "Letter"]) {
      const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type\s*\/Page\b/g);
      expect(pages, `${mode} in ${lang} on ${format}`).toHaveLength(2);
    }
  }
}

const LANGUAGES = ["en", "es", "zh-Hans"];
/** Letters of Noto Serif average 0.48 em, and of DejaVu Serif 0.52. Those of DejaVu Sans Mono are 0.60. */
const WIDE = { serif: 0.54, monospace: 0.61 };

// Every line's height is set, so fonts differ only in width. Spacing makes any machine's own font as wide as this.
for (const lang of LANGUAGES) {
  test(`in ${lang}, the worksheet and its key each fit two pages of A4 or Letter in a very wide font`, async ({
    page,
    site,
  }) => {
    test.skip(
      lang === "zh-Hans" && (await letterWidth(page, "serif", "习题")) < 0.95,
      "This machine has no Chinese font.",
    );
    const spaced = async (family) =>
      `font-family: ${family} !important; letter-spacing: ${WIDE[family] - (await letterWidth(page, family))}em;`;
    const style = `.sheet * { ${await spaced("serif")} font-style: normal !important; }
      .sheet :is(dd, .working *, .solution b) { ${await spaced("monospace")} }`;
    await expectTwoPages(page, site, lang, style);
  });
}

const LISTED = ["web/pages/common/page.css", "web/platform/tokens.css"].flatMap((file) =>
  [...read(file).matchAll(/(--serif|--sans):([^;]+)/g)].flatMap(([, property, list]) =>
    list.match(/\b[A-Z][\w ]+/g).map((font) => [property, font]),
  ),
);

for (const [property, font] of LISTED) {
  test(`they fit in ${font}`, async ({ page, site }) => {
    const [one, other] = [await letterWidth(page, `"${font}", monospace`), await letterWidth(page, `"${font}", serif`)];
    test.skip(one !== other || one === (await letterWidth(page, "monospace")), `This machine has no ${font}.`);
    expect(one).toBeLessThan(WIDE.serif);
    // Spanish is the longest.
    await expectTwoPages(page, site, "es", `.sheet { ${property}: "${font}", serif; }`);
  });
}

test("the worksheet's pictures are grey, span light to dark, and spare the toner", async ({ page, site }) => {
  await page.goto(`${site.url}/classroom.html#mode=worksheet&seed=7`);
  await expect(page.locator(".sheet img")).toHaveCount(8);
  for (const source of await page.locator(".sheet img").evaluateAll((images) => images.map(({ src }) => src))) {
    const { data, channels } = decode(Buffer.from(source.split(",")[1], "base64"));
    const [red, green, blue] = [0, 1, 2].map((channel) => Buffer.from(data.filter((_, i) => i % channels === channel)));
    expect(red.equals(green) && red.equals(blue)).toBe(true);
    const sorted = red.toSorted();
    expect(sorted.at(-1) - sorted[0]).toBeGreaterThan(200);
    expect(sorted[sorted.length / 2]).toBeGreaterThan(128);
  }
});

test("the worksheet opens at its top, wherever practice was scrolled to", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await page.goto(`${site.url}/classroom.html#mode=practice&seed=7`);
  await page.getByRole("button", { name: "Show the answer" }).click();
  await page.getByRole("link", { name: "Worksheet" }).scrollIntoViewIfNeeded();
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
  await page.getByRole("link", { name: "Worksheet" }).click();
  await problemsOn(page, "Worksheet 7");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
