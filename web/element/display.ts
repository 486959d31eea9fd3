// A running figure: turns its state into pictures and readouts, and the reader's input into state.
// After the first frame, drawing only writes to the page. Sizes are read when the browser reports them.

import { html, render } from "lit/html.js";
import type { FigureModule } from "../engine/frame.js";
import { type Frame, loadRenderer, type Renderer } from "../engine/frame.js";
import type { AnyParams } from "../engine/types.js";
import { quoted } from "../platform/format.js";
import type { Locale, Translate } from "../platform/i18n/locale.js";
import { needsMoreRoom } from "../platform/i18n/locale.js";
import roomyStyles from "../platform/roomy.css?inline";
import { Canvases } from "./canvases.js";
import type { FigureDefinition, View } from "./definition.js";
import { viewNamed } from "./definition.js";
import figureStyles from "./figure.css?inline";
import type { Figure, PaneOptions } from "./figure.js";
import instrumentStyles from "./instrument.css?inline";
import { instrumentLayout } from "./instrument-layout.js";
import { createLabelling, labelIdsOf, readLabels } from "./labels.js";
import { placeIn } from "./layout.js";
import { paneTemplate } from "./pane.js";
import { listenToPanes } from "./pane-input.js";
import { valueToText } from "./param-text.js";
import { containInput, guardSliders } from "./pointer.js";
import { byId } from "./released-labels.js";
import { listenToRovingKeys, placeTabStops } from "./roving.js";
import { type Backdrop, backdropOf } from "./scheme.js";
import type { Probe } from "./settings.js";
import { restingProbe, takeSnapshot } from "./snapshot.js";
import type { FigureState } from "./state.js";
import viewStyles from "./view.css?inline";
import { viewLayout } from "./view-layout.js";

/** What a display needs of the element that it is in. */
export interface Owner {
  host: HTMLElement;
  state: FigureState;
  isPlaying(): boolean;
  setPlaying(playing: boolean): void;
  reset(): void;
  /** Asks for a redraw. */
  requestDraw(): void;
  /** Redraws now, if a redraw was asked for. */
  update(): void;
  /** Tells the page of a change, and which keys the reader touched to make it. */
  changed(touched: string[]): void;
}

export interface LoadedFigure {
  /** The small view or instrument that is showing. */
  view: View;
  /** The small views, and then the instrument. */
  views: View[];
  renderer: Renderer;
  locale: Locale;
  essay?: string;
}

interface FigureParts {
  definition: FigureDefinition;
  module: FigureModule;
  locale: Locale;
  viewName: string;
  essay?: string;
}

export async function startFigure(
  { definition, module, locale, viewName, essay }: FigureParts,
  owner: Owner,
): Promise<Display> {
  const views = definition(locale.t);
  const view = viewNamed(views, viewName);
  return new Display({ view, views, locale, essay, renderer: await loadRenderer(view.compiled, module) }, owner);
}

export class Display {
  readonly loaded: LoadedFigure;
  readonly box: HTMLElement;
  readonly styles: string[];
  readonly #renderer: Renderer;
  readonly #view: View;
  readonly #t: Translate;
  readonly #owner: Owner;
  readonly #canvases: Canvases;
  readonly #paneOptions = new Map<string, PaneOptions>();
  #local: Record<string, unknown> = {};
  #probe?: Probe;
  #hovered?: Probe;
  /** Parameters that follow the hovered pixel and go when the pointer does. */
  #preview?: Partial<AnyParams>;
  #announcement?: string;
  #backdrop?: Backdrop;

