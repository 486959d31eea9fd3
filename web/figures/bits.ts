import { html, nothing } from "lit/html.js";
import { button, standardControl } from "../element/controls.js";
import type { FigureOf, Line } from "../element/face.js";
import { grouped } from "../element/format.js";
import { instrumentOf } from "../element/instrument.js";
import { swatch } from "../element/story.js";
import { msg } from "../element/words.js";
import { compiled } from "../generated/figures/bits.js";
import styles from "./bits.css?inline";
import { colourInput } from "./shared/colour-input.js";
import { blendLines, errorLine, formatControl, signed, word } from "./shared/hicolor.js";
import { BITS, bitClasses, bitFace, bitNames, bitOf, registerStyles } from "./shared/register.js";

type Bits = FigureOf<typeof compiled>;

const STEPS = ["Read", "Mask", "OR", "Look up", "Add"];
const LAST_STEP = STEPS.length - 1;
const CHANNELS = ["red", "green", "blue"];

/** Each row with the step that fills it. */
const ROWS: [name: string, step: number, label: string][] = [
  ["screen", 0, "screen"],
  ["masked", 1, "screen & mask"],
  ["alpha-value", 0, "alpha_value"],
  ["address", 2, "OR: the address"],
  ["remapped", 3, "alpha_remap[…]"],
  ["add-colour", 0, "add_colour"],
  ["result", 4, "add: the result"],
  ["nearest", 4, "exact, rounded"],
];

const inSteps = (levels: number[]): string => levels.map((level) => level.toFixed(2)).join(", ");

function cells({ params, measured, set }: Bits, row: string, value: number): unknown[] {
  const names = bitNames(params.format);
  return BITS.map((bit) => {
    const alphaBit = measured.alphaBits.indexOf(bit);
    const stolen = alphaBit >= 0;
    const name = stolen && (row === "alpha-value" || row === "address") ? `a${alphaBit}` : names[bit];
    const digit = bitOf(value, bit);
    const classes = bitClasses(name, digit === 1);
    if (row === "screen") {
      return html`<button type="button" class=${classes} aria-label="Screen bit ${bit}: ${digit}${name}" aria-pressed=${digit === 1}
        @click=${() => set({ screen: value ^ (1 << bit) })}>${bitFace(name, digit)}</button>`;
    }
    if (row === "alpha-value" && !stolen) return html`<span></span>`;
    const gone = row === "masked" && stolen;
    return html`<span class="${classes} ${gone ? "gone" : ""}" .style=${`--order:${15 - bit}`}>${bitFace(gone ? "" : name, digit)}</span>`;
  });
}

function rows(figure: Bits): unknown[] {
  const { params, measured } = figure;
  return ROWS.map(([name, step, label], i) => {
    const { value, rgb, levels } = measured.registers[i];
    const waits = step > params.step;
    const isWork = step > 0 && name !== "nearest";
    const isNow = step === params.step && (isWork || name === "screen");
    const meaning =
      { "alpha-value": `${measured.alphaInt} / 15`, address: `cell ${grouped(value)}` }[name] ??
      html`${swatch(rgb)} ${levels.join(" ")}`;
    return html`<div class="line ${name} ${waits ? "waits" : ""} ${isNow ? "now" : ""}">
      <span class="name"><i>${isWork ? step : nothing}</i>${label}</span>
      <div class="register" role="group" aria-label=${label} aria-hidden=${name !== "screen"}>${cells(figure, name, value)}</div>
      <span class="reading"><b>${word(value)}</b> ${meaning}</span></div>`;
  });
}

