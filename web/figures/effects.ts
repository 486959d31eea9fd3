import { html, nothing, svg } from "lit/html.js";
import { slider } from "../element/controls.js";
import type { FigureOf, Line } from "../element/face.js";
import { instrumentOf } from "../element/instrument.js";
import { plot, plotStyles } from "../element/plot.js";
import { msg } from "../element/words.js";
import { compiled } from "../generated/figures/effects.js";
import styles from "./effects.css?inline";
import { pixelCount } from "./shared/glow.js";
import { blendLines, entryLine, formatControl, word } from "./shared/hicolor.js";
import { stopControl, stopHandles } from "./shared/ramps.js";

type Effects = FigureOf<typeof compiled>;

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
  const { colour, alphaValue, addColour } = traced;
  if (traced.pane === "entries") {
    return [
      entryLine(traced),
      ["colour", colour.join(", "), undefined, colour],
      ["holds", `add_colour ${word(addColour)}`],
      ["and", `alpha_value ${word(alphaValue)}`, "alpha"],
    ];
  }
  const { screen, sprites, shown } = traced;
  const screenLine: Line = ["screen", word(screen)];
  return sprites[0]
    ? [entryLine(traced), screenLine, ...blendLines(sprites[0], shown)]
    : [["entry", "0, which is skipped", "texel"], screenLine];
}

export const instrument = instrumentOf(compiled, () => ({
  title: msg("The sprite and its two tables"),
  basis: "ours",
  credit: msg("The two tables are reported. The explosion and its ramps are ours."),
  styles: plotStyles + styles,
  probe: { pane: "picture", x: 62, y: 40 },
  controls: {
    tick: { label: msg("Time"), primary: true },
    entry: { ...highlightControl("entry", "Lit entry", 255), primary: true },
    colours: { label: msg("Colour ramp"), primary: true, custom: (figure) => stopControl(figure, "colours") },
    mixes: { label: msg("Mix ramp"), primary: true, custom: (figure) => stopControl(figure, "mixes") },
    alpha: highlightControl("alpha", "Lit alpha", 15),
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
    const pixels = pixelCount(chosenPixels);
    if (entry !== NONE) return `Entry ${entry} blends ${pixels} and reads the cells of alpha ${effects[entry][4]}.`;
    if (alpha !== NONE) return `Alpha ${alpha} has a sixteenth of the table, read by ${pixels}.`;
    return "A pixel names an entry, whose alpha picks a cell. Point to light them up.";
  },
  story: pixelLines,
  unchosen: { entry: NONE, alpha: NONE },
  follow({ traced }) {
    if (!("entry" in traced)) return { entry: NONE, alpha: traced.alphaInt };
    return { entry: "sprites" in traced && traced.sprites.length === 0 ? NONE : traced.entry, alpha: NONE };
  },
}));
