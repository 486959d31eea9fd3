// The parts of the adder that its instrument and its views share.
import { html } from "lit/html.js";
import type { FigureOf, Line, Term } from "../../element/face.js";
import { range } from "../../element/format.js";
import { msg, str } from "../../element/words.js";
import type { compiled } from "../../generated/figures/adder.js";
import styles from "./adder.css?inline";

type Adder = FigureOf<typeof compiled>;

export const adderStyles: string = styles;

/** The ninth bit, then a byte. */
const BITS = range(9).reverse();

function bitRow(label: string, value: number, term: Term | "", cell: (bit: number, digit: number) => unknown): unknown {
  return html`<div class="bits ${term}" role="group" aria-label=${label}><span>${label}</span>${BITS.map((bit) => cell(bit, (value >> bit) & 1))}<b>${value}</b></div>`;
}

const blank = html`<i></i>`;
const digitCell = (digit: number, lost = false): unknown =>
  html`<i class="digit-${digit} ${lost ? "lost" : ""}">${digit}</i>`;

export function arithmetic({ measured, set }: Adder): unknown {
  const input = (key: "destination" | "texel", label: string, term: Term): unknown =>
    bitRow(label, measured[key], term, (bit, digit) =>
      bit > 7
        ? blank
        : html`<button type="button" aria-label=${msg(str`${key === "texel" ? msg("texel") : label} bit ${bit}: ${digit}`)} aria-pressed=${digit === 1}
            @click=${() => set({ [key]: measured[key] ^ (1 << bit) })}>${digit}</button>`,
    );
  return html`<div class="arithmetic">
    <div class="bits places" aria-hidden="true"><span></span>${BITS.map((bit) => html`<i>${1 << bit}</i>`)}</div>
    ${input("destination", msg("destination"), "foreground")}${input("texel", msg("+ texel"), "texel")}
    ${bitRow(msg("= total"), measured.total, "", (bit, digit) => digitCell(digit, bit > 7 && digit === 1))}
    ${bitRow(msg("wrapped"), measured.sum, "", (bit, digit) => (bit > 7 ? blank : digitCell(digit, bit > 5 && digit === 1)))}
    ${bitRow(msg("clamped"), measured.value, "foreground", (bit, digit) => (bit > 5 ? blank : digitCell(digit)))}
  </div>`;
}

export function outcome({ measured: { destination, texel, total, sum, value } }: Adder): string {
  const addition = `${destination} + ${texel} = ${total}`;
  if (total === value) return msg(str`${addition} fits, so ${value} is stored.`);
  if (total === sum) return msg(str`${addition} is over 63, so it clamps to ${value}.`);
  return sum === value
    ? msg(str`${addition} wraps round to ${sum}, which the clamp lets through.`)
    : msg(str`${addition} wraps round to ${sum}, then clamps to ${value}.`);
}

export const regions = (): unknown =>
  html`<span class="tag adds">${msg("adds")}</span><span class="tag plateau">${msg("clamped at 63")}</span><span class="tag wraps">${msg("wraps past 255")}</span><span class="tag plateau again">${msg("63 again")}</span>`;

export const additionLines = ({ traced: { destination, texel, total, sum, value, rgb } }: Adder): Line[] => [
  [msg("total"), `${destination} + ${texel} = ${total}`],
  [msg("wrapped"), `${total} & 255 = ${sum}`],
  [msg("clamped"), `min(${sum}, 63) = ${value}`, "foreground", rgb],
];