/** What each swatch is made of. */
function swatchLines({ params, measured, traced }: Bits): Line[] {
  const { screen, colour, mix, alphaInt, mask, masked, addColour, exact, registers, channels } = measured;
  const alphaLine: Line = ["alpha", `${mix} × 15 / 255, rounded down = ${alphaInt}`, "alpha"];
  const byChannel = (say: (channel: number, max: number) => string): Line[] =>
    CHANNELS.map((name, c) => [name, say(c, 2 ** channels[c].bits - 1)]);
  const before = registers[0].levels;
  const maskLine: Line = ["mask", `${word(screen)} & ${word(mask)} = ${word(masked)}`];
  const stories: Line[][] = [
    [
      ["screen", word(screen), undefined, traced.rgb],
      ...byChannel((c, max) => `${before[c]} of ${max}, shown as ${traced.rgb[c]}`),
    ],
    [
      alphaLine,
      ...byChannel((c, max) => `${colour[c]} × ${255 - mix} × ${max} / 255² ≈ ${registers[5].levels[c]}`),
      ["packed", `add_colour = ${word(addColour)}`],
    ],
    [alphaLine, ...[maskLine, ...blendLines(measured, traced.rgb)].slice(0, params.step)],
    [
      ["weight", `w = ${mix} / 255`, "alpha"],
      ...byChannel((c, max) => `${before[c]}w + ${colour[c]} × ${max}/255 × (1−w) = ${exact[c].toFixed(2)}`),
      errorLine(measured),
    ],
  ];
  return stories[traced.swatch];
}

const stepControl = { label: "Step", display: (step: number) => STEPS[step] };

export const instrument = instrumentOf(compiled, () => ({
  title: msg("One pixel through the table blend"),
  basis: "reported",
  credit: msg("The four steps and the 565 layout. The rounding and the 555 layout are ours."),
  styles: registerStyles + styles,
  probe: { pane: "swatches", x: 60, y: 4 },
  controls: {
    step: {
      ...stepControl,
      primary: true,
      custom(figure) {
        const { step } = figure.params;
        const next = button(step === LAST_STEP ? "Restart" : "Next", () =>
          figure.set({ step: (step + 1) % STEPS.length }),
        );
        return html`<div class="row stepper">${next}${standardControl(figure, "step", stepControl)}</div>`;
      },
    },
    mix: { label: msg("alpha_mix"), primary: true, display: (mix: number) => `${mix}/255 = ${(mix / 255).toFixed(2)}` },
    screen: {
      label: msg("Screen colour"),
      primary: true,
      custom: ({ measured, set }) =>
        colourInput("Screen colour", measured.registers[0].rgb, (colour) => {
          const fields = measured.channels.map(
            ({ shift, bits }, c) => Math.round((colour[c] * (2 ** bits - 1)) / 255) << shift,
          );
          set({ screen: fields[0] | fields[1] | fields[2] });
        }),
    },
    red: {
      label: msg("Effect colour"),
      primary: true,
      custom: (figure) => [
        colourInput("Effect colour", figure.measured.colour, ([red, green, blue]) => figure.set({ red, green, blue })),
        figure.local.more ? standardControl(figure, "red", { label: msg("Effect red") }) : nothing,
      ],
    },
    green: { label: msg("Effect green") },
    blue: { label: msg("Effect blue") },
    format: formatControl(),
  },
  stage(figure) {
    const { step } = figure.params;
    const captions = ["Screen", "Effect", step === LAST_STEP ? "Table blend" : `At step ${step}`, "Exact blend"];
    return html`<div class="grid"><div>${rows(figure)}</div><div>${figure.pane("swatches", captions.join(", "), { bare: true })}
      <div class="caption captions" aria-hidden="true">${captions.map((caption) => html`<span>${caption}</span>`)}</div></div></div>`;
  },
  summary: ({ params, measured: { screen, masked, alphaInt, index, alphaRemap, levels, exact, error } }) =>
    [
      `The screen holds ${word(screen)}. Press any of its bits to flip it.`,
      `The mask clears four bits for alpha, which leaves ${word(masked)}.`,
      `The four bits of alpha ${alphaInt} drop into the gaps, making the address ${word(index)}.`,
      `One look-up multiplies all three channels by ${alphaInt} / 15 and gives ${word(alphaRemap)}.`,
      `The add gives ${levels.join(", ")}. Exact is ${inSteps(exact)}: off by ${error.map(signed).join(", ")} steps.`,
    ][params.step],
  story: swatchLines,
}));
