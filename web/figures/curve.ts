import { html } from "lit/html.js";
import { counted } from "../element/format.js";
import type { View } from "../element/view.js";
import { specOf } from "../engine/core.js";
import type { Range } from "../engine/types.js";
import styles from "./curve.css?inline";
import {
  type Exposure,
  type ForegroundTrace,
  foregroundLine,
  glowControls,
  inPixels,
  orbit,
  stampTable,
  sumOf,
} from "./shared/glow.js";
import { stepper } from "./shared/stepper.js";

type Measured = Exposure & { smallest: number; largest: number; peak: number };

export const view: View<"curve", Measured, ForegroundTrace & { line: number }> = {
  title: "From stamps to a ridge",
  basis: ["ours", "One stamp a point, larger when nearer, is reported; the curve is ours."],
  styles,
  probe: { pane: "glow", x: 201, y: 72 },
  controls: {
    stamps: {
      label: "Stamps",
      primary: true,
      custom: ({ params, set }) =>
        stepper("Stamps", params.stamps, specOf("curve").params.stamps as Range, (stamps) => set({ stamps })),
    },
    depth: { label: "Nearer is larger", primary: true },
    outlines: { label: "Outline stamps", primary: true },
    size: { label: "Stamp size", display: inPixels },
    curve: { label: "Curve" },
    yaw: glowControls.yaw,
    pitch: glowControls.pitch,
    shade: glowControls.shade,
  },
  stage: (figure) => html`<div class="grid">
    ${figure.pane("glow", "One stamp at each point. Drag to turn.", orbit(figure))}
    ${figure.pane("line", "A thick line through the same points", orbit(figure))}
  </div>`,
  summary({ params, measured: { smallest, largest, peak, brightest } }) {
    const sizes = smallest === largest ? `all ${largest}` : `${smallest} to ${largest}`;
    return `${counted(params.stamps, "stamp")}, ${sizes} px wide. Each adds at most ${peak}; together they reach ${brightest}.`;
  },
  story: ({ traced }) => ({
    lines: [
      ["texels", sumOf(traced), "texel"],
      foregroundLine(traced),
      ["line", traced.line === 0 ? "0, off the line" : `${traced.line}, as everywhere on the line`],
    ],
    table: stampTable(traced),
  }),
};
