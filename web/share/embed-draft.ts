// The figure that an author is setting up to embed: a live copy, and the keys that say how it is to be shown.
import { playerOf } from "../element/element.js";
import type { GlowElement } from "../element/element-types.js";
import type { Face } from "../element/face.js";
import type { Keys } from "../element/keys.js";
import { type Label, labelsIn } from "../element/labels.js";
import { type Drawer, loadDrawer } from "../engine/frame.js";
import { framedFigure, frameHeight } from "./framed.js";
import { labelsToText } from "./labels-text.js";
import { keysOf } from "./link.js";

/** The parameters that choose a figure's colours. */
const COLOUR_KEYS = ["palette", "shade"];

export class Draft {
  face!: Face;
  preview!: GlowElement;
  /** The figure's state, as it was when the author last changed it. */
  state: Keys;
  /** `theme`, `controls` and `caption`. */
  readonly options: Keys = {};
  /** The author's words by a label's name. */
  readonly rewordings = new Map<string, string>();
  /** The parameters of colour that make a difference to what the preview shows. */
  colourKeys: string[] = [];
  #drawer?: Drawer;
  /** What the author left in each view, so that looking at another loses nothing. */
  readonly #left = new Map<Face, { state: Keys; controls: string; rewordings: [string, string][] }>();
  readonly #onChange: () => void;

  constructor(state: Keys, onChange: () => void) {
    this.state = state;
    this.#onChange = onChange;
  }

  get keys(): Keys {
    return { ...this.state, ...Object.fromEntries(Object.entries(this.#shownAs()).filter(([, text]) => text.trim())) };
  }

  /** Those that hold a number are readouts, which no fixed words could replace. */
  get labels(): Label[] {
    const all = labelsIn(this.preview.shadowRoot as ShadowRoot).filter(
      ({ name, element }) => !/\d/.test(name) && element.offsetParent,
    );
    return all.filter(({ name }, i) => all.findIndex((first) => first.name === name) === i);
  }

  async show(face: Face): Promise<void> {
    if (this.face) {
      const { state, options, rewordings } = this;
      this.#left.set(this.face, { state, controls: options.controls ?? "", rewordings: [...rewordings] });
      const left = this.#left.get(face);
      const kept = Object.entries(state).filter(([key]) => face.holdsWork || key === "palette" || key === "figure");
      this.state = (!face.holdsWork && left?.state) || { ...Object.fromEntries(kept), view: face.view ?? "" };
      options.controls = left?.controls ?? "";
      rewordings.clear();
      for (const rewording of left?.rewordings ?? []) rewordings.set(...rewording);
    }
    const preview = framedFigure(face.compiled.name, this.keys) as GlowElement;
    const { state } = playerOf(preview);
    state.learn(face.compiled.spec, face.start);
    preview.addEventListener("change", () => this.#read());
    Object.assign(this, { face, preview, state: { ...keysOf(preview), ...this.state } });
    this.#onChange();
    await preview.ready;
    this.#drawer = await loadDrawer(face.compiled);
    if (this.preview === preview) this.#read();
  }

  set(key: string, value: string): void {
    this.preview.setAttribute(key, value);
    this.#read();
  }

  /** Shows a change of `options` or `rewordings`. */
  update(): void {
    for (const [key, text] of Object.entries(this.#shownAs())) this.preview.setAttribute(key, text);
    this.#read();
  }

  /** Tries the preview at every width. Nothing is painted meanwhile. */
  measure(): { height: number; fitted: string } {
    const { style } = this.preview;
    const fitted = frameHeight((width) => {
      style.width = `${width}px`;
      return this.preview.offsetHeight;
    });
    style.width = "";
    return { height: this.preview.offsetHeight, fitted };
  }

  #shownAs(): Keys {
    return { ...this.options, labels: labelsToText(this.rewordings) };
  }

  #heeds(key: string): boolean {
    const spec = this.face.compiled.spec.params[key];
    const draw = this.#drawer;
    if (spec?.kind !== "choice" || !draw) return false;
    const { params, shadowRoot } = this.preview;
    const [first, last] = [0, -1].map((end) =>
      draw({ params: { ...params, [key]: spec.choices.at(end) } }, (frame) => frame.panes()),
    );
    return Object.entries(first).some(
      ([pane, { rgba }]) =>
        shadowRoot?.querySelector(`[data-pane="${pane}"]`) && rgba.some((byte, i) => byte !== last[pane].rgba[i]),
    );
  }

  #read(): void {
    playerOf(this.preview).catchUp();
    this.colourKeys = COLOUR_KEYS.filter((key) => !this.face.view || this.#heeds(key));
    this.state = keysOf(this.preview);
    this.#onChange();
  }
}
