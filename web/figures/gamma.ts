import { html } from "lit/html.js";
import { instrumentOf } from "../element/instrument.js";
import { msg } from "../element/words.js";
import { compiled } from "../generated/figures/gamma.js";
import { gammaControls, gammaLines, gammaSummary } from "./shared/light.js";

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Stored values and light"),
  basis: "ours",
  credit: msg("Light is reckoned for an sRGB display."),
  styles: ".grid{grid-template-columns:1fr 1fr}",
  controls: gammaControls(),
  stage: ({ pane }) =>
    html`<div class="grid">${pane("stored", msg("Combined as stored"))}${pane("light", msg("Combined as light"))}</div>`,
  summary: gammaSummary,
  story: gammaLines,
}));
