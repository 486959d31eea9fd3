import type { FigureName, Params } from "../engine/types.js";

/** A `<glow-NAME>` element. It fires `change` when the reader changes something. */
export interface GlowElement<Name extends FigureName = FigureName> extends HTMLElement {
  /** Resolves once the first frame is drawn, and rejects if it cannot be. */
  readonly ready: Promise<void>;
  /** Every value, as a copy. Setting changes only the keys given. */
  get params(): Params<Name>;
  set params(values: Partial<Params<Name>>);
  /** True unless an animation is running. */
  paused: boolean;
  play(): void;
  pause(): void;
  /** Goes back to the values in the attributes. */
  reset(): void;
}

type GlowElements = { [Name in FigureName as `glow-${Name}`]: GlowElement<Name> };

declare global {
  interface HTMLElementTagNameMap extends GlowElements {}
}
