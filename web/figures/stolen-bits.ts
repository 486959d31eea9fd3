import { html, nothing, svg } from "lit/html.js";
import { button, group } from "../element/controls.js";
import type { FigureOf, Line } from "../element/face.js";
import { counted, grouped } from "../element/format.js";
import { instrumentOf } from "../element/instrument.js";
import { msg } from "../element/words.js";
import type { Tuples } from "../engine/types.js";
import { compiled } from "../generated/figures/stolen-bits.js";
import { word } from "./shared/hicolor.js";
import { BITS, bitClasses, bitFace, bitNames, bitOf, registerStyles } from "./shared/register.js";
import styles from "./stolen-bits.css?inline";

type StolenBits = FigureOf<typeof compiled>;

const NEEDED = 4;
const NAMES = bitNames("565");

const bitsIn = (stolen: number): number[] => BITS.filter((bit) => bitOf(stolen, bit));
const asParam = (stolen: number): Tuples =>
  bitsIn(stolen)
    .reverse()
    .map((bit) => [bit]);
const spelled = (stolen: number): string =>
  bitsIn(stolen)
    .map((bit) => NAMES[bit])
    .join(" ");

function register({ params, set }: StolenBits): unknown[] {
  const oldestFirst = [...new Set(params.bits.flat())];
  return BITS.map((bit) => {
    const stolen = oldestFirst.includes(bit);
    const toggled = stolen ? oldestFirst.filter((other) => other !== bit) : [...oldestFirst, bit].slice(-NEEDED);
    return html`<button type="button" class="${bitClasses(stolen ? "a" : NAMES[bit], stolen)}" aria-label="Give up ${NAMES[bit]}" aria-pressed=${stolen}
      @click=${() => set({ bits: toggled.map((one) => [one]) })}>${bitFace(NAMES[bit], stolen ? "×" : "")}</button>`;
  });
}

function pixelLines({ traced, measured }: StolenBits): Line[] {
  if ("rank" in traced) {
    return [
      ["choice", `${spelled(traced.stolen)} = ${word(traced.stolen)}`, "alpha"],
      ["loss", `${traced.loss.toFixed(2)} of 255, RMS`],
      ["rank", `${grouped(traced.rank)} of ${grouped(measured.choices)}`],
    ];
  }
  const { screen, before, mask, masked, rgb } = traced;
  return [
    ["before", before.join(", "), undefined, before],
    ["mask", `${word(screen)} & ${word(mask)} = ${word(masked)}`, "alpha"],
    ["after", rgb.join(", "), undefined, rgb],
  ];
}

export const instrument = instrumentOf(compiled, () => ({
  title: msg("Which four bits to give up"),
  basis: "ours",
  credit: msg("The choice 0x0861 is reported. The measure of loss and the ranking are ours."),
  styles: registerStyles + styles,
  probe: { pane: "landscape", x: 150, y: 96 },
  controls: {
    bits: {
      label: msg("Choice"),
      primary: true,
      custom({ measured, set }) {
        const { reported, best, worst } = measured;
        const offers = Object.entries({ Reported: reported, Best: best[0], Worst: worst });
        return group(
          "Choice",
          offers.map(([label, { stolen }]) =>
            button(label, () => set({ bits: asParam(stolen) }), stolen === measured.stolen),
          ),
        );
      },
    },
    weights: {
      label: msg("Red, green and blue count"),
      primary: true,
      choices: { equal: msg("Equally"), perceptual: msg("Perceptually: 30, 59, 11") },
    },
  },
  stage(figure) {
    const { rank, place, columns, choices } = figure.measured;
    const ring = `M${place % columns} ${Math.floor(place / columns)}m-.4 -.4h1.8v1.8h-1.8z`;
    const overlay = svg`${rank > 0 ? svg`<path class="halo" d=${ring}/><path class="mark" d=${ring}/>` : nothing}`;
    return html`<div class="grid">
      <div class="chooser"><div class="register" role="group" aria-label="The bits of a 565 pixel">${register(figure)}</div>
        <span class="caption">Press a bit to give it up. Press a fifth, and the first comes back.</span></div>
      ${figure.pane("landscape", "The landscape without those bits")}
      ${figure.pane("gradient", "Ramps: intact above, damaged below")}
      ${figure.pane("ranking", `All ${grouped(choices)} choices: paler loses less. Try one.`, { overlay })}
    </div>`;
  },
  summary({ params, measured: { stolen, loss, rank, choices } }) {
    const cost = `Giving up ${spelled(stolen) || "nothing"}, the RMS loss is ${loss.toFixed(2)} of 255`;
    return rank > 0
      ? `${cost}: rank ${grouped(rank)} of ${grouped(choices)} with ${params.weights} weights.`
      : `${cost}. Alpha needs ${counted(NEEDED - bitsIn(stolen).length, "more bit")}.`;
  },
  story: pixelLines,
  table: (figure) => ({
    caption: "The choices that lose least",
    columns: ["rank", "bits", "as a word", "loss"],
    rows: figure.measured.best.map(({ rank, stolen, loss }) => [rank, spelled(stolen), word(stolen), loss.toFixed(2)]),
  }),
  follow: ({ traced }) => ("rank" in traced ? { bits: asParam(traced.stolen) } : {}),
}));
