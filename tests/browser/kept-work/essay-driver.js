// The essay's sketch is stored. Its other views, Explore and the Embed dialog last as long as the page, so the walk
// keeps its own account of what each should hold.
import { expect, paramsOf, ready } from "../support.js";
import { follow } from "./walk.js";
import { TYPING } from "./workbench-driver.js";

const sketchIn = (tab) => tab.locator("article glow-sketch");
const beadsIn = (tab) => tab.locator("#curve-beads > :first-child");
const dialogOf = (tab) => tab.getByRole("dialog").last();
const stampsIn = async (figure) => (await paramsOf(figure)).stamps;
const setStamps = (figure, count) => figure.locator("[data-key=stamps] input").fill(`${count}`);

/** What the reader has set on this page since it loaded. */
const account = (tab, values) =>
  tab.evaluate((set) => Object.assign(window, { account: { ...window.account, ...set } }).account, values);

async function putAway(tab) {
  const close = dialogOf(tab).getByRole("button", { name: "Close" });
  if (await close.isVisible()) await close.click();
}

/** Gives the figure in the dialog. */
async function openTool(tab, id, tool) {
  await putAway(tab);
  await tab.locator(`#${id} [data-tool=${tool}]`).dispatchEvent("click");
  const figure = dialogOf(tab).locator(`glow-${id.split("-")[0]}`);
  await ready(figure);
  return figure;
}

async function type(tab, words) {
  const explored = dialogOf(tab).locator("glow-sketch");
  if (!(await explored.isVisible())) await putAway(tab);
  const figure = (await explored.isVisible()) ? explored : sketchIn(tab);
  await figure.locator(".typed input").fill(words);
}

/** Opens a dialog on the view, which shows what was last set in that dialog, or else the view's own value. */
const reopened = (tool) => async (tab) => {
  const figure = await openTool(tab, "curve-beads", tool);
  const { [tool]: left = await stampsIn(beadsIn(tab)) } = await account(tab);
  expect(await stampsIn(figure), `${tool} opens as it was left`).toBe(left);
  return figure;
};

const changeIn = (tool) => async (tab, count) => {
  const stamps = { explore: 100, embed: 150 }[tool] + count;
  await setStamps(await reopened(tool)(tab), stamps);
  await account(tab, { [tool]: stamps });
};

export const essayDriver = {
  path: "/index.html#yours",
  async prepare(tab) {
    await tab.locator("html.has-tools").waitFor();
    await Promise.all([sketchIn(tab), beadsIn(tab)].map(ready));
    await tab.waitForTimeout(100);
    if (!(await account(tab)).view) await account(tab, { view: await stampsIn(beadsIn(tab)) });
  },
  putAway,
  async see(tab) {
    const shown = await tab.locator("glow-sketch").evaluateAll((all) => all.map(({ params }) => params.text));
    return [...new Set(shown)];
  },
  warning: (tab) => tab.getByText("will not survive a reload").count(),
  edits: {
    "type Mine": [TYPING, (tab) => type(tab, "Mine")],
    "type Other": [TYPING, (tab) => type(tab, "Other")],
  },
  looks: {
    "explore the sketch": (tab) => openTool(tab, "sketch-word", "explore"),
    close: putAway,
    anchor: (tab) => putAway(tab).then(() => follow("#footprints")(tab)),
    async "change the view"(tab, count) {
      await putAway(tab);
      await setStamps(beadsIn(tab), 30 + count);
      await account(tab, { view: 30 + count });
    },
    "open Explore": reopened("explore"),
    "change Explore": changeIn("explore"),
    "change Embed": changeIn("embed"),
    async "embed in full, and back"(tab) {
      const stamps = await stampsIn(await reopened("embed")(tab));
      const isSmall = async () => (await dialogOf(tab).locator("glow-curve .view").count()) > 0;
      for (let turn = 0; turn < 2; turn++) {
        const wasSmall = await isSmall();
        await dialogOf(tab).getByLabel("Show the full instrument").click();
        await expect.poll(isSmall).toBe(!wasSmall);
        await expect(dialogOf(tab).getByRole("textbox", { name: "Element snippet" })).toHaveValue(
          new RegExp(` stamps="${stamps}"`),
        );
      }
      await account(tab, { embed: stamps });
    },
  },
  /** Nothing but the reader's own hand changes a view. */
  async check({ tabs }, _, after) {
    for (const tab of tabs) expect(await stampsIn(beadsIn(tab)), after).toBe((await account(tab)).view);
  },
};
