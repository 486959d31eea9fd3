// Nothing shows the class, or gives to students, what is meant for the teacher.
import { readFileSync } from "node:fs";
import { saved } from "../lab/support.js";
import { openTranslation, poOf } from "../languages/support.js";
import { expect, test } from "../support.js";
import { expectStep, headlineOf, lessonFile, openFile, openLesson, press, savedSteps } from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function speakersEditor(page, url) {
  await openLesson(page, url);
  const [speaker] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("s")]);
  await speaker.locator("header").waitFor();
  await speaker.keyboard.press("e");
  return speaker;
}

/** From now on, notes every text that the projector shows, however briefly. */
const watchProjector = (page) =>
  page.evaluate(() => {
    window.shown = "";
    const note = () => Object.assign(window, { shown: window.shown + document.querySelector(".slides").textContent });
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });

for (const place of ["step=1", "step=6&answer=shown"]) {
  test(`an answer that the speaker types at ${place} waits to be revealed`, async ({ page, site }) => {
    const speaker = await speakersEditor(page, `${site.url}/classroom.html#${place}`);
    await watchProjector(page);
    await speaker.locator("[name=answer]").fill("Secret");
    await speaker.locator("[name=question]").fill("");
    await speaker.locator("[name=choices]").fill("One\n[x] Two");
    await speaker.locator("[name=question]").fill("Which?");
    expect(page.url()).not.toContain("answer=shown");
    await press(speaker, "Close");
    await expect(page.locator(".choices li")).toHaveText(["One", "Two"]);
    expect(await page.evaluate(() => window.shown)).not.toMatch(/Secret|\[x/);
    await expect(speaker.locator("li.right")).toContainText("B is right");
    await speaker.keyboard.press("Space");
    await expect(page.locator(".answer")).toHaveText("Secret");
  });
}

test("another lesson that the speaker chooses, or that another tab edits, starts on its question", async ({
  page,
  context,
  site,
}) => {
  const asking = (answer) => lessonFile([{ headline: answer, question: "Which?", answer }]);
  const speaker = await speakersEditor(page, `${site.url}/classroom.html`);
  await openFile(speaker, asking("First"));
  await expect(speaker.locator(".status")).toContainText("Opened");
  await press(speaker, "Close");
  await speaker.keyboard.press("Space");
  await expect(page.locator(".answer")).toHaveText("First");
  await watchProjector(page);
  await speaker.keyboard.press("e");
  await openFile(speaker, asking("Secret"));
  await expect(speaker.locator("[name=answer]")).toHaveValue("Secret");
  await press(speaker, "Close");
  await expect(headlineOf(page)).toHaveText("Which?");

  const other = await context.newPage();
  await openLesson(other, page.url());
  await other.keyboard.press("e");
  await other.locator("[name=question]").fill("");
  await expect(page.locator("nav.bar")).toContainText("Another tab has changed this lesson");
  expect(await page.evaluate(() => window.shown)).not.toContain("Secret");
});

test("no key shows an edit while the speaker's editor is open, and a changed question is seen before its answer", async ({
  page,
  site,
}) => {
  const speaker = await speakersEditor(page, `${site.url}/classroom.html#step=5&answer=shown`);
  await watchProjector(page);
  await speaker.locator(".steps button").nth(5).click();
  await speaker.locator("[name=answer]").fill("Secret");
  await speaker.locator("[name=question]").fill("");
  await speaker.keyboard.press("PageDown");
  await expectStep(page, 5);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".question")).toContainText("Intensity runs");
  await speaker.locator("[name=question]").fill("Which?");
  await speaker.close();
  // The projector's window hears of that a moment later.
  await page.waitForTimeout(500);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".question")).toHaveText("Which?");
  expect(await page.evaluate(() => window.shown)).not.toContain("Secret");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".answer")).toHaveText("Secret");
});

