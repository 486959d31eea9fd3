// What the glow figures say and do alike.
import type { Line, PaneOptions } from "../../element/face.js";
import { grouped } from "../../element/format.js";
import type { Table } from "../../element/instrument.js";
import { clamp } from "../../element/param-text.js";
import { msg, plural, str } from "../../element/words.js";
import type { Rgb } from "../../engine/types.js";
import type { Traced } from "../../generated/figures/scene.js";

export const TEXTURE_SIDE = 32;
export const MAX_INTENSITY = 63;

type GlowTrace = Extract<Traced, { pane: "picture" }>;
type ForegroundTrace = Pick<GlowTrace, "stamps" | "a">;
type SelectionTrace = Pick<GlowTrace, "a" | "b" | "address" | "index" | "colour">;

export const inPixels = (value: number): string => msg(str`${value} px`);
export const inPercent = (value: number): string => `${value}%`;
const inDegrees = (value: number): string => `${value}°`;

export const glowControls = () => ({
  palette: {
    label: msg("Palette"),
    choices: { ember: msg("Ember"), aurora: msg("Aurora"), ice: msg("Ice"), orchid: msg("Orchid") },
  },
  background: {
    label: msg("Background"),
    choices: { star: msg("Star"), plasma: msg("Plasma"), spiral: msg("Spiral"), checks: msg("Checks") },
  },
  profile: {
    label: msg("Footprint"),
    choices: { bell: msg("Bell"), cone: msg("Cone"), spike: msg("Spike"), ring: msg("Ring"), sparkle: msg("Sparkle") },
  },
  curve: {
    label: msg("Curve"),
    choices: {
      trefoil: msg("Trefoil"),
      rings: msg("Rings"),
      cinquefoil: msg("Cinquefoil"),
      lissajous: msg("Lissajous"),
      coil: msg("Coil"),
    },
  },
  softness: { label: msg("Softness"), display: inPercent },
  shine: { label: msg("Star feeds the glow"), display: inPercent },
  yaw: { label: msg("Turn"), display: inDegrees },
  pitch: { label: msg("Tilt"), display: inDegrees },
  shade: {
    label: msg("Show intensity as"),
    choices: { glow: msg("Glow"), grey: msg("Grey"), contours: msg("Contours") },
  },
});

/** A corner of a stamp adds nothing, and most of the stamps over a pixel meet it with one. */
export const stampTable = ({ stamps }: ForegroundTrace): Table => ({
  caption: msg("The stamps that lit this pixel, in drawing order"),
  columns: [msg("stamp"), msg("texel"), msg("sum"), msg("value")],
  rows: stamps
    .filter(({ texel }) => texel > 0)
    .map(({ number, texel, sum, value }) => [number, `+${texel}`, sum, value]),
});

export function foregroundLine({ a, stamps }: ForegroundTrace): Line {
  const count = stamps.filter(({ texel }) => texel > 0).length;
  return [
    "a",
    plural(count, { one: msg(str`${a}, from ${count} stamp`), other: msg(str`${a}, from ${count} stamps`) }),
    "foreground",
  ];
}

const MOST_TERMS = 6;

/** The texels that reached a pixel, written out as a sum. */
export function texelsLine({ stamps }: ForegroundTrace): Line {
  const texels = stamps.map(({ texel }) => texel).filter(Boolean);
  const terms = texels.length > MOST_TERMS ? [...texels.slice(0, MOST_TERMS - 1), "…"] : texels;
  const total = texels.reduce((sum, texel) => sum + texel, 0);
  return [msg("texels"), texels.length < 2 ? total : `${terms.join(" + ")} = ${total}`, "texel"];
}

/** The last line for a pane that shows numbers, which have no colours of their own. */
export const shownAs = (rgb: Rgb): Line => [msg("shown as"), rgb.join(", "), undefined, rgb];

/** Ends at the colour on the screen, where a highlight has changed it. */
export const endingAt = (rgb: Rgb, lines: Line[]): Line[] =>
  `${lines.at(-1)?.[3]}` === `${rgb}` ? lines : [...lines, shownAs(rgb)];

export const secondaryLine = (b: number): Line => ["b", msg(str`${b}, from the background`), "secondary"];

export const colourLine = ({ index, colour }: Pick<SelectionTrace, "index" | "colour">): Line => [
  msg("colour"),
  `palette[${index}] = ${colour.join(", ")}`,
  undefined,
  colour,
];

export function selectionLines(traced: SelectionTrace): Line[] {
  const { a, b, address, index } = traced;
  return [
    secondaryLine(b),
    [msg("address"), `(${a} << 8) | ${b} = ${address}`],
    [msg("index"), `lookup[${address}] = ${index}`, "index"],
    colourLine(traced),
  ];
}

export const pixelCount = (count: number): string =>
  plural(count, { one: msg(str`${count} pixel`), other: msg(str`${grouped(count)} pixels`) });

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

/** A glow pixel's story, for a reader who has not yet met an address. */
export const plainLines = (traced: SelectionTrace): Line[] => [
  [msg("glow"), traced.a, "foreground"],
  [msg("star"), traced.b, "secondary"],
  [msg("table"), msg(str`colour number ${traced.index}`), "index", traced.colour],
];

/** A pixel of the foreground buffer alone. */
export const intensityLines = (traced: ForegroundTrace & { rgb: Rgb }): Line[] => [
  texelsLine(traced),
  [msg("intensity"), traced.a, "foreground", traced.rgb],
];
