import type { AnyParams, FigureName } from "../engine/types.js";
import { defaults } from "../generated/defaults.js";
import type { FaceLoader } from "./face.js";
import { meansPaused, OPTION_KEYS } from "./keys.js";
import { Player, prefersStillness } from "./player.js";

const players = new WeakMap<Element, Player>();

export const figureNames = Object.keys(defaults) as FigureName[];

/** For our own pages, which need more of a figure than its public face. */
export const playerOf = (element: Element): Player => players.get(element) as Player;

/** `paused="0"` plays, but still waits for a reader who has asked for less motion. */
const wishIn = (paused: string): boolean => !meansPaused(paused) && !prefersStillness();

function elementClass(name: FigureName, loadFace: FaceLoader): CustomElementConstructor {
  return class extends HTMLElement {
    static observedAttributes = ["paused", ...OPTION_KEYS, ...Object.keys(defaults[name])];
    readonly #player = new Player(this, name, loadFace);

    constructor() {
      super();
      players.set(this, this.#player);
    }

    connectedCallback(): void {
      // A script may have set these before the element was defined, which hides our accessors.
      for (const key of ["params", "paused"] as const) {
        if (!Object.hasOwn(this, key)) continue;
        const value = this[key];
        Reflect.deleteProperty(this, key);
        Reflect.set(this, key, value);
      }
      this.#player.connect();
    }

    disconnectedCallback(): void {
      this.#player.disconnect();
    }

    attributeChangedCallback(key: string, _old: string | null, text: string | null): void {
      if (key === "paused") this.#player.play(text === null ? undefined : wishIn(text));
      else {
        this.#player.state.author(key, text);
        this.#player.revalue();
      }
    }

    get ready(): Promise<void> {
      return this.#player.whenReady();
    }

    get params(): AnyParams {
      return structuredClone(this.#player.state.params);
    }

    set params(values: AnyParams) {
      this.#player.state.assign(Object(values));
      this.#player.revalue();
    }

    get paused(): boolean {
      return !this.#player.isPlaying();
    }

    set paused(paused: boolean) {
      this.toggleAttribute("paused", Boolean(paused));
      this.#player.play(!paused);
    }

    play(): void {
      this.paused = false;
    }

    pause(): void {
      this.paused = true;
    }

    reset(): void {
      this.#player.reset();
    }
  };
}

/** Does nothing on a server, or where another copy of the script got there first. */
export function defineElements(loadFace: FaceLoader): void {
  if (typeof document === "undefined" || typeof customElements === "undefined") return;
  for (const name of figureNames) {
    if (!customElements.get(`glow-${name}`)) customElements.define(`glow-${name}`, elementClass(name, loadFace));
  }
}