test("the students' copy, and a shared question, carry no note and no answer in any language", async ({
  page,
  site,
}) => {
  await openLesson(page, `${site.url}/classroom.html#step=16`);
  const steps = await savedSteps(page);
  const secrets = steps
    .flatMap((step) => [step.say, step.try, step.misconception, step.answer, step.question && step.headline])
    .filter(Boolean);
  await page.keyboard.press("q");
  const shared = await page.getByRole("textbox", { name: "Link to this step" }).inputValue();
  await page.keyboard.press("Escape");
  await openTranslation(
    page,
    poOf("cy", [
      ["Next", "Nesaf"],
      [steps[0].say, "Cyfrinach"],
      [steps[15].answer, "Cyfrinach"],
    ]),
  );
  await page.keyboard.press("Escape");
  await page.keyboard.press("e");
  const copy = String((await saved(page, "Save a copy for students")).buffer);
  expect([JSON.parse(copy).steps.length, JSON.parse(copy).translation.words]).toEqual([22, { Next: "Nesaf" }]);
  await page.goto("about:blank");
  await openLesson(page, shared);
  await expectStep(page, 1, 1);
  for (const made of [copy, JSON.stringify(await savedSteps(page))]) {
    expect(made).toContain("Only sky");
    expect(
      [...secrets, "[x]", "Cyfrinach"].filter((secret) => made.includes(JSON.stringify(secret).slice(1, -1))),
    ).toEqual([]);
  }
});

test("the handout has every step, and the answers and notes only when they are asked for", async ({ page, site }) => {
  await openLesson(page, `${site.url}/classroom.html`);
  const steps = await savedSteps(page);
  await page.keyboard.press("m");
  await page.getByRole("link", { name: "Handout to print" }).click();
  const items = page.locator(".handout > ol > li");
  for (const isTeachers of [false, true]) {
    await page.getByLabel("With the answers and your notes").setChecked(isTeachers);
    await expect(page.locator(".whose")).toHaveCount(Number(isTeachers));
    await page.getByRole("button", { name: "Print" }).waitFor();
    await expect(items).toHaveCount(22);
    await expect(page.locator(".handout .right")).toHaveCount(isTeachers ? 13 : 0);
    for (const [i, { question, headline, answer, say, picture }] of steps.entries()) {
      const text = await items.nth(i).textContent();
      expect(text).toContain(question ?? headline);
      for (const secret of [say, answer].filter(Boolean)) expect(text.includes(secret), secret).toBe(isTeachers);
      const pictures = await items.nth(i).evaluate((item) => item.querySelector(".picture").childElementCount);
      expect(pictures, `step ${i + 1}`).toBe(Number(Boolean(isTeachers || !question || picture)));
    }
    const pages = String(await page.pdf({ format: "Letter" })).match(/\/Type\s*\/Page\b/g).length;
    expect(pages).toBeGreaterThan(3);
  }
});

test("a copy that the last release stored opens with step 16 mended, in English and Spanish", async ({
  page,
  site,
}) => {
  const stored = JSON.parse(readFileSync(new URL("../../fixtures/v3/local-storage.json", import.meta.url)));
  await page.goto(`${site.url}/NOTICES.txt`);
  await page.evaluate((all) => void Object.assign(localStorage, all), stored);
  const ticked = [];
  for (const key of Object.keys(stored).filter((one) => one.startsWith("glowtable.lesson."))) {
    // A tab of its own, since one that had not yet seen its speaker's window close would open it again.
    const tab = await page.context().newPage();
    await openLesson(tab, `${site.url}/classroom.html#step=16&mine=${key.split(".")[2]}`);
    const [speaker] = await Promise.all([tab.waitForEvent("popup"), tab.keyboard.press("s")]);
    ticked.push((await speaker.locator("li.right").textContent()).split(" ✓")[0]);
    await speaker.close();
    await tab.close();
  }
  expect(ticked.sort()).toEqual(["Only fire", "Solo fuego"]);
});
