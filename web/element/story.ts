// A pixel's arithmetic, as an instrument's inspector and a view's loupe both show it.
import { html, type TemplateResult } from "lit/html.js";
import type { Rgb } from "../engine/types.js";
import type { Line } from "./face.js";

export const swatch = (colour: Rgb): TemplateResult =>
  html`<i class="swatch" .style=${`background:rgb(${colour})`}></i>`;

/** Filled by canvases.ts. */
export const loupe = (): TemplateResult =>
  html`<span class="loupe" part="loupe" aria-hidden="true"><canvas width="7" height="7"></canvas></span>`;

export const storyLines = (lines: Line[]): TemplateResult =>
  html`<dl class="story">${lines.map(
    ([label, value, term, colour]) =>
      html`<dt class=${term ?? ""}>${label}</dt><dd>${value}${colour && swatch(colour)}</dd>`,
  )}</dl>`;
