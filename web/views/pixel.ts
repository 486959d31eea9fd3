import { viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import { channelLines, channelStage, channelStyles } from "../figures/shared/register-channels.js";
import { compiled } from "../generated/figures/pixel.js";

export const views = viewsOf(compiled, () => ({
  bits: {
    title: msg("A pixel is its colour"),
    basis: "ours",
    height: [240, 290],
    styles: channelStyles,
    controls: { format: { label: msg("Pixel format"), choices: { 565: "565", 555: "555" } } },
    stage: channelStage,
    story: channelLines,
  },
}));
