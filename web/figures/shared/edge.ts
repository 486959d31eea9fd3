// The arithmetic of a pixel at the glow's edge, and of the things that the glow is mistaken for.
import type { FigureOf, Line } from "../../element/face.js";
import { msg, str } from "../../element/words.js";
import type { Rgb } from "../../engine/types.js";
import type { compiled } from "../../generated/figures/dissolve.js";
import { colourLine } from "./glow.js";

export const CAUSES = ["quantise", "levels", "sampling", "grid"] as const;

const colour = (label: string, rgb: Rgb): Line => [label, rgb.join(", "), undefined, rgb];

export function edgeLines({ params, traced }: FigureOf<typeof compiled>): Line[] {
  const inputs = (a: number | string, b: number): Line[] => [
    ["a", a, "foreground"],
    ["b", b, "secondary"],
  ];
  switch (traced.pane) {
    case "edge": {
      const shown = inputs(params.levels === "on" ? traced.shownA : traced.shownA.toFixed(2), traced.shownB);
      if (params.quantise === "off") return [...shown, colour(msg("exact mix"), traced.rgb)];
      return [...shown, colour(msg("wish"), traced.wish), colour(msg("nearest"), traced.rgb)];
    }
    case "layer":
    case "opacity":
    case "speckle":
    case "dither": {
      const opacity = `${(100 * traced.opacity).toFixed(0)}%`;
      const isThrown = traced.pane === "speckle" || traced.pane === "dither";
      const thrown = `${((100 * (traced.threshold + 0.5)) / 63).toFixed(0)}%`;
      return [
        colour(msg("star"), traced.under),
        colour(msg("layer"), traced.layer),
        [msg("opacity"), isThrown ? msg(str`${opacity}, against a throw of ${thrown}`) : opacity, "alpha"],
        colour(msg("result"), traced.rgb),
      ];
    }
    default:
      return [
        ...inputs(traced.a, traced.b),
        [msg("index"), `lookup[${traced.address}] = ${traced.index}`, "index"],
        colourLine(traced),
      ];
  }
}
