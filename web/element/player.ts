// One figure's life: loading, playing, failing and recovering. The element is only its public face.
import type { FigureName } from "../engine/types.js";
import { Clock } from "./clock.js";
import type { Display, Owner } from "./display.js";
import type { Face, FaceLoader } from "./face.js";
import { Fallback, obstacle, whyUnloaded } from "./fallback.js";
import type { Probe } from "./reading.js";
import { type Client, ownTask, requestFrame, unwatch, watch } from "./scheduler.js";
import { FigureState } from "./state.js";
import { type Language, msg, shippedTag, speaking, speech, str } from "./words.js";

const RESTARTS_IN_A_ROW = 2;
// While playing, numbers change at a pace that can be read; pictures change every tick.
const READOUT_INTERVAL_MS = 125;

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

interface Start {
  view: string;
  document: Document;
  isReworded: boolean;
  /** The page's language, or the tag of one to load. */
  language?: Language | string;
}

function nearestLang(element?: Element): string | undefined {
  return (
    element &&
    (element.closest("[lang]")?.getAttribute("lang") ?? nearestLang((element.getRootNode() as ShadowRoot).host))
  );
}

/** A figure whose words do not arrive still runs, in English. */
const languageOf = ({ language }: Start): Language | undefined | Promise<Language | undefined> =>
  typeof language === "string"
    ? import("../languages/shipped.js").then(({ loadLanguage }) => loadLanguage(language)).catch(() => undefined)
    : language;

/** What stopped one figure has mostly stopped others, so one press tries them all again. */
const failed = new Set<Player>();

export class Player implements Client, Owner {
  readonly host: HTMLElement;
  readonly state: FigureState;
  /** The instrument or view that is showing. */
  face?: Face;
  readonly #root: ShadowRoot;
  readonly #fallback: Fallback;
  readonly #loadFace: FaceLoader;
  readonly #clock = new Clock();
  #ready!: Promise<void>;
  #settle!: { resolve(): void; reject(error: Error): void };
  #display?: Display;
  /** What was last set loading. Another view, document or language needs a new display. */
  #begun?: Start;
  /** An element with `loading="lazy"` waits until it is near the screen, or a script waits for it. */
  #isWanted = false;
  /** Set by the author, a script or the reader. Until then the face and the reader's motion setting decide. */
  #wantsToPlay?: boolean;
  #playsUnasked = false;
  #isStale = false;
  #isWatched = false;
  /** Loaded once an author has reworded a label. */
  #labels?: typeof import("./labels.js");
  #restarts = 0;
  #nextReadout = 0;

  constructor(host: HTMLElement, name: FigureName, loadFace: FaceLoader) {
    this.host = host;
    this.state = new FigureState(name);
    this.#loadFace = loadFace;
    this.#root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
    this.#fallback = new Fallback(this.#root);
    this.#promise();
  }

  get pinned(): Probe | undefined {
    return this.#display?.pinned ?? this.state.probe;
  }

