// The colour that a cell wishes for and the one that it gets, in words.
import type { FigureOf, Line } from "../../element/face.js";
import { msg, str } from "../../element/words.js";
import type { compiled } from "../../generated/figures/nearest.js";

type Nearest = FigureOf<typeof compiled>;

export const methodControl = () => ({
  label: msg("Palette chosen as"),
  choices: { grid: msg("Grid"), fitted: msg("Fitted") },
});

export const missSummary = ({ params, measured }: Nearest): string =>
  msg(
    str`With ${params.colours} colours, a pixel misses its wish by a distance of ${measured.meanDistance.toFixed(1)} on average.`,
  );

export function wishLines({ traced: { pane, a, b, wish, index, colour, distance } }: Nearest): Line[] {
  const wished: Line[] = [
    [msg("cell"), `a = ${a}, b = ${b}`],
    [msg("wish"), wish.join(", "), undefined, wish],
  ];
  if (pane === "wishes") return wished;
  return [
    ...wished,
    [msg("nearest"), msg(str`entry ${index}, ${distance.toFixed(1)} away`), "index"],
    [msg("colour"), colour.join(", "), undefined, colour],
  ];
}
