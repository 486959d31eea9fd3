import { expect } from "../support.js";
import { follow } from "./walk.js";

const boxOf = (tab) => tab.locator("#rule");

/** A walk turns the page hundreds of times, and a real click waits for a frame that a tab in the background is slow to draw. */
async function goToExercise(tab, number) {
  await tab
    .locator(".contents a")
    .nth(number - 1)
    .dispatchEvent("click");
  await expect(tab.locator("h1 span")).toHaveText(String(number));
}

const answer = (exercise) => async (tab, count, memory) => {
  await goToExercise(tab, exercise);
  await boxOf(tab).fill(`${count} + 1000`);
  // Either tab's answer may win, once one of them has had to wait for room.
  const isFull = await tab.evaluate(() => window.isFull);
  memory[exercise] = isFull || memory[exercise] === "either" ? "either" : `${count} + 1000`;
};

/** Read from the list of exercises, since turning the page would add to the history that the walk goes back through. */
const see = async (tab) => ({
  lang: await tab.locator("html").getAttribute("lang"),
  marks: await tab.locator(".contents a").evaluateAll((all) => all.map(({ className }) => className)),
  rule: await boxOf(tab).inputValue(),
  format: await tab.locator(".format p").allTextContents(),
});

const touching = (exercise) => new RegExp(`/(seed|(rules|written)/${exercise})$`);

export const labDriver = {
  path: "/classroom.html#mode=lab",
  async prepare(tab) {
    await tab.locator("#rule, .whose").waitFor();
    if (await tab.locator(".whose").isVisible()) {
      // Carrying on may lead to another exercise than the one that this address shows.
      const { hash } = new URL(tab.url());
      await tab.locator(".whose button").first().click();
      await boxOf(tab).waitFor();
      await tab.evaluate((shown) => location.hash === shown || location.replace(shown), hash);
    }
    await boxOf(tab).waitFor();
  },
  see,
  warning: (tab) => tab.getByText(/not keeping your work|no puede guardar|only for looking|solo para mirar/).count(),
  edits: {
    "answer 1": [touching("clamp"), answer(1)],
    "answer 2": [touching("wrap"), answer(2)],
    "answer 3": [touching("step"), answer(3)],
  },
  looks: {
    "see the format": follow("#mode=lab&step=13"),
    "see another seed": follow("#mode=lab&step=13&seed=7"),
    "link in Spanish": async (tab) => {
      await follow("#mode=lab&lang=es")(tab);
      await boxOf(tab).waitFor();
    },
  },
  /** No tab undoes what another has stored, and the student's seed never changes. */
  async check(_, memory, after, stored) {
    for (const [i, id] of ["clamp", "wrap", "step"].entries())
      if (memory[i + 1] !== "either") expect(stored[`glowtable.lab/rules/${id}`], after).toBe(memory[i + 1]);
    const seed = stored["glowtable.lab/seed"];
    memory.seed ??= seed;
    expect([seed === "7", seed], after).toEqual([false, memory.seed]);
  },
};
