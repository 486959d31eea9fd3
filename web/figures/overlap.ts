import { html, nothing, svg } from "lit/html.js";
import { slider } from "../element/controls.js";
import { counted, grouped } from "../element/format.js";
import { handle, pinnedAt, pixelTrack } from "../element/handle.js";
import { plot, plotStyles, type Series } from "../element/plot.js";
import type { Figure, View } from "../element/view.js";
import { specOf } from "../engine/core.js";
import type { ParamSpec, Params } from "../engine/types.js";
import styles from "./overlap.css?inline";
import {
  type Exposure,
  type ForegroundTrace,
  glowControls,
  inPixels,
  MAX_INTENSITY,
  stampTable,
  sumOf,
} from "./shared/glow.js";

const RULES = { add: "Add and clamp, as reported", average: "Alpha averaging", maximum: "Maximum" };
type Rule = keyof typeof RULES;
/** Each series runs along the chosen row. */
type Measured = Exposure & Record<Rule | "unclamped", number[]> & { alone: number[][] };
type Traced = ForegroundTrace & { average: number; maximum: number };
type Overlap = Figure<Params<"overlap">, Measured, Traced>;

const { fields, minItems, maxItems } = specOf("overlap").params.stamps as Extract<ParamSpec, { kind: "list" }>;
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
    return slider(`Stamp ${chosen + 1} ${fields[field].name}`, value, fields[field], set, inPixels(value));
  };
  return html`<div class="row"><button type="button" ?disabled=${stamps.length === maxItems} @click=${add}>Add</button><button type="button"
    ?disabled=${stamps.length === minItems} @click=${remove}>Remove</button>${fieldSlider(2)}</div>${figure.local.more ? html`<div class="row">${fieldSlider(0)}${fieldSlider(1)}</div>` : nothing}`;
}

function handles(figure: Overlap): unknown {
  const { stamps, row } = figure.params;
  const { width, height } = figure.panes.add;
  return [
    handle({
      label: `The cross-section, at row ${row}`,
      className: "cut",
      x: pinnedAt(0.04),
      y: pixelTrack(row, height),
      move: (_, to) => figure.set({ row: to }),
    }),
    stamps.map(([x, y, size], i) =>
      handle({
        label: `Stamp ${i + 1}, at ${x}, ${y}`,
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
  const isReported = rule === "add";
  const cut = `M0 ${params.row + 0.5}H${width}`;
  const series: Series[] = measured.alone.map((values, i) => ({
    term: "texel",
    values,
    dash: "dotted",
    label: isReported && i === 0 ? "stamps" : undefined,
  }));
  if (isReported) series.push({ term: "plain", values: measured.unclamped, dash: "dashed", label: "sum" });
  series.push({ term: "foreground", values: measured[rule], dash: "solid", filled: true, label: "result" });
  return html`<div class="rule-${rule}"><b aria-hidden="true">${RULES[rule]}</b>${figure.pane(rule, RULES[rule], {
    bare: true,
    overlay: svg`<path class="mark dashed" d=${cut}/>`,
    extras: isReported ? handles(figure) : nothing,
  })}${plot({
    description: `${RULES[rule]}: row ${params.row} rises to ${Math.max(...measured[rule])}`,
    x: { min: -0.5, max: width - 0.5, ticks: [], label: "" },
    y: { min: 0, max: PLOT_TOP, ticks: [], label: "" },
    rules: [{ y: MAX_INTENSITY, label: `${MAX_INTENSITY}`, term: "plain" }],
    series,
  })}</div>`;
}

export const view: View<"overlap", Measured, Traced> = {
  title: "Overlapping stamps under three rules",
  basis: ["reported", "Adding and the clamp at 63. The other two rules are for comparison."],
  styles: plotStyles + styles,
  probe: { pane: "add", x: 57, y: 40 },
  controls: {
    stamps: { label: "Stamps", primary: true, custom: stampTools },
    peak: { label: "Peak texel", primary: true },
    row: { label: "Plotted row", primary: true },
    shade: glowControls.shade,
  },
  stage: (figure) =>
    html`<div class="grid">${(Object.keys(RULES) as Rule[]).map((rule) => column(figure, rule))}</div>`,
  summary({ params, measured: { saturated, brightest } }) {
    const reach = saturated ? `flattens ${grouped(saturated)} pixels at 63` : `reaches ${brightest}`;
    return `Adding ${counted(params.stamps.length, "stamp")} ${reach}. The other two rules never pass ${params.peak}.`;
  },
  story: ({ params, traced }) => ({
    lines: [
      ["texels", sumOf(traced), "texel"],
      ["add", traced.a === MAX_INTENSITY ? `${traced.a}, the ceiling` : traced.a, "foreground"],
      ["average", `${traced.average}, as coats of paint worth ${params.peak}`],
      ["maximum", `${traced.maximum}, the largest texel`],
    ],
    table: stampTable(traced),
  }),
};
