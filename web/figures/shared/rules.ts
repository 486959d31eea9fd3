// The three rules for overlapping stamps, in words.
import type { FigureOf, Line } from "../../element/face.js";
import { msg, str } from "../../element/words.js";
import type { compiled } from "../../generated/figures/overlap.js";
import { MAX_INTENSITY, texelsLine } from "./glow.js";

export const ruleNames = () => ({ add: msg("Added"), average: msg("Averaged"), maximum: msg("Maximum") });
export type Rule = keyof ReturnType<typeof ruleNames>;

export function ruleLines({ params, traced }: FigureOf<typeof compiled>): Line[] {
  const { pane, a, average, maximum, stamps, rgb } = traced;
  const texels = stamps.map(({ texel }) => texel).filter(Boolean);
  const result = {
    add: a === MAX_INTENSITY ? msg(str`${a}, the ceiling`) : a,
    average: msg(str`${average}, as coats of paint worth ${params.peak}`),
    maximum: msg(str`${maximum}, the largest`),
  }[pane];
  const inputs: Line = pane === "add" ? texelsLine(traced) : [msg("texels"), texels.join(", ") || 0, "texel"];
  return [inputs, [msg("intensity"), result, "foreground", rgb]];
}
