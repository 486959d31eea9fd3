// What the hicolor figures say and do alike.

import type { Line } from "../../element/face.js";
import { hex } from "../../element/format.js";
import type { Table } from "../../element/instrument.js";
import { msg } from "../../element/words.js";
import type { Rgb } from "../../engine/types.js";
import type { Traced } from "../../generated/figures/explosion.js";

type ExplosionTrace = Extract<Traced, { pane: "picture" }>;
/** One sprite pixel's way through the table blend. */
export type Blend = ExplosionTrace["sprites"][number];
/** Red, green and blue, in the format's own steps. */
type Accuracy = Pick<ExplosionTrace, "levels" | "exact" | "error">;

export const formatControl = () => ({ label: msg("Pixel format"), choices: { 565: "RGB 565", 555: "RGB 555" } });

export const word = (pixel: number): string => hex(pixel, 4);

/** Two decimals with a sign, which zero does without. */
export function signed(steps: number): string {
  const size = Math.abs(steps).toFixed(2);
  return Number(size) === 0 ? size : `${steps < 0 ? "−" : "+"}${size}`;
}

export const entryLine = ({ entry, mix, alphaInt }: Pick<Blend, "entry" | "mix" | "alphaInt">): Line => [
  "entry",
  `${entry}: mix ${mix}, alpha_int ${alphaInt}`,
  "texel",
];

/** Three lines: mask and OR, look-up, add. */
export function blendLines(blend: Blend, shown?: Rgb): Line[] {
  const { masked, alphaValue, index, alphaRemap, addColour, result } = blend;
  return [
    ["address", `${word(masked)} | ${word(alphaValue)} = ${word(index)}`],
    ["look-up", `alpha_remap[${word(index)}] = ${word(alphaRemap)}`],
    ["add", `${word(alphaRemap)} + ${word(addColour)} = ${word(result)}`, undefined, shown],
  ];
}

export const errorLine = ({ error }: Accuracy): Line => ["error", `${error.map(signed).join(", ")} steps`];

export function blendTable(sprites: Blend[]): Table {
  return {
    caption: "The sprites that touched this pixel, in drawing order",
    columns: ["entry", "screen", "α", "address", "remap", "add", "result"],
    rows: sprites.map(({ entry, screen, alphaInt, index, alphaRemap, addColour, result }) => [
      entry,
      word(screen),
      alphaInt,
      ...[index, alphaRemap, addColour, result].map(word),
    ]),
  };
}

/** The last blend at a pixel, in five lines. Where sprites stack, `blendTable` lists them all. */
export function blendStory(traced: Accuracy & Pick<ExplosionTrace, "sprites" | "screen" | "rgb">): Line[] {
  const last = traced.sprites.at(-1);
  if (!last) return [["screen", `${word(traced.screen)}, left as it was`, undefined, traced.rgb]];
  return [entryLine(last), ...blendLines(last, traced.rgb), errorLine(traced)];
}
