import { headlineOf } from "../classroom/support.js";
import { openTranslation, poOf } from "../languages/support.js";
import { expect } from "../support.js";
import { follow } from "./walk.js";

const field = (tab, name) => tab.locator(`[name=${name}]`);
/** The editor's buttons by their places, which are the same in every language. */
const tool = (tab, name) => tab.locator(".toolbar button").nth({ undo: 0, redo: 1 }[name]);
const names = (tab) => tab.locator(".toolbar select").first().locator("option[value]").allTextContents();

async function inMenu(tab, act) {
  await tab.keyboard.press("Escape");
  await act();
  await tab.waitForTimeout(400);
  await tab.keyboard.press("Escape");
  await tab.keyboard.press("e");
}
const chooseLanguage = (tag) => (tab) =>
  inMenu(tab, async () => {
    await tab.keyboard.press("m");
    await tab.locator(".languages select").selectOption(tag);
  });

const UNSTORED = /cannot store|no puede (guardar|almacenar)|无法(保存|存储)/;

/** A lesson is edited as a whole. */
const touchingLessons = (edits) =>
  Object.fromEntries(Object.entries(edits).map(([name, act]) => [name, [/^glowtable\.(last-)?lesson/, act]]));

export const lessonDriver = {
  path: "/classroom.html#lesson=short",
  async prepare(tab) {
    await headlineOf(tab).waitFor();
    await tab.waitForLoadState("networkidle");
    await tab.keyboard.press("e");
  },
  putAway: (tab) => tab.keyboard.press("Escape"),
  /** The address carries the open lesson through a reload, so its warning must come along. */
  warnsAfterReload: async (tab) =>
    (await tab.getByText(/store the lesson|guardar la lección|无法保存课程/).count()) > 0,
  see: async (tab) => ({
    lang: await tab.locator("html").getAttribute("lang"),
    steps: (await tab.locator(".steps li > * > :last-child").allInnerTexts()).map((text) => text.trim()),
    fields: await tab.locator(".editor textarea").evaluateAll((all) => all.map(({ value }) => value)),
    name: await field(tab, "name").inputValue(),
  }),
  warning: async (tab) =>
    (await tab.getByText(UNSTORED).count()) +
    (await tab
      .getByText(/Another tab|not kept until|Otra pestaña|No se (guarda|conserva)|另一个标签页|不会保存/)
      .count()),
  edits: touchingLessons({
    type: (tab, count) => field(tab, "say").fill(`Note ${count}`),
    async "paste too much"(tab) {
      const text = "long ".repeat(60);
      await field(tab, "headline").fill("");
      await tab.keyboard.insertText(text);
      await expect(field(tab, "headline"), "a paste is not cut").toHaveValue(text);
      await expect(tab.getByRole("alert").filter({ hasText: "300" })).toBeVisible();
      await field(tab, "headline").fill("Short again");
    },
    async "add a long rule"(tab) {
      const { length } = (await lessonDriver.see(tab)).steps;
      await field(tab, "figure").selectOption("figure=rule&view=overlap");
      await tab.locator(".editor form button").click();
      await tab.locator(".editor glow-rule textarea").fill(`texel // ${"光".repeat(1850)}`);
      await tab.locator(".editor .toolbar button").first().click();
      await expect(tab.locator(".steps li")).toHaveCount(length + 1);
    },
    drop: (tab) => tab.locator(".editor .row button").nth(2).click({ force: true }),
    async undo(tab, _, memory) {
      const before = await names(tab);
      await tool(tab, "undo").click({ force: true });
      // Undo may take back the edit that made a copy, but only of the lesson that was showing.
      if (memory.justChose) expect(await names(tab), "Undo deletes no other lesson").toEqual(before);
      memory.justChose = false;
    },
    redo: (tab) => tool(tab, "redo").click({ force: true }),
    "start again": (tab) => tab.locator(".toolbar").nth(1).locator("button").nth(-2).click(),
    async "choose another"(tab, _, memory) {
      const list = tab.locator(".toolbar select").first();
      const others = await list
        .locator("option[value]:not(:checked)")
        .evaluateAll((all) => all.map(({ value }) => value));
      if (others.length > 0) await list.selectOption(others[0]);
      memory.justChose = others.length > 0;
    },
    Spanish: chooseLanguage("es"),
    Chinese: chooseLanguage("zh-Hans"),
    "open a translation": (tab) =>
      inMenu(tab, async () => {
        await openTranslation(tab, poOf("cy", [["Next", "Nesaf"]]));
        // At once, since the teacher may never open the editor.
        if (await tab.evaluate(() => window.isFull))
          expect(await lessonDriver.warning(tab), "a warning").toBeGreaterThan(0);
      }),
  }),
  looks: {
    "link to the standard lesson": (tab) => inMenu(tab, () => follow("#lesson=standard&step=3")(tab)),
    "link in Spanish": (tab) => inMenu(tab, () => follow("#lesson=short&lang=es")(tab)),
  },
  /** Whatever is stored can be opened, and is in the language that it names. */
  async check({ tab }, _, after) {
    const stored = await tab.evaluate(() =>
      Object.entries(localStorage).filter(([key]) => key.startsWith("glowtable.lesson")),
    );
    // The list also has any lesson that waits for room.
    const most = stored.length + ((await lessonDriver.warning(tab)) ? Number.POSITIVE_INFINITY : 0);
    await expect.poll(async () => (await names(tab)).length, after).toBeGreaterThanOrEqual(stored.length);
    expect((await names(tab)).length, after).toBeLessThanOrEqual(most);
    for (const [, text] of stored) {
      const { lang, steps } = JSON.parse(text);
      const hasEnglish = steps.some(({ misconception = "" }) => misconception.startsWith("That "));
      if (["es", "zh-Hans"].includes(lang)) expect(hasEnglish, `English in ${lang} ${after}`).toBe(false);
    }
  },
};
