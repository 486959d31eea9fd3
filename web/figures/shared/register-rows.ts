// The table blend as rows of bits, which its instrument and its views choose from.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Control, FigureOf, Line } from "../../element/face.js";
import { swatch } from "../../element/story.js";
import { msg, str } from "../../element/words.js";
import type { compiled } from "../../generated/figures/bits.js";
import { colourInput, packedColour } from "./colour-input.js";
import { blendLines, channelNames, unrounded, word } from "./hicolor.js";
import { swatchStyles } from "./hicolor-swatches.js";
import { BITS, bitClasses, bitFace, bitNames, bitOf, registerStyles } from "./register.js";
import styles from "./register-rows.css?inline";

export type Bits = FigureOf<typeof compiled>;
type Register = Bits["measured"]["registers"][number];

export const rowStyles: string = registerStyles + swatchStyles + styles;

export const stepNames = (): string[] => [msg("Read"), msg("Mask"), "OR", msg("Look up"), msg("Add")];

export const mixControl = () => ({
  label: "alpha_mix",
  display: (mix: number) => `${mix}/255 = ${(mix / 255).toFixed(2)}`,
});

export const screenControl = (): Control<Bits> => ({
  label: msg("Screen colour"),
  custom: ({ measured, set }) =>
    colourInput(msg("Screen colour"), measured.registers[0].rgb, (colour) =>
      set({ screen: packedColour(colour, measured.channels) }),
    ),
});

/** One row. `kind` is its class, and `reading` what stands beside its bits. */
export const bitLine = (kind: string, label: unknown, cells: unknown, reading: unknown): TemplateResult =>
  html`<div class="line ${kind}"><span class="name">${label}</span><div class="cells"><div class="register" aria-hidden=${kind.includes("pressable") ? nothing : "true"}>${cells}</div></div><span class="reading">${reading}</span></div>`;

export const colourReading = ({ value, rgb, levels }: Register): unknown =>
  html`<b>${word(value)}</b> ${swatch(rgb)} ${levels.join(" ")}`;

export function bitCells({ params, measured, set }: Bits, row: string, value: number, pressable = false): unknown[] {
  const names = bitNames(params.format);
  return BITS.map((bit) => {
    const alphaBit = measured.alphaBits.indexOf(bit);
    const stolen = alphaBit >= 0;
    const name = stolen && (row === "alpha-value" || row === "address") ? `a${alphaBit}` : names[bit];
    const digit = bitOf(value, bit);
    const classes = bitClasses(name, digit === 1);
    if (pressable) {
      return html`<button type="button" class=${classes} aria-label=${msg(str`Screen bit ${bit}: ${digit}${name}`)} aria-pressed=${digit === 1}
        @click=${() => set({ screen: value ^ (1 << bit) })}>${bitFace(name, digit)}</button>`;
    }
    if (row === "alpha-value" && !stolen) return html`<span></span>`;
    const gone = row === "masked" && stolen;
    return html`<span class="${classes} ${gone ? "gone" : ""}" .style=${`--order:${15 - bit}`}>${bitFace(gone ? "" : name, digit)}</span>`;
  });
}

/** @param inFull Lets the screen's bits be pressed, and ends with the exact answer. */
export function blendRows(figure: Bits, inFull = false): unknown[] {
  const { params, measured } = figure;
  // Each with the step that fills it.
  const rows: [name: string, step: number, label: string][] = [
    ["screen", 0, msg("screen")],
    ["masked", 1, `${msg("screen")} & ${msg("mask")}`],
    ["alpha-value", 0, "alpha_value"],
    ["address", 2, msg("OR: the address")],
    ["remapped", 3, "alpha_remap[…]"],
    ["add-colour", 0, "add_colour"],
    ["result", 4, msg("add: the result")],
    ["nearest", 4, msg("exact, rounded")],
  ];
  return rows.slice(0, inFull ? undefined : -1).map(([name, step, label], i) => {
    const register = measured.registers[i];
    const isWork = step > 0 && name !== "nearest";
    const isNow = step === params.step && (isWork || name === "screen");
    const pressable = inFull && name === "screen";
    const meaning = {
      "alpha-value": `${measured.alphaInt} / 15`,
      address: msg(str`cell ${register.value}`),
    }[name];
    return bitLine(
      `${name} ${step > params.step ? "waits" : ""} ${isNow ? "now" : ""} ${pressable ? "pressable" : ""}`,
      html`<i>${isWork ? step : nothing}</i>${label}`,
      bitCells(figure, name, register.value, pressable),
      meaning ? html`<b>${word(register.value)}</b> ${meaning}` : colourReading(register),
    );
  });
}

export const swatchNames = ({ params: { step } }: Bits): string[] => [
  msg("Screen"),
  msg("Effect"),
  step === 4 ? msg("Table") : msg(str`At step ${step}`),
  msg("Exact"),
];

export const stepSummary = ({ params, measured }: Bits): string => {
  const { screen, masked, alphaInt, index, alphaRemap, levels, exact } = measured;
  return [
    msg(str`The screen holds ${word(screen)}.`),
    msg(str`The mask clears four bits for alpha, which leaves ${word(masked)}.`),
    msg(str`The four bits of alpha ${alphaInt} drop into the holes, making the address ${word(index)}.`),
    msg(str`One look-up multiplies all three channels by ${alphaInt} / 15 and gives ${word(alphaRemap)}.`),
    msg(str`The add gives ${levels.join(", ")}, where real numbers give ${unrounded(exact)}.`),
  ][params.step];
};

export const registerLines = ({ value, levels, rgb }: Register): Line[] => [
  [msg("pixel value"), word(value)],
  [msg("channels"), levels.join(", ")],
  [msg("shown as"), rgb.join(", "), undefined, rgb],
];

/** What each of the four swatches is made of. */
export function swatchLines({ params, measured, traced }: Bits): Line[] {
  const { screen, colour, mix, mask, masked, exact, registers, channels, screenShare, effectShare } = measured;
  const { rgb } = traced;
  const maskLine: Line = [msg("mask"), `${word(screen)} & ${word(mask)} = ${word(masked)}`];
  const steps = [[msg("screen"), word(screen)], maskLine, ...blendLines(measured)].slice(0, params.step + 1) as Line[];
  const byChannel = (say: (channel: number) => string): Line[] => channelNames().map((name, c) => [name, say(c)]);
  const stories: Line[][] = [
    registerLines(registers[0]),
    [
      ...byChannel(
        (c) => `${colour[c]} × ${255 - mix} × ${2 ** channels[c].bits - 1} / 255² ≈ ${registers[5].levels[c]}`,
      ),
      [msg("colour"), colour.join(", ")],
    ],
    steps.slice(-4),
    [
      ...byChannel((c) => `${screenShare[c].toFixed(2)} + ${effectShare[c].toFixed(2)} = ${exact[c].toFixed(2)}`),
      [msg("rounded"), registers[7].levels.join(", ")],
    ],
  ];
  const lines = stories["swatch" in traced ? traced.swatch : 0];
  return lines.map(([label, value], i) => [label, value, undefined, i === lines.length - 1 ? rgb : undefined]);
}
