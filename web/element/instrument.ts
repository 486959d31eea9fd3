// A figure in full: every pane and control, and an inspector that is always open.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Compiled } from "../engine/frame.js";
import { button, controlPanel } from "./controls.js";
import type { Control, Declaration, Face, Figure, FigureOf, Surroundings } from "./face.js";
import sharedStyles from "./figure.css?inline";
import { basisMark, captionLine, notesLine } from "./footer.js";
import styles from "./instrument.css?inline";
import { loupe, storyLines } from "./story.js";
import { msg, str } from "./words.js";

export interface Table {
  caption: string;
  columns: string[];
  rows: (string | number)[][];
}

export interface Instrument<Shown extends { params: unknown } = Figure> extends Declaration<Shown> {
  /** A few words on which part is reported and which is ours. */
  credit: string;
  /** A parameter that only a view shows needs none. */
  controls: { [Key in keyof Shown["params"]]?: Control<Shown> };
  /** All that touched the probed pixel. */
  table?(figure: Shown): Table;
  onKey?(figure: Shown, event: KeyboardEvent): void;
}

function table({ caption, columns, rows }: Table): TemplateResult {
  return html`<div class="touches" part="touches" tabindex="0" role="group" aria-label=${caption}><table><thead><tr>${columns.map((column) => html`<th>${column}</th>`)}</tr></thead><tbody>${
    rows.length > 0
      ? rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)
      : html`<tr><td colspan=${columns.length}>${msg("none reaches this pixel")}</td></tr>`
  }</tbody></table></div>`;
}

function inspector(declared: Instrument, figure: Figure): TemplateResult {
  const { pane, x, y } = figure.probe;
  const lines = storyLines([[msg("pixel"), msg(str`(${x}, ${y}) in ${pane}`)], ...declared.story(figure)]);
  return html`<div class="inspector" part="inspector"><p class="summary">${declared.summary?.(figure)}</p>${loupe()}${lines}${declared.table && table(declared.table(figure))}</div>`;
}

function layout(declared: Instrument, figure: Figure, { state, notes, reset }: Surroundings): TemplateResult {
  const controls = declared.controls as Face["controls"];
  const keys = Object.keys(controls);
  const first = state.controls?.filter((key) => key in controls) ?? keys.filter((key) => controls[key].primary);
  const rest = state.controls ? [] : keys.filter((key) => !first.includes(key));
  const more = Boolean(figure.local.more);
  return html`<div class="body" @keydown=${(event: KeyboardEvent) => declared.onKey?.(figure, event)}><div class="stage" part="stage">${declared.stage(figure)}</div>
<div class="panel">${notesLine(notes)}${controlPanel(controls, figure, more ? [...first, ...rest] : first)}${inspector(declared, figure)}</div>
<div class="footer" part="footer">${captionLine(state.caption)}${basisMark(declared.basis, declared.credit)}<div class="tools">${
    rest.length > 0
      ? html`<button type="button" class="more" aria-expanded=${more} @click=${() => figure.setLocal({ more: !more })}>${msg("More")}</button>`
      : nothing
  }${first.length > 0 ? button(msg("Reset"), reset) : nothing}<slot name="tools"></slot></div></div></div>`;
}

/** @param declare Called when the instrument is wanted, so that its words are in the language of that moment. */
export function instrumentOf<Source extends Compiled>(
  compiled: Source,
  declare: () => Instrument<FigureOf<Source>>,
): () => Face {
  return () => {
    const declared = declare() as unknown as Instrument;
    return {
      ...declared,
      compiled,
      controls: declared.controls as Face["controls"],
      plays: Boolean(declared.plays),
      styles: [sharedStyles, styles, declared.styles ?? ""],
      layout: (...drawing) => layout(declared, ...drawing),
    };
  };
}
