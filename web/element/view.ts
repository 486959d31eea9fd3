// A small view: one idea of a figure, in a box of declared height. Its pictures take what the words and controls leave.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Compiled } from "../engine/frame.js";
import type { FigureName, Params } from "../engine/types.js";
import { controlPanel, playButton } from "./controls.js";
import type { Control, Declaration, Face, Figure, PaneOptions, Surroundings } from "./face.js";
import sharedStyles from "./figure.css?inline";
import { basisMark, captionLine, notesLine } from "./footer.js";
import { loupe, storyLines } from "./story.js";
import styles from "./view.css?inline";

export interface View<Shown extends { params: unknown } = Figure> extends Declaration<Shown> {
  /** In pixels, controls included: in a column of 680 pixels, and on a phone. */
  height: [wide: number, narrow: number];
  /** Where they are not the figure's defaults. */
  start?: Partial<Shown["params"]>;
  /** Two at most. */
  controls?: { [Key in keyof Shown["params"]]?: Control<Shown> };
}

/** One of the things on a stage, and its width over its height. */
export type Tile = [ratio: number, content: unknown];

export function tile(
  { panes, pane }: Pick<Figure, "panes" | "pane">,
  name: string,
  label: string,
  options?: PaneOptions,
): Tile {
  return [panes[name].width / panes[name].height, pane(name, label, options)];
}

interface Arrangement {
  /** One above the other in a narrow column. */
  stacks?: boolean;
  /** The lines of caption that each tile has besides its picture. */
  captions?: number;
  /** The tile that a projector shows large, with the others small beside it. */
  lead?: number;
}

/** Tiles side by side and equally tall, as large as the stage allows. */
export function tiles(all: Tile[], { stacks = false, captions = 1, lead }: Arrangement = {}): TemplateResult {
  const across = all.reduce((sum, [ratio]) => sum + ratio, 0);
  const down = 1 / all.reduce((sum, [ratio]) => sum + 1 / ratio, 0);
  return html`<div class="tiles ${stacks ? "stacks" : ""}" .style=${`--across:${across};--down:${down};--count:${all.length};--captions:${captions}`}>${all.map(
    ([ratio, content], i) =>
      html`<div class=${i === lead ? "lead" : nothing} .style=${`--ratio:${ratio}`}>${content}</div>`,
  )}</div>`;
}

/** One picture that needs no caption. */
export const alone = (...[figure, name, label, options]: Parameters<typeof tile>): TemplateResult =>
  tiles([tile(figure, name, label, { ...options, bare: true })], { captions: 0 });

// Nearer the top than this, the loupe has no room above its pixel.
const LOUPE_ROOM_PX = 130;

function floatingStory(declared: View, figure: Figure, { anchor }: Surroundings): unknown {
  const lines = figure.pointing ? declared.story(figure) : [];
  if (!anchor || lines.length === 0) return nothing;
  return html`<div class="floating ${anchor.top > LOUPE_ROOM_PX ? "above" : ""}" aria-hidden="true" .style=${`--left:${anchor.left}px;--top:${anchor.top}px`}><div part="inspector">${loupe()}${storyLines(lines)}</div></div>`;
}

function layout(declared: View, figure: Figure, surroundings: Surroundings): TemplateResult {
  const { state, notes } = surroundings;
  const controls = (declared.controls ?? {}) as Face["controls"];
  const keys = Object.keys(controls).filter((key) => state.controls?.includes(key) ?? true);
  const needsPlay = (declared.plays || figure.playing) && !keys.includes("tick");
  const [wide, narrow] = declared.height;
  return html`<div class="view" part="view" .style=${`--wide:${wide};--narrow:${narrow}`}><div class="stage" part="stage">${declared.stage(figure)}</div>${
    declared.summary ? html`<p class="summary" part="summary">${declared.summary(figure)}</p>` : nothing
  }${notesLine(notes)}${
    needsPlay || keys.length > 0
      ? html`<div class="bar" part="bar">${needsPlay ? playButton(figure) : nothing}${controlPanel(controls, figure, keys, true)}</div>`
      : nothing
  }</div><div class="footer" part="footer">${captionLine(state.caption)}${basisMark(declared.basis, state.caption ? "" : declared.title)}<div class="tools"><slot name="tools"></slot></div></div>${floatingStory(declared, figure, surroundings)}`;
}

/** @param declare Called when a view is wanted, so that its words are in the language of that moment. */
export function viewsOf<Name extends FigureName, Measured, Traced>(
  compiled: Compiled<Name, Measured, Traced>,
  declare: NoInfer<() => Record<string, View<Figure<Params<Name>, Measured, Traced>>>>,
): () => Face[] {
  return () =>
    Object.entries(declare() as unknown as Record<string, View>).map(([view, declared]) => ({
      ...declared,
      view,
      compiled,
      plays: Boolean(declared.plays),
      controls: (declared.controls ?? {}) as Face["controls"],
      styles: [sharedStyles, styles, declared.styles ?? ""],
      layout: (...drawing) => layout(declared, ...drawing),
    }));
}
