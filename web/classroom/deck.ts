// The steps as a reveal.js deck. Only the present step has any content, so a hidden answer is nowhere in the page.
import { nothing, render } from "lit/html.js";
import Reveal, { type RevealApi } from "reveal.js";
import type { Core } from "../engine/core.js";
import { keepFitted } from "../page/fit.js";
import type { Lesson, Step } from "./lesson.js";
import { Slide } from "./slide.js";

export interface Place {
  index: number;
  /** The step has a question that is not yet answered. */
  asking: boolean;
}

/** Screens on which a step scrolls, since fitting it would make it too small. */
const phone = matchMedia("(width < 40rem), (height < 30rem)");

export class Deck {
  readonly reveal: RevealApi;
  readonly #core: Core;
  readonly #element: HTMLElement;
  readonly #slides = new WeakMap<Step, Slide>();
  readonly #onMove: () => void;
  #lesson: Lesson = [];
  #sections: HTMLElement[] = [];
  #stopFitting?: () => void;

  constructor(core: Core, element: HTMLElement, onMove: () => void) {
    this.#core = core;
    this.#element = element;
    this.#onMove = onMove;
    this.reveal = new Reveal(element, {
      // Figures lay themselves out, and the address and dialogs are ours.
      disableLayout: true,
      display: "grid",
      transition: "none",
      backgroundTransition: "none",
      controls: false,
      overview: false,
      help: false,
      jumpToSlide: false,
      postMessage: false,
      respondToHashChanges: false,
      scrollActivationWidth: 0,
      keyboardCondition: ({ key, target }: KeyboardEvent) => !(key === " " && (target as Element)?.matches("button")),
    });
  }

  async start(): Promise<void> {
    await this.reveal.initialize();
    for (const type of ["slidechanged", "fragmentshown", "fragmenthidden"]) this.reveal.on(type, () => this.#draw());
    addEventListener("resize", () => this.#fit());
  }

  get place(): Place {
    const index = Math.min(this.reveal.getIndices().h, this.#lesson.length - 1);
    return { index, asking: Boolean(this.#sections[index].querySelector(".fragment:not(.visible)")) };
  }

  get slide(): Slide {
    const step = this.#lesson[this.place.index];
    if (!this.#slides.has(step)) this.#slides.set(step, new Slide(step));
    return this.#slides.get(step) as Slide;
  }

  show(lesson: Lesson, { index, asking }: Place): void {
    if (lesson !== this.#lesson) {
      this.#lesson = lesson;
      this.#sections = lesson.map(({ question }) => {
        const section = document.createElement("section");
        if (question) section.append(Object.assign(document.createElement("span"), { className: "fragment" }));
        return section;
      });
      this.#element.querySelector(".slides")?.replaceChildren(...this.#sections);
      this.reveal.sync();
    }
    this.reveal.slide(Math.max(0, Math.min(index, lesson.length - 1)), 0, asking ? -1 : 0);
    this.#draw();
  }

  /** On a blank screen, brings the step back instead. */
  turn(forward: boolean): void {
    if (this.reveal.isPaused()) this.reveal.togglePause(false);
    else if (forward) this.reveal.next();
    else this.reveal.prev();
  }

  #draw(): void {
    const { index, asking } = this.place;
    const content = asking ? this.slide.question(this.#core) : this.slide.result();
    for (const [i, section] of this.#sections.entries()) render(i === index ? content : nothing, section);
    this.#fit();
    this.#onMove();
  }

  #fit(): void {
    this.#stopFitting?.();
    const box = this.#element.querySelector<HTMLElement>(".box");
    if (!box) return;
    const { figure } = this.slide;
    if (phone.matches) {
      figure.removeAttribute("style");
      figure.removeAttribute("data-beside");
    } else {
      this.#stopFitting = keepFitted(figure, box, { fontSize: Number.parseFloat(getComputedStyle(box).fontSize) });
    }
  }
}
