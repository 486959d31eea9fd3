import { html, type TemplateResult } from "lit/html.js";
import { slider } from "../../element/controls.js";
import { clamp } from "../../element/param-text.js";
import { msg, str } from "../../element/words.js";
import type { Range } from "../../engine/types.js";

/** A slider between two buttons, for a number that is worth changing one at a time. */
export function stepper(label: string, value: number, range: Range, set: (value: number) => void): TemplateResult {
  const step = (by: number, sign: string, words: string): TemplateResult =>
    html`<button type="button" .style=${"flex:0 0 2.2em"} aria-label=${words} @click=${() => set(clamp(value + by, range))}>${sign}</button>`;
  return html`<div class="row">${step(-1, "−", msg(str`${label}: one less`))}${slider(label, value, range, set)}${step(1, "+", msg(str`${label}: one more`))}</div>`;
}
