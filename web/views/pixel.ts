import { segments } from "../element/controls.js";
import { viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import { channelLines, channelStage, channelStyles } from "../figures/shared/register-channels.js";
import { compiled, spec } from "../generated/figures/pixel.js";

export const views = viewsOf(compiled, () => ({
  bits: {
    title: msg("A pixel is its colour"),
    basis: "ours",
    height: [240, 290],
    styles: channelStyles,
    controls: {
      format: {
        label: msg("Pixel format"),
        // As keys, these names would be put in numerical order.
        custom: ({ params, set }) =>
          segments(
            msg("Pixel format"),
            spec.params.format.choices.map((format) => [format, format === params.format, () => set({ format })]),
          ),
      },
    },
    stage: channelStage,
    story: channelLines,
  },
}));
