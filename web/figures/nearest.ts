import { html } from "lit/html.js";
import { instrumentOf } from "../element/instrument.js";
import { msg } from "../element/words.js";
import { compiled } from "../generated/figures/nearest.js";
import { glowControls } from "./shared/glow.js";
import { methodControl, missSummary, wishLines } from "./shared/wishes.js";

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Wishes and nearest colours"),
  basis: "ours",
  credit: msg("The original's palette and table are not known."),
  styles: ".grid{grid-template-columns:1fr 1.45fr;align-items:center}.picture-pane{grid-area:1/2/3}",
  probe: { pane: "rows", x: 100, y: 20 },
  controls: {
    colours: { label: msg("Colours"), primary: true },
    method: { ...methodControl(), primary: true },
    palette: { ...glowControls().palette, primary: true },
  },
  stage: ({ pane }) =>
    html`<div class="grid">${pane("wishes", msg("The colours wished for"))}${pane("rows", msg("The nearest in the palette"))}${pane("picture", msg("The picture"))}</div>`,
  summary: missSummary,
  story: wishLines,
}));
