// A running figure: turns its state into pictures and readouts, and the reader's input into state.
// Drawing only writes to the page. Sizes are read when the browser reports them, with its layout done.
import { html, render } from "lit/html.js";
import { type Drawer, type Frame, loadDrawer } from "../engine/frame.js";
import type { AnyParams } from "../engine/types.js";
import { Canvases } from "./canvases.js";
import type { Face, Figure, PaneOptions } from "./face.js";
import { paneTemplate } from "./pane.js";
import { listenToPanes } from "./pane-input.js";
import { quoted, valueToText } from "./param-text.js";
import { containInput, guardSliders } from "./pointer.js";
import type { Probe } from "./reading.js";
import { restingProbe, takeSnapshot } from "./snapshot.js";
import type { FigureState } from "./state.js";
import { msg, speech, str } from "./words.js";

export interface Owner {
  host: HTMLElement;
  state: FigureState;
  isPlaying(): boolean;
  setPlaying(playing: boolean): void;
  reset(): void;
  /** Asks for a redraw. */
  respond(): void;
  /** Redraws now, if a redraw was asked for. */
  catchUp(): void;
  /** Tells the page that the reader changed something. */
  changed(): void;
}

export const loadDisplay = async (face: Face, owner: Owner): Promise<Display> =>
  new Display(await loadDrawer(face.compiled), face, owner);

export class Display {
  readonly box: HTMLElement;
  readonly #drawer: Drawer;
  readonly #face: Face;
  readonly #owner: Owner;
  readonly #canvases: Canvases;
  readonly #paneOptions = new Map<string, PaneOptions>();
  #local: Record<string, unknown> = {};
  #probe?: Probe;
  #hovered?: Probe;
  /** Parameters that follow the hovered pixel and go when the pointer does. */
  #preview?: Partial<AnyParams>;
  #announcement?: string;

  constructor(drawer: Drawer, face: Face, owner: Owner) {
    this.#drawer = drawer;
    this.#face = face;
    this.#owner = owner;
    this.box = owner.host.ownerDocument.createElement("div");
    // A page translator would replace the text nodes that hold the numbers.
    this.box.translate = false;
    this.#canvases = new Canvases(this.box, () => face.view && owner.state.probe && owner.respond());
    // Handlers close over the frame that they were drawn with, so input must never meet a stale one.
    for (const type of ["keydown", "pointerdown"]) this.box.addEventListener(type, () => owner.catchUp(), true);
    // What a handler says, even once it has waited for a file, is in the language of the figure last used.
    for (const type of ["keydown", "pointerdown", "click", "input", "drop"]) {
      this.box.addEventListener(type, () => Object.assign(speech, { now: owner.state.language }), true);
    }
    this.box.lang = owner.state.language?.tag ?? "en";
    listenToPanes(this.box, {
      optionsOf: (pane) => this.#paneOptions.get(pane) ?? {},
      probe: () => this.#probe,
      hover: (probe) => this.#hover(probe),
      pin: (probe) => this.#pin(probe),
      dismiss: () => this.#dismiss(),
    });
    containInput(this.box);
    guardSliders(this.box);
  }

  /** The pixel that a link names. A view explains one only while it is asked to. */
  get pinned(): Probe | undefined {
    const { params, probe } = this.#owner.state;
    return this.#face.view ? probe : restingProbe(this.#face, params, probe);
  }

  /** Without words, only the pictures change. */
  draw(withWords: boolean): void {
    this.#withFrame((frame, params) => {
      if (!withWords) return this.#canvases.paint(frame.borrowPanes());
      const figure = this.#describe(frame, params);
      this.#render(figure);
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
    return this.#drawer({ params, assets: state.assets }, (frame) => ask(frame, params));
  }

  #render(figure: Figure): void {
    const { state } = this.#owner;
    const face = this.#face;
    const reset = (): void => {
      this.#local = { more: this.#local.more };
      this.#owner.reset();
      this.#owner.changed();
    };
    const noSuchView =
      state.view &&
      !face.view &&
      msg(str`view ${quoted(state.view)} is not one of this figure’s, so all of it is shown.`);
    const notes = [state.remark, noSuchView, ...state.notes.values()].filter(Boolean).join(" ");
    const body = face.layout(figure, { state, notes, reset, anchor: this.#canvases.anchorOf(figure.probe) });
    this.#probe = figure.probe;
    render(
      html`<div class="figure ${state.theme ?? ""}" part="figure" role="group" aria-label=${face.title}>${body}<p class="unseen" aria-live="polite">${this.#announcement}</p></div>`,
      this.box,
    );
  }

  #describe(frame: Frame, params: AnyParams, probe = this.#hovered): Figure {
    const owner = this.#owner;
    const { state } = owner;
    const snapshot = takeSnapshot(frame, this.#face, params, probe ?? restingProbe(this.#face, params, state.probe));
    const pointing = Boolean(probe ?? state.probe);
    const marked = pointing || typeof this.#face.probe === "function" ? snapshot.probe : undefined;
    return {
      ...snapshot,
      spec: this.#face.compiled.spec,
      params,
      pointing,
      playing: owner.isPlaying(),
      local: this.#local,
      kept: state.kept,
      set: (values) => {
        this.#preview = undefined;
        state.assign(values);
        owner.changed();
      },
      setLocal: (values) => {
        Object.assign(this.#local, values);
        owner.respond();
      },
      setPlaying: (playing) => owner.setPlaying(playing),
      current: () =>
        this.box.isConnected
          ? {
              params: state.params,
              local: this.#local,
              withFrame: (ask, tried) =>
                this.#drawer({ params: { ...state.params, ...tried }, assets: state.assets }, ask),
            }
          : undefined,
      pane: (name, label, options = {}) => {
        this.#paneOptions.set(name, options);
        return paneTemplate(name, label, snapshot.panes[name], marked, options);
      },
    };
  }

  #hover(probe?: Probe): void {
    if (JSON.stringify(probe) === JSON.stringify(this.#hovered)) return;
    const { follow, unchosen } = this.#face;
    const { params } = this.#owner.state;
    const previews =
      unchosen && Object.keys(unchosen).every((key) => valueToText(params[key]) === valueToText(unchosen[key]));
    this.#hovered = probe;
    this.#preview = probe && previews ? this.#withFrame((...frame) => follow?.(this.#describe(...frame))) : undefined;
    this.#owner.respond();
  }

  #pin(probe: Probe): void {
    this.#hovered = this.#preview = undefined;
    this.#owner.state.probe = probe;
    const [figure, lines, followed] = this.#withFrame((frame, params) => {
      const pinned = this.#describe(frame, params, probe);
      return [pinned, this.#face.story(pinned), this.#face.follow?.(pinned)] as const;
    });
    const place = msg(str`Pixel ${probe.x}, ${probe.y}`);
    this.#announcement = [place, ...lines.map(([label, value]) => `${label} ${value}`)].join("; ");
    figure.set(followed ?? {});
  }

  /** Says whether there was a loupe to put away. */
  #dismiss(): boolean {
    const { state } = this.#owner;
    if (!this.#face.view || !(this.#hovered ?? state.probe)) return false;
    this.#hovered = this.#preview = state.probe = undefined;
    this.#owner.respond();
    return true;
  }
}
