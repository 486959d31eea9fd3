import { html } from "lit/html.js";
import { segments } from "../element/controls.js";
import type { FigureOf, PaneOptions } from "../element/face.js";
import { clamp } from "../element/param-text.js";
import { plot, plotStyles } from "../element/plot.js";
import { tile, tiles, viewsOf } from "../element/view.js";
import { msg, str } from "../element/words.js";
import { CAUSES, edgeLines } from "../figures/shared/edge.js";
import { glowControls, MAX_INTENSITY } from "../figures/shared/glow.js";
import { compiled, spec } from "../generated/figures/dissolve.js";
import styles from "./dissolve.css?inline";

type Dissolve = FigureOf<typeof compiled>;

/** Dragging any of the pictures moves the window over the scene. */
function panning({ params, panes, measured, set }: Dissolve, name: string): PaneOptions {
  const zoom = panes[name].width / measured.width;
  return {
    drag:
      () =>
      ({ x, y, startX, startY }) =>
        set({
          x: clamp(params.x - Math.round((x - startX) / zoom), spec.params.x),
          y: clamp(params.y - Math.round((y - startY) / zoom), spec.params.y),
        }),
  };
}

function contrast({ measured, pane }: Dissolve): unknown {
  const { flatGlows } = measured;
  const margin = flatGlows[1] / 2;
  return html`<div class="contrast">${pane("flat", msg("The star, under an even glow of five strengths"), { bare: true })}${plot(
    {
      description: msg("How much brighter a band of the star is than a gap, at each intensity of the glow"),
      x: { min: -margin, max: MAX_INTENSITY + 1 + margin, ticks: flatGlows, label: msg("intensity of the glow") },
      y: {
        min: 0,
        max: Math.max(110, ...measured.contrast),
        ticks: [0],
        label: msg("The star’s contrast"),
        format: () => "",
      },
      series: [{ term: "secondary", values: measured.contrast, filled: true }],
    },
  )}</div>`;
}

export const views = viewsOf(compiled, () => ({
  contrast: {
    title: msg("The star dissolves"),
    basis: "ours",
    height: [390, 340],
    styles: plotStyles + styles,
    controls: { shine: glowControls().shine },
    stage: contrast,
    story: edgeLines,
  },
  grit: {
    title: msg("Four causes of grit"),
    basis: "ours",
    height: [350, 550],
    start: { quantise: "off", levels: "off", sampling: "off", grid: "off" },
    styles,
    controls: {
      quantise: {
        label: msg("Causes kept"),
        custom({ params, set }) {
          const names = {
            quantise: msg("Palette"),
            levels: msg("Levels"),
            sampling: msg("Sampling"),
            grid: msg("Grid"),
          };
          return segments(
            msg("Causes kept"),
            CAUSES.map((cause) => [
              names[cause],
              params[cause] === "on",
              () => set({ [cause]: params[cause] === "on" ? "off" : "on" }),
            ]),
          );
        },
      },
    },
    stage(figure) {
      const kept = CAUSES.filter((cause) => figure.params[cause] === "on").length;
      const [ratio, edge] = tile(figure, "edge", msg(str`With ${kept} of the 4 causes`), panning(figure, "edge"));
      return tiles(
        [
          tile(figure, "table", msg("As drawn"), panning(figure, "table")),
          [ratio, html`<div class=${figure.params.grid === "off" ? "gridless" : ""}>${edge}</div>`],
        ],
        { stacks: true, lead: 1 },
      );
    },
    story: edgeLines,
  },
  lookalikes: {
    title: msg("Two things that it is not"),
    basis: "ours",
    height: [225, 555],
    stage: (figure) =>
      tiles(
        [
          tile(figure, "table", msg("The table"), { ...panning(figure, "table"), term: "index" }),
          tile(figure, "layer", msg("An opacity layer"), panning(figure, "layer")),
          tile(figure, "speckle", msg("Random dithering"), panning(figure, "speckle")),
        ],
        { stacks: true },
      ),
    story: edgeLines,
  },
}));
