import { html, nothing, svg } from "lit/html.js";
import { slider } from "../element/controls.js";
import { counted } from "../element/format.js";
import { plot, plotStyles } from "../element/plot.js";
import type { Figure, Line, View } from "../element/view.js";
import type { Params, Rgb } from "../engine/types.js";
import styles from "./effects.css?inline";
import { type Measured, stopControl, stopHandles } from "./effects-ramps.js";
import { type Blend, blendLines, entryLine, formatControl, spriteFrameAt, word } from "./shared/hicolor.js";

/** In both, `shown` is the colour under any highlight. */
type CellTrace = Pick<Blend, "index" | "masked" | "alphaInt" | "alphaRemap"> & { shown: Rgb };
interface EntryTrace extends Pick<Blend, "entry" | "colour" | "mix" | "alphaInt" | "alphaValue" | "addColour"> {
  /** These are for a pixel of the sprite or the result. */
  screen?: number;
  sprites?: Blend[];
  shown?: Rgb;
}
type Traced = CellTrace | EntryTrace;
type Effects = Figure<Params<"effects">, Measured, Traced>;

const NONE = -1;

function highlightControl(key: "entry" | "alpha", label: string, max: number) {
  const custom = ({ params, set }: Effects): unknown =>
    slider(
      label,
      params[key],
      { min: NONE, max },
      (to) => set({ entry: NONE, alpha: NONE, [key]: to }),
      params[key] === NONE ? "none" : undefined,
    );
  return { label, custom };
}

function ring(x: number, y: number, radius: number): unknown {
  return ["halo", "mark"].map((name) => svg`<circle class=${name} cx=${x + 0.5} cy=${y + 0.5} r=${radius}/>`);
}

function mixPlot(figure: Effects, entry?: number): unknown {
  const { effects } = figure.measured;
  return plot({
    description: "The mix of each entry, and the sixteen steps of alpha that it is rounded down to",
    x: { min: 0, max: 256, ticks: [], label: "" },
    y: { min: 0, max: 255, ticks: [0, 255], label: "Alpha: top is transparent", format: () => "" },
    series: [
      { label: "wanted", term: "plain", values: effects.map((effect) => effect[3]), dash: "dotted" },
      {
        label: "in 4 bits",
        term: "alpha",
        values: effects.map((effect) => 17 * effect[4]),
        kind: "steps",
        dash: "solid",
        filled: true,
      },
    ],
    rules: entry === undefined ? [] : [{ x: entry + 0.5, label: `entry ${entry}`, term: "texel" }],
    extras: stopHandles(figure, "mixes"),
  });
}

function pixelLines({ traced }: Effects): Line[] {
  if (!("entry" in traced)) {
    const { index, masked, alphaInt, alphaRemap } = traced;
    return [
      ["address", `${word(index)} = row ${index >> 8}, column ${index & 255}`],
      ["colour", `${word(masked)}, in twelve of its bits`],
      ["alpha", `${alphaInt}, in the other four`, "alpha"],
      ["holds", `colour × ${alphaInt} / 15 = ${word(alphaRemap)}`, undefined, traced.shown],
    ];
  }
  const { colour, alphaValue, addColour, screen, sprites, shown } = traced;
  if (screen === undefined) {
    return [
      entryLine(traced),
      ["colour", colour.join(", "), undefined, colour],
      ["holds", `add_colour ${word(addColour)}`],
      ["and", `alpha_value ${word(alphaValue)}`, "alpha"],
    ];
  }
  const screenLine: Line = ["screen", word(screen)];
  return sprites?.[0]
    ? [entryLine(traced), screenLine, ...blendLines(sprites[0], shown)]
    : [["entry", "0, which is skipped", "texel"], screenLine];
}

export const view: View<"effects", Measured, Traced> = {
  title: "The sprite and its two tables",
  basis: ["ours", "The two tables are reported. The explosion and its ramps are ours."],
  styles: plotStyles + styles,
  startsPaused: true,
  drawingAt: ({ tick }) => spriteFrameAt(tick),
  probe: { pane: "picture", x: 62, y: 40 },
  controls: {
    tick: { label: "Time", primary: true },
    entry: { ...highlightControl("entry", "Lit entry", 255), primary: true },
    colours: { label: "Colour ramp", primary: true, custom: (figure) => stopControl(figure, "colours") },
    mixes: { label: "Mix ramp", primary: true, custom: (figure) => stopControl(figure, "mixes") },
    alpha: highlightControl("alpha", "Lit alpha", 15),
    format: formatControl,
  },
  stage(figure) {
    const { params, probe, traced } = figure;
    const pointed = "entry" in traced ? traced : undefined;
    const index = pointed?.sprites?.[0]?.index;
    const twin = (pane: string) => ({
      overlay: svg`${pointed?.sprites && probe.pane !== pane ? ring(probe.x, probe.y, 3) : nothing}`,
    });
    return html`<div class="grid">
      ${figure.pane("sprite", "Sprite’s indices", twin("sprite"))}
      ${figure.pane("remap", "alpha_remap, 128\u00a0KiB", { overlay: svg`${index === undefined ? nothing : ring(index & 255, index >> 8, 7)}` })}
      ${figure.pane("picture", "Result", twin("picture"))}
      <div class="ramps">${mixPlot(figure, params.entry === NONE ? pointed?.entry : params.entry)}
        <div class="entries">${figure.pane("entries", "The 256 entries: alpha_value above add_colour", { bare: true })}
          <div class="stops">${stopHandles(figure, "colours")}</div>
          <span class="caption">The 256 entries, from light through smoke to fire: alpha_value above add_colour. Drag the dots to change them.</span></div></div>
    </div>`;
  },
  summary({ params: { entry, alpha }, measured: { chosenPixels, effects } }) {
    const pixels = counted(chosenPixels, "pixel");
    if (entry !== NONE) return `Entry ${entry} blends ${pixels} and reads the cells of alpha ${effects[entry][4]}.`;
    if (alpha !== NONE) return `Alpha ${alpha} has a sixteenth of the table, read by ${pixels}.`;
    return "A pixel names an entry, whose alpha picks a cell. Point to light them up.";
  },
  story: (figure) => ({ lines: pixelLines(figure) }),
  follow({ traced }) {
    if (!("entry" in traced)) return { entry: NONE, alpha: traced.alphaInt };
    return { entry: traced.sprites?.length === 0 ? NONE : traced.entry, alpha: NONE };
  },
};
