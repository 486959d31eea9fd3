import { html, nothing } from "lit/html.js";
import { percent } from "../element/format.js";
import { tile, tiles, viewsOf } from "../element/view.js";
import { msg, str } from "../element/words.js";
import { chooser, lossLines, type StolenBits, spelled } from "../figures/shared/hicolor-stolen.js";
import { registerStyles } from "../figures/shared/register.js";
import { compiled } from "../generated/figures/stolen-bits.js";
import styles from "./stolen-bits.css?inline";

const LONGEST_LOSS = 11;

function podium({ measured: { best, reported }, pane }: StolenBits): unknown {
  const places = best.map(({ stolen, loss, rank }) => {
    const isReported = stolen === reported.stolen;
    return html`<div class=${isReported ? "alpha" : "plain"}><span>${rank}. ${spelled(stolen)}${isReported ? html` <b>${msg("the note’s")}</b>` : nothing}</span><i .style=${`width:${percent(loss / LONGEST_LOSS)}`}></i><b>${loss.toFixed(2)}</b></div>`;
  });
  return html`<div class="podium"><div class="places">${places}</div>${pane("ranking", msg("All the choices, least loss first"))}</div>`;
}

export const views = viewsOf(compiled, () => ({
  choice: {
    title: msg("The right four bits"),
    basis: "ours",
    height: [370, 510],
    start: { bits: [[0], [1], [2], [3]] },
    styles: registerStyles + styles,
    controls: { bits: { label: msg("Bits to give up"), custom: chooser } },
    stage: (figure) =>
      tiles(
        [
          tile(figure, "reported", msg("The note’s choice")),
          tile(figure, "landscape", msg("The choice crossed out below"), { term: "alpha" }),
        ],
        { stacks: true, lead: 1 },
      ),
    story: lossLines,
  },
  podium: {
    title: msg("The three that lose least"),
    basis: "ours",
    height: [230, 385],
    styles,
    controls: {
      weights: {
        label: msg("Red, green and blue count"),
        choices: { equal: msg("Channels equal"), perceptual: msg("As the eye weighs them") },
      },
    },
    stage: podium,
    summary: ({ measured: { reported } }) =>
      msg(str`The note’s choice has rank ${reported.rank}, with a loss of ${reported.loss.toFixed(2)}.`),
    story: lossLines,
  },
}));
