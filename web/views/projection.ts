import { tile, tiles, viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import { intensityLines } from "../figures/shared/glow.js";
import { sideStyles, sideView, sizesSummary } from "../figures/shared/side-view.js";
import { compiled } from "../generated/figures/projection.js";

export const views = viewsOf(compiled, () => ({
  far: {
    title: msg("Far is small"),
    basis: "ours",
    height: [345, 235],
    styles: sideStyles,
    stage: (figure) =>
      tiles([[1.6, sideView(figure)], tile(figure, "screen", msg("On screen"), { term: "foreground" })]),
    summary: sizesSummary,
    story: ({ traced }) => intensityLines(traced),
  },
}));
