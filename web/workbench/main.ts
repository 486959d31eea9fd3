import "../index.js";
import { html, render } from "lit/html.js";
import { type Core, loadCore } from "../engine/core.js";
import type { Formats } from "../engine/formats/types.js";
import { startThemeButton } from "../page/theme.js";
import { listenToTools } from "../share/tools.js";
import { Bench, showAssets } from "./bench.js";
import { chosenTable } from "./chosen-table.js";
import type { Export } from "./exporters.js";
import { listenForFiles } from "./intake.js";
import { problemWith, say } from "./messages.js";
import { Opener } from "./opener.js";
import { shelf } from "./shelf.js";
import { Storage } from "./storage.js";
import { tablePanel } from "./table-panel.js";

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

function warn(text: string): void {
  Object.assign(byId("warning"), { textContent: text, hidden: false });
}

const bench = new Bench(new Storage(warn));
const restored = bench.restore();
const opener = new Opener(bench, restored);

async function save(what: Export): Promise<void> {
  try {
    const [core, exporters] = await Promise.all([loadCore(), import("./exporters.js"), restored]);
    say({ text: await exporters.save(core, bench, what) });
  } catch (error) {
    say(problemWith("Nothing was saved", error));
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
  const { scene, lookup } = bench.figures;
  const { palette, background } = scene.params;
  render(
    tablePanel(bench, chosen, () => save("table")),
    byId("table-panel"),
  );
  byId("in-use").hidden = !chosen.assets.table;
  lookup.params = { palette, background };
  showAssets(lookup, chosen.assets);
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
  try {
    const formats = await (await import("../engine/formats/index.js")).loadFormats();
    follow(() => drawTables(core, formats));
  } catch (error) {
    render(html`<p class="warning">Tables cannot be made: ${(error as Error).message}</p>`, byId("table-panel"));
  }
}

say();
startThemeButton();
listenToTools(location.pathname);
listenForFiles(opener);
byId("save").addEventListener("click", async ({ target }) => {
  const { file, picture } = (target as HTMLElement).dataset;
  if (file) await save(file as Export);
  if (picture)
    await (await import("../share/picture-dialog.js")).openPictureDialog(
      bench.figures[picture as keyof Bench["figures"]],
    );
});
Promise.all([loadCore(), restored]).then(
  ([core]) => {
    follow(() => render(shelf(core, bench, opener), byId("shelf")));
    return startTables(core);
  },
  (error) => warn(`The workbench cannot run here: ${error.message}`),
);
