import { html } from "lit/html.js";
import { button, standardControl } from "../element/controls.js";
import { capitalised, counted, grouped } from "../element/format.js";
import type { View } from "../element/view.js";
import styles from "./scene.css?inline";
import { type Exposure, type GlowTrace, glowControls, glowStory, inPixels, orbit } from "./shared/glow.js";

const layerControl = {
  label: "Show",
  display: (layer: string) => (layer === "apart" ? "All five" : capitalised(layer)),
};

export const view: View<"scene", Exposure & { outlineEvery: number }, GlowTrace> = {
  title: "Luminous curves over a star",
  basis: ["ours", "The reported method with our own art: not a frame of the original."],
  styles,
  probe: { pane: "picture", x: 203, y: 118 },
  controls: {
    tick: { label: "Time", primary: true },
    curve: { label: "Curve", primary: true },
    palette: { ...glowControls.palette, primary: true },
    layer: {
      label: layerControl.label,
      primary: true,
      custom(figure) {
        const apart = figure.params.layer === "apart";
        return html`<div class="row">${button("Pull apart", () => figure.set({ layer: apart ? "final" : "apart" }), apart)}${
          figure.local.more ? standardControl(figure, "layer", layerControl) : ""
        }</div>`;
      },
    },
    stamps: { label: "Stamps" },
    size: { label: "Stamp size", display: inPixels },
    brightness: { label: "Brightness" },
    background: glowControls.background,
    profile: glowControls.profile,
    softness: glowControls.softness,
    shine: glowControls.shine,
    yaw: glowControls.yaw,
    pitch: glowControls.pitch,
  },
  stage(figure) {
    const options = orbit(figure);
    const { layer, curve } = figure.params;
    if (layer !== "apart") {
      return figure.pane("picture", `A glowing ${curve} over its background`, { ...options, bare: true });
    }
    const every = figure.measured.outlineEvery;
    return html`<div class="grid">
      ${figure.pane("outlines", `1. Stamp outlines${every > 1 ? `, 1 in ${every}` : ""}`, options)}
      ${figure.pane("foreground", "2. Foreground, a", options)}
      ${figure.pane("secondary", "3. Secondary, b", options)}
      ${figure.pane("indices", "4. Raw indices", options)}
      ${figure.pane("picture", "5. Final colour", options)}
      <p class="recipe">The stamps add up to <b class="foreground">a</b>. With <b class="secondary">b</b> it picks an <b class="index">index</b> from a table, and the palette gives that index its colour.</p>
    </div>`;
  },
  summary: ({ params, measured }) =>
    `${counted(params.stamps, "stamp")} light ${grouped(measured.lit)} pixels, ${measured.saturatedPercent.toFixed(0)}% of them fully. Drag to turn the curve; point at a pixel to see its arithmetic.`,
  story: ({ traced }) => glowStory(traced),
};
