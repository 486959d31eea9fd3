import { html } from "lit/html.js";
import { instrumentOf } from "../element/instrument.js";
import { msg } from "../element/words.js";
import { compiled } from "../generated/figures/sizes.js";
import { areaLabels, areaLines, areaStyles, areaSummary, zoomControl } from "./shared/areas.js";

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Three tables, to scale"),
  basis: "ours",
  credit: msg("The smallest table is reported. The other two are for comparison."),
  styles: `${areaStyles}.grid{max-width:40em;margin:auto}`,
  probe: { pane: "areas", x: 370, y: 200 },
  controls: { zoom: { ...zoomControl(), primary: true } },
  stage: (figure) =>
    html`<div class="grid">${figure.pane("areas", msg("Area stands for memory"), areaLabels(figure))}</div>`,
  summary: areaSummary,
  story: areaLines,
}));