  constructor(loaded: LoadedFigure, owner: Owner) {
    const { renderer, view, locale } = loaded;
    this.loaded = loaded;
    this.#renderer = renderer;
    this.#view = view;
    this.#t = locale.t;
    this.styles = [
      figureStyles,
      view.name ? viewStyles : instrumentStyles,
      view.styles,
      needsMoreRoom(locale) ? roomyStyles : "",
    ];
    this.#owner = owner;
    this.box = owner.host.ownerDocument.createElement("div");
    // A page translator would replace the text nodes that hold the numbers.
    this.box.translate = false;
    this.box.className = "backdrop";
    const followBackground = (): void => {
      const backdrop = backdropOf(this.box);
      if (JSON.stringify(backdrop) !== JSON.stringify(this.#backdrop)) owner.requestDraw();
      this.#backdrop = backdrop;
    };
    this.box.addEventListener("transitionend", ({ target }) => target === this.box && followBackground());
    this.#canvases = new Canvases(this.box, () => {
      followBackground();
      if (view.name && owner.state.probe) owner.requestDraw();
    });
    // Handlers close over the frame that they were drawn with, so input must never meet a stale one.
    for (const type of ["keydown", "pointerdown"]) this.box.addEventListener(type, () => owner.update(), true);
    this.box.lang = locale.tag;
    listenToPanes(this.box, {
      optionsOf: (pane) => this.#paneOptions.get(pane) ?? {},
      probe: () => this.#probe,
      hover: (probe) => this.#hover(probe),
      pin: (probe) => this.#pin(probe),
      dismiss: () => this.#dismiss(),
    });
    containInput(this.box);
    guardSliders(this.box);
    if (view.name) listenToRovingKeys(this.box);
  }

  /** The pixel that a link names. A view explains one only while it is asked to. */
  get pinned(): Probe | undefined {
    const { params, probe } = this.#owner.state;
    return this.#view.name ? probe : restingProbe(this.#view, params, probe);
  }

