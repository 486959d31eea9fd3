import { html } from "lit/html.js";
import { slider } from "../element/controls.js";
import { tile, tiles, viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import { methodControl, missSummary, wishLines } from "../figures/shared/wishes.js";
import { compiled } from "../generated/figures/nearest.js";

export const views = viewsOf(compiled, () => ({
  wishes: {
    title: msg("Wishes and nearest colours"),
    basis: "ours",
    height: [385, 545],
    styles: ".pair{display:grid;align-content:space-between;height:100%;row-gap:.3em}",
    controls: {
      colours: {
        label: msg("Colours"),
        // Each notch doubles them.
        custom: ({ params: { colours }, set }) =>
          slider(
            msg("Colours"),
            Math.round(Math.log2(colours)),
            { min: 1, max: 8 },
            (bits) => set({ colours: 2 ** bits }),
            `${colours}`,
          ),
      },
      method: methodControl(),
    },
    stage(figure) {
      const pair = html`<div class="pair">${figure.pane("wishes", msg("What each cell wishes for"))}${figure.pane("rows", msg("The nearest that the palette has"), { term: "index" })}</div>`;
      return tiles([[1.68, pair], tile(figure, "picture", msg("The picture"))], { stacks: true });
    },
    summary: missSummary,
    story: wishLines,
  },
}));
