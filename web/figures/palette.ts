import { html } from "lit/html.js";
import { standardControl } from "../element/controls.js";
import { instrumentOf } from "../element/instrument.js";
import { outline } from "../element/pane.js";
import { plot, plotStyles } from "../element/plot.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/palette.js";
import styles from "./palette.css?inline";
import { colourLine, endingAt, glowControls, pixelCount, shownAs } from "./shared/glow.js";
import { orderControl, orderSummary } from "./shared/order.js";

const NO_ENTRY = -1;

export const instrument = instrumentOf(compiled, () => ({
  title: msg("An index is a label"),
  basis: "ours",
  credit: msg("Our palette and its order. That an index says nothing of brightness is reported."),
  styles: plotStyles + styles,
  probe: { pane: "picture", x: 176, y: 136 },
  controls: {
    order: {
      ...orderControl(),
      primary: true,
      custom: (figure) => standardControl(figure, "order", orderControl(), true),
    },
    tick: { label: msg("Cycle"), primary: true },
    entry: {
      label: msg("Light up entry"),
      primary: true,
      display: (entry: number) => (entry === NO_ENTRY ? msg("none") : `${entry}`),
    },
    palette: glowControls().palette,
  },
  stage(figure) {
    const { params, measured, traced, panes } = figure;
    const index = params.entry === NO_ENTRY ? ("index" in traced ? traced.index : 0) : params.entry;
    const columns = panes.entries.width;
    return html`<div class="grid">${figure.pane("picture", msg("Each index as its colour"))}${figure.pane("indices", msg("Each index as grey"))}${figure.pane(
      "entries",
      msg("The palette: entries 0 to 255, row by row"),
      { overlay: outline(index % columns, Math.floor(index / columns), 1, 1) },
    )}${plot({
      description: msg("The brightness of each palette entry, which rises and falls as the index grows"),
      x: { min: 0, max: 255, ticks: [0, 64, 128, 192, 255], label: msg("index") },
      y: { min: 0, max: 255, ticks: [0, 255], label: msg("Brightness") },
      series: [{ term: "index", values: measured.brightness }],
      rules: [{ x: index }],
    })}</div>`;
  },
  summary: ({ params: { entry, order }, measured }) =>
    entry === NO_ENTRY
      ? orderSummary(order)
      : msg(str`Entry ${entry} colours ${pixelCount(measured.entryPixels)}, marked in green. The rest are dimmed.`),
  story({ traced }) {
    if (traced.pane === "mixes") return [shownAs(traced.rgb)];
    const { index, brightness, pixels, rgb } = traced;
    return endingAt(rgb, [
      [msg("index"), index, "index"],
      [msg("used by"), pixelCount(pixels)],
      [msg("brightness"), msg(str`${brightness} of 255`)],
      colourLine(traced),
    ]);
  },
  follow: ({ traced }) => ({ entry: traced.pane === "entries" ? traced.index : NO_ENTRY }),
  unchosen: { entry: NO_ENTRY },
}));
