import { html } from "lit/html.js";
import { instrumentOf } from "../element/instrument.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/pixel.js";
import { formatControl, word } from "./shared/hicolor.js";
import { channelLines, channelStage, channelStyles } from "./shared/register-channels.js";

export const instrument = instrumentOf(compiled, () => ({
  title: msg("The sixteen bits of a pixel"),
  basis: "ours",
  credit: msg("The formats are standard. How a channel widens to eight bits is our choice."),
  styles: channelStyles,
  controls: {
    value: { label: msg("Pixel value"), primary: true, display: word },
    format: { ...formatControl(), primary: true },
  },
  stage: (figure) => html`<div class="grid">${channelStage(figure)}</div>`,
  summary: ({ params, measured }) =>
    msg(
      str`${word(params.value)} holds ${measured.channels.map(({ level }) => level).join(", ")}. Press a bit to flip it.`,
    ),
  story: channelLines,
}));
