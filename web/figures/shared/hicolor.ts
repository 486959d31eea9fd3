// What the hicolor figures say and do alike.

import { hex } from "../../element/format.js";
import type { Line, Story } from "../../element/view.js";
import type { Rgb } from "../../engine/types.js";

/** One sprite pixel's way through the table blend. */
export interface Blend {
  format: "565" | "555";
  entry: number;
  screen: number;
  colour: Rgb;
  mix: number;
  alphaInt: number;
  alphaValue: number;
  masked: number;
  index: number;
  alphaRemap: number;
  addColour: number;
  result: number;
}

/** Red, green and blue, in the format's own steps. */
export interface Accuracy {
  levels: number[];
  exact: number[];
  error: number[];
}

export interface BlendTrace extends Accuracy {
  sprites: Blend[];
}

/** Errors over every channel of the pixels that were blended, in steps. */
export interface ErrorTally {
  blended: number;
  meanError: number;
  meanSize: number;
  lowestError: number;
  highestError: number;
}

export const formatControl = { label: "Pixel format", display: (format: string) => `RGB ${format}` };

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

export function blendTable(sprites: Blend[]): Story["table"] {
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
export function blendStory(traced: BlendTrace & { screen: number; rgb: Rgb }): Story {
  const last = traced.sprites.at(-1);
  if (!last) return { lines: [["screen", `${word(traced.screen)}, left as it was`, undefined, traced.rgb]] };
  return { lines: [entryLine(last), ...blendLines(last), errorLine(traced)] };
}

// Must equal kTicksPerFrame in cpp/hicolor/explosion.h.
const TICKS_PER_SPRITE_FRAME = 3;
export const spriteFrameAt = (age: number): number => Math.floor(age / TICKS_PER_SPRITE_FRAME);
