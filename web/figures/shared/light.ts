// The words of the colormap and gamma figures, which their instruments and views share.
import type { FigureOf, Line } from "../../element/face.js";
import { msg, str } from "../../element/words.js";
import type { compiled as colormap } from "../../generated/figures/colormap.js";
import type { compiled as gamma } from "../../generated/figures/gamma.js";

type ColourMap = FigureOf<typeof colormap>;
type Gamma = FigureOf<typeof gamma>;

export const mapControls = () => ({
  light: { label: msg("Reach of the light"), primary: true },
  colours: { label: msg("Palette"), primary: true, choices: { 16: msg("16 colours"), 64: "64", 256: "256" } },
});

export const mapLines = ({ traced }: ColourMap): Line[] => [
  [msg("texel"), msg(str`index ${traced.texel}`), "texel", traced.lit],
  [
    msg("row"),
    traced.pane === "map" ? traced.row : msg(str`${traced.row}, for a distance of ${traced.distance}`),
    "foreground",
  ],
  [msg("wanted"), traced.wanted.join(", "), undefined, traced.wanted],
  [msg("nearest"), msg(str`index ${traced.index}`), "index", traced.rgb],
];

export const gammaControls = () => ({
  operation: { label: msg("Operation"), primary: true, choices: { add: msg("Add"), mix: msg("Mix") } },
  distance: { label: msg("Distance"), primary: true },
});

export const gammaSummary = ({ measured: { asStored, asLight } }: Gamma): string =>
  msg(str`The middle pixel is ${asStored.join(", ")} by stored values, and ${asLight.join(", ")} by light.`);

export function gammaLines({ params, traced: { pane, one, other, weights, rgb } }: Gamma): Line[] {
  const input = (colour: typeof one, i: number): Line => [
    params.operation === "mix" ? `${weights[i]}/255 ×` : [msg("left glow"), msg("right glow")][i],
    colour.join(", "),
    undefined,
    colour,
  ];
  return [
    ...[one, other].map(input),
    [pane === "light" ? msg("as light") : msg("as stored"), rgb.join(", "), undefined, rgb],
  ];
}
