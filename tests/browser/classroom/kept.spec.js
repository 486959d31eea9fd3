// No way of opening or editing one lesson loses another.
import { readFileSync } from "node:fs";
import { expect, test } from "../support.js";
import { expectStep, firstLesson, openFile, openLesson, press } from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const listOf = (page) => page.getByRole("combobox", { name: "Your lessons" });
const expectNames = (page, names) => expect(listOf(page).locator("option[value]")).toHaveText(names);

async function openEditor(page, url) {
  await page.goto("about:blank");
  await openLesson(page, url);
  await page.keyboard.press("e");
}

test("editing another lesson, opening a file and starting again all keep the earlier ones", async ({ page, site }) => {
  const url = `${site.url}/classroom.html`;
  await openEditor(page, url);
  await press(page, "Drop");
  await page.getByRole("textbox", { name: "This lesson’s name" }).fill("Year <b>12");
  await openEditor(page, `${url}#lesson=short`);
  await press(page, "Drop");
  for (let times = 0; times < 2; times++) {
    await openFile(page, firstLesson);
    await expectStep(page, 1, 2);
    await press(page, "Start again");
  }
  await openEditor(page, url);
  await expectStep(page, 1, 22);
  const lengths = { mine: 2, "The 15-minute lesson, edited": 7, "Year <b>12": 21 };
  await expectNames(page, Object.keys(lengths));
  for (const [label, length] of Object.entries(lengths)) {
    await listOf(page).selectOption({ label });
    await expectStep(page, 1, length);
  }
  await openLesson(page, url);
  await expectStep(page, 1, 21);
  await page.keyboard.press("m");
  await page.getByRole("link", { name: "mine" }).click();
  await expectStep(page, 1, 2);
});

test("Undo takes back each change in turn, in storage too", async ({ page, site }) => {
  await openEditor(page, `${site.url}/classroom.html#lesson=short`);
  const state = () =>
    page.evaluate(() => [
      document.querySelector(".count").textContent,
      ...Object.entries(localStorage)
        .filter(([key]) => key.startsWith("glowtable.lesson"))
        .sort(),
    ]);
  const states = [];
  for (const change of [
    () => page.getByRole("textbox", { name: "Headline" }).pressSequentially("abc"),
    () => press(page, "Drop"),
    () => openFile(page, firstLesson).then(() => expectStep(page, 1, 2)),
    () => press(page, "Delete this lesson"),
    () => press(page, "Drop"),
    () => press(page, "Start again"),
  ]) {
    states.unshift(await state());
    await change();
    expect(await state()).not.toEqual(states[0]);
  }
  for (const earlier of states) {
    await press(page, "Undo");
    expect(await state()).toEqual(earlier);
  }
});

test("two tabs that edit one lesson keep each other's edits, and Undo takes back only one's own", async ({
  page,
  site,
  context,
}) => {
  const url = `${site.url}/classroom.html`;
  await openEditor(page, url);
  await press(page, "Drop");
  const other = await context.newPage();
  await openEditor(other, url);
  await other.locator("[name=headline]").fill("Theirs");
  await expect(page.locator("[name=headline]")).toHaveValue("Theirs");
  await page.locator("[name=say]").fill("Ours");
  await expect(other.locator("[name=say]")).toHaveValue("Ours");
  await press(page, "Undo");
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await openEditor(page, url);
  await expect(page.locator("[name=headline]")).toHaveValue("Theirs");
});

test("Undo and Redo of a move keep the moved step chosen", async ({ page, site }) => {
  await openEditor(page, `${site.url}/classroom.html#step=3`);
  const headline = await page.locator("[name=headline]").inputValue();
  for (const [button, step] of Object.entries({ "Move down": 4, Undo: 3, Redo: 4 })) {
    await press(page, button);
    await expectStep(page, step);
    await expect(page.locator("[name=headline]")).toHaveValue(headline);
    await page.locator(".steps button").first().click();
  }
});

async function openWithStored(page, url, entries) {
  await openLesson(page, url);
  await page.evaluate((all) => void Object.assign(localStorage, all), entries);
  await openEditor(page, url);
}

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path(), "utf8");
}

test("both lessons that the first release stored open whole", async ({ page, site }) => {
  const replaced = firstLesson.replace("Wrap first", "Earlier");
  await openWithStored(page, `${site.url}/classroom.html`, {
    "glowtable.lesson": firstLesson,
    "glowtable.lesson.replaced": replaced,
  });
  expect(JSON.parse(await saved(page, "Save as a file")).steps).toEqual(JSON.parse(firstLesson).steps);
  await press(page, "Drop");
  await expectNames(page, ["My earlier lesson", "My lesson"]);
  await listOf(page).selectOption({ label: "My earlier lesson" });
  expect(JSON.parse(await saved(page, "Save as a file")).steps).toEqual(JSON.parse(replaced).steps);
});

test("a stored lesson that cannot be opened stays, and is offered as a file", async ({ page, site }) => {
  const newer = firstLesson.replace('"version": 1', '"version": 99');
  await openWithStored(page, `${site.url}/classroom.html`, { "glowtable.lesson": newer });
  await expect(page.locator("nav.bar")).toContainText("from a newer Glowtable");
  await press(page, "Drop");
  await page.reload();
  await expectStep(page, 1, 21);
  await page.keyboard.press("e");
  expect(await saved(page, "Save a lesson that cannot be opened here")).toBe(newer);
});
