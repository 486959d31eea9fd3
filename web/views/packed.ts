import { viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import {
  packedControls,
  packedLines,
  packedStage,
  packedStyles,
  packedSummary,
} from "../figures/shared/hicolor-packed.js";
import { compiled } from "../generated/figures/packed.js";

export const views = viewsOf(compiled, () => ({
  gaps: {
    title: msg("One packed multiply"),
    basis: "ours",
    height: [400, 425],
    styles: packedStyles,
    controls: packedControls(),
    stage: packedStage,
    summary: packedSummary,
    story: packedLines,
  },
}));
