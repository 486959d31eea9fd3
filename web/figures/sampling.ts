import { html } from "lit/html.js";
import type { FigureOf, Line } from "../element/face.js";
import { fixedHex } from "../element/format.js";
import { handle, type Track } from "../element/handle.js";
import { instrumentOf } from "../element/instrument.js";
import { outline } from "../element/pane.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/sampling.js";
import styles from "./sampling.css?inline";
import { glowControls, inPixels, pixelCount, shownAs, TEXTURE_SIDE } from "./shared/glow.js";
import { stepper } from "./shared/stepper.js";
import { printedValues, valueStyles } from "./shared/values.js";
import { whole, wireStyles, wires } from "./shared/wires.js";

type Sampling = FigureOf<typeof compiled>;

// With fewer places, 0.99998 would round to a texel that is not the one read.
const decimal = (fixed: number): string => (fixed / 0x10000).toFixed(5);

function register(label: string, fixed: number): unknown {
  const bits = fixed.toString(2).padStart(32, "0");
  return html`<span>${label}</span><span class="texel"><span class="high">${bits.slice(0, 10)}</span>${bits.slice(10, 16)}</span><span>.${bits.slice(16)}</span><span>${decimal(fixed)}</span>`;
}

function accumulator({ measured: { step, u, samples, column } }: Sampling): unknown {
  return html`<div class="accumulator"><div class="bits">
    <span></span><small class="texel">${msg("integer")}</small><small>${msg("fraction")}</small><span></span>
    ${register(column === 0 ? msg("start") : `u[${column - 1}]`, samples[column - 1] ?? 0)}
    ${column === 0 ? register(msg("+ half"), u) : register(msg("+ step"), step)}<hr>
    ${register(`u[${column}]`, u)}
  </div><p>${msg(str`Drop the fraction: pixel ${column} reads texel ${whole(u)}.`)}</p></div>`;
}

function sizeHandle({ params: { size, left }, panes: { stamp }, set }: Sampling): unknown {
  const track = (start: number): Track => ({
    value: size,
    min: 1,
    max: stamp.width,
    edges: [-start, stamp.width - start],
  });
  return handle({
    label: msg(str`The stamp's corner, at size ${size}`),
    // A stamp that is clipped away keeps its handle on the picture.
    x: track(Math.max(left, -size)),
    y: track(0),
    move: (x, y) => set({ size: Math.abs(x - size) > Math.abs(y - size) ? x : y }),
  });
}

export const instrument = instrumentOf(compiled, () => ({
  title: msg("How a row of pixels finds its texels"),
  basis: "reported",
  credit: msg("16.16 coordinates and nearest-neighbour sampling. Starting half a step in is ours."),
  styles: valueStyles + wireStyles + styles,
  probe: ({ column, size }) => ({ pane: "row", x: Math.min(column, size - 1), y: 0 }),
  follow({ probe, params }) {
    if (probe.pane === "row") return { column: probe.x };
    return probe.pane === "stamp" ? { column: Math.min(probe.x - params.left, params.size - 1) } : {};
  },
  controls: {
    size: { label: msg("Stamp size"), primary: true, display: inPixels },
    column: {
      label: msg("Pixel"),
      primary: true,
      custom: ({ params, measured, set }) =>
        stepper(msg("Pixel"), measured.column, { min: 0, max: params.size - 1 }, (column) => set({ column })),
    },
    left: { label: msg("Left edge"), display: inPixels },
    profile: glowControls().profile,
    shade: glowControls().shade,
  },
  stage(figure) {
    const { params, panes, measured } = figure;
    const { texels, samples, row, textureRow } = measured;
    return html`<div class="grid">
      ${figure.pane("texture", msg("Texture: unread is dim"), { overlay: outline(0, textureRow, TEXTURE_SIDE, 1) })}
      ${figure.pane("stamp", msg("Stamp: drag its corner"), { overlay: outline(params.left, 0, params.size, params.size), extras: sizeHandle(figure) })}
      ${accumulator(figure)}
      <div class="strips">
        <span class="caption">${msg(str`Texture row ${textureRow}: 32 texels (× is skipped)`)}</span>
        ${figure.pane("texels", msg("One row of the texture"), { bare: true, overlay: outline(whole(measured.u), 0, 1, 1), extras: printedValues(panes.texels, texels) })}
        ${wires(figure, measured.column)}
        ${figure.pane("row", msg(str`Stamp row ${row}: ${pixelCount(params.size)}`), {
          extras: printedValues(
            panes.row,
            samples.map((u) => texels[whole(u)]),
          ),
        })}
      </div>
    </div>`;
  },
  summary({ params, measured: { step, skipped, repeated } }) {
    const [size, texels] = [params.size, decimal(step)];
    if (skipped)
      return msg(str`At size ${size} the step is ${texels} texels, so a row skips ${skipped} of its 32 texels.`);
    return repeated
      ? msg(str`At size ${size} the step is ${texels} texels, so a row repeats ${repeated} of its 32 texels.`)
      : msg(str`At size ${size} the step is ${texels} texels, so a row reads each of its 32 texels.`);
  },
  story({ params, probe, measured, traced }) {
    const shown = shownAs(traced.rgb);
    if (!("stamps" in traced)) {
      const readers =
        traced.reads === 0 ? msg("no pixel: it is skipped") : msg(str`${pixelCount(traced.reads)} of the stamp`);
      return [[msg("texel"), `texture[${traced.offset}] = ${traced.texel}`, "texel"], [msg("read by"), readers], shown];
    }
    const [touch] = traced.stamps;
    if (!touch) return [["a", msg("0, outside the stamp"), "foreground"], shown];
    const i = traced.pane === "row" ? probe.x : probe.x - touch.left;
    const result: Line =
      i + params.left < 0
        ? ["a", msg("not drawn: this pixel is clipped"), undefined, traced.rgb]
        : ["a", `0 + ${touch.texel} = ${traced.a}`, "foreground", traced.rgb];
    return [
      [msg("step"), `(32 << 16) / ${params.size} = ${fixedHex(measured.step)}`],
      ["u", `step / 2 + ${i} * step = ${fixedHex(touch.u)}`],
      [msg("column"), `u >> 16 = ${whole(touch.u)}`],
      [msg("texel"), `texture[${whole(touch.v)} * 32 + ${whole(touch.u)}] = ${touch.texel}`, "texel"],
      result,
    ];
  },
}));
