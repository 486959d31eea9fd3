import { action } from "../element/controls.js";
import type { FigureOf, Line } from "../element/face.js";
import { grouped } from "../element/format.js";
import { outline } from "../element/pane.js";
import { plot, plotStyles } from "../element/plot.js";
import { tile, tiles, viewsOf } from "../element/view.js";
import { msg, str } from "../element/words.js";
import { glowControls, intensityLines, MAX_INTENSITY, TEXTURE_SIDE } from "../figures/shared/glow.js";
import { NO_PAINT, paintedCount, painting } from "../figures/shared/painting.js";
import { compiled } from "../generated/figures/footprint.js";
import styles from "./footprint.css?inline";

const MIDDLE_ROW = 16;
const BRUSH = { value: 50, width: 2 };

function story({ traced }: FigureOf<typeof compiled>): Line[] {
  if (traced.pane === "texture") return [[msg("texel"), traced.texel, "texel", traced.rgb]];
  if (traced.pane === "stroke") return intensityLines(traced);
  const isCovered = traced.pane === "opaque" && traced.stamps.length > 0;
  return [
    [msg("texel"), traced.stamps[0]?.texel ?? msg("none here"), "texel"],
    [msg("star"), isCovered ? msg("covered up") : traced.b, "secondary"],
    [msg("colour"), traced.rgb.join(", "), undefined, traced.rgb],
  ];
}

export const views = viewsOf(compiled, () => ({
  numbers: {
    title: msg("A stamp is numbers"),
    basis: "ours",
    height: [340, 245],
    start: { peak: MAX_INTENSITY },
    styles: plotStyles,
    controls: { softness: glowControls().softness },
    stage(figure) {
      const values = figure.measured.texels.slice(MIDDLE_ROW * TEXTURE_SIDE, (MIDDLE_ROW + 1) * TEXTURE_SIDE);
      const bars = plot({
        description: msg(str`The middle row of the texture: ${values.join(", ")}`),
        x: { min: 0, max: TEXTURE_SIDE, ticks: [0.5, 31.5], label: "", format: (at) => `${Math.floor(at)}` },
        y: { min: 0, max: MAX_INTENSITY, ticks: [0, 32, MAX_INTENSITY], label: msg("The outlined row") },
        series: [{ term: "texel", kind: "bars", values }],
      });
      const overlay = outline(0, MIDDLE_ROW, TEXTURE_SIDE, 1);
      return tiles([tile(figure, "texture", msg("32 × 32 texels"), { overlay, term: "texel" }), [1.3, bars]]);
    },
    story,
  },
  zero: {
    title: msg("Zero adds nothing"),
    basis: "ours",
    height: [270, 450],
    start: { softness: 60, peak: 50 },
    styles,
    stage: (figure) =>
      tiles(
        [
          tile(figure, "stamped", msg("Added: the zeros vanish")),
          tile(figure, "opaque", msg("Pasted on top: the square shows")),
        ],
        { stacks: true },
      ),
    summary: ({ measured }) => msg(str`${grouped(measured.zeros)} of the 1,024 texels are 0.`),
    story,
  },
  paint: {
    title: msg("Any shape costs the same"),
    basis: "ours",
    height: [335, 225],
    start: { profile: "sparkle" },
    controls: {
      profile: { label: msg("Footprint"), choices: { bell: msg("Bell"), ring: msg("Ring"), sparkle: msg("Sparkle") } },
      paint: {
        label: msg("Paint"),
        custom: (figure) => action(msg("Wipe paint"), paintedCount(figure) > 0, () => figure.set({ paint: NO_PAINT })),
      },
    },
    stage: (figure) =>
      tiles([
        tile(figure, "texture", msg("Draw on it"), { ...painting(figure, BRUSH.value, BRUSH.width), term: "texel" }),
        tile(figure, "stroke", msg("Fifteen stamps of it"), { term: "foreground" }),
      ]),
    story: (figure) => (figure.traced.pane === "texture" ? [] : story(figure)),
  },
}));
