// The parts of the explosion figure that its instrument and its views share.
import { html } from "lit/html.js";
import type { FigureOf, Line, PaneOptions } from "../../element/face.js";
import { hex, percent } from "../../element/format.js";
import { handle, pinnedAt } from "../../element/handle.js";
import { msg, str } from "../../element/words.js";
import { type compiled, spec } from "../../generated/figures/explosion.js";
import { blendStory, entryLine, errorLine, unrounded } from "./hicolor.js";
import styles from "./hicolor-battle.css?inline";

export type Battle = FigureOf<typeof compiled>;

export const battleStyles: string = styles;

const { blasts: BLASTS, wipe: WIPE } = spec.params;

export const stackControl = () => ({ label: msg("Stack"), display: (copies: number) => msg(str`${copies} deep`) });

export function detonate(figure: Battle, x: number, y: number): void {
  // While playing, the pictures run a few ticks ahead of the readouts.
  const { blasts, tick } = (figure.current() ?? figure).params;
  figure.set({ blasts: [...blasts, [x, y, tick]].slice(-BLASTS.maxItems) });
}

/** A click detonates, and a divider parts the table blend from the exact one. */
export function battlefield(figure: Battle): PaneOptions {
  const { wipe } = figure.params;
  const sides = [msg("Table"), msg("Exact")].map((side) => html`<div><span class="tag">${side}</span></div>`);
  const grip = handle({
    label: msg(str`Wipe, with the table blend left of column ${wipe} and the exact one right of it`),
    x: { value: wipe, min: WIPE.min, max: WIPE.max, edges: [WIPE.min, WIPE.max] },
    y: pinnedAt(0.88),
    move: (to) => figure.set({ wipe: to }),
  });
  return {
    activate: (x, y) => detonate(figure, x, y),
    extras: html`<div class="sides" aria-hidden="true" .style=${`grid-template-columns:${percent(wipe / WIPE.max)} 1fr`}>${sides}</div>${grip}`,
  };
}

export const errorKey = ({ measured }: Battle): unknown =>
  html`<div class="key" role="img" aria-label=${msg("Key: white is 4 or more steps too dark, blue less so, black is right and orange is up to 1 step too bright.")}>
    <div class="shades">${measured.shades.map((shade) => html`<i .style=${`background:#${hex(shade, 6).slice(2)}`}></i>`)}</div>
    <div class="marks"><span>${msg("−4 too dark")}</span><span>0</span><span>+1</span></div></div>`;

export function meanSummary({ measured: { meanError } }: Battle): string {
  const steps = Math.abs(meanError).toFixed(2);
  return meanError > 0
    ? msg(str`On average the table leaves a channel ${steps} steps too bright.`)
    : msg(str`On average the table leaves a channel ${steps} steps too dark.`);
}

export function battleLines({ traced }: Battle): Line[] {
  const { sprites, exact, levels, rgb } = traced;
  const exactLine: Line = [msg("exact"), unrounded(exact)];
  if (traced.pane === "error") return [[msg("table"), levels.join(", ")], exactLine, errorLine(traced, rgb)];
  const last = sprites.at(-1);
  if (!last || traced.blend === "table") return blendStory(traced, rgb);
  return [entryLine(last), exactLine, [msg("rounded"), exact.map(Math.round).join(", "), undefined, rgb]];
}
