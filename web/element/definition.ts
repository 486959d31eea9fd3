// What a folder of web/figures declares: the layout and words around the pictures that C++ draws.

import { html } from "lit/html.js";
import type { Compiled, FrameRequest, Renderer } from "../engine/frame.js";
import type { FigureName, Params, Range } from "../engine/types.js";
import type { Translate } from "../platform/i18n/locale.js";
import type { Figure, Line } from "./figure.js";
import type { ReleasedLabels } from "./released-labels.js";
import type { Probe } from "./settings.js";

export interface Control<Shown = Figure> {
  label: string;
  /** The id of its label, where a pane has the parameter's name. */
  id?: string;
  /** The words for each choice that is offered. A switch needs none. */
  choices?: Record<string, string>;
  /** Words for a number beside its slider. */
  display?(value: number): string;
  /** A part of the parameter's range. */
  range?: Range;
  /** Replaces the control that the parameter's kind would get. */
  custom?(figure: Shown): unknown;
}

type AnyFigure = { params: unknown };
type KeyOf<Shown extends AnyFigure> = keyof Shown["params"] & string;

/** By parameter. Each is laid over the figure's own control, so `{}` takes that as it is. */
type ControlChanges<Shown extends AnyFigure> = { [Key in KeyOf<Shown>]?: Partial<Control<Shown>> };

export interface Table {
  caption: string;
  columns: string[];
  rows: (string | number)[][];
}

/** A file that the Save dialog offers, besides the pictures. */
export interface Download {
  label: string;
  /** The end of the file's name. */
  ending: string;
  make(renderer: Renderer, request: FrameRequest): Uint8Array<ArrayBuffer> | Promise<Uint8Array<ArrayBuffer>>;
}

/** What a figure declares once, and its instrument or a view may replace. */
interface Inherited<Shown extends AnyFigure> {
  title: string;
  /** Those of the instrument or view are added to the figure's. */
  styles?: string;
  stage?(figure: Shown): unknown;
  /** The arithmetic of the probed pixel, ending at its colour. */
  explain(figure: Shown): Line[];
  /** An animation that does not wait for Play. */
  plays?: boolean;
  /** The pixel explained at first. A function is for parameters that single out a pixel: the probe then follows them. */
  probe?: Probe | ((params: Shown["params"]) => Probe);
  /** Parameters that a click, tap or key takes from the pixel, which is how panes light each other up. */
  follow?(figure: Shown): Partial<Shown["params"]>;
  /** The values that mean that nothing is chosen. Only while they hold does hovering preview what `follow` gives. */
  unchosen?: Partial<Shown["params"]>;
}

/** The figure in full. Without a `stage`, it has the figure's own. */
export interface InstrumentDeclaration<Shown extends AnyFigure = Figure> extends Partial<Inherited<Shown>> {
  /** It has all the figure's controls. These show at first, and the rest sit behind "More". Unless given, all show. */
  primary?: KeyOf<Shown>[];
  controls?: ControlChanges<Shown>;
  /** All that touched the probed pixel. */
  table?(figure: Shown): Table;
  onKey?(figure: Shown, event: KeyboardEvent): void;
}

/** One idea of the figure. */
export interface ViewDeclaration<Shown extends AnyFigure = Figure> extends Partial<Inherited<Shown>> {
  /** In pixels, controls included: in a column of 680 pixels, and on a phone. */
  height: [wide: number, narrow: number];
  /** Where they are not the figure's defaults. */
  start?: Partial<Shown["params"]>;
  /** It has only these, and two at most. */
  controls?: ControlChanges<Shown>;
  /**
   * What the pictures show in this state, for those who cannot see them. It is also the text of a poster. Without a
   * `summary`, it ends with the result.
   */
  description(figure: Shown): string;
  /** The result, in a line under the pictures: `true` for the figure's own summary. */
  summary?: true | ((figure: Shown) => string);
}

export type ViewDeclarations<Shown extends AnyFigure> = Record<string, ViewDeclaration<Shown>>;

export interface FigureDeclaration<Shown extends AnyFigure = Figure> extends Inherited<Shown> {
  /** A few words on which part is reported and which is ours. */
  credit: string;
  /** A parameter that only a view shows needs none. */
  controls: { [Key in KeyOf<Shown>]?: Control<Shown> };
  /** What the pictures show, in words. */
  summary(figure: Shown): string;
  downloads?: Download[];
  /** Only for a figure of release 0.1.0, by view. */
  releasedLabels?: Record<string, ReleasedLabels>;
  /** The ids of its labels, apart from those that are a parameter's key, a pane's name or in `releasedLabels`. */
  labelIds?: string[];
  /** The tick that shows it best. A recording starts there, and a picture of it while it plays is taken there. */
  still?: number;
  /** Takes a file that is dropped on it. */
  onFile?(figure: Shown, file: File): unknown;
  instrument?: InstrumentDeclaration<Shown>;
  views: ViewDeclarations<Shown>;
}

/** What an element shows, with all that it inherits filled in: one of the small views, or the instrument. */
export interface View
  extends Omit<FigureDeclaration, "controls" | "summary" | "instrument" | "views">,
    Pick<InstrumentDeclaration, "primary" | "table" | "onKey">,
    Partial<Pick<ViewDeclaration, "height" | "start" | "description">> {
  compiled: Compiled;
  /** The instrument's is "". */
  name: string;
  styles: string;
  controls: Record<string, Control>;
  stage(figure: Figure): unknown;
  summary?(figure: Figure): string;
}

/** Gives a figure's small views and then its instrument, in one language. */
export type FigureDefinition = (t: Translate) => View[];

export function defineFigure<Name extends FigureName, Measured, Traced>(
  compiled: Compiled<Name, Measured, Traced>,
  declare: NoInfer<(t: Translate) => FigureDeclaration<Figure<Params<Name>, Measured, Traced>>>,
): FigureDefinition {
  return (t) => {
    const { instrument = {}, views, ...figure } = declare(t) as unknown as FigureDeclaration;
    const inherit = (name: string, own: InstrumentDeclaration, keys: string[], summary?: View["summary"]): View =>
      ({
        ...figure,
        ...own,
        compiled,
        name,
        summary,
        styles: (figure.styles ?? "") + (own.styles ?? ""),
        controls: Object.fromEntries(keys.map((key) => [key, { ...figure.controls[key], ...own.controls?.[key] }])),
      }) as View;
    const stage = (shown: Figure): unknown => html`<div class="grid">${figure.stage?.(shown)}</div>`;
    return [
      ...Object.entries(views).map(([name, view]) =>
        inherit(name, view, Object.keys(view.controls ?? {}), view.summary === true ? figure.summary : view.summary),
      ),
      inherit("", { stage, ...instrument }, Object.keys(figure.controls), figure.summary),
    ];
  };
}

/** The instrument stands in for a view that the figure does not have. */
export const viewNamed = (views: View[], name = ""): View =>
  views.find((view) => view.name === name) ?? (views.at(-1) as View);
