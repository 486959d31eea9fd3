import { html } from "lit/html.js";
import { alone, viewsOf } from "../element/view.js";
import { msg } from "../element/words.js";
import { plainLines } from "../figures/shared/glow.js";
import { compiled } from "../generated/figures/sketch.js";
import { lookChooser } from "../sketch/looks.js";
import { textBox, textRefusal } from "../sketch/text.js";
import type { Sketch } from "../sketch/types.js";
import wordStyles from "../sketch/words.css?inline";
import styles from "./sketch.css?inline";

function stage(figure: Sketch): unknown {
  const refusal = textRefusal(figure);
  return alone(figure, "picture", msg("Your words in light"), {
    extras: html`<span class=${refusal ? "tag" : "unseen"} role="status">${refusal}</span>`,
  });
}

const story = ({ traced }: Sketch) => plainLines(traced);

export const views = viewsOf(compiled, () => ({
  word: {
    title: msg("Type a word, and see it glow"),
    basis: "ours",
    height: [455, 335],
    plays: true,
    holdsWork: true,
    styles: wordStyles + styles,
    controls: {
      text: { label: msg("Your words"), custom: textBox },
      ramp: { label: msg("Look"), custom: lookChooser },
    },
    stage,
    story,
  },
  title: {
    title: msg("A title in light"),
    basis: "ours",
    height: [455, 250],
    plays: true,
    holdsWork: true,
    styles,
    stage,
    story,
  },
}));
