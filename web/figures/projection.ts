import { html } from "lit/html.js";
import { instrumentOf } from "../element/instrument.js";
import { msg } from "../element/words.js";
import { compiled } from "../generated/figures/projection.js";
import { foregroundLine, glowControls, shownAs, texelsLine } from "./shared/glow.js";
import { sideStyles, sideView, sizesSummary } from "./shared/side-view.js";

export const instrument = instrumentOf(compiled, () => ({
  title: msg("From a point in space to a stamp"),
  basis: "ours",
  credit: msg("That near stamps are larger is reported. The camera is ours."),
  styles: `${sideStyles}.grid{grid-template-columns:2.5fr 1fr}`,
  probe: { pane: "screen", x: 50, y: 44 },
  controls: { shade: { ...glowControls().shade, primary: true } },
  stage: (figure) => html`<div class="grid">${sideView(figure)}${figure.pane("screen", msg("The screen"))}</div>`,
  summary: sizesSummary,
  story: ({ traced }) => [texelsLine(traced), foregroundLine(traced), shownAs(traced.rgb)],
}));