  connect(): void {
    if (this.#begun?.document !== this.host.ownerDocument) this.#fallback.show();
    this.#isWanted ||= this.host.getAttribute("loading") !== "lazy";
    this.#isWatched = true;
    watch(this);
    if (failed.has(this)) this.#retry();
    this.invalidate();
  }

  disconnect(): void {
    unwatch(this);
  }

  whenReady(): Promise<void> {
    this.onNear();
    return this.#ready;
  }

  isPlaying(): boolean {
    return "tick" in this.state.params && (this.#wantsToPlay ?? this.#playsUnasked);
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

  /** For a change from outside, which is drawn before the page is next painted or read. */
  invalidate(): void {
    this.#display?.forgetPointer();
    this.#isStale = true;
    queueMicrotask(() => this.catchUp());
  }

  /** For a new value from outside. A lazy figure waits no longer, since its poster shows the old one. */
  revalue(): void {
    this.#isWanted ||= this.#isWatched;
    this.invalidate();
  }

  /** Drawing gets a task of its own, apart from the browser's layout and paint, so that neither holds input for long. */
  respond(): void {
    if (!this.#isStale) void ownTask().then(() => this.catchUp());
    this.#isStale = true;
  }

  changed(): void {
    this.respond();
    this.host.dispatchEvent(new Event("change", { bubbles: true }));
  }

  catchUp(): void {
    const { view } = this.state;
    const document = this.host.ownerDocument;
    const isReworded = Boolean(this.state.labels);
    const isLoaded = this.#begun?.isReworded || !isReworded;
    const language = speech.page ?? shippedTag(this.state.lang || nearestLang(this.host));
    if (
      this.#begun?.view === view &&
      this.#begun.document === document &&
      this.#begun.language === language &&
      isLoaded
    ) {
      if (this.#isStale) this.#draw(true);
    } else if (this.#isWanted && this.host.isConnected) {
      void this.#start({ view, document, isReworded, language });
    }
  }

  onNear(): void {
    this.#isWanted = true;
    this.catchUp();
  }

  onLeave(): void {
    // The numbers of an animation may be a few ticks behind its picture.
    if (this.isPlaying()) this.#draw(true);
  }

  onFrame(now: number): boolean {
    const ticks = this.isPlaying() ? this.#clock.ticksUntil(now) : 0;
    const loop = this.face?.compiled.spec.loop ?? 1;
    if (ticks > 0) this.state.assign({ tick: ((this.state.params.tick as number) + ticks) % loop });
    if (ticks > 0) this.#draw(this.#isStale || now > this.#nextReadout);
    return this.isPlaying() && Boolean(this.#display);
  }

  #draw(withWords: boolean): void {
    if (!this.#display) return;
    this.#isStale = false;
    try {
      speaking(this.state.language, () => this.#display?.draw(withWords));
      if (withWords) this.#labels?.reword(this.#display.box, this.state.labels);
      if (withWords) this.#nextReadout = performance.now() + READOUT_INTERVAL_MS;
      this.#restarts = 0;
      this.#settle.resolve();
      if (this.isPlaying()) requestFrame(this);
    } catch (error) {
      speaking(this.state.language, () => this.#fail(error));
    }
  }

  async #start(begun: Start): Promise<void> {
    this.#begun = begun;
    try {
      const language = await languageOf(begun);
      if (this.#begun !== begun) return;
      this.state.language = language;
      if (obstacle()) throw new Error(speaking(language, obstacle));
      const [face, { loadDisplay }, labels] = await Promise.all([
        this.#loadFace(this.state.name, begun.view, language),
        import("./display.js"),
        begun.isReworded ? import("./labels.js") : undefined,
      ]).catch((cause) => {
        throw new Error(
          speaking(language, () => whyUnloaded(cause)),
          { cause },
        );
      });
      const display = await loadDisplay(face, this);
      await ownTask();
      if (this.#begun !== begun) return;
      this.#stop();
      this.face = face;
      this.#labels = labels;
      this.state.learn(face.compiled.spec, face.start);
      this.#playsUnasked = face.plays && !prefersStillness();
      this.#fallback.hide([...face.styles, language?.styles ?? ""]);
      this.#root.prepend(display.box);
      this.#display = display;
      this.#draw(true);
    } catch (error) {
      if (this.#begun === begun) speaking(this.state.language, () => this.#fail(error));
    }
  }

  #stop(): void {
    this.#display?.remove();
    this.#display = undefined;
  }

  #fail(error: unknown): void {
    this.#stop();
    const trapped = typeof WebAssembly !== "undefined" && error instanceof WebAssembly.RuntimeError;
    if (trapped && this.#begun && this.#restarts++ < RESTARTS_IN_A_ROW) {
      void this.#start({ ...this.#begun });
      return;
    }
    const reason = msg(str`This figure cannot run here: ${(error as Error).message.split("\n")[0].slice(0, 240)}.`);
    const retryAll = (): void => {
      for (const player of [...failed]) player.#retry();
    };
    failed.add(this);
    this.#fallback.show(reason, obstacle() ? undefined : retryAll);
    this.#settle.reject(new Error(reason, { cause: error }));
  }

  #retry(): void {
    failed.delete(this);
    this.#begun = undefined;
    this.#restarts = 0;
    this.#promise();
    this.#fallback.show();
    this.catchUp();
  }

  #promise(): void {
    this.#ready = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    // The figure shows the reason itself, so a page that never asks gets no unhandled rejection.
    this.#ready.catch(() => {});
  }
}
