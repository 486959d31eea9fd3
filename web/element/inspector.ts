import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import type { Pane, Rgb } from "../engine/types.js";
import { range } from "./format.js";
import type { Probe } from "./state.js";
import type { Figure, Story } from "./view.js";

type Table = NonNullable<Story["table"]>;

const ROWS_IN_VIEW = 5;
const REACH = 3;
const SIDE = 2 * REACH + 1;

export const swatch = (colour: Rgb): TemplateResult =>
  html`<i class="swatch" .style=${`background:rgb(${colour})`}></i>`;

function loupe({ width, height, rgba }: Pane, probe: Probe, valueAt: Story["valueAt"]): TemplateResult {
  const cells = range(SIDE * SIDE).map((cell) => {
    const column = cell % SIDE;
    const row = Math.floor(cell / SIDE);
    const x = probe.x + column - REACH;
    const y = probe.y + row - REACH;
    const inside = x >= 0 && y >= 0 && x < width && y < height;
    const colour = rgba.subarray(4 * (y * width + x)).subarray(0, 3);
    const number =
      inside && valueAt
        ? svg`<text x=${column + 0.5} y=${row + 0.69} fill=${colour[1] > 110 ? "#000" : "#fff"}>${valueAt(x, y)}</text>`
        : nothing;
    return svg`<rect x=${column} y=${row} width="1" height="1" fill=${inside ? `rgb(${colour})` : "none"}/>${number}`;
  });
  const centre = `M${REACH} ${REACH}h1v1h-1z`;
  return html`<svg class="loupe" part="loupe" viewBox="0 0 ${SIDE} ${SIDE}" aria-hidden="true">${cells}<path class="halo" d=${centre}/><path class="mark" d=${centre}/></svg>`;
}

function table({ caption, columns, rows, from = 0 }: Table): TemplateResult {
  return html`<div class="touches" part="touches" data-from=${from} tabindex="0" role="group" aria-label=${caption}><table><thead><tr>${columns.map((column) => html`<th>${column}</th>`)}</tr></thead><tbody>${
    rows.length > 0
      ? rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)
      : html`<tr><td colspan=${columns.length}>none reaches this pixel</td></tr>`
  }</tbody></table></div>`;
}

function cutToView({ rows, from = 0, ...rest }: Table): Table {
  return { ...rest, rows: rows.slice(from, from + ROWS_IN_VIEW) };
}

export function inspector({ panes, probe }: Figure, summary: string, story: Story, hurried?: boolean): TemplateResult {
  const lines = [["pixel", `(${probe.x}, ${probe.y}) in ${probe.pane}`] as const, ...story.lines].map(
    ([label, value, term, colour]) =>
      html`<dt class=${term ?? ""}>${label}</dt><dd>${value}${colour && swatch(colour)}</dd>`,
  );
  return html`<div class="inspector" part="inspector"><p class="summary">${summary}</p>${loupe(panes[probe.pane], probe, story.valueAt)}<dl class="story">${lines}</dl>${story.table && table(hurried ? cutToView(story.table) : story.table)}</div>`;
}

const scrolledTo = new WeakMap<Element, number>();

/** Scrolls the table when its first row worth seeing has changed, and otherwise leaves it to the reader. */
export function scrollTable(root: ShadowRoot): void {
  const box = root.querySelector<HTMLElement>(".touches");
  const from = Number(box?.dataset.from);
  if (!box || scrolledTo.get(box) === from) return;
  scrolledTo.set(box, from);
  // The row before it goes under the heading.
  box.scrollTop = box.querySelectorAll("tr")[from]?.offsetTop ?? 0;
}

/** The same story in one sentence, for screen readers. */
export function spoken({ x, y }: Probe, story: Story): string {
  return [`Pixel ${x}, ${y}`, ...story.lines.map(([label, value]) => `${label} ${value}`)].join("; ");
}
