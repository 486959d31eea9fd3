import { html, svg } from "lit/html.js";
import { choiceButtons } from "../element/controls.js";
import { counted } from "../element/format.js";
import { plot, plotStyles } from "../element/plot.js";
import type { View } from "../element/view.js";
import styles from "./palette.css?inline";
import { glowControls, type SelectionTrace } from "./shared/glow.js";

interface Measured {
  entryPixels: number;
  brightness: number[];
}

type Traced = Pick<SelectionTrace, "index" | "colour"> & { pixels: number; brightness: number };

const NO_ENTRY = -1;
// Must equal kTicksPerEntry in cpp/figures/palette.cpp.
const TICKS_PER_ENTRY = 2;
const ORDERS = {
  fitted: "A higher index is not a brighter colour: in grey, the glow all but vanishes.",
  shuffled: "The colours have moved and the indices have not, so the picture is scrambled.",
  remapped: "Colours and indices have moved together: new numbers, the same picture.",
};

export const view: View<"palette", Measured, Traced> = {
  title: "An index is a label",
  basis: ["ours", "Our palette and its order. That an index says nothing of brightness is reported."],
  styles: plotStyles + styles,
  startsPaused: true,
  drawingAt: ({ tick }) => Math.floor(tick / TICKS_PER_ENTRY),
  probe: { pane: "picture", x: 176, y: 136 },
  controls: {
    order: { label: "Order", primary: true, custom: (figure) => choiceButtons(figure, "order", "Order") },
    tick: { label: "Cycle", primary: true },
    entry: {
      label: "Light up entry",
      primary: true,
      display: (entry: number) => (entry === NO_ENTRY ? "none" : `${entry}`),
    },
    palette: glowControls.palette,
  },
  stage(figure) {
    const { params, measured, traced, panes } = figure;
    const index = params.entry === NO_ENTRY ? traced.index : params.entry;
    const columns = panes.entries.width;
    const outline = `M${index % columns} ${Math.floor(index / columns)}h1v1h-1z`;
    return html`<div class="grid">${figure.pane("picture", "Each index as its colour")}${figure.pane("indices", "Each index as grey")}${figure.pane(
      "entries",
      "The palette: entries 0 to 255, row by row",
      { overlay: svg`<path class="halo" d=${outline}/><path class="mark" d=${outline}/>` },
    )}${plot({
      description: "The brightness of each palette entry, which rises and falls as the index grows",
      x: { min: 0, max: 255, ticks: [0, 64, 128, 192, 255], label: "index" },
      y: { min: 0, max: 255, ticks: [0, 255], label: "Brightness" },
      series: [{ term: "index", values: measured.brightness }],
      rules: [{ x: index }],
    })}</div>`;
  },
  summary: ({ params: { entry, order }, measured }) =>
    entry === NO_ENTRY
      ? `${ORDERS[order]} Point at an entry to find its pixels.`
      : `Entry ${entry} colours ${counted(measured.entryPixels, "pixel")}, marked in green. The rest are dimmed.`,
  story: ({ traced: { index, colour, brightness, pixels } }) => ({
    lines: [
      ["index", index, "index"],
      ["rgb", `palette[${index}] = ${colour.join(", ")}`, undefined, colour],
      ["brightness", `${brightness} of 255`],
      ["used by", counted(pixels, "pixel")],
    ],
  }),
  follow: ({ probe, traced }) => ({ entry: probe.pane === "entries" ? traced.index : NO_ENTRY }),
};
