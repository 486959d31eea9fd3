import { html, nothing, svg } from "lit/html.js";
import { counted, fixedHex, percent } from "../element/format.js";
import { handle, type Track } from "../element/handle.js";
import type { Figure, Line, View } from "../element/view.js";
import type { Params } from "../engine/types.js";
import styles from "./sampling.css?inline";
import { type ForegroundTrace, glowControls, inPixels, outline, TEXTURE_SIDE } from "./shared/glow.js";
import { stepper } from "./shared/stepper.js";
import { printedValues, valueStyles } from "./shared/values.js";

interface Measured {
  /** In 16.16, like `u` and `samples`. */
  step: number;
  u: number;
  samples: number[];
  column: number;
  row: number;
  textureRow: number;
  texels: number[];
  /** How many pixels of the row read each texel. */
  uses: number[];
  skipped: number;
  repeated: number;
}
type Traced = ForegroundTrace & { offset: number; texel: number; reads: number };
type Sampling = Figure<Params<"sampling">, Measured, Traced>;

const whole = (fixed: number): number => fixed >> 16;
// With fewer places, 0.99998 would round to a texel that is not the one read.
const decimal = (fixed: number): string => (fixed / 0x10000).toFixed(5);

function register(label: string, fixed: number): unknown {
  const bits = fixed.toString(2).padStart(32, "0");
  return html`<span>${label}</span><span class="texel"><span class="high">${bits.slice(0, 10)}</span>${bits.slice(10, 16)}</span><span>.${bits.slice(16)}</span><span>${decimal(fixed)}</span>`;
}

function accumulator({ measured: { step, u, samples, column } }: Sampling): unknown {
  return html`<div class="accumulator"><div class="bits">
    <span></span><small class="texel">integer</small><small>fraction</small><span></span>
    ${register(column === 0 ? "start" : `u[${column - 1}]`, samples[column - 1] ?? 0)}
    ${column === 0 ? register("+ half", u) : register("+ step", step)}<hr>
    ${register(`u[${column}]`, u)}
  </div><p>Drop the fraction: pixel ${column} reads <b class="texel">texel ${whole(u)}</b>.</p></div>`;
}

/** A line from each pixel of the row up to the texel that it reads. */
function wires({ params, measured: { samples, uses, column } }: Sampling): unknown {
  const lines = samples.map((u, i) => {
    const from = (whole(u) + 0.5) / TEXTURE_SIDE;
    const to = (i + 0.5) / samples.length;
    return svg`<path class=${i === column ? "texel" : i + params.left < 0 ? "dashed" : ""} d="M${from} 0C${from} .5 ${to} .5 ${to} 1"/>`;
  });
  const crosses = uses.map((count, u) =>
    count === 0 ? html`<i .style=${`left:${percent((u + 0.5) / TEXTURE_SIDE)}`}>×</i>` : nothing,
  );
  return html`<div class="wires" aria-hidden="true"><svg viewBox="0 0 1 1" preserveAspectRatio="none">${lines}</svg>${crosses}</div>`;
}

function sizeHandle({ params: { size, left }, panes: { stamp }, set }: Sampling): unknown {
  const track = (start: number): Track => ({
    value: size,
    min: 1,
    max: stamp.width,
    edges: [-start, stamp.width - start],
  });
  return handle({
    label: `The stamp's corner, at size ${size}`,
    // A stamp that is clipped away keeps its handle on the picture.
    x: track(Math.max(left, -size)),
    y: track(0),
    move: (x, y) => set({ size: Math.abs(x - size) > Math.abs(y - size) ? x : y }),
  });
}

export const view: View<"sampling", Measured, Traced> = {
  title: "How a row of pixels finds its texels",
  basis: ["reported", "16.16 coordinates and nearest-neighbour sampling. Starting half a step in is ours."],
  styles: valueStyles + styles,
  probe: ({ column, size }) => ({ pane: "row", x: Math.min(column, size - 1), y: 0 }),
  follow({ probe, params }) {
    if (probe.pane === "row") return { column: probe.x };
    return probe.pane === "stamp" ? { column: Math.min(probe.x - params.left, params.size - 1) } : {};
  },
  controls: {
    size: { label: "Stamp size", primary: true, display: inPixels },
    column: {
      label: "Pixel",
      primary: true,
      custom: ({ params, measured, set }) =>
        stepper("Pixel", measured.column, { min: 0, max: params.size - 1 }, (column) => set({ column })),
    },
    left: { label: "Left edge", display: inPixels },
    profile: glowControls.profile,
    shade: glowControls.shade,
  },
  stage(figure) {
    const { params, panes, measured } = figure;
    const { texels, samples, row, textureRow } = measured;
    return html`<div class="grid">
      ${figure.pane("texture", "Texture: unread is dim", { overlay: outline(0, textureRow, TEXTURE_SIDE, 1) })}
      ${figure.pane("stamp", "Stamp: drag its corner", { overlay: outline(params.left, 0, params.size, params.size), extras: sizeHandle(figure) })}
      ${accumulator(figure)}
      <div class="strips">
        <span class="caption">Texture row ${textureRow}: 32 texels (× is skipped)</span>
        ${figure.pane("texels", "One row of the texture", { bare: true, overlay: outline(whole(measured.u), 0, 1, 1), extras: printedValues(panes.texels, texels) })}
        ${wires(figure)}
        ${figure.pane("row", `Stamp row ${row}: ${counted(params.size, "pixel")}`, {
          extras: printedValues(
            panes.row,
            samples.map((u) => texels[whole(u)]),
          ),
        })}
      </div>
    </div>`;
  },
  summary({ params, measured: { step, skipped, repeated } }) {
    const fate = skipped ? `skips ${skipped}` : repeated ? `repeats ${repeated}` : "reads each";
    return `At size ${params.size} the step is ${decimal(step)} texels, so a row ${fate} of its 32 texels.`;
  },
  story({ params, probe, measured, traced }) {
    if (probe.pane.startsWith("tex")) {
      return {
        lines: [
          ["texel", `texture[${traced.offset}] = ${traced.texel}`, "texel"],
          [
            "read by",
            traced.reads === 0 ? "no pixel: it is skipped" : `${counted(traced.reads, "pixel")} of the stamp`,
          ],
        ],
      };
    }
    const [touch] = traced.stamps;
    if (!touch) return { lines: [["a", "0, outside the stamp", "foreground"]] };
    const i = probe.pane === "row" ? probe.x : probe.x - params.left;
    const result: Line =
      i + params.left < 0
        ? ["a", "not drawn: this pixel is clipped"]
        : ["a", `0 + ${touch.texel} = ${traced.a}`, "foreground"];
    return {
      lines: [
        ["step", `(32 << 16) / ${params.size} = ${fixedHex(measured.step)}`],
        ["u", `step / 2 + ${i} * step = ${fixedHex(touch.u)}`],
        ["column", `u >> 16 = ${whole(touch.u)}`],
        ["texel", `texture[${whole(touch.v)} * 32 + ${whole(touch.u)}] = ${touch.texel}`, "texel"],
        result,
      ],
    };
  },
};
