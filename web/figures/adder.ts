import { html, svg } from "lit/html.js";
import { button, group, standardControl } from "../element/controls.js";
import { instrumentOf } from "../element/instrument.js";
import { plot, plotStyles } from "../element/plot.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/adder.js";
import styles from "./adder.css?inline";
import { adderStyles, additionLines, arithmetic, outcome, regions } from "./shared/adder.js";
import { glowControls } from "./shared/glow.js";

const PRESETS = [
  { destination: 20, texel: 15 },
  { destination: 50, texel: 20 },
  { destination: 63, texel: 200 },
];
export const instrument = instrumentOf(compiled, () => ({
  title: msg("Add, wrap and clamp"),
  basis: "reported",
  credit: msg("The original's arithmetic. The map's colours are ours."),
  styles: plotStyles + adderStyles + styles,
  probe: ({ destination, texel }) => ({ pane: "map", x: texel, y: destination }),
  controls: {
    destination: { label: msg("Destination"), primary: true },
    texel: {
      label: msg("Texel"),
      primary: true,
      custom(figure) {
        const presets = PRESETS.map((pair) =>
          button(
            `${pair.destination} + ${pair.texel}`,
            () => figure.set(pair),
            pair.destination === figure.params.destination && pair.texel === figure.params.texel,
          ),
        );
        return html`<div class="row presets">${standardControl(figure, "texel", { label: msg("Texel") })}${group(msg("Examples"), presets)}</div>`;
      },
    },
    shade: glowControls().shade,
  },
  stage(figure) {
    const { destination, texel, value, row } = figure.measured;
    const chosenRow = `M0 ${destination + 0.5}H256`;
    return html`<div class="grid">${arithmetic(figure)}${figure.pane(
      "map",
      msg("All 65,536 pairs: texel across, destination down"),
      {
        overlay: svg`<path class="halo" d=${chosenRow}/><path class="mark dashed" d=${chosenRow}/>`,
        extras: regions(),
      },
    )}<div class="section">${plot({
      description: msg(str`The value stored when each texel is added to ${destination}`),
      x: { min: 0, max: 256, ticks: [0, 64, 128, 192, 255], label: msg("texel") },
      y: { min: 0, max: 70, ticks: [0, 63], label: msg(str`Stored value along row ${destination}`) },
      series: [{ term: "foreground", values: row, kind: "steps", filled: true }],
      rules: [{ x: texel + 0.5, label: `${value}`, term: "texel" }],
    })}${figure.pane("row", msg(str`Row ${destination} of the map`), { bare: true })}</div></div>`;
  },
  summary: outcome,
  story: additionLines,
  follow: ({ traced: { destination, texel } }) => ({ destination, texel }),
}));
