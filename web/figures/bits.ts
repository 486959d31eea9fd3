import { html, nothing } from "lit/html.js";
import { button, standardControl } from "../element/controls.js";
import { instrumentOf } from "../element/instrument.js";
import { msg } from "../element/words.js";
import { compiled } from "../generated/figures/bits.js";
import styles from "./bits.css?inline";
import { colourInput } from "./shared/colour-input.js";
import { formatControl } from "./shared/hicolor.js";
import { swatchStrip } from "./shared/hicolor-swatches.js";
import {
  blendRows,
  mixControl,
  rowStyles,
  screenControl,
  stepNames,
  stepSummary,
  swatchLines,
  swatchNames,
} from "./shared/register-rows.js";

const STEPS = 5;

const stepControl = () => ({ label: msg("Step"), display: (step: number) => stepNames()[step] });

export const instrument = instrumentOf(compiled, () => ({
  title: msg("One pixel through the table blend"),
  basis: "reported",
  credit: msg("The four steps and the 565 layout. The rounding and the 555 layout are ours."),
  styles: rowStyles + styles,
  probe: { pane: "swatches", x: 60, y: 4 },
  controls: {
    step: {
      ...stepControl(),
      primary: true,
      custom(figure) {
        const step = (figure.params.step + 1) % STEPS;
        const next = button(step === 0 ? msg("Restart") : msg("Next"), () => figure.set({ step }));
        return html`<div class="row stepper">${next}${standardControl(figure, "step", stepControl())}</div>`;
      },
    },
    mix: { ...mixControl(), primary: true },
    screen: { ...screenControl(), primary: true },
    red: {
      label: msg("Effect colour"),
      primary: true,
      custom: (figure) => [
        colourInput(msg("Effect colour"), figure.measured.colour, ([red, green, blue]) =>
          figure.set({ red, green, blue }),
        ),
        figure.local.more ? standardControl(figure, "red", { label: msg("Effect red") }) : nothing,
      ],
    },
    green: { label: msg("Effect green") },
    blue: { label: msg("Effect blue") },
    format: formatControl(),
  },
  stage: (figure) =>
    html`<div class="grid"><div>${blendRows(figure, true)}</div>${swatchStrip(figure, "swatches", swatchNames(figure))}</div>`,
  summary: stepSummary,
  story: swatchLines,
}));
