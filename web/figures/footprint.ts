import { html } from "lit/html.js";
import { button, slider } from "../element/controls.js";
import { grouped } from "../element/format.js";
import { clamp } from "../element/param-text.js";
import { plot, plotStyles } from "../element/plot.js";
import type { Figure, PaneOptions, View } from "../element/view.js";
import type { Params } from "../engine/types.js";
import styles from "./footprint.css?inline";
import { type GlowTrace, glowControls, MAX_INTENSITY, outline, selectionLines, TEXTURE_SIDE } from "./shared/glow.js";
import { printedValues, valueStyles } from "./shared/values.js";

interface Measured {
  texels: number[];
  zeros: number;
  brightest: number;
  /** Where the stamp lies on the background. */
  left: number;
  top: number;
}
type Traced = GlowTrace & { offset: number; texel: number };
type Footprint = Figure<Params<"footprint">, Measured, Traced>;

const UNPAINTED = "ff";
const isInTexture = (...coordinates: number[]): boolean => coordinates.every((at) => at >= 0 && at < TEXTURE_SIDE);
const brushOf = ({ local }: Footprint): number => (local.brush as number | undefined) ?? MAX_INTENSITY;
const bytesOf = ({ params }: Footprint): string[] => params.paint.match(/../g) ?? [];

function painting(figure: Footprint): PaneOptions {
  const bytes = bytesOf(figure);
  const stroke = ([fromX, fromY]: number[], [toX, toY]: number[]): void => {
    const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY)) || 1;
    for (let step = 0; step <= steps; step++) {
      const u = Math.floor(fromX + ((toX - fromX) * step) / steps);
      const v = Math.floor(fromY + ((toY - fromY) * step) / steps);
      if (isInTexture(u, v)) bytes[v * TEXTURE_SIDE + u] = brushOf(figure).toString(16).padStart(2, "0");
    }
    figure.set({ paint: bytes.join("") });
  };
  return {
    holdsTouch: true,
    activate: (x, y) => stroke([x, y], [x, y]),
    drag() {
      let last: number[] | undefined;
      return ({ x, y, startX, startY }) => {
        stroke(last ?? [startX, startY], [x, y]);
        last = [x, y];
      };
    },
  };
}

function paintTools(figure: Footprint): unknown {
  const isOn = Boolean(figure.local.painting);
  return html`<div class="row">${button("Paint", () => figure.setLocal({ painting: !isOn }), isOn)}${slider("Brush value", brushOf(figure), { min: 0, max: MAX_INTENSITY }, (brush) => figure.setLocal({ brush, painting: true }))}${button("Clear", () => figure.set({ paint: UNPAINTED.repeat(TEXTURE_SIDE ** 2) }))}</div>`;
}

/** The texel under the probe, in either picture. */
function texelAt({ probe, measured }: Footprint): number[] {
  return probe.pane === "texture" ? [probe.x, probe.y] : [probe.x - measured.left, probe.y - measured.top];
}

export const view: View<"footprint", Measured, Traced> = {
  title: "One footprint, magnified and stamped",
  basis: ["ours", "The fade to 0 and the rows of 32 are reported; the profiles are ours."],
  styles: plotStyles + valueStyles + styles,
  probe: { pane: "texture", x: 21, y: 15 },
  controls: {
    profile: { label: "Profile", primary: true },
    zero: {
      label: "A texel of 0",
      primary: true,
      display: (zero: string) => (zero === "added" ? "Adds nothing" : "Is opaque"),
    },
    paint: { label: "Paint", primary: true, custom: paintTools },
    peak: { label: "Peak" },
    softness: glowControls.softness,
    shade: glowControls.shade,
  },
  stage(figure) {
    const { texels } = figure.measured;
    const [u, v] = texelAt(figure);
    const row = clamp(v, { min: 0, max: TEXTURE_SIDE - 1 });
    const values = texels.slice(row * TEXTURE_SIDE, (row + 1) * TEXTURE_SIDE);
    return html`<div class="grid">
      ${figure.pane("texture", "The texture: 32 × 32 numbers", {
        ...(figure.local.painting ? painting(figure) : {}),
        overlay: outline(0, row, TEXTURE_SIDE, 1),
        extras: printedValues(figure.panes.texture, texels),
      })}
      ${figure.pane("stamped", "One stamp of it, over the star")}
      ${plot({
        description: `Row ${row} of the texture: ${values.join(", ")}`,
        x: { min: 0, max: TEXTURE_SIDE, ticks: [0, 8, 16, 24, 32], label: "column" },
        y: { min: 0, max: MAX_INTENSITY, ticks: [0, 32, MAX_INTENSITY], label: `Texels along row ${row}` },
        series: [{ term: "texel", kind: "bars", values }],
        rules: isInTexture(u, v) ? [{ x: u + 0.5 }] : [],
      })}
    </div>`;
  },
  summary(figure) {
    const { zeros, texels } = figure.measured;
    const painted = bytesOf(figure).filter((byte) => byte !== UNPAINTED).length;
    const effect = figure.params.zero === "added" ? "They leave the star as it was." : "Opaque, they show the square.";
    return `${grouped(zeros)} of the ${grouped(texels.length)} texels are 0. ${effect}${painted ? ` ${grouped(painted)} painted.` : ""}`;
  },
  story(figure) {
    const { probe, traced, measured } = figure;
    const [u, v] = texelAt(figure);
    if (probe.pane !== "texture") {
      return {
        lines: [
          ["a", isInTexture(u, v) ? `${traced.a}, from texel (${u}, ${v})` : "0, outside the stamp", "foreground"],
          ...selectionLines(traced),
        ],
      };
    }
    return {
      lines: [
        ["offset", `${v} * 32 + ${u} = ${traced.offset}`],
        ["texel", `texture[${traced.offset}] = ${traced.texel}`, "texel"],
        ["adds", traced.texel === 0 ? "nothing" : `${traced.texel} to the pixel beneath`, "foreground"],
      ],
      valueAt: (x, y) => measured.texels[y * TEXTURE_SIDE + x],
    };
  },
};
