import { expect, test } from "../support.js";
import { expectStep, offlineUrl, openLesson, press } from "./support.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function openSpeaker(page, url) {
  await openLesson(page, `${url}#step=7`);
  const [speaker] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("s")]);
  await expect(speaker.locator("header")).toContainText("The class sees only the question");
  return speaker;
}

for (const where of ["http", "file"]) {
  test(`the speaker's window holds the answer, turns the steps and outlives a reload over ${where}`, async ({
    page,
    site,
  }) => {
    const speaker = await openSpeaker(
      page,
      where === "file" ? `${offlineUrl}?page=classroom` : `${site.url}/classroom.html`,
    );
    await expect(speaker.locator("dt")).toHaveText(["Ask", "Choices", "Answer", "Say", "Try", "Misconception"]);
    await expect(speaker.locator("main")).toContainText("wraps to 7");
    await expect(page.locator("#classroom")).not.toContainText("wraps");
    await speaker.keyboard.press("ArrowRight");
    await expect(page.locator(".answer")).toContainText("wraps to 7");
    await page.reload();
    await expectStep(page, 7);
    expect(speaker.isClosed()).toBe(false);
    await page.keyboard.press("ArrowRight");
    // Over file:// a new window takes the place of one that the reloaded page may not touch.
    await expect.poll(() => speaker.isClosed()).toBe(where === "file");
    await expect.poll(() => page.context().pages().length).toBe(2);
    const [, after] = page.context().pages();
    await expect(after.locator("header")).toContainText("Step 8 of 22");
    await after.keyboard.press("End");
    await expectStep(page, 22);
  });
}

test("each key does the same in both windows", { tag: "@main" }, async ({ page, site }) => {
  const speaker = await openSpeaker(page, `${site.url}/classroom.html`);
  for (const { keyboard } of [speaker, page]) {
    for (const [key, place] of [
      ["End", "#step=22"],
      ["ArrowUp", "#step=21"],
      ["ArrowDown", "#step=22"],
      ["Shift+Space", "#step=21"],
      ["Home", "#step=1"],
      ["Space", "#step=2"],
      ["PageDown", "#step=2&answer=shown"],
      ["PageUp", "#step=2"],
    ]) {
      await keyboard.press(key);
      await expect.poll(() => new URL(page.url()).hash, key).toBe(place);
    }
    for (const key of ["b", "."]) {
      await keyboard.press(key);
      await expect(speaker.locator("header")).toContainText("a blank screen");
      await keyboard.press(key);
      await expect(page.locator(".pause-overlay")).toBeHidden();
    }
    await keyboard.press("q");
    await expect(page.locator(".qr")).toBeVisible();
    await expect(speaker.locator("header")).toContainText("Share this step");
    await keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
});

test("the speaker edits unseen, and is told when the class sees the editor", async ({ page, site }) => {
  const speaker = await openSpeaker(page, `${site.url}/classroom.html`);
  await speaker.keyboard.press("e");
  await speaker.getByRole("textbox", { name: "Question to predict" }).fill("What now?");
  await speaker.locator(".steps button").first().click();
  await press(speaker, "Drop");
  await expectStep(page, 7);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await speaker.keyboard.press("Escape");
  await expectStep(page, 6, 21);
  await expect(page.locator(".question")).toHaveText("What now?");
  await page.keyboard.press("e");
  await expect(speaker.locator("header")).toContainText("The class sees the editor, with the answers");
});
