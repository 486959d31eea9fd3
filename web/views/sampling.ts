import { html } from "lit/html.js";
import type { FigureOf, Line } from "../element/face.js";
import { hex, percent, range } from "../element/format.js";
import { handle, pinnedAt } from "../element/handle.js";
import { outline } from "../element/pane.js";
import { viewsOf } from "../element/view.js";
import { msg, str } from "../element/words.js";
import { inPixels } from "../figures/shared/glow.js";
import { whole, wireStyles, wires } from "../figures/shared/wires.js";
import { compiled } from "../generated/figures/sampling.js";
import styles from "./sampling.css?inline";

type Sampling = FigureOf<typeof compiled>;

const ONE = 0x10000;
/** The point moves by sixteenths, which are one hex digit. */
const NOTCH = ONE / 16;
const MOST_TO_LIST = 8;

const decimal = (fixed: number, places: number): string =>
  `${Number((Math.floor((fixed / ONE) * 10 ** places) / 10 ** places).toFixed(places))}`;

function ruler({ params: { position }, measured, panes, pane, set }: Sampling): unknown {
  const texels = panes.ruler.width;
  const point = handle({
    label: msg(str`The position, ${position / ONE}`),
    x: { value: Math.round(position / NOTCH), min: 0, max: 16 * texels - 1, edges: [0, 16 * texels] },
    y: pinnedAt(0.5),
    move: (to) => set({ position: to * NOTCH }),
  });
  const half = (value: number, term: string, name: string): unknown =>
    html`<div class=${term}><code>${value
      .toString(2)
      .padStart(16, "0")
      .replace(/.{4}(?!$)/g, "$& ")}</code><b>${name}</b></div>`;
  const share = (fixed: number): string => `width:${percent(fixed / ONE / texels)}`;
  return html`<div class="fixed">${pane("ruler", msg("Texels: drag the point"), { extras: point, overlay: outline(measured.whole, 0, 1, 1), term: "texel" })}
    <div class="numerals" aria-hidden="true">${range(texels).map((u) => html`<span>${u}</span>`)}</div>
    <div class="lengths" aria-hidden="true"><i class="texel" .style=${share(measured.whole * ONE)}></i><i class="alpha" .style=${share(measured.fraction)}></i></div>
    <div class="halves">${half(measured.whole, "texel", msg(str`whole part: ${measured.whole}`))}${half(measured.fraction, "alpha", msg(str`fraction: ${measured.fraction} / 65,536`))}</div></div>`;
}

function story({ traced }: Sampling): Line[] {
  if (!("stamps" in traced))
    return [[msg("texel"), msg(str`number ${traced.offset % 32} holds ${traced.texel}`), "texel", traced.rgb]];
  const [touch] = traced.stamps;
  if (!touch) return [];
  return [
    [msg("position"), decimal(touch.u, 4)],
    [msg("texel"), msg(str`number ${whole(touch.u)} holds ${touch.texel}`), "texel", traced.rgb],
  ];
}

export const views = viewsOf(compiled, () => ({
  fixed: {
    title: msg("Fractions in an integer"),
    basis: "reported",
    height: [215, 255],
    start: { profile: "ring", size: 32 },
    styles,
    stage: ruler,
    summary: ({ params: { position }, measured }) =>
      msg(
        str`${decimal(position, 4)} is stored as the integer ${hex(position, 1)}, and reads texel ${measured.whole}.`,
      ),
    story: () => [],
  },
  walk: {
    title: msg("The walk along a row"),
    basis: "reported",
    height: [270, 290],
    start: { profile: "cone" },
    styles: wireStyles + styles,
    controls: { size: { label: msg("Stamp size"), display: inPixels, range: { min: 4, max: 64 } } },
    stage(figure) {
      const { pane, probe, pointing } = figure;
      return html`<div class="strips">${pane("texels", msg("A row of 32 texels (× is skipped)"), { term: "texel" })}${wires(figure, pointing && probe.pane === "row" ? probe.x : -1)}${pane(
        "row",
        msg("A row of the stamp’s pixels"),
        { term: "foreground" },
      )}</div>`;
    },
    summary: ({ measured: { step, samples } }) =>
      msg(
        str`A step of ${decimal(step + 1, 2)} reads texels ${samples.slice(0, MOST_TO_LIST).map(whole).join(", ")}${samples.length > MOST_TO_LIST ? "…" : "."}`,
      ),
    story,
  },
  lumps: {
    title: msg("Each size is lumpy in its own way"),
    basis: "ours",
    height: [255, 185],
    start: { size: 11, profile: "ring" },
    styles,
    controls: { size: { label: msg("Smallest size"), display: inPixels, range: { min: 4, max: 15 } } },
    stage(figure) {
      const { size } = figure.params;
      const sizes = html`<div class="sizes" aria-hidden="true">${range(4).map((i) => html`<b>${inPixels(size + i)}</b>`)}</div>`;
      return html`<div class="lumps">${sizes}${figure.pane("sizes", msg("Four stamps of one ring, each a pixel larger than the last"), { bare: true })}</div>`;
    },
    story,
  },
}));
