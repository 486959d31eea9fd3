import "../index.js";
import { html, nothing, render } from "lit/html.js";
import { button } from "../element/controls.js";
import { type Core, loadCore } from "../engine/core.js";
import { type Formats, loadFormats } from "../engine/formats/index.js";
import { startLanguages } from "../languages/figures-only.js";
import { startThemeButton } from "../page/theme.js";
import { listenToTools } from "../share/tools.js";
import { Bench, showAssets } from "./bench.js";
import { chosenTable } from "./chosen-table.js";
import { type Export, save } from "./exporters.js";
import { listenForFiles } from "./intake.js";
import { MessageBox, problemWith } from "./messages.js";
import { Opener } from "./opener.js";
import { glowIndices } from "./previews.js";
import { historyButtons, shelf } from "./shelf.js";
import { Storage } from "./storage.js";
import { tablePanel } from "./table-panel.js";

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

function warn(text: string): void {
  Object.assign(byId("warning"), { textContent: text, hidden: false });
}

const bench = new Bench(new Storage(warn));
const restored = bench.restore();
const opener = new Opener(bench, new MessageBox(byId("messages")), restored);
const tableMessages = new MessageBox(byId("table-messages"));
const saveMessages = new MessageBox(byId("save-messages"));

async function saveFile(what: Export, messages: MessageBox): Promise<void> {
  try {
    const [core] = await Promise.all([loadCore(), restored]);
    messages.say({ text: await save(core, bench, what) });
  } catch (error) {
    messages.say(problemWith("Nothing was saved", error));
  }
}

async function savePicture(figure: HTMLElement): Promise<void> {
  try {
    await (await import("../share/picture-dialog.js")).openPictureDialog(figure);
  } catch {
    saveMessages.say({
      text: "The picture dialog could not be fetched. Reload the page; your work is kept.",
      isProblem: true,
    });
  }
}

/** While `load` fails, `place` says so. It is tried again on request, and when the network or the work changes. */
async function insist<Value>(load: () => Promise<Value>, failure: string, place: HTMLElement): Promise<Value> {
  for (;;) {
    try {
      return await load();
    } catch (error) {
      await new Promise<unknown>((retry) => {
        render(
          html`<p class="warning">${failure}: ${(error as Error).message}.</p>${button("Try again", () => retry(0))}`,
          place,
        );
        addEventListener("online", retry, { once: true });
        bench.addEventListener("change", retry, { once: true });
      });
    }
  }
}

/** Draws now, and then at most once a frame as the work changes. */
function follow(draw: () => void): void {
  let pending = 0;
  bench.addEventListener("change", () => {
    cancelAnimationFrame(pending);
    pending = requestAnimationFrame(draw);
  });
  draw();
}

function drawTables(core: Core, formats: Formats): void {
  const chosen = chosenTable(core, formats, bench);
  render(
    tablePanel(bench, chosen, () => saveFile("table", tableMessages)),
    byId("table-panel"),
  );
  byId("in-use").hidden = !chosen.assets.table;
  showAssets(bench.figures.lookup, { ...chosen.assets, source: glowIndices(core, bench) });
}

/** Making tables takes the second module, so it waits until the reader comes near or opens a table. */
async function startTables(core: Core): Promise<void> {
  await new Promise<void>((resolve) => {
    new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && resolve(), {
      rootMargin: "300px",
    }).observe(byId("table-panel"));
    // The panel's controls must be there before the Tab key reaches them.
    document.addEventListener("focusin", () => resolve(), { once: true });
    follow(() => bench.files.table && resolve());
  });
  const formats = await insist(loadFormats, "Tables cannot be made", byId("table-panel"));
  follow(() => drawTables(core, formats));
}

async function start(): Promise<void> {
  const [core] = await Promise.all([insist(loadCore, "The workbench cannot run here", byId("trouble")), restored]);
  render(nothing, byId("trouble"));
  follow(() => {
    render(historyButtons(bench, opener), byId("history"));
    render(shelf(core, bench, opener), byId("shelf"));
  });
  await startTables(core);
}

startThemeButton();
startLanguages();
// A link opens the article, where it cannot take the place of someone's stored work.
listenToTools(location.pathname.replace(/workbench(\.html)?$/, "index.html"));
listenForFiles(opener);
byId("save").addEventListener("click", ({ target }) => {
  const { file, picture } = (target as HTMLElement).dataset;
  if (file) void saveFile(file as Export, saveMessages);
  if (picture) void savePicture(bench.figures[picture as keyof Bench["figures"]]);
});
start().catch((error) => warn(`The workbench cannot run here: ${error.message}`));
