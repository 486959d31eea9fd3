// What the reader's files do to each figure: the controls that they override, and the links that cannot carry them.
import { html, render } from "lit/html.js";
import { labelsToText } from "../../element/labels.js";
import { t } from "../../platform/i18n/page.js";
import { PANEL_FIGURES, type Panel, panelNames } from "./panels.js";
import type { Files, Slot } from "./slots.js";
import type { Workspace } from "./workspace.js";

/** The slots that each panel's figure draws with, and the parameters whose place each takes. */
const USES: Record<Panel, Partial<Record<Slot, string[]>>> = {
  sketch: { palette: [], background: ["background"], footprint: ["profile"], table: [] },
  glow: { palette: [], background: ["background"], footprint: ["profile", "softness"] },
  explosions: { ground: [] },
  tables: {},
};

function remarksOn(panel: Panel, files: Files): (string | false | undefined)[] {
  const used = (slot: Slot): string | undefined => USES[panel][slot] && files[slot]?.name;
  const [palette, background, footprint] = [used("palette"), used("background"), used("footprint")];
  const names = (Object.keys(USES[panel]) as Slot[]).flatMap((slot) => used(slot) ?? []);
  return [
    names.length > 0 &&
      t`Copy link and Embed cannot carry your files, so they leave out ${names.join(", ")}. What you save has them.`,
    palette && t`The colours that you choose here are matched to the nearest in ${palette}.`,
    background && t`${background} covers the background that you choose under More.`,
    footprint && t`${footprint} takes the place of our footprint. If it burns white, lower Brightness under More.`,
    panel === "explosions" &&
      files.palette &&
      t("These pixels are 16-bit colours, so the ground keeps its own and the palette plays no part."),
    panel === "tables" &&
      t(
        "Boom’s TRANMAP, Heretic’s TINTTAB and Build’s PALETTE.DAT have the destination in the high byte. Hexen’s TINTTAB and Allegro’s COLOR_MAP have the source there.",
      ),
  ];
}

export function drawRemarks({ files, figures }: Workspace): void {
  for (const panel of panelNames) {
    const lines = remarksOn(panel, files).flatMap((remark) => (remark ? html`<p>${remark}</p>` : []));
    render(lines, document.querySelector(`#${panel} .remarks`) as HTMLElement);
    const overridden = Object.entries(USES[panel]).flatMap(([slot, keys]) => (files[slot as Slot] ? keys : []));
    if (panel === "sketch" && files.background?.keepsColours) overridden.push("backdrop");
    const names: Record<string, string> = {
      backdrop: t("Backdrop (covered)"),
      background: t("Background (covered)"),
      profile: t("Footprint (replaced)"),
      softness: t("Softness (unused)"),
    };
    const labels = labelsToText(overridden.map((key) => [key, names[key]]));
    const figure = figures[PANEL_FIGURES[panel]];
    if (labels !== (figure.getAttribute("labels") ?? "")) figure.setAttribute("labels", labels);
  }
}
