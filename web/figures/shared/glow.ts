// What the glow figures say and do alike.
import { svg } from "lit/html.js";
import { counted, fixedHex, hex } from "../../element/format.js";
import { clamp } from "../../element/param-text.js";
import type { Line, PaneOptions, Story } from "../../element/view.js";
import type { Rgb } from "../../engine/types.js";

export const TEXTURE_SIDE = 32;
export const MAX_INTENSITY = 63;

export interface Touch {
  number: number;
  u: number;
  v: number;
  texel: number;
  sum: number;
  value: number;
}

export interface ForegroundTrace {
  stamps: Touch[];
  a: number;
}

export interface SelectionTrace {
  a: number;
  b: number;
  address: number;
  index: number;
  colour: Rgb;
}

export type GlowTrace = ForegroundTrace & SelectionTrace;

export interface Exposure {
  lit: number;
  saturated: number;
  brightest: number;
  saturatedPercent: number;
}

export const inPixels = (value: number): string => `${value} px`;
const inPercent = (value: number): string => `${value}%`;
const inDegrees = (value: number): string => `${value}°`;

export const glowControls = {
  palette: { label: "Palette" },
  background: { label: "Background" },
  profile: { label: "Footprint" },
  softness: { label: "Softness", display: inPercent },
  shine: { label: "Star feeds the glow", display: inPercent },
  yaw: { label: "Turn", display: inDegrees },
  pitch: { label: "Tilt", display: inDegrees },
  shade: { label: "Show intensity as" },
};

export function stampTable({ stamps }: ForegroundTrace): Story["table"] {
  return {
    caption: "The stamps that touched this pixel, in drawing order",
    from:
      stamps.length > 5
        ? Math.max(
            0,
            stamps.findIndex(({ texel }) => texel > 0),
          )
        : 0,
    columns: ["stamp", "u", "v", "texel", "sum", "value"],
    rows: stamps.map(({ number, u, v, texel, sum, value }) => [
      number,
      fixedHex(u),
      fixedHex(v),
      `+${texel}`,
      sum,
      value,
    ]),
  };
}

export const foregroundLine = ({ a, stamps }: ForegroundTrace): Line => [
  "a",
  `${a}, from ${counted(stamps.length, "stamp")}`,
  "foreground",
];

const MOST_TERMS = 6;

/** The texels that reached a pixel, written out as a sum. */
export function sumOf({ stamps }: ForegroundTrace): string {
  const texels = stamps.map(({ texel }) => texel).filter(Boolean);
  if (texels.length < 2) return `${texels[0] ?? 0}`;
  const terms = texels.length > MOST_TERMS ? [...texels.slice(0, MOST_TERMS - 1), "…"] : texels;
  return `${terms.join(" + ")} = ${texels.reduce((sum, texel) => sum + texel)}`;
}

/** A rectangle for a pane's overlay. */
export function outline(left: number, top: number, width: number, height: number): unknown {
  const path = `M${left} ${top}h${width}v${height}h${-width}z`;
  return svg`<path class="halo" d=${path}/><path class="mark" d=${path}/>`;
}

export function selectionLines({ a, b, address, index, colour }: SelectionTrace): Line[] {
  return [
    ["b", `${b}, from the background`, "secondary"],
    ["address", `(${a} << 8) | ${b} = ${address} = ${hex(address, 4)}`],
    ["index", `lookup[${address}] = ${index}`, "index"],
    ["rgb", `palette[${index}] = ${colour.join(", ")}`, undefined, colour],
  ];
}

export function glowStory(traced: GlowTrace): Story {
  return { lines: [foregroundLine(traced), ...selectionLines(traced)], table: stampTable(traced) };
}

interface Angles {
  yaw: number;
  pitch: number;
}

const DEGREES_PER_PIXEL = 0.7;

/** Dragging the picture turns the curve. */
export function orbit({ params, set }: { params: Angles; set(values: Angles): void }): PaneOptions {
  return {
    drag:
      () =>
      ({ x, y, startX, startY }) =>
        set({
          yaw: ((Math.round(params.yaw - (x - startX) * DEGREES_PER_PIXEL) % 360) + 360) % 360,
          pitch: clamp(Math.round(params.pitch - (y - startY) * DEGREES_PER_PIXEL), { min: -90, max: 90 }),
        }),
  };
}
