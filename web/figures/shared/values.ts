import { html, type TemplateResult } from "lit/html.js";
import type { Pane } from "../../engine/types.js";
import styles from "./values.css?inline";

export const valueStyles: string = styles;

const LIGHT_GREEN = 110;

/** Prints a number on each pixel of a pane, as its `extras`. They show only where there is room to read them. */
export function printedValues({ width, rgba }: Pane, values: number[]): TemplateResult {
  const cells = values.map(
    (value, i) =>
      html`<span class=${value === 0 ? "zero" : rgba[4 * i + 1] > LIGHT_GREEN ? "on-light" : ""}>${value}</span>`,
  );
  return html`<div class="values" aria-hidden="true" .style=${`--columns:${width}`}>${cells}</div>`;
}
