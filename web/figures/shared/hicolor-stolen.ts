// The parts of the stolen-bits figure that its instrument and its views share.
import { html } from "lit/html.js";
import type { FigureOf, Line } from "../../element/face.js";
import { grouped } from "../../element/format.js";
import { msg, plural, str } from "../../element/words.js";
import type { Tuples } from "../../engine/types.js";
import type { compiled } from "../../generated/figures/stolen-bits.js";
import { word } from "./hicolor.js";
import { BITS, bitClasses, bitFace, bitNames, bitOf } from "./register.js";

export type StolenBits = FigureOf<typeof compiled>;

const NEEDED = 4;
const NAMES = bitNames("565");

const bitsIn = (stolen: number): number[] => BITS.filter((bit) => bitOf(stolen, bit));

export const asParam = (stolen: number): Tuples =>
  bitsIn(stolen)
    .reverse()
    .map((bit) => [bit]);

export const spelled = (stolen: number): string =>
  bitsIn(stolen)
    .map((bit) => NAMES[bit])
    .join(" ");

/** Sixteen buttons. A fifth choice gives the first one back. */
export function chooser({ params, set }: StolenBits): unknown {
  const oldestFirst = [...new Set(params.bits.flat())];
  const buttons = BITS.map((bit) => {
    const stolen = oldestFirst.includes(bit);
    const toggled = stolen ? oldestFirst.filter((other) => other !== bit) : [...oldestFirst, bit].slice(-NEEDED);
    return html`<button type="button" class="${bitClasses(stolen ? "a" : NAMES[bit], stolen)}" aria-label=${msg(str`Give up ${NAMES[bit]}`)} aria-pressed=${stolen}
      @click=${() => set({ bits: toggled.map((one) => [one]) })}>${bitFace(NAMES[bit], stolen ? "×" : "")}</button>`;
  });
  return html`<div class="cells pressable full"><div class="register" role="group" aria-label=${msg("The bits of a 565 pixel")}>${buttons}</div></div>`;
}

export function rankSummary({ measured: { stolen, loss, rank, choices } }: StolenBits): string {
  const [bits, lost, more] = [spelled(stolen), loss.toFixed(2), NEEDED - bitsIn(stolen).length];
  if (rank > 0)
    return msg(str`Without ${bits}, the loss is ${lost} of 255: rank ${grouped(rank)} of ${grouped(choices)}.`);
  return plural(more, {
    one: msg(str`So far the loss is ${lost} of 255. Alpha needs ${more} more bit.`),
    other: msg(str`So far the loss is ${lost} of 255. Alpha needs ${more} more bits.`),
  });
}

export function lossLines({ traced, measured }: StolenBits): Line[] {
  if ("rank" in traced) {
    return [
      [msg("choice"), `${spelled(traced.stolen)} = ${word(traced.stolen)}`, "alpha"],
      [msg("rank"), msg(str`${grouped(traced.rank)} of ${grouped(measured.choices)}`)],
      [msg("loss"), msg(str`${traced.loss.toFixed(2)} of 255`), undefined, traced.rgb],
    ];
  }
  const { screen, before, mask, masked, rgb } = traced;
  return [
    [msg("before"), before.join(", "), undefined, before],
    [msg("mask"), `${word(screen)} & ${word(mask)} = ${word(masked)}`, "alpha"],
    [msg("after"), rgb.join(", "), undefined, rgb],
  ];
}
