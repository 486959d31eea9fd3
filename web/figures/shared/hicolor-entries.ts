// What the effects figure says of a pixel, in its instrument and its views.
import type { FigureOf, Line } from "../../element/face.js";
import { msg, str } from "../../element/words.js";
import type { compiled } from "../../generated/figures/effects.js";
import { blendStory, entryLine, word } from "./hicolor.js";

export type Effects = FigureOf<typeof compiled>;

export function entryLines({ traced }: Effects): Line[] {
  if (!("entry" in traced)) {
    const { index, masked, alphaInt, alphaRemap } = traced;
    return [
      [msg("address"), word(index)],
      [msg("colour"), msg(str`${word(masked)}, in twelve of its bits`)],
      [msg("alpha"), msg(str`${alphaInt}, in the other four`), "alpha"],
      [msg("holds"), `${word(masked)} × ${alphaInt} / 15 = ${word(alphaRemap)}`, undefined, traced.shown],
    ];
  }
  if (traced.pane === "sprite") {
    const { entry } = traced;
    return [[msg("index"), entry === 0 ? msg("0, which is skipped") : entry, "texel", [entry, entry, entry]]];
  }
  if ("sprites" in traced) return blendStory(traced, traced.shown);
  const { colour, alphaValue, addColour } = traced;
  return [
    entryLine(traced),
    [msg("colour"), colour.join(", "), undefined, colour],
    [msg("holds"), `add_colour ${word(addColour)}`],
    [msg("and"), `alpha_value ${word(alphaValue)}`, "alpha"],
  ];
}
