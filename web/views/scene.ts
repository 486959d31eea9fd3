import { html } from "lit/html.js";
import { plot, plotStyles } from "../element/plot.js";
import { alone, tile, tiles, viewsOf } from "../element/view.js";
import { msg, str } from "../element/words.js";
import { glowControls, inPercent, intensityLines, MAX_INTENSITY, orbit, plainLines } from "../figures/shared/glow.js";
import { compiled } from "../generated/figures/scene.js";
import styles from "./scene.css?inline";

const HISTOGRAM_TOP = 40;
const BAND = 4;

/** The share of lit pixels in each band of four intensities, in percent. 63 has a bar to itself. */
function bands(histogram: number[], lit: number): number[] {
  const shares = Array<number>((MAX_INTENSITY + 1) / BAND + 1).fill(0);
  for (let a = 1; a <= MAX_INTENSITY; a++) {
    shares[a === MAX_INTENSITY ? shares.length - 1 : Math.floor(a / BAND)] += (100 * histogram[a]) / (lit || 1);
  }
  return shares;
}

export const views = viewsOf(compiled, () => ({
  layers: {
    title: msg("Two buffers and a table"),
    basis: "ours",
    height: [400, 500],
    start: { layer: "apart" },
    styles,
    controls: { spread: { label: msg("Pulled apart"), display: inPercent } },
    stage: ({ params, pane }) =>
      html`<div class="layers ${params.spread < 60 ? "closed" : ""}" .style=${`--spread:${params.spread / 100}`}>
        ${
          params.layer === "apart" && params.spread > 0
            ? [
                pane("secondary", msg("The star, as numbers"), { term: "secondary" }),
                pane("foreground", msg("The glow, as numbers"), { term: "foreground" }),
                pane("rows", msg("A colour for every pair"), { term: "index" }),
              ]
            : ""
        }${pane("picture", msg("The picture"))}<i></i><i></i><i></i></div>`,
    story({ traced }) {
      if (traced.pane === "entries") return [];
      const [glow, star, table] = plainLines(traced);
      if (traced.pane === "foreground") return [[glow[0], glow[1], glow[2], traced.rgb]];
      return traced.pane === "secondary" ? [[star[0], star[1], star[2], traced.rgb]] : [glow, star, table];
    },
  },
  picture: {
    title: msg("Any colours, from the same loop"),
    basis: "ours",
    height: [400, 300],
    plays: true,
    controls: { palette: glowControls().palette },
    stage: (figure) => alone(figure, "picture", msg("A knot of light. Drag to turn it"), orbit(figure)),
    story: ({ traced }) => (traced.pane === "entries" ? [] : plainLines(traced)),
  },
  exposure: {
    title: msg("Exposure"),
    basis: "ours",
    height: [385, 520],
    start: { layer: "foreground", brightness: 14 },
    styles: plotStyles,
    controls: { brightness: { label: msg("Brightest texel"), range: { min: 2, max: 40 } } },
    stage(figure) {
      const shares = bands(figure.measured.histogram, figure.measured.lit);
      const full = shares.length - 1;
      const histogram = plot({
        description: msg("How many of the lit pixels have each intensity"),
        x: {
          min: 0,
          max: full + 1.6,
          ticks: [0, 4, 8, 12, full + 1],
          label: msg("intensity"),
          format: (at) => `${Math.min(at * BAND, MAX_INTENSITY)}`,
        },
        y: {
          min: 0,
          max: Math.max(HISTOGRAM_TOP, ...shares),
          ticks: [0, 20, 40],
          label: msg("Share of the lit pixels"),
          format: inPercent,
        },
        series: [
          { term: "plain", kind: "bars", values: shares.slice(0, full) },
          { term: "foreground", kind: "bars", values: [shares[full]], xs: [full + 0.5] },
        ],
      });
      return tiles(
        [
          tile(figure, "picture", msg("The foreground buffer"), { ...orbit(figure), term: "foreground" }),
          [1.5, histogram],
        ],
        { stacks: true },
      );
    },
    summary: ({ measured }) => msg(str`${measured.saturatedPercent.toFixed(0)}% of the lit pixels are stuck at 63.`),
    story: ({ traced }) => ("stamps" in traced ? intensityLines(traced) : []),
  },
}));
