// What the files in web/figures and web/views provide: the layout and words around the pictures that C++ draws.
import type { TemplateResult } from "lit/html.js";
import type { Compiled, Frame } from "../engine/frame.js";
import type { AnyParams, FigureName, FigureSpec, Panes, Params, Range, Rgb } from "../engine/types.js";
import type { Probe } from "./reading.js";
import type { FigureState } from "./state.js";
import type { Language } from "./words.js";

/** The colours that tie words in the prose to parts of a figure. */
export type Term = "texel" | "foreground" | "secondary" | "index" | "alpha" | "plain";

/** One line of a pixel's arithmetic. */
export type Line = [label: string, value: string | number, term?: Term, swatch?: Rgb];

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
  /** The caption's colour. */
  term?: Term;
  /** Called when a drag begins; the function that it returns follows the pointer. */
  drag?(): (drag: Drag) => void;
  /** Gives touch drags in every direction to `drag`, instead of scrolling the page. */
  holdsTouch?: boolean;
  /** A click, a tap or Enter on a pixel. */
  activate?(x: number, y: number, byKey: boolean): void;
}

/** One frame of a figure, and the means to change it. */
export interface Figure<Values = AnyParams, Measured = unknown, Traced = unknown> {
  spec: FigureSpec;
  params: Values;
  /** Their bytes are borrowed, and good only while this frame is being laid out. */
  panes: Panes;
  measured: Measured;
  probe: Probe;
  /** Whether the reader chose the probe, or it is merely at rest. */
  pointing: boolean;
  traced: Traced;
  playing: boolean;
  /** What is neither picture nor parameter, such as the chosen tool. */
  local: Record<string, unknown>;
  /** What outlasts a reset, and a change of view or language, such as the steps to undo. */
  kept: Record<string, unknown>;
  /** A change by the reader. */
  set(values: Partial<Values>): void;
  setLocal(values: Record<string, unknown>): void;
  setPlaying(playing: boolean): void;
  /**
   * The figure as it is now, which may be later than this drawing of it. Nothing, once it has left the page.
   * `tried` values are drawn for the question alone.
   */
  current():
    | (Pick<this, "params" | "local"> & { withFrame<Result>(ask: (frame: Frame) => Result, tried?: object): Result })
    | undefined;
  pane(name: string, label: string, options?: PaneOptions): TemplateResult;
}

/** The `Figure` of one of web/generated/figures. */
export type FigureOf<Source> =
  Source extends Compiled<infer Name, infer Measured, infer Traced> ? Figure<Params<Name>, Measured, Traced> : never;

export interface Control<Shown = Figure> {
  label: string;
  /** In an instrument, shown at first; the rest sit behind "More". */
  primary?: boolean;
  /** The words for each choice that is offered. A switch needs none. */
  choices?: Record<string, string>;
  /** Words for a number beside its slider. */
  display?(value: number): string;
  /** A part of the parameter's range. */
  range?: Range;
  /** Replaces the control that the parameter's kind would get. */
  custom?(figure: Shown): unknown;
}

/** What an instrument and a view both declare. */
export interface Declaration<Shown extends { params: unknown }> {
  title: string;
  /** Whether the figure shows what the sources report or our own illustration. */
  basis: "reported" | "ours";
  styles?: string;
  /** Its values are the reader's own work, and follow them from one view to another. */
  holdsWork?: boolean;
  /** An animation that does not wait for Play. */
  plays?: boolean;
  /** The pixel explained at first. A function is for parameters that single out a pixel: the probe then follows them. */
  probe?: Probe | ((params: Shown["params"]) => Probe);
  stage(figure: Shown): unknown;
  /** What the pictures show, in words. */
  summary?(figure: Shown): string;
  /** The arithmetic of the probed pixel, ending at its colour. */
  story(figure: Shown): Line[];
  /** Parameters that a click, tap or key takes from the pixel, which is how panes light each other up. */
  follow?(figure: Shown): Partial<Shown["params"]>;
  /** The values that mean that nothing is chosen. Only while they hold does hovering preview what `follow` gives. */
  unchosen?: Partial<Shown["params"]>;
}

export interface Surroundings {
  state: FigureState;
  notes: string;
  /** Where the probed pixel is, from the figure's corner, once the pictures have been laid out. */
  anchor?: { left: number; top: number };
  reset(): void;
}

/** What an element shows: a figure's full instrument, or one of its small views. */
export interface Face extends Omit<Declaration<Figure>, "styles" | "plays"> {
  compiled: Compiled;
  /** The view's name. An instrument has none. */
  view?: string;
  /** A view's height in pixels, in a wide column and in a narrow one. */
  height?: [wide: number, narrow: number];
  start?: Partial<AnyParams>;
  plays: boolean;
  controls: Record<string, Control>;
  styles: string[];
  layout(figure: Figure, surroundings: Surroundings): TemplateResult;
}

/** Gives the instrument for a view that the figure does not have. */
export type FaceLoader = (name: FigureName, view?: string, language?: Language) => Promise<Face>;
