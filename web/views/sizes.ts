import { alone, viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import { areaLabels, areaLines, areaStyles, areaSummary, zoomControl } from "../figures/shared/areas.js";
import { compiled } from "../generated/figures/sizes.js";

export const views = viewsOf(compiled, () => ({
  areas: {
    title: msg("Three tables, to scale"),
    basis: "ours",
    height: [390, 355],
    styles: areaStyles,
    controls: { zoom: zoomControl() },
    stage: (figure) => alone(figure, "areas", msg("Three tables as squares"), areaLabels(figure)),
    summary: areaSummary,
    story: areaLines,
  },
}));
