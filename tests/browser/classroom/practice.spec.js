import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { dist, expect, paramsOf, ready, test } from "../support.js";
import { readProblems, solve, toNumber } from "./solver.js";

test.use({ viewport: { width: 360, height: 720 } });

const TOPIC_COUNT = 12;

async function current(page) {
  await page.locator(".question").waitFor();
  return (await readProblems(page.locator(".problem")))[0];
}

async function open(page, site, keys) {
  await page.goto("about:blank");
  await page.goto(`${site.url}/classroom.html#mode=practice&${keys}`);
  return current(page);
}

async function answer(page, text) {
  await page.getByLabel("Your answer").fill(String(text));
  await page.keyboard.press("Enter");
  return page.locator(".verdict").innerText();
}

async function next(page) {
  await page.getByRole("button", { name: /Next|Skip/ }).dispatchEvent("click");
  return current(page);
}

async function firstWhere(page, suits) {
  let problem = await current(page);
  while (!suits(problem)) problem = await next(page);
  return problem;
}

const figureOf = (page) => page.locator(".case > :last-child");

test("a round asks every topic, agrees with independent arithmetic and opens a running figure that fits a phone", async ({
  page,
  site,
}) => {
  await open(page, site, "seed=1");
  const questions = new Set();
  for (let turn = 0; turn < TOPIC_COUNT; turn++) {
    const problem = await current(page);
    questions.add(problem.question);
    await expect(figureOf(page)).toHaveCount(0);
    expect(await answer(page, solve(problem)), JSON.stringify(problem)).toMatch(/^Right/);
    await ready(figureOf(page));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page.keyboard.press("Enter");
    await expect(page.getByLabel("Your answer")).toBeFocused();
  }
  expect(questions.size).toBe(TOPIC_COUNT);
  await expect(page.locator(".score")).toHaveText("12 of 12 right first time");
});

test("a problem on the cache agrees with independent arithmetic, and names the line given for its set", async ({
  page,
  site,
}) => {
  for (const seed of [1, 2, 3]) {
    const { givens } = await open(page, site, `topic=cache&seed=${seed}`);
    const line = Math.floor((2 * Number(givens.entry)) / 32);
    expect(await answer(page, line)).toContain("That is the line.");
    expect(await answer(page, line % 128)).toMatch(/^Right/);
    await ready(figureOf(page));
    await expect(figureOf(page).locator(".notes")).toHaveCount(0);
  }
});

test("reads numbers as people type them", async ({ page, site }) => {
  const hex = (value) => value.toString(16);
  const binary = (value) => value.toString(2).padStart(16, "0");
  const notations = [
    (value) => ` ${value.toLocaleString("en")} `,
    (value) => `0X${hex(value).toUpperCase()}`,
    (value) => `$${hex(value)}`,
    (value) => `#${hex(value)}`,
    (value) => `${hex(value)}H`,
    hex,
    (value) => `0b${binary(value).replace(/\d{4}(?!$)/g, "$&_")}`,
    (value) => `%${binary(value)}`,
    (value) => `${binary(value)}b`,
    (value) => binary(value).replace(/\d{4}/g, "$& "),
  ];
  let problem = await open(page, site, "seed=2&topic=address");
  for (const write of notations) {
    expect(await answer(page, write(solve(problem))), write(solve(problem))).toMatch(/^Right/);
    problem = await next(page);
  }
  for (const text of ["", "1.5", "-3", "0x", "1,2", "<b>"])
    expect(await answer(page, text)).toContain("Type one whole number");
  await expect(page.locator(".score")).toHaveText("10 of 10 right first time");
});

test("the score outlasts a reload, and no problem counts twice", async ({ page, site }) => {
  await answer(page, solve(await open(page, site, "seed=2&topic=address")));
  const second = await next(page);
  await answer(page, solve(second) + 1);
  await page.reload();
  await expect(page.locator(".score")).toHaveText("1 of 2 right first time");
  expect(await answer(page, solve(second))).toMatch(/^Right/);
  await expect(page.locator(".score")).toHaveText("1 of 2 right first time");
});

test("two bare digits are not right by luck in another base", async ({ page, site }) => {
  await open(page, site, "seed=3&topic=add");
  await firstWhere(page, (problem) => /^[1-3]\d$/.test(solve(problem).toString(16)));
  const digits = solve(await current(page)).toString(16);
  expect(await answer(page, digits)).toMatch(/^Not yet.*Read as decimal\. For hex start with 0x/s);
  expect(await answer(page, `0x${digits}`)).toMatch(/^Right/);
  await expect(page.locator(".score")).toHaveText("0 of 1 right first time");
});

test("a near miss is read in the base that it is near in", async ({ page, site }) => {
  await open(page, site, "seed=2&topic=mask");
  const right = solve(await firstWhere(page, (problem) => solve(problem) > 20_000));
  expect(await answer(page, right - 1)).toMatch(/^Not yet.*Read as decimal/s);
});

test("names the usual mistakes and opens the figure on that case", { tag: "@main" }, async ({ page, site }) => {
  await open(page, site, "seed=4&topic=add");
  const { givens } = await firstWhere(page, (problem) => Number(problem.givens.texel) > 192);
  const [destination, texel] = [Number(givens.pixel), Number(givens.texel)];
  expect(await answer(page, 63)).toContain("clamps without wrapping");
  expect(await answer(page, (destination + texel) >> 1)).toContain("average");
  expect(await paramsOf(figureOf(page))).toMatchObject({ destination, texel });

  const cell = (await open(page, site, "seed=4&topic=address")).givens;
  const [a, b] = [toNumber(cell.foreground), toNumber(cell.secondary)];
  expect(await answer(page, `0x${(b * 256 + a).toString(16)}`)).toContain("swaps the bytes");
  expect(await paramsOf(figureOf(page))).toMatchObject({ cell: [[a, b]] });

  const mix = toNumber((await open(page, site, "seed=4&topic=alpha")).givens.mix);
  expect(await answer(page, 15 - Math.floor(mix / 17))).toContain("reverses alpha");
  expect(await paramsOf(figureOf(page))).toMatchObject({ mix });
});

test("the link keeps the place, and a bad one says what it changed", async ({ page, site }) => {
  await open(page, site, "seed=%3Cb%3E&topic=constructor");
  await expect(page.getByRole("alert")).toHaveText([/seed “<b>”/, /no topic “constructor”/]);
  await page.getByLabel("Topic").selectOption("result");
  const problem = await next(page);
  await page.reload();
  expect(await current(page)).toEqual(problem);
  await page.getByRole("button", { name: "Show the answer" }).click();
  expect(toNumber(await page.locator(".verdict b").innerText())).toBe(solve(problem));
  await ready(figureOf(page));
  // The figures are checked with the article.
  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run({ exclude: "glow-bits" })).violations)).toEqual([]);
});

test("practice and its worksheet run from the offline file", async ({ page }) => {
  await page.goto(`${pathToFileURL(dist)}/glowtable-offline.html?page=classroom#mode=practice&seed=5`);
  expect(await answer(page, solve(await current(page)))).toMatch(/^Right/);
  await ready(figureOf(page));
  await page.getByRole("link", { name: "Worksheet" }).click();
  await expect(page).toHaveTitle("Worksheet 5 · Glowtable");
});