  /** Without text, only the pictures change. */
  draw(withText: boolean): void {
    // The first frame must not flash in words that do not show on the author's background.
    if (!this.box.firstChild) this.#backdrop = backdropOf(this.box);
    this.#withFrame((frame, params) => {
      if (!withText) return this.#canvases.paint(frame.borrowPanes());
      const figure = this.#describe(frame, params);
      this.#render(figure);
      if (this.#view.name) placeTabStops(this.box);
      this.#canvases.find();
      this.#canvases.paint(figure.panes, figure.probe);
    });
  }

  /** What was set from outside shows whole, even under a resting pointer. */
  forgetPointer(): void {
    this.#hovered = this.#preview = undefined;
    this.#canvases.measureAgain();
  }

  remove(): void {
    this.box.remove();
    this.#canvases.measureAgain();
  }

  #withFrame<Result>(ask: (frame: Frame, params: AnyParams) => Result): Result {
    const { state } = this.#owner;
    const params = { ...state.params, ...this.#preview } as AnyParams;
    return this.#renderer({ params, assets: state.assets }, (frame) => ask(frame, params));
  }

  #render(figure: Figure): void {
    const { state } = this.#owner;
    const { settings } = state;
    const [view, t] = [this.#view, this.#t];
    const reset = (): void => {
      this.#local = { more: this.#local.more };
      this.#owner.changed(this.#keysChangedBy(() => this.#owner.reset()));
    };
    const noSuchView =
      state.view && !view.name && t`view ${quoted(state.view)} is not one of this figure’s, so all of it is shown.`;
    const stray = [...this.#rewordings().keys()].find((id) => !labelIdsOf(view, figure).includes(id));
    // An older snippet may name another view's label by its text, and its readers need not hear of that.
    const noSuchLabel =
      stray && settings.version >= 4 && t`This figure has no label ${quoted(stray)}, so it is ignored.`;
    const notes = [state.remark, noSuchView, noSuchLabel, ...settings.notes.values()].filter(Boolean).join(" ");
    const layout = view.name ? viewLayout : instrumentLayout;
    const essay = settings.essay ?? this.loaded.essay;
    const body = layout(view, figure, {
      settings,
      notes,
      reset,
      place: essay && placeIn(essay, view, this.loaded.locale.tag),
      anchor: this.#canvases.anchorOf(figure.probe),
    });
    this.#probe = figure.probe;
    // Whatever the theme, the words must show on the author's background.
    const looks = [
      settings.theme === "projector" && "projector",
      this.#backdrop?.scheme ?? (settings.theme !== "projector" && settings.theme),
      this.#backdrop?.isSeeThrough && "see-through",
    ];
    render(
      html`
        <div class="figure ${looks.filter(Boolean).join(" ")}" part="figure" role="group" aria-label=${view.title}>
          ${body}
          <p class="unseen" aria-live="polite">${this.#announcement}</p>
        </div>
      `,
      this.box,
    );
  }

  #describe(frame: Frame, params: AnyParams, probe = this.#hovered): Figure {
    const [owner, view, t] = [this.#owner, this.#view, this.#t];
    const { state } = owner;
    const snapshot = takeSnapshot(frame, view, params, probe ?? restingProbe(view, params, state.probe));
    const pointing = Boolean(probe ?? state.probe);
    const marked = pointing || typeof view.probe === "function" ? snapshot.probe : undefined;
    const labelling = createLabelling(t, this.#rewordings());
    return {
      ...snapshot,
      ...labelling,
      view: view.name,
      spec: view.compiled.spec,
      params,
      pointing,
      playing: owner.isPlaying(),
      local: this.#local,
      kept: state.kept,
      drafts: state.drafts,
      set: (values, isAskedFor = true) => {
        const keys = this.#keysChangedBy(() => state.assign(values));
        owner.changed(isAskedFor ? keys : []);
      },
      setDraft: (key, draft) => {
        state.drafts = { ...state.drafts, [key]: draft };
        if (draft) owner.changed(["draft"]);
        else owner.requestDraw();
      },
      setLocal: (values) => {
        Object.assign(this.#local, values);
        owner.requestDraw();
      },
      setPlaying: (playing) => owner.setPlaying(playing),
      current: () =>
        this.box.isConnected
          ? {
              params: state.params,
              local: this.#local,
              withFrame: (ask, tried) =>
                this.#renderer({ params: { ...state.params, ...tried }, assets: state.assets }, ask),
            }
          : undefined,
      pane: (name, caption, options = {}) => {
        this.#paneOptions.set(name, options);
        const label = (options.bare ? createLabelling(t) : labelling).label(name, caption);
        return paneTemplate(t, snapshot.panes[name], { name, label, probe: marked }, options);
      },
    };
  }

  #rewordings(): Map<string, string> {
    const { labels, version } = this.#owner.state.settings;
    return byId(readLabels(labels), version, this.loaded.locale.tag, this.#view.releasedLabels?.[this.#view.name]);
  }

  #keysChangedBy(change: () => void): string[] {
    const { state } = this.#owner;
    const before = state.params;
    this.#preview = undefined;
    change();
    return Object.keys(before).filter((key) => valueToText(before[key]) !== valueToText(state.params[key]));
  }

  #hover(probe?: Probe): void {
    if (JSON.stringify(probe) === JSON.stringify(this.#hovered)) return;
    const { follow, unchosen } = this.#view;
    const { params } = this.#owner.state;
    const previews =
      unchosen && Object.keys(unchosen).every((key) => valueToText(params[key]) === valueToText(unchosen[key]));
    this.#hovered = probe;
    this.#preview = probe && previews ? this.#withFrame((...frame) => follow?.(this.#describe(...frame))) : undefined;
    this.#owner.requestDraw();
  }

  #pin(probe: Probe): void {
    this.#hovered = this.#preview = undefined;
    this.#owner.state.probe = probe;
    const [lines, followed] = this.#withFrame((frame, params) => {
      const pinned = this.#describe(frame, params, probe);
      return [this.#view.explain(pinned), this.#view.follow?.(pinned)] as const;
    });
    const place = this.#t`Pixel ${probe.x}, ${probe.y}`;
    this.#announcement = [place, ...lines.map(([label, value]) => `${label} ${value}`)].join("; ");
    this.#owner.changed(["inspect", ...this.#keysChangedBy(() => this.#owner.state.assign(followed ?? {}))]);
  }

  /** Says whether there was a loupe to put away. */
  #dismiss(): boolean {
    const { state } = this.#owner;
    if (!this.#view.name || !(this.#hovered ?? state.probe)) return false;
    const wasPinned = Boolean(state.probe);
    this.#hovered = this.#preview = this.#announcement = state.probe = undefined;
    if (wasPinned) this.#owner.changed(["inspect"]);
    else this.#owner.requestDraw();
    return true;
  }
}
