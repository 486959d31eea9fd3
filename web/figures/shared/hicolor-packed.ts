// The packed multiply as rows of 32 bits, for its instrument and its view.
import { html, nothing } from "lit/html.js";
import type { FigureOf, Line } from "../../element/face.js";
import { msg, str } from "../../element/words.js";
import type { compiled } from "../../generated/figures/packed.js";
import { channelNames, word } from "./hicolor.js";
import styles from "./hicolor-packed.css?inline";
import { swatchStrip, swatchStyles } from "./hicolor-swatches.js";

type Packed = FigureOf<typeof compiled>;

export const packedStyles: string = swatchStyles + styles;

const WEIGHT_BITS = 5;
const SHIFT_STEP = 4;

const stepNames = ({ weight }: Packed["measured"]): string[] => [
  msg("The pixel"),
  msg("Spread"),
  msg(str`Multiply by ${weight}`),
  msg("Add the effect’s share"),
  msg("Divide by 32, and mask"),
  msg("Fold"),
];

export const packedControls = () => ({
  step: { label: msg("Step"), display: (step: number) => msg(str`${step} of 5`) },
  mix: { label: "alpha_mix", display: (mix: number) => `${mix}/255` },
});

export function packedStage(figure: Packed): unknown {
  const { params, measured } = figure;
  const rows = measured.words.map((fields, step) => {
    const blocks = fields.map(({ shift, bits, level }, c) => {
      // A field waits where it comes from, and slides into place.
      const from = (measured.words[step - 1] ?? fields)[c].shift + (step === SHIFT_STEP ? WEIGHT_BITS : 0);
      const digits = [...level.toString(2).padStart(bits, "0")].map((digit) => html`<i>${digit}</i>`);
      return html`<span class="in-${"rgb"[c]}" .style=${`--shift:${shift};--bits:${bits};--from:${from}`}>${digits}</span>`;
    });
    const levels = fields.map(({ level }, c) => html`${c > 0 ? ", " : nothing}<b class="in-${"rgb"[c]}">${level}</b>`);
    const isShort = fields[1].shift < 16;
    return html`<div class="word ${step > params.step ? "waits" : ""} ${isShort ? "short" : ""}"><span>${stepNames(measured)[step]}</span><span class="levels">${levels}</span><div aria-hidden="true">${blocks}</div></div>`;
  });
  return html`<div class="words">${rows}${swatchStrip(figure, "swatches", [msg("Screen"), msg("Effect"), msg("Result")])}</div>`;
}

export function packedSummary({ measured: { words, weight } }: Packed): string {
  const [before, , after] = words.map((fields) => fields.map(({ level }) => level).join(", "));
  return msg(str`One multiply by ${weight} turns ${before} into ${after}.`);
}

export function packedLines({ params, traced: { swatch, words, weight, share, result, rgb } }: Packed): Line[] {
  if (swatch === 0) return [[msg("screen"), word(params.screen), undefined, rgb]];
  if (swatch === 1) return [[msg("colour"), rgb.join(", "), undefined, rgb]];
  return [
    ...channelNames().map(
      (name, c): Line => [name, `(${words[0][c].level} × ${weight} + ${share[c].level}) >> 5 = ${words[5][c].level}`],
    ),
    [msg("result"), word(result), undefined, rgb],
  ];
}
