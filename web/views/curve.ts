import { alone, tile, tiles, viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import { intensityLines, orbit } from "../figures/shared/glow.js";
import { compiled } from "../generated/figures/curve.js";

export const views = viewsOf(compiled, () => ({
  beads: {
    title: msg("Beads merge into a ridge"),
    basis: "ours",
    height: [385, 285],
    start: { stamps: 56 },
    controls: { stamps: { label: msg("Stamps") } },
    stage: (figure) => alone(figure, "glow", msg("Stamps along a knot. Drag to turn it"), orbit(figure)),
    story: ({ traced }) => intensityLines(traced),
  },
  depth: {
    title: msg("Size is the only cue to depth"),
    basis: "ours",
    height: [300, 500],
    start: { stamps: 170, yaw: 35 },
    stage: (figure) =>
      tiles(
        [
          tile(figure, "flat", msg("All one size"), orbit(figure)),
          tile(figure, "glow", msg("Nearer is larger"), orbit(figure)),
        ],
        { stacks: true },
      ),
    story: ({ traced }) => intensityLines(traced),
  },
}));
