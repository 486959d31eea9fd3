import { html, nothing, svg } from "lit/html.js";
import { slider } from "../element/controls.js";
import { instrumentOf } from "../element/instrument.js";
import { plot, plotStyles } from "../element/plot.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/effects.js";
import styles from "./effects.css?inline";
import { endingAt, pixelCount } from "./shared/glow.js";
import { formatControl } from "./shared/hicolor.js";
import { type Effects, entryLines } from "./shared/hicolor-entries.js";
import { stopControl, stopHandles } from "./shared/ramps.js";

const NONE = -1;
/** What is chosen keeps its colours, so that they are the ones that the inspector explains. */
const UNLIT = { entry: NONE, alpha: NONE, marks: "dim" } as const;

function highlightControl(key: "entry" | "alpha", label: string, max: number) {
  const custom = ({ params, set }: Effects): unknown =>
    slider(
      label,
      params[key],
      { min: NONE, max },
      (to) => set({ ...UNLIT, [key]: to }),
      params[key] === NONE ? msg("none") : undefined,
    );
  return { label, custom };
}

function ring(x: number, y: number, radius: number): unknown {
  return ["halo", "mark"].map((name) => svg`<circle class=${name} cx=${x + 0.5} cy=${y + 0.5} r=${radius}/>`);
}

function mixPlot(figure: Effects, entry?: number): unknown {
  const { effects } = figure.measured;
  return plot({
    description: msg("The mix of each entry, and the sixteen steps of alpha that it is rounded down to"),
    x: { min: 0, max: 256, ticks: [], label: "" },
    y: { min: 0, max: 255, ticks: [0, 255], label: msg("Alpha: top is transparent"), format: () => "" },
    series: [
      { label: msg("wanted"), term: "plain", values: effects.map((effect) => effect[3]), dash: "dotted" },
      {
        label: msg("in 4 bits"),
        term: "alpha",
        values: effects.map((effect) => 17 * effect[4]),
        kind: "steps",
        dash: "solid",
        filled: true,
      },
    ],
    rules: entry === undefined ? [] : [{ x: entry + 0.5, label: msg(str`entry ${entry}`), term: "texel" }],
    extras: stopHandles(figure, "mixes"),
  });
}

export const instrument = instrumentOf(compiled, () => ({
  title: msg("The sprite and its two tables"),
  basis: "ours",
  credit: msg("The two tables are reported. The explosion and its ramps are ours."),
  styles: plotStyles + styles,
  probe: { pane: "picture", x: 62, y: 40 },
  controls: {
    tick: { label: msg("Time"), primary: true },
    entry: { ...highlightControl("entry", msg("Lit entry"), 255), primary: true },
    colours: { label: msg("Colour ramp"), primary: true, custom: (figure) => stopControl(figure, "colours") },
    mixes: { label: msg("Mix ramp"), primary: true, custom: (figure) => stopControl(figure, "mixes") },
    alpha: highlightControl("alpha", msg("Lit alpha"), 15),
    format: formatControl(),
  },
  stage(figure) {
    const { params, probe, traced } = figure;
    const pointed = "entry" in traced ? traced : undefined;
    const blends = "sprites" in traced ? traced.sprites : undefined;
    const index = blends?.[0]?.index;
    const twin = (pane: string) => ({
      overlay: svg`${blends && probe.pane !== pane ? ring(probe.x, probe.y, 3) : nothing}`,
    });
    return html`<div class="grid">
      ${figure.pane("sprite", msg("Sprite’s indices"), twin("sprite"))}
      ${figure.pane("remap", "alpha_remap, 128\u00a0KiB", { overlay: svg`${index === undefined ? nothing : ring(index & 255, index >> 8, 7)}` })}
      ${figure.pane("picture", msg("Result"), twin("picture"))}
      <div class="ramps">${mixPlot(figure, params.entry === NONE ? pointed?.entry : params.entry)}
        <div class="entries">${figure.pane("entries", msg("The 256 entries: alpha_value above add_colour"), { bare: true })}
          <div class="stops">${stopHandles(figure, "colours")}</div>
          <span class="caption">${msg("The 256 entries, from light through smoke to fire: alpha_value above add_colour. Drag the dots to change them.")}</span></div></div>
    </div>`;
  },
  summary({ params: { entry, alpha }, measured: { chosenPixels, effects } }) {
    const pixels = pixelCount(chosenPixels);
    if (entry !== NONE)
      return msg(str`Entry ${entry} blends ${pixels} and reads the cells of alpha ${effects[entry][4]}.`);
    if (alpha !== NONE) return msg(str`Alpha ${alpha} has a sixteenth of the table, read by ${pixels}.`);
    return msg("A pixel names an entry, whose alpha picks a cell. Point to light them up.");
  },
  story: (figure) => endingAt(figure.traced.rgb, entryLines(figure)),
  unchosen: { entry: NONE, alpha: NONE },
  follow({ traced }) {
    if (!("entry" in traced)) return { ...UNLIT, alpha: traced.alphaInt };
    return { ...UNLIT, entry: "sprites" in traced && traced.sprites.length === 0 ? NONE : traced.entry };
  },
}));
