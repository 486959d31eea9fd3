// glowtable-scorm.zip, unpacked and launched in a frame as a course site would, with scorm-again as the run-time.

import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { parseHtml } from "../../../build-scripts/html.js";
import { filesIn, read } from "../../../build-scripts/shell.js";
import { answers, markFor, numberOf, TOTAL } from "../../lab/answers.js";
import { test as base, dist, expect, hostPage, ready } from "../support.js";
import { boxOf, goToExercise, ownAnswersOn } from "./support.js";

const files = unzipSync(readFileSync(join(dist, "glowtable-scorm.zip")));
const manifest = strFromU8(files["imsmanifest.xml"]);
const launchPath = `/package/${parseHtml(manifest).querySelector("resource").getAttribute("href")}`;

/** Runs in the site's page. `kept` is what a commit has stored, and calls that match `refused` fail. */
function startRunTime({ id, record, refused, launchPath }) {
  const api = new window.Scorm12API({ logLevel: 5 });
  const { suspend_data = "", core: { score } = {} } = record ?? {};
  api.loadFromJSON(
    { core: { student_id: id, student_name: `Student, ${id}`, ...(score && { score }) }, suspend_data },
    "cmi",
  );
  Object.assign(window, { API: {}, kept: record, refused, errors: [] });
  let error;
  for (const name of ["Initialize", "GetValue", "SetValue", "Commit", "Finish"]) {
    window.API[`LMS${name}`] = (...values) => {
      error = "101";
      if (window.refused && `${name} ${values[0]}`.match(window.refused)) return name === "GetValue" ? "" : "false";
      const result = api[`LMS${name}`](...values);
      error = api.LMSGetLastError();
      if (error !== "0") window.errors.push(`${name} ${values[0]}`);
      if (name === "Commit" || name === "Finish") window.kept = api.renderCMIToJSONObject().cmi;
      return result;
    };
  }
  window.API.LMSGetLastError = () => error;
  const frame = Object.assign(document.createElement("iframe"), { src: launchPath, width: 1200, height: 680 });
  document.body.append(frame);
}

const test = base.extend({
  course: async ({ host }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "glowtable-course-"));
    for (const [file, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, file)), { recursive: true });
      writeFileSync(join(folder, file), bytes);
    }
    const pages = {
      "/site.html": hostPage("", '<script src="/run-time.js"></script>'),
      "/run-time.js": read("node_modules/scorm-again/dist/scorm12.min.js"),
    };
    const { url } = await host({ folder, prefix: "/package", pages });
    const launch = async (page, id, record, refused) => {
      await page.goto(`${url}/site.html`);
      await page.evaluate(startRunTime, { id, record, refused, launchPath });
      const lab = page.frameLocator("iframe");
      await boxOf(lab).waitFor();
      return lab;
    };
    await use({ url, launch });
    rmSync(folder, { recursive: true });
  },
  /** A page in another profile, as at another computer. */
  elsewhere: async ({ browser }, use) => {
    const page = await browser.newPage();
    await use(page);
    await page.close();
  },
});

const scoreIn = (page) => page.evaluate(() => window.kept?.core.score.raw);

/** Closes the activity, and gives what the site has kept. */
async function leave(page) {
  await page.locator("iframe").evaluate((frame) => frame.remove());
  return page.evaluate(() => window.kept);
}

async function solve(lab, number, rule = Object.values(answers)[number - 1]) {
  await goToExercise(lab, number);
  await boxOf(lab).fill(rule);
}

test("the manifest lists every file once, and every page of the site is packed", async ({ page }) => {
  const found = await page.evaluate((text) => {
    const xml = new DOMParser().parseFromString(text, "application/xml");
    const at = (selector, name) => xml.querySelector(selector).getAttribute(name);
    return {
      version: xml.querySelector("metadata > schemaversion").textContent,
      type: xml.querySelector("resource").getAttributeNS("http://www.adlnet.org/xsd/adlcp_rootv1p2", "scormtype"),
      unresolved: [
        at("organizations", "default") !== at("organization", "identifier"),
        at("item", "identifierref") !== at("resource", "identifier"),
      ],
      files: [...xml.querySelectorAll("file")].map((file) => decodeURI(file.getAttribute("href"))),
    };
  }, manifest);
  const packed = Object.keys(files).filter((file) => file !== "imsmanifest.xml");
  expect(found).toEqual({ version: "1.2", type: "sco", unresolved: [false, false], files: packed });
  const pages = filesIn("dist").flatMap((file) => file.match(/^dist\/((?!embed\.|glowtable-).*\.html)$/)?.[1] ?? []);
  expect(packed).toEqual(expect.arrayContaining(pages));
  for (const file of pages) expect(strFromU8(files[file])).not.toContain('glowtable-offline.html"');
});

