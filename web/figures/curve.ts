import { html } from "lit/html.js";
import { instrumentOf } from "../element/instrument.js";
import { msg, str } from "../element/words.js";
import { compiled, spec } from "../generated/figures/curve.js";
import styles from "./curve.css?inline";
import { foregroundLine, glowControls, inPixels, orbit, shownAs, stampTable, texelsLine } from "./shared/glow.js";
import { stepper } from "./shared/stepper.js";

export const instrument = instrumentOf(compiled, () => ({
  title: msg("From stamps to a ridge"),
  basis: "ours",
  credit: msg("One stamp a point, larger when nearer, is reported; the curve is ours."),
  styles,
  probe: { pane: "glow", x: 201, y: 72 },
  controls: {
    stamps: {
      label: msg("Stamps"),
      primary: true,
      custom: ({ params, set }) =>
        stepper(msg("Stamps"), params.stamps, spec.params.stamps, (stamps) => set({ stamps })),
    },
    depth: { label: msg("Nearer is larger"), primary: true },
    outlines: { label: msg("Outline stamps"), primary: true },
    size: { label: msg("Stamp size"), display: inPixels },
    curve: glowControls().curve,
    yaw: glowControls().yaw,
    pitch: glowControls().pitch,
    shade: glowControls().shade,
  },
  stage: (figure) => html`<div class="grid">
    ${figure.pane("glow", msg("One stamp at each point. Drag to turn."), orbit(figure))}
    ${figure.pane("line", msg("A thick line through the same points"), orbit(figure))}
  </div>`,
  summary({ params: { stamps }, measured: { smallest, largest, peak, brightest } }) {
    return smallest === largest
      ? msg(str`${stamps} stamps, all ${largest} px wide. Each adds at most ${peak}; together they reach ${brightest}.`)
      : msg(
          str`${stamps} stamps, ${smallest} to ${largest} px wide. Each adds at most ${peak}; together they reach ${brightest}.`,
        );
  },
  story({ traced }) {
    const line = traced.line === 0 ? msg("0, off the line") : msg(str`${traced.line}, as everywhere on the line`);
    if (traced.pane === "line") return [[msg("line"), line], shownAs(traced.rgb)];
    return [texelsLine(traced), foregroundLine(traced), shownAs(traced.rgb)];
  },
  table: ({ traced }) => stampTable(traced),
}));
