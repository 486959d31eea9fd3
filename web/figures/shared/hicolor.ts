// What the hicolor figures say and do alike.
import type { Line } from "../../element/face.js";
import { hex } from "../../element/format.js";
import { msg, str } from "../../element/words.js";
import type { Rgb } from "../../engine/types.js";
import type { Traced } from "../../generated/figures/explosion.js";

type ExplosionTrace = Extract<Traced, { pane: "picture" }>;
/** One sprite pixel's way through the table blend. */
export type Blend = ExplosionTrace["sprites"][number];

export const formatControl = () => ({ label: msg("Pixel format"), choices: { 565: "RGB 565", 555: "RGB 555" } });

export const channelNames = (): string[] => [msg("red"), msg("green"), msg("blue")];

export const word = (pixel: number): string => hex(pixel, 4);

export const unrounded = (levels: number[]): string => levels.map((level) => level.toFixed(2)).join(", ");

/** Two decimals with a sign, which zero does without. */
export function signed(steps: number): string {
  const size = Math.abs(steps).toFixed(2);
  return Number(size) === 0 ? size : `${steps < 0 ? "−" : "+"}${size}`;
}

export const entryLine = ({ entry, mix, alphaInt }: Pick<Blend, "entry" | "mix" | "alphaInt">): Line => [
  msg("entry"),
  `${entry}: mix ${mix}, alpha_int ${alphaInt}`,
  "texel",
];

/** Three lines: mask and OR, look-up, add. */
export function blendLines(blend: Blend, shown?: Rgb): Line[] {
  const { masked, alphaValue, index, alphaRemap, addColour, result } = blend;
  return [
    [msg("address"), `${word(masked)} | ${word(alphaValue)} = ${word(index)}`],
    [msg("look-up"), `alpha_remap[${word(index)}] = ${word(alphaRemap)}`],
    [msg("add"), `${word(alphaRemap)} + ${word(addColour)} = ${word(result)}`, undefined, shown],
  ];
}

/** The last blend at a pixel, or the ground that no sprite touched. */
export function blendStory({ sprites, screen }: Pick<ExplosionTrace, "sprites" | "screen">, shown: Rgb): Line[] {
  const last = sprites.at(-1);
  if (!last) return [[msg("screen"), msg(str`${word(screen)}, left as it was`), undefined, shown]];
  return [entryLine(last), ...blendLines(last, shown)];
}

export const errorLine = ({ error }: { error: number[] }, shown?: Rgb): Line => [
  msg("error"),
  msg(str`${error.map(signed).join(", ")} steps`),
  undefined,
  shown,
];
