import { html } from "lit/html.js";
import { instrumentOf } from "../element/instrument.js";
import { crosshair } from "../element/pane.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/colormap.js";
import { mapControls, mapLines } from "./shared/light.js";

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Light by table"),
  basis: "ours",
  credit: msg("Doom lights its walls by such a table. The corridor, palette and map are ours."),
  styles: ".grid{max-width:40em;margin:auto}",
  probe: { pane: "corridor", x: 90, y: 84 },
  controls: mapControls(),
  stage({ pane, traced, measured }) {
    const overlay = crosshair(((traced.texel + 0.5) * 256) / measured.palette.length - 0.5, traced.row, 256);
    return html`<div class="grid">${pane("corridor", msg("The corridor"))}${pane("map", msg("The colour map: texels across, darkness down"), { overlay })}</div>`;
  },
  summary: ({ measured: { rows, palette } }) =>
    msg(str`The map has ${rows} rows of ${palette.length} indices, and each pixel reads one of them.`),
  story: mapLines,
}));
