import { html } from "lit/html.js";
import type { FigureOf } from "../element/face.js";
import { handle, type Track } from "../element/handle.js";
import { instrumentOf } from "../element/instrument.js";
import { clamp } from "../element/param-text.js";
import { plot, plotStyles } from "../element/plot.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/dissolve.js";
import styles from "./dissolve.css?inline";
import { CAUSES, edgeLines } from "./shared/edge.js";
import { glowControls, inPixels } from "./shared/glow.js";

type Shown = FigureOf<typeof compiled>;

const causesOn = ({ params }: Shown): number => CAUSES.filter((cause) => params[cause] === "on").length;

/** The window's corner, with the handle at its centre. */
const windowTrack = (value: number, size: number, screen: number): Track => ({
  value,
  min: 0,
  max: screen - size,
  edges: [-size / 2, screen - size / 2],
});

function wholePicture({ params, measured: { width, height }, panes: { whole }, pane, set }: Shown): unknown {
  const x = windowTrack(params.x, width, whole.width);
  const y = windowTrack(params.y, height, whole.height);
  const centreOn = (across: number, down: number): void =>
    set({ x: clamp(Math.round(across - width / 2), x), y: clamp(Math.round(down - height / 2), y) });
  return pane("whole", msg("The whole picture: drag the window"), {
    activate: centreOn,
    drag: () => (to) => centreOn(to.x, to.y),
    extras: handle({
      label: msg(str`The window, at ${params.x}, ${params.y}`),
      x,
      y,
      move: (left, top) => set({ x: left, y: top }),
    }),
  });
}

function contrastPlot({ measured, traced }: Shown): unknown {
  const { band, gap, contrast, layerContrast, brightensFrom, washesOutFrom } = measured;
  const zones = [
    { from: 0, to: brightensFrom, label: msg("shows through"), term: "secondary" as const },
    { from: brightensFrom, to: washesOutFrom, label: msg("brightens"), term: "foreground" as const },
    { from: washesOutFrom, to: 63, label: msg("washes out") },
  ];
  return plot({
    description: msg(
      str`The brightness of a band of the star (b = ${band}) less that of a gap (b = ${gap}). Under an opacity layer it only falls.`,
    ),
    x: { min: 0, max: 63, ticks: [0, 16, 32, 48, 63], label: msg("intensity, a") },
    // The room above the curve is for the zones' names.
    y: {
      min: 0,
      max: Math.max(125, 1.25 * Math.max(...contrast)),
      ticks: [0, 50, 100],
      label: msg("The star's contrast"),
    },
    series: [
      { label: msg("table"), term: "index", values: contrast },
      { label: msg("opacity"), term: "alpha", values: layerContrast },
    ],
    zones: zones.filter(({ from, to }) => from < to),
    rules: [{ x: traced.a, term: "plain" }],
  });
}

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Why the star dissolves"),
  basis: "ours",
  credit: msg("The four causes of grit are reported. The star and the colour mix are ours."),
  styles: plotStyles + styles,
  probe: { pane: "edge", x: 150, y: 82 },
  controls: {
    quantise: { label: msg("Palette of 256"), primary: true },
    levels: { label: msg("Whole levels"), primary: true },
    sampling: { label: msg("Texel sampling"), primary: true },
    grid: { label: msg("Pixel grid"), primary: true },
    shine: glowControls().shine,
    x: { label: msg("Window across"), display: inPixels },
    y: { label: msg("Window down"), display: inPixels },
    palette: glowControls().palette,
  },
  stage: (figure) =>
    html`<div class="grid ${figure.params.grid === "off" ? "gridless" : ""}"><div class="effect">${figure.pane("edge", msg("The edge of the glow, magnified"))}${contrastPlot(figure)}</div>
<div class="others">${figure.pane("layer", msg("Not this: opacity"))}${figure.pane("speckle", msg("Nor this: dithering"))}${wholePicture(figure)}</div></div>`,
  summary(figure) {
    const { brightensFrom, washesOutFrom } = figure.measured;
    return brightensFrom < washesOutFrom
      ? msg(
          str`The star shows through a faint glow, brightens from ${brightensFrom} and washes out from intensity ${washesOutFrom}. Causes of grit left on: ${causesOn(figure)} of 4.`,
        )
      : msg(
          str`The star shows through a faint glow and washes out from intensity ${washesOutFrom}. Causes of grit left on: ${causesOn(figure)} of 4.`,
        );
  },
  story: edgeLines,
}));
