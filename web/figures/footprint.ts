import { html } from "lit/html.js";
import { button, slider } from "../element/controls.js";
import type { FigureOf } from "../element/face.js";
import { grouped } from "../element/format.js";
import { instrumentOf } from "../element/instrument.js";
import { outline } from "../element/pane.js";
import { clamp } from "../element/param-text.js";
import { plot, plotStyles } from "../element/plot.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/footprint.js";
import styles from "./footprint.css?inline";
import { foregroundLine, glowControls, MAX_INTENSITY, selectionLines, shownAs, TEXTURE_SIDE } from "./shared/glow.js";
import { isInTexture, NO_PAINT, paintedCount, painting } from "./shared/painting.js";
import { printedValues, valueStyles } from "./shared/values.js";

type Footprint = FigureOf<typeof compiled>;

const brushOf = ({ local }: Footprint): number => (local.brush as number | undefined) ?? MAX_INTENSITY;

function paintTools(figure: Footprint): unknown {
  const isOn = Boolean(figure.local.painting);
  return html`<div class="row">${button(msg("Paint"), () => figure.setLocal({ painting: !isOn }), isOn)}${slider(msg("Brush value"), brushOf(figure), { min: 0, max: MAX_INTENSITY }, (brush) => figure.setLocal({ brush, painting: true }))}${button(msg("Clear"), () => figure.set({ paint: NO_PAINT }))}</div>`;
}

/** The texel under the probe, in either picture. */
function texelAt({ probe, measured }: Footprint): number[] {
  return probe.pane === "texture" ? [probe.x, probe.y] : [probe.x - measured.left, probe.y - measured.top];
}

export const instrument = instrumentOf(compiled, () => ({
  title: msg("One footprint, magnified and stamped"),
  basis: "ours",
  credit: msg("The fade to 0 and the rows of 32 are reported; the profiles are ours."),
  styles: plotStyles + valueStyles + styles,
  probe: { pane: "texture", x: 21, y: 15 },
  controls: {
    profile: { ...glowControls().profile, label: msg("Profile"), primary: true },
    zero: {
      label: msg("A texel of 0"),
      primary: true,
      choices: { added: msg("Adds nothing"), opaque: msg("Is opaque") },
    },
    paint: { label: msg("Paint"), primary: true, custom: paintTools },
    peak: { label: msg("Peak") },
    softness: glowControls().softness,
    shade: glowControls().shade,
  },
  stage(figure) {
    const { texels } = figure.measured;
    const [u, v] = texelAt(figure);
    const row = clamp(v, { min: 0, max: TEXTURE_SIDE - 1 });
    const values = texels.slice(row * TEXTURE_SIDE, (row + 1) * TEXTURE_SIDE);
    return html`<div class="grid">
      ${figure.pane("texture", msg("The texture: 32 × 32 numbers"), {
        ...(figure.local.painting ? { ...painting(figure, brushOf(figure)), holdsTouch: true } : {}),
        overlay: outline(0, row, TEXTURE_SIDE, 1),
        extras: printedValues(figure.panes.texture, texels),
      })}
      ${figure.pane("stamped", msg("One stamp of it, over the star"))}
      ${plot({
        description: msg(str`Row ${row} of the texture: ${values.join(", ")}`),
        x: { min: 0, max: TEXTURE_SIDE, ticks: [0, 8, 16, 24, 32], label: msg("column") },
        y: { min: 0, max: MAX_INTENSITY, ticks: [0, 32, MAX_INTENSITY], label: msg(str`Texels along row ${row}`) },
        series: [{ term: "texel", kind: "bars", values }],
        rules: isInTexture(u, v) ? [{ x: u + 0.5 }] : [],
      })}
    </div>`;
  },
  summary(figure) {
    const { zeros, texels } = figure.measured;
    const painted = paintedCount(figure);
    const effect =
      figure.params.zero === "added" ? msg("They leave the star as it was.") : msg("Opaque, they show the square.");
    const count = msg(str`${grouped(zeros)} of the ${grouped(texels.length)} texels are 0.`);
    return [count, effect, painted && msg(str`${grouped(painted)} painted.`)].filter(Boolean).join(" ");
  },
  story(figure) {
    const { traced } = figure;
    const [u, v] = texelAt(figure);
    if (traced.pane === "stroke") return [foregroundLine(traced), shownAs(traced.rgb)];
    if (traced.pane !== "texture") {
      const source = isInTexture(u, v) ? msg(str`${traced.a}, from texel (${u}, ${v})`) : msg("0, outside the stamp");
      return [["a", source, "foreground"], ...selectionLines(traced)];
    }
    return [
      [msg("offset"), `${v} * 32 + ${u} = ${traced.offset}`],
      [msg("texel"), `texture[${traced.offset}] = ${traced.texel}`, "texel"],
      [msg("adds"), traced.texel === 0 ? msg("nothing") : msg(str`${traced.texel} to the pixel beneath`), "foreground"],
      shownAs(traced.rgb),
    ];
  },
}));
