import { html, nothing } from "lit/html.js";
import { standardControl } from "../../element/controls.js";
import { defineFigure } from "../../element/definition.js";
import type { Line } from "../../element/figure.js";
import { compiled } from "../../engine/generated/figures/scene.js";
import { button } from "../../platform/buttons.js";
import type { Translate } from "../../platform/i18n/locale.js";
import { plural } from "../../platform/i18n/locale.js";
import {
  colourLine,
  glowControls,
  glowLines,
  orbit,
  pixelCount,
  plainLines,
  selectionLines,
  shownAs,
  stampTable,
} from "../parts/glow.js";
import { glowDownloads } from "../parts/glow-downloads.js";
import instrumentStyles from "./instrument.css?inline";
import releasedLabels from "./released-labels.json";
import { type Scene, views } from "./views.js";

const layerControl = (t: Translate) => ({
  label: t("Show"),
  choices: {
    final: t("Final"),
    outlines: t("Outlines"),
    foreground: t("Foreground"),
    secondary: t("Secondary"),
    indices: t("Indices"),
    contours: t("Contours"),
    apart: t("Every stage"),
  },
});

function pullApart(figure: Scene): unknown {
  const { t, params, local, set } = figure;
  const isApart = params.layer === "apart";
  return html`
    <div class="row">
      ${button(t("Pull apart"), () => set({ layer: isApart ? "final" : "apart" }), isApart)}
      ${local.more ? standardControl(figure, "layer", layerControl(t)) : nothing}
    </div>
  `;
}

function instrumentStage(figure: Scene): unknown {
  const options = orbit(figure);
  const {
    t,
    params: { layer },
  } = figure;
  if (layer !== "apart") {
    return figure.pane("picture", t("A glowing curve over its background"), { ...options, bare: true });
  }
  const every = figure.measured.outlineEvery;
  return html`
    <div class="grid">
      ${figure.pane("outlines", every > 1 ? t`1. Stamp outlines, 1 in ${every}` : t("1. Stamp outlines"), options)}
      ${figure.pane("foreground", t("2. Foreground, a"), options)}
      ${figure.pane("secondary", t("3. Secondary, b"), options)}
      ${figure.pane("rows", t("4. Table: row a, column b"), { term: "index" })}
      ${figure.pane("indices", t("5. Indices"), options)}
      ${figure.pane("entries", t("6. Palette"))}
      ${figure.pane("picture", t("7. Final colour"), options)}
    </div>
  `;
}

function stageLines({ t, params, traced }: Scene): Line[] {
  if (traced.pane === "entries") return [colourLine(t, traced)];
  if (traced.pane === "rows") return [["a", traced.a, "foreground"], ...selectionLines(t, traced)];
  const lines = glowLines(t, traced);
  const layer = traced.pane === "picture" ? params.layer : traced.pane;
  if (layer === "final" || layer === "apart") return lines;
  // A stage of the pipeline is explained as far as that stage.
  const steps = { secondary: [lines[1]], indices: lines.slice(0, -1) }[layer as string] ?? [lines[0]];
  return [...steps, shownAs(t, traced.rgb)];
}

export default defineFigure(compiled, (t) => {
  const { curve, palette, stamps, size, background, profile, softness, shine, yaw, pitch } = glowControls(t);
  return {
    releasedLabels,
    title: t("Luminous curves over a star"),
    credit: t("The reported method with our own art: not a frame of the original."),
    controls: {
      tick: { label: t("Time") },
      curve,
      palette,
      layer: { label: layerControl(t).label, custom: pullApart },
      stamps,
      size,
      brightness: { label: t("Brightness") },
      background: { ...background, choices: { ...background.choices, landscape: t("Landscape") } },
      profile,
      softness,
      shine,
      yaw,
      pitch,
    },
    summary({ params: { stamps }, measured }) {
      const [lit, share] = [pixelCount(t, measured.lit), measured.saturatedPercent.toFixed(0)];
      return plural(stamps, {
        one: t`${stamps} stamp lights ${lit}, ${share}% of them fully. Drag to turn the curve; point at a pixel to see its arithmetic.`,
        other: t`${t.number(stamps)} stamps light ${lit}, ${share}% of them fully. Drag to turn the curve; point at a pixel to see its arithmetic.`,
      });
    },
    explain: ({ traced }) => (traced.pane === "entries" ? [] : plainLines(t, traced)),
    downloads: glowDownloads(t),
    instrument: {
      styles: instrumentStyles,
      plays: true,
      probe: { pane: "picture", x: 203, y: 118 },
      primary: ["tick", "curve", "palette", "layer"],
      stage: instrumentStage,
      explain: stageLines,
      table: ({ traced }) => stampTable(t, "stamps" in traced ? traced : { stamps: [], a: 0 }),
    },
    views: views(t),
  };
});
