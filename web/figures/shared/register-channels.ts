// One pixel's bits, grouped by channel, for the pixel figure's instrument and its view.
import { html, nothing } from "lit/html.js";
import type { FigureOf, Line } from "../../element/face.js";
import { range } from "../../element/format.js";
import { msg, str } from "../../element/words.js";
import type { compiled } from "../../generated/figures/pixel.js";
import { channelNames, word } from "./hicolor.js";
import { bitClasses, bitFace, bitNames, bitOf, registerStyles } from "./register.js";
import styles from "./register-channels.css?inline";

type Pixel = FigureOf<typeof compiled>;

const PANES = ["red", "green", "blue"];

export const channelStyles: string = registerStyles + styles;

export function channelStage({ params: { value, format }, measured, pane, set }: Pixel): unknown {
  const names = bitNames(format);
  const button = (bit: number): unknown => {
    const digit = bitOf(value, bit);
    return html`<button type="button" class=${bitClasses(names[bit], digit === 1)} aria-label=${msg(str`Bit ${bit}: ${digit}${names[bit]}`)}
      aria-pressed=${digit === 1} @click=${() => set({ value: value ^ (1 << bit) })}>${bitFace(names[bit], digit)}</button>`;
  };
  const groups = measured.channels.map(({ shift, bits, level, max }, c) => {
    const label = [
      msg(str`Red, ${level} of ${max}`),
      msg(str`Green, ${level} of ${max}`),
      msg(str`Blue, ${level} of ${max}`),
    ][c];
    return html`<div class="channel" .style=${`--bits:${bits}`}><div class="register">${range(bits).map((i) => button(shift + bits - 1 - i))}</div>${pane(PANES[c], label)}</div>`;
  });
  const spare =
    format === "555" ? html`<div class="channel spare"><div class="register">${button(15)}</div></div>` : nothing;
  return html`<div class="pixel"><div class="channels">${spare}${groups}</div>${pane("colour", msg(str`Together, ${word(value)}`))}</div>`;
}

export function channelLines({ traced: { pane, channels, rgb } }: Pixel): Line[] {
  const lines = channels.map(
    ({ level, max, widened }, c): Line => [channelNames()[c], msg(str`${level} of ${max} is ${widened} of 255`)],
  );
  return [
    ...lines.filter((_, c) => pane === "colour" || pane === PANES[c]),
    [msg("shown as"), rgb.join(", "), undefined, rgb],
  ];
}
