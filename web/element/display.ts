// A running figure: turns its state into pictures and readouts, and the reader's input into state.
import { render } from "lit/html.js";
import type { Core } from "../engine/core.js";
import { withFrame } from "../engine/core.js";
import type { FrameRequest } from "../engine/frame.js";
import type { AnyParams, Panes } from "../engine/types.js";
import { scrollTable, spoken } from "./inspector.js";
import { fallback, layout, type Surroundings } from "./layout.js";
import { paintPane, paneTemplate } from "./pane.js";
import { listenToPanes } from "./pane-input.js";
import { containInput } from "./pointer.js";
import { restingProbe, takeSnapshot } from "./snapshot.js";
import type { FigureState, Probe } from "./state.js";
import type { AnyView, Figure, PaneOptions } from "./view.js";

export interface Owner {
  state: FigureState;
  isPlaying(): boolean;
  setPlaying(playing: boolean): void;
  reset(): void;
  /** The machine is slow, and another picture is on its way. */
  isHurried(): boolean;
  /** Asks for a redraw on the reader's behalf. */
  respond(): void;
  /** Tells the page that the reader changed something. */
  changed(): void;
}

export class Display {
  readonly #root: ShadowRoot;
  readonly #core: Core;
  readonly #view: AnyView;
  readonly #owner: Owner;
  readonly #paneOptions = new Map<string, PaneOptions>();
  #widths = new Map<HTMLCanvasElement, number>();
  #local: Record<string, unknown> = {};
  #hovered?: Probe;
  /** Parameters that follow the hovered pixel and go when the pointer does. */
  #glimpse?: Partial<AnyParams>;
  #announcement?: string;
  #drawing?: string | number;

  constructor(root: ShadowRoot, core: Core, view: AnyView, owner: Owner) {
    this.#root = root;
    this.#core = core;
    this.#view = view;
    this.#owner = owner;
    listenToPanes(root, {
      optionsOf: (pane) => this.#paneOptions.get(pane) ?? {},
      probe: () => this.#hovered ?? this.pinned,
      hover: (probe) => this.#hover(probe),
      pin: (probe) => this.#pin(probe),
    });
    containInput(root);
  }

  /** The pixel that the inspector returns to. */
  get pinned(): Probe {
    const { params, probe } = this.#owner.state;
    return restingProbe(this.#view, params, probe);
  }

  redraw(): void {
    const figure = this.#describe(this.#hovered ?? this.pinned);
    this.#render(figure);
    this.#paintAnew(figure);
    scrollTable(this.#root);
  }

  /** The same work as `redraw`, cut so that a slow machine can take input in between. */
  redrawSteps(): (() => void)[] {
    let figure: Figure;
    return [
      () => {
        figure = this.#describe(this.#hovered ?? this.pinned);
        // At once, or a slider that is being dragged would be set back.
        this.#render(figure, "controls");
      },
      () => {
        this.#render(figure, "stage");
        this.#paintAnew(figure);
      },
      () => {
        this.#render(figure, "inspector");
        scrollTable(this.#root);
      },
    ];
  }

  /** Redraws the pictures alone, which needs no layout. */
  repaint(): void {
    const request = this.#request();
    if (this.#drawing !== undefined && this.#drawing === this.#view.drawingAt?.(request.params)) return;
    withFrame(this.#core, request, (frame) => this.#paint(frame.borrowPanes(), request.params));
  }

  #request(): FrameRequest & { params: AnyParams } {
    const { name, params, assets } = this.#owner.state;
    return { name, assets, params: { ...params, ...this.#glimpse } as AnyParams };
  }

  #render(figure: Figure, only?: Surroundings["only"]): void {
    const { state } = this.#owner;
    const reset = (): void => {
      this.#local = { more: this.#local.more };
      this.#owner.reset();
      this.#owner.changed();
    };
    render(
      [
        layout(this.#view, figure, {
          state,
          announcement: this.#announcement,
          reset,
          only,
          hurried: this.#owner.isHurried(),
        }),
        fallback(false),
      ],
      this.#root,
    );
  }

  #paintAnew({ panes, params }: Figure): void {
    const canvases = [...this.#root.querySelectorAll<HTMLCanvasElement>("[data-pane]")];
    this.#widths = new Map(canvases.map((canvas) => [canvas, canvas.getBoundingClientRect().width]));
    this.#paint(panes, params);
  }

  #paint(panes: Panes, params: AnyParams): void {
    this.#drawing = this.#view.drawingAt?.(params);
    // Letting pixels come out in two widths saves a large canvas for each moving pane.
    const hurried = this.#owner.isHurried();
    for (const [canvas, width] of this.#widths)
      paintPane(canvas, panes[canvas.dataset.pane ?? ""], hurried ? 0 : width);
  }

  #describe(probe: Probe): Figure {
    const owner = this.#owner;
    const request = this.#request();
    const snapshot = takeSnapshot(this.#core, request, this.#view, probe);
    return {
      ...request,
      ...snapshot,
      playing: owner.isPlaying(),
      local: this.#local,
      set: (values) => {
        owner.state.assign(values);
        owner.changed();
      },
      setLocal: (values) => {
        Object.assign(this.#local, values);
        owner.respond();
      },
      setPlaying: (playing) => owner.setPlaying(playing),
      current: () =>
        this.#root.isConnected
          ? {
              params: owner.state.params,
              local: this.#local,
              withFrame: (ask) => withFrame(this.#core, owner.state, ask),
            }
          : undefined,
      pane: (name, label, options = {}) => {
        this.#paneOptions.set(name, options);
        return paneTemplate(name, label, snapshot.panes[name], snapshot.probe, options);
      },
    };
  }

  #hover(probe?: Probe): void {
    if (JSON.stringify(probe) === JSON.stringify(this.#hovered)) return;
    this.#hovered = probe;
    this.#glimpse = probe && this.#view.follow?.(this.#describe(probe));
    this.#owner.respond();
  }

  #pin(probe: Probe): void {
    this.#hovered = this.#glimpse = undefined;
    this.#owner.state.probe = probe;
    const figure = this.#describe(probe);
    this.#announcement = spoken(probe, this.#view.story(figure));
    figure.set(this.#view.follow?.(figure) ?? {});
  }
}
