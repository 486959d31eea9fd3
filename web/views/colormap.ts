import { nothing } from "lit/html.js";
import { crosshair } from "../element/pane.js";
import { tile, tiles, viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import { mapControls, mapLines } from "../figures/shared/light.js";
import { compiled } from "../generated/figures/colormap.js";

export const views = viewsOf(compiled, () => ({
  corridor: {
    title: msg("Light by table"),
    basis: "ours",
    height: [370, 545],
    // The map is drawn taller than it is, so that a row can be pointed at.
    styles: ".map-pane [data-pane]{aspect-ratio:1.6}",
    controls: mapControls(),
    stage(figure) {
      const { pane, pointing, traced, measured } = figure;
      const column = ((traced.texel + 0.5) * 256) / measured.palette.length - 0.5;
      const overlay = pointing && traced.pane === "corridor" ? crosshair(column, traced.row, 256) : nothing;
      const map = pane("map", msg("The map: texels across, darkness down"), { overlay, term: "index" });
      return tiles([tile(figure, "corridor", msg("One look-up for each pixel")), [1.6, map]], { stacks: true });
    },
    story: mapLines,
  },
}));
