import { html, nothing, svg } from "lit/html.js";
import { action, slider } from "../element/controls.js";
import type { FigureOf } from "../element/face.js";
import { handle, pinnedAt, pixelTrack } from "../element/handle.js";
import { instrumentOf } from "../element/instrument.js";
import { plot, plotStyles, type Series } from "../element/plot.js";
import { msg, str } from "../element/words.js";
import { compiled, spec } from "../generated/figures/overlap.js";
import styles from "./overlap.css?inline";
import { glowControls, inPixels, MAX_INTENSITY, pixelCount, stampTable } from "./shared/glow.js";
import { type Rule, ruleLines, ruleNames } from "./shared/rules.js";

type Overlap = FigureOf<typeof compiled>;

const { fields, minItems, maxItems } = spec.params.stamps;
const PLOT_TOP = 100;
/** Where each added stamp starts, so that no two handles coincide. */
const newStamp = (count: number): number[] => [14 * count + 8, 62, 40];

const chosenIn = ({ local, params }: Overlap): number =>
  Math.min((local.chosen as number | undefined) ?? 0, params.stamps.length - 1);

function replaceStamp({ params, set }: Overlap, index: number, stamp: number[]): void {
  set({ stamps: params.stamps.map((old, i) => (i === index ? stamp : old)) });
}

function stampTools(figure: Overlap): unknown {
  const { stamps } = figure.params;
  const chosen = chosenIn(figure);
  const add = (): void => {
    figure.set({ stamps: [...stamps, newStamp(stamps.length)] });
    figure.setLocal({ chosen: stamps.length });
  };
  const remove = (): void => figure.set({ stamps: stamps.filter((_, i) => i !== chosen) });
  const fieldSlider = (field: number): unknown => {
    const value = stamps[chosen][field];
    const set = (to: number): void =>
      replaceStamp(
        figure,
        chosen,
        stamps[chosen].map((old, i) => (i === field ? to : old)),
      );
    return slider(
      [msg(str`Stamp ${chosen + 1} x`), msg(str`Stamp ${chosen + 1} y`), msg(str`Stamp ${chosen + 1} size`)][field],
      value,
      fields[field],
      set,
      inPixels(value),
    );
  };
  return html`<div class="row">${action(msg("Add one"), stamps.length < maxItems, add)}${action(msg("Remove"), stamps.length > minItems, remove)}${fieldSlider(2)}</div>${figure.local.more ? html`<div class="row">${fieldSlider(0)}${fieldSlider(1)}</div>` : nothing}`;
}

function handles(figure: Overlap): unknown {
  const { stamps, row } = figure.params;
  const { width, height } = figure.panes.add;
  return [
    handle({
      label: msg(str`The cross-section, at row ${row}`),
      className: "cut",
      x: pinnedAt(0.04),
      y: pixelTrack(row, height),
      move: (_, to) => figure.set({ row: to }),
    }),
    stamps.map(([x, y, size], i) =>
      handle({
        label: msg(str`Stamp ${i + 1}, at ${x}, ${y}`),
        className: i === chosenIn(figure) ? "stamp chosen" : "stamp",
        x: pixelTrack(x, width),
        y: pixelTrack(y, height),
        move: (...centre) => replaceStamp(figure, i, [...centre, size]),
        select: () => figure.setLocal({ chosen: i }),
      }),
    ),
  ];
}

function column(figure: Overlap, rule: Rule): unknown {
  const { measured, params } = figure;
  const { width } = figure.panes[rule];
  const name = ruleNames()[rule];
  const isReported = rule === "add";
  const cut = `M0 ${params.row + 0.5}H${width}`;
  const series: Series[] = measured.alone.map((values, i) => ({
    term: "texel",
    values,
    dash: "dotted",
    label: isReported && i === 0 ? msg("stamps") : undefined,
  }));
  if (isReported) series.push({ term: "plain", values: measured.unclamped, dash: "dashed", label: msg("sum") });
  series.push({ term: "foreground", values: measured[rule], dash: "solid", filled: true, label: msg("result") });
  return html`<div class="rule-${rule}"><b aria-hidden="true">${name}</b>${figure.pane(rule, name, {
    bare: true,
    overlay: svg`<path class="mark dashed" d=${cut}/>`,
    extras: isReported ? handles(figure) : nothing,
  })}${plot({
    description: msg(str`${name}: row ${params.row} rises to ${Math.max(...measured[rule])}`),
    x: { min: -0.5, max: width - 0.5, ticks: [], label: "" },
    y: { min: 0, max: PLOT_TOP, ticks: [], label: "" },
    rules: [{ y: MAX_INTENSITY, label: `${MAX_INTENSITY}`, term: "plain" }],
    series,
  })}</div>`;
}

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Overlapping stamps under three rules"),
  basis: "reported",
  credit: msg("Adding and the clamp at 63. The other two rules are for comparison."),
  styles: plotStyles + styles,
  probe: { pane: "add", x: 57, y: 40 },
  controls: {
    stamps: { label: msg("Stamps"), primary: true, custom: stampTools },
    peak: { label: msg("Peak texel"), primary: true },
    row: { label: msg("Plotted row"), primary: true },
    shade: glowControls().shade,
    ticks: { label: msg("Mark the row’s ends") },
  },
  stage: (figure) =>
    html`<div class="grid">${(Object.keys(ruleNames()) as Rule[]).map((rule) => column(figure, rule))}</div>`,
  summary({ params: { peak }, measured: { saturated, brightest } }) {
    return saturated
      ? msg(str`Adding flattens ${pixelCount(saturated)} at 63. The other two rules never pass ${peak}.`)
      : msg(str`Adding reaches ${brightest}. The other two rules never pass ${peak}.`);
  },
  story: ruleLines,
  table: ({ traced }) => stampTable(traced),
}));
