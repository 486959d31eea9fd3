import { html } from "lit/html.js";
import { button, standardControl } from "../element/controls.js";
import { grouped } from "../element/format.js";
import { instrumentOf } from "../element/instrument.js";
import { msg, plural, str } from "../element/words.js";
import { compiled } from "../generated/figures/scene.js";
import styles from "./scene.css?inline";
import {
  colourLine,
  foregroundLine,
  glowControls,
  inPixels,
  orbit,
  pixelCount,
  selectionLines,
  shownAs,
  stampTable,
} from "./shared/glow.js";

const layerControl = () => ({
  label: msg("Show"),
  choices: {
    final: msg("Final"),
    outlines: msg("Outlines"),
    foreground: msg("Foreground"),
    secondary: msg("Secondary"),
    indices: msg("Indices"),
    contours: msg("Contours"),
    apart: msg("Every stage"),
  },
});

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Luminous curves over a star"),
  basis: "ours",
  credit: msg("The reported method with our own art: not a frame of the original."),
  styles,
  plays: true,
  probe: { pane: "picture", x: 203, y: 118 },
  controls: {
    tick: { label: msg("Time"), primary: true },
    curve: { ...glowControls().curve, primary: true },
    palette: { ...glowControls().palette, primary: true },
    layer: {
      label: layerControl().label,
      primary: true,
      custom(figure) {
        const apart = figure.params.layer === "apart";
        return html`<div class="row">${button(msg("Pull apart"), () => figure.set({ layer: apart ? "final" : "apart" }), apart)}${
          figure.local.more ? standardControl(figure, "layer", layerControl()) : ""
        }</div>`;
      },
    },
    stamps: { label: msg("Stamps") },
    size: { label: msg("Stamp size"), display: inPixels },
    brightness: { label: msg("Brightness") },
    background: glowControls().background,
    profile: glowControls().profile,
    softness: glowControls().softness,
    shine: glowControls().shine,
    yaw: glowControls().yaw,
    pitch: glowControls().pitch,
  },
  stage(figure) {
    const options = orbit(figure);
    const { layer } = figure.params;
    if (layer !== "apart") {
      return figure.pane("picture", msg("A glowing curve over its background"), { ...options, bare: true });
    }
    const every = figure.measured.outlineEvery;
    return html`<div class="grid">
      ${figure.pane("outlines", every > 1 ? msg(str`1. Stamp outlines, 1 in ${every}`) : msg("1. Stamp outlines"), options)}
      ${figure.pane("foreground", msg("2. Foreground, a"), options)}
      ${figure.pane("secondary", msg("3. Secondary, b"), options)}
      ${figure.pane("rows", msg("4. Table: row a, column b"), { term: "index" })}
      ${figure.pane("indices", msg("5. Indices"), options)}
      ${figure.pane("entries", msg("6. Palette"))}
      ${figure.pane("picture", msg("7. Final colour"), options)}
    </div>`;
  },
  summary({ params: { stamps }, measured }) {
    const [lit, share] = [pixelCount(measured.lit), measured.saturatedPercent.toFixed(0)];
    return plural(stamps, {
      one: msg(
        str`${stamps} stamp lights ${lit}, ${share}% of them fully. Drag to turn the curve; point at a pixel to see its arithmetic.`,
      ),
      other: msg(
        str`${grouped(stamps)} stamps light ${lit}, ${share}% of them fully. Drag to turn the curve; point at a pixel to see its arithmetic.`,
      ),
    });
  },
  story({ params, traced }) {
    if (traced.pane === "entries") return [colourLine(traced)];
    if (traced.pane === "rows") return [["a", traced.a, "foreground"], ...selectionLines(traced)];
    const lines = [foregroundLine(traced), ...selectionLines(traced)];
    const layer = traced.pane === "picture" ? params.layer : traced.pane;
    if (layer === "final" || layer === "apart") return lines;
    // A stage of the pipeline is explained as far as that stage.
    const steps = { secondary: [lines[1]], indices: lines.slice(0, -1) }[layer as string] ?? [lines[0]];
    return [...steps, shownAs(traced.rgb)];
  },
  table: ({ traced }) => stampTable("stamps" in traced ? traced : { stamps: [], a: 0 }),
}));
