import { engine, expect, hostPage, test } from "../support.js";
import { allReady, allViews, markupOf } from "./views.js";

const label = (figure, pane) => figure.locator(`.${pane}-pane > .caption`);
const set = (figure, key, text) =>
  figure.evaluate(
    (element, [name, value]) => element[value === null ? "removeAttribute" : "setAttribute"](name, value),
    [key, text],
  );

test("a label goes by its id or its released text, and comes back", { tag: "@main" }, async ({ mount }) => {
  const figure = await mount("overlap", 'view="rules"');
  const own = await figure.locator(".view").innerText();
  await set(figure, "labels", ` ADD = Sum; then Clamp ;\nMáximo=<b>Top</b>\\; x\\=1;stamps=Gap;average=;`);
  await expect(label(figure, "add")).toHaveText("Sum; then Clamp");
  await expect(label(figure, "maximum")).toHaveText("<b>Top</b>; x=1");
  await expect(label(figure, "average")).toBeHidden();
  await figure.getByRole("slider", { name: "Gap" }).press("ArrowRight");
  await expect(figure.locator(".slider")).toContainText(/^\s*Gap23/);
  await figure.evaluate((element) => element.reset());
  await set(figure, "labels", null);
  await expect.poll(() => figure.locator(".view").innerText()).toBe(own);
});

test("an instrument keeps its credit under a caption, and words that cannot be used get a note", async ({ mount }) => {
  const figure = await mount("curve", 'caption="My <Knot>" labels="no sign"');
  await expect(figure.locator(".footer")).toContainText(/^\s*My <Knot>\s*\w/);
  await expect(figure.locator(".notes")).toHaveText("labels “no sign” is not name=words, so it is ignored.");
  await set(figure, "labels", null);
  await set(figure, "caption", "x".repeat(2001));
  await expect(figure.locator(".notes")).toHaveText("caption is longer than 2000 characters, so it is ignored.");
  await expect(figure.locator("[part=caption]")).toHaveCount(0);
});

test("a mistyped id gets a note, and the other labels still change", async ({ mount }) => {
  const figure = await mount("overlap", 'view="rules" controls="none" labels="add=Sum; stamps=Gap; averge=Mean"');
  await expect(figure.locator(".notes")).toHaveText("This figure has no label “averge”, so it is ignored.");
  await expect(label(figure, "add")).toHaveText("Sum");
  await set(figure, "labels", "add=Sum; stamps=Gap; average=Mean");
  await expect(figure.locator(".notes")).toHaveCount(0);
});

test("every id that a figure shows, with any choice, is known to it or is in its labelIds", async ({ page, host }) => {
  await page.goto((await host({ pages: { "/": hostPage(allViews.map((view) => markupOf(view)).join("")) } })).url);
  await allReady(page);
  const notes = await page.evaluate(async (figures) => {
    const found = [];
    for (const [name, { params }] of Object.entries(figures)) {
      const views = [...document.querySelectorAll(`glow-${name}`)];
      const ids = new Set();
      const collect = async ({ shadowRoot }) => {
        await new Promise((done) => setTimeout(done));
        for (const span of shadowRoot.querySelectorAll("[data-label]")) ids.add(span.dataset.label);
      };
      for (const view of views) await collect(view);
      const instrument = views.find((view) => !view.hasAttribute("view"));
      instrument.shadowRoot.querySelector(".more")?.click();
      for (const [key, { choices = [] }] of Object.entries(params)) {
        for (const choice of choices) await collect(Object.assign(instrument, { params: { [key]: choice } }));
      }
      // Empty texts keep the attribute within its length.
      views[0].setAttribute("labels", [...ids].map((id) => `${id}=`).join(";"));
      await collect(views[0]);
      const note = views[0].shadowRoot.querySelector(".notes")?.textContent;
      if (note) found.push(`${name}: ${note}`);
    }
    return found;
  }, engine.figures);
  expect(notes).toEqual([]);
});
