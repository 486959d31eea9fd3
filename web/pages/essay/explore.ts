// A view's full instrument, over the page. It opens from the view and never writes to it. Once the reader has changed
// it, it stays as it was left until they start it again.

import type { FigureElement } from "../../element/element.js";
import { type Keys, keysToText } from "../../platform/address.js";
import { pageLocale, t } from "../../platform/i18n/page.js";
import { relabelTools, toolsMarkup } from "../../share/tools.js";
import { keepFitted } from "../common/fit.js";
import type { KeptSketch } from "../common/kept-sketch.js";

/** A press and its release must both be outside, or selecting text would close it. */
function closeOnBackdrop(box: HTMLDialogElement): void {
  let isPressedOutside = false;
  box.onpointerdown = ({ target }) => {
    isPressedOutside = target === box;
  };
  box.onpointerup = ({ target }) => {
    isPressedOutside &&= target === box;
  };
  box.onclick = ({ target }) => void (target === box && isPressedOutside && box.close());
}

const isSketch = (figure: Element): boolean => figure.localName === "glow-sketch";

export class Explorer {
  readonly #box = document.getElementById("explore") as HTMLDialogElement;
  readonly #sketch: KeptSketch;
  /** By view. */
  readonly #instruments = new WeakMap<FigureElement, FigureElement>();
  /** The link that an instrument was opened from, in place of its view. */
  readonly #links = new WeakMap<FigureElement, string>();
  #stopFitting?: () => void;

  constructor(sketch: KeptSketch) {
    this.#sketch = sketch;
    closeOnBackdrop(this.#box);
  }

  /** @param link Keys that no view of the essay can show. The sketch takes its own from the address. */
  async open(view: FigureElement, link?: Keys): Promise<void> {
    const instrument = this.#instruments.get(view) ?? this.#create(view);
    if (link && !isSketch(view)) {
      // Back and Forward come to the same link again, which must not undo what was done with it.
      if (this.#links.get(instrument) !== keysToText(link)) instrument.openLink(link, "attributes");
      this.#links.set(instrument, keysToText(link));
    } else if (!this.#hasLeftView(instrument)) this.#startFrom(view, instrument);
    await this.#show(view, instrument);
  }

  close(): void {
    this.#box.close();
  }

  #create(view: FigureElement): FigureElement {
    const instrument = document.createElement(view.localName) as FigureElement;
    instrument.innerHTML = toolsMarkup();
    this.#instruments.set(view, instrument);
    if (isSketch(view)) this.#sketch.showIn(instrument, this.#box.querySelector(".kept-note") as HTMLElement);
    return instrument;
  }

  #hasLeftView(instrument: FigureElement): boolean {
    return instrument.isTouched || this.#links.has(instrument);
  }

  #startFrom(view: FigureElement, instrument: FigureElement): void {
    instrument.openLink({ ...view.keys, view: "" }, "attributes");
    instrument.drafts = view.drafts;
    this.#links.delete(instrument);
  }

  async #show(view: FigureElement, instrument: FigureElement): Promise<void> {
    const box = this.#box;
    const [heading, restart, close, holder] = box.querySelectorAll<HTMLElement>("form > *, .instrument");
    // The event of an earlier closing may still be on its way.
    box.onclose = null;
    relabelTools(instrument);
    holder.replaceChildren(instrument);
    // The figure gives the reason itself if it cannot run.
    await instrument.ready.catch(() => {});
    if (!instrument.isConnected) return;
    box.lang = pageLocale().tag;
    heading.textContent = instrument.loaded?.view.title ?? instrument.localName;
    restart.textContent = t("Start again from the essay’s figure");
    close.textContent = t("Close");
    // The essay's sketch is the same sketch, so there is nothing to go back to.
    const offerRestart = (): void =>
      void restart.toggleAttribute("hidden", isSketch(view) || !this.#hasLeftView(instrument));
    instrument.onchange = offerRestart;
    restart.onclick = async () => {
      // A view that has not loaded does not know its own starting values.
      await view.ready.catch(() => {});
      this.#startFrom(view, instrument);
      close.focus();
      offerRestart();
    };
    box.onclose = () => {
      if (box.open) return;
      this.#stopFitting?.();
      holder.replaceChildren();
      view.closest("figure")?.querySelector("summary")?.focus({ preventScroll: true });
    };
    offerRestart();
    if (!box.open) box.showModal();
    this.#stopFitting?.();
    this.#stopFitting = keepFitted(instrument, holder, { fontSize: 15, leastShare: 0.6 });
  }
}
