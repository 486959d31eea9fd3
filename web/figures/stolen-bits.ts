import { html, nothing } from "lit/html.js";
import { button, group } from "../element/controls.js";
import { grouped } from "../element/format.js";
import { instrumentOf } from "../element/instrument.js";
import { outline } from "../element/pane.js";
import { msg, str } from "../element/words.js";
import { compiled } from "../generated/figures/stolen-bits.js";
import { word } from "./shared/hicolor.js";
import { asParam, chooser, lossLines, rankSummary, type StolenBits, spelled } from "./shared/hicolor-stolen.js";
import { registerStyles } from "./shared/register.js";
import styles from "./stolen-bits.css?inline";

function choices({ measured, set }: StolenBits): unknown {
  const { reported, best, worst } = measured;
  const offer = (label: string, { stolen }: typeof worst): unknown =>
    button(label, () => set({ bits: asParam(stolen) }), stolen === measured.stolen);
  const leaders =
    reported.stolen === best[0].stolen
      ? [offer(msg("Reported, and best"), reported)]
      : [offer(msg("Reported"), reported), offer(msg("Best"), best[0])];
  return group(msg("Choice"), html`${leaders}${offer(msg("Worst"), worst)}`);
}

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Which four bits to give up"),
  basis: "ours",
  credit: msg("The choice 0x0861 is reported. The measure of loss and the ranking are ours."),
  styles: registerStyles + styles,
  probe: { pane: "landscape", x: 150, y: 96 },
  controls: {
    bits: { label: msg("Choice"), primary: true, custom: choices },
    weights: {
      label: msg("Red, green and blue count"),
      primary: true,
      choices: { equal: msg("Equally"), perceptual: msg("Perceptually: 30, 59, 11") },
    },
  },
  stage(figure) {
    const { rank, place, columns, choices: count } = figure.measured;
    const overlay = rank > 0 ? outline((place % columns) - 0.4, Math.floor(place / columns) - 0.4, 1.8, 1.8) : nothing;
    return html`<div class="grid">
      <div class="chooser">${chooser(figure)}<span class="caption">${msg("Press a bit to give it up. Press a fifth, and the first comes back.")}</span></div>
      ${figure.pane("landscape", msg("The landscape without those bits"))}
      ${figure.pane("gradient", msg("Ramps: intact above, damaged below"))}
      ${figure.pane("ranking", msg(str`All ${grouped(count)} choices: paler loses less. Press one.`), { overlay })}
    </div>`;
  },
  summary: rankSummary,
  story: lossLines,
  table: (figure) => ({
    caption: msg("The choices that lose least"),
    columns: [msg("rank"), msg("bits"), msg("as a word"), msg("RMS loss")],
    rows: figure.measured.best.map(({ rank, stolen, loss }) => [rank, spelled(stolen), word(stolen), loss.toFixed(2)]),
  }),
  follow: ({ traced }) => ("rank" in traced ? { bits: asParam(traced.stolen) } : {}),
}));
