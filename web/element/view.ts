// What a file in web/figures provides: the layout and words around the pictures that its C++ twin draws.
import type { TemplateResult } from "lit/html.js";
import type { Frame } from "../engine/frame.js";
import type { AnyParams, FigureName, Panes, Params, Rgb } from "../engine/types.js";
import type { Probe } from "./state.js";

/** The colours that tie words in the prose to parts of a figure. */
export type Term = "texel" | "foreground" | "secondary" | "index" | "alpha" | "plain";

/** One line of a pixel's arithmetic. */
export type Line = [label: string, value: string | number, term?: Term, swatch?: Rgb];

export interface Story {
  lines: Line[];
  /** `from` is the first row worth seeing, which the table scrolls to. */
  table?: { caption: string; columns: string[]; rows: (string | number)[][]; from?: number };
  /** The number to print on the loupe's pixel at x, y. */
  valueAt?(x: number, y: number): number;
}

export interface Drag {
  /** In the pane's pixels, now and where the drag began. */
  x: number;
  y: number;
  startX: number;
  startY: number;
}

export interface PaneOptions {
  /** Marks over the picture, in the pane's pixels. */
  overlay?: unknown;
  /** Handles and labels, placed in percent. */
  extras?: unknown;
  /** Leaves the caption to screen readers. */
  bare?: boolean;
  /** Called when a drag begins; the function that it returns follows the pointer. */
  drag?(): (drag: Drag) => void;
  /** Gives touch drags in every direction to `drag`, instead of scrolling the page. */
  holdsTouch?: boolean;
  /** A click, a tap or Enter on a pixel. */
  activate?(x: number, y: number): void;
}

export interface Figure<Values = AnyParams, Measured = unknown, Traced = unknown> {
  name: FigureName;
  params: Values;
  panes: Panes;
  measured: Measured;
  probe: Probe;
  traced: Traced & { rgb: Rgb };
  playing: boolean;
  /** What is neither picture nor parameter, such as the chosen tool. */
  local: Record<string, unknown>;
  /** A change by the reader. */
  set(values: Partial<Values>): void;
  setLocal(values: Record<string, unknown>): void;
  setPlaying(playing: boolean): void;
  /** The figure as it is now, which may be later than this drawing of it. Nothing, once it has left the page. */
  current():
    | (Pick<this, "params" | "local"> & { withFrame<Result>(ask: (frame: Frame) => Result): Result })
    | undefined;
  pane(name: string, label: string, options?: PaneOptions): TemplateResult;
}

export interface Control<Shown> {
  label: string;
  /** Shown at first; the rest sit behind "More". */
  primary?: boolean;
  /** Words for a choice, or for a number beside its slider. */
  display?(value: never): string;
  /** Replaces the control that the parameter's kind would get. */
  custom?(figure: Shown): unknown;
}

export interface View<
  Name extends FigureName = FigureName,
  Measured = unknown,
  Traced = unknown,
  Shown = Figure<Params<Name>, Measured, Traced>,
> {
  title: string;
  /** Whether the figure shows what the sources report or our own illustration, and a few words on which part. */
  basis: [kind: "reported" | "ours", detail: string];
  styles?: string;
  /** An animation that waits for Play. */
  startsPaused?: boolean;
  /** For an animation that holds each drawing for several ticks: a value that changes when the drawing does. */
  drawingAt?(params: Params<Name>): string | number;
  /** The pixel explained at first. A function is for parameters that single out a pixel: the probe then follows them. */
  probe: Probe | ((params: Params<Name>) => Probe);
  controls: { [Key in keyof Params<Name>]: Control<Shown> };
  stage(figure: Shown): unknown;
  /** What the pictures show, in words. */
  summary(figure: Shown): string;
  story(figure: Shown): Story;
  /** Parameters that follow the pixel pointed at, which is how panes light each other up. */
  follow?(figure: Shown): Partial<Params<Name>>;
}

export type AnyView = Omit<View<FigureName, unknown, unknown, Figure>, "controls" | "probe" | "drawingAt"> & {
  drawingAt?(params: AnyParams): string | number;
  probe: Probe | ((params: AnyParams) => Probe);
  controls: Record<string, Control<Figure>>;
};