test("the menu offers the package, but not in the offline file", async ({ page, site }) => {
  const offline = `${pathToFileURL(join(dist, "glowtable-offline.html"))}?page=classroom`;
  for (const [url, count] of [
    [`${site.url}/classroom.html`, 1],
    [offline, 0],
  ]) {
    await page.goto(url);
    await page.locator(".reveal.ready").waitFor();
    await page.keyboard.press("m");
    await page.getByRole("link", { name: "Answer key" }).waitFor();
    await expect(page.getByRole("button", { name: "SCORM" })).toHaveCount(count);
  }
});

test("marks and mistakes reach the site, and the work resumes in a fresh profile", async ({
  page,
  course,
  elsewhere,
}) => {
  const lab = await course.launch(page, "S-1");
  await boxOf(lab).fill("max(sum, 63)");
  await boxOf(lab).fill(answers.clamp);
  await expect.poll(() => scoreIn(page)).toBe(`${markFor(1)}`);
  await goToExercise(lab, 13);
  await expect(lab.locator(".format small")).toHaveText("Seed “s-1”");
  const own = await ownAnswersOn(lab);
  await solve(lab, 13, own["own-mask"]);
  await expect(lab.locator(".score")).toHaveText(`Your mark was sent: ${markFor(2)} of 100.`);
  await solve(lab, 1, "0 // ¿así? 光");
  const record = await leave(page);
  expect(record.core).toMatchObject({ score: { raw: `${markFor(2)}` }, lesson_status: "incomplete", exit: "suspend" });
  expect(Object.values(record.interactions).slice(TOTAL)).toMatchObject([
    { id: "clamp_max-in-place-of-min", result: "wrong" },
  ]);
  expect(await page.evaluate(() => window.errors)).toEqual([]);

  const resumed = await course.launch(elsewhere, "S-1", record);
  await expect(boxOf(resumed)).toHaveValue("0 // ¿así? 光");
  await expect(resumed.locator(".progress")).toContainText(`2 of ${TOTAL}`);
  for (const [id, rule] of Object.entries({ ...answers, ...own })) await solve(resumed, numberOf(id), rule);
  await expect(resumed.getByRole("alert")).toHaveCount(0);
  const last = await leave(elsewhere);
  expect(last.core).toMatchObject({ score: { raw: "100" }, lesson_status: "completed" });
  expect(Object.values(last.objectives).map(({ status }) => status)).toEqual(Array(TOTAL).fill("passed"));
});

test("work too long for the record keeps its score, and the next student never sees it", async ({
  page,
  course,
  elsewhere,
}) => {
  const lab = await course.launch(page, "one");
  const long = Object.values(answers)
    .slice(0, 3)
    .map((rule, i) => `${rule} // ${randomBytes(1400 - 100 * i).toString("base64")}`);
  for (const [i, rule] of long.entries()) await solve(lab, i + 1, rule);
  await expect(lab.getByRole("alert")).toContainText("too long for the course site");
  const record = await leave(page);
  expect([record.core.score.raw, await page.evaluate(() => window.errors)]).toEqual([`${markFor(3)}`, []]);

  const other = await course.launch(page, "two");
  await expect(boxOf(other)).toHaveValue("");
  await expect(other.locator(".progress")).toContainText(`0 of ${TOTAL}`);
  expect((await leave(page)).core.score.raw).toBe("");
  const again = await course.launch(page, "one", record);
  await goToExercise(again, 1);
  await expect(boxOf(again)).toHaveValue(long[0]);

  const resumed = await course.launch(elsewhere, "one", record);
  await goToExercise(resumed, 1);
  await expect(resumed.getByText("You solved this earlier")).toBeVisible();
  await solve(resumed, 4);
  await expect.poll(() => scoreIn(elsewhere)).toBe(`${markFor(4)}`);
});

