import { tile, tiles, viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import { gammaControls, gammaLines } from "../figures/shared/light.js";
import { compiled } from "../generated/figures/gamma.js";

export const views = viewsOf(compiled, () => ({
  light: {
    title: msg("Stored values are not light"),
    basis: "ours",
    height: [290, 500],
    controls: gammaControls(),
    stage(figure) {
      const [stored, light] =
        figure.params.operation === "add"
          ? [msg("Stored values added"), msg("Light added")]
          : [msg("Stored values mixed"), msg("Light mixed")];
      return tiles([tile(figure, "stored", stored), tile(figure, "light", light)], { stacks: true });
    },
    story: gammaLines,
  },
}));
