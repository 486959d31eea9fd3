import { html } from "lit/html.js";
import { instrumentOf } from "../element/instrument.js";
import { msg } from "../element/words.js";
import { compiled } from "../generated/figures/packed.js";
import { colourInput, packedColour } from "./shared/colour-input.js";
import { packedControls, packedLines, packedStage, packedStyles, packedSummary } from "./shared/hicolor-packed.js";

export const instrument = instrumentOf(compiled, () => ({
  title: msg("One pixel through the packed multiply"),
  basis: "ours",
  credit: msg("The mask and the five bits of weight are as in SDL. The code is ours."),
  styles: packedStyles,
  probe: { pane: "swatches", x: 60, y: 4 },
  controls: {
    step: { ...packedControls().step, primary: true },
    mix: { ...packedControls().mix, primary: true },
    screen: {
      label: msg("Screen colour"),
      primary: true,
      custom: ({ measured, set }) =>
        colourInput(msg("Screen colour"), measured.screenColour, (colour) =>
          set({ screen: packedColour(colour, measured.words[0]) }),
        ),
    },
    red: {
      label: msg("Effect colour"),
      primary: true,
      custom: ({ params, set }) =>
        colourInput(msg("Effect colour"), [params.red, params.green, params.blue], ([red, green, blue]) =>
          set({ red, green, blue }),
        ),
    },
  },
  stage: (figure) => html`<div class="grid">${packedStage(figure)}</div>`,
  summary: packedSummary,
  story: packedLines,
}));