for (const refused of ["Commit", "SetValue cmi.suspend_data", "SetValue cmi.core.score.raw"]) {
  test(`a site that refuses ${refused} is named, and nothing is lost`, async ({ page, course }) => {
    const lab = await course.launch(page, "one", undefined, refused);
    await solve(lab, 1);
    await expect(lab.getByRole("alert")).toContainText("may not have your latest work");
    const again = await course.launch(page, "one", await leave(page));
    await expect(boxOf(again)).toHaveValue(answers.clamp);
    await expect(again.getByRole("alert")).toHaveCount(0);
    await expect.poll(() => scoreIn(page)).toBe(`${markFor(1)}`);
  });
}

test("a record that cannot be read is not written over, and no mark goes down", async ({ page, course }) => {
  const record = { suspend_data: "not ours", core: { score: { raw: "40" } } };
  for (const refused of ["SetValue cmi.interactions", "GetValue cmi.suspend_data"]) {
    const lab = await course.launch(page, "one", record, refused);
    await boxOf(lab).fill("max(sum, 63)");
    await boxOf(lab).fill(answers.clamp);
    await expect(lab.getByRole("alert")).toHaveText(/^Your earlier work .* cannot be opened.*before you leave\.$/);
    expect(await leave(page)).toMatchObject(record);
  }
});

test("the session outlasts a change of language, and the essay opens beside it", async ({ page, context, course }) => {
  const lab = await course.launch(page, "one");
  const missing = [];
  context.on("response", (response) => response.status() === 404 && missing.push(response.url()));
  const [essay] = await Promise.all([context.waitForEvent("page"), lab.locator(".site-name").click()]);
  await ready(essay.locator("glow-intro").first());
  await essay.close();
  await boxOf(lab).fill("7");
  await lab.locator("#language").selectOption("es");
  await expect(lab.locator("html")).toHaveAttribute("lang", "es");
  await expect(lab.locator("#rule")).toHaveValue("7");
  await lab.locator("#rule").fill(answers.clamp);
  await expect.poll(async () => [await scoreIn(page), missing]).toEqual([`${markFor(1)}`, []]);
});

test("the header takes little of the player, and leads to no lab that is not reported", async ({
  page,
  context,
  course,
}) => {
  const lab = await course.launch(page, "one");
  const header = lab.getByRole("banner");
  expect((await header.boundingBox()).height).toBeLessThanOrEqual(36);
  await expect(header).not.toHaveCSS("position", "sticky");
  await expect(header.locator("a:not([target=_blank])")).toHaveText(["Lab"]);
  for (const name of ["Practice", "Gallery"]) {
    const [tab] = await Promise.all([context.waitForEvent("page"), header.getByRole("link", { name }).click()]);
    await expect(tab.getByRole("banner").locator("[aria-current]")).toHaveText(name);
    await expect(tab.getByRole("banner").getByRole("link", { name: "Lab" })).toHaveCount(0);
    await tab.close();
  }
  await boxOf(lab).fill(answers.clamp);
  await expect.poll(() => scoreIn(page)).toBe(`${markFor(1)}`);
  // Only a link with an address can be opened in a tab of its own.
  await expect(lab.locator('a[href*="mode=lab"]')).toHaveCount(0);
  await lab.getByRole("link", { name: /^Next/ }).press("Enter");
  await expect(lab.locator("h1 span")).toHaveText("2");
  await lab
    .locator(".contents a")
    .nth(4)
    .click({ modifiers: ["ControlOrMeta"] });
  await expect(lab.locator("h1 span")).toHaveText("5");
  expect(context.pages()).toHaveLength(1);
});

test("a site that gives back neither the mark nor the work is sent no mark in their place", async ({
  page,
  course,
}) => {
  const record = { core: { score: { raw: "60" } } };
  const lab = await course.launch(page, "ada", record, "GetValue cmi.(core.score|suspend)");
  await expect(lab.getByText("cannot be opened")).toBeVisible();
  await solve(lab, 1);
  expect((await leave(page)).core.score.raw).toBe("60");
});

test("the packed essay saves a figure as a file, and offers nobody the course site's address", async ({
  page,
  course,
}) => {
  await course.launch(page, "ada");
  await page.goto(new URL("/package/gallery.html", page.url()).href);
  await page.locator("li button").first().click();
  await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Download HTML file" }).click()]);
  await expect(page.getByRole("dialog")).toContainText("has no public address");
});

test("with no course site around it, the lab says so and keeps nothing", async ({ page, course }) => {
  await page.goto(course.url + launchPath);
  await boxOf(page).fill(answers.clamp);
  await expect(page.getByRole("alert")).toContainText("cannot reach the course site");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});
