import { html } from "lit/html.js";
import { handle, pixelTrack } from "../element/handle.js";
import { tiles, viewsOf } from "../element/view.js";
import { msg, str } from "../element/words.js";
import { adderStyles, additionLines, arithmetic, outcome, regions } from "../figures/shared/adder.js";
import { compiled } from "../generated/figures/adder.js";
import styles from "./adder.css?inline";

export const views = viewsOf(compiled, () => ({
  bits: {
    title: msg("Wrap, then clamp"),
    basis: "reported",
    height: [245, 345],
    start: { destination: 63, texel: 200 },
    styles: adderStyles + styles,
    stage: arithmetic,
    summary: outcome,
    story: additionLines,
  },
  map: {
    title: msg("Every pair of bytes"),
    basis: "reported",
    height: [400, 400],
    start: { destination: 63, texel: 200 },
    styles: adderStyles + styles,
    stage({ params: { destination, texel }, pane, set }) {
      const pair = handle({
        label: msg(str`The pair ${destination} + ${texel}`),
        x: pixelTrack(texel, 256),
        y: pixelTrack(destination, 256),
        move: (x, y) => set({ texel: x, destination: y }),
      });
      const down = html`<b class="down foreground" aria-hidden="true">${msg("destination, 0 to 255")}</b>`;
      return tiles([[1, pane("map", msg("texel, 0 to 255"), { term: "texel", extras: [regions(), down, pair] })]]);
    },
    summary: outcome,
    story: additionLines,
    follow: ({ traced: { destination, texel } }) => ({ destination, texel }),
  },
}));
