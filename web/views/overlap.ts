import { html, svg } from "lit/html.js";
import { slider } from "../element/controls.js";
import type { FigureOf } from "../element/face.js";
import { handle, pixelTrack } from "../element/handle.js";
import { plot, plotStyles, type Series } from "../element/plot.js";
import { type Tile, tile, tiles, viewsOf } from "../element/view.js";
import { msg, str } from "../element/words.js";
import { inPixels, MAX_INTENSITY } from "../figures/shared/glow.js";
import { type Rule, ruleLines, ruleNames } from "../figures/shared/rules.js";
import { compiled } from "../generated/figures/overlap.js";
import styles from "./overlap.css?inline";

type Overlap = FigureOf<typeof compiled>;

const SIZE = 68;
const pairApart = (distance: number): number[][] => [
  [50 - (distance >> 1), 40, SIZE],
  [50 - (distance >> 1) + distance, 40, SIZE],
];

const handles = ({ params: { stamps }, panes: { add }, set }: Overlap): unknown =>
  stamps.map(([x, y, size], i) =>
    handle({
      label: msg(str`Stamp ${i + 1}, at ${x}, ${y}`),
      x: pixelTrack(x, add.width),
      y: pixelTrack(y, add.height),
      move: (...centre) => set({ stamps: stamps.with(i, [...centre, size]) }),
    }),
  );

function section({ measured }: Overlap, rule: Rule, isLabelled: boolean): unknown {
  const named = (label: string): string | undefined => (isLabelled ? label : undefined);
  const alone: Series[] = measured.alone.map((values, i) => ({
    term: "texel",
    values,
    dash: "dotted",
    label: i ? undefined : named(msg("each stamp")),
  }));
  const sum: Series[] = isLabelled
    ? [{ term: "plain", values: measured.unclamped, dash: "dashed", label: msg("sum") }]
    : [];
  return plot({
    description: msg(str`Along the middle row, the intensity rises to ${Math.max(...measured[rule])}`),
    x: { min: -0.5, max: measured[rule].length - 0.5, ticks: [], label: "" },
    y: { min: 0, max: isLabelled ? 105 : 72, ticks: isLabelled ? [0, MAX_INTENSITY] : [], label: "" },
    series: [
      ...alone,
      ...sum,
      { term: "foreground", values: measured[rule], dash: "solid", filled: true, label: named(msg("stored")) },
    ],
  });
}

export const views = viewsOf(compiled, () => ({
  two: {
    title: msg("Overlap adds"),
    basis: "reported",
    height: [300, 480],
    start: { stamps: pairApart(27), peak: 56, ticks: "off" },
    styles: plotStyles,
    stage(figure) {
      const overlay = svg`<path class="mark dashed" opacity=".55" d="M0 ${figure.params.row + 0.5}H100"/>`;
      return tiles(
        [
          tile(figure, "add", msg("Drag a stamp"), { overlay, extras: handles(figure) }),
          [1.7, section(figure, "add", true)],
        ],
        { stacks: true, lead: 1 },
      );
    },
    summary({ measured: { unclamped } }) {
      const highest = Math.max(...unclamped);
      return highest > MAX_INTENSITY
        ? msg(str`Along this row the sum reaches ${highest}, and 63 is stored.`)
        : msg(str`Along this row the sum reaches ${highest}, which fits.`);
    },
    story: ruleLines,
  },
  rules: {
    title: msg("Not an average, and not a maximum"),
    basis: "ours",
    height: [325, 225],
    start: { stamps: pairApart(22), peak: 42, ticks: "off" },
    styles: plotStyles + styles,
    controls: {
      stamps: {
        label: msg("Distance"),
        custom({ params: { stamps }, set }) {
          const distance = Math.abs((stamps[1]?.[0] ?? stamps[0][0]) - stamps[0][0]);
          return slider(
            msg("Distance"),
            distance,
            { min: 0, max: 60 },
            (to) => set({ stamps: pairApart(to) }),
            inPixels(distance),
          );
        },
      },
    },
    stage(figure) {
      const columns = Object.entries(ruleNames()).map(
        ([rule, name]): Tile => [
          0.87,
          html`<div class="column">${figure.pane(rule, name, { term: rule === "add" ? "foreground" : undefined })}${section(figure, rule as Rule, false)}</div>`,
        ],
      );
      return tiles(columns);
    },
    story: ruleLines,
  },
}));
