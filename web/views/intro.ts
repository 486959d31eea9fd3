import { alone, viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import { orbit, plainLines } from "../figures/shared/glow.js";
import { compiled } from "../generated/figures/intro.js";
import styles from "./intro.css?inline";

export const views = viewsOf(compiled, () => ({
  opening: {
    title: msg("Light from a table, drawn as an intro would"),
    basis: "ours",
    height: [425, 230],
    plays: true,
    styles,
    stage: (figure) =>
      alone(
        figure,
        "picture",
        msg("A spark draws a knot of light over a star, and the knot unravels into the title. Drag to turn it"),
        orbit(figure),
      ),
    story: ({ traced }) => plainLines(traced),
  },
}));
