import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";
import type { Rgb } from "../../engine/types.js";

export function colourInput(label: string, colour: readonly number[], set: (colour: Rgb) => void): TemplateResult {
  const text = `#${colour.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
  const read = (event: Event): void => {
    const { value } = event.target as HTMLInputElement;
    set([1, 3, 5].map((at) => Number.parseInt(value.slice(at, at + 2), 16)) as Rgb);
  };
  return html`<label class="field"><span>${label}</span><input type="color" .value=${live(text)} @input=${read}></label>`;
}

/** The nearest 16-bit pixel to what a colour input holds. */
export const packedColour = (colour: Rgb, channels: { shift: number; bits: number }[]): number =>
  channels.reduce((pixel, { shift, bits }, c) => pixel | (Math.round((colour[c] * (2 ** bits - 1)) / 255) << shift), 0);
