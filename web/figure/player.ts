// One figure's life: loading, playing, failing and recovering. The element is only its public face.
import { render } from "lit/html.js";
import { loadCore } from "../engine/core.js";
import { specOf } from "../engine/params.js";
import type { FigureName } from "../engine/types.js";
import { loadView } from "../figures/index.js";
import { Clock } from "./clock.js";
import { Display, type Owner } from "./display.js";
import { fallback } from "./layout.js";
import { clamp } from "./param-text.js";
import { type Client, ownTask, requestFrame, unwatch, watch } from "./scheduler.js";
import { FigureState, type Probe } from "./state.js";
import { styleSheets } from "./styles.js";

// While playing, numbers change at a pace that can be read; pictures change every tick.
const READOUT_INTERVAL_MS = { min: 125, max: 1000 };
// A slow machine spends at most this share of its time on them, and keeps the pictures smooth instead.
const READOUT_SHARE = 0.02;
const FRAME_MS = 1000 / 60;
const SLOW_IN_A_ROW = 2;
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
  #restarts = 0;
  #nextReadout = 0;
  #slowReadouts = 0;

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

  invalidate(): void {
    this.#stale = true;
    if (this.#display) requestFrame(this);
  }

  changed(): void {
    this.invalidate();
    this.host.dispatchEvent(new Event("change", { bubbles: true }));
  }

  onFrame(now: number): boolean {
    const { state } = this;
    const ticks = this.isPlaying() ? this.#clock.ticksUntil(now) : 0;
    if (ticks > 0) {
      const tick = ((state.params.tick as number) + ticks) % (specOf(state.name).loop ?? 1);
      state.params = { ...state.params, tick };
    }
    try {
      if (this.#stale || (ticks > 0 && now > this.#nextReadout)) {
        this.#stale = false;
        this.#updateReadouts(now);
      } else if (ticks > 0) {
        this.#display?.repaint();
      }
      this.#restarts = 0;
    } catch (error) {
      this.#recover(error, () => this.invalidate());
      return false;
    }
    return this.isPlaying();
  }

  #updateReadouts(now: number): void {
    if (!this.#display) return;
    this.#display.hurried = this.isPlaying() && (this.#display.hurried || this.#slowReadouts >= SLOW_IN_A_ROW);
    const began = performance.now();
    this.#display.update();
    const cost = performance.now() - began;
    this.#slowReadouts = cost > FRAME_MS ? this.#slowReadouts + 1 : 0;
    this.#nextReadout = now + clamp(cost / READOUT_SHARE, READOUT_INTERVAL_MS);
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
      this.#display.update();
      this.#stale = false;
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
