// One figure's life: loading, playing, failing and recovering. The element is only its public face.
import { render } from "lit/html.js";
import { loadCore, specOf } from "../engine/core.js";
import type { FigureName } from "../engine/types.js";
import { loadView } from "../figures/index.js";
import { Clock } from "./clock.js";
import { Display, type Owner } from "./display.js";
import { fallback } from "./layout.js";
import { isSlowMachine, readoutInterval, recordRedraw, timed } from "./pace.js";
import { type Client, ownTask, requestFrame, unwatch, watch } from "./scheduler.js";
import { FigureState, type Probe } from "./state.js";
import { styleSheets } from "./styles.js";

const RESTARTS_IN_A_ROW = 2;

export class Player implements Client, Owner {
  readonly host: HTMLElement;
  readonly state: FigureState;
  readonly ready: Promise<void>;
  readonly #root: ShadowRoot;
  readonly #clock = new Clock();
  readonly #resizes = new ResizeObserver(() => this.invalidate());
  #settle!: { resolve(): void; reject(error: Error): void };
  #display?: Display;
  /** Set by the author, a script or the reader. Until then the view and the reader's motion setting decide. */
  #wantsToPlay?: boolean;
  #playsUnasked = false;
  /** The page came with a hidden copy of the layout, which holds the figure's place until it runs. */
  #hasPlaceholder: boolean;
  #starting = false;
  #stale = false;
  /** A script's change is drawn whole in the next frame, however slow the machine. */
  #urgent = false;
  #redrawing = false;
  #restarts = 0;
  #nextReadout = 0;

  constructor(host: HTMLElement, name: FigureName) {
    this.host = host;
    this.state = new FigureState(name);
    this.#hasPlaceholder = Boolean(host.shadowRoot?.firstChild);
    this.#root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    this.ready = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The figure shows the reason itself, so a page that never asks gets no unhandled rejection.
    this.ready.catch(() => {});
    if (!this.#hasPlaceholder) this.#showFallback();
  }

  get pinned(): Probe | undefined {
    return this.#display?.pinned ?? this.state.probe;
  }

  connect(): void {
    watch(this);
    this.#resizes.observe(this.host);
    if (!this.#display && !this.#starting) void this.#start();
  }

  disconnect(): void {
    unwatch(this);
    this.#resizes.disconnect();
  }

  isPlaying(): boolean {
    return Boolean(specOf(this.state.name).loop) && (this.#wantsToPlay ?? this.#playsUnasked);
  }

  /** Without an argument, goes back to what the figure does unasked. */
  play(playing?: boolean): void {
    this.#wantsToPlay = playing;
    this.invalidate();
  }

  setPlaying(playing: boolean): void {
    if (playing === this.isPlaying()) return;
    this.host.toggleAttribute("paused", !playing);
    this.play(playing);
    this.changed();
  }

  reset(): void {
    this.state.reset();
    this.invalidate();
  }

  isHurried(): boolean {
    return isSlowMachine() && (this.#stale || this.isPlaying());
  }

  invalidate(): void {
    this.#urgent = true;
    this.respond();
  }

  respond(): void {
    this.#stale = true;
    if (this.#display) requestFrame(this);
  }

  changed(): void {
    this.respond();
    this.host.dispatchEvent(new Event("change", { bubbles: true }));
  }

  onFrame(now: number): boolean {
    const { state } = this;
    const ticks = this.isPlaying() ? this.#clock.ticksUntil(now) : 0;
    if (ticks > 0) {
      const tick = ((state.params.tick as number) + ticks) % (specOf(state.name).loop ?? 1);
      state.params = { ...state.params, tick };
    }
    const display = this.#display;
    if (!display || this.#redrawing) return true;
    try {
      if (this.#stale || (ticks > 0 && now > this.#nextReadout)) {
        const inSteps = isSlowMachine() && !this.#urgent;
        this.#stale = this.#urgent = false;
        if (inSteps) void this.#redrawInSteps(display);
        else this.#redrawn(timed(() => display.redraw()));
      } else if (ticks > 0) {
        display.repaint();
      }
    } catch (error) {
      this.#recover(error, () => this.invalidate());
      return false;
    }
    return this.isPlaying();
  }

  async #redrawInSteps(display: Display): Promise<void> {
    this.#redrawing = true;
    try {
      let cost = 0;
      for (const step of display.redrawSteps()) {
        await ownTask();
        cost += timed(step);
        // Left to the browser, the layout would join the painting in one long task.
        cost += timed(() => this.host.getBoundingClientRect());
      }
      this.#redrawn(cost);
    } catch (error) {
      this.#recover(error, () => this.invalidate());
    }
    this.#redrawing = false;
  }

  #redrawn(cost: number): void {
    recordRedraw(cost);
    this.#restarts = 0;
    this.#nextReadout = performance.now() + readoutInterval(cost);
  }

  async #start(): Promise<void> {
    this.#starting = true;
    try {
      const [core, view] = await Promise.all([loadCore(), loadView(this.state.name)]);
      await ownTask();
      this.#playsUnasked = !view.startsPaused && !matchMedia("(prefers-reduced-motion: reduce)").matches;
      this.#dropPlaceholder();
      this.#root.adoptedStyleSheets = styleSheets(view.styles);
      this.#display ??= new Display(this.#root, core, view, this);
      this.#display.redraw();
      this.#stale = this.#urgent = false;
      if (this.isPlaying()) requestFrame(this);
      this.#settle.resolve();
    } catch (error) {
      this.#recover(error, () => void this.#start());
    }
    this.#starting = false;
  }

  #recover(error: unknown, retry: () => void): void {
    const trapped = typeof WebAssembly !== "undefined" && error instanceof WebAssembly.RuntimeError;
    if (trapped && this.#restarts++ < RESTARTS_IN_A_ROW) {
      loadCore().then(retry, (cause) => this.#recover(cause, retry));
      return;
    }
    const reason = `This figure cannot run here: ${(error as Error).message.split("\n")[0].slice(0, 120)}.`;
    this.#showFallback(reason);
    this.#settle.reject(new Error(reason, { cause: error }));
  }

  #showFallback(reason?: string): void {
    this.#dropPlaceholder();
    if (!this.#display) this.#root.adoptedStyleSheets = styleSheets();
    render(fallback(true, reason), this.#root);
  }

  #dropPlaceholder(): void {
    if (this.#hasPlaceholder) this.#root.replaceChildren();
    this.#hasPlaceholder = false;
  }
}
